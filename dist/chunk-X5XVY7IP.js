import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  FactsBuilder
} from "./chunk-IMYLT23B.js";
import {
  EXTERNAL,
  UNKNOWN
} from "./chunk-BIBAEV6M.js";

// src/languages/shared/tree-sitter/facts-builder.ts
var MAX_ITEMS = 32;
var TreeFactsBuilder = class extends FactsBuilder {
  /** For text that the grammar leaves unparsed, such as the arguments of a macro. */
  parse;
  tree;
  /** Each comment that starts a line, by its last line. */
  #commentEndingOn = /* @__PURE__ */ new Map();
  constructor(text, isTestCode, tree, parse) {
    super(text, isTestCode);
    this.parse = parse;
    this.tree = tree;
    const { errorAt, comments } = this.tree;
    if (errorAt !== null) this.facts.problem = `there is a syntax error on line ${this.lines.lineAt(errorAt)}`;
    for (const comment of comments) {
      if (startsLine(text, comment.start)) this.#commentEndingOn.set(this.lines.lineAt(comment.end - 1), comment);
    }
  }
  /** Runs `walk` with some fields of the context replaced, and then restores them. */
  within(context, walk) {
    const outer = this.context;
    this.context = { ...outer, ...context };
    const result = walk();
    this.context = outer;
    return result;
  }
  location(name, node, nameNode = node) {
    return this.locationAt(name, node.span, nameNode.start);
  }
  /** The comments directly above `first`, and those between it and `last`, as between `#[test]` and its `fn`. */
  commentsAbove(first, last = first) {
    let text = "";
    for (let line = this.lineOf(last) - 1; line >= 1; line--) {
      const comment = this.#commentEndingOn.get(line);
      if (!comment && line < this.lineOf(first)) break;
      if (comment) [text, line] = [`${comment.text}
${text}`, this.lineOf(comment)];
    }
    return text;
  }
  /** Records a call that an operator or statement makes, as `a + b` calls `a.__add__`, and returns its result. */
  implicit(receiver, method, node) {
    if (receiver === UNKNOWN || receiver === EXTERNAL) return receiver;
    return this.values.wrap("result", this.site("implicit", this.values.member(receiver, method), node));
  }
  /** Records an anonymous function, and returns it as a value. */
  closure(node, walkBody) {
    const id = this.inUnit({ kind: "closure", method: null, ...this.location("", node) }, () => this.inScope(walkBody));
    return this.site("mention", this.values.unit(id), node);
  }
  listOf(items) {
    return this.values.wrap("list", this.values.either(...items.slice(0, MAX_ITEMS)));
  }
};
function startsLine(text, offset) {
  for (let index = offset - 1; index >= 0 && index >= offset - 200; index--)
    if (text[index] !== " " && text[index] !== "	") return text[index] === "\n";
  return true;
}
function stringsIn(node) {
  return (node?.descendants() ?? []).filter(({ type }) => type === "string_content").map(({ text }) => text);
}

export {
  TreeFactsBuilder,
  stringsIn
};
