import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  hasPlainDecorators,
  isForTypeChecker,
  statementsOf,
  trees
} from "./chunk-JZNLXMSR.js";
import "./chunk-NG5NPPKI.js";
import {
  nameToken,
  treeTokens
} from "./chunk-OETOTSMX.js";
import {
  directiveTokens
} from "./chunk-MZ427UCS.js";
import "./chunk-VP6GFOYM.js";
import "./chunk-X5XVY7IP.js";
import "./chunk-IMYLT23B.js";
import "./chunk-LDSUQ5DO.js";
import "./chunk-T3VQHATD.js";
import "./chunk-BIBAEV6M.js";
import "./chunk-R64VFNBZ.js";
import "./chunk-DNEYAPVX.js";
import "./chunk-SF7VGXCW.js";
import "./chunk-FCW2IOKJ.js";
import "./chunk-VA35IVHB.js";

// src/languages/python/structure/tokens.ts
var SAME_TYPES = {
  parenthesized_expression: null,
  expression_list: "tuple",
  pattern_list: "tuple_pattern"
};
function tokensOf(text, tree) {
  const all = tree.root.descendants();
  const docstrings = new Set(all.filter((node) => node.ofType("function_definition")).flatMap(plainDocstringsIn));
  const inAnnotation = new Set(all.filter(({ type }) => type === "type").flatMap(stringsInAnnotation));
  return treeTokens(text, tree, {
    special(node) {
      const offset = node.start;
      if (isForTypeChecker(node)) return [{ offset, text: node.text.replace(/\s+/g, " "), kind: "type" }];
      if (docstrings.has(node)) return [{ offset, text: docstringText(node.text), kind: "documentation" }];
      if (node.field === "superclasses" && node.children.length === 0) return [];
      return node.type === "string" ? stringTokens(node, inAnnotation.has(node)) : null;
    },
    typeOf: ({ type }) => Object.hasOwn(SAME_TYPES, type) ? SAME_TYPES[type] ?? null : type,
    // The comma makes a tuple in `a[1,]` and `(a,) = b`. Elsewhere the tree shows whether there is one.
    punctuation: (between, { type, children }) => between.replace(hasSingleItem(type, children) ? /[\\();]/g : /[\\();,]/g, ""),
    isName: ({ type, field }) => type === "identifier" && field !== "attribute"
  });
}
function hasSingleItem(type, children) {
  if (type === "subscript") return children.length === 2;
  return children.length === 1 && /^(?:tuple_pattern|pattern_list|type_parameter|case_clause)$/.test(type);
}
function plainDocstringsIn(parent) {
  if (parent.type === "decorated_definition" && !hasPlainDecorators(parent)) return [];
  return parent.children.flatMap((node) => {
    const first = node.type === "function_definition" ? node.get("body")?.children[0] : void 0;
    const isString = first?.type === "expression_statement" && first.children.every(isPlainString);
    return isString && !first.text.includes(">>>") ? first : [];
  });
}
function docstringText(written) {
  const text = written.replace(/^\w*["']{1,3}|["']{1,3}$/g, "").trim();
  const [first, ...lines] = text.split("\n").map((line) => line.trimEnd());
  const indent = lines.reduce((least, line) => line ? Math.min(least, line.search(/\S/)) : least, text.length);
  return [first, ...lines.map((line) => line.slice(indent))].join("\n");
}
function isPlainString(node) {
  return node.type === "string" && !node.ofType("interpolation");
}
function stringsInAnnotation(node) {
  if (node.type === "string") return [node];
  return node.children.flatMap((child) => child.type === "type" ? [] : stringsInAnnotation(child));
}
function stringTokens(node, isAnnotation) {
  const [opening = "", closing = ""] = [node.children[0]?.text, node.children.at(-1)?.text];
  const prefix = [...opening.toLowerCase().replace(/["'u]/g, "")].sort().join("");
  const written = node.text.slice(opening.length, node.text.length - closing.length).replace(/\r\n/g, "\n");
  const value = prefix.includes("r") ? written : written.replace(/\\(["'])|\\./gs, (all, quote) => quote ?? all);
  const words = isAnnotation ? value.match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? [] : [];
  return [
    { offset: node.start, text: `${prefix}"${value}`, kind: "code" },
    ...words.map((text) => ({ offset: node.start, text, kind: "name" })),
    ...node.descendants().filter(({ type }) => type === "identifier").map(nameToken)
  ];
}

// src/languages/python/structure/index.ts
var FOR_TYPE_CHECKER = /^#\s*type:/;
function readStructure(path, text, facts, isTestCode) {
  const tree = trees.take(path, text);
  const comments = tree.comments.map(({ span }) => span);
  return {
    tokens: [...tokensOf(text, tree), ...directiveTokens(text, comments, facts, FOR_TYPE_CHECKER)],
    statements: statementsOf(tree.root, isTestCode)
  };
}
export {
  readStructure
};
