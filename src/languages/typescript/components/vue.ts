// Divides a Vue single-file component into its parts.
import { wordSet } from '../../../support/name-lists.ts';
import { pascalCase } from '../names.ts';
import { type Attribute, attributeText, MarkupReader, type Tag } from './markup.ts';
import type { Code, CodeKind } from './parts.ts';

/** The tags of HTML, SVG and Vue itself. Any other may be a component, even in lower case. */
const ELEMENTS = wordSet(`
  a abbr address area article aside audio b base bdi bdo blockquote body br button canvas caption cite code col colgroup
  data datalist dd del details dfn dialog div dl dt em embed fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head
  header hgroup hr html i iframe img input ins kbd label legend li link main map mark menu meta meter nav noscript object
  ol optgroup option output p param picture pre progress q rp rt ruby s samp script section select small source span
  strong style sub summary sup table tbody td textarea tfoot th thead time title tr track u ul var video wbr
  animate circle clipPath defs desc ellipse filter foreignObject g image line linearGradient marker mask path pattern
  polygon polyline radialGradient rect stop svg switch symbol text textPath tspan use view
  component slot template`);

const BUILT_IN_DIRECTIVES = wordSet('bind on slot if else-if else for show model html text memo once pre cloak is');
const SHORTHANDS: Record<string, string | undefined> = { ':': 'bind', '.': 'bind', '@': 'on', '#': 'slot' };
const ENTITIES: Record<string, string | undefined> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", '#39': "'" };

/** A directive that starts a scope comes before those that see its names. A slot's names are only for the content. */
const ORDER: Record<string, number | undefined> = { if: -2, 'else-if': -2, else: -2, for: -1, slot: 1 };

interface Directive {
  name: string;
  /** `title` in `:title.prop`, and `[key]` in `:[key]`. */
  argument: Code;
  value: Code | null;
}

export class VueReader extends MarkupReader {
  protected readonly needsEndTags = true;

  protected readCodeInTag(): boolean {
    return false;
  }

  protected readBrace(): void {
    const start = this.position++;
    if (this.open.length === 0 || this.text[this.position] !== '{' || this.#isVerbatim()) return;
    this.skipPast('}}', 'the interpolation');
    this.#addDecoded('expression', { code: this.text.slice(start + 2, this.position - 2), offset: start + 2 });
  }

  protected enter(tag: Tag): void {
    if (this.open.length === 1) this.#readBlock(tag);
    else if (tag.name === 'script' || tag.name === 'style') this.skipContent(tag);
    else if (attributeText(tag, 'v-pre') !== undefined) this.push('v-pre', this.position);
    else if (!this.#isVerbatim()) this.#readElement(tag);
  }

  #isVerbatim(): boolean {
    return this.open.some(({ name }) => name === 'v-pre');
  }

  #readBlock(tag: Tag): void {
    const [source, language] = [attributeText(tag, 'src'), attributeText(tag, 'lang') || 'html'];
    if (tag.name === 'script') {
      this.parts.scriptSource ??= source;
      this.readScript(tag, attributeText(tag, 'setup') === undefined ? 'module' : 'instance');
    } else if (tag.name === 'style')
      this.readStyle(
        tag,
        tag.attributes.some(({ name }) => /^(?:scoped|module)$/.test(name)),
      );
    else if (tag.name !== 'template') this.skipContent(tag);
    else if (source) this.parts.hasExternalTemplate = true;
    else if (language !== 'html') {
      this.skipContent(tag);
      this.parts.problem ??= `its template is written in ${language}`;
    }
  }

  #readElement(tag: Tag): void {
    const directives = tag.attributes.flatMap((attribute) => directiveOf(attribute) ?? []);
    directives.sort((a, b) => (ORDER[a.name] ?? 0) - (ORDER[b.name] ?? 0));
    for (const directive of directives) this.#readDirective(directive);
    // `<tr is="vue:cart-row">` and `<component is="CartRow">`.
    const is = attributeText(tag, 'is');
    const name = is && (tag.name === 'component' || is.startsWith('vue:')) ? is.replace(/^vue:/, '') : tag.name;
    if (!ELEMENTS.has(name)) this.add({ kind: 'component', name });
  }

  #readDirective({ name, argument, value }: Directive): void {
    const isComputed = argument.code.startsWith('[');
    if (isComputed) this.#addDecoded('expression', argument);
    if (!BUILT_IN_DIRECTIVES.has(name)) this.add({ kind: 'directive', name: `v${pascalCase(name)}` });
    if (name === 'for' && value) this.#readLoop(value);
    else if (name === 'slot') {
      this.openScope('always');
      if (value) this.#addDecoded('parameters', value);
    } else if (value) this.#addDecoded(name === 'on' ? 'handler' : 'expression', value);
    // `:unit-price` is short for `:unit-price="unitPrice"`.
    else if (name === 'bind' && !isComputed) {
      const code = argument.code.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
      this.add({ kind: 'expression', code, offset: argument.offset });
    }
    if (ORDER[name] === ORDER.if) this.openScope('branch');
  }

  /** `(item, index) in items`. */
  #readLoop({ code, offset }: Code): void {
    const split = code.search(/\s(?:in|of)\s/);
    const list = split === -1 ? 0 : split + ' in '.length;
    this.#addDecoded('expression', { code: code.slice(list), offset: offset + list });
    this.openScope('loop');
    const names = code.slice(0, Math.max(split, 0)).trimEnd();
    this.#addDecoded('parameters', { code: names.replace(/^(\s*)\(([\s\S]*)\)$/, '$1 $2'), offset });
  }

  #addDecoded(kind: CodeKind, { code, offset }: Code): void {
    this.add({ kind, code: code.replace(/&(#?\w+);/g, (entity, name: string) => ENTITIES[name] ?? entity), offset });
  }
}

function directiveOf({ name: written, offset, value }: Attribute): Directive | null {
  // Vue 2 gives a slot's names in an attribute.
  if (written === 'slot-scope') return { name: 'slot', argument: { code: '', offset }, value };
  const [, prefix = '', long, argument = ''] = /^(v-([^:.]+):?|[:.@#])(\[.*\]|[^.]*)/.exec(written) ?? [];
  const name = long ?? SHORTHANDS[prefix];
  return name === undefined ? null : { name, argument: { code: argument, offset: offset + prefix.length }, value };
}
