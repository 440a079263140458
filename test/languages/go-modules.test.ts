// What `go.mod` and `go.work` make an import path mean.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readGoProject } from '../../src/languages/go/project/go-project.ts';
import { parseModFile } from '../../src/languages/go/project/mod-file.ts';
import { parseTree } from '../support/repository.ts';

async function projectOf(tree: string) {
  const all = parseTree(tree);
  const warnings: string[] = [];
  const project = await readGoProject(
    {
      files: new Set(Object.keys(all)),
      texts: new Map(Object.entries(all).filter(([path]) => /go\.(?:mod|work)$/.test(path))),
      follow: (path) => path,
      packageOf: () => '.',
      warn: (path, problem) => warnings.push(`${path}: ${problem}`),
    },
    async () => new Map(),
  );
  return Object.assign(project, { warnings });
}

const mod = (folder, rest = '') => `\n== ${folder}/go.mod\nmodule example.com/${folder}\n${rest}`;
const SHOP = '\n== go.mod\nmodule example.com/shop/v2 // Deprecated: no\n';

describe('an import path', () => {
  it('means a folder of its own module, even one that is gone', async () => {
    const project = await projectOf(SHOP);
    expect(project.foldersOf('example.com/shop/v2', 'tax/a.go')).toEqual(['.']);
    expect(project.foldersOf('example.com/shop/v2/internal/tax', 'a.go')).toEqual(['internal/tax']);
    for (const library of ['fmt', 'example.com/shop/v22', 'example.com/shop'])
      expect(project.foldersOf(library, 'a.go')).toEqual([]);
    expect(['.', 'tax'].map((folder) => project.importPathOf(folder))).toEqual([
      'example.com/shop/v2',
      'example.com/shop/v2/tax',
    ]);
  });

  it('is of a library if a module of its own is required by version', async () => {
    const required = 'require (\n\texample.com/shop/v2/tax v1.0.0\n\texample.com/shop/v2/far v1.0.0\n)';
    const project = await projectOf(
      `${SHOP}${required}\n== tax/go.mod\nmodule example.com/shop/v2/tax\n== tax/a.go\npackage tax`,
    );
    expect(project.foldersOf('example.com/shop/v2/tax', 'a.go')).toEqual([]);
    expect(project.foldersOf('example.com/shop/v2/far/b', 'a.go')).toEqual([]);
    expect(project.foldersOf('example.com/shop/v2', 'tax/a.go')).toEqual([]);
  });

  it.each([
    ['replace', mod('app', 'replace example.com/lib => ../lib')],
    ['replace of one version', mod('app', 'replace (\n"example.com/lib" v1.0.0 => ..\\lib\\\n)')],
    ['go.work', `${mod('app')}\n== go.work\nuse (\n./app\n./lib\n)`],
    ['go.work in a folder', `${mod('app')}\n== app/go.work\nuse .\nuse ../lib`],
    ['replace in go.work', `${mod('app')}\n== go.work\nuse ./app\nreplace example.com/lib => ./lib`],
    [
      'the replace of a user',
      mod('app') + mod('top', 'replace example.com/app => ../app\nreplace example.com/lib => ../lib'),
    ],
  ])('means a sibling module through %s', async (_, tree) => {
    expect((await projectOf(tree + mod('lib'))).foldersOf('example.com/lib/x', 'app/a.go')).toEqual(['lib/x']);
  });

  it.each([
    ['a fork', mod('app', 'replace example.com/lib => example.com/fork v1.0.0')],
    ['a folder outside the repository', mod('app', 'replace example.com/lib => ../../lib')],
    ['a go.work that leaves it out', `${mod('app')}\n== go.work\nuse ./app`],
  ])('is of a library with %s', async (_, tree) => {
    expect((await projectOf(tree + mod('lib'))).foldersOf('example.com/lib', 'app/a.go')).toEqual([]);
  });

  it('is matched by its end if there is no go.mod', async () => {
    const project = await projectOf('== tax/a.go\npackage tax\n== a.go\npackage shop');
    expect(project.foldersOf('example.com/shop/tax', 'a.go')).toEqual(['tax']);
    expect(project.foldersOf('example.com/shop', 'tax/a.go')).toEqual(['.']);
    expect(project.foldersOf('fmt', 'a.go')).toEqual([]);
  });
});

describe('go.mod', () => {
  it.each([
    [`${SHOP}require (\n\ta.com/b v1.0.0`, 'its require block has no closing parenthesis'],
    [`${SHOP}<<<<<<< HEAD`, 'line 2 is not a valid directive'],
    [`${SHOP}require a.com/b`, 'line 2 is not a valid directive'],
    ['== go.mod\ngo 1.22', 'it has no module directive'],
  ])('is reported if it is broken', async (tree, problem) => {
    expect((await projectOf(tree)).warnings).toEqual([`go.mod: ${problem}`]);
  });

  it('may be empty, to keep a folder out of a module', async () => {
    const project = await projectOf(`${SHOP}\n== web/go.mod\n// Not Go.`);
    expect([project.warnings, project.foldersOf('example.com/shop/v2/web', 'a.go')]).toEqual([[], []]);
  });

  it('gives the same directives in any layout', () => {
    const entries = fc.array(
      fc.tuple(fc.stringMatching(/^[a-z]+\.com\/[a-z]+$/), fc.stringMatching(/^v\d\.\d\.\d$/), fc.boolean()),
    );
    const layouts = fc.tuple(fc.boolean(), fc.constantFrom('', '"', '`'), fc.constantFrom('\n', '\r\n', ' \n\n'));
    const property = fc.property(entries, layouts, (all, [inBlock, quote, end]) => {
      const lines = all.map(
        ([path, version, indirect]) => `${quote}${path}${quote}\t${version}${indirect ? '// indirect' : ''}`,
      );
      const text = (inBlock ? ['require( // (', ...lines, ')'] : lines.map((line) => `require ${line}`)).join(end);
      const directives = all.map(([path, version, indirect]) => ({
        verb: 'require',
        args: [path, version],
        comment: indirect ? 'indirect' : '',
      }));
      expect(parseModFile(text)).toEqual({ directives });
    });
    fc.assert(property, { seed: 1 });
  });
});
