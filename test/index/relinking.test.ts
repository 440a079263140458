// An update parses only the changed files, and relinks only those that depend on a meaning which changed.
import { expect, it } from 'vitest';
import { updateIndex } from '../../src/index/update.ts';
import { loadConfig } from '../../src/repo/config.ts';
import { openRepository } from '../../src/repo/repository.ts';
import { workTreeSnapshot } from '../../src/repo/snapshot.ts';
import { changed } from '../support/engine.ts';
import { describeGraph } from '../support/graph.ts';
import { newRepository, parseTree, write } from '../support/repository.ts';

const SHOP = parseTree(`
  == package.json
  { "devDependencies": { "vitest": "4" } }
  == src/cart.js
  export class Cart { sum() { return 1; } }
  export class Basket { weigh() { return 2; } }
  export function make() { return new Cart(); }
  export function tax() { return 3; }
  == src/index.js
  export * from './cart.js';
  == src/gift.js
  import { Cart } from './index.js';
  export class Gift extends Cart { wrap() {} }
  == src/shop.js
  import { make } from './index.js';
  export const open = () => make();
  == test/gift.test.js
  import { Gift } from '../src/gift.js';
  test('gift', () => new Gift().pay());
  == test/shop.test.js
  import { open } from '../src/shop.js';
  test('shop', () => open().sum());
  == test/tax.test.js
  import { tax } from '../src/index.js';
  test('tax', () => tax());
`);

const inCart = (from, to) => ({ 'src/cart.js': SHOP['src/cart.js'].replace(from, to) });

/** The paths that an update reads, and those that it relinks. It also checks the graph against a cold one. */
async function workFor(edit) {
  const repository = await openRepository(newRepository(SHOP));
  const update = async (previous, snapshot?) =>
    updateIndex(snapshot ?? (await workTreeSnapshot(repository)), await loadConfig(repository), previous);
  const index = (await update(null)).serialise();
  write(repository.root, edit);
  const snapshot = await workTreeSnapshot(repository);
  const read = new Set<string>();
  const spy = (paths, limit) => {
    for (const path of paths) read.add(path);
    return snapshot.read(paths, limit);
  };
  const { graph, work, isWorthStoring } = await update(index, { ...snapshot, read: spy });
  expect(describeGraph(graph)).toBe(describeGraph((await update(null)).graph));
  return { read: [...read].filter((path) => path.endsWith('.js')), relinked: work.relinked, isWorthStoring };
}

it('reads and links nothing if nothing changed', async () => {
  expect(await workFor({})).toEqual({ read: [], relinked: [], isWorthStoring: false });
});

it.each([
  ['a body', inCart('return 3', 'return 4'), []],
  ['a closure, which shifts the later nodes', inCart('return 1', 'return [].map(() => 1).length'), []],
  [
    'an export that no file names',
    inCart('export function tax', 'export function other() {}\nexport function tax'),
    [],
  ],
  ['an export, through a barrel', inCart('function tax', 'function levy'), ['test/tax.test.js']],
  ['a result, through another', inCart('new Cart()', 'new Basket()'), ['src/shop.js', 'test/shop.test.js']],
  ['a method that a subclass inherits', inCart('sum()', 'pay() {}\nsum()'), ['test/gift.test.js']],
])('for a change to %s, reads one file and relinks its users', async (_, edit, users) => {
  expect(await workFor(edit)).toMatchObject({ read: ['src/cart.js'], relinked: ['src/cart.js', ...users] });
});

it('reads only the new file when one is added, although roles are decided again', async () => {
  expect(await workFor({ 'src/new.js': 'export const rate = 1;' })).toEqual({
    read: ['src/new.js'],
    relinked: ['src/new.js'],
    isWorthStoring: true,
  });
});

it('parses a file again when the configuration gives it another role', async () => {
  const { read } = await workFor({ '.github/testreach.yml': 'test_patterns: [src/shop.js]' });
  expect(read).toEqual(['src/shop.js']);
});

it('relinks every file once a change has spread along a very long chain', async () => {
  const link = (id) => [`src/f${id}.js`, `import { f as g } from './f${id - 1}.js';\nexport const f = () => g();`];
  const first = (type) => ({
    'src/f0.js': `class A { go() {} }\nclass B { go() {} }\nexport const f = () => new ${type}();`,
  });
  const chain = Object.fromEntries(Array.from({ length: 70 }, (_, id) => link(id + 1)));
  const user = { 'src/last.js': "import { f } from './f70.js';\nf().go();", 'src/apart.js': 'export {};' };
  const repository = await openRepository(newRepository({ ...first('A'), ...chain, ...user }));
  const update = async (previous) =>
    updateIndex(await workTreeSnapshot(repository), await loadConfig(repository), previous);
  const index = (await update(null)).serialise();
  write(repository.root, first('B'));
  const { graph, work } = await update(index);
  expect(work.relinked).toContain('src/apart.js');
  expect(describeGraph(graph)).toBe(describeGraph((await update(null)).graph));
});

it('keeps the warning for a project file that is read only when every file is linked', async () => {
  const tree = `
    == s/tox.toml
    [[[ x
    == s/test_a.py
    def test_a(): pass
    == a.py
    def a(): return 'EDIT'`;
  const { warnings } = await changed(tree, ['EDIT', 'edited']);
  expect(warnings).toContainEqual(expect.objectContaining({ id: 'broken-manifest', file: 's/tox.toml' }));
});
