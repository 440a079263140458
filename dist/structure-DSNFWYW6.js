import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  nameToken,
  treeTokens
} from "./chunk-OETOTSMX.js";
import {
  directiveTokens
} from "./chunk-MZ427UCS.js";
import {
  statementAt
} from "./chunk-VP6GFOYM.js";
import {
  Directives,
  importsOf,
  isSetup,
  isStringLiteral,
  makesCall,
  receiverTypeOf,
  specsOf,
  trees,
  typeNameOf
} from "./chunk-MEF5DNOT.js";
import "./chunk-DNEYAPVX.js";
import "./chunk-SF7VGXCW.js";
import {
  BUILTINS
} from "./chunk-RLGHJ2GA.js";
import "./chunk-FCW2IOKJ.js";
import "./chunk-VA35IVHB.js";

// src/languages/go/structure/statements.ts
function statementsOf(tree) {
  const [directives, imports] = [new Directives(tree), importsOf(tree.root)];
  const declarations = tree.root.children;
  const typeSpecs = declarations.filter(({ type }) => type === "type_declaration").flatMap(specsOf);
  const ownTypes = new Set(typeSpecs.flatMap(({ node }) => namesOf(node).names));
  const importAt = new Map(imports.map((each) => [each.node, each]));
  const contextOf = (node) => directives.above(node).map(({ text }) => text.trimEnd()).join();
  const describe = (node, fields) => statementAt([(directives.above(node)[0] ?? node).start, node.end], { hoisted: true, ...fields });
  const describeSpec = (spec, declaration) => {
    const imported = importAt.get(spec);
    const runs = declaration.type === "var_declaration" && makesCall(spec, imports);
    const fields = imported ? ofImport(imported, contextOf(declaration) + contextOf(spec)) : { ...namesOf(spec), onLoad: runs ? "runs" : "nothing" };
    return describe(spec, { context: `${declaration.type} ${contextOf(declaration)}`, ...fields });
  };
  return declarations.flatMap((node) => {
    if (node.type === "package_clause")
      return describe(node, { declaration: `${contextOf(node)} ${node.children[0]?.text}` });
    if (node.type === "method_declaration") return describe(node, ofMethod(node, ownTypes));
    if (node.type === "function_declaration")
      return describe(node, isSetup(node) ? { onLoad: "runs" } : { ...namesOf(node), isFunction: true });
    if (!node.type.endsWith("_declaration")) return describe(node, { onLoad: "runs" });
    return [describe(node, {}), ...specsOf(node).map((spec) => describeSpec(spec.node, node))];
  });
}
function namesOf(node) {
  const names = node.all("name").flatMap(({ text }) => text === "_" ? [] : text);
  return { names, exports: names, declaration: names.some((name) => BUILTINS.has(name)) ? "" : void 0 };
}
function ofMethod(node, ownTypes) {
  const owner = typeNameOf(receiverTypeOf(node))?.text ?? "";
  const names = [`${owner}.${node.get("name")?.text}`];
  return { names, isFunction: true, ...ownTypes.has(owner) ? { memberOf: owner } : { declaration: "" } };
}
function ofImport({ name, path }, directives) {
  const names = name === null || name === "." || name === "_" ? [] : [name];
  const isUnknown = names.length === 0 && name !== "_" || path === "C";
  return { names, loads: path, declaration: isUnknown ? `${path} ${directives}` : void 0 };
}

// src/languages/go/structure/index.ts
var RULES = {
  // Go drops the carriage returns of a raw string.
  special: (node) => isStringLiteral(node) || node.type === "rune_literal" ? [{ offset: node.start, text: node.text.replaceAll("\r", ""), kind: "code" }] : null,
  typeOf: ({ type }) => type === "parenthesized_expression" || type.endsWith("_spec_list") ? null : type,
  // The semicolons of `for ; ok; {` need not be kept, since each part has its field's name.
  punctuation: (text) => text.replace(/[,;]/g, ""),
  isName: ({ type }) => /^(?:type_|package_)?identifier$/.test(type)
};
function readStructure(path, text, facts) {
  const tree = trees.take(path, text);
  const comments = tree.comments.map(({ span }) => span);
  const constants = tree.root.children.filter(({ type }) => type === "const_declaration");
  return {
    tokens: [
      ...treeTokens(text, tree, RULES),
      ...constants.flatMap(impliedTokens),
      ...directiveTokens(text, comments, facts, null)
    ],
    statements: statementsOf(tree)
  };
}
function impliedTokens(declaration) {
  return specsOf(declaration).flatMap(({ node, source, index }) => {
    const parts = source.children.filter(({ field }) => field !== "name");
    const inside = parts.flatMap((part) => part.descendants());
    const place = inside.some(({ type }) => type === "iota") ? `${index}` : "";
    const repeated = node === source ? "" : parts.map(({ text }) => text.replace(/\s/g, "")).join();
    const names = node === source ? [] : inside.filter(RULES.isName);
    const offset = node.start;
    return [
      { offset, text: `${place} ${repeated}`, kind: "code" },
      ...names.map((name) => ({ ...nameToken(name), offset }))
    ];
  });
}
export {
  readStructure
};
