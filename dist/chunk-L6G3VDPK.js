import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  COMPUTED,
  environmentOf
} from "./chunk-6WPNIWQ4.js";
import {
  reachableFrom
} from "./chunk-R64VFNBZ.js";

// src/languages/shared/makefile.ts
var VARIABLE = /^(export +)?([\w-]+) *([?:+]*)= *(.*)$/gm;
var TARGET_VARIABLE = /^([\w./ -]+): *((?:export +)?[\w-]+ *[?:+]*=.*)$/gm;
var RULE = /^([\w./ -]+):(?!=)([^#\n]*).*((?:\n(?:\t.*|#.*|(?:ifn?eq|ifn?def|else|endif)\b.*|$))*)/gm;
var FOREACH = /\$\(foreach +(\w+),((?:[^,()]|\([^()]*\))*),(.*)\)/;
var MAX_EXPANSIONS = 5;
var MAX_LINE_LENGTH = 1e5;
function readMakefile(text, defaults = /* @__PURE__ */ new Map(), overrides = /* @__PURE__ */ new Map()) {
  const joined = text.replaceAll("\r\n", "\n").replace(/\\\n\s*/g, " ");
  const rules = [...joined.matchAll(RULE)].map(([, targets = "", prerequisites = "", recipe = ""]) => ({
    targets: targets.split(" "),
    prerequisites: prerequisites.split(/\s+/).filter(Boolean),
    lines: recipe.split("\n").filter((line) => line.startsWith("	"))
  }));
  const rulesFor = (target) => rules.filter(({ targets }) => targets.includes(target));
  const variablesWith = (more) => new Map([...variablesIn(`${joined}
${more}`, defaults), ...overrides]);
  const variables = variablesWith("");
  const exported = [...joined.matchAll(VARIABLE)].filter(([, isExported]) => isExported).map(([, , name]) => `${name}=$(${name})`);
  return {
    env: environmentOf(exported.map((assignment) => expanded(assignment, variables))),
    linesOf(wanted) {
      const first = rules.find(({ targets: [name] }) => !name?.startsWith("."))?.targets ?? [];
      const targets = wanted.length > 0 ? wanted : first;
      const needed = reachableFrom(targets.flatMap(rulesFor), (rule) => rule.prerequisites.flatMap(rulesFor));
      const own = [...joined.matchAll(TARGET_VARIABLE)].filter(
        ([, names = ""]) => names.split(" ").some((name) => targets.includes(name))
      );
      const inTargets = variablesWith(own.map(([, , definition]) => definition).join("\n"));
      return [...needed].flatMap((rule) => rule.lines).map((line) => expanded(line, inTargets).replace(/^[\s@+-]+/, ""));
    }
  };
}
function variablesIn(text, defaults) {
  const variables = new Map([...defaults, ["CURDIR", "."], ["MAKE", "make"]]);
  for (const [, , name = "", operator, value = ""] of text.matchAll(VARIABLE)) {
    const earlier = variables.get(name);
    if (operator === "?" && earlier !== void 0) continue;
    variables.set(name, `${operator === "+" ? `${earlier ?? ""} ` : ""}${value.replace(/\s*#.*/, "")}`);
  }
  return variables;
}
function expanded(line, variables) {
  let text = line.replaceAll("$$", "\0").replace(FOREACH, (_call, name, list, body) => {
    const words = expanded(list, variables).split(/\s+/).filter(Boolean);
    return words.map((word) => body.replaceAll(`$(${name})`, () => word)).join(" ");
  });
  for (let round = 0; round < MAX_EXPANSIONS && text.length < MAX_LINE_LENGTH; round++)
    text = text.replace(
      /\$[({]([\w-]+)[)}]/g,
      (_reference, name) => variables.get(name)?.replaceAll("$$", "\0") ?? ""
    );
  return text.replace(/\$\([^()]*\)|\$\{[^{}]*\}/g, COMPUTED).replaceAll("\0", "$");
}

export {
  readMakefile
};
