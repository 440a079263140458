// Faults that random edits have found. An update resolves values in another order than a cold run, since it starts at
// the edited file, and it has the extra nodes of earlier runs.
import { expect, it } from 'vitest';
import { updateIndex } from '../../src/index/update.ts';
import { loadConfig } from '../../src/repo/config.ts';
import { openRepository } from '../../src/repo/repository.ts';
import { workTreeSnapshot } from '../../src/repo/snapshot.ts';
import { analysed, reach } from '../support/engine.ts';
import { describeGraph } from '../support/graph.ts';
import { newRepository, parseTree, write } from '../support/repository.ts';

/** Adds each file, and then edits each, with an index of the rest. */
async function expectColdGraphs(text: string) {
  const tree = parseTree(text);
  const repository = await openRepository(newRepository(tree));
  const config = await loadConfig(repository);
  const update = async (previous) => updateIndex(await workTreeSnapshot(repository), config, previous);
  const cold = describeGraph((await update(null)).graph);
  for (const [path, content] of Object.entries(tree)) {
    for (const earlier of [null, `${content}\n`]) {
      write(repository.root, { [path]: earlier });
      const index = (await update(null)).serialise();
      write(repository.root, { [path]: content });
      expect(describeGraph((await update(index)).graph), path).toBe(cold);
    }
  }
}

const REPLACED_NAME = `
  == shop/__init__.py
  from .plain import *
  from .wrapped import make
  == shop/plain.py
  def make(): pass
  == shop/wrapped.py
  from shop import make
  plain = make
  def make(): plain()
  == tests/test_make.py
  from shop import make
  def test_make(): make()`;

it('gives a circular import the name that its own module then replaces', async () => {
  await expectColdGraphs(REPLACED_NAME);
  expect(
    await reach(REPLACED_NAME.replace('def make(): pass', 'def make(): helper()\n  def helper(): pass')),
  ).toMatchObject({ helper: 'closure' });
});

it('resolves aliases that lead back to themselves', () =>
  expectColdGraphs(`
    == src/index.ts
    export * from './first';
    export * from './second';
    export { make as build } from './relay';
    == src/first.ts
    export function make() {}
    export function build() {}
    == src/relay.ts
    export * from './index';
    == src/second.ts
    export { build as make } from './relay';
    == src/user.ts
    import { build } from './index';
    build();
    == src/work.ts
    import { make } from './relay';
    make();`));

it('keeps no library value that a cycle had before it found the function', async () => {
  const root = newRepository(`
    == Cargo.toml
    [package]
    name = "shop"
    == src/lib.rs
    mod cores;
    pub fn count() { cores::num_cpus(); }
    == src/cores.rs
    use num_cpus;
    pub fn num_cpus() -> usize { num_cpus::get() }`);
  const { resolver, workspace } = (await analysed(root)).analysis.graph;
  const file = workspace.files.get('src/lib.rs');
  const { value } = file.facts.sites.find(({ kind }) => kind === 'call');
  expect(resolver.resolve(file, value).map(({ kind }) => kind)).toEqual(['code']);
});

it('lists a file once if it was a package without a file', () =>
  expectColdGraphs(`
    == shop/__init__.py
    RATE = 1
    == shop/cart.py
    def total(): pass
    == tests/test_cart.py
    import shop
    from shop import *
    def test_cart(): patch("shop.RATE"), print(shop)`));
