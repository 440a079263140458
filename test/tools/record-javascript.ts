// Projects for the tests of the Node recorder, and what their recordings say.
import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { expect } from 'vitest';
import type { Activity, Recording } from '../../src/results/recording/types.ts';
import { ranBy, record } from '../support/recording.ts';
import { commit, git, parseTree, scratchFolder } from '../support/repository.ts';

/** vitest 4, jest 30, mocha 12 and tsx. */
export const NEWER = resolve('.tools/runners/node/node_modules');
/** vitest 3, jest 29, mocha 10, jsdom, ts-jest, ts-node, nyc and c8. */
export const OLDER = resolve('.tools/runners/node-older/node_modules');
export const NODE_24 = { PATH: [resolve('.tools/node24/bin'), process.env.PATH].join(delimiter) };

type Files = string | Record<string, string>;

/** Its path has a space and a letter that is not ASCII. */
export function project(modules: string, test: string, ...trees: Files[]) {
  const root = join(scratchFolder(), 'my café');
  mkdirSync(root);
  git(root, 'init', '--quiet', '--initial-branch', 'main');
  commit(root, {
    '.gitignore': 'node_modules\ncoverage\n.nyc_output\nbuild\n',
    'package.json': JSON.stringify({ scripts: { test } }),
    ...Object.assign({}, ...trees.map((tree) => (typeof tree === 'string' ? parseTree(tree) : tree))),
  });
  symlinkSync(modules, join(root, 'node_modules'));
  return root;
}

export function recorded(root: string, { args = [] as string[], env = {}, status = 0 } = {}) {
  const result = record(root, args, { NO_COLOR: '1', ...env });
  const output = result.stdout + result.stderr;
  expect(result.status, output).toBe(status);
  expect(result.recording, output).not.toBeNull();
  const recording = result.recording as Recording;
  const test = (name: string) => {
    const found = recording.tests.find(({ file }) => nameOf(file) === name);
    if (!found) throw new Error(`No record of ${name}:\n${output}`);
    return found;
  };
  /** The test's own activity, and all that it uses or whose modules it loads. */
  const partsOf = (name: string) => {
    const parts = new Set<Activity>([test(name)]);
    for (const { uses, loaded } of parts) {
      const loads = recording.shared.filter(({ loading }) => loading.some((path) => loaded.includes(path)));
      for (const part of [...uses, ...loads]) parts.add(part);
    }
    return [...parts];
  };
  return {
    ...recording,
    output,
    test,
    /** The functions in `src/` that count for the test, by name. */
    ran: (name: string) => [...new Set(partsOf(name).flatMap(sourceFunctions))].sort(),
    isFollowed: (name: string) => !partsOf(name).some(({ unfollowed }) => unfollowed),
    outcomes: Object.fromEntries(recording.tests.map(({ file, outcome }) => [nameOf(file), outcome])),
  };
}

export function runPlain(root: string, command: string) {
  const env = { ...process.env, PATH: [join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter) };
  const { status, stdout, stderr } = spawnSync('sh', ['-c', command], { cwd: root, env, encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
}

function sourceFunctions(activity: Activity) {
  return ranBy(activity).flatMap((id) => /^src\/\S+ (.*)/.exec(id)?.[1] ?? []);
}

/** `test/cart.test.js` is `cart`. */
function nameOf(file: string) {
  return file.replace(/^.*\/|\..*$/g, '');
}

/** Each kind of function, beside one that no test runs. It has a BOM, CRLF and text that is not ASCII. */
export function forms(syntax: 'commonjs' | 'module' | 'typescript') {
  const type = (text: string) => (syntax === 'typescript' ? text : '');
  const names = '{ Cart, first, second, pick, outer, later, unused }';
  return `\uFEFF// Prix en €, 日本語 😀
${type('interface Größe {\n  é: "😀";\n}\n')}const first = () => '😀😀😀😀😀😀'; const second = () => 'é';
function rate()${type(': number')} { return 2; }
class Cart {
  tax${type(': number')} = rate();
  items${type(': number[]')} = [];
  constructor() { this.items.push(1); }
  get total() { return this.tax; }
  get count() { return 0; }
  onClick = () => 1;
  onKey = () => 2;
  static empty() { return new Cart(); }
  clear() {
    const before = this.items.length;
    this.items = [];
    return before;
  }
}
const pick = (flag${type(': boolean')}) => flag
  ? [1].map((n) => n + 1)
  : [2].map((n) => n + 2);
function outer() {
  function inner() { return 1; }
  function idle() { return 2; }
  return inner() ?? idle();
}
async function later() { await null; return 1; }
function unused() { return 0; }
${syntax === 'commonjs' ? `module.exports = ${names};` : `export ${names};`}
`.replaceAll('\n', '\r\n');
}

/** A test's body, given the exports of `forms` as `forms`. */
export const USES_FORMS =
  'const cart = forms.Cart.empty(); cart.total; cart.onClick(); forms.second(); forms.pick(true); forms.outer(); await forms.later();';

export const FORMS_RUN = [
  'Cart.constructor',
  'Cart.empty',
  'Cart.onClick',
  'Cart.total',
  'later',
  'outer',
  'outer.inner',
  'pick',
  'rate',
  'second',
];

/** A CommonJS module of functions with these names. */
export function functions(names: string) {
  const list = names.split(' ');
  return `${list.map((name) => `function ${name}() { return '${name}'; }\n`).join('')}module.exports = { ${list} };\n`;
}

/** Calls a function often enough for V8 to optimise it. */
export function hotLoop(call: string) {
  return `for (let i = 0; i < 3e6; i++) ${call};`;
}
