// Selects tests with a recording that the test writes out, so that each rule can be checked alone.
import { expect } from 'vitest';
import { buildChanged } from '../../../src/report/changed.ts';
import { analyseRepository } from '../../../src/report/repository-analysis.ts';
import { selectTests } from '../../../src/report/selection.ts';
import { parseRecording, serialiseRecording } from '../../../src/results/recording/file.ts';
import { analysed } from '../../support/engine.ts';
import { commit, git, newRepository, parseTree, write } from '../../support/repository.ts';

/** Functions are written `path key`, and `uses` holds indexes into `shared`. */
export function recordingOf(commitId, { tests, shared = [], sharesProcess = false, ...rest }) {
  const sharedActivities = shared.map(() => ({}));
  const activity = ({ ran = [], uses = [], ...fields }) => ({
    ...{ loaded: [], read: [], listed: [], unfollowed: false },
    ...fields,
    ran: ran.map((name) => name.replace(' ', '\0')),
    uses: uses.map((index) => sharedActivities[index]),
  });
  for (const [index, each] of shared.entries()) Object.assign(sharedActivities[index], { loading: [] }, activity(each));
  const result = { outcome: 'passed', seconds: 1 };
  const recording = {
    ...{ commit: commitId, platform: process.platform, runtimes: [], uncommitted: [], unobserved: [], ...rest },
    shared: sharedActivities,
    tests: Object.entries(tests).map(([file, { cases = {}, ...own }]) => ({
      ...{ file, ...result, sharesProcess, byCase: Object.keys(cases).length > 0 },
      ...activity(own),
      cases: Object.entries(cases).map(([name, each]) => ({ name, ...result, ...activity(each) })),
    })),
  };
  return parseRecording(serialiseRecording(recording));
}

/** An edit is files to write, or `[path, from, to]`. `since` is committed after the recording and before the change. */
export async function changedWith(tree, recorded, edit, { since } = {}) {
  const root = newRepository(tree);
  const recording = recorded && recordingOf(git(root, 'rev-parse', 'HEAD'), recorded);
  const files = parseTree(tree);
  const apply = (each) => {
    if (Array.isArray(each)) expect(files[each[0]]).toContain(each[1]);
    const written = Array.isArray(each) ? { [each[0]]: files[each[0]].replace(each[1], each[2]) } : each;
    Object.assign(files, written);
    write(root, written);
  };
  if (since) {
    apply(since);
    commit(root);
  }
  apply(edit);
  const { request: plain, change } = await analysed(root);
  const request = { ...plain, recording };
  const analysis = await analyseRepository(request, change.after);
  return buildChanged(analysis, await selectTests(analysis, change)).changed;
}

/** The affected test files, by the word that tells them apart: `cart` for `test/cart.test.js`. */
export async function selected(...args) {
  return (await changedWith(...args)).affected_tests.map((path) => /(?:test_)?(\w+?)(?:\.test)?\.\w+$/.exec(path)[1]);
}
