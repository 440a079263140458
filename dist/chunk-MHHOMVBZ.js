import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_picomatch
} from "./chunk-HGLNYLFR.js";
import {
  Count,
  Path,
  RECORDING_FILE,
  Sha,
  connect,
  downloadFile,
  explainFailure,
  explainUploadFailure,
  isHttpError,
  log,
  makeTempFolder,
  recordingArtifactName,
  uploadFile
} from "./chunk-Z7IUYIXN.js";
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
} from "./chunk-MTOUDO3T.js";
import {
  SOURCE_LIMIT_BYTES,
  contentOf
} from "./chunk-GMSFM54Q.js";
import {
  InputError,
  messageOf
} from "./chunk-SJOSDGVD.js";
import {
  at,
  compareText,
  getOrCreate,
  groupBy,
  memoize,
  sum,
  unique
} from "./chunk-R64VFNBZ.js";
import {
  __toESM
} from "./chunk-VA35IVHB.js";

// src/action/kept-recording.ts
import { writeFileSync as writeFileSync2 } from "node:fs";
import { join as join4 } from "node:path";

// src/github/base-artifacts.ts
var MAX_PAGES = 10;
async function listBaseArtifacts({ api, repo, retry }, name, branch, wantedCommit) {
  const found = [];
  for (let page = 1; page <= MAX_PAGES; page++) {
    const { data, headers } = await retry(
      () => api.rest.actions.listArtifactsForRepo({ ...repo, name, per_page: 100, page })
    );
    for (const { id, size_in_bytes, expired, created_at, workflow_run: run } of data.artifacts) {
      if (!run?.id || !run.head_sha || run.head_branch !== branch || run.head_repository_id !== run.repository_id)
        continue;
      const time = Date.parse(created_at ?? "");
      found.push({ id, runId: run.id, commit: run.head_sha, size_in_bytes, isExpired: expired, time });
    }
    const isFound = found.some(({ commit, isExpired }) => commit === wantedCommit && !isExpired);
    if (isFound || !headers.link?.includes('rel="next"')) break;
  }
  return found.sort((a, b) => b.time - a.time || b.id - a.id);
}
async function isFromPush({ api, repo, retry }, { runId }) {
  const { data } = await retry(() => api.rest.actions.getWorkflowRun({ ...repo, run_id: runId }));
  return data.event === "push";
}
async function isInHistoryOf({ api, repo, retry }, { commit }, base) {
  if (commit === base) return true;
  const request = { ...repo, basehead: `${base}...${commit}`, per_page: 1 };
  const { data } = await retry(() => api.rest.repos.compareCommitsWithBasehead(request));
  return data.status === "behind";
}
function supportsArtifacts(serverUrl) {
  return /^github\.com$|\.(?:ghe\.com|localhost)$/i.test(new URL(serverUrl).hostname);
}

// src/repo/git.ts
import { spawn } from "node:child_process";
var FIXED_ENVIRONMENT = {
  // Some of git's messages are matched by their text.
  LC_ALL: "C",
  GIT_OPTIONAL_LOCKS: "0",
  GIT_TERMINAL_PROMPT: "0",
  // It would override --unified.
  GIT_DIFF_OPTS: void 0
};
var FIXED_SETTINGS = ["-c", "core.fsmonitor=", "-c", "core.hooksPath=/dev/null"];
async function git(context, args, options = {}) {
  return (await gitBytes(context, args, options)).toString();
}
async function gitFields(context, args, options = {}) {
  return splitFields(await git(context, args, options));
}
function splitFields(output) {
  return output.split("\0").slice(0, -1);
}
async function gitBytes(context, args, options = {}) {
  return outputOf(args, await tryGit(context, args, options));
}
function tryGit(context, args, options = {}) {
  const child = startGit(context, args, options.env);
  child.stdin.end(options.input);
  return resultOf(child);
}
async function gitBytesUpTo(context, args, input, limitBytes) {
  const child = startGit(context, args);
  child.stdin.end(input);
  let length = 0;
  child.stdout.on("data", (chunk) => {
    length += chunk.length;
    if (length > limitBytes) child.stdout.destroy();
  });
  const result2 = await resultOf(child);
  return length > limitBytes ? null : outputOf(args, result2);
}
async function gitPipeline(context, first, second) {
  const [source, target] = [startGit(context, first), startGit(context, second)];
  source.stdin.end();
  source.stdout.on("data", (chunk) => target.stdin.write(chunk));
  source.stdout.on("close", () => target.stdin.end());
  const [sent, received] = await Promise.all([resultOf(source), resultOf(target)]);
  outputOf(first, sent);
  return outputOf(second, received).toString();
}
function startGit(context, args, extra) {
  const env = { ...environmentFor(context), ...extra };
  const child = spawn("git", [...FIXED_SETTINGS, ...args], { cwd: context.root, env, windowsHide: true });
  child.stdin.on("error", () => {
  });
  return child;
}
function resultOf(child) {
  return new Promise((resolve4, reject) => {
    const stdout = [];
    const stderr = [];
    child.on("error", (error) => {
      reject(error.code === "ENOENT" ? new InputError("git was not found. Install it and put it on PATH.") : error);
    });
    child.on("close", (status) => {
      resolve4({ status, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString().trim() });
    });
    child.stdout.on("data", (chunk) => stdout.push(chunk));
    child.stderr.on("data", (chunk) => stderr.push(chunk));
  });
}
function outputOf(args, result2) {
  if (result2.status !== 0) throw gitFailure(args, result2);
  return result2.stdout;
}
function environmentFor(context) {
  return { ...process.env, ...FIXED_ENVIRONMENT, ...context.env };
}
function gitFailure(args, { status, stderr }) {
  const command = args.find((arg) => /^[a-z][a-z-]*$/.test(arg));
  return new InputError(`git ${command} failed: ${stderr || `exit status ${status}`}`);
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

// src/repo/revisions.ts
import { existsSync } from "node:fs";

// src/repo/objects.ts
import { createHash } from "node:crypto";
async function findObjects(repository, names) {
  if (names.length === 0) return [];
  const output = await git(repository, ["cat-file", "--batch-check", "--buffer"], { input: asLines(names) });
  return output.split("\n", names.length).map(parseHeader);
}
var READ_OBJECTS = ["cat-file", "--batch", "--buffer"];
var FEW_BLOBS = 50;
var PARTIAL_CLONE_SETTINGS = String.raw`^(extensions\.partialclone|remote\..*\.(promisor|partialclonefilter))$`;
async function readBlobs(repository, ids, limitBytes = SOURCE_LIMIT_BYTES) {
  const wanted = unique(ids);
  if (wanted.length === 0) return /* @__PURE__ */ new Map();
  const all = wanted.length <= FEW_BLOBS && await gitBytesUpTo(repository, READ_OBJECTS, asLines(wanted), limitBytes);
  if (all) return parseBlobs(all);
  const blobs = (await findObjects(repository, wanted)).filter((blob) => blob !== null);
  const small = blobs.filter(({ size }) => size <= limitBytes).map(({ id }) => id);
  const contents = parseBlobs(await gitBytes(repository, READ_OBJECTS, { input: asLines(small) }));
  for (const { id, size } of blobs) if (size > limitBytes) contents.set(id, { reason: "too-large" });
  return contents;
}
function parseBlobs(output) {
  const contents = /* @__PURE__ */ new Map();
  for (let offset = 0; offset < output.length; ) {
    const start = output.indexOf("\n", offset) + 1;
    const blob = parseHeader(output.toString("latin1", offset, start - 1));
    if (blob) contents.set(blob.id, contentOf(output.subarray(start, start + blob.size)));
    offset = blob ? start + blob.size + 1 : start;
  }
  return contents;
}
function parseHeader(line) {
  const [, id, size] = /^([0-9a-f]+) [a-z]+ (\d+)$/.exec(line) ?? [];
  return id ? { id, size: Number(size) } : null;
}
async function listMissingObjects(repository, commit) {
  const settings = await tryGit(repository, ["config", "--get-regexp", PARTIAL_CLONE_SETTINGS]);
  if (settings.stdout.length === 0) return /* @__PURE__ */ new Set();
  const args = ["rev-list", "--objects", "--no-walk", "--missing=print", "--quiet", commit, "--"];
  return new Set((await git(repository, args)).match(/(?<=^\?)\w+/gm));
}
function emptyObjectId(repository, type) {
  return createHash(repository.objectFormat).update(`${type} 0\0`).digest("hex");
}
function asLines(items) {
  return items.map((item) => `${item}
`).join("");
}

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
  const log2 = await git(repository, ["log", ...options, "HEAD", "--"]);
  const entries = [...log2.matchAll(/^(\w+) (.*)/gm)].map(([, commit = "", message = ""]) => ({ commit, message }));
  if (entries[0]?.commit !== head) return head;
  const original = entries.find(
    ({ commit, message }, index) => published.includes(commit) || !MADE_COMMIT.test(message) && commit !== entries[index + 1]?.commit
  );
  return original?.commit ?? head;
}
function isShallow(repository) {
  return existsSync(repository.shallowFile);
}
async function unknownRefError(repository, ref) {
  const problem = `The ref "${ref}" names no commit in this repository.`;
  const [remote] = await findCommits(repository, [`origin/${ref}`]);
  if (remote) return new InputError(`${problem} Did you mean "origin/${ref}"?`);
  if (isShallow(repository)) return new InputError(`${problem} The clone is shallow. ${DEEPEN_ADVICE}`);
  return new InputError(`${problem} Check its spelling, or fetch it.`);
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
  const depth = isShallow(repository) ? ["--depth=1"] : [];
  await runOnOrigin(repository, [...FETCH, ...depth], missing);
}
async function fetchBranch(repository, branch) {
  const [local] = isShallow(repository) ? [] : await findCommits(repository, [`refs/remotes/origin/${branch}`]);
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
  if (!isShallow(repository)) return false;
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

// src/report/find-recording.ts
import { existsSync as existsSync2 } from "node:fs";
import { resolve as resolve3 } from "node:path";

// src/results/find.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import { readdirSync, statSync } from "node:fs";
import { join as join2, posix as posix2, resolve as resolve2, sep as sep2 } from "node:path";

// src/repo/disk.ts
import { closeSync, lstatSync, openSync, readFileSync, readSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, posix, relative, resolve, sep } from "node:path";
function openDisk(root) {
  const isRealFolder = memoize((folder) => folder === "." || (stat(folder)?.isDirectory() ?? false));
  function stat(path) {
    return isRealFolder(posix.dirname(path)) ? orNull(() => lstatSync(`${root}/${path}`)) : null;
  }
  function read2(path, limitBytes) {
    const bytes = readBytes(path, limitBytes);
    return Buffer.isBuffer(bytes) ? contentOf(bytes) : bytes;
  }
  function readBytes(path, limitBytes = SOURCE_LIMIT_BYTES) {
    const stats = stat(path);
    if (!stats?.isFile()) return { reason: "unreadable" };
    if (stats.size > limitBytes) return { reason: "too-large" };
    return orNull(() => readFileSync(join(root, path))) ?? { reason: "unreadable" };
  }
  function readStart(path, length) {
    return stat(path)?.isFile() ? orNull(() => firstBytes(join(root, path), length)) : null;
  }
  return { stat, read: read2, readBytes, readStart };
}
function firstBytes(path, length) {
  const file = openSync(path, "r");
  try {
    const buffer = Buffer.alloc(length);
    return buffer.subarray(0, readSync(file, buffer));
  } finally {
    closeSync(file);
  }
}
function pathInside(root, absolute) {
  const path = relative(root, absolute).replaceAll(sep, "/");
  return path === ".." || path.startsWith("../") || isAbsolute(path) ? null : path || ".";
}
function linkTarget(root, link, target) {
  return Buffer.isBuffer(target) ? pathInside(root, resolve(root, dirname(link), target.toString())) : null;
}
function realPath(path) {
  return orNull(() => realpathSync.native(path));
}
function orNull(call) {
  try {
    return call();
  } catch {
    return null;
  }
}

// src/results/find.ts
var UNSEARCHED_FOLDERS = /* @__PURE__ */ new Set([".git", "node_modules"]);
function findNamedFiles(root, patterns, what, scope) {
  return unique(
    patterns.flatMap((pattern) => {
      const literal2 = resolveNamed(root, pattern, what, scope);
      const found = literal2 === null ? expandGlob(root, pattern, what, scope) : [literal2];
      if (found.length === 0) throw notFound(root, pattern, what);
      if (literal2 !== null && !isFile(root, literal2)) {
        throw new InputError(`The ${what} ${pattern} is not a file. Name the files in it, as in "${pattern}/*".`);
      }
      return found;
    })
  );
}
function resolveInRepository(root, path, what) {
  return resolveNamed(root, path, what, "repository");
}
function resolveNamed(root, path, what, scope) {
  const absolute = resolve2(root, path);
  const real = realPath(absolute);
  const inside = pathInside(root, real ?? absolute);
  if (inside !== null) return real === null ? null : inside;
  if (real === null && import_picomatch.default.scan(withSlashes(path)).isGlob) return null;
  if (scope === "repository")
    throw new InputError(`The ${what} ${path} is outside the repository. It must be inside ${root}.`);
  if (pathInside(root, absolute) === null) return real && withSlashes(real);
  throw new InputError(`The ${what} ${path} leads outside the repository through a link. To read it, name ${real}.`);
}
function notFound(root, pattern, what) {
  const where = pathInside(root, resolve2(root, pattern)) === null ? ", which is outside the repository," : "";
  return new InputError(
    `The ${what} ${pattern}${where} was not found. Check the path, and that the step which writes it has run.`
  );
}
function isFile(root, path) {
  return orNull(() => statSync(resolve2(root, path)).isFile()) ?? false;
}
function expandGlob(root, pattern, what, scope) {
  const { base, glob } = import_picomatch.default.scan(withSlashes(pathInside(root, resolve2(root, pattern)) ?? pattern));
  const folder = glob ? resolveNamed(root, base || ".", what, scope) : null;
  if (folder === null) return [];
  const isMatch = (0, import_picomatch.default)(glob, { dot: true });
  const depth = glob.includes("**") ? Number.POSITIVE_INFINITY : glob.split("/").length;
  return [...walk(resolve2(root, folder), ".", depth)].filter((path) => isMatch(path)).flatMap((path) => resolveNamed(root, posix2.join(folder, path), what, scope) ?? []).filter((path) => isFile(root, path)).sort(compareText);
}
function* walk(top, folder, depth) {
  for (const entry of orNull(() => readdirSync(join2(top, folder), { withFileTypes: true })) ?? []) {
    const path = posix2.join(folder, entry.name);
    if (!entry.isDirectory()) yield path;
    else if (depth > 1 && !UNSEARCHED_FOLDERS.has(entry.name)) yield* walk(top, path, depth - 1);
  }
}
function withSlashes(path) {
  return path.replaceAll(sep2, "/");
}

// src/results/recording/file.ts
import { mkdirSync, readFileSync as readFileSync2, renameSync, rmSync, statSync as statSync2, writeFileSync } from "node:fs";
import { dirname as dirname2, join as join3 } from "node:path";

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
  const encode = ({ ran, loaded, read: read2, listed, uses, unfollowed }) => ({
    ran: setOf(functions, ran),
    loaded: setOf(paths, loaded),
    read: setOf(paths, read2),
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
  const decode = ({ ran, loaded, read: read2, listed, uses, unfollowed }) => ({
    ran: itemsAt(ran, functions),
    loaded: itemsAt(loaded, paths),
    read: itemsAt(read2, paths),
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
  return join3(env.GIT_DIR, "testreach", "recording.json");
}
function readRecording(path, label) {
  try {
    if (statSync2(path).size > MAX_RECORDING_BYTES)
      throw new InputError(`It is larger than the limit of ${MAX_RECORDING_BYTES / 2 ** 20} MiB. Check the path.`);
    return parseRecording(new TextDecoder().decode(readFileSync2(path)));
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
function withNewFile(path, text, use) {
  const target = realPath(path) ?? path;
  const temporary = `${target}.${process.pid}.tmp`;
  try {
    if (statSync2(target, { throwIfNoEntry: false })?.isFile() === false) throw new Error("it is not a regular file");
    mkdirSync(dirname2(target), { recursive: true });
    writeFileSync(temporary, text);
    use(temporary, target);
  } catch (error) {
    throw new InputError(`Cannot write the recording ${path}: ${messageOf(error)}. Give another path in --output.`);
  } finally {
    orNull(() => rmSync(temporary, { force: true }));
  }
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
    read: all(({ read: read2 }) => read2),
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
  if (patterns.length === 0 && !existsSync2(path)) return { recording: null, warnings: [] };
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
  return mergeRecordings(files.map((file) => readRecording(resolve3(root, file), file)));
}
async function checkRecording(repository, { commit, platform }) {
  const [found] = await findCommits(repository, [commit]);
  if (!found) {
    const cause = isShallow(repository) ? `This clone is shallow, so run "git fetch --depth=1 origin ${commit}", unless the recording is from another repository.` : 'It is from another repository, or from a branch that was not fetched. Fetch that, or run "testreach record".';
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

// src/action/kept-artifacts.ts
var MAX_COMMITS_BEHIND = 100;
var PUSH_AGAIN = "Push to the base branch again.";
var GONE = 410;
function baseBranchOf(event) {
  if (event.kind === "pull-request" || event.kind === "merge-group") return event.base.branch;
  const continuesBranch = event.kind === "push" && event.before !== null && !event.isForced;
  return continuesBranch && event.branch || event.defaultBranch;
}
async function* readKept(search) {
  for await (const artifact of nearestFirst(search)) {
    if (artifact.isExpired) yield null;
    else if (await isFromPush(search.github, artifact)) yield await read(search, artifact);
  }
}
async function* nearestFirst({ repository, artifacts, base }) {
  yield* artifacts.filter(({ commit }) => commit === base);
  if (artifacts.every(({ commit }) => commit === base)) return;
  for (const ancestor of await fetchFirstParents(repository, base, MAX_COMMITS_BEHIND))
    yield* artifacts.filter(({ commit }) => commit === ancestor);
}
async function read({ download }, artifact) {
  try {
    const content = await download(artifact);
    if (content.commit !== artifact.commit)
      throw new InputError(`It describes another commit than its run. ${PUSH_AGAIN}`);
    return content;
  } catch (error) {
    if (isHttpError(error) && error.status === GONE) return null;
    throw isHttpError(error) || error instanceof InputError ? error : new InputError(`Its archive is damaged (${messageOf(error)}). ${PUSH_AGAIN}`);
  }
}

// src/action/kept-recording.ts
var RECORD_LESS = 'Record fewer tests in each job, and give each its own "comment-key".';
var LIMITS = { maxBytes: MAX_RECORDING_BYTES, missing: PUSH_AGAIN, tooLarge: RECORD_LESS };
var NONE = { recording: null, warnings: [] };
async function findKeptRecording(search) {
  const { inputs, run, event, base } = search;
  if (!supportsArtifacts(run.serverUrl))
    return { ...NONE, notSearched: "Enterprise Server cannot keep a recording as an artifact. Store it yourself." };
  const token = inputs["github-token"];
  let artifacts;
  try {
    const github = connect(token, run.repo);
    artifacts = await listBaseArtifacts(github, recordingArtifactName(inputs), baseBranchOf(event), base);
    return { recording: await nearestRecording(github, search, artifacts), warnings: [] };
  } catch (error) {
    const why = await explainFailure(error, "actions: read", token, run.repo);
    if (!artifacts) return { ...NONE, notSearched: `Cannot look for a kept recording. ${why}` };
    return { ...NONE, warnings: [unusableRecordingWarning(`Cannot use the kept recording. ${why}`)] };
  }
}
async function nearestRecording(github, { repository, event, base }, artifacts) {
  const download = async (artifact) => parseRecording(await downloadFile(github, artifact, RECORDING_FILE, LIMITS));
  let hasExpired = false;
  for await (const recording of readKept({ github, repository, artifacts, base, download })) {
    if (recording) return fetchAndCheck(repository, recording).then(() => recording);
    hasExpired = true;
  }
  if (hasExpired) log(`The recording of ${baseBranchOf(event)} has expired. ${PUSH_AGAIN}`);
  return null;
}
async function fetchAndCheck(repository, recording) {
  await ensureCommits(repository, [recording.commit]).catch((error) => {
    throw new InputError(
      `The recording is of commit ${recording.commit.slice(0, 7)}, which the checkout does not have. If it is from another repository, record this one. Otherwise: ${messageOf(error).replace(/\.?$/, ".")}`
    );
  });
  await checkRecording(repository, recording);
}
async function keepRecording(inputs, event, recording) {
  if (event.kind !== "push" || event.branch === null || !inputs.artifact) return [];
  if (recording.commit !== event.head) {
    log(`Did not keep the recording, because it is of commit ${recording.commit.slice(0, 7)}, not of the pushed one.`);
    return [];
  }
  const notKept = (why) => [
    { id: "recording-not-written", message: `Cannot upload the recording. ${why}`, file: null }
  ];
  const text = serialiseRecording(recording);
  if (Buffer.byteLength(text) > MAX_RECORDING_BYTES)
    return notKept(`It is larger than the limit of ${MAX_RECORDING_BYTES / 2 ** 20} MiB. ${RECORD_LESS}`);
  try {
    const path = join4(makeTempFolder("testreach-", process.env.RUNNER_TEMP), RECORDING_FILE);
    writeFileSync2(path, text);
    log(`Uploaded the recording as the artifact ${await uploadFile(recordingArtifactName(inputs), path)}.`);
    return [];
  } catch (error) {
    return notKept(explainUploadFailure(error));
  }
}

export {
  git,
  gitFields,
  splitFields,
  gitBytes,
  tryGit,
  gitPipeline,
  gitFailure,
  openDisk,
  pathInside,
  linkTarget,
  realPath,
  orNull,
  readBlobs,
  listMissingObjects,
  emptyObjectId,
  findCommits,
  requireCommit,
  findOriginalCheckout,
  isShallow,
  functionId,
  partsOf,
  activitiesOf,
  withCredential,
  parentsOf,
  ensureCommits,
  fetchBranch,
  fetchRevision,
  fetchMergeBase,
  fetchFirstParents,
  isAncestor,
  listBaseArtifacts,
  isFromPush,
  isInHistoryOf,
  supportsArtifacts,
  MAX_COMMITS_BEHIND,
  PUSH_AGAIN,
  baseBranchOf,
  readKept,
  findNamedFiles,
  resolveInRepository,
  resolveNamed,
  isFile,
  expandGlob,
  defaultRecordingPath,
  writeRecording,
  findRecording,
  findKeptRecording,
  fetchAndCheck,
  keepRecording
};
