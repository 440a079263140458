// Shapes of code in which a plain graph would have an edge for each pair. The benchmarks time them.
import { expect, it } from 'vitest';
import { analysed, changed, reach } from '../support/engine.ts';
import { newRepository } from '../support/repository.ts';

const times = (count, text) => Array.from({ length: count }, (_, id) => text(id)).join('\n');

/** Each subclass overrides `area`, and calls it on any shape. Only the first two have a test. */
const shapes = (count) => ({
  'package.json': '{ "devDependencies": { "vitest": "4" } }',
  'src/shapes.ts': `export class Shape { area() {} }
    export function measure(shape: Shape) { return shape.area(); }
    ${times(count, (id) => `export class S${id} extends Shape { area() { return 'size ${id}.'; } fits(other: Shape) { other.area(); } }`)}`,
  ...Object.fromEntries(
    [0, 1].map((id) => [
      `test/s${id}.test.ts`,
      `import { measure, S${id} } from '../src/shapes';\ntest('', () => expect(measure(new S${id}())).toBeDefined());`,
    ]),
  ),
});

it('has a number of edges in proportion to that of the overrides', async () => {
  const edgesFor = async (count) =>
    (await analysed(newRepository(shapes(count)))).analysis.graph.nodes.flatMap(({ outgoing }) => outgoing).length;
  expect(await edgesFor(400)).toBeLessThan(11 * (await edgesFor(40)));
});

it.each([4, 40])('gives the same results with %i overrides', async (count) => {
  expect(await reach(shapes(count))).toMatchObject({ 'S1.area': 'trait_resolved', 'S2.area': 'orphan_entry' });
  const text = Object.entries(shapes(count)).map(([path, content]) => `== ${path}\n${content.replace(/^ +/gm, '')}`);
  const result = await changed(text.join('\n'), ['size 1.', 'edited']);
  expect(result.affected_tests).toEqual(['test/s1.test.ts']);
  expect(result.changed_functions[0].assertions).toMatchObject({ assertions: 2 });
});

it('finds overrides and inherited methods through deep inheritance', async () => {
  const levels = times(120, (id) => `export class C${id + 1} extends C${id} { own${id}() {} }`);
  const tree = {
    'src/deep.ts': `export class C0 { start() { this.step(); } step() {} }\n${levels}\nexport class Leaf extends C120 { step() {} }`,
    'test/deep.test.ts': "import { Leaf } from '../src/deep';\ntest('', () => new Leaf().start());",
  };
  expect(await reach(tree)).toMatchObject({ 'C0.start': 'direct_unit', 'Leaf.step': 'trait_resolved' });
  const { nodes } = (await analysed(newRepository(tree))).analysis.graph;
  expect(nodes.filter(({ overrides }) => overrides).map(({ unit }) => unit.name)).toEqual(['Leaf.step']);
});

it('finds a name in a large barrel that its members import', async () => {
  const member = (id) => [
    `src/m${id}.js`,
    `import { f${id + 1} } from './index.js';\nexport function f${id}() { f${id + 1}(); }`,
  ];
  const tree = {
    ...Object.fromEntries(Array.from({ length: 30 }, (_, id) => member(id))),
    'src/index.js': times(30, (id) => `export * from './m${id}.js';`),
    'test/m.test.js': "import { f20 } from '../src/index.js';\ntest('', () => f20());",
  };
  expect(await reach(tree)).toMatchObject({ f20: 'direct_unit', f21: 'closure', f19: 'reachable_unattributed' });
});

it('finds a name that every member of a Python barrel imports from it, and so exports too', async () => {
  const member = (id) => [`shop/m${id}.py`, `from shop import rate\ndef f${id}(): rate()\n`];
  const tree = {
    ...Object.fromEntries(Array.from({ length: 30 }, (_, id) => member(id))),
    'shop/rates.py': 'def rate(): return 1\n',
    'shop/__init__.py': `from .rates import *\n${times(30, (id) => `from .m${id} import *`)}`,
    'tests/test_m.py': 'from shop import f20\ndef test_m(): f20()\n',
  };
  expect(await reach(tree)).toMatchObject({ f20: 'direct_unit', rate: 'closure' });
});
