// Selects the tests for a change. `changed` reports the result, and `run-changed` runs it.
import type { Edit } from '../analysis/change/edits.ts';
import { type FileReferences, findFileReferences } from '../analysis/change/file-references.ts';
import { changedProjectFiles, removedWithAliases } from '../analysis/change/former-importers.ts';
import { findImpacts, type Impact } from '../analysis/change/impact.ts';
import { narrowToChangedFields } from '../analysis/project-files/imported-manifests.ts';
import { type ProjectChange, readProjectChange } from '../analysis/project-files/project-change.ts';
import { type Affected, affectedTests } from '../analysis/selection/affected-tests.ts';
import { likelyTests } from '../analysis/selection/likely-tests.ts';
import { TestNames } from '../analysis/selection/test-names.ts';
import type { Change, FileChange } from '../repo/types.ts';
import type { LikelyTest } from '../schema/changed.ts';
import { unique } from '../support/collections.ts';
import { globMatcher } from '../support/globs.ts';
import { takeInventory } from '../workspace/inventory.ts';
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

/** What is read from the files that are not code. It does not depend on which test files are parsed. */
export interface OtherFiles {
  references: FileReferences;
  project: ProjectChange;
}

export async function readOtherFiles(workspace: Workspace, change: Change): Promise<OtherFiles> {
  const [references, project] = await Promise.all([
    findFileReferences(workspace, changedPaths(change.files)),
    readProjectChange(workspace, change),
  ]);
  return { references, project };
}

/** `known` saves reading those files again, for a caller that has done so. */
export async function selectTests(
  { graph, config, baseCache }: RepositoryAnalysis,
  change: Change,
  known?: OtherFiles,
): Promise<Selection> {
  const edits = await readEdits(change, graph.workspace, baseCache);
  const isIgnored = globMatcher(config.ignore_changes);
  const relevant = edits.filter(({ file, previousFile }) => !isIgnored(file) || !isIgnored(previousFile ?? file));
  const { references, project } = known ?? (await readOtherFiles(graph.workspace, change));
  const found = findImpacts(graph, relevant, await formerLinkers(graph.workspace, change, relevant), references);
  const impacts = found.map((impact) => narrowToChangedFields(impact, project));
  const testNames = new TestNames(graph);
  const affected = affectedTests(graph, impacts, testNames, config.test_triggers, project);
  const likely = likelyTests(graph, impacts, affected, testNames);
  return { change, edits, impacts, testNames, affected, likely };
}

/** The old and the new path of each file. */
export function changedPaths(files: readonly FileChange[]): string[] {
  return unique(files.flatMap(({ file, previousFile }) => [file, previousFile ?? file]));
}

/** Linkers that still see the removed files and the old manifests, for finding the imports that the change breaks. */
async function formerLinkers(workspace: Workspace, change: Change, edits: readonly Edit[]): Promise<Linkers | null> {
  const removed = [...removedWithAliases(workspace, edits).keys()];
  const changesProject = changedProjectFiles(edits).length > 0;
  if (removed.length === 0 && !changesProject) return null;
  const inventory = changesProject ? await takeInventory(change.before, workspace.config) : workspace;
  const paths = new Set([...workspace.paths, ...removed]);
  return createLinkers({ ...inventory, paths }, [...workspace.files.values()]);
}
