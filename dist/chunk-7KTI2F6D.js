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
  findAliases,
  findReachingTests,
  globMatcher,
  importedFiles,
  indexFiles,
  indexSnapshot,
  isAttributableCall,
  isDefinite,
  isDefiniteOrPossible,
  isEndToEnd,
  isFileMode,
  isFunction,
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
  ownerOf,
  pathToStart,
  readTexts,
  readWorkspace,
  runJobs,
  setV8Flags,
  shortestPaths,
  simpleName,
  subjectFolders,
  suffixesOf,
  takeInventory,
  testsIn,
  traceAssertions,
  unparsedWarning,
  xmlParser
} from "./chunk-EDJOXS5B.js";
import {
  RECORDED_RUNNERS
} from "./chunk-T6KOB2BU.js";
import {
  parseYaml
} from "./chunk-TJENFZP4.js";
import {
  MutationTool,
  Outcomes,
  SCHEMA_VERSION
} from "./chunk-SUCY4TIV.js";
import {
  activitiesOf,
  findBase,
  findCommits,
  functionId,
  isAncestor,
  isShallow,
  partsOf,
  requireCommit
} from "./chunk-LDZG5FKA.js";
import {
  emptyObjectId,
  findNamedFiles,
  git,
  gitFailure,
  gitFields,
  isFile,
  openDisk,
  orNull,
  readBlobs,
  realPath,
  resolveInRepository,
  resolveNamed,
  tryGit
} from "./chunk-DPWSM5PF.js";
import {
  commandLine,
  filesByRunner,
  wholeSuiteLine
} from "./chunk-WFZ6ZETF.js";
import {
  MAX_TREND_POINTS,
  Trend,
  effectWords,
  withTempFolder
} from "./chunk-QV2YYZNC.js";
import {
  Count,
  EFFECT_TYPES,
  Line,
  Path,
  Sha,
  percent
} from "./chunk-WZQA7M4P.js";
import {
  pluralise,
  shortList
} from "./chunk-GOLOGGA3.js";
import {
  array,
  boolean,
  finite,
  getDotPath,
  is,
  isValiError,
  literal,
  maxLength,
  minValue,
  nullable,
  nullish,
  number,
  object,
  optional,
  parse,
  picklist,
  pipe,
  record,
  regex,
  safeParse,
  string,
  union,
  unknown
} from "./chunk-EIU6KCL5.js";
import {
  LANGUAGES,
  isDeclarationFile,
  isProjectFile,
  languageOf,
  opaqueLanguageOf
} from "./chunk-VO3SH2NM.js";
import {
  WHY_UNREADABLE,
  isUndecoded,
  textOf
} from "./chunk-3TB7KD3J.js";
import {
  toolTable
} from "./chunk-LWRRHMMO.js";
import {
  CACHE_NAME,
  chainOf,
  rootOf
} from "./chunk-QQPLXRAB.js";
import {
  effectsOf,
  methodOf
} from "./chunk-BEY46DPR.js";
import {
  definitelyLoaded,
  isPossibleLoad
} from "./chunk-KRGNFNJC.js";
import {
  matchesPattern
} from "./chunk-I7GCMSKV.js";
import {
  foldersAbove,
  isWithin,
  joinPath,
  relativeTo
} from "./chunk-ZCQMLIZW.js";
import {
  InputError,
  messageOf
} from "./chunk-SJOSDGVD.js";
import {
  MODULE_UNIT
} from "./chunk-BIBAEV6M.js";
import {
  anyOf,
  wordPattern,
  wordSet
} from "./chunk-FCW2IOKJ.js";
import {
  append,
  at,
  compareText,
  getOrCreate,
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

// src/repo/change.ts
async function readChange(repository, { baseRef, staged, isOutput = () => false }) {
  const [{ base, head }, current] = await Promise.all([
    findBase(repository, baseRef),
    staged ? openIndex(repository) : openWorkTree(repository, isOutput)
  ]);
  return compareWithBase(repository, current, { baseRef, staged, base, head });
}
async function compareWithBase(repository, current, sides) {
  const { baseRef, staged, base, head } = sides;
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
    after: current.snapshot,
    since: (commit) => compareWithBase(repository, current, { ...sides, baseRef: commit, base: commit })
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
  const since = (commit) => readCommitChange(repository, { base: commit, head: analysedCommit, baseRef: commit });
  return { baseRef, staged: false, baseCommit, analysedCommit, files, before, after, since };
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

// src/analysis/change/import-effects.ts
function importsChangeEffects(graph, file, former, needed) {
  if (file.language.semantics.libraryOf === null) return false;
  const [before, after] = [specifiersOf(former), specifiersOf(file.facts.imports)];
  const preloaded = new Set(definitelyLoaded(file.implicitLoads));
  const loadedBy = (specifiers) => findLoaded(graph, file, specifiers, preloaded);
  const known = new Set(before);
  if (loadedBy([...needed, ...after.filter((specifier) => !known.has(specifier))]).files.has(file.path)) return true;
  if (before.join("\0") === after.join("\0")) return false;
  const [old, current] = [loadedBy(before), loadedBy(after)];
  const submodules = [...linkerOf(graph.workspace.linkers, file).submodules(file.path).values()];
  const dropsSubmodule = submodules.some((path) => old.files.has(path) && !current.files.has(path));
  return dropsSubmodule || old.effects.join() !== current.effects.join();
}
function specifiersOf(imports) {
  return unique(
    imports.flatMap(({ kind, unit, specifier }) => kind === "module" && unit === MODULE_UNIT ? specifier : [])
  );
}
function findLoaded({ workspace, nodesOf }, importer, specifiers, preloaded) {
  const [files, effects] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  const load = (from, specifier) => {
    const request = { kind: "module", specifier, unit: MODULE_UNIT };
    const { targets, loads } = linkerOf(workspace.linkers, from).resolve(from.path, request);
    const isUnknown = targets.length === 0 || loads.some(isPossibleLoad);
    const library = isUnknown ? from.language.semantics.libraryOf?.(specifier) : null;
    if (library) effects.add(library);
    return [...targets.map(({ file }) => file), ...definitelyLoaded(loads).filter((path) => !preloaded.has(path))];
  };
  for (const specifier of specifiers) {
    reachableFrom(load(importer, specifier), (path) => {
      const file = workspace.files.get(path);
      if (files.has(path)) return [];
      files.add(path);
      if (!file || file === importer) return [];
      if (file.facts.runsOnLoad !== false || registersClass(nodesOf.get(path)?.[0])) effects.add(path);
      return specifiersOf(file.facts.imports).flatMap((each) => load(file, each));
    });
  }
  return { files, effects: [...effects] };
}
function registersClass(module) {
  if (!module?.file.language.semantics.basesSeeSubclasses) return false;
  return module.outgoing.some(
    ({ kind, to }) => kind === "reference" && to.parent === module && to.unit.kind === "class"
  );
}

// src/analysis/change/name-users.ts
function findNameUsers(graph, nodes, edit) {
  const module = at(nodes, 0);
  const reexported = edit.exportedModules.flatMap((specifier) => graph.exports.namesOf(module.file, specifier));
  const names = unique([...edit.exports, ...reexported]);
  const elsewhere = graph.exports.usesOf(module.file, names, edit.removedExports).map(userOf);
  const inFile = edit.users.map((id) => at(nodes, id));
  const isUnused = names.length > 0 && elsewhere.length + inFile.length === 0;
  const computedLoads = isUnused ? module.incoming.flatMap(({ from }) => from.hub ? from : []) : [];
  const definitions = edit.definitions.flatMap((id) => standInsFor(at(nodes, id)));
  return unique([...definitions, ...inFile, ...elsewhere, ...computedLoads, ...codeNaming(graph, edit.removedExports)]);
}
function standInsFor(definition) {
  if (definition.unit.kind !== "variable") return [definition];
  return definition.incoming.flatMap(({ from }) => from.hub || from.file !== definition.file ? from : []);
}
function userOf({ node, inspects }) {
  return inspects && runsOnLoad(node) ? node.module : node;
}
function runsOnLoad({ unit: { kind }, parent }) {
  return parent === null || (kind === "variable" || kind === "class") && runsOnLoad(parent);
}
function codeNaming({ workspace, nodesOf }, names) {
  const removed = new Set(names);
  if (removed.size === 0) return [];
  return [...workspace.files.values()].flatMap(({ path, facts }) => {
    const dotted = facts.strings.filter(([, text]) => removed.has(/^[\w.]+[.:](\w+)$/.exec(text)?.[1] ?? ""));
    const fixtures = facts.imports.filter(({ kind, specifier }) => kind === "fixture" && removed.has(specifier));
    const units = [...dotted.map(([unit]) => unit), ...fixtures.map(({ unit }) => unit)];
    return units.map((unit) => at(nodesOf.get(path) ?? [], unit));
  });
}

// src/analysis/change/code-impact.ts
function findCodeImpact(graph, edit) {
  const nodes = graph.nodesOf.get(edit.file) ?? [];
  const [module] = nodes;
  const { code } = edit;
  const topLevel = code && module ? topLevelEditOf(graph, module, code) : "effects";
  const names = topLevel === "effects" ? null : topLevel;
  return {
    bodies: code?.units.map(({ id }) => at(nodes, id)) ?? [],
    declarations: topLevel ? changedDeclarations(edit, nodes) : [],
    modules: nodes.slice(0, topLevel === "effects" ? 1 : 0),
    rebound: nodes.slice(0, names ? 1 : 0),
    users: names ? findNameUsers(graph, nodes, names) : [],
    documented: code?.documented.map((id) => at(nodes, id)) ?? []
  };
}
function topLevelEditOf(graph, module, code) {
  const { file } = module;
  const { topLevel, harmless, formerImports } = code;
  if (topLevel === "effects") return "effects";
  if (importsChangeEffects(graph, file, formerImports, topLevel?.neededModules ?? [])) return "effects";
  const mayChangeTypes = topLevel !== null || harmless.includes("types");
  if (mayChangeTypes && isLoadedWithTypes(graph, module)) return "effects";
  return topLevel && graph.exports.hasBrokenImport(file) ? "effects" : topLevel;
}
function isLoadedWithTypes({ workspace, tests, loadedBy }, module) {
  return testsIn(tests, [module], loadedBy).some(
    ({ file }) => linkerOf(workspace.linkers, file).usesTypes?.(file.path)
  );
}
function lineOwners(nodes) {
  const owners = new Array((nodes[0]?.unit.endLine ?? 0) + 2);
  for (const node of nodes.slice(1)) {
    const { kind, line, endLine } = node.unit;
    if (kind === "function" || owners[line]?.unit.kind !== "function") owners.fill(node, line, endLine + 1);
  }
  return owners;
}
function changedDeclarations({ code, hunks }, nodes) {
  const owners = lineOwners(nodes);
  const withAddedLine = (code?.lines ?? []).map((line) => owners[line]);
  const withDeletedLine = hunks.filter((hunk) => hunk.new_count === 0).map(({ new_start: line }) => owners[line] === owners[line + 1] ? owners[line] : void 0);
  return unique([...withAddedLine, ...withDeletedLine]).filter(
    (node) => node !== void 0 && ["variable", "class", "closure"].includes(node.unit.kind)
  );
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

// src/analysis/change/checkers.ts
import { posix } from "node:path";
var CHECKERS = wordSet(`
  typescript tsc vue-tsc tsd ts-morph prettier eslint biome mypy pyright black ruff flake8 pylint pycodestyle
  rustfmt clippy`);
function findCheckers({ files }) {
  return [...files.values()].filter(({ role }) => role === "test").flatMap((file) => {
    const { spawns, imports } = file.facts;
    const started = spawns.filter(({ words }) => words.some((word) => CHECKERS.has(posix.basename(word))));
    const imported = imports.filter(
      ({ kind, specifier }) => kind === "module" && CHECKERS.has(specifier.split(".")[0] ?? "")
    );
    return [...started, ...imported].map(({ unit }) => ({ file, unit }));
  });
}

// src/analysis/change/importers.ts
function findImporters({ files }) {
  const direct = /* @__PURE__ */ new Map();
  for (const file of files.values())
    if (isLoadable(file)) for (const imported of importedFiles(file)) append(direct, imported, file.path);
  return memoize((path) => [...reachableFrom([path], (each) => direct.get(each) ?? [])]);
}

// src/analysis/change/path-strings.ts
import { posix as posix2 } from "node:path";
function findPathStrings(workspace) {
  const byLastPart = indexByLastPart(workspace);
  const endingIn = (part) => byLastPart.get(part) ?? [];
  const byBaseName = groupBy(workspace.paths, (path) => posix2.basename(path));
  const namesakesOf = (path) => byBaseName.get(posix2.basename(path)) ?? [];
  return (path, isCode3) => {
    const isData = !isCode3 && !LANGUAGES.some(({ files }) => files.snapshots && path.endsWith(files.snapshots.extension));
    const byName = endingIn(posix2.basename(path)).filter(
      (string2) => namesFile(string2, path) && !namesNearerFile(string2, path, namesakesOf(path))
    );
    const byFolder = foldersAbove(path).slice(0, -1).flatMap((folder) => endingIn(posix2.basename(folder)).filter((string2) => namesFolder(string2, folder))).filter((string2) => (isData || isInTestCode(string2)) && mayReachRead(string2));
    const byExtension = isData ? endingIn(posix2.extname(path)).filter((string2) => mayScanFor(string2, path)) : [];
    return [...byName, ...byFolder, ...byExtension].filter(
      ({ file }) => file.path !== path && !(isCode3 && isSettings(file))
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
      append(byLastPart, text.slice(text.lastIndexOf("/") + 1).replace(/^\*/, ""), {
        file,
        unit,
        text,
        isWord: !written.includes("/")
      });
    }
  }
  return byLastPart;
}
function namesFile({ text }, path) {
  return text.includes(".") && `/${path}`.endsWith(`/${text.replace(/^(?:\.{0,2}\/)+/, "")}`);
}
function namesNearerFile(string2, path, namesakes) {
  const folders = foldersAbove(string2.file.path);
  const isSpelt = (other) => folders.some((folder) => joinPath(folder, string2.text) === other);
  if (isSpelt(path)) return false;
  const distanceTo = (other) => folders.findIndex((folder) => isWithin(other, folder));
  const isNearer = (other) => distanceTo(other) < distanceTo(path) || distanceTo(other) === distanceTo(path) && isSpelt(other);
  return namesakes.some((other) => namesFile(string2, other) && isNearer(other));
}
function mayReachRead({ file: { facts, outlined }, unit, text, isWord }) {
  if (!isWord || outlined || facts.reads.length + facts.spawns.length > 0) return true;
  return facts.passedWords.includes(text) || at(facts.units, unit).kind === "variable";
}
function namesFolder({ file, text }, folder) {
  return foldersAbove(file.path).some((start) => joinPath(start, text) === folder);
}
function mayScanFor(string2, path) {
  return string2.text !== "" && (isInTestCode(string2) || isWithin(path, posix2.dirname(string2.file.path)));
}
function isInTestCode({ file, unit }) {
  return file.role === "test" || at(file.facts.units, unit).testCode;
}

// src/analysis/change/read-paths.ts
import { posix as posix3 } from "node:path";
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
  return isWithin(file.path, pattern.includes("*") ? posix3.dirname(`${pattern.split("*", 1)[0]}x`) : pattern);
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
  const inSubfolder = pattern === "" ? [] : [joinPath(posix3.dirname(file), ...members, posix3.basename(file))];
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
  #checkers;
  #stringsFor;
  #importersOf;
  #packageOf;
  constructor(workspace) {
    this.#reads = [...workspace.files.values()].flatMap(
      (file) => file.facts.reads.flatMap((read) => resolveRead(workspace, file, read))
    );
    this.#running = this.#reads.filter(({ useOfCode }) => useOfCode === "run");
    this.#checkers = findCheckers(workspace);
    this.#stringsFor = findPathStrings(workspace);
    this.#packageOf = workspace.roles.packageOf;
    this.#importersOf = findImporters(workspace);
  }
  /** The code that reads a path which fits the file, that names it in a string, or that checks its package. */
  of(path, isCode3, isAddedOrRemoved) {
    const checkers = this.#checkers.filter(
      ({ file }) => file.language === languageOf(path) && isWithin(path, file.package)
    );
    return [...this.#stringsFor(path, isCode3), ...this.#readsOf(path, isCode3, isAddedOrRemoved), ...checkers];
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
  #readsOf(path, isCode3, isAddedOrRemoved) {
    const sees = (read) => {
      const entry = entrySeenBy(read, path);
      if (entry !== path || isCode3 && read.useOfCode === "name") return isAddedOrRemoved(entry);
      return !isCode3 || read.useOfCode !== "none";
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
    const own2 = findCodeImpact(graph, edit);
    const paths = unique([edit.file, edit.previousFile ?? edit.file]);
    const isCode3 = edit.role !== "prose" && edit.role !== "other";
    const changesBehaviour = !edit.code || edit.code.topLevel !== null || changesCode(own2);
    const places = paths.flatMap((path) => [
      ...readers.of(path, isCode3, isAddedOrRemoved),
      ...changesBehaviour ? readers.thatMayRun(path) : []
    ]);
    return {
      ...own2,
      edit,
      modules: unique([...own2.modules, ...paths.flatMap((path) => importers.get(path) ?? [])]),
      readers: nodesAt(places),
      referrers: changesBehaviour ? unique(paths.flatMap((path) => references.get(path) ?? [])).map(referrerAt) : []
    };
  });
}
function editedNodes({ bodies, modules, rebound }) {
  return [...modules, ...rebound, ...bodies];
}
function changesCode(impact) {
  return editedNodes(impact).length > 0;
}
function changesTests({ edit, bodies }) {
  return edit.role === "test" || bodies.some((node) => node.testCode);
}
function findAddedOrRemoved(paths, edits) {
  const added = new Set(edits.flatMap(({ status, file }) => status === "modified" ? [] : file));
  const kept = [...paths].filter((path) => !added.has(path));
  return memoize((entry) => !kept.some((path) => isWithin(path, entry)));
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

// src/analysis/comparison/unrun-code.ts
function findUnrunCode(graph, files, coverage) {
  return files.filter(({ unrun }) => unrun.length > 0).flatMap(({ file, isMeasured, unrun }) => {
    const nodes = graph.nodesOf.get(file) ?? [];
    const owners = lineOwners(nodes);
    const ownerOf2 = (line) => {
      const owner = owners[line];
      return owner && isFunction(owner) ? owner : nodes[0];
    };
    return [...groupBy(unrun, ownerOf2)].map(([node, lines]) => {
      const isWhole = node !== void 0 && isFunction(node) && lines.some((line) => line > node.unit.line);
      return { file, isMeasured, node, lines, isWhole: isWhole && !hasRun(node, coverage) };
    });
  });
}
function hasRun({ file, unit }, coverage) {
  const hits = coverage.files.get(file.path)?.lines;
  for (let line = Math.min(unit.line + 1, unit.endLine); line <= unit.endLine; line++) if (hits?.get(line)) return true;
  return false;
}

// src/analysis/comparison/extent.ts
var CERTAIN_CALL = 0.9;
function findExtent(run, base) {
  const { graph, declared, affected, recorded } = run;
  const lost = base.unrun.flatMap(({ node, isWhole }) => isWhole && node ? node : []);
  const lostSet = new Set(lost);
  const groupOf = ({ file }) => `${file.package}\0${file.language.name}`;
  const reported = new Set(graph.tests.filter(({ file }) => recorded && base.recorded.has(file.path)).map(groupOf));
  const isEvidence2 = (test, callee) => lostSet.has(callee) && !(reported.has(groupOf(test)) && base.isExplained(callee));
  const callsLostCode = (test) => !base.changedFiles.has(test.file.path) && certainCallees(graph, test).some((callee) => isEvidence2(test, callee));
  const skipped = graph.tests.filter(
    (test) => isRunnable(test.file) && !recorded?.has(test) && (recorded && base.recorded.has(test.file.path) || callsLostCode(test))
  );
  const missing = skipped.filter((test) => declared === "all" || affected.has(test));
  if (declared !== "auto") return { missing, isPartial: declared === "affected" && affected.size < graph.tests.length };
  return { missing, isPartial: skipped.length > missing.length || !recorded && hasUnexplainedLoss(run, base, lost) };
}
function hasUnexplainedLoss({ graph, affected, runs }, base, lost) {
  const tests = [...affected];
  const reaching = findReachingTests(tests, lost, isDefiniteOrPossible, graph.loadedBy);
  const isRunByOthers = (node) => runs?.testsThatRan(node).files.some((test) => !affected.has(test)) ?? false;
  const isUnexplained = (node) => isRunByOthers(node) || testsIn(tests, [node], reaching).length === 0 && !base.isExplained(node);
  return affected.size < graph.tests.length && lost.some(isUnexplained);
}
function seemsWhole({ graph, coverage, declared, affected, recorded }) {
  if (declared !== "auto") return declared === "all" || affected.size === graph.tests.length;
  const outcomes = graph.tests.filter((test) => isRunnable(test.file)).flatMap((test) => {
    if (recorded?.has(test)) return { test, share: 1 };
    const callees = unique(certainCallees(graph, test));
    const measured = callees.filter(({ file }) => coverage.files.has(file.path));
    const share = measured.filter((callee) => hasRun(callee, coverage)).length / Math.max(measured.length, 1);
    return callees.length > 0 ? { test, share } : [];
  });
  const unaffected = outcomes.filter(({ test }) => !affected.has(test));
  const allVotes = sum(outcomes.map(({ share }) => share > 0.5 ? 1 : -1));
  const unaffectedVotes = sum(unaffected.map(({ share }) => share === 1 ? 1 : -1));
  return outcomes.length === 0 || allVotes > 0 && unaffectedVotes >= 0;
}
function certainCallees({ mocked }, { cases }) {
  const isCertain = ({ kind, weight, to }) => kind === "call" && weight >= CERTAIN_CALL && isSourceFunction(to);
  return cases.flatMap(
    (each) => each.outgoing.filter(isCertain).flatMap(({ to }) => mocked.get(each)?.has(to) ? [] : to)
  );
}

// src/analysis/comparison/extra-test-code.ts
function extraTestCode({ graph, coverage }, base, addedFiles) {
  const { roles, files } = graph.workspace;
  const onBase = new Set(base.map(({ file }) => file));
  const tests = graph.tests.flatMap(({ file }) => file.role === "test" && !addedFiles.has(file.path) ? file : []);
  const packagesIn = (measured) => new Set(tests.flatMap((file) => measured.has(file.path) ? file.package : []));
  const [before, now] = [packagesIn(onBase), packagesIn(coverage.files)];
  const isExtra = (path) => files.get(path)?.role === "test" && !onBase.has(path) && now.has(roles.packageOf(path)) && !before.has(roles.packageOf(path));
  return new Set([...coverage.files.keys()].filter(isExtra));
}

// src/analysis/comparison/figures.ts
var STEP = 0.01;
function percentOf(counts) {
  return percent(sum(counts.map(({ covered }) => covered)), sum(counts.map(({ executable }) => executable)));
}
function figuresOf(base, head, missing) {
  const [before, after] = [groupBy(base, (row) => row.package), groupBy(head, (row) => row.package)];
  const folders = unique([...before.keys(), ...after.keys()]).sort(compareText);
  const packages = folders.map((folder) => ({
    package: folder,
    ...changeOf(before.get(folder) ?? [], missing.includes(folder) ? [] : after.get(folder) ?? [])
  }));
  return { ...changeOf(base, missing.length > 0 ? [] : head), packages: packages.length > 1 ? packages : [] };
}
function changeOf(base, head) {
  const shareOf = (counts) => sum(counts.map(({ covered }) => covered)) / sum(counts.map(({ executable }) => executable));
  const points = (shareOf(head) - shareOf(base)) * 100;
  const rounded = Math.sign(points) * Math.max(Math.round(Math.abs(points) * 100) / 100, STEP);
  return {
    base_coverage: percentOf(base),
    head_coverage: percentOf(head),
    coverage_change: Number.isNaN(points) ? null : rounded
  };
}

// src/support/line-sets.ts
function encodeLines(lines) {
  const bytes = Buffer.alloc(Math.ceil(lines.reduce((last, line) => Math.max(last, line), 0) / 8));
  for (const line of lines) bytes[line - 1 >> 3] = (bytes[line - 1 >> 3] ?? 0) | 1 << (line - 1 & 7);
  return bytes.toString("base64url");
}
function decodeLines(text) {
  const lines = [];
  for (const [index, byte] of Buffer.from(text, "base64url").entries())
    for (let bit = 0; byte >> bit !== 0; bit++) if (byte >> bit & 1) lines.push(index * 8 + bit + 1);
  return lines;
}

// src/analysis/comparison/lines.ts
function keptFiles(files, changes) {
  const byOldPath = new Map(
    changes.flatMap((change) => change.status === "added" ? [] : [[change.previousFile ?? change.file, change]])
  );
  return files.flatMap((base) => {
    const change = byOldPath.get(base.file);
    return change?.status === "deleted" ? [] : { file: change?.file ?? base.file, base, change };
  });
}
function compareLines(files, coverage) {
  return files.flatMap(({ file, base: { lines }, change }) => {
    if (!lines || change?.isText === false) return [];
    const [ran = [], missed = []] = [lines.ran, lines.missed].map((set) => untouched(decodeLines(set), change));
    const hits = coverage.files.get(file)?.lines;
    const unrun = hits ? ran.filter((line) => hits.get(line) === 0) : ran;
    return { file, isMeasured: hits !== void 0, unrun, executable: ran.length + missed.length };
  });
}
function untouched(lines, change) {
  if (!change) return lines;
  const { hunks } = change;
  let [next, shift] = [0, 0];
  return lines.flatMap((line) => {
    for (let hunk = hunks[next]; hunk; hunk = hunks[++next]) {
      if (line < hunk.old_start + Math.max(hunk.old_count, 1))
        return hunk.old_count > 0 && line >= hunk.old_start ? [] : line + shift;
      shift += hunk.new_count - hunk.old_count;
    }
    return line + shift;
  });
}
function countBase({ lines }) {
  const [covered = 0, missed = 0] = [lines?.ran, lines?.missed].map((set) => decodeLines(set ?? "").length);
  return { covered, executable: covered + missed };
}
function countMeasured({ lines }) {
  let covered = 0;
  for (const hits of lines.values()) if (hits > 0) covered++;
  return { covered, executable: lines.size };
}

// src/analysis/comparison/compare-coverage.ts
var MAX_CAUSES = 10;
function compareCoverage(run, base) {
  const { packageOf } = run.graph.workspace.roles;
  const absent = absentPackages(run, base);
  const unrun = base.unrun.filter(({ file }) => !absent.includes(packageOf(file)));
  const isExplained = (code) => base.causesOf(code).length > 0;
  const { missing, isPartial } = findExtent(run, { ...base, unrun, isExplained });
  const before = base.report.files.flatMap((file) => file.lines ? { package: file.package, ...countBase(file) } : []);
  if (missing.length > 0) {
    const tests = shortList(
      missing.map(({ file }) => file.path),
      2
    );
    return notCompared(
      "missing_data",
      `${tests} did not run, or stopped early. Check that every shard passed and that its report is included.`,
      before
    );
  }
  const tested = new Set([...run.affected].map(({ file }) => file.package));
  const lacking = absent.filter((folder) => !isPartial || tested.has(folder));
  const candidates = base.unrun.filter(({ file }) => !lacking.includes(packageOf(file)));
  const carried = isPartial ? carriedForward(run, candidates) : /* @__PURE__ */ new Set();
  const lost = candidates.filter((code) => !carried.has(code) && isLoss(run, base, code));
  const extra = extraTestCode(run, base.files, base.addedFiles);
  const after = [...measuredCounts(run, extra), ...isPartial ? carriedCounts(run, base, carried) : []];
  const count = sum([...carried].map(({ lines }) => lines.length));
  const { status, note } = statusOf(lacking, isPartial, count);
  return {
    status,
    note: extra.size > 0 ? `${note ?? ""} Test files are left out, as in the base's coverage.`.trim() : note,
    ...figuresOf(before, after, lacking),
    carried_forward_lines: count,
    indirect_losses: lossesOf(base, lost)
  };
}
function notCompared(status, note, base = []) {
  return { status, note, ...figuresOf(base, [], []), packages: [], carried_forward_lines: 0, indirect_losses: [] };
}
function measuredCounts({ graph, coverage }, leftOut) {
  return [...coverage.files].filter(([file]) => !leftOut?.has(file)).map(([file, data]) => ({
    package: graph.workspace.roles.packageOf(file),
    ...countMeasured(data)
  }));
}
function statusOf(lacking, isPartial, carried) {
  if (lacking.length > 0)
    return {
      status: "missing_data",
      note: `There is no coverage report for ${shortList(lacking, 3)}, which had one on the base. Include it.`
    };
  if (!isPartial) return { status: "compared", note: null };
  const lines = pluralise(carried, "line");
  return {
    status: "carried_forward",
    note: `Only some tests ran, so the base's result stands for ${lines} that the others can run.`
  };
}
function absentPackages({ graph, coverage }, { files }) {
  const { packageOf } = graph.workspace.roles;
  const present = new Set([...coverage.files.keys()].map(packageOf));
  const isLoaded = ({ file }) => {
    const module = graph.nodesOf.get(file)?.[0];
    return module === void 0 || graph.loadedBy(module) !== 0n;
  };
  return unique(
    files.filter((each) => !present.has(packageOf(each.file)) && isLoaded(each)).map(({ file }) => packageOf(file))
  );
}
function carriedForward({ graph, affected, recorded }, unrun) {
  const others = graph.tests.filter((test) => isRunnable(test.file) && !affected.has(test) && !recorded?.has(test));
  const nodes = unrun.flatMap(({ node }) => node ?? []);
  const reaching = findReachingTests(others, nodes, isDefiniteOrPossible, graph.loadedBy);
  const mayRun = (node) => testsIn(others, [node], isFunction(node) ? reaching : graph.loadedBy).length > 0;
  return new Set(unrun.filter(({ node }) => node === void 0 || node.file.role === "test" || mayRun(node)));
}
function carriedCounts({ graph }, { files }, carried) {
  const byFile = groupBy(carried, ({ file }) => file);
  return files.map(({ file, isMeasured, executable }) => ({
    package: graph.workspace.roles.packageOf(file),
    covered: sum((byFile.get(file) ?? []).map(({ lines }) => lines.length)),
    executable: isMeasured ? 0 : executable
  }));
}
function isLoss({ graph }, { causesOf }, { isMeasured, node }) {
  if (node?.testCode) return false;
  return isMeasured || node !== void 0 && graph.definitelyLoadedBy(node) === 0n && causesOf(node).length > 0;
}
function lossesOf({ causesOf }, lost) {
  return [...groupBy(lost, ({ file }) => file)].map(([file, parts]) => ({
    file,
    lines: parts.flatMap(({ lines }) => lines).sort((a, b) => a - b),
    functions: parts.map(({ node, lines }) => {
      const causes = node ? causesOf(node) : [];
      return {
        name: node && isFunction(node) ? locationOf(node).name : null,
        lines,
        causes: causes.slice(0, MAX_CAUSES),
        omitted_causes: Math.max(causes.length - MAX_CAUSES, 0)
      };
    })
  }));
}

// src/analysis/comparison/gate.ts
function coverageDropGate(comparison, maximum, hasTestsToRun) {
  const { status, note, coverage_change: change, base_coverage: before, head_coverage: after } = comparison;
  const name = "max-coverage-drop";
  if (change === null)
    return {
      name,
      passed: status === "no_base" || !hasTestsToRun,
      message: `Not checked. ${note ?? "No line is executable."}`
    };
  const passed = -change <= maximum;
  const limit = `${passed ? "within" : "more than"} the allowed drop of ${pluralise(maximum, "point")}`;
  return {
    name,
    passed,
    message: `Project coverage went from ${before}% to ${after}%, ${limit}.${note ? ` ${note}` : ""}`
  };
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

// src/analysis/runs/timings.ts
var MIN_SECONDS = 0.01;
var MIN_TIMED_SHARE = 0.8;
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
function estimateTime({ tests }, affected, timings) {
  const runs = ({ file }) => isRunnable(file);
  if (timings.size === 0 || timings.size < MIN_TIMED_SHARE * tests.filter(runs).length) return null;
  const durationOf = durationEstimator(timings);
  const secondsOf = (some) => Math.round(sum(some.filter(runs).map(durationOf)) * 100) / 100;
  return { affected_seconds: secondsOf(affected), total_seconds: secondsOf(tests) };
}
function withEarlierTimings({ tests }, timings, earlier) {
  return new Map(
    tests.flatMap((test) => {
      const seconds = timings.get(test) ?? earlier.get(test.file.path);
      return seconds === void 0 ? [] : [[test, seconds]];
    })
  );
}

// src/analysis/comparison/attribution.ts
function attributionByName(nodes, attributed) {
  const functions = nodes.filter(isReported);
  const names = new Set(functions.flatMap((node) => attributed.has(node) ? node.unit.name : []));
  return {
    attributed: [...names],
    unattributed: unique(functions.flatMap(({ unit }) => names.has(unit.name) ? [] : unit.name))
  };
}
function compareAttribution(graph, attributed, files) {
  const changes = files.map(({ file, base }) => {
    const nodes = graph.nodesOf.get(file) ?? [];
    const now = attributionByName(nodes, attributed);
    const inBoth = (before, after) => {
      const earlier = new Set(before);
      const names = new Set(after.filter((name) => earlier.has(name)));
      return names.size > 0 ? nodes.filter((node) => isReported(node) && names.delete(node.unit.name)) : [];
    };
    return { lost: inBoth(base.attributed, now.unattributed), gained: inBoth(base.unattributed, now.attributed) };
  });
  return {
    lost_attribution: changes.flatMap(({ lost }) => lost).map(locationOf),
    gained_attribution: changes.flatMap(({ gained }) => gained).map(locationOf)
  };
}

// src/schema/base-report.ts
var BASE_REPORT_VERSION = 1;
var MAX_LINE = 2 ** 21;
var LineSet = pipe(string(), maxLength(Math.ceil(MAX_LINE / 6)), regex(/^[\w-]*$/));
var BaseFile = object({
  file: Path,
  package: Path,
  /** Absent if the coverage report has no data for the file. */
  lines: optional(object({ ran: LineSet, missed: LineSet })),
  /** The names of its functions, by whether a test has a static path to them. */
  attributed: array(string()),
  unattributed: array(string())
});
var Timing = object({
  file: Path,
  seconds: pipe(number(), finite(), minValue(0)),
  /** The time is from an earlier run, so it does not show that the file ran for this commit. */
  is_earlier: optional(literal(true))
});
var BaseReport = object({
  base_report_version: literal(BASE_REPORT_VERSION),
  commit: Sha,
  /** If false, its lines are those of only some tests, and are not compared. */
  whole_suite: boolean(),
  files: array(BaseFile),
  timings: array(Timing),
  /** The oldest first. The last is this commit, if it has a figure. */
  trend: Trend
});

// src/report/base-report.ts
function buildBaseReport({ graph, evidence }, run) {
  const { commit, isWhole, coverage, timings, earlierTimings, earlierTrend } = run;
  const paths = unique([...graph.nodesOf.keys(), ...evidence.coverage?.files.keys() ?? []]).sort(compareText);
  const files = paths.map((file) => {
    const measured = evidence.coverage?.files.get(file);
    return {
      file,
      package: graph.workspace.roles.packageOf(file),
      lines: measured && lineSetsOf(measured),
      ...attributionByName(graph.nodesOf.get(file) ?? [], evidence.attributed)
    };
  });
  const own2 = isWhole && coverage !== null ? [{ commit, coverage }] : [];
  return {
    base_report_version: BASE_REPORT_VERSION,
    commit,
    whole_suite: isWhole,
    files: files.filter(({ lines, attributed, unattributed }) => lines || attributed.length + unattributed.length > 0),
    timings: [...new Map([...earlierTimings, ...timings])].map(([test, seconds]) => ({
      file: test.file.path,
      seconds: Math.round(seconds * 1e3) / 1e3,
      is_earlier: !timings.has(test) || void 0
    })).sort((a, b) => compareText(a.file, b.file)),
    trend: [...earlierTrend.filter((point) => point.commit !== commit), ...own2].slice(-MAX_TREND_POINTS)
  };
}
function lineSetsOf({ lines }) {
  const [ran, missed] = [[], []];
  for (const [line, hits] of lines) if (line >= 1 && line <= MAX_LINE) (hits > 0 ? ran : missed).push(line);
  return { ran: encodeLines(ran), missed: encodeLines(missed) };
}

// src/analysis/advice/suggested-test-file.ts
import { posix as posix4 } from "node:path";

// src/analysis/advice/test-kinds.ts
var FIXTURE_FOLDER = /(?:^|\/)(?:_*fixtures?_*|testdata|_*mocks_*)\//;
var TEST_FOLDER = /(?:^|\/)_*(?:tests?|specs?|e2e|snapshots?)_*\//;
var BENCHMARK = /(?:^|[/._-])bench(?:es|marks?)?[/._-]/;
function isInFixtureFolder(path) {
  return FIXTURE_FOLDER.test(path);
}
function isInTestFolder(path) {
  return TEST_FOLDER.test(path) || isInFixtureFolder(path);
}
function checksBehaviour({ path, test }) {
  return !BENCHMARK.test(path) && !test?.typesOnly;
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
  const reaching = testsThatCall(likely, ({ file: path, line }) => path === row.file && line === row.line);
  const ofNeighbours = testsThatCall(likely, (step) => step.file === row.file);
  const existing = [...named, ...row.test ? [row.test.file] : [], ...reaching, ...ofNeighbours].flatMap((path) => graph.workspace.files.get(path) ?? []).find(isUsable);
  return existing?.path ?? newTestFile(graph, file, graph.tests.map((test) => test.file).filter(isUsable));
}
function testsThatCall(likely, matches) {
  return likely.filter(({ cases }) => cases.some(({ inferred, call_path: path }) => !inferred && path.some(matches))).map((test) => test.file);
}
function newTestFile(graph, source, tests) {
  const usual = source.language.files.testFileFor(source.path, source.package);
  if (usual === source.path) return usual;
  const inPackage = tests.filter((test) => test.package === source.package);
  const models = inPackage.length > 0 ? inPackage : tests;
  if (models.length === 0) return null;
  const folder = folderLike(graph, source, models);
  const { subject = "" } = nameParts(usual);
  const isNearSource = [folder, posix4.dirname(folder)].includes(posix4.dirname(source.path));
  return joinPath(
    folder,
    nameLike(isNearSource || subject !== posix4.parse(source.path).name ? subject : moduleStem(source), source, models)
  );
}
function nameLike(subject, source, models) {
  const template = commonest(
    models.map(({ path }) => nameParts(path)).map(({ prefix = "", suffix = "" }) => `${prefix}*${suffix}`)
  );
  const extensions = models.map(({ path }) => posix4.extname(path));
  const [own2, usual] = [posix4.extname(source.path), commonest(extensions)];
  const extension = extensions.includes(own2) || own2.startsWith(usual) ? own2 : usual;
  return template.replace("*", () => subject) + extension;
}
function folderLike({ workspace }, source, models) {
  const sourceFolders = new Set(
    [...workspace.files.values()].filter(({ role }) => role === "source").map(({ path }) => posix4.dirname(path))
  );
  const habitOf = ({ path, package: folder }) => {
    const [own2 = ".", parent = "."] = foldersAbove(path);
    if (sourceFolders.has(own2)) return "beside .";
    if (parent !== folder && sourceFolders.has(parent)) return `beside ${posix4.basename(own2)}`;
    return `under ${own2 === folder ? "." : relativeTo(folder, path).split("/", 1)[0]}`;
  };
  const [, habit, name = "."] = /^(\w+) (.*)$/s.exec(commonest(models.map(habitOf))) ?? [];
  if (habit === "beside") return joinPath(posix4.dirname(source.path), name);
  const top = joinPath(source.package, name);
  const inUse = new Set(models.map(({ path }) => posix4.dirname(path)));
  const parallel = joinPath(top, ...subjectFolders(relativeTo(source.package, source.path)), "file");
  return foldersAbove(parallel).find((folder) => folder === top || inUse.has(folder)) ?? top;
}
function nameParts(path) {
  return TEST_NAME.exec(posix4.parse(path).name)?.groups ?? {};
}
function commonest(values) {
  return [...groupBy(values, (value) => value)].sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? "";
}

// src/analysis/advice/testable.ts
var MIGRATION_FOLDER = /(?:^|\/)(?:migrations?|migrate|alembic)\//;
function isMigration(node) {
  return MIGRATION_FOLDER.test(node.file.path) && !isImported(node);
}
function isLeftToEndToEndTest({ file, execution, may_run }, testNames) {
  const named = testNames.namedAfter(file);
  return execution === "never_ran" && may_run && named.length > 0 && named.every((test) => isEndToEnd(test.file));
}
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
  if (isImported(node)) return false;
  const callers = reachableFrom(
    [node],
    ({ incoming }) => incoming.filter((edge) => isResolvedCall(edge) && edge.runs).map(({ from }) => from)
  );
  return callers.has(node.module);
}
function isImported({ module, file }) {
  return module.incoming.some(({ kind, from }) => kind === "load" && from.file !== file);
}

// src/analysis/advice/next-steps.ts
var MAX_ACTIONS = 5;
var ADVISERS = [explainNeverRan, addTest, coverLines, killMutants, coverBranch, assertEffect];
function suggestActions(graph, functions, gaps, tests) {
  const actions = [];
  for (const [node, row] of functions) {
    if (isMigration(node) || isLeftToEndToEndTest(row, tests.testNames)) continue;
    const inside = ({ file, line }) => file === row.file && line >= row.line && line <= row.end_line;
    const own2 = {
      branches: gaps.branches.filter(inside),
      survivors: gaps.survivors.filter(inside)
    };
    const step = ADVISERS.map((advise) => advise(row, node, own2, graph)).find((found) => found !== null);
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
  const mayBeTested = execution === null ? row.may_run || row.changed_test !== null || row.recorded !== null : execution === "ran";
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
    message: `Add a test that runs the missed ${missed.length === 1 ? "line" : "lines"} of ${name}`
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
  const stepsOf3 = (visit) => pathToStart(visit).reverse().filter(isStep);
  return { pathTo: new Map([...best].map(([target, visit]) => [target, stepsOf3(visit)])), cases };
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
import { posix as posix5 } from "node:path";
function selectsWholePackage(graph, impact) {
  const { edit, modules } = impact;
  if (edit.role === "prose" || isDeclarationFile(edit.file) || snapshotOwners(graph, edit.file).length > 0)
    return false;
  if (edit.code && !changesCode(impact)) return false;
  if (isProjectFile(edit.file)) return true;
  if (edit.role === "excluded") return posix5.dirname(edit.file) === edit.package;
  const module = graph.nodesOf.get(edit.file)?.[0];
  const imported = module ? isImported2(module) : modules.length > 0;
  const isData = edit.role === "other" || edit.role === "test" && !module?.file.test && !edit.heldTests;
  return isData && !imported;
}
function isImported2({ incoming, file }) {
  const extension = posix5.extname(file.path);
  const spellsExtension = ({ from }) => from.file.facts.imports.some(
    ({ kind, specifier }) => kind === "computed" && posix5.extname(specifier) === extension
  );
  return incoming.some(
    ({ kind, from }) => kind === "load" && (!from.hub || extension !== "" && from.incoming.some(spellsExtension))
  );
}
function testsOfPackages(graph, folder, impacts) {
  const files = impacts.map(({ edit }) => edit.file);
  return [folder, ...packagesNaming(graph.workspace, files)].flatMap((each) => testsOfPackage(graph, each));
}
function snapshotOwners({ tests }, path) {
  const owners = LANGUAGES.flatMap(({ files }) => files.snapshots?.ownerOf(path) ?? []);
  return owners.length > 0 ? tests.filter(({ file }) => owners.includes(file.path)) : [];
}
function packagesNaming(workspace, files) {
  const endings = files.map((file) => file.split("/").slice(-2).join("/")).filter((ending) => ending.includes("/")).map((ending) => ending.replace(/\.json$/, ""));
  const naming = [...workspace.projectTexts].filter(([, text]) => endings.some((ending) => text.includes(ending)));
  return unique(naming.map(([path]) => workspace.roles.packageOf(path)));
}
function testsOfPackage(graph, folder) {
  if (folder === ".") return graph.tests;
  const modules = [...graph.nodesOf].flatMap(([path, nodes]) => isWithin(path, folder) ? nodes.slice(0, 1) : []);
  return testsIn(graph.tests, modules, graph.loadedBy);
}

// src/analysis/advice/may-run.ts
import { posix as posix6 } from "node:path";
function findMayRun(graph, tests, targets, accepts = () => true) {
  const untested = subcommandsThatNoTestNames(graph);
  const mockedIn = filesThatAlwaysMock(graph, tests);
  const reaching = findReachingTests(
    tests.map((test) => ({ ...test, roots: test.cases })),
    targets,
    (edge) => isEvidence(edge) && accepts(edge) && !(untested.has(edge.to.file) && isCallFromOutside(edge)),
    (node) => graph.loadedBy(node) & ~(mockedIn.get(node) ?? 0n)
  );
  return new Set(targets.filter((target) => reaching(target) !== 0n));
}
function isEvidence(edge) {
  const { kind, runs, to } = edge;
  if (leadsToLibraryType(edge)) return true;
  if (!runs || !isDefinite(edge) || to.hub || to.alwaysOverridden) return false;
  if (kind !== "implicit_member" || to.testCode || to.unit.kind === "class") return true;
  return to.overrides || methodOf(to.unit)?.implicit === true;
}
function leadsToLibraryType({ kind, from, to }) {
  if (to.unit.kind !== "class") return false;
  return kind === "implicit_member" ? isInterface(from) : kind === "reference" && isInterface(to);
}
function isInterface({ file: { facts }, unit }) {
  return facts.containers.some((container) => container.kind === "interface" && facts.units[container.unit] === unit);
}
function subcommandsThatNoTestNames({ nodes, workspace }) {
  const named = new Set(
    nodes.filter(({ incoming }) => incoming.some(({ kind }) => kind === "subcommand")).map(({ file }) => file)
  );
  if (named.size === 0) return named;
  const sources = [...workspace.files.values()].filter(({ role }) => role === "source");
  const folders = [...groupBy(sources, ({ path }) => posix6.dirname(path)).values()];
  const mostlyNamed = folders.filter(
    (files) => files.filter((file) => named.has(file)).length > Math.max(files.length / 2, 1)
  );
  return new Set(mostlyNamed.flat().filter((file) => !named.has(file)));
}
function isCallFromOutside({ from, to, kind }) {
  return kind !== "load" && !from.testCode && posix6.dirname(from.file.path) !== posix6.dirname(to.file.path);
}
function filesThatAlwaysMock({ mocked }, tests) {
  const files = /* @__PURE__ */ new Map();
  for (const { cases, bit } of tests) {
    const [first = [], ...others] = new Set(cases.map((node) => mocked.get(node)));
    for (const node of first) if (others.every((set) => set?.has(node))) files.set(node, (files.get(node) ?? 0n) | bit);
  }
  return files;
}

// src/analysis/advice/changed-tests.ts
function findChangedTests(graph, impacts, targets) {
  const files = changedCases(graph, impacts);
  const resolved = findCallPaths(graph, files, targets);
  const reaching = findReachingTests(files, targets, isDefiniteOrPossible, graph.loadedBy);
  const inferred = findMayRun(graph, files, targets, (edge) => !guessesMethod(edge));
  const possible = sum(
    testsIn(files, targets, reaching).map(({ cases }) => cases.filter((node) => !resolved.cases.has(node)).length)
  );
  return {
    files,
    counts: { total: sum(files.map(({ cases }) => cases.length)), reach: resolved.cases.size, may_reach: possible },
    reachOf(target) {
      if (resolved.pathTo.has(target)) return "reaches";
      if (inferred.has(target)) return "may_reach";
      return reaching(target) !== 0n ? "not_ruled_out" : null;
    }
  };
}
function guessesMethod({ kind, to }) {
  return kind === "same_name" || kind === "guessed_call" || kind === "implicit_member" && isSourceFunction(to);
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
  const own2 = [...bodies, ...declarations].filter(({ testCode }) => testCode);
  const specific = own2.filter(({ unit }) => unit.kind !== "suite" && unit.kind !== "class");
  if (specific.length > 0) return specific;
  return own2.length > 0 ? own2 : modules.filter(({ testCode }) => testCode);
}
function isTestData({ edit, readers }) {
  return edit.role === "other" && (isInTestFolder(edit.file) || readers.every(({ testCode }) => testCode));
}

// src/analysis/recording/evidence.ts
function recordedFunction(runs, node) {
  const count = runs?.testsOf(runs.ranNode(node)).files.length ?? 0;
  return runs && count > 0 ? { commit: runs.recording.commit, test_files: count } : null;
}
function recordedRuns(runs, node) {
  const parts = runs?.testsOf(runs.ranNode(node));
  const rows = parts?.files.map((test) => ({
    file: test.file.path,
    cases: (parts.casesOf(test) ?? []).map(({ name }) => name).sort(compareText)
  }));
  return rows?.sort((a, b) => compareText(a.file, b.file)) ?? [];
}
function changedFunctionsRun(runs, impacts) {
  const byTest = /* @__PURE__ */ new Map();
  for (const node of impacts.flatMap(({ bodies }) => bodies).filter(isSourceFunction))
    for (const test of runs?.testsThatRan(node).files ?? []) append(byTest, test, node);
  return byTest;
}
var POOR_SELECTION = { files: 10, share: 0.5 };
function recordingMayHelp({ tests }, impacts, affected, select) {
  const recordable = affected.filter(({ file }) => file.test?.runners.some(({ name }) => RECORDED_RUNNERS.has(name)));
  const isPoor = (count) => count >= POOR_SELECTION.files && count >= POOR_SELECTION.share * tests.length;
  if (!isPoor(recordable.length)) return false;
  const others = select(
    impacts.map(
      (impact) => impact.edit.role === "source" ? { ...impact, bodies: [], users: [], rebound: [] } : impact
    )
  );
  return isPoor(recordable.length - others.length);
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
function riskRow(node, { attributed, churn, coverage, runs }) {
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
    recorded: recordedFunction(runs, node),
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
  const rankOf = ({ execution, recorded }) => EXECUTION_ORDER.indexOf(execution ?? (recorded && "ran"));
  return rankOf(a) - rankOf(b) || riskiestFirst(a, b);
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
    const linesOf2 = groupBy(code?.lines ?? [], (line) => owners[line]);
    const hits = evidence.coverage?.files.get(file)?.lines;
    for (const { id, status } of code?.units ?? []) {
      const node = at(nodes, id);
      if (!isReported(node)) continue;
      const coverage = hits ? coverageOf(linesOf2.get(node) ?? [], hits) : null;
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
  const changedTests = findChangedTests(graph, impacts, rows.length > 0 ? rows.map(([node]) => node) : declarations);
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
      sum(measured.map(({ wholeFile: wholeFile2 }) => wholeFile2.covered)),
      sum(measured.map(({ wholeFile: wholeFile2 }) => wholeFile2.executable))
    ),
    matched_file_count: files.length,
    files,
    missing_from_report: missing.map((source) => source.file),
    note: NOTE,
    warnings: [...coverage.warnings, ...measured.flatMap(staleWarning)]
  };
}
function fileCoverageOf({ source, data, wholeFile: wholeFile2 }) {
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
    file_coverage: percent(wholeFile2.covered, wholeFile2.executable)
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

// src/analysis/change/code-lines.ts
function linesWithoutComments({ text, facts }) {
  const pieces = [];
  let offset = 0;
  for (const [start, end] of facts.comments) {
    pieces.push(text.slice(offset, start), text.slice(start, end).replace(/[^\n]/g, " "));
    offset = end;
  }
  return [...pieces, text.slice(offset)].join("").split("\n");
}
function differsInLayout(before, after) {
  const layoutOf = (version) => linesWithoutComments(version).filter((line) => line.trim() !== "").map((line) => line.trimEnd().replace(/(?<=\S) {4,}/g, "")).join("\n");
  return layoutOf(before) !== layoutOf(after);
}
function differsInComments(before, after) {
  const commentsOf = ({ text, facts }) => facts.comments.map((span) => text.slice(...span).trimEnd()).join("\n");
  return commentsOf(before) !== commentsOf(after);
}

// src/analysis/change/name-edits.ts
function findNameEdit(before, after, edits) {
  const redefined = redefinedFunctions(edits);
  const changed = [...edits.removed, ...edits.added].filter((statement) => !redefined.has(statement));
  const added = new Set(edits.added);
  const names = changed.flatMap((each) => added.has(each) && each.memberOf && each.isFunction ? [] : namesOf(each));
  const { affected, users } = followNames(after, names);
  const defining = /* @__PURE__ */ new Set([...affected, ...edits.added]);
  const stillExported = new Set(after.statements.flatMap(({ exports }) => exports));
  return {
    definitions: unitsOf(after, defining),
    users,
    exports: unique([...changed, ...affected].flatMap(({ exports }) => exports)),
    removedExports: unique(before.statements.flatMap(({ exports }) => exports)).filter(
      (name) => !stillExported.has(name)
    ),
    exportedModules: edits.added.flatMap(({ exportsAll, loads }) => exportsAll && loads ? loads : []),
    neededModules: neededModules(before, after, edits.added)
  };
}
function neededModules(before, after, added) {
  const wasRead = new Set(before.statements.flatMap(({ reads }) => reads));
  const read = new Set(added.flatMap(({ reads }) => reads.filter((name) => !wasRead.has(name))));
  return after.statements.flatMap(({ loads, names }) => loads && names.some((name) => read.has(name)) ? loads : []);
}
function redefinedFunctions({ removed, added }) {
  const keyOf2 = ({ names, exports }) => `${names} ${exports}`;
  const [old, current] = [groupBy(removed, keyOf2), groupBy(added, keyOf2)];
  const pairs = [...current].map(([key, statements]) => [statements, old.get(key) ?? []]);
  const isRedefinition = ([now, then]) => now.length === then.length && [...now, ...then].every(({ isFunction: isFunction2 }) => isFunction2);
  return new Set(pairs.filter(isRedefinition).flat(2));
}
function namesOf({ names, memberOf }) {
  return memberOf === void 0 ? names : [memberOf];
}
function followNames(code, changed) {
  const usesOf3 = groupBy(
    code.tokens.filter(({ kind }) => kind === "name"),
    ({ text }) => text
  );
  const binding = /* @__PURE__ */ new Map();
  for (const statement of code.statements) for (const name of statement.names) append(binding, name, statement);
  const [names, affected, users] = [new Set(changed), /* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  for (const name of names) {
    for (const statement of binding.get(name) ?? []) affected.add(statement);
    for (const { offset } of usesOf3.get(name) ?? []) {
      const [unit, statement] = [code.unitAt(offset), code.statementAt(offset)];
      if (unit !== MODULE_UNIT) users.add(unit);
      if (!code.isTopLevel(offset) || !statement) continue;
      if (mayFailWith(statement, name)) users.add(MODULE_UNIT);
      else if (!statement.isFunction) {
        affected.add(statement);
        for (const next of namesOf(statement)) names.add(next);
      }
    }
  }
  return { affected, users: [...users] };
}
function mayFailWith({ onLoad, reads }, name) {
  return onLoad === "runs" || onLoad === "inspects" && reads.includes(name);
}
function unitsOf(code, statements) {
  return code.units.flatMap(({ span: [start], kind }, id) => {
    const statement = code.statementAt(start);
    return ["function", "class", "variable"].includes(kind) && statement && statements.has(statement) ? id : [];
  });
}

// src/analysis/change/statement-edits.ts
function compareStatements(before, after) {
  if (before.rest !== after.rest || runningCode(before) !== runningCode(after)) return null;
  if (isLoadMoved(before.statements, after.statements)) return null;
  const wasUnbound = unboundReads(before.statements);
  if ([...unboundReads(after.statements)].some((name) => !wasUnbound.has(name))) return null;
  const [oldKeys, newKeys] = [keysOf(before), keysOf(after)];
  const [removed, added] = [unmatched(oldKeys, newKeys), unmatched(newKeys, oldKeys)];
  const declarationOf = ({ names, declaration }) => `${names} ${declaration}`;
  const declared = new Set(added.map(declarationOf));
  const breaksDeclaration = removed.some((old) => old.declaration !== void 0 && !declared.has(declarationOf(old)));
  return breaksDeclaration ? null : { removed, added };
}
function unmatched(items, others) {
  const available = groupBy(others.values(), (key) => key);
  return [...items].flatMap(([item, key]) => available.get(key)?.pop() === void 0 ? [item] : []);
}
function runningCode({ ofStatement }) {
  return JSON.stringify(
    [...ofStatement].flatMap(([{ onLoad, memberOf }, code]) => onLoad === "runs" ? [memberOf, code] : [])
  );
}
function isLoadMoved(before, after) {
  const old = loadPositions(before);
  return [...loadPositions(after)].some(([specifier, position]) => (old.get(specifier) ?? position) !== position);
}
function loadPositions(statements) {
  const positions = /* @__PURE__ */ new Map();
  let ran = 0;
  for (const { loads, hoisted, onLoad } of statements) {
    if (loads !== void 0 && !positions.has(loads)) positions.set(loads, hoisted ? 0 : ran);
    if (onLoad === "runs") ran++;
  }
  return positions;
}
function unboundReads(statements) {
  const bound = new Set(statements.flatMap(({ hoisted, names }) => hoisted ? names : []));
  const unbound = /* @__PURE__ */ new Set();
  for (const { reads, names, memberOf } of statements) {
    for (const name of reads) if (!bound.has(name) || name === memberOf) unbound.add(`${names} ${name}`);
    for (const name of names) bound.add(name);
  }
  return unbound;
}
function keysOf({ ofStatement, statements }) {
  const bindings = /* @__PURE__ */ new Map();
  const bind = ({ names }) => {
    for (const name of names) bindings.set(name, (bindings.get(name) ?? 0) + 1);
  };
  const keys = /* @__PURE__ */ new Map();
  let ran = 0;
  for (const statement of [...statements].sort((a, b) => Number(b.hoisted ?? false) - Number(a.hoisted ?? false))) {
    const { names, reads, exports, loads, context, hoisted, onLoad } = statement;
    const earlier = [...names, ...reads].map((name) => bindings.get(name) ?? 0);
    keys.set(
      statement,
      JSON.stringify([names, exports, loads, context, hoisted || ran, earlier, ofStatement.get(statement)])
    );
    bind(statement);
    if (onLoad === "runs") ran++;
  }
  return keys;
}

// src/analysis/change/unit-edits.ts
function compareUnits(old, current) {
  const keyOf2 = ([{ kind, name }]) => `${kind} ${name}`;
  const oldByName = groupBy(old, keyOf2);
  const changed = /* @__PURE__ */ new Map();
  const gone = [];
  for (const [key, sameName] of groupBy(current, keyOf2)) {
    const earlier = oldByName.get(key) ?? [];
    oldByName.delete(key);
    const isPaired = earlier.length === sameName.length;
    const differing = isPaired ? sameName.flatMap(([unit, code], index) => code === at(earlier, index)[1] ? [] : unit) : unmatched(new Map(sameName), new Map(earlier));
    const left = isPaired ? differing : unmatched(new Map(earlier), new Map(sameName));
    for (const [index, unit] of differing.entries()) changed.set(unit, index < left.length ? "modified" : "added");
    gone.push(...left.slice(differing.length));
  }
  const unnamed = [...oldByName.values()].flat().map(([unit]) => unit);
  return { changed, gone: [...gone, ...unnamed].sort((a, b) => a.line - b.line) };
}

// src/analysis/change/versions.ts
var PLACEHOLDER = "\u2026";
var VersionCode = class {
  units;
  statements;
  /** The tokens that have an effect when the code runs. */
  tokens;
  /** The code of each function, test and suite, without the bodies of those inside it. */
  ofUnit;
  /** The code of each statement, without the bodies of its functions and without the statements that are part of it. */
  ofStatement;
  /** The code outside all statements, such as `'use strict'`. */
  rest;
  /** The docstring of each function that has one. */
  documentation;
  #unitAt;
  #statementAt;
  constructor({ text, facts: { units }, structure: { tokens, statements } }) {
    this.units = units;
    this.statements = statements;
    this.tokens = tokens.filter(isCode);
    this.#unitAt = innermostAt(
      text.length,
      units.map((unit) => hasOwnBody(unit) ? unit.span : null)
    );
    this.#statementAt = innermostAt(
      text.length,
      statements.map(({ span }) => span)
    );
    const { byUnit, byStatement, rest } = this.#divide();
    const codeOf = (texts) => texts?.join("\0") ?? "";
    this.ofUnit = new Map(
      units.flatMap((unit, id) => id > 0 && hasOwnBody(unit) ? [[unit, codeOf(byUnit.get(id))]] : [])
    );
    this.ofStatement = new Map(statements.map((statement) => [statement, codeOf(byStatement.get(statement))]));
    this.rest = codeOf(rest);
    this.documentation = new Map(
      tokens.flatMap(
        (token) => token.kind === "documentation" ? [[at(units, this.unitAt(token.offset)), token.text]] : []
      )
    );
  }
  /** The innermost function, test or suite at this offset, or else the module. */
  unitAt(offset) {
    return Math.max(this.#unitAt[offset] ?? MODULE_UNIT, MODULE_UNIT);
  }
  statementAt(offset) {
    return this.statements[this.#statementAt[offset] ?? -1];
  }
  /** Whether the offset is outside the body of every function and test. */
  isTopLevel(offset) {
    return this.#unitsHolding(offset).at(-1) === MODULE_UNIT;
  }
  /** For each function, its name, the tokens before its body, and whether a `yield` makes it a generator. */
  signatures() {
    const before = this.tokens.filter(({ offset }) => offset < at(this.units, this.unitAt(offset)).bodyStart);
    const unitOf = ({ offset }) => at(this.units, this.unitAt(offset));
    const byUnit = groupBy(before, unitOf);
    const generators = new Set(this.tokens.filter(({ text }) => text === "yield").map(unitOf));
    return new Map(
      [...byUnit].map(([unit, tokens]) => [
        unit,
        [unit.name, generators.has(unit), ...tokens.map(({ text }) => text)].join("\0")
      ])
    );
  }
  #divide() {
    const [byUnit, byStatement, rest] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map(), []];
    const add = (id, offset, text) => {
      const statement = id === MODULE_UNIT ? this.statementAt(offset) : void 0;
      if (id !== MODULE_UNIT) append(byUnit, id, text);
      else if (statement) append(byStatement, statement, text);
      else if (text !== PLACEHOLDER) rest.push(text, this.#subjectAt(offset)?.names.join() ?? "");
    };
    for (const { offset, text } of this.tokens) {
      const inner = this.unitAt(offset);
      if (inner !== MODULE_UNIT && !byUnit.has(inner)) add(this.#outerOf(inner), offset, PLACEHOLDER);
      for (const id of this.#unitsHolding(offset)) add(id, offset, text);
    }
    return { byUnit, byStatement, rest };
  }
  /** A function's signature is part of the function, and also of the code around it. */
  #unitsHolding(offset) {
    const ids = [this.unitAt(offset)];
    for (let id = at(ids, 0); offset < at(this.units, id).bodyStart; ids.push(id)) id = this.#outerOf(id);
    return ids;
  }
  #outerOf(id) {
    const parent = at(this.units, id).parent ?? MODULE_UNIT;
    return hasOwnBody(at(this.units, parent)) ? parent : this.#outerOf(parent);
  }
  /** A comment that a tool obeys applies to the statement below it. Above them all, `'use strict'` is the file's. */
  #subjectAt(offset) {
    if (offset < (this.statements[0]?.span[0] ?? 0)) return void 0;
    let next = offset;
    while (this.#statementAt[next] === -1) next++;
    return this.statementAt(next);
  }
};
function isCode({ kind }) {
  return kind === "code" || kind === "name";
}
function hasOwnBody({ kind }) {
  return kind === "module" || kind === "function" || kind === "test" || kind === "suite";
}
function innermostAt(length, spans) {
  const indexes = new Int32Array(length).fill(-1);
  for (const [index, span] of spans.entries()) if (span) indexes.fill(index, ...span);
  return indexes;
}

// src/analysis/change/edits.ts
var NO_CODE = /* @__PURE__ */ new Map();
function compareVersions(change, before, after) {
  const [old, current] = [before && new VersionCode(before), after && new VersionCode(after)];
  const { changed, gone } = compareUnits(old?.ofUnit ?? NO_CODE, current?.ofUnit ?? NO_CODE);
  const removed = after?.facts.problem === void 0 ? gone.filter((unit) => unit.kind === "function" && !unit.testCode) : [];
  if (!after || !current) return { code: null, removed };
  const { units } = after.facts;
  const isComparable = change.status === "modified" && change.hunks.length > 0 && !after.facts.problem && !before?.facts.problem;
  const testLines = outermostTestCode(units).map(({ line, endLine }) => [line, endLine]);
  const documented = old ? documentedUnits(old, current) : [];
  const newSignatures = new Set(unmatched(current.signatures(), old?.signatures() ?? NO_CODE));
  const code = {
    units: units.flatMap(
      (unit, id) => changed.has(unit) ? { id, status: changed.get(unit) ?? "added", hasNewSignature: newSignatures.has(unit) } : []
    ),
    topLevel: old && isComparable ? compareTopLevels(old, current) : "effects",
    formerImports: before?.facts.imports ?? [],
    documented,
    harmless: before ? harmlessEdits(before, after) : [],
    lines: productLines(change, after, testLines),
    lineCount: at(units, 0).endLine,
    testLines
  };
  return { code, removed };
}
function compareTopLevels(old, current) {
  const edits = compareStatements(old, current);
  if (!edits || areTestsReordered(old, current)) return "effects";
  return edits.added.length + edits.removed.length > 0 ? findNameEdit(old, current, edits) : null;
}
function areTestsReordered(old, current) {
  const [before = [], after = []] = [old, current].map(
    ({ units }) => units.flatMap(({ kind, name }) => kind === "test" ? name : [])
  );
  return before.join() !== after.join() && before.toSorted().join() === after.toSorted().join();
}
function documentedUnits(old, current) {
  const docstringsOf = ({ ofUnit, documentation }) => new Map([...ofUnit.keys()].map((unit) => [unit, documentation.get(unit) ?? ""]));
  const { changed } = compareUnits(docstringsOf(old), docstringsOf(current));
  return current.units.flatMap((unit, id) => changed.get(unit) === "modified" ? id : []);
}
function harmlessEdits(before, after) {
  const differsIn = (counts) => {
    const [old = [], current = []] = [before, after].map(({ structure }) => structure.tokens.filter(counts));
    return old.length !== current.length || old.some(({ text }, index) => text !== current[index]?.text);
  };
  const isMoved = differsIn(isCode);
  const found = {
    comments: differsInComments(before, after),
    formatting: !differsIn(() => true) && differsInLayout(before, after),
    docstrings: differsIn(({ kind }) => kind === "documentation"),
    // A type can also move: from `(a: A, b)` to `(a, b: A)`.
    types: differsIn(({ kind }) => isMoved ? kind === "type" : kind !== "documentation"),
    "the order of definitions": isMoved
  };
  return Object.keys(found).filter((kind) => found[kind]);
}
function outermostTestCode(units) {
  return units.filter(({ testCode, parent }) => testCode && (parent === null || !at(units, parent).testCode));
}
function addedLines({ hunks }) {
  return hunks.flatMap(
    ({ new_start: start, new_count: count }) => Array.from({ length: count }, (_, index) => start + index)
  );
}
function productLines(change, after, testLines) {
  if (holdsOnlyTypes(after)) return [];
  const holdsCode = linesWithoutComments(after).map((line) => line.trim() !== "");
  for (const [first, last] of testLines) holdsCode.fill(false, first - 1, last);
  return addedLines(change).filter((line) => after.text === "" || holdsCode[line - 1]);
}
function holdsOnlyTypes({ facts, structure: { tokens, statements } }) {
  const isBlank = ({ hoisted, names, exports, exportsAll, onLoad }) => hoisted === true && onLoad === "nothing" && !exportsAll && names.length + exports.length === 0;
  return facts.problem === void 0 && tokens.some(({ kind }) => kind === "type") && statements.every(isBlank);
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
  const edits = [];
  for (const file of change.files) {
    const before = await withStructure(file.status === "added" ? void 0 : oldVersions.get(oldPath(file)), []);
    const after = await withStructure(newVersions.get(file.file), addedLines(file));
    const role = files.get(file.file)?.role ?? roles.roleOf(file.file, (after ?? before)?.text);
    edits.push({
      ...file,
      // A symbolic link or a submodule is not code, even if it is called `chart.js`.
      role: regularFiles.has(file.file) ? role : "other",
      package: roles.packageOf(file.file),
      heldTests: before?.facts.units.some((unit) => unit.kind === "test") ?? false,
      ...compareVersions(file, before, after)
    });
  }
  return edits;
}
async function withStructure(file, added) {
  if (!file) return null;
  const { path, role, facts } = file;
  const text = typeof file.text === "string" ? file.text : "";
  const read = facts.problem && facts.units.length === 1 ? void 0 : await languageOf(path)?.loadStructureReader();
  const structure = read?.(path, markEditedBytes(text, added), facts, role === "test");
  return { text, facts, structure: structure ?? { tokens: [], statements: [] } };
}
function markEditedBytes(text, added) {
  if (!text.includes("\uFFFD")) return text;
  const lines = text.split("\n");
  for (const line of added) lines[line - 1] = lines[line - 1]?.replaceAll("\uFFFD", "\uFFFC") ?? "";
  return lines.join("\n");
}
function oldPath({ file, previousFile }) {
  return previousFile ?? file;
}
async function readVersions2(snapshot, paths, { roles, files }, cache) {
  const present = new Set(snapshot.files);
  const versions = /* @__PURE__ */ new Map();
  const add = (job, facts) => {
    versions.set(job.path, { ...job, facts });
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
import { posix as posix7 } from "node:path";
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
    [...allPaths].filter((path) => TEST_NAME2.test(posix7.parse(path).name)).map(otherLanguageOf)
  );
  return [...byLanguage].map(([name = "", changedFiles]) => ({ name, changedFiles, hasTests: withTests.has(name) }));
}
function otherLanguageOf(path) {
  if (languageOf(path) || opaqueLanguageOf(path) || FIXTURE_FOLDER2.test(path)) return void 0;
  return LANGUAGE_BY_EXTENSION.get(posix7.extname(path).toLowerCase());
}

// src/report/selection-warnings.ts
function selectionWarnings(graph, selection) {
  const runners = filesByRunner(selection.affected.tests.map(({ file }) => file)).keys();
  const caveats = unique([...runners, ...selection.affected.scripts].flatMap(({ caveat }) => caveat ?? []));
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
function testFields(graph, { affected, likely, impacts, recorded, recordingMayHelp: recordingMayHelp2 }) {
  const files = affected.tests.map(({ file }) => file);
  const quick = quickCheckFiles(graph, impacts, likely);
  return {
    likely_tests: likely,
    quick_check: quick.length > 0 ? { files: quick.map(({ path }) => path), command: commandLine(quick) } : null,
    affected_tests: files.map(({ path }) => path),
    total_test_files: graph.tests.length,
    selection: files.length === 0 ? "none" : files.length === graph.tests.length ? "all" : "some",
    selection_reasons: affected.reasons,
    recording: recorded,
    recording_may_help: recordingMayHelp2,
    whole_suite_cause: files.length === graph.tests.length && files.length > 1 ? affected.mainCause : null,
    test_command: commandLine(files, affected.scripts),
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
  const linesOf2 = new Map(edits.map(({ file, code }) => [file, code?.lines ?? []]));
  return survivors.filter(
    ({ file, line, end_line }) => linesOf2.get(file)?.some((changed) => changed >= line && changed <= end_line)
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

// src/analysis/comparison/causes.ts
var MAX_DEPTH = 6;
function findCauses(graph, { calls, formerImports }) {
  const byCallee = /* @__PURE__ */ new Map();
  for (const each of calls) for (const name of each.callees) append(byCallee, name, each);
  const loadedFrom = memoize((file) => formerlyLoaded(graph, file, formerImports.get(file) ?? []));
  const removedTests = calls.filter(({ kind }) => kind === "deleted_test" || kind === "skipped_test");
  const callersIn = memoize(
    (path) => memoize(
      (callee) => (byCallee.get(callee) ?? []).filter(({ file }) => loadedFrom(file).has(path)).map((each) => causeOf(each, callee))
    )
  );
  const loadersOf2 = memoize(
    (path) => removedTests.filter(({ file }) => loadedFrom(file).has(path)).map((each) => causeOf(each, null))
  );
  return memoize((code) => {
    if (calls.length === 0) return [];
    const callers = shortestPaths([code], { direction: "backward", maxDepth: MAX_DEPTH, follows: ({ runs }) => runs });
    for (const { node } of [...callers.values()].sort((a, b) => a.depth - b.depth)) {
      const found = callersIn(node.file.path)(simpleName(node));
      if (found.length > 0) return found;
    }
    return loadersOf2(code.file.path);
  });
}
function causeOf({ kind, file, line, name }, callee) {
  return { kind, file, line, name, callee };
}
function formerlyLoaded({ workspace }, file, imports) {
  const language = languageOf(file);
  const linker = language && workspace.linkers.get(language);
  const direct = [
    ...imports.flatMap((request) => linker?.resolve(file, request).targets.map((target) => target.file) ?? []),
    ...definitelyLoaded(linker?.implicitLoads(file) ?? [])
  ];
  return reachableFrom([file, ...direct], (path) => {
    const each = workspace.files.get(path);
    return each ? importedFiles(each) : [];
  });
}

// src/analysis/comparison/removed-calls.ts
function findRemovedCalls(file, before, after) {
  const current = after ? callsByUnit(after) : /* @__PURE__ */ new Map();
  return [...callsByUnit(before)].flatMap(([key, { unit, callees }]) => {
    const now = current.get(key);
    const isSkipped = now?.unit.disabled === true;
    const gone = new Set([...callees].filter((name) => isSkipped || !now?.callees.has(name)));
    const kind = unit.kind !== "test" || now && !isSkipped ? "removed_call" : now ? "skipped_test" : "deleted_test";
    if (unit.disabled || gone.size === 0 && kind === "removed_call") return [];
    return {
      kind: kind === "removed_call" && !after ? "deleted_file" : kind,
      file,
      line: unit.line,
      name: unit.name || "(top level)",
      callees: gone
    };
  });
}
function callsByUnit({ units, sites, values }) {
  const ownerOf2 = (id) => {
    const unit = at(units, id);
    return unit.kind === "closure" ? ownerOf2(unit.parent ?? 0) : unit;
  };
  const keyOf2 = (unit) => unit.parent === null ? "" : `${keyOf2(ownerOf2(unit.parent))}\0${unit.name}`;
  const calls = /* @__PURE__ */ new Map();
  const calleesOf = (unit) => getOrCreate(calls, keyOf2(unit), () => ({ unit, callees: /* @__PURE__ */ new Set() })).callees;
  const namesOf3 = (id) => {
    const value = at(values, id);
    const origins = value.kind === "variable" ? value.assigned.map((each) => at(values, each)) : [];
    return [value, ...origins].flatMap((each) => each.kind === "member" || each.kind === "variable" ? each.name : []);
  };
  for (const unit of units) if (unit.kind === "test") calleesOf(unit);
  for (const { kind, unit, value } of sites)
    if (kind === "call" || kind === "pass") for (const name of namesOf3(value)) calleesOf(ownerOf2(unit)).add(name);
  return calls;
}

// src/report/comparison.ts
async function buildComparison(analysis, run, base) {
  if (!("report" in base)) {
    const nothing = {
      base_commit: null,
      commits_behind: null,
      lost_attribution: [],
      gained_attribution: [],
      trend: []
    };
    return { ...notCompared("no_base", base.note), ...nothing };
  }
  const { report, changeSince, commitsBehind } = base;
  const files = keptFiles(report.files, changeSince.files);
  return {
    ...await coverageComparison(analysis, run, base, files),
    base_commit: report.commit,
    commits_behind: commitsBehind,
    ...compareAttribution(analysis.graph, analysis.evidence.attributed, files),
    trend: report.trend
  };
}
async function coverageComparison(analysis, run, base, kept) {
  const { report, changeSince } = base;
  if (!report.files.some(({ lines }) => lines))
    return notCompared("no_base", "The base report has no coverage. Measure coverage on the base branch too.");
  if (!report.whole_suite)
    return notCompared(
      "no_base",
      'The base report is of only some tests. Run the whole suite on the base branch, or if it does run there, set "tests-run" to "all".'
    );
  if (!run) return notCompared("missing_data", "This run has no coverage report. Run the tests with coverage first.");
  const files = compareLines(kept, run.coverage);
  const unrun = findUnrunCode(run.graph, files, run.coverage);
  const removals = await readRemovals(analysis, unrun.length > 0 ? changeSince : { ...changeSince, files: [] });
  const recorded = report.timings.filter(({ is_earlier }) => !is_earlier);
  return compareCoverage(run, {
    report,
    files,
    unrun,
    recorded: new Set(timingsSince(recorded, changeSince).keys()),
    changedFiles: new Set(changeSince.files.map(({ file }) => file)),
    addedFiles: new Set(changeSince.files.flatMap(({ file, status }) => status === "added" ? file : [])),
    causesOf: findCauses(run.graph, removals)
  });
}
function timingsSince(timings, changeSince) {
  const renamed = new Map(changeSince.files.map(({ file, previousFile }) => [previousFile, file]));
  return new Map(timings.map(({ file, seconds }) => [renamed.get(file) ?? file, seconds]));
}
async function readRemovals({ graph, baseCache }, change) {
  const { roles, files } = graph.workspace;
  const edited = change.files.filter(
    ({ file, status }) => status !== "added" && languageOf(file) && !roles.isSkipped(file)
  );
  const newPaths = new Map(edited.map(({ file, previousFile }) => [previousFile ?? file, file]));
  const versions = await readVersions2(change.before, [...newPaths.keys()], { roles, files: /* @__PURE__ */ new Map() }, baseCache);
  const old = [...newPaths].flatMap(([path, file]) => {
    const [before, after] = [versions.get(path)?.facts, files.get(file)?.facts];
    return before && !after?.problem ? { path, before, after } : [];
  });
  return {
    calls: old.flatMap(({ path, before, after }) => findRemovedCalls(path, before, after)),
    formerImports: new Map(old.map(({ path, before }) => [path, before.imports]))
  };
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

// src/analysis/recording/function-keys.ts
function functionKeys(units) {
  const functions = units.filter(({ kind }) => kind === "function");
  return new Map(
    [...groupBy(functions, ({ name }) => name)].flatMap(
      ([name, same]) => same.map((unit, index) => [unit, same.length === 1 ? name : `${name}#${index + 1}/${same.length}`])
    )
  );
}

// src/analysis/recording/test-parts.ts
var TestParts = class {
  #cases = /* @__PURE__ */ new Map();
  /** With no case, it adds the whole file. */
  add(test, testCase) {
    const known = testCase && getOrCreate(this.#cases, test, () => /* @__PURE__ */ new Set());
    if (!testCase) this.#cases.set(test, "all");
    else if (known !== "all") known?.add(testCase);
  }
  addAll(other, accepts = () => true) {
    for (const [test, cases] of other.#cases)
      if (accepts(test)) for (const testCase of cases === "all" ? [void 0] : cases) this.add(test, testCase);
  }
  has(test) {
    return this.#cases.has(test);
  }
  get files() {
    return [...this.#cases.keys()];
  }
  /** Null for a whole file, and for one that is not in the set. */
  casesOf(test) {
    const cases = this.#cases.get(test);
    return cases === void 0 || cases === "all" ? null : [...cases];
  }
};

// src/analysis/recording/recorded-runs.ts
var RecordedRuns = class {
  graph;
  recording;
  /** For each path, the activities that loaded it, read it or listed it. */
  loaded;
  read;
  listed;
  #ran = /* @__PURE__ */ new Map();
  #functionsIn;
  #users;
  #records = /* @__PURE__ */ new Map();
  #owners = /* @__PURE__ */ new Map();
  #unobserved;
  /** The test files that shared a process with others. */
  #sharing;
  #keysOf = memoize(({ facts }) => functionKeys(facts.units));
  #nodesIn = memoize(
    (path) => new Map(this.graph.nodesOf.get(path)?.map((node) => [this.idOf(node), node]))
  );
  constructor(graph, recording) {
    this.graph = graph;
    this.recording = recording;
    const all = activitiesOf(recording);
    for (const activity of all) for (const id of activity.ran) append(this.#ran, id, activity);
    this.#functionsIn = groupBy(this.#ran.keys(), (id) => partsOf(id)[0]);
    this.loaded = lookupBy(all, ({ loaded }) => loaded);
    this.read = lookupBy(all, ({ read }) => read);
    this.listed = lookupBy(all, ({ listed }) => listed);
    this.#users = lookupBy(all, ({ uses }) => uses);
    this.#unobserved = new Set(recording.unobserved);
    const byPath = new Map(recording.tests.map((record2) => [record2.file, record2]));
    for (const test of graph.tests) {
      const record2 = byPath.get(test.file.path);
      if (!record2) continue;
      this.#records.set(test, record2);
      this.#owners.set(record2, { test });
      for (const testCase of record2.cases) this.#owners.set(testCase, { test, testCase });
    }
    this.#sharing = graph.tests.filter((test) => this.recordOf(test)?.sharesProcess);
  }
  recordOf(test) {
    return this.#records.get(test);
  }
  /** Null unless the node is a named function. */
  idOf({ file, unit, hub }) {
    const key = hub || unit.kind !== "function" ? void 0 : this.#keysOf(file).get(unit);
    return key === void 0 ? null : functionId(file.path, key);
  }
  /** The activities that entered the function. */
  ran(id) {
    return id !== null && this.#ran.get(id) || [];
  }
  ranNode(node) {
    return this.ran(this.idOf(node));
  }
  /** The functions that the activity ran and that still exist. */
  functionsRunBy({ ran }) {
    return ran.flatMap((id) => this.#nodesIn(partsOf(id)[0]).get(id) ?? []);
  }
  /** Whether it is shared code, or the collection of a file whose cases are recorded. */
  servesSeveral(activity) {
    const owner = this.#owners.get(activity);
    return !owner || owner.testCase === void 0 && (this.recordOf(owner.test)?.cases.length ?? 0) > 0;
  }
  /** The functions that ran in a file, by the keys that they had then. */
  functionsIn(path) {
    return this.#functionsIn.get(path) ?? [];
  }
  /** The activities that loaded the file or ran any of its functions. */
  using(path) {
    return [...this.loaded(path), ...this.functionsIn(path).flatMap((id) => this.ran(id))];
  }
  isObserved(path) {
    return !this.#unobserved.has(path);
  }
  /**
   * Whether the recording shows every run of the node. A function that was never seen to run may be one that the
   * recorder cannot see, as when numba compiles it or the tests use an installed copy.
   */
  knows(node) {
    return this.ranNode(node).length > 0 && this.isObserved(node.file.path);
  }
  /** Whether it is a function of a module that was seen to load, and was not seen to run. */
  knowsNeverRan(node) {
    const { path } = node.file;
    return this.idOf(node) !== null && this.ranNode(node).length === 0 && this.isObserved(path) && this.loaded(path).length > 0;
  }
  /** Whether a later test could find what the activity left in its modules. */
  isFollowedByOthers(activity) {
    const owner = this.#owners.get(activity);
    return !owner || owner.testCase !== void 0 || this.recordOf(owner.test)?.sharesProcess === true;
  }
  /** The tests that these activities count for. Shared code counts for every test that uses it or loads its module. */
  testsOf(activities, loadedBy = this.graph.loadedBy) {
    const parts = new TestParts();
    const modules = /* @__PURE__ */ new Set();
    const all = reachableFrom(activities, (activity) => {
      const fresh = modulesLoadedBy(activity).filter((path) => !modules.has(path));
      for (const path of fresh) modules.add(path);
      return [...this.#users(activity), ...fresh.flatMap((path) => this.using(path))];
    });
    for (const activity of all) {
      const owner = this.#owners.get(activity);
      if (owner) parts.add(owner.test, owner.testCase);
    }
    const nodes = [...modules].flatMap((path) => this.graph.nodesOf.get(path)?.slice(0, 1) ?? []);
    for (const test of testsIn(this.#sharing, nodes, loadedBy)) parts.add(test);
    return parts;
  }
  /** The tests that entered the function themselves or in a fixture, and not only while a module was being loaded. */
  testsThatRan(node) {
    return this.testsOf(this.ranNode(node).filter((each) => modulesLoadedBy(each).length === 0));
  }
};
function lookupBy(activities, keysOf2) {
  const index = /* @__PURE__ */ new Map();
  for (const activity of activities) for (const key of keysOf2(activity)) append(index, key, activity);
  return (key) => index.get(key) ?? [];
}
function modulesLoadedBy(activity) {
  return "loading" in activity ? activity.loading : [];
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
  const { TESTREACH_CACHE_DIR: own2, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return own2 || join3(XDG_CACHE_HOME || LOCALAPPDATA || join3(homedir(), ".cache"), "testreach");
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
  const { repository, config, coverage, recording, cache, warnings = [] } = request;
  const graph = buildGraph(workspace);
  const options = { detectSpawns: config.detect_spawns };
  return {
    graph,
    config,
    options,
    evidence: {
      attributed: attributeAll(graph, options),
      churn,
      coverage,
      runs: recording ? new RecordedRuns(graph, recording) : null
    },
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
    functions: mapped.map(({ node, tests }) => ({
      ...riskRow(node, evidence),
      tests: tests.filter(isResolved2),
      recorded_tests: recordedRuns(evidence.runs, node)
    })),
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
function groupByCommand(tests) {
  return [...groupBy(tests, ({ file }) => commandLine([file])).values()];
}

// src/report/runs.ts
function runOrder(likely, affected) {
  return unique([...likely.map(({ file }) => file), ...affected]);
}
function buildShards(graph, paths, maxShards, timings) {
  const byPath = new Map(graph.tests.map((test) => [test.file.path, test]));
  const tests = paths.flatMap((path) => byPath.get(path) ?? []);
  const leftOut = tests.filter(({ file }) => !isRunnable(file)).map(({ file }) => file.path);
  const warnings = leftOut.length > 0 ? [notRunWarning(leftOut)] : [];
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
function unmatchedTimingsWarnings(reports, timings) {
  const sources = reports.map(({ path }) => path);
  if (sources.length === 0 || timings.size > 0) return [];
  return [timingsWarning(`No test in ${shortList(sources, 3)} matches a test file.`)];
}
function timingsWarning(problem) {
  return { id: "timings-unusable", message: `${problem} The shards are balanced by test count.`, file: null };
}

// src/analysis/change/file-references.ts
import { posix as posix8 } from "node:path";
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
  const importersOf2 = findImporters(workspace);
  const usersOf = (path) => languageOf(path) ? importersOf2(path) : [path];
  const wanted = unique([...changed.flatMap(usersOf), ...texts.keys()]);
  const direct = directReferrers(workspace, texts, wanted);
  return new Map(
    changed.map((path) => {
      const counts = (referrer) => !isCode2(path) || isSettingsFile(referrer);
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
function isCode2(path) {
  return (languageOf(path) ?? opaqueLanguageOf(path)) !== void 0;
}
function filesToSearch({ snapshot, roles, linkers }, changed) {
  const hasData = !changed.every(isCode2);
  const formats = hasData ? [SETTINGS, TEMPLATE, STYLE_SHEET, OTHER_DATA, TEXT] : [SETTINGS];
  const packages = new Set(changed.map(roles.packageOf));
  const distance = (path) => Number(!packages.has(roles.packageOf(path)));
  return (changed.length > 0 ? snapshot.files : []).filter((path) => formats.some((format) => format.test(path))).filter((path) => !LOCKFILE.test(path) && !isProjectFile(path) && !roles.isSkipped(path)).filter((path) => ![...linkers.values()].some(({ inheritedSettings }) => inheritedSettings?.has(path))).sort((a, b) => distance(a) - distance(b)).slice(0, MAX_FILES2);
}
function directReferrers(workspace, texts, wanted) {
  const byStem = groupBy(wanted, stemOf);
  const styleSheetsIn = groupBy(
    wanted.filter((path) => STYLE_SHEET.test(path)),
    (path) => posix8.basename(workspace.roles.packageOf(path))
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
  return posix8.basename(withoutOptionalParts(path));
}
function withoutOptionalParts(path) {
  return path.replace(/(?<=[^./])\.\w+$/, "").replace(/(?<=^|\/)_(?=[^/]*$)/, "").replace(/\/index$/, "");
}
function namesPath({ roles }, referrer, word, path) {
  const extension = posix8.extname(word);
  const isShortened = extension === "" && (word.includes("/") || posix8.extname(referrer) === posix8.extname(path));
  if (extension !== posix8.extname(path) && !isShortened) return false;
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

// src/analysis/project-files/imported-manifests.ts
function narrowToChangedFields(impact, { differences, described, ecosystems, texts }) {
  const { file } = impact.edit;
  const own2 = impact.modules.find((node) => node.file.path === file);
  const [changed] = own2 && described.has(file) ? differences.flatMap((each) => each.file === file && each.kind === "fields" ? [each.fields] : []) : [];
  if (!own2 || !changed || own2.incoming.some(({ from }) => from.hub)) return impact;
  const maySeeChange = ({ file: { path, language } }) => {
    const packaging = ecosystems.find((each) => each.language === language)?.packaging;
    return packaging?.importedFields?.(texts.get(path) ?? "")?.some((field) => changed.includes(field)) ?? true;
  };
  const importers = unique(own2.incoming.map(({ from }) => from.module));
  return {
    ...impact,
    modules: unique([...impact.modules.filter((node) => node !== own2), ...importers.filter(maySeeChange)]),
    readers: impact.readers.filter((reader) => !importers.includes(reader.module) || maySeeChange(reader))
  };
}

// src/analysis/project-files/project-change.ts
import { posix as posix12 } from "node:path";

// src/analysis/project-files/common-tools.ts
var COMMON_TOOLS = toolTable({
  GitHub: {
    files: `.github/ISSUE_TEMPLATE/* .github/PULL_REQUEST_TEMPLATE/* .github/DISCUSSION_TEMPLATE/* .github/FUNDING.yml
      .github/release.yml .github/settings.yml .github/codeql/* .github/secret_scanning.yml CITATION.cff`,
    words: ""
  },
  "a bot": {
    files: `.github/dependabot.y*ml renovate.json* .renovaterc* .github/renovate.json* .github/labeler.y*ml
      .github/labels.y*ml .github/stale.yml .github/lock.yml .github/release-drafter.yml .github/auto_assign.yml
      .mergify.yml .github/mergify.yml .kodiak.toml .coderabbit.y*ml .all-contributorsrc .github/zizmor.yml
      .github/actionlint.y*ml release-please-config.json .release-please-manifest.json`,
    words: ""
  },
  "a service that reports on code": {
    files: `codecov.y*ml .codecov.y*ml .github/codecov.y*ml .coveralls.yml .codeclimate.yml .deepsource.toml .snyk
      sonar-project.properties`,
    words: ""
  },
  "an editor": { files: ".vscode/* .idea/* .zed/* .cursor/* .cursorrules *.code-workspace .gitpod.yml", words: "" },
  // Formatters read it too.
  EditorConfig: { files: ".editorconfig", words: "prettier editorconfig editorconfig-checker" },
  // Not `.gitattributes` or `.gitmodules`, which decide what a checkout holds.
  git: { files: ".gitignore .mailmap .git-blame-ignore-revs", words: "" },
  "Read the Docs": { files: ".readthedocs.y*ml readthedocs.y*ml", words: "" },
  yamllint: { files: ".yamllint .yamllint.y*ml" },
  typos: { files: "typos.toml _typos.toml .typos.toml", keys: "tool.typos" },
  Vale: { files: ".vale.ini" },
  lychee: { files: "lychee.toml .lycheeignore" },
  "git-cliff": { files: "cliff.toml" }
});

// src/analysis/project-files/tools.ts
function toolOfFile(tools, roles, path) {
  const inner = relativeTo(roles.packageOf(path), path);
  return tools.find(({ files }) => files.some((file) => matchesPattern(file, inner) || matchesPattern(file, path)));
}
function toolOfPackage(tools, name) {
  return tools.find(({ packages }) => packages.some((pattern) => matchesPattern(pattern, name)));
}
function toolOfKey(tools, key) {
  const prefixes = key.map((_, index) => key.slice(0, index + 1).join("."));
  return tools.find(({ keys }) => keys.some((pattern) => prefixes.some((prefix) => matchesPattern(pattern, prefix))));
}

// src/analysis/project-files/manifest-uses.ts
function siblingUses(ecosystem, manifests, { packageOf }) {
  const byName = groupBy(manifests.keys(), (path) => manifests.get(path)?.name);
  return [...manifests].flatMap(
    ([path, { dependencies }]) => dependencies.flatMap((dependency) => {
      const providers = byName.get(dependency.name)?.map(packageOf) ?? [];
      const folder = packageOf(path);
      return providers.flatMap((provider) => provider === folder ? [] : { ecosystem, folder, dependency, provider });
    })
  );
}
function installedPlugins({ packaging }, manifests, { packageOf }) {
  const isPlugin = (name) => packaging.isImplicit(name) && !toolOfPackage(packaging.tools, name);
  return [...manifests].map(([file, { dependencies }]) => {
    const names = dependencies.map(({ name }) => name);
    return { file, folder: packageOf(file), text: names.filter(isPlugin).join(" ") };
  });
}

// src/analysis/project-files/differences.ts
function quoted(name) {
  return `\`${name}\``;
}
function notCompared2(file, folder, error) {
  const [why = ""] = messageOf(error).split("\n", 1);
  return { kind: "setting", file, folder, what: `${file}, which could not be compared (${why.slice(0, 100)}),` };
}

// src/analysis/project-files/changed-keys.ts
var MAX_DEPTH2 = 6;
function changedKeys(before, after, key = []) {
  const [old, current] = [before === void 0 ? {} : before, after === void 0 ? {} : after];
  if (!isTable(old) || !isTable(current) || key.length >= MAX_DEPTH2) return isSame(before, after) ? [] : [key];
  const names = unique([...Object.keys(old), ...Object.keys(current)]);
  if (names.length === 0) return isSame(before, after) ? [] : [key];
  return [
    ...names.flatMap((name) => changedKeys(own(old, name), own(current, name), [...key, name])),
    ...(key.length > 0 ? movedNames(old, current) : []).map((name) => [...key, name])
  ];
}
function isTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}
function isSame(before, after) {
  return JSON.stringify(before) === JSON.stringify(after);
}
function own(table, name) {
  return Object.hasOwn(table, name) ? table[name] : void 0;
}
function movedNames(old, current) {
  const order = Object.keys(old).filter((name) => Object.hasOwn(current, name));
  const kept = Object.keys(current).filter((name) => Object.hasOwn(old, name));
  return kept.filter((name, index) => name !== order[index]);
}

// src/analysis/project-files/manifest-keys.ts
function compareManifests(ecosystem, { file, folder }, before, after) {
  const tools = [...ecosystem.packaging.tools, ...COMMON_TOOLS];
  const purposeOf = (key) => toolOfKey(tools, key) ?? (before.purposeOf(key) && after.purposeOf(key));
  const keys = changedKeys(before.settings, after.settings).map((key) => ({ key, purpose: purposeOf(key) }));
  const groups = groupBy(keys, ({ purpose }) => typeof purpose === "object" ? purpose.name : purpose);
  return [...groups.values()].map((group) => {
    const what = describeKeys(
      group.map(({ key }) => key),
      file
    );
    const purpose = group[0]?.purpose;
    if (purpose === void 0) return { kind: "setting", file, what, folder };
    if (typeof purpose === "object") return { kind: "tool", file, what, tool: purpose };
    return { kind: "metadata", file, what, ecosystem, metadata: purpose, packageName: after.name };
  });
}
function changedFields(file, before, after) {
  const keys = changedKeys(before.fields, after.fields);
  const fields = unique(keys.flatMap((key) => key.slice(0, 1)));
  return fields.length > 0 ? [{ kind: "fields", file, what: describeKeys(keys, file), fields }] : [];
}
function describeKeys(keys, file) {
  return `${shortList(unique(keys.map((key) => quoted(key.slice(0, 4).join(".")))), 3)} in ${file}`;
}

// src/analysis/project-files/requests.ts
import { posix as posix9 } from "node:path";
var WIDEST_FIRST = ["build", "runtime", "unknown", "development", "tool"];
function pairRequests(packaging, before, after, packageOf) {
  const [summaryBefore, summaryAfter] = [summariser(packaging, before), summariser(packaging, after)];
  const byName = (manifest) => groupBy(manifest?.dependencies ?? [], ({ name, alias }) => `${name} ${alias}`);
  return unique([...after.keys(), ...before.keys()]).flatMap((file) => {
    const [old, current] = [byName(before.get(file)), byName(after.get(file))];
    return unique([...current.keys(), ...old.keys()]).map((key) => {
      const sides = { before: old.get(key) ?? [], after: current.get(key) ?? [] };
      const all = [...sides.after, ...sides.before];
      const dependency = at(
        all.sort((a, b) => WIDEST_FIRST.indexOf(a.scope) - WIDEST_FIRST.indexOf(b.scope)),
        0
      );
      const isChanged = summaryBefore(sides.before) !== summaryAfter(sides.after);
      return { file, folder: packageOf(file), dependency, ...sides, isChanged };
    });
  });
}
function fileOfRange({ file, before: [old], after: [current] }) {
  return (old?.inherits === current?.inherits ? current?.rangeFile : void 0) ?? file;
}
function describeRequest({ dependency, before, after }) {
  const rangesOf = (side) => side.length > 0 ? unique(side.map(({ range }) => range.replace(/--hash.*/, ""))).join(", ") : void 0;
  return describeUpdate(dependency.name, rangesOf(before), rangesOf(after));
}
function describeUpdate(name, before, after) {
  const sideOnly = `${before ?? after} (${before === void 0 ? "added" : "removed"})`;
  const both = before === after ? `${after} (changed in another way)` : `${before || "any"} \u2192 ${after || "any"}`;
  return `${quoted(name)} ${(before === void 0 || after === void 0 ? sideOnly : both).trim()}`;
}
function summariser(packaging, manifests) {
  const versions = new Map([...manifests].map(([path, { name }]) => [name, versionOf(manifests, path)]));
  const rangeOf = ({ name, range }) => versions.has(name) && packaging.accepts(range, versions.get(name) ?? "") ? "our own" : range;
  return (entries) => unique(entries.map((entry) => `${entry.scope} ${entry.group} ${rangeOf(entry)}`)).sort().join("\n");
}
function versionOf(manifests, path) {
  const above = foldersAbove(path).map((folder) => manifests.get(joinPath(folder, posix9.basename(path))));
  return above.find((manifest) => manifest?.version !== void 0)?.version;
}

// src/analysis/project-files/shared-ranges.ts
import { posix as posix10 } from "node:path";
function moveSharedRanges(before, after) {
  const taken = /* @__PURE__ */ new Set();
  const [old, current] = [withInherited(before, taken), withInherited(after, taken)];
  const withoutTaken = (manifests) => mapDependencies(
    manifests,
    (entry, file) => taken.has(keyOf(posix10.dirname(file), entry.offeredAs)) ? [] : [entry]
  );
  return [withoutTaken(old), withoutTaken(current)];
}
function withInherited(manifests, taken) {
  const all = [...manifests].flatMap(
    ([file, { dependencies }]) => dependencies.flatMap((entry) => entry.offeredAs === void 0 ? [] : [{ file, entry }])
  );
  const offers = groupBy(all, ({ file, entry }) => keyOf(posix10.dirname(file), entry.offeredAs));
  return mapDependencies(manifests, (own2, file) => {
    const keys = own2.inherits === void 0 ? [] : foldersAbove(file).map((folder) => keyOf(folder, own2.inherits));
    const key = keys.find((each) => offers.has(each)) ?? "";
    const offer = offers.get(key)?.[0];
    if (!offer) return [own2];
    taken.add(key);
    return [{ ...own2, name: offer.entry.name, range: offer.entry.range, rangeFile: offer.file }];
  });
}
function keyOf(folder, name = "") {
  return `${folder}\0${name}`;
}
function mapDependencies(manifests, replace) {
  return new Map(
    [...manifests].map(([file, manifest]) => [
      file,
      { ...manifest, dependencies: manifest.dependencies.flatMap((entry) => replace(entry, file)) }
    ])
  );
}

// src/analysis/project-files/lock-comparison.ts
var MAX_PAIRS = 5e5;
var LockComparison = class {
  #locks;
  #rules;
  #pairs = /* @__PURE__ */ new Map();
  #unexplored = [];
  #seen = /* @__PURE__ */ new Set();
  constructor(before, after, rules) {
    this.#locks = { before, after };
    this.#rules = rules;
  }
  /** Pairs what a dependency of the project resolves to, and everything below that. */
  addRoot(name, before, after) {
    const roots = this.#pair(name, before, after);
    for (let pair = this.#unexplored.pop(); pair; pair = this.#unexplored.pop()) this.#explore(pair);
    return roots;
  }
  /** Adds as roots the packages that no root leads to. Those that nothing needs come first, and then any cycles. */
  addRemainingRoots() {
    const needed = new Set(
      ["before", "after"].flatMap(
        (side) => this.#unseen(side).flatMap(([, { needs }]) => [...needs.values()].flat().map((id) => `${side} ${id}`))
      )
    );
    return [this.#addUnseen((key) => !needed.has(key)), this.#addUnseen(() => true)].flat();
  }
  /** For each pair that differs or needs one that does, the nearest that differs. `forced` count as differing. */
  causes(forced) {
    const differing = [...this.#pairs.values()].filter((pair) => differs(pair) && !this.#isOurs(pair));
    const causes = new Map([...differing, ...forced].map((pair) => [pair, pair]));
    for (const [pair, cause] of causes) for (const user of pair.users) if (!causes.has(user)) causes.set(user, cause);
    return causes;
  }
  #addUnseen(isWanted) {
    const ids = /* @__PURE__ */ new Map();
    for (const side of ["before", "after"])
      for (const [id, { name }] of this.#unseen(side).filter(([each]) => isWanted(`${side} ${each}`)))
        getOrCreate(ids, name, () => ({ before: [], after: [] }))[side].push(id);
    return [...ids].flatMap(([name, { before, after }]) => this.addRoot(name, before, after));
  }
  #unseen(side) {
    return [...this.#locks[side].packages].filter(([, each]) => !this.#seen.has(each) && !this.#rules.isOurs(each));
  }
  #explore(pair) {
    const { before, after } = pair;
    this.#seen.add(before).add(after);
    if (this.#isOurs(pair)) return;
    for (const name of unique([...before?.needs.keys() ?? [], ...after?.needs.keys() ?? []]))
      for (const needed of this.#pair(name, before?.needs.get(name) ?? [], after?.needs.get(name) ?? []))
        if (!this.#rules.isInert(name)) needed.users.push(pair);
  }
  /** Several versions of one name are paired in order. A wrong pairing can only add differences. */
  #pair(name, before, after) {
    const [old, current] = [this.#sorted("before", before), this.#sorted("after", after)];
    if (this.#pairs.size > MAX_PAIRS) throw new Error("its two versions differ too much to compare");
    return Array.from(
      { length: Math.max(old.length, current.length) },
      (_, index) => getOrCreate(this.#pairs, `${name}\0${old[index]}\0${current[index]}`, () => {
        const pair = {
          name,
          before: this.#at("before", old[index]),
          after: this.#at("after", current[index]),
          users: []
        };
        this.#unexplored.push(pair);
        return pair;
      })
    );
  }
  #sorted(side, ids) {
    return [...ids].sort((a, b) => compareText(identityOf(this.#at(side, a)), identityOf(this.#at(side, b))));
  }
  #at(side, id) {
    return id === void 0 ? void 0 : this.#locks[side].packages.get(id);
  }
  #isOurs({ before, after }) {
    return before !== void 0 && after !== void 0 && this.#rules.isOurs(before) && this.#rules.isOurs(after);
  }
};
function identityOf(locked) {
  return locked ? `${locked.name}\0${locked.version}\0${locked.content}` : "";
}
function differs({ before, after }) {
  return identityOf(before) !== identityOf(after);
}

// src/analysis/project-files/locked-requests.ts
import { posix as posix11 } from "node:path";
function addRequests(comparison, lock, declared) {
  const idsOf = (request, side) => {
    const [manifest, folder] = [declared[side].get(request.file), relativeTo(lock.folder, request.folder)];
    return manifest ? unique(request[side].flatMap((each) => lock[side].resolve(each, folder, manifest))) : [];
  };
  const within = declared.requests.filter(({ folder }) => isWithin(folder, lock.folder));
  return within.map((request) => ({
    request,
    pairs: comparison.addRoot(request.dependency.name, idsOf(request, "before"), idsOf(request, "after"))
  }));
}
function findUnaffected(roots, isChanged, hasOwnLock) {
  const keyOf2 = ({ request }) => `${request.folder}\0${request.dependency.name}`;
  const affected = roots.filter(
    ({ request, pairs }) => pairs.length > 0 ? pairs.some(isChanged) : !hasOwnLock(request.folder)
  );
  const [askedKeys, affectedKeys] = [new Set(roots.map(keyOf2)), new Set(affected.map(keyOf2))];
  return (path, name) => {
    const keys = foldersAbove(path).map((folder) => `${folder}\0${name}`);
    const nearest = keys.find((key) => askedKeys.has(key));
    return nearest !== void 0 && !affectedKeys.has(nearest);
  };
}
function hasNearerLock(lock, folder, paths) {
  const between = [folder, ...foldersAbove(folder)].filter((each) => !isWithin(lock.folder, each));
  return between.map((each) => joinPath(each, posix11.basename(lock.file))).some((path) => paths.has(path) && path !== lock.file);
}

// src/analysis/project-files/locked-updates.ts
function lockedUpdates(lock, declared) {
  const comparison = newComparison(lock, declared);
  const roots = addRequests(comparison, lock, declared);
  const strays = new Set(comparison.addRemainingRoots());
  const changedRanges = pairsOfChangedRanges(roots);
  const causes = comparison.causes([...changedRanges.keys()]);
  const hasOwnLock = memoize((folder) => hasNearerLock(lock, folder, declared.paths));
  const isUnaffected = findUnaffected(roots, (pair) => causes.has(pair), hasOwnLock);
  const updateOf2 = (pair, dependency, folder, isDirect) => {
    const cause = causes.get(pair);
    const reaches = (path) => isWithin(path, folder) && !isUnaffected(path, pair.name);
    const update = { kind: "update", ecosystem: declared.ecosystem, dependency, folder, isDirect, reaches };
    return cause ? [{ ...update, ...describeCause(cause, changedRanges.get(cause), lock.file) }] : [];
  };
  const asked = roots.flatMap(
    ({ request, pairs }) => pairs.flatMap((pair) => updateOf2(pair, request.dependency, request.folder, true))
  );
  const brought = withoutMoved([...causes.keys()], lock).flatMap(
    (pair) => updateOf2(pair, { name: pair.name, range: "", scope: "unknown" }, lock.folder, strays.has(pair))
  );
  return {
    updates: [...asked, ...brought],
    locked: roots.flatMap(({ request, pairs }) => pairs.length > 0 ? request : [])
  };
}
function newComparison({ before, after }, declared) {
  const ours = new Set([...declared.before.values(), ...declared.after.values()].map(({ name }) => name));
  return new LockComparison(before, after, {
    isOurs: ({ name, isLocal }) => isLocal && ours.has(name),
    isInert: declared.ecosystem.packaging.isTypesOnly
  });
}
function pairsOfChangedRanges(roots) {
  const changed = roots.filter(({ request }) => request.isChanged);
  return new Map(changed.flatMap(({ request, pairs }) => pairs.map((pair) => [pair, request])));
}
function withoutMoved(pairs, lock) {
  const identitiesIn = ({ packages }) => new Set([...packages.values()].map(identityOf));
  const [old, current] = [identitiesIn(lock.before), identitiesIn(lock.after)];
  return pairs.filter(
    ({ before, after }) => before ? after || !current.has(identityOf(before)) : !old.has(identityOf(after))
  );
}
function describeCause({ name, before, after }, request, lockFile) {
  return request && identityOf(before) === identityOf(after) ? { file: fileOfRange(request), what: describeRequest(request), cause: name } : { file: lockFile, what: describeUpdate(name, before?.version, after?.version), cause: name };
}

// src/analysis/project-files/updates.ts
function findUpdates(locks, declared) {
  const locked = /* @__PURE__ */ new Set();
  const inLocks = locks.flatMap((lock) => {
    try {
      const { updates, locked: requests } = lockedUpdates(lock, declared);
      for (const request of requests) locked.add(request);
      const sharing = lock.after.lacksEdges ? possibleUsers(updates, declared) : [];
      const isOwn = ({ cause, dependency, isDirect }) => Number(isDirect && cause === dependency.name);
      return [...changedSettings(lock), ...updates.sort((a, b) => isOwn(b) - isOwn(a)), ...sharing];
    } catch (error) {
      return [notCompared2(lock.file, lock.folder, error)];
    }
  });
  const unlocked = declared.requests.filter((request) => request.isChanged && !locked.has(request)).map((request) => updateOf(request, declared));
  return [...inLocks, ...unlocked, ...possibleUsers(unlocked, declared)];
}
function changedSettings({ file, folder, before, after }) {
  const keys = changedKeys(before.settings, after.settings);
  return keys.length > 0 ? [{ kind: "setting", file, folder, what: describeKeys(keys, file) }] : [];
}
function updateOf(request, { ecosystem }) {
  const { folder, dependency } = request;
  const file = fileOfRange(request);
  const reaches = (path) => isWithin(path, folder);
  const what = describeRequest(request);
  return { kind: "update", file, what, cause: dependency.name, ecosystem, dependency, folder, isDirect: true, reaches };
}
function possibleUsers(updates, declared) {
  const { packaging } = declared.ecosystem;
  const isChore = ({ dependency: { name, scope } }) => scope === "tool" || scope !== "runtime" && toolOfPackage(packaging.tools, name) !== void 0;
  const shared = updates.filter((update) => update.isDirect && !isChore(update));
  return declared.requests.flatMap((request) => {
    const used = shared.find(
      ({ folder: folder2, dependency }) => (isWithin(request.folder, folder2) || isWithin(folder2, request.folder)) && dependency.name !== request.dependency.name && packaging.mayUse(request.dependency, dependency)
    );
    if (!used) return [];
    const folder = isWithin(request.folder, used.folder) ? request.folder : used.folder;
    const { file, what, cause } = used;
    return { ...updateOf(request, declared), file, what, cause, folder, isGuess: true };
  });
}

// src/analysis/project-files/versions.ts
var LIMIT_MIB = 16;
function isParsed(versions) {
  return [versions.before, versions.after].every((version) => version && !(version instanceof Error));
}
async function readVersions3({ before, after, roles, changed }, paths, readerOf) {
  const readers = new Map(paths.map((path) => [path, readerOf(relativeTo(roles.packageOf(path), path))]));
  const wanted = paths.filter((path) => readers.get(path));
  const [old, current] = await Promise.all([
    readExisting(
      before,
      wanted.filter((path) => changed.has(path))
    ),
    readExisting(after, wanted)
  ]);
  return wanted.map((file) => {
    const parse2 = (texts) => parseWith(readers.get(file), file, texts.get(file));
    const parsed = parse2(current);
    return { file, folder: roles.packageOf(file), before: changed.has(file) ? parse2(old) : parsed, after: parsed };
  });
}
function readExisting(snapshot, paths) {
  const existing = new Set(snapshot.files);
  return snapshot.read(
    paths.filter((path) => existing.has(path)),
    LIMIT_MIB * 2 ** 20
  );
}
function parseWith(reader, path, text) {
  if (typeof text === "object")
    return new Error(text.reason === "too-large" ? `it is larger than ${LIMIT_MIB} MiB` : WHY_UNREADABLE[text.reason]);
  try {
    return text === void 0 ? void 0 : reader?.(text, path);
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}

// src/analysis/project-files/read-ecosystem.ts
async function compareEcosystem(ecosystem, sources) {
  const { packaging } = ecosystem;
  const manifests = await readVersions3(sources, sources.candidates, packaging.manifestReader);
  const declared = declaredIn(manifests, ecosystem, sources);
  const changedIn = declared.requests.filter(({ isChanged }) => isChanged).map(({ folder }) => folder);
  const isNeeded = (path) => sources.changed.has(path) || changedIn.some((folder) => isWithin(folder, sources.roles.packageOf(path)));
  const locks = await readVersions3(sources, sources.candidates.filter(isNeeded), packaging.lockReader);
  const edited = [...manifests, ...locks].filter(
    ({ file, before, after }) => sources.changed.has(file) && before && after
  );
  return [
    ...edited.map(({ file, folder, before, after }) => {
      const error = [after, before].find((version) => version instanceof Error);
      return error ? notCompared2(file, folder, error) : { kind: "inert", file, what: `${file} (nothing that a test run uses)` };
    }),
    ...manifests.flatMap((each) => isParsed(each) ? compareManifests(ecosystem, each, each.before, each.after) : []),
    ...manifests.flatMap((each) => isParsed(each) ? changedFields(each.file, each.before, each.after) : []),
    ...findUpdates(
      locks.filter((each) => isParsed(each)),
      declared
    )
  ];
}
function isRead({ packaging }, roles, path) {
  const inner = relativeTo(roles.packageOf(path), path);
  return (packaging.manifestReader(inner) ?? packaging.lockReader(inner)) !== void 0;
}
async function readManifests(ecosystem, sources) {
  const current = { ...sources, changed: /* @__PURE__ */ new Set() };
  return sideOf(await readVersions3(current, sources.candidates, ecosystem.packaging.manifestReader), "after");
}
function declaredIn(manifests, ecosystem, { roles, after: snapshot }) {
  const valid = manifests.filter(({ before: before2, after: after2 }) => !(before2 instanceof Error || after2 instanceof Error));
  const [before, after] = moveSharedRanges(sideOf(valid, "before"), sideOf(valid, "after"));
  const requests = pairRequests(ecosystem.packaging, before, after, roles.packageOf);
  return { ecosystem, before, after, requests, paths: new Set(snapshot.files) };
}
function sideOf(manifests, side) {
  return new Map(
    manifests.flatMap(({ file, [side]: version }) => version && !(version instanceof Error) ? [[file, version]] : [])
  );
}

// src/analysis/project-files/test-runs.ts
async function readTestRuns({ projects, snapshot, roles }, { language, packaging }) {
  const own2 = projects.get(language)?.files;
  if (!own2) return [];
  const project = { ...own2, warn: () => {
  } };
  const texts = await packaging.testRuns(project, (paths) => readTexts(snapshot, paths));
  return [...texts].map(([file, text]) => ({ file, folder: roles.packageOf(file), text }));
}
function toolPattern(words) {
  return new RegExp(`(?<!\\w)(?:${words.map(escaped).join("|") || "(?!)"})(?!\\w)`);
}
function namePattern(name) {
  return new RegExp(`(?<![\\w@-])${escaped(name)}(?![\\w-])`);
}
function escaped(text) {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
}

// src/analysis/project-files/workflow-jobs.ts
var TEST_WORD = wordPattern(String.raw`
  \w*tests? testing unit e2e spec integration jest vitest mocha ava karma playwright cypress tox nox nextest tarpaulin
  miri cibuildwheel testreach`);
var SHORT_TEST_COMMAND = /\bp?npm (?:t|tst|c?it)(?!\S)/;
var OTHER_PURPOSE = wordPattern(String.raw`
  lint\w* format\w* fmt rustfmt clippy style prettier eslint ruff mypy pyright typing types typecheck spell\w* typos
  commit docs? documentation pages release\w* publish\w* deploy\w* changelog codeql scorecards? zizmor audit security
  stale lock label\w* triage autofix dependabot size`);
var GENERAL_PURPOSE = wordPattern(String.raw`\w*tests? ci build checks? main and`);
var CHORE_SESSION = /\b[tn]ox(?: run| r)? -[es] ?(?:lint|docs?|typing|types|mypy|style|format|pre-commit)\w*(?=\s|$)/g;
var REPORTING_COMMAND = anyOf(
  /^(?:echo|exit|ls|cat|mkdir|mv|cp|gh|jq|lcov|genhtml|codecov|coveralls)\b/,
  /^(?:sudo )?apt(?:-get)? |^find .*\blcov\b|^(?:python -\w*m )?coverage (?:combine|report|xml|html)\b/
);
function testJobs(workflow) {
  const jobs = tableOf(workflow.jobs);
  const running = Object.keys(jobs).filter((id) => mayRunTests(id, tableOf(jobs[id]), workflow));
  return reachableFrom(running, (id) => {
    const { needs, if: _condition, ...rest } = tableOf(jobs[id]);
    const usesResults = /needs[.[]|download-artifact|actions\/cache|"container"|"uses":"\.\//.test(
      JSON.stringify(rest)
    );
    return usesResults || rest.uses ? [needs].flat().filter((other) => typeof other === "string") : [];
  });
}
function tableOf(value) {
  return isTable(value) ? value : {};
}
function stepsOf(job) {
  return Array.isArray(job.steps) ? job.steps.map(tableOf) : [];
}
function mayRunTests(id, job, workflow) {
  const steps = stepsOf(job);
  const commands = [...linesOf(job.uses), ...steps.flatMap(commandsOf)];
  const names = steps.filter((step) => commandsOf(step).some(doesWork)).map(({ name }) => name);
  const actions = steps.map(({ uses }) => uses);
  const doing = [id, job.name, ...names, ...actions, ...commands, JSON.stringify(job.strategy)].join("\n");
  if (SHORT_TEST_COMMAND.test(doing)) return true;
  if (hasWord(doing.replace(CHORE_SESSION, "").replace(/test.?pypi/gi, ""), TEST_WORD)) return true;
  const workflowName = hasWord(String(workflow.name), GENERAL_PURPOSE) ? "" : workflow.name;
  const hasOtherPurpose = hasWord([id, job.name, workflowName].join(" "), OTHER_PURPOSE);
  return !hasOtherPurpose && commands.some(doesWork);
}
function doesWork(command) {
  return !REPORTING_COMMAND.test(command);
}
function commandsOf({ run, uses, with: inputs }) {
  const names = String(uses).startsWith("actions/github-script") ? [] : ["run", "command", "cmd", "args", "script"];
  const given = names.map((name) => tableOf(inputs)[name]);
  return [run, ...given, /^(?:\.\/|docker:)/.test(String(uses)) ? uses : ""].flatMap(linesOf);
}
function linesOf(script) {
  const commands = String(script ?? "").split(/\n|&&|\|\||(?<!\\);/);
  return commands.map((command) => command.trim()).filter((command) => command !== "" && !command.startsWith("#"));
}
function hasWord(text, pattern) {
  const words = text.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().match(/[a-z\d]+/g) ?? [];
  return words.some((word) => word !== "latest" && word !== "attest" && pattern.test(word));
}

// src/analysis/project-files/workflows.ts
var WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
var SCHEDULING = ["name", "run-name", "permissions", "concurrency", "timeout-minutes", "continue-on-error"];
var REPORTING_ACTION = /^(?:actions\/upload-artifact|codecov\/|coverallsapp\/)/;
var REF_IS_INPUT = anyOf(/^dtolnay\/(?:rust-toolchain|install)@|^docker:/, /^taiki-e\/install-action@(?!v\d|\w{40})/);
async function changedWorkflows({ before, after }, files) {
  const changed = files.filter(({ file, previousFile }) => WORKFLOW.test(file) && WORKFLOW.test(previousFile ?? file));
  const [old, current] = await Promise.all([
    readTexts(
      before,
      changed.map(({ file, previousFile }) => previousFile ?? file)
    ),
    readTexts(
      after,
      changed.map(({ file }) => file)
    )
  ]);
  return changed.map(({ file, previousFile, status }) => {
    const oldText = status === "added" ? null : old.get(previousFile ?? file) ?? "";
    try {
      return compareWorkflows(file, oldText, status === "deleted" ? null : current.get(file) ?? "");
    } catch (error) {
      return notCompared2(file, ".", error);
    }
  });
}
function compareWorkflows(file, before, after) {
  const versions = [before, after].map(parseWorkflow);
  const ids = unique(versions.flatMap((workflow) => [...testJobs(workflow)]));
  const [old, current] = versions.map((workflow) => ids.length > 0 ? howTestsRun(workflow, ids) : {});
  const keys = unique(changedKeys(old, current).map((key) => quoted(key.slice(0, 3).join("."))));
  return keys.length > 0 ? { kind: "setting", file, folder: ".", what: `${shortList(keys, 3)} in ${file}` } : { kind: "inert", file, what: `${file} (${ids.length > 0 ? "not how it runs tests" : "which runs no tests"})` };
}
function parseWorkflow(text) {
  const workflow = text === null ? { jobs: {} } : parseYaml(text);
  if (!isTable(workflow) || !isTable(workflow.jobs)) throw new Error("it has no `jobs`");
  return workflow;
}
function howTestsRun(workflow, ids) {
  const jobs = ids.flatMap((id) => isTable(tableOf(workflow.jobs)[id]) ? id : []);
  const inputsOf = (event) => {
    const inputs = Object.entries(without(tableOf(tableOf(workflow.on)[event]).inputs));
    return Object.fromEntries(inputs.map(([name, input]) => [name, without(input, "description")]));
  };
  return {
    ...without(workflow, ...SCHEDULING),
    on: { workflow_call: inputsOf("workflow_call"), workflow_dispatch: inputsOf("workflow_dispatch") },
    jobs: Object.fromEntries(jobs.map((id) => [id, howJobRuns(tableOf(tableOf(workflow.jobs)[id]))]))
  };
}
function howJobRuns(job) {
  const steps = stepsOf(job).filter(({ uses }) => !REPORTING_ACTION.test(String(uses)));
  return {
    ...without(job, ...SCHEDULING, "needs", "if", "strategy", "steps"),
    strategy: isTable(job.strategy) || !job.strategy ? without(job.strategy, "fail-fast", "max-parallel") : job.strategy,
    steps: steps.map(howStepRuns)
  };
}
function howStepRuns(step) {
  const action = String(step.uses ?? "");
  return {
    ...without(step, ...SCHEDULING, "uses", "with", "run"),
    run: typeof step.run === "string" ? withoutComments(step.run) : step.run,
    uses: REF_IS_INPUT.test(action) ? action : action.replace(/@.*/, ""),
    with: without(step.with, "persist-credentials")
  };
}
function withoutComments(script) {
  const lines = script.split("\n");
  const code = lines.filter((line) => !/^\s*(?:#(?!!|.*\$\{\{)|$)/.test(line));
  const mayBeData = code.some((line) => /<<|['"]/.test(line.replace(/(['"])(?!\1\1).*?\1/g, "")));
  return mayBeData || /\\\n\s*[#\n]/.test(script) ? script : code.join("\n");
}
function without(table, ...names) {
  const kept = Object.keys(tableOf(table)).filter((name) => !names.includes(name));
  return Object.fromEntries(kept.sort().map((name) => [name, tableOf(table)[name]]));
}

// src/analysis/project-files/project-change.ts
var NO_PROJECT_CHANGE = {
  differences: [],
  described: /* @__PURE__ */ new Set(),
  ecosystems: [],
  tools: [],
  runs: [],
  siblings: [],
  texts: /* @__PURE__ */ new Map()
};
async function readProjectChange(workspace, change) {
  const { roles } = workspace;
  const isIgnored = globMatcher(workspace.config.ignore_changes);
  const edited = change.files.filter(({ file, previousFile }) => !isIgnored(file) || !isIgnored(previousFile ?? file));
  const files = edited.filter(({ file }) => mayBeProjectFile(roles, file) && !change.after.links.has(file));
  if (files.length === 0) return NO_PROJECT_CHANGE;
  const ecosystems = await loadEcosystems();
  const tools = [...COMMON_TOOLS, ...ecosystems.flatMap(({ packaging }) => packaging.tools)];
  const sources = sourcesOf({ ...change, files: edited }, ecosystems, tools, roles);
  const changed = ecosystems.filter((each) => [...sources.changed].some((path) => isRead(each, roles, path)));
  const whole = [...files.flatMap((file) => toolFile(tools, roles, file)), ...await changedWorkflows(change, files)];
  const inParts = (await Promise.all(changed.map((each) => compareEcosystem(each, sources)))).flat();
  const differences = [...whole, ...inParts];
  const compared = new Set([...whole, ...inParts.filter(({ kind }) => kind !== "update")].map(({ file }) => file));
  const described = new Set(files.map(({ file }) => file).filter((file) => compared.has(file)));
  const needsCode = differences.some(({ kind }) => kind !== "inert" && kind !== "setting");
  const uses = needsCode ? await readUses(workspace, ecosystems, sources) : NO_PROJECT_CHANGE;
  return { ...uses, differences, described, ecosystems, tools };
}
async function readUses(workspace, ecosystems, sources) {
  const [runs, siblings] = [[], []];
  for (const ecosystem of ecosystems) {
    const manifests = await readManifests(ecosystem, sources);
    runs.push(await readTestRuns(workspace, ecosystem), installedPlugins(ecosystem, manifests, workspace.roles));
    siblings.push(siblingUses(ecosystem, manifests, workspace.roles));
  }
  const texts = await readTexts(workspace.snapshot, [...workspace.files.keys()]);
  return { runs: runs.flat(), siblings: siblings.flat(), texts };
}
async function loadEcosystems() {
  const loaded = await Promise.all(
    LANGUAGES.map(async (language) => ({ language, packaging: await language.loadPackaging?.() }))
  );
  return loaded.filter((each) => each.packaging !== void 0);
}
function mayBeProjectFile(roles, path) {
  const role = roles.roleOf(path);
  if (roles.isSkipped(path)) return false;
  if (role === "other") return roles.roleOf(posix12.join(path, "../file.js")) !== "test";
  return role === "excluded" || role === "source" && posix12.dirname(path) === roles.packageOf(path);
}
function sourcesOf({ before, after, files }, ecosystems, tools, roles) {
  const touched = new Set(files.flatMap(({ file, previousFile }) => [file, previousFile ?? file]));
  const candidates = unique([...after.files, ...touched]).filter(
    (path) => !languageOf(path) && ecosystems.some((each) => isRead(each, roles, path)) && !roles.isSkipped(path) && !toolOfFile(tools, roles, path)
  );
  return { before, after, roles, candidates, changed: new Set(candidates.filter((path) => touched.has(path))) };
}
function toolFile(tools, roles, { file, previousFile }) {
  const tool = toolOfFile(tools, roles, file);
  if (!tool || tool !== toolOfFile(tools, roles, previousFile ?? file)) return [];
  return [
    {
      kind: "tool",
      file,
      what: `${file} (for ${tool.name})`,
      tool: { ...tool, words: [...tool.words, posix12.basename(file)] }
    }
  ];
}

// src/analysis/recording/recorded-impact.ts
import { posix as posix14 } from "node:path";

// src/analysis/recording/unit-facts.ts
var INDEXES = /* @__PURE__ */ new WeakMap();
function sitesOf({ file, unit }) {
  return indexOf(file).sites.get(unit) ?? [];
}
function storesOf({ file, unit }) {
  return indexOf(file).stores.get(unit) ?? [];
}
function namesOf2({ facts: { values } }, id) {
  const chain = chainOf(values, id).map((each) => at(values, each));
  return chain.flatMap((value) => "name" in value ? value.name : []).reverse();
}
function indexOf(file) {
  const { units, sites, stores } = file.facts;
  const unitOf = ({ unit }) => at(units, unit);
  const index = INDEXES.get(file) ?? {
    sites: groupBy(
      sites.map((site, place) => ({ ...site, index: place })),
      unitOf
    ),
    stores: groupBy(stores, unitOf)
  };
  INDEXES.set(file, index);
  return index;
}

// src/analysis/recording/lazy-stores.ts
var WRITER = /^(?:add|put|read|register|save|set|store|write)(?![a-z])/;
function lazyStoresOf(node) {
  const { file, outgoing } = node;
  const guarded = (store, write) => {
    const computedBy = namesUnderGuard(node, store.target, write);
    return computedBy.length > 0 ? [{ store, computedBy }] : [];
  };
  const own2 = storesOf(node).filter((store) => mayOutliveCall(node, store));
  const callees = outgoing.flatMap(
    ({ kind, to }) => kind === "call" && to.file === file && !isConstructor(to) ? to : []
  );
  const ofCallees = callees.flatMap((callee) => {
    const calls = sitesOf(node).filter(
      ({ kind, value }) => kind === "call" && namesOf2(file, value).at(-1) === simpleName(callee)
    );
    const stores = storesOf(callee).filter(({ holder }) => holder !== "closure" && holder !== "given");
    return stores.flatMap((store) => calls.flatMap((call) => guarded(store, call)));
  });
  return [...own2.flatMap((store) => store.ifUnset ? { store } : guarded(store, store)), ...ofCallees];
}
function mayOutliveCall(node, { holder, target, changesContents, ifUnset = false }) {
  if (holder === "instance") return changesContents || !isConstructor(node);
  if (holder === "closure") return !isArgument(node);
  if (holder === "module") return changesContents || !isOfLibrary(node.file, target);
  if (holder !== "given" || ifUnset) return true;
  const { values } = node.file.facts;
  const stored = chainOf(values, target).slice(0, -1);
  return node.unit.returns.some((id) => chainOf(values, id).some((part) => stored.includes(part)));
}
function isOfLibrary({ facts: { values }, resolutions }, target) {
  const root = at(values, rootOf(values, target));
  const sources = root.kind === "variable" ? root.assigned.map((id) => at(values, rootOf(values, id))) : [];
  return sources.some((source) => source.kind === "import" && resolutions[source.import]?.targets.length === 0);
}
function fillsThroughMethod(node) {
  const { file, unit } = node;
  const { values } = file.facts;
  const parameters = unit.kind === "function" && unit.signature?.parameters.map(({ name }) => name) || [];
  const isKept = (target, method) => {
    const id = rootOf(values, target);
    const root = at(values, id);
    if (root.kind !== "variable" || [...parameters, ...file.language.semantics.receiverNames].includes(root.name))
      return false;
    const kinds = root.assigned.map((assigned) => at(values, assigned).kind);
    return file.facts.imported.includes(id) || kinds.includes("unit") || kinds.includes("result") && method !== "set";
  };
  return sitesOf(node).some((site) => {
    const method = at(values, site.value);
    return site.kind === "call" && method.kind === "member" && WRITER.test(method.name) && isKept(method.of, method.name) && namesUnderGuard(node, method.of, site).length > 0;
  });
}
function callsUnknownInBranch(node) {
  const { values } = node.file.facts;
  const isLookedUp = (id) => {
    const value = at(values, id);
    if (value.kind === "either") return value.options.some(isLookedUp);
    return value.kind === "element" || at(values, rootOf(values, id)).kind === "bases";
  };
  return sitesOf(node).some(({ kind, value, chance }) => {
    const callee = at(values, value);
    return kind === "call" && chance < 1 && (isLookedUp(value) || callee.kind === "variable" && callee.assigned.some(isLookedUp));
  });
}
function isConstructor(node) {
  const { file, unit } = node;
  if (file.language.semantics.constructors.includes(simpleName(node))) return true;
  return unit.kind === "function" && unit.method === null && storesOf(node).some(({ holder }) => holder === "instance");
}
function namesUnderGuard(node, target, write) {
  const { file, unit } = node;
  const { values, strings, units } = file.facts;
  const name = namesOf2(file, target).at(-1) ?? "";
  const sites = sitesOf(node);
  const use = sites.find(
    ({ kind, value, index, chance }) => kind !== "write" && index < write.index && chance > write.chance && namesOf2(file, value).includes(name)
  );
  const isNamed = write.chance < 1 && strings.some(([id, text]) => text === name && units[id] === unit);
  if (!use && !isNamed) return [];
  const end = sites.find(({ index, chance }) => index >= write.index && chance > write.chance)?.index ?? Infinity;
  const under = sites.filter(({ index, chance }) => index >= (use?.index ?? 0) && index < end && chance < 1);
  const isOwn = (value) => at(values, rootOf(values, value)).kind !== "external";
  if (!under.some(({ kind, value }) => kind === "call" && isOwn(value))) return [];
  return under.map(({ value }) => namesOf2(file, value).at(-1) ?? "");
}
function isArgument({ file: { facts }, unit, parent }) {
  const passed = (parent ? sitesOf(parent) : []).flatMap(
    ({ kind, value }) => kind === "pass" ? at(facts.values, value) : []
  );
  return passed.some((value) => value.kind === "unit" && facts.units[value.unit] === unit);
}

// src/analysis/recording/caches.ts
function cachesOf(graph, node, sources) {
  if (node.hub) return [];
  const { unit } = node;
  const isCalled = unit.kind === "function" || unit.kind === "closure";
  const constructors = node.ownerClass ? nodesIn(graph, node).filter(
    (each) => (each.ownerClass === node.ownerClass || each === node.ownerClass) && isConstructor(each)
  ) : [];
  const isPerObject = (store) => store.holder === "instance" && (!store.changesContents || constructors.some((each) => assigns(each, namesOf2(node.file, store.target).at(-1))));
  const lazy = (isCalled ? lazyStoresOf(node) : []).filter((each) => mayComeFrom(node, each, sources));
  const isCachedProperty = unit.kind === "function" && unit.accessor === "get" && unit.hasCacheDecorator === true;
  return [
    ...storesOf(node).map((store) => ({ users: readersOf(graph, node, store), constructors: [] })),
    ...lazy.map(({ store }) => ({
      users: [node],
      constructors: isPerObject(store) ? constructors : []
    })),
    ...isCalled && (callsCache(graph, node) || fillsThroughMethod(node)) ? [{ users: [node], constructors: [] }] : [],
    ...isWrapped(graph, node) ? [{ users: usesOf2(node), constructors: isCachedProperty ? constructors : [] }] : []
  ].filter(({ users }) => users.length > 0);
}
function mayComeFrom(node, { computedBy }, sources) {
  if (!computedBy || sources.length === 0) return true;
  const used = new Set(sitesOf(node).map(({ value }) => namesOf2(node.file, value).at(-1)));
  const namesFor = ({ unit }) => unit.name.split(".").slice(-2).filter((name) => name !== "" && used.has(name));
  return sources.map(namesFor).some((names) => names.length === 0 || names.some((name) => computedBy.includes(name)));
}
function mayCacheAnyCode(graph, node) {
  const isProperty = node.unit.kind === "function" && node.unit.accessor !== null;
  return isWrapped(graph, node) && !isProperty || lazyStoresOf(node).length > 0 && callsUnknownInBranch(node);
}
function isWrapped(graph, node) {
  const { unit, parent } = node;
  if (unit.kind === "variable") return callsCache(graph, node);
  if (unit.kind !== "function") return false;
  if (unit.hasCacheDecorator || unit.decorators.length > 0 && callsMemoiser(graph, node)) return true;
  return (parent?.unit.kind === "class" || parent?.unit.kind === "variable") && callsCache(graph, parent);
}
function callsCache(graph, node) {
  const sites = sitesOf(node);
  if (sites.some(({ kind, value }) => kind === "call" && CACHE_NAME.test(namesOf2(node.file, value).join("."))))
    return true;
  return (node.unit.kind === "class" || sites.some(({ kind }) => kind === "pass")) && callsMemoiser(graph, node);
}
function callsMemoiser(graph, { outgoing }) {
  return outgoing.some(({ kind, to }) => kind === "call" && isMemoiser(graph, to));
}
function isMemoiser(graph, node) {
  const inner = nodesIn(graph, node).filter((each) => isInside(each, node));
  const parameters = [node, ...inner].flatMap(
    ({ unit }) => unit.kind === "function" && unit.signature?.parameters || []
  );
  const isParameter = ([first, method = "call", ...rest]) => parameters.some(({ name }) => name === first) && ["call", "apply"].includes(method) && rest.length === 0;
  const callsParameter = (each) => sitesOf(each).some(({ kind, value }) => kind === "call" && isParameter(namesOf2(node.file, value)));
  return [node, ...inner].some((each) => lazyStoresOf(each).length > 0 && callsParameter(each));
}
function readersOf(graph, node, { holder, target }) {
  const { values, sites, imported } = node.file.facts;
  const root = rootOf(values, target);
  if (holder !== "module" || imported.includes(root)) return [];
  const nodes = nodesIn(graph, node);
  const names = namesOf2(node.file, target);
  const variables = nodes.filter((each) => each.unit.kind === "variable" && names.includes(simpleName(each)));
  const inFile = sites.filter(({ value }) => rootOf(values, value) === root).map(({ unit }) => at(nodes, unit));
  return [...inFile, ...variables.flatMap(usesOf2)].filter(
    ({ hub, unit }) => hub || !["module", "variable", "class"].includes(unit.kind)
  );
}
function usesOf2({ incoming, parent }) {
  return incoming.flatMap(({ from }) => from === parent && parent.unit.kind !== "function" ? [] : from);
}
function assigns(node, name) {
  return storesOf(node).some(
    ({ target, changesContents }) => !changesContents && namesOf2(node.file, target).at(-1) === name
  );
}
function nodesIn({ nodesOf }, { file, hub }) {
  return !hub && nodesOf.get(file.path) || [];
}
function isInside({ parent }, outer) {
  return parent !== null && (parent === outer || isInside(parent, outer));
}

// src/analysis/recording/recorded-reads.ts
import { posix as posix13 } from "node:path";
var READER = /read|load|open|parse|render|template/i;
function hasKnownReaders(runs, { edit: { file, status, code } }) {
  const isSettings2 = isProjectFile(file) || posix13.basename(file).startsWith(".");
  return !code && status === "modified" && !isSettings2 && isSeenRead(runs, file);
}
function unseenReaders(runs, impact) {
  const { edit, readers } = impact;
  const isUnrecorded = ({ file }) => !file.language.toolchain.readsAreRecorded;
  if (hasKnownReaders(runs, impact)) return readers.filter((node) => isUnrecorded(node) || mayBeBundled(node));
  if (!edit.code || edit.status !== "modified") return readers;
  return readers.filter((node) => isUnrecorded(node) || mayUseTool(node, edit.file));
}
function unseenReferrers(runs, impact) {
  const { edit, referrers } = impact;
  if (!hasKnownReaders(runs, impact)) return referrers;
  return referrers.filter(
    ({ path, modules }) => modules.length > 0 || !(isSeenRead(runs, path) || posix13.extname(path) === posix13.extname(edit.file))
  );
}
function functionsThatRead(runs, { edit, readers }) {
  const naming = new Set(readers);
  const callsReader = (node) => sitesOf(node).some(({ kind, value }) => kind === "call" && READER.test(namesOf2(node.file, value).at(-1) ?? ""));
  const ran = unique(runs.read(edit.file).flatMap((activity) => runs.functionsRunBy(activity)));
  return ran.filter((node) => node.unit.impure || naming.has(node) || callsReader(node));
}
function isSeenRead(runs, path) {
  return runs.isObserved(path) && runs.read(path).length > 0;
}
function mayBeBundled(node) {
  const { facts } = node.file;
  const isImport = node.parent === null || node.unit.kind === "variable" || ownFacts(node, facts.imports).length > 0;
  return isImport && ownFacts(node, facts.reads).some(({ kind }) => kind === "text");
}
function mayUseTool(node, path) {
  const { reads, spawns, imports, strings, units } = node.file.facts;
  const namesFile2 = strings.some(
    ([id, text]) => units[id] === node.unit && posix13.basename(text) === posix13.basename(path)
  );
  const located = reads.filter(
    ({ kind, path: { base } }) => kind !== "argument" || !["cwd", "unknown"].includes(base.kind)
  );
  return namesFile2 || ownFacts(node, [...located, ...spawns, ...imports]).length > 0;
}
function ownFacts({ file, unit }, facts) {
  return facts.filter((fact) => file.facts.units[fact.unit] === unit);
}

// src/analysis/recording/caller-edges.ts
function edgeFilterFor(runs, impact) {
  const { edit, bodies, users, declarations, rebound } = impact;
  const isSeen = runs.isObserved(edit.file) && runs.functionsIn(edit.file).length > 0;
  const isCompiled = bodies.some((node) => isFunction(node) && node.unit.exposesBody);
  if (!edit.code || !isSeen || isCompiled || unseenReaders(runs, impact).length > 0) return isDefiniteOrPossible;
  const resigned = withNewSignature(runs, impact);
  if (rebound.length + resigned.length === 0) return isBelowTopLevel;
  const isNew = (node) => !node.hub && !runs.knows(node) && (resigned.includes(node) || !isFunction(node));
  const addsOnlyHelpers = [...bodies, ...users].filter(isNew).every(isHelper) && declarations.length + edit.removed.length === 0;
  return addsOnlyHelpers ? isNoFrameworkLookup : isDefiniteOrPossible;
}
function withNewSignature({ graph }, { edit }) {
  const nodes = graph.nodesOf.get(edit.file) ?? [];
  return edit.code?.units.flatMap(({ id, hasNewSignature }) => hasNewSignature ? at(nodes, id) : []) ?? [];
}
function isHelper({ unit, incoming }) {
  return unit.kind === "function" && unit.method === null && unit.decorators.length === 0 && incoming.some(({ kind }) => kind === "call");
}
function isBelowTopLevel(edge) {
  return isDefiniteOrPossible(edge) && (edge.from.hub || edge.from.parent !== null);
}
function isNoFrameworkLookup(edge) {
  const { kind, from, to } = edge;
  const isTopLevel = !from.hub && ["module", "variable", "class"].includes(from.unit.kind);
  if (!isTopLevel || !to.hub) return isDefiniteOrPossible(edge);
  const { imported } = from.file.facts;
  return kind === "reference" && sitesOf(from).some((site) => site.kind !== "call" && imported.includes(site.value));
}

// src/analysis/recording/recorded-callers.ts
function findRecordedCallers(runs, code, search2 = {}) {
  const { tests, loadedBy, definitelyLoadedBy } = runs.graph;
  const { passed = [], follows = isDefiniteOrPossible } = search2;
  const [isPassed, isEdited] = [new Set(passed), new Set(search2.edited)];
  const isKnown = (node) => !isPassed.has(node) && !isRunUnseen(node) && (runs.knows(node) || !isEdited.has(node) && runs.knowsNeverRan(node));
  const reached = reachableFrom(
    code,
    (node) => isKnown(node) || isModule(node) ? [] : node.incoming.filter(follows).map(({ from }) => from)
  );
  const nodes = [...reached];
  const entering = tests.filter(({ roots }) => roots.some((root) => reached.has(root)));
  const loadersOf2 = (module) => (module.testCode && module.file.test ? definitelyLoadedBy : loadedBy)(module);
  return {
    functions: nodes.filter((node) => runs.knows(node)),
    tests: [...entering, ...testsIn(tests, nodes.filter(isModule), loadersOf2)]
  };
}
function isRunUnseen({ unit }) {
  return unit.kind === "function" && unit.exposesBody === true;
}
function isModule({ hub, parent }) {
  return !hub && parent === null;
}

// src/analysis/recording/cached-results.ts
function findCacheUsers(runs, functions) {
  const shared = new Set(sharedRunsOf(runs, functions));
  const mayHaveRun = (node) => runs.knows(node) ? runs.ranNode(node).some((each) => shared.has(each)) : passesOn(node);
  const callers = reachableFrom(
    functions.filter(mayHaveRun),
    ({ incoming }) => incoming.flatMap((edge) => mayCall(edge) && mayHaveRun(edge.from) ? edge.from : [])
  );
  const changed = new Set(functions);
  const sourcesOf2 = (node) => changed.has(node) ? [] : node.outgoing.flatMap((edge) => mayCall(edge) && callers.has(edge.to) ? edge.to : []);
  const caches = [.../* @__PURE__ */ new Set([...callers, ...hiddenCallers(runs, callers, shared)])].flatMap(
    (node) => cachesOf(runs.graph, node, sourcesOf2(node))
  );
  const parts = new TestParts();
  for (const [isUsedByName, some] of groupBy(caches, ({ users }) => users.some(({ hub }) => !hub))) {
    for (const ofClass of groupBy(some, ({ constructors }) => constructors[0]).values()) {
      const users = ofClass.flatMap((cache) => cache.users);
      const callers2 = findRecordedCallers(runs, users, isUsedByName ? { follows: isNoFrameworkLookup } : {});
      parts.addAll(testsUsing(runs, callers2, at(ofClass, 0).constructors));
    }
  }
  return parts;
}
function hiddenCallers(runs, callers, shared) {
  const hasKnownCaller = ({ incoming }) => incoming.some(({ kind, from }) => kind === "call" && (callers.has(from) || from.testCode));
  const entered = [...callers].filter(
    (node) => runs.knows(node) && !node.testCode && (isConstructor(node) || !hasKnownCaller(node))
  );
  const mayCache = memoize((node) => mayCacheAnyCode(runs.graph, node));
  return entered.flatMap((node) => {
    const own2 = runs.ranNode(node).filter((activity) => shared.has(activity));
    const candidates = (own2[0] ? runs.functionsRunBy(own2[0]) : []).filter(mayCache);
    return candidates.filter((candidate) => {
      const theirs = new Set(runs.ranNode(candidate));
      return own2.every((activity) => theirs.has(activity));
    });
  });
}
function testsUsing(runs, { functions, tests }, constructors) {
  const using = sharedRunsOf(runs, functions);
  const building = new Set(constructors.flatMap((node) => runs.ranNode(node)));
  const withSharedObject = runs.testsOf(
    [...building].filter((activity) => runs.servesSeveral(activity)),
    (module) => importersOf(runs.graph, module)
  );
  const parts = runs.testsOf(using.filter((activity) => !building.has(activity)));
  parts.addAll(runs.testsOf(using), (test) => withSharedObject.has(test));
  for (const test of tests)
    if (runs.recordOf(test)?.sharesProcess && mayLackOwnObject(runs, test, building, withSharedObject)) parts.add(test);
  return parts;
}
function importersOf({ tests }, module) {
  const modules = reachableFrom(
    [module],
    ({ incoming }) => incoming.flatMap(
      ({ kind, from }) => kind === "load" && !from.hub && (from.parent === null || from.testCode) ? from.module : []
    )
  );
  return tests.reduce((set, { roots, bit }) => roots.some((root) => modules.has(root)) ? set | bit : set, 0n);
}
function mayLackOwnObject(runs, test, building, withSharedObject) {
  const record2 = runs.recordOf(test);
  return withSharedObject.has(test) || !(record2 ? [record2, ...record2.cases] : []).some((each) => building.has(each));
}
function sharedRunsOf(runs, functions) {
  return functions.flatMap((node) => runs.ranNode(node)).filter((activity) => runs.isFollowedByOthers(activity));
}
function mayCall({ kind, runs, from, to }) {
  const { affected, likely } = EDGE_KINDS[kind];
  return affected === "definite" && likely && kind !== "implicit_member" && (runs || from.unit.kind === "variable" || to.unit.kind === "variable");
}
function passesOn({ hub, unit }) {
  return hub || unit.kind === "closure" || unit.kind === "variable";
}

// src/analysis/recording/recorded-impact.ts
function findRecordedImpact(runs, impacts) {
  const isAddedOrRemoved = findAddedOrRemoved(
    runs.graph.workspace.paths,
    impacts.map(({ edit }) => edit)
  );
  const seen = runs.testsOf(impacts.flatMap((impact) => activitiesMeeting(runs, impact, isAddedOrRemoved)));
  for (const impact of impacts) addUnknownLoaders(runs, impact, seen);
  const narrowed = new Set(impacts.filter((impact) => canNarrow(runs, impact)));
  const data = [...narrowed].filter((impact) => hasKnownReaders(runs, impact));
  const ran = impacts.flatMap(({ bodies }) => bodies).filter((node) => runs.knows(node));
  const changed = /* @__PURE__ */ new Set([...ran, ...data.flatMap((impact) => functionsThatRead(runs, impact))]);
  const inferred = testsOfCallers(runs, [...narrowed], changed);
  if (data.length > 0) {
    for (const test of runs.graph.tests) if (!test.file.language.toolchain.readsAreRecorded) inferred.add(test);
  }
  const rest = (impact) => ({
    ...impact,
    bodies: [],
    users: [],
    rebound: [],
    readers: [],
    referrers: unseenReferrers(runs, impact)
  });
  return {
    seen,
    cached: findCacheUsers(runs, [...changed]),
    inferred,
    remaining: impacts.map((impact) => narrowed.has(impact) ? rest(impact) : impact),
    narrowedData: data.map(({ edit }) => edit.file)
  };
}
function testsOfCallers(runs, impacts, changed) {
  const edited = impacts.flatMap(({ bodies }) => bodies);
  const passed = impacts.flatMap((impact) => withNewSignature(runs, impact));
  const found = [...groupBy(impacts, (impact) => edgeFilterFor(runs, impact))].map(
    ([follows, same]) => findRecordedCallers(
      runs,
      same.flatMap((impact) => [...impact.bodies, ...impact.users, ...unseenReaders(runs, impact)]),
      { edited, passed, follows }
    )
  );
  const [functions, tests] = [found.flatMap((each) => each.functions), found.flatMap((each) => each.tests)];
  const parts = runs.testsOf(functions.flatMap((node) => runs.ranNode(node)));
  parts.addAll(
    findCacheUsers(
      runs,
      functions.filter((node) => !changed.has(node))
    )
  );
  for (const test of [...tests, ...testsInOtherLanguages(runs.graph, functions)]) parts.add(test);
  return parts;
}
function testsInOtherLanguages({ tests, loadedBy }, functions) {
  return [...groupBy(functions, ({ file }) => file.language)].flatMap(
    ([language, nodes]) => testsIn(tests, nodes, loadedBy).filter(({ file }) => file.language !== language)
  );
}
function activitiesMeeting(runs, { edit, bodies, modules }, isAddedOrRemoved) {
  const paths = unique([edit.file, edit.previousFile ?? edit.file]);
  const differsWhole = !edit.code || modules.some(({ file }) => file.path === edit.file);
  const names = new Set([...bodies.map(({ unit }) => unit), ...edit.removed].map(({ name }) => name));
  const current = new Set(runs.graph.nodesOf.get(edit.file)?.map((node) => runs.idOf(node)));
  const gone = runs.functionsIn(edit.file).filter((id) => !current.has(id) && names.has(partsOf(id)[1].replace(/#\d+\/\d+$/, "")));
  const newEntries = edit.status === "modified" ? [] : paths.flatMap((path) => [path, ...foldersAbove(path).filter(isAddedOrRemoved)]);
  return [
    ...[...bodies.map((node) => runs.idOf(node)), ...gone].flatMap((id) => runs.ran(id)),
    ...differsWhole ? paths.flatMap((path) => runs.using(path)) : [],
    ...[...paths, ...newEntries].flatMap((path) => runs.read(path)),
    ...newEntries.flatMap((entry) => runs.listed(posix14.dirname(entry)))
  ];
}
function addUnknownLoaders(runs, { edit, rebound: [module] }, seen) {
  if (module) seen.addAll(runs.testsOf(runs.using(edit.file)), ({ bit }) => (runs.graph.loadedBy(module) & bit) === 0n);
}
function canNarrow({ graph }, impact) {
  const { code, file, role } = impact.edit;
  return !(role === "test" && graph.workspace.files.get(file)?.test) && !(code && selectsWholePackage(graph, impact));
}

// src/analysis/recording/single-cases.ts
function casesToRun(runs, test, wanted) {
  const record2 = runs.recordOf(test);
  if (!record2?.byCase || mayDependOnOrder(runs, test)) return null;
  const pending = /* @__PURE__ */ new Set([...sharingFixture(runs, record2.cases), ...sharingVariable(runs, record2.cases)]);
  const needed = reachableFrom(wanted, (each) => {
    const groups = [...pending].filter((group) => group.has(each));
    for (const group of groups) pending.delete(group);
    return groups.flatMap((group) => [...group]);
  });
  const cases = record2.cases.filter((each) => needed.has(each));
  return cases.length < record2.cases.length ? cases : null;
}
function sharingFixture(runs, cases) {
  const isAskedFor = (setup) => runs.functionsRunBy(setup).some((node) => isFunction(node) && node.unit.fixture?.automatic === false);
  const mayHoldState = (setup) => isAskedFor(setup) || setup.ran.length > 0 && runs.testsOf([setup]).files.length === 1;
  const uses = groupBy(
    cases.flatMap((each) => each.uses.map((setup) => ({ each, setup }))),
    ({ setup }) => setup
  );
  return [...uses].flatMap(([setup, users]) => mayHoldState(setup) ? new Set(users.map(({ each }) => each)) : []);
}
function sharingVariable(runs, cases) {
  const writers = unique(cases.flatMap((each) => runs.functionsRunBy(each))).filter(
    (node) => storesOf(node).length > 0
  );
  return writers.flatMap((writer) => {
    const lazy = lazyStoresOf(writer).map(({ store }) => store);
    const readers = storesOf(writer).flatMap(
      (store) => lazy.includes(store) ? [] : readersOf(runs.graph, writer, store)
    );
    if (readers.length === 0) return [];
    const using = new Set([writer, ...readers].flatMap((node) => runs.ranNode(node)));
    const isReadInTest = readers.some(({ unit }) => unit.kind === "test");
    return new Set(cases.filter((each) => isReadInTest || using.has(each)));
  });
}
function mayDependOnOrder({ graph }, { file }) {
  const { stores, values, imported, ordersTests = false } = file.facts;
  const variables = new Set(
    graph.nodesOf.get(file.path)?.filter(({ unit }) => unit.kind === "variable").map(simpleName)
  );
  const isShared = ({ holder, target, changesContents }) => holder === "module" ? !imported.includes(rootOf(values, target)) : changesContents && holder === "instance" && variables.has(namesOf2(file, target)[1] ?? "");
  return ordersTests || stores.some(isShared);
}

// src/analysis/recording/recorded-selection.ts
function selectWithRecording(runs, select, change, sinceRecording) {
  const { seen, cached, all: meeting, staticTests } = testsMeeting(runs, select, change);
  const incomplete = incompleteTests(runs);
  const outOfDate = sinceRecording ? testsMeeting(runs, select, sinceRecording).all : new TestParts();
  const parts = new TestParts();
  parts.addAll(meeting);
  for (const doubted2 of [incomplete, outOfDate]) parts.addAll(doubted2, (test) => staticTests.has(test));
  const { commit } = runs.recording;
  const name = `the recording of commit ${commit.slice(0, 7)}`;
  const affected = select(change, {
    selected: [
      [seen.files, `ran, loaded or read what changed, in ${name}`],
      [cached.files, "may use a result of the changed code that another test left in a cache or a variable"]
    ],
    mayBeAffected: (test) => parts.has(test),
    loadersOf: ({ file }) => runs.testsOf(runs.using(file.path), () => 0n).files
  });
  const selected = new Set(affected.tests);
  const count = (counts) => runs.graph.tests.filter(counts).length;
  const doubted = (test) => parts.has(test) && !meeting.has(test);
  const summary = {
    commit,
    by_recording: seen.files.length,
    by_analysis: selected.size - seen.files.length,
    left_out: count((test) => staticTests.has(test) && !selected.has(test)),
    out_of_date: count((test) => doubted(test) && !incomplete.has(test)),
    cases: affected.tests.flatMap((test) => casesRow(runs, test, parts))
  };
  const notes = notesOn(
    summary,
    count((test) => doubted(test) && incomplete.has(test)),
    name
  );
  const reasons = [
    ...selected.size === 0 && summary.left_out > 0 && affected.scripts.length === 0 ? [] : affected.reasons,
    ...notes
  ];
  return { affected: { ...affected, reasons }, summary };
}
function testsMeeting(runs, select, differences) {
  const { impacts, project } = differences;
  const { seen, cached, inferred, remaining, narrowedData } = findRecordedImpact(runs, impacts);
  const staticTests = new Set(select(differences).tests);
  const all = new TestParts();
  all.addAll(seen);
  all.addAll(cached);
  all.addAll(inferred, (test) => staticTests.has(test));
  const described = /* @__PURE__ */ new Set([...project.described, ...narrowedData]);
  for (const test of select({ impacts: remaining, project: { ...project, described } }).tests)
    if (staticTests.has(test)) all.add(test);
  return { seen, cached, all, staticTests };
}
function incompleteTests(runs) {
  const parts = runs.testsOf(activitiesOf(runs.recording).filter(({ unfollowed }) => unfollowed));
  for (const test of runs.graph.tests) {
    const record2 = runs.recordOf(test);
    if (record2?.outcome === "passed") continue;
    if (!record2?.byCase) parts.add(test);
    else for (const testCase of record2.cases) if (testCase.outcome !== "passed") parts.add(test, testCase);
  }
  return parts;
}
function casesRow(runs, test, parts) {
  const wanted = parts.casesOf(test);
  const cases = wanted && casesToRun(runs, test, wanted);
  const total = runs.recordOf(test)?.cases.length ?? 0;
  return cases ? [{ file: test.file.path, names: cases.map(({ name }) => name), total }] : [];
}
function notesOn({ left_out: leftOut, out_of_date: outOfDate }, incomplete, name) {
  const files = (count) => pluralise(count, "test file");
  return [
    leftOut > 0 && `${files(leftOut)} left out: nothing that changed was run, loaded or read, in ${name}.`,
    incomplete > 0 && `${files(incomplete)} not narrowed: the record is missing, or has a failure, a skip or a process that was not followed.`,
    outOfDate > 0 && `${files(outOfDate)} not narrowed: the record is out of date, because of other changes since that commit.`
  ].filter((note) => note !== false);
}

// src/analysis/project-files/effects.ts
import { posix as posix17 } from "node:path";

// src/analysis/project-files/effect-finder.ts
import { posix as posix16 } from "node:path";

// src/analysis/project-files/package-users.ts
import { posix as posix15 } from "node:path";
var ANY_NAME = "<any>";
var PackageUsers = class {
  #files;
  #change;
  #indexOf = memoize((ecosystem) => this.#index(ecosystem));
  #byProgram = /* @__PURE__ */ new Map();
  constructor({ files, roles, paths }, change) {
    this.#files = [...files.values()].filter(
      ({ path, language }) => !roles.isSkipped(path) || !language.files.isCopy(path, paths)
    );
    this.#change = change;
    for (const file of this.#files) {
      const words = file.facts.spawns.flatMap((spawn) => spawn.words).flatMap((word) => word.split(/\s+/));
      for (const program of unique(words.map((word) => posix15.basename(word)))) append(this.#byProgram, program, file);
    }
  }
  importing(ecosystem, name) {
    return this.#lookUp(ecosystem, "imported", name);
  }
  /** The files that have its name in a string, or in a command that they start. */
  naming(ecosystem, name) {
    return unique([...this.#lookUp(ecosystem, "named", name), ...this.#byProgram.get(name) ?? []]);
  }
  /** The files that import the tool or start it, and so may make it read its settings. */
  ofTool(tool) {
    const owners = this.#change.ecosystems.filter(
      ({ packaging }) => packaging.tools.some(({ name }) => name === tool.name)
    );
    return unique([
      ...owners.flatMap((ecosystem) => tool.packages.flatMap((name) => this.importing(ecosystem, name))),
      ...tool.words.flatMap((word) => this.#byProgram.get(word) ?? [])
    ]);
  }
  readingMetadata({ language, packaging }, kind) {
    return this.#files.filter((file) => file.language === language && packaging.readsMetadata(this.textOf(file), kind));
  }
  textOf({ path }) {
    return this.#change.texts.get(path) ?? "";
  }
  #lookUp(ecosystem, how, name) {
    const index = this.#indexOf(ecosystem)[how];
    const own2 = ecosystem.packaging.importNames(name).flatMap((each) => index.get(each) ?? []);
    return unique([...own2, ...index.get(ANY_NAME) ?? []]);
  }
  #index({ language, packaging }) {
    const index = { imported: /* @__PURE__ */ new Map(), named: /* @__PURE__ */ new Map() };
    for (const file of this.#files.filter((each) => each.language === language)) {
      const isParsed3 = !file.opaque && file.facts.problem === void 0;
      const { imported, named } = packaging.referencesIn(isParsed3 ? file.facts : null, this.textOf(file));
      for (const name of unique(imported)) append(index.imported, name, file);
      for (const name of unique(named)) append(index.named, name, file);
      if (!this.#change.texts.has(file.path)) append(index.named, ANY_NAME, file);
    }
    return index;
  }
};

// src/analysis/project-files/effect-finder.ts
function placeOf(folder) {
  return folder === "." ? "the repository" : folder;
}
var EffectFinder = class {
  graph;
  users;
  #change;
  #setUpBy;
  #packagesLoading = memoize(
    (folder) => new Set(testsOfPackage(this.graph, folder).map(({ file }) => file.package))
  );
  constructor(graph, change) {
    this.graph = graph;
    this.#change = change;
    this.users = new PackageUsers(graph.workspace, change);
    const importersOf2 = findImporters(graph.workspace);
    const isSetup = memoize((file) => this.#isSetup(file));
    this.#setUpBy = memoize(
      ({ path }) => importersOf2(path).flatMap((each) => graph.workspace.files.get(each) ?? []).find(isSetup)
    );
  }
  /** `start` is the reason up to the list of files. Code that sets tests up affects them without being loaded by them. */
  ofUsers(difference, start, found) {
    const users = found.filter((file) => !this.#isOnlyForTool(file));
    if (users.length === 0) return [];
    const setups = new Set(users.flatMap((user) => this.#setUpBy(user) ?? []));
    const loadedFirst = [...users].sort((a, b) => Number(this.isLoaded(b)) - Number(this.isLoaded(a)));
    return [
      {
        difference,
        users,
        reason: `${start} ${shortList(
          loadedFirst.map(({ path }) => path),
          3
        )}`
      },
      ...[...setups].map(({ path, package: folder }) => ({
        difference,
        folder,
        reason: `${start} ${path} or what that imports, which can affect any test of ${placeOf(folder)}`
      }))
    ];
  }
  /** A tool of the package in `folder` affects the tests whose run names it, and the code that uses it. */
  ofTool(difference, subject, tool, folder) {
    const users = this.users.ofTool(tool).filter(({ path }) => isWithin(path, folder) || tool.packages.length === 0);
    return [
      ...this.ofRuns(difference, subject, toolPattern(tool.words), folder, tool.followsImports),
      ...this.ofUsers(difference, `${subject} may be used by`, users)
    ];
  }
  /** The test runs in or around `folder` whose text matches. With `followsImports`, also those that load its code. */
  ofRuns(difference, subject, pattern, folder, followsImports = false) {
    return this.#change.runs.flatMap((run) => {
      const inner = isWithin(run.folder, folder) ? run.folder : folder;
      const isAround = isWithin(inner, run.folder);
      const word = isAround || followsImports ? pattern.exec(run.text)?.[0] : void 0;
      if (word === void 0 || !(isAround || this.#packagesLoading(folder).has(run.folder))) return [];
      const why = `the test run in ${run.file} names ${quoted(word)}`;
      return {
        difference,
        folder: inner,
        reason: `${subject} can affect any test of ${placeOf(inner)}, because ${why}`
      };
    });
  }
  isLoaded({ path }) {
    const module = this.graph.nodesOf.get(path)?.[0];
    return module !== void 0 && this.graph.loadedBy(module) !== 0n;
  }
  /** A computed import could load `eslint.config.js`, but it is not there for that. */
  #isOnlyForTool({ path }) {
    const module = this.graph.nodesOf.get(path)?.[0];
    const isToolFile = toolOfFile(this.#change.tools, this.graph.workspace.roles, path) !== void 0;
    return isToolFile && (!module || this.graph.definitelyLoadedBy(module) === 0n);
  }
  /** A configuration at the top of a package, as `babel.config.js` is, or a script that a test command starts. */
  #isSetup({ path, role, package: folder }) {
    if (role !== "excluded" || toolOfFile(this.#change.tools, this.graph.workspace.roles, path)) return false;
    if (posix16.dirname(path) === folder) return true;
    const pattern = namePattern(relativeTo(folder, path).replace(/(?:\/index)?\.\w+$/, ""));
    return this.#change.runs.some((run) => isWithin(path, run.folder) && pattern.test(run.text));
  }
};

// src/analysis/project-files/update-effects.ts
function effectsOfUpdate(update, finder) {
  const { ecosystem, dependency, folder, isDirect, reaches } = update;
  const { packaging } = ecosystem;
  const name = dependency.alias ?? dependency.name;
  const subject = subjectOf(update);
  const mayBeTool = dependency.scope !== "runtime" || packaging.isTypesOnly(name);
  const tool = mayBeTool ? toolOfPackage(packaging.tools, dependency.name) : void 0;
  const importers = finder.users.importing(ecosystem, name).filter(({ path }) => reaches(path));
  const naming = finder.users.naming(ecosystem, name).filter((file) => reaches(file.path) && (isDirect && !tool || !isParsed2(file)));
  const loaders = packaging.isLoadedByName?.(name) ? naming.filter((file) => isLoadedCode(file, finder)) : [];
  const why = whyAnyTest(
    update,
    tool !== void 0,
    loaders.length > 0 || importers.some((file) => explainsUse(update, file, finder))
  );
  return [
    ...finder.ofUsers(update, `${subject} is imported by`, importers),
    ...finder.ofUsers(
      update,
      `${subject} is named in`,
      naming.filter((file) => !importers.includes(file))
    ),
    ...why ? [
      {
        difference: update,
        folder,
        reason: `${subject} in ${update.file} can affect any test of ${placeOf(folder)}, because ${why}`
      }
    ] : [],
    ...isDirect ? finder.ofRuns(update, subject, namePattern(name), folder) : [],
    ...tool && (isDirect || packaging.isTypesOnly(name)) ? finder.ofTool(update, subject, tool, folder) : []
  ];
}
function subjectOf({ what, cause, dependency, isGuess }) {
  if (cause === dependency.name) return what;
  return `${what} (${isGuess ? "perhaps " : ""}through ${quoted(dependency.name)})`;
}
function whyAnyTest({ ecosystem, dependency, isDirect }, isTool, isExplained) {
  const { name, scope } = dependency;
  const implicit = `a test run uses ${quoted(name)} without importing it`;
  if (ecosystem.packaging.isPlugin(name)) return implicit;
  if (!isDirect || isTool || scope === "tool") return null;
  if (scope === "build") return `the build uses ${quoted(name)}`;
  if (ecosystem.packaging.isImplicit(name)) return implicit;
  return isExplained ? null : `no import shows what uses ${quoted(name)}`;
}
function explainsUse({ dependency }, file, finder) {
  if (dependency.scope === "development" || finder.isLoaded(file)) return true;
  const isCompiled = linkerOf(finder.graph.workspace.linkers, file).tests.compilationsOf !== void 0;
  return file.role !== "excluded" && !isCompiled;
}
function isLoadedCode(file, finder) {
  return isParsed2(file) && !file.test && finder.isLoaded(file);
}
function isParsed2({ opaque, facts }) {
  return !opaque && facts.problem === void 0;
}

// src/analysis/project-files/sibling-effects.ts
function siblingEffects(effects, uses, finder) {
  const usesOf3 = groupBy(uses, ({ provider }) => provider);
  const updated = /* @__PURE__ */ new Map();
  const add = (update) => {
    const isPassedOn = update.isDirect && !["development", "tool"].includes(update.dependency.scope);
    if (isPassedOn && !updated.has(update.folder)) updated.set(update.folder, update);
  };
  for (const { difference } of effects) if (difference.kind === "update") add(difference);
  const found = [];
  for (const [provider, cause] of updated) {
    for (const { folder, dependency, ecosystem } of usesOf3.get(provider) ?? []) {
      const update = { ...cause, folder, dependency, ecosystem, reaches: (path) => isWithin(path, folder) };
      add(update);
      found.push(...effectsOfUpdate(update, finder).filter(({ users }) => !users));
    }
  }
  return found;
}

// src/analysis/project-files/effects.ts
function findEffects(graph, change) {
  if (change.differences.length === 0) return [];
  const finder = new EffectFinder(graph, change);
  const effects = change.differences.flatMap((difference) => effectsOf2(difference, finder));
  return [...effects, ...siblingEffects(effects, change.siblings, finder)];
}
function effectsOf2(difference, finder) {
  const { file, what } = difference;
  const { workspace } = finder.graph;
  const folders = (own2) => [own2, ...packagesNaming(workspace, [file])];
  switch (difference.kind) {
    case "inert":
    case "fields":
      return [];
    case "setting":
      return folders(difference.folder).map((folder) => ({
        difference,
        folder,
        reason: `${what} can affect any test of ${placeOf(folder)}`
      }));
    case "tool":
      return folders(workspace.roles.packageOf(file)).flatMap(
        (folder) => finder.ofTool(difference, what, difference.tool, folder)
      );
    case "metadata": {
      const { ecosystem, metadata, packageName } = difference;
      const mayMeanIt = (reader) => isWithin(reader.path, posix17.dirname(file)) || packageName !== void 0 && finder.users.naming(ecosystem, packageName).includes(reader);
      return finder.ofUsers(
        difference,
        `${what} may be read by`,
        finder.users.readingMetadata(ecosystem, metadata).filter(mayMeanIt)
      );
    }
    case "update":
      return effectsOfUpdate(difference, finder);
  }
}

// src/analysis/selection/causes.ts
function knownUse(file) {
  return { file, remedy: null };
}
function unknownEffect(file) {
  return { file, remedy: { condition: "If no test depends on that file", line: `ignore_changes: [${globFor(file)}]` } };
}
function computedLoad(file, loader) {
  const line = `computed_loads: [{ files: ${globFor(loader)}, loads: [] }]`;
  return { file, remedy: { condition: `To list what ${loader} loads by a computed name`, line } };
}
function globFor(path) {
  return JSON.stringify(path.replace(/[\\*?[\]{}()!+@|]/g, "\\$&"));
}

// src/analysis/selection/compilation.ts
function compileChecks(graph, impacts, selected) {
  const byPath = new Map(graph.tests.map((test) => [test.file.path, test]));
  const added = /* @__PURE__ */ new Set();
  const edited = impacts.flatMap(({ bodies, rebound }) => [...bodies, ...rebound]);
  for (const paths of edited.flatMap((node) => compilationsOf(graph, node))) {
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
  const exposesBody = unit.kind === "module" || unit.kind === "function" && unit.exposesBody === true;
  return linkerOf(workspace.linkers, file).tests.compilationsOf?.(file.path, { testCode, exposesBody }) ?? [];
}

// src/analysis/selection/docstrings.ts
function docstringReaders(graph, functions) {
  if (functions.length === 0) return [];
  const holders = functions.flatMap(
    ({ incoming }) => incoming.flatMap(({ kind, from }) => kind === "callback" || kind === "reference" ? from : [])
  );
  const readers = codeThatReadsDocstrings(graph);
  const { tests, loadedBy } = graph;
  const reaching = findReachingTests(tests, [...functions, ...readers], isDefiniteOrPossible, loadedBy);
  const reachingAny = (nodes) => nodes.reduce((all, node) => all | reaching(node), 0n);
  const selected = reachingAny(holders) | reachingAny(functions) & reachingAny(readers);
  return tests.filter(({ bit }) => (selected & bit) !== 0n);
}
function codeThatReadsDocstrings({ workspace, nodesOf }) {
  return [...workspace.files.values()].flatMap(
    ({ path, facts, language }) => facts.sites.flatMap(({ kind, unit, value: id }) => {
      const value = at(facts.values, id);
      const reads = kind !== "write" && "name" in value && language.semantics.docstringReaders.includes(value.name);
      return reads ? at(nodesOf.get(path) ?? [], unit) : [];
    })
  );
}

// src/analysis/selection/load-checks.ts
function loadingTests(graph, modules, selected, recordedLoaders = () => []) {
  const byFile = new Map(graph.tests.map((test) => [test.file, test]));
  const added = /* @__PURE__ */ new Set();
  for (const module of modules) {
    const importers = [...reachableFrom([module], topLevelImporters)];
    const byImport = importers.flatMap(({ file }) => byFile.get(file) ?? []).filter((test) => isRunnable(test.file) && !mocksAny(graph, test, importers));
    const loaders = [...byImport, ...recordedLoaders(module)];
    if (loaders.some((test) => selected.has(test) || added.has(test))) continue;
    const chosen = loaders.find(({ file }) => !isEndToEnd(file)) ?? loaders[0];
    for (const test of chosen ? [chosen] : testsIn(graph.tests, [module], graph.loadedBy)) added.add(test);
  }
  return [...added];
}
function topLevelImporters({ incoming }) {
  return incoming.flatMap(({ kind, from }) => kind === "load" && from.parent === null && !from.hub ? from : []);
}
function mocksAny({ mocked }, { cases }, modules) {
  const sets = new Set(cases.flatMap((testCase) => mocked.get(testCase) ?? []));
  return [...sets].some((set) => modules.some((module) => set.has(module)));
}

// src/analysis/selection/possible-loads.ts
import { posix as posix18 } from "node:path";
function describePossibleLoads(graph, tests, targets) {
  const reaching = findReachingTests(tests, targets, isDefiniteOrPossible, graph.loadedBy);
  const loadsTarget = ({ outgoing }) => outgoing.some(({ kind, to }) => kind === "possible_load" && reaching(to) !== 0n);
  const countOf = (node) => tests.filter(({ bit }) => (reaching(node) & bit) !== 0n).length;
  const places = graph.nodes.filter((node) => !node.hub && reaching(node) !== 0n && loadsTarget(node)).map((node) => ({ count: countOf(node), ...placeOf2(node) })).sort((a, b) => b.count - a.count);
  const list = shortList(unique(places.map(({ description }) => description)), 3);
  return { description: list || "code that cannot be followed", loader: places[0]?.loader };
}
function placeOf2({ file, unit }) {
  const { path, facts, opaque } = file;
  const isOwn = (fact) => at(facts.units, fact.unit) === unit;
  const load = facts.imports.find((each) => each.kind === "computed" && isOwn(each));
  const spawn = facts.spawns.find(isOwn);
  if (load) return { description: `the computed load at ${path}:${load.line}`, loader: path };
  if (spawn) return { description: `the program started at ${path}:${spawn.line}`, loader: path };
  return { description: opaque ? `${path}, which cannot be analysed` : `what a framework or server loads for ${path}` };
}
function findScriptsThatMayRun({ workspace }) {
  const users = [...workspace.files.values()].filter(({ role }) => role !== "excluded");
  const isStarted = memoize((path) => {
    const { name, base } = posix18.parse(path);
    const tasks = [...workspace.projectTexts.values()].flatMap(
      (text) => text.split("\n").filter((line) => line.includes(base))
    );
    return users.some(
      ({ facts }) => facts.strings.some(([, text]) => posix18.parse(text).name === name) || facts.spawns.some(
        ({ words }) => words.some((word) => word.includes(name) || tasks.some((line) => line.includes(`"${word}"`)))
      )
    );
  });
  const isScript = ({ file, module }) => file.role === "excluded" && module.incoming.every(({ from }) => from.hub && from.incoming.every((edge) => mayLoadAnything(edge.from)));
  return (code) => !isScript(code) || isStarted(code.file.path);
}
function mayLoadAnything({ file: { facts, implicitLoads, declaredLoads } }) {
  const hasPattern = facts.imports.some(({ kind, specifier }) => kind === "computed" && specifier !== "*");
  return !hasPattern && declaredLoads === null && !implicitLoads.some(isPossibleLoad);
}

// src/analysis/selection/type-builds.ts
function testsThatBuild(graph, impacts, selected) {
  const edited = impacts.filter(({ edit }) => edit.code?.harmless.includes("types"));
  const buildsOf = ({ file }) => file.test?.runners.filter(({ setup = [] }) => setup.length > 0) ?? [];
  const building = new Map(
    graph.tests.filter((test) => buildsOf(test).length > 0).map((test) => [test.file.path, test])
  );
  if (edited.length === 0 || building.size === 0) return [];
  const importers = /* @__PURE__ */ new Map();
  for (const file of graph.workspace.files.values())
    for (const path of importedFiles(file)) append(importers, path, file.path);
  const built = new Set([...selected].flatMap(buildsOf));
  return edited.flatMap(({ edit }) => {
    const nearestFirst = [...reachableFrom([edit.file], (path) => importers.get(path) ?? [])];
    const test = building.get(nearestFirst.find((path) => building.has(path)) ?? "");
    if (!test || buildsOf(test).every((runner) => built.has(runner))) return [];
    for (const runner of buildsOf(test)) built.add(runner);
    return test;
  });
}

// src/analysis/selection/code-rules.ts
function* definiteUsers(graph, impacts) {
  const edited = impacts.filter(({ modules, bodies }) => modules.length + bodies.length > 0);
  const running = testsByImpact(graph, edited, "definite", ({ bodies }) => bodies);
  for (const [impact, tests] of running)
    running.set(impact, unique([...tests, ...testsIn(graph.tests, impact.modules, graph.definitelyLoadedBy)]));
  yield selectedBy(running, `can load or run what changed in ${filesOf(edited)}`, knownUse);
  const rebound = impacts.filter(({ users }) => users.length > 0);
  yield selectedBy(
    nameUsers(graph, rebound, "definite"),
    `can use a top-level name that changed in ${filesOf(rebound)}`,
    knownUse
  );
  const read = impacts.filter(({ readers }) => readers.length > 0);
  yield selectedBy(
    testsByImpact(graph, read, "definite", ({ readers }) => readers),
    `may read ${filesOf(read)}, because code that they can run names the file, its folder or its extension`,
    unknownEffect
  );
  const documented = impacts.filter((impact) => impact.documented.length > 0);
  const functions = documented.flatMap((impact) => impact.documented);
  const cause = documented[0] && knownUse(documented[0].edit.file);
  yield [docstringReaders(graph, functions), `may read a docstring that changed in ${filesOf(documented)}`, cause];
}
function* possibleUsers2(graph, impacts, selectedSoFar) {
  const mayRun = findScriptsThatMayRun(graph);
  const codeOf = ({ modules, bodies, readers }) => [...modules, ...bodies, ...readers.filter(mayRun)];
  const [running, using] = [testsByImpact(graph, impacts, "possible", codeOf), nameUsers(graph, impacts, "possible")];
  for (const [impact, tests2] of running)
    running.set(
      impact,
      [...tests2, ...using.get(impact) ?? []].filter((test) => !selectedSoFar.has(test))
    );
  const tests = unique([...running.values()].flat());
  if (tests.length === 0) return;
  const { description, loader } = describePossibleLoads(
    graph,
    tests,
    impacts.flatMap((each) => [...codeOf(each), ...each.users])
  );
  yield selectedBy(
    running,
    `may run the changed code through ${description}`,
    (file) => loader === void 0 ? unknownEffect(file) : computedLoad(file, loader)
  );
}
function* loadChecks(graph, impacts, selectedSoFar, recordedLoaders) {
  yield [compileChecks(graph, impacts, selectedSoFar), "so that the change is at least compiled"];
  yield [testsThatBuild(graph, impacts, selectedSoFar), "so that the build which comes first checks the changed types"];
  const interpreted = impacts.filter(({ rebound }) => rebound.some(({ file }) => file.language.semantics.libraryOf));
  const modules = interpreted.flatMap(({ rebound }) => rebound);
  yield [
    loadingTests(graph, modules, selectedSoFar, recordedLoaders),
    `to check that ${filesOf(interpreted)} can still be loaded`
  ];
}
function testsReaching(graph, modules, code, certainty) {
  const { tests } = graph;
  const { loadedBy, follows } = searchOf(graph, certainty);
  return [
    ...testsIn(tests, modules, loadedBy),
    ...testsIn(tests, code, findReachingTests(tests, code, follows, loadedBy))
  ];
}
function testsByImpact(graph, impacts, certainty, codeOf) {
  const { loadedBy, follows } = searchOf(graph, certainty);
  const reaching = findReachingTests(graph.tests, impacts.flatMap(codeOf), follows, loadedBy);
  return new Map(impacts.map((impact) => [impact, testsIn(graph.tests, codeOf(impact), reaching)]));
}
function nameUsers(graph, impacts, certainty) {
  const { loadedBy } = searchOf(graph, certainty);
  const reaching = testsByImpact(graph, impacts, certainty, ({ users }) => users);
  return new Map([...reaching].map(([impact, tests]) => [impact, testsIn(tests, impact.rebound, loadedBy)]));
}
function selectedBy(byImpact, reason, causeOf2) {
  const [widest] = [...byImpact].sort(([, a], [, b]) => b.length - a.length);
  return [[...byImpact.values()].flat(), reason, widest && causeOf2(widest[0].edit.file)];
}
function searchOf(graph, certainty) {
  return certainty === "definite" ? { loadedBy: graph.definitelyLoadedBy, follows: isDefinite } : { loadedBy: graph.loadedBy, follows: isDefiniteOrPossible };
}
function filesOf(impacts) {
  const files = impacts.map(({ edit }) => edit.file);
  return shortList(files, 3);
}

// src/analysis/selection/project-rules.ts
var MAX_SENTENCES = 3;
function* usersOfProjectFiles(graph, effects, selected) {
  const rest = [];
  let sentences = 0;
  for (const effect of effects.filter(({ users }) => users)) {
    const tests = testsLoading(graph, [effect]);
    if (tests.every((test) => selected.has(test))) continue;
    if (sentences++ < MAX_SENTENCES) yield [tests, effect.reason, knownUse(effect.difference.file)];
    else rest.push(effect);
  }
  const changes = unique(rest.map(({ difference }) => difference.what));
  yield [
    testsLoading(graph, rest),
    `can load code that uses ${shortList(changes, 3)}`,
    rest[0] && knownUse(rest[0].difference.file)
  ];
}
function packagesOfProjectFiles(graph, effects) {
  const groups = [...groupBy(effects, ({ folder }) => folder)];
  const depth = (folder = "") => folder === "." ? 0 : folder.split("/").length;
  return groups.sort(([a], [b]) => depth(a) - depth(b)).flatMap(
    ([folder, [first]]) => folder && first ? [[testsOfPackage(graph, folder), first.reason, unknownEffect(first.difference.file)]] : []
  );
}
function findUpdatedImports(effects) {
  const names = /* @__PURE__ */ new Map();
  for (const { difference, users = [] } of effects)
    if (difference.kind === "update" && !difference.isGuess)
      for (const { path } of users) getOrCreate(names, path, () => difference.dependency.name);
  return ({ file }) => {
    const user = [file.path, ...importedFiles(file)].find((path) => names.has(path));
    return user === void 0 ? void 0 : { name: names.get(user) ?? "", through: user === file.path ? null : user };
  };
}
function testsLoading({ tests, nodesOf, loadedBy }, effects) {
  const users = effects.flatMap((effect) => effect.users ?? []);
  return testsIn(
    tests,
    users.flatMap(({ path }) => nodesOf.get(path)?.slice(0, 1) ?? []),
    loadedBy
  );
}
function harmlessDifferencesOf({ described, differences }, file) {
  if (!described.has(file)) return null;
  const own2 = differences.filter((difference) => difference.file === file);
  const updates = own2.filter((each) => each.kind === "update");
  const named = [...groupBy(updates, ({ what }) => what).values()].flatMap((same) => same.slice(0, 1).map(subjectOf));
  const others = own2.filter(({ kind }) => !["update", "inert", "fields"].includes(kind)).map(({ what }) => what);
  const phrases = [...others, ...named.length > 0 ? [`${shortList(named, 2)} in ${file}`] : []];
  const fallback = own2.find(({ kind }) => kind === "fields") ?? own2[0];
  return phrases.length > 0 || !fallback ? phrases : [fallback.what];
}

// src/analysis/selection/reason-for-none.ts
var MAX_PHRASES = 4;
var CHECKS = /* @__PURE__ */ new Map([
  ["types", "the type checker"],
  ["formatting", "the formatter's check"]
]);
function reasonForNone(graph, impacts, project) {
  if (impacts.length === 0) return "Nothing changed, or only what ignore_changes lists.";
  if (graph.tests.length === 0)
    return "No test files were found. If there are some, set test_roots or test_patterns in .github/testreach.yml.";
  const phrases = new Map(impacts.map((impact) => [impact, harmlessPhrasesOf(impact, project)]));
  const others = impacts.filter((impact) => phrases.get(impact) === null);
  if (others.length === 0) return onlyChanged(unique([...phrases.values()].flatMap((each) => each ?? [])));
  const doubt = doubtAboutNone(graph, others);
  return doubt ? `No test file is known to run the changed code, but ${doubt}.` : "No test file can run the changed code.";
}
function onlyChanged(phrases) {
  const checks = phrases.flatMap((phrase) => CHECKS.get(phrase) ?? []);
  return `Only ${listOf(phrases)} changed.${checks.length > 0 ? ` Run ${checks.join(" and ")} instead of the tests.` : ""}`;
}
function harmlessPhrasesOf(impact, project) {
  const { role, code, file } = impact.edit;
  if (role === "prose") return ["prose"];
  if (isDeclarationFile(file)) return ["types"];
  if (code && !changesCode(impact)) return code.harmless.length > 0 ? code.harmless : ["formatting"];
  return harmlessDifferencesOf(project, file);
}
function listOf(phrases) {
  const sorted = [
    ...phrases.filter((each) => !each.includes(" ")).sort(),
    ...phrases.filter((each) => each.includes(" "))
  ];
  if (sorted.length > MAX_PHRASES) return shortList(sorted, MAX_PHRASES);
  return [sorted.slice(0, -1).join(", "), sorted.at(-1)].filter(Boolean).join(" and ");
}
function doubtAboutNone({ workspace }, impacts) {
  const isAnalysed = ({ edit }) => languageOf(edit.file) !== void 0 && edit.role !== "other";
  const others = impacts.filter((impact) => !isAnalysed(impact));
  if (others.length > 0) return `the effect of ${filesOf(others)} is not analysed`;
  const [tests] = [...workspace.linkers.values()].flatMap((linker) => linker.tests.unanalysed);
  return tests ? `the tests that ${tests.option} adds are not analysed` : null;
}

// src/analysis/selection/unknown-loads.ts
import { posix as posix19 } from "node:path";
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
  const { edit } = impact;
  if (!languageOf(edit.file) || edit.role === "other" || edit.heldTests || isDeclarationFile(edit.file)) return false;
  const isEdited = edit.status === "deleted" || changesCode(impact);
  return isEdited && editedNodes(impact).every((node) => graph.definitelyLoadedBy(node) === 0n);
}
function throughSettings(graph, unloaded) {
  const { linkers, invalidFiles } = graph.workspace;
  const invalidIn = ({ files }) => [...invalidFiles.keys()].filter(files.isProjectFile).sort(compareText).map((path) => ({ folder: posix19.dirname(path), description: `a setting in ${path}` }));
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
    const isBesideCode = posix19.dirname(path) !== graph.workspace.roles.packageOf(path);
    return unloaded.has(impact) && impact.edit.role === "source" && isSettingsFile(path) && isBesideCode;
  };
  return unique(impacts.flatMap(({ referrers }) => referrers)).flatMap((referrer) => {
    const loaded = impacts.filter((impact) => impact.referrers.includes(referrer) && mayLoad(impact, referrer));
    if (loaded.length === 0) return [];
    const { path } = referrer;
    return { description: path, loaded, tests: testsOfPackage(graph, graph.workspace.roles.packageOf(path)) };
  });
}

// src/analysis/selection/unknown-scripts.ts
function scriptsWithoutTests({ workspace, tests }, impacts) {
  const changed = impacts.filter(
    (impact) => impact.edit.role !== "prose" && (!impact.edit.code || changesCode(impact))
  );
  return [...workspace.linkers.values()].flatMap((linker) => linker.tests.unknownScripts ?? []).filter(({ folder }) => changed.some(({ edit }) => isWithin(edit.file, folder))).filter(({ folder }) => !tests.some(({ file }) => isRunnable(file) && isWithin(file.path, folder))).map(({ runner }) => runner);
}

// src/analysis/selection/affected-tests.ts
function affectedTests(graph, impacts, testNames, triggers, project = NO_PROJECT_CHANGE, recorded) {
  const effects = findEffects(graph, project);
  const selected = /* @__PURE__ */ new Set();
  const reasons = [];
  let main = { count: 0, cause: null };
  const add = ([tests2, reason, cause]) => {
    const added = unique(tests2).filter((test) => !selected.has(test));
    if (added.length > 0)
      reasons.push(`${pluralise(added.length, selected.size > 0 ? "more test file" : "test file")}: ${reason}.`);
    for (const test of added) selected.add(test);
    if (added.length > main.count) main = { count: added.length, cause: cause ?? null };
  };
  recorded?.selected.forEach(add);
  for (const [tests2, ...why] of applyRules(graph, impacts, testNames, triggers, { ...project, effects }, selected))
    add([recorded ? tests2.filter(recorded.mayBeAffected) : tests2, ...why]);
  for (const check of loadChecks(graph, impacts, selected, recorded?.loadersOf)) add(check);
  const tests = graph.tests.filter((test) => selected.has(test));
  reasons.push(...buildOnlyReasons(tests));
  const withoutRunner = tests.filter(({ file }) => !isRunnable(file)).map(({ file }) => file.path);
  if (withoutRunner.length > 0)
    reasons.push(
      `No command runs ${shortList(withoutRunner, 3)}, which the runner's configuration leaves out. Set test_commands if it should.`
    );
  const scripts = scriptsWithoutTests(graph, impacts);
  if (scripts.length > 0) reasons.push("A test script is run whole, because none of its test files was recognised.");
  if (reasons.length === 0) reasons.push(reasonForNone(graph, impacts, project));
  return { tests, reasons, scripts, mainCause: main.cause, effects };
}
function* applyRules(graph, impacts, testNames, triggers, { described, effects }, selectedSoFar) {
  const edited = impacts.filter(changesCode);
  const editedFiles = new Set(edited.map(({ edit }) => edit.file));
  const editedSource = edited.filter(({ edit }) => edit.role === "source");
  yield [graph.tests.filter(({ file }) => editedFiles.has(file.path) && file.role === "test"), "changed"];
  yield* definiteUsers(graph, impacts);
  yield testsUsingReferrers(graph, impacts);
  yield [impacts.flatMap(({ edit }) => snapshotOwners(graph, edit.file)), "a snapshot changed"];
  yield* triggers.map((trigger) => triggeredTests(graph, impacts, trigger));
  yield* usersOfProjectFiles(graph, effects, selectedSoFar);
  yield* packagesOfProjectFiles(graph, effects);
  yield* wholePackages(
    graph,
    impacts.filter(({ edit }) => !described.has(edit.file))
  );
  yield* possibleUsers2(graph, impacts, selectedSoFar);
  yield* unknownLoaders(graph, impacts);
  yield [editedSource.flatMap(({ edit }) => testNames.namedAfter(edit.file)), "named after a changed file"];
}
function testsUsingReferrers(graph, impacts) {
  const isUsed = ({ modules: modules2, readers: readers2 }) => modules2.length + readers2.length > 0;
  const named = impacts.filter(({ referrers }) => referrers.some(isUsed));
  const used = unique(named.flatMap(({ referrers }) => referrers.filter(isUsed)));
  const [modules, readers] = [used.flatMap((each) => each.modules), used.flatMap((each) => each.readers)];
  const paths = used.map(({ path }) => path);
  return [
    testsReaching(graph, modules, readers, "possible"),
    `may use ${filesOf(named)} through ${shortList(paths, 3)}`,
    named[0] && unknownEffect(named[0].edit.file)
  ];
}
function unknownLoaders(graph, impacts) {
  return findUnknownLoads(graph, impacts).map(({ tests, loaded, description }) => [
    tests,
    `${filesOf(loaded)} may be loaded through ${description}, which cannot be followed`,
    loaded[0] && unknownEffect(loaded[0].edit.file)
  ]);
}
function triggeredTests(graph, impacts, { files, tests }) {
  const [isTrigger, isTriggered] = [globMatcher(files), globMatcher(tests)];
  const triggering = impacts.filter(({ edit }) => isTrigger(edit.file) || isTrigger(edit.previousFile ?? edit.file));
  const triggered = triggering.length > 0 ? graph.tests.filter(({ file }) => isTriggered(file.path)) : [];
  return [
    triggered,
    `test_triggers selects them for ${filesOf(triggering)}`,
    triggering[0] && knownUse(triggering[0].edit.file)
  ];
}
function wholePackages(graph, impacts) {
  const broad = impacts.filter((impact) => selectsWholePackage(graph, impact));
  return [...groupBy(broad, ({ edit }) => edit.package)].map(([folder, own2]) => [
    testsOfPackages(graph, folder, own2),
    `${filesOf(own2)} can affect any test of ${folder === "." ? "the repository" : folder} in ways that imports do not show`,
    own2[0] && unknownEffect(own2[0].edit.file)
  ]);
}

// src/graph/search/likeliest.ts
var BUCKETS_PER_HALVING = 64;
var MIN_WEIGHT = 2 ** -20;
function likeliestRoutes(targets, weightOf = (edge) => edge.weight) {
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
        const weight = route.weight * weightOf(edge);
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
import { posix as posix21 } from "node:path";

// src/analysis/selection/routes.ts
var MAX_SEARCHES = 32;
var UNUSED_CLASS = 0.1;
var LOAD_OF_CONSTANT = 0.1;
function routesToChange(graph, impacts) {
  const targets = targetsOf(impacts);
  const fileOf = new Map(graph.tests.flatMap((test) => test.cases.map((testCase) => [testCase, test])));
  const perSearch = Math.ceil(targets.length / MAX_SEARCHES);
  const byTest = /* @__PURE__ */ new Map();
  for (let start = 0; start < targets.length; start += perSearch) {
    const found = routesTo(targets.slice(start, start + perSearch));
    const fromCases = found.filter(({ node }) => fileOf.has(node));
    for (const [test, routes] of groupBy(fromCases, ({ node }) => fileOf.get(node))) {
      const adjusted = routes.flatMap((route) => adjustedFor(graph, test, route) ?? []);
      if (adjusted.length > 0) append(byTest, test, adjusted.sort(likeliestFirst));
    }
  }
  return byTest;
}
function routesTo(targets) {
  const loadFactor = targets.every(({ unit }) => unit.kind === "variable") ? LOAD_OF_CONSTANT : 1;
  return [...likeliestRoutes(targets, ({ kind, weight }) => kind === "load" ? weight * loadFactor : weight).values()];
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
import { posix as posix20 } from "node:path";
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
      for (const word of wordsOf(posix20.parse(test.file.path).name)) weights.set(word, 1);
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
function collectSignals(graph, impacts, affected, testNames, effects) {
  const edited = impacts.filter(changesCode);
  const editedFiles = new Set(edited.map(({ edit }) => edit.file));
  const editedTests = new Set(edited.filter(changesTests).map(({ edit }) => edit.file));
  const folders = new Set([...editedFiles].map((file) => posix21.dirname(file)));
  const subjects = new Set([...editedFiles].map((file) => subjectFolders(file).join("/")));
  const namedAfter = sourcesByTestName(edited, testNames);
  const deletedImports = deletedFilesByImporter(edited);
  const loaders = loadersOf(graph, edited, affected);
  const routes = routesToChange(graph, impacts);
  const similarityOf = titleSimilarity(graph, edited, affected);
  const updatedImportOf = findUpdatedImports(effects);
  return (test) => {
    const { path } = test.file;
    const imported = importedFiles(test.file).filter((file) => editedFiles.has(file) && file !== path);
    const isUnchanged = !editedFiles.has(path);
    return {
      edited: editedTests.has(path),
      namedAfter: namedAfter.get(test) ?? [],
      imports: unique([...imported, ...deletedImports.get(path) ?? []]),
      updated: updatedImportOf(test),
      loads: isUnchanged && loaders.get(test) || null,
      sameFolder: isUnchanged && folders.has(posix21.dirname(path)),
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
  const changed = edited.flatMap(editedNodes);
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
function scoreOf({
  edited,
  namedAfter,
  imports,
  updated,
  sameFolder,
  titleSimilarity: titleSimilarity2,
  routes
}) {
  const reach = sum(routes.map((found) => sum(found.map(({ weight }, index) => weight / (index + 1) ** CASE_DECAY))));
  const affinity = sum([
    AFFINITY.namedAfter * Math.sign(namedAfter.length),
    AFFINITY.titleSimilarity * titleSimilarity2,
    AFFINITY.imports * Number(imports.length > 0 || updated !== void 0),
    AFFINITY.sameFolder * Number(sameFolder)
  ]);
  return reach * (1 + affinity) + UNSEEN_PATH * affinity + Number(edited) * EDITED;
}

// src/analysis/selection/likely-tests.ts
var MAX_CASES = 10;
var MIN_SHARE_OF_BEST = 0.25;
var INTEREST = {
  /** Most tests of an application read its changed `config`, and only a few request the changed handler. */
  general: 0.25,
  /** `prisma.test.ts` is more likely about `prisma.ts` than about `mongoose.ts`, if it may reach both. */
  ownFile: 2
};
var LOAD_REASONS = { definitely: "imports a changed file indirectly", possibly: "may load a changed file" };
function likelyTests(graph, impacts, { tests: affected, effects }, testNames, runs) {
  const ranBy = changedFunctionsRun(runs, impacts);
  const signalsOf = collectSignals(graph, impacts, affected, testNames, effects);
  const scored = affected.flatMap((test) => {
    const signals = signalsOf(test);
    const ran = ranBy.get(test)?.map(locationOf);
    const recorded = runs && ran ? { commit: runs.recording.commit, ran } : null;
    const reasons = [...recorded ? [describeRun(recorded)] : [], ...reasonsFor(graph, signals)];
    return reasons.length > 0 && !test.file.test?.buildOnly ? { row: rowFor(test, signals, reasons, recorded), score: scoreOf(signals), signals } : [];
  });
  const isKnown = ({ row, signals }) => row.recorded !== null || runs !== null && signals.edited;
  scored.sort(
    (a, b) => Number(a.row.command === null) - Number(b.row.command === null) || Number(isKnown(b)) - Number(isKnown(a)) || b.score - a.score || Number(b.signals.parallelFolder) - Number(a.signals.parallelFolder) || compareText(a.row.file, b.row.file)
  );
  return scored.map(({ row }) => row);
}
function rowFor({ file }, signals, reasons, recorded) {
  const routes = signals.routes.flat().sort(likeliestFirst);
  const bestOfEachCase = [...groupBy(routes, ({ node }) => node).values()].map((found) => at(found, 0));
  const listed = bestOfEachCase.filter(
    (route) => route.weight >= at(routes, 0).weight * MIN_SHARE_OF_BEST && !startsWithImport(route)
  );
  const reached = unique(routes.filter((route) => !startsWithImport(route)).map(targetOf));
  return {
    file: file.path,
    package: file.package,
    confidence: recorded ? "high" : confidenceOf(signals),
    reasons,
    reaches: reached.filter(isStep).map(locationOf),
    cases: listed.slice(0, MAX_CASES).map(caseOf),
    omitted_cases: Math.max(listed.length - MAX_CASES, 0),
    recorded,
    command: isRunnable(file) ? commandLine([file]) : null
  };
}
function describeRun({ commit, ran }) {
  const names = unique(ran.map(({ name }) => name));
  return `ran ${shortList(names, 2)} at commit ${commit.slice(0, 7)}`;
}
function caseOf(route) {
  const { line, name } = locationOf(route.node);
  return { line, name, call_path: stepsOf2(route).map(locationOf), inferred: !isResolved(route) };
}
function confidenceOf({ edited, namedAfter, imports, updated, routes }) {
  const all = routes.flat();
  if (edited || all.some(isResolved) || namedAfter.some((file) => imports.includes(file))) return "high";
  if (updated) return "medium";
  return namedAfter.length + imports.length > 0 || all.some((route) => !startsWithImport(route)) ? "medium" : "low";
}
function reasonsFor(graph, { edited, namedAfter, imports, updated, loads, sameFolder, routes }) {
  const best = routes.map((found) => at(found, 0)).sort((a, b) => interestOf(b, namedAfter) - interestOf(a, namedAfter) || likeliestFirst(a, b));
  return [
    ...edited ? ["changed"] : [],
    ...unique(best.slice(0, 3).map((route) => describe2(graph, route))),
    ...namedAfter.length > 0 ? [`named after ${shortList(namedAfter, 2)}`] : [],
    ...imports.length > 0 ? [`imports ${shortList(imports, 2)}`] : loads ? [LOAD_REASONS[loads]] : [],
    ...updated ? [`imports ${updated.through ? `${updated.through}, which uses ` : ""}${updated.name}`] : [],
    ...sameFolder ? ["in the same folder as a changed file"] : []
  ];
}
function interestOf(route, namedAfter) {
  const { unit, file } = targetOf(route);
  const isGeneral = unit.kind !== "function" || startsWithImport(route);
  return route.weight * (isGeneral ? INTEREST.general : 1) * (namedAfter.includes(file.path) ? INTEREST.ownFile : 1);
}
function describe2(graph, route) {
  const names = stepsOf2(route).map((node) => locationOf(node).name);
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
function stepsOf2(route) {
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
import { posix as posix22 } from "node:path";
var FOLDER_SUBJECTS = /* @__PURE__ */ new Set(["", ...LANGUAGES.flatMap(({ files }) => files.folderModules).map(subjectOfName)]);
var TestNames = class {
  #graph;
  #testsBySubject;
  /** For each subject, the folders of each source file that has it. */
  #sourceFolders = /* @__PURE__ */ new Map();
  constructor(graph) {
    this.#graph = graph;
    this.#testsBySubject = groupBy(graph.tests, ({ file }) => subjectOf2(file.path));
    for (const { path, role } of graph.workspace.files.values())
      if (role === "source") append(this.#sourceFolders, subjectOf2(path), subjectFolders(path));
  }
  /** Given `src/api/user.ts` and `src/db/user.ts`, `test/db/user.test.ts` is named after the second only. */
  namedAfter = memoize((source) => {
    const subject = subjectOf2(source);
    if (subject === "") return [];
    const language = this.#graph.workspace.files.get(source)?.language;
    const folders = subjectFolders(source);
    return (this.#testsBySubject.get(subject) ?? []).filter(
      (test) => (language === void 0 || language === test.file.language) && test.file.role === "test" && folderSimilarity(folders, subjectFolders(test.file.path)) >= this.#bestSimilarity(test)
    );
  });
  #bestSimilarity = memoize(({ file }) => {
    const folders = subjectFolders(file.path);
    const sources = this.#sourceFolders.get(subjectOf2(file.path)) ?? [];
    return sources.reduce((best, source) => Math.max(best, folderSimilarity(source, folders)), -1);
  });
};
function subjectOf2(path) {
  const subject = subjectOfName(posix22.basename(path));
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

// src/repo/hashes.ts
import { createHash as createHash2 } from "node:crypto";
async function hashesOf(snapshot, paths) {
  const present = /* @__PURE__ */ new Set([...snapshot.files, ...snapshot.links.keys()]);
  const texts = await snapshot.read(paths);
  return new Map(
    paths.map((path) => {
      const text = texts.get(path);
      if (!present.has(path)) return [path, null];
      return [
        path,
        typeof text === "string" && !isUndecoded(text) ? createHash2("sha256").update(text).digest("hex") : ""
      ];
    })
  );
}

// src/report/since-recording.ts
async function changeSinceRecording(change, { commit, uncommitted }) {
  if (commit === change.baseCommit && uncommitted.length === 0) return null;
  const [since, hashes] = await Promise.all([
    change.since(commit),
    hashesOf(
      change.after,
      uncommitted.map(({ file }) => file)
    )
  ]);
  const differing = uncommitted.filter(({ file, hash }) => hash === "" || hash !== hashes.get(file));
  const isRecordedAsCommitted = (path) => !hashes.has(path);
  const others = since.files.flatMap((each) => {
    const { file, previousFile } = each;
    const committed = [file, previousFile ?? file].filter(isRecordedAsCommitted);
    return committed.length === 2 ? [each] : committed.map((path) => wholeFile(path, path === file));
  });
  return { ...since, files: [...others, ...differing.map(({ file }) => wholeFile(file, hashes.get(file) !== null))] };
}
function wholeFile(file, exists) {
  return { file, previousFile: null, status: exists ? "added" : "deleted", isText: true, hunks: [] };
}

// src/report/selection.ts
async function readOtherFiles(workspace, change) {
  const [references, project] = await Promise.all([
    findFileReferences(workspace, changedPaths(change.files)),
    readProjectChange(workspace, change)
  ]);
  return { references, project };
}
async function readChanges(workspace, change, recording) {
  const read = async (each) => ({
    change: each,
    otherFiles: await readOtherFiles(workspace, each)
  });
  const since = recording && await changeSinceRecording(change, recording);
  return [await read(change), ...since ? [await read(since)] : []];
}
async function selectTests(analysis, change, known) {
  const {
    graph,
    config,
    evidence: { runs }
  } = analysis;
  const [own2, since] = known ?? await readChanges(graph.workspace, change, runs?.recording);
  const { edits, ...differences } = await findDifferences(analysis, own2);
  const { impacts } = differences;
  const testNames = new TestNames(graph);
  const select = (some, recorded) => affectedTests(graph, some.impacts, testNames, config.test_triggers, some.project, recorded);
  const { affected, summary = null } = runs ? selectWithRecording(runs, select, differences, since ? await findDifferences(analysis, since) : null) : { affected: select(differences) };
  const likely = likelyTests(graph, impacts, affected, testNames, runs);
  const mayHelp = !runs && recordingMayHelp(graph, impacts, affected.tests, (some) => select({ ...differences, impacts: some }).tests);
  return { change, edits, impacts, testNames, affected, likely, recorded: summary, recordingMayHelp: mayHelp };
}
async function findDifferences({ graph, config, baseCache }, { change, otherFiles: { references, project } }) {
  const edits = await readEdits(change, graph.workspace, baseCache);
  const isIgnored = globMatcher(config.ignore_changes);
  const relevant = edits.filter(({ file, previousFile }) => !isIgnored(file) || !isIgnored(previousFile ?? file));
  const found = findImpacts(graph, relevant, await formerLinkers(graph.workspace, change, relevant), references);
  return { edits, impacts: found.map((impact) => narrowToChangedFields(impact, project)), project };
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
var NO_BASE = { note: "No base report was given." };
async function buildReport(request) {
  const { repository, change, coverage, junit = [], maxShards, timings: earlier = [], testsRun = "auto" } = request;
  const analysis = await analyseRepository(request, change.after);
  const { graph } = analysis;
  const mutants = request.mutationResults?.(graph) ?? null;
  const selection = await selectTests(analysis, change);
  const results = buildChanged(analysis, selection, mutants?.survivors);
  const { changed } = results;
  const measured = timingsOf(graph, junit);
  const recorded = junit.length > 0 ? new Set(measured.keys()) : null;
  const run = coverage && {
    graph,
    coverage,
    declared: testsRun,
    affected: new Set(selection.affected.tests),
    recorded,
    runs: analysis.evidence.runs
  };
  const base = request.base ?? (request.maxCoverageDrop === void 0 ? void 0 : NO_BASE);
  const comparison = base ? await buildComparison(analysis, run, base) : null;
  const given = timingsOf(graph, earlier);
  const ofBase = base && "report" in base ? timingsSince(base.report.timings, base.changeSince) : [];
  const ofRecording = request.recording?.tests.map(({ file, seconds }) => [file, seconds]) ?? [];
  const timings = withEarlierTimings(graph, given, new Map([...ofRecording, ...ofBase]));
  const order = runOrder(changed.likely_tests, changed.affected_tests);
  const plan = maxShards === void 0 ? null : buildShards(graph, order, maxShards, timings);
  const head = request.headCommit ?? change.analysedCommit;
  const report = {
    schema_version: SCHEMA_VERSION,
    commits: { base: change.baseCommit, analysed: change.analysedCommit, head },
    head_lines: await headLines(repository, change, head),
    changed,
    coverage: results.coverage,
    comparison,
    risk: buildRisk(analysis, { includeTested: false, limit: TOP_RISKS }),
    shards: plan?.shards ?? null,
    time_estimate: estimateTime(graph, selection.affected.tests, timings),
    test_results: junit.length > 0 ? testResults(graph, junit, changed.changed_functions) : null,
    mutation: mutants && mutationSummary(mutants, results),
    gates: gatesOf(request, results, comparison),
    warnings: mergeWarnings(
      changed.warnings,
      plan ? [...plan.warnings, ...unmatchedTimingsWarnings(earlier, timings)] : [],
      mutants?.warnings ?? []
    )
  };
  return { report, ...whatToKeep(analysis, run, comparison, { timings: measured, earlierTimings: timings }) };
}
function whatToKeep(analysis, run, comparison, times) {
  const status = comparison?.status ?? "no_base";
  const isWhole = run !== null && (status === "no_base" ? seemsWhole(run) : status === "compared");
  const coverage = isWhole ? percentOf(measuredCounts(run)) : comparison?.head_coverage ?? null;
  const earlierTrend = comparison?.trend ?? [];
  return {
    projectCoverage: coverage,
    baseReportFor: (commit) => buildBaseReport(analysis, { commit, isWhole, coverage, ...times, earlierTrend })
  };
}
function gatesOf(request, { changed, coverage }, comparison) {
  const { gates, requireTestChanges, maxCoverageDrop } = request;
  const hasTestsToRun = changed.affected_tests.length > 0 || coverage !== null;
  return [
    ...coverageGates(coverage, gates),
    ...requireTestChanges ? [testChangesGate(changed.source_without_test_changes)] : [],
    ...comparison && maxCoverageDrop !== void 0 ? [coverageDropGate(comparison, maxCoverageDrop, hasTestsToRun)] : []
  ];
}
function mutationSummary(mutants, { survivors, mutableFiles }) {
  return {
    score: mutants.score,
    stale: mutants.stale,
    survivors,
    other_survivors: Math.max(mutants.survived, mutants.survivors.length) - survivors.length,
    no_tests: mutants.no_tests,
    unmutated_files: mutableFiles.filter((file) => mutants.mutated_files?.includes(file) === false)
  };
}
async function headLines(repository, { analysedCommit, files }, head) {
  if (analysedCommit === null || head === null || head === analysedCommit) return [];
  const changed = new Set(files.map(({ file }) => file));
  return (await diffCommits(repository, analysedCommit, head)).map(({ file, previousFile, hunks }) => ({ file: previousFile ?? file, head_file: file, hunks })).filter(({ file }) => changed.has(file));
}

// src/mutation/results/load.ts
import { isAbsolute as isAbsolute2, join as join6, posix as posix26, resolve } from "node:path";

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
import { posix as posix25 } from "node:path";

// src/mutation/results/formats/cargo-mutants.ts
import { posix as posix23 } from "node:path";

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
  const diffText = (diff) => (diff && readText(root, posix23.join(posix23.dirname(path), diff.replaceAll("\\", "/")))) ?? "";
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
import { join as join5, posix as posix24 } from "node:path";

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
  const folder = posix24.dirname(path);
  if (!isMutmutFolder(root, folder)) return { tools: ["mutmut"], outcomes, files: [], basePath: folder };
  const run = readMutmutFolder(root, folder);
  const agree = run.outcomes.killed === outcomes.killed && run.outcomes.survived === outcomes.survived;
  const inconsistency = `mutmut has run since they were exported. ${EXPORT_AGAIN}`;
  return { ...run, outcomes, ...agree ? {} : { inconsistency } };
}
function isMutmutFolder(root, folder) {
  return readText(root, posix24.join(folder, "mutmut-stats.json")) !== null;
}
function readMutmutFolder(root, folder) {
  const textOf2 = (path) => readText(root, posix24.join(folder, path));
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
import { createHash as createHash3 } from "node:crypto";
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
  return createHash3("sha256").update(lines.join("\n")).digest("hex");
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
  const file = FILES_IN_FOLDER.map((name) => posix25.join(folder, name)).find((path) => isFile(root, path));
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
  return [isAbsolute2(path) ? posix26.join(path, resultsIn(resolve(path), ".") ?? ".") : resultsIn(root, path) ?? path];
}
function findToolOutput(root, { packages }) {
  const disk = openDisk(root);
  return unique([".", ...[...packages].sort(compareText)]).flatMap((folder) => TOOL_OUTPUT_FOLDERS.map((output) => posix26.join(folder, output))).filter((folder) => disk.stat(folder)?.isDirectory()).flatMap((folder) => resultsIn(root, folder) ?? []);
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
  const paths = listFiles(join6(root, RETAINED_FOLDER)).map((path) => posix26.join(RETAINED_FOLDER, path)).sort((a, b) => compareText(b, a));
  const records = paths.filter((path) => path.includes("/mutation-sweeps/") && path.endsWith(`/${SWEEP_RECORD}`));
  const sweeps = new Set(records.map((path) => posix26.dirname(path)));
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

// src/report/place-base.ts
async function placeBase(repository, report, change, readChangeSince) {
  const { commit } = report;
  const name = commit.slice(0, 7);
  if (commit === change.baseCommit) return { report, changeSince: change, commitsBehind: 0 };
  const [found] = await findCommits(repository, [commit]);
  if (!found) {
    const cure = await isShallow(repository) ? 'Run "git fetch --unshallow", or use' : "Fetch it, or use";
    throw new InputError(
      `The base report is of commit ${name}, which this repository lacks. ${cure} a report of this repository.`
    );
  }
  const base = change.baseCommit;
  if (!base || !await isAncestor(repository, commit, base))
    return {
      note: `The base report is of commit ${name}, which is not an ancestor of the change's base. Merge that commit, or use an older report.`
    };
  const count = await git(repository, ["rev-list", "--count", "--first-parent", `${commit}..${base}`, "--"]);
  return { report, changeSince: await readChangeSince(commit), commitsBehind: Number(count) };
}

// src/results/base-report.ts
import { readFileSync as readFileSync4, statSync as statSync4 } from "node:fs";
var MAX_MEBIBYTES = 32;
var WRITE_AGAIN = 'Write it again with "testreach report --write-base-report".';
var Versioned = object({ base_report_version: number() });
function readBaseReport(path, label) {
  try {
    if (statSync4(path).size > MAX_MEBIBYTES * 2 ** 20)
      throw new InputError(`It is larger than the limit of ${MAX_MEBIBYTES} MiB. Check the path.`);
    return parseBaseReport(new TextDecoder().decode(readFileSync4(path)));
  } catch (error) {
    const cause = error instanceof InputError ? error.message : `${messageOf(error)}. Check the path.`;
    throw new InputError(`Cannot use the base report ${label}. ${cause}`, { cause: error });
  }
}
function parseBaseReport(text) {
  const data = parseJson(text);
  if (!is(Versioned, data)) throw new InputError(`It is another kind of JSON file. ${WRITE_AGAIN}`);
  if (data.base_report_version > BASE_REPORT_VERSION)
    throw new InputError(
      `Its format is version ${data.base_report_version}, and this release reads ${BASE_REPORT_VERSION}. Update testreach.`
    );
  const result = safeParse(BaseReport, data, { abortEarly: true });
  if (result.success) return result.output;
  throw new InputError(`It is damaged: the first error is at ${getDotPath(result.issues[0])}. ${WRITE_AGAIN}`);
}
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(`It is not JSON in UTF-8, or it is cut short. ${WRITE_AGAIN}`);
  }
}

export {
  readEdits,
  readChange,
  readCommitChange,
  functionKeys,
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
  changedFunctions,
  TestNames,
  likeliestRoutes,
  edgesOf,
  Readers,
  hashesOf,
  readChanges,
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
  loadJunit,
  placeBase,
  readBaseReport,
  parseBaseReport
};
