import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { checkMutmutConfig } from '../../src/mutation/targets/mutmut-config.ts';
import { cargoMutants } from '../../src/mutation/tools/cargo-mutants.ts';
import type { MutationJob } from '../../src/mutation/tools/job.ts';
import { MutationTargets } from '../../src/schema/candidates.ts';
import { cliJson, runCli } from '../support/cli.ts';
import { commit, newRepository, scratchFolder, write } from '../support/repository.ts';
import { read, shop } from './support.ts';

const BASELINE = '.github/testreach-baseline.json';

function targets(root: string, ...args: string[]) {
  return v.parse(MutationTargets, cliJson(root, ['mutation-targets', ...args]));
}

it.each([
  ['python', 'shipping_fee', 'tests/test_prices.py', "mutmut run 'shop.prices.x_shipping_fee__mutmut_*'"],
  ['typescript', 'shippingFee', 'test/prices.test.ts', 'npx stryker run --mutate src/prices.ts:2-6'],
  ['rust', 'shipping_fee', 'src/prices.rs', "cargo mutants --re '(^|/)src/prices\\.rs:([2-9]|10):' --cargo-arg=--lib"],
] as const)('puts tested, branchy %s first, with its tests and command', (language, name, test, command) => {
  expect(targets(shop(language)).targets[0]).toMatchObject({ name, likely_tests: [test], suggested_command: command });
});

it('takes --changed to mean functions, not files', () => {
  const root = shop('python');
  write(root, { 'shop/prices.py': read(root, 'shop/prices.py').replace('amount, 0', 'amount, 1') });
  expect(targets(root, '--changed').targets.map(({ name }) => name)).toEqual(['Discount.apply']);
});

it('says which changed functions the tool cannot mutate, and lists the function around a nested one', () => {
  const source = (n: number) =>
    `import app\n@app.route("/")\ndef view():\n    return ${n}\ndef outer():\n    def inner():\n        return ${n}\n    return inner\n`;
  const root = newRepository({ 'web.py': source(1) });
  write(root, { 'web.py': source(2) });
  expect(targets(root, '--changed')).toMatchObject({
    targets: [{ name: 'outer' }],
    left_out: [{ name: 'view', reason: 'mutmut does not mutate decorated functions' }, { name: 'outer.inner' }],
  });
});

it('counts what the limit cuts', () => {
  const root = shop('typescript');
  expect(targets(root, '--limit', '2').omitted).toBe(targets(root, '--limit', '0').targets.length - 2);
});

it("restricts cargo-mutants to exactly a function's lines", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1200 }), fc.nat(40), (line, length) => {
      const job = { file: 'src/a+b.rs', units: [{ line, endLine: line + length }], testCommands: [] };
      const pattern = new RegExp(cargoMutants.command(job as unknown as MutationJob).args[3] ?? '');
      const matched = Array.from({ length: 1300 }, (_, each) => each).filter((each) =>
        pattern.test(`src/a+b.rs:${each}:7: x`),
      );
      expect(matched).toEqual(Array.from({ length: length + 1 }, (_, offset) => line + offset));
    }),
    { seed: 1 },
  );
});

describe('the baseline', () => {
  const branchy = (name: string, branches: number) =>
    `export function ${name}(n: number) {\n${'  if (n-- > 0) n *= 2;\n'.repeat(branches)}  return n;\n}\n`;
  const statuses = (root: string) =>
    targets(root, '--ratchet').targets.map((each) => `${each.name} ${each.ratchet_status}`);

  it('ranks new and more complex functions higher', () => {
    const root = newRepository({ 'src/a.ts': branchy('same', 2) + branchy('less', 3) + branchy('more', 1) });
    expect(targets(root, '--ratchet').warnings).toMatchObject([{ id: 'baseline-missing' }]);
    runCli(root, ['mutation-targets', '--write-baseline']);
    commit(root, { 'src/a.ts': ['less', 'same', 'more', 'constructor'].map((name) => branchy(name, 2)).join('') });
    expect(statuses(root)).toEqual(['constructor new', 'more worsened', 'same unchanged', 'less improved']);
  });

  it('reads version 1, as any editor saves it', () => {
    const text =
      '\uFEFF{"baseline_version": 1,\r\n"functions": [{"file": "src/a.ts", "name": "f", "complexity": 1}]}\r\n';
    expect(statuses(newRepository({ 'src/a.ts': branchy('f', 2), [BASELINE]: text }))).toEqual(['f worsened']);
  });

  it.each([
    ['{"baseline_version": 2}', /Upgrade testreach/],
    ['<<<<<<< HEAD', /Write it again with --write-baseline/],
  ])('refuses %s', (text, message) => {
    const { status, stderr } = runCli(newRepository({ [BASELINE]: text }), ['mutation-targets', '--ratchet']);
    expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  });

  it.each(['../baseline.json', 'link/baseline.json'])('is never written to %s', (path) => {
    const root = newRepository({ '.github/testreach.yml': `ratchet_baseline_path: ${path}` });
    symlinkSync(scratchFolder(), join(root, 'link'), 'junction');
    expect(runCli(root, ['mutation-targets', '--write-baseline']).stderr).toMatch(/outside the repository/);
  });
});

describe('[tool.mutmut]', () => {
  const problems = (table: string) =>
    checkMutmutConfig(`[tool.mutmut]\n${table}`, ['src/api/v1/a.py', 'data/x.csv']).problems;

  it('may hold what mutmut accepts', () => {
    const table = 'source_paths = ["src/"]\nonly_mutate = ["src/*", "*/[ab].py"]\nalso_copy = ["./data"]\ndebug = true';
    expect(problems(table)).toEqual([]);
  });

  it.each([
    ['only_mutates = []', /"only_mutates", which mutmut ignores. The nearest is "only_mutate"/],
    ['source_paths = "src"', /needs a list of strings/],
    ['only_mutate = ["src/api"]', /matches no file/],
    ['do_not_mutate = ["src/gone.py"]', /matches no file/],
    ['also_copy = ["data/*"]', /with no wildcard/],
    ['debug = ', /cannot be read/],
  ])('may not hold %s', (table, message) => {
    expect(problems(table)).toEqual([expect.stringMatching(message)]);
  });

  it('is a warning, and a failed gate only on request', () => {
    const root = shop('python');
    const status = (...args: string[]) => runCli(root, ['mutation-targets', ...args]).status;
    write(root, { 'pyproject.toml': '[tool.mutmut]\nrunner = "pytest"' });
    expect(targets(root).warnings).toMatchObject([{ id: 'mutmut-config', file: 'pyproject.toml' }]);
    expect([status(), status('--ratchet')]).toEqual([0, 3]);
    write(root, {
      'pyproject.toml': '[tool.mutmut]\nonly_mutate = ["shop/text.py"]',
      '.github/testreach.yml': 'mutmut_target_min: 1',
    });
    expect(status()).toBe(0);
    write(root, { '.github/testreach.yml': 'mutmut_target_min: 2' });
    expect(status()).toBe(3);
  });
});

it("gives Stryker the lines of a component's function, unless the component is Astro's", () => {
  const script = 'function fee(total) {\n  if (total > 50) return 0;\n  return total < 5 ? 9 : 4;\n}\nfee(1);';
  const root = newRepository({
    'package.json': '{ "devDependencies": { "vitest": "*" } }',
    'src/Cart.vue': `<template />\n<script setup>\n${script}\n</script>\n`,
    'src/Page.astro': `---\n${script}\n---\n`,
    'cart.test.js':
      "import Cart from './src/Cart.vue'; import Page from './src/Page.astro'; test('', () => mount(Cart, Page));",
  });
  const commands = targets(root).targets.map((target) => target.suggested_command);
  expect(commands).toEqual(['npx stryker run --mutate src/Cart.vue:3-6']);
});
