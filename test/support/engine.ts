// Runs the engine in this process, on a project that fits in one string.

import { expect } from 'vitest';
import { updateIndex } from '../../src/index/update.ts';
import { readChange } from '../../src/repo/change.ts';
import { loadConfig } from '../../src/repo/config.ts';
import { openRepository } from '../../src/repo/repository.ts';
import { workTreeSnapshot } from '../../src/repo/snapshot.ts';
import { buildAssertions } from '../../src/report/assertions.ts';
import { buildChanged } from '../../src/report/changed.ts';
import { analyseRepository } from '../../src/report/repository-analysis.ts';
import { buildRisk } from '../../src/report/risk.ts';
import { selectTests } from '../../src/report/selection.ts';
import { loadCoverage } from '../../src/results/coverage/load.ts';
import { describeGraph } from './graph.ts';
import { newRepository, parseTree, type Tree, write } from './repository.ts';

export async function analysed(root: string) {
  const repository = await openRepository(root);
  const change = await readChange(repository, { baseRef: 'HEAD', staged: false });
  const coverage = await loadCoverage({ root, files: change.after.files, patterns: [], sourceRoot: null });
  const request = { repository, config: await loadConfig(repository), coverage };
  return { request, change, analysis: await analyseRepository(request, change.after) };
}

export async function risk(tree: Tree) {
  return buildRisk((await analysed(newRepository(tree))).analysis, { includeTested: true, limit: 0 });
}

/** Each listed function, with its method of attribution or else its bucket. */
export async function reach(tree: Tree) {
  const { risks, warnings } = await risk(tree);
  if (warnings.length > 0) throw new Error(warnings[0].message);
  return Object.fromEntries(risks.map((row) => [row.name, row.has_test ? row.attribution_method : row.bucket]));
}

/** Files to write, or `[from, to]` to replace in the one file that holds `from`. */
export type Edit = Tree | [from: string, to: string];

export async function changed(tree: string, edit: Edit) {
  const root = newRepository(tree);
  const repository = await openRepository(root);
  const before = await updateIndex(await workTreeSnapshot(repository), await loadConfig(repository), null);
  write(root, Array.isArray(edit) ? replaced(parseTree(tree), ...edit) : edit);
  return changedIn(root, before.serialise());
}

/** Given the index from before the edit, every case is also a test that updating it gives the same graph. */
export async function changedIn(root: string, index?: Buffer) {
  const { request, analysis, change } = await analysed(root);
  if (index) {
    const { graph } = await updateIndex(change.after, request.config, index);
    expect(describeGraph(graph)).toBe(describeGraph(analysis.graph));
  }
  return buildChanged(analysis, await selectTests(analysis, change)).changed;
}

function replaced(files: Record<string, string>, from: string, to: string) {
  const holders = Object.keys(files).filter((path) => files[path].includes(from));
  if (holders.length !== 1) throw new Error(`${holders.length} files hold "${from}"`);
  return { [holders[0]]: files[holders[0]].replace(from, () => to) };
}

export async function affected(tree: string, edit: Edit) {
  return (await changed(tree, edit)).affected_tests;
}

export async function mappings(tree: Tree) {
  return (await buildAssertions((await analysed(newRepository(tree))).analysis, null)).mappings;
}
