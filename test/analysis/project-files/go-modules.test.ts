// What a change to `go.mod`, `go.sum`, `go.work` or `vendor/` selects.
import { describe, expect, it } from 'vitest';
import { changedIn } from '../../support/engine.ts';
import { withHeader } from '../../support/go.ts';
import { newRepository, write } from '../../support/repository.ts';
import type { Files } from './projects.ts';

const GO_MOD = `module example.com/shop

go 1.24

require (
	github.com/google/uuid v1.5.0
	github.com/stretchr/testify v1.9.0
	a.com/db v1.0.0
	a.com/wire v1.1.0 // indirect
)
`;
const GO_SUM = 'a.com/db v0.9.0 h1:old=\na.com/db v1.0.0 h1:db=\na.com/db v1.0.0/go.mod h1:dbmod=\n';

/** A package whose test uses testify, and whose code imports one thing. */
function packageOf(folder: string, imported: string): Files {
  const test = 'import "github.com/stretchr/testify/assert"\nfunc TestA(t *testing.T) { assert.True(t, true) }\n';
  const files = { [`${folder}/a.go`]: `import _ "${imported}"\n`, [`${folder}/a_test.go`]: test };
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, withHeader(path, text)]));
}

const SHOP: Files = {
  'go.mod': GO_MOD,
  'go.sum': GO_SUM,
  ...packageOf('ids', 'github.com/google/uuid'),
  ...packageOf('store', 'a.com/db/sql'),
  ...packageOf('cart', 'example.com/shop/store'),
  ...packageOf('plain', 'fmt'),
};
const [ALL, DB] = [
  ['cart', 'ids', 'plain', 'store'],
  ['cart', 'store'],
];

async function select(base: Files, edit: Record<string, string | null>) {
  const root = newRepository(base);
  write(root, edit);
  const { affected_tests: tests, selection_reasons: reasons } = await changedIn(root);
  return { folders: tests.map((path) => path.replace(/\/[^/]+$/, '')), reason: reasons.join(' ') };
}
const edited = (file: string, from: string, to: string, base = SHOP) =>
  select(base, { [file]: base[file].replace(from, to) });

describe('go.mod', () => {
  it('selects the tests that load the importers of a bumped module', async () => {
    const { folders, reason } = await edited('go.mod', 'db v1.0.0', 'db v1.2.0');
    expect([folders, reason]).toEqual([DB, '2 test files: `a.com/db` v1.0.0 → v1.2.0 is imported by store/a.go.']);
  });

  it('counts a module as updated if it may import the bumped one', async () => {
    const { folders, reason } = await edited('go.mod', 'wire v1.1.0', 'wire v1.2.0');
    expect([folders, reason]).toEqual([
      DB,
      expect.stringContaining('(perhaps through `a.com/db`) is imported by store/a.go'),
    ]);
    expect((await edited('go.mod', 'uuid v1.5.0', 'uuid v1.6.0')).folders).toEqual(['cart', 'ids', 'store']);
  });

  it.each([
    ['require a.com/new v1.0.0', []],
    ['retract v0.1.0', []],
    ['exclude a.com/db v0.9.0', []],
    ['tool a.com/wire/cmd/gen', []],
    ['// A comment.', []],
    ['exclude a.com/db v1.0.0', DB],
    ['replace a.com/db => a.com/fork v1.0.0', DB],
    ['replace a.com/db v0.9.0 => a.com/fork v1.0.0', []],
    ['replace a.com/unlisted => a.com/fork v1.0.0', ALL],
    ['toolchain go1.25.1', ALL],
    ['godebug panicnil=1', ALL],
    ['require (', ALL],
  ])('with a new line %s', async (line, folders) => {
    expect((await select(SHOP, { 'go.mod': `${GO_MOD}${line}\n` })).folders).toEqual(folders);
  });

  it('selects every test for another version of Go, and none for another layout', async () => {
    expect((await edited('go.mod', '1.24', '1.25')).folders).toEqual(ALL);
    expect(
      (await select(SHOP, { 'go.mod': `\uFEFF${GO_MOD.replace(' // indirect', '').replaceAll('\n', '\r\n')}` }))
        .folders,
    ).toEqual([]);
  });

  it('takes a new line for a bump before Go 1.17, which does not list every module', async () => {
    const old = { ...SHOP, 'go.mod': GO_MOD.replace('1.24', '1.16') };
    expect((await edited('go.mod', 'require (', 'require (\na.com/new v1.0.0', old)).folders).toEqual(DB);
    expect((await edited('go.sum', 'a.com/db v0.9.0', 'a.com/new v1.0.0', old)).folders).toEqual(DB);
  });

  it('selects nothing for a linter that tools.go pins', async () => {
    const lint = 'github.com/golangci/golangci-lint';
    const base = {
      ...SHOP,
      'go.mod': `${GO_MOD}require ${lint} v1.60.0\n`,
      'tools/tools.go': `//go:build tools\n\npackage tools\nimport _ "${lint}/cmd"\n`,
    };
    expect((await edited('go.mod', 'v1.60.0', 'v1.61.0', base)).folders).toEqual([]);
  });
});

describe('go.sum', () => {
  it.each([
    ['a.com/db v0.9.0 h1:old=\n', 'a.com/other v1.0.0/go.mod h1:x=\n', []],
    ['h1:db=', 'h1:other=', DB],
    ['a.com/db v1.0.0/go.mod h1:dbmod=\n', '', DB],
    ['a.com/db v0.9.0 h1:old=', '<<<<<<< HEAD', ALL],
  ])('counts only for the versions that are built: %s', async (from, to, folders) => {
    expect((await edited('go.sum', from, to)).folders).toEqual(folders);
  });
});

describe('several modules', () => {
  const other = (rest = '') => ({
    'api/go.mod': `module a.com/api\ngo 1.24\nrequire a.com/db v1.0.0\n${rest}`,
    ...packageOf('api/v', 'a.com/db'),
  });
  const bump = (file: string, base: Files) =>
    edited(file, 'db v1.0.0', 'db v1.2.0', base).then(({ folders }) => folders);

  it('have versions of their own', async () => {
    expect(await bump('go.mod', { ...SHOP, ...other() })).toEqual(DB);
    expect(await bump('api/go.mod', { ...SHOP, ...other() })).toEqual(['api/v']);
  });

  it('are not taken to import a bumped module if their code shows that they do not', async () => {
    const base = {
      ...SHOP,
      ...other('require example.com/shop v1.0.0\nreplace example.com/shop => ../\n'),
      ...packageOf('api/w', 'example.com/shop/plain'),
    };
    expect(await bump('api/go.mod', base)).toEqual(['api/v']);
  });

  it('share them in a workspace', async () => {
    const base = { ...SHOP, ...other(), 'go.work': 'go 1.24\nuse .\nuse ./api\n' };
    expect(await bump('api/go.mod', base)).toEqual(['api/v', ...DB]);
    expect((await edited('go.work', 'use ./api\n', '', base)).folders).toEqual(['api/v', ...ALL]);
    expect((await edited('go.work', 'use .\nuse ./api', 'use (\n./api\n.\n)', base)).folders).toEqual([]);
  });

  it('pass them on to a module that replaces them by their folder, and get none back', async () => {
    const base = {
      ...SHOP,
      ...other('require example.com/shop v1.0.0\nreplace example.com/shop => ../\n'),
      ...packageOf('api/v', 'example.com/shop/store'),
    };
    expect(await bump('go.mod', base)).toEqual(['api/v', ...DB]);
    expect(await bump('api/go.mod', base)).toEqual(['api/v']);
    expect((await edited('api/go.mod', 'shop v1.0.0', 'shop v1.1.0', base)).folders).toEqual([]);
  });
});

describe('vendor/', () => {
  const base = {
    ...SHOP,
    'vendor/modules.txt': '# a.com/db v1.0.0\n## explicit; go 1.20\na.com/db/sql\n',
    'vendor/a.com/db/sql/sql.go': 'package sql\n',
    'vendor/a.com/db/sql/fast.s': '// 1\n',
  };

  it.each([
    ['vendor/modules.txt', '1.20', '1.22'],
    ['vendor/a.com/db/sql/sql.go', '\n', '\nvar A int\n'],
    ['vendor/a.com/db/sql/fast.s', '1', '2'],
  ])('counts by module: %s', async (file, from, to) => {
    expect((await edited(file, from, to, base)).folders).toEqual(DB);
  });

  it('selects nothing for the copy of a new module', async () => {
    const added = { 'go.mod': `${GO_MOD}require a.com/new v1.0.0\n`, 'vendor/a.com/new/a.go': 'package a\n' };
    expect(
      (await select(base, { ...added, 'vendor/modules.txt': `${base['vendor/modules.txt']}# a.com/new v1.0.0\n` }))
        .folders,
    ).toEqual([]);
  });
});

it.each(['.golangci.yml', '.goreleaser.yaml'])('selects nothing for %s', async (file) => {
  expect((await select(SHOP, { [file]: 'version: 2\n' })).folders).toEqual([]);
});

it.each([
  ['lint', 'gotestsum', ALL],
  ['unit', 'go test ./...', ALL],
  ['golangci', 'golangci-lint run', []],
])('takes a job %s that runs %s for what it is', async (job, run, folders) => {
  expect(
    (await select(SHOP, { '.github/workflows/a.yml': `jobs:\n  ${job}:\n    steps:\n      - run: ${run}\n` })).folders,
  ).toEqual(folders);
});
