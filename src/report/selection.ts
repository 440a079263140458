// Selects the tests for a change. `changed` reports the result, and `run-changed` runs it.
import type { Edit } from '../analysis/change/edits.ts';
import { type FileReferences, findFileReferences } from '../analysis/change/file-references.ts';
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
import type { Recording } from '../results/recording/types.ts';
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

/** What is read from the files that are not code. It does not depend on which test files are parsed. */
interface OtherFiles {
  references: FileReferences;
  project: ProjectChange;
}

async function readOtherFiles(workspace: Workspace, change: Change): Promise<OtherFiles> {
  const [references, project] = await Promise.all([
    findFileReferences(workspace, changedPaths(change.files)),
    readProjectChange(workspace, change),
  ]);
  return { references, project };
}

/** A change, with what has been read of it so far. */
export interface ReadChange {
  change: Change;
  otherFiles: OtherFiles;
}

/** The change, and then the one since the recording, unless there is no recording or that is the same change. */
export async function readChanges(
  workspace: Workspace,
  change: Change,
  recording?: Recording | null,
): Promise<[ReadChange, ...ReadChange[]]> {
  const read = async (each: Change): Promise<ReadChange> => ({
    change: each,
    otherFiles: await readOtherFiles(workspace, each),
  });
  const since = recording && (await changeSinceRecording(change, recording));
  return [await read(change), ...(since ? [await read(since)] : [])];
}

/** `known` saves reading the changes again, for a caller that has done so. */
export async function selectTests(
  analysis: RepositoryAnalysis,
  change: Change,
  known?: [ReadChange, ...ReadChange[]],
): Promise<Selection> {
  const {
    graph,
    config,
    evidence: { runs },
  } = analysis;
  const [own, since] = known ?? (await readChanges(graph.workspace, change, runs?.recording));
  const { edits, ...differences } = await findDifferences(analysis, own);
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
  { graph, config, baseCache }: RepositoryAnalysis,
  { change, otherFiles: { references, project } }: ReadChange,
): Promise<{ edits: Edit[]; impacts: Impact[]; project: ProjectChange }> {
  const edits = await readEdits(change, graph.workspace, baseCache);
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
  return createLinkers({ ...inventory, paths }, [...workspace.files.values()]);
}
