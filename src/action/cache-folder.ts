// Decides whether a run may use the cache folder. Whoever writes an index decides what an analysis finds, so one must
// not pass through the folder from a pull request to another branch.
import type { ChangeEvent } from '../github/event.ts';

/** A self-hosted runner's home folder outlives the job. A workflow that names a folder has chosen who shares it. */
export function isCacheFolderShared(): boolean {
  return process.env.RUNNER_ENVIRONMENT === 'self-hosted' && !process.env.TESTREACH_CACHE_DIR;
}

/**
 * actions/cache saves the folder for the ref that the run is on. An event such as `pull_request_target` or
 * `issue_comment` runs on the default branch, whose cache every branch restores, but may analyse a pull request.
 */
export function analysesOwnRef(event: ChangeEvent, analysed: string): boolean {
  return event.kind === 'pull-request' ? event.testMerge !== null : analysed === event.head;
}
