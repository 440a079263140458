// Fetches what a CI checkout lacks, and no more. It moves no ref, and never makes a complete clone shallow.
import { InputError } from '../support/errors.ts';
import { git, gitFailure, tryGit } from './git.ts';
import type { Repository } from './repository.ts';
import { findCommits, isShallow } from './revisions.ts';

const FETCH = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc'];

/** Most branches are short, so the first step is small. The last always settles the matter. */
const DEEPENING_STEPS = ['--deepen=32', '--deepen=512', '--unshallow'];

const CURE = 'Give the job "contents: read", or give actions/checkout "fetch-depth: 0".';

/**
 * The repository, with git set to send `credential` to the server, unless the checkout kept one of its own:
 * GitHub refuses a request with two. It goes in the environment, as other processes can read an argument list.
 */
export async function withCredential(
  repository: Repository,
  serverUrl: string,
  credential: string,
): Promise<Repository> {
  const server = `${new URL(serverUrl).origin}/`;
  const kept = await tryGit(repository, ['config', '--get-urlmatch', 'http.extraheader', server]);
  if (/^authorization:/i.test(kept.stdout.toString())) return repository;
  const index = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const env = {
    ...repository.env,
    GIT_CONFIG_COUNT: `${index + 1}`,
    [`GIT_CONFIG_KEY_${index}`]: `http.${server}.extraheader`,
    [`GIT_CONFIG_VALUE_${index}`]: `AUTHORIZATION: basic ${credential}`,
  };
  return { ...repository, env };
}

/** Read from the commit itself, because a shallow clone hides the parents from every other command. */
export async function parentsOf(repository: Repository, commit: string): Promise<string[]> {
  const [header = ''] = (await git(repository, ['cat-file', 'commit', commit])).split('\n\n', 1);
  return header.match(/(?<=^parent )[0-9a-f]+$/gm) ?? [];
}

export async function ensureCommits(repository: Repository, commits: readonly string[]): Promise<void> {
  const found = await findCommits(repository, commits);
  const missing = commits.filter((_, index) => !found[index]);
  if (missing.length === 0) return;
  const depth = (await isShallow(repository)) ? ['--depth=1'] : [];
  await askOrigin(repository, [...FETCH, ...depth], missing);
}

/** The commit at the tip of one of origin's branches, or null if it has no such branch. */
export async function fetchBranch(repository: Repository, branch: string): Promise<string | null> {
  // A shallow checkout updates one ref only, so on a runner that is used again the others may be long out of date.
  const [local] = (await isShallow(repository)) ? [] : await findCommits(repository, [`refs/remotes/origin/${branch}`]);
  return local ?? fetchRemoteRef(repository, [`refs/heads/${branch}`]);
}

/** The commit that a user's branch, tag, hash or `HEAD~2` names, here or on origin. Null if it names none. */
export async function fetchRevision(repository: Repository, revision: string): Promise<string | null> {
  const [local] = await findCommits(repository, [revision]);
  if (local) return local;
  if (/^[0-9a-f]{40,64}$/.test(revision)) return ensureCommits(repository, [revision]).then(() => revision);
  if (/^HEAD[~^]/.test(revision)) return fetchAncestor(repository, revision);
  const name = revision.replace(/^(refs\/(heads|tags|remotes\/origin)|origin)\//, '');
  const tag = `refs/tags/${name}`;
  return (await fetchBranch(repository, name)) ?? fetchRemoteRef(repository, [`${tag}^{}`, tag]);
}

/** The merge base of two commits that are here already. Null if their histories are unrelated. */
export async function fetchMergeBase(repository: Repository, a: string, b: string): Promise<string | null> {
  for (const step of DEEPENING_STEPS) {
    const base = await mergeBase(repository, a, b);
    if (!(await isCutShort(repository, [a, b], base))) return base;
    await askOrigin(repository, [...FETCH, step], [a, b]);
  }
  return mergeBase(repository, a, b);
}

/** Judged by the history that is here. */
export async function isAncestor(repository: Repository, ancestor: string, commit: string): Promise<boolean> {
  return (await tryGit(repository, ['merge-base', '--is-ancestor', ancestor, commit])).status === 0;
}

async function mergeBase(repository: Repository, a: string, b: string): Promise<string | null> {
  const args = ['merge-base', a, b];
  const result = await tryGit(repository, args);
  if (result.status !== 0 && result.status !== 1) throw gitFailure(args, result);
  return result.stdout.toString().trim() || null;
}

/** Whether history is missing between the tips and `base`. If so, a later merge base may lie in the missing part. */
async function isCutShort(repository: Repository, tips: string[], base: string | null): Promise<boolean> {
  if (!(await isShallow(repository))) return false;
  const ends = await git(repository, ['rev-list', '--max-parents=0', ...tips, ...(base ? [`^${base}`] : []), '--']);
  for (const commit of ends.split('\n').filter(Boolean)) {
    if ((await parentsOf(repository, commit)).length > 0) return true;
  }
  return false;
}

async function fetchAncestor(repository: Repository, revision: string): Promise<string | null> {
  const head = (await git(repository, ['rev-parse', 'HEAD'])).trim();
  for (const step of DEEPENING_STEPS) {
    if (!(await isShallow(repository))) break;
    await askOrigin(repository, [...FETCH, step], [head]);
    const [commit] = await findCommits(repository, [revision]);
    if (commit) return commit;
  }
  return null;
}

/** Fetches the first of `refs` that origin has. */
async function fetchRemoteRef(repository: Repository, refs: readonly string[]): Promise<string | null> {
  const rows = (await askOrigin(repository, ['ls-remote'], refs)).split('\n').map((row) => row.split('\t'));
  const commit = refs.map((ref) => rows.find(([, name]) => name === ref)?.[0]).find(Boolean);
  if (!commit) return null;
  await ensureCommits(repository, [commit]);
  return commit;
}

async function askOrigin(repository: Repository, command: string[], wanted: readonly string[]): Promise<string> {
  const result = await tryGit(repository, [...command, '--', 'origin', ...wanted]);
  if (result.status === 0) return result.stdout.toString();
  throw new InputError(`Cannot fetch ${wanted.join(' and ')} from origin. ${CURE} git said: ${result.stderr}`);
}
