"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// src/support/collections.ts
function sum(numbers) {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}
function getOrCreate(map, key, make) {
  const known = map.get(key);
  if (known !== void 0 || map.has(key)) return known;
  const made = make();
  map.set(key, made);
  return made;
}
function memoize(compute) {
  const known = /* @__PURE__ */ new Map();
  return (key) => getOrCreate(known, key, () => compute(key));
}
function at(items, index) {
  const item = items[index];
  if (item === void 0) throw new RangeError(`No item at index ${index} of ${items.length}`);
  return item;
}

// src/recorders/node/activity.ts
var LISTS = ["loaded", "read", "listed", "unobserved", "uses", "started"];
var Activity = class {
  #ran = /* @__PURE__ */ new Map();
  #lists = /* @__PURE__ */ new Map();
  #isUnfollowed = false;
  add(facts) {
    for (const [file, positions] of Object.entries(facts.ran ?? {})) {
      const known = getOrCreate(this.#ran, file, () => /* @__PURE__ */ new Map());
      for (const position of positions) known.set(String(position), position);
    }
    for (const name of LISTS) {
      for (const item of facts[name] ?? []) getOrCreate(this.#lists, name, () => /* @__PURE__ */ new Set()).add(item);
    }
    this.#isUnfollowed ||= facts.unfollowed ?? false;
  }
  facts() {
    return {
      ran: Object.fromEntries([...this.#ran].map(([file, positions]) => [file, [...positions.values()]])),
      ...Object.fromEntries([...this.#lists].map(([name, items]) => [name, [...items]])),
      unfollowed: this.#isUnfollowed
    };
  }
};
var START_UP = { kind: "start-up" };
function fileContext(file) {
  return { kind: "file", file };
}
function childSetup(id) {
  return `child ${id}`;
}

// src/recorders/node/children.ts
var import_node_child_process = __toESM(require("node:child_process"), 1);
var import_node_worker_threads = __toESM(require("node:worker_threads"), 1);

// src/recorders/trace.ts
var ROOT_VARIABLE = "TESTREACH_RECORD_ROOT";
var TRACE_FOLDER_VARIABLE = "TESTREACH_RECORD_TRACES";

// src/recorders/node/originals.ts
var import_node_fs = __toESM(require("node:fs"), 1);
var import_node_path = __toESM(require("node:path"), 1);
var import_node_url = __toESM(require("node:url"), 1);
var { openSync, writeSync, readdirSync, realpathSync } = import_node_fs.default;
var { basename, dirname, isAbsolute, join, resolve, sep } = import_node_path.default;
var { fileURLToPath } = import_node_url.default;
var { parse: parseJson, stringify: toJson } = JSON;
var { cwd, nextTick } = process;
var { closeSync, fstatSync, readSync } = import_node_fs.default;
var { bigint: nanoseconds } = process.hrtime;
var { random } = Math;
function seconds() {
  return Number(nanoseconds()) / 1e9;
}
function newId() {
  return Math.floor(random() * 2 ** 32) * 2 ** 20 + process.pid % 2 ** 20;
}
function idOf(...words) {
  let id = 0n;
  for (const character of toJson(words))
    id = (id * 1000003n + BigInt(character.codePointAt(0) ?? 0)) % (2n ** 53n - 111n);
  return Number(id);
}
function readText(file) {
  return attempt(() => {
    const descriptor2 = openSync(file, "r");
    try {
      const buffer = Buffer.alloc(fstatSync(descriptor2).size);
      return buffer.toString("utf8", 0, readSync(descriptor2, buffer, 0, buffer.length, 0));
    } finally {
      closeSync(descriptor2);
    }
  });
}
function attempt(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

// src/recorders/node/paths.ts
var ROOT = resolve(process.env[ROOT_VARIABLE] ?? ".");
var INSTALLED = /[\\/](?:(?:node_modules|\.yarn|\.git)(?:[\\/]|$)|\.pnp\.[^\\/]+$)/;
var PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/@.][^\\/]*/;
var realFolder = memoize((folder) => attempt(() => realpathSync.native(folder)) ?? folder);
function projectPath(absolute) {
  if (absolute === ROOT) return absolute;
  if (!absolute.startsWith(ROOT + sep)) return null;
  if (!INSTALLED.test(absolute.slice(ROOT.length))) return absolute;
  const real = absolute.replace(PACKAGE_FOLDER, realFolder);
  return real.startsWith(ROOT + sep) && !INSTALLED.test(real.slice(ROOT.length)) ? real : null;
}
var projectScript = memoize((name) => {
  const path2 = name.startsWith("file:") ? attempt(() => fileURLToPath(name)) : name;
  if (path2 === null || !isAbsolute(path2) || path2 === __filename) return null;
  return projectPath(resolve(path2.replace(/\?[\w&=.%-]*$/, "")));
});

// src/recorders/node/callers.ts
var inPackage = (names) => new RegExp(`[\\\\/]node_modules[\\\\/](?:${names.replaceAll("/", "[\\\\/]")})[\\\\/]`);
var NODE_LOADER = /^node:(?:internal\/(?:modules|source_map|test_runner\/snapshot|assert|errors\/error_source|util\/inspect)|assert)/;
var LOADER = inPackage(
  "jest-(?:runtime|resolve|haste-map|snapshot/build|message-util|config)|@jest/(?:transform|snapshot-utils)|@vitest/snapshot|vite-node|tsx|ts-node|@babel/register|@swc-node/register|(?:@cspotcode/)?source-map-support"
);
var RUNNER = inPackage(
  "mocha|vitest|@vitest/[\\w-]+|tinypool|jest|jest-(?:circus|cli|jasmine2|runner)|@jest/[\\w-]+|nyc"
);
var FORWARDER = /[\\/]node_modules[\\/]graceful-fs[\\/]|[\\/]\.pnp\.cjs$/;
var RUNS_MODULE = /(?:^|\.)(?:_compile|_execModule|run|runSync)$/;
var partyOf = memoize((script) => {
  if (NODE_LOADER.test(script) || LOADER.test(script)) return "loader";
  if (script.startsWith("node:internal/test_runner/")) return "runner";
  if (script === "" || script === __filename || script.startsWith("node:") || FORWARDER.test(script)) return "none";
  if (projectScript(script) !== null) return "project";
  return RUNNER.test(script) ? "runner" : "library";
});
function originOfCall(depth = Number.POSITIVE_INFINITY) {
  const frames = callSites(depth).map((site) => ({ site, script: site.getFileName() ?? "" })).filter(({ script: script2 }) => partyOf(script2) !== "none");
  const script = frames[0]?.script ?? "";
  const caller = partyOf(script);
  const nearest = frames.find((frame) => ["project", "loader"].includes(partyOf(frame.script)));
  if (!nearest) return { caller, script, cause: "none" };
  if (partyOf(nearest.script) === "project") return { caller, script, cause: "project" };
  const { script: outermost = "" } = frames[frames.indexOf(nearest) - 1] ?? {};
  const isTopLevel2 = partyOf(outermost) === "library" && RUNS_MODULE.test(nearest.site.getFunctionName() ?? "");
  return { caller, script, cause: isTopLevel2 ? "library" : "loader" };
}
function callSites(depth) {
  const { prepareStackTrace, stackTraceLimit } = Error;
  const holder = {};
  try {
    Error.prepareStackTrace = (_, sites) => sites;
    Error.stackTraceLimit = depth;
    Error.captureStackTrace(holder);
    return Array.isArray(holder.stack) ? holder.stack : [];
  } finally {
    Error.prepareStackTrace = prepareStackTrace;
    Error.stackTraceLimit = stackTraceLimit;
  }
}
function isFormattingStack() {
  return callSites(1).length === 0;
}

// src/recorders/node/session.ts
function inspector() {
  return require("node:inspector");
}
var own;
function session() {
  if (own) return own;
  own = new (inspector()).Session();
  own.connect();
  return own;
}
function isOwn(other) {
  return other === own;
}
function post(method, parameters = {}) {
  let answer;
  session().post(method, parameters, (error, result) => {
    answer = { error, result };
  });
  if (!answer || answer.error) throw answer?.error ?? new Error(`V8 did not answer ${method}.`);
  return answer.result;
}

// src/recorders/node/wrap.ts
function wrapped(original, wrapper) {
  function replacement(...args) {
    return wrapper((changed = args) => Reflect.apply(original, this, changed), args, this);
  }
  const { prototype: _, ...properties } = Object.getOwnPropertyDescriptors(original);
  return Object.defineProperties(replacement, properties);
}
function wrap(owner, name, wrapper) {
  const original = Reflect.get(owner, name);
  if (typeof original === "function") Reflect.set(owner, name, wrapped(original, wrapper));
}
function onAssignment(owner, name, listener) {
  let value = owner[name];
  Object.defineProperty(owner, name, {
    configurable: true,
    enumerable: true,
    get: () => value,
    set(assigned) {
      value = assigned;
      listener(assigned);
    }
  });
}

// src/recorders/node/counters.ts
var ENDS_COUNTING = /* @__PURE__ */ new Set(["Profiler.stopPreciseCoverage", "Profiler.disable"]);
var reader;
var isCounting = false;
var others = /* @__PURE__ */ new Map();
var takesByOthers = 0;
function startCounting(newReader) {
  reader = newReader;
  resume();
}
function stopCounting() {
  reader = void 0;
  pause();
}
function take() {
  if (!reader) return true;
  if (others.size > 0) return false;
  const answer = attempt(() => post("Profiler.takePreciseCoverage"));
  if (answer) reader.receive(answer.result);
  else reader.lose();
  return true;
}
function hasOtherReader() {
  return others.size > 0;
}
function countOfOtherTakes() {
  return takesByOthers;
}
function watchOtherSessions() {
  const { prototype } = inspector().Session;
  wrap(prototype, "post", (call, args, session2) => {
    const [method, parameters] = args;
    if (isOwn(session2)) return call();
    if (method === "Profiler.takePreciseCoverage") return call(withCopiedResult(args));
    if (ENDS_COUNTING.has(String(method))) return endOther(session2, call);
    if (method !== "Profiler.startPreciseCoverage") return call();
    if (others.size > 0) reader?.lose();
    pause();
    const result = call();
    others.set(session2, typeof parameters === "object" ? { ...parameters } : {});
    resume();
    return result;
  });
  wrap(prototype, "disconnect", (call, _, session2) => isOwn(session2) ? call() : endOther(session2, call));
}
function endOther(session2, call) {
  if (!others.has(session2) && others.size > 0) {
    reader?.lose();
    return call();
  }
  if (others.size === 1 && reader) session2.post("Profiler.takePreciseCoverage");
  pause();
  try {
    return call();
  } finally {
    others.delete(session2);
    resume();
  }
}
function withCopiedResult(args) {
  const callback = args.find((arg) => typeof arg === "function");
  const copy = (error, answer) => {
    if (answer) {
      takesByOthers++;
      reader?.receive(answer.result);
    }
    callback?.(error, answer);
  };
  return [args[0], typeof args[1] === "function" ? void 0 : args[1], copy];
}
function pause() {
  if (!isCounting) return;
  take();
  post("Profiler.stopPreciseCoverage");
  isCounting = false;
}
function resume() {
  if (!reader || isCounting) return;
  for (const { callCount, detailed } of others.values()) {
    if (!callCount) reader.lose();
    if (detailed && reader.reusesModules) turnOptimiserOff();
  }
  if (others.size > 0) return;
  post("Profiler.enable");
  post("Profiler.startPreciseCoverage", { callCount: true, detailed: !reader.reusesModules });
  isCounting = true;
}
function turnOptimiserOff() {
  const { setFlagsFromString } = require("node:v8");
  setFlagsFromString("--no-turbofan");
  setFlagsFromString("--no-maglev");
}

// src/recorders/node/output.ts
var TRACE_FOLDER = process.env[TRACE_FOLDER_VARIABLE] ?? "";
var descriptor;
var unwritten = Buffer.alloc(0);
function write(entry) {
  unwritten = Buffer.concat([unwritten, Buffer.from(`${toJson(entry)}
`)]);
  attempt(() => {
    const file = openTrace();
    while (unwritten.length > 0) unwritten = unwritten.subarray(writeSync(file, unwritten));
  });
}
function openTrace() {
  descriptor ??= openSync(join(TRACE_FOLDER, `node-${newId()}.jsonl`), "a");
  return descriptor;
}

// src/recorders/node/pending-work.ts
var import_node_timers = __toESM(require("node:timers"), 1);
var BRIEF_MS = 100;
var active = process;
var seen = /* @__PURE__ */ new WeakSet();
var newTimers;
function watchPendingWork() {
  if (newTimers) return;
  const [timeout, immediate] = [import_node_timers.default.setTimeout(() => {
  }), import_node_timers.default.setImmediate(() => {
  })];
  import_node_timers.default.clearTimeout(timeout);
  import_node_timers.default.clearImmediate(immediate);
  watchConstructor(timeout, "_idleTimeout");
  watchConstructor(immediate, "_onImmediate");
  newTimers = [];
  newWork();
}
function newWork() {
  if (!newTimers) return [];
  const isNew = (item) => !seen.has(item) && Boolean(seen.add(item));
  const isConnection = ({ connecting, remoteAddress }) => connecting || remoteAddress !== void 0;
  const isClosing = (request) => request.constructor.name === "FileHandleCloseReq";
  const requests = active._getActiveRequests().filter((request) => !isClosing(request) && isNew(request));
  const connections = active._getActiveHandles().filter(isConnection).filter(isNew);
  return [
    ...newTimers.splice(0).map((timer) => ({
      isPending: () => !timer._destroyed && timer.hasRef(),
      mayBeEndless: Boolean(timer._repeat),
      isBrief: (timer._idleTimeout ?? 0) <= BRIEF_MS
    })),
    ...requests.map((request) => ({
      isPending: () => active._getActiveRequests().includes(request),
      mayBeEndless: false,
      isBrief: true
    })),
    ...connections.map((connection) => ({
      isPending: () => !connection.destroyed && active._getActiveHandles().includes(connection),
      mayBeEndless: true,
      isBrief: false
    }))
  ];
}
function watchConstructor(sample, field) {
  Object.defineProperty(Object.getPrototypeOf(sample), field, {
    configurable: true,
    set(value) {
      Object.defineProperty(this, field, { value, configurable: true, enumerable: true, writable: true });
      if (!newTimers || originOfCall(12).caller === "runner") return;
      if (newTimers.push(this) % 1e4 === 0) newTimers = newTimers.filter((timer) => !timer._destroyed);
    }
  });
}

// src/recorders/node/contexts.ts
var base = newScope([START_UP]);
var loads = [];
var unfinished = [];
var inherited = /* @__PURE__ */ new Set();
function currentContexts() {
  return base.contexts;
}
function isInTest() {
  return base.contexts.some(({ kind }) => kind !== "start-up");
}
function leftoverWork() {
  return unfinished.flatMap(({ work }) => work);
}
function note(facts) {
  for (const { activity } of [loads.at(-1) ?? base, ...unfinished]) activity.add(facts);
}
function noteTake(modules) {
  const waiting = unfinished.filter(({ awaitedTake }) => awaitedTake !== void 0);
  for (const scope of [loads.at(-1) ?? base, ...waiting]) for (const file of modules) scope.modules.add(file);
  for (const scope of waiting) {
    writeScope(scope);
    write({ context: START_UP, followed: scope.awaitedTake });
    scope.awaitedTake = void 0;
  }
}
function alsoCredit(context) {
  base.contexts.push(context);
}
function enter(context, isTaken = false) {
  end(base, isTaken);
  base = newScope([context]);
  for (const facts of inherited) base.activity.add(facts);
}
function flush(isTaken = false) {
  while (loads.length > 0) endLoad();
  const { contexts } = base;
  enter(START_UP, isTaken);
  base.contexts = contexts;
  unfinished.forEach(writeScope);
}
function loadDepth() {
  return loads.length;
}
function startLoad(file) {
  settle(false);
  loads.push({ ...newScope([]), modules: /* @__PURE__ */ new Set([file]) });
}
function endLoad() {
  const scope = loads.at(-1);
  if (!scope) return;
  const facts = end(scope, false);
  loads.pop();
  note(facts);
}
function end(scope, isTaken) {
  if (!settle(isTaken)) {
    scope.awaitedTake = newId();
    scope.activity.add({ started: [scope.awaitedTake] });
  }
  const facts = writeScope(scope);
  if (isUnfinished(scope)) unfinished.push(scope);
  return facts;
}
function settle(isTaken) {
  const hasCounts = isTaken || take();
  const started = newWork();
  for (const scope of [loads.at(-1) ?? base, ...unfinished]) {
    const isTest = scope.contexts.some(({ kind }) => kind === "file");
    scope.work = [...scope.work, ...started].filter((work) => work.isPending() && (isTest || !work.mayBeEndless));
  }
  for (const scope of unfinished) if (!isUnfinished(scope)) writeScope(scope);
  unfinished = unfinished.filter(isUnfinished);
  return hasCounts;
}
function isUnfinished({ work, awaitedTake }) {
  return work.length > 0 || awaitedTake !== void 0;
}
function writeScope(scope) {
  const facts = scope.activity.facts();
  scope.activity = new Activity();
  for (const context of scope.contexts) write({ context, ...facts });
  if (scope.modules.size > 0) write({ context: { kind: "load", modules: [...scope.modules] }, ...facts });
  return facts;
}
function newScope(contexts) {
  return { contexts, modules: /* @__PURE__ */ new Set(), activity: new Activity(), work: [] };
}

// src/recorders/node/variables.ts
var RUNNER_VARIABLE = "TESTREACH_RECORD_RUNNER";
var CHILD_VARIABLE = "TESTREACH_RECORD_NODE_CHILD";
var REFUSAL_FILE = "node-v8-coverage";

// src/recorders/node/children.ts
var NODE_PROGRAM = /(?:^|[\\/])(?:node(?:\.exe)?|tsx|ts-node)$|\.[cm]?js$/;
var SHELL_SYNTAX = /[;&|<`*?\n]|\$\(/;
function takeChildId() {
  const { isMainThread: isMainThread4, getEnvironmentData, setEnvironmentData } = import_node_worker_threads.default;
  const id = isMainThread4 ? process.env[CHILD_VARIABLE] : getEnvironmentData(CHILD_VARIABLE);
  if (isMainThread4) delete process.env[CHILD_VARIABLE];
  else setEnvironmentData(CHILD_VARIABLE, void 0);
  return id ? Number(id) : void 0;
}
function watchChildren(isChild) {
  const counts = () => {
    const { caller, cause } = originOfCall();
    return cause === "project" || cause !== "loader" && (isChild || isInTest() && caller !== "runner");
  };
  wrap(import_node_child_process.default.ChildProcess.prototype, "spawn", (call, [given], child) => {
    if (!counts()) return call();
    const options = given;
    const isNode = options.shell ? runsOnlyNode(options.args?.at(-1) ?? "") : NODE_PROGRAM.test(options.file);
    const id = noteChild(isNode, child);
    if (options.envPairs?.includes(`${TRACE_FOLDER_VARIABLE}=${TRACE_FOLDER}`))
      options.envPairs.push(`${CHILD_VARIABLE}=${id}`);
    return call();
  });
  for (const name of ["spawnSync", "execFileSync", "execSync"]) {
    wrap(import_node_child_process.default, name, (call, args) => {
      if (!counts()) return call();
      const isOptions = (arg) => typeof arg === "object" && arg !== null && !Array.isArray(arg);
      const index = name === "execSync" || isOptions(args[1]) ? 1 : 2;
      const options = args[index] ?? {};
      const words = [args[0], ...Array.isArray(args[1]) ? args[1] : []];
      const usesShell = name === "execSync" || options.shell;
      const id = noteChild(usesShell ? runsOnlyNode(words.join(" ")) : NODE_PROGRAM.test(String(args[0])));
      const env = options.env ?? process.env;
      if (env[TRACE_FOLDER_VARIABLE] !== TRACE_FOLDER || !isOptions(options)) return call();
      return call(Object.assign([...args], { [index]: { ...options, env: { ...env, [CHILD_VARIABLE]: `${id}` } } }));
    });
  }
  import_node_worker_threads.default.Worker = new Proxy(import_node_worker_threads.default.Worker, {
    construct(original, args, target) {
      if (!counts()) return Reflect.construct(original, args, target);
      const id = newId();
      import_node_worker_threads.default.setEnvironmentData(CHILD_VARIABLE, id);
      try {
        const worker = Reflect.construct(original, args, target);
        noteChild(true, worker, id);
        return worker;
      } finally {
        import_node_worker_threads.default.setEnvironmentData(CHILD_VARIABLE, void 0);
      }
    }
  });
}
function noteChild(isNode, running2, id = newId()) {
  const facts = { started: [id], uses: [childSetup(id)], unfollowed: !isNode };
  note(facts);
  if (!running2) return id;
  inherited.add(facts);
  for (const event of ["exit", "close"]) running2.once(event, () => inherited.delete(facts));
  return id;
}
function runsOnlyNode(command) {
  const [, doubleQuoted, singleQuoted, bare] = /^\s*(?:"([^"]*)"|'([^']*)'|(\S+))/.exec(command) ?? [];
  return !SHELL_SYNTAX.test(command) && NODE_PROGRAM.test(doubleQuoted ?? singleQuoted ?? bare ?? "");
}

// src/recorders/node/recording.ts
var import_node_module2 = require("node:module");

// src/recorders/node/commonjs.ts
var import_node_module = __toESM(require("node:module"), 1);
var MAX_NESTED_LOADS = 200;
var loader = import_node_module.default;
function onModuleLoaded(listener) {
  wrap(import_node_module.default.prototype, "load", (call, _, module2) => {
    const result = call();
    listener(module2);
    return result;
  });
}
function watchSharedModules() {
  let count = 0;
  wrap(import_node_module.default.prototype, "load", (call, [name]) => {
    const file = projectScript(String(name));
    const isTest = currentContexts().some((context) => "file" in context && context.file === file);
    if (file === null || isTest || file.endsWith(".json") || hasOtherReader()) return call();
    if (++count > MAX_NESTED_LOADS && loadDepth() > 0) return call();
    startLoad(file);
    try {
      return call();
    } finally {
      endLoad();
    }
  });
  const resolved = /* @__PURE__ */ new Map();
  wrap(import_node_module.default, "_load", (call, [request, parent]) => {
    const result = call();
    const from = parent?.filename;
    if (!from || projectScript(from) === null && projectScript(String(request)) === null) return result;
    const file = getOrCreate(
      resolved,
      `${from}\0${request}`,
      () => attempt(() => projectScript(loader._resolveFilename(request, parent)))
    );
    if (file !== null) note({ loaded: [file] });
    return result;
  });
}

// src/recorders/node/file-reads.ts
var import_node_fs2 = __toESM(require("node:fs"), 1);
var READS = [
  "access",
  "copyFile",
  "cp",
  "createReadStream",
  "exists",
  "lstat",
  "open",
  "openAsBlob",
  "readFile",
  "readlink",
  "realpath",
  "stat"
];
var LISTS2 = ["opendir", "readdir"];
var JSON_LOADER = /^node:internal\/modules\/|[\\/]jest-runtime[\\/]/;
var isBusy = false;
function watchFileReads(isShared2) {
  for (const name of [...READS, ...LISTS2]) {
    const wrapper = (call, args) => {
      if (isBusy) return call();
      isBusy = true;
      attempt(() => noteCall(name, args, isShared2()));
      isBusy = false;
      return call();
    };
    wrap(import_node_fs2.default, name, wrapper);
    wrap(import_node_fs2.default, `${name}Sync`, wrapper);
    wrap(import_node_fs2.default.promises, name, wrapper);
  }
}
function noteCall(name, [target, options], isShared2) {
  const path2 = pathOf(target);
  if (path2 === null || name === "open" && /^[wa]/.test(String(options))) return;
  const { caller, script, cause } = originOfCall();
  if (name === "readFile" && path2.endsWith(".json") && JSON_LOADER.test(script)) note({ loaded: [path2] });
  if (cause === "loader" || cause !== "project" && (caller === "runner" || !isInTest()) && cause !== "library")
    return;
  if (caller === "none" && isFormattingStack()) return;
  if (name === "cp" || LISTS2.includes(name)) {
    const isRecursive = name === "cp" || Boolean(options?.recursive);
    const { folders, files } = isRecursive ? treeAt(path2) : { folders: [path2], files: [] };
    note({ listed: folders, read: name === "cp" ? [path2, ...files] : [] });
  } else note({ read: [path2], unobserved: isShared2 && caller !== "project" ? [path2] : [] });
}
function pathOf(target) {
  if (typeof target === "number" || target === null || target === void 0) return null;
  const text = String(target);
  const path2 = typeof target === "object" && text.startsWith("file:") ? fileURLToPath(text) : text;
  if (path2.startsWith("[object ")) return null;
  return projectPath(isAbsolute(path2) ? resolve(path2) : resolve(cwd(), path2));
}
function treeAt(top) {
  const [folders, files] = [[top], []];
  for (const folder of folders) {
    for (const entry of attempt(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
      const path2 = projectPath(join(folder, entry.name));
      if (path2 !== null) (entry.isDirectory() ? folders : files).push(path2);
    }
  }
  return { folders, files };
}

// src/recorders/node/positions/ranges.ts
function rangesOf(functions, offset) {
  return functions.flatMap((each) => {
    const [range] = each.ranges;
    if (!range || range.startOffset < offset || isTopLevel(each)) return [];
    return { start: range.startOffset - offset, end: range.endOffset - offset, hasRun: range.count > 0 };
  });
}
function rangesThatRan(functions, offset) {
  return functions.filter(hasRun).flatMap((each) => {
    const ranges = rangesOf([each], offset);
    return /^<\w+>$/.test(each.functionName) ? ranges.map((range) => ({ ...range, end: range.start })) : ranges;
  });
}
function hasRun({ ranges }) {
  return (ranges[0]?.count ?? 0) > 0;
}
function isTopLevel({ functionName, ranges }) {
  return functionName === "" && ranges[0]?.startOffset === 0;
}
function pointAt(lines, offset) {
  const line = lines.lineAt(offset);
  return [line, offset - lines.startOf(line)];
}
function positionAt(lines, start3, end2) {
  return [...pointAt(lines, start3), ...pointAt(lines, end2)];
}

// src/support/lines.ts
var Lines = class {
  #starts = [0];
  constructor(text) {
    for (let end2 = text.indexOf("\n"); end2 !== -1 && end2 + 1 < text.length; end2 = text.indexOf("\n", end2 + 1)) {
      this.#starts.push(end2 + 1);
    }
  }
  get count() {
    return this.#starts.length;
  }
  /** The offset at which a line starts. Lines count from 1. */
  startOf(line) {
    return at(this.#starts, line - 1);
  }
  lineAt(offset) {
    const starts = this.#starts;
    let low = 0;
    let high = starts.length;
    while (high - low > 1) {
      const middle = low + high >>> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }
};

// node_modules/@jridgewell/sourcemap-codec/dist/sourcemap-codec.mjs
var comma = ",".charCodeAt(0);
var semicolon = ";".charCodeAt(0);
var chars = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
var intToChar = new Uint8Array(64);
var charToInt = new Uint8Array(128);
for (let i = 0; i < chars.length; i++) {
  const c = chars.charCodeAt(i);
  intToChar[i] = c;
  charToInt[c] = i;
}
function decodeInteger(reader2) {
  let value = 0;
  let shift = 0;
  let integer = 0;
  do {
    const c = reader2.next();
    integer = charToInt[c];
    value |= (integer & 31) << shift;
    shift += 5;
  } while (integer & 32);
  return value;
}
function decodeSign(num) {
  return num & 1 ? -2147483648 | -(num >>> 1) : num >>> 1;
}
function hasMoreVlq(reader2, max) {
  if (reader2.pos >= max) return false;
  return reader2.peek() !== comma;
}
var bufLength = 1024 * 16;
var StringReader = class {
  constructor(buffer) {
    this.pos = 0;
    this.buffer = buffer;
  }
  next() {
    return this.buffer.charCodeAt(this.pos++);
  }
  peek() {
    return this.buffer.charCodeAt(this.pos);
  }
  indexOf(char) {
    const { buffer, pos } = this;
    const idx = buffer.indexOf(char, pos);
    return idx === -1 ? buffer.length : idx;
  }
};
function decode(mappings) {
  const { length } = mappings;
  const reader2 = new StringReader(mappings);
  const decoded = [];
  let genColumn = 0;
  let sourcesIndex = 0;
  let sourceLine = 0;
  let sourceColumn = 0;
  let namesIndex = 0;
  do {
    const semi = reader2.indexOf(";");
    const line = [];
    let sorted = true;
    let lastCol = 0;
    genColumn = 0;
    while (reader2.pos < semi) {
      let seg;
      genColumn += decodeSign(decodeInteger(reader2));
      if (genColumn < lastCol) sorted = false;
      lastCol = genColumn;
      if (hasMoreVlq(reader2, semi)) {
        sourcesIndex += decodeSign(decodeInteger(reader2));
        sourceLine += decodeSign(decodeInteger(reader2));
        sourceColumn += decodeSign(decodeInteger(reader2));
        if (hasMoreVlq(reader2, semi)) {
          namesIndex += decodeSign(decodeInteger(reader2));
          seg = [genColumn, sourcesIndex, sourceLine, sourceColumn, namesIndex];
        } else {
          seg = [genColumn, sourcesIndex, sourceLine, sourceColumn];
        }
      } else {
        seg = [genColumn];
      }
      line.push(seg);
      reader2.pos++;
    }
    if (!sorted) sort(line);
    decoded.push(line);
    reader2.pos = semi + 1;
  } while (reader2.pos <= length);
  return decoded;
}
function sort(line) {
  line.sort(sortComparator);
}
function sortComparator(a, b) {
  return a[0] - b[0];
}

// src/recorders/node/positions/vite.ts
var REWRITTEN = /\bimport\s*[('"]|\bimport\.meta\.glob\b|\bfrom\s*['"]/;
var ADDS_IMPORTS = /\bimport(?:\.meta\.glob\b|\s*\(\s*[^\s'"])/;
function shiftedLinesFinder(source, script, mapRange) {
  const lines = new Lines(source);
  const firstLine = ADDS_IMPORTS.test(source) ? mapRange([2, 0], [script.count + 1, 0])?.[0] : void 0;
  return (line, mapped) => {
    const whole = mapRange([line, 0], [line + 1, 0]);
    if (!whole) return null;
    const [first, , last = first, lastColumn] = whole;
    const [startLine, startColumn = 0] = mapped ?? [last, lastColumn];
    const before = source.slice(lines.startOf(first), lines.startOf(startLine) + startColumn + 1);
    if (first !== firstLine && !REWRITTEN.test(before)) return null;
    return Array.from({ length: Math.abs(last - first) + 1 }, (_, index) => [Math.min(first, last) + index]);
  };
}

// src/recorders/node/positions/source-map.ts
var COMMENT = "//# sourceMappingURL=data:";
function inlineMapOf(code) {
  const start3 = code.lastIndexOf(COMMENT);
  const data = start3 < 0 ? void 0 : /^[^,\n]*;base64,([\w+/=]+)/.exec(code.slice(start3))?.[1];
  return data === void 0 ? null : parseJson(Buffer.from(data, "base64").toString());
}
function mappedLocator(file, code, offset, source, map) {
  const mapRange = rangeMapper(file, source, map);
  if (!mapRange) return null;
  const lines = new Lines(code);
  const shiftedLines = code.includes("__vite_ssr_") ? shiftedLinesFinder(source, lines, mapRange) : null;
  return (functions) => rangesThatRan(functions, offset).flatMap(({ start: start3, end: end2 }) => {
    const position = mapRange(pointAt(lines, start3), pointAt(lines, Math.max(end2, start3 + 1)));
    const shifted = shiftedLines?.(lines.lineAt(start3), position);
    return shifted ?? (position ? [position] : copiesOf(code.slice(start3, end2), source));
  });
}
function rangeMapper(file, source, map) {
  const own2 = map.sources.findIndex((name, index) => {
    const content = map.sourcesContent?.[index];
    if (typeof content === "string") return normalised(content) === normalised(source);
    return basename(name ?? "") === basename(file) && !source.includes("# sourceMappingURL=");
  });
  if (own2 < 0 || map.mappings === "") return null;
  const mappings = decode(map.mappings);
  const pointsOn = (line, start3, end2) => (mappings[line - 1] ?? []).flatMap(([column, index, sourceLine = 0, sourceColumn = 0]) => {
    const isInside = (line > start3[0] || column >= start3[1]) && (line < end2[0] || column < end2[1]);
    return isInside && index === own2 ? [[sourceLine + 1, sourceColumn]] : [];
  });
  return (start3, end2) => {
    let [first, last] = [];
    for (let line = start3[0]; line <= end2[0] && !first; line++) first = pointsOn(line, start3, end2)[0];
    for (let line = end2[0]; line >= start3[0] && !last; line--) last = pointsOn(line, start3, end2).at(-1);
    return first && last ? [...first, ...last] : null;
  };
}
function copiesOf(text, source) {
  const starts = [];
  for (let at2 = text === "" ? -1 : source.indexOf(text); at2 >= 0; at2 = source.indexOf(text, at2 + 1)) starts.push(at2);
  if (starts.length === 0) return [];
  const lines = new Lines(source);
  return starts.map((start3) => positionAt(lines, start3, start3 + text.length));
}
function normalised(text) {
  return text.replace(/^\uFEFF?(?:#!.*)?/, "").replaceAll("\r\n", "\n");
}

// src/recorders/node/positions/instrumented.ts
var DATA = /\bvar coverageData\s*=\s*(\{.*?\});\s*var coverage\s*=/s;
var COUNTER = /\bcov_\w+\(\)\.f\[(\d+)\]\+\+/g;
function instrumentedLocator(file, code, offset, source) {
  const literal = DATA.exec(code)?.[1];
  if (literal === void 0 || /\b(?:istanbul|[cv]8)\s+ignore\s+(?:next|start|if|else)/.test(source)) return null;
  const { fnMap, inputSourceMap } = new Function(`return ${literal}`)();
  const mapRange = inputSourceMap && rangeMapper(file, source, inputSourceMap);
  if (mapRange === null) return null;
  const counters = [...code.matchAll(COUNTER)].flatMap(({ index, 1: number = "" }) => {
    const entry = fnMap[number];
    if (!entry) return [];
    const { start: start3 } = entry.decl;
    const { end: end2 } = entry.loc;
    const position = mapRange ? mapRange([start3.line, start3.column], [end2.line, end2.column]) : [start3.line, start3.column, end2.line, end2.column];
    return position ? { index, position } : [];
  });
  return (functions) => {
    const ranges = rangesOf(functions, offset);
    return counters.filter(({ index }) => ranges.findLast(({ start: start3, end: end2 }) => start3 <= index && index < end2)?.hasRun).map(({ position }) => position);
  };
}

// src/recorders/node/positions/locator.ts
var WRAPPER = /^(?:'use strict';async \([^)]*\)=>\{\{|\(\{"Object\.<anonymous>":function\([^)]*\)\{|\(function \(exports, require, [^)]*\) \{ )/;
var COMPONENT = /\.(?:vue|svelte|astro)$/;
function locatorOf(file, script, text) {
  if (COMPONENT.test(file)) return null;
  const offset = WRAPPER.exec(script)?.[0].length ?? 0;
  const code = script.slice(offset);
  const source = text.replace(/^\uFEFF/, "");
  if (isInPlace(file, code.replace(/^\uFEFF/, ""), source)) {
    const lines = new Lines(code);
    return (functions) => rangesThatRan(functions, offset).map(({ start: start3, end: end2 }) => positionAt(lines, start3, end2));
  }
  if (/[\u2028\u2029]|\r(?!\n)/.test(source)) return null;
  if (/^\s*function cov_\w+\(\)/m.test(code) || /\bcov_\w+\(\)\.[sf]\[/.test(code))
    return instrumentedLocator(file, code, offset, source);
  const map = inlineMapOf(code);
  return map && mappedLocator(file, code, offset, source, map);
}
function isInPlace(file, code, source) {
  if (code.startsWith(source)) return true;
  const codeLines = code.split("\n");
  const mayHaveTypes = /\.[cm]?ts$/.test(file);
  return source.split("\n").every((line, index) => {
    const other = codeLines[index];
    if (other === line || index === 0 && line.startsWith("#!") && other?.trim() === "") return true;
    const isKept = (unit, column) => unit === line[column] || /[\s;()]/.test(unit);
    return mayHaveTypes && other?.length === line.length && other.split("").every(isKept);
  });
}

// src/recorders/node/scripts.ts
var scripts = /* @__PURE__ */ new Map();
var locators = /* @__PURE__ */ new Map();
function watchScripts(listener) {
  session().on("Debugger.scriptParsed", ({ params }) => {
    const file = projectScript(params.embedderName || params.url) ?? projectScript(params.url);
    if (file === null) return;
    const script = { file, hash: params.hash };
    scripts.set(params.scriptId, script);
    listener(script);
  });
  post("Debugger.enable");
  post("Debugger.setSkipAllPauses", { skip: true });
}
function scriptOf({ scriptId }) {
  return scripts.get(scriptId);
}
function positionsOf({ file, hash }, { scriptId, functions }) {
  const locator = getOrCreate(
    locators,
    `${hash} ${file}`,
    () => attempt(() => {
      const { scriptSource } = post("Debugger.getScriptSource", { scriptId });
      const source = readText(file);
      return source === null ? null : locatorOf(file, scriptSource, source);
    })
  );
  return locator && attempt(() => locator(functions));
}

// src/recorders/node/recording.ts
var settings;
var owners = /* @__PURE__ */ new WeakMap();
function watchProcess(isChild) {
  attempt(watchOtherSessions);
  watchFileReads(() => settings?.isShared ?? false);
  watchChildren(isChild);
  (0, import_node_module2.syncBuiltinESMExports)();
}
function recordFunctions(given) {
  if (!settings) {
    settings = given;
    attempt(openTrace);
    let hasStarted2 = false;
    watchScripts((script) => {
      const owner = given.ownerOfNewScript?.();
      if (!hasStarted2 || owner === START_UP) note({ loaded: [script.file], unobserved: [script.file] });
      else if (owner) owners.set(script, owner);
    });
    hasStarted2 = true;
    if (given.isShared) {
      watchPendingWork();
      watchSharedModules();
    }
  }
  const lose = () => given.isShared ? write({ context: START_UP, unfollowed: true }) : note({ unfollowed: true });
  startCounting({ reusesModules: given.isShared, receive, lose });
}
function flushAtExit(listener) {
  let hasExited = false;
  const finish = (code) => {
    if (hasExited) return;
    hasExited = true;
    flush();
    listener?.(Number(code ?? 0));
  };
  wrap(process, "emit", (call, [event, code]) => {
    if (event !== "exit") return call();
    const result = call();
    finish(process.exitCode ?? code);
    return result;
  });
  wrap(process, "reallyExit", (call, [code]) => {
    finish(code);
    return call();
  });
}
function receive(take2) {
  const modules = [];
  for (const coverage of take2) {
    const script = scriptOf(coverage);
    if (!script) continue;
    const { file } = script;
    const entered = coverage.functions.filter(hasRun);
    const facts = {};
    if (entered.some(isTopLevel)) {
      facts.loaded = [file];
      modules.push(file);
    }
    if (!entered.every(isTopLevel)) {
      const positions = positionsOf(script, coverage);
      facts.ran = { [file]: positions ?? [[1]] };
      if (!positions) facts.unobserved = [file];
    }
    const owner = owners.get(script);
    if (owner) write({ context: owner, ...facts });
    else note(facts);
  }
  noteTake(settings?.isShared ? modules : []);
}

// src/recorders/node/runners/outcomes.ts
function mayUseOnly(file) {
  return /\.only\b|\bonly["']?\s*:|\b(?:fit|fdescribe)\s*[(.]/.test(readText(file) ?? "");
}

// src/recorders/node/runners/jest.ts
var RUNTIME = /[\\/]jest-runtime[\\/]build[\\/]index\.js$/;
var RESULTS = /[\\/]@jest[\\/]test-result[\\/]build[\\/]index\.js$/;
var MAX_HEAP_GROWTH = 200 * 2 ** 20;
var { memoryUsage } = process;
var heapAtStart;
function recordJest() {
  flushAtExit();
  onModuleLoaded((module2) => {
    if (RUNTIME.test(module2.filename))
      replaceExport(module2, "default", recordedRuntime(module2.exports.default));
    if (RESULTS.test(module2.filename)) {
      const addResult = wrapped(module2.exports.addResult, (call, [, result]) => {
        writeOutcome(result);
        return call();
      });
      replaceExport(module2, "addResult", addResult);
    }
    const file = projectScript(module2.filename);
    if (file !== null) note({ unobserved: [file] });
  });
}
function replaceExport(module2, name, value) {
  const { [name]: _, ...others2 } = Object.getOwnPropertyDescriptors(module2.exports);
  module2.exports = Object.defineProperties({ [name]: value }, others2);
}
function recordedRuntime(Original) {
  return class Runtime extends Original {
    #end;
    constructor(...args) {
      super(...args);
      const [project, file] = [args[0], args[6]];
      if (typeof file === "string" && !project.detectLeaks) this.#end = startFile(project, file);
    }
    teardown() {
      this.#end?.();
      this.#end = void 0;
      super.teardown();
    }
  };
}
function startFile(project, file) {
  recordFunctions({ isShared: false, ownerOfNewScript: () => currentContexts()[0] ?? START_UP });
  heapAtStart ??= memoryUsage().heapUsed;
  enter(fileContext(file));
  return () => {
    enter(START_UP);
    write({ context: START_UP, followed: runId(project, file) });
    if (hasOtherReader()) return;
    if (memoryUsage().heapUsed > (heapAtStart ?? 0) + MAX_HEAP_GROWTH) releaseSandboxes();
  };
}
function releaseSandboxes() {
  stopCounting();
  heapAtStart = void 0;
  const { setFlagsFromString } = require("node:v8");
  if (globalThis.gc) return void globalThis.gc();
  setFlagsFromString("--expose-gc");
  require("node:vm").runInNewContext("gc")();
  setFlagsFromString("--no-expose-gc");
}
function writeOutcome(result) {
  const file = result.testFilePath;
  const seconds2 = (result.perfStats?.runtime ?? 0) / 1e3;
  write({ context: fileContext(file), outcome: outcomeOf(result), seconds: seconds2, started: [runId(result, file)] });
}
function outcomeOf({ testFilePath, testExecError, numFailingTests, numPendingTests }) {
  if (testExecError || numFailingTests > 0) return "failed";
  if (numPendingTests === 0) return "passed";
  const isFiltered = process.argv.some((word) => /^(?:-t|--testNamePattern|--test-name-pattern)(?:=|$)/.test(word));
  return isFiltered || mayUseOnly(testFilePath) ? "partial" : "skipped";
}
function runId({ displayName }, file) {
  return idOf(displayName?.name ?? "", file);
}

// src/recorders/node/runners/mocha.ts
var import_node_worker_threads2 = require("node:worker_threads");
var PROGRAM = /[\\/](?:\.?bin[\\/]_?mocha(?:\.js)?|mocha[\\/]lib[\\/](?:cli[\\/]cli|nodejs[\\/]worker)\.c?js)$/;
var MAIN_MODULE = /[\\/]mocha[\\/]lib[\\/]mocha\.c?js$/;
var FILE_LOADER = /[\\/]mocha[\\/]lib[\\/](?:nodejs[\\/])?esm-utils\.c?js$/;
var tallies = /* @__PURE__ */ new Map();
var todos = /* @__PURE__ */ new WeakSet();
var declarers = /* @__PURE__ */ new WeakMap();
var running = { file: void 0, since: 0 };
var hasStarted = false;
var isInRun = false;
function recordMocha() {
  if (import_node_worker_threads2.isMainThread && PROGRAM.test(process.argv[1] ?? "")) start();
  onModuleLoaded(({ filename, exports: exports2 }) => {
    if (FILE_LOADER.test(filename)) wrap(exports2, "requireOrImport", withPromisesSettled);
    if (!MAIN_MODULE.test(filename)) return;
    start();
    watchMocha(exports2);
  });
}
function start() {
  if (hasStarted) return;
  hasStarted = true;
  recordFunctions({ isShared: true });
  const id = newId();
  if (import_node_worker_threads2.isMainThread && !process.send) write({ context: START_UP, started: [id] });
  flushAtExit(() => write({ context: START_UP, followed: id }));
}
async function withPromisesSettled(call) {
  const result = await call();
  await new Promise((done) => nextTick(done));
  return result;
}
function watchMocha(mocha) {
  let rootHooks = 0;
  wrap(mocha.Suite.prototype, "emit", (call, [event, subject, file, instance], suite) => {
    if (isInRun) return call();
    if (event === "pre-require") {
      rootHooks = countOfHooks(suite);
      if (typeof file === "string") switchTo(file);
    } else if (event === "post-require") {
      if (countOfHooks(suite) > rootHooks || tallyOf(String(file)).declared === 0) alsoCredit(START_UP);
      if (file === instance.files.at(-1)) switchTo(void 0);
    } else if (event === "test" || event === "suite") {
      if (running.file) declarers.set(subject, running.file);
      if (event === "test") declare(subject, suite);
    }
    return call();
  });
  wrap(mocha.Runner.prototype, "run", (call, _, runner) => {
    if (!isInRun) watchRun(runner);
    return call();
  });
}
function declare(test, suite) {
  tallyOf(fileOf(test) ?? "").declared++;
  if (!test.pending || suite.isPending()) return;
  const inInterface = callSites(12).filter((site) => /[\\/]lib[\\/]interfaces[\\/]/.test(site.getFileName() ?? ""));
  if (inInterface[1]?.getFunctionName()?.match(/skip|xit|xspecify/) == null) todos.add(test);
}
function watchRun(runner) {
  let failedOutsideFiles = false;
  const on = (event, listener) => runner.prependListener(event, listener);
  const endCase = (test, outcome) => {
    const tally = tallyOf(fileOf(test) ?? "");
    tally.ended++;
    if (tally.outcome !== "failed" && outcome !== "passed") tally.outcome = outcome;
  };
  on("start", () => {
    isInRun = true;
    switchTo(void 0);
  });
  on("suite", (suite) => suite.root || switchTo(fileOf(suite)));
  on("test", (test) => switchTo(fileOf(test)));
  on("hook", (hook) => {
    const { parent } = hook;
    if (parent?.root && [...parent._beforeAll, ...parent._afterAll].includes(hook)) switchTo(void 0);
  });
  on("pass", (test) => endCase(test, "passed"));
  on("pending", (test) => endCase(test, todos.has(test) ? "passed" : "skipped"));
  on("fail", (runnable) => {
    const file = fileOf(runnable) ?? running.file;
    if (file === void 0) failedOutsideFiles = true;
    else endCase({ file }, "failed");
  });
  on("end", () => {
    isInRun = false;
    switchTo(void 0);
    flush();
    for (const [file, { declared, ended, outcome, seconds: seconds2 }] of tallies) {
      const isCutShort = declared === 0 || ended < declared || failedOutsideFiles;
      const worst = isCutShort && outcome !== "failed" ? "partial" : outcome;
      write({ context: fileContext(file), outcome: worst, seconds: seconds2, sharesProcess: true });
    }
    tallies.clear();
  });
}
function switchTo(given) {
  const file = given && resolve(given);
  if (file === running.file) return;
  if (running.file !== void 0) tallyOf(running.file).seconds += seconds() - running.since;
  enter(file === void 0 ? START_UP : fileContext(file));
  running = { file, since: seconds() };
}
function fileOf(runnable) {
  return declarers.get(runnable._retriedTest ?? runnable) ?? runnable.file;
}
function tallyOf(file) {
  return getOrCreate(tallies, resolve(file), () => ({ declared: 0, ended: 0, outcome: "passed", seconds: 0 }));
}
function countOfHooks(suite) {
  return [suite._beforeAll, suite._beforeEach, suite._afterEach, suite._afterAll].flat().length;
}

// src/recorders/node/runners/node-test.ts
var import_node_async_hooks = require("node:async_hooks");
var import_node_events = require("node:events");
var import_node_worker_threads3 = require("node:worker_threads");
var OPTIONS = [...process.execArgv, process.env.NODE_OPTIONS ?? ""].join(" ");
var IS_FILTERED = /--test-(?:name-pattern|skip-pattern|only|rerun-failures)\b/.test(OPTIONS);
function recordNodeTest() {
  if (!import_node_worker_threads3.isMainThread) return;
  const isStartedByRunner = process.env.NODE_TEST_CONTEXT !== void 0;
  if (isStartedByRunner || !process.execArgv.includes("--test")) {
    const file = projectScript(process.argv[1] ?? "");
    if (file !== null) recordOneFile(file, isStartedByRunner);
  } else if (/test-isolation[= ]none\b/.test(OPTIONS)) recordAllFiles();
  else flushAtExit();
}
function recordOneFile(file, isStartedByRunner) {
  const context = fileContext(file);
  const since = seconds();
  enter(context);
  recordFunctions({ isShared: false });
  const results = watchResults((outcome) => write({ context, outcome }));
  flushAtExit((code) => {
    const isCutShort = !results.isComplete() || IS_FILTERED || !isStartedByRunner && mayUseOnly(file);
    write({ context, outcome: code !== 0 ? "failed" : isCutShort ? "partial" : "passed", seconds: seconds() - since });
  });
}
function recordAllFiles() {
  const files = new Set(process.argv.slice(1).map((path2) => resolve(path2)));
  const times = /* @__PURE__ */ new Map();
  let running2 = { file: void 0, since: 0 };
  const fileOf2 = ({ file = "" }) => [file.startsWith("file:") ? attempt(() => fileURLToPath(file)) : file].find((path2) => files.has(path2 ?? "")) ?? void 0;
  const switchTo2 = (file) => {
    if (file === running2.file) return;
    if (running2.file) times.set(running2.file, getOrCreate(times, running2.file, () => 0) + seconds() - running2.since);
    enter(file === void 0 ? START_UP : fileContext(file));
    running2 = { file, since: seconds() };
  };
  recordFunctions({ isShared: true });
  let isCutShort = IS_FILTERED;
  const results = watchResults((outcome, event) => {
    const file = fileOf2(event);
    if (file === void 0) isCutShort = true;
    else write({ context: fileContext(file), outcome });
  });
  onTestsStream((stream) => {
    let waiting = 0;
    const onTopLevel = (name, listener) => stream.on(name, (event) => event.nesting === 0 && listener(event));
    onTopLevel("test:enqueue", () => waiting++);
    onTopLevel("test:dequeue", (event) => switchTo2(fileOf2(event)));
    onTopLevel("test:complete", () => --waiting === 0 && switchTo2(void 0));
  });
  flushAtExit(() => {
    switchTo2(void 0);
    isCutShort ||= !results.isComplete() || [...files].some(mayUseOnly);
    for (const [file, seconds2] of times)
      write({ context: fileContext(file), outcome: isCutShort ? "partial" : "passed", seconds: seconds2, sharesProcess: true });
  });
}
function watchResults(listener) {
  let isComplete = true;
  onTestsStream((stream) => {
    isComplete = false;
    stream.on("test:pass", (event) => event.skip !== void 0 && listener("skipped", event));
    stream.on("test:fail", (event) => event.todo === void 0 && listener("failed", event));
    stream.on("test:plan", ({ nesting }) => {
      isComplete ||= nesting === 0;
    });
  });
  return { isComplete: () => isComplete };
}
function onTestsStream(listener) {
  const { reporter } = (0, import_node_async_hooks.executionAsyncResource)();
  if (reporter) {
    listener(reporter);
    return;
  }
  let isFound = false;
  wrap(import_node_events.EventEmitter, "init", (call, _, emitter) => {
    const result = call();
    if (!isFound && emitter.constructor?.name === "TestsStream") {
      isFound = true;
      listener(emitter);
    }
    return result;
  });
}

// src/recorders/node/runners/vitest.ts
var import_node_url2 = require("node:url");
var import_node_worker_threads4 = require("node:worker_threads");

// src/recorders/node/runners/vitest-worker.ts
var import_node_vm = __toESM(require("node:vm"), 1);
var watched = /* @__PURE__ */ new WeakSet();
var isShared;
var filesRun = 0;
function runId2(projectName, filepath) {
  return idOf(projectName ?? "", filepath);
}
function recordVitestWorker() {
  wrap(import_node_vm.default, "runInThisContext", (call, [code, options]) => {
    const file = projectScript(options?.filename ?? "");
    const state = Reflect.get(globalThis, "__vitest_worker__");
    if (file === null || !state) return call();
    if (!watched.has(state)) watch(state);
    if (isShared && /\bscope:\s*["']worker["']/.test(String(code))) write({ context: START_UP, unfollowed: true });
    if (isShared && file === projectScript(state.filepath ?? "") && !hasOtherReader()) flush();
    return call();
  });
}
function watch(state) {
  watched.add(state);
  const { ctx, config } = state;
  if (isShared === void 0) {
    isShared = (config.poolOptions?.[ctx.pool]?.isolate ?? config.isolate) === false || ctx.files.length > 1;
    recordFunctions({ isShared });
    watchPendingWork();
    if (isShared) state.onCleanup?.(() => flush(hasOtherReader()));
  }
  let isCollecting = true;
  let takesAtLastTask = countOfOtherTakes();
  const startFile2 = (filepath) => {
    if (filepath === void 0) return;
    isCollecting = true;
    enter(fileContext(filepath), hasOtherReader());
    write({ context: fileContext(filepath), sharesProcess: isShared, unfollowed: !isShared && filesRun > 0 });
  };
  const endFile = (filepath) => {
    const isComplete = !hasOtherReader() || countOfOtherTakes() > takesAtLastTask;
    filesRun++;
    enter(isShared ? START_UP : fileContext(filepath), hasOtherReader());
    const confirm = () => write({ context: START_UP, followed: runId2(ctx.projectName, filepath) });
    if (!isComplete) return;
    if (isShared) confirm();
    else finishWorker(state, confirm);
  };
  startFile2(state.filepath);
  onAssignment(state, "filepath", startFile2);
  onAssignment(state, "current", (task) => {
    if (!task) return endFile(state.filepath ?? "");
    takesAtLastTask = countOfOtherTakes();
    if (task.type === "suite" || !isCollecting) return;
    isCollecting = false;
    if (isShared && !hasOtherReader()) flush();
  });
}
function finishWorker(state, confirm) {
  if (leftoverWork().length === 0) {
    stopCounting();
    confirm();
    return;
  }
  state.onCleanup?.(() => {
    flush();
    if (!leftoverWork().some(({ isBrief }) => isBrief)) confirm();
  });
}

// src/recorders/node/runners/vitest.ts
var RECORDED_POOLS = /* @__PURE__ */ new Set(["forks", "threads"]);
function recordVitest() {
  const program = attempt(() => realpathSync.native(process.argv[1] ?? "")) ?? "";
  if (!import_node_worker_threads4.isMainThread || basename(program) !== "vitest.mjs") recordVitestWorker();
  else {
    flushAtExit();
    watchMainClass(join(dirname(program), "dist/chunks")).catch(() => {
    });
  }
}
async function watchMainClass(chunks) {
  await new Promise(setImmediate);
  const chunk = readdirSync(chunks).find((name) => /^cli-api\..*\.js$/.test(name)) ?? "";
  const exported = Object.values(
    await import((0, import_node_url2.pathToFileURL)(join(chunks, chunk)).href)
  );
  const { prototype } = exported.find((each) => each?.name === "Vitest") ?? { prototype: {} };
  wrap(prototype, "report", (call, [event, , , reason], vitest) => {
    if (event === "onTestRunEnd") writeOutcomes(vitest, reason === "interrupted");
    return call();
  });
}
function writeOutcomes({ config, state }, isInterrupted) {
  const errorPaths = state.getUnhandledErrors().map((error) => error?.VITEST_TEST_PATH);
  for (const file of state.getFiles()) {
    const { filepath, projectName, pool = "" } = file;
    let outcome = errorPaths.includes(filepath) ? "failed" : outcomeOf2(file);
    if (outcome === "skipped" && (isInterrupted || config.testNamePattern || mayUseOnly(filepath))) outcome = "partial";
    if (outcome !== "failed" && !RECORDED_POOLS.has(pool)) outcome = "partial";
    const { setupDuration, collectDuration, prepareDuration, environmentLoad, result } = file;
    const times = [setupDuration, collectDuration, prepareDuration, environmentLoad, result?.duration];
    const seconds2 = sum(times.map((time = 0) => time)) / 1e3;
    write({ context: fileContext(filepath), outcome, seconds: seconds2, started: [runId2(projectName, filepath)] });
  }
  if (errorPaths.includes(void 0)) write({ context: START_UP, unfollowed: true });
}
function outcomeOf2(file) {
  const within = (task) => [task, ...(task.tasks ?? []).flatMap(within)];
  const tasks = within(file);
  if (tasks.some(({ result }) => result?.state === "fail")) return "failed";
  if (!/^(?:pass|skip|todo)$/.test(file.result?.state ?? "")) return "partial";
  const hasRun2 = ({ type, mode, result }) => type === "suite" || mode === "todo" || result?.state === "pass";
  return tasks.every(hasRun2) ? "passed" : "skipped";
}

// src/recorders/node/preload.ts
var RUNNERS = {
  jest: recordJest,
  mocha: recordMocha,
  "node:test": recordNodeTest,
  vitest: recordVitest
};
if (TRACE_FOLDER !== "") start2();
function start2() {
  const childId = takeChildId();
  if (process.env.NODE_V8_COVERAGE) {
    if (childId === void 0) attempt(() => openSync(join(TRACE_FOLDER, REFUSAL_FILE), "w"));
    return;
  }
  watchProcess(childId !== void 0);
  if (childId === void 0) RUNNERS[process.env[RUNNER_VARIABLE]]?.();
  else attempt(() => recordChild(childId));
}
function recordChild(id) {
  enter({ kind: "setup", id: childSetup(id) });
  recordFunctions({ isShared: false });
  flushAtExit(() => write({ context: START_UP, followed: id }));
}
