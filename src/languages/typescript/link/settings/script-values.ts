// What the expressions of a settings script are known to be without running it.
import type * as t from '@babel/types';
import { reachableFrom } from '../../../../support/collections.ts';
import { wordPattern } from '../../../../support/name-lists.ts';
import { childrenOf, isCall, isMember, namesOf, stringOf, unwrap } from '../../syntax.ts';

const PATH_FUNCTIONS = wordPattern('resolve join fileURLToPath URL');
/** Constants that repeat each other could otherwise make a text of any length. */
const LONGEST_PATH = 500;

export class ScriptValues {
  /** The top-level statements that do more than declare names. */
  readonly statements: t.Statement[];
  readonly #declared = new Map<string, t.Node | string>();
  readonly #texts = new Map<string, string | null>();
  /** The names whose value gains members after its declaration: `alias[name] = path`, `list.push(item)`. */
  readonly #extended = new Set<string>();

  constructor(program: t.Program) {
    this.statements = program.body.filter((statement) => !this.#declare(statement));
    for (const node of reachableFrom<t.Node>([program], childrenOf)) {
      const names =
        node.type === 'AssignmentExpression' ? namesOf(node.left) : isCall(node) ? namesOf(node.callee) : [];
      const isExtension = names.length === 2 && (!isCall(node) || /^(?:push|unshift)$/.test(names[1] ?? ''));
      if (isExtension) this.#extended.add(names[0] ?? '');
    }
  }

  /** The initialiser or function body of a top-level name, or the specifier that it is imported from. */
  declarationOf(name: string): t.Node | string | undefined {
    return this.#declared.get(name);
  }

  isExtended(name: string): boolean {
    return this.#extended.has(name);
  }

  /** Whether every string that the expression can give is written in this file, or in one that it imports. */
  isReadable(wrapped: t.Node, seen = new Set<string>()): boolean {
    const node = unwrap(wrapped);
    if (importedBy(node) !== null || /^(?:BooleanLiteral|NullLiteral|ObjectExpression)$/.test(node.type)) return true;
    if (node.type === 'Identifier') {
      if (node.name === 'undefined' || seen.has(node.name)) return true;
      const declared = this.#declared.get(node.name);
      seen.add(node.name);
      return declared !== undefined && (typeof declared === 'string' || this.isReadable(declared, seen));
    }
    if (this.textOf(node) !== null) return true;
    const chooses = /^(?:Array|Conditional|Logical|(?:Optional)?Member)Expression$|^SpreadElement$/.test(node.type);
    return chooses && valueParts(node).every((part) => this.isReadable(part, seen));
  }

  /** The texts of a string, a list of them or a choice between them. Null if any is unknown. */
  textsOf(wrapped: t.Node): string[] | null {
    const node = unwrap(wrapped);
    const isList = node.type === 'ArrayExpression' || node.type === 'ConditionalExpression';
    const texts = (isList ? valueParts(node) : [node]).map((part) => this.textOf(part));
    return texts.every((text) => text !== null) ? texts : null;
  }

  /**
   * The text of a string or a path: `/tools/a.js` for `join(__dirname, 'tools', 'a.js')`. Null for anything else.
   * `parameters` are those of the helper function that the expression is in.
   */
  textOf(wrapped: t.Node, parameters?: Map<string, string | null>): string | null {
    const node = unwrap(wrapped);
    if (node.type === 'Identifier') return parameters?.get(node.name) ?? this.#textOfName(node.name);
    if (isMember(node) && /^(?:pathname|href)$/.test(namesOf(node).at(-1) ?? ''))
      return this.textOf(node.object, parameters);
    if (node.type === 'TemplateElement') return node.value.cooked ?? '';
    const ofHelper = isCall(node) && !parameters ? this.#textOfHelperCall(node) : null;
    if (ofHelper !== null) return ofHelper;
    const [parts, separator] = textParts(node);
    if (parts.length === 0) return stringOf(node);
    // An unknown first part is taken for the folder that the path starts from.
    const texts = parts.map(
      (part, index) => this.textOf(part, parameters) ?? (index === 0 && parts.length > 1 ? '' : null),
    );
    return texts.includes(null) ? null : texts.join(separator).slice(0, LONGEST_PATH);
  }

  /** `at('a.js')` after `const at = (path) => resolve(__dirname, path)`. */
  #textOfHelperCall(call: t.CallExpression | t.OptionalCallExpression): string | null {
    const helper = call.callee.type === 'Identifier' ? this.#declared.get(call.callee.name) : undefined;
    if (typeof helper !== 'object' || helper.type !== 'ArrowFunctionExpression') return null;
    const texts = call.arguments.map((argument) => this.textOf(argument, new Map()));
    const names = helper.params.map((parameter) => (parameter.type === 'Identifier' ? parameter.name : ''));
    return this.textOf(helper.body, new Map(names.map((name, index) => [name, texts[index] ?? null])));
  }

  #textOfName(name: string): string | null {
    const declared = this.#declared.get(name);
    if (typeof declared === 'object' && !this.#texts.has(name)) {
      // The placeholder ends a cycle: `const a = b, b = a`.
      this.#texts.set(name, null);
      this.#texts.set(name, this.textOf(declared));
    }
    return this.#texts.get(name) ?? null;
  }

  /** Records the names that a statement declares. True if it does nothing else. */
  #declare(statement: t.Statement): boolean {
    if (statement.type === 'ExportNamedDeclaration' && statement.declaration) this.#declare(statement.declaration);
    if (statement.type === 'ImportDeclaration') {
      for (const { local } of statement.importKind === 'type' ? [] : statement.specifiers)
        this.#declared.set(local.name, statement.source.value);
    } else if (statement.type === 'FunctionDeclaration' && statement.id) {
      this.#declared.set(statement.id.name, statement.body);
    } else if (statement.type === 'VariableDeclaration') {
      for (const { id, init } of statement.declarations)
        for (const name of boundNames(id)) if (init) this.#declared.set(name, init);
    } else return false;
    return true;
  }
}

/** The specifier of `require('./a')`, `import('./a')` or `export * from './a'`. */
export function importedBy(node: t.Node): string | null {
  if (isCall(node) && node.callee.type === 'Identifier' && node.callee.name === 'require')
    return stringOf(node.arguments[0]);
  return 'source' in node ? stringOf(node.source) : null;
}

/** The expressions that are joined to make a string, and what stands between them. */
function textParts(node: t.Node): [parts: t.Node[], separator: string] {
  if (node.type === 'BinaryExpression' && node.operator === '+') return [[node.left, node.right], ''];
  if (node.type === 'TemplateLiteral') {
    const parts = node.quasis.flatMap((quasi, index) => [quasi, ...node.expressions.slice(index, index + 1)]);
    return [parts.filter((part) => part.type !== 'TemplateElement' || part.value.raw !== ''), ''];
  }
  if (!isCall(node) && node.type !== 'NewExpression') return [[], ''];
  const callee = namesOf(node.callee).at(-1) ?? '';
  if (!PATH_FUNCTIONS.test(callee)) return [[], ''];
  // The second argument of `new URL('./a.js', import.meta.url)` is where the path starts.
  return [callee === 'URL' ? node.arguments.slice(0, 1) : node.arguments, '/'];
}

/** The children that can become part of the node's value, which leaves out conditions and the names of members. */
export function valueParts(node: t.Node): t.Node[] {
  if (isMember(node)) return [node.object];
  if (node.type === 'VariableDeclarator') return node.init ? [node.init] : [];
  if (node.type === 'BinaryExpression' && node.operator !== '+') return [];
  if (node.type === 'LogicalExpression' && node.operator === '&&') return [node.right];
  return childrenOf(node).filter((child) => !('test' in node) || child !== node.test);
}

function boundNames(pattern: t.Node): string[] {
  return pattern.type === 'Identifier' ? [pattern.name] : childrenOf(pattern).flatMap(boundNames);
}
