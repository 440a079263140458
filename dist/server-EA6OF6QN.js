import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  buildGraph,
  folderSnapshot,
  isSourceFunction,
  loadConfig,
  loadCoverage,
  mappingsOf,
  moduleNameOf,
  readWorkspace,
  workTreeSnapshot
} from "./chunk-EDJOXS5B.js";
import "./chunk-TJENFZP4.js";
import {
  openRepository
} from "./chunk-CWGPPNTO.js";
import "./chunk-DPWSM5PF.js";
import "./chunk-HGLNYLFR.js";
import {
  EFFECT_TYPES,
  percent
} from "./chunk-WZQA7M4P.js";
import {
  pluralise
} from "./chunk-GOLOGGA3.js";
import {
  array,
  fallback,
  literal,
  nonEmpty,
  null_,
  nullish,
  number,
  object,
  optional,
  parse,
  pipe,
  safeParse,
  string,
  union,
  unknown
} from "./chunk-EIU6KCL5.js";
import {
  isToolFolder,
  languageOf
} from "./chunk-VO3SH2NM.js";
import "./chunk-RNNFKIPT.js";
import "./chunk-HQFU6NM2.js";
import "./chunk-4PPFPJAU.js";
import "./chunk-GESM3EXX.js";
import "./chunk-3TB7KD3J.js";
import "./chunk-NG5NPPKI.js";
import "./chunk-QQPLXRAB.js";
import "./chunk-GYWXG766.js";
import "./chunk-LDSUQ5DO.js";
import "./chunk-BEY46DPR.js";
import "./chunk-KRGNFNJC.js";
import "./chunk-I7GCMSKV.js";
import {
  isWithin,
  joinPath
} from "./chunk-ZCQMLIZW.js";
import {
  InputError,
  messageOf
} from "./chunk-SJOSDGVD.js";
import "./chunk-BIBAEV6M.js";
import "./chunk-FCW2IOKJ.js";
import {
  groupBy,
  memoize
} from "./chunk-U2H5QJ53.js";
import "./chunk-VA35IVHB.js";

// src/rpc/lines.ts
var LINE_LIMIT_BYTES = 16 * 1024 * 1024;
var NEWLINE = 10;
async function* linesOf(input) {
  let pieces = [];
  let length = 0;
  const add = (piece) => {
    length += piece.length;
    if (length <= LINE_LIMIT_BYTES) pieces.push(piece);
  };
  const take = () => {
    const line = length > LINE_LIMIT_BYTES ? null : new TextDecoder().decode(Buffer.concat(pieces));
    [pieces, length] = [[], 0];
    return line;
  };
  for await (const chunk of input) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      add(chunk.subarray(start, end));
      yield take();
      start = end + 1;
    }
    add(chunk.subarray(start));
  }
  if (length > 0) yield take();
}

// src/rpc/methods.ts
import { existsSync, statSync } from "node:fs";
import { relative, resolve } from "node:path";

// src/report/folder.ts
async function readFolder(root) {
  const snapshot = await snapshotOf(root);
  const workspace = await readWorkspace(snapshot, await loadConfig({ root }));
  const graph = buildGraph(workspace);
  return {
    sourceFiles: [...workspace.files.values()].filter(({ role }) => role === "source").map(({ path }) => path),
    testFiles: graph.tests.map(({ file }) => ({ file: file.path, runner: file.test?.runners[0]?.name ?? null })),
    warnings: workspace.warnings,
    functions: graph.nodes.filter(isSourceFunction).map((node) => factsOf(graph, node)),
    mappings: () => mappingsOf(graph, () => true),
    async lineHits() {
      const coverage2 = await loadCoverage({ root, files: snapshot.files, patterns: [], sourceRoot: null });
      return (file) => coverage2?.files.get(file)?.lines;
    }
  };
}
async function mainLanguageOf(root) {
  const byLanguage = groupBy(
    (await snapshotOf(root)).files.flatMap((path) => languageOf(path) ?? []),
    ({ name }) => name
  );
  return [...byLanguage].sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? "unknown";
}
async function snapshotOf(root) {
  const repository = await openRepository(root).catch((error) => {
    if (error instanceof InputError) return null;
    throw error;
  });
  const folder = await folderSnapshot(root, isToolFolder);
  if (!repository) return folder;
  const start = repository.prefix === "." ? "" : `${repository.prefix}/`;
  const tracked = (await workTreeSnapshot(repository)).files.filter((path) => path.startsWith(start)).map((path) => path.slice(start.length));
  const present = new Set(folder.files);
  return tracked.length > 0 ? { ...folder, files: tracked.filter((path) => present.has(path)) } : folder;
}
function factsOf(graph, node) {
  const { name, line, endLine, decisions, effects } = node.unit;
  return {
    file: node.file.path,
    line,
    name,
    module: moduleNameOf(graph, node),
    endLine,
    cyclomaticComplexity: decisions + 1,
    effects: effects.toSorted((a, b) => EFFECT_TYPES.indexOf(a.type) - EFFECT_TYPES.indexOf(b.type))
  };
}

// src/rpc/classification.ts
var CONTRACTUAL = { label: "contractual", confidence: 90 };
var AMBIGUOUS = { label: "ambiguous", confidence: 50 };
var INCIDENTAL = { label: "incidental", confidence: 20 };
var CLASSIFICATIONS = {
  ReturnValue: CONTRACTUAL,
  GeneratorYield: CONTRACTUAL,
  AsyncGeneratorYield: CONTRACTUAL,
  ErrorReturn: CONTRACTUAL,
  ErrorSignal: CONTRACTUAL,
  SentinelError: CONTRACTUAL,
  Panic: CONTRACTUAL,
  ProcessExit: CONTRACTUAL,
  ReceiverMutation: CONTRACTUAL,
  PointerArgMutation: CONTRACTUAL,
  ContainerMutation: CONTRACTUAL,
  WriterOutput: CONTRACTUAL,
  CallbackInvocation: CONTRACTUAL,
  GlobalMutation: AMBIGUOUS,
  EnvVarMutation: AMBIGUOUS,
  FileSystemWrite: AMBIGUOUS,
  FileSystemDelete: AMBIGUOUS,
  FileSystemMeta: AMBIGUOUS,
  StdoutWrite: AMBIGUOUS,
  StderrWrite: AMBIGUOUS,
  LogWrite: INCIDENTAL,
  TimeDependency: INCIDENTAL
};

// src/rpc/answers.ts
var discover = ({ sourceFiles, testFiles }) => {
  const [mostUsed] = [...groupBy(testFiles, ({ runner }) => runner)].sort(([, a], [, b]) => b.length - a.length);
  return { source_files: sourceFiles, test_files: testFiles.map(({ file }) => file), framework: mostUsed?.[0] ?? "" };
};
var analyze = ({ functions }, wanted) => ({
  functions: functions.filter(({ file }) => wanted(file)).map((facts) => ({
    ...identityOf(facts),
    side_effects: facts.effects.map(({ type, line, detail }) => ({
      type,
      description: detail === null ? type : `${type}: ${detail}`,
      location: `${facts.file}:${line}`,
      ...detail !== null && { target: detail },
      classification: CLASSIFICATIONS[type]
    }))
  }))
});
var complexity = async ({ functions, lineHits }, wanted, log) => {
  const hits = await lineHits();
  const all = functions.filter(({ file }) => wanted(file));
  const measured = all.filter((facts) => coverageOf(facts, hits(facts.file)).length > 0);
  const listed = measured.length > 0 ? measured : all;
  const leftOut = pluralise(all.length - listed.length, "function");
  if (listed.length < all.length) log(`Not scored, because the coverage report has no data for them: ${leftOut}.`);
  return { functions: listed.map((facts) => ({ ...identityOf(facts), complexity: facts.cyclomaticComplexity })) };
};
var coverage = async ({ functions, lineHits }, wanted) => {
  const hits = await lineHits();
  const all = functions.filter(({ file }) => wanted(file));
  const rows = all.flatMap((facts) => coverageOf(facts, hits(facts.file)));
  if (rows.length > 0 || all.length === 0) return { functions: rows };
  throw new InputError(
    "No coverage report describes these functions. Run the tests with coverage first, and have them write the report to a usual location, such as coverage/lcov.info, coverage.xml or lcov.info."
  );
};
function coverageOf({ file, name, line, endLine }, hits) {
  const lines = Array.from({ length: Math.max(endLine - line, 1) }, (_, index) => endLine - index);
  const counts = lines.flatMap((number2) => hits?.get(number2) ?? []);
  if (counts.length === 0) return [];
  const covered = counts.filter((count) => count > 0).length;
  const figures = { covered_stmts: covered, total_stmts: counts.length, percentage: percent(covered, counts.length) };
  return [{ file, function: name, start_line: line, end_line: endLine, ...figures }];
}
var testMapping = ({ mappings }, wanted) => ({
  mappings: mappings().filter(({ file }) => wanted(file)).map(({ file: _file, line: _line, name: _name, ...row }) => row)
});
function identityOf({ name, module, file, line }) {
  return { name, package: module, file, line };
}

// src/rpc/methods.ts
var ParamsError = class extends Error {
};
var CAPABILITIES = {
  discover: true,
  test_mapping: true,
  classify_signals: false,
  streaming: false,
  doc_coverage: false
};
var Params = object({ root_path: pipe(string(), nonEmpty()), patterns: nullish(array(string()), []) });
function createMethods(log) {
  const cachingReader = () => memoize(async (root) => {
    const folder = await readFolder(root);
    for (const { message } of folder.warnings) log(message);
    return folder;
  });
  let read = cachingReader();
  const onFolder = (answer) => async (params) => {
    const { root, wanted } = readParams(params);
    return answer(await read(root), wanted, log);
  };
  return /* @__PURE__ */ new Map([
    [
      "initialize",
      async (params) => {
        read = cachingReader();
        const language = await mainLanguageOf(readParams(params).root);
        return { capabilities: CAPABILITIES, protocol_version: "1.1.0", analyzer_name: "testreach", language };
      }
    ],
    ["discover", onFolder(discover)],
    ["analyze", onFolder(analyze)],
    ["complexity", onFolder(complexity)],
    ["coverage", onFolder(coverage)],
    ["test_mapping", onFolder(testMapping)],
    ["shutdown", () => ({})]
  ]);
}
function readParams(params) {
  const parsed = safeParse(Params, params);
  if (!parsed.success)
    throw new ParamsError('The params need "root_path", a string, and may have "patterns", a list of strings.');
  const root = resolve(parsed.output.root_path);
  if (!existsSync(root) || !statSync(root).isDirectory())
    throw new ParamsError(`"root_path" is ${root}, which is not a folder. Give the project's folder.`);
  const folders = parsed.output.patterns.map(
    (pattern) => joinPath(relative(root, resolve(root, pattern.replace(/\.\.\.$/, ""))).replaceAll("\\", "/") || ".")
  );
  return { root, wanted: (file) => folders.length === 0 || folders.some((folder) => isWithin(file, folder)) };
}

// src/rpc/server.ts
var CODES = { parse: -32700, request: -32600, method: -32601, params: -32602, internal: -32603 };
var TOO_LONG = `The request is longer than the limit of ${LINE_LIMIT_BYTES / 2 ** 20} MiB. Send one object per line.`;
var Id = union([number(), string(), null_()]);
var Request = object({
  jsonrpc: literal("2.0"),
  id: optional(Id),
  method: string(),
  params: optional(unknown())
});
async function serve(input, write, log) {
  const methods = createMethods(log);
  const send = (response) => write(`${JSON.stringify({ jsonrpc: "2.0", ...response })}
`);
  for await (const line of linesOf(input)) {
    if (line?.trim() === "") continue;
    const request = readRequest(line);
    if ("error" in request) {
      send(request);
      continue;
    }
    const outcome = await call(methods, request.method, request.params, log);
    if (request.id !== void 0) send({ id: request.id, ...outcome });
    if (request.method === "shutdown") return;
  }
}
function readRequest(line) {
  if (line === null) return { id: null, ...failure("request", TOO_LONG) };
  let message;
  try {
    message = JSON.parse(line);
  } catch (error) {
    return { id: null, ...failure("parse", `The line is not JSON (${messageOf(error)}). Send one object per line.`) };
  }
  const request = safeParse(Request, message);
  if (request.success) return request.output;
  const { id } = parse(fallback(object({ id: Id }), { id: null }), message);
  return { id, ...failure("request", 'A request is an object with "jsonrpc": "2.0" and a "method".') };
}
async function call(methods, name, params, log) {
  const method = methods.get(name);
  if (!method)
    return failure("method", `There is no method "${name}". The methods are ${[...methods.keys()].join(", ")}.`);
  try {
    return { result: await method(params) };
  } catch (error) {
    if (error instanceof ParamsError) return failure("params", error.message);
    if (error instanceof Error && !(error instanceof InputError)) log(error.stack ?? error.message);
    return failure("internal", messageOf(error));
  }
}
function failure(kind, message) {
  return { error: { code: CODES[kind], message } };
}
export {
  serve
};
