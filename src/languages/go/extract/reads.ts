// Code that reads or lists files: `os.ReadFile(path)`, `filepath.Glob("*.go")`, `parser.ParseDir(…)`.
import type { FileReadKind, PathPattern } from '../../../facts/file-reads.ts';
import { TAKES_PATHS } from '../../shared/path-facts.ts';
import { filesBelow, globFrom, joinPaths, OWN_FOLDER } from '../../shared/path-patterns.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { BUILDS_PATH, pathOf } from './file-paths.ts';
import { recordPathWords } from './strings.ts';
import type { Walk } from './walk.ts';

const READS_FILE = /^(?:(?:os|io\/ioutil)\.(?:ReadFile|Open|OpenFile)|(?:text|html)\/template\.ParseFiles)$/;
const LISTS_FOLDER = /^(?:(?:os|io\/ioutil)\.(?:ReadDir|DirFS|OpenRoot)|path\/filepath\.Walk(?:Dir)?|net\/http\.Dir)$/;
const GLOBS = /^(?:path\/filepath\.Glob|(?:text|html)\/template\.ParseGlob)$/;
/** These take a file set first. */
const PARSES_CODE = /^go\/parser\.Parse(File|Dir)$/;

export function recordCallReads(walk: Walk, name: string, args: readonly Syntax[]): void {
  const record = (kind: FileReadKind, path: PathPattern): void => walk.fileRead(kind, fromTestFolder(walk, path));
  const callee = name.slice(name.lastIndexOf('.') + 1);
  const parsed = PARSES_CODE.exec(name)?.[1];
  const path = (): PathPattern => pathOf(walk, args[parsed ? 1 : 0]);
  if (READS_FILE.test(name) || parsed === 'File') record('text', path());
  else if (LISTS_FOLDER.test(name) || parsed === 'Dir') record('listing', filesBelow(path()));
  else if (GLOBS.test(name)) record('listing', globFrom(undefined, path()));
  else if (!BUILDS_PATH.test(name))
    walk.paths.passed(
      callee,
      !name.startsWith('.'),
      args.map((argument) => passedPath(walk, argument)),
    );
  if (/^path(?:\/filepath)?\./.test(name) || TAKES_PATHS.test(callee)) recordPathWords(walk, args);
}

/** A string such as "cart" is seldom a path, but "../migrations" is. */
function passedPath(walk: Walk, argument: Syntax): PathPattern {
  const path = pathOf(walk, argument);
  return /^\.\.\/[\w.]/.test(path.pattern) ? fromTestFolder(walk, path) : path;
}

/** `go test` runs each package's tests in that package's folder. */
function fromTestFolder(walk: Walk, path: PathPattern): PathPattern {
  const isRelative = path.base.kind === 'cwd' && !path.pattern.startsWith('/');
  return walk.inTest && isRelative ? joinPaths([OWN_FOLDER, path]) : path;
}
