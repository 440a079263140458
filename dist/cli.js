#!/usr/bin/env node
import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
const __startUrl = import.meta.url;
var import_node_fs = require("node:fs");
var import_node_url = require("node:url");
var import_node_vm = require("node:vm");
var import_node_crypto = require("node:crypto");
var import_node_fs2 = require("node:fs");
var import_node_path = require("node:path");
var import_node_vm2 = require("node:vm");
var import_node_os = require("node:os");
var import_node_path2 = require("node:path");
var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
  get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
}) : x)(function(x) {
  if (typeof require !== "undefined") return require.apply(this, arguments);
  throw Error('Dynamic require of "' + x + '" is not supported');
});
function cacheHome() {
  const { TESTREACH_CACHE_DIR: own, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return own || (0, import_node_path2.join)(XDG_CACHE_HOME || LOCALAPPDATA || (0, import_node_path2.join)((0, import_node_os.homedir)(), ".cache"), "testreach");
}
var SOURCE_LIMIT_BYTES = 2 * 1024 * 1024;
var WHY_UNREADABLE = {
  "too-large": `it is larger than the limit of ${SOURCE_LIMIT_BYTES / 2 ** 20} MiB`,
  binary: "it is not UTF-8 text",
  "undecoded-name": "its name is not UTF-8",
  unreadable: "it cannot be read"
};
var utf8 = new TextDecoder();
function orNull(call) {
  try {
    return call();
  } catch {
    return null;
  }
}
var CHECKSUM_BYTES = 32;
var SAVES_PER_USE = 2;
var MAX_USES = 200;
function compileWithCache(source2, filename2, use) {
  const entry = orNull(() => readEntry(filename2));
  const script2 = new import_node_vm2.Script(source2, { filename: filename2, cachedData: entry?.code });
  const uses = entry && !script2.cachedDataRejected ? entry.uses : [];
  if (uses.filter((earlier) => earlier === use).length < SAVES_PER_USE) {
    process.on(
      "exit",
      () => orNull(() => writeEntry(filename2, { uses: [...uses, use].slice(-MAX_USES), code: script2.createCachedData() }))
    );
  }
  return script2;
}
function readEntry(filename2) {
  const bytes = (0, import_node_fs2.readFileSync)(entryPath());
  const body = bytes.subarray(CHECKSUM_BYTES);
  if (!checksumOf(filename2, body).equals(bytes.subarray(0, CHECKSUM_BYTES))) return null;
  const lineEnd = body.indexOf("\n");
  return { uses: JSON.parse(body.toString("utf8", 0, lineEnd)), code: body.subarray(lineEnd + 1) };
}
function writeEntry(filename2, { uses, code }) {
  const body = Buffer.concat([Buffer.from(`${JSON.stringify(uses)}
`), code]);
  (0, import_node_fs2.mkdirSync)((0, import_node_path.dirname)(entryPath()), { recursive: true, mode: 448 });
  (0, import_node_fs2.writeFileSync)(entryPath(), Buffer.concat([checksumOf(filename2, body), body]));
}
function entryPath() {
  return (0, import_node_path.join)(cacheHome(), "code", "cli");
}
function checksumOf(filename2, body) {
  const { ino, ctimeNs } = (0, import_node_fs2.statSync)(filename2, { bigint: true });
  const installation = [filename2, ino, ctimeNs, process.execPath, process.version].join("\0");
  return (0, import_node_crypto.createHash)("sha256").update(installation).update(body).digest();
}
var url = new URL("cli-A93D3936.cjs", __startUrl);
var filename = (0, import_node_url.fileURLToPath)(url);
var source = (0, import_node_fs.readFileSync)(filename, "latin1");
var script = process.argv.includes("--no-cache") ? new import_node_vm.Script(source, { filename }) : compileWithCache(source, filename, `${process.argv[2]} in ${process.cwd()}`);
script.runInThisContext()(__require, url.href);
