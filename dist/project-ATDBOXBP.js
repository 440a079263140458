import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_shell_quote
} from "./chunk-7SMCV32L.js";
import {
  Collection,
  conftestsAbove,
  fnmatch
} from "./chunk-S7HEF5EN.js";
import {
  asArgument,
  dottedName
} from "./chunk-YIVAVIKP.js";
import {
  wordSet
} from "./chunk-FCW2IOKJ.js";
import {
  require_picomatch
} from "./chunk-HGLNYLFR.js";
import {
  readToml,
  stringsOf,
  tableAt
} from "./chunk-72RY2P4V.js";
import "./chunk-QUIRMYCO.js";
import "./chunk-SJOSDGVD.js";
import {
  foldersAbove,
  isWithin,
  joinPath,
  relativeTo
} from "./chunk-ZCQMLIZW.js";
import {
  getOrCreate,
  groupBy,
  memoize,
  reachableFrom,
  unique
} from "./chunk-U2H5QJ53.js";
import {
  __commonJS,
  __toESM
} from "./chunk-VA35IVHB.js";

// node_modules/ini/lib/ini.js
var require_ini = __commonJS({
  "node_modules/ini/lib/ini.js"(exports, module) {
    var { hasOwnProperty } = Object.prototype;
    var encode = (obj, opt = {}) => {
      if (typeof opt === "string") {
        opt = { section: opt };
      }
      opt.align = opt.align === true;
      opt.newline = opt.newline === true;
      opt.sort = opt.sort === true;
      opt.whitespace = opt.whitespace === true || opt.align === true;
      opt.platform = opt.platform || typeof process !== "undefined" && process.platform;
      opt.bracketedArray = opt.bracketedArray !== false;
      const eol = opt.platform === "win32" ? "\r\n" : "\n";
      const separator = opt.whitespace ? " = " : "=";
      const children = [];
      const keys = opt.sort ? Object.keys(obj).sort() : Object.keys(obj);
      let padToChars = 0;
      if (opt.align) {
        padToChars = safe(
          keys.filter((k) => obj[k] === null || Array.isArray(obj[k]) || typeof obj[k] !== "object").map((k) => Array.isArray(obj[k]) ? `${k}[]` : k).concat([""]).reduce((a, b) => safe(a).length >= safe(b).length ? a : b)
        ).length;
      }
      let out = "";
      const arraySuffix = opt.bracketedArray ? "[]" : "";
      for (const k of keys) {
        const val = obj[k];
        if (val && Array.isArray(val)) {
          for (const item of val) {
            out += safe(`${k}${arraySuffix}`).padEnd(padToChars, " ") + separator + safe(item) + eol;
          }
        } else if (val && typeof val === "object") {
          children.push(k);
        } else {
          out += safe(k).padEnd(padToChars, " ") + separator + safe(val) + eol;
        }
      }
      if (opt.section && out.length) {
        out = "[" + safe(opt.section) + "]" + (opt.newline ? eol + eol : eol) + out;
      }
      for (const k of children) {
        const nk = splitSections(k, ".").join("\\.");
        const section = (opt.section ? opt.section + "." : "") + nk;
        const child = encode(obj[k], {
          ...opt,
          section
        });
        if (out.length && child.length) {
          out += eol;
        }
        out += child;
      }
      return out;
    };
    function splitSections(str, separator) {
      var lastMatchIndex = 0;
      var lastSeparatorIndex = 0;
      var nextIndex = 0;
      var sections = [];
      do {
        nextIndex = str.indexOf(separator, lastMatchIndex);
        if (nextIndex !== -1) {
          lastMatchIndex = nextIndex + separator.length;
          if (nextIndex > 0 && str[nextIndex - 1] === "\\") {
            continue;
          }
          sections.push(str.slice(lastSeparatorIndex, nextIndex));
          lastSeparatorIndex = nextIndex + separator.length;
        }
      } while (nextIndex !== -1);
      sections.push(str.slice(lastSeparatorIndex));
      return sections;
    }
    var decode = (str, opt = {}) => {
      opt.bracketedArray = opt.bracketedArray !== false;
      const out = /* @__PURE__ */ Object.create(null);
      let p = out;
      let section = null;
      const re = /^\[([^\]]*)\]\s*$|^([^=]+)(=(.*))?$/i;
      const lines = str.split(/[\r\n]+/g);
      const duplicates = {};
      for (const line of lines) {
        if (!line || line.match(/^\s*[;#]/) || line.match(/^\s*$/)) {
          continue;
        }
        const match = line.match(re);
        if (!match) {
          continue;
        }
        if (match[1] !== void 0) {
          section = unsafe(match[1]);
          if (section === "__proto__") {
            p = /* @__PURE__ */ Object.create(null);
            continue;
          }
          p = out[section] = out[section] || /* @__PURE__ */ Object.create(null);
          continue;
        }
        const keyRaw = unsafe(match[2]);
        let isArray;
        if (opt.bracketedArray) {
          isArray = keyRaw.length > 2 && keyRaw.slice(-2) === "[]";
        } else {
          duplicates[keyRaw] = (duplicates?.[keyRaw] || 0) + 1;
          isArray = duplicates[keyRaw] > 1;
        }
        const key = isArray && keyRaw.endsWith("[]") ? keyRaw.slice(0, -2) : keyRaw;
        if (key === "__proto__") {
          continue;
        }
        const valueRaw = match[3] ? unsafe(match[4]) : true;
        const value = valueRaw === "true" || valueRaw === "false" || valueRaw === "null" ? JSON.parse(valueRaw) : valueRaw;
        if (isArray) {
          if (!hasOwnProperty.call(p, key)) {
            p[key] = [];
          } else if (!Array.isArray(p[key])) {
            p[key] = [p[key]];
          }
        }
        if (Array.isArray(p[key])) {
          p[key].push(value);
        } else {
          p[key] = value;
        }
      }
      const remove = [];
      for (const k of Object.keys(out)) {
        if (!hasOwnProperty.call(out, k) || typeof out[k] !== "object" || Array.isArray(out[k])) {
          continue;
        }
        const parts = splitSections(k, ".");
        p = out;
        const l = parts.pop();
        const nl = l.replace(/\\\./g, ".");
        for (const part of parts) {
          if (part === "__proto__") {
            continue;
          }
          if (!hasOwnProperty.call(p, part) || typeof p[part] !== "object") {
            p[part] = /* @__PURE__ */ Object.create(null);
          }
          p = p[part];
        }
        if (p === out && nl === l) {
          continue;
        }
        p[nl] = out[k];
        remove.push(k);
      }
      for (const del of remove) {
        delete out[del];
      }
      return out;
    };
    var isQuoted = (val) => {
      return val.startsWith('"') && val.endsWith('"') || val.startsWith("'") && val.endsWith("'");
    };
    var safe = (val) => {
      if (typeof val !== "string" || val.match(/[=\r\n]/) || val.match(/^\[/) || val.length > 1 && isQuoted(val) || val !== val.trim()) {
        return JSON.stringify(val);
      }
      return val.split(";").join("\\;").split("#").join("\\#");
    };
    var unsafe = (val) => {
      val = (val || "").trim();
      if (isQuoted(val)) {
        if (val.charAt(0) === "'") {
          val = val.slice(1, -1);
        }
        try {
          val = JSON.parse(val);
        } catch {
        }
      } else {
        let esc = false;
        let unesc = "";
        for (let i = 0, l = val.length; i < l; i++) {
          const c = val.charAt(i);
          if (esc) {
            if ("\\;#".indexOf(c) !== -1) {
              unesc += c;
            } else {
              unesc += "\\" + c;
            }
            esc = false;
          } else if (";#".indexOf(c) !== -1) {
            break;
          } else if (c === "\\") {
            esc = true;
          } else {
            unesc += c;
          }
        }
        if (esc) {
          unesc += "\\";
        }
        return unesc.trim();
      }
      return val;
    };
    module.exports = {
      parse: decode,
      decode,
      stringify: encode,
      encode,
      safe,
      unsafe
    };
  }
});

// src/languages/python/project/manifests.ts
import { posix as posix2 } from "node:path";

// src/languages/python/project/ini.ts
var import_ini = __toESM(require_ini(), 1);
var COMMENT = /(?:^|\s)[#;].*/;
var ENTRY = /^([ \t]*)([^\s[=:][^=:\n]*)[=:](.*(?:\n\1[ \t].*)*)/gm;
function readIni(text) {
  const lines = text.split(/\r?\n/).map((line) => line.replace(COMMENT, ""));
  const content = lines.filter((line) => line.trim() !== "").join("\n");
  return (0, import_ini.parse)(content.replace(ENTRY, (_entry, _indent, key, value) => `${key}=${JSON.stringify(value.trim())}`));
}

// src/languages/python/project/suites/pytest-config.ts
import { posix } from "node:path";

// src/languages/python/project/tasks/shell.ts
var import_shell_quote = __toESM(require_shell_quote(), 1);
var COMPUTED = "\uFFFD";
var SEPARATORS = /* @__PURE__ */ new Set(["&&", "||", ";", "|", "&", "(", ")"]);
var ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
function commandsIn(line, start) {
  const commands = [];
  let context = start;
  for (const all of simpleCommands(line)) {
    const words = all[0] === "env" || all[0] === "export" ? all.slice(1) : all;
    const program = words.findIndex((word) => !ASSIGNMENT.test(word));
    const env = { ...context.env, ...environmentOf(program < 0 ? words : words.slice(0, program)) };
    if (program < 0) context = { ...context, env };
    else if (words[0] === "cd") context = { ...context, folder: joinPath(context.folder, words[1] ?? COMPUTED) };
    else commands.push({ ...context, env, words: words.slice(program) });
  }
  return commands;
}
function environmentOf(assignments) {
  const entries = assignments.flatMap((assignment) => {
    const [, name, value = ""] = ASSIGNMENT.exec(assignment) ?? [];
    const known = name === "PYTHONPATH" ? value.split(":").filter((part) => part && !isComputed(part)) : [value];
    const isKept = name !== void 0 && !/^(?:COVERAGE|PIP|UV)_/.test(name) && known.length > 0 && !known.some(isComputed);
    return isKept ? [[name, known.join(":")]] : [];
  });
  return Object.fromEntries(entries);
}
function isComputed(word) {
  return word.includes(COMPUTED);
}
function shellWords(text) {
  return entriesOf(text, (name) => `$${name}`).flatMap((entry) => wordOf(entry) ?? []);
}
function simpleCommands(line) {
  const plain = line.replace(/`[^`]*`|\$\([^()]*\)/g, COMPUTED).replace(/ \d?>>?(?:&\d| *[\w./-]+)(?= |$)/g, "");
  const commands = [[]];
  for (const entry of entriesOf(plain, () => COMPUTED)) {
    const word = wordOf(entry);
    if (word !== null) commands.at(-1)?.push(word);
    else if (typeof entry === "object" && "op" in entry && SEPARATORS.has(entry.op)) commands.push([]);
  }
  return commands.filter((words) => words.length > 0);
}
function entriesOf(text, variable) {
  try {
    return (0, import_shell_quote.parse)(text, variable);
  } catch {
    return [];
  }
}
function wordOf(entry) {
  if (typeof entry === "string") return entry;
  return "pattern" in entry ? entry.pattern : null;
}

// src/languages/python/project/suites/pytest-config.ts
var FILE_NAMES = [
  "pytest.toml",
  ".pytest.toml",
  "pytest.ini",
  ".pytest.ini",
  "pyproject.toml",
  "tox.ini",
  "setup.cfg"
];
function findPytestConfig(project, folder) {
  for (const above of foldersAbove(joinPath(folder, "file"))) {
    const config = readPytestConfig(project, above);
    if (config) return config;
  }
  return null;
}
function readPytestConfig(project, folder) {
  const configs = FILE_NAMES.map((name) => readPytestFile(project, joinPath(folder, name)));
  return configs.find((config) => config !== null) ?? null;
}
function readPytestFile(project, path) {
  const text = project.texts.get(path);
  const isDedicated = /^\.?pytest\./.test(posix.basename(path));
  if (text === void 0 || !(isDedicated || text.includes("pytest"))) return null;
  const section = path.endsWith(".toml") ? tomlSection(readToml(project, path)) : readIni(text)[path.endsWith(".cfg") ? "tool:pytest" : "pytest"];
  return section === void 0 && !isDedicated ? null : { path, settings: tableAt(section) };
}
function listSetting(config, key, fallback = "") {
  const value = config?.settings[key] ?? fallback;
  return typeof value === "string" ? shellWords(value) : stringsOf(value);
}
function tomlSection(document) {
  const { pytest } = tableAt(document, "tool");
  return document.pytest ?? tableAt(pytest).ini_options ?? pytest;
}

// src/languages/python/project/manifests.ts
var ENTRY_POINT = /(?:^|["'\s])([\w.-]+) *= *([A-Za-z_][\w.]*:[A-Za-z_][\w.]*)/gm;
function readManifests(project) {
  return [...groupBy(project.texts.keys(), posix2.dirname)].map(([folder, paths]) => {
    const path = joinPath(folder, "pyproject.toml");
    const toml = readToml(project, path);
    const pythonPath = listSetting(readPytestConfig(project, folder), "pythonpath");
    const packaged = [
      tableAt(toml, "tool", "setuptools", "packages", "find").where,
      tableAt(toml, "tool", "setuptools", "package-dir")[""]
    ];
    return {
      folder,
      importRoots: [...pythonPath, ...packaged.flatMap(stringsOf), "src", ".", "lib", "python"].map(
        (root) => joinPath(folder, root)
      ),
      renamed: renamedPackages(project, folder, toml),
      entryPoints: [
        ...tomlEntryPoints(toml, path),
        ...paths.filter((other) => /setup\.\w+$/.test(other)).flatMap((other) => setupEntryPoints(project, other))
      ]
    };
  });
}
function iniSection({ texts }, path, section) {
  return tableAt(readIni(texts.get(path) ?? ""), section);
}
function renamedPackages(project, folder, toml) {
  const written = [
    JSON.stringify(tableAt(toml, "tool", "setuptools", "package-dir")),
    /package_dir *= *\{[^}]*/.exec(project.texts.get(joinPath(folder, "setup.py")) ?? "")?.[0],
    ...stringsOf(iniSection(project, joinPath(folder, "setup.cfg"), "options").package_dir)
  ].join("\n");
  const pairs = written.matchAll(/(?<![\w.])([A-Za-z_]\w*)["']? *[:=] *["']?([\w./-]+)/g);
  return new Map([...pairs].map(([, name = "", path = ""]) => [name, joinPath(folder, path)]));
}
function tomlEntryPoints(toml, manifest) {
  const groups = {
    console_scripts: {
      ...tableAt(toml, "project", "scripts"),
      ...tableAt(toml, "project", "gui-scripts"),
      ...tableAt(toml, "tool", "poetry", "scripts")
    },
    ...tableAt(toml, "project", "entry-points"),
    ...tableAt(toml, "tool", "poetry", "plugins")
  };
  return Object.keys(groups).flatMap(
    (group) => Object.entries(tableAt(groups, group)).flatMap(
      ([name, reference]) => typeof reference === "string" ? {
        group,
        name,
        // Drops the extras from `shop.cli:main [colour]`.
        reference: reference.split(/[\s[]/, 1)[0] ?? "",
        isProgram: group === "console_scripts",
        manifest
      } : []
    )
  );
}
function setupEntryPoints(project, manifest) {
  const text = project.texts.get(manifest) ?? "";
  return [...text.matchAll(ENTRY_POINT)].map(({ 1: name = "", 2: reference = "", index }) => {
    const group = [...text.slice(Math.max(index - 2e3, 0), index + 1).matchAll(/([\w.]+)["']? *(?:: *\[|= *\r?$)/gm)].at(
      -1
    )?.[1] ?? "";
    return { group, name, reference, isProgram: group.endsWith("_scripts"), manifest };
  });
}

// src/languages/python/project/python-files.ts
var import_picomatch = __toESM(require_picomatch(), 1);

// src/languages/python/project/tasks/index.ts
import { posix as posix6 } from "node:path";

// src/languages/python/project/tasks/makefile.ts
import { posix as posix3 } from "node:path";
var VARIABLE = /^(export +)?([\w-]+) *([?:+]*)= *(.*)$/gm;
var RULE = /^([\w. -]+):(?!=)([^#\n]*).*((?:\n(?:\t.*|#.*|$))*)/gm;
var MAX_EXPANSIONS = 5;
function makefileTasks(source, text) {
  const joined = text.replaceAll("\r\n", "\n").replace(/\\\n\s*/g, " ");
  const definitions = [...joined.matchAll(VARIABLE)];
  const variables = /* @__PURE__ */ new Map([["CURDIR", "."]]);
  for (const [, , name = "", operator, value = ""] of definitions) {
    const earlier = variables.get(name);
    if (operator === "?" && earlier !== void 0) continue;
    variables.set(name, `${operator === "+" ? `${earlier ?? ""} ` : ""}${value.replace(/\s*#.*/, "")}`);
  }
  const exported = definitions.filter(([, isExported]) => isExported).map(([, , name]) => `${name}=$(${name})`);
  const env = environmentOf(exported.map((assignment) => expanded(assignment, variables)));
  const rules = [...joined.matchAll(RULE)].map(([, targets = "", prerequisites = "", recipe = ""]) => ({
    targets: targets.split(" "),
    prerequisites: prerequisites.split(/\s+/).filter(Boolean),
    lines: recipe.split("\n").filter((line) => line.startsWith("	"))
  }));
  const rulesFor = (target) => rules.filter(({ targets }) => targets.includes(target));
  const needed = reachableFrom(["test", "tests"].flatMap(rulesFor), (rule) => rule.prerequisites.flatMap(rulesFor));
  const context = { source, folder: posix3.dirname(source), env };
  const lines = [...needed].flatMap((rule) => rule.lines).map((line) => line.replace(/^[\s@+-]+/, ""));
  return [lines.flatMap((line) => commandsIn(expanded(line, variables), context))];
}
function expanded(line, variables) {
  let text = line.replaceAll("$$", "\0");
  for (let round = 0; round < MAX_EXPANSIONS; round++)
    text = text.replace(/\$[({]([\w-]+)[)}]/g, (_reference, name) => variables.get(name) ?? "");
  return text.replace(/\$\([^()]*\)|\$\{[^{}]*\}/g, COMPUTED).replaceAll("\0", "$");
}

// src/languages/python/project/tasks/scripts.ts
import { posix as posix4 } from "node:path";
function scriptTasks(source, pyproject) {
  const tool = tableAt(pyproject, "tool");
  const hatch = tableAt(tool, "hatch", "envs");
  const pdm = tableAt(tool, "pdm", "scripts");
  const task = (scripts, name, env) => commandsOf(scripts[name], { source, folder: posix4.dirname(source), env: variablesOf(env) }, scripts);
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
import { posix as posix5 } from "node:path";
var TEST_ENVIRONMENT = /^(?:py|tests?|unit|pytest)$/;
var CONDITION = /^([\w!{},.-]+): +(.*)$/;
var MAX_EXPANSIONS2 = 5;
function toxIniTasks(source, sections) {
  const core = { ...tableAt(sections, "tox:tox"), ...tableAt(sections, "tox") };
  const base = tableAt(sections, "testenv");
  const listed = stringsOf(core.env_list ?? core.envlist).flatMap((list) => list.split(/[\s,]+/));
  const named = Object.keys(sections).filter((section) => isRun(/^testenv:(.*)/.exec(section)?.[1], listed));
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
  return name !== void 0 && (listed.includes(name) || TEST_ENVIRONMENT.test(name));
}
function tomlWords(word) {
  if (typeof word === "string") return [word];
  const { replace, default: fallback } = tableAt(word);
  return replace === "posargs" || fallback !== void 0 ? stringsOf(fallback) : [COMPUTED];
}
function conditionalLines(value, sections) {
  let text = stringsOf(value).join("\n");
  for (let round = 0; round < MAX_EXPANSIONS2; round++) {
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
  const root = posix5.dirname(source);
  const target = substituted(changeDir ?? ".", ".");
  const folder = isComputed(target) ? root : joinPath(root, target);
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
  return ["Makefile", "tox.toml"].includes(posix6.basename(path));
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

// src/languages/python/project/python-files.ts
var ALSO_READ = /(?:^|\/)(?:conftest\.py|requirements\/[^/]+\.(?:txt|in)|[^/]*test[^/]*\.(?:ini|cfg|toml))$/;
async function readPythonFiles(project, read) {
  const paths = [...project.files].filter((path) => !path.includes("site-packages/"));
  const modules = paths.filter((path) => path.endsWith(".py"));
  const existing = /* @__PURE__ */ new Set([...modules, ...modules.flatMap(foldersAbove)]);
  const texts = await read(
    paths.filter((path) => !project.texts.has(path) && (ALSO_READ.test(path) || isTaskFile(path)))
  );
  return {
    ...project,
    texts: new Map([...project.texts, ...texts]),
    isPackage: (folder) => project.files.has(joinPath(folder, "__init__.py")),
    find(folder, name) {
      const path = joinPath(folder, name);
      if (existing.has(path)) return [path];
      if (/[*?[]/.test(name)) {
        const matches = (0, import_picomatch.default)(path);
        return [...existing].filter((each) => matches(each));
      }
      if (!/^\w+(?:\.\w+)*$/.test(name) || /\.(?:py|rst|txt|md)$/.test(name)) return [];
      const modulePath = name.replaceAll(".", "/");
      const candidates = [".", "src"].flatMap((root) => [
        joinPath(folder, root, modulePath),
        ...[modulePath, ...foldersAbove(modulePath)].map((prefix) => joinPath(folder, root, `${prefix}.py`))
      ]);
      return candidates.filter((candidate) => existing.has(candidate)).slice(0, 1);
    }
  };
}

// src/languages/python/project/test-setups.ts
import { posix as posix14 } from "node:path";

// src/languages/python/project/launcher.ts
var LOCKFILES = { uv: "uv.lock", poetry: "poetry.lock", pdm: "pdm.lock", pipenv: "Pipfile.lock" };
function launcherOf(project, { folder, runner }) {
  const folders = foldersAbove(joinPath(folder, "file"));
  for (const above of folders) {
    const [tool] = Object.entries(LOCKFILES).find(([, name]) => project.files.has(joinPath(above, name))) ?? [];
    if (tool === void 0) continue;
    if (tool !== "uv" || runner !== "pytest") return [tool, "run"];
    const [own, root] = [project.packageOf(joinPath(folder, "file.py")), above].map(
      (each) => pytestInstallOptions(readToml(project, joinPath(each, "pyproject.toml")))
    );
    return own || root ? [tool, "run", ...own ?? []] : [];
  }
  return [];
}
function pytestInstallOptions(pyproject) {
  const groups = tableAt(pyproject, "dependency-groups");
  const defaults = stringsOf(tableAt(pyproject, "tool", "uv")["default-groups"] ?? "dev");
  const hasPytest = (list) => stringsOf(list).some((requirement) => /^pytest\b/.test(requirement));
  const holders = (lists) => Object.keys(lists).filter((name) => hasPytest(lists[name]));
  const best = (names) => names.find((name) => /^test(?:s|ing)?$/.test(name)) ?? names[0];
  const included = defaults.flatMap((name) => [groups[name]].flat().map((entry) => tableAt(entry)["include-group"]));
  const isInstalled = holders(groups).some((name) => defaults.includes("all") || defaults.includes(name) || included.includes(name)) || hasPytest(tableAt(pyproject, "project").dependencies) || hasPytest(tableAt(pyproject, "tool", "uv")["dev-dependencies"]);
  if (isInstalled) return [];
  const group = best(holders(groups));
  const extra = best(holders(tableAt(pyproject, "project", "optional-dependencies")));
  if (group !== void 0) return [`--group=${group}`];
  return extra === void 0 ? null : [`--extra=${extra}`];
}

// src/languages/python/project/suites/django.ts
import { posix as posix8 } from "node:path";

// src/languages/python/project/suites/arguments.ts
function parseArguments(words, valued, isOperand) {
  const parsed = { options: [], operands: [] };
  let open = null;
  for (const word of words.filter((each) => each !== "--")) {
    if (word.startsWith("-")) {
      const [, name = word, value = null] = (valued.has(word.slice(0, 2)) ? /^(-\w)=?(.+)$/s : /^(--[^=]+)=(.*)$/s).exec(word) ?? [];
      const option = { name, value, words: [word] };
      parsed.options.push(option);
      open = value === null ? option : null;
      continue;
    }
    if (open && (valued.has(open.name) || !(isOperand(word) || isComputed(word)))) {
      open.value = word;
      open.words.push(word);
    } else parsed.operands.push(word);
    open = null;
  }
  return parsed;
}
function valuesOf(options, ...names) {
  return options.flatMap(({ name, value }) => names.includes(name) && value && !isComputed(value) ? value : []);
}
function keptWords(options, dropped) {
  return options.flatMap(({ name, words }) => dropped.test(name) || words.some(isComputed) ? [] : words);
}

// src/languages/python/project/suites/discovery.ts
import { posix as posix7 } from "node:path";
var DEFAULT_PATTERN = "test*.py";
function discoveryVerdict(project, { starts, patterns }, path) {
  if (starts?.includes(path)) return "collected";
  const folders = foldersAbove(path);
  const start = starts ? folders.findIndex((folder) => starts.includes(folder)) : Math.max(
    folders.slice(0, -1).findLastIndex((folder) => project.isPackage(folder)),
    0
  );
  if (start < 0) return "elsewhere";
  if (!folders.slice(0, start).every((folder) => project.isPackage(folder))) return "elsewhere";
  const name = posix7.basename(path);
  const isNamed = /^[_a-z][\p{L}\p{N}_]*\.py$/iu.test(name) && patterns.some((pattern) => fnmatch(pattern, name));
  return isNamed || name === "__init__.py" ? "collected" : "other_name";
}
function importRootOf(project, path, limit) {
  return foldersAbove(path).find((folder) => isWithin(limit, folder) || !project.isPackage(folder)) ?? ".";
}

// src/languages/python/project/suites/suite.ts
var PLAIN_SUITE = {
  filters: [],
  names: null,
  runsDoctests: () => false,
  plugins: [],
  namedModules: [],
  script: null,
  usedFixtures: [],
  setsUpDjango: false,
  unanalysed: []
};
function commandOf({ folder, launcher, program, env }, args) {
  return {
    folder,
    ...launcher.length > 0 && { launcher },
    args: [...program, ...args],
    ...Object.keys(env).length > 0 && { env }
  };
}
function wholeSuiteOf(invocation) {
  const { source, args } = invocation;
  return source === null || args.some(isComputed) ? void 0 : commandOf(invocation, args);
}
function dottedNamesIn(text) {
  const names = text.match(/(?<![\w./*-])[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+(?![\w./*-])/g) ?? [];
  return names.filter((name) => !name.endsWith(".py"));
}
function modulesInEnvironment(env) {
  const { DJANGO_SETTINGS_MODULE: settings } = env;
  return [...settings ? [settings] : [], ...Object.values(env).flatMap(dottedNamesIn)];
}

// src/languages/python/project/suites/django.ts
var VALUED = wordSet(`
  -k -p -t -v --exclude-tag --pattern --pythonpath --settings --tag --testrunner --top-level-directory --verbosity
`);
function djangoSuite(project, invocation) {
  const { folder, source, env } = invocation;
  const script = invocation.script === null ? null : joinPath(folder, invocation.script);
  const home = script === null ? folder : posix8.dirname(script);
  const pathsOf = (label2) => [...project.find(folder, label2), ...project.find(home, label2)];
  const { options, operands } = parseArguments(invocation.args, VALUED, (word) => pathsOf(word).length > 0);
  const labelled = operands.flatMap(pathsOf);
  const discovery = {
    starts: source === null ? null : labelled.length > 0 ? labelled : [folder],
    patterns: [valuesOf(options, "-p", "--pattern").at(-1) ?? DEFAULT_PATTERN]
  };
  const kept = keptWords(options, /^(?:-p|--pattern)$/);
  const rootOf = (file) => importRootOf(project, file, home);
  const label = (file) => dottedName(relativeTo(isWithin(file, home) ? home : rootOf(file), file));
  const byLabel = {
    name: "django",
    commands: (files) => [commandOf(invocation, [...files.map(label), ...kept])],
    wholeSuite: wholeSuiteOf(invocation)
  };
  const inFolder = (file) => [
    `./${relativeTo(folder, posix8.dirname(file))}`,
    `--pattern=${posix8.basename(file)}`
  ];
  const byFolder = {
    name: "django",
    commands: (files) => files.map((file) => commandOf(invocation, [...inFolder(file), ...kept]))
  };
  return {
    ...PLAIN_SUITE,
    folder,
    paths: discovery.starts ?? [],
    filters: valuesOf(options, "-k", "--tag", "--exclude-tag"),
    verdictOn: (path) => discoveryVerdict(project, discovery, path),
    runnerFor: (path) => isWithin(path, home) ? byLabel : byFolder,
    discovery: (path) => rootOf(path) === home ? null : { top: rootOf(path), runner: byFolder },
    namedModules: [...valuesOf(options, "--settings"), ...kept.flatMap(dottedNamesIn), ...modulesInEnvironment(env)],
    script,
    setsUpDjango: true
  };
}

// src/languages/python/project/suites/pytest.ts
import { posix as posix10 } from "node:path";

// src/languages/python/project/suites/pytest-settings.ts
import { posix as posix9 } from "node:path";
var VALUED2 = wordSet(`
  -c -k -m -n -o -p -r -W --basetemp --confcutdir --config-file --cov --cov-config --cov-report --dc --deselect
  --doctest-glob --ds --ignore --ignore-glob --junit-xml --junitxml --log-file --override-ini --rootdir
`);
var DEFAULT_NO_RECURSE = "'*.egg' '.*' _darcs build CVS dist node_modules venv '{arch}'";
var NOT_IMPORTED = /^(?:--cov|--deselect$|--ignore|-[kmWo]$|addopts$|filterwarnings$|markers$|norecursedirs$|python_|testpaths$|log_)/;
function readPytestSettings(project, { folder, args, env }) {
  const pathsOf = (word) => project.find(folder, word.replace(/::.*/, ""));
  const parse3 = (words) => parseArguments(words, VALUED2, (word) => pathsOf(word).length > 0 || isDocument(word));
  const own = parse3(args);
  const [named] = valuesOf(own.options, "-c", "--config-file");
  const config = named === void 0 ? findPytestConfig(project, commonFolder(own.operands.flatMap(pathsOf)) ?? folder) : readPytestFile(project, joinPath(folder, named));
  const withOverrides = (options2) => {
    const overrides = valuesOf(options2, "-o", "--override-ini").map((override) => override.split(/=(.*)/s));
    return { ...config?.settings, ...Object.fromEntries(overrides) };
  };
  const added = [
    listSetting({ settings: withOverrides(own.options) }, "addopts"),
    shellWords(env.PYTEST_ADDOPTS ?? "")
  ];
  const all = [...added.map(parse3), own];
  const options = all.flatMap((each) => each.options);
  const settings = withOverrides(options);
  const rootdir = config ? posix9.dirname(config.path) : folder;
  const operands = own.operands.some(isComputed) ? [] : all.flatMap((each) => each.operands);
  const testPaths = rootdir === folder ? listSetting({ settings }, "testpaths") : [];
  const paths = (operands.length > 0 ? operands : testPaths).flatMap(pathsOf);
  const pathOptions = (name) => valuesOf(options, name).map((value) => joinPath(folder, value));
  const rules = {
    starts: paths.length > 0 || operands.length > 0 && operands.every(isDocument) ? paths : [folder],
    pythonFiles: listSetting({ settings }, "python_files", "test_*.py *_test.py"),
    noRecurse: listSetting({ settings }, "norecursedirs", DEFAULT_NO_RECURSE),
    ignored: pathOptions("--ignore"),
    ignoredGlobs: pathOptions("--ignore-glob"),
    deselected: valuesOf(options, "--deselect").map((prefix) => posix9.join(rootdir, prefix))
  };
  return { config, settings, own, options, rules, hasPaths: paths.length > 0 };
}
function isDocument(word) {
  return /\.(?:rst|txt|md)$/.test(word);
}
function djangoSettingsOf({ settings, options }, env) {
  const fromEnvPlugin = stringsOf(settings.env).flatMap(
    (text) => /DJANGO_SETTINGS_MODULE *= *([\w.]+)/.exec(text)?.[1]
  );
  return stringsOf([
    ...valuesOf(options, "--ds"),
    env.DJANGO_SETTINGS_MODULE,
    settings.DJANGO_SETTINGS_MODULE,
    ...fromEnvPlugin
  ]);
}
function modulesNamedBy({ settings, options }, env) {
  const filters = [
    ...stringsOf(settings.filterwarnings).flatMap((text) => text.split("\n")),
    ...valuesOf(options, "-W")
  ];
  const values = [...Object.entries(settings), ...options.map(({ name, value }) => [name, value])].filter(([name]) => !NOT_IMPORTED.test(name) && name !== "-p").flatMap(([, value]) => stringsOf(value));
  const categories = filters.map((filter) => filter.split(":")[2] ?? "");
  return [...[...values, ...categories].flatMap(dottedNamesIn), ...modulesInEnvironment(env)];
}
function commonFolder(paths) {
  const [first] = paths;
  if (first === void 0) return void 0;
  return [first, ...foldersAbove(first)].find((folder) => paths.every((path) => isWithin(path, folder)));
}

// src/languages/python/project/suites/pytest.ts
var DROPPED = /^(?:--cov(?:-.*)?|--no-cov.*|--pyargs|-f|--looponfail|--lf|--last-failed|--testmon.*|--picked)$/;
var FILTERS = ["-m", "-k", "--deselect"];
var NO_TESTS = 5;
function pytestSuite(project, invocation) {
  const { folder, env, source } = invocation;
  const pytest = readPytestSettings(project, invocation);
  const { options, own } = pytest;
  const collection = new Collection(project, pytest.rules);
  const runner = namingRunner(project, invocation, pytest);
  const searching = searchingRunner(invocation, pytest);
  const undecided = memoize((conftest) => ({
    ...searching,
    caveat: `We cannot tell which files ${conftest} skips, so pytest decides, and a selected file may not run.`
  }));
  const djangoSettings = djangoSettingsOf(pytest, env);
  const has = (option) => options.some(({ name }) => name === option);
  const hasCollectHook = [...project.texts].some(
    ([path, text]) => path.endsWith("conftest.py") && isWithin(path, folder) && text.includes("def pytest_collect_file")
  );
  return {
    folder,
    paths: source !== null || pytest.hasPaths ? pytest.rules.starts : [],
    filters: valuesOf(own.options, ...FILTERS),
    verdictOn: (path) => collection.verdictOn(path),
    runnerFor(path) {
      const conftest = collection.undecidedBy(path);
      if (conftest !== void 0) return undecided(conftest);
      return path.includes("[") ? searching : runner;
    },
    names: {
      isFunction: nameMatcher(listSetting(pytest, "python_functions", "test")),
      isClass: nameMatcher(listSetting(pytest, "python_classes", "Test"))
    },
    runsDoctests: (path) => has("--doctest-modules") && !["setup.py", "__main__.py"].includes(posix10.basename(path)) && ["collected", "other_name"].includes(collection.verdictOn(path)),
    plugins: [...valuesOf(options, "-p"), ...env.PYTEST_PLUGINS?.split(",") ?? []].map((name) => name.trim()),
    namedModules: [...djangoSettings, ...modulesNamedBy(pytest, env)],
    script: null,
    usedFixtures: listSetting(pytest, "usefixtures"),
    setsUpDjango: djangoSettings.length > 0,
    unanalysed: [
      ...["--doctest-glob"].filter(has),
      ...own.operands.filter(isDocument).map((document) => `pytest ${document}`),
      ...hasCollectHook ? ["pytest_collect_file"] : []
    ]
  };
}
function namingRunner(project, invocation, pytest) {
  const { folder, source } = invocation;
  const { config, own, options } = pytest;
  const isFiltered = valuesOf(options, ...FILTERS).length > 0;
  const configOption = (files) => {
    const found = findPytestConfig(project, commonFolder(files) ?? folder);
    const isSettled = found?.path === config?.path || valuesOf(own.options, "-c", "--config-file").length > 0;
    return config && !isSettled ? ["-c", relativeTo(folder, config.path)] : [];
  };
  const commands = (files) => {
    const paths = files.map((file) => asArgument(relativeTo(folder, file)));
    const command = commandOf(invocation, [...keptWords(own.options, DROPPED), ...configOption(files), ...paths]);
    return [isFiltered ? { ...command, emptyStatus: NO_TESTS } : command];
  };
  const caveat = `Part of the pytest command in ${source} is computed, so pytest is run without that part.`;
  return {
    name: "pytest",
    commands,
    coverage: coverageOf(pytest),
    // With `testpaths`, pytest finds the whole suite by itself.
    wholeSuite: wholeSuiteOf(invocation) ?? (source === null && pytest.hasPaths ? commandOf(invocation, []) : void 0),
    ...own.operands.some(isComputed) && { caveat }
  };
}
function searchingRunner(invocation, pytest) {
  const { folder } = invocation;
  const { own, rules } = pytest;
  const starts = own.operands.length > 0 ? rules.starts.map((start) => asArgument(relativeTo(folder, start))) : [];
  const commands = (files) => {
    const patterns = files.map((file) => file.replace(/[\s'"\\*[\]]/g, "?")).join(" ");
    const args = [...keptWords(own.options, DROPPED), "-o", `python_files=${patterns}`, ...starts];
    return [{ ...commandOf(invocation, args), emptyStatus: NO_TESTS }];
  };
  return { name: "pytest", commands, coverage: coverageOf(pytest), reorders: true };
}
function coverageOf({ options, own }) {
  const isAdded = options.some((option) => option.name === "--cov" && !own.options.includes(option));
  return { on: ["--cov", "--cov-fail-under=0"], off: isAdded ? ["--no-cov"] : [] };
}
function nameMatcher(entries) {
  return (name) => entries.some((entry) => name.startsWith(entry) || fnmatch(entry, name));
}

// src/languages/python/project/suites/unittest.ts
import { posix as posix11 } from "node:path";
var VALUED3 = wordSet("-s --start-directory -p --pattern -t --top-level-directory -k --durations");
var DISCOVERY_OPTIONS = /^(?:-[spt]|--start-directory|--pattern|--top-level-directory)$/;
var NO_TESTS2 = 5;
function unittestSuite(project, invocation) {
  const { folder, source, env } = invocation;
  const { options, operands } = parseArguments(invocation.args, VALUED3, () => true);
  const discovers = operands.length === 0 || operands[0] === "discover";
  const [start = "."] = [...valuesOf(options, "-s", "--start-directory"), ...operands.slice(1, 2)];
  const [pattern = DEFAULT_PATTERN] = [...valuesOf(options, "-p", "--pattern"), ...operands.slice(2, 3)];
  const [top = start] = [...valuesOf(options, "-t", "--top-level-directory"), ...operands.slice(3, 4)];
  const found = (discovers ? [start] : operands).flatMap((name) => project.find(folder, name));
  const isKnown = source !== null && found.length > 0;
  const discovery = isKnown ? { starts: found, patterns: [pattern] } : { starts: null, patterns: [pattern, "*_test.py"] };
  const filters = valuesOf(options, "-k");
  const kept = keptWords(options, DISCOVERY_OPTIONS);
  const command = (before, after) => ({
    ...commandOf(invocation, [...before, ...kept, ...after]),
    ...filters.length > 0 && { emptyStatus: NO_TESTS2 }
  });
  const argument = (path) => asArgument(relativeTo(folder, path));
  const runner = {
    name: "unittest",
    commands: (files) => [command([], files.map(argument))],
    wholeSuite: isKnown ? wholeSuiteOf(invocation) : void 0
  };
  const discovering = memoize((root) => {
    const args = (file) => [
      `-s./${relativeTo(folder, posix11.dirname(file))}`,
      `-p${posix11.basename(file)}`,
      ...posix11.dirname(file) === root ? [] : [`-t./${relativeTo(folder, root)}`]
    ];
    return { name: "unittest", commands: (files) => files.map((file) => command(["discover"], args(file))) };
  });
  return {
    ...PLAIN_SUITE,
    folder,
    paths: discovery.starts ?? [],
    filters,
    verdictOn: (path) => discoveryVerdict(project, discovery, path),
    runnerFor: () => runner,
    discovery(path) {
      const declared = joinPath(folder, top);
      const assumed2 = importRootOf(project, path, folder);
      const root = isKnown && isWithin(path, declared) ? declared : assumed2 === folder ? posix11.dirname(path) : assumed2;
      return root === folder || !discovers ? null : { top: root, runner: discovering(root) };
    },
    namedModules: modulesInEnvironment(env)
  };
}

// src/languages/python/project/suites/whole-command.ts
import { posix as posix12 } from "node:path";
function wholeCommandSuite(invocation) {
  const { folder, env, program, source } = invocation;
  const { options, operands } = parseArguments(invocation.args, /* @__PURE__ */ new Set(), () => false);
  const args = [...operands.filter((word) => !isComputed(word)), ...keptWords(options, /^--(?:with-)?cov/)];
  const runner = {
    name: "script",
    commands: () => [commandOf(invocation, args)],
    caveat: `We cannot tell how to give files to "${program.join(" ")}", so it runs all its tests. To run only the selected ones, set test_commands.`
  };
  const root = source === null ? folder : posix12.dirname(source);
  return {
    ...PLAIN_SUITE,
    folder,
    paths: [],
    // It may run any file, so every name that is usual for a test counts.
    verdictOn(path) {
      if (!isWithin(path, root)) return "elsewhere";
      return /^test|tests?\.py$/.test(posix12.basename(path)) ? "collected" : "other_name";
    },
    runnerFor: () => runner,
    names: { isFunction: (name) => name.startsWith("test"), isClass: (name) => name.includes("Test") },
    namedModules: [...args.flatMap(dottedNamesIn), ...modulesInEnvironment(env)],
    script: invocation.script === null ? null : joinPath(folder, invocation.script)
  };
}

// src/languages/python/project/tasks/invocation.ts
import { posix as posix13 } from "node:path";
var LAUNCHERS = wordSet("uv poetry pdm pipenv");
var WRAPPERS = wordSet("xvfb-run dotenv");
var OTHER_RUNNERS = wordSet("nose nosetests nose2 trial twisted.trial green stestr ward zope-testrunner");
var TEST_SCRIPT = /^(?:run[\w-]*|all_?|quick)?tests?(?:_?(?:all|runner|suite))?\.py$/;
var DRY_RUN = wordSet("--collect-only --co --fixtures --help --version");
var PYTHON = /^(?:python|pypy)[\d.]*$/;
var VALUED4 = wordSet(`
  --with --group --only-group --extra --package --python --project --env-file --source --source-pkgs --include --omit
  --rcfile --data-file --context --concurrency
`);
function invocationOf({ words, ...command }) {
  if (isComputed(command.folder) || words.some((word) => DRY_RUN.has(word))) return null;
  const [first = "", second] = words;
  const isLauncher = LAUNCHERS.has(first) && second === "run";
  const offsets = isLauncher || WRAPPERS.has(first) ? [...words.keys()].slice(1) : [0];
  for (const offset of offsets.filter((index) => !VALUED4.has(words[index - 1] ?? ""))) {
    const start = startOf(words.slice(offset), ["python"]);
    if (!start) continue;
    const before = words.slice(0, offset);
    if (!isLauncher) return { ...command, ...start, launcher: [], program: [...before, ...start.program] };
    return { ...command, ...start, launcher: before.some(isComputed) ? [] : before };
  }
  return null;
}
function startOf([word = "", ...args], python) {
  const name = posix13.basename(word);
  if (PYTHON.test(name) || isComputed(name) && args[0] === "-m") return startOfInterpreter(args);
  if (name === "coverage" && args[0] === "run") {
    const isTarget = (arg, index) => index > 0 && !arg.startsWith("-") && !VALUED4.has(args[index - 1] ?? "");
    return startOf(args.slice(args.findIndex(isTarget)), python);
  }
  const module = (runner, ...program) => ({
    runner,
    program: [...python, "-m", ...program],
    script: null,
    args: args.slice(program.length - 1)
  });
  if (name === "pytest" || name === "py.test") return module("pytest", "pytest");
  if (name === "unittest") return module("unittest", "unittest");
  if (/^django(?:-admin(?:\.py)?)?$/.test(name)) return args[0] === "test" ? module("django", "django", "test") : null;
  if (OTHER_RUNNERS.has(name))
    return /^(?:nose|twisted\.trial)$/.test(name) ? module("other", name) : { runner: "other", program: [name], script: null, args };
  if (!name.endsWith(".py") || isComputed(word)) return null;
  const script = posix13.normalize(word);
  if (name === "manage.py" && args[0] === "test")
    return { runner: "django", program: [...python, script, "test"], script, args: args.slice(1) };
  return TEST_SCRIPT.test(name) ? { runner: "other", program: [...python, script], script, args } : null;
}
function startOfInterpreter(args) {
  const end = args.findIndex((arg, index) => !arg.startsWith("-") && !/^-[WX]$/.test(args[index - 1] ?? ""));
  if (end < 0) return null;
  const options = args.slice(0, end).map((option) => option.replace(/^(-[bBdEIOPsSuv]*)m$/, "$1"));
  const kept = options.some(isComputed) ? [] : options.filter((option) => option !== "-");
  return startOf(args.slice(end), ["python", ...kept]);
}

// src/languages/python/project/test-setups.ts
var AUXILIARY = /(?:^|\/)(?:examples?|samples?|demos?|docs?|tests?|testing|fixtures)(?:\/|$)/;
var TEST_SCRIPTS = ["runtests.py", "run_tests.py", "tests/runtests.py"];
var PYTEST = /\bpytest\b/;
var DJANGO_UNDER_PYTEST = /pytest[-_]django|django\.setup|DJANGO_SETTINGS_MODULE/;
var TestSetups = class {
  #project;
  #suites = /* @__PURE__ */ new Map();
  /** The texts of each folder's manifests and requirements files. */
  #textsIn = /* @__PURE__ */ new Map();
  constructor(project) {
    this.#project = project;
    for (const [path, text] of project.texts) {
      const folder = posix14.dirname(path.replace(/(?<=^|\/)requirements\/(?=[^/]+$)/, ""));
      this.#textsIn.set(folder, `${this.#textsIn.get(folder) ?? ""}
${text}`);
    }
  }
  of = memoize((path) => {
    const declaring = foldersAbove(path).filter((folder2) => this.#declaredAt(folder2).length > 0);
    const home = this.#project.packageOf(path);
    const isAuxiliary = (folder2, outer) => AUXILIARY.test(relativeTo(outer, folder2));
    const folder = declaring.find((each, index) => !isAuxiliary(each, declaring[index + 1] ?? each));
    if (folder === void 0) return this.#assumedFor(path);
    const ways = this.#declaredAt(folder);
    const covers = ({ paths, verdictOn }) => paths.some((start) => isWithin(path, start) || isWithin(start, home)) || verdictOn(path) === "ignored";
    return isWithin(folder, home) || isAuxiliary(home, folder) || ways.flat().some(covers) ? { ways } : this.#assumedFor(path);
  });
  /** Every suite that may run the file. */
  suitesOf = (path) => {
    const { ways, pytestIfNeeded } = this.of(path);
    return unique([...ways.flat(), ...pytestIfNeeded ? [pytestIfNeeded] : []]);
  };
  /** What a folder's test tasks run, and plain pytest if it is configured there and no task runs it. */
  #declaredAt = memoize((folder) => {
    if (!this.#textsIn.has(folder)) return [];
    const isConfigured = readPytestConfig(this.#project, folder) !== null;
    const isUsable = ({ runner, folder: where, script }) => !(runner === "other" && isConfigured) && (script === null || this.#project.files.has(joinPath(where, script)));
    const tasks = testTasksAt(this.#project, folder).map((task) => task.flatMap((command) => invocationOf(command) ?? []).filter(isUsable)).filter((task) => task.length > 0);
    const needsPlain = isConfigured && !tasks.flat().some(({ runner }) => runner === "pytest");
    const isOpaque = (task) => Number(task.every(({ runner }) => runner === "other"));
    const all = [
      ...tasks.sort((a, b) => isOpaque(a) - isOpaque(b)),
      ...needsPlain ? [[this.#plainPytest(folder)]] : []
    ];
    return all.map((task) => unique(task.map((invocation) => this.#suite(invocation))));
  });
  /** With tests/pytest.ini, pytest is usually started in the package, as `pytest tests`. */
  #plainPytest(folder) {
    const home = this.#project.packageOf(joinPath(folder, "file.py"));
    const inner = relativeTo(home, folder);
    return /^test(?:s|ing)?(?:\/|$)/.test(inner) ? { ...assumed("pytest", home), args: [inner] } : assumed("pytest", folder);
  }
  #assumedFor(path) {
    const project = this.#project;
    const home = project.packageOf(path);
    const folders = foldersAbove(path);
    const mentions = (word) => folders.some((folder) => this.#mentions(folder)(word));
    const pytest = this.#suite(assumed("pytest", home));
    if (this.#hasPytestConfig(home)) return { ways: [[pytest]] };
    const usesPytest = conftestsAbove(path).some((conftest) => project.files.has(conftest)) || mentions(PYTEST);
    const script = TEST_SCRIPTS.find((name) => project.files.has(joinPath(home, name)));
    if (script !== void 0 && !usesPytest) return { ways: [[this.#suite(assumed("other", home, script))]] };
    const site = folders.find((folder) => project.files.has(joinPath(folder, "manage.py")));
    const standard = this.#suite(site === void 0 ? assumed("unittest", home) : assumed("django", site, "manage.py"));
    return usesPytest && (site === void 0 || mentions(DJANGO_UNDER_PYTEST)) ? { ways: [[pytest], [standard]] } : { ways: [[standard]], pytestIfNeeded: pytest };
  }
  #hasPytestConfig = memoize((folder) => findPytestConfig(this.#project, folder) !== null);
  #mentions = memoize(
    (folder) => memoize((word) => word.test(this.#textsIn.get(folder) ?? ""))
  );
  #suite(given) {
    const project = this.#project;
    return getOrCreate(this.#suites, JSON.stringify(given), () => {
      const invocation = given.launcher.length > 0 ? given : { ...given, launcher: launcherOf(project, given) };
      if (invocation.runner === "other") return wholeCommandSuite(invocation);
      return { pytest: pytestSuite, unittest: unittestSuite, django: djangoSuite }[invocation.runner](
        project,
        invocation
      );
    });
  }
};
function assumed(runner, folder, script = null) {
  const program = [
    "python",
    ...script === null ? ["-m", runner] : [script],
    ...runner === "django" ? ["test"] : []
  ];
  return { runner, source: null, folder, env: {}, launcher: [], program, script, args: [] };
}

// src/languages/python/project/index.ts
var TEST_CASE = [/^class \w+\([^)]*Test/m, /^[ \t]+(?:async )?def test/m];
var DEFINITION = /^([ \t]*)(?:async )?(def|class) (\w+)/gm;
async function readProject(project, read) {
  const files = await readPythonFiles(project, read);
  const setups = new TestSetups(files);
  return {
    isTestFile: (path, text) => setups.suitesOf(path).some((suite) => isNamedAsTest(suite, path) && definesTests(suite, text)),
    async link(input) {
      const { link } = await import("./link-VSP2DK37.js");
      return link({ ...input, texts: files.texts }, readManifests(project), setups);
    }
  };
}
function isNamedAsTest(suite, path) {
  if (suite.verdictOn(path) !== "collected" || path.endsWith("__init__.py")) return false;
  return suite.verdictOn(joinPath(suite.folder, "module.py")) !== "collected";
}
function definesTests({ names }, text) {
  if (TEST_CASE.every((pattern) => pattern.test(text))) return true;
  if (names === null) return false;
  let inTestClass = false;
  for (const [, indent, keyword, name = ""] of text.matchAll(DEFINITION)) {
    if (indent === "") inTestClass = keyword === "class" && names.isClass(name);
    if (keyword === "def" && (indent === "" || inTestClass) && names.isFunction(name)) return true;
  }
  return false;
}
export {
  readProject
};
