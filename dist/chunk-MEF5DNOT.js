import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  loadParser
} from "./chunk-DNEYAPVX.js";
import {
  TreeStore
} from "./chunk-SF7VGXCW.js";
import {
  BASIC_TYPES,
  isPureStandard
} from "./chunk-RLGHJ2GA.js";

// node_modules/@vscode/tree-sitter-wasm/wasm/tree-sitter-go.wasm
var tree_sitter_go_default = "./tree-sitter-go-C4BFQHMW.wasm";

// src/languages/go/parser.ts
var NEW_CALL = /\bnew(?=\((?!\**(?:\[|<-|(?:map|chan|struct|func|interface)\b)))/g;
var parse = await loadParser(tree_sitter_go_default, (text) => `${text.replace(NEW_CALL, "neW")}
`);
var trees = new TreeStore((_path, text) => parse(text));

// src/languages/go/syntax.ts
function specsOf(declaration) {
  const nodes = declaration.children.flatMap((child) => child.type.endsWith("_spec_list") ? child.children : [child]);
  let source;
  return nodes.map((node, index) => {
    if (node.type !== "const_spec" || node.get("value")) source = node;
    return { node, source: source ?? node, index };
  });
}
function isStringLiteral(node) {
  return node?.type === "interpreted_string_literal" || node?.type === "raw_string_literal";
}
function stringOf(node) {
  return isStringLiteral(node) ? node?.text.slice(1, -1) : void 0;
}
function withoutParentheses(node) {
  const [inner] = node.children;
  return inner && node.type.startsWith("parenthesized_") ? withoutParentheses(inner) : node;
}
function argumentsOf(call) {
  return call.get("arguments")?.children ?? call.all("operand");
}
function calleeOf(call) {
  const written = call.get("function") ?? call.get("type");
  return written && withoutParentheses(written);
}
function isConversion(call) {
  const callee = calleeOf(call);
  if (call.type === "type_conversion_expression") return callee?.type !== "generic_type";
  return callee?.type === "unary_expression" && argumentsOf(call)[0]?.type === "nil";
}
function statementsIn(block) {
  return block?.ofType("statement_list")?.children ?? [];
}
function typeNameOf(type) {
  if (!type || type.type === "type_identifier") return type;
  return typeNameOf(type.get("type") ?? type.get("name") ?? type.children[0]);
}
function receiverTypeOf(method) {
  return method.get("receiver")?.children[0]?.get("type");
}
function isExported(name) {
  return new RegExp("^\\p{Lu}", "u").test(name);
}

// src/languages/go/directives.ts
var DIRECTIVE = /^\/\/(?:go:(?!generate\s)\w|export |line | ?\+build )/;
var OUTPUT = /^(?:\/\/|\/\*)\s*(?:unordered )?output:/i;
var Directives = class {
  /** The directives, the C code above `import "C"`, and the expected output of examples. */
  all = /* @__PURE__ */ new Set();
  /** By declaration or spec, the directives that stand between it and the one before. */
  #above = /* @__PURE__ */ new Map();
  #outputs = /* @__PURE__ */ new Map();
  constructor({ root, comments }) {
    let next = 0;
    const commentsBefore = (offset) => {
      const first = next;
      while ((comments[next]?.start ?? offset) < offset) next++;
      return comments.slice(first, next);
    };
    const visit = (node) => {
      const isCgo = /^(?:import\s*\(?\s*)?"C"/.test(node.type.startsWith("import") ? node.text : "");
      const above = commentsBefore(node.start).filter(({ text }) => isCgo || DIRECTIVE.test(text));
      if (above.length > 0) this.#above.set(node, above);
      for (const comment of above) this.all.add(comment);
      if (/^(?:import|var)_(?:declaration|spec_list)$/.test(node.type)) node.children.forEach(visit);
      const inside = commentsBefore(node.end);
      if (node.get("name")?.text.startsWith("Example")) this.#addOutput(node, inside);
    };
    root.children.forEach(visit);
  }
  above(node) {
    return this.#above.get(node) ?? [];
  }
  /** The `// Output:` comment of an example. `go test` compiles one that has none, and does not run it. */
  outputOf(example) {
    return this.#outputs.get(example);
  }
  #addOutput(example, comments) {
    const index = comments.findLastIndex(({ text }) => OUTPUT.test(text));
    const output = index < 0 ? [] : comments.slice(index);
    if (output[0]) this.#outputs.set(example, output[0]);
    for (const comment of output) this.all.add(comment);
  }
};
function buildConstraintIn(header) {
  const argumentsOf2 = (pattern) => header.flatMap(({ text }) => pattern.exec(text)?.[1]?.trim() ?? []);
  const lines = argumentsOf2(/^\/\/ ?\+build\s(.*)/).map((line) => line.replace(/\s+/g, " || ").replaceAll(",", " && "));
  const older = lines.length > 1 ? lines.map((line) => `(${line})`).join(" && ") : lines[0];
  return argumentsOf2(/^\/\/go:build\s(.*)/)[0] ?? older;
}
function embedPatternsIn(directives) {
  const lists = directives.flatMap(({ text }) => /^\/\/go:embed\s(.*)/.exec(text)?.[1] ?? []);
  return lists.flatMap((list) => list.match(/"[^"]*"|`[^`]*`|\S+/g) ?? []).map((word) => word.replace(/^["`]|["`]$/g, ""));
}

// src/languages/go/initialisation.ts
var PURE_FUNCTION = /^(?:make|new|len|cap|append|min|max|any|fmt\.(?:Errorf|Sprint\w*)|time\.(?:Duration|Date|Unix))$/;
function runsOnInitialisation(root, imports) {
  return root.children.some((node) => isSetup(node) || node.type === "var_declaration" && makesCall(node, imports));
}
function isSetup(node) {
  return node.type === "function_declaration" && /^(?:init|TestMain)$/.test(node.get("name")?.text ?? "");
}
function makesCall(node, imports) {
  if (node.type === "func_literal") return false;
  const isCall = node.type === "call_expression" || node.type === "type_conversion_expression";
  if (isCall && !isConversion(node) && !isPure(calleeOf(node), imports)) return true;
  return node.children.some((child) => makesCall(child, imports));
}
function isPure(callee, imports) {
  if (callee?.type === "identifier") return BASIC_TYPES.has(callee.text) || PURE_FUNCTION.test(callee.text);
  const qualifier = callee?.type === "selector_expression" ? callee.get("operand")?.text : void 0;
  const path = imports.find(({ name }) => name === qualifier)?.path;
  return path !== void 0 && (isPureStandard(path) || PURE_FUNCTION.test(`${path}.${callee?.get("field")?.text}`));
}

// src/languages/go/import-names.ts
function importsOf(root) {
  const qualifiers = new Set(
    root.descendants().flatMap((node) => {
      const qualifier = node.type === "selector_expression" || node.type === "qualified_type" ? node.children[0] : void 0;
      return qualifier?.type.endsWith("identifier") ? qualifier.text : [];
    })
  );
  const specs = root.children.filter(({ type }) => type === "import_declaration").flatMap(specsOf);
  const aliases = new Set(specs.map(({ node }) => node.get("name")?.text));
  return specs.map(({ node }) => {
    const path = stringOf(node.get("path")) ?? "";
    const guess = likelyNames(path).find((name) => qualifiers.has(name) && !aliases.has(name));
    return { node, path, name: node.get("name")?.text ?? guess ?? null };
  });
}
function likelyNames(path) {
  const parts = path.split("/");
  const last = parts.slice(/^v\d+$/.test(parts.at(-1) ?? "") ? -2 : -1);
  return last.map((part) => part.replace(/^go-|[.-]go$|\.v\d+$/g, "").replaceAll("-", ""));
}

export {
  parse,
  trees,
  specsOf,
  isStringLiteral,
  stringOf,
  withoutParentheses,
  argumentsOf,
  calleeOf,
  isConversion,
  statementsIn,
  typeNameOf,
  receiverTypeOf,
  isExported,
  Directives,
  buildConstraintIn,
  embedPatternsIn,
  importsOf,
  runsOnInitialisation,
  isSetup,
  makesCall
};
