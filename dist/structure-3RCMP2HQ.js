import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isCast,
  isErased,
  isTypeField,
  parseComponent,
  statementsOf
} from "./chunk-VDYXWBHG.js";
import "./chunk-YMLZKBBZ.js";
import {
  childrenOf,
  isMember,
  keyName,
  trees
} from "./chunk-PJTNRN5C.js";
import {
  JSX_FACTORIES,
  frameworkOf
} from "./chunk-WP3LD3WZ.js";
import {
  directiveTokens
} from "./chunk-MZ427UCS.js";
import {
  statementAt
} from "./chunk-VP6GFOYM.js";
import {
  spanOf
} from "./chunk-LDSUQ5DO.js";
import "./chunk-T3VQHATD.js";
import "./chunk-BIBAEV6M.js";
import "./chunk-R64VFNBZ.js";
import "./chunk-SF7VGXCW.js";
import {
  wordSet
} from "./chunk-FCW2IOKJ.js";
import "./chunk-VA35IVHB.js";

// src/languages/typescript/structure/tokens.ts
var LAYOUT_FIELDS = wordSet("type start end loc range extra shorthand");
var PROPERTY_FIELDS = wordSet("key property label imported exported");
function tokensOf(program) {
  const writer = new TokenWriter(program, "type");
  return (writer.hasDecorator ? new TokenWriter(program, "code") : writer).tokens;
}
var TokenWriter = class {
  tokens = [];
  hasDecorator = false;
  #kindOfTypes;
  constructor({ interpreter, directives, body }, kindOfTypes) {
    this.#kindOfTypes = kindOfTypes;
    for (const node of [interpreter ?? [], directives, body].flat()) this.#write(node, "", "code");
  }
  /** `field` is the node's place in its parent, with `[]` added if that is computed. */
  #write(node, field, outer) {
    const { tokens } = this;
    const { type } = node;
    const kind = isErased(node) ? this.#kindOfTypes : outer;
    const offset = node.start ?? 0;
    if (type === "Decorator") this.hasDecorator = true;
    if (isBlank(node, field)) return;
    if (isCast(node)) {
      tokens.push({ offset, text: type, kind: this.#kindOfTypes });
      for (const child of childrenOf(node))
        this.#write(child, field, child === node.expression ? kind : this.#kindOfTypes);
    } else if (field === "key" && (type === "StringLiteral" || type === "Identifier")) {
      tokens.push({ offset, text: `key ${type === "Identifier" ? node.name : node.value}`, kind });
    } else {
      tokens.push({ offset, text: `${field}(${type}`, kind });
      if (kind === "code") for (const text of impliedNames(node)) tokens.push({ offset, text, kind: "name" });
      for (const name of writtenFields(node)) this.#writeField(node, name, field, kind);
      tokens.push({ offset, text: ")", kind });
    }
  }
  #writeField(node, name, place, outer) {
    const value = node[name];
    const kind = isTypeField(node, name) ? this.#kindOfTypes : outer;
    const offset = node.start ?? 0;
    const field = "computed" in node && node.computed ? `${name}[]` : name;
    for (const item of Array.isArray(value) ? value : [value]) {
      if (isNode(item)) this.#write(item, field, kind);
      else if (name === "name" && kind === "code" && !PROPERTY_FIELDS.has(place))
        this.tokens.push({ offset, text: String(item), kind: "name" });
      else this.tokens.push({ offset, text: `${name}=${scalarText(node, item)}`, kind });
    }
  }
};
function writtenFields(node) {
  const names = [];
  for (const name of Object.keys(node)) {
    const value = LAYOUT_FIELDS.has(name) ? null : node[name];
    if (value !== null && value !== void 0 && value !== false) names.push(name);
  }
  return names.length > 1 ? names.sort() : names;
}
function impliedNames(node) {
  if (node.type === "JSXElement" || node.type === "JSXFragment") return JSX_FACTORIES;
  const member = isMember(node) ? keyName(node.property, node.computed) : null;
  return member === null ? [] : [`.${member}`];
}
function isNode(value) {
  return typeof value === "object" && value !== null && "type" in value;
}
function scalarText(node, value) {
  if (node.type === "JSXText") return JSON.stringify(jsxText(node.value));
  return typeof value === "object" || typeof value === "string" ? JSON.stringify(value) : String(value);
}
function isBlank(node, field) {
  if (node.type === "EmptyStatement") return field === "" || field === "body";
  return node.type === "JSXText" && jsxText(node.value) === "";
}
function jsxText(text) {
  const lines = text.split(/\r\n|\n|\r/);
  const last = lines.length - 1;
  return lines.map((line, index) => index > 0 ? line.replace(/^[ \t]+/, "") : line).map((line, index) => index < last ? line.replace(/(?<![ \t])[ \t]+$/, "") : line).filter(Boolean).join(" ");
}

// src/languages/typescript/structure/index.ts
var FOR_TYPE_CHECKER = /@ts-|^\/\/\/ <reference/;
function readStructure(path, text, facts) {
  const framework = frameworkOf(path);
  if (framework) return componentStructure(parseComponent(framework, text), text, facts);
  const file = trees.take(path, text);
  return { tokens: scriptTokens(file, text, facts), statements: statementsOf(file.program) };
}
function componentStructure({ scripts }, text, facts) {
  const markupBefore = (index) => {
    const [offset, end] = [scripts[index - 1]?.span[1] ?? 0, scripts[index]?.span[0] ?? text.length];
    return { offset, text: text.slice(offset, end).trim().replaceAll("\r\n", "\n"), kind: "code" };
  };
  const tokens = scripts.flatMap(({ file }, index) => [markupBefore(index), ...scriptTokens(file, text, facts)]);
  return {
    tokens: [...tokens, markupBefore(scripts.length)],
    statements: [statementAt([0, text.length], { onLoad: "runs" })]
  };
}
function scriptTokens({ program, comments }, text, facts) {
  return [...tokensOf(program), ...directiveTokens(text, (comments ?? []).map(spanOf), facts, FOR_TYPE_CHECKER)];
}
export {
  readStructure
};
