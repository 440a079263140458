"use strict";

// src/recorders/cargo/run-doctest.ts
var import_node_child_process = require("node:child_process");
var import_node_crypto = require("node:crypto");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var [binaries = "", profile = "", binary = "", ...args] = process.argv.slice(2);
var id = (0, import_node_crypto.randomUUID)();
keep(binary, (0, import_node_path.join)(binaries, id));
var env = {
  ...process.env,
  // Every example's crate has the same name, so `%m` alone does not tell their profiles apart.
  LLVM_PROFILE_FILE: (0, import_node_path.join)((0, import_node_path.dirname)(profile), `${id}-${(0, import_node_path.basename)(profile)}`),
  // The 2024 edition builds one binary for all examples, which starts itself again for each if it is given its path.
  // rustdoc gives it only when there is no runner.
  RUSTDOC_DOCTEST_BIN_PATH: binary
};
var { status, signal, error } = (0, import_node_child_process.spawnSync)(binary, args, { env, stdio: "inherit" });
if (error) throw error;
process.exitCode = status ?? 1;
if (signal) process.kill(process.pid, signal);
function keep(from, to) {
  try {
    (0, import_node_fs.linkSync)(from, to);
  } catch {
    (0, import_node_fs.copyFileSync)(from, to);
  }
}
