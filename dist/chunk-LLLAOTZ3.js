import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  append,
  sum
} from "./chunk-R64VFNBZ.js";

// src/analysis/runs/commands.ts
var IS_WINDOWS = process.platform === "win32";
var MAX_COMMAND_BYTES = IS_WINDOWS ? 6e3 : 12e4;
var ARGUMENT_OVERHEAD = IS_WINDOWS ? 12 : 3;
function filesByRunner(files) {
  const byRunner = /* @__PURE__ */ new Map();
  for (const file of files) for (const runner of file.test?.runners ?? []) append(byRunner, runner, file);
  for (const included of [...byRunner.keys()].flatMap(({ includes = [] }) => includes)) byRunner.delete(included);
  return byRunner;
}
function commandsFor(files) {
  const byRunner = [...filesByRunner(files)];
  return withoutRepeats([
    ...byRunner.flatMap(([{ setup = [] }]) => setup),
    ...byRunner.flatMap(([runner, own]) => commandsWithinLimit(own, (paths) => runner.commands(paths)))
  ]);
}
function commandsWithinLimit(files, build) {
  if (files.length === 0) return [];
  const commands = build(files.map(({ path }) => path));
  if (files.length === 1 || commands.every(isWithinLimit)) return commands;
  const half = Math.ceil(files.length / 2);
  return [files.slice(0, half), files.slice(half)].flatMap((part) => commandsWithinLimit(part, build));
}
function isWithinLimit({ args }) {
  return sum(args.map((argument) => Buffer.byteLength(argument) + ARGUMENT_OVERHEAD)) <= MAX_COMMAND_BYTES;
}
function withoutRepeats(commands) {
  return [...new Map(commands.map((command) => [JSON.stringify(command), command])).values()];
}
function commandLine(files, scripts = []) {
  return shellLine([...commandsFor(files), ...scripts.flatMap((script) => script.commands([]))]);
}
function shellLine(all) {
  const commands = all.map(shellText);
  if (commands.length <= 1) return commands[0] ?? "true";
  return `(s=0; ${commands.map((command) => `${command} || s=$?; `).join("")}exit $s)`;
}
function shellText({ folder, launcher = [], args, env = {}, emptyStatus }) {
  const assignments = Object.entries(env).map(([name, value]) => `${name}=${shellQuoted(value)}`);
  const words = [...assignments, ...[...launcher, ...args].map(shellQuoted)].join(" ");
  const text = folder === "." ? words : `(cd ${shellQuoted(folder.replace(/^(?=-)/, "./"))} && ${words})`;
  return emptyStatus === void 0 ? text : `(${text} || [ $? -eq ${emptyStatus} ])`;
}
function shellQuoted(word) {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
function wholeSuiteLine(files) {
  const commands = [...filesByRunner(files).keys()].map(({ wholeSuite }) => wholeSuite);
  return commands.length > 0 && commands.every((command) => command !== void 0) ? shellLine(withoutRepeats(commands)) : null;
}

export {
  filesByRunner,
  commandLine,
  shellQuoted,
  wholeSuiteLine
};
