// A repository on "GitHub" with a pull request, and checkouts of it as actions/checkout makes them.
import { pathToFileURL } from 'node:url';
import { commit, git, newRepository, scratchFolder, write } from '../support/repository.ts';
import { runAction, standIn } from './runner.ts';

const CART = `// The cart.
export const CURRENCY = 'EUR';

export function count(items) {
  return items.length;
}

export function total(cents) {
  return cents;
}
`;

export const SHOP = {
  'package.json': '{ "name": "shop", "devDependencies": { "vitest": "4" } }\n',
  'src/cart.js': CART,
  'src/stock.js': 'export function inStock(n) {\n  return n > 0;\n}\n',
  'test/cart.test.js':
    "import { test } from 'vitest';\nimport { total } from '../src/cart.js';\ntest('totals', () => total(1));\n",
  'test/stock.test.js':
    "import { test } from 'vitest';\nimport { inStock } from '../src/stock.js';\ntest('counts', () => inStock(1));\n",
};

/** On the head, `total` has new lines 9-11, and `refund` is lines 15-17. */
export const CHANGE = {
  'src/cart.js': CART.replace(
    '  return cents;\n}\n',
    `  if (cents < 0) {
    throw new RangeError('negative');
  }
  return cents;
}

export function refund(cents) {
  return -cents;
}
`,
  ),
};

/** Other people's work, which lands on main after the branch is made. It moves the changed lines down by 3. */
const LATER_ON_MAIN = {
  'src/cart.js': `// One.\n// Two.\n// Three.\n${CART}`,
  'src/stock.js': 'export function inStock(n) {\n  return n >= 1;\n}\n',
};

/** Coverage of CHANGE, with its lines moved down by `shift`. */
export function lcov(shift = 0) {
  const hits = [
    [9, 1],
    [10, 0],
    [12, 1],
    [16, 0],
  ].map(([line, count]) => `DA:${line + shift},${count}`);
  const branches = [`BRDA:${9 + shift},0,0,0`, `BRDA:${9 + shift},0,1,1`];
  return ['SF:src/cart.js', ...hits, ...branches, 'end_of_record', ''].join('\n');
}

/** main and topic, and the test merge of the two under refs/pull/1/merge. */
export function originWithPull({ base = SHOP, change = CHANGE, later = LATER_ON_MAIN } = {}) {
  const root = newRepository(base);
  const fork = git(root, 'rev-parse', 'HEAD');
  git(root, 'switch', '--quiet', '--create', 'topic');
  const head = commit(root, change);
  git(root, 'switch', '--quiet', 'main');
  const main = commit(root, later);
  return { root, fork, head, main, merge: testMerge(root) };
}

export function testMerge(root) {
  git(root, 'switch', '--quiet', '--detach', 'main');
  git(root, 'merge', '--quiet', '--no-ff', '--no-edit', 'topic');
  git(root, 'update-ref', 'refs/pull/1/merge', 'HEAD');
  git(root, 'switch', '--quiet', 'main');
  return git(root, 'rev-parse', 'refs/pull/1/merge');
}

export function commitOn(root, branch, tree) {
  git(root, 'switch', '--quiet', branch);
  return commit(root, tree);
}

/** A depth of 0 fetches every branch in full. */
export function checkout(origin, sha, { depth = 1, files = {} } = {}) {
  const workspace = scratchFolder();
  git(workspace, 'init', '--quiet');
  git(workspace, 'remote', 'add', 'origin', pathToFileURL(origin.root).href);
  const extent = depth > 0 ? [`--depth=${depth}`, 'origin'] : ['origin', '+refs/heads/*:refs/remotes/origin/*'];
  git(workspace, 'fetch', '--quiet', '--no-tags', ...extent, sha);
  git(workspace, 'switch', '--quiet', '--detach', sha);
  write(workspace, files);
  return workspace;
}

/** As on GitHub, the payload's base is where main stood when the pull request was opened. */
export function pullOf({ head, fork }, headRepository = 'acme/widgets') {
  return {
    number: 1,
    head: { ref: 'topic', sha: head, repo: { full_name: headRepository } },
    base: { ref: 'main', sha: fork },
  };
}

export function pullRequestEvent(origin) {
  return {
    name: 'pull_request',
    payload: { pull_request: pullOf(origin) },
    sha: origin.merge,
    ref: 'refs/pull/1/merge',
  };
}

/** The usual case: a depth-1 checkout of the test merge, with its coverage. `run` runs the Action on it. */
export async function pullRequest({ trees = {}, coverage = lcov(3), ...options } = {}) {
  const origin = originWithPull(trees);
  const github = await standIn({ pulls: [pullOf(origin)], ...options });
  const workspace = checkout(origin, origin.merge, { files: coverage ? { 'coverage/lcov.info': coverage } : {} });
  const event = pullRequestEvent(origin);
  const run = (inputs = {}, overrides = {}) => runAction({ github, workspace, event, inputs, ...overrides });
  return { origin, github, workspace, run };
}

/** For tests of something else, as the artifact client is slow to load. */
export const NO_ARTIFACT = { artifact: false };

export function changedFiles(report) {
  return report.changed.changed_files.map(({ file }) => file);
}
