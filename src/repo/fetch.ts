// Fetches the commits that a CI checkout lacks. It updates no branch or tag, and never makes a full clone shallow.
import { InputError, messageOf } from '../support/errors.ts';
import { git, gitFailure, tryGit } from './git.ts';
import { remoteGit } from './remote.ts';
import type { Repository } from './repository.ts';
import { findCommits, isShallow } from './revisions.ts';

/** `--progress` shows the idle timeout in remote.ts that data is still arriving. */
const FETCH = ['fetch', '--progress', '--no-tags', '--no-recurse-submodules', '--no-auto-gc'];

/** Tried in order until there is enough history. Most branches are short, so the first step is small. */
const DEEPENING_STEPS = ['--deepen=32', '--deepen=512', '--unshallow'];

const FETCH_ADVICE = 'Give the token the permission "contents: read", or give actions/checkout "fetch-depth: 0".';

/**
 * Returns the repository with git set to send `credential` to the server. Nothing is added if the checkout persisted
 * its own, because GitHub rejects a request with two. The credential is passed in the environment, because other
 * processes can read a command's arguments.
 */
export async function withCredential(
  repository: Repository,
  serverUrl: string,
  credential: string,
): Promise<Repository> {
  const server = `${new URL(serverUrl).origin}/`;
  const persisted = await tryGit(repository, ['config', '--get-urlmatch', 'http.extraheader', server]);
  if (/^authorization:/i.test(persisted.stdout.toString())) return repository;
  const index = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const env = {
    ...repository.env,
    GIT_CONFIG_COUNT: `${index + 1}`,
    [`GIT_CONFIG_KEY_${index}`]: `http.${server}.extraheader`,
    [`GIT_CONFIG_VALUE_${index}`]: `AUTHORIZATION: basic ${credential}`,
  };
  return { ...repository, env };
}

/** Read from the commit object, because other commands show no parents for the oldest commits of a shallow clone. */
export async function parentsOf(repository: Repository, commit: string): Promise<string[]> {
  const [header = ''] = (await git(repository, ['cat-file', 'commit', commit])).split('\n\n', 1);
  return header.match(/(?<=^parent )[0-9a-f]+$/gm) ?? [];
}

/** Fetches those of `commits` that are not in the local repository. */
export async function ensureCommits(repository: Repository, commits: readonly string[]): Promise<void> {
  const found = await findCommits(repository, commits);
  const missing = commits.filter((_, index) => !found[index]);
  if (missing.length === 0) return;
  const depth = isShallow(repository) ? ['--depth=1'] : [];
  await runOnOrigin(repository, [...FETCH, ...depth], missing);
}

/** The commit at the tip of one of origin's branches, or null if it has no such branch. */
export async function fetchBranch(repository: Repository, branch: string): Promise<string | null> {
  // A shallow checkout updates only one ref, so on a reused runner the other remote branches may be out of date.
  const [local] = isShallow(repository) ? [] : await findCommits(repository, [`refs/remotes/origin/${branch}`]);
  return local ?? fetchRemoteRef(repository, [`refs/heads/${branch}`]);
}

/** Resolves a branch, a tag, a full hash or `HEAD~2` to a commit, and fetches it if needed. Null if there is none. */
export async function fetchRevision(repository: Repository, revision: string): Promise<string | null> {
  const [local] = await findCommits(repository, [revision]);
  if (local) return local;
  if (/^[0-9a-f]{40,64}$/.test(revision)) return ensureCommits(repository, [revision]).then(() => revision);
  if (/^HEAD[~^]/.test(revision)) return fetchAncestor(repository, revision);
  const name = revision.replace(/^(refs\/(heads|tags|remotes\/origin)|origin)\//, '');
  // For an annotated tag, `refs/tags/v1^{}` is the commit and `refs/tags/v1` is the tag object.
  const tag = `refs/tags/${name}`;
  return (await fetchBranch(repository, name)) ?? fetchRemoteRef(repository, [`${tag}^{}`, tag]);
}

/**
 * The merge base of `tip` with `commits` taken together, as if they had been merged. All are local, and a shallow clone
 * is deepened as needed. Null if the histories are unrelated.
 */
export async function fetchMergeBase(
  repository: Repository,
  tip: string,
  ...commits: string[]
): Promise<string | null> {
  const tips = [tip, ...commits];
  for (const step of DEEPENING_STEPS) {
    const base = await mergeBase(repository, tips);
    // A more recent merge base could be in the history that is missing between the tips and this one.
    if (!(await deepen(repository, step, [...tips, ...(base ? [`^${base}`] : [])]))) return base;
  }
  return mergeBase(repository, tips);
}

/** Up to `count` ancestors along first parents, the nearest first. A shallow clone is deepened to have them. */
export async function fetchFirstParents(repository: Repository, commit: string, count: number): Promise<string[]> {
  const list = async (): Promise<string[]> => {
    const text = await git(repository, [
      'rev-list',
      '--first-parent',
      '--skip=1',
      `--max-count=${count}`,
      commit,
      '--',
    ]);
    return text.split('\n').filter(Boolean);
  };
  const local = await list();
  return local.length < count && (await deepen(repository, `--deepen=${count}`, [commit])) ? list() : local;
}

/** Uses only the local history, so in a shallow clone it can be false for a real ancestor. */
export async function isAncestor(repository: Repository, ancestor: string, commit: string): Promise<boolean> {
  return (await tryGit(repository, ['merge-base', '--is-ancestor', ancestor, commit])).status === 0;
}

async function mergeBase(repository: Repository, commits: readonly string[]): Promise<string | null> {
  const args = ['merge-base', ...commits];
  const result = await tryGit(repository, args);
  if (result.status !== 0 && result.status !== 1) throw gitFailure(args, result);
  return result.stdout.toString().trim() || null;
}

/**
 * Fetches more history where a shallow clone cuts off `range`, which is given as for `git rev-list`. False if it is not
 * cut off. Origin is asked for the commits at the cut and not for the tips, because it does not have a commit that an
 * earlier step of the job made.
 */
async function deepen(repository: Repository, step: string, range: readonly string[]): Promise<boolean> {
  if (!isShallow(repository)) return false;
  const oldest = await git(repository, ['rev-list', '--max-parents=0', ...range, '--']);
  const cutOff: string[] = [];
  for (const commit of oldest.split('\n').filter(Boolean)) {
    if ((await parentsOf(repository, commit)).length > 0) cutOff.push(commit);
  }
  if (cutOff.length > 0) await runOnOrigin(repository, [...FETCH, step], cutOff);
  return cutOff.length > 0;
}

/** Deepens a shallow clone until a revision such as `HEAD~2` resolves. Null if the history is too short. */
async function fetchAncestor(repository: Repository, revision: string): Promise<string | null> {
  for (const step of DEEPENING_STEPS) {
    if (!(await deepen(repository, step, ['HEAD']))) break;
    const [commit] = await findCommits(repository, [revision]);
    if (commit) return commit;
  }
  return null;
}

/** Fetches the first of `refs` that origin has. */
async function fetchRemoteRef(repository: Repository, refs: readonly string[]): Promise<string | null> {
  const rows = (await runOnOrigin(repository, ['ls-remote'], refs)).split('\n').map((row) => row.split('\t'));
  const commit = refs.map((ref) => rows.find(([, name]) => name === ref)?.[0]).find(Boolean);
  if (!commit) return null;
  await ensureCommits(repository, [commit]);
  return commit;
}

async function runOnOrigin(repository: Repository, command: string[], wanted: readonly string[]): Promise<string> {
  return remoteGit(repository, [...command, '--', 'origin', ...wanted]).catch((error: unknown) => {
    throw new InputError(`Cannot fetch ${wanted.join(' and ')} from origin. ${FETCH_ADVICE} ${messageOf(error)}`);
  });
}
