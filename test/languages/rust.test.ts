// What the Rust front end resolves, one construct at a time.
import { expect, it } from 'vitest';
import { changed, reach, risk } from '../support/engine.ts';

const PACKAGE = `
  == Cargo.toml
  [package]
  name = "my-shop"`;

it('follows the module tree, re-exports, globs and workspace dependencies', async () => {
  expect(
    await reach(`
      == Cargo.toml
      [workspace]
      members = ["shop", "money"]
      == money/Cargo.toml
      [package]
      name = "shop-money"
      == money/src/lib.rs
      pub fn round() {}
      == shop/Cargo.toml
      [package]
      name = "shop"
      [dependencies]
      cash = { package = "shop-money", path = "../money" }
      == shop/src/lib.rs
      mod cart;
      #[path = "odd/place.rs"]
      mod stock;
      pub use cart::items::add as put;
      pub use stock::*;
      fn shared() {}
      == shop/src/cart.rs
      pub mod items;
      == shop/src/cart/items.rs
      pub fn add() { super::super::shared(); cash::round(); }
      == shop/src/odd/place.rs
      pub fn count() {}
      pub fn unused() {}
      == shop/tests/all.rs
      use shop::{self as s, count};
      #[tokio::test]
      async fn works() { s::put(); count(); }
    `),
  ).toEqual({ add: 'direct_unit', count: 'direct_unit', shared: 'closure', round: 'closure', unused: 'orphan_entry' });
});

it('types receivers through wrappers, and sees calls inside macro arguments', async () => {
  expect(
    await reach(`${PACKAGE}
  == src/lib.rs
  pub struct Cart { items: Vec<Item> }
  pub struct Item;
  impl Item { fn price(&self) -> u8 { 1 } }
  impl Cart {
      pub fn load() -> Result<Box<Self>, ()> { todo!() }
      pub fn total(&self) -> u8 { self.items.iter().map(|item| item.price()).sum() }
      pub fn items(&self) {}
  }
  == tests/cart.rs
  #[test]
  fn totals() { let cart = my_shop::Cart::load().unwrap(); assert_eq!(vec![cart.total(); 2], [0, 0]); }
    `),
  ).toEqual({
    'Cart.load': 'direct_unit',
    'Cart.total': 'direct_unit',
    'Item.price': 'closure',
    'Cart.items': 'orphan_entry',
  });
});

it('finds the tests that a macro declares', async () => {
  expect(
    await reach(`${PACKAGE}
  == src/lib.rs
  pub fn double(n: u8) -> u8 { n * 2 }
  pub fn input() -> u8 { 1 }
  == tests/cases.rs
  macro_rules! cases {
      ($($name:ident: $value:expr),*) => { $( #[test] fn $name() { my_shop::double($value); } )* };
  }
  cases!(one: my_shop::input());
    `),
  ).toEqual({ double: 'direct_unit', input: 'direct_unit' });
});

const INLINE = `${PACKAGE}
  == src/lib.rs
  pub mod tax;
  #[cfg(test)]
  mod support;
  == src/support.rs
  pub fn sample() -> u8 { 1 }
  == src/tax.rs
  /// \`\`\`
  /// my_shop::tax::documented();
  /// \`\`\`
  pub fn documented() -> u8 { 3 }
  pub fn rate(n: u8) -> u8 { n + 20 }
  #[cfg(all(test, unix))]
  mod tests {
      use super::*;
      fn helper() -> u8 { rate(crate::support::sample()) }
      #[test]
      fn adds() { assert_eq!(helper(), 21); }
  }
  == build.rs
  fn main() {}
  == benches/speed.rs
  fn bench() { my_shop::tax::documented(); }
  == examples/demo.rs
  fn main() {}
`;

it('keeps inline tests out of the buckets, and excludes benches, examples and build scripts', async () => {
  const { risks, summary } = await risk(INLINE);
  expect(Object.fromEntries(risks.map((row) => [row.name, row.bucket]))).toEqual({
    rate: 'attributed',
    documented: 'reachable_unattributed',
  });
  expect(summary.buckets.excluded).toBe(3);
});

it('selects a file for its inline tests and its documentation examples', async () => {
  const result = await changed(INLINE, ['n + 20', 'n + 21']);
  expect(result.affected_tests).toEqual(['src/tax.rs']);
  expect(result.test_command).toBe(
    '(s=0; cargo test --lib -- tax:: || s=$?; cargo test --doc -- tax.rs || s=$?; exit $s)',
  );
});

it('does not count an edit to an inline test or an example as a change of source', async () => {
  for (const edit of [
    ['helper(), 21', 'helper(), 22'],
    ['/// my_shop::tax::documented();', '/// panic!();'],
  ]) {
    const result = await changed(INLINE, edit);
    expect(result.changed_functions).toEqual([]);
    expect(result.affected_tests).toEqual(['src/tax.rs']);
  }
});

const HELP = `
  == tests/help.rs
  #[test]
  fn helps() { my_shop::help(); }`;

it.each([
  ['a derive', '/// Old.\n#[derive(Debug, make::About)]\npub struct Args;', true],
  ['a derive, on a field', '#[cfg_attr(unix, derive(About))]\npub struct Args {\n/** Old. */\nall: bool }', true],
  ['an attribute macro', '/// Old.\n#[command]\npub fn sync() {}', true],
  ['an invoked macro', 'command! {\n/// Old.\nSYNC\n}', true],
  ['a standard derive', '/// Old.\n#[derive(Debug)]\n#[repr(C)]\npub struct Args;', false],
  ['a derive on the next item', '/// Old.\npub struct Plain;\n#[derive(About)]\npub struct Args;', false],
  ['a derive, if it is a plain comment', '// Old.\n#[derive(About)]\npub struct Args;', false],
])('knows whether a doc comment is code for %s', async (_, code, isCode) => {
  const source = `pub fn help() {}\n${code}`.replaceAll('\n', '\n  ');
  const result = await changed(`${PACKAGE}${HELP}\n  == src/lib.rs\n  ${source}`, ['Old.', 'New.']);
  expect(result.affected_tests).toEqual(isCode ? ['tests/help.rs'] : []);
});

it('selects the users of a type for an impl inside a function that is never called', async () => {
  const tree = `${PACKAGE}${HELP}
  == src/lib.rs
  pub fn help() {}
  pub struct Tag;
  fn hidden() { impl Tag { pub const WIDTH: u8 = 1; } }
  == tests/sizes.rs
  #[test]
  fn sizes() { assert_eq!(my_shop::Tag::WIDTH, 1); }`;
  expect((await changed(tree, ['u8 = 1', 'u8 = 2'])).affected_tests).toEqual(['tests/sizes.rs']);
});

it.each([
  ['a folder', 'fn main() { for file in fs::read_dir("src")? { fs::read_to_string(file?.path()); } }'],
  ['a glob', 'fn main() { for path in glob::glob("src/**/*.rs")? { File::open(path?); } }'],
  [
    'a folder given to a helper',
    'fn scan(dir: &Path) { for f in WalkDir::new(dir) { fs::read(f); } }\nfn main() { scan(Path::new("src")); }',
  ],
  [
    'a path in a variable',
    'fn main() { let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?); fs::read(root.join("src").join(name)); }',
  ],
  ['a formatted path', 'fn main() { fs::read(format!("{}/src/{name}.rs", env!("CARGO_MANIFEST_DIR"))); }'],
])('selects tests for a comment that a build script reads through %s', async (_, script) => {
  const tree = `${PACKAGE}${HELP}\n  == src/lib.rs\n  // Old.\n  pub fn help() {}\n  == build.rs\n  `;
  const affectedWith = async (text) =>
    (await changed(tree + text.replaceAll('\n', '\n  '), ['Old.', 'New.'])).affected_tests;
  expect(await affectedWith(script)).toEqual(['tests/help.rs']);
  expect(await affectedWith(script.replace('src', 'data'))).toEqual([]);
});

it('selects the users of a folder that include_dir! embeds', async () => {
  const tree = `${PACKAGE}${HELP}
  == src/lib.rs
  static PAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/pages");
  pub fn help() { PAGES.files(); }
  == pages/start.md
  Old.`;
  expect((await changed(tree, ['Old.', 'New.'])).affected_tests).toEqual(['tests/help.rs']);
});

it.each([
  ['as expressions', `fn f() { ${'m!('.repeat(900)}${')'.repeat(900)}; }`],
  ['as items', `${'m! { '.repeat(900)}fn f() {}${' }'.repeat(900)}`],
])('refuses macros that are nested hundreds deep %s', async (_, text) => {
  const { warnings } = await risk({ 'src/lib.rs': text });
  expect(warnings).toMatchObject([{ id: 'unparsed-source', message: expect.stringContaining('nested too deeply') }]);
});
