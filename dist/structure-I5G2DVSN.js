import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isTest,
  itemsOf,
  mayRegister,
  trees,
  usesOf
} from "./chunk-LDQMMEPF.js";
import {
  treeTokens
} from "./chunk-OETOTSMX.js";
import {
  directiveTokens
} from "./chunk-MZ427UCS.js";
import {
  statementAt
} from "./chunk-VP6GFOYM.js";
import "./chunk-BIBAEV6M.js";
import "./chunk-DNEYAPVX.js";
import "./chunk-SF7VGXCW.js";
import "./chunk-FCW2IOKJ.js";
import "./chunk-VA35IVHB.js";

// src/languages/rust/structure/statements.ts
function statementsOf(root) {
  return itemsOf(root.children).flatMap((item) => describe(item));
}
function describe({ node, attributes }, owner) {
  const whole = statementAt([(attributes[0] ?? node).start, node.end], { hoisted: true });
  const name = node.get("name")?.text ?? "_";
  const names = owner === void 0 ? { names: [name], exports: [name] } : { names: [`${owner}.${name}`] };
  const end = (node.get("body") ?? node.get("value"))?.start ?? node.end;
  const declaration = node.slice(whole.span[0], end).replace(/\s+/g, "");
  if (node.type === "function_item" && isTest(attributes)) return [{ ...whole, ...names, isFunction: true }];
  if (mayRegister(attributes)) return [{ ...whole, onLoad: "runs" }];
  if (node.type === "function_item") return [{ ...whole, ...names, isFunction: true, declaration }];
  if (/^(?:const|static)_item$/.test(node.type) && name !== "_" && owner === void 0)
    return [{ ...whole, ...names, declaration }];
  if (node.type === "use_declaration" && !node.text.includes("*")) return [whole, ...useStatements(node, whole)];
  const members = node.type === "impl_item" ? itemsOf(node.get("body")?.children ?? []) : [];
  return [{ ...whole, onLoad: "runs" }, ...members.flatMap((member) => describe(member, declaration))];
}
function useStatements(node, whole) {
  const modifiers = node.slice(whole.span[0], node.get("argument")?.start ?? node.end).replace(/\s+/g, "");
  return usesOf(node).map(({ path, name, span }) => {
    const [names, declaration] = [name === "_" ? [] : [name], `${modifiers} ${path.join("::")}`];
    return { ...whole, span, names, exports: names, declaration, context: declaration };
  });
}

// src/languages/rust/structure/index.ts
var RULES = {
  special: (node) => /(?:string|char)_literal$/.test(node.type) ? literalTokens(node) : null,
  typeOf: (node, parent) => isOptionalBlock(node, parent) ? null : node.type,
  punctuation: (text, node) => needsCommas(node) ? text : text.replaceAll(",", ""),
  isName: ({ type }) => /^(?:type_|shorthand_field_)?identifier$/.test(type)
};
function readStructure(path, text, facts) {
  const tree = trees.take(path, text);
  const comments = tree.comments.map(({ span }) => span);
  return {
    tokens: [...treeTokens(text, tree, RULES), ...directiveTokens(text, comments, facts, null)],
    statements: statementsOf(tree.root)
  };
}
function needsCommas({ type, children }) {
  return type.startsWith("token_") || children.length === 1 && /^tuple_(?:expression|type|pattern)$/.test(type);
}
function isOptionalBlock({ type, children }, parent) {
  if (type !== "block" || parent.type !== "match_arm" && parent.type !== "closure_expression") return false;
  return children.length === 1 && !/_(?:statement|declaration|item)$/.test(children[0]?.type ?? "");
}
function literalTokens({ start: offset, text }) {
  const names = text.match(/(?<=\{)\w+|\b\w+(?=\$)/g) ?? [];
  return [
    { offset, text: text.replaceAll("\r\n", "\n"), kind: "code" },
    ...names.map((name) => ({ offset, text: name, kind: "name" }))
  ];
}
export {
  readStructure
};
