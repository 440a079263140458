// Divides a Svelte component into its parts.
import { at } from '../../../support/collections.ts';
import { type Attribute, attributeText, MarkupReader, type Tag } from './markup.ts';
import { type CodeToken, outerTokens } from './tokens.ts';

/** What may come between a `{` and its code: `#each`, `:else if`, `@html`, `...`, and `const` in `{const a = 1}`. */
const KEYWORD = /\s*(?::else\s+if\b|[#:@/][a-z]+\b|\.\.\.|(?:const|let)(?=\s))?/y;
const APPLIES_FUNCTION = /^(?:use|transition|in|out|animate)$/;
/** `bind:value` is short for `bind:value={value}`. */
const READS_OWN_NAME = /^(?:bind|class|style)$/;

export class SvelteReader extends MarkupReader {
  protected readonly needsEndTags = true;

  protected readCodeInTag(tag: string): boolean {
    // `<script generics="T extends { id: string }">` has no expression.
    if (this.text[this.position] !== '{' || (tag === 'script' && this.open.length === 0)) return false;
    this.readBrace();
    return true;
  }

  protected readBrace(): void {
    const brace = this.position++;
    const keyword = (this.take(KEYWORD) ?? '').trim().replace(/\s+/, ' ');
    const start = this.position;
    const tokens = outerTokens(this.text, start);
    if (!tokens) throw this.notClosed('the expression', brace);
    const end = at(tokens, tokens.length - 1).offset;
    this.position = end + 1;
    if (keyword.startsWith('/')) this.close(`#${keyword.slice(1)}`);
    else if (keyword.startsWith('#')) {
      this.push(keyword, brace);
      this.#readBlockStart(keyword, tokens, start, end);
    } else if (keyword.startsWith(':')) {
      const block = this.open.findLast(({ name }) => name.startsWith('#'));
      if (block) this.close(block.name);
      this.push(block?.name ?? '#if', block?.offset ?? brace);
      if (keyword === ':else if') this.addCode('expression', start, end);
      this.openScope('branch');
      if (keyword === ':then' || keyword === ':catch') this.addCode('parameters', start, end);
    } else this.addCode(/^@?(?:const|let)$/.test(keyword) ? 'parameters' : 'expression', start, end);
  }

  protected enter(tag: Tag): void {
    const has = (name: string): boolean => attributeText(tag, name) !== undefined;
    if (tag.name === 'script' && this.open.length === 1) {
      this.parts.scriptSource ??= attributeText(tag, 'src');
      this.readScript(tag, has('module') || attributeText(tag, 'context') === 'module' ? 'module' : 'instance', 'ts');
    } else if (tag.name === 'script') this.skipContent(tag);
    else if (tag.name === 'style') this.readStyle(tag);
    else if (tag.name === 'svelte:options') this.parts.registersItself = has('customElement') || has('tag');
    else if (tag.name === 'template' && has('lang')) {
      this.skipContent(tag);
      this.parts.problem ??= `its template is written in ${attributeText(tag, 'lang')}`;
    } else {
      if (/^[A-Z]|\./.test(tag.name)) this.add({ kind: 'component', name: tag.name });
      for (const attribute of tag.attributes) this.#readDirective(attribute);
    }
  }

  #readBlockStart(keyword: string, tokens: CodeToken[], start: number, end: number): void {
    if (keyword === '#snippet') {
      this.add({ kind: 'snippet', name: at(tokens, 0).text });
      this.openScope('branch');
      const [first, last] = [tokens.findLast(({ text }) => text === '('), tokens.at(-2)];
      if (first && last) this.addCode('parameters', first.offset + 1, last.offset);
      return;
    }
    // `{#each items as item, index (item.id)}` and `{#await load() then value}`. An earlier `as` is a cast.
    const word = keyword === '#each' ? /^as$/ : keyword === '#await' ? /^(?:then|catch)$/ : null;
    const isSplit = ({ text }: CodeToken, index: number): boolean =>
      !!word?.test(text) && tokens[index - 1]?.text !== '.';
    const split =
      tokens.findLast(isSplit) ?? (keyword === '#each' ? tokens.find(({ text }) => text === ',') : undefined);
    this.addCode('expression', start, split?.offset ?? end);
    this.openScope(keyword === '#each' ? 'loop' : keyword === '#key' ? 'always' : 'branch');
    if (!split) return;
    const key = tokens.find(({ text, offset }) => text === '(' && offset > split.offset);
    this.addCode('parameters', split.offset + split.text.length, key?.offset ?? end);
    if (key) this.addCode('expression', key.offset, end);
  }

  /** An attribute's own expressions have been added already. */
  #readDirective({ name: written, offset, value }: Attribute): void {
    const [, kind = '', name = ''] = /^(\w+):([^|]+)/.exec(written) ?? [];
    if (APPLIES_FUNCTION.test(kind)) this.add({ kind: 'directive', name });
    else if (value || !/^[\w$]+$/.test(name)) return;
    else if (READS_OWN_NAME.test(kind)) this.add({ kind: 'expression', code: name, offset });
    else if (kind === 'let') {
      this.openScope('always');
      this.add({ kind: 'parameters', code: name, offset });
    }
  }
}
