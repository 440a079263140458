import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/languages/go/project/mod-file.ts
var TOKEN = /\/\/.*|"(?:[^"\\]|\\.)*"|`[^`]*`|[()]|(?:[^\s()"`/]|\/(?!\/))+|["`]/g;
var IS_WELL_FORMED = new Map([
  ...["module", "go", "toolchain", "godebug", "tool", "use", "ignore"].map((verb) => [verb, hasLength(1)]),
  ...["require", "exclude"].map((verb) => [verb, hasLength(2)]),
  ["replace", (args) => replacementOf(args) !== null]
]);
function parseModFile(text) {
  const file = { directives: [] };
  let block = null;
  for (const [index, line] of text.split("\n").entries()) {
    const tokens = line.match(TOKEN) ?? [];
    const comment = tokens.at(-1)?.startsWith("//") ? (tokens.pop() ?? "").slice(2).trim() : "";
    const rest = tokens.slice(1).join("");
    if (tokens.length === 0 || block === null && rest === "()") continue;
    if (block === null && rest === "(") block = tokens[0] ?? null;
    else if (block !== null && tokens.join("") === ")") block = null;
    else {
      const directive = directiveOf(block === null ? tokens : [block, ...tokens], comment);
      if (directive) file.directives.push(directive);
      else file.problem ??= `line ${index + 1} is not a valid directive`;
    }
  }
  if (block !== null) file.problem ??= `its ${block} block has no closing parenthesis`;
  return file;
}
function argumentsOf({ directives }, verb) {
  return directives.filter((each) => each.verb === verb).map(({ args }) => args);
}
function replacementsIn(file) {
  return argumentsOf(file, "replace").flatMap((args) => replacementOf(args) ?? []);
}
function replacementOf(args) {
  const arrow = args.indexOf("=>");
  const [[path, version, ...extra], [target, targetVersion, ...more]] = [args.slice(0, arrow), args.slice(arrow + 1)];
  if (arrow < 0 || path === void 0 || target === void 0 || extra.length + more.length > 0) return null;
  return { path, version, target, targetVersion };
}
function directiveOf([verb = "", ...tokens], comment) {
  if (!/^[a-z]+$/.test(verb) || tokens.length === 0 || tokens.some((token) => /^[()"`]$/.test(token))) return null;
  const args = tokens.map(unquote);
  return IS_WELL_FORMED.get(verb)?.(args) ?? true ? { verb, args, comment } : null;
}
function unquote(token) {
  if (token.startsWith('"')) return token.slice(1, -1).replace(/\\(.)/g, "$1");
  return token.startsWith("`") ? token.slice(1, -1) : token;
}
function hasLength(length) {
  return (args) => args.length === length;
}

export {
  parseModFile,
  argumentsOf,
  replacementsIn
};
