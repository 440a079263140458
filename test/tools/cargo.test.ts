// run-changed must pass or fail as `cargo test` does.
import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { runCli } from '../support/cli.ts';
import { newRepository, write } from '../support/repository.ts';

const manifest = (name, rest = '') => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n${rest}\n`;
const RATE = 'pub fn rate() -> u8 { 20 }\n';
const SHOP = { '.gitignore': 'target\nCargo.lock\n', 'Cargo.toml': manifest('shop'), 'src/lib.rs': RATE };
const WIDER = RATE.replace('u8', 'u16');
const USER = 'fn main() { let _: u8 = shop::rate(); }\n';
const UNIT_TEST = '#[cfg(test)]\nfn sample() -> u8 { 20 }\n#[test]\nfn rates() { assert_eq!(rate(), sample()); }\n';

const workspace = (settings, features = '') => ({
  '.gitignore': SHOP['.gitignore'],
  'Cargo.toml': `[workspace]\nresolver = "2"\n${settings}\n`,
  'shop/Cargo.toml': manifest('shop', '[features]\nvat = []'),
  'shop/src/lib.rs': RATE,
  'cli/Cargo.toml': manifest('cli', `[dependencies]\nshop = { path = "../shop", features = [${features}] }`),
  'cli/src/main.rs': USER,
});

/** The exit status of `cargo test` and of `run-changed` after the change. */
function statuses(base, change) {
  const root = newRepository(base);
  write(root, change);
  return [spawnSync('cargo', ['test'], { cwd: root }).status, runCli(root, ['run-changed']).status];
}

it.each([
  ['a type error in a binary', { ...SHOP, 'src/main.rs': USER }, { 'src/main.rs': USER.replace('u8', 'bool') }],
  ['a signature that breaks an example', { ...SHOP, 'examples/e.rs': USER }, { 'src/lib.rs': WIDER }],
  ['an example that loses its main', { ...SHOP, 'examples/e.rs': USER }, { 'examples/e.rs': 'fn other() {}\n' }],
  ['a type error in a library with no tests', SHOP, { 'src/lib.rs': RATE.replace('20', 'true') }],
  [
    'a function that compiles only under cfg(test)',
    { ...SHOP, 'src/lib.rs': RATE + UNIT_TEST },
    { 'src/lib.rs': RATE.replace('20', 'sample()') + UNIT_TEST },
  ],
  ['a signature that breaks another member', workspace('members = ["shop", "cli"]'), { 'shop/src/lib.rs': WIDER }],
  [
    'a test under a feature that another member turns on',
    {
      ...workspace('members = ["shop", "cli"]', '"vat"'),
      'shop/tests/vat.rs': '#[cfg(feature = "vat")]\n#[test]\nfn vat() { assert_eq!(shop::rate(), 20); }\n',
    },
    { 'shop/src/lib.rs': RATE.replace('20', '21') },
  ],
])('fails for %s', (_, base, change) => {
  expect(statuses(base, change)).toEqual([101, 101]);
});

it('passes when only targets that cargo test leaves out are broken', () => {
  const base = {
    ...SHOP,
    'Cargo.toml': manifest(
      'shop',
      `[features]\nvat = []
       [[example]]\nname = "gated"\nrequired-features = ["vat"]
       [[test]]\nname = "gated"\nrequired-features = ["vat"]
       [[bin]]\nname = "untested"\ntest = false`,
    ),
    'benches/speed.rs': USER,
    'examples/gated.rs': USER,
    'examples/sound.rs': 'fn main() { shop::rate(); }\n#[test]\nfn never_run() { panic!(); }\n',
    'src/bin/untested.rs': USER,
    'tests/gated.rs': `#[test]\n${USER}`,
    'fuzz/Cargo.toml': manifest('fuzz', '[workspace]\n[dependencies]\nshop = { path = ".." }'),
    'fuzz/src/main.rs': USER,
  };
  expect(statuses(base, { 'src/lib.rs': WIDER })).toEqual([0, 0]);
});

it.each(['members = ["shop"]\nexclude = ["cli"]', 'members = ["shop", "cli"]\ndefault-members = ["shop"]'])(
  'passes when a broken package is left out by %j',
  (settings) => {
    expect(statuses(workspace(settings), { 'shop/src/lib.rs': WIDER })).toEqual([0, 0]);
  },
);
