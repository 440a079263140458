// The commands for each layout of a Cargo project. test/tools/cargo.test.ts compares them with Cargo itself.
import { describe, expect, it } from 'vitest';
import { changed } from '../support/engine.ts';

const manifest = (name, rest = '', folder = `${name}/`) => `
== ${folder}Cargo.toml
[package]
name = "${name}"
edition = "2021"
${rest}`;
const shop = (rest = '') => manifest('shop', rest, '');
const LIB = '\n== src/lib.rs\npub fn rate() -> u8 { 20 }';
const testOf = (path, call = 'shop::rate()') => `\n== ${path}\n#[test]\nfn works() { ${call}; }`;
const program = (path, call = 'shop::rate()') => `\n== ${path}\nfn main() { ${call}; }`;
const workflow = (command) => `\n== .github/workflows/ci.yml\njobs:\n  test:\n    steps:\n      - run: ${command}`;
const SIGNATURE = ['rate() -> u8', 'rate() -> u16'];
const BODY = ['{ 20 }', '{ 21 }'];

async function commands(tree, edit) {
  return (await changed(tree, edit)).test_command.match(/(?:cd \S+ && )?cargo [^|)]*[^|) ]/g) ?? [];
}

describe('targets with no tests', () => {
  const tree = shop() + LIB + testOf('tests/tax.rs') + program('src/main.rs') + program('examples/demo.rs');

  it('are built when a signature changes, and are not likely tests', async () => {
    const result = await changed(tree + program('benches/speed.rs'), SIGNATURE);
    expect(result.affected_tests).toEqual(['examples/demo.rs', 'src/main.rs', 'tests/tax.rs']);
    expect(result.selection_reasons).toContain('Only built, with no test to run: examples/demo.rs, src/main.rs.');
    expect(result.likely_tests.map(({ file }) => file)).toEqual(['tests/tax.rs']);
    expect(await commands(tree, SIGNATURE)).toEqual(['cargo test --bin shop --test tax', 'cargo build --example demo']);
  });

  it('are not built for an edit to the body of a function that they call', async () => {
    expect(await commands(tree, BODY)).toEqual(['cargo test --test tax']);
  });

  it.each(['pub const fn rate() -> u8', 'pub async fn rate() -> u8', 'pub fn rate() -> impl Copy'])(
    'are built for an edit to the body of %s',
    async (header) => {
      expect(await commands(tree.replace('pub fn rate() -> u8', header), BODY)).toContain('cargo build --example demo');
    },
  );

  it('include a library that nothing else builds, and a test crate that only has to compile', async () => {
    expect(await commands(shop() + LIB, BODY)).toEqual(['cargo test --lib', 'cargo build --lib']);
    const checks = '\n== tests/types.rs\nfn check() -> u8 { shop::rate() }';
    expect(await commands(shop() + LIB + checks, SIGNATURE)).toEqual(['cargo test --test types']);
  });

  it('leave out a library with bindings, which another tool builds', async () => {
    const bound = shop('[lib]\ncrate-type = ["cdylib"]\n[dependencies]\npyo3 = "0.22"');
    expect(await commands(bound + LIB, SIGNATURE)).toEqual([]);
  });

  it('include a library with test helpers, which an integration test does not compile', async () => {
    const helper = '\n#[cfg(test)]\nfn sample() -> u8 { 7 }';
    const found = await commands(shop() + LIB + helper + testOf('tests/tax.rs'), ['{ 7 }', '{ 8 }']);
    expect(found).toContain('cargo test --lib');
  });
});

describe('discovery', () => {
  const tests = LIB + testOf('tests/a.rs') + testOf('tests/b/main.rs') + testOf('tests/.c.rs');
  const declared = '[[test]]\nname = "a"';

  it.each([
    ['by default', shop(), 'cargo test --test a --test b'],
    ['beside a declared target', shop(declared), 'cargo test --test a --test b'],
    ['in the 2015 edition', shop(declared).replace('edition = "2021"', ''), 'cargo test --test a'],
    ['with autotests off', shop(`autotests = false\n${declared}`), 'cargo test --test a'],
    ['with test = false', shop(`${declared}\ntest = false`), 'cargo test --test b'],
  ])('%s', async (_, toml, command) => {
    expect(await commands(toml + tests, BODY)).toEqual([command]);
  });

  it('runs no documentation examples of a cdylib', async () => {
    const documented = LIB.replace('pub fn', '/// ```\n/// shop::rate();\n/// ```\npub fn');
    expect(await commands(shop('[lib]\ncrate-type = ["cdylib"]') + documented, BODY)).toEqual(['cargo test --lib']);
  });
});

describe('features', () => {
  const gated = (defaults) =>
    shop(
      `[features]\ndefault = [${defaults}]\nall = ["vat"]\nvat = []\n[[test]]\nname = "a"\nrequired-features = ["vat"]`,
    ) +
    LIB +
    testOf('tests/a.rs');

  it('leave out a target that requires one which is off, and say so', async () => {
    const result = await changed(gated(''), BODY);
    expect(result.test_command).not.toContain('--test a');
    expect(result.selection_reasons.join()).toContain('No command runs tests/a.rs');
    expect(await commands(gated('"all"'), BODY)).toEqual(['cargo test --test a']);
  });

  it.each([
    ['cargo test --all-features', true],
    ['cargo nextest run --features "std vat"', true],
    ['cargo +nightly test --features vat', false],
    ['cargo clippy --all-features', false],
  ])('follow a workflow that runs %s: %s', async (step, isOn) => {
    const found = await commands(gated('') + workflow(step), BODY);
    expect(found.includes('cargo test --test a --features vat')).toBe(isOn);
  });

  it('are not turned on for a file under a cfg', async () => {
    const file = testOf('tests/a.rs').replace('#[test]', '#![cfg(feature = "vat")]\n#[test]');
    const result = await changed(shop('[features]\nvat = []') + LIB + file, BODY);
    expect(result.test_command).toBe('cargo test --test a');
    expect(result.warnings.map(({ message }) => message).join()).toContain('off by default (vat)');
  });
});

describe('workspaces', () => {
  const user = (name, more = '') =>
    manifest(name, `[dependencies]\nshop = { path = "../shop"${more} }`) + program(`${name}/src/main.rs`);
  const workspace = (settings) =>
    `== Cargo.toml\n[workspace]\n${settings}${manifest('shop', '[features]\nvat = []')}` +
    LIB.replace('src/', 'shop/src/') +
    testOf('shop/tests/a.rs');
  const [OWN, CLI] = ['cd shop && cargo test --test a', 'cd cli && cargo test --bin cli'];

  it.each([
    ['members = ["*"]', '', [CLI, OWN]],
    ['members = ["cli"]', '', [CLI, OWN]],
    ['members = ["*"]\nexclude = ["cli"]', '', [OWN]],
    ['members = ["*"]\ndefault-members = ["shop"]', '', [OWN]],
    ['members = ["*"]\ndefault-members = ["shop"]', workflow('cargo test --workspace'), [CLI, OWN]],
    ['members = ["*"]\ndefault-members = ["shop"]', workflow('cargo test --workspace --exclude cli'), [OWN]],
    ['members = ["*"]\ndefault-members = ["shop"]', workflow('cargo test -p cli'), [CLI, OWN]],
    ['members = ["*"]\nexclude = ["cli"]', workflow('cargo test --manifest-path cli/Cargo.toml'), [CLI, OWN]],
  ])('build the dependents that are tested: %j %j', async (settings, more, expected) => {
    expect(await commands(workspace(settings) + user('cli') + more, SIGNATURE)).toEqual(expected);
  });

  it('warn of members beside a root package, unless a workflow tests them', async () => {
    const tree = shop('[workspace]\nmembers = ["cli"]') + LIB + user('cli').replace('../shop', '..');
    const warns = async (more) =>
      (await changed(tree + more, SIGNATURE)).warnings.some(({ message }) => message.includes('default-members'));
    expect(await commands(tree, SIGNATURE)).toContain(CLI);
    expect([await warns(''), await warns(workflow('cargo test --workspace'))]).toEqual([true, false]);
  });

  it("count a member's tests as building the library that it always depends on", async () => {
    const library = `== Cargo.toml\n[workspace]\nmembers = ["*"]${manifest('shop')}${LIB.replace('src/', 'shop/src/')}`;
    const withUser = (more) => commands(library + user('cli', more) + testOf('cli/tests/a.rs'), BODY);
    expect(await withUser('')).toEqual(['cd cli && cargo test --test a']);
    expect(await withUser(', optional = true')).toContain('cd shop && cargo build --lib');
  });

  it('name the members that turn on features of the tested one', async () => {
    const tree = workspace('members = ["*"]') + user('cli', ', features = ["vat"]') + user('web');
    expect(await commands(tree, BODY)).toEqual(['cargo test -p shop -p cli --test a']);
  });

  it("start Cargo at the root if a member's folder has settings of its own", async () => {
    const tree = `${workspace('members = ["*"]')}\n== shop/.cargo/config.toml\n[build]\ntarget = "wasm32-wasip1"`;
    expect(await commands(tree, BODY)).toEqual(['cargo test -p shop --test a']);
  });

  it("run everything when the root's Cargo settings change", async () => {
    const tree = `${workspace('members = ["*"]')}\n== .cargo/config.toml\n[env]\nREGION = "eu"`;
    expect(await commands(tree, ['"eu"', '"us"'])).toEqual([OWN]);
  });
});
