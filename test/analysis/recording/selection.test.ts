import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { parseTree } from '../../support/repository.ts';
import { changedWith, selected } from './support.ts';

const test = (page) => `import { handle } from '../src/app.js';\n  test('${page}', () => { handle('${page}'); });`;

/** Every test goes through `handle`, so the graph selects all three for any function. */
const APP = `
  == package.json
  { "type": "module", "scripts": { "test": "vitest run" }, "devDependencies": { "vitest": "4" } }
  == src/app.js
  import { cart, pay, help, refund } from './pages.js';
  export function handle(page) {
    if (page === 'cart') return cart();
    if (page === 'refund') return refund();
    return page === 'pay' ? pay() : help();
  }
  == src/pages.js
  const RATE = 2;
  export function cart(count) { return count ? rounded(RATE) : RATE; }
  export function pay() { return 'paid'; }
  export function help() { return 'help'; }
  export function refund() { return 'refunded'; }
  function rounded(price) { return price + 0; }
  == data/prices.csv
  pen,2
  == test/a.test.js
  ${test('cart')}
  == test/b.test.js
  ${test('pay')}
  == test/c.test.js
  ${test('help')}
`;
const [A, B, C] = ['a', 'b', 'c'].map((name) => `test/${name}.test.js`);
const ran = (page) => ({ ran: ['src/app.js handle', `src/pages.js ${page}`], loaded: ['src/app.js', 'src/pages.js'] });
const recorded = ({ a, b, c, ...rest } = {}) => ({
  tests: { [A]: { ...ran('cart'), ...a }, [B]: { ...ran('pay'), ...b }, [C]: { ...ran('help'), ...c } },
  ...rest,
});
const EDIT_PAY = ['src/pages.js', "'paid'", "'done'"];
const ALL = ['a', 'b', 'c'];

describe('an edit to a function', () => {
  it('selects only the tests that ran it, and says so', async () => {
    expect(await selected(APP, null, EDIT_PAY)).toEqual(ALL);
    const result = await changedWith(APP, recorded(), EDIT_PAY);
    const at = result.recording.commit.slice(0, 7);
    expect(result).toMatchObject({
      affected_tests: [B],
      recording: { by_recording: 1, by_analysis: 0, left_out: 2, out_of_date: 0, cases: [] },
      selection_reasons: [
        `1 test file: ran, loaded or read what changed, in the recording of commit ${at}.`,
        `2 test files left out: nothing that changed was run, loaded or read, in the recording of commit ${at}.`,
      ],
      likely_tests: [{ file: B, confidence: 'high', recorded: { ran: [{ name: 'pay' }] } }],
      changed_functions: [{ name: 'pay', execution: null, recorded: { test_files: 1 } }],
    });
    expect(result.likely_tests[0].reasons[0]).toBe(`ran pay at commit ${at}`);
  });

  it('finds the record after the function has moved', async () => {
    const since = ['src/pages.js', 'const RATE', '// Pages.\n\n\nconst RATE'];
    expect(await selected(APP, recorded(), EDIT_PAY, { since })).toEqual(['b']);
  });

  it('selects a test that ran it although the graph has no path, and asks for no new test', async () => {
    const tree = `${APP}\n  == src/hidden.js\n  export function hidden() { return 1; }`;
    const result = await changedWith(tree, recorded({ c: { ran: ['src/hidden.js hidden'] } }), [
      'src/hidden.js',
      '1',
      '2',
    ]);
    expect(result).toMatchObject({ affected_tests: [C], suggested_actions: [] });
  });

  it('ranks a test that ran it above one that is only named after it', async () => {
    const tree = `${APP}\n  == test/pages.test.js\n  import { pay } from '../src/pages.js';\n  test('pay', () => { if (0) pay(); });`;
    expect((await changedWith(tree, recorded(), EDIT_PAY)).likely_tests.map(({ file }) => file)).toEqual([
      B,
      'test/pages.test.js',
    ]);
  });

  it('selects the tests that ran a caller if no test was seen to run it', async () => {
    expect(await selected(APP, recorded(), ['src/pages.js', '+ 0', '+ 1'])).toEqual(['a']);
  });

  it('is left to the graph if the recording saw no source at all', async () => {
    const none = { ran: [], loaded: [] };
    expect(await selected(APP, recorded({ a: none, b: none, c: none }), EDIT_PAY)).toEqual(ALL);
    expect(await selected(APP, { tests: {} }, EDIT_PAY)).toEqual(ALL);
  });

  it('also selects the tests that ran a caller if its signature changed', async () => {
    expect(await selected(APP, recorded(), ['src/pages.js', 'pay()', 'pay(card)'])).toEqual(ALL);
  });

  it('takes becoming a generator for a new signature', async () => {
    const tree =
      '== shop.py\ndef pay():\n    return 1\n== test_a.py\nfrom shop import pay\ndef test_it():\n    assert pay.__code__.co_flags';
    const recording = { tests: { 'test_a.py': {} }, shared: [{ ran: ['shop.py pay'] }] };
    expect(await selected(tree, recording, ['shop.py', 'return 1', 'return 2'])).toEqual([]);
    expect(await selected(tree, recording, ['shop.py', 'return 1', 'yield 1'])).toEqual(['a']);
  });

  it('goes past a file whose code also runs outside the recorded processes', async () => {
    expect(await selected(APP, recorded({ unobserved: ['src/pages.js'] }), EDIT_PAY)).toEqual(ALL);
  });

  it('does not take over the record of another function with its name', async () => {
    const tree = `${APP}\n  == src/hidden.js\n  function a() { return 1; }`;
    const edit = ['src/hidden.js', 'function a', 'function a() { return 0; }\nfunction a'];
    expect(await selected(tree, recorded({ c: { ran: ['src/hidden.js a'] } }), edit)).toEqual(['c']);
  });
});

describe('other edits to code', () => {
  it('selects for a constant the tests that ran a function which uses it', async () => {
    expect(await selected(APP, recorded(), ['src/pages.js', 'RATE = 2', 'RATE = 3'])).toEqual(['a']);
  });

  it('only checks that the file loads for a constant of a function that never ran', async () => {
    const tree = APP.replace("return 'refunded'", 'return FEE').replace('const RATE', 'const FEE = 1;\n  const RATE');
    expect(await selected(tree, recorded(), ['src/pages.js', 'FEE = 1', 'FEE = 2'])).toEqual(['a']);
  });

  it('selects for a new helper the tests that ran its caller', async () => {
    const edit = ['src/pages.js', "return 'paid'; }", 'return paid(); }\nfunction paid() { return 1; }'];
    expect(await selected(APP, recorded(), edit)).toEqual(['b']);
  });

  it('selects for a new helper a test that lists the names of a module which exports it', async () => {
    const tree = `${APP.replace("test('help'", "import * as all from '../src/index.js';\n  test('names', () => Object.keys(all));\n  test('help'")}
  == src/index.js
  export * from './pages.js';`;
    const edit = ['src/pages.js', "return 'paid'; }", 'return paid(); }\nexport function paid() { return 1; }'];
    expect(await selected(tree, recorded(), edit)).toEqual(['b', 'c']);
  });

  it('selects for a new override the tests that ran a call of the method', async () => {
    const tree = `${APP.replace("return 'help';", 'return new Sale().total();').replace('const RATE', "import { Sale } from './sale.js';\n  const RATE")}
  == src/sale.js
  class Order { total() { return 1; } }
  export class Sale extends Order {
    name() { return 'sale'; }
  }`;
    const c = { ran: [...ran('help').ran, 'src/sale.js Order.total'] };
    expect(await selected(tree, recorded({ c }), ['src/sale.js', 'name()', 'total() { return 2; }\n  name()'])).toEqual(
      ['c'],
    );
  });

  it('selects every test that loads the file for top-level code with an effect', async () => {
    expect(await selected(APP, recorded(), ['src/pages.js', 'const RATE', 'console.log(1);\nconst RATE'])).toEqual(ALL);
  });

  it.each([
    ['top-level code', ['src/hidden.js', 'export', 'console.log(1);\nexport']],
    ['a constant', ['src/hidden.js', '1', '2']],
    ['a deletion', { 'src/hidden.js': null }],
  ])('selects for %s a test that loaded the file in a way that the graph misses', async (_, edit) => {
    const tree = `${APP}\n  == src/hidden.js\n  export const LIMIT = 1;`;
    expect(await selected(tree, recorded({ c: { loaded: ['src/hidden.js'] } }), edit)).toEqual(['c']);
  });

  it('runs an edited test and a new one', async () => {
    expect(await selected(APP, recorded(), [C, "handle('help')", "handle('pay')"])).toEqual(['c']);
    expect(await selected(APP, recorded(), { 'test/d.test.js': test('pay') })).toEqual(['d']);
  });

  it("selects the whole package for a function in the runner's configuration", async () => {
    const tree = `${APP}\n  == babel.config.js\n  export default function settings() { return { a: 1 }; }`;
    expect(
      await selected(tree, recorded({ a: { ran: ['babel.config.js settings'] } }), ['babel.config.js', '1', '2']),
    ).toEqual(ALL);
  });

  it('keeps the tests that test_triggers names', async () => {
    const tree = `${APP}\n  == .github/testreach.yml\n  test_triggers: [{ files: [src/pages.js], tests: [${C}] }]`;
    expect(await selected(tree, recorded(), EDIT_PAY)).toEqual(['b', 'c']);
  });

  it('keeps a test in another language that can reach the change', async () => {
    const tree = `${APP}
  == src/cli.js
  import { handle } from './app.js';
  handle(process.argv[2]);
  == tests/test_d.py
  import subprocess
  def test_cli():
      subprocess.run(["node", "src/cli.js"])`;
    const { tests } = recorded();
    expect(await selected(tree, { tests: { ...tests, 'tests/test_d.py': {} } }, EDIT_PAY)).toEqual(['b', 'd']);
  });
});

describe('an incomplete record', () => {
  it.each([{ outcome: 'failed' }, { outcome: 'skipped' }, { outcome: 'partial' }, { unfollowed: true }])(
    'leaves the test to the graph: %o',
    async (c) => {
      const result = await changedWith(APP, recorded({ c }), EDIT_PAY);
      expect(result).toMatchObject({
        affected_tests: [B, C],
        recording: { by_recording: 1, by_analysis: 1, left_out: 1 },
      });
      expect(result.selection_reasons.at(-1)).toContain(
        '1 test file not narrowed: the record is missing, or has a failure',
      );
    },
  );

  it('selects nothing that the graph does not', async () => {
    expect(await selected(APP, recorded({ c: { outcome: 'failed' } }), { 'README.md': 'Shop\n' })).toEqual([]);
  });

  it('applies to the tests that use shared code which was not followed', async () => {
    expect(await selected(APP, recorded({ shared: [{ unfollowed: true }], a: { uses: [0] } }), EDIT_PAY)).toEqual([
      'a',
      'b',
    ]);
  });
});

describe('shared code', () => {
  it('counts for the tests that use it', async () => {
    const shared = [{ uses: [1] }, { ran: ['src/pages.js pay'] }];
    expect(await selected(APP, recorded({ shared, a: { uses: [0] } }), EDIT_PAY)).toEqual(['a', 'b']);
  });

  it('counts for every test that loads the module, if it ran during the load', async () => {
    const tree = `${APP.replace("test('help'", "import '../src/boot.js';\n  test('help'")}\n  == src/boot.js\n  globalThis.start?.();`;
    const shared = [{ loading: ['src/boot.js'], ran: ['src/pages.js pay'] }];
    const recording = recorded({ shared, sharesProcess: true, a: { loaded: ['src/boot.js'] }, b: { ran: [] } });
    expect(await selected(tree, recording, EDIT_PAY)).toEqual(['a', 'c']);
  });
});

describe('a file that is not code', () => {
  const edit = ['data/prices.csv', '2', '3'];
  const a = { read: ['data/prices.csv'] };

  it('selects the tests that read it', async () => {
    expect(await selected(APP, recorded({ a }), edit)).toEqual(['a']);
  });

  it('keeps the static rule if no test was seen to read it, or a library may have cached it', async () => {
    expect(await selected(APP, recorded(), edit)).toEqual(ALL);
    expect(await selected(APP, recorded({ a, unobserved: ['data/prices.csv'] }), edit)).toEqual(ALL);
  });

  it("keeps the static rule for a deletion, and for a tool's settings", async () => {
    expect(await selected(APP, recorded({ a }), { 'data/prices.csv': null })).toEqual(ALL);
    expect(await selected(`${APP}\n  == .env\n  A=1`, recorded({ a: { read: ['.env'] } }), ['.env', '1', '2'])).toEqual(
      ALL,
    );
    expect(
      await selected(APP, recorded({ a: { read: ['package.json'] } }), ['package.json', 'module', 'commonjs']),
    ).toEqual(ALL);
  });

  it('keeps a test that gets its text from the bundler', async () => {
    const tree = APP.replace("test('help'", "import text from '../data/prices.csv?raw';\n  test('help'");
    expect(await selected(tree, recorded({ a }), edit)).toEqual(['a', 'c']);
  });

  it('is not taken to be read through another file of its kind that names it', async () => {
    const tree = `${APP.replace("test('help'", "const page = 'views/page.html';\n  test('help'")}
  == views/base.html
  Shop
  == views/page.html
  {% extends "base.html" %}`;
    expect(
      await selected(tree, recorded({ a: { read: ['views/base.html'] } }), ['views/base.html', 'Shop', 'Store']),
    ).toEqual(['a']);
  });

  it('keeps a test whose recorder sees no reads', async () => {
    const tree = `${APP}\n  == Cargo.toml\n  [package]\n  name = "shop"\n  == src/lib.rs\n  == tests/d.rs\n  #[test]\n  fn reads() {}`;
    expect(await selected(tree, { tests: { ...recorded({ a }).tests, 'tests/d.rs': {} } }, edit)).toEqual(['a', 'd']);
  });

  it("keeps a test that names a file of code, but not one that only has a string like the file's folder", async () => {
    const naming = (text) => APP.replace("handle('help');", `handle('help'); run('${text}');`);
    expect(await selected(naming('src/pages.js'), recorded(), EDIT_PAY)).toEqual(['b', 'c']);
    expect(await selected(naming('/src/'), recorded(), EDIT_PAY)).toEqual(['b']);
  });

  it('selects the tests that looked for a new file, or listed its folder', async () => {
    const recording = recorded({ a: { read: ['docs/en/new.md'] }, b: { listed: ['docs'] }, c: { listed: ['.'] } });
    expect(await selected(`${APP}\n  == docs/old.md\n  Old`, recording, { 'docs/en/new.md': 'New\n' })).toEqual([
      'a',
      'b',
    ]);
  });

  it('selects a test that read a file of code, even for a comment', async () => {
    const comment = ['src/pages.js', 'const RATE', '// Pages.\nconst RATE'];
    expect(await selected(APP, recorded({ c: { read: ['src/pages.js'] } }), comment)).toEqual(['c']);
  });
});

describe('a recording of an older commit', () => {
  it('leaves to the graph a test that ran something which has changed since', async () => {
    const result = await changedWith(APP, recorded(), EDIT_PAY, {
      since: ['src/pages.js', "return 'help'", 'return pay()'],
    });
    expect(result).toMatchObject({ affected_tests: [B, C], recording: { out_of_date: 1, left_out: 1 } });
  });

  it('selects no test for what changed before the base alone', async () => {
    expect(await selected(APP, recorded(), { 'README.md': 'Shop\n' }, { since: EDIT_PAY })).toEqual([]);
  });

  it('leaves to the graph a test that was added or edited since', async () => {
    expect(await selected(APP, recorded(), EDIT_PAY, { since: [C, "handle('help')", "handle('pay')"] })).toEqual([
      'b',
      'c',
    ]);
    expect(await selected(APP, recorded(), EDIT_PAY, { since: { 'test/d.test.js': test('pay') } })).toEqual(['b', 'd']);
  });

  it('leaves every test to the graph after a change to the settings', async () => {
    expect(await selected(APP, recorded(), EDIT_PAY, { since: ['package.json', 'module', 'commonjs'] })).toEqual(ALL);
  });
});

describe('a recording with uncommitted edits', () => {
  const hash = (text) => createHash('sha256').update(text).digest('hex');
  const text = parseTree(APP)['src/app.js'].replace("'refund'", "'return'");
  const recording = recorded({ uncommitted: [{ file: 'src/app.js', hash: hash(text) }] });

  it('holds once those edits are committed', async () => {
    expect(await selected(APP, recording, EDIT_PAY, { since: { 'src/app.js': text } })).toEqual(['b']);
  });

  it('is out of date for the tests that load a file which is no longer as it was', async () => {
    expect(await selected(APP, recording, EDIT_PAY)).toEqual(ALL);
  });
});

describe('with no recording', () => {
  const many =
    APP + Array.from({ length: 9 }, (_, index) => `  == test/t${index}.test.js\n  ${test('help')}\n`).join('');
  const mayHelp = async (tree, edit) => (await changedWith(tree, null, edit)).recording_may_help;

  it('suggests one only if edits to functions select most of a large suite that can be recorded', async () => {
    expect(await mayHelp(many, EDIT_PAY)).toBe(true);
    expect(await mayHelp(APP, EDIT_PAY)).toBe(false);
    expect(await mayHelp(many, ['package.json', 'module', 'commonjs'])).toBe(false);
    expect(await mayHelp(many.replace('vitest run', 'ava').replace('"vitest"', '"ava"'), EDIT_PAY)).toBe(false);
  });
});
