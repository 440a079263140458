// The schema promises that docs/warnings.md explains every warning's id.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const SURFACE_IDS = ['comment', 'check', 'summary', 'artifact'].map((surface) => `${surface}-not-written`);

it('lists each warning once, and no other', () => {
  const raised = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts'))
    .flatMap((path) => readFileSync(`src/${path}`, 'utf8').match(/(?<=\bid: ')[a-z\d-]+(?=')/g) ?? []);
  const listed = readFileSync('docs/warnings.md', 'utf8').match(/(?<=^\| `)[^`]+/gm) ?? [];
  expect(listed.sort()).toEqual([...new Set([...raised, ...SURFACE_IDS])].sort());
});
