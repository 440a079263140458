// The weights of edges, which order the likely tests and decide nothing else.
import { expect, it, vi } from 'vitest';
import { GraphBuilder } from '../../src/graph/build/graph-builder.ts';
import { buildRisk } from '../../src/report/risk.ts';
import { selectTests } from '../../src/report/selection.ts';
import { analysed, changed } from '../support/engine.ts';
import { newRepository, parseTree, write } from '../support/repository.ts';

const TOTAL = "export function total() { return 'EDIT'; }";
const CART = 'export class Cart { sum() { total(); } }';

/**
 * Each rule has the bodies of some tests, the likeliest first, and any source besides the changed `total`.
 * The middle test depends on the weight, so it moves up if that becomes 1, and down if it becomes 0.
 */
const EDGES = [
  {
    rule: 'call: each further call counts a little against a path',
    source: 'export const checkout = () => total();',
    tests: ['total()', 'checkout()', 'if (x) total()'],
  },
  {
    rule: 'callback: passing a function is nearly as good as calling it',
    tests: ['total()', 'carts.map(total)', 'if (x) total()'],
  },
  {
    rule: 'closure: a closure that is returned may never run',
    source: `
      export const now = () => carts.map(() => total());
      export const later = () => () => total();`,
    tests: ['now()', 'later()', 'const handlers = [total]'],
  },
  {
    rule: "withinTest: a test's own helper counts less against a path than a function of the product",
    source: 'export const checkout = () => total();',
    tests: ['total()', 'function check() { total(); } check()', 'checkout()'],
  },
  {
    rule: 'dispatch: a call through an interface is less sure than one on the class',
    source: `
      interface Priced { sum(): void }
      export class Cart implements Priced { sum() { total(); } }
      export const sumCart = (cart: Cart) => cart.sum();
      export const sumPriced = (priced: Priced) => priced.sum();`,
    tests: ['sumCart(new Cart())', 'sumPriced(new Cart())', 'new Cart()'],
  },
  {
    rule: 'publicApi: a method of the only imported class that has it is less sure than a resolved call',
    source: CART,
    tests: ['new Cart().sum()', 'new Cart(); const cart = load(); cart.sum()', 'if (x) new Cart().sum()'],
  },
  {
    rule: 'guess: a method that only its name matches is less sure than a resolved call',
    source: `${CART}
      export const sumCart = (cart: Cart) => cart.sum();
      export const sumAny = (value) => value.sum();`,
    tests: ['sumCart(new Cart())', 'sumAny(new Cart())', 'new Cart()'],
  },
  {
    rule: 'commonName: a guess by a name that the standard library has too is weaker',
    source: `
      export class Cart { sum() { total(); } get() { total(); } }
      export const sumAny = (value) => value.sum();
      export const getAny = (value) => value.get();`,
    tests: ['new Cart(); sumAny(x)', 'new Cart(); getAny(x)', 'new Cart()'],
  },
  {
    rule: 'reference: storing a function is weaker than calling it on a condition',
    tests: ['if (x) total()', 'const handlers = [total]', 'try {} catch { total(); }'],
  },
  {
    rule: 'mention: defining a function is weaker than storing one',
    source: `
      function pay() { total(); }
      export function stores() { return [pay]; }
      export function defines() { function inner() { total(); } }`,
    tests: ['stores()', 'defines()', 'try {} catch { total(); }'],
  },
  {
    rule: 'member: using a class is weak evidence that one of its methods runs',
    source: CART,
    tests: ['if (x) total()', 'new Cart()', 'try {} catch { if (x) total(); }'],
  },
  {
    rule: "libraryMember: it is stronger if the class extends a library's",
    source: `${CART}
      import { Component } from 'library';
      export class View extends Component { render() { total(); } }`,
    tests: ['if (x) total()', 'new View()', 'new Cart()'],
  },
  {
    rule: "override: it is stronger still if the method overrides one of the repository's",
    source: `
      import { Component } from 'library';
      export class View extends Component { render() { total(); } }
      class Order { sum() {} }
      export class Cart extends Order { sum() { total(); } }`,
    tests: ['if (x) total()', 'new Cart()', 'new View()'],
  },
  {
    rule: 'sharedWeight: each of two possible callees gets less than the whole weight, and more than half',
    source: 'export function other() {}',
    tests: ['total()', '(x ? total : other)()', 'if (x) total()'],
  },
  {
    rule: 'REPEAT_SHARE: a second call adds to the first, but less than an independent one would',
    tests: ['if (x) {} else total()', 'if (x) total(); if (y) total()', 'if (x) total()'],
  },
];

function switchOf(arms: number) {
  const others = Array.from({ length: arms - 1 }, (_, arm) => `case ${arm + 1}: break;`);
  return `switch (x) { case 0: total(); ${others.join(' ')} }`;
}

const BRANCHES = [
  {
    rule: 'afterExit: code after an early return usually runs',
    tests: ['total()', 'if (x) return; total()', 'while (x) total()'],
  },
  {
    rule: 'loop: the body of a loop runs more often than an else',
    tests: ['total()', 'while (x) total()', 'if (x) {} else total()'],
  },
  {
    rule: 'otherwise: an else runs more often than the body of an if',
    tests: ['while (x) total()', 'if (x) {} else total()', 'if (x) total()'],
  },
  {
    rule: 'branch: the body of an if runs more often than a throw',
    tests: ['total()', 'if (x) total()', 'throw total()'],
  },
  {
    rule: 'failure: a throw runs more often than a catch',
    tests: ['if (x) total()', 'throw total()', 'try {} catch { total(); }'],
  },
  {
    rule: 'handler: a catch seldom runs',
    tests: ['throw total()', 'try {} catch { total(); }', 'try {} catch { if (x) total(); }'],
  },
  {
    rule: 'armChance: one arm of many runs less often than an if, but more often than an even split',
    tests: ['if (x) total()', switchOf(9), 'throw total()'],
  },
  {
    rule: 'armChance: one arm of two runs no more often than an if',
    tests: ['if (x) {} else total()', switchOf(2)],
  },
];

/** Edges between modules and programs need a whole project. Its test files are listed with the likeliest first. */
const MODULES = [
  {
    rule: 'load: each further import counts a little against a path',
    tree: `
      == src/price.js
      ${TOTAL}
      == src/boot.js
      import { total } from './price.js';
      total();
      == src/app.js
      import './boot.js';
      == src/debug.js
      import { total } from './price.js';
      if (x) total();
      == test/c.test.js
      import '../src/boot.js';
      test('works', () => {});
      == test/b.test.js
      import '../src/app.js';
      test('works', () => {});
      == test/a.test.js
      import '../src/debug.js';
      test('works', () => {});
    `,
  },
  {
    rule: 'namedInString: a module that a string names is less sure to load than one that is imported',
    tree: `
      == src/price.js
      ${TOTAL}
      == src/boot.js
      import { total } from './price.js';
      total();
      == src/debug.js
      import { total } from './price.js';
      if (x) total();
      == test/c.test.js
      test('works', () => { import('../src/boot.js'); });
      == test/b.test.js
      test('works', () => { start('../src/boot.js'); });
      == test/a.test.js
      test('works', () => { import('../src/debug.js'); });
    `,
  },
  {
    rule: 'spawn: starting the program is weaker than calling its entry, and stronger than an unknown command',
    tree: `
      == package.json
      { "name": "shop", "bin": "src/cli.js" }
      == src/price.js
      ${TOTAL}
      == src/main.js
      import { total } from './price.js';
      export function main() { total(); }
      == src/cli.js
      import { main } from './main.js';
      main();
      == test/c.test.js
      import { main } from '../src/main.js';
      test('works', () => { main(); });
      == test/b.test.js
      import { spawnSync } from 'node:child_process';
      test('works', () => { spawnSync('shop'); });
      == test/a.test.js
      import { spawnSync } from 'node:child_process';
      test('works', () => { spawnSync(command); });
    `,
  },
  {
    rule: 'subcommand: naming one is weaker than calling its code, and stronger than only starting the program',
    tree: `
      == package.json
      { "name": "shop", "bin": "src/cli.js" }
      == src/price.js
      ${TOTAL}
      == src/commands/pay.js
      import { total } from '../price.js';
      export function pay() { total(); }
      == src/cli.js
      import { pay } from './commands/pay.js';
      if (process.argv[2] === 'pay') pay();
      == test/c.test.js
      import { pay } from '../src/commands/pay.js';
      test('works', () => { pay(); });
      == test/b.test.js
      import { spawnSync } from 'node:child_process';
      test('works', () => { spawnSync('shop', ['pay']); });
      == test/a.test.js
      import { spawnSync } from 'node:child_process';
      test('works', () => { spawnSync('shop', ['help']); });
    `,
  },
  {
    rule: 'request: a URL that matches is weaker than a call of its handler, and stronger than a call on a condition',
    tree: `
      == src/price.js
      ${TOTAL}
      == src/app.js
      import express from 'express';
      import { total } from './price.js';
      export function show() { total(); }
      export const app = express();
      app.get('/total', show);
      == test/c.test.js
      import { show } from '../src/app.js';
      test('works', () => { show(); });
      == test/b.test.js
      import request from 'supertest';
      import { app } from '../src/app.js';
      test('works', () => { request(app).get('/total'); });
      == test/a.test.js
      import { show } from '../src/app.js';
      test('works', () => { if (x) {} else show(); });
    `,
  },
  {
    rule: 'framework: a provider that a container builds is less sure to be built than one that the test builds',
    tree: `
      == src/price.ts
      ${TOTAL}
      == src/cart.ts
      import { Injectable } from '@nestjs/common';
      import { total } from './price.ts';
      @Injectable()
      export class Cart { constructor() { total(); } }
      == test/c.test.ts
      import { Cart } from '../src/cart.ts';
      test('works', () => { new Cart(); });
      == test/b.test.ts
      import { Test } from '@nestjs/testing';
      import { Cart } from '../src/cart.ts';
      test('works', () => { Test.createTestingModule({ providers: [Cart] }); });
      == test/a.test.ts
      import { Cart } from '../src/cart.ts';
      test('works', () => { if (x) {} else new Cart(); });
    `,
  },
];

/** A project with one file for each test. They are named c, b, a, so that a tie gives the wrong order. */
function project({ source = '', tests }: { source?: string; tests: string[] }) {
  const code = `${TOTAL}\n${source}`;
  const exported = [...code.matchAll(/export \w+ (\w+)/g)].map(([, name]) => name);
  const files = tests.map(
    (body, index) =>
      `== test/${'abc'[tests.length - 1 - index]}.test.ts\n` +
      `import { ${exported.join(', ')} } from '../src/price.ts';\ntest('works', () => { ${body} });`,
  );
  return [`== src/price.ts\n${code}`, ...files].join('\n');
}

const CASES = [...[...EDGES, ...BRANCHES].map((row) => ({ rule: row.rule, tree: project(row) })), ...MODULES];

it.each(CASES.map(({ rule, tree }) => [rule, tree]))('%s', async (_, tree) => {
  const listed = Object.keys(parseTree(tree)).filter((path) => path.startsWith('test/'));
  const { likely_tests: likely } = await changed(tree, ['EDIT', 'edited']);
  expect(likely.map(({ file }) => file)).toEqual(listed);
});

/** Here the only path is an uncertain one: a program that may load the change, and a call through an interface. */
const UNCERTAIN = [
  `
    == src/price.js
    ${TOTAL}
    total();
    == test/a.test.js
    import { spawnSync } from 'node:child_process';
    test('works', () => { spawnSync(process.execPath); });
  `,
  project({
    source: `
      interface Priced { sum(): void }
      export class Cart implements Priced { sum() { total(); } }
      export const sumPriced = (priced: Priced) => priced.sum();`,
    tests: ['sumPriced(new Cart())'],
  }),
];

it('uses weights neither for attribution nor for the affected set', async () => {
  // One repository holds every case above, each in a package of its own.
  const trees = [...CASES.map(({ tree }) => tree), ...UNCERTAIN];
  const files = trees.flatMap((tree, index) =>
    Object.entries({ 'package.json': '{}', ...parseTree(tree) }).map(([path, text]) => [`p${index}/${path}`, text]),
  );
  const root = newRepository(Object.fromEntries(files));
  write(root, Object.fromEntries(files.map(([path, text]) => [path, text.replace('EDIT', 'edited')])));
  const real = await resultsIn(root);
  expect(real.affected).toHaveLength(files.filter(([path]) => path.includes('/test/')).length);
  for (const weight of [0, 1]) expect(await resultsIn(root, weight)).toEqual(real);
});

/** With `weight`, every edge gets that weight. */
async function resultsIn(root: string, weight?: number) {
  const { connect } = GraphBuilder.prototype;
  const spy = vi.spyOn(GraphBuilder.prototype, 'connect').mockImplementation(function (from, to, kind, own) {
    connect.call(this, from, to, kind, weight ?? own);
  });
  const { analysis, change } = await analysed(root);
  spy.mockRestore();
  const { affected } = await selectTests(analysis, change);
  return {
    affected: affected.tests.map(({ file }) => file.path),
    reasons: affected.reasons,
    risk: buildRisk(analysis, { includeTested: true, limit: 0 }),
  };
}
