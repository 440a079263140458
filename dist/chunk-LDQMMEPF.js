import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  UNKNOWN
} from "./chunk-BIBAEV6M.js";
import {
  loadParser
} from "./chunk-DNEYAPVX.js";
import {
  TreeStore
} from "./chunk-SF7VGXCW.js";
import {
  wordSet
} from "./chunk-FCW2IOKJ.js";

// node_modules/@vscode/tree-sitter-wasm/wasm/tree-sitter-rust.wasm
var tree_sitter_rust_default = "./tree-sitter-rust-6E6AJAIV.wasm";

// src/languages/rust/parser.ts
var parse = await loadParser(tree_sitter_rust_default);
var trees = new TreeStore((_path, text) => parse(text));

// src/languages/rust/extract/attributes.ts
var NON_REGISTERING = wordSet(`
  allow expect deny warn forbid cfg cfg_attr doc inline cold must_use track_caller deprecated target_feature
  instrument async_trait skip derive stable unstable
`);
function itemsOf(nodes) {
  const items = [];
  let attributes = [];
  for (const node of nodes) {
    if (node.type === "attribute_item") attributes.push(node);
    else if (node.type !== "inner_attribute_item") {
      items.push({ node, attributes });
      attributes = [];
    }
  }
  return items;
}
function attributeName(item) {
  return /(\w+)\s*(?:[(=\]]|$)/.exec(item.text)?.[1] ?? "";
}
function hasAttribute(attributes, name) {
  return attributes.some((attribute) => attributeName(attribute) === name);
}
function isTest(attributes) {
  return attributes.some(
    (item) => /^test|test$|^quickcheck$/.test(attributeName(item)) || /^#\[cfg_attr\(.*,\s*(?:\w+::)*test\s*\)\]$/s.test(item.text)
  );
}
function isTestOnly(attributes) {
  return attributes.some(({ text }) => {
    const condition = /^#!?\[cfg\((.*)\)\]$/.exec(text.replace(/\s|"[^"]*"/g, ""))?.[1] ?? "";
    const required = /^all\((.*)\)$/.exec(condition)?.[1]?.replace(/\w+\((?:[^()]|\([^()]*\))*\)/g, "") ?? condition;
    return required === "test" || condition.startsWith("all(") && required.split(",").includes("test");
  });
}
function requiredFeatures(attributes) {
  const conditions = attributes.map(({ text }) => text).filter((text) => /^#!?\[cfg\(/.test(text) && !/\b(?:any|not)\s*\(/.test(text));
  return conditions.flatMap((text) => [...text.matchAll(/\bfeature\s*=\s*"([^"]+)"/g)].map(([, name = ""]) => name));
}
function mayRegister(attributes) {
  return attributes.some((attribute) => !NON_REGISTERING.has(attributeName(attribute)));
}
function pathAttribute(attributes) {
  return attributes.map(({ text }) => /\bpath\s*=\s*"([^"]*)"/.exec(text)?.[1]).find(Boolean) ?? null;
}

// src/languages/rust/extract/paths.ts
function pathValue(walk, path) {
  const firstName = path.findIndex((segment, index) => segment !== "super" && !(index === 0 && segment === "self"));
  const prefix = path.slice(0, firstName === -1 ? path.length : firstName);
  if (prefix.length === 0) return walk.values.path(walk.item(path[0] ?? ""), path.slice(1));
  return walk.values.path(
    walk.module(prefix.filter((segment) => segment === "super").length),
    path.slice(prefix.length)
  );
}
function usePathValue(walk, path) {
  const [root = "", ...rest] = path;
  if (["self", "super", "crate"].includes(root)) return pathValue(walk, path);
  const starts = [
    walk.item(root),
    walk.request({ kind: "extern", name: root }),
    walk.values.member(walk.item("crate"), root)
  ];
  return walk.values.first(...starts.map((start) => walk.values.path(start, rest)));
}
function segmentsOf(node) {
  return node?.text.split("::").map((segment) => segment.trim()).filter(Boolean) ?? [];
}

// src/languages/rust/extract/uses.ts
function usesOf(declaration) {
  return usesIn(declaration.get("argument"), []);
}
function usedNames(declaration) {
  return usesOf(declaration).map(({ name }) => name).filter((name) => name !== "*" && name !== "_");
}
function walkUse(walk, declaration, container) {
  for (const { path, name } of usesOf(declaration)) {
    const value = usePathValue(walk, path);
    if (name === "*") walk.addBase(container, value);
    const variable = name === "*" || name === "_" ? walk.values.variable(name) : walk.context.items.find(name) ?? UNKNOWN;
    walk.values.assign(variable, value);
    walk.facts.imported.push(variable);
  }
}
function usesIn(node, prefix) {
  if (!node) return [];
  if (node.type === "use_list") return node.children.flatMap((child) => usesIn(child, prefix));
  if (node.type === "scoped_use_list") return usesIn(node.get("list"), [...prefix, ...segmentsOf(node.get("path"))]);
  if (node.type === "use_wildcard")
    return [{ path: [...prefix, ...segmentsOf(node.children[0])], name: "*", span: node.span }];
  const written = [...prefix, ...segmentsOf(node.type === "use_as_clause" ? node.get("path") : node)];
  const path = written.length > 1 && written.at(-1) === "self" ? written.slice(0, -1) : written;
  return [{ path, name: node.get("alias")?.text ?? path.at(-1) ?? "_", span: node.span }];
}

export {
  parse,
  trees,
  itemsOf,
  attributeName,
  hasAttribute,
  isTest,
  isTestOnly,
  requiredFeatures,
  mayRegister,
  pathAttribute,
  pathValue,
  usePathValue,
  segmentsOf,
  usesOf,
  usedNames,
  walkUse
};
