// All tests of a command line tool reach its `main`, so the subcommands that they name decide their order.
import { expect, it } from 'vitest';
import { changed } from '../support/engine.ts';

const javascript = (dryRun = 'dry-run.js') => `
== package.json
{ "name": "shop", "bin": "src/cli.js" }
== src/cli.js
import { list } from './commands/list.js';
import { plan } from './commands/${dryRun}';
if (process.argv[2] === 'list') list();
if (process.argv[2] === 'dry-run') plan();
== src/commands/list.js
export function list() {}
== src/commands/${dryRun}
export function plan() { return 'EDIT'; }
== test/support/shop.js
import { spawnSync } from 'node:child_process';
export const shop = (...args) => spawnSync('shop', args);
`;

const python = (dryRun = 'dry_run.py') => `
== pyproject.toml
[project]
name = "shop"
scripts = { shop = "shop.cli:main" }
== shop/__init__.py
== shop/cli.py
from shop import dry_run
def main():
    if sys.argv[1] == "dry-run":
        dry_run.plan()
== shop/${dryRun}
def plan():
    return "EDIT"
== tests/conftest.py
import subprocess, pytest
@pytest.fixture
def shop():
    return lambda *args: subprocess.run(["shop", *args])
`;

const rust = (dryRun = 'dry_run.rs') => `
== Cargo.toml
[package]
name = "shop"
== src/main.rs
mod dry_run;
fn main() { if command() == "dry-run" { dry_run::plan(); } }
== src/${dryRun}
pub fn plan() { println!("EDIT"); }
== tests/common/mod.rs
pub fn shop(arg: &str) { std::process::Command::new(env!("CARGO_BIN_EXE_shop")).arg(arg).status(); }
`;

const JAVASCRIPT_HELPER = `
== test/NAME.test.js
import { shop } from './support/shop.js';
test('works', () => { shop('COMMAND'); });`;
const PYTHON_FIXTURE = `
== tests/test_NAME.py
def test_works(shop):
    shop("COMMAND")`;
const RUST_HELPER = `
== tests/NAME.rs
mod common;
#[test]
fn works() { common::shop("COMMAND"); }`;

/** Each test file is written twice: `a` runs the subcommand `list`, and `b` runs the changed `dry-run`. */
it.each([
  [
    'JavaScript, started directly',
    javascript(),
    `
== test/NAME.test.js
import { spawnSync } from 'node:child_process';
test('works', () => { spawnSync('shop', ['COMMAND']); });`,
  ],
  [
    'JavaScript, in a shell line',
    javascript(),
    `
== test/NAME.test.js
import { execSync } from 'node:child_process';
test('works', () => { execSync('shop COMMAND --all'); });`,
  ],
  ['JavaScript, through a helper', javascript(), JAVASCRIPT_HELPER],
  [
    'JavaScript, through an imported helper that is chosen at run time',
    javascript(),
    JAVASCRIPT_HELPER.replace('{ shop }', '* as helpers').replace("shop('", "helpers[process.env.PROGRAM]('"),
  ],
  [
    'JavaScript, through a helper that uses another',
    `${javascript()}== test/support/quiet.js
import { shop as run } from './shop.js';
export const shop = (command) => run(command, '--quiet');`,
    JAVASCRIPT_HELPER.replace('shop.js', 'quiet.js'),
  ],
  ['JavaScript, in a folder module', javascript('dry-run/index.js'), JAVASCRIPT_HELPER],
  [
    'Python, started directly',
    python(),
    `
== tests/test_NAME.py
import subprocess
def test_works():
    subprocess.run(["shop", "COMMAND"])`,
  ],
  ['Python, through a fixture', python(), PYTHON_FIXTURE],
  ['Python, in a folder module', python('dry_run/__init__.py'), PYTHON_FIXTURE],
  [
    'Python, in a method',
    python()
      .replace('dry_run.plan()', 'dry_run.Command().run()')
      .replace(/def plan.*\n/, 'class Command:\n  def run(self):\n'),
    PYTHON_FIXTURE,
  ],
  [
    'Rust, started directly',
    rust(),
    `
== tests/NAME.rs
#[test]
fn works() { std::process::Command::new(env!("CARGO_BIN_EXE_shop")).arg("COMMAND").status(); }`,
  ],
  ['Rust, through a helper', rust(), RUST_HELPER],
  [
    'Rust, in a method that only a framework calls',
    rust()
      .replace(/fn main.*/, '#[derive(Run)]\nenum Cli { DryRun(dry_run::DryRun) }\nfn main() { Cli::parse().start(); }')
      .replace(/pub (fn plan.*)/, 'pub struct DryRun;\nimpl framework::Run for DryRun { $1 }'),
    RUST_HELPER,
  ],
  ['Rust, in a folder module', rust('dry_run/mod.rs'), RUST_HELPER],
])('puts the test of the changed subcommand first: %s', async (_, project, template) => {
  const testFile = (name: string, command: string) => template.replace('NAME', name).replace('COMMAND', command);
  const tree = project + testFile('a', 'list') + testFile('b', 'dry-run');
  const { likely_tests: likely } = await changed(tree, ['EDIT', 'edited']);
  expect(likely.map(({ file }) => file)).toEqual([expect.stringMatching(/[/_]b\./), expect.stringMatching(/[/_]a\./)]);
});

it('counts a word once, whether or not it is part of a shell line', async () => {
  const testFile = (name: string, call: string) =>
    `== test/${name}.test.js\nimport * as run from 'node:child_process';\ntest('works', () => { run.${call}; });\n`;
  const tests = testFile('a', "execSync('shop dry-run')") + testFile('b', "spawnSync('shop', ['dry-run'])");
  const { likely_tests: likely } = await changed(javascript() + tests, ['EDIT', 'edited']);
  expect(likely.map(({ file }) => file)).toEqual(['test/a.test.js', 'test/b.test.js']);
});

it('does not connect a test that names a subcommand and starts no program', async () => {
  const tree = `${javascript()}
== test/words.test.js
import '../src/commands/dry-run.js';
test('works', () => { translate('dry-run'); });`;
  expect((await changed(tree, ['EDIT', 'edited'])).affected_tests).toEqual([]);
});

it("does not connect a test to the functions that the subcommand's module keeps to itself", async () => {
  const project = javascript().replace(
    "plan() { return 'EDIT'; }",
    "plan() { price(); }\nfunction price() { 'EDIT'.at(); }",
  );
  const tree = project + JAVASCRIPT_HELPER.replace('NAME', 'a').replace('COMMAND', 'dry-run');
  const { likely_tests: likely } = await changed(tree, ['EDIT', 'edited']);
  expect(likely[0].reasons[0]).toBe('may reach plan → price (inferred)');
});

it("does not connect a test to a standard trait's method in the subcommand's module", async () => {
  const debug = 'pub struct Args;\nimpl std::fmt::Debug for Args { fn fmt(&self) { "FMT"; } }\n';
  const project = rust().replace('pub fn plan', `${debug}pub fn plan`);
  const tree = project + RUST_HELPER.replace('NAME', 'a').replace('COMMAND', 'dry-run');
  const { likely_tests: likely } = await changed(tree, ['FMT', 'edited']);
  expect(likely).toEqual([]);
});
