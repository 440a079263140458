// What the walks over tree-sitter's trees have in common.

import type { ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, UNKNOWN } from '../../../facts/ids.ts';
import type { UnitLocation } from '../../../facts/units.ts';
import { FactsBuilder } from '../facts-builder.ts';
import type { Parse } from './parser.ts';
import type { Parsed, Syntax } from './syntax.ts';

/** Only the first items of a literal collection count as its possible elements, so that a large table stays cheap. */
const MAX_ITEMS = 32;

export abstract class TreeFactsBuilder<Context> extends FactsBuilder {
  /** The language's own state that depends on where the walk is, such as the enclosing class. */
  abstract context: Context;
  /** For text that the grammar leaves unparsed, such as the arguments of a macro. */
  readonly parse: Parse;
  readonly tree: Parsed;
  /** Each comment that starts a line, by its last line. */
  readonly #commentEndingOn = new Map<number, Syntax>();

  constructor(text: string, isTestCode: boolean, tree: Parsed, parse: Parse) {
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
  within<T>(context: Partial<Context>, walk: () => T): T {
    const outer = this.context;
    this.context = { ...outer, ...context };
    const result = walk();
    this.context = outer;
    return result;
  }

  location(name: string, node: Syntax, nameNode: Syntax = node): UnitLocation {
    return this.locationAt(name, node.span, nameNode.start);
  }

  /** The comments directly above `first`, and those between it and `last`, as between `#[test]` and its `fn`. */
  commentsAbove(first: Syntax, last: Syntax = first): string {
    let text = '';
    for (let line = this.lineOf(last) - 1; line >= 1; line--) {
      const comment = this.#commentEndingOn.get(line);
      if (!comment && line < this.lineOf(first)) break;
      if (comment) [text, line] = [`${comment.text}\n${text}`, this.lineOf(comment)];
    }
    return text;
  }

  /** Records a call that an operator or statement makes, as `a + b` calls `a.__add__`, and returns its result. */
  implicit(receiver: ValueId, method: string, node: Syntax): ValueId {
    if (receiver === UNKNOWN || receiver === EXTERNAL) return receiver;
    return this.values.wrap('result', this.site('implicit', this.values.member(receiver, method), node));
  }

  /** Records an anonymous function, and returns it as a value. */
  closure(node: Syntax, walkBody: () => void): ValueId {
    const id = this.inUnit({ kind: 'closure', method: null, ...this.location('', node) }, () => this.inScope(walkBody));
    return this.site('mention', this.values.unit(id), node);
  }

  listOf(items: ValueId[]): ValueId {
    return this.values.wrap('list', this.values.either(...items.slice(0, MAX_ITEMS)));
  }
}

/** Whether only indentation is before the offset on its line. It looks no further back than any real indentation. */
function startsLine(text: string, offset: number): boolean {
  for (let index = offset - 1; index >= 0 && index >= offset - 200; index--)
    if (text[index] !== ' ' && text[index] !== '\t') return text[index] === '\n';
  return true;
}

/** The text of each string literal in `node`, at any depth. */
export function stringsIn(node: Syntax | undefined): string[] {
  return (node?.descendants() ?? []).filter(({ type }) => type === 'string_content').map(({ text }) => text);
}
