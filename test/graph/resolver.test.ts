// What a value refers to does not depend on which values were resolved before it.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { updateIndex } from '../../src/index/update.ts';
import { loadConfig } from '../../src/repo/config.ts';
import { openRepository } from '../../src/repo/repository.ts';
import { workTreeSnapshot } from '../../src/repo/snapshot.ts';
import { reach, risk } from '../support/engine.ts';
import { newRepository, write } from '../support/repository.ts';

const id = fc.nat(3);
const expression = fc.oneof(
  ...[
    (n) => `v${n}`,
    (n) => `f${n}()`,
    (n) => `new C${n}()`,
    (n) => `v${n}.next()`,
    (n) => `[v${n}]`,
    (n) => `v${n}[0]`,
  ].map((form) => id.map(form)),
);
const either = fc.array(expression, { minLength: 1, maxLength: 3 }).map((options) => options.join(' ?? '));
/** Four files that all import each other. */
const project = fc
  .array(fc.tuple(either, either, either), { minLength: 4, maxLength: 4 })
  .map((files) =>
    Object.fromEntries(
      files.map(([value, result, next], own) => [
        `src/m${own}.js`,
        [
          ...[0, 1, 2, 3].filter((n) => n !== own).map((n) => `import { v${n}, f${n}, C${n} } from './m${n}.js';`),
          `export let v${own} = ${value};`,
          `export function f${own}() { return ${result}; }`,
          `export class C${own} { next() { return ${next}; } }`,
        ].join('\n'),
      ]),
    ),
  );

const star = fc.nat(5).map((n) => `from m${n} import *`);
const pythonLine = fc.oneof(
  star,
  fc.tuple(fc.nat(5), fc.constantFrom('x', 'y')).map(([n, name]) => `from m${n} import ${name}`),
  fc.constantFrom('def x(): return y', 'y = x()', 'y = x', 'class y(x): z = x', 'x = y.z'),
);
/** Here a name that resolves to nothing is looked for elsewhere, so a result that is not ready must not count as empty. */
const pythonProject = fc
  .array(fc.array(pythonLine, { minLength: 1, maxLength: 3 }), { minLength: 6, maxLength: 6 })
  .map((files) => Object.fromEntries(files.map((lines, own) => [`m${own}.py`, `${lines.join('\n')}\n`])));

it.each([
  ['JavaScript', project],
  ['Python', pythonProject],
])('gives the same referents in any order, through cycles of %s values', async (_, project) => {
  const repository = await openRepository(newRepository({ 'package.json': '{}' }));
  const config = await loadConfig(repository);
  const property = fc.asyncProperty(project, fc.infiniteStream(fc.noBias(fc.nat())), async (tree, numbers) => {
    write(repository.root, tree);
    const snapshot = await workTreeSnapshot(repository);
    const cold = await updateIndex(snapshot, config, null);
    // An update that finds nothing changed has resolved nothing yet.
    const { graph } = await updateIndex(snapshot, config, cold.serialise());
    const values = [...graph.workspace.files.values()].flatMap(({ path, facts }) =>
      facts.values.map((_, value) => ({ path, value, rank: numbers.next().value })),
    );
    const idsIn = ({ resolver, workspace }, { path, value }) =>
      resolver.resolve(workspace.files.get(path), value).map((referent) => referent.id);
    for (const each of values.sort((a, b) => a.rank - b.rank))
      expect(idsIn(graph, each)).toEqual(idsIn(cold.graph, each));
  });
  await fc.assert(property, { seed: 18, numRuns: 60 });
});

it('takes both meanings of a name that two modules import from each other, over their star imports', async () => {
  const tree = {
    'a.py': 'from c import *\nfrom b import x\n',
    'b.py': 'from d import *\nfrom a import x\n',
    'c.py': 'def x(): return 1\n',
    'd.py': 'def x(): return 2\n',
    'tests/test_a.py': 'from a import x\ndef test_a(): assert x()\n',
  };
  const rows = (await risk(tree)).risks.map(({ file, has_test }) => [file, has_test]);
  expect(Object.fromEntries(rows)).toEqual({ 'c.py': true, 'd.py': true });
});

it('follows a value that is assigned from itself', async () => {
  const tree = `
    == src/steps.js
    export class First { next() { return new Last(); } }
    export class Last { finish() {} }
    == test/steps.test.js
    import { First } from '../src/steps.js';
    test('', () => { let step = new First(); step = step.next(); step.finish(); });`;
  expect((await reach(tree))['Last.finish']).toBe('direct_unit');
});

it('follows a chain of names that is too long for the stack', async () => {
  const names = Array.from({ length: 3000 }, (_, index) => `let n${index + 1}; n${index + 1} = n${index};`).reverse();
  const tree = {
    'src/far.js': `export function far() { ${names.join('\n')} return n3000; }\nfunction n0() {}`,
    'test/far.test.js': "import { far } from '../src/far.js';\ntest('', () => far()());",
  };
  expect((await reach(tree)).n0).toBe('direct_unit');
});
