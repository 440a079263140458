import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readMakefile
} from "./chunk-L6G3VDPK.js";
import {
  readIni
} from "./chunk-S5NGTOK2.js";
import {
  COMPUTED,
  commandsIn,
  environmentOf,
  isComputed
} from "./chunk-6WPNIWQ4.js";
import {
  readToml,
  stringsOf,
  tableAt
} from "./chunk-ZPPTISZY.js";
import {
  joinPath,
  relativeTo
} from "./chunk-VWE7J33Q.js";
import {
  unique
} from "./chunk-R64VFNBZ.js";

// src/languages/python/project/tasks/makefile.ts
import { posix } from "node:path";
function makefileTasks(source, text) {
  const { env, linesOf } = readMakefile(text);
  return [
    linesOf(["test", "tests"]).flatMap((line) => commandsIn(line, { source, folder: posix.dirname(source), env }))
  ];
}

// src/languages/python/project/tasks/scripts.ts
import { posix as posix2 } from "node:path";
function scriptTasks(source, pyproject) {
  const tool = tableAt(pyproject, "tool");
  const hatch = tableAt(tool, "hatch", "envs");
  const pdm = tableAt(tool, "pdm", "scripts");
  const task = (scripts, name, env) => commandsOf(scripts[name], { source, folder: posix2.dirname(source), env: variablesOf(env) }, scripts);
  const hatchTask = (environment, name) => task(tableAt(hatch, environment, "scripts"), name, tableAt(hatch, environment, "env-vars"));
  return [
    task(pdm, "test", tableAt(pdm, "_", "env")),
    task(tableAt(tool, "poe", "tasks"), "test", tableAt(tool, "poe", "env")),
    task(tableAt(tool, "taskipy", "tasks"), "test", {}),
    hatchTask("default", "test"),
    ...["test", "hatch-test"].flatMap((environment) => [hatchTask(environment, "test"), hatchTask(environment, "run")])
  ];
}
function commandsOf(script, context, scripts) {
  if (Array.isArray(script)) return script.flatMap((step) => commandsOf(step, context, scripts));
  if (typeof script === "string") {
    const { [script]: named, ...others } = scripts;
    if (Object.hasOwn(scripts, script)) return commandsOf(named, context, others);
    return withoutPlaceholders(script).replace(/\\\n/g, " ").split("\n").flatMap((line) => commandsIn(line, context));
  }
  if (typeof script !== "object") return [];
  const { cmd, shell, composite, sequence, ref, env } = tableAt(script);
  const inner = { ...context, env: { ...context.env, ...variablesOf(env) } };
  if (Array.isArray(cmd)) return [{ ...inner, words: stringsOf(cmd).map(withoutPlaceholders).filter(Boolean) }];
  return commandsOf(cmd ?? shell ?? composite ?? sequence ?? ref, inner, scripts);
}
function withoutPlaceholders(text) {
  return text.replace(/\{(?:args|env:\w+(?=:))(?::([^{}]*))?\}/g, "$1").replaceAll("{root}", ".").replace(/\$?\{[^{}]*\}/g, COMPUTED);
}
function variablesOf(table) {
  const entries = Object.entries(tableAt(table)).filter(([, value]) => typeof value === "string");
  return environmentOf(entries.map(([name, value]) => `${name}=${withoutPlaceholders(String(value))}`));
}

// src/languages/python/project/tasks/tox.ts
import { posix as posix3 } from "node:path";

// src/languages/python/project/tasks/tox-names.ts
var MAX_NAMES = 1e3;
function environmentNames(list) {
  const entries = list.match(/(?:\{[^{}]*\}|[^\s,{}])+/g) ?? [];
  return entries.flatMap(
    (entry) => entry.split(/\{([^{}]*)\}/).map((part, index) => index % 2 === 0 ? [part] : part.split(",").flatMap(choicesOf)).reduce((starts, ends) => starts.flatMap((start) => ends.map((end) => start + end)).slice(0, MAX_NAMES))
  );
}
function choicesOf(text) {
  const [, first, last] = /^(\d{1,2})-(\d{1,2})$/.exec(text.trim())?.map(Number) ?? [];
  if (first === void 0 || last === void 0) return [text.trim()];
  return Array.from({ length: Math.abs(last - first) + 1 }, (_, index) => String(Math.min(first, last) + index));
}

// src/languages/python/project/tasks/tox.ts
var TEST_ENVIRONMENT = /^(?:py|tests?|unit|pytest)$/;
var CONDITION = /^([\w!{},.-]+): +(.*)$/;
var MAX_EXPANSIONS = 5;
function toxIniTasks(source, sections) {
  const core = { ...tableAt(sections, "tox:tox"), ...tableAt(sections, "tox") };
  const base = tableAt(sections, "testenv");
  const listed = stringsOf(core.env_list ?? core.envlist).flatMap(environmentNames);
  const named = Object.keys(sections).filter(
    (section) => environmentNames(/^testenv:(.*)/.exec(section)?.[1] ?? "").some((name) => isRun(name, listed))
  );
  return [base, ...named.map((section) => ({ ...base, ...tableAt(sections, section) }))].flatMap((settings) => {
    const [commands = [], env = [], folders = []] = [
      settings.commands,
      settings.set_env ?? settings.setenv,
      settings.change_dir ?? settings.changedir
    ].map((value) => conditionalLines(value, sections));
    return unique(["", ...[...commands, ...folders].map(({ condition }) => condition)]).map((chosen) => {
      const applying = (lines) => lines.filter(({ condition }) => condition === "" || condition === chosen).map(({ text }) => text);
      const { context, substitute } = environmentAt(source, applying(folders).at(-1), applying(env));
      return applying(commands).flatMap((line) => commandsIn(substitute(line.replace(/^- */, "")), context));
    });
  });
}
function toxTomlTasks(source, tox) {
  const base = tableAt(tox, "env_run_base");
  const named = Object.keys(tableAt(tox, "env")).filter((name) => isRun(name, stringsOf(tox.env_list)));
  return [base, ...named.map((name) => ({ ...base, ...tableAt(tox, "env", name) }))].map((settings) => {
    const env = Object.entries(tableAt(settings.set_env)).flatMap(
      ([name, value]) => typeof value === "string" ? `${name}=${value}` : []
    );
    const { context, substitute } = environmentAt(source, stringsOf(settings.change_dir)[0], env);
    const commands = [settings.commands].flat().filter((command) => Array.isArray(command));
    return commands.map((words) => ({ ...context, words: words.flatMap(tomlWords).map(substitute).filter(Boolean) }));
  });
}
function isRun(name, listed) {
  return listed.includes(name) || TEST_ENVIRONMENT.test(name);
}
function tomlWords(word) {
  if (typeof word === "string") return [word];
  const { replace, default: fallback } = tableAt(word);
  return replace === "posargs" || fallback !== void 0 ? stringsOf(fallback) : [COMPUTED];
}
function conditionalLines(value, sections) {
  let text = stringsOf(value).join("\n");
  for (let round = 0; round < MAX_EXPANSIONS; round++) {
    text = text.replace(
      /\{\[([^\]]+)\](\w+)\}/g,
      (_reference, section, key) => stringsOf(tableAt(sections, section)[key]).join("\n")
    );
  }
  const lines = text.replace(/\\\n\s*/g, " ").split("\n");
  return lines.map((line) => {
    const [, condition = "", rest = line.trim()] = CONDITION.exec(line.trim()) ?? [];
    return { condition, text: rest };
  });
}
function environmentAt(source, changeDir, assignments) {
  const root = posix3.dirname(source);
  const target = substituted(changeDir ?? ".", ".");
  const isTemporary = isComputed(target) || /(?:^|\/)(?:\.\w+|_?build|te?mp)(?:\/|$)/.test(target);
  const folder = isTemporary ? root : joinPath(root, target);
  const substitute = (text) => substituted(text, relativeTo(folder, root));
  const env = environmentOf(assignments.map((line) => substitute(line).replace(/ *= */, "=")));
  return { context: { source, folder, env }, substitute };
}
function substituted(text, root) {
  const next = text.replace(/\{([^{}]*)\}/g, (_placeholder, name) => {
    if (/^(?:toxinidir|tox_root)$/.test(name)) return root;
    if (/^env_?python$/.test(name)) return "python";
    if (name === "/" || name === ":") return name;
    if (name === "posargs" || name.startsWith("tty:")) return "";
    return /^(?:posargs|env:\w+):(.*)$/.exec(name)?.[1] ?? COMPUTED;
  });
  return next === text ? text.replace(/(?<=^| )\[\](?= |$)/, "") : substituted(next, root);
}

// src/languages/python/project/tasks/index.ts
function isTaskFile(path) {
  return /(?:^|\/)(?:Makefile|tox\.toml)$/.test(path);
}
function testTasksAt(project, folder) {
  const pathOf = (name) => joinPath(folder, name);
  const textOf = (name) => project.texts.get(pathOf(name)) ?? "";
  const pyproject = readToml(project, pathOf("pyproject.toml"));
  const tox = tableAt(pyproject, "tool", "tox");
  return [
    ...scriptTasks(pathOf("pyproject.toml"), pyproject),
    ...makefileTasks(pathOf("Makefile"), textOf("Makefile")),
    ...["tox.ini", "setup.cfg"].flatMap((name) => toxIniTasks(pathOf(name), readIni(textOf(name)))),
    ...stringsOf(tox.legacy_tox_ini).flatMap((text) => toxIniTasks(pathOf("pyproject.toml"), readIni(text))),
    ...toxTomlTasks(pathOf("pyproject.toml"), tox),
    ...toxTomlTasks(pathOf("tox.toml"), readToml(project, pathOf("tox.toml")))
  ];
}

export {
  isTaskFile,
  testTasksAt
};
