// Gets the base report to compare with: the file that the input names, or the artifact of an earlier push.
import { resolve } from 'node:path';
import { explainFailure } from '../github/advice.ts';
import { BASE_REPORT_FILE, downloadFile } from '../github/artifact.ts';
import { type BaseArtifact, listBaseArtifacts, supportsArtifacts } from '../github/base-artifacts.ts';
import { connect, type GitHub } from '../github/client.ts';
import type { ChangeEvent, Run } from '../github/event.ts';
import { readCommitChange } from '../repo/change.ts';
import { fetchFirstParents } from '../repo/fetch.ts';
import type { Repository } from '../repo/repository.ts';
import type { Change } from '../repo/types.ts';
import type { Base } from '../report/comparison.ts';
import { placeBase } from '../report/place-base.ts';
import { parseBaseReport, readBaseReport } from '../results/base-report.ts';
import type { BaseReport } from '../schema/base-report.ts';
import { baseArtifactName, type Inputs, toRepositoryPath } from './inputs.ts';
import { baseBranchOf, MAX_COMMITS_BEHIND, PUSH_AGAIN, readKept } from './kept-artifacts.ts';

/** How many reports are downloaded in search of one with the whole suite's coverage, which a failed run may lack. */
const MAX_DOWNLOADS = 5;
const CURES = { missing: PUSH_AGAIN, tooLarge: 'Set "base-report: none".' };

interface Search {
  repository: Repository;
  change: Change;
  inputs: Inputs;
  run: Run;
  event: ChangeEvent;
  hasCoverage: boolean;
}

/** Undefined if the input is `none`. Throws only for a file that the input names. */
export async function findBase(search: Search): Promise<Base | undefined> {
  const { repository, change, inputs, run } = search;
  const source = inputs['base-report'];
  if (source === 'none') return undefined;
  if (!change.baseCommit) return { note: 'There is no earlier commit.' };
  if (source !== 'auto') {
    const report = readBaseReport(resolve(repository.root, toRepositoryPath(repository.prefix, source)), source);
    if (report.commit !== change.baseCommit) await fetchFirstParents(repository, change.baseCommit, MAX_COMMITS_BEHIND);
    return place(search, report);
  }
  if (!supportsArtifacts(run.serverUrl))
    return {
      note: 'Enterprise Server cannot keep the base report as an artifact. Store it yourself, and set "base-report" to its path.',
    };
  const token = inputs['github-token'];
  try {
    return await fromArtifacts(connect(token, run.repo), search, change.baseCommit);
  } catch (error) {
    return { note: `Cannot get the base report. ${await explainFailure(error, 'actions: read', token, run.repo)}` };
  }
}

async function fromArtifacts(github: GitHub, search: Search, base: string): Promise<Base> {
  const branch = baseBranchOf(search.event);
  const artifacts = await listBaseArtifacts(github, baseArtifactName(search.inputs), branch, base);
  const download = async (artifact: BaseArtifact): Promise<BaseReport> =>
    parseBaseReport(await downloadFile(github, artifact, BASE_REPORT_FILE, CURES));
  const incomplete: BaseReport[] = [];
  let hasExpired = false;
  for await (const report of readKept({ github, repository: search.repository, artifacts, base, download })) {
    if (report?.whole_suite || (report && !search.hasCoverage)) return place(search, report);
    if (!report) hasExpired = true;
    else if (incomplete.push(report) === MAX_DOWNLOADS) break;
  }
  if (incomplete[0]) return place(search, incomplete[0]);
  return {
    note: hasExpired
      ? `The base report of ${branch} has expired. Push to ${branch}, or run its last workflow again.`
      : `No base report of ${branch} was found for this change. Run testreach on "push" to ${branch} too.`,
  };
}

function place({ repository, change }: Search, report: BaseReport): Promise<Base> {
  const head = change.analysedCommit ?? 'HEAD';
  return placeBase(repository, report, change, (base) => readCommitChange(repository, { base, head, baseRef: base }));
}
