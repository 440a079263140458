import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  decoratorsOf,
  isImportable
} from "./chunk-AV5RCNPF.js";
import "./chunk-SPPNITP7.js";
import {
  asArgument,
  dottedName
} from "./chunk-YIVAVIKP.js";
import {
  stringsOf,
  tableAt
} from "./chunk-72RY2P4V.js";
import {
  parse,
  stringify
} from "./chunk-QUIRMYCO.js";
import "./chunk-SJOSDGVD.js";
import "./chunk-VA35IVHB.js";

// src/mutation/tools/mutmut.ts
var OUTPUT = "mutants";
var NEVER_MUTATED = /\.(?:__getattribute__|__setattr__|__new__)$/;
var DROPPED_KEYS = ["paths_to_mutate", "tests_dir", "do_not_mutate", "mutants_dir"];
var mutmut = {
  tool: "mutmut",
  installCommand: "pip install mutmut pytest",
  finishedCodes: [0],
  unsupportedReason,
  command,
  prepare
};
function unsupportedReason(source) {
  if (!isImportable(source)) return "mutmut can select only top-level functions and methods of top-level classes";
  if (NEVER_MUTATED.test(source.unit.name)) return "mutmut never mutates this method";
  return /^(?:staticmethod|classmethod)?$/.test(decoratorsOf(source).join()) ? null : "mutmut does not mutate decorated functions";
}
function command({ folder, file, units }, start = ["run"]) {
  const module = dottedName(file.replace(/^src\//, ""));
  const mangled = (name) => name.includes(".") ? `x\u01C1${name.replace(".", "\u01C1")}` : `x_${name}`;
  return { folder, args: ["mutmut", ...start, ...units.map(({ name }) => `${module}.${mangled(name)}__mutmut_*`)] };
}
function prepare(job, copy, config) {
  const project = parse(copy.read("pyproject.toml") ?? "");
  const projectSettings = tableAt(project, "tool", "mutmut");
  const [sourcePath = job.file] = job.file.split("/");
  const settings = {
    ...Object.fromEntries(Object.entries(projectSettings).filter(([key]) => !DROPPED_KEYS.includes(key))),
    source_paths: [sourcePath],
    only_mutate: [job.file.replace(/[[*?]/g, "[$&]")],
    pytest_add_cli_args_test_selection: [...selectionOptions(projectSettings), ...job.tests.map(asArgument)],
    // mutmut runs the tests in a copy of its own, which would otherwise lack a top-level conftest.py and any test data.
    also_copy: copy.entries.filter((entry) => entry !== sourcePath && entry !== "node_modules")
  };
  const env = { PYTHONDONTWRITEBYTECODE: "1" };
  return {
    files: { "pyproject.toml": stringify({ ...project, tool: { ...tableAt(project, "tool"), mutmut: settings } }) },
    commands: [
      { ...command(job, config.mutmut_args), env },
      { folder: job.folder, args: ["mutmut", "export-cicd-stats"], env }
    ],
    output: OUTPUT
  };
}
function selectionOptions(projectSettings) {
  const words = stringsOf(projectSettings.pytest_add_cli_args_test_selection);
  const takesValue = /^(?:-[mk]|--ignore|--ignore-glob|--deselect)$/;
  return words.filter((word, index) => word.startsWith("-") || takesValue.test(words[index - 1] ?? ""));
}
export {
  mutmut
};
