import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  foldersAbove
} from "./chunk-ZCQMLIZW.js";
import "./chunk-VA35IVHB.js";

// src/mutation/tools/stryker.ts
var CONFIG = "stryker.testreach.mjs";
var OUTPUT = "reports/mutation";
var PROJECT_CONFIG = /^\.?stryker\.conf(?:ig)?\.(?:json|[cm]?js)$/;
var stryker = {
  tool: "stryker",
  installCommand: "npm install --save-dev @stryker-mutator/core",
  finishedCodes: [0],
  unsupportedReason: () => null,
  command: (job) => ({ folder: job.folder, args: ["npx", "stryker", "run", "--mutate", rangesOf(job).join(",")] }),
  prepare
};
function rangesOf({ file, units }) {
  return units.map(({ line, endLine }) => `${escapeGlob(file)}:${line}-${endLine}`);
}
function escapeGlob(path) {
  return path.replace(/[[*?(]/g, "[$&]");
}
function prepare(job, copy) {
  return {
    files: { [CONFIG]: configFor(job, copy) },
    commands: [{ folder: job.folder, args: ["stryker", "run", CONFIG] }],
    output: OUTPUT
  };
}
function configFor(job, copy) {
  const defaults = {
    testRunner: hasPlugin(job, copy) ? job.runner : "command",
    commandRunner: { command: job.testLine }
  };
  const overrides = {
    mutate: rangesOf(job),
    reporters: ["json", "progress-append-only"],
    jsonReporter: { fileName: `${OUTPUT}/mutation.json` },
    thresholds: { break: null },
    incremental: false,
    // The sweep has already made a copy, and Stryker's sandbox would lack the other packages of a workspace.
    inPlace: true
  };
  return [
    loadProjectConfig(copy),
    `const config = { ...${JSON.stringify(defaults)}, ...project, ...${JSON.stringify(overrides)} };`,
    `if (config.testRunner !== 'command') config.testFiles = ${JSON.stringify(job.tests.map(escapeGlob))};`,
    "export default config;"
  ].join("\n");
}
function loadProjectConfig({ entries, read }) {
  const name = entries.find((entry) => PROJECT_CONFIG.test(entry));
  if (name === void 0) return "const project = {};";
  return name.endsWith(".json") ? `const project = JSON.parse(${JSON.stringify(read(name))});` : `import project from './${name}';`;
}
function hasPlugin({ folder, runner }, { read }) {
  const manifest = `node_modules/@stryker-mutator/${runner}-runner/package.json`;
  return foldersAbove(`${folder}/file`.replace(/^\.\//, "")).some(
    (_, up) => read("../".repeat(up) + manifest) !== null
  );
}
export {
  stryker
};
