import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  FIXED_SETTINGS,
  environmentFor,
  findNamedFiles,
  findObjects,
  git,
  gitFailure,
  orNull,
  realPath,
  tryGit
} from "./chunk-DPWSM5PF.js";
import {
  Count,
  Path,
  Sha
} from "./chunk-WZQA7M4P.js";
import {
  array,
  boolean,
  finite,
  getDotPath,
  is,
  literal,
  minValue,
  nullable,
  number,
  object,
  picklist,
  pipe,
  regex,
  safeParse,
  string,
  tuple
} from "./chunk-EIU6KCL5.js";
import {
  InputError,
  messageOf
} from "./chunk-SJOSDGVD.js";
import {
  at,
  compareText,
  getOrCreate,
  groupBy,
  sum,
  unique
} from "./chunk-U2H5QJ53.js";

// src/results/recording/file.ts
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

// src/schema/recording.ts
var RECORDING_VERSION = 1;
var IndexSet = pipe(string(), regex(/^[\d,-]*$/));
var OUTCOMES = ["passed", "skipped", "partial", "failed"];
var Outcome = picklist(OUTCOMES);
var activity = {
  /** Into `functions`. */
  ran: IndexSet,
  /** Into `paths`: the modules that were loaded, the files that were read or looked for, and the folders that were listed. */
  loaded: IndexSet,
  read: IndexSet,
  listed: IndexSet,
  /** Into `shared`. */
  uses: IndexSet,
  /** It ran code that the recorder could not follow, as in a child process, so the sets above are incomplete. */
  unfollowed: boolean()
};
var result = { outcome: Outcome, seconds: pipe(number(), finite(), minValue(0)) };
var StoredCase = object({ name: string(), ...result, ...activity });
var StoredTest = object({
  file: Path,
  ...result,
  /** Its modules were not loaded afresh for it, so it may have used what another test file left in them. */
  shares_process: boolean(),
  /** `cases` has all its cases, and nothing failed or was skipped outside them. */
  by_case: boolean(),
  ...activity,
  cases: array(StoredCase)
});
var StoredShared = object({
  /** Into `paths`. It also counts for every test that loads one of these modules. */
  loading: IndexSet,
  ...activity
});
var StoredRecording = object({
  recording_version: literal(RECORDING_VERSION),
  commit: Sha,
  /** As Node names it: `linux`, `darwin`, `win32`. */
  platform: string(),
  runtimes: array(object({ name: string(), version: string() })),
  /** The files that differed from the commit, each with the SHA-256 of its text. Null if it had none. */
  uncommitted: array(object({ file: Path, hash: nullable(string()) })),
  paths: array(Path),
  /** The index of a path, and a key from `analysis/recording/function-keys.ts`. */
  functions: array(tuple([Count, string()])),
  /** Into `paths`: the files that a test may use without the recorder seeing it. */
  unobserved: IndexSet,
  shared: array(StoredShared),
  tests: array(StoredTest)
});

// src/support/index-sets.ts
function encodeIndexes(indexes) {
  const sorted = Uint32Array.from(new Set(indexes)).sort();
  const ranges = [];
  for (let start = 0, end = 0; start < sorted.length; start = ++end) {
    while (sorted[end + 1] === sorted[end] + 1) end++;
    ranges.push(start === end ? `${sorted[start]}` : `${sorted[start]}-${sorted[end]}`);
  }
  return ranges.join();
}
function itemsAt(text, items) {
  const found = [];
  let next = 0;
  for (const range of text === "" ? [] : text.split(",")) {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(range) ?? [];
    const [start, end] = [Number(first), Number(last)];
    if (!(next <= start && start <= end && end < items.length)) throw new RangeError(`"${range}" is out of range`);
    for (let index = start; index <= end; index++) found.push(items[index]);
    next = end + 1;
  }
  return found;
}

// src/results/recording/types.ts
function functionId(file, key) {
  return `${file}\0${key}`;
}
function partsOf(id) {
  const end = id.indexOf("\0");
  return [id.slice(0, end), id.slice(end + 1)];
}
function activitiesOf({ shared, tests }) {
  return [...shared, ...tests.flatMap((test) => [test, ...test.cases])];
}
function worstOutcome(outcomes) {
  return OUTCOMES.findLast((outcome) => outcomes.includes(outcome)) ?? "partial";
}

// src/results/recording/encoding.ts
function encodeRecording(recording) {
  const [paths, functions] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
  const shared = new Map(recording.shared.map((activity2, index) => [activity2, index]));
  const numberOf = (numbers, item) => getOrCreate(numbers, item, () => numbers.size);
  const setOf = (numbers, items) => encodeIndexes(items.toSorted(compareText).map((item) => numberOf(numbers, item)));
  const encode = ({ ran, loaded, read, listed, uses, unfollowed }) => ({
    ran: setOf(functions, ran),
    loaded: setOf(paths, loaded),
    read: setOf(paths, read),
    listed: setOf(paths, listed),
    uses: encodeIndexes(uses.map((used) => numberOf(shared, used))),
    unfollowed
  });
  const activities = {
    unobserved: setOf(paths, recording.unobserved),
    shared: recording.shared.map((activity2) => ({ loading: setOf(paths, activity2.loading), ...encode(activity2) })),
    tests: recording.tests.map((test) => ({
      file: test.file,
      outcome: test.outcome,
      seconds: rounded(test.seconds),
      shares_process: test.sharesProcess,
      by_case: test.byCase,
      ...encode(test),
      cases: test.cases.map((each) => ({
        name: each.name,
        outcome: each.outcome,
        seconds: rounded(each.seconds),
        ...encode(each)
      }))
    }))
  };
  const keys = [...functions.keys()].map(partsOf).map(([file, key]) => [numberOf(paths, file), key]);
  const { commit, platform, runtimes, uncommitted } = recording;
  const lists = { paths: [...paths.keys()], functions: keys };
  return { recording_version: RECORDING_VERSION, commit, platform, runtimes, uncommitted, ...lists, ...activities };
}
function decodeRecording(stored) {
  const { commit, platform, runtimes, uncommitted, paths } = stored;
  const functions = stored.functions.map(([path, key]) => functionId(at(paths, path), key));
  const shared = stored.shared.map(() => ({}));
  const decode = ({ ran, loaded, read, listed, uses, unfollowed }) => ({
    ran: itemsAt(ran, functions),
    loaded: itemsAt(loaded, paths),
    read: itemsAt(read, paths),
    listed: itemsAt(listed, paths),
    uses: itemsAt(uses, shared),
    unfollowed
  });
  for (const [index, activity2] of stored.shared.entries())
    Object.assign(at(shared, index), { loading: itemsAt(activity2.loading, paths), ...decode(activity2) });
  const tests = stored.tests.map((test) => ({
    file: test.file,
    outcome: test.outcome,
    seconds: test.seconds,
    sharesProcess: test.shares_process,
    byCase: test.by_case,
    ...decode(test),
    cases: test.cases.map((each) => ({
      name: each.name,
      outcome: each.outcome,
      seconds: each.seconds,
      ...decode(each)
    }))
  }));
  return { commit, platform, runtimes, uncommitted, unobserved: itemsAt(stored.unobserved, paths), shared, tests };
}
function rounded(seconds) {
  return Math.round(seconds * 1e3) / 1e3;
}

// src/results/recording/file.ts
var MAX_RECORDING_BYTES = 128 * 2 ** 20;
var RECORD_AGAIN = 'Write it again with "testreach record".';
var Versioned = object({ recording_version: number() });
function defaultRecordingPath({ env }) {
  return join(env.GIT_DIR, "testreach", "recording.json");
}
function readRecording(path, label) {
  try {
    if (statSync(path).size > MAX_RECORDING_BYTES)
      throw new InputError(`It is larger than the limit of ${MAX_RECORDING_BYTES / 2 ** 20} MiB. Check the path.`);
    return parseRecording(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    const cause = error instanceof InputError ? error.message : `${messageOf(error)}. Check the path.`;
    throw new InputError(`Cannot use the recording ${label}. ${cause}`, { cause: error });
  }
}
function parseRecording(text) {
  const data = orNull(() => JSON.parse(text));
  if (data === null) throw new InputError(`It is not JSON in UTF-8, or it is cut short. ${RECORD_AGAIN}`);
  if (!is(Versioned, data)) throw new InputError(`It is another kind of JSON file. ${RECORD_AGAIN}`);
  if (data.recording_version > RECORDING_VERSION)
    throw new InputError(
      `Its format is version ${data.recording_version}, and this release reads ${RECORDING_VERSION}. Update testreach.`
    );
  const result2 = safeParse(StoredRecording, data, { abortEarly: true });
  if (!result2.success)
    throw new InputError(`It is damaged: the first error is at ${getDotPath(result2.issues[0])}. ${RECORD_AGAIN}`);
  try {
    return decodeRecording(result2.output);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new InputError(`It is damaged: it refers to an entry that it does not have. ${RECORD_AGAIN}`);
  }
}
function serialiseRecording(recording) {
  return `${JSON.stringify(encodeRecording(recording))}
`;
}
function writeRecording(path, recording) {
  const text = serialiseRecording(recording);
  if (Buffer.byteLength(text) > MAX_RECORDING_BYTES)
    throw new InputError(
      `The recording is larger than the limit of ${MAX_RECORDING_BYTES / 2 ** 20} MiB. Record it in parts, with --shard.`
    );
  withNewFile(path, text, (temporary, target) => renameSync(temporary, target));
}
function requireWritable(path) {
  withNewFile(path, "", () => {
  });
}
function withNewFile(path, text, use) {
  const target = realPath(path) ?? path;
  const temporary = `${target}.${process.pid}.tmp`;
  try {
    if (statSync(target, { throwIfNoEntry: false })?.isFile() === false) throw new Error("it is not a regular file");
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(temporary, text);
    use(temporary, target);
  } catch (error) {
    throw new InputError(`Cannot write the recording ${path}: ${messageOf(error)}. Give another path in --output.`);
  } finally {
    orNull(() => rmSync(temporary, { force: true }));
  }
}

// src/report/find-recording.ts
import { existsSync } from "node:fs";
import { resolve } from "node:path";

// src/repo/revisions.ts
var DEEPEN_ADVICE = 'Run "git fetch --unshallow", or give actions/checkout "fetch-depth: 0".';
var MADE_COMMIT = /^(?:commit|cherry-pick|revert|am|rebase|pull --rebase)\b|^[^:]*: Merge made by/;
var MAX_REFLOG_ENTRIES = 1e3;
async function findCommits(repository, refs) {
  const malformed = refs.find((ref) => /^$|[\0\r\n]/.test(ref));
  if (malformed !== void 0) {
    throw new InputError(`${JSON.stringify(malformed)} is not a ref. Name a branch, a tag or a commit.`);
  }
  const names = refs.map((ref) => `${ref}^{commit}`);
  return (await findObjects(repository, names)).map((commit) => commit?.id ?? null);
}
async function requireCommit(repository, ref) {
  const [commit] = await findCommits(repository, [ref]);
  if (!commit) throw await unknownRefError(repository, ref);
  return commit;
}
async function findOriginalCheckout(repository, published) {
  const head = await requireCommit(repository, "HEAD");
  if (published.includes(head)) return head;
  const options = ["--walk-reflogs", `--max-count=${MAX_REFLOG_ENTRIES}`, "--no-show-signature", "--format=%H %gs"];
  const log = await git(repository, ["log", ...options, "HEAD", "--"]);
  const entries = [...log.matchAll(/^(\w+) (.*)/gm)].map(([, commit = "", message = ""]) => ({ commit, message }));
  if (entries[0]?.commit !== head) return head;
  const original = entries.find(
    ({ commit, message }, index) => published.includes(commit) || !MADE_COMMIT.test(message) && commit !== entries[index + 1]?.commit
  );
  return original?.commit ?? head;
}
async function isShallow(repository) {
  return (await git(repository, ["rev-parse", "--is-shallow-repository"])).trim() === "true";
}
async function findBase(repository, baseRef) {
  const ref = withoutRange(baseRef);
  const [tip, head, merging] = await findCommits(repository, [ref, "HEAD", "MERGE_HEAD"]);
  if (!head && ref === "HEAD") return { base: null, head: null };
  if (!tip) throw await unknownRefError(repository, ref);
  if (!head) throw new InputError(`This branch has no commit to compare with "${ref}". Leave the base ref out.`);
  if (tip === head) return { base: head, head };
  const args = ["merge-base", tip, head, ...merging ? [merging] : []];
  const result2 = await tryGit(repository, args);
  if (result2.status === 0) return { base: result2.stdout.toString().trim(), head };
  if (result2.status !== 1) throw gitFailure(args, result2);
  throw new InputError(
    await isShallow(repository) ? `This shallow clone does not reach the merge base of "${ref}" and HEAD. ${DEEPEN_ADVICE}` : `"${ref}" and HEAD have no commit in common. Name the branch that this one started from.`
  );
}
function withoutRange(baseRef) {
  const ref = baseRef.replace(/\.\.\.(HEAD)?$/, "");
  if (!ref.includes("..")) return ref;
  const start = ref.slice(0, ref.indexOf("..")) || "main";
  throw new InputError(`The base ref "${baseRef}" is a range. Name one commit, such as "${start}".`);
}
async function unknownRefError(repository, ref) {
  const problem = `The ref "${ref}" names no commit in this repository.`;
  const [remote] = await findCommits(repository, [`origin/${ref}`]);
  if (remote) return new InputError(`${problem} Did you mean "origin/${ref}"?`);
  if (await isShallow(repository)) return new InputError(`${problem} The clone is shallow. ${DEEPEN_ADVICE}`);
  return new InputError(`${problem} Check its spelling, or fetch it.`);
}

// src/results/recording/merge.ts
function mergeRecordings(recordings) {
  const [first, ...others] = [at(recordings, 0), ...recordings.slice(1)];
  if (others.length === 0) return first;
  requireSame(recordings, "commits", ({ commit }) => commit.slice(0, 12));
  requireSame(recordings, "platforms", ({ platform }) => platform);
  const runtimes = [
    ...groupBy(
      recordings.flatMap((each) => each.runtimes),
      ({ name }) => name
    ).values()
  ];
  for (const same of runtimes) requireSame(same, "runtimes", ({ name, version }) => `${name} ${version}`);
  return {
    ...first,
    runtimes: runtimes.map((same) => at(same, 0)),
    uncommitted: mergeUncommitted(recordings),
    unobserved: unique(recordings.flatMap(({ unobserved }) => unobserved)),
    shared: recordings.flatMap(({ shared }) => shared),
    tests: mergeTests(recordings.flatMap(({ tests }) => tests))
  };
}
function mergeTests(tests) {
  const merged = [...groupBy(tests, ({ file }) => file)].map(([file, runs]) => ({
    file,
    ...mergeRuns(runs),
    sharesProcess: runs.some(({ sharesProcess }) => sharesProcess),
    byCase: runs.every(({ byCase }) => byCase),
    cases: [
      ...groupBy(
        runs.flatMap(({ cases }) => cases),
        ({ name }) => name
      )
    ].map(([name, same]) => ({ name, ...mergeRuns(same) }))
  }));
  return merged.sort((a, b) => compareText(a.file, b.file));
}
function mergeRuns(runs) {
  const all = (listOf) => unique(runs.flatMap(listOf));
  return {
    outcome: worstOutcome(runs.map(({ outcome }) => outcome)),
    seconds: sum(runs.map(({ seconds }) => seconds)) / runs.length,
    ran: all(({ ran }) => ran),
    loaded: all(({ loaded }) => loaded),
    read: all(({ read }) => read),
    listed: all(({ listed }) => listed),
    uses: all(({ uses }) => uses),
    unfollowed: runs.some(({ unfollowed }) => unfollowed)
  };
}
function mergeUncommitted(recordings) {
  const byFile = groupBy(
    recordings.flatMap(({ uncommitted }) => uncommitted),
    ({ file }) => file
  );
  return [...byFile].map(([file, entries]) => {
    const { hash } = at(entries, 0);
    return {
      file,
      hash: entries.length === recordings.length && entries.every((each) => each.hash === hash) ? hash : ""
    };
  });
}
function requireSame(items, what, describe) {
  const [one, other] = unique(items.map(describe));
  if (other !== void 0)
    throw new InputError(
      `The recordings are of different ${what}, ${one} and ${other}. Give only the shards of one run.`
    );
}

// src/report/find-recording.ts
async function findRecording(repository, patterns, check = checkRecording) {
  const path = defaultRecordingPath(repository);
  if (patterns.length === 0 && !existsSync(path)) return { recording: null, warnings: [] };
  try {
    const recording = readRecordings(repository, patterns.length > 0 ? patterns : [path]);
    await check(repository, recording);
    return { recording, warnings: [] };
  } catch (error) {
    if (patterns.length > 0 || !(error instanceof InputError)) throw error;
    return { recording: null, warnings: [unusableRecordingWarning(error.message)] };
  }
}
function readRecordings({ root }, patterns) {
  const files = findNamedFiles(root, patterns, "recording", "anywhere");
  return mergeRecordings(files.map((file) => readRecording(resolve(root, file), file)));
}
async function checkRecording(repository, { commit, platform }) {
  const [found] = await findCommits(repository, [commit]);
  if (!found) {
    const cause = await isShallow(repository) ? `This clone is shallow, so run "git fetch --depth=1 origin ${commit}", unless the recording is from another repository.` : 'It is from another repository, or from a branch that was not fetched. Fetch that, or run "testreach record".';
    throw new InputError(
      `The recording is of commit ${commit.slice(0, 7)}, which this repository does not have. ${cause}`
    );
  }
  if (platform !== process.platform)
    throw new InputError(
      `The recording was made on ${platform}, and this is ${process.platform}. Keep one for each platform.`
    );
}
function unusableRecordingWarning(problem) {
  return { id: "recording-unusable", message: `${problem} No recording is used.`, file: null };
}

// src/repo/remote.ts
var IDLE_TIMEOUT_MS = 5 * 6e4;
async function remoteGit(context, args, idleTimeoutMs = IDLE_TIMEOUT_MS) {
  const { simpleGit, GitPluginError } = await importSimpleGit();
  const env = environmentFor(context);
  const client = simpleGit({
    baseDir: context.root,
    timeout: { block: idleTimeoutMs },
    // By default simple-git rejects git's variables and most settings, in case they are untrusted input. These come
    // from testreach or from the job, which may need them to reach its server: `GIT_SSH_COMMAND`, for example.
    allowEnvironment: Object.keys(env),
    allowConfig: ["*"],
    unsafe: { allowUnsafeConfigEnvCount: true, allowAbbreviatedOptions: true },
    // By default, a git that is killed or that fails without a message counts as a success.
    errors: (error, { exitCode, stdErr }) => {
      if (error instanceof GitPluginError) return error;
      if (exitCode === 0) return void 0;
      return Buffer.from(withoutProgress(Buffer.concat(stdErr).toString()) || `exit status ${exitCode}`);
    }
  });
  const pipes = [];
  client.env(env).outputHandler((_, stdout, stderr) => pipes.push(stdout, stderr));
  try {
    return await client.raw([...FIXED_SETTINGS, ...args]);
  } catch (error) {
    const isTimeout = error instanceof GitPluginError && error.plugin === "timeout";
    const reason = isTimeout ? `it made no progress for ${idleTimeoutMs / 1e3} seconds.` : messageOf(error);
    throw new InputError(`git ${args[0]} failed: ${reason}`);
  } finally {
    for (const pipe2 of pipes) pipe2.destroy();
  }
}
async function importSimpleGit() {
  const { DEBUG } = process.env;
  delete process.env.DEBUG;
  try {
    return await import("./dist-BSZFKRVE.js");
  } finally {
    if (DEBUG !== void 0) process.env.DEBUG = DEBUG;
  }
}
function withoutProgress(stderr) {
  return stderr.replace(/[^\r\n]*\r(?!\n)/g, "").trim();
}

// src/repo/fetch.ts
var FETCH = ["fetch", "--progress", "--no-tags", "--no-recurse-submodules", "--no-auto-gc"];
var DEEPENING_STEPS = ["--deepen=32", "--deepen=512", "--unshallow"];
var FETCH_ADVICE = 'Give the token the permission "contents: read", or give actions/checkout "fetch-depth: 0".';
async function withCredential(repository, serverUrl, credential) {
  const server = `${new URL(serverUrl).origin}/`;
  const persisted = await tryGit(repository, ["config", "--get-urlmatch", "http.extraheader", server]);
  if (/^authorization:/i.test(persisted.stdout.toString())) return repository;
  const index = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const env = {
    ...repository.env,
    GIT_CONFIG_COUNT: `${index + 1}`,
    [`GIT_CONFIG_KEY_${index}`]: `http.${server}.extraheader`,
    [`GIT_CONFIG_VALUE_${index}`]: `AUTHORIZATION: basic ${credential}`
  };
  return { ...repository, env };
}
async function parentsOf(repository, commit) {
  const [header = ""] = (await git(repository, ["cat-file", "commit", commit])).split("\n\n", 1);
  return header.match(/(?<=^parent )[0-9a-f]+$/gm) ?? [];
}
async function ensureCommits(repository, commits) {
  const found = await findCommits(repository, commits);
  const missing = commits.filter((_, index) => !found[index]);
  if (missing.length === 0) return;
  const depth = await isShallow(repository) ? ["--depth=1"] : [];
  await runOnOrigin(repository, [...FETCH, ...depth], missing);
}
async function fetchBranch(repository, branch) {
  const [local] = await isShallow(repository) ? [] : await findCommits(repository, [`refs/remotes/origin/${branch}`]);
  return local ?? fetchRemoteRef(repository, [`refs/heads/${branch}`]);
}
async function fetchRevision(repository, revision) {
  const [local] = await findCommits(repository, [revision]);
  if (local) return local;
  if (/^[0-9a-f]{40,64}$/.test(revision)) return ensureCommits(repository, [revision]).then(() => revision);
  if (/^HEAD[~^]/.test(revision)) return fetchAncestor(repository, revision);
  const name = revision.replace(/^(refs\/(heads|tags|remotes\/origin)|origin)\//, "");
  const tag = `refs/tags/${name}`;
  return await fetchBranch(repository, name) ?? fetchRemoteRef(repository, [`${tag}^{}`, tag]);
}
async function fetchMergeBase(repository, tip, ...commits) {
  const tips = [tip, ...commits];
  for (const step of DEEPENING_STEPS) {
    const base = await mergeBase(repository, tips);
    if (!await deepen(repository, step, [...tips, ...base ? [`^${base}`] : []])) return base;
  }
  return mergeBase(repository, tips);
}
async function fetchFirstParents(repository, commit, count) {
  const list = async () => {
    const text = await git(repository, [
      "rev-list",
      "--first-parent",
      "--skip=1",
      `--max-count=${count}`,
      commit,
      "--"
    ]);
    return text.split("\n").filter(Boolean);
  };
  const local = await list();
  return local.length < count && await deepen(repository, `--deepen=${count}`, [commit]) ? list() : local;
}
async function isAncestor(repository, ancestor, commit) {
  return (await tryGit(repository, ["merge-base", "--is-ancestor", ancestor, commit])).status === 0;
}
async function mergeBase(repository, commits) {
  const args = ["merge-base", ...commits];
  const result2 = await tryGit(repository, args);
  if (result2.status !== 0 && result2.status !== 1) throw gitFailure(args, result2);
  return result2.stdout.toString().trim() || null;
}
async function deepen(repository, step, range) {
  if (!await isShallow(repository)) return false;
  const oldest = await git(repository, ["rev-list", "--max-parents=0", ...range, "--"]);
  const cutOff = [];
  for (const commit of oldest.split("\n").filter(Boolean)) {
    if ((await parentsOf(repository, commit)).length > 0) cutOff.push(commit);
  }
  if (cutOff.length > 0) await runOnOrigin(repository, [...FETCH, step], cutOff);
  return cutOff.length > 0;
}
async function fetchAncestor(repository, revision) {
  for (const step of DEEPENING_STEPS) {
    if (!await deepen(repository, step, ["HEAD"])) break;
    const [commit] = await findCommits(repository, [revision]);
    if (commit) return commit;
  }
  return null;
}
async function fetchRemoteRef(repository, refs) {
  const rows = (await runOnOrigin(repository, ["ls-remote"], refs)).split("\n").map((row) => row.split("	"));
  const commit = refs.map((ref) => rows.find(([, name]) => name === ref)?.[0]).find(Boolean);
  if (!commit) return null;
  await ensureCommits(repository, [commit]);
  return commit;
}
async function runOnOrigin(repository, command, wanted) {
  return remoteGit(repository, [...command, "--", "origin", ...wanted]).catch((error) => {
    throw new InputError(`Cannot fetch ${wanted.join(" and ")} from origin. ${FETCH_ADVICE} ${messageOf(error)}`);
  });
}

export {
  findCommits,
  requireCommit,
  findOriginalCheckout,
  isShallow,
  findBase,
  functionId,
  partsOf,
  activitiesOf,
  worstOutcome,
  MAX_RECORDING_BYTES,
  defaultRecordingPath,
  parseRecording,
  serialiseRecording,
  writeRecording,
  requireWritable,
  mergeTests,
  findRecording,
  readRecordings,
  checkRecording,
  unusableRecordingWarning,
  withCredential,
  parentsOf,
  ensureCommits,
  fetchBranch,
  fetchRevision,
  fetchMergeBase,
  fetchFirstParents,
  isAncestor
};
