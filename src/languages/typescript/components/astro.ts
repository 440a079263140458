// Divides an Astro component into its parts.
import type { Span } from '../../../facts/ids.ts';
import { at } from '../../../support/collections.ts';
import { attributeText, MarkupReader, type Tag } from './markup.ts';
import type { ComponentParts } from './parts.ts';
import { matchAt, outerTokens } from './tokens.ts';

const OPENING_FENCE = /(?:\s|<!--(?:(?!-->)[\s\S])*-->)*---/y;
const CLOSING_FENCE = /(?:^[ \t]*|(?<=[\s;}]))---(?=[ \t]*$)|^---/gm;
const MARKUP_START = /\s*<(?:[A-Za-z>]|!--)/y;
const TEMPLATE_LITERAL = /`(?:[^`\\]|\\[\s\S])*`/y;
/** Stands in `open` for an expression, so that the depth of expressions is limited too. */
const EXPRESSION = 'the expression';

export class AstroReader extends MarkupReader {
  protected readonly needsEndTags = false;

  override read(): ComponentParts {
    if (this.take(OPENING_FENCE)) {
      CLOSING_FENCE.lastIndex = this.position;
      const fence = CLOSING_FENCE.exec(this.text);
      if (!fence) throw this.notClosed('the frontmatter', this.position - 1);
      this.parts.scripts.push({ span: [this.position, fence.index], language: 'ts', kind: 'instance' });
      this.position = CLOSING_FENCE.lastIndex;
    }
    return super.read();
  }

  protected readCodeInTag(_tag: string, quote: string): boolean {
    const start = this.position;
    if (quote) return false;
    if (this.text[start] === '{') this.readBrace();
    else if (this.take(TEMPLATE_LITERAL)) this.addCode('expression', start, this.position);
    return this.position > start;
  }

  /** The markup inside an expression is read as parts of its own, and is replaced by a `0` in the expression's code. */
  protected readBrace(): void {
    this.push(EXPRESSION, this.position++);
    this.take(/\s*\.\.\./y);
    const start = this.position;
    const nested: Span[] = [];
    const tokens = outerTokens(this.text, start, (offset) => {
      if (!matchAt(MARKUP_START, this.text, offset)) return null;
      nested.push([offset, this.#readElements(offset)]);
      return this.position;
    });
    if (!tokens) throw this.notClosed(EXPRESSION, start);
    const end = at(tokens, tokens.length - 1).offset;
    const pieces = nested.map(([from, to], index) => {
      return this.text.slice(nested[index - 1]?.[1] ?? start, from) + '0'.padEnd(to - from);
    });
    const code = pieces.join('') + this.text.slice(nested.at(-1)?.[1] ?? start, end);
    if (tokens.length > 1) this.add({ kind: 'expression', code, offset: start });
    this.close(EXPRESSION);
    this.position = end + 1;
  }

  protected enter(tag: Tag): void {
    // Astro bundles only a script with no attribute but `src`. It sends any other to the browser as it is.
    if (tag.name === 'script' && tag.attributes.length === 0) this.readScript(tag, 'browser', 'ts');
    else if (tag.name === 'style') this.readStyle(tag);
    else if (tag.name === 'script' || attributeText(tag, 'is:raw') !== undefined) this.skipContent(tag);
    if (/^[A-Z]|\./.test(tag.name)) this.add({ kind: 'component', name: tag.name });
  }

  /** Reads elements that follow each other, since Astro needs no fragment around them. Returns their end. */
  #readElements(start: number): number {
    const depth = this.open.length;
    this.position = start;
    do {
      if (this.position >= this.text.length) throw this.notClosed('the element', start);
      this.readNext();
    } while (this.open.length > depth || matchAt(MARKUP_START, this.text, this.position));
    return this.position;
  }
}
