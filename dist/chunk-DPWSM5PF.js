import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_picomatch
} from "./chunk-HGLNYLFR.js";
import {
  SOURCE_LIMIT_BYTES,
  contentOf
} from "./chunk-3TB7KD3J.js";
import {
  InputError
} from "./chunk-SJOSDGVD.js";
import {
  compareText,
  memoize,
  unique
} from "./chunk-U2H5QJ53.js";
import {
  __toESM
} from "./chunk-VA35IVHB.js";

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
  return (await git(context, args, options)).split("\0").slice(0, -1);
}
async function gitBytes(context, args, options = {}) {
  const result = await tryGit(context, args, options);
  if (result.status !== 0) throw gitFailure(args, result);
  return result.stdout;
}
function tryGit(context, args, options = {}) {
  const env = { ...environmentFor(context), ...options.env };
  return new Promise((resolve2, reject) => {
    const child = spawn("git", [...FIXED_SETTINGS, ...args], { cwd: context.root, env, windowsHide: true });
    const stdout = [];
    const stderr = [];
    child.on("error", (error) => {
      reject(error.code === "ENOENT" ? new InputError("git was not found. Install it and put it on PATH.") : error);
    });
    child.on("close", (status) => {
      resolve2({ status, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString().trim() });
    });
    child.stdout.on("data", (chunk) => stdout.push(chunk));
    child.stderr.on("data", (chunk) => stderr.push(chunk));
    child.stdin.on("error", () => {
    });
    child.stdin.end(options.input);
  });
}
function environmentFor(context) {
  return { ...process.env, ...FIXED_ENVIRONMENT, ...context.env };
}
function gitFailure(args, { status, stderr }) {
  const command = args.find((arg) => /^[a-z][a-z-]*$/.test(arg));
  return new InputError(`git ${command} failed: ${stderr || `exit status ${status}`}`);
}

// src/repo/disk.ts
import { closeSync, lstatSync, openSync, readFileSync, readSync, realpathSync } from "node:fs";
import { isAbsolute, join, posix, relative, sep } from "node:path";
function openDisk(root) {
  const isRealFolder = memoize((folder) => folder === "." || (stat(folder)?.isDirectory() ?? false));
  function stat(path) {
    return isRealFolder(posix.dirname(path)) ? orNull(() => lstatSync(join(root, path))) : null;
  }
  function read(path, limitBytes = SOURCE_LIMIT_BYTES) {
    const stats = stat(path);
    if (!stats?.isFile()) return { reason: "unreadable" };
    if (stats.size > limitBytes) return { reason: "too-large" };
    return orNull(() => contentOf(readFileSync(join(root, path)))) ?? { reason: "unreadable" };
  }
  function readStart(path, length) {
    return stat(path)?.isFile() ? orNull(() => firstBytes(join(root, path), length)) : null;
  }
  return { stat, read, readStart };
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

// src/repo/objects.ts
import { createHash } from "node:crypto";
async function findObjects(repository, names) {
  if (names.length === 0) return [];
  const output = await git(repository, ["cat-file", "--batch-check", "--buffer"], { input: asLines(names) });
  return output.split("\n", names.length).map((line) => {
    const [, id, size] = /^([0-9a-f]+) [a-z]+ (\d+)$/.exec(line) ?? [];
    return id ? { id, size: Number(size) } : null;
  });
}
async function readBlobs(repository, ids, limitBytes = SOURCE_LIMIT_BYTES) {
  const contents = /* @__PURE__ */ new Map();
  const wanted = [];
  for (const blob of await findObjects(repository, unique(ids))) {
    if (blob && blob.size > limitBytes) contents.set(blob.id, { reason: "too-large" });
    else if (blob) wanted.push(blob);
  }
  if (wanted.length === 0) return contents;
  const input = asLines(wanted.map((blob) => blob.id));
  const output = await gitBytes(repository, ["cat-file", "--batch", "--buffer"], { input });
  let offset = 0;
  for (const { id, size } of wanted) {
    const start = output.indexOf("\n", offset) + 1;
    contents.set(id, contentOf(output.subarray(start, start + size)));
    offset = start + size + 1;
  }
  return contents;
}
async function listMissingObjects(repository, commit) {
  const args = ["rev-list", "--objects", "--no-walk", "--missing=print", "--quiet", commit, "--"];
  return new Set((await git(repository, args)).match(/(?<=^\?)\w+/gm));
}
function emptyObjectId(repository, type) {
  return createHash(repository.objectFormat).update(`${type} 0\0`).digest("hex");
}
function asLines(items) {
  return `${items.join("\n")}
`;
}

// src/results/find.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import { readdirSync, statSync } from "node:fs";
import { join as join2, posix as posix2, resolve, sep as sep2 } from "node:path";
var UNSEARCHED_FOLDERS = /* @__PURE__ */ new Set([".git", "node_modules"]);
function findNamedFiles(root, patterns, what, scope) {
  return unique(
    patterns.flatMap((pattern) => {
      const literal = resolveNamed(root, pattern, what, scope);
      const found = literal === null ? expandGlob(root, pattern, what, scope) : [literal];
      if (found.length === 0) throw notFound(root, pattern, what);
      if (literal !== null && !isFile(root, literal)) {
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
  const absolute = resolve(root, path);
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
  const where = pathInside(root, resolve(root, pattern)) === null ? ", which is outside the repository," : "";
  return new InputError(
    `The ${what} ${pattern}${where} was not found. Check the path, and that the step which writes it has run.`
  );
}
function isFile(root, path) {
  return orNull(() => statSync(resolve(root, path)).isFile()) ?? false;
}
function expandGlob(root, pattern, what, scope) {
  const { base, glob } = import_picomatch.default.scan(withSlashes(pathInside(root, resolve(root, pattern)) ?? pattern));
  const folder = glob ? resolveNamed(root, base || ".", what, scope) : null;
  if (folder === null) return [];
  const isMatch = (0, import_picomatch.default)(glob, { dot: true });
  const depth = glob.includes("**") ? Number.POSITIVE_INFINITY : glob.split("/").length;
  return [...walk(resolve(root, folder), ".", depth)].filter((path) => isMatch(path)).flatMap((path) => resolveNamed(root, posix2.join(folder, path), what, scope) ?? []).filter((path) => isFile(root, path)).sort(compareText);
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

export {
  FIXED_SETTINGS,
  git,
  gitFields,
  tryGit,
  environmentFor,
  gitFailure,
  openDisk,
  pathInside,
  realPath,
  orNull,
  findObjects,
  readBlobs,
  listMissingObjects,
  emptyObjectId,
  findNamedFiles,
  resolveInRepository,
  resolveNamed,
  isFile
};
