// An outline decides whether a test file is parsed at all, so it must never find less than the parser would.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { outline } from '../../src/languages/typescript/outline.ts';
import { extractFile } from '../../src/workspace/extraction/extract-file.ts';

const TEST = "test('runs', () => {});\n";

/** Each space is a place where a user may break the line or put a comment. */
const STATEMENTS = [
  "import a from './a'",
  'import { b as c } from "./b"',
  "import * as d from './d'",
  "import type { E } from './e'",
  "import './f'",
  "import g = require ( './g' )",
  "export * from './h'",
  "import i from './\\u0069'",
  "let j : import ( './j' ) . J",
  "await import ( './k' )",
  'await import ( `./l` )',
  "import ( './m' + name )",
  "require ( './n' )",
  'require ( name )',
  "require ?. ( './o' )",
  "( require ) ( './p' )",
  "( require as any ) ( './q' )",
  "( jest . requireActual ) ( './r' )",
  "( execSync ) ( 'tool' )",
  "const load = createRequire ( url ) ; load ( './r' )",
  "require . resolve ( './r' )",
  "vi . mock ( './s' , make )",
  "vi . mock ( import ( './t' ) )",
  "vi . importActual < U > ( './u' )",
  "vi [ 'mock' ] ( './v' )",
  "jest . requireActual ( './w' )",
  "import . meta . glob ( './x/*' )",
  "execSync ( 'tool' )",
  "require ( 'child_process' ) . fork ( 'y' )",
  'new Worker ( url )',
  "Bun . spawn ( [ 'tool' ] )",
  "read ( 'data/z.json' )",
  "read ( 'data/\\x7a.txt' )",
  `read ( \`fixtures/\${ name }.html\` )`,
  "read ( 'data\\\\z.csv' )",
  'read ( \'one.txt\' , "two.txt" )',
];

const gap = fc.constantFrom(' ', ' ', ' ', ' ', '\n', '\r\n\t', ' /* why */ ', ' // why\n');
const statement = fc
  .tuple(fc.constantFrom(...STATEMENTS), fc.infiniteStream(gap), fc.boolean())
  .map(([text, gaps, tight]) =>
    text.replace(tight ? /(?<=\W) | (?=\W)/g : / /g, () => (tight ? '' : gaps.next().value)),
  );

/** What parsing finds and the outline does not. Null if the file has no outline, or does not parse. */
async function missedIn(path: string, text: string) {
  const [outlined, facts] = [outline(path, text), await extractFile(path, text, 'test')];
  if (!outlined || facts.problem) return null;
  const found = ({ imports, strings, spawns }) => [
    ...imports.map(({ kind, specifier }) => `${kind === 'computed' ? 'may load' : 'loads'} ${specifier}`),
    ...strings.map(([, string]) => `names ${string}`),
    ...spawns.map(({ words }) => `starts ${words}`),
  ];
  const known = new Set(found(outlined));
  return found(facts).filter((fact) => !known.has(fact));
}

it('misses nothing, however a statement is spaced', async () => {
  let outlined = 0;
  const property = fc.asyncProperty(fc.array(statement, { minLength: 1, maxLength: 2 }), async (statements) => {
    const missed = await missedIn('a.test.ts', `${statements.join(';\n')};\n${TEST}`);
    if (missed) outlined++;
    expect(missed ?? []).toEqual([]);
  });
  await fc.assert(property, { seed: 11, numRuns: 2000 });
  expect(outlined).toBeGreaterThan(200);
});

it("misses nothing in this project's own tests", async () => {
  const paths = readdirSync('test', { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.test.ts'));
  const results = await Promise.all(paths.map((path) => missedIn(path, readFileSync(`test/${path}`, 'utf8'))));
  const outlined = results.filter((missed) => missed !== null);
  expect(outlined.length).toBeGreaterThan(10);
  expect(outlined.flat()).toEqual([]);
});
