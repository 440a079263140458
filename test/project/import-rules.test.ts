// The linter enforces the import rules, and every folder has some.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { newRepository } from '../support/repository.ts';

const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');

/** The files that break a rule. */
function refused(files) {
  const settings = ['biome.json', 'biome.imports.jsonc', '.gitignore'].map((name) => [name, readFileSync(name)]);
  const cwd = newRepository({ ...Object.fromEntries(settings), ...files });
  const { stdout } = spawnSync(process.execPath, [biome, 'lint', '--reporter=github'], { cwd, encoding: 'utf8' });
  const lines = stdout
    .replaceAll('\\', '/')
    .split('\n')
    .filter((line) => /noRestrictedImports|noImportCycles/.test(line));
  return Object.keys(files).filter((file) => lines.some((line) => line.includes(file)));
}

it('refuses an import from above, a library out of its place and I/O in a renderer', () => {
  const broken = {
    'src/graph/up.ts': "import '../analysis/query.ts';",
    'src/render/markdown/types.ts': "import type { Change } from '../../repo/types.ts';",
    'src/cli/late.ts': "await import('../github/client.ts');",
    'src/analysis/parse.ts': "import '@babel/parser';",
    'src/render/read.ts': "import 'node:fs';",
    'src/report/feature.ts': "import '../mutation/results/report.ts';",
    'src/mutation/other.ts': "import '../property-tests/report.ts';",
    'src/analysis/python.ts': "import '../languages/python/files.ts';",
    'src/languages/run.ts': "import 'node:child_process';",
  };
  const sound = { 'src/graph/down.ts': "import '../languages/linker.ts';\nimport '../support/paths.ts';" };
  expect(refused({ ...broken, ...sound })).toEqual(Object.keys(broken));
});

it('refuses an import cycle, even of types, except in the walk of a syntax tree', () => {
  const cycleIn = (folder) => ({
    [`${folder}/a.ts`]: "import type { B } from './b.ts';\nexport type A = B[];",
    [`${folder}/b.ts`]: "import type { A } from './a.ts';\nexport type B = A[];",
  });
  const files = { ...cycleIn('src/graph'), ...cycleIn('src/languages/python/extract') };
  expect(refused(files)).toEqual(['src/graph/a.ts', 'src/graph/b.ts']);
});

it('has rules for every folder of src/', () => {
  const folders = readdirSync('src', { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const probes = Object.fromEntries(folders.map(({ name }) => [`src/${name}/probe.ts`, "import 'unlisted';"]));
  expect(refused(probes)).toEqual(Object.keys(probes));
});
