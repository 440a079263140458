// Runs the real mutmut, Stryker and cargo-mutants on sample projects whose test of the shipping fee is weak.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { contentsOf, interruptSweep, read, shop } from '../better-tests/support.ts';
import { cliJson, runCli } from '../support/cli.ts';
import { commit, newRepository, scratchFolder, write } from '../support/repository.ts';
import { env, installNodeTools } from './better-tests-tools.ts';

function sweep(root: string, ...args: string[]) {
  const { stdout } = runCli(root, ['mutation-sweep', '--execute', '--format', 'json', ...args], { env });
  return JSON.parse(stdout);
}

it.each([
  ['python', 'shop/prices.py', 5, 'shipping_fee', 'replace “if total >= 50:” with “if total > 50:”', 5],
  ['typescript', 'src/prices.ts', 4, 'shippingFee', 'replace “total >= 50” with “total > 50”', 7],
  ['rust', 'src/prices.rs', 6, 'shipping_fee', 'replace > with >= in shipping_fee', 5],
] as const)('finds the survivor in the changed %s function', (language, path, line, name, description, total) => {
  const root = installNodeTools(shop(language, 'shop'));
  const file = `shop/${path}`;
  const source = read(root, file);
  commit(root, { [file]: source.replace(/total >=? (?:50|49)/, 'total > 99') });
  write(root, { [file]: source });
  const before = contentsOf(root);

  const run = sweep(root, '--changed');
  const survivor = { file, line, end_line: line, name, description };
  // The total shows that the file's other functions were not mutated.
  expect(run.results).toMatchObject([
    { status: 'passed', error: null, promotion_ready: false, stats: { scored: total } },
  ]);
  expect(run.results[0].survivors).toContainEqual(survivor);
  expect(cliJson(root, ['mutation-results', '--path', run.results_path]).survivors).toContainEqual(survivor);
  const comment = runCli(root, ['report', '--format', 'markdown', '--mutation-results', run.results_path]).stdout;
  expect(comment).toContain(`| \`${description}\` | \`${file}:${line}\` |`);
  expect(contentsOf(root)).toEqual(before);
});

it('runs mutmut on a src layout with a root conftest.py, whatever the project has it mutate', () => {
  const root = newRepository(`
    == pyproject.toml
    [tool.mutmut]
    paths_to_mutate = ["elsewhere"]
    pytest_add_cli_args_test_selection = ["-m", "not slow", "tests/"]
    == .github/testreach.yml
    mutmut_args: [run, --max-children, '1']
    == conftest.py
    import pytest
    @pytest.fixture
    def price():
        return 3
    == src/shop/__init__.py
    class Till:
        @staticmethod
        def double(n):
            return n * 2
    == tests/test_till.py
    import pytest
    from shop import Till
    def test_double(price):
        assert Till.double(price) > 5
    @pytest.mark.slow
    def test_slow():
        assert False`);
  expect(sweep(root).results).toMatchObject([
    { error: null, survivors: [{ file: 'src/shop/__init__.py', line: 4, name: 'Till.double' }] },
  ]);
});

it("runs Stryker with node:test, the project's own settings and brackets in a path", () => {
  const root = newRepository(`
    == package.json
    { "type": "module" }
    == stryker.config.json
    { "thresholds": { "break": 100 }, "mutator": { "excludedMutations": ["ArrowFunction", "ConditionalExpression"] } }
    == src/(shop)/[id].js
    export const isFree = (total) => total >= 50;
    == test/id.test.js
    import assert from 'node:assert';
    import { test } from 'node:test';
    import { isFree } from '../src/(shop)/[id].js';
    test('free', () => assert(isFree(90)));`);
  expect(sweep(installNodeTools(root)).results).toMatchObject([
    { error: null, stats: { killed: 1, survived: 1 }, survivors: [{ file: 'src/(shop)/[id].js', line: 1 }] },
  ]);
});

it('runs cargo-mutants in a member of a workspace', () => {
  const root = shop('rust', 'crates/shop');
  commit(root, { 'Cargo.toml': '[workspace]\nmembers = ["crates/shop"]\nresolver = "2"\n' });
  expect(sweep(root, '--target-limit', '1').results).toMatchObject([
    { error: null, survivors: [{ file: 'crates/shop/src/prices.rs', line: 6 }] },
  ]);
});

it.each([
  ['python', 'shop/prices.py'],
  ['typescript', 'src/prices.ts'],
  ['rust', 'src/prices.rs'],
] as const)('fails, with no score, when the %s tests fail before any mutation', (language, file) => {
  const root = installNodeTools(shop(language));
  write(root, { [file]: read(root, file).replace('return 15', 'return 16') });
  expect(sweep(root)).toMatchObject({ has_failures: true, results: [{ status: 'failed', stats: null }] });
});

it('ends the test that cargo-mutants runs in a process group of its own, on Ctrl-C', async () => {
  const [root, pidFile] = [shop('rust'), join(scratchFolder(), 'pid')];
  const hang = `std::fs::write(${JSON.stringify(pidFile)}, std::process::id().to_string()).unwrap();
    std::thread::sleep(std::time::Duration::from_secs(100));`;
  write(root, { 'src/prices.rs': read(root, 'src/prices.rs').replace('fn charges_for_shipping() {', `$& ${hang}`) });
  const { status, run } = await interruptSweep(root, pidFile, env);
  expect([status, run.stopped_reason]).toEqual([130, 'interrupted']);
});
