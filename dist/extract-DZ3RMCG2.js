import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  declareCommonJs,
  recordRenamedSpawner,
  walkBlock
} from "./chunk-ZF724VLY.js";
import {
  fatalError,
  parseProgram,
  spanOf
} from "./chunk-LM6MSP5I.js";
import "./chunk-JPP3ZSJ7.js";
import "./chunk-UXGTKEW6.js";
import {
  Recorder
} from "./chunk-Q2XJD3LE.js";
import {
  FOREIGN,
  MODULE_CONTAINER
} from "./chunk-KZ2BQKOO.js";
import {
  anyOf
} from "./chunk-FCW2IOKJ.js";
import "./chunk-XYM2BJXW.js";
import "./chunk-VA35IVHB.js";

// src/languages/typescript/extract/walk.ts
var Walk = class extends Recorder {
  hasInSourceTests = false;
  /** What `this` means here. */
  self = FOREIGN;
  /** Where `var` declares. */
  functionScope = this.scope;
  /** The declared return type of the current function. */
  returnType;
  /** Where `export` adds: the module, or a namespace in it. */
  exports = MODULE_CONTAINER;
  jsxRuntime;
  /** The text of the comments that configure JSX. */
  pragmas = "";
  /** For each imported name, its module and then the exported name, if any: `["vitest", "it"]`. */
  origins = /* @__PURE__ */ new Map();
  /** The variables that hold what `createRequire` gave. */
  requires = /* @__PURE__ */ new Set();
  /** The text of each constant that is a string, with `*` for each part that is not a literal. */
  constants = /* @__PURE__ */ new Map();
  /** Each comment, by the offset of the first thing after it. */
  commentBefore = /* @__PURE__ */ new Map();
  get atTopLevel() {
    return this.enclosing((unit) => unit.kind !== "variable")?.kind === "module";
  }
  /** What a name means here. An undeclared name is a global of the platform. */
  find(name) {
    return this.scope.find(name) ?? FOREIGN;
  }
  /** Declaring a name again, as overloads and a type beside a value do, gives the same variable. */
  declare(name, scope = this.scope) {
    return scope.own(name) ?? scope.bind(name, this.values.variable(name));
  }
  header(kind, name, node, nameNode = node) {
    return this.headerAt(kind, name, spanOf(node), nameNode.start ?? 0);
  }
  /** The comments directly above `node`. */
  documentation(node) {
    let text = "";
    for (let comment = this.commentBefore.get(node.start ?? 0); comment; ) {
      text = `${comment.value}
${text}`;
      comment = this.commentBefore.get(comment.start ?? 0);
    }
    return text;
  }
};

// src/languages/typescript/extract/index.ts
var DIRECTIVE = anyOf(
  /^[\s*]*(?:@ts-|(?:istanbul|c8|v8) ignore|node:coverage|webpack[A-Z]|\/ <(?:reference|amd))/,
  /@(?:jsx|flow\b|(?:vitest|jest)-environment|vite-ignore)/,
  /[@#]__(?:PURE|NO_SIDE_EFFECTS)__/
);
var GAP = /[ \t]*(?:\r?\n[ \t]*)?/y;
function extract(path, text, isTestCode) {
  const file = parseProgram(path, text);
  const walk = new Walk(text, isTestCode);
  walk.facts.problem = fatalError(file);
  walk.hasInSourceTests = text.includes("import.meta.vitest");
  for (const comment of file.comments ?? []) recordComment(walk, comment, text);
  declareCommonJs(walk);
  walk.inScope(() => {
    walk.functionScope = walk.scope;
    walkBlock(walk, file.program.body);
  });
  recordRenamedSpawner(walk);
  return walk.facts;
}
function recordComment(walk, comment, text) {
  const span = spanOf(comment);
  if (!DIRECTIVE.test(comment.value)) walk.facts.comments.push(span);
  if (comment.value.includes("@jsx")) walk.pragmas += `${comment.value}
`;
  GAP.lastIndex = span[1];
  GAP.test(text);
  walk.commentBefore.set(GAP.lastIndex, comment);
}
export {
  extract
};
