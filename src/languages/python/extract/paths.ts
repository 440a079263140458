// Reads an expression as the path of a file or a folder, without evaluating it.
import type { PathPattern } from '../../../facts/file-reads.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import { wordSet } from '../../../support/name-lists.ts';
import {
  bestPath,
  concatenatePaths,
  joinPaths,
  literalPath,
  modulePath,
  namedPath,
  OWN_FILE,
  OWN_FOLDER,
  PACKAGE_FOLDER,
  parentPath,
  UNKNOWN_PATH,
  WORKING_FOLDER,
} from '../../shared/path-patterns.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { positionalArguments } from './arguments.ts';
import { patternOf } from './string-patterns.ts';
import { lastSegment, type Walk } from './walk.ts';

/** Functions that join their arguments into a path, or return their one argument's path in another form. */
const JOINS_ARGUMENTS =
  /^(?:(?:pathlib\.)?(?:Pure)?(?:Posix)?Path|(?:os\.|posix)path\.(?:join|abspath|realpath|normpath)|os\.fspath|str)$/;
/** The methods of `Path` that do the same with the object and their arguments. */
const JOINS_TO_RECEIVER = wordSet('joinpath resolve absolute expanduser as_posix');
/** Functions that take a package and a path inside it: `files("shop.prompts")`. */
const PACKAGE_PATH = /^(?:importlib[._]resources\.(?:files|path)|pkg_resources\.resource_filename)$/;
/** No real path has more, and `parents[10**9]` must not build a huge string. */
const MAX_PARENTS = 32;

export function pathOf(walk: Walk, node: Syntax | undefined): PathPattern {
  const paths = (nodes: readonly Syntax[]): PathPattern[] => nodes.map((each) => pathOf(walk, each));
  switch (node?.type) {
    case 'string':
    case 'concatenated_string':
      return concatenatePaths(
        paths(node.children.filter(({ type }) => type !== 'string_start' && type !== 'string_end')),
      );
    case 'string_content':
      return literalPath(node.text);
    case 'interpolation':
    case 'parenthesized_expression':
      return pathOf(walk, node.children[0]);
    case 'keyword_argument':
      return pathOf(walk, node.get('value'));
    case 'identifier':
      if (node.text === '__file__') return OWN_FILE;
      return node.text === '__path__' ? OWN_FOLDER : walk.paths.of(walk.find(node.text), node.text);
    case 'binary_operator':
      if (node.after(0) === '/') return joinPaths(paths(node.children));
      if (node.after(0) === '+') return concatenatePaths(paths(node.children));
      return node.children[0]?.type === 'string' ? formattedPath(patternOf(node)) : UNKNOWN_PATH;
    case 'boolean_operator':
    case 'conditional_expression':
    case 'list':
      return bestPath(paths(node.children));
    case 'attribute':
      return attributePath(walk, node);
    case 'subscript':
      return subscriptPath(walk, node);
    case 'call':
      return builtPath(walk, node) ?? namedPath(lastSegment(walk.dotted(node.get('function'))));
    default:
      return UNKNOWN_PATH;
  }
}

/** The result of a call that only builds a path, such as `Path(__file__).with_name("a")`. Null for any other call. */
export function builtPath(walk: Walk, call: Syntax): PathPattern | null {
  const name = walk.dotted(call.get('function'));
  const args = positionalArguments(call);
  const receiver = call.get('function')?.get('object');
  const paths = (nodes: readonly (Syntax | undefined)[]): PathPattern[] => nodes.map((each) => pathOf(walk, each));
  if (name === 'os.getcwd' || name.endsWith('Path.cwd')) return WORKING_FOLDER;
  if (JOINS_ARGUMENTS.test(name)) return args.length > 0 ? joinPaths(paths(args)) : WORKING_FOLDER;
  if (name === 'os.path.dirname') return parentPath(pathOf(walk, args[0]));
  if (name === 'inspect.getfile' || name === 'inspect.getsourcefile') return fileDefining(walk, args[0]);
  if (PACKAGE_PATH.test(name)) return pathInPackage(walk, args);
  if (!receiver) return null;
  const method = lastSegment(name);
  if (JOINS_TO_RECEIVER.has(method)) return joinPaths(paths([receiver, ...args]));
  if (method === 'with_name') return joinPaths([parentPath(pathOf(walk, receiver)), ...paths(args)]);
  if (method === 'with_suffix')
    return concatenatePaths([parentPath(pathOf(walk, receiver)), literalPath('/*'), ...paths(args)]);
  return method === 'format' && receiver.type === 'string'
    ? formattedPath(patternOf(receiver).replace(/\{[^}]*\}/g, '*'))
    : null;
}

/** The path that arguments such as `("shop.prompts", name)` or `(__package__, name)` give. */
export function pathInPackage(walk: Walk, [anchor, ...rest]: readonly Syntax[]): PathPattern {
  const isOwn = !anchor || anchor.text === '__package__' || anchor.text === '__name__';
  const { base, pattern } = pathOf(walk, anchor);
  const module = isOwn ? OWN_FILE : base.kind === 'cwd' ? modulePath(pattern) : fileDefining(walk, anchor);
  return joinPaths([parentPath(module), ...rest.map((each) => pathOf(walk, each))]);
}

/** The file of an imported module, class or function: `shop.cart` after `import shop.cart`. */
export function fileDefining(walk: Walk, node: Syntax | undefined): PathPattern {
  const isImported = walk.importedNames.has(walk.scope.find(node?.text.split('.', 1)[0] ?? '') ?? UNKNOWN);
  return isImported ? modulePath(walk.dotted(node)) : UNKNOWN_PATH;
}

function attributePath(walk: Walk, node: Syntax): PathPattern {
  const object = node.get('object');
  const name = node.get('attribute')?.text ?? '';
  if (name === 'parent') return parentPath(pathOf(walk, object));
  if (name === '__file__') return fileDefining(walk, object);
  if (name === '__path__') return parentPath(fileDefining(walk, object));
  if (name === 'pardir') return literalPath('..');
  // pytest's `config.rootpath` is the folder of its configuration file.
  return name === 'rootpath' || name === 'rootdir' ? PACKAGE_FOLDER : namedPath(name);
}

/** `path.parents[1]` and `shop.__path__[0]`. */
function subscriptPath(walk: Walk, node: Syntax): PathPattern {
  const value = node.get('value');
  if (value?.text.endsWith('__path__')) return pathOf(walk, value);
  const index = Number(node.get('subscript')?.text);
  return value?.get('attribute')?.text === 'parents' && index >= 0 && index < MAX_PARENTS
    ? parentPath(pathOf(walk, value.get('object')), index + 1)
    : UNKNOWN_PATH;
}

/** `"rules/%s.py" % name` is a relative path, but `"%s/rules" % root` starts at an unknown folder. */
function formattedPath(pattern: string): PathPattern {
  return pattern.startsWith('*') ? { ...UNKNOWN_PATH, pattern: pattern.slice(1) } : literalPath(pattern);
}
