// A node of a syntax tree, with only its named children.
import type { Span } from '../../../facts/ids.ts';

export interface Parsed {
  root: Syntax;
  comments: Syntax[];
  /** The offset of the first syntax error, if any. */
  errorAt: number | null;
}

export interface Source {
  text: string;
  /** The offset of `text` in the file, if it is only a part of it. */
  shift: number;
}

const NO_CHILDREN: readonly Syntax[] = [];

/** The fields are only declared, since a definition would run an initialiser for each of a file's many nodes. */
export class Syntax {
  declare readonly type: string;
  /** The grammar's name for its place in its parent: `body`, `condition`. */
  declare readonly field: string | null;
  declare readonly start: number;
  declare readonly end: number;
  declare children: readonly Syntax[];
  declare private readonly source: Source;
  declare private knownText: string | null;

  constructor(type: string, field: string | null, start: number, end: number, source: Source) {
    this.type = type;
    this.field = field;
    this.start = start;
    this.end = end;
    this.children = NO_CHILDREN;
    this.source = source;
    this.knownText = null;
  }

  get text(): string {
    this.knownText ??= this.slice(this.start, this.end);
    return this.knownText;
  }

  get span(): Span {
    return [this.start, this.end];
  }

  /** The first child with this field name. */
  get(field: string): Syntax | undefined {
    const { children } = this;
    for (let index = 0; index < children.length; index++) if (children[index]?.field === field) return children[index];
    return undefined;
  }

  all(field: string): Syntax[] {
    return this.children.filter((child) => child.field === field);
  }

  ofType(type: string): Syntax | undefined {
    return this.children.find((child) => child.type === type);
  }

  /** The text between the child at `index` and the next one: `+` in `a + b`. Line continuations are dropped. */
  after(index: number): string {
    const text = this.slice(this.children[index]?.end ?? this.start, this.children[index + 1]?.start ?? this.end);
    return text.replace(/\\\r?\n/g, '').trim();
  }

  /** The file's text between two offsets, which need not lie within this node. */
  slice(start: number, end: number): string {
    const { text, shift } = this.source;
    return text.slice(start - shift, end - shift);
  }

  /** The node and everything below it, in the order of the text. */
  descendants(): Syntax[] {
    const found: Syntax[] = [];
    const pending: Syntax[] = [this];
    for (let node = pending.pop(); node; node = pending.pop()) {
      found.push(node);
      for (let index = node.children.length - 1; index >= 0; index--) pending.push(node.children[index] as Syntax);
    }
    return found;
  }
}
