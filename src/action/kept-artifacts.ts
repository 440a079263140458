// Finds what pushes to the base branch have kept. Base reports and recordings are trusted by the same rules.
import { type BaseArtifact, isFromPush } from '../github/base-artifacts.ts';
import type { GitHub } from '../github/client.ts';
import type { ChangeEvent } from '../github/event.ts';
import { isHttpError } from '../github/failure.ts';
import { fetchFirstParents } from '../repo/fetch.ts';
import type { Repository } from '../repo/repository.ts';
import { InputError, messageOf } from '../support/errors.ts';

/** How many commits before the base are searched. */
export const MAX_COMMITS_BEHIND = 100;
export const PUSH_AGAIN = 'Push to the base branch again.';
const GONE = 410;

/** The branch that holds the commit which the change is measured from. */
export function baseBranchOf(event: ChangeEvent): string {
  if (event.kind === 'pull-request' || event.kind === 'merge-group') return event.base.branch;
  const continuesBranch = event.kind === 'push' && event.before !== null && !event.isForced;
  return (continuesBranch && event.branch) || event.defaultBranch;
}

export interface KeptSearch<Content> {
  github: GitHub;
  repository: Repository;
  /** From `listBaseArtifacts`. */
  artifacts: readonly BaseArtifact[];
  base: string;
  download(artifact: BaseArtifact): Promise<Content>;
}

/** The content of each trusted artifact of the base or an ancestor, the nearest first. Null for one that has expired. */
export async function* readKept<Content extends { commit: string }>(
  search: KeptSearch<Content>,
): AsyncIterable<Content | null> {
  for await (const artifact of nearestFirst(search)) {
    if (artifact.isExpired) yield null;
    else if (await isFromPush(search.github, artifact)) yield await read(search, artifact);
  }
}

/** History is fetched only if the base itself has no artifact. */
async function* nearestFirst({ repository, artifacts, base }: KeptSearch<unknown>): AsyncIterable<BaseArtifact> {
  yield* artifacts.filter(({ commit }) => commit === base);
  if (artifacts.every(({ commit }) => commit === base)) return;
  for (const ancestor of await fetchFirstParents(repository, base, MAX_COMMITS_BEHIND))
    yield* artifacts.filter(({ commit }) => commit === ancestor);
}

/** Null if it expired after it was listed. */
async function read<Content extends { commit: string }>(
  { download }: KeptSearch<Content>,
  artifact: BaseArtifact,
): Promise<Content | null> {
  try {
    const content = await download(artifact);
    if (content.commit !== artifact.commit)
      throw new InputError(`It describes another commit than its run. ${PUSH_AGAIN}`);
    return content;
  } catch (error) {
    if (isHttpError(error) && error.status === GONE) return null;
    throw isHttpError(error) || error instanceof InputError
      ? error
      : new InputError(`Its archive is damaged (${messageOf(error)}). ${PUSH_AGAIN}`);
  }
}
