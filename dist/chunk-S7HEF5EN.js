import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  foldersAbove,
  isWithin,
  joinPath
} from "./chunk-ZCQMLIZW.js";
import {
  memoize
} from "./chunk-U2H5QJ53.js";

// src/languages/python/project/list-variables.ts
var STRING = /"([^"\\\n]*)"|'([^'\\\n]*)'/g;
var STRING_OR_COMMENT = /("""[\s\S]*?"""|'''[\s\S]*?'''|#.*)|"[^"\n]*"|'[^'\n]*'/g;
var ITEMS = String.raw`(?:\s|,|"[^"\\\n]*"|'[^'\\\n]*')*`;
var LITERAL_UPDATE = new RegExp(
  String.raw`^(?:(?::[^=\n]*)? *\+?= *(?:\[${ITEMS}\]|\(${ITEMS}\)|"[^"\n]*"|'[^'\n]*')` + String.raw`|\.(?:append|extend)\((?:\[${ITEMS}\]|${ITEMS})\))(?=[ \t\r]*(?:\n|$))`
);
function readListVariable(text, name) {
  if (!text.includes(name)) return null;
  const code = text.replace(STRING_OR_COMMENT, (match, prose) => prose === void 0 ? match : "");
  const uses = [...code.matchAll(new RegExp(String.raw`\b${name}\b`, "g"))].map(({ index }) => ({
    isTopLevel: index === 0 || code[index - 1] === "\n",
    update: LITERAL_UPDATE.exec(code.slice(index + name.length))?.[0]
  }));
  if (uses.length === 0) return null;
  const stringsIn = (chosen) => chosen.flatMap(({ update = "" }) => [...update.matchAll(STRING)].map((match) => match[1] ?? match[2] ?? ""));
  const isReassigned = uses.slice(1).some(({ update = "" }) => /^[^+.("'[]*=/.test(update));
  const isComputed = uses.some(({ update }) => update === void 0);
  const certain = isReassigned || isComputed ? [] : uses.filter(({ isTopLevel }) => isTopLevel);
  return {
    always: stringsIn(certain),
    sometimes: stringsIn(uses.filter((use) => !certain.includes(use))),
    isComputed
  };
}

// src/languages/python/project/suites/pytest-collection.ts
import { posix } from "node:path";

// src/languages/python/project/fnmatch.ts
var PART = /\[!?.[^\]]*\]|./gs;
function fnmatch(pattern, text) {
  let offset = 0;
  for (const piece of piecesOf(pattern)) {
    piece.lastIndex = offset;
    if (!piece.test(text)) return false;
    offset = piece.lastIndex;
  }
  return true;
}
var piecesOf = memoize((pattern) => {
  const sources = (pattern.match(PART) ?? []).map(sourceOf).join("").split("\0");
  return sources.map((source, index) => {
    const anchored = `${index === 0 ? "^" : ""}${source}${index === sources.length - 1 ? "$" : ""}`;
    return new RegExp(anchored, "gs");
  });
});
function sourceOf(part) {
  if (part === "*") return "\0";
  if (part === "?") return ".";
  if (part.length === 1) return escaped(part);
  const negated = part.startsWith("[!") && part.length > 3;
  const members = part.slice(negated ? 2 : 1, -1).replace(/(.)-(.)|./gs, (member, from, to) => {
    if (from === void 0 || to === void 0) return escaped(member);
    return from <= to ? `${escaped(from)}-${escaped(to)}` : "";
  });
  return `[${negated ? "^" : ""}${members}]`;
}
function escaped(character) {
  return character.replace(/\W/, "\\$&");
}

// src/languages/python/project/suites/pytest-collection.ts
var Collection = class {
  #project;
  #rules;
  constructor(project, rules) {
    this.#project = project;
    this.#rules = rules;
  }
  verdictOn(path) {
    const { starts, pythonFiles, deselected } = this.#rules;
    const isDeselected = deselected.some((prefix) => `${path}::`.startsWith(prefix));
    if (isDeselected || this.#stepsTo(path).some((step) => this.#skips(step, step !== path))) return "ignored";
    if (!starts.some((start) => isWithin(path, start))) return "elsewhere";
    const isNamed = starts.includes(path) || pythonFiles.some((pattern) => matchesPath(pattern, path));
    return isNamed ? "collected" : "other_name";
  }
  /** A conftest.py whose code may skip the file, on a condition or by a rule that we cannot read. */
  undecidedBy(path) {
    const steps = this.#stepsTo(path);
    const lists = steps.flatMap(
      (step) => this.#ignoreLists(posix.dirname(step)).filter(
        ({ isComputed, sometimes, matches }) => isComputed || sometimes.some((entry) => matches(entry, step))
      )
    );
    const hasHook = (conftest) => this.#project.texts.get(conftest)?.includes("def pytest_ignore_collect") === true;
    return lists[0]?.conftest ?? (steps.length > 0 ? conftestsAbove(path).find(hasHook) : void 0);
  }
  /** The file and the folders above it, up to the nearest start. A start itself is never skipped. */
  #stepsTo(path) {
    const chain = [path, ...foldersAbove(path)];
    const start = chain.findIndex((step) => this.#rules.starts.includes(step));
    return chain.slice(0, start);
  }
  #skips(path, isFolder) {
    const { ignored, ignoredGlobs, noRecurse } = this.#rules;
    const isListed = ({ always, matches }) => always.some((entry) => matches(entry, path));
    return ignored.includes(path) || ignoredGlobs.some((glob) => fnmatch(glob, path)) || this.#ignoreLists(posix.dirname(path)).some(isListed) || isFolder && noRecurse.some((pattern) => matchesPath(pattern, path));
  }
  /** The lists that apply to a folder's entries. For each variable, only the nearest conftest.py that has it counts. */
  #ignoreLists = memoize(
    (folder) => ["collect_ignore", "collect_ignore_glob"].flatMap((name) => {
      for (const conftest of conftestsAbove(joinPath(folder, "file"))) {
        const list = readListVariable(this.#project.texts.get(conftest) ?? "", name);
        const matches = (entry, path) => {
          const full = joinPath(posix.dirname(conftest), entry);
          return name === "collect_ignore" ? full === path : fnmatch(full, path);
        };
        if (list) return [{ ...list, conftest, matches }];
      }
      return [];
    })
  );
};
function conftestsAbove(path) {
  return foldersAbove(path).map((folder) => joinPath(folder, "conftest.py"));
}
function matchesPath(pattern, path) {
  return pattern.includes("/") ? fnmatch(`*/${pattern}`, `/${path}`) : fnmatch(pattern, posix.basename(path));
}

export {
  fnmatch,
  readListVariable,
  Collection,
  conftestsAbove
};
