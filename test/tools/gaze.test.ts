// The real Gaze as a client of `testreach --stdio`. Skipped until scripts/setup-gaze.mjs has installed it.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { dist } from '../support/cli.ts';
import { scratchFolder, write } from '../support/repository.ts';

const GAZE = resolve('.tools/gaze/gaze');

function gaze(command: string, language: string) {
  const cwd = scratchFolder();
  cpSync(join('fixtures/calculator', language), cwd, { recursive: true });
  const analyzer = { command: process.execPath, args: [join(dist, 'cli.js'), '--stdio'] };
  write(cwd, { '.gaze.yaml': JSON.stringify({ analyzers: { [language]: analyzer } }) });
  const args = [command, '--language', language, '--format', 'json', './...'];
  return JSON.parse(execFileSync(GAZE, args, { cwd, encoding: 'utf8' }));
}

describe.skipIf(!existsSync(GAZE)).each(['python', 'typescript', 'rust'])('Gaze on the %s calculator', (language) => {
  it('finds contract coverage with `quality`', () => {
    expect(gaze('quality', language).quality_summary.average_contract_coverage).toBeGreaterThan(0);
  });

  it('finds contract coverage with `crap`', () => {
    expect(gaze('crap', language).summary.avg_contract_coverage).toBeGreaterThan(0);
  });
});
