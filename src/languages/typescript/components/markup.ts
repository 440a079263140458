// Reads the tags, attributes and comments that Vue, Svelte and Astro have in common. Each adds its own syntax.
import type { Span } from '../../../facts/ids.ts';
import { Lines } from '../../../support/lines.ts';
import { wordSet } from '../../../support/name-lists.ts';
import { MAX_NESTING, NestingError } from '../../shared/nesting.ts';
import { filesInAttribute, filesInStyle } from './named-files.ts';
import type { Code, CodeKind, ComponentParts, Script, TemplatePart } from './parts.ts';
import { matchAt } from './tokens.ts';

export interface Tag {
  name: string;
  attributes: Attribute[];
  /** It has no content and no end tag. */
  isEmpty: boolean;
}

export interface Attribute {
  name: string;
  offset: number;
  /** Without its quotes. Null if it has none. */
  value: Code | null;
}

/** An element, or one of Svelte's blocks, whose end has not been read yet. */
interface Open {
  name: string;
  offset: number;
  /** The number of scopes that end with it. */
  scopes: number;
}

const VOID_ELEMENTS = wordSet('area base br col embed hr img input link meta param source track wbr');
const SCRIPT_LANGUAGES = wordSet('js jsx ts tsx');

const NEXT_SYNTAX = /[<{]/g;
const START_TAG = /<(?:[A-Za-z][^\s/>]*|(?=>))/y;
const END_TAG = /<\/(?:[A-Za-z][^\s<>]*)?\s*>/y;
const TAG_SPACE = /(?:\s|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\/(?!>))*/y;
const TAG_END = /\/?>/y;
const ATTRIBUTE_NAME = /(?:[^\s=/>]|\/(?!>))+/y;
const EQUALS = /\s*=\s*/y;
const UNQUOTED_END = /\s|\/?>/y;

export abstract class MarkupReader {
  protected readonly parts: ComponentParts = { scripts: [], template: [], files: [] };
  protected readonly open: Open[] = [];
  protected readonly text: string;
  protected position = 0;

  constructor(text: string) {
    this.text = text;
  }

  /** Throws if a tag, a comment or an expression is not closed. */
  read(): ComponentParts {
    while (this.position < this.text.length) this.readNext();
    const [unclosed] = this.open;
    if (unclosed && this.needsEndTags) throw this.notClosed(unclosed.name, unclosed.offset);
    return this.parts;
  }

  protected abstract readonly needsEndTags: boolean;

  /** Reads what starts with the `{` at the current position, in text. */
  protected abstract readBrace(): void;

  /** Reads the code that starts at the current position in a tag, if any does. `quote` is the one around it, or ''. */
  protected abstract readCodeInTag(tag: string, quote: string): boolean;

  /** Is called after a start tag, when its element is the last of `open`. */
  protected abstract enter(tag: Tag): void;

  /** Reads up to the end of the next tag, comment or expression. */
  protected readNext(): void {
    NEXT_SYNTAX.lastIndex = this.position;
    const start = NEXT_SYNTAX.exec(this.text)?.index ?? this.text.length;
    this.position = start;
    if (this.text[start] === '{') this.readBrace();
    else if (this.open.at(-1)?.name === 'textarea' && !this.text.startsWith('</textarea', start)) this.position++;
    else if (this.text.startsWith('<!--', start)) this.skipPast('-->', 'the comment');
    else if (this.take(END_TAG)) this.close(this.text.slice(start + 2, this.position - 1).trim());
    else if (this.take(START_TAG)) this.#readElement(start);
    else this.position++;
  }

  protected take(pattern: RegExp): string | null {
    const found = matchAt(pattern, this.text, this.position);
    this.position += found?.length ?? 0;
    return found;
  }

  protected skipPast(end: string, what: string): void {
    const index = this.text.indexOf(end, this.position);
    if (index === -1) throw this.notClosed(what, this.position);
    this.position = index + end.length;
  }

  protected add(part: TemplatePart): void {
    this.parts.template.push(part);
  }

  protected addCode(kind: CodeKind, start: number, end: number): void {
    this.add({ kind, code: this.text.slice(start, end), offset: start });
  }

  protected push(name: string, offset: number): void {
    if (this.open.push({ name, offset, scopes: 0 }) > MAX_NESTING) throw new NestingError();
  }

  /** Starts a scope that ends with the innermost element or block. */
  protected openScope(runs: 'always' | 'branch' | 'loop'): void {
    const innermost = this.open.at(-1);
    if (innermost) innermost.scopes++;
    this.add({ kind: 'open', runs });
  }

  /** Also closes the elements inside it whose end tag is left out: `<ul><li>a</ul>`. */
  protected close(name: string): void {
    const index = this.open.findLastIndex((each) => each.name === name);
    for (const { scopes } of index === -1 ? [] : this.open.splice(index))
      for (let count = 0; count < scopes; count++) this.add({ kind: 'close' });
  }

  /** Moves to the element's end tag, and returns the span of its content. */
  protected skipContent({ name, isEmpty }: Tag): Span {
    const start = this.position;
    while (!isEmpty) {
      this.position = this.text.indexOf(`</${name}`, this.position);
      if (this.position === -1) throw this.notClosed(name, start);
      if (matchAt(END_TAG, this.text, this.position)?.slice(2, -1).trim() === name) break;
      this.position++;
    }
    return [start, this.position];
  }

  protected readScript(tag: Tag, kind: Script['kind'], usualLanguage = 'js'): void {
    const span = this.skipContent(tag);
    const written = attributeText(tag, 'lang') || usualLanguage;
    const language = written.replace(/^javascript$/, 'js').replace(/^typescript$/, 'ts');
    if (SCRIPT_LANGUAGES.has(language)) this.parts.scripts.push({ span, language, kind });
    else this.parts.problem ??= `its script is written in ${written}`;
  }

  protected readStyle(tag: Tag, isScoped = true): void {
    const style = this.text.slice(...this.skipContent(tag));
    const isGlobal =
      !isScoped || style.includes(':global') || tag.attributes.some(({ name }) => name.endsWith('global'));
    if (isGlobal) this.parts.hasGlobalStyle = true;
    for (const file of filesInStyle(style)) this.parts.files.push(file);
  }

  protected notClosed(what: string, offset: number): Error {
    const subject = what.includes(' ') ? what : what.startsWith('#') ? `{${what}}` : `<${what}>`;
    return new Error(`${subject} on line ${new Lines(this.text).lineAt(offset)} is not closed`);
  }

  #readElement(start: number): void {
    const name = this.text.slice(start + 1, this.position);
    const attributes: Attribute[] = [];
    for (this.take(TAG_SPACE); !this.take(TAG_END); this.take(TAG_SPACE)) {
      const offset = this.position;
      if (this.readCodeInTag(name, '')) continue;
      const attribute = this.take(ATTRIBUTE_NAME);
      if (attribute === null) throw this.notClosed(`the tag <${name}>`, start);
      attributes.push({ name: attribute, offset, value: this.take(EQUALS) ? this.#readValue(name) : null });
    }
    const tag = { name, attributes, isEmpty: this.text[this.position - 2] === '/' || VOID_ELEMENTS.has(name) };
    for (const attribute of attributes)
      for (const file of filesInAttribute(name, attribute)) this.parts.files.push(file);
    this.push(name, start);
    this.enter(tag);
    if (tag.isEmpty) this.close(name);
  }

  #readValue(tag: string): Code {
    const { text } = this;
    const quote = this.take(/["']/y) ?? '';
    const offset = this.position;
    while (quote ? text[this.position] !== quote : matchAt(UNQUOTED_END, text, this.position) === null) {
      if (this.position >= text.length) throw this.notClosed('the attribute', offset);
      if (!this.readCodeInTag(tag, quote)) this.position++;
    }
    const code = text.slice(offset, this.position);
    this.position += quote.length;
    return { code, offset };
  }
}

/** Undefined if the tag lacks the attribute, and '' if that has no value. */
export function attributeText({ attributes }: Tag, name: string): string | undefined {
  const found = attributes.find((each) => each.name === name);
  return found && (found.value?.code ?? '');
}
