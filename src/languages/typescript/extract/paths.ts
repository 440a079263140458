// Reads an expression as the path of a file or a folder, without evaluating it.
import type * as t from '@babel/types';
import type { PathPattern } from '../../../facts/file-reads.ts';
import {
  bestPath,
  concatenatePaths,
  joinPaths,
  literalPath,
  modulePath,
  namedPath,
  OWN_FILE,
  OWN_FOLDER,
  parentPath,
  UNKNOWN_PATH,
  WORKING_FOLDER,
} from '../../shared/path-patterns.ts';
import { type Call, type CalleeName, calleeName, keyName, namesOf, stringOf, unwrap } from '../syntax.ts';
import type { Walk } from './walk.ts';

const OWN_PATHS = new Map([
  ...['__filename', 'import.meta.url', 'import.meta.filename'].map((name) => [name, OWN_FILE] as const),
  ...['__dirname', 'import.meta.dirname', 'import.meta.dir'].map((name) => [name, OWN_FOLDER] as const),
]);
const OWN_PATH_ENDS = new Set(['url', 'filename', 'dirname', 'dir']);
/** Functions that return their argument's path in another form. */
const CONVERTS_PATH = new Set(['fileURLToPath', 'pathToFileURL', 'normalize', 'realpathSync', 'String']);

export function pathOf(walk: Walk, wrapped: t.Node | null | undefined): PathPattern {
  const node = wrapped && unwrap(wrapped);
  switch (node?.type) {
    case 'StringLiteral':
      return literalPath(node.value);
    case 'Identifier':
      return OWN_PATHS.get(node.name) ?? walk.paths.of(walk.find(node.name), node.name);
    case 'TemplateLiteral':
      return concatenatePaths(
        node.quasis.flatMap(({ value, tail }, index) => [
          literalPath(value.cooked ?? ''),
          ...(tail ? [] : [pathOf(walk, node.expressions[index])]),
        ]),
      );
    case 'BinaryExpression':
      return node.operator === '+'
        ? concatenatePaths([pathOf(walk, node.left), pathOf(walk, node.right)])
        : UNKNOWN_PATH;
    case 'LogicalExpression':
      return bestPath([pathOf(walk, node.left), pathOf(walk, node.right)]);
    case 'ConditionalExpression':
      return bestPath([pathOf(walk, node.consequent), pathOf(walk, node.alternate)]);
    case 'MemberExpression': {
      const last = keyName(node.property, node.computed) ?? '';
      if (last === 'pathname' || last === 'href') return pathOf(walk, node.object);
      return (OWN_PATH_ENDS.has(last) ? OWN_PATHS.get(namesOf(node).join('.')) : undefined) ?? namedPath(last);
    }
    case 'CallExpression':
    case 'NewExpression': {
      const name = calleeName(node.callee);
      return builtPath(walk, node, name) ?? namedPath(name.last);
    }
    default:
      return UNKNOWN_PATH;
  }
}

/** The result of a call that only builds a path, such as `join(__dirname, 'rules')`. Null for any other call. */
export function builtPath(
  walk: Walk,
  { arguments: args }: Call,
  { dotted: name, last }: CalleeName,
): PathPattern | null {
  const first = args[0];
  const second = args[1];
  if (name === 'require.resolve' || name === 'import.meta.resolve') {
    const specifier = stringOf(first);
    return specifier === null ? UNKNOWN_PATH : modulePath(specifier);
  }
  if (name === 'process.cwd') return WORKING_FOLDER;
  if (last === 'join' || last === 'resolve') return joinPaths(args.map((argument) => pathOf(walk, argument)));
  if (last === 'dirname') return parentPath(pathOf(walk, first));
  if (last === 'URL' && second) {
    // A URL is relative to the folder of its base, which is the base itself if that ends with a slash.
    const base = pathOf(walk, second);
    return joinPaths([base.pattern.endsWith('/') ? base : parentPath(base), pathOf(walk, first)]);
  }
  return CONVERTS_PATH.has(last) ? pathOf(walk, first) : null;
}
