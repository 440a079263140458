import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  filesInAttribute,
  filesInStyle
} from "./chunk-YMLZKBBZ.js";
import {
  childrenOf,
  isCall,
  isInlineFunction,
  isMember,
  keyName,
  namesOf,
  parseProgram,
  stringOf,
  unwrap
} from "./chunk-PJTNRN5C.js";
import {
  GLOBALS,
  pascalCase
} from "./chunk-WP3LD3WZ.js";
import {
  LoadTrace,
  statementAt,
  withoutBuiltins
} from "./chunk-VP6GFOYM.js";
import {
  spanOf
} from "./chunk-LDSUQ5DO.js";
import {
  Lines
} from "./chunk-T3VQHATD.js";
import {
  MODULE_CONTAINER
} from "./chunk-BIBAEV6M.js";
import {
  at,
  fastFlatMap
} from "./chunk-R64VFNBZ.js";
import {
  MAX_NESTING,
  NestingError
} from "./chunk-SF7VGXCW.js";
import {
  wordPattern,
  wordSet
} from "./chunk-FCW2IOKJ.js";

// src/languages/typescript/components/tokens.ts
var SPACE = /(?:\s|\/\/.*|\/\*[\s\S]*?(?:\*\/|$))*/y;
var WORD = /[\p{ID_Continue}$]+/uy;
var STRING = /'(?:[^'\\\n]|\\\r?[\s\S])*'|"(?:[^"\\\n]|\\\r?[\s\S])*"/y;
var REGEXP = /\/(?:[^/[\\\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+\//y;
var TEMPLATE_TEXT = /[`}](?:[^`\\$]|\\[\s\S]|\$(?!\{))*(?:`|\$\{)/y;
var OPERATOR = /\+\+|--|[\s\S]/y;
var BEFORE_OPERAND = wordSet("return typeof instanceof in of case else do void delete await yield new");
function outerTokens(text, start, skipMarkup) {
  const tokens = [];
  const open = [];
  let expectsOperand = true;
  for (let offset = start; ; ) {
    offset += matchAt(SPACE, text, offset)?.length ?? 0;
    const markupEnd = expectsOperand && text[offset] === "<" ? skipMarkup?.(offset) : null;
    const token = markupEnd ? text.slice(offset, markupEnd) : tokenAt(text, offset, expectsOperand, open.at(-1));
    if (token === null) return null;
    if (token === "}" && open.length === 0) return [...tokens, { text: token, offset }];
    if (/^[)\]}]/.test(token)) open.pop();
    if (open.length === 0) tokens.push({ text: token, offset });
    const opens = /^[([{]$/.test(token) || /^[`}]/.test(token) && token.endsWith("${");
    if (opens) open.push(token.length > 1 ? "`" : token);
    if (!/^(?:!|\+\+|--)$/.test(token))
      expectsOperand = opens || BEFORE_OPERAND.has(token) || /^[^\p{ID_Continue}$)\]}]$/u.test(token);
    offset += token.length;
  }
}
function tokenAt(text, offset, expectsOperand, bracket) {
  const first = text[offset];
  if (first === "`" || first === "}" && bracket === "`") return matchAt(TEMPLATE_TEXT, text, offset);
  if (first === '"' || first === "'") return matchAt(STRING, text, offset);
  if (first === "/" && expectsOperand) return matchAt(REGEXP, text, offset);
  return matchAt(WORD, text, offset) ?? matchAt(OPERATOR, text, offset);
}
function matchAt(pattern, text, offset) {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? null;
}

// src/languages/typescript/components/markup.ts
var VOID_ELEMENTS = wordSet("area base br col embed hr img input link meta param source track wbr");
var SCRIPT_LANGUAGES = wordSet("js jsx ts tsx");
var NEXT_SYNTAX = /[<{]/g;
var START_TAG = /<(?:[A-Za-z][^\s/>]*|(?=>))/y;
var END_TAG = /<\/(?:[A-Za-z][^\s<>]*)?\s*>/y;
var TAG_SPACE = /(?:\s|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\/(?!>))*/y;
var TAG_END = /\/?>/y;
var ATTRIBUTE_NAME = /(?:[^\s=/>]|\/(?!>))+/y;
var EQUALS = /\s*=\s*/y;
var UNQUOTED_END = /\s|\/?>/y;
var MarkupReader = class {
  parts = { scripts: [], template: [], files: [] };
  open = [];
  text;
  position = 0;
  constructor(text) {
    this.text = text;
  }
  /** Throws if a tag, a comment or an expression is not closed. */
  read() {
    while (this.position < this.text.length) this.readNext();
    const [unclosed] = this.open;
    if (unclosed && this.needsEndTags) throw this.notClosed(unclosed.name, unclosed.offset);
    return this.parts;
  }
  /** Reads up to the end of the next tag, comment or expression. */
  readNext() {
    NEXT_SYNTAX.lastIndex = this.position;
    const start = NEXT_SYNTAX.exec(this.text)?.index ?? this.text.length;
    this.position = start;
    if (this.text[start] === "{") this.readBrace();
    else if (this.open.at(-1)?.name === "textarea" && !this.text.startsWith("</textarea", start)) this.position++;
    else if (this.text.startsWith("<!--", start)) this.skipPast("-->", "the comment");
    else if (this.take(END_TAG)) this.close(this.text.slice(start + 2, this.position - 1).trim());
    else if (this.take(START_TAG)) this.#readElement(start);
    else this.position++;
  }
  take(pattern) {
    const found = matchAt(pattern, this.text, this.position);
    this.position += found?.length ?? 0;
    return found;
  }
  skipPast(end, what) {
    const index = this.text.indexOf(end, this.position);
    if (index === -1) throw this.notClosed(what, this.position);
    this.position = index + end.length;
  }
  add(part) {
    this.parts.template.push(part);
  }
  addCode(kind, start, end) {
    this.add({ kind, code: this.text.slice(start, end), offset: start });
  }
  push(name, offset) {
    if (this.open.push({ name, offset, scopes: 0 }) > MAX_NESTING) throw new NestingError();
  }
  /** Starts a scope that ends with the innermost element or block. */
  openScope(runs) {
    const innermost = this.open.at(-1);
    if (innermost) innermost.scopes++;
    this.add({ kind: "open", runs });
  }
  /** Also closes the elements inside it whose end tag is left out: `<ul><li>a</ul>`. */
  close(name) {
    const index = this.open.findLastIndex((each) => each.name === name);
    for (const { scopes } of index === -1 ? [] : this.open.splice(index))
      for (let count = 0; count < scopes; count++) this.add({ kind: "close" });
  }
  /** Moves to the element's end tag, and returns the span of its content. */
  skipContent({ name, isEmpty }) {
    const start = this.position;
    while (!isEmpty) {
      this.position = this.text.indexOf(`</${name}`, this.position);
      if (this.position === -1) throw this.notClosed(name, start);
      if (matchAt(END_TAG, this.text, this.position)?.slice(2, -1).trim() === name) break;
      this.position++;
    }
    return [start, this.position];
  }
  readScript(tag, kind, usualLanguage = "js") {
    const span = this.skipContent(tag);
    const written = attributeText(tag, "lang") || usualLanguage;
    const language = written.replace(/^javascript$/, "js").replace(/^typescript$/, "ts");
    if (SCRIPT_LANGUAGES.has(language)) this.parts.scripts.push({ span, language, kind });
    else this.parts.problem ??= `its script is written in ${written}`;
  }
  readStyle(tag, isScoped = true) {
    const style = this.text.slice(...this.skipContent(tag));
    const isGlobal = !isScoped || style.includes(":global") || tag.attributes.some(({ name }) => name.endsWith("global"));
    if (isGlobal) this.parts.hasGlobalStyle = true;
    for (const file of filesInStyle(style)) this.parts.files.push(file);
  }
  notClosed(what, offset) {
    const subject = what.includes(" ") ? what : what.startsWith("#") ? `{${what}}` : `<${what}>`;
    return new Error(`${subject} on line ${new Lines(this.text).lineAt(offset)} is not closed`);
  }
  #readElement(start) {
    const name = this.text.slice(start + 1, this.position);
    const attributes = [];
    for (this.take(TAG_SPACE); !this.take(TAG_END); this.take(TAG_SPACE)) {
      const offset = this.position;
      if (this.readCodeInTag(name, "")) continue;
      const attribute = this.take(ATTRIBUTE_NAME);
      if (attribute === null) throw this.notClosed(`the tag <${name}>`, start);
      attributes.push({ name: attribute, offset, value: this.take(EQUALS) ? this.#readValue(name) : null });
    }
    const tag = { name, attributes, isEmpty: this.text[this.position - 2] === "/" || VOID_ELEMENTS.has(name) };
    for (const attribute of attributes)
      for (const file of filesInAttribute(name, attribute)) this.parts.files.push(file);
    this.push(name, start);
    this.enter(tag);
    if (tag.isEmpty) this.close(name);
  }
  #readValue(tag) {
    const { text } = this;
    const quote = this.take(/["']/y) ?? "";
    const offset = this.position;
    while (quote ? text[this.position] !== quote : matchAt(UNQUOTED_END, text, this.position) === null) {
      if (this.position >= text.length) throw this.notClosed("the attribute", offset);
      if (!this.readCodeInTag(tag, quote)) this.position++;
    }
    const code = text.slice(offset, this.position);
    this.position += quote.length;
    return { code, offset };
  }
};
function attributeText({ attributes }, name) {
  const found = attributes.find((each) => each.name === name);
  return found && (found.value?.code ?? "");
}

// src/languages/typescript/components/astro.ts
var OPENING_FENCE = /(?:\s|<!--(?:(?!-->)[\s\S])*-->)*---/y;
var CLOSING_FENCE = /(?:^[ \t]*|(?<=[\s;}]))---(?=[ \t]*$)|^---/gm;
var MARKUP_START = /\s*<(?:[A-Za-z>]|!--)/y;
var TEMPLATE_LITERAL = /`(?:[^`\\]|\\[\s\S])*`/y;
var EXPRESSION = "the expression";
var AstroReader = class extends MarkupReader {
  needsEndTags = false;
  read() {
    if (this.take(OPENING_FENCE)) {
      CLOSING_FENCE.lastIndex = this.position;
      const fence = CLOSING_FENCE.exec(this.text);
      if (!fence) throw this.notClosed("the frontmatter", this.position - 1);
      this.parts.scripts.push({ span: [this.position, fence.index], language: "ts", kind: "instance" });
      this.position = CLOSING_FENCE.lastIndex;
    }
    return super.read();
  }
  readCodeInTag(_tag, quote) {
    const start = this.position;
    if (quote) return false;
    if (this.text[start] === "{") this.readBrace();
    else if (this.take(TEMPLATE_LITERAL)) this.addCode("expression", start, this.position);
    return this.position > start;
  }
  /** The markup inside an expression is read as parts of its own, and is replaced by a `0` in the expression's code. */
  readBrace() {
    this.push(EXPRESSION, this.position++);
    this.take(/\s*\.\.\./y);
    const start = this.position;
    const nested = [];
    const tokens = outerTokens(this.text, start, (offset) => {
      if (!matchAt(MARKUP_START, this.text, offset)) return null;
      nested.push([offset, this.#readElements(offset)]);
      return this.position;
    });
    if (!tokens) throw this.notClosed(EXPRESSION, start);
    const end = at(tokens, tokens.length - 1).offset;
    const pieces = nested.map(([from, to], index) => {
      return this.text.slice(nested[index - 1]?.[1] ?? start, from) + "0".padEnd(to - from);
    });
    const code = pieces.join("") + this.text.slice(nested.at(-1)?.[1] ?? start, end);
    if (tokens.length > 1) this.add({ kind: "expression", code, offset: start });
    this.close(EXPRESSION);
    this.position = end + 1;
  }
  enter(tag) {
    if (tag.name === "script" && tag.attributes.length === 0) this.readScript(tag, "browser", "ts");
    else if (tag.name === "style") this.readStyle(tag);
    else if (tag.name === "script" || attributeText(tag, "is:raw") !== void 0) this.skipContent(tag);
    if (/^[A-Z]|\./.test(tag.name)) this.add({ kind: "component", name: tag.name });
  }
  /** Reads elements that follow each other, since Astro needs no fragment around them. Returns their end. */
  #readElements(start) {
    const depth = this.open.length;
    this.position = start;
    do {
      if (this.position >= this.text.length) throw this.notClosed("the element", start);
      this.readNext();
    } while (this.open.length > depth || matchAt(MARKUP_START, this.text, this.position));
    return this.position;
  }
};

// src/languages/typescript/components/svelte.ts
var KEYWORD = /\s*(?::else\s+if\b|[#:@/][a-z]+\b|\.\.\.|(?:const|let)(?=\s))?/y;
var APPLIES_FUNCTION = /^(?:use|transition|in|out|animate)$/;
var READS_OWN_NAME = /^(?:bind|class|style)$/;
var SvelteReader = class extends MarkupReader {
  needsEndTags = true;
  readCodeInTag(tag) {
    if (this.text[this.position] !== "{" || tag === "script" && this.open.length === 0) return false;
    this.readBrace();
    return true;
  }
  readBrace() {
    const brace = this.position++;
    const keyword = (this.take(KEYWORD) ?? "").trim().replace(/\s+/, " ");
    const start = this.position;
    const tokens = outerTokens(this.text, start);
    if (!tokens) throw this.notClosed("the expression", brace);
    const end = at(tokens, tokens.length - 1).offset;
    this.position = end + 1;
    if (keyword.startsWith("/")) this.close(`#${keyword.slice(1)}`);
    else if (keyword.startsWith("#")) {
      this.push(keyword, brace);
      this.#readBlockStart(keyword, tokens, start, end);
    } else if (keyword.startsWith(":")) {
      const block = this.open.findLast(({ name }) => name.startsWith("#"));
      if (block) this.close(block.name);
      this.push(block?.name ?? "#if", block?.offset ?? brace);
      if (keyword === ":else if") this.addCode("expression", start, end);
      this.openScope("branch");
      if (keyword === ":then" || keyword === ":catch") this.addCode("parameters", start, end);
    } else this.addCode(/^@?(?:const|let)$/.test(keyword) ? "parameters" : "expression", start, end);
  }
  enter(tag) {
    const has = (name) => attributeText(tag, name) !== void 0;
    if (tag.name === "script" && this.open.length === 1) {
      this.parts.scriptSource ??= attributeText(tag, "src");
      this.readScript(tag, has("module") || attributeText(tag, "context") === "module" ? "module" : "instance", "ts");
    } else if (tag.name === "script") this.skipContent(tag);
    else if (tag.name === "style") this.readStyle(tag);
    else if (tag.name === "svelte:options") this.parts.registersItself = has("customElement") || has("tag");
    else if (tag.name === "template" && has("lang")) {
      this.skipContent(tag);
      this.parts.problem ??= `its template is written in ${attributeText(tag, "lang")}`;
    } else {
      if (/^[A-Z]|\./.test(tag.name)) this.add({ kind: "component", name: tag.name });
      for (const attribute of tag.attributes) this.#readDirective(attribute);
    }
  }
  #readBlockStart(keyword, tokens, start, end) {
    if (keyword === "#snippet") {
      this.add({ kind: "snippet", name: at(tokens, 0).text });
      this.openScope("branch");
      const [first, last] = [tokens.findLast(({ text }) => text === "("), tokens.at(-2)];
      if (first && last) this.addCode("parameters", first.offset + 1, last.offset);
      return;
    }
    const word = keyword === "#each" ? /^as$/ : keyword === "#await" ? /^(?:then|catch)$/ : null;
    const isSplit = ({ text }, index) => !!word?.test(text) && tokens[index - 1]?.text !== ".";
    const split = tokens.findLast(isSplit) ?? (keyword === "#each" ? tokens.find(({ text }) => text === ",") : void 0);
    this.addCode("expression", start, split?.offset ?? end);
    this.openScope(keyword === "#each" ? "loop" : keyword === "#key" ? "always" : "branch");
    if (!split) return;
    const key = tokens.find(({ text, offset }) => text === "(" && offset > split.offset);
    this.addCode("parameters", split.offset + split.text.length, key?.offset ?? end);
    if (key) this.addCode("expression", key.offset, end);
  }
  /** An attribute's own expressions have been added already. */
  #readDirective({ name: written, offset, value }) {
    const [, kind = "", name = ""] = /^(\w+):([^|]+)/.exec(written) ?? [];
    if (APPLIES_FUNCTION.test(kind)) this.add({ kind: "directive", name });
    else if (value || !/^[\w$]+$/.test(name)) return;
    else if (READS_OWN_NAME.test(kind)) this.add({ kind: "expression", code: name, offset });
    else if (kind === "let") {
      this.openScope("always");
      this.add({ kind: "parameters", code: name, offset });
    }
  }
};

// src/languages/typescript/components/vue.ts
var ELEMENTS = wordSet(`
  a abbr address area article aside audio b base bdi bdo blockquote body br button canvas caption cite code col colgroup
  data datalist dd del details dfn dialog div dl dt em embed fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head
  header hgroup hr html i iframe img input ins kbd label legend li link main map mark menu meta meter nav noscript object
  ol optgroup option output p param picture pre progress q rp rt ruby s samp script section select small source span
  strong style sub summary sup table tbody td textarea tfoot th thead time title tr track u ul var video wbr
  animate circle clipPath defs desc ellipse filter foreignObject g image line linearGradient marker mask path pattern
  polygon polyline radialGradient rect stop svg switch symbol text textPath tspan use view
  component slot template`);
var BUILT_IN_DIRECTIVES = wordSet("bind on slot if else-if else for show model html text memo once pre cloak is");
var SHORTHANDS = { ":": "bind", ".": "bind", "@": "on", "#": "slot" };
var ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", "#39": "'" };
var ORDER = { if: -2, "else-if": -2, else: -2, for: -1, slot: 1 };
var VueReader = class extends MarkupReader {
  needsEndTags = true;
  readCodeInTag() {
    return false;
  }
  readBrace() {
    const start = this.position++;
    if (this.open.length === 0 || this.text[this.position] !== "{" || this.#isVerbatim()) return;
    this.skipPast("}}", "the interpolation");
    this.#addDecoded("expression", { code: this.text.slice(start + 2, this.position - 2), offset: start + 2 });
  }
  enter(tag) {
    if (this.open.length === 1) this.#readBlock(tag);
    else if (tag.name === "script" || tag.name === "style") this.skipContent(tag);
    else if (attributeText(tag, "v-pre") !== void 0) this.push("v-pre", this.position);
    else if (!this.#isVerbatim()) this.#readElement(tag);
  }
  #isVerbatim() {
    return this.open.some(({ name }) => name === "v-pre");
  }
  #readBlock(tag) {
    const [source, language] = [attributeText(tag, "src"), attributeText(tag, "lang") || "html"];
    if (tag.name === "script") {
      this.parts.scriptSource ??= source;
      this.readScript(tag, attributeText(tag, "setup") === void 0 ? "module" : "instance");
    } else if (tag.name === "style")
      this.readStyle(
        tag,
        tag.attributes.some(({ name }) => /^(?:scoped|module)$/.test(name))
      );
    else if (tag.name !== "template") this.skipContent(tag);
    else if (source) this.parts.hasExternalTemplate = true;
    else if (language !== "html") {
      this.skipContent(tag);
      this.parts.problem ??= `its template is written in ${language}`;
    }
  }
  #readElement(tag) {
    const directives = tag.attributes.flatMap((attribute) => directiveOf(attribute) ?? []);
    directives.sort((a, b) => (ORDER[a.name] ?? 0) - (ORDER[b.name] ?? 0));
    for (const directive of directives) this.#readDirective(directive);
    const is = attributeText(tag, "is");
    const name = is && (tag.name === "component" || is.startsWith("vue:")) ? is.replace(/^vue:/, "") : tag.name;
    if (!ELEMENTS.has(name)) this.add({ kind: "component", name });
  }
  #readDirective({ name, argument, value }) {
    const isComputed = argument.code.startsWith("[");
    if (isComputed) this.#addDecoded("expression", argument);
    if (!BUILT_IN_DIRECTIVES.has(name)) this.add({ kind: "directive", name: `v${pascalCase(name)}` });
    if (name === "for" && value) this.#readLoop(value);
    else if (name === "slot") {
      this.openScope("always");
      if (value) this.#addDecoded("parameters", value);
    } else if (value) this.#addDecoded(name === "on" ? "handler" : "expression", value);
    else if (name === "bind" && !isComputed) {
      const code = argument.code.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
      this.add({ kind: "expression", code, offset: argument.offset });
    }
    if (ORDER[name] === ORDER.if) this.openScope("branch");
  }
  /** `(item, index) in items`. */
  #readLoop({ code, offset }) {
    const split = code.search(/\s(?:in|of)\s/);
    const list = split === -1 ? 0 : split + " in ".length;
    this.#addDecoded("expression", { code: code.slice(list), offset: offset + list });
    this.openScope("loop");
    const names = code.slice(0, Math.max(split, 0)).trimEnd();
    this.#addDecoded("parameters", { code: names.replace(/^(\s*)\(([\s\S]*)\)$/, "$1 $2"), offset });
  }
  #addDecoded(kind, { code, offset }) {
    this.add({ kind, code: code.replace(/&(#?\w+);/g, (entity, name) => ENTITIES[name] ?? entity), offset });
  }
};
function directiveOf({ name: written, offset, value }) {
  if (written === "slot-scope") return { name: "slot", argument: { code: "", offset }, value };
  const [, prefix = "", long, argument = ""] = /^(v-([^:.]+):?|[:.@#])(\[.*\]|[^.]*)/.exec(written) ?? [];
  const name = long ?? SHORTHANDS[prefix];
  return name === void 0 ? null : { name, argument: { code: argument, offset: offset + prefix.length }, value };
}

// src/languages/typescript/components/index.ts
var READERS = { vue: VueReader, svelte: SvelteReader, astro: AstroReader };
function parseComponent(framework, text) {
  const parts = new READERS[framework](text).read();
  const lines = new Lines(text);
  const scripts = parts.scripts.map((script) => {
    const [offset] = script.span;
    return {
      ...script,
      file: parseProgram(`script.${script.language}`, text.slice(...script.span), { lines, offset })
    };
  });
  return { ...parts, framework, scripts };
}

// src/languages/typescript/extract/commonjs.ts
var WHOLE_EXPORT = "module.exports";
function declareCommonJs(walk) {
  const module = walk.container("object", "module");
  const exports = walk.values.variable("exports", wholeModule(walk, walk.values.container(MODULE_CONTAINER)));
  walk.addMember(module, "exports", walk.scope.bind("exports", exports));
  walk.scope.bind("module", walk.values.container(module));
}
function wholeModule(walk, module) {
  return walk.values.either(module, walk.values.member(module, WHOLE_EXPORT));
}
function makesRequire(wrapped) {
  const node = unwrap(wrapped);
  return isCall(node) && !isCall(node.callee) && namesOf(node.callee).at(-1) === "createRequire";
}
function requiredPath(wrapped) {
  const node = unwrap(wrapped);
  if (isMember(node)) {
    const [path, name] = [requiredPath(node.object), keyName(node.property, node.computed)];
    return path && name !== null ? [...path, name] : null;
  }
  const isRequire = isCall(node) && node.callee.type === "Identifier" && node.callee.name === "require";
  const isImport = node.type === "ImportExpression" && wrapped.type !== "ImportExpression";
  const specifier = stringOf(isRequire ? node.arguments[0] : isImport ? node.source : null);
  return specifier === null ? null : [specifier];
}
function setWholeExport(walk, value) {
  walk.addMember(MODULE_CONTAINER, WHOLE_EXPORT, value);
  walk.addBase(MODULE_CONTAINER, value);
}

// src/languages/typescript/extract/declared-names.ts
function patternNames(node) {
  switch (node?.type) {
    case "Identifier":
      return [node.name];
    case "ObjectPattern":
      return fastFlatMap(
        node.properties,
        (property) => patternNames(property.type === "RestElement" ? property : property.value)
      );
    case "ArrayPattern":
      return fastFlatMap(node.elements, patternNames);
    case "AssignmentPattern":
      return patternNames(node.left);
    case "RestElement":
      return patternNames(node.argument);
    case "TSParameterProperty":
      return patternNames(node.parameter);
    default:
      return [];
  }
}
function declaredNames(node) {
  switch (node?.type) {
    case "VariableDeclaration":
      return fastFlatMap(node.declarations, ({ id }) => patternNames(id));
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration":
      return declaredNames(node.declaration);
    case "FunctionDeclaration":
    case "TSDeclareFunction":
    case "ClassDeclaration":
    case "TSInterfaceDeclaration":
    case "TSTypeAliasDeclaration":
    case "TSEnumDeclaration":
    case "TSModuleDeclaration":
    case "TSImportEqualsDeclaration":
      return patternNames(node.id ?? null);
    default:
      return [];
  }
}

// src/languages/typescript/structure/erased.ts
var TYPE_DECLARATION = wordPattern(String.raw`
  TSInterfaceDeclaration TSTypeAliasDeclaration TSDeclareFunction TSDeclareMethod TSIndexSignature
  TSNamespaceExportDeclaration TypeAlias OpaqueType InterfaceDeclaration Declare\w+`);
var TYPE_FIELDS = wordSet(`
  typeAnnotation returnType typeParameters typeArguments superTypeParameters superTypeArguments implements predicate
  variance accessibility readonly override definite abstract declare importKind exportKind`);
var CASTS = wordSet(`
  TSAsExpression TSSatisfiesExpression TSNonNullExpression TSTypeAssertion TSInstantiationExpression TypeCastExpression`);
function isErased(node) {
  if (node.type === "TSEnumDeclaration") return false;
  if (node.type === "ExportNamedDeclaration" || node.type === "ExportDefaultDeclaration")
    return node.declaration ? isErased(node.declaration) : node.exportKind === "type";
  if (node.type === "TSModuleBlock") return node.body.every(isErased);
  if (node.type === "TSModuleDeclaration") return node.declare === true || !node.body || isErased(node.body);
  return TYPE_DECLARATION.test(node.type) || "declare" in node && node.declare === true || "importKind" in node && (node.importKind === "type" || node.importKind === "typeof") || "exportKind" in node && node.exportKind === "type" || node.type === "ClassProperty" && node.abstract === true || node.type === "Identifier" && node.name === "this" && Boolean(node.typeAnnotation);
}
function isTypeField(node, field) {
  return TYPE_FIELDS.has(field) || field === "optional" && !node.type.startsWith("Optional");
}
function isCast(node) {
  return CASTS.has(node.type);
}

// src/languages/typescript/structure/load-effects.ts
var CREATORS = {
  Symbol: /^StringLiteral$/,
  "Symbol.for": /^StringLiteral$/,
  "Object.freeze": /^(?:Object|Array)Expression$/,
  "Object.create": /^NullLiteral$/,
  "new Set": /^ArrayExpression$/,
  "new Map": /^ArrayExpression$/,
  "new WeakMap": /^$/,
  "new WeakSet": /^$/
};
var COMPOSITES = wordSet(`
  ArrayExpression TemplateLiteral TemplateElement ConditionalExpression LogicalExpression BinaryExpression
  TSEnumBody`);
function traceOf(...nodes) {
  const trace = new LoadTrace();
  for (const node of nodes) if (node) visit(trace, node);
  return trace;
}
function visit(trace, node) {
  if (node.type === "Identifier") trace.reads.push(node.name);
  else if (isCast(node)) visit(trace, node.expression);
  else if (isMember(node)) visitMember(trace, node);
  else if (node.type === "CallExpression" || node.type === "NewExpression") visitCall(trace, node);
  else if (node.type === "ObjectExpression") for (const property of node.properties) visitProperty(trace, property);
  else if (node.type === "SpreadElement" || node.type === "UnaryExpression" && node.operator !== "delete") {
    if (node.type === "SpreadElement") trace.inspects();
    visit(trace, node.argument);
  } else if (node.type === "RegExpLiteral") checkRegExp(trace, node);
  else if (COMPOSITES.has(node.type)) for (const child of childrenOf(node)) visit(trace, child);
  else if (!/Literal$|FunctionExpression$/.test(node.type)) trace.runs();
}
function visitMember(trace, node) {
  if (node.computed) visit(trace, node.property);
  if (/^(?:process\.env|import\.meta(?:\.env)?)$/.test(namesOf(node.object).join(".")) && !isCalled(node.object))
    return;
  if (isMember(node.object) && node.type === "MemberExpression") trace.runs();
  trace.inspects();
  visit(trace, node.object);
}
function isCalled(node) {
  return node.type === "CallExpression" || isMember(node) && isCalled(node.object);
}
function visitCall(trace, node) {
  const name = `${node.type === "NewExpression" ? "new " : ""}${namesOf(node.callee).join(".")}`;
  const accepted = Object.hasOwn(CREATORS, name) && !isCalled(node.callee) ? CREATORS[name] : void 0;
  if (!accepted) trace.runs();
  for (const argument of node.arguments) {
    const value = isCast(argument) ? argument.expression : argument;
    if (accepted?.test(value.type) && (name !== "new Map" || holdsOnlyArrays(value))) visit(trace, value);
    else trace.runs();
  }
}
function holdsOnlyArrays(node) {
  return node.type === "ArrayExpression" && node.elements.every((item) => item?.type === "ArrayExpression");
}
function visitProperty(trace, node) {
  if (node.type === "SpreadElement") visit(trace, node.argument);
  else if (node.computed) visit(trace, node.key);
  if (node.type === "ObjectProperty") visit(trace, node.value);
}
function checkRegExp(trace, { pattern, flags }) {
  try {
    new RegExp(pattern, flags);
  } catch {
    trace.runs();
  }
}

// src/languages/typescript/structure/classes.ts
function classStatements(node, whole) {
  const members = node.body.body;
  const [name] = whole.names;
  const trace = traceOf(node.superClass, ...node.decorators ?? [], ...members.flatMap(evaluatedOnLoad));
  const header = { ...whole, ...trace, reads: trace.reads.filter((each) => each !== name) };
  if (name === void 0 || trace.onLoad === "runs") return [header];
  return [header, ...members.flatMap((member) => methodStatement(member, name))];
}
function evaluatedOnLoad(member) {
  if (member.type === "StaticBlock") return [member];
  if (member.type === "TSIndexSignature") return [];
  const parameters = "params" in member ? member.params : [];
  return [
    ...[member, ...parameters].flatMap((each) => "decorators" in each ? each.decorators ?? [] : []),
    "computed" in member && member.computed ? member.key : null,
    "value" in member && member.static ? member.value : null
  ];
}
function methodStatement(member, owner) {
  if (member.type !== "ClassMethod" && member.type !== "ClassPrivateMethod") return [];
  const name = keyName(member.key, member.computed);
  if (name === null) return [];
  const place = `${member.static ? "static " : ""}${member.kind} ${name}`;
  return [statementAt(spanOf(member), { names: [`${owner}.${place}`], memberOf: owner, isFunction: true })];
}

// src/languages/typescript/structure/modules.ts
function importStatements(node) {
  if (node.specifiers.length === 0) return [statementAt(spanOf(node), { onLoad: "runs" })];
  const context = (node.attributes ?? []).map(({ value }) => value.value).join();
  const common = { loads: node.source.value, context, hoisted: true };
  const specifiers = node.specifiers.filter((specifier) => !isErased(specifier));
  return [
    statementAt(spanOf(node), { hoisted: true }),
    ...specifiers.map((each) => statementAt(spanOf(each), { ...common, names: [each.local.name] }))
  ];
}
function listedExports(node) {
  const common = { loads: node.source?.value, hoisted: true };
  const specifiers = node.specifiers.filter((specifier) => !isErased(specifier));
  return [
    statementAt(spanOf(node), { hoisted: true }),
    ...specifiers.map(
      (specifier) => statementAt(spanOf(specifier), { ...common, exports: [keyName(specifier.exported, false) ?? ""] })
    )
  ];
}
function starExport(node) {
  const loads = node.source.value;
  return statementAt(spanOf(node), { loads, exportsAll: true, declaration: loads, hoisted: true });
}
function requireStatements(pattern, required, whole) {
  if (required.length > 2) return [{ ...whole, onLoad: "runs" }];
  const [loads, context] = required;
  if (pattern.type === "Identifier") return [{ ...whole, loads }];
  const properties = pattern.type === "ObjectPattern" ? pattern.properties : [];
  const parts = properties.flatMap(
    (property) => property.type === "ObjectProperty" && !property.computed && property.value.type === "Identifier" ? statementAt(spanOf(property), { names: [property.value.name], loads, context }) : []
  );
  const isPlain = parts.length > 0 && parts.length === properties.length;
  return isPlain ? [{ ...whole, names: [] }, ...parts] : [{ ...whole, onLoad: "runs" }];
}
function commonJsExports(node) {
  const { expression } = node;
  if (expression.type !== "AssignmentExpression" || expression.operator !== "=" || !isMember(expression.left))
    return null;
  const target = namesOf(expression.left).join(".");
  const name = target === WHOLE_EXPORT ? target : /^(?:module\.)?exports\.([^.]+)$/.exec(target)?.[1];
  if (name === void 0) return null;
  const value = unwrap(expression.right);
  const parts = name === WHOLE_EXPORT && value.type === "ObjectExpression" ? propertyExports(value) : null;
  const whole = statementAt(spanOf(node), { names: [WHOLE_EXPORT], exports: [name] });
  if (name !== WHOLE_EXPORT) return [exportOf({ ...whole, names: [`.${name}`] }, value)];
  return parts ? [whole, ...parts] : [exportOf(whole, value)];
}
function propertyExports({ properties }) {
  const parts = properties.flatMap((property) => {
    const name = property.type === "SpreadElement" ? null : keyName(property.key, property.computed);
    if (name === null) return [];
    const statement = statementAt(spanOf(property), { names: [`.${name}`], exports: [name] });
    return property.type === "ObjectProperty" ? exportOf(statement, property.value) : statement;
  });
  return parts.length === properties.length ? parts : null;
}
function exportOf(statement, value) {
  const isRequire = isCall(value) && namesOf(value.callee).join() === "require" && !isCall(value.callee);
  const loads = isRequire ? stringOf(value.arguments[0]) : null;
  if (loads !== null) return { ...statement, loads };
  return { ...statement, ...traceOf(value), isFunction: isInlineFunction(value) };
}

// src/languages/typescript/structure/statements.ts
function statementsOf({ body }) {
  return withoutBuiltins(body.flatMap(describe), (name) => GLOBALS.has(name));
}
function runsOnLoad(body) {
  return body.some((node) => describe(node).some(({ onLoad }) => onLoad === "runs"));
}
function describe(node) {
  if (isErased(node) || node.type === "EmptyStatement") return [];
  switch (node.type) {
    case "ImportDeclaration":
      return importStatements(node);
    case "ExportNamedDeclaration":
      return node.declaration ? declare(node.declaration, node, declaredNames(node)) : listedExports(node);
    case "ExportAllDeclaration":
      return [starExport(node)];
    case "ExportDefaultDeclaration":
      return declare(node.declaration, node, ["default"]);
    case "ExpressionStatement":
      return commonJsExports(node) ?? [statementAt(spanOf(node), { onLoad: "runs" })];
    default:
      return declare(node, node, []);
  }
}
function declare(node, outer, exports) {
  const whole = statementAt(spanOf(outer), { names: [...declaredNames(node)], exports: [...exports] });
  switch (node.type) {
    case "FunctionDeclaration":
      return [{ ...whole, isFunction: true, hoisted: true }];
    case "ClassDeclaration":
      return classStatements(node, whole);
    case "TSEnumDeclaration": {
      const { onLoad, reads } = traceOf(...node.members.map(({ initializer }) => initializer));
      const own = new Set([node.id, ...node.members.map(({ id }) => id)].map((id) => "name" in id ? id.name : ""));
      return [{ ...whole, onLoad, reads: reads.filter((name) => !own.has(name)) }];
    }
    case "VariableDeclaration":
      return variableStatements(node, whole);
    default:
      return [{ ...whole, ...traceOf(node), isFunction: isInlineFunction(unwrap(node)) }];
  }
}
function variableStatements({ declarations, kind }, whole) {
  const [only] = declarations.length === 1 ? declarations : [];
  const required = only?.init && whole.exports.length === 0 ? requiredPath(only.init) : null;
  if (only && required) return requireStatements(only.id, required, whole);
  const trace = traceOf(...declarations.map(({ init }) => init));
  if (kind.endsWith("using") || declarations.some(({ id }) => id.type !== "Identifier")) trace.runs();
  return [{ ...whole, ...trace, isFunction: isInlineFunction(only?.init && unwrap(only.init)) }];
}

export {
  parseComponent,
  WHOLE_EXPORT,
  declareCommonJs,
  wholeModule,
  makesRequire,
  requiredPath,
  setWholeExport,
  patternNames,
  declaredNames,
  isErased,
  isTypeField,
  isCast,
  statementsOf,
  runsOnLoad
};
