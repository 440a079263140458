// `record` with real cargo. Each test builds its own small crates, so several rules share one.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cliJson } from '../support/cli.ts';
import { ranBy, record } from '../support/recording.ts';
import { commit, git, newRepository, parseTree, scratchFolder, write } from '../support/repository.ts';

const manifest = (name, rest = '', edition = '2021') =>
  `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "${edition}"\n${rest}\n`;
const crate = (tree, rest = '', edition = '2021') =>
  newRepository({ '.gitignore': 'Cargo.lock\n', 'Cargo.toml': manifest('shop', rest, edition), ...parseTree(tree) });
const byFile = ({ tests }, valueFor) => Object.fromEntries(tests.map((test) => [test.file, valueFor(test)]));
const outcomes = (recording) => byFile(recording, ({ outcome }) => outcome);
/** Without the helpers in test files. */
const ranInSource = (test) => ranBy(test).filter((id) => !id.startsWith('tests/'));
const profilesIn = (root) => readdirSync(root, { recursive: true }).filter((path) => String(path).endsWith('.profraw'));

const RATE = `
  == src/lib.rs
  pub fn rate() -> u8 { 20 }
  #[test]
  fn rates() { assert_eq!(rate(), 20); }`;

it('records the functions of each test file, in a process of its own', () => {
  const root = crate(
    `
    == src/lib.rs
    pub mod kinds;
    pub mod syntax;
    pub mod tax;
    pub fn at_root() {}
    pub fn at_inline() {}
    #[test]
    fn root() { at_root(); }
    mod surtax {
        #[test]
        fn inline() { crate::at_inline(); }
    }
    == src/syntax.rs
    pub fn parse() {}
    #[test]
    fn parses() { parse(); crate::tax::rate(); }
    == src/tax.rs
    pub mod vat;
    fn load() -> u8 { 20 }
    pub fn rate() -> u8 {
        static RATE: std::sync::OnceLock<u8> = std::sync::OnceLock::new();
        *RATE.get_or_init(load)
    }
    #[test]
    fn rates() { rate(); }
    == src/tax/vat.rs
    pub fn vat() {}
    #[test]
    fn vats() { vat(); }
    == src/kinds.rs
    pub fn generic<T>(value: T) -> T { value }
    #[inline(always)]
    pub fn inlined() {}
    pub async fn later() {}
    pub fn panics(n: u8) -> u8 {
        inlined();
        assert!(n > 1);
        if n > 2 { 1 } else { 2 }
    }
    pub fn unused() {}
    pub trait Priced {
        fn by_default(&self) {}
        fn price(&self);
    }
    macro_rules! priced { ($type:ty) => {
        impl Priced for $type {
            fn price(&self) {}
        }
    } }
    priced!(u8);
    == tests/odd name é.rs
    #[test]
    fn odd() {}
    == tests/kinds.rs
    use shop::kinds::*;
    #[test]
    fn kinds() { generic("pen"); drop(later()); 1.by_default(); 1.price(); }
    #[test]
    #[should_panic]
    fn panicking() { panics(0); }
    == examples/demo.rs
    fn main() {}
    == src/bin/tool.rs
    fn main() {}`,
    '[[test]]\nname = "odd"\npath = "tests/odd name é.rs"',
  );
  const { status, stdout, stderr, recording } = record(root);
  expect(status, stderr).toBe(0);
  expect(byFile(recording, ranInSource)).toEqual({
    'src/lib.rs': ['src/lib.rs at_inline', 'src/lib.rs at_root'],
    'src/syntax.rs': ['src/syntax.rs parse', 'src/tax.rs load', 'src/tax.rs rate'],
    'src/tax.rs': ['src/tax.rs load', 'src/tax.rs rate'],
    'src/tax/vat.rs': ['src/tax/vat.rs vat'],
    'tests/kinds.rs': ['Priced.by_default', '_type.price', 'generic', 'inlined', 'later', 'panics'].map(
      (name) => `src/kinds.rs ${name}`,
    ),
    'tests/odd name é.rs': [],
  });
  expect(stdout.match(/^test .* ok$/gm)).toHaveLength(8);
  for (const test of recording.tests) {
    expect(test).toMatchObject({ outcome: 'passed', unfollowed: false, sharesProcess: false, read: [] });
    expect(test.seconds).toBeGreaterThan(0);
  }
  expect(recording.runtimes).toEqual([{ name: 'rustc', version: expect.stringMatching(/^1\.\d+$/) }]);
  expect(git(root, 'status', '--porcelain')).toBe('');
  expect(readdirSync(join(root, 'target'))).toEqual(['testreach']);

  // The build is kept, and a shard runs no test of another.
  const shards = ['1/2', '2/2'].map((shard) => record(root, ['--shard', shard]));
  expect(shards.map((each) => each.stderr).join()).not.toContain('Compiling');
  expect(Object.assign({}, ...shards.map((each) => byFile(each.recording, ranInSource)))).toEqual(
    byFile(recording, ranInSource),
  );
});

it('gives each file its outcome, and exits as cargo does', () => {
  const root = crate(
    `${RATE}
  == tests/exits.rs
  #[test]
  fn exits() { std::process::exit(0); }
  == tests/fails.rs
  #[test]
  fn fails() { assert_eq!(shop::rate(), 1); }
  == tests/gated.rs
  #[cfg(any())]
  #[test]
  fn gated() {}
  == tests/ignored.rs
  #[test]
  fn runs() {}
  #[test]
  #[ignore]
  fn slow() {}
  == tests/leaves_server.rs
  #[test]
  fn starts() { std::process::Command::new("sh").args(["-c", "while test -d $PWD; do sleep 1; done"]).stderr(std::process::Stdio::null()).spawn().unwrap(); }
  == tests/own/main.rs
  mod checks;
  fn main() { assert_eq!(std::env::args().count(), 1); println!("own main"); shop::rate(); }
  == tests/own/checks.rs
  #[test]
  fn unused() {}`,
    '[[test]]\nname = "own"\nharness = false',
  );
  const { status, stdout, recording } = record(root);
  expect(status).toBe(101);
  expect(outcomes(recording)).toEqual({
    'src/lib.rs': 'passed',
    'tests/exits.rs': 'partial',
    'tests/fails.rs': 'failed',
    'tests/gated.rs': 'skipped',
    'tests/ignored.rs': 'skipped',
    'tests/leaves_server.rs': 'passed',
    'tests/own/checks.rs': 'passed',
    'tests/own/main.rs': 'passed',
  });
  expect(stdout.match(/own main/g)).toHaveLength(1);
  expect(byFile(recording, ranBy)['tests/own/main.rs']).toContain('src/lib.rs rate');
});

it("marks a file partial if the user's arguments leave tests out", () => {
  const root = crate(`${RATE}\n  #[test]\n  fn other() {}`);
  const outcomeWith = (...args) => outcomes(record(root, ['--', ...args]).recording)['src/lib.rs'];
  expect(outcomeWith('--jobs', '1', '--message-format', 'short', '--', '--test-threads', '1')).toBe('passed');
  expect(outcomeWith('other')).toBe('partial');
  expect(outcomeWith('--', '--skip=rates')).toBe('partial');
  expect(outcomeWith('--no-run')).toBe('partial');
});

it('runs no test and keeps the earlier recording if the build fails', () => {
  const root = crate(`${RATE}\n  == tests/orders.rs\n  #[test]\n  fn orders() {}`);
  const earlier = record(root).recording;
  commit(root, { 'src/lib.rs': 'pub fn rate() -> u8 { true }\n' });
  const { status, stderr, recording } = record(root);
  expect(status).toBe(101);
  expect(stderr.match(/\$ cargo/g)).toHaveLength(1);
  expect(stderr).toContain('mismatched types');
  expect(recording).toEqual(earlier);
});

describe('documentation examples', () => {
  const DOCUMENTED = `
    == src/lib.rs
    pub mod syntax;
    pub mod tax;
    /// \`\`\`no_run
    /// shop::serve();
    /// \`\`\`
    /// \`\`\`ignore
    /// not code
    /// \`\`\`
    pub fn serve() {}
    == src/tax.rs
    use std::sync::atomic::{AtomicU8, Ordering};
    /// \`\`\`
    /// assert_eq!(shop::tax::count(), 0);
    /// shop::tax::generic("pen");
    /// \`\`\`
    /// \`\`\`
    /// assert_eq!(shop::tax::count(), 0);
    /// \`\`\`
    pub fn count() -> u8 {
        static COUNT: AtomicU8 = AtomicU8::new(0);
        COUNT.fetch_add(1, Ordering::SeqCst)
    }
    pub fn generic<T>(_: T) {}
    pub fn tested() {}
    #[test]
    fn tests() { tested(); }
    == src/syntax.rs
    /// \`\`\`should_panic
    /// shop::syntax::parse();
    /// \`\`\`
    pub fn parse() { panic!() }`;

  it.each(['2021', '2024'])('are recorded in the %s edition, each in its own process', (edition) => {
    const root = crate(DOCUMENTED, '', edition);
    const { status, stdout, recording } = record(root);
    expect(status, stdout).toBe(0);
    expect(byFile(recording, (test) => [test.outcome, ...ranBy(test)])).toEqual({
      'src/lib.rs': ['passed'],
      'src/syntax.rs': ['passed', 'src/syntax.rs parse'],
      'src/tax.rs': ['passed', 'src/tax.rs count', 'src/tax.rs generic', 'src/tax.rs tested'],
    });
    expect(profilesIn(root)).toEqual([]);
  });

  it("leave their files partial under the user's own runner, which still runs them", () => {
    const root = crate(`${DOCUMENTED}
    == .cargo/config.toml
    [target.'cfg(all())']
    runner = ["env", "BY_RUNNER=1"]
    == tests/orders.rs
    #[test]
    fn orders() { std::env::var("BY_RUNNER").unwrap(); }`);
    const { status, recording } = record(root);
    expect(status).toBe(0);
    expect(outcomes(recording)).toMatchObject({ 'src/tax.rs': 'partial', 'tests/orders.rs': 'passed' });
    expect(profilesIn(root)).toEqual([]);
  });
});

it("follows the project's binaries, and says when a child may have left no profile", () => {
  const test = (body) => `use std::process::*;\n#[test]\nfn runs() { ${body} }\n`;
  const SHOP = 'Command::new(env!("CARGO_BIN_EXE_shop"))';
  const root = newRepository({
    '.gitignore': 'Cargo.lock\n',
    'Cargo.toml': manifest('shop', '[dev-dependencies]\ntrybuild = { path = "starter" }'),
    'starter/Cargo.toml': manifest('trybuild'),
    'starter/src/lib.rs': 'pub fn run() {}\n',
    'default_1_0_1.profraw': "the user's",
    'src/lib.rs': `pub fn rate() {}
      pub fn branch() { std::process::Command::new("git").arg("--version").output().unwrap(); }`,
    'src/main.rs': 'fn main() { shop::rate(); println!(); std::io::stdin().read_line(&mut String::new()).unwrap(); }',
    'tests/exits.rs': test(`${SHOP}.output().unwrap();`),
    'tests/killed.rs': test(`
      let mut child = ${SHOP}.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
      std::io::Read::read(child.stdout.as_mut().unwrap(), &mut [0]).unwrap();
      child.kill().unwrap();
      child.wait().unwrap();`),
    'tests/cleared.rs': test(`${SHOP}.output().unwrap(); ${SHOP}.env_clear().current_dir("src").output().unwrap();`),
    'tests/renamed.rs': test('use Command as Run; Run::new(env!("CARGO_BIN_EXE_shop")).env_clear().output().unwrap();'),
    'tests/installed.rs': test('drop(Command::new("shop").env("PATH", "").output());'),
    'tests/foreign.rs': test('shop::branch();'),
    'tests/library.rs': test('trybuild::run();'),
    'tests/in_macro.rs': `mod common;\n${test('version!();')}`,
    'tests/common/mod.rs':
      '#[macro_export]\nmacro_rules! version { () => { Command::new("git").arg("--version").output().unwrap() } }',
    'tests/plain.rs': test('shop::rate();'),
  });
  const { status, stderr, recording } = record(root);
  expect(status, stderr).toBe(0);
  expect(byFile(recording, ({ unfollowed }) => unfollowed)).toEqual({
    'tests/exits.rs': false,
    'tests/killed.rs': process.platform !== 'linux',
    'tests/cleared.rs': true,
    'tests/renamed.rs': true,
    'tests/installed.rs': true,
    'tests/foreign.rs': true,
    'tests/library.rs': true,
    'tests/in_macro.rs': true,
    'tests/plain.rs': false,
  });
  const ran = ['src/lib.rs rate', 'src/main.rs main'];
  expect(byFile(recording, ranBy)).toMatchObject({ 'tests/exits.rs': ran, 'tests/killed.rs': ran });
  expect(profilesIn(root)).toEqual(['default_1_0_1.profraw']);
});

it("records a workspace, and leaves the build's own code unobserved", () => {
  const root = newRepository({
    '.gitignore': 'Cargo.lock\n',
    'Cargo.toml': '[workspace]\nresolver = "2"\nmembers = ["shop", "money", "tables", "derive"]\n',
    'shop/Cargo.toml': manifest(
      'shop',
      `[dependencies]\nmoney = { path = "../money" }\nderive = { path = "../derive" }
       [build-dependencies]\ntables = { path = "../tables" }`,
    ),
    'derive/Cargo.toml': manifest('derive', '[lib]\nproc-macro = true'),
    'money/Cargo.toml': manifest('money'),
    'tables/Cargo.toml': manifest('tables'),
    ...parseTree(`
      == shop/build.rs
      fn main() { std::fs::write(std::env::var("OUT_DIR").unwrap() + "/rate.rs", tables::rows::code()).unwrap(); }
      == shop/src/lib.rs
      include!(concat!(env!("OUT_DIR"), "/rate.rs"));
      pub fn total(rounded: bool) -> u8 { if rounded { money::round() } else { rate() + derive::one!() } }
      == shop/tests/exact.rs
      #[test]
      fn exact() { shop::total(false); }
      == shop/tests/rounded.rs
      #[test]
      fn rounded() { shop::total(true); }
      == money/src/lib.rs
      pub fn round() -> u8 { 1 }
      == tables/src/lib.rs
      pub mod rows;
      macro_rules! declare { ($name:ident) => { mod $name; } }
      declare!(hidden);
      == tables/src/hidden.rs
      pub fn hidden() {}
      == tables/src/rows.rs
      pub fn code() -> &'static str { "fn rate() -> u8 { 20 }" }
      #[test]
      fn codes() { code(); }
      == derive/src/lib.rs
      fn text() -> &'static str { "1" }
      #[proc_macro]
      pub fn one(_: proc_macro::TokenStream) -> proc_macro::TokenStream { text().parse().unwrap() }
      #[test]
      fn texts() { text(); }`),
  });
  const { status, stderr, recording } = record(root, [], { CARGO_TARGET_DIR: join(root, 'out put') });
  expect(status, stderr).toBe(0);
  expect(byFile(recording, (test) => [test.outcome, test.unfollowed, ...ranBy(test)])).toEqual({
    'derive/src/lib.rs': ['passed', false, 'derive/src/lib.rs text'],
    'shop/tests/exact.rs': ['passed', false, 'shop/src/lib.rs total'],
    'shop/tests/rounded.rs': ['passed', false, 'money/src/lib.rs round', 'shop/src/lib.rs total'],
    'tables/src/rows.rs': ['passed', false, 'tables/src/rows.rs code'],
  });
  expect(recording.unobserved.toSorted()).toEqual([
    'derive/src/lib.rs',
    'shop/build.rs',
    'tables/src/hidden.rs',
    'tables/src/lib.rs',
    'tables/src/rows.rs',
  ]);
  expect(profilesIn(root)).toEqual([]);

  const affectedBy = (path, from, to) => {
    git(root, 'checkout', '--', '.');
    write(root, { [path]: readFileSync(join(root, path), 'utf8').replace(from, to) });
    return cliJson(root, ['changed', '--base-ref', 'HEAD']).affected_tests;
  };
  expect(affectedBy('money/src/lib.rs', '1 }', '2 }')).not.toContain('shop/tests/exact.rs');
  expect(affectedBy('tables/src/rows.rs', '20', '21')).toContain('shop/tests/exact.rs');
});

it('does not take a closure for the run of a function whose position a macro has moved', () => {
  const root = crate(`
    == src/lib.rs
    macro_rules! wrap { (pub fn $name:ident($arg:ident: $type:ty) { $($body:tt)* }) => { pub fn $name($arg: $type) { $($body)* } } }
    wrap! {
        pub fn each(items: &[u8]) {
            items.iter().for_each(|item| {
                assert!(*item > 0);
            });
        }
    }
    == tests/none.rs
    #[test]
    fn none() { shop::each(&[]); }
    == tests/some.rs
    #[test]
    fn some() { shop::each(&[1]); }`);
  const ran = byFile(record(root).recording, ranBy);
  expect(ran['tests/some.rs']).toEqual(ran['tests/none.rs']);
});

describe("keeps the user's flags", () => {
  const host = /^host: (.*)/m.exec(execFileSync('rustc', ['-vV'], { encoding: 'utf8' }))?.[1];
  const both = (flags) => `rustflags = ${flags}\nrustdocflags = ${flags}\n`;
  it.each([
    ['RUSTFLAGS', '', { RUSTFLAGS: '--cfg mine', RUSTDOCFLAGS: '--cfg mine' }],
    [
      'CARGO_ENCODED_RUSTFLAGS',
      '',
      {
        CARGO_ENCODED_RUSTFLAGS: '--cfg\x1fmine',
        RUSTFLAGS: '--cfg other',
        CARGO_ENCODED_RUSTDOCFLAGS: '--cfg\x1fmine',
      },
    ],
    ['the build table', `[build]\n${both('"--cfg mine"')}`, {}],
    ['a target table', `[build]\ntarget = "${host}"\n[target.${host}]\n${both('["--cfg", "mine"]')}`, {}],
    ['a cfg table', `[build]\nrustdocflags = "--cfg mine"\n[target.'cfg(all())']\nrustflags = ["--cfg", "mine"]`, {}],
  ])('in %s', (_, configuration, env) => {
    const root = crate(`
      == src/lib.rs
      /// \`\`\`
      /// assert!(cfg!(mine));
      /// shop::generic(1);
      /// \`\`\`
      pub fn generic<T>(_: T) {}
      #[cfg(mine)]
      pub fn rate() {}
      #[test]
      fn rates() { rate(); }`);
    commit(root, { '.cargo/config.toml': configuration });
    const { status, stderr, recording } = record(root, [], env);
    expect(status, stderr).toBe(0);
    expect(byFile(recording, (test) => [test.outcome, ...ranBy(test)])).toEqual({
      'src/lib.rs': ['passed', 'src/lib.rs generic', 'src/lib.rs rate'],
    });
  });
});

describe('refuses, before it builds anything', () => {
  const refusal = (args, env, tree = {}) => {
    const root = crate(RATE);
    commit(root, tree);
    const { status, stderr, recording } = record(root, args, env);
    expect([status, recording, existsSync(join(root, 'target'))]).toEqual([1, null, false]);
    return stderr;
  };

  it.each(['LLVM_PROFILE_FILE', 'CARGO_LLVM_COV'])('to run with %s set', (variable) => {
    expect(refusal([], { [variable]: '1' })).toContain(`another tool measures their coverage, and ${variable} is set`);
  });

  it("to run with the project's own instrumentation", () => {
    const tree = { '.cargo/config.toml': '[build]\nrustflags = ["-C", "instrument-coverage"]\n' };
    expect(refusal([], {}, tree)).toContain("the project's rustflags also turn profiles on");
  });

  it('another target folder', () => {
    expect(refusal(['--', '--target-dir=out'], {})).toContain('Set CARGO_TARGET_DIR instead');
  });

  it('a manifest that cargo rejects', () => {
    expect(refusal([], {}, { 'Cargo.toml': manifest('shop', '', '1999') })).toContain('"cargo metadata", which failed');
  });

  it('a tool that is missing or of another version', () => {
    const folder = scratchFolder();
    write(folder, { old: '#!/bin/sh\necho "LLVM version 14.0.6"\n' });
    chmodSync(join(folder, 'old'), 0o755);
    expect(refusal([], { LLVM_COV: join(folder, 'old') })).toMatch(
      /needs llvm-cov of LLVM \d+.*old is of LLVM 14\. Run "rustup component add llvm-tools"/,
    );
    expect(refusal([], { LLVM_PROFDATA: join(folder, 'none') })).toMatch(
      /needs llvm-profdata.*not that program\. Run "rustup component add llvm-tools"/,
    );
  });
});
