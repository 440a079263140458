// A shop whose tests all go through one function, so that only a recording can tell them apart.
import { serialiseRecording } from '../../src/results/recording/file.ts';
import { recordingOf } from '../analysis/recording/support.ts';
import { write } from '../support/repository.ts';
import { runAction, setupManifest, standIn } from './runner.ts';
import { checkout, NO_ARTIFACT, originWithPull, pullOf, pullRequestEvent } from './scenario.ts';

export const DEFAULT_PATH = '.git/testreach/recording.json';

/** More pages make more test files. */
export function routedShop(pages = ['cart', 'stock', 'help']) {
  const each = (make) => pages.map(make).join('');
  const testOf = (page) =>
    `import { expect, test } from 'vitest';\nimport { handle } from '../src/app.js';\ntest('${page}', () => expect(handle('${page}')).toBe('${page}'));\n`;
  return {
    'package.json': '{ "name": "shop", "type": "module", "devDependencies": { "vitest": "4" } }\n',
    '.gitignore': 'node_modules\n',
    'src/app.js':
      each((page) => `function ${page}() {\n  return '${page}';\n}\n`) +
      `export function handle(page) {\n${each((page) => `  if (page === '${page}') return ${page}();\n`)}}\n`,
    ...Object.fromEntries(pages.map((page) => [`test/${page}.test.js`, testOf(page)])),
  };
}

export const breakCart = (tree) => ({ 'src/app.js': tree['src/app.js'].replace("return 'cart'", "return 'bag'") });

export const ALL = ['test/cart.test.js', 'test/help.test.js', 'test/stock.test.js'];
export const ONLY_CART = ['test/cart.test.js'];

export function recordingText(commit, { pages = ['cart', 'stock', 'help'], ...fields } = {}) {
  const recordOf = (page) => ({ ran: ['src/app.js handle', `src/app.js ${page}`], loaded: ['src/app.js'] });
  const tests = Object.fromEntries(pages.map((page) => [`test/${page}.test.js`, recordOf(page)]));
  return serialiseRecording(recordingOf(commit, { tests, ...fields }));
}

export function pushEvent(origin, sha) {
  const payload = {
    before: sha === origin.main ? origin.fork : '0'.repeat(40),
    repository: { default_branch: 'main' },
  };
  return { name: 'push', payload, sha, ref: 'refs/heads/main' };
}

export function mergeQueueEvent({ merge, main }) {
  const payload = { merge_group: { head_sha: merge, base_sha: main, base_ref: 'refs/heads/main' } };
  return { name: 'merge_group', payload, sha: merge, ref: 'refs/heads/gh-readonly-queue/main/pr-1' };
}

/** The pull request edits `cart`. `origin.fork` and `origin.main` are the two commits of main. Checkouts are shallow. */
export async function recordedShop(base = routedShop()) {
  const origin = originWithPull({ base, change: breakCart(base), later: { 'NOTES.md': 'x' } });
  const github = await standIn({ pulls: [pullOf(origin)], origin: origin.root });
  const run = async ({ event = pullRequestEvent(origin), files = {}, ...rest }) => {
    const workspace = rest.workspace ?? checkout(origin, event.sha);
    write(workspace, files);
    const result = await runAction({ github, event, workspace, ...rest });
    return { ...result, workspace, affected: result.report?.changed.affected_tests };
  };
  return {
    origin,
    github,
    push(sha, { files = { [DEFAULT_PATH]: recordingText(sha) }, ...rest } = {}) {
      github.startRun({ event: 'push', head_branch: 'main', head_sha: sha });
      return run({ event: pushEvent(origin, sha), files, ...rest });
    },
    pull: ({ inputs = {}, ...rest } = {}) => run({ inputs: { ...NO_ARTIFACT, ...inputs }, ...rest }),
    setUp: (options = {}) => run({ action: setupManifest, ...options }),
    kept: () => github.artifacts.filter(({ name }) => name.startsWith('testreach-recording')),
  };
}
