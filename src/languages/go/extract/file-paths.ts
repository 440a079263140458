// Works out as much of a file's path as an expression shows: `filepath.Join("testdata", name+".golden")`.
import type { PathPattern } from '../../../facts/file-reads.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import {
  concatenatePaths,
  joinPaths,
  literalPath,
  namedPath,
  OWN_FILE,
  parentPath,
  UNKNOWN_PATH,
  WORKING_FOLDER,
} from '../../shared/path-patterns.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { argumentsOf, calleeOf, stringOf } from '../syntax.ts';
import type { Walk } from './walk.ts';

/** The calls that `pathOf` follows, which do not read the paths that they are given. */
export const BUILDS_PATH = /^(?:path(?:\/filepath)?\.(?:Join|Dir|Abs|Clean|FromSlash)|fmt\.Sprintf)$/;
/** A deeper expression is not a path, and following it from each of its calls would take quadratic time. */
const MAX_DEPTH = 12;

export function pathOf(walk: Walk, node: Syntax | undefined, depth = 0): PathPattern {
  if (!node || depth > MAX_DEPTH) return UNKNOWN_PATH;
  const inner = (child: Syntax): PathPattern => pathOf(walk, child, depth + 1);
  const text = stringOf(node);
  if (text !== undefined) return literalPath(text);
  if (node.type === 'identifier') return walk.paths.of(walk.scope.find(node.text) ?? UNKNOWN, node.text);
  if (node.type === 'binary_expression' && node.after(0) === '+') return concatenatePaths(node.children.map(inner));
  if (node.type !== 'call_expression') return UNKNOWN_PATH;
  const name = walk.fullNameOf(calleeOf(node));
  if (name === 'os.Getwd') return WORKING_FOLDER;
  if (name === 'runtime.Caller') return OWN_FILE;
  if (!BUILDS_PATH.test(name)) return namedPath(name.slice(name.lastIndexOf('.') + 1));
  const parts = argumentsOf(node).map(inner);
  if (name === 'fmt.Sprintf') return formatted(parts);
  return name.endsWith('.Dir') ? parentPath(joinPaths(parts)) : joinPaths(parts);
}

/** In `fmt.Sprintf("%s/%d.json", folder, id)`, each verb takes the next argument. */
function formatted([format, ...args]: PathPattern[]): PathPattern {
  if (format?.base.kind !== 'cwd') return UNKNOWN_PATH;
  const pieces = format.pattern.split(/%[^a-z%]*[a-z]/);
  return concatenatePaths(
    pieces.flatMap((piece, index) => [...(index > 0 ? [args[index - 1] ?? UNKNOWN_PATH] : []), literalPath(piece)]),
  );
}
