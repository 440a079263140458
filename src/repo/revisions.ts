// Turns the refs that users type into commits.
import { existsSync } from 'node:fs';
import { InputError } from '../support/errors.ts';
import { git, gitFailure, tryGit } from './git.ts';
import { findObjects } from './objects.ts';
import type { Repository } from './repository.ts';

const DEEPEN_ADVICE = 'Run "git fetch --unshallow", or give actions/checkout "fetch-depth: 0".';

/** The reflog messages of the commands that make commits, such as `commit (amend): …` and `merge main: Merge made…`. */
const MADE_COMMIT = /^(?:commit|cherry-pick|revert|am|rebase|pull --rebase)\b|^[^:]*: Merge made by/;
const MAX_REFLOG_ENTRIES = 1000;

/** The commit that each ref names, or null. */
export async function findCommits(repository: Repository, refs: readonly string[]): Promise<(string | null)[]> {
  const malformed = refs.find((ref) => /^$|[\0\r\n]/.test(ref));
  if (malformed !== undefined) {
    throw new InputError(`${JSON.stringify(malformed)} is not a ref. Name a branch, a tag or a commit.`);
  }
  const names = refs.map((ref) => `${ref}^{commit}`);
  return (await findObjects(repository, names)).map((commit) => commit?.id ?? null);
}

export async function requireCommit(repository: Repository, ref: string): Promise<string> {
  const [commit] = await findCommits(repository, [ref]);
  if (!commit) throw await unknownRefError(repository, ref);
  return commit;
}

/**
 * The commit that HEAD was at before the latest commits were made in this clone, or HEAD if none were. The search also
 * stops at any of `published`. It reads the reflog, because an amended commit does not descend from the original.
 */
export async function findOriginalCheckout(repository: Repository, published: readonly string[]): Promise<string> {
  const head = await requireCommit(repository, 'HEAD');
  if (published.includes(head)) return head;
  const options = ['--walk-reflogs', `--max-count=${MAX_REFLOG_ENTRIES}`, '--no-show-signature', '--format=%H %gs'];
  const log = await git(repository, ['log', ...options, 'HEAD', '--']);
  const entries = [...log.matchAll(/^(\w+) (.*)/gm)].map(([, commit = '', message = '']) => ({ commit, message }));
  if (entries[0]?.commit !== head) return head;
  // `git stash` and `git switch --create` add an entry without moving HEAD.
  const original = entries.find(
    ({ commit, message }, index) =>
      published.includes(commit) || (!MADE_COMMIT.test(message) && commit !== entries[index + 1]?.commit),
  );
  return original?.commit ?? head;
}

export function isShallow(repository: Repository): boolean {
  return existsSync(repository.shallowFile);
}

/** HEAD, and its merge base with `baseRef`. Both are null before the first commit. */
export async function findBase(
  repository: Repository,
  baseRef: string,
): Promise<{ base: string | null; head: string | null }> {
  const ref = withoutRange(baseRef);
  const [tip, head, merging] = await findCommits(repository, [ref, 'HEAD', 'MERGE_HEAD']);
  if (!head && ref === 'HEAD') return { base: null, head: null };
  if (!tip) throw await unknownRefError(repository, ref);
  if (!head) throw new InputError(`This branch has no commit to compare with "${ref}". Leave the base ref out.`);
  if (tip === head) return { base: head, head };

  // During a merge, the files already include MERGE_HEAD's commits, which are not part of the change.
  const args = ['merge-base', tip, head, ...(merging ? [merging] : [])];
  const result = await tryGit(repository, args);
  if (result.status === 0) return { base: result.stdout.toString().trim(), head };
  if (result.status !== 1) throw gitFailure(args, result);
  throw new InputError(
    isShallow(repository)
      ? `This shallow clone does not reach the merge base of "${ref}" and HEAD. ${DEEPEN_ADVICE}`
      : `"${ref}" and HEAD have no commit in common. Name the branch that this one started from.`,
  );
}

/** Reduces `main...HEAD` and `main...` to `main`, which means the same here. Any other range is an error. */
function withoutRange(baseRef: string): string {
  const ref = baseRef.replace(/\.\.\.(HEAD)?$/, '');
  if (!ref.includes('..')) return ref;
  const start = ref.slice(0, ref.indexOf('..')) || 'main';
  throw new InputError(`The base ref "${baseRef}" is a range. Name one commit, such as "${start}".`);
}

async function unknownRefError(repository: Repository, ref: string): Promise<InputError> {
  const problem = `The ref "${ref}" names no commit in this repository.`;
  const [remote] = await findCommits(repository, [`origin/${ref}`]);
  if (remote) return new InputError(`${problem} Did you mean "origin/${ref}"?`);
  if (isShallow(repository)) return new InputError(`${problem} The clone is shallow. ${DEEPEN_ADVICE}`);
  return new InputError(`${problem} Check its spelling, or fetch it.`);
}
