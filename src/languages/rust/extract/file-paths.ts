// The file path that an expression builds: `Path::new(env!("CARGO_MANIFEST_DIR")).join("rules")`.
import type { PathPattern } from '../../../facts/file-reads.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import {
  concatenatePaths,
  joinPaths,
  literalPath,
  namedPath,
  PACKAGE_FOLDER,
  parentPath,
  UNKNOWN_PATH,
  WORKING_FOLDER,
} from '../../shared/path-patterns.ts';
import { stringsIn } from '../../shared/tree-sitter/facts-builder.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { argumentsOfMacro, macroName } from './tokens.ts';
import type { Walk } from './walk.ts';

/** Functions whose result is the path that they are given. */
const WRAPS_PATH = /(?:^|::)(?:Path::new|(?:PathBuf|String)::from|canonicalize)$/;
/** Methods whose result is the same path as their receiver. */
const KEEPS_PATH = /^(?:unwrap|expect|clone|into|canonicalize|display|(?:as|to|into)_\w+)$/;
const READS_VARIABLE = /(?:^|::)(?:var|var_os|env!)$/;
/** The calls that `pathOf` follows, which do not read the paths that they are given. */
export const BUILDS_PATH = new RegExp(`${WRAPS_PATH.source}|^\\.(?:join|push|expect)$`);
/** A longer chain of calls is not a path, and following it from each of its calls would take quadratic time. */
const MAX_DEPTH = 12;

export function pathOf(walk: Walk, node: Syntax | undefined, depth = 0): PathPattern {
  const inner = (child: Syntax | undefined): PathPattern => pathOf(walk, child, depth + 1);
  if (!node || depth > MAX_DEPTH) return UNKNOWN_PATH;
  switch (node.type) {
    case 'string_literal':
    case 'raw_string_literal':
      return literalPath(stringsIn(node).join(''));
    case 'identifier':
      return walk.paths.of(walk.scope.find(node.text) ?? walk.context.items.find(node.text) ?? UNKNOWN, node.text);
    case 'reference_expression':
    case 'try_expression':
    case 'parenthesized_expression':
      return inner(node.children.at(-1));
    case 'call_expression':
      return pathOfCall(node, inner);
    case 'macro_invocation':
      return pathOfMacro(walk, node, inner);
    default:
      return UNKNOWN_PATH;
  }
}

type PathReader = (node: Syntax | undefined) => PathPattern;

function pathOfCall(call: Syntax, inner: PathReader): PathPattern {
  const callee = call.get('function');
  const [first] = call.get('arguments')?.children ?? [];
  if (callee?.type === 'field_expression') {
    const [receiver, method] = [callee.get('value'), callee.get('field')?.text ?? ''];
    if (method === 'join') return joinPaths([inner(receiver), inner(first)]);
    if (method === 'parent') return parentPath(inner(receiver));
    return KEEPS_PATH.test(method) ? inner(receiver) : UNKNOWN_PATH;
  }
  const name = callee?.type.endsWith('identifier') ? callee.text : '';
  if (WRAPS_PATH.test(name)) return inner(first);
  if (READS_VARIABLE.test(name)) return pathInVariable(first);
  if (name.endsWith('current_dir')) return WORKING_FOLDER;
  return name ? namedPath(name.split('::').at(-1) ?? '') : UNKNOWN_PATH;
}

function pathOfMacro(walk: Walk, invocation: Syntax, inner: PathReader): PathPattern {
  const name = macroName(invocation);
  if (name === 'env') return pathInVariable(invocation);
  if (name !== 'concat' && name !== 'format') return UNKNOWN_PATH;
  const args = (argumentsOfMacro(walk, invocation) ?? []).map(inner);
  if (name === 'concat') return concatenatePaths(args);
  // In `format!("{}/{name}.txt", root)`, each `{}` takes the next argument.
  const parts = (args.shift()?.pattern ?? '').split(/(\{[^}]*\})/).map((part, index) => {
    if (index % 2 === 0) return literalPath(part);
    const variable = part.slice(1, -1);
    return variable ? walk.paths.of(walk.scope.find(variable) ?? UNKNOWN, variable) : (args.shift() ?? UNKNOWN_PATH);
  });
  return concatenatePaths(parts);
}

function pathInVariable(name: Syntax | undefined): PathPattern {
  return stringsIn(name)[0] === 'CARGO_MANIFEST_DIR' ? PACKAGE_FOLDER : UNKNOWN_PATH;
}
