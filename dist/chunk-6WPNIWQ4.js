import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_shell_quote
} from "./chunk-7SMCV32L.js";
import {
  joinPath
} from "./chunk-VWE7J33Q.js";
import {
  __toESM
} from "./chunk-VA35IVHB.js";

// src/languages/shared/shell.ts
var import_shell_quote = __toESM(require_shell_quote(), 1);
var COMPUTED = "\uFFFD";
var SEPARATORS = /* @__PURE__ */ new Set(["&&", "||", ";", "|", "&"]);
var ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
function commandsIn(line, start) {
  const commands = [];
  let context = start;
  const outside = [];
  for (const all of simpleCommands(line)) {
    if (all === "(") outside.push(context);
    if (all === ")") context = outside.pop() ?? context;
    if (typeof all === "string") continue;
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
  let words = [];
  const commands = [words];
  for (const entry of entriesOf(plain, (name) => name === "" ? "$" : COMPUTED)) {
    const [word, operator] = [wordOf(entry), typeof entry === "object" && "op" in entry ? entry.op : ""];
    const parenthesis = operator === "(" || operator === ")" ? [operator] : [];
    if (word !== null) words.push(word);
    else if (parenthesis.length > 0 || SEPARATORS.has(operator)) {
      words = [];
      commands.push(...parenthesis, words);
    }
  }
  return commands.filter((each) => each.length > 0);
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

export {
  COMPUTED,
  commandsIn,
  environmentOf,
  isComputed,
  shellWords
};
