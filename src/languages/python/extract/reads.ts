// Calls that read or list files: `open(path)`, `folder.rglob("*.py")`, `inspect.getsource(total)`.
import type { FileReadKind, PathPattern } from '../../../facts/file-reads.ts';
import { wordSet } from '../../../support/name-lists.ts';
import { filesBelow, globFrom, joinPaths, literalPath, UNKNOWN_PATH } from '../../shared/path-patterns.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { argumentsOf, keywordOf, positionalArguments } from './arguments.ts';
import { builtPath, fileDefining, pathInPackage, pathOf } from './paths.ts';
import { patternOf } from './string-patterns.ts';
import { lastSegment, type Walk } from './walk.ts';

const OPENS_FILE = wordSet('open io.open codecs.open tokenize.open');
const LISTS_FOLDER = wordSet('os.listdir os.scandir pkgutil.iter_modules');
const WALKS_FOLDER = wordSet('os.walk pkgutil.walk_packages');
const READS_SOURCE = wordSet('inspect.getsource inspect.getsourcelines inspect.getcomments inspect.findsource');
/** Functions that take a package and a path inside it: `pkgutil.get_data("shop", "rates.csv")`. */
const READS_RESOURCE =
  /^(?:importlib[._]resources\.(?:read|open)_\w+|pkgutil\.get_data|pkg_resources\.resource_(?:string|stream))$/;
const LISTS_RESOURCES = /^(?:importlib[._]resources\.contents|pkg_resources\.resource_listdir)$/;
/** Functions that take a path and do not read what is there. */
const IGNORES_CONTENTS =
  /^(?:sys\.path|os\.path|os\.environ|site)\.|(?:^|\.)(?:print|chdir|makedirs|syspath_prepend|setenv|relative_to)$/;

export function recordFileReads(walk: Walk, call: Syntax, name: string): void {
  const read = functionRead(walk, call, name) ?? methodRead(walk, call, lastSegment(name));
  if (read) walk.fileRead(...read);
  else if (!IGNORES_CONTENTS.test(name) && builtPath(walk, call) === null)
    walk.paths.passed(
      lastSegment(name),
      walk.importedNames.has(walk.find(call.get('function')?.text.split('.', 1)[0] ?? '')),
      argumentsOf(call).map((argument) => pathOf(walk, argument)),
    );
}

type Read = [FileReadKind, PathPattern];

function functionRead(walk: Walk, call: Syntax, name: string): Read | null {
  const [first, second] = argumentsOf(call);
  if (OPENS_FILE.has(name)) return ['text', isForWriting(call, second) ? UNKNOWN_PATH : pathOf(walk, first)];
  if (LISTS_FOLDER.has(name)) return ['entries', filesBelow(pathOf(walk, first))];
  if (WALKS_FOLDER.has(name)) return ['listing', filesBelow(pathOf(walk, first))];
  if (READS_SOURCE.has(name)) return ['text', fileDefining(walk, first)];
  if (READS_RESOURCE.test(name)) return ['text', pathInPackage(walk, positionalArguments(call).slice(0, 2))];
  if (LISTS_RESOURCES.test(name)) return ['entries', filesBelow(pathInPackage(walk, positionalArguments(call)))];
  if (name === 'exec' && first?.type !== 'string') return ['evaluation', UNKNOWN_PATH];
  if (name === 'glob.glob' || name === 'glob.iglob') {
    const root = keywordOf(call, 'root_dir');
    return ['listing', globFrom(root && pathOf(walk, root), pathOf(walk, first))];
  }
  if (name !== 'jinja2.PackageLoader') return null;
  const folder = second ? pathOf(walk, second) : literalPath('templates');
  return ['text', filesBelow(joinPaths([pathInPackage(walk, first ? [first] : []), folder]))];
}

/** The methods of `Path`, and of what `importlib.resources.files` returns. */
function methodRead(walk: Walk, call: Syntax, method: string): Read | null {
  const receiver = call.get('function')?.get('object');
  const [first] = argumentsOf(call);
  if (!receiver) return null;
  switch (method) {
    case 'read_text':
    case 'read_bytes':
      return ['text', pathOf(walk, receiver)];
    case 'open':
      // `Image.open(path)` takes a path, where `path.open("rb")` takes a mode.
      if (first && first.type !== 'keyword_argument' && first.type !== 'string') return null;
      return isForWriting(call, first) ? null : ['text', pathOf(walk, receiver)];
    case 'iterdir':
      return ['entries', filesBelow(pathOf(walk, receiver))];
    case 'walk':
      return positionalArguments(call).length === 0 ? ['listing', filesBelow(pathOf(walk, receiver))] : null;
    case 'glob':
      return ['listing', globFrom(pathOf(walk, receiver), pathOf(walk, first))];
    case 'rglob':
      return ['listing', globFrom(pathOf(walk, receiver), joinPaths([literalPath('**'), pathOf(walk, first)]))];
    default:
      return null;
  }
}

function isForWriting(call: Syntax, mode: Syntax | undefined): boolean {
  return /^[wax][bt]?$/.test(patternOf(keywordOf(call, 'mode') ?? mode));
}
