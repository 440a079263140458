// Selects the tests for a change. `changed` reports the result, and `run-changed` runs it.
import type { Edit } from '../analysis/change/edits.ts';
import { findImpacts, type Impact, removedPaths } from '../analysis/change/impact.ts';
import { type Affected, affectedTests } from '../analysis/selection/affected-tests.ts';
import { likelyTests } from '../analysis/selection/likely-tests.ts';
import { TestNames } from '../analysis/selection/test-names.ts';
import type { Change } from '../repo/types.ts';
import type { LikelyTest } from '../schema/changed.ts';
import { globMatcher } from '../support/globs.ts';
import { createLinkers } from '../workspace/link.ts';
import type { Linkers, Workspace } from '../workspace/workspace.ts';
import { readEdits } from './edits.ts';
import type { RepositoryAnalysis } from './repository-analysis.ts';

export interface Selection {
  change: Change;
  edits: Edit[];
  /** Without the edits that `ignore_changes` lists. */
  impacts: Impact[];
  testNames: TestNames;
  affected: Affected;
  likely: LikelyTest[];
}

export async function selectTests(
  { graph, config, baseCache }: RepositoryAnalysis,
  change: Change,
): Promise<Selection> {
  const edits = await readEdits(change, graph.workspace, baseCache);
  const isIgnored = globMatcher(config.ignore_changes);
  const relevant = edits.filter(({ file, previousFile }) => !isIgnored(file) || !isIgnored(previousFile ?? file));
  const impacts = findImpacts(graph, relevant, await linkersBeforeRemoval(graph.workspace, removedPaths(relevant)));
  const testNames = new TestNames(graph);
  const affected = affectedTests(graph, impacts, testNames, config.test_triggers);
  const likely = likelyTests(graph, impacts, affected.tests, testNames);
  return { change, edits, impacts, testNames, affected, likely };
}

/** Linkers that still see the removed files, for finding the code that imports them. */
async function linkersBeforeRemoval(workspace: Workspace, removed: readonly string[]): Promise<Linkers | null> {
  if (removed.length === 0) return null;
  const paths = new Set([...workspace.paths, ...removed]);
  return createLinkers({ ...workspace, paths }, [...workspace.files.values()]);
}
