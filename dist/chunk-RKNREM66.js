import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  BUILD_ID,
  EDGE_KINDS,
  Tracer,
  buildGraph,
  checkDepth,
  checkoutSnapshot,
  commitSnapshot,
  createLinkers,
  displayName,
  effectChecked,
  emptyObjectId,
  findAliases,
  findNamedFiles,
  findObjects,
  findReachingTests,
  git,
  gitFailure,
  gitFields,
  globMatcher,
  importedFiles,
  indexFiles,
  indexSnapshot,
  isAttributableCall,
  isDefinite,
  isDefiniteOrPossible,
  isEndToEnd,
  isFile,
  isFileMode,
  isLoadable,
  isObject,
  isReported,
  isResolvedCall,
  isResolvedOrDispatched,
  isRunnable,
  isSourceFunction,
  isStep,
  jobFor,
  linkerOf,
  listCheckout,
  listIndex,
  locationOf,
  matchPaths,
  moduleStem,
  nativeLibraryFiles,
  needsOwnerClass,
  normalise,
  openDisk,
  orNull,
  ownerOf,
  pathToStart,
  readBlobs,
  readTexts,
  readWorkspace,
  realPath,
  resolveInRepository,
  resolveNamed,
  runJobs,
  setV8Flags,
  shortestPaths,
  simpleName,
  subjectFolders,
  suffixesOf,
  takeInventory,
  testsIn,
  traceAssertions,
  tryGit,
  unparsedWarning,
  xmlParser
} from "./chunk-KE3PAHCI.js";
import {
  MutationTool,
  Outcomes,
  SCHEMA_VERSION,
  commandLine,
  effectWords,
  filesByRunner,
  wholeSuiteLine,
  withTempFolder
} from "./chunk-JMYHY4BD.js";
import {
  Count,
  EFFECT_TYPES,
  Line,
  Path,
  percent
} from "./chunk-YNBEORXO.js";
import {
  array,
  boolean,
  getDotPath,
  is,
  isValiError,
  literal,
  nullable,
  nullish,
  number,
  object,
  optional,
  parse,
  picklist,
  record,
  string,
  union,
  unknown
} from "./chunk-WE4USIDA.js";
import {
  LANGUAGES,
  isProjectFile,
  isUndecoded,
  languageOf,
  opaqueLanguageOf,
  textOf
} from "./chunk-DRFBHSMD.js";
import {
  matchesPattern
} from "./chunk-I7GCMSKV.js";
import {
  effectsOf,
  methodOf
} from "./chunk-BEY46DPR.js";
import {
  MODULE_UNIT
} from "./chunk-BIBAEV6M.js";
import {
  wordSet
} from "./chunk-FCW2IOKJ.js";
import {
  pluralise,
  shortList
} from "./chunk-GOLOGGA3.js";
import {
  definitelyLoaded,
  isPossibleLoad
} from "./chunk-GGWLODTE.js";
import {
  InputError,
  messageOf
} from "./chunk-SJOSDGVD.js";
import {
  foldersAbove,
  isWithin,
  joinPath,
  relativeTo
} from "./chunk-ZCQMLIZW.js";
import {
  append,
  at,
  compareText,
  groupBy,
  memoize,
  reachableFrom,
  sum,
  unique
} from "./chunk-U2H5QJ53.js";

// src/repo/differences.ts
import { copyFileSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
var RENAME_LIMIT = 5e3;
var RAW_DIFF_OPTIONS = [
  "--raw",
  "-z",
  "--no-abbrev",
  "--find-renames",
  `-l${RENAME_LIMIT}`,
  "--ignore-submodules=untracked"
];
var TEMP_INDEX_SETTINGS = ["-c", "core.splitIndex=false", "-c", "core.ignoreStat=false"];
function compareTrees(repository, from, to) {
  return runRawDiff(repository, ["diff-tree", "-r", ...RAW_DIFF_OPTIONS, from, to, "--"]);
}
function compareIndex(repository, from) {
  return runRawDiff(repository, [
    "diff-index",
    "--cached",
    "--ita-invisible-in-index",
    ...RAW_DIFF_OPTIONS,
    from,
    "--"
  ]);
}
function compareWorkTree(repository, from, extraEntries) {
  return withTempFolder(async (folder) => {
    const copy = { ...repository, env: { ...repository.env, GIT_INDEX_FILE: join(folder, "index") } };
    copyIndex(repository.env.GIT_INDEX_FILE, copy.env.GIT_INDEX_FILE);
    if (extraEntries.length > 0) {
      const input = extraEntries.map(({ mode, id, path }) => `${mode} ${id}	${path}\0`).join("");
      await git(copy, [...TEMP_INDEX_SETTINGS, "update-index", "-z", "--index-info"], { input });
    }
    const diff = ["-c", "diff.autoRefreshIndex=true", "diff", "-O/dev/null", "--no-color"];
    return runRawDiff(copy, [...TEMP_INDEX_SETTINGS, ...diff, ...RAW_DIFF_OPTIONS, from, "--"]);
  });
}
function copyIndex(source, target) {
  const stats = statSync(source, { throwIfNoEntry: false });
  if (!stats) return;
  copyFileSync(source, target);
  const written = Math.floor(stats.mtimeMs / 1e3);
  utimesSync(target, written, written);
}
async function runRawDiff(context, args) {
  const fields = await gitFields(context, args);
  const differences = [];
  for (let next = 0; next < fields.length; ) {
    const [oldMode = "", newMode = "", oldId = "", newId = "", status = ""] = at(fields, next++).slice(1).split(" ");
    const oldPath2 = at(fields, next++);
    const newPath = status.startsWith("R") ? at(fields, next++) : oldPath2;
    differences.push({
      before: status === "A" ? null : { path: oldPath2, mode: oldMode, id: oldId },
      after: status === "D" ? null : { path: newPath, mode: newMode, id: newId }
    });
  }
  return differences;
}

// src/repo/hunks.ts
import { mkdirSync, writeFileSync } from "node:fs";
import { join as join2 } from "node:path";
var DIFF = ["diff", "--no-index", "--unified=0", "--text", "--no-renames", "--no-ext-diff", "before", "after"];
var NO_CONFIGURATION = {
  GIT_DIR: "none",
  GIT_WORK_TREE: void 0,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_CONFIG_GLOBAL: void 0,
  GIT_CONFIG_COUNT: void 0,
  GIT_CONFIG_PARAMETERS: void 0
};
var FILE_HEADER = /^diff --git a\/before\/(\d+) /;
var HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
async function findHunks(pairs) {
  const hunks = pairs.map(() => []);
  const edited = /* @__PURE__ */ new Map();
  for (const [index, { before, after }] of pairs.entries()) {
    if (before.equals(after)) continue;
    if (before.length > 0 && after.length > 0) edited.set(index, { before, after });
    else hunks[index] = [wholeFileHunk(countLines(before), countLines(after))];
  }
  if (edited.size === 0) return hunks;
  let current = [];
  for (const line of (await diffCopies(edited)).split("\n")) {
    const file = FILE_HEADER.exec(line);
    const hunk = HUNK_HEADER.exec(line);
    if (file) current = at(hunks, Number(file[1]));
    else if (hunk) current.push(parseHunk(hunk));
  }
  return hunks;
}
function diffCopies(pairs) {
  return withTempFolder(async (root) => {
    for (const side of ["before", "after"]) {
      mkdirSync(join2(root, side));
      for (const [index, pair] of pairs) writeFileSync(join2(root, side, `${index}`), withLineFeeds(pair[side]));
    }
    const result = await tryGit({ root, env: { ...NO_CONFIGURATION, HOME: root, XDG_CONFIG_HOME: root } }, DIFF);
    if (result.status !== 0 && (result.status !== 1 || result.stdout.length === 0)) throw gitFailure(DIFF, result);
    return result.stdout.toString("latin1");
  });
}
function withLineFeeds(bytes) {
  return Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
}
function parseHunk([, oldStart, oldCount = "1", newStart, newCount = "1"]) {
  return {
    old_start: Number(oldStart),
    old_count: Number(oldCount),
    new_start: Number(newStart),
    new_count: Number(newCount)
  };
}
function wholeFileHunk(oldCount, newCount) {
  return {
    old_start: Math.min(oldCount, 1),
    old_count: oldCount,
    new_start: Math.min(newCount, 1),
    new_count: newCount
  };
}
function countLines(bytes) {
  const lines = bytes.toString("latin1").split("\n");
  return lines.at(-1) === "" ? lines.length - 1 : lines.length;
}

// src/repo/file-changes.ts
var EMPTY = Buffer.alloc(0);
async function describeFiles(repository, differences, disk) {
  const versions = await readVersions(repository, differences, disk);
  const hunks = await findHunks(versions);
  return differences.map((difference, index) => ({
    ...nameAndStatus(difference),
    isText: at(versions, index).isText,
    hunks: at(hunks, index)
  })).sort((a, b) => compareText(a.file, b.file));
}
function nameAndStatus({ before, after }) {
  const file = (after ?? before)?.path ?? "";
  const previousFile = before && before.path !== file ? before.path : null;
  let status = previousFile ? "renamed" : "modified";
  if (!before) status = "added";
  if (!after) status = "deleted";
  return { file, previousFile, status };
}
async function readVersions(repository, differences, disk) {
  const onDisk = new Set(differences.flatMap(({ after }) => after && disk?.stat(after.path) ? [after] : []));
  const stored = differences.flatMap(({ before, after }) => [before, after]).flatMap((side) => side && isFileMode(side.mode) && !onDisk.has(side) ? [side.id] : []);
  const blobs = await readBlobs(repository, stored);
  function textBytes(side) {
    if (!side || !isFileMode(side.mode)) return null;
    const content = onDisk.has(side) ? disk?.read(side.path) : blobs.get(side.id);
    return Buffer.isBuffer(content) ? content : null;
  }
  return differences.map((difference) => {
    const [before, after] = [textBytes(difference.before), textBytes(difference.after)];
    if (!(difference.after ? after : before)) return { isText: false, before: EMPTY, after: EMPTY };
    return { isText: true, before: before ?? EMPTY, after: after ?? EMPTY };
  });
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
  const result = await tryGit(repository, args);
  if (result.status === 0) return { base: result.stdout.toString().trim(), head };
  if (result.status !== 1) throw gitFailure(args, result);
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

// src/repo/change.ts
async function readChange(repository, { baseRef, staged, isOutput = () => false }) {
  const [{ base, head }, current] = await Promise.all([
    findBase(repository, baseRef),
    staged ? openIndex(repository) : openWorkTree(repository, isOutput)
  ]);
  const [sinceBase, sinceHead, before] = await Promise.all([
    current.compareWith(base ?? emptyObjectId(repository, "tree")),
    head && head !== base ? current.compareWith(head) : null,
    commitSnapshot(repository, base)
  ]);
  return {
    baseRef,
    staged,
    baseCommit: base,
    // With no uncommitted edits, the analysed files are exactly those of HEAD.
    analysedCommit: (sinceHead ?? sinceBase).length === 0 ? head : null,
    files: await describeFiles(repository, sinceBase, staged ? null : openDisk(repository.root)),
    before,
    after: current.snapshot
  };
}
async function readCommitChange(repository, { base, head, baseRef }) {
  const baseCommit = base === null ? null : await requireCommit(repository, base);
  const analysedCommit = await requireCommit(repository, head);
  const [files, before, after] = await Promise.all([
    diffTrees(repository, baseCommit ?? emptyObjectId(repository, "tree"), analysedCommit),
    commitSnapshot(repository, baseCommit),
    commitSnapshot(repository, analysedCommit)
  ]);
  return { baseRef, staged: false, baseCommit, analysedCommit, files, before, after };
}
async function diffCommits(repository, from, to) {
  return diffTrees(repository, await requireCommit(repository, from), await requireCommit(repository, to));
}
async function diffTrees(repository, from, to) {
  return describeFiles(repository, await compareTrees(repository, from, to), null);
}
async function openIndex(repository) {
  const index = await listIndex(repository);
  const conflicts = unique(index.filter((entry) => entry.conflicted).map((entry) => entry.path));
  if (conflicts.length > 0) {
    throw new InputError(
      `The index has merge conflicts in ${shortList(conflicts, 3)}. Resolve and stage them, or leave --staged out.`
    );
  }
  return { snapshot: await indexSnapshot(repository, index), compareWith: (tree) => compareIndex(repository, tree) };
}
async function openWorkTree(repository, isOutput) {
  const { index, untracked: others } = await listCheckout(repository);
  const tracked = index.map(({ path }) => path);
  const untracked = others.filter((path) => !isOutput(path, tracked));
  const disk = openDisk(repository.root);
  const placeholder = emptyObjectId(repository, "blob");
  const added = untracked.map((path) => ({ path, mode: "100644", id: placeholder }));
  const undecoded = added.filter(({ path }) => isUndecoded(path) && !disk.stat(path));
  const extraEntries = [
    ...added,
    ...index.filter(
      ({ path, assumedUnchanged, skipWorktree }) => assumedUnchanged && (!skipWorktree || disk.stat(path))
    )
  ];
  return {
    snapshot: await checkoutSnapshot(repository, index, untracked),
    compareWith: async (tree) => [
      ...await compareWorkTree(repository, tree, extraEntries),
      ...undecoded.map((after) => ({ before: null, after }))
    ]
  };
}

// src/analysis/change/former-importers.ts
function formerImporters(graph, edits, linkers) {
  const { files, roles } = graph.workspace;
  const removed = removedPaths(edits);
  const removedFrom = groupBy(removed, roles.packageOf);
  const projectFiles = changedProjectFiles(edits);
  const projectFilesIn = groupBy(projectFiles, (path) => foldersAbove(path)[0]);
  const projectFilesAbove = memoize(
    (path) => foldersAbove(path).flatMap((folder) => projectFilesIn.get(folder) ?? [])
  );
  const importers = new Map([...removed, ...projectFiles].map((path) => [path, []]));
  const realPathOf = removedWithAliases(graph.workspace, edits);
  for (const file of files.values()) {
    const linker = linkers.get(file.language);
    if (!linker) continue;
    const former = file.facts.imports.map((request) => linker.resolve(file.path, request));
    const lost = former.flatMap((resolution, index) => lostFiles(resolution, at(file.resolutions, index)));
    const loaded = removed.length > 0 ? pathsLoadedBy(file, former, linker, removedFrom.get(file.package) ?? []) : [];
    for (const path of [...loaded.flatMap((each) => realPathOf.get(each) ?? []), ...lost.flatMap(projectFilesAbove)])
      importers.get(path)?.push(at(graph.nodesOf.get(file.path) ?? [], MODULE_UNIT));
  }
  return importers;
}
function removedPaths(edits) {
  return edits.flatMap(({ status, file, previousFile }) => status === "deleted" ? file : previousFile ?? []);
}
function removedWithAliases({ snapshot }, edits) {
  const files = removedPaths(edits);
  return new Map([...files.map((path) => [path, path]), ...findAliases({ files, links: snapshot.links })]);
}
function changedProjectFiles(edits) {
  const paths = edits.flatMap(({ file, previousFile }) => [file, previousFile ?? file]);
  return paths.filter((path) => path.includes("/") && isProjectFile(path));
}
function lostFiles(former, current) {
  const filesOf2 = ({ targets, loads }) => [
    ...targets.map(({ file }) => file),
    ...loads.flatMap((load) => isPossibleLoad(load) ? load.files.slice(0, 1) : load.file)
  ];
  const kept = filesOf2(current);
  return filesOf2(former).filter((path) => !kept.includes(path));
}
function pathsLoadedBy({ path, facts, opaque }, resolutions, linker, removedFromPackage) {
  const loads = resolutions.flatMap((resolution) => resolution.loads);
  const targets = [
    ...resolutions.flatMap((resolution) => resolution.targets),
    ...facts.strings.flatMap(([, text]) => linker.resolveString(path, text))
  ];
  const loadsUnknownCode = opaque || facts.spawns.length > 0 || loads.some(isPossibleLoad);
  return [
    ...targets.map(({ file }) => file),
    ...definitelyLoaded([...loads, ...linker.implicitLoads(path)]),
    ...loadsUnknownCode ? removedFromPackage : []
  ];
}

// src/analysis/change/importers.ts
function findImporters({ files }) {
  const direct = /* @__PURE__ */ new Map();
  for (const file of files.values())
    if (isLoadable(file)) for (const imported of importedFiles(file)) append(direct, imported, file.path);
  return memoize((path) => [...reachableFrom([path], (each) => direct.get(each) ?? [])]);
}

// src/analysis/change/path-strings.ts
import { posix } from "node:path";
function findPathStrings(workspace) {
  const byLastPart = indexByLastPart(workspace);
  const endingIn = (part) => byLastPart.get(part) ?? [];
  return (path, isCode2) => {
    const isData = !isCode2 && !LANGUAGES.some(({ files }) => files.snapshots && path.endsWith(files.snapshots.extension));
    const byName = endingIn(posix.basename(path)).filter((string2) => namesFile(string2, path));
    const byFolder = foldersAbove(path).slice(0, -1).flatMap((folder) => endingIn(posix.basename(folder)).filter((string2) => namesFolder(string2, folder))).filter((string2) => isData || isInTestCode(string2));
    const byExtension = isData ? endingIn(posix.extname(path)).filter((string2) => mayScanFor(string2, path)) : [];
    return [...byName, ...byFolder, ...byExtension].filter(
      ({ file }) => file.path !== path && !(isCode2 && isSettings(file))
    );
  };
}
function isSettings({ role, path }) {
  return role === "excluded" && isProjectFile(path);
}
function indexByLastPart({ files }) {
  const byLastPart = /* @__PURE__ */ new Map();
  for (const file of files.values()) {
    for (const [unit, written] of file.facts.strings) {
      const text = written.replace(/(?:\/\*+)+\/?$|\/$/, "");
      append(byLastPart, text.slice(text.lastIndexOf("/") + 1).replace(/^\*/, ""), { file, unit, text });
    }
  }
  return byLastPart;
}
function namesFile({ text }, path) {
  return text.includes(".") && `/${path}`.endsWith(`/${text.replace(/^(?:\.{0,2}\/)+/, "")}`);
}
function namesFolder({ file, text }, folder) {
  return foldersAbove(file.path).some((start) => joinPath(start, text) === folder);
}
function mayScanFor(string2, path) {
  return string2.text !== "" && (isInTestCode(string2) || isWithin(path, posix.dirname(string2.file.path)));
}
function isInTestCode({ file, unit }) {
  return file.role === "test" || at(file.facts.units, unit).testCode;
}

// src/analysis/change/read-paths.ts
import { posix as posix2 } from "node:path";
var MAX_NAMES = 3;
function resolvePath(workspace, file, path, names = 0) {
  const { base, pattern } = path;
  const from = (starts) => unique(starts.map((start) => joinPath(start, pattern)));
  switch (base.kind) {
    case "file":
      return from([file.path]);
    case "package":
      return from([file.package]);
    case "cwd":
      return pattern.startsWith("/") ? [] : from([file.package, "."]);
    case "module": {
      const request = { kind: "module", specifier: base.specifier, unit: MODULE_UNIT };
      const { targets } = linkerOf(workspace.linkers, file).resolve(file.path, request);
      return from(targets.flatMap((target) => filesOfTarget(workspace, target, pattern)));
    }
    case "name":
      return names < MAX_NAMES ? from(pathsNamed(workspace, file, base.name, names + 1)) : [];
    case "unknown":
      return [];
  }
}
function guessPath(file, { base, pattern }) {
  const startsWithFolder = (base.kind === "name" || base.kind === "unknown") && /^\/?\w[^*/]*\//.test(pattern);
  return startsWithFolder ? foldersAbove(file.path).map((folder) => joinPath(folder, pattern)) : [];
}
function surrounds(pattern, file) {
  return isWithin(file.path, pattern.includes("*") ? posix2.dirname(`${pattern.split("*", 1)[0]}x`) : pattern);
}
function visibleFiles({ files }, file) {
  const paths = unique([file.path, ...importedFiles(file), ...definitelyLoaded(file.implicitLoads)]);
  return paths.flatMap((path) => files.get(path) ?? []);
}
function pathsNamed(workspace, file, name, names) {
  return visibleFiles(workspace, file).flatMap(
    (owner) => owner.facts.namedPaths.flatMap(([each, path]) => each === name ? resolvePath(workspace, owner, path, names) : [])
  );
}
function filesOfTarget({ files }, { file, members = [] }, pattern) {
  const [member] = members;
  if (member === void 0) return [file];
  const inSubfolder = pattern === "" ? [] : [joinPath(posix2.dirname(file), ...members, posix2.basename(file))];
  const imported = reachableFrom([file], (path) => {
    const each = files.get(path);
    return each ? importedFiles(each) : [];
  });
  return [
    ...inSubfolder,
    ...[...imported].filter((path) => files.get(path)?.facts.units.some(({ name }) => name === member))
  ];
}

// src/analysis/change/readers.ts
var Readers = class {
  #reads;
  #running;
  #stringsFor;
  #importersOf;
  #packageOf;
  constructor(workspace) {
    this.#reads = [...workspace.files.values()].flatMap(
      (file) => file.facts.reads.flatMap((read) => resolveRead(workspace, file, read))
    );
    this.#running = this.#reads.filter(({ useOfCode }) => useOfCode === "run");
    this.#stringsFor = findPathStrings(workspace);
    this.#packageOf = workspace.roles.packageOf;
    this.#importersOf = findImporters(workspace);
  }
  /** The code that reads a path which fits the file, or that names it in a string. */
  of(path, isCode2, isAddedOrRemoved) {
    return [...this.#stringsFor(path, isCode2), ...this.#readsOf(path, isCode2, isAddedOrRemoved)];
  }
  /**
   * For a file that only names a changed one, a string with its folder or its extension is too little evidence, and so
   * is a bare name such as `index.html` in another package.
   */
  ofReferrer(path) {
    const folder = this.#packageOf(path);
    const named = this.#stringsFor(path, false).filter(
      (string2) => namesFile(string2, path) && (string2.text.includes("/") || string2.file.package === folder)
    );
    return [...named, ...this.#readsOf(path, false, () => false)];
  }
  /** The code that may run the file, or one that imports it, from its path: `exec(profile.read_text())`. */
  thatMayRun(path) {
    return this.#running.filter(({ pattern }) => this.#importersOf(path).some((each) => matchesPattern(pattern, each)));
  }
  #readsOf(path, isCode2, isAddedOrRemoved) {
    const sees = (read) => {
      const entry = entrySeenBy(read, path);
      if (entry !== path || isCode2 && read.useOfCode === "name") return isAddedOrRemoved(entry);
      return !isCode2 || read.useOfCode !== "none";
    };
    return this.#reads.filter((read) => matchesPattern(read.pattern, path) && sees(read));
  }
};
function entrySeenBy({ pattern, isShallow: isShallow2 }, path) {
  const entry = path.split("/", pattern.split("/").length).join("/");
  return isShallow2 && matchesPattern(pattern, entry) ? entry : path;
}
function runsUnknownFiles(workspace, file) {
  return hasRead(file, "evaluation") && hasOpenRead(workspace, file, "text");
}
function resolveRead(workspace, file, read) {
  const known = resolvePath(workspace, file, read.path);
  const patterns = known.length > 0 ? known : guessPath(file, read.path);
  const mayBeElsewhere = known.length === 0 || read.path.base.kind === "cwd" && !isInTestCode2(file, read);
  const isShallow2 = read.kind === "entries" && !isInTestCode2(file, read);
  return patterns.filter((pattern) => !(mayBeElsewhere && surrounds(pattern, file))).flatMap(
    (pattern) => usesOf(workspace, file, read, pattern).map((use) => ({ file, unit: read.unit, isShallow: isShallow2, ...use }))
  );
}
function usesOf(workspace, file, read, pattern) {
  const ofText = hasRead(file, "evaluation") ? "run" : "text";
  switch (read.kind) {
    case "text":
      return [
        {
          pattern,
          useOfCode: ofText === "text" && pattern.endsWith("*") && surrounds(pattern, file) ? "none" : ofText
        }
      ];
    case "listing":
    case "entries":
      return [{ pattern, useOfCode: isInTestCode2(file, read) || hasRead(file, "text") ? ofText : "name" }];
    case "argument": {
      const isListed = goesToListing(workspace, file, read);
      if (!isListed && (surrounds(pattern, file) || file.role === "excluded")) return [];
      const useOfCode = isListed ? ofText : "run";
      return [pattern, pattern === "." ? "*" : `${pattern}/*`].map((each) => ({ pattern: each, useOfCode }));
    }
    case "evaluation":
      return [];
  }
}
function goesToListing(workspace, file, { callee }) {
  return visibleFiles(workspace, file).some(
    (owner) => (hasOpenRead(workspace, owner, "listing") || hasOpenRead(workspace, owner, "entries")) && owner.facts.units.some(({ name }) => name.split(".").at(-1) === callee)
  );
}
function hasRead({ facts }, kind) {
  return facts.reads.some((read) => read.kind === kind);
}
function hasOpenRead(workspace, file, kind) {
  return file.facts.reads.some((read) => read.kind === kind && resolvePath(workspace, file, read.path).length === 0);
}
function isInTestCode2({ role, facts }, { unit }) {
  return role === "test" || at(facts.units, unit).testCode;
}

// src/analysis/change/impact.ts
function findImpacts(graph, edits, formerLinkers2, references) {
  const importers = formerLinkers2 ? formerImporters(graph, edits, formerLinkers2) : /* @__PURE__ */ new Map();
  const readers = new Readers(graph.workspace);
  const isAddedOrRemoved = findAddedOrRemoved(graph.workspace.paths, edits);
  const nodesAt = (places) => unique(places.map(({ file, unit }) => at(graph.nodesOf.get(file.path) ?? [], unit)));
  const referrerAt = memoize(
    (path) => ({
      path,
      modules: graph.nodesOf.get(path) ?? [],
      readers: nodesAt(readers.ofReferrer(path))
    })
  );
  return edits.map((edit) => {
    const nodes = graph.nodesOf.get(edit.file) ?? [];
    const topLevel = edit.code?.topLevel ?? true;
    const paths = unique([edit.file, edit.previousFile ?? edit.file]);
    const isCode2 = edit.role !== "prose" && edit.role !== "other";
    const changesBehaviour = topLevel || edit.code?.units.length !== 0;
    const places = paths.flatMap((path) => [
      ...readers.of(path, isCode2, isAddedOrRemoved),
      ...changesBehaviour ? readers.thatMayRun(path) : []
    ]);
    return {
      edit,
      bodies: edit.code?.units.map(({ id }) => at(nodes, id)) ?? [],
      declarations: topLevel ? changedDeclarations(edit, nodes) : [],
      modules: unique([...nodes.slice(0, topLevel ? 1 : 0), ...paths.flatMap((path) => importers.get(path) ?? [])]),
      readers: nodesAt(places),
      referrers: changesBehaviour ? unique(paths.flatMap((path) => references.get(path) ?? [])).map(referrerAt) : []
    };
  });
}
function changesCode({ bodies, modules }) {
  return bodies.length + modules.length > 0;
}
function changesTests({ edit, bodies }) {
  return edit.role === "test" || bodies.some((node) => node.testCode);
}
function lineOwners(nodes) {
  const owners = new Array((nodes[0]?.unit.endLine ?? 0) + 2);
  for (const node of nodes.slice(1)) {
    const { kind, line, endLine } = node.unit;
    if (kind === "function" || owners[line]?.unit.kind !== "function") owners.fill(node, line, endLine + 1);
  }
  return owners;
}
function findAddedOrRemoved(paths, edits) {
  const added = new Set(edits.flatMap(({ status, file }) => status === "modified" ? [] : file));
  const kept = [...paths].filter((path) => !added.has(path));
  return memoize((entry) => !kept.some((path) => isWithin(path, entry)));
}
function changedDeclarations({ code, hunks }, nodes) {
  const owners = lineOwners(nodes);
  const withAddedLine = (code?.lines ?? []).map((line) => owners[line]);
  const withDeletedLine = hunks.filter((hunk) => hunk.new_count === 0).map(({ new_start: line }) => owners[line] === owners[line + 1] ? owners[line] : void 0);
  return unique([...withAddedLine, ...withDeletedLine]).filter(
    (node) => node !== void 0 && ["variable", "class", "closure"].includes(node.unit.kind)
  );
}

// src/analysis/advice/unchanged-tests.ts
function sourceWithUnchangedTests({ workspace }, impacts, changedTests, testNames) {
  const edited = new Set(
    impacts.filter((impact) => changesCode(impact) && changesTests(impact)).map(({ edit }) => edit.file)
  );
  const imported = new Set([...edited].flatMap((path) => workspace.files.get(path) ?? []).flatMap(importedFiles));
  const hasChangedTest = ({ edit: { file }, bodies }) => edited.has(file) || imported.has(file) || bodies.some((node) => changedTests.reachOf(node) !== null) || testNames.namedAfter(file).some((test) => edited.has(test.file.path));
  return impacts.filter((impact) => impact.bodies.some(isReported) && !hasChangedTest(impact)).map(({ edit }) => edit.file);
}
function unchangedTestsWarnings(files, coverage) {
  const allRan = new Set(coverage?.files.filter((row) => row.missed_changed_lines === 0).map(({ file }) => file));
  const rest = files.filter((file) => !allRan.has(file));
  return rest.length === 0 ? [] : [{ id: "tests-unchanged", message: describe(rest), file: null }];
}
function testChangesGate(files) {
  const message = files.length === 0 ? "Each changed source file has a changed test." : describe(files);
  return { name: "require-test-changes", passed: files.length === 0, message };
}
function describe(files) {
  return `Functions changed in ${shortList(files, 3)}, but none of their tests did. If the behaviour is new, extend one.`;
}

// src/analysis/coverage/gates.ts
var NO_REPORT = {
  passed: false,
  message: "There is no coverage report to check. Run the tests with coverage first, or name the report."
};
var NO_MATCH = {
  passed: false,
  message: "No path in the coverage report matches a file in the repository. Set the source root, or name another report."
};
function coverageGates(result, settings) {
  const minimum = settings.minChangedLineCoverage;
  const gates = [];
  if (minimum !== null) {
    gates.push({ name: "min-changed-line-coverage", ...result ? checkMinimum(result, minimum) : NO_REPORT });
  }
  if (settings.failOnMissingCoverage) {
    gates.push({ name: "fail-on-missing-coverage", ...result ? checkMissing(result) : NO_REPORT });
  }
  return gates;
}
function checkMinimum(result, minimum) {
  const { covered_changed_lines: covered, executable_changed_lines: executable } = result;
  const missing = result.missing_from_report.length;
  if (missing > 0 && noReportMatches(result)) return NO_MATCH;
  const missingNote = missing > 0 ? ` That leaves out ${pluralise(missing, "changed file")} with no data.` : "";
  if (executable === 0)
    return { passed: true, message: `The report lists no changed line as executable.${missingNote}` };
  const passed = covered * 100 / executable >= minimum;
  const figure = `Changed-line coverage is ${result.changed_line_coverage}% (${covered} of ${executable})`;
  const rounding = !passed && (result.changed_line_coverage ?? 0) >= minimum ? " before rounding" : "";
  return {
    passed,
    message: `${figure}, ${passed ? "meeting" : "below"} the minimum of ${minimum}%${rounding}.${missingNote}`
  };
}
function noReportMatches({ artifact_paths: reports, warnings }) {
  return reports.every((report) => warnings.some(({ id, file }) => id === "coverage-no-match" && file === report));
}
function checkMissing({ missing_from_report: missing }) {
  if (missing.length === 0) return { passed: true, message: "No changed source file is missing from the report." };
  const files = `${pluralise(missing.length, "changed file")}: ${shortList(missing, 3)}`;
  return {
    passed: false,
    message: `The report has no data for ${files}. Configure the coverage tool to include all source files.`
  };
}

// src/analysis/runs/test-locator.ts
var TestLocator = class {
  /** By each suffix of the path, with and without its extension: `tests/a.py`, `a.py`, `tests/a` and `a`. */
  #bySuffix = /* @__PURE__ */ new Map();
  #byTitle = /* @__PURE__ */ new Map();
  #packageOf;
  constructor({ tests }) {
    const packages = new Set(tests.map(({ file }) => file.package).filter((folder) => folder !== "."));
    this.#packageOf = memoize((report) => packageOfReport(report, packages));
    for (const test of tests) {
      const path = `/${test.file.path.normalize()}`;
      for (const suffix of [path, withoutExtension(path)].flatMap(suffixesOf)) append(this.#bySuffix, suffix, test);
      for (const title of unique(test.cases.flatMap(({ unit }) => titlesOf(unit.name))))
        append(this.#byTitle, title, test);
    }
  }
  /** `report` is the path of the JUnit file, which often shows the package whose tests it describes. */
  locate(record2, report) {
    const titles = recordTitles(record2);
    const withTitle = titles.map((title) => this.#byTitle.get(title)).find(Boolean) ?? [];
    const filters = [
      (test2) => withTitle.includes(test2),
      ({ file }) => file.package === this.#packageOf(report),
      ({ file }) => record2.trace.replaceAll("\\", "/").includes(`/${file.path}`),
      ({ file }) => modulesOf(record2).includes(moduleStem(file))
    ];
    const candidates = this.#filesNamedBy(record2) ?? (namesAFile(record2) ? [] : withTitle);
    const [test, ...others] = filters.reduce(narrowBy, candidates);
    if (!test || others.length > 0) return null;
    const casesCalled = (title) => test.cases.filter(({ unit }) => titlesOf(unit.name).includes(title));
    return { test, cases: titles.map(casesCalled).find((cases) => cases.length > 0) ?? [] };
  }
  /**
   * The files that the record names: by a path, perhaps from another machine (`/ci/shop/test/cart.test.js`), or as a
   * dotted module, perhaps followed by a class (`tests.test_cart.TestTotal`). The longest match is used.
   */
  #filesNamedBy({ file, classname, suites, name }) {
    const paths = [file, classname, ...suites, name].filter((text) => /\.\w+$/.test(text)).map(normalise);
    const isWholePath = (suffix) => this.#bySuffix.get(suffix)?.some(({ file: file2 }) => file2.path.normalize() === suffix) ?? false;
    const suffixes = paths.flatMap((path) => [
      path,
      ...suffixesOf(path).filter((suffix) => suffix.includes("/") || isWholePath(suffix))
    ]);
    const parts = (classname || name).split(".");
    const modules = parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join("/"));
    const hasDottedName = (test) => test.file.language.toolchain.dottedTestNames;
    return [
      ...suffixes.map((suffix) => this.#bySuffix.get(suffix)),
      ...modules.map((module) => this.#bySuffix.get(module)?.filter(hasDottedName))
    ].find((tests) => tests?.length);
  }
};
function packageOfReport(report, packages) {
  const packagesAbove = (path) => foldersAbove(path).filter((folder) => packages.has(folder));
  const inPath = suffixesOf(report).flatMap(packagesAbove);
  return packagesAbove(report)[0] ?? inPath.sort((a, b) => b.length - a.length)[0];
}
function namesAFile({ file, classname }) {
  return file !== "" || /^\S+\/\S+\.\w+$/.test(classname);
}
function narrowBy(tests, accepts) {
  const accepted = tests.length > 1 ? tests.filter(accepts) : [];
  return accepted.length > 0 ? accepted : tests;
}
function titlesOf(name) {
  const lastPart = name.includes(" ") ? name.split(" > ").at(-1) : name.split(/::|\./).at(-1);
  return unique([name, lastPart ?? name].map(normaliseTitle)).filter(Boolean);
}
function recordTitles({ name, classname, suites }) {
  const withoutParameters = name.replace(/(?<=^\w+)\[.*\]$/s, "");
  const qualified = [
    [...suites, name],
    [classname, name],
    [classname.split(".").at(-1), withoutParameters]
  ];
  return [
    ...qualified.map((parts) => parts.join(" ")),
    name,
    withoutParameters,
    /^\w+(?:::\w+)+$/.test(name) ? name.split("::").at(-1) ?? "" : ""
  ].map(normaliseTitle);
}
function normaliseTitle(title) {
  return title.normalize().replace(/ > |::|[.\s]/g, " ").replace(/ +/g, " ").trim();
}
function modulesOf({ classname, name }) {
  return `${classname}::${name}`.split("::");
}
function withoutExtension(path) {
  return path.replace(/\.\w+$/, "");
}

// src/analysis/runs/failures.ts
var MAX_MESSAGE_LENGTH = 300;
function testResults(graph, reports, changed) {
  const locator = new TestLocator(graph);
  const targets = changed.flatMap(
    ({ file, line, name }) => (graph.nodesOf.get(file) ?? []).filter((node) => node.unit.line === line && locationOf(node).name === name)
  );
  const failures = reports.flatMap(
    ({ path, records }) => records.filter(({ outcome }) => outcome === "failed").map((record2) => failureOf(graph, record2, locator.locate(record2, path), targets))
  );
  const count = (wanted) => reports.flatMap(({ records }) => records).filter(({ outcome }) => outcome === wanted).length;
  return {
    reports: reports.map(({ path }) => path),
    passed: count("passed"),
    skipped: count("skipped"),
    failures: failures.sort(compareFailures)
  };
}
function failureOf(graph, record2, match, targets) {
  const [firstLine = ""] = (record2.message || record2.trace).trim().split(/[\r\n]/, 1);
  const row = { name: record2.name.trim(), message: firstLine.slice(0, MAX_MESSAGE_LENGTH) };
  if (!match) return { file: null, line: null, ...row, matched: "none", reaches: null };
  const { test, cases } = match;
  return {
    file: test.file.path,
    line: cases.length === 1 ? cases[0]?.unit.line ?? null : null,
    ...row,
    matched: cases.length === 1 ? "case" : "file",
    reaches: reachedFunctions(graph, cases.length > 0 ? cases : test.roots, targets)
  };
}
function reachedFunctions({ mocked }, starts, targets) {
  const isMocked = (node) => starts.every((start) => mocked.get(start)?.has(node));
  const search2 = (follows, inferred) => {
    const rules = {
      direction: "forward",
      maxDepth: Infinity,
      follows: (edge) => follows(edge) && !isMocked(edge.to)
    };
    const visits = shortestPaths(starts, rules);
    return targets.flatMap((target) => visits.get(target) ?? []).map((visit) => ({
      ...locationOf(visit.node),
      inferred,
      call_path: pathToStart(visit).reverse().filter(isStep).map(locationOf)
    }));
  };
  const resolved = search2(isResolvedCall, false);
  const isNew = ({ file, line }) => !resolved.some((row) => row.file === file && row.line === line);
  return [...resolved, ...search2(({ runs }) => runs, true).filter(isNew)];
}
function compareFailures(a, b) {
  const rank = ({ reaches }) => reaches?.some(({ inferred }) => !inferred) ? 0 : reaches?.length ? 1 : 2;
  return rank(a) - rank(b) || compareText(a.file ?? "", b.file ?? "") || (a.line ?? 0) - (b.line ?? 0) || compareText(a.name, b.name);
}

// src/analysis/advice/suggested-test-file.ts
import { posix as posix3 } from "node:path";

// src/analysis/advice/test-kinds.ts
var FIXTURE_FOLDER = /(?:^|\/)(?:_*fixtures?_*|testdata|_*mocks_*)\//;
var TEST_FOLDER = /(?:^|\/)_*(?:tests?|specs?|e2e|snapshots?)_*\//;
var BENCHMARK = /(?:^|[/._-])bench(?:es|marks?)?[/._-]/;
var TYPE_TEST = /\.(?:test|spec)-d\.\w+$/;
function isInFixtureFolder(path) {
  return FIXTURE_FOLDER.test(path);
}
function isInTestFolder(path) {
  return TEST_FOLDER.test(path) || isInFixtureFolder(path);
}
function checksBehaviour({ path }) {
  return !BENCHMARK.test(path) && !TYPE_TEST.test(path);
}
function drivesBrowser({ test }) {
  return test?.runners.some(({ endToEnd }) => endToEnd) === true;
}

// src/analysis/advice/suggested-test-file.ts
var TEST_NAME = /^(?<prefix>tests?[_-])?(?<subject>.+?)(?<suffix>[._-](?:test|spec)s?)?$/;
function testFileFor(graph, node, row, { testNames, likely }) {
  const { file } = node;
  const isUsable = (test) => isRunnable(test) && test.language === file.language && !isEndToEnd(test) && checksBehaviour(test) && !isInFixtureFolder(test.path);
  const named = testsIn(testNames.namedAfter(file.path), [node], graph.loadedBy).map((test) => test.file.path);
  const reaching = likely.filter(({ cases }) => cases.some((testCase) => callsFunction(testCase, row))).map((test) => test.file);
  const existing = [...named, ...row.test ? [row.test.file] : [], ...reaching].flatMap((path) => graph.workspace.files.get(path) ?? []).find(isUsable);
  return existing?.path ?? newTestFile(graph, file, graph.tests.map((test) => test.file).filter(isUsable));
}
function callsFunction({ inferred, call_path: path }, row) {
  return !inferred && path.some(({ file, line }) => file === row.file && line === row.line);
}
function newTestFile(graph, source, tests) {
  const usual = source.language.files.testFileFor(source.path, source.package);
  if (usual === source.path) return usual;
  const inPackage = tests.filter((test) => test.package === source.package);
  const models = inPackage.length > 0 ? inPackage : tests;
  if (models.length === 0) return null;
  const folder = folderLike(graph, source, models);
  const { subject = "" } = nameParts(usual);
  const isNearSource = [folder, posix3.dirname(folder)].includes(posix3.dirname(source.path));
  return joinPath(
    folder,
    nameLike(isNearSource || subject !== posix3.parse(source.path).name ? subject : moduleStem(source), source, models)
  );
}
function nameLike(subject, source, models) {
  const template = commonest(
    models.map(({ path }) => nameParts(path)).map(({ prefix = "", suffix = "" }) => `${prefix}*${suffix}`)
  );
  const extensions = models.map(({ path }) => posix3.extname(path));
  const [own, usual] = [posix3.extname(source.path), commonest(extensions)];
  const extension = extensions.includes(own) || own.startsWith(usual) ? own : usual;
  return template.replace("*", () => subject) + extension;
}
function folderLike({ workspace }, source, models) {
  const sourceFolders = new Set(
    [...workspace.files.values()].filter(({ role }) => role === "source").map(({ path }) => posix3.dirname(path))
  );
  const habitOf = ({ path, package: folder }) => {
    const [own = ".", parent = "."] = foldersAbove(path);
    if (sourceFolders.has(own)) return "beside .";
    if (parent !== folder && sourceFolders.has(parent)) return `beside ${posix3.basename(own)}`;
    return `under ${own === folder ? "." : relativeTo(folder, path).split("/", 1)[0]}`;
  };
  const [, habit, name = "."] = /^(\w+) (.*)$/s.exec(commonest(models.map(habitOf))) ?? [];
  if (habit === "beside") return joinPath(posix3.dirname(source.path), name);
  const top = joinPath(source.package, name);
  const inUse = new Set(models.map(({ path }) => posix3.dirname(path)));
  const parallel = joinPath(top, ...subjectFolders(relativeTo(source.package, source.path)), "file");
  return foldersAbove(parallel).find((folder) => folder === top || inUse.has(folder)) ?? top;
}
function nameParts(path) {
  return TEST_NAME.exec(posix3.parse(path).name)?.groups ?? {};
}
function commonest(values) {
  return [...groupBy(values, (value) => value)].sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? "";
}

// src/analysis/advice/testable.ts
function isTestable(graph, node) {
  return hasSuiteFor(graph, node) && !isRunByScript(node);
}
function hasSuiteFor({ tests }, { file }) {
  if (tests.length === 0) return true;
  const ofLanguage = tests.map((test) => test.file).filter(({ language }) => language === file.language);
  const ofPackage = ofLanguage.filter((test) => test.package === file.package);
  return !(ofPackage.length > 0 ? ofPackage : ofLanguage).every(drivesBrowser);
}
function isRunByScript(node) {
  const { module } = node;
  if (module.incoming.some(({ kind, from }) => kind === "load" && from.file !== node.file)) return false;
  const callers = reachableFrom(
    [node],
    ({ incoming }) => incoming.filter((edge) => isResolvedCall(edge) && edge.runs).map(({ from }) => from)
  );
  return callers.has(module);
}

// src/analysis/advice/next-steps.ts
var MAX_ACTIONS = 5;
var ADVISERS = [explainNeverRan, addTest, coverLines, killMutants, coverBranch, assertEffect];
function suggestActions(graph, functions, gaps, tests) {
  const actions = [];
  for (const [node, row] of functions) {
    const inside = ({ file, line }) => file === row.file && line >= row.line && line <= row.end_line;
    const own = {
      branches: gaps.branches.filter(inside),
      survivors: gaps.survivors.filter(inside)
    };
    const step = ADVISERS.map((advise) => advise(row, node, own, graph)).find((found) => found !== null);
    const isRepeat = actions.some(
      ({ file, line, kind }) => file === row.file && line === step?.line && kind === step.kind
    );
    if (step && !isRepeat)
      actions.push({ file: row.file, name: row.name, ...step, test_file: testFileFor(graph, node, row, tests) });
    if (actions.length === MAX_ACTIONS) break;
  }
  return actions;
}
function explainNeverRan({ name, line, end_line, has_test, execution }) {
  const message = `Find out why ${name} never ran, although a test has a path to it`;
  return has_test && execution === "never_ran" ? { kind: "never_ran", line, end_line, message } : null;
}
function addTest(row, node, _gaps, graph) {
  const { name, line, end_line, execution } = row;
  const mayBeTested = execution === null ? row.may_run || row.changed_test !== null : execution === "ran";
  if (mayBeTested || node.unit.emptyBody || execution === null && !isTestable(graph, node)) return null;
  const isUsed = node.incoming.some(({ from, runs }) => runs && !from.hub && !from.testCode);
  return { kind: "add_test", line, end_line, message: `Add a test that ${isUsed ? "runs" : "calls"} ${name}` };
}
function coverLines({ name, coverage }, { unit }) {
  const missed = coverage?.missed_lines ?? [];
  if (missed.length === 0) return null;
  const thrown = unit.effects.find(({ type, line }) => type === "ErrorSignal" && missed.includes(line));
  if (thrown)
    return {
      kind: "cover_lines",
      line: thrown.line,
      end_line: thrown.line,
      message: `Add a test for the ${thrown.detail ?? "error"} that ${name} throws`
    };
  return {
    kind: "cover_lines",
    line: at(missed, 0),
    end_line: at(missed, missed.length - 1),
    message: `Add a test that runs the missed lines of ${name}`
  };
}
function killMutants({ name }, _node, { survivors }) {
  const [first] = survivors;
  const message = `Add a test that catches ${pluralise(survivors.length, "surviving mutant")} of ${name}`;
  return first ? { kind: "kill_mutant", line: first.line, end_line: first.end_line, message } : null;
}
function coverBranch({ name }, _node, { branches: [first] }) {
  return first ? {
    kind: "cover_branch",
    line: first.line,
    end_line: first.line,
    message: `Add a test that takes the other branch in ${name}`
  } : null;
}
function assertEffect({ name, assertions }) {
  const [effect] = assertions?.unasserted ?? [];
  if (!effect) return null;
  const what = effect.type === "ErrorSignal" ? `the ${effect.detail ?? "error"} that ${name} throws` : `the ${effectWords(effect.type).replace(/ it \w+$/, "")} of ${name}`;
  return { kind: "assert_effect", line: effect.line, end_line: effect.line, message: `Assert ${what}` };
}

// src/analysis/selection/quick-check.ts
var MAX_FILES = 3;
function quickCheckFiles({ workspace }, impacts, likely) {
  const changed = impacts.filter(changesCode).flatMap(({ edit }) => workspace.files.get(edit.file) ?? []);
  const languages = new Set(changed.map(({ language }) => language));
  const packages = new Set(changed.map((file) => file.package));
  const preferences = [
    ({ file }) => languages.has(file.language),
    ({ confidence }) => confidence !== "low",
    ({ file }) => checksBehaviour(file),
    ({ file }) => !isEndToEnd(file),
    ({ file }) => packages.has(file.package)
  ];
  const all = likely.flatMap(({ file: path, confidence }) => {
    const file = workspace.files.get(path);
    return file && isRunnable(file) ? [{ file, confidence }] : [];
  });
  const preferred = preferences.reduce((picks, prefers) => picks.some(prefers) ? picks.filter(prefers) : picks, all);
  return preferred.slice(0, MAX_FILES).map(({ file }) => file);
}

// src/analysis/advice/call-paths.ts
function findCallPaths(graph, tests, targets) {
  const callers = reachableFrom(targets, ({ incoming }) => incoming.filter(isResolvedCall).map(({ from }) => from));
  const best = /* @__PURE__ */ new Map();
  const cases = /* @__PURE__ */ new Set();
  for (const { starts, follows } of groupByMocks(graph, tests, callers)) {
    const forward = shortestPaths(starts, { direction: "forward", maxDepth: Infinity, follows });
    for (const visit of targets.flatMap((target) => forward.get(target) ?? []))
      if (visit.depth < (best.get(visit.node)?.depth ?? Infinity)) best.set(visit.node, visit);
    const backward = shortestPaths(targets, { direction: "backward", maxDepth: Infinity, follows });
    for (const start of starts) if (backward.has(start)) cases.add(start);
  }
  const stepsOf2 = (visit) => pathToStart(visit).reverse().filter(isStep);
  return { pathTo: new Map([...best].map(([target, visit]) => [target, stepsOf2(visit)])), cases };
}
function groupByMocks(graph, tests, callers) {
  const relevantMocks = memoize(
    (mocked) => [...mocked ?? []].flatMap((node) => callers.has(node) ? node.id : []).join()
  );
  const cases = tests.flatMap((test) => test.cases).filter((node) => callers.has(node));
  return [...groupBy(cases, (node) => relevantMocks(graph.mocked.get(node))).values()].map((starts) => {
    const mocked = starts[0] && graph.mocked.get(starts[0]);
    const follows = (edge) => isResolvedCall(edge) && !edge.to.alwaysOverridden && callers.has(edge.to) && !mocked?.has(edge.to);
    return { starts, follows };
  });
}

// src/analysis/selection/whole-package.ts
import { posix as posix4 } from "node:path";
function selectsWholePackage(graph, impact) {
  const { edit, modules } = impact;
  if (edit.role === "prose" || snapshotOwners(graph, edit.file).length > 0) return false;
  if (edit.code && !changesCode(impact)) return false;
  if (isProjectFile(edit.file)) return true;
  if (edit.role === "excluded") return posix4.dirname(edit.file) === edit.package;
  const module = graph.nodesOf.get(edit.file)?.[0];
  const imported = module ? isImported(module) : modules.length > 0;
  const isData = edit.role === "other" || edit.role === "test" && !module?.file.test && !edit.heldTests;
  return isData && !imported;
}
function isImported({ incoming, file }) {
  const extension = posix4.extname(file.path);
  const spellsExtension = ({ from }) => from.file.facts.imports.some(
    ({ kind, specifier }) => kind === "computed" && posix4.extname(specifier) === extension
  );
  return incoming.some(
    ({ kind, from }) => kind === "load" && (!from.hub || extension !== "" && from.incoming.some(spellsExtension))
  );
}
function testsOfPackages(graph, folder, impacts) {
  return [folder, ...packagesNaming(graph, impacts)].flatMap((each) => testsOfPackage(graph, each));
}
function snapshotOwners({ tests }, path) {
  const owners = LANGUAGES.flatMap(({ files }) => files.snapshots?.ownerOf(path) ?? []);
  return owners.length > 0 ? tests.filter(({ file }) => owners.includes(file.path)) : [];
}
function packagesNaming({ workspace }, impacts) {
  const endings = impacts.map(({ edit }) => edit.file.split("/").slice(-2).join("/")).filter((ending) => ending.includes("/")).map((ending) => ending.replace(/\.json$/, ""));
  const naming = [...workspace.projectTexts].filter(([, text]) => endings.some((ending) => text.includes(ending)));
  return unique(naming.map(([path]) => workspace.roles.packageOf(path)));
}
function testsOfPackage(graph, folder) {
  if (folder === ".") return graph.tests;
  const modules = [...graph.nodesOf].flatMap(([path, nodes]) => isWithin(path, folder) ? nodes.slice(0, 1) : []);
  return testsIn(graph.tests, modules, graph.loadedBy);
}

// src/analysis/advice/changed-tests.ts
function findChangedTests(graph, impacts, targets) {
  const files = changedCases(graph, impacts);
  const resolved = findCallPaths(graph, files, targets);
  const reaching = findReachingTests(files, targets, isDefiniteOrPossible, graph.loadedBy);
  const possible = sum(
    testsIn(files, targets, reaching).map(({ cases }) => cases.filter((node) => !resolved.cases.has(node)).length)
  );
  return {
    files,
    counts: { total: sum(files.map(({ cases }) => cases.length)), reach: resolved.cases.size, may_reach: possible },
    reachOf: (target) => resolved.pathTo.has(target) ? "reaches" : reaching(target) !== 0n ? "may_reach" : null
  };
}
function changedCases(graph, impacts) {
  const changed = impacts.flatMap((impact) => changedTestCode(graph, impact));
  const users = reachableFrom(
    changed,
    ({ incoming }) => incoming.filter(({ from, kind }) => from.testCode && kind === "inline").map(({ from }) => from)
  );
  return graph.tests.flatMap((test) => {
    const cases = writtenCases(test).filter((node) => users.has(node));
    return cases.length > 0 ? { ...test, cases, roots: cases } : [];
  });
}
function writtenCases({ file, cases, roots }) {
  const ignored = file.role === "source" || cases.length === 0 ? roots.filter(({ unit }) => unit.kind === "test") : [];
  return unique([...cases, ...ignored.filter(({ unit }) => file.role === "source" || !unit.disabled)]);
}
function changedTestCode(graph, impact) {
  const { edit, bodies, declarations, modules, readers } = impact;
  if (!edit.code)
    return [
      ...snapshotOwners(graph, edit.file).flatMap(({ cases }) => cases),
      ...isTestData(impact) ? readers.filter(({ testCode }) => testCode) : []
    ];
  if (!changesCode(impact)) return [];
  const own = [...bodies, ...declarations].filter(({ testCode }) => testCode);
  const specific = own.filter(({ unit }) => unit.kind !== "suite" && unit.kind !== "class");
  if (specific.length > 0) return specific;
  return own.length > 0 ? own : modules.filter(({ testCode }) => testCode);
}
function isTestData({ edit, readers }) {
  return edit.role === "other" && (isInTestFolder(edit.file) || readers.every(({ testCode }) => testCode));
}

// src/analysis/advice/may-run.ts
import { posix as posix5 } from "node:path";
function findMayRun(graph, tests, targets) {
  const untested = subcommandsThatNoTestNames(graph);
  const mockedIn = filesThatAlwaysMock(graph, tests);
  const reaching = findReachingTests(
    tests.map((test) => ({ ...test, roots: test.cases })),
    targets,
    (edge) => isEvidence(edge) && !(untested.has(edge.to.file) && isCallFromOutside(edge)),
    (node) => graph.loadedBy(node) & ~(mockedIn.get(node) ?? 0n)
  );
  return new Set(targets.filter((target) => reaching(target) !== 0n));
}
function isEvidence(edge) {
  const { kind, runs, to } = edge;
  if (!runs || !isDefinite(edge) || to.hub || to.alwaysOverridden) return false;
  if (kind !== "implicit_member" || to.testCode || to.unit.kind === "class") return true;
  return to.overrides || methodOf(to.unit)?.implicit === true;
}
function subcommandsThatNoTestNames({ nodes, workspace }) {
  const named = new Set(
    nodes.filter(({ incoming }) => incoming.some(({ kind }) => kind === "subcommand")).map(({ file }) => file)
  );
  if (named.size === 0) return named;
  const sources = [...workspace.files.values()].filter(({ role }) => role === "source");
  const folders = [...groupBy(sources, ({ path }) => posix5.dirname(path)).values()];
  const mostlyNamed = folders.filter(
    (files) => files.filter((file) => named.has(file)).length > Math.max(files.length / 2, 1)
  );
  return new Set(mostlyNamed.flat().filter((file) => !named.has(file)));
}
function isCallFromOutside({ from, to, kind }) {
  return kind !== "load" && !from.testCode && posix5.dirname(from.file.path) !== posix5.dirname(to.file.path);
}
function filesThatAlwaysMock({ mocked }, tests) {
  const files = /* @__PURE__ */ new Map();
  for (const { cases, bit } of tests) {
    const [first = [], ...others] = new Set(cases.map((node) => mocked.get(node)));
    for (const node of first) if (others.every((set) => set?.has(node))) files.set(node, (files.get(node) ?? 0n) | bit);
  }
  return files;
}

// src/analysis/attribution/risk.ts
var RISK_FACTOR = {
  direct_unit: 0.1,
  closure: 0.4,
  trait_resolved: 0.5,
  public_api: 0.6,
  cli_entry: 0.7,
  none: 1
};
var CALLS = /* @__PURE__ */ new Set(["call", "callback", "public_api"]);
var EXECUTION_ORDER = ["never_ran", null, "ran"];
function riskRow(node, { attributed, churn, coverage }) {
  const attribution = attributed.get(node);
  const method = attribution?.method ?? "none";
  const location = locationOf(node);
  const fanIn = countCallers(node);
  const commits = churn && (churn.get(location.file) ?? 0);
  const risk = (node.unit.complexity + 1) * (fanIn + 1) * RISK_FACTOR[method] * (commits ? Math.log2(commits + 1) : 1);
  return {
    id: `${location.file}:${location.line}:${location.name}`,
    ...location,
    end_line: node.unit.endLine,
    bucket: attribution ? "attributed" : fanIn > 0 ? "reachable_unattributed" : "orphan_entry",
    has_test: attribution !== void 0,
    attribution_method: method,
    attribution_depth: attribution?.test ? attribution.path.length : null,
    test: attribution?.test ? locationOf(attribution.test) : null,
    call_path: attribution?.path.map(locationOf) ?? [],
    execution: executionOf(node, coverage),
    complexity: node.unit.complexity,
    fan_in: fanIn,
    churn: commits,
    risk: Math.round(risk * 100) / 100
  };
}
function riskiestFirst(a, b) {
  return b.risk - a.risk || compareText(a.file, b.file) || a.line - b.line || compareText(a.name, b.name);
}
function neverRanFirst(a, b) {
  return EXECUTION_ORDER.indexOf(a.execution) - EXECUTION_ORDER.indexOf(b.execution) || riskiestFirst(a, b);
}
function countCallers(node) {
  const callers = new Set(node.incoming.filter(({ kind }) => CALLS.has(kind)).map(({ from }) => ownerOf(from)));
  callers.delete(node);
  return callers.size;
}
function executionOf({ file, unit }, coverage) {
  const measured = coverage?.files.get(file.path);
  if (!measured) return null;
  const entered = measured.functions.get(unit.line);
  const hits = [];
  for (let line = unit.line + 1; line <= unit.endLine; line++) {
    const count = measured.lines.get(line);
    if (count !== void 0) hits.push(count);
  }
  if (hits.length === 0 && entered !== void 0) hits.push(entered);
  if (hits.length === 0) return null;
  return hits.some((count) => count > 0) ? "ran" : "never_ran";
}

// src/analysis/assertions/callers.ts
var MAX_CALLERS = 400;
function findCallers(graph, targets) {
  const cases = new Set(graph.tests.flatMap((test) => test.cases));
  const runByTests = codeRunByTests(graph, cases, targets);
  const searchCallers = (target, follows) => {
    const nodes = /* @__PURE__ */ new Set([target]);
    let complete = true;
    for (const node of nodes) {
      if (mayHaveUnknownCallers(node)) complete = false;
      for (const edge of node.incoming.filter(({ from }) => runByTests.has(from))) {
        if (allowsIndirectCall(edge)) complete = false;
        if (!follows(edge)) continue;
        if (nodes.size < MAX_CALLERS || edge.from.testCode) nodes.add(edge.from);
        else complete = false;
      }
    }
    const tests = [...nodes].filter((node) => cases.has(node) && !graph.mocked.get(node)?.has(target));
    const inactiveTests = [...nodes].filter((node) => node.unit.kind === "test" && !cases.has(node));
    return { nodes, tests, inactiveTests, complete: complete && tests.every(({ unit }) => unit.kind === "test") };
  };
  return (target) => {
    const known = searchCallers(target, isAttributableCall);
    if (known.tests.length === 0) return null;
    if (!known.complete) return known;
    const possible = searchCallers(target, (edge) => isAttributableCall(edge) || edge.kind === "guessed_call");
    return possible.complete ? possible : { ...known, complete: false };
  };
}
function codeRunByTests(graph, cases, targets) {
  const testFiles = new Set(testsIn(graph.tests, targets, graph.loadedBy).map(({ file }) => file));
  const tests = graph.nodes.filter(
    (node) => (cases.has(node) || node.unit.kind === "test") && (!node.file.test || testFiles.has(node.file))
  );
  return reachableFrom(
    tests,
    ({ outgoing }) => outgoing.filter((edge) => edge.runs && isDefiniteOrPossible(edge)).map(({ to }) => to)
  );
}
function allowsIndirectCall({ kind, from, to, runs }) {
  return kind === "spawn" || kind === "subcommand" || kind === "reference" && runs && !from.hub && from !== to.parent;
}
function mayHaveUnknownCallers(node) {
  const { unit, overrides, testCode, parent, called, file } = node;
  if (parent?.unit.kind === "class" && file.language.semantics.constructors.includes(simpleName(node)))
    return parent.incoming.some(allowsIndirectCall);
  if (overrides || methodOf(unit)?.implicit || unit.kind === "function" && unit.decorators.length > 0) return true;
  return !testCode && unit.kind === "closure" && !called;
}

// src/analysis/assertions/asserted.ts
var ERRORS = /* @__PURE__ */ new Set(["ErrorReturn", "ErrorSignal", "SentinelError", "Panic"]);
var RESULTS = ["ReturnValue", "GeneratorYield", "AsyncGeneratorYield"];
var REPORTABLE = /* @__PURE__ */ new Set([...ERRORS, ...RESULTS, "ReceiverMutation", "PointerArgMutation"]);
function assertedOf(graph, targets) {
  const tracer = new Tracer(graph);
  const callersOf = findCallers(graph, targets);
  const assertionsOf = memoize((test) => traceAssertions(tracer, test));
  return (target) => {
    const callers = callersOf(target);
    return callers && classifyEffects(tracer, target, callers, callers.tests.flatMap(assertionsOf));
  };
}
function classifyEffects(tracer, target, callers, assertions) {
  const effects = effectsOf(target.unit);
  const checked = new Set(assertions.flatMap((assertion) => effectsCheckedBy(assertion, target)));
  const assertsNothing = callers.complete && assertions.length === 0 && !mayAssertIndirectly(tracer, callers);
  const isUnasserted = (effect) => ERRORS.has(effect.type) ? isErrorUnasserted(tracer, target, effect, callers, assertions) : assertsNothing || effect.type === "ReturnValue" && isResultAlwaysDiscarded(tracer, target, callers);
  const candidates = effects.filter(({ type, inClosure }) => REPORTABLE.has(type) && !checked.has(type) && !inClosure);
  const unasserted = callers.complete ? candidates.filter(isUnasserted) : [];
  return {
    asserted: EFFECT_TYPES.filter((type) => checked.has(type) && effects.some((effect) => effect.type === type)),
    unasserted: unasserted.map(({ type, line, detail }) => ({ type, line, detail })),
    assertions: assertsNothing ? 0 : assertions.length || null
  };
}
function effectsCheckedBy(assertion, target) {
  const ofError = expectsError(assertion);
  return (ofError ? assertion.origins.slice(0, 1) : assertion.origins).filter((origin) => origin.target === target && origin.relation !== "input" && origin.relation !== "harness").flatMap((origin) => [
    effectChecked(assertion, origin),
    ...origin.relation === "result" && !ofError ? RESULTS : []
  ]);
}
function mayAssertIndirectly(tracer, { nodes, tests, inactiveTests }) {
  const runsAtLoad = ({ testCode, unit }) => !testCode && unit.kind !== "function" && unit.kind !== "closure";
  if ([...nodes].some(runsAtLoad)) return true;
  const usedTestCode = reachableFrom(
    [...tests, ...inactiveTests],
    ({ outgoing }) => outgoing.filter(({ kind, to }) => kind !== "load" && !to.hub && to.testCode).map(({ to }) => to)
  );
  return [...usedTestCode].some((node) => tracer.codeOf(node).mayAssertIn(node.unit.span));
}
function isErrorUnasserted(tracer, target, error, callers, assertions) {
  if (error.detail === null) return false;
  const others = [...callers.nodes].filter((node) => node !== target);
  if (others.some(mayHandleErrors)) return false;
  const assertionsIn = (node) => tracer.codeOf(node).assertionsIn(node.unit.span);
  const helpers = others.filter(({ testCode, unit }) => testCode && unit.kind !== "test");
  if ([...helpers, ...callers.inactiveTests].flatMap(assertionsIn).some(expectsError)) return false;
  if (callers.inactiveTests.some((test) => assertionsIn(test).length === 0)) return false;
  const mayCheckError = (assertion) => expectsError(assertion) || error.type === "ErrorReturn" && assertion.hasUntracedVariable;
  return assertions.filter(mayCheckError).every((assertion) => checksOnlyUnrelatedCode(assertion, callers));
}
function expectsError({ type }) {
  return type === "error_check";
}
function mayHandleErrors({ unit, testCode, parent }) {
  const isNested = unit.kind === "closure" || unit.kind === "function" && parent?.unit.kind === "test";
  return unit.catchesErrors || testCode && isNested;
}
function checksOnlyUnrelatedCode({ origins }, { nodes }) {
  return origins.length > 0 && origins.every(({ target, viaHelper, relation }) => !viaHelper && relation !== "harness" && !nodes.has(target));
}
function isResultAlwaysDiscarded(tracer, target, { nodes }) {
  const callers = [...nodes].filter((node) => node !== target);
  const hasSideEffects = effectsOf(target.unit).some(({ type }) => type !== "ReturnValue" && !ERRORS.has(type));
  if (hasSideEffects || callers.some(({ testCode }) => !testCode)) return false;
  const calls = callers.flatMap((node) => tracer.codeOf(node).sitesIn(node.unit.span)).filter((site) => tracer.targetsOf(site).includes(target));
  return calls.length > 0 && calls.every(({ discarded }) => discarded);
}

// src/analysis/change/changed-functions.ts
function changedFunctions(graph, edits, evidence) {
  const rows = /* @__PURE__ */ new Map();
  const asserted = assertedOf(
    graph,
    edits.flatMap(({ file }) => graph.nodesOf.get(file)?.[0] ?? [])
  );
  for (const { file, code, package: folder } of edits) {
    const nodes = graph.nodesOf.get(file) ?? [];
    const owners = lineOwners(nodes);
    const linesOf = groupBy(code?.lines ?? [], (line) => owners[line]);
    const hits = evidence.coverage?.files.get(file)?.lines;
    for (const { id, status } of code?.units ?? []) {
      const node = at(nodes, id);
      if (!isReported(node)) continue;
      const coverage = hits ? coverageOf(linesOf.get(node) ?? [], hits) : null;
      rows.set(node, { ...riskRow(node, evidence), package: folder, status, assertions: asserted(node), coverage });
    }
  }
  return rows;
}
function coverageOf(lines, hits) {
  const executable = lines.filter((line) => hits.has(line));
  const missed = executable.filter((line) => hits.get(line) === 0);
  return {
    executable_changed_lines: executable.length,
    covered_changed_lines: executable.length - missed.length,
    missed_lines: missed
  };
}

// src/report/changed-functions.ts
function buildFunctionRows({ graph, evidence }, { edits, impacts, affected }) {
  const rows = [...changedFunctions(graph, edits, evidence)].sort(([, a], [, b]) => riskiestFirst(a, b));
  const declarations = impacts.flatMap((impact) => impact.declarations).filter(({ testCode, file }) => !testCode && file.role === "source");
  const changedTests = findChangedTests(graph, impacts, [...rows.map(([node]) => node), ...declarations]);
  const unattributed = rows.flatMap(([node, row]) => row.has_test ? [] : node);
  const { pathTo } = findCallPaths(graph, affected.tests, unattributed);
  const mayRun = findMayRun(graph, affected.tests, unattributed);
  const functions = rows.map(([node, row]) => [
    node,
    {
      ...row,
      long_call_path: pathTo.get(node)?.map(locationOf) ?? [],
      may_run: row.has_test || pathTo.has(node) || mayRun.has(node),
      changed_test: changedTests.reachOf(node)
    }
  ]);
  return { functions, changedTests };
}

// src/analysis/coverage/changed-coverage.ts
var NOTE = "Only changed lines that the report lists as executable count, weighted by line. Files that are missing from the report are not counted.";
function changedCoverage(coverage, change, sources) {
  const sorted = sources.toSorted((a, b) => compareText(a.file, b.file));
  const measured = sorted.flatMap((source) => {
    const data = coverage.files.get(source.file);
    return data ? [{ source, data, wholeFile: countWholeFile(source, data) }] : [];
  });
  const missing = sorted.filter((source) => source.changedLines.length > 0 && !coverage.files.has(source.file));
  const files = measured.map(fileCoverageOf);
  return {
    artifact_path: at(coverage.reports, 0),
    artifact_paths: coverage.reports,
    source_root: coverage.sourceRoot,
    base_ref: change.baseRef,
    staged: change.staged,
    changed_source: sorted.map((source) => source.file),
    ...totalsOf(
      sum(files.map((file) => file.covered_changed_lines)),
      sum(files.map((file) => file.missed_changed_lines)),
      files.map((file) => ({ taken: file.covered_changed_branches, total: file.changed_branches }))
    ),
    changed_source_file_coverage: percent(
      sum(measured.map(({ wholeFile }) => wholeFile.covered)),
      sum(measured.map(({ wholeFile }) => wholeFile.executable))
    ),
    matched_file_count: files.length,
    files,
    missing_from_report: missing.map((source) => source.file),
    note: NOTE,
    warnings: [...coverage.warnings, ...measured.flatMap(staleWarning)]
  };
}
function fileCoverageOf({ source, data, wholeFile }) {
  const changed = unique(source.changedLines).sort((a, b) => a - b);
  const ran = (line) => (data.lines.get(line) ?? 0) > 0;
  const covered = changed.filter(ran);
  const missed = changed.filter((line) => data.lines.get(line) === 0);
  const branches = changed.flatMap((line) => {
    const found = data.branches.get(line);
    return found ? [{ line, ...found }] : [];
  });
  const isPartial = ({ line, taken, total }) => taken < total && (data.lines.has(line) ? ran(line) : taken > 0);
  return {
    file: source.file,
    package: source.package,
    ...totalsOf(covered.length, missed.length, branches),
    covered_lines: covered,
    missed_lines: missed,
    partial_branches: branches.filter(isPartial),
    file_coverage: percent(wholeFile.covered, wholeFile.executable)
  };
}
function totalsOf(covered, missed, branches) {
  const taken = sum(branches.map((branch) => branch.taken));
  const total = sum(branches.map((branch) => branch.total));
  return {
    executable_changed_lines: covered + missed,
    covered_changed_lines: covered,
    missed_changed_lines: missed,
    changed_line_coverage: percent(covered, covered + missed),
    changed_branches: total,
    covered_changed_branches: taken,
    changed_branch_coverage: percent(taken, total)
  };
}
function countWholeFile({ testLines = [] }, data) {
  const inTests = /* @__PURE__ */ new Set();
  for (const [first, last] of testLines) for (let line = first; line <= last; line++) inTests.add(line);
  const lines = [...data.lines].filter(([line]) => !inTests.has(line));
  return { covered: lines.filter(([, hits]) => hits > 0).length, executable: lines.length };
}
function staleWarning({ source: { file, lineCount }, data }) {
  const last = [...data.lines.keys()].reduce((most, line) => Math.max(most, line), 0);
  if (last <= Math.max(lineCount, 1)) return [];
  const evidence = `it lists line ${last} of ${file}, which has ${pluralise(lineCount, "line")}`;
  const message = `The coverage report looks stale: ${evidence}. Run the tests again on this version of the code.`;
  return [{ id: "coverage-stale", message, file }];
}

// src/analysis/change/code-text.ts
var COMMENT = "\uFDD0";
var KEPT_BREAK = "\uFDD1";
var BODY = "\uFDD2";
var EDITED_BYTE = "\uFDD3";
function hasOwnBody({ kind }) {
  return kind === "module" || kind === "function" || kind === "test" || kind === "suite";
}
function maskedText(text, { comments, multilineLiterals }) {
  const spans = [
    ...comments.map((span) => ({ span, isComment: true })),
    ...multilineLiterals.map((span) => ({ span, isComment: false }))
  ];
  const pieces = [];
  let offset = 0;
  for (const {
    span: [start, end],
    isComment
  } of spans.sort((a, b) => a.span[0] - b.span[0])) {
    if (start < offset) continue;
    const inner = text.slice(start, end);
    pieces.push(
      text.slice(offset, start),
      isComment ? inner.replace(/[^\n]/g, COMMENT) : inner.replaceAll("\n", KEPT_BREAK)
    );
    offset = end;
  }
  return pieces.join("") + text.slice(offset);
}
function markEditedBytes(masked, addedLines2) {
  if (!masked.includes("\uFFFD")) return masked;
  const added = new Set(addedLines2);
  const lines = masked.split(/(?<=[\n\uFDD1])/);
  return lines.map((line, index) => added.has(index + 1) ? line.replaceAll("\uFFFD", EDITED_BYTE) : line).join("");
}
function codeLines(masked) {
  return masked.split(/[\n\uFDD1]/).map((line) => /[^\s\uFDD0]/.test(line));
}
function ownCode(masked, { units }) {
  const inner = /* @__PURE__ */ new Map();
  for (const unit of units) {
    if (!hasOwnBody(unit) || unit.parent === null) continue;
    let outer = at(units, unit.parent);
    while (!hasOwnBody(outer)) outer = at(units, outer.parent ?? 0);
    append(inner, outer, [unit.bodyStart, unit.span[1]]);
  }
  return new Map(
    units.filter(hasOwnBody).map((unit) => [unit, normalised(without(masked, unit.span, inner.get(unit) ?? []))])
  );
}
function without(text, [start, end], holes) {
  const pieces = [];
  let offset = start;
  for (const hole of holes.sort((a, b) => a[0] - b[0])) {
    pieces.push(text.slice(offset, Math.max(offset, hole[0])));
    offset = Math.max(offset, hole[1]);
  }
  return [...pieces, text.slice(offset, end)].join(BODY);
}
function normalised(code) {
  const lines = code.replaceAll(`\r${KEPT_BREAK}`, KEPT_BREAK).split("\n").map((line) => (line.includes(COMMENT) ? withoutComments(line) : line).trimEnd());
  return lines.filter(Boolean).join("\n");
}
function withoutComments(line) {
  return line.split(/\uFDD0+/).reduce((before, after) => {
    if (/^[,;)\]]/.test(after)) return before.trimEnd() + after;
    return /[\s([{]/.test(before.at(-1) ?? " ") ? before + after.trimStart() : before + after;
  });
}

// src/analysis/change/edits.ts
function compareVersions(change, before, after) {
  const added = addedLines(change);
  const masked = after && markEditedBytes(maskedText(after.text, after.facts), added);
  const old = before ? ownCode(maskedText(before.text, before.facts), before.facts) : /* @__PURE__ */ new Map();
  const current = after && masked !== null ? ownCode(masked, after.facts) : /* @__PURE__ */ new Map();
  const { changed, gone } = pairUnits(old, current);
  const removed = after?.facts.problem === void 0 ? gone.filter((unit) => unit.kind === "function" && !unit.testCode) : [];
  if (!after || masked === null) return { code: null, removed };
  const { units, problem } = after.facts;
  const unsure = problem !== void 0 || before?.facts.problem !== void 0 || change.hunks.length === 0;
  const testLines = outermostTestCode(units).map(({ line, endLine }) => [line, endLine]);
  const code = {
    units: units.flatMap(
      (unit, id) => id > 0 && changed.has(unit) ? { id, status: changed.get(unit) ?? "added" } : []
    ),
    topLevel: unsure || change.status !== "modified" || changed.has(at(units, 0)),
    lines: productLines(added, masked, testLines),
    lineCount: at(units, 0).endLine,
    testLines
  };
  return { code, removed };
}
function pairUnits(old, current) {
  const keyOf = ({ kind, name }) => `${kind} ${name}`;
  const oldByName = groupBy(old.keys(), keyOf);
  const changed = /* @__PURE__ */ new Map();
  const gone = [];
  for (const [key, sameName] of groupBy(current.keys(), keyOf)) {
    const earlier = oldByName.get(key) ?? [];
    oldByName.delete(key);
    const differing = earlier.length === sameName.length ? sameName.filter((unit, index) => current.get(unit) !== old.get(at(earlier, index))) : unmatched(sameName, current, earlier, old);
    const left = earlier.length === sameName.length ? differing : unmatched(earlier, old, sameName, current);
    for (const [index, unit] of differing.entries()) changed.set(unit, index < left.length ? "modified" : "added");
    gone.push(...left.slice(differing.length));
  }
  return { changed, gone: [...gone, ...[...oldByName.values()].flat()].sort((a, b) => a.line - b.line) };
}
function unmatched(units, code, others, otherCode) {
  const available = groupBy(others, (unit) => otherCode.get(unit));
  return units.filter((unit) => available.get(code.get(unit))?.pop() === void 0);
}
function outermostTestCode(units) {
  return units.filter(({ testCode, parent }) => testCode && (parent === null || !at(units, parent).testCode));
}
function addedLines({ hunks }) {
  return hunks.flatMap(
    ({ new_start: start, new_count: count }) => Array.from({ length: count }, (_, index) => start + index)
  );
}
function productLines(added, masked, testLines) {
  const holdsCode = codeLines(masked);
  for (const [first, last] of testLines) holdsCode.fill(false, first - 1, last);
  return masked === "" ? added : added.filter((line) => holdsCode[line - 1]);
}

// src/report/edits.ts
async function readEdits(change, { roles, files }, baseCache = null) {
  const code = change.files.filter(({ file }) => languageOf(file) && !roles.isSkipped(file));
  const oldPaths = code.filter(({ status }) => status !== "added").map(oldPath);
  const newPaths = code.map(({ file }) => file);
  const [oldVersions, newVersions] = await Promise.all([
    readVersions2(change.before, oldPaths, { roles, files: /* @__PURE__ */ new Map() }, baseCache),
    readVersions2(change.after, newPaths, { roles, files }, null)
  ]);
  const regularFiles = /* @__PURE__ */ new Set([...change.before.files, ...change.after.files]);
  return change.files.map((file) => {
    const before = file.status !== "added" && oldVersions.get(oldPath(file)) || null;
    const after = newVersions.get(file.file) ?? null;
    const role = files.get(file.file)?.role ?? roles.roleOf(file.file, (after ?? before)?.text);
    return {
      ...file,
      // A symbolic link or a submodule is not code, even if it is called `chart.js`.
      role: regularFiles.has(file.file) ? role : "other",
      package: roles.packageOf(file.file),
      heldTests: before?.facts.units.some((unit) => unit.kind === "test") ?? false,
      ...compareVersions(file, before, after)
    };
  });
}
function oldPath({ file, previousFile }) {
  return previousFile ?? file;
}
async function readVersions2(snapshot, paths, { roles, files }, cache) {
  const present = new Set(snapshot.files);
  const versions = /* @__PURE__ */ new Map();
  const add = ({ path, text }, facts) => {
    versions.set(path, { text: typeof text === "string" ? text : "", facts });
  };
  const unparsed = [];
  for (const [path, text] of await snapshot.read(paths.filter((wanted) => present.has(wanted)))) {
    const [job, parsed] = [jobFor(roles, path, text), files.get(path)];
    if (parsed) add(job, parsed.facts);
    else unparsed.push(job);
  }
  await runJobs(unparsed, cache, null, add);
  return versions;
}

// src/report/coverage.ts
async function buildCoverage(change, config, coverage) {
  const { projects, roles } = await takeInventory(change.after, config);
  const needsLinking = [...projects].some(
    ([language, { model }]) => model.findTestOnlyFiles && change.files.some(({ file }) => languageOf(file) === language)
  );
  if (!needsLinking) setV8Flags(change.files.length);
  const parsed = needsLinking ? await readWorkspace(change.after, config) : { roles, files: /* @__PURE__ */ new Map() };
  return coverageOfEdits(change, await readEdits(change, parsed), coverage);
}
function coverageOfEdits(change, edits, coverage) {
  const sources = edits.flatMap(
    ({ file, role, code, package: folder }) => role === "source" && code ? [{ file, package: folder, changedLines: code.lines, lineCount: code.lineCount, testLines: code.testLines }] : []
  );
  return changedCoverage(coverage, change, sources);
}

// src/analysis/change/other-languages.ts
import { posix as posix6 } from "node:path";
var EXTENSIONS = {
  "C or C++": "c h cc cpp cxx hh hpp hxx",
  "C#": "cs",
  Clojure: "clj cljs cljc",
  Crystal: "cr",
  Dart: "dart",
  Elixir: "ex exs",
  Elm: "elm",
  Erlang: "erl hrl",
  "F#": "fs fsx",
  Fortran: "f90 f95",
  Go: "go",
  Groovy: "groovy",
  Haskell: "hs",
  Java: "java",
  Julia: "jl",
  Kotlin: "kt",
  Lua: "lua",
  Nim: "nim",
  "Objective-C": "m mm",
  OCaml: "ml mli",
  Perl: "pl pm",
  PHP: "php",
  R: "r",
  Ruby: "rb",
  Scala: "scala",
  Solidity: "sol",
  Swift: "swift",
  "Visual Basic": "vb",
  Zig: "zig"
};
var LANGUAGE_BY_EXTENSION = new Map(
  Object.entries(EXTENSIONS).flatMap(([name, list]) => [...wordSet(list)].map((extension) => [`.${extension}`, name]))
);
var FIXTURE_FOLDER2 = /(?:^|\/)(?:_*fixtures?_*|testdata|test[-_]data|_*snapshots_*)\//;
var TEST_NAME2 = /^test[_-]|[_.-](?:test|spec)s?$|[a-z\d](?:Tests?|Spec)$/;
function otherLanguagesIn(changed, allPaths) {
  const byLanguage = groupBy(changed, otherLanguageOf);
  byLanguage.delete(void 0);
  if (byLanguage.size === 0) return [];
  const withTests = new Set(
    [...allPaths].filter((path) => TEST_NAME2.test(posix6.parse(path).name)).map(otherLanguageOf)
  );
  return [...byLanguage].map(([name = "", changedFiles]) => ({ name, changedFiles, hasTests: withTests.has(name) }));
}
function otherLanguageOf(path) {
  if (languageOf(path) || opaqueLanguageOf(path) || FIXTURE_FOLDER2.test(path)) return void 0;
  return LANGUAGE_BY_EXTENSION.get(posix6.extname(path).toLowerCase());
}

// src/report/selection-warnings.ts
function selectionWarnings(graph, selection) {
  const runners = filesByRunner(selection.affected.tests.map(({ file }) => file)).keys();
  const caveats = unique([...runners].flatMap(({ caveat }) => caveat ?? []));
  return [
    ...otherLanguagesOf(graph, selection).map(notAnalysedWarning),
    ...caveats.map((message) => ({ id: "runner-not-understood", message, file: null }))
  ];
}
function otherLanguagesOf({ workspace }, { impacts }) {
  const changed = impacts.map(({ edit }) => edit.file).filter((path) => !workspace.roles.isSkipped(path));
  return otherLanguagesIn(changed, workspace.paths);
}
function notAnalysedWarning({ name, changedFiles }) {
  return {
    id: "language-not-analysed",
    message: `${name} is not analysed, so no ${name} test is selected or run for ${shortList(changedFiles, 3)}. Run those tests in a separate step, and list the files in ignore_changes once you do.`,
    file: changedFiles.length === 1 ? changedFiles[0] ?? null : null
  };
}

// src/report/warnings.ts
function mergeWarnings(...lists) {
  return [...new Map(lists.flat().map((warning) => [warning.message, warning])).values()];
}

// src/report/changed.ts
function buildChanged(analysis, selection, survivors = []) {
  const { graph, evidence } = analysis;
  const { change, edits } = selection;
  const coverage = evidence.coverage && coverageOfEdits(change, edits, evidence.coverage);
  const { functions, changedTests } = buildFunctionRows(analysis, selection);
  const summary = coverageFields(coverage);
  const gaps = { branches: summary.branch_coverage_gaps ?? [], survivors: inChangedLines(survivors, edits) };
  const withoutTestChanges = sourceWithUnchangedTests(graph, selection.impacts, changedTests, selection.testNames);
  const changed = {
    base_ref: change.baseRef,
    staged: change.staged,
    changed_files: edits.map(({ file, previousFile, status, role, package: folder }) => ({
      file,
      previous_file: previousFile,
      status,
      role,
      package: folder
    })),
    changed_source: edits.filter(({ role }) => role === "source").map(({ file }) => file),
    changed_functions: functions.map(([, row]) => row),
    removed_functions: edits.flatMap(removedFunctions),
    source_without_test_changes: withoutTestChanges,
    changed_tests: changedTests.counts,
    ...testFields(graph, selection),
    coverage: summary,
    suggested_actions: suggestActions(graph, functions, gaps, selection),
    warnings: mergeWarnings(
      analysis.warnings,
      selectionWarnings(graph, selection),
      unparsedEdits(graph, edits),
      coverage?.warnings ?? [],
      unchangedTestsWarnings(withoutTestChanges, coverage)
    )
  };
  const mutableFiles = edits.filter(({ role, code }) => role === "source" && code?.lines.length).map(({ file }) => file);
  return { changed, coverage, survivors: gaps.survivors, mutableFiles };
}
function testFields(graph, { affected, likely, impacts }) {
  const files = affected.tests.map(({ file }) => file);
  const quick = quickCheckFiles(graph, impacts, likely);
  return {
    likely_tests: likely,
    quick_check: quick.length > 0 ? { files: quick.map(({ path }) => path), command: commandLine(quick) } : null,
    affected_tests: files.map(({ path }) => path),
    total_test_files: graph.tests.length,
    selection: files.length === 0 ? "none" : files.length === graph.tests.length ? "all" : "some",
    selection_reasons: affected.reasons,
    test_command: commandLine(files),
    suite_command: files.length === graph.tests.length ? wholeSuiteLine(files) : null
  };
}
function coverageFields(coverage) {
  return {
    changed_source_file_coverage: coverage?.changed_source_file_coverage ?? null,
    changed_line_coverage: coverage?.changed_line_coverage ?? null,
    branch_coverage_gaps: coverage?.files.flatMap(({ file, partial_branches }) => partial_branches.map((gap) => ({ file, ...gap }))) ?? null
  };
}
function inChangedLines(survivors, edits) {
  const linesOf = new Map(edits.map(({ file, code }) => [file, code?.lines ?? []]));
  return survivors.filter(
    ({ file, line, end_line }) => linesOf.get(file)?.some((changed) => changed >= line && changed <= end_line)
  );
}
function removedFunctions({ file, previousFile, role, removed }) {
  const [path, language] = [previousFile ?? file, languageOf(file)];
  if (role !== "source" || !language) return [];
  return removed.map(({ line, name }) => ({ file: path, line, name: displayName({ path, language }, name) }));
}
function unparsedEdits(graph, edits) {
  const files = edits.flatMap(({ file }) => graph.workspace.files.get(file) ?? []);
  return files.filter(({ facts }) => facts.problem !== void 0).map(unparsedWarning);
}

// src/analysis/attribution/attribute.ts
var ATTRIBUTION_DEPTH = 3;
function attributeAll(graph, options) {
  const attributed = /* @__PURE__ */ new Map();
  for (const tier of tiersFor(options)) {
    const found = /* @__PURE__ */ new Map();
    for (const group of groupCases(graph, graph.tests, tier)) {
      for (const [node, visit] of search(group.cases, "forward", group.follows)) {
        if (isSourceFunction(node) && isBetter(visit, found.get(node))) found.set(node, visit);
      }
    }
    for (const [node, visit] of found)
      if (!attributed.has(node)) attributed.set(node, attributionOf(tier, pathToStart(visit).reverse()));
  }
  for (const node of graph.nodes) {
    if (isSourceFunction(node) && node.unit.testedBy && !attributed.has(node))
      attributed.set(node, { method: "cli_entry", test: null, path: [node] });
  }
  return attributed;
}
function attributionsOf(graph, target, options) {
  const byCase = /* @__PURE__ */ new Map();
  for (const tier of tiersFor(options)) {
    const near = search([target], "backward", tier.follows);
    const candidates = graph.tests.map((test) => ({
      ...test,
      cases: test.cases.filter((node) => near.has(node) && !byCase.has(node))
    }));
    const found = groupCases(graph, candidates, tier).flatMap(({ cases, follows }) => {
      const visits = search([target], "backward", follows);
      return cases.flatMap((testCase) => visits.get(testCase) ?? []);
    });
    found.sort((a, b) => a.depth - b.depth || a.node.id - b.node.id);
    for (const visit of found) byCase.set(visit.node, attributionOf(tier, pathToStart(visit)));
  }
  return [...byCase.values()];
}
function tiersFor({ detectSpawns }) {
  const startsProgram = (edge) => EDGE_KINDS[edge.kind].attribution === "cli_entry" || isResolvedCall(edge) && edge.to.testCode;
  return [
    { method: null, follows: isResolvedCall },
    { method: "trait_resolved", follows: isResolvedOrDispatched },
    { method: "public_api", follows: isAttributableCall },
    ...detectSpawns ? [{ method: "cli_entry", follows: startsProgram }] : []
  ];
}
function groupCases(graph, tests, tier) {
  const files = tier.method === null ? [{ bit: 0n, cases: tests.flatMap(({ cases }) => cases) }] : tests;
  return files.flatMap(
    ({ bit, cases: all }) => [...groupBy(all, (testCase) => graph.mocked.get(testCase))].map(([mocked, cases]) => ({
      cases,
      follows: (edge) => tier.follows(edge) && !mocked?.has(edge.to) && isClassInUse(graph, edge, bit)
    }))
  );
}
function isClassInUse({ usedBy }, { kind, to }, tests) {
  return kind !== "dispatch" || (usedBy(to.ownerClass ?? to) & tests) !== 0n;
}
function isBetter(visit, known) {
  if (known?.depth !== visit.depth) return visit.depth < (known?.depth ?? Number.POSITIVE_INFINITY);
  return visit.start.id < known.start.id;
}
function search(starts, direction, follows) {
  return shortestPaths(starts, { direction, maxDepth: ATTRIBUTION_DEPTH, follows });
}
function attributionOf({ method }, fromTest) {
  const path = fromTest.filter(isStep);
  return { method: method ?? (path.length === 1 ? "direct_unit" : "closure"), test: at(fromTest, 0), path };
}

// src/repo/history.ts
var SECONDS_PER_DAY = 86400;
var LIST_FILES = ["diff-tree", "--stdin", "-r", "-z", "--root", "--no-commit-id", "--name-only", "--no-renames"];
async function readChurn(repository, days = 90) {
  const [shallow, [head]] = await Promise.all([isShallow(repository), findCommits(repository, ["HEAD"])]);
  if (shallow) return null;
  const churn = /* @__PURE__ */ new Map();
  if (!head) return churn;
  const headTime = Number.parseInt(await git(repository, ["rev-list", "--timestamp", "-1", head, "--"]), 10);
  const since = Math.max(headTime - days * SECONDS_PER_DAY, 0);
  const commits = await git(repository, ["rev-list", `--max-age=${since}`, head, "--"]);
  for (const file of await gitFields(repository, LIST_FILES, { input: commits })) {
    churn.set(file, (churn.get(file) ?? 0) + 1);
  }
  return churn;
}

// src/workspace/extraction/cache.ts
import { createHash } from "node:crypto";
import { mkdirSync as mkdirSync2, readdirSync, readFileSync, rmSync, statSync as statSync2, utimesSync as utimesSync2, writeFileSync as writeFileSync2 } from "node:fs";
import { homedir } from "node:os";
import { dirname, join as join3 } from "node:path";
var HASH_LENGTH = 32;
var FOLDER_NAME = /^facts-[\da-f]{32}$/;
var UNUSED_MS = 30 * 864e5;
var FactCache = class _FactCache {
  #folder;
  /** Null when running from source, where there is no build id to tell one version of the extractors from another. */
  static open(root, side) {
    return BUILD_ID === null ? null : new _FactCache(join3(cacheHome(), `facts-${hashOf(side, root)}`));
  }
  constructor(folder) {
    this.#folder = folder;
    orNull(() => {
      if (mkdirSync2(folder, { recursive: true, mode: 448 })) removeUnused(dirname(folder));
      else utimesSync2(folder, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date());
    });
  }
  /** The job's facts as JSON, or null if there is no valid entry. */
  get(job) {
    const entry = orNull(() => readFileSync(this.#fileOf(job), "utf8"));
    const json = entry?.slice(HASH_LENGTH);
    return json && entry?.startsWith(checksumOf(job, json)) ? json : null;
  }
  set(job, json) {
    orNull(() => writeFileSync2(this.#fileOf(job), checksumOf(job, json) + json));
  }
  #fileOf({ path }) {
    return join3(this.#folder, hashOf(path));
  }
};
function cacheHome() {
  const { TESTREACH_CACHE_DIR: own, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return own || join3(XDG_CACHE_HOME || LOCALAPPDATA || join3(homedir(), ".cache"), "testreach");
}
function removeUnused(home) {
  for (const name of readdirSync(home).filter((entry) => FOLDER_NAME.test(entry))) {
    const folder = join3(home, name);
    if (Date.now() - statSync2(folder).mtimeMs > UNUSED_MS) rmSync(folder, { recursive: true, force: true });
  }
}
function checksumOf({ path, role, text }, json) {
  return hashOf(`${BUILD_ID}`, path, role, typeof text === "string" ? text : `\0${text.reason}`, json);
}
function hashOf(...pieces) {
  const hash = createHash("sha256");
  for (const piece of pieces) hash.update(piece).update("\0");
  return hash.digest("hex").slice(0, HASH_LENGTH);
}

// src/report/repository-analysis.ts
async function analyseRepository(request, snapshot) {
  const [workspace, churn] = await Promise.all([
    readWorkspace(snapshot, request.config, extractOptions(request)),
    readChurn(request.repository)
  ]);
  return analyseWorkspace(request, workspace, churn);
}
function analyseWorkspace(request, workspace, churn) {
  const { repository, config, coverage, cache, warnings = [] } = request;
  const graph = buildGraph(workspace);
  const options = { detectSpawns: config.detect_spawns };
  return {
    graph,
    config,
    options,
    evidence: { attributed: attributeAll(graph, options), churn, coverage },
    baseCache: cache ? FactCache.open(repository.root, "base") : null,
    warnings: mergeWarnings(warnings, workspace.warnings, coverage?.warnings ?? [])
  };
}
function extractOptions({ repository, cache, onProgress }) {
  return { cache: cache ? FactCache.open(repository.root, "current") : null, onProgress };
}

// src/analysis/attribution/summary.ts
var NOTE2 = "coverage_pct is the share of functions statically attributed to tests. It is a lower bound: tests also reach code in ways that syntax does not show (see known_undercount).";
function summarise(graph, rows) {
  const all = [...rows.values()];
  const inBucket = (bucket) => all.filter((row) => row.bucket === bucket).length;
  const byMethod = (method) => all.filter((row) => row.attribution_method === method).length;
  const attributed = inBucket("attributed");
  const top = all.find((row) => !row.has_test)?.name ?? null;
  const isExcluded = ({ unit, file, testCode }) => unit.kind === "function" && !testCode && file.role !== "source";
  return {
    total_functions: all.length,
    skipped: graph.nodes.filter((node) => isSourceFunction(node) && node.unit.skipCoverage).length,
    coverage_pct: percent(attributed, all.length, 0),
    top_risk_untested: top,
    top_risk_unattributed: top,
    attribution: {
      depth: ATTRIBUTION_DEPTH,
      direct_unit_attributed: byMethod("direct_unit"),
      closure_attributed: byMethod("closure"),
      trait_resolved_attributed: byMethod("trait_resolved"),
      public_api_attributed: byMethod("public_api"),
      cli_entry_attributed: byMethod("cli_entry"),
      total_attributed: attributed
    },
    buckets: {
      attributed,
      reachable_unattributed: inBucket("reachable_unattributed"),
      orphan_entry: inBucket("orphan_entry"),
      excluded: graph.nodes.filter(isExcluded).length
    },
    confidence: "static_lower_bound",
    confidence_note: NOTE2,
    known_undercount: undercount(
      graph,
      [...rows].flatMap(([node, row]) => row.has_test ? [] : node)
    )
  };
}
function undercount(graph, unattributed) {
  const called = (node) => node.outgoing.filter(isResolvedOrDispatched).map(({ to }) => to);
  const spawned = reachableFrom(graph.spawnedEntries, called);
  const native = new Set(nativeLibraryFiles(graph.workspace.linkers.values()));
  return [
    { category: "trait_dispatch", count: unattributed.filter((node) => node.overrides).length },
    { category: "subprocess_cli", count: unattributed.filter((node) => spawned.has(node)).length },
    { category: "cross_language", count: unattributed.filter((node) => native.has(node.file.path)).length }
  ];
}

// src/analysis/attribution/test-map.ts
function testMap(graph, file, evidence, options) {
  const functions = (graph.nodesOf.get(file) ?? []).filter(isReported);
  const mapped = functions.map((node) => ({ node, tests: mappedTests(graph, node, options) }));
  const isResolved2 = ({ attribution_method: method }) => method === "direct_unit" || method === "closure";
  return {
    file,
    functions: mapped.map(({ node, tests }) => ({ ...riskRow(node, evidence), tests: tests.filter(isResolved2) })),
    inferred: mapped.flatMap(
      ({ node, tests }) => [...tests.filter((test) => !isResolved2(test)), ...testedByRows(node)].map((test) => ({
        ...locationOf(node),
        confidence: "inferred",
        test
      }))
    ),
    test_files: unique(mapped.flatMap(({ tests }) => tests.map((test) => test.file))).sort(compareText)
  };
}
function mappedTests(graph, node, options) {
  return attributionsOf(graph, node, options).flatMap(
    ({ test, method, path }) => test ? { ...locationOf(test), depth: path.length, attribution_method: method, call_path: path.map(locationOf) } : []
  );
}
function testedByRows(node) {
  const { testedBy } = node.unit;
  return testedBy ? [
    {
      ...locationOf(node),
      name: `tested-by: ${testedBy}`,
      depth: 0,
      attribution_method: "cli_entry",
      call_path: [locationOf(node)]
    }
  ] : [];
}

// src/report/risk.ts
function buildRisk({ graph, evidence, warnings }, { includeTested, includeNeverRan = false, limit, path = "." }) {
  if (![...graph.workspace.paths].some((file) => isWithin(file, path)) && path !== ".") throw notTracked(path);
  const rows = graph.nodes.filter(isReported).map((node) => [node, riskRow(node, evidence)]).sort(([, a], [, b]) => riskiestFirst(a, b));
  const wanted = rows.map(([, row]) => row).filter((row) => includeTested || !row.has_test || includeNeverRan && row.execution === "never_ran").filter((row) => isWithin(row.file, path)).sort(neverRanFirst);
  const risks = limit > 0 ? wanted.slice(0, limit) : wanted;
  return { risks, omitted: wanted.length - risks.length, summary: summarise(graph, new Map(rows)), warnings };
}
function buildMap({ graph, evidence, options, warnings }, path) {
  const file = graph.workspace.files.get(path);
  if (!graph.workspace.paths.has(path)) throw notTracked(path);
  if (!file || file.role === "other") {
    const labels = LANGUAGES.flatMap((language) => language.labels);
    throw new InputError(`${path} is not ${labels.slice(0, -1).join(", ")} or ${labels.at(-1)}. Give a source file.`);
  }
  if (file.role !== "source") {
    throw new InputError(
      `${path} counts as ${file.role} code, not source. Give a source file, or set source_roots in .github/testreach.yml.`
    );
  }
  return { ...testMap(graph, path, evidence, options), warnings };
}
function notTracked(path) {
  return new InputError(`The repository has no file ${path}. Check the spelling, and that git does not ignore it.`);
}

// src/analysis/runs/shards.ts
var MIN_SECONDS = 0.01;
function planShards(tests, maxShards, timings) {
  const weightOf = durationEstimator(timings);
  const groups = groupByCommand(tests);
  const bins = balance(groups, maxShards, (group) => sum(group.map(weightOf)));
  return bins.map((bin, index) => {
    const inShard = new Set(bin.flat());
    const files = tests.filter((test) => inShard.has(test)).map(({ file }) => file);
    return {
      shard: index + 1,
      files: files.map(({ path }) => path),
      estimated_seconds: timings.size > 0 ? Math.round(sum([...inShard].map(weightOf)) * 100) / 100 : null,
      command: commandLine(files)
    };
  });
}
function balance(items, maxBins, weightOf) {
  const count = Math.max(Math.min(maxBins, items.length), 1);
  const bins = Array.from({ length: count }, () => ({ items: [], weight: 0 }));
  const weighed = items.map((item) => ({ item, weight: weightOf(item) })).sort((a, b) => b.weight - a.weight);
  for (const { item, weight } of weighed) {
    const lightest = bins.reduce((best, bin) => bin.weight < best.weight ? bin : best);
    lightest.items.push(item);
    lightest.weight += weight;
  }
  return bins.map((bin) => bin.items);
}
function timingsOf(graph, reports) {
  const timings = /* @__PURE__ */ new Map();
  const locator = reports.length > 0 ? new TestLocator(graph) : null;
  for (const { path, records } of reports) {
    for (const record2 of records) {
      const test = locator?.locate(record2, path)?.test;
      if (test) timings.set(test, (timings.get(test) ?? 0) + record2.seconds);
    }
  }
  return timings;
}
function durationEstimator(timings) {
  const caseCount = ({ cases }) => Math.max(cases.length, 1);
  const perCase = timings.size > 0 ? sum(timings.values()) / sum([...timings.keys()].map(caseCount)) : 1;
  return (test) => Math.max(timings.get(test) ?? caseCount(test) * perCase, MIN_SECONDS);
}
function groupByCommand(tests) {
  return [...groupBy(tests, ({ file }) => commandLine([file])).values()];
}

// src/report/runs.ts
function runOrder(likely, affected) {
  return unique([...likely.map(({ file }) => file), ...affected]);
}
function buildShards(graph, paths, { maxShards, timings: reports }) {
  const byPath = new Map(graph.tests.map((test) => [test.file.path, test]));
  const tests = paths.flatMap((path) => byPath.get(path) ?? []);
  const leftOut = tests.filter(({ file }) => !isRunnable(file)).map(({ file }) => file.path);
  const timings = timingsOf(graph, reports);
  const warnings = leftOut.length > 0 ? [notRunWarning(leftOut)] : [];
  const sources = reports.map(({ path }) => path);
  if (sources.length > 0 && timings.size === 0)
    warnings.push(timingsWarning(`No test in ${shortList(sources, 3)} matches a test file.`));
  return {
    shards: planShards(
      tests.filter(({ file }) => isRunnable(file)),
      maxShards,
      timings
    ),
    warnings
  };
}
function notRunWarning(files, shown = 10) {
  const message = `Affected but not run, because no runner collects them: ${shortList(files, shown)}. Run them yourself, or set test_commands in .github/testreach.yml.`;
  return { id: "tests-not-run", message, file: null };
}
function timingsWarning(problem) {
  return { id: "timings-unusable", message: `${problem} The shards are balanced by test count.`, file: null };
}

// src/analysis/change/file-references.ts
import { posix as posix7 } from "node:path";
var STYLE_SHEET = /\.(?:css|pcss|s[ac]ss|less|styl)$/;
var TEMPLATE = /\.(?:html?|jinja2?|j2|mako|njk|hbs|handlebars|mustache|ejs|pug|liquid|twig|tera|te?mpl|tpl)$/;
var SETTINGS = /\.(?:ini|cfg|conf|toml|ya?ml|json[c5]?|xml|properties)$/;
var OTHER_DATA = /\.(?:graphql|gql|proto|sql|xsd|glsl|wgsl)$/;
var TEXT = /\.(?:md|markdown|rst|adoc|txt)$/;
var INCLUDING_LINE = /\{[%{]|include::|@include\b|^-[rc] /;
var LOCKFILE = /[.-]lock\.\w+$/;
var WORD = /[\p{L}\p{N}_@~./-]+(?::[A-Za-z_][\w.]*)?/gu;
var MAX_FILES2 = 2e3;
var MAX_LENGTH = 2e5;
async function findFileReferences(workspace, changed) {
  const texts = await readTexts(workspace.snapshot, filesToSearch(workspace, changed));
  if (texts.size === 0) return /* @__PURE__ */ new Map();
  const importersOf = findImporters(workspace);
  const usersOf = (path) => languageOf(path) ? importersOf(path) : [path];
  const wanted = unique([...changed.flatMap(usersOf), ...texts.keys()]);
  const direct = directReferrers(workspace, texts, wanted);
  return new Map(
    changed.map((path) => {
      const counts = (referrer) => !isCode(path) || isSettingsFile(referrer);
      const first = usersOf(path).flatMap((each) => direct.get(each) ?? []);
      const found = reachableFrom(first.filter(counts), (each) => direct.get(each)?.filter(counts) ?? []);
      return [path, [...found].filter((each) => each !== path)];
    })
  );
}
function isStyleSheetOrTemplate(path) {
  return STYLE_SHEET.test(path) || TEMPLATE.test(path);
}
function isSettingsFile(path) {
  return SETTINGS.test(path);
}
function isCode(path) {
  return (languageOf(path) ?? opaqueLanguageOf(path)) !== void 0;
}
function filesToSearch({ snapshot, roles }, changed) {
  const hasData = !changed.every(isCode);
  const formats = hasData ? [SETTINGS, TEMPLATE, STYLE_SHEET, OTHER_DATA, TEXT] : [SETTINGS];
  const packages = new Set(changed.map(roles.packageOf));
  const distance = (path) => Number(!packages.has(roles.packageOf(path)));
  return (changed.length > 0 ? snapshot.files : []).filter((path) => formats.some((format) => format.test(path))).filter((path) => !LOCKFILE.test(path) && !isProjectFile(path) && !roles.isSkipped(path)).sort((a, b) => distance(a) - distance(b)).slice(0, MAX_FILES2);
}
function directReferrers(workspace, texts, wanted) {
  const byStem = groupBy(wanted, stemOf);
  const styleSheetsIn = groupBy(
    wanted.filter((path) => STYLE_SHEET.test(path)),
    (path) => posix7.basename(workspace.roles.packageOf(path))
  );
  const linkers = unique(wanted.map(languageOf)).flatMap(
    (language) => (language && workspace.linkers.get(language)) ?? []
  );
  const stemOfWord = memoize(stemOf);
  const referrers = /* @__PURE__ */ new Map();
  for (const [referrer, text] of texts) {
    const named = wordsIn(referrer, text).flatMap((word) => [
      ...(byStem.get(stemOfWord(word)) ?? []).filter((path) => namesPath(workspace, referrer, word, path)),
      // `@import '@shop/theme'` may mean any style sheet of that package, depending on its manifest.
      ...STYLE_SHEET.test(referrer) && /^[@~].*\//.test(word) ? styleSheetsIn.get(word.split("/")[1] ?? "") ?? [] : [],
      ...linkers.flatMap((linker) => modulesNamed(workspace, linker, referrer, word))
    ]);
    for (const path of unique(named)) append(referrers, path, referrer);
  }
  return referrers;
}
function wordsIn(path, text) {
  if (text.length > MAX_LENGTH) return [];
  const lines = text.split("\n");
  const searched = TEXT.test(path) ? lines.filter((line) => INCLUDING_LINE.test(line)) : lines;
  const mayBeBare = (line) => isStyleSheetOrTemplate(path) && /@(?:import|use|forward)\b|\{\{#?>|\b(?:include|extends|render)\b/.test(line);
  return unique(
    searched.flatMap((line) => {
      const words = line.match(WORD) ?? [];
      return mayBeBare(line) ? words : words.filter((word) => /[./]/.test(word));
    })
  );
}
function stemOf(path) {
  return posix7.basename(withoutOptionalParts(path));
}
function withoutOptionalParts(path) {
  return path.replace(/(?<=[^./])\.\w+$/, "").replace(/(?<=^|\/)_(?=[^/]*$)/, "").replace(/\/index$/, "");
}
function namesPath({ roles }, referrer, word, path) {
  const extension = posix7.extname(word);
  const isShortened = extension === "" && (word.includes("/") || posix7.extname(referrer) === posix7.extname(path));
  if (extension !== posix7.extname(path) && !isShortened) return false;
  const [written, actual] = [withoutOptionalParts(word), withoutOptionalParts(path)];
  if (foldersAbove(referrer).some((folder) => joinPath(folder, written) === actual)) return true;
  const isSamePackage = roles.packageOf(referrer) === roles.packageOf(path);
  const rest = written.replace(/^(?:~?@[^/]*\/|~\/?|\.?\/)/, "");
  return `/${actual}`.endsWith(`/${rest}`) && (isSamePackage || rest.includes("/") || TEMPLATE.test(referrer));
}
function modulesNamed({ files }, linker, referrer, word) {
  return linker.resolveString(referrer, word).flatMap(({ file, members: [member] = [] }) => {
    const containers = files.get(file)?.facts.containers;
    const exists = member === void 0 || containers && at(containers, 0).members.some(([name]) => name === member);
    return exists || word.split(/[.:]/).indexOf(member) > 1 ? file : [];
  });
}

// src/analysis/selection/compilation.ts
function compileChecks(graph, impacts, selected) {
  const byPath = new Map(graph.tests.map((test) => [test.file.path, test]));
  const added = /* @__PURE__ */ new Set();
  for (const paths of impacts.flatMap(({ bodies }) => bodies).flatMap((node) => compilationsOf(graph, node))) {
    const candidates = paths.flatMap((path) => byPath.get(path) ?? []);
    const [first] = candidates;
    if (first && !candidates.some((test) => selected.has(test) || added.has(test))) added.add(first);
  }
  return [...added];
}
function buildOnlyReasons(tests) {
  const paths = tests.filter(({ file }) => file.test?.buildOnly).map(({ file }) => file.path);
  return paths.length > 0 ? [`Only built, with no test to run: ${shortList(paths, 3)}.`] : [];
}
function compilationsOf({ workspace }, { file, unit, testCode }) {
  const exposesBody = unit.kind === "function" && unit.exposesBody === true;
  return linkerOf(workspace.linkers, file).tests.compilationsOf?.(file.path, { testCode, exposesBody }) ?? [];
}

// src/analysis/selection/unknown-loads.ts
import { posix as posix8 } from "node:path";
var TOOL_FOLDER = /(?:^|\/)(?:\.[^/]+|docs?|examples?)\//;
function findUnknownLoads(graph, impacts) {
  const unloaded = impacts.filter((impact) => isCodeThatNoTestLoads(graph, impact));
  return [
    ...throughSettings(graph, unloaded),
    ...throughEvaluation(graph, unloaded),
    ...throughUnreadFiles(graph, impacts, new Set(unloaded))
  ];
}
function isCodeThatNoTestLoads(graph, impact) {
  const { edit, modules, bodies } = impact;
  if (!languageOf(edit.file) || edit.role === "other" || edit.heldTests) return false;
  const isEdited = edit.status === "deleted" || changesCode(impact);
  return isEdited && [...modules, ...bodies].every((node) => graph.definitelyLoadedBy(node) === 0n);
}
function throughSettings(graph, unloaded) {
  const { linkers, invalidFiles } = graph.workspace;
  const invalidIn = ({ files }) => [...invalidFiles.keys()].filter(files.isProjectFile).sort(compareText).map((path) => ({ folder: posix8.dirname(path), description: `a setting in ${path}` }));
  return [...linkers].flatMap(
    ([language, { unknownLoaders: unknownLoaders2 }]) => [...unknownLoaders2, ...invalidIn(language)].flatMap(({ folder, description }) => {
      const loaded = unloaded.filter(({ edit }) => languageOf(edit.file) === language && isWithin(edit.file, folder));
      return loaded.length > 0 ? { description, loaded, tests: testsOfPackage(graph, folder) } : [];
    })
  );
}
function throughEvaluation(graph, unloaded) {
  const { workspace, tests, nodesOf, loadedBy } = graph;
  return [...workspace.files.values()].flatMap((file) => {
    if (!runsUnknownFiles(workspace, file)) return [];
    const loaded = unloaded.filter(
      ({ edit }) => edit.package === file.package && languageOf(edit.file) === file.language
    );
    const description = `the text that ${file.path} runs as code`;
    const module = nodesOf.get(file.path)?.slice(0, 1) ?? [];
    return loaded.length > 0 ? { description, loaded, tests: testsIn(tests, module, loadedBy) } : [];
  });
}
function throughUnreadFiles(graph, impacts, unloaded) {
  const mayLoad = (impact, { path, modules, readers }) => {
    if (modules.length + readers.length > 0 || TOOL_FOLDER.test(path)) return false;
    if (!languageOf(impact.edit.file)) return isStyleSheetOrTemplate(path);
    const isBesideCode = posix8.dirname(path) !== graph.workspace.roles.packageOf(path);
    return unloaded.has(impact) && impact.edit.role === "source" && isSettingsFile(path) && isBesideCode;
  };
  return unique(impacts.flatMap(({ referrers }) => referrers)).flatMap((referrer) => {
    const loaded = impacts.filter((impact) => impact.referrers.includes(referrer) && mayLoad(impact, referrer));
    if (loaded.length === 0) return [];
    const { path } = referrer;
    return { description: path, loaded, tests: testsOfPackage(graph, graph.workspace.roles.packageOf(path)) };
  });
}

// src/analysis/selection/affected-tests.ts
function affectedTests(graph, impacts, testNames, triggers) {
  const selected = /* @__PURE__ */ new Set();
  const reasons = [];
  for (const [tests2, reason] of applyRules(graph, impacts, testNames, triggers, selected)) {
    const added = unique(tests2).filter((test) => !selected.has(test));
    if (added.length > 0)
      reasons.push(`${pluralise(added.length, selected.size > 0 ? "more test file" : "test file")}: ${reason}.`);
    for (const test of added) selected.add(test);
  }
  const tests = graph.tests.filter((test) => selected.has(test));
  reasons.push(...buildOnlyReasons(tests));
  const withoutRunner = tests.filter(({ file }) => !isRunnable(file)).map(({ file }) => file.path);
  if (withoutRunner.length > 0)
    reasons.push(
      `No command runs ${shortList(withoutRunner, 3)}, which the runner's configuration leaves out. Set test_commands if it should.`
    );
  return { tests, reasons: reasons.length > 0 ? reasons : [reasonForNone(graph, impacts)] };
}
function* applyRules(graph, impacts, testNames, triggers, selectedSoFar) {
  const edited = impacts.filter(changesCode);
  const editedFiles = new Set(edited.map(({ edit }) => edit.file));
  const modules = impacts.flatMap((impact) => impact.modules);
  const bodies = impacts.flatMap((impact) => impact.bodies);
  const read = impacts.filter(({ readers: readers2 }) => readers2.length > 0);
  const readers = read.flatMap((impact) => impact.readers);
  const editedSource = edited.filter(({ edit }) => edit.role === "source");
  yield [graph.tests.filter(({ file }) => editedFiles.has(file.path) && file.role === "test"), "changed"];
  yield [testsReaching(graph, modules, bodies, "definite"), `can load or run what changed in ${filesOf(edited)}`];
  yield [
    testsReaching(graph, [], readers, "definite"),
    `may read ${filesOf(read)}, because code that they can run names the file, its folder or its extension`
  ];
  yield testsUsingReferrers(graph, impacts);
  yield [impacts.flatMap(({ edit }) => snapshotOwners(graph, edit.file)), "a snapshot changed"];
  yield* triggers.map((trigger) => triggeredTests(graph, impacts, trigger));
  yield* wholePackages(graph, impacts);
  yield [
    testsReaching(graph, modules, [...bodies, ...readers], "possible"),
    "may run the changed code through a computed import, a spawned program or a file that cannot be analysed"
  ];
  yield* unknownLoaders(graph, impacts);
  yield [editedSource.flatMap(({ edit }) => testNames.namedAfter(edit.file)), "named after a changed file"];
  yield [compileChecks(graph, impacts, selectedSoFar), "so that the change is at least compiled"];
}
function testsReaching(graph, modules, code, certainty) {
  const { tests } = graph;
  const [loadedBy, follows] = certainty === "definite" ? [graph.definitelyLoadedBy, isDefinite] : [graph.loadedBy, isDefiniteOrPossible];
  return [
    ...testsIn(tests, modules, loadedBy),
    ...testsIn(tests, code, findReachingTests(tests, code, follows, loadedBy))
  ];
}
function testsUsingReferrers(graph, impacts) {
  const isUsed = ({ modules: modules2, readers: readers2 }) => modules2.length + readers2.length > 0;
  const named = impacts.filter(({ referrers }) => referrers.some(isUsed));
  const used = unique(named.flatMap(({ referrers }) => referrers.filter(isUsed)));
  const [modules, readers] = [used.flatMap((each) => each.modules), used.flatMap((each) => each.readers)];
  const paths = used.map(({ path }) => path);
  return [
    testsReaching(graph, modules, readers, "possible"),
    `may use ${filesOf(named)} through ${shortList(paths, 3)}`
  ];
}
function unknownLoaders(graph, impacts) {
  return findUnknownLoads(graph, impacts).map(({ tests, loaded, description }) => [
    tests,
    `${filesOf(loaded)} may be loaded through ${description}, which cannot be followed`
  ]);
}
function triggeredTests(graph, impacts, { files, tests }) {
  const [isTrigger, isTriggered] = [globMatcher(files), globMatcher(tests)];
  const triggering = impacts.filter(({ edit }) => isTrigger(edit.file) || isTrigger(edit.previousFile ?? edit.file));
  const triggered = triggering.length > 0 ? graph.tests.filter(({ file }) => isTriggered(file.path)) : [];
  return [triggered, `test_triggers selects them for ${filesOf(triggering)}`];
}
function wholePackages(graph, impacts) {
  const broad = impacts.filter((impact) => selectsWholePackage(graph, impact));
  return [...groupBy(broad, ({ edit }) => edit.package)].map(([folder, own]) => [
    testsOfPackages(graph, folder, own),
    `${filesOf(own)} can affect any test of ${folder === "." ? "the repository" : folder} in ways that imports do not show`
  ]);
}
function filesOf(impacts) {
  const files = impacts.map(({ edit }) => edit.file);
  return shortList(files, 3);
}
function reasonForNone(graph, impacts) {
  if (impacts.length === 0) return "Nothing changed, or only what ignore_changes lists.";
  if (graph.tests.length === 0)
    return "No test files were found. If there are some, set test_roots or test_patterns in .github/testreach.yml.";
  if (impacts.every(({ edit }) => edit.role === "prose")) return "Only prose changed.";
  const isCommentOrProse = (impact) => impact.edit.role === "prose" || impact.edit.code !== null && !changesCode(impact);
  if (impacts.every(isCommentOrProse)) return "Only comments and prose changed.";
  const doubt = doubtAboutNone(
    graph,
    impacts.filter((impact) => !isCommentOrProse(impact))
  );
  return doubt ? `No test file is known to run the changed code, but ${doubt}.` : "No test file can run the changed code.";
}
function doubtAboutNone({ workspace }, impacts) {
  const isAnalysed = ({ edit }) => languageOf(edit.file) !== void 0 && edit.role !== "other";
  const others = impacts.filter((impact) => !isAnalysed(impact));
  if (others.length > 0) return `the effect of ${filesOf(others)} is not analysed`;
  const [tests] = [...workspace.linkers.values()].flatMap((linker) => linker.tests.unanalysed);
  return tests ? `the tests that ${tests.option} adds are not analysed` : null;
}

// src/graph/search/likeliest.ts
var BUCKETS_PER_HALVING = 64;
var MIN_WEIGHT = 2 ** -20;
function likeliestRoutes(targets) {
  const best = /* @__PURE__ */ new Map();
  const buckets = [];
  const enqueue = (route) => {
    best.set(route.node, route);
    const bucket = Math.floor(-Math.log2(route.weight) * BUCKETS_PER_HALVING) + 1;
    buckets[bucket] ??= [];
    buckets[bucket].push(route);
  };
  for (const node of targets) enqueue({ node, weight: 1, next: null });
  for (const bucket of buckets) {
    for (const route of bucket ?? []) {
      if (best.get(route.node) !== route) continue;
      for (const edge of route.node.incoming) {
        const weight = route.weight * edge.weight;
        if (EDGE_KINDS[edge.kind].likely && weight > (best.get(edge.from)?.weight ?? MIN_WEIGHT))
          enqueue({ node: edge.from, weight, next: { edge, route } });
      }
    }
  }
  return best;
}
function edgesOf(route) {
  const edges = [];
  for (let { next } = route; next; next = next.route.next) edges.push(next.edge);
  return edges;
}
function likeliestFirst(a, b) {
  return b.weight - a.weight || a.node.id - b.node.id;
}

// src/analysis/selection/ranking-signals.ts
import { posix as posix10 } from "node:path";

// src/analysis/selection/routes.ts
var MAX_SEARCHES = 32;
var UNUSED_CLASS = 0.1;
function routesToChange(graph, impacts) {
  const targets = targetsOf(impacts);
  const fileOf = new Map(graph.tests.flatMap((test) => test.cases.map((testCase) => [testCase, test])));
  const perSearch = Math.ceil(targets.length / MAX_SEARCHES);
  const byTest = /* @__PURE__ */ new Map();
  for (let start = 0; start < targets.length; start += perSearch) {
    const found = [...likeliestRoutes(targets.slice(start, start + perSearch)).values()];
    const fromCases = found.filter(({ node }) => fileOf.has(node));
    for (const [test, routes] of groupBy(fromCases, ({ node }) => fileOf.get(node))) {
      const adjusted = routes.flatMap((route) => adjustedFor(graph, test, route) ?? []);
      if (adjusted.length > 0) append(byTest, test, adjusted.sort(likeliestFirst));
    }
  }
  return byTest;
}
function targetsOf(impacts) {
  const changed = impacts.flatMap(({ bodies, declarations }) => [...bodies, ...declarations]).filter((node) => !(node.testCode && node.file.test));
  const readers = impacts.flatMap((impact) => impact.edit.code ? [] : impact.readers);
  return unique([...changed, ...readers]);
}
function adjustedFor(graph, { bit }, route) {
  const mocked = graph.mocked.get(route.node);
  let { weight } = route;
  for (const edge of edgesOf(route)) {
    const { to } = edge;
    if (mocked?.has(to)) return null;
    if (needsOwnerClass(edge) && methodOf(to.unit) && (graph.usedBy(to.ownerClass) & bit) === 0n)
      weight *= UNUSED_CLASS;
  }
  return { ...route, weight };
}

// src/analysis/selection/title-similarity.ts
import { posix as posix9 } from "node:path";
var IN_TITLE = 0.6;
var TitleIndex = class {
  #weights = /* @__PURE__ */ new Map();
  #filesWith = /* @__PURE__ */ new Map();
  #suiteSize;
  /** `tests` are only the affected files, since the rest of the suite may not have been parsed. */
  constructor(tests, suiteSize) {
    this.#suiteSize = suiteSize;
    for (const test of tests) {
      const titles = unique(test.roots.flatMap(({ unit }) => unit.name.split(" > ")));
      const weights = new Map(titles.flatMap(wordsOf).map((word) => [word, IN_TITLE]));
      for (const word of wordsOf(posix9.parse(test.file.path).name)) weights.set(word, 1);
      for (const word of weights.keys()) this.#filesWith.set(word, (this.#filesWith.get(word) ?? 0) + 1);
      this.#weights.set(test, weights);
    }
  }
  /**
   * From 0 to 1 for each file. Words are weighted by inverse document frequency, and those that no file has are
   * ignored.
   */
  similarityTo(name) {
    const rarityOf = (word) => Math.log(1 + this.#suiteSize / (this.#filesWith.get(word) ?? Number.POSITIVE_INFINITY));
    const words = unique(wordsOf(name)).map((word) => ({ word, rarity: rarityOf(word) }));
    const total = sum(words.map(({ rarity }) => rarity));
    return (test) => total === 0 ? 0 : sum(words.map(({ word, rarity }) => rarity * (this.#weights.get(test)?.get(word) ?? 0))) / total;
  }
};
function wordsOf(text) {
  const words = (text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map(
    (word) => word.toLowerCase().replace(/(?<=...)s$/, "")
  );
  return [...words, ...words.slice(1).map((word, index) => words[index] + word)];
}

// src/analysis/selection/ranking-signals.ts
var MAX_COMPARED_NAMES = 32;
function collectSignals(graph, impacts, affected, testNames) {
  const edited = impacts.filter(changesCode);
  const editedFiles = new Set(edited.map(({ edit }) => edit.file));
  const editedTests = new Set(edited.filter(changesTests).map(({ edit }) => edit.file));
  const folders = new Set([...editedFiles].map((file) => posix10.dirname(file)));
  const subjects = new Set([...editedFiles].map((file) => subjectFolders(file).join("/")));
  const namedAfter = sourcesByTestName(edited, testNames);
  const deletedImports = deletedFilesByImporter(edited);
  const loaders = loadersOf(graph, edited, affected);
  const routes = routesToChange(graph, impacts);
  const similarityOf = titleSimilarity(graph, edited, affected);
  return (test) => {
    const { path } = test.file;
    const imported = importedFiles(test.file).filter((file) => editedFiles.has(file) && file !== path);
    const isUnchanged = !editedFiles.has(path);
    return {
      edited: editedTests.has(path),
      namedAfter: namedAfter.get(test) ?? [],
      imports: unique([...imported, ...deletedImports.get(path) ?? []]),
      loads: isUnchanged && loaders.get(test) || null,
      sameFolder: isUnchanged && folders.has(posix10.dirname(path)),
      parallelFolder: subjects.has(subjectFolders(path).join("/")),
      titleSimilarity: similarityOf(test),
      routes: routes.get(test) ?? []
    };
  };
}
function sourcesByTestName(edited, testNames) {
  const sources = /* @__PURE__ */ new Map();
  for (const { edit } of edited)
    for (const test of edit.role === "source" ? testNames.namedAfter(edit.file) : []) append(sources, test, edit.file);
  return sources;
}
function deletedFilesByImporter(edited) {
  const deleted = /* @__PURE__ */ new Map();
  for (const { edit, modules } of edited)
    for (const { file } of modules)
      if (file.path !== edit.file) append(deleted, file.path, edit.previousFile ?? edit.file);
  return deleted;
}
function loadersOf(graph, edited, affected) {
  const changed = edited.flatMap(({ modules, bodies }) => [...modules, ...bodies.slice(0, 1)]);
  const loaders = /* @__PURE__ */ new Map();
  for (const test of testsIn(affected, changed, graph.loadedBy)) loaders.set(test, "possibly");
  for (const test of testsIn(affected, changed, graph.definitelyLoadedBy)) loaders.set(test, "definitely");
  return loaders;
}
function titleSimilarity(graph, edited, affected) {
  const titles = new TitleIndex(affected, graph.tests.length);
  const functions = edited.flatMap(({ edit, bodies }) => [
    ...bodies.filter(isSourceFunction).map(({ unit }) => unit),
    ...edit.removed
  ]);
  const similarities = functions.slice(0, MAX_COMPARED_NAMES).map(({ name }) => titles.similarityTo(name));
  return (test) => Math.max(0, ...similarities.map((similarity) => similarity(test)));
}

// src/analysis/selection/score.ts
var AFFINITY = { namedAfter: 1.5, titleSimilarity: 1.5, imports: 0.1, sameFolder: 0.1 };
var UNSEEN_PATH = 0.05;
var EDITED = 4;
var CASE_DECAY = 2.5;
function scoreOf({ edited, namedAfter, imports, sameFolder, titleSimilarity: titleSimilarity2, routes }) {
  const reach = sum(routes.map((found) => sum(found.map(({ weight }, index) => weight / (index + 1) ** CASE_DECAY))));
  const affinity = sum([
    AFFINITY.namedAfter * Math.sign(namedAfter.length),
    AFFINITY.titleSimilarity * titleSimilarity2,
    AFFINITY.imports * Math.sign(imports.length),
    AFFINITY.sameFolder * Number(sameFolder)
  ]);
  return reach * (1 + affinity) + UNSEEN_PATH * affinity + Number(edited) * EDITED;
}

// src/analysis/selection/likely-tests.ts
var MAX_CASES = 10;
var MIN_SHARE_OF_BEST = 0.25;
var LOAD_REASONS = { definitely: "imports a changed file indirectly", possibly: "may load a changed file" };
function likelyTests(graph, impacts, affected, testNames) {
  const signalsOf = collectSignals(graph, impacts, affected, testNames);
  const scored = affected.flatMap((test) => {
    const signals = signalsOf(test);
    const reasons = reasonsFor(graph, signals);
    return reasons.length > 0 && !test.file.test?.buildOnly ? { row: rowFor(test, signals, reasons), score: scoreOf(signals), signals } : [];
  });
  scored.sort(
    (a, b) => Number(a.row.command === null) - Number(b.row.command === null) || b.score - a.score || Number(b.signals.parallelFolder) - Number(a.signals.parallelFolder) || compareText(a.row.file, b.row.file)
  );
  return scored.map(({ row }) => row);
}
function rowFor({ file }, signals, reasons) {
  const routes = signals.routes.flat().sort(likeliestFirst);
  const bestOfEachCase = [...groupBy(routes, ({ node }) => node).values()].map((found) => at(found, 0));
  const listed = bestOfEachCase.filter(
    (route) => route.weight >= at(routes, 0).weight * MIN_SHARE_OF_BEST && !startsWithImport(route)
  );
  const reached = unique(routes.filter((route) => !startsWithImport(route)).map(targetOf));
  return {
    file: file.path,
    package: file.package,
    confidence: confidenceOf(signals),
    reasons,
    reaches: reached.filter(isStep).map(locationOf),
    cases: listed.slice(0, MAX_CASES).map(caseOf),
    omitted_cases: Math.max(listed.length - MAX_CASES, 0),
    command: isRunnable(file) ? commandLine([file]) : null
  };
}
function caseOf(route) {
  const { line, name } = locationOf(route.node);
  return { line, name, call_path: stepsOf(route).map(locationOf), inferred: !isResolved(route) };
}
function confidenceOf({ edited, namedAfter, imports, routes }) {
  const all = routes.flat();
  if (edited || all.some(isResolved) || namedAfter.some((file) => imports.includes(file))) return "high";
  return namedAfter.length + imports.length > 0 || all.some((route) => !startsWithImport(route)) ? "medium" : "low";
}
function reasonsFor(graph, { edited, namedAfter, imports, loads, sameFolder, routes }) {
  const best = routes.map((found) => at(found, 0)).sort(likeliestFirst);
  return [
    ...edited ? ["changed"] : [],
    ...unique(best.slice(0, 3).map((route) => describe2(graph, route))),
    ...namedAfter.length > 0 ? [`named after ${shortList(namedAfter, 2)}`] : [],
    ...imports.length > 0 ? [`imports ${shortList(imports, 2)}`] : loads ? [LOAD_REASONS[loads]] : [],
    ...sameFolder ? ["in the same folder as a changed file"] : []
  ];
}
function describe2(graph, route) {
  const names = stepsOf(route).map((node) => locationOf(node).name);
  const target = targetOf(route);
  const endpoint = requestedEndpoint(graph, route);
  if (endpoint) return `requests ${shortPath([endpoint, ...names])} (inferred)`;
  if (names.length === 0) {
    if (target.file === route.node.file) return "names a changed file";
    return target.unit.kind === "function" ? `uses ${locationOf(target).name} in ${target.file.path}` : `uses ${target.file.path}`;
  }
  if (startsWithImport(route)) return `loads a module that uses ${names.at(-1)}`;
  const path = shortPath(names);
  if (!isResolved(route)) return `may reach ${path} (inferred)`;
  return `${names.length > 1 ? "reaches" : target.unit.kind === "function" ? "calls" : "uses"} ${path}`;
}
function requestedEndpoint({ requestsOf }, route) {
  const edge = edgesOf(route).find(({ kind }) => kind === "request");
  return edge && requestsOf.get(edge.from)?.flatMap(({ targets }) => targets.get(edge.to) ?? [])[0];
}
function shortPath(names) {
  return (names.length > 4 ? [names[0], "\u2026", ...names.slice(-2)] : names).join(" \u2192 ");
}
function targetOf(route) {
  return edgesOf(route).at(-1)?.to ?? route.node;
}
function stepsOf(route) {
  return edgesOf(route).map(({ to }) => to).filter(isStep);
}
function isResolved(route) {
  return edgesOf(route).every(isResolvedCall);
}
function startsWithImport(route) {
  const first = edgesOf(route).find(({ to }) => !to.testCode);
  return first?.kind === "load" && first.from.unit.kind === "module";
}

// src/analysis/selection/test-names.ts
import { posix as posix11 } from "node:path";
var FOLDER_SUBJECTS = /* @__PURE__ */ new Set(["", ...LANGUAGES.flatMap(({ files }) => files.folderModules).map(subjectOfName)]);
var TestNames = class {
  #graph;
  #testsBySubject;
  /** For each subject, the folders of each source file that has it. */
  #sourceFolders = /* @__PURE__ */ new Map();
  constructor(graph) {
    this.#graph = graph;
    this.#testsBySubject = groupBy(graph.tests, ({ file }) => subjectOf(file.path));
    for (const { path, role } of graph.workspace.files.values())
      if (role === "source") append(this.#sourceFolders, subjectOf(path), subjectFolders(path));
  }
  /** Given `src/api/user.ts` and `src/db/user.ts`, `test/db/user.test.ts` is named after the second only. */
  namedAfter = memoize((source) => {
    const subject = subjectOf(source);
    if (subject === "") return [];
    const language = this.#graph.workspace.files.get(source)?.language;
    const folders = subjectFolders(source);
    return (this.#testsBySubject.get(subject) ?? []).filter(
      (test) => (language === void 0 || language === test.file.language) && test.file.role === "test" && folderSimilarity(folders, subjectFolders(test.file.path)) >= this.#bestSimilarity(test)
    );
  });
  #bestSimilarity = memoize(({ file }) => {
    const folders = subjectFolders(file.path);
    const sources = this.#sourceFolders.get(subjectOf(file.path)) ?? [];
    return sources.reduce((best, source) => Math.max(best, folderSimilarity(source, folders)), -1);
  });
};
function subjectOf(path) {
  const subject = subjectOfName(posix11.basename(path));
  if (!FOLDER_SUBJECTS.has(subject)) return subject;
  return (subjectFolders(path).at(-1) ?? subject).replace(/[-_]/g, "").toLowerCase();
}
function subjectOfName(name) {
  const words = (name.split(".", 1)[0] ?? "").split(/[-_]/);
  return words.filter((word) => !/^(?:tests?|spec)$/.test(word)).join("").toLowerCase();
}
function folderSimilarity(source, test) {
  const shared = source.filter((folder) => test.includes(folder)).length;
  return shared - (source.length - shared) / 100;
}

// src/report/selection.ts
async function selectTests({ graph, config, baseCache }, change, knownReferences) {
  const edits = await readEdits(change, graph.workspace, baseCache);
  const isIgnored = globMatcher(config.ignore_changes);
  const relevant = edits.filter(({ file, previousFile }) => !isIgnored(file) || !isIgnored(previousFile ?? file));
  const references = knownReferences ?? await findFileReferences(graph.workspace, changedPaths(change.files));
  const impacts = findImpacts(graph, relevant, await formerLinkers(graph.workspace, change, relevant), references);
  const testNames = new TestNames(graph);
  const affected = affectedTests(graph, impacts, testNames, config.test_triggers);
  const likely = likelyTests(graph, impacts, affected.tests, testNames);
  return { change, edits, impacts, testNames, affected, likely };
}
function changedPaths(files) {
  return unique(files.flatMap(({ file, previousFile }) => [file, previousFile ?? file]));
}
async function formerLinkers(workspace, change, edits) {
  const removed = [...removedWithAliases(workspace, edits).keys()];
  const changesProject = changedProjectFiles(edits).length > 0;
  if (removed.length === 0 && !changesProject) return null;
  const inventory = changesProject ? await takeInventory(change.before, workspace.config) : workspace;
  const paths = /* @__PURE__ */ new Set([...workspace.paths, ...removed]);
  return createLinkers({ ...inventory, paths }, [...workspace.files.values()]);
}

// src/report/full.ts
var TOP_RISKS = 10;
async function buildReport(request) {
  const { repository, change, gates, junit = [], shards, mutationResults, requireTestChanges } = request;
  const analysis = await analyseRepository(request, change.after);
  const mutants = mutationResults?.(analysis.graph) ?? null;
  const selection = await selectTests(analysis, change);
  const { changed, coverage, survivors, mutableFiles } = buildChanged(analysis, selection, mutants?.survivors);
  const head = request.headCommit ?? change.analysedCommit;
  const plan = shards && buildShards(analysis.graph, runOrder(changed.likely_tests, changed.affected_tests), shards);
  return {
    schema_version: SCHEMA_VERSION,
    commits: { base: change.baseCommit, analysed: change.analysedCommit, head },
    head_lines: await headLines(repository, change, head),
    changed,
    coverage,
    risk: buildRisk(analysis, { includeTested: false, limit: TOP_RISKS }),
    shards: plan?.shards ?? null,
    test_results: junit.length > 0 ? testResults(analysis.graph, junit, changed.changed_functions) : null,
    mutation: mutants && {
      score: mutants.score,
      stale: mutants.stale,
      survivors,
      other_survivors: Math.max(mutants.survived, mutants.survivors.length) - survivors.length,
      no_tests: mutants.no_tests,
      unmutated_files: mutableFiles.filter((file) => mutants.mutated_files?.includes(file) === false)
    },
    gates: [
      ...coverageGates(coverage, gates),
      ...requireTestChanges ? [testChangesGate(changed.source_without_test_changes)] : []
    ],
    warnings: mergeWarnings(changed.warnings, plan?.warnings ?? [], mutants?.warnings ?? [])
  };
}
async function headLines(repository, { analysedCommit, files }, head) {
  if (analysedCommit === null || head === null || head === analysedCommit) return [];
  const changed = new Set(files.map(({ file }) => file));
  return (await diffCommits(repository, analysedCommit, head)).map(({ file, previousFile, hunks }) => ({ file: previousFile ?? file, head_file: file, hunks })).filter(({ file }) => changed.has(file));
}

// src/mutation/results/load.ts
import { isAbsolute as isAbsolute2, join as join6, posix as posix15, resolve } from "node:path";

// src/mutation/results/files.ts
import { readdirSync as readdirSync2, readFileSync as readFileSync2, statSync as statSync3 } from "node:fs";
import { join as join4 } from "node:path";
var RESULTS_FILE = "mutation results file";
var RESULTS_LIMIT_BYTES = 256 * 1024 * 1024;
function readText(root, path) {
  const file = resolveInRepository(root, path, RESULTS_FILE);
  if (file === null || !isFile(root, file)) return null;
  if (statSync3(join4(root, file)).size > RESULTS_LIMIT_BYTES) {
    throw new InputError(
      `${path} is larger than the limit of ${RESULTS_LIMIT_BYTES / 2 ** 20} MiB. Mutate fewer files.`
    );
  }
  return new TextDecoder().decode(readFileSync2(join4(root, file)));
}
function listFiles(folder) {
  return readdirSync2(folder, { withFileTypes: true }).flatMap(
    (entry) => entry.isDirectory() ? listFiles(join4(folder, entry.name)).map((path) => `${entry.name}/${path}`) : entry.name
  );
}

// src/mutation/results/formats/index.ts
import { posix as posix14 } from "node:path";

// src/mutation/results/formats/cargo-mutants.ts
import { posix as posix12 } from "node:path";

// src/mutation/results/outcomes.ts
var OUTCOMES = Object.keys(Outcomes.entries);
function outcomesBy(count) {
  return Object.fromEntries(OUTCOMES.map((outcome) => [outcome, count(outcome)]));
}
function tally(outcomes) {
  return outcomesBy((wanted) => outcomes.filter((outcome) => outcome === wanted).length);
}
function addUp(parts) {
  return outcomesBy((outcome) => sum(parts.map((part) => part[outcome])));
}
function statsOf(outcomes) {
  const { killed, timeout, survived, no_tests, suspicious, segfault } = outcomes;
  const scored = killed + timeout + survived + no_tests + suspicious + segfault;
  return { ...outcomes, total: sum(Object.values(outcomes)), scored, score: percent(killed + timeout, scored) };
}

// src/mutation/results/source-text.ts
var EXCERPT_LENGTH = 80;
function normalisedLines(text) {
  return text.replace(/^\uFEFF/, "").trimEnd().split("\n").map((line) => line.trimEnd());
}
function occursAt(lines, index, wanted) {
  return wanted.every((line, offset) => lines[index + offset] === line);
}
function describeEdit(before, after) {
  const [old, changed] = [oneLine(before), oneLine(after)];
  let shared = 0;
  while (shared < old.length && old[shared] === changed[shared]) shared++;
  const start = shared > EXCERPT_LENGTH - 20 ? shared - 20 : 0;
  return changed.length === 0 ? `remove ${excerpt(old, 0)}` : `replace ${excerpt(old, start)} with ${excerpt(changed, start)}`;
}
function oneLine(code) {
  return [...code.trim().replace(/\s*\n\s*/g, " ")];
}
function excerpt(code, start) {
  const end = start + EXCERPT_LENGTH;
  return `\u201C${start > 0 ? "\u2026" : ""}${code.slice(start, end).join("")}${code.length > end ? "\u2026" : ""}\u201D`;
}

// src/mutation/results/formats/cargo-mutants.ts
var OUTCOMES2 = {
  CaughtMutant: "killed",
  MissedMutant: "survived",
  Timeout: "timeout",
  Unviable: "skipped",
  Failure: "suspicious",
  // With --check, a mutant is built and never tested.
  Success: "not_run"
};
var Mutant = object({
  name: optional(string()),
  file: string(),
  span: object({ start: object({ line: Line }), end: object({ line: Line }) }),
  replacement: string()
});
var Report = object({
  /** Null until the run ends. Older releases do not have it. */
  end_time: nullish(string()),
  outcomes: array(
    object({
      scenario: union([literal("Baseline"), object({ Mutant })]),
      summary: picklist(Object.keys(OUTCOMES2)),
      diff_path: nullish(string())
    })
  )
});
function readCargoMutants(document, path, root) {
  const report = parse(Report, document);
  const tried = report.outcomes.flatMap(
    ({ scenario, summary, diff_path: diff }) => scenario === "Baseline" ? [] : { ...scenario.Mutant, outcome: OUTCOMES2[summary], diff }
  );
  const diffText = (diff) => (diff && readText(root, posix12.join(posix12.dirname(path), diff.replaceAll("\\", "/")))) ?? "";
  return {
    tools: ["cargo-mutants"],
    outcomes: tally(tried.map(({ outcome }) => outcome)),
    files: [...groupBy(tried, ({ file }) => file)].map(([file, mutants]) => ({
      path: file,
      survivorsIn: (lines) => mutants.every(({ span, diff }) => span.end.line <= lines.length && applies(diffText(diff), lines)) ? mutants.filter(({ outcome }) => outcome === "survived").map(survivorOf) : null
    })),
    basePath: path,
    unfinished: report.end_time === null
  };
}
function applies(diff, lines) {
  return diff.split(/^@@ -/m).slice(1).every((hunk) => {
    const [header = "", ...body] = hunk.split("\n");
    const before = body.filter((line) => /^[ -]/.test(line)).map((line) => line.slice(1));
    return occursAt(lines, Number.parseInt(header, 10) - 1, normalisedLines(before.join("\n")));
  });
}
function survivorOf({ name, span, replacement }) {
  const description = name?.replace(/^.*?:\d+:\d+: /, "") ?? (replacement ? `replace with ${replacement}` : "remove");
  return { line: span.start.line, end_line: span.end.line, description };
}

// src/mutation/results/formats/mutmut.ts
import { join as join5, posix as posix13 } from "node:path";

// src/mutation/results/formats/mutmut-survivors.ts
var COPY_NAME = /x(?:_|ǁ(?<owner>[^(]+)ǁ)(?<name>[^\s([]+)__mutmut_(?:orig|\d+)/u;
var COPY_DEFINITION = new RegExp(`(?<=^\\s*(?:async )?def +)${COPY_NAME.source}`, "u");
var BETWEEN_COPIES = /^\s*(?:[#@]|$)/;
function locateSurvivors(byMutant, mutated, source) {
  const copies = copiesIn(mutated);
  const tried = [...byMutant.keys()].filter((key) => byMutant.get(key) !== "not_run");
  const survivors = [];
  for (const [originalKey, keys] of groupBy(tried, (key) => key.replace(/\d+$/, "orig"))) {
    const original = copies.get(originalKey);
    if (!original) continue;
    const start = findFunction(source, original, COPY_NAME.exec(originalKey)?.groups?.owner);
    if (start === -1) return null;
    const survived = keys.filter((key) => byMutant.get(key) === "survived");
    survivors.push(...survived.map((key) => survivorOf2(original, copies.get(key) ?? [], start)));
  }
  return survivors;
}
function copiesIn(mutated) {
  const starts = mutated.flatMap((line, index) => {
    const key = line.includes("__mutmut_") ? COPY_DEFINITION.exec(line)?.[0] : void 0;
    return key === void 0 ? [] : { key, index };
  });
  return new Map(
    starts.map(({ key, index }, rank) => {
      const lines = mutated.slice(index, starts[rank + 1]?.index);
      const end = lines.findLastIndex((line) => !BETWEEN_COPIES.test(line)) + 1;
      return [key, [at(lines, 0).replace(COPY_DEFINITION, "$<name>"), ...lines.slice(1, end)]];
    })
  );
}
function findFunction(source, original, owner) {
  const className = owner?.split(/[ǁ.]/).at(-1);
  const from = className ? source.findIndex((line) => /^\s*class\s+([^\s(:[]+)/.exec(line)?.[1] === className) : 0;
  return from === -1 ? -1 : source.findIndex((_, index) => index >= from && occursAt(source, index, original));
}
function survivorOf2(original, mutant, start) {
  const offset = Math.max(
    original.findIndex((line2, index) => line2 !== mutant[index]),
    0
  );
  const isRemoved = offset + 1 < original.length && occursAt(mutant, offset, original.slice(offset + 1));
  const line = start + offset + 1;
  return {
    line,
    end_line: line,
    description: describeEdit(at(original, offset), isRemoved ? "" : mutant[offset] ?? "")
  };
}

// src/mutation/results/formats/mutmut.ts
var MUTMUT_EXPORT = "mutmut-cicd-stats.json";
var EXPORT_AGAIN = 'Run "mutmut export-cicd-stats" again';
var EXIT_CODES = [
  ["survived", [0]],
  ["killed", [1, 3]],
  ["check_was_interrupted_by_user", [2]],
  ["no_tests", [5, 33]],
  ["skipped", [34, 37]],
  ["timeout", [36, 24, -24, 152, 255]],
  ["segfault", [-9, -11]],
  ["not_run", [null]]
];
var Export = record(string(), unknown());
var Meta = object({ exit_code_by_key: record(string(), nullable(number())) });
function readMutmutExport(document, path, root) {
  const outcomes = exportedOutcomes(parse(Export, document));
  const folder = posix13.dirname(path);
  if (!isMutmutFolder(root, folder)) return { tools: ["mutmut"], outcomes, files: [], basePath: folder };
  const run = readMutmutFolder(root, folder);
  const agree = run.outcomes.killed === outcomes.killed && run.outcomes.survived === outcomes.survived;
  const inconsistency = `mutmut has run since they were exported. ${EXPORT_AGAIN}`;
  return { ...run, outcomes, ...agree ? {} : { inconsistency } };
}
function isMutmutFolder(root, folder) {
  return readText(root, posix13.join(folder, "mutmut-stats.json")) !== null;
}
function readMutmutFolder(root, folder) {
  const textOf2 = (path) => readText(root, posix13.join(folder, path));
  const files = listFiles(join5(root, folder)).filter((path) => path.endsWith(".py.meta")).map((path) => path.replace(/\.meta$/, "")).sort(compareText).map((path) => ({ path, byMutant: outcomesByMutant(textOf2(`${path}.meta`) ?? "") }));
  return {
    tools: ["mutmut"],
    outcomes: tally(files.flatMap(({ byMutant }) => [...byMutant.values()])),
    files: files.filter(({ byMutant }) => [...byMutant.values()].some((outcome) => outcome !== "not_run")).map(({ path, byMutant }) => ({
      path,
      survivorsIn: (lines) => locateSurvivors(byMutant, normalisedLines(textOf2(path) ?? ""), lines)
    })),
    // The folder holds copies of the source, so paths are resolved from above it: `shop/a.py`, not `mutants/shop/a.py`.
    basePath: folder
  };
}
function outcomesByMutant(meta) {
  return new Map(
    Object.entries(parse(Meta, JSON.parse(meta)).exit_code_by_key).map(([key, code]) => [
      key.slice(key.lastIndexOf(".") + 1),
      EXIT_CODES.find(([, codes]) => codes.includes(code))?.[0] ?? "suspicious"
    ])
  );
}
function exportedOutcomes(exported) {
  const count = (key, fallback) => {
    const value = key in exported ? exported[key] : fallback;
    if (is(Count, value)) return value;
    throw new InputError(`"${key}" is ${JSON.stringify(value)}, not a whole number. ${EXPORT_AGAIN}.`);
  };
  const outcomes = outcomesBy((outcome) => outcome === "not_run" ? 0 : count(outcome, 0));
  const tried = sum(Object.values(outcomes));
  const total = count("total", tried);
  if (total < tried) {
    throw new InputError(`the counts add up to ${tried}, more than the total of ${total}. ${EXPORT_AGAIN}.`);
  }
  return { ...outcomes, not_run: total - tried };
}

// src/mutation/results/formats/stryker.ts
var OUTCOMES3 = {
  Killed: "killed",
  Survived: "survived",
  NoCoverage: "no_tests",
  Timeout: "timeout",
  RuntimeError: "suspicious",
  CompileError: "skipped",
  Ignored: "skipped",
  Pending: "not_run"
};
var Position = object({ line: Line, column: Count });
var Mutant2 = object({
  mutatorName: string(),
  status: picklist(Object.keys(OUTCOMES3)),
  location: object({ start: Position, end: Position }),
  replacement: optional(string())
});
var Report2 = object({ files: record(string(), object({ source: string(), mutants: array(Mutant2) })) });
function readStryker(document, path) {
  const files = Object.entries(parse(Report2, document).files);
  return {
    tools: ["stryker"],
    outcomes: tally(files.flatMap(([, { mutants }]) => mutants.map(({ status }) => OUTCOMES3[status]))),
    files: files.map(([file, { source, mutants }]) => mutatedFile(file, normalisedLines(source), mutants)),
    basePath: path
  };
}
function mutatedFile(path, source, mutants) {
  return {
    path,
    survivorsIn: (lines) => lines.length === source.length && occursAt(lines, 0, source) ? mutants.filter(({ status }) => status === "Survived").map((mutant) => survivorOf3(mutant, source)) : null
  };
}
function survivorOf3({ location: { start, end }, replacement, mutatorName }, source) {
  const original = source.slice(start.line - 1, end.line).map((line, index, all) => index === all.length - 1 ? line.slice(0, end.column - 1) : line).join("\n").slice(start.column - 1);
  const description = replacement === void 0 ? mutatorName : describeEdit(original, replacement);
  return { line: start.line, end_line: end.line, description };
}

// src/mutation/results/formats/sweep-record.ts
import { createHash as createHash2 } from "node:crypto";
var SWEEP_RECORD = "results.json";
var SWEEP_RECORD_VERSION = 1;
var SweepRecord = object({
  sweep_record_version: literal(SWEEP_RECORD_VERSION),
  commit: nullable(string()),
  tools: array(MutationTool),
  /** Whether a tool failed or was stopped, on any file. */
  unfinished: boolean(),
  outcomes: Outcomes,
  files: array(
    object({
      file: Path,
      digest: string(),
      /** False for a test, and for a file on which the tool left no results. */
      mutated: optional(boolean(), true),
      survivors: array(object({ line: Line, end_line: Line, description: string() }))
    })
  )
});
function digestOf(lines) {
  return createHash2("sha256").update(lines.join("\n")).digest("hex");
}
function readSweepRecord(document) {
  if (Number(document.sweep_record_version) > SWEEP_RECORD_VERSION) {
    throw new InputError("a later release of testreach wrote it. Upgrade testreach.");
  }
  const { commit, unfinished, tools, outcomes, files } = parse(SweepRecord, document);
  return {
    tools,
    outcomes,
    files: files.map(({ file, digest, mutated, survivors }) => ({
      path: file,
      digestOnly: !mutated,
      survivorsIn: (lines) => digestOf(lines) === digest ? survivors : null
    })),
    // The record's paths are relative to the repository root, wherever the record is stored.
    basePath: SWEEP_RECORD,
    unfinished,
    sweep: { commit }
  };
}

// src/mutation/results/formats/index.ts
var FORMATS = [
  { matches: (document) => "sweep_record_version" in document, read: readSweepRecord },
  { matches: (document) => "schemaVersion" in document && "files" in document, read: readStryker },
  { matches: (document) => "outcomes" in document, read: readCargoMutants },
  {
    matches: (document) => "killed" in document || "survived" in document || Object.keys(document).length === 0,
    read: readMutmutExport
  }
];
var FILES_IN_FOLDER = [MUTMUT_EXPORT, "mutation.json", "outcomes.json", SWEEP_RECORD];
var EXPECTED = `Give mutmut's ${MUTMUT_EXPORT}, Stryker's mutation.json, cargo-mutants' outcomes.json or a sweep's ${SWEEP_RECORD}.`;
function resultsIn(root, folder) {
  const file = FILES_IN_FOLDER.map((name) => posix14.join(folder, name)).find((path) => isFile(root, path));
  return file ?? (isMutmutFolder(root, folder) ? folder : null);
}
function readRun(root, path) {
  try {
    return parseRun(root, path);
  } catch (error) {
    throw new InputError(`Cannot use the mutation results ${path}: ${reasonOf(error)}`, { cause: error });
  }
}
function parseRun(root, path) {
  const text = readText(root, path);
  if (text === null && isMutmutFolder(root, path)) return readMutmutFolder(root, path);
  if (text === null) throw new InputError(`the folder holds no results. ${EXPECTED}`);
  if (text.includes("\0")) throw new InputError("it is not UTF-8 text. Save it as UTF-8.");
  const document = JSON.parse(text);
  const format = isObject(document) && FORMATS.find(({ matches }) => matches(document));
  if (!format) throw new InputError(`its format is unrecognised. ${EXPECTED}`);
  return format.read(document, path, root);
}
function reasonOf(error) {
  if (error instanceof InputError) return error.message;
  if (error instanceof SyntaxError) return `it is malformed JSON, or was cut short (${error.message}). ${EXPECTED}`;
  if (!isValiError(error)) throw error;
  return `it is malformed at "${getDotPath(error.issues[0]) ?? ""}" (${error.message}). Run the tool again.`;
}

// src/mutation/results/match.ts
import { basename, dirname as dirname2, isAbsolute } from "node:path";
var RETAINED_FOLDER = ".verify-logs";
function matchRun(root, fileIndex, path) {
  const run = isAbsolute(path) ? readRun(dirname2(path), basename(path)) : readRun(root, path);
  const files = locateFiles(root, fileIndex, run);
  const survivors = files.flatMap(({ file, survivors: survivors2 }) => survivors2?.map((survivor) => ({ file, ...survivor })) ?? []);
  const changed = files.filter(({ survivors: survivors2 }) => survivors2 === null).map(({ file }) => file);
  const staleness = changed.length > 0 ? changedSince(changed) : run.inconsistency;
  const isRetained = run.sweep !== void 0 || path.startsWith(`${RETAINED_FOLDER}/`);
  return {
    source: { kind: isRetained ? "run-artifact" : "live", path, tools: run.tools, commit: run.sweep?.commit ?? null },
    outcomes: run.outcomes,
    survivors,
    mutated: files.length > 0 ? files.filter(({ digestOnly }) => !digestOnly).map(({ file }) => file) : null,
    stale: staleness !== void 0,
    warnings: [
      ...staleness ? [staleWarning2(path, staleness)] : countsOnlyWarning(path, run, survivors.length),
      ...unfinishedWarning(path, run)
    ]
  };
}
function locateFiles(root, fileIndex, run) {
  const disk = openDisk(root);
  const paths = run.files.map(({ path }) => normalise(path));
  const matches = matchPaths(fileIndex, { report: run.basePath, paths, roots: [], sourceRoot: null });
  return run.files.map(({ path, survivorsIn, digestOnly = false }) => {
    const [file, ...otherMatches] = matches.get(normalise(path))?.files ?? [];
    const text = file === void 0 || otherMatches.length > 0 ? null : textOf(disk.read(file));
    return {
      file: file ?? path,
      survivors: typeof text === "string" ? survivorsIn(normalisedLines(text)) : null,
      digestOnly
    };
  });
}
function changedSince(files) {
  return `${shortList(files, 3)} changed since the run or cannot be found, so no survivors are listed there. Run the tool again`;
}
function staleWarning2(path, reason) {
  return { id: "mutation-stale", message: `The results in ${path} are out of date: ${reason}.`, file: path };
}
function unfinishedWarning(path, run) {
  const message = `The run in ${path} did not finish, so more mutants may survive than it shows. Run the tool again.`;
  return run.unfinished || run.outcomes.check_was_interrupted_by_user > 0 ? [{ id: "mutation-unfinished", message, file: path }] : [];
}
function countsOnlyWarning(path, { outcomes, files }, listed) {
  const unlisted = outcomes.survived - listed;
  if (unlisted <= 0 && (files.length > 0 || outcomes.killed === 0)) return [];
  const lost = unlisted > 0 ? `${pluralise(unlisted, "survivor")} cannot be located, and ` : "";
  const problem = `${path} holds only counts, so ${lost}there is no way to check that it describes the current code.`;
  return [{ id: "mutation-counts-only", message: `${problem} Keep it with the rest of mutmut's folder.`, file: path }];
}

// src/mutation/results/load.ts
var TOOL_OUTPUT_FOLDERS = ["mutants", "reports/mutation", "mutants.out"];
function loadRuns(givenRoot, files, named, scope = "repository") {
  const root = realPath(givenRoot) ?? givenRoot;
  const fileIndex = indexFiles(root, files);
  const paths = named === null ? findToolOutput(root, fileIndex) : findNamed(root, named, scope);
  if (paths.length === 0) return loadRetained(root, fileIndex);
  return { runs: paths.map((path) => matchRun(root, fileIndex, path)), warnings: [] };
}
function findNamed(root, named, scope) {
  const path = resolveNamed(root, named, RESULTS_FILE, scope);
  if (path === null || isFile(root, path)) return findNamedFiles(root, [named], RESULTS_FILE, scope);
  return [isAbsolute2(path) ? posix15.join(path, resultsIn(resolve(path), ".") ?? ".") : resultsIn(root, path) ?? path];
}
function findToolOutput(root, { packages }) {
  const disk = openDisk(root);
  return unique([".", ...[...packages].sort(compareText)]).flatMap((folder) => TOOL_OUTPUT_FOLDERS.map((output) => posix15.join(folder, output))).filter((folder) => disk.stat(folder)?.isDirectory()).flatMap((folder) => resultsIn(root, folder) ?? []);
}
function loadRetained(root, fileIndex) {
  const warnings = [];
  for (const path of findRetained(root)) {
    const run = matchRun(root, fileIndex, path);
    if (!run.stale) return { runs: [run], warnings };
    if (warnings.length === 0) warnings.push(...run.warnings);
  }
  return { runs: [], warnings };
}
function findRetained(root) {
  if (!openDisk(root).stat(RETAINED_FOLDER)?.isDirectory()) return [];
  const paths = listFiles(join6(root, RETAINED_FOLDER)).map((path) => posix15.join(RETAINED_FOLDER, path)).sort((a, b) => compareText(b, a));
  const records = paths.filter((path) => path.includes("/mutation-sweeps/") && path.endsWith(`/${SWEEP_RECORD}`));
  const sweeps = new Set(records.map((path) => posix15.dirname(path)));
  const exports = paths.filter(
    (path) => path.endsWith(`/${MUTMUT_EXPORT}`) && !foldersAbove(path).some((folder) => sweeps.has(folder))
  );
  return [...records, ...exports];
}

// src/mutation/results/report.ts
function buildMutationResults(graph, root, path, scope) {
  const { runs, warnings } = loadRuns(root, [...graph.workspace.paths], path, scope);
  const sources = runs.map(({ source }) => source);
  return {
    ...statsOf(addUp(runs.map(({ outcomes }) => outcomes))),
    survivors: survivorsOf(graph, runs),
    mutated_files: runs.every(({ mutated }) => mutated) ? unique(runs.flatMap(({ mutated }) => mutated ?? [])).sort(compareText) : null,
    stale: runs.some(({ stale }) => stale),
    source: sources[0] ?? null,
    sources,
    warnings: mergeWarnings(warnings, ...runs.map((run) => run.warnings))
  };
}
function survivorsOf(graph, runs) {
  const nameAt = (file, first, last) => graph.workspace.files.get(file)?.facts.units.findLast(({ kind, line, endLine }) => kind === "function" && line <= first && last <= endLine)?.name ?? null;
  return runs.flatMap(({ survivors }) => survivors).map(({ file, line, end_line, description }) => ({
    file,
    line,
    end_line,
    name: nameAt(file, line, end_line),
    description
  })).sort((a, b) => compareText(a.file, b.file) || a.line - b.line || compareText(a.description, b.description));
}

// src/results/junit/load.ts
import { readFileSync as readFileSync3 } from "node:fs";
import { resolve as resolve2 } from "node:path";

// src/results/junit/parse.ts
var SUITES = /* @__PURE__ */ new Set(["testsuites", "testsuite"]);
var FAILURES = /* @__PURE__ */ new Set(["failure", "error"]);
var CONTROL_CODES = new RegExp("(?:\\p{Cc}|&#x1b;|&#27;|#x1b)\\[[\\d;]*m|(?![\\t\\n\\r])\\p{Cc}|&#x0*(?:[0-8bcef]|1[\\da-f]);", "giu");
var FORBIDDEN_TEXT = /: (?:disallowed character|malformed character entity|the string "]]>" is disallowed.*)\.$/;
function parseJunit(text) {
  if (text.trim() === "") throw new InputError("it is empty. Check that the test run finished and wrote it.");
  const records = [];
  const allowedToFail = /* @__PURE__ */ new Set();
  const openTags = [];
  const parser = xmlParser((content) => {
    const record2 = openTags.at(-2)?.name === "testcase" ? records.at(-1) : void 0;
    if (record2 && FAILURES.has(openTags.at(-1)?.name ?? "")) record2.trace += content;
  }, FORBIDDEN_TEXT);
  parser.on("opentag", (tag) => {
    const { name, attributes } = tag;
    checkDepth(openTags);
    if (openTags.length === 0 && !SUITES.has(name))
      throw new InputError(`its root element is <${name}>, so it is not JUnit XML. Use the runner's JUnit reporter.`);
    const record2 = openTags.at(-1)?.name === "testcase" ? records.at(-1) : void 0;
    if (name === "testcase") records.push(recordOf(attributes, openTags));
    else if (record2 && !allowedToFail.has(record2)) addOutcome(record2, name, attributes);
    if (record2 && name === "skipped" && attributes.type === "todo") allowedToFail.add(record2);
    openTags.push(tag);
  });
  parser.on("closetag", () => openTags.pop());
  parser.write(text.replace(CONTROL_CODES, "").trimStart()).close();
  return records;
}
function recordOf({ name = "", classname = "", file, time = "" }, openTags) {
  const suites = openTags.filter((outer) => outer.name === "testsuite").map((suite) => suite.attributes);
  const seconds = Number(time);
  return {
    name,
    classname,
    suites: suites.map((suite) => suite.name ?? ""),
    file: file ?? suites.findLast((suite) => suite.file)?.file ?? "",
    seconds: Number.isFinite(seconds) && seconds > 0 ? seconds : 0,
    outcome: "passed",
    message: "",
    trace: ""
  };
}
function addOutcome(record2, element, { message = "" }) {
  if (element === "skipped" && record2.outcome === "passed") record2.outcome = "skipped";
  if (!FAILURES.has(element)) return;
  record2.message ||= message;
  record2.outcome = "failed";
}

// src/results/junit/load.ts
function loadJunit(root, patterns, scope = "repository") {
  return findNamedFiles(root, patterns, "JUnit report", scope).map((path) => {
    try {
      return {
        path,
        records: parseJunit(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync3(resolve2(root, path))))
      };
    } catch (error) {
      if (!(error instanceof InputError || error instanceof Error && "code" in error)) throw error;
      const reason = error instanceof TypeError ? "it is not UTF-8 text. Save it as UTF-8." : messageOf(error);
      throw new InputError(`Cannot use the JUnit report ${path}: ${reason}`, { cause: error });
    }
  });
}

export {
  readEdits,
  findCommits,
  requireCommit,
  findOriginalCheckout,
  isShallow,
  readChange,
  readCommitChange,
  readChurn,
  analyseRepository,
  analyseWorkspace,
  extractOptions,
  addUp,
  statsOf,
  normalisedLines,
  isMutmutFolder,
  SWEEP_RECORD,
  SWEEP_RECORD_VERSION,
  digestOf,
  resultsIn,
  RETAINED_FOLDER,
  matchRun,
  loadRuns,
  buildMutationResults,
  survivorsOf,
  Readers,
  changedFunctions,
  TestNames,
  likeliestRoutes,
  edgesOf,
  findFileReferences,
  selectTests,
  changedPaths,
  quickCheckFiles,
  buildCoverage,
  selectionWarnings,
  otherLanguagesOf,
  buildChanged,
  coverageGates,
  buildRisk,
  buildMap,
  runOrder,
  buildShards,
  notRunWarning,
  timingsWarning,
  buildReport,
  loadJunit
};
