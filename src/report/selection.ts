// Selects the tests for a change. `changed` reports the result, and `run-changed` runs it.
import type { Edit } from '../analysis/change/edits.ts';
import { findFileReferences } from '../analysis/change/file-references.ts';
import { changedProjectFiles, removedWithAliases } from '../analysis/change/former-importers.ts';
import { findImpacts, type Impact } from '../analysis/change/impact.ts';
import { narrowToChangedFields } from '../analysis/project-files/imported-manifests.ts';
import { type ProjectChange, readProjectChange } from '../analysis/project-files/project-change.ts';
import { recordingMayHelp } from '../analysis/recording/evidence.ts';
import { type Select, selectWithRecording } from '../analysis/recording/recorded-selection.ts';
import { type Affected, affectedTests } from '../analysis/selection/affected-tests.ts';
import { likelyTests } from '../analysis/selection/likely-tests.ts';
import { TestNames } from '../analysis/selection/test-names.ts';
import type { Change, FileChange } from '../repo/types.ts';
import type { LikelyTest } from '../schema/changed.ts';
import type { RecordedSelection } from '../schema/recorded.ts';
import { unique } from '../support/collections.ts';
import { globMatcher } from '../support/globs.ts';
import { takeInventory } from '../workspace/inventory.ts';
import { createLinkers } from '../workspace/link.ts';
import type { Linkers, Workspace } from '../workspace/workspace.ts';
import { readEdits } from './edits.ts';
import type { RepositoryAnalysis } from './repository-analysis.ts';
import { changeSinceRecording } from './since-recording.ts';

export interface Selection {
  change: Change;
  edits: Edit[];
  /** Without the edits that `ignore_changes` lists. */
  impacts: Impact[];
  testNames: TestNames;
  affected: Affected;
  likely: LikelyTest[];
  /** Null with no recording. */
  recorded: RecordedSelection | null;
  recordingMayHelp: boolean;
}

export async function selectTests(analysis: RepositoryAnalysis, change: Change): Promise<Selection> {
  const { graph, config, evidence } = analysis;
  const { runs } = evidence;
  const { edits, ...differences } = await findDifferences(analysis, change);
  const since = runs && (await changeSinceRecording(change, runs.recording));
  const { impacts } = differences;
  const testNames = new TestNames(graph);
  const select: Select = (some, recorded) =>
    affectedTests(graph, some.impacts, testNames, config.test_triggers, some.project, recorded);
  const { affected, summary = null } = runs
    ? selectWithRecording(runs, select, differences, since ? await findDifferences(analysis, since) : null)
    : { affected: select(differences) };
  const likely = likelyTests(graph, impacts, affected, testNames, runs);
  const mayHelp =
    !runs &&
    recordingMayHelp(graph, impacts, affected.tests, (some) => select({ ...differences, impacts: some }).tests);
  return { change, edits, impacts, testNames, affected, likely, recorded: summary, recordingMayHelp: mayHelp };
}

async function findDifferences(
  { graph, config }: RepositoryAnalysis,
  change: Change,
): Promise<{ edits: Edit[]; impacts: Impact[]; project: ProjectChange }> {
  const [references, project, edits] = await Promise.all([
    findFileReferences(graph.workspace, changedPaths(change.files)),
    readProjectChange(graph.workspace, change),
    readEdits(change, graph.workspace),
  ]);
  const isIgnored = globMatcher(config.ignore_changes);
  const relevant = edits.filter(({ file, previousFile }) => !isIgnored(file) || !isIgnored(previousFile ?? file));
  const found = findImpacts(graph, relevant, await formerLinkers(graph.workspace, change, relevant), references);
  return { edits, impacts: found.map((impact) => narrowToChangedFields(impact, project)), project };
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
  const left = new Set(edits.flatMap(({ file, leavesPackage }) => (leavesPackage ? file : [])));
  const files = [...workspace.files.values()].filter(({ path }) => !left.has(path));
  return createLinkers({ ...inventory, paths }, files, new Map(files.map(({ path, role }) => [path, role])));
}
