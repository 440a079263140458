// What evaluating an expression does when its file is loaded.
import { wordPattern, wordSet } from '../../../support/name-lists.ts';
import type { LoadTrace } from '../../shared/statements.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';

const LITERALS = wordSet('integer float true false none ellipsis string_start string_content string_end lambda');
/** Nodes that do no more than evaluate their children. */
const COMPOSITES = wordSet(`
  list tuple set dictionary pair expression_list parenthesized_expression string concatenated_string boolean_operator
  not_operator conditional_expression`);
/** Nodes that fail if an operand has the wrong type or lacks a member. */
const OPERATIONS = wordSet(`
  binary_operator unary_operator comparison_operator list_splat dictionary_splat interpolation format_specifier
  type_conversion`);

/** Calls that only create a value, when they are given plain arguments. */
const CREATORS = wordPattern(String.raw`
  object set frozenset dict list tuple (?:\w+\.)?(?:TypeVar|ParamSpec|NewType) (?:logging\.)?getLogger`);

/** Decorators that only wrap or mark a function. */
const PLAIN_DECORATOR = wordPattern(String.raw`
  (?:\w+\.)?(?:property|cached_property|getter|setter|deleter|staticmethod|classmethod|abstractmethod|overload|override)
  (?:\w+\.)?(?:final|lru_cache|cache|contextmanager|asynccontextmanager)`);

export function traceValue(trace: LoadTrace, node: Syntax | undefined): void {
  if (!node || LITERALS.has(node.type)) return;
  if (node.type === 'identifier') trace.reads.push(node.text);
  else if (node.type === 'attribute') {
    trace.inspects();
    traceValue(trace, node.get('object'));
  } else if (node.type === 'call') traceCall(trace, node, CREATORS);
  else if (node.type === 'keyword_argument') traceValue(trace, node.get('value'));
  else if (isTypeExpression(node)) traceType(trace, node);
  else if (!COMPOSITES.has(node.type) && !OPERATIONS.has(node.type)) trace.runs();
  else {
    if (OPERATIONS.has(node.type)) trace.inspects();
    for (const child of node.children) traceValue(trace, child);
  }
}

/** `Optional[Cart]` and `dict[str, int]`, but not `os.environ["HOME"]` or `RATES[0]`, which may throw. */
function isTypeExpression(node: Syntax): boolean {
  const generic = node.type === 'subscript' ? (node.get('value')?.text ?? '') : '';
  return /(?:^|\.)(?:[A-Z][a-z]\w*|dict|list|set|frozenset|tuple|type)$/.test(generic);
}

/** An annotation or a base class needs its names to be bound, and runs code only if it has a call. */
export function traceType(trace: LoadTrace, node: Syntax | undefined): void {
  if (node?.type === 'call') trace.runs();
  else if (node?.type === 'identifier') trace.reads.push(node.text);
  else if (node?.type === 'attribute' || node?.type === 'member_type') traceType(trace, node.children[0]);
  else for (const child of node?.children ?? []) traceType(trace, child);
}

export function traceDecorators(trace: LoadTrace, definition: Syntax): void {
  for (const expression of decoratorsOf(definition)) {
    if (expression.type === 'call') traceCall(trace, expression, PLAIN_DECORATOR);
    else if (PLAIN_DECORATOR.test(expression.text)) traceType(trace, expression);
    else trace.runs();
  }
}

export function hasPlainDecorators(definition: Syntax): boolean {
  return decoratorsOf(definition).every((each) => PLAIN_DECORATOR.test((each.get('function') ?? each).text));
}

function decoratorsOf({ children }: Syntax): Syntax[] {
  return children.flatMap((child) => (child.type === 'decorator' ? child.children : []));
}

function traceCall(trace: LoadTrace, node: Syntax, harmless: RegExp): void {
  const [callee, list] = [node.get('function'), node.get('arguments')];
  if (!harmless.test(callee?.text ?? '') || list?.type !== 'argument_list') trace.runs();
  traceType(trace, callee);
  for (const argument of list?.children ?? []) {
    trace.inspects();
    traceValue(trace, argument);
  }
}

/** `if TYPE_CHECKING:` with no `else`. Its body never runs. */
export function isForTypeChecker(node: Syntax): boolean {
  if (node.type !== 'if_statement' || node.get('alternative')) return false;
  return /^(?:\w+\.)?TYPE_CHECKING$/.test(node.get('condition')?.text ?? '');
}
