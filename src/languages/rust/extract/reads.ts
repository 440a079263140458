// Code that reads or lists files: `fs::read_to_string(path)`, `WalkDir::new("src")`, `include_dir!("…")`.
import type { FileReadKind, PathPattern } from '../../../facts/file-reads.ts';
import { filesBelow, globFrom, isAnchored, joinPaths, OWN_FOLDER, PACKAGE_FOLDER } from '../../shared/path-patterns.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { BUILDS_PATH, pathOf } from './file-paths.ts';
import type { Walk } from './walk.ts';

const READS_FILE = /(?:^|::)(?:read_to_string|fs::(?:read|copy)|File::open)$/;
/** The standard library's, and those of the walkdir and ignore crates. */
const LISTS_FOLDER = /(?:^|::)(?:read_dir|(?:WalkDir|WalkBuilder|Walk)::new)$/;
const GLOBS = /^(?:glob::)?glob(?:_with)?$/;

/** `name` is the path of a function, such as `fs::read`, or a method's name after a dot. */
export function recordCallReads(walk: Walk, name: string, args: readonly Syntax[], receiver?: Syntax): void {
  const record = (kind: FileReadKind, path: PathPattern): void => walk.fileRead(kind, fromWorkingFolder(walk, path));
  if (READS_FILE.test(name)) record('text', pathOf(walk, args[0]));
  else if (LISTS_FOLDER.test(name)) record('listing', filesBelow(pathOf(walk, args[0])));
  else if (name === '.read_dir') record('listing', filesBelow(pathOf(walk, receiver)));
  else if (GLOBS.test(name)) record('listing', globFrom(undefined, pathOf(walk, args[0])));
  else if (!BUILDS_PATH.test(name)) {
    const paths = args.map((argument) => pathOf(walk, argument));
    // A build script gives paths to its own helpers and to code generators: `count_rules(Path::new("src"))`.
    const isPath = ({ pattern }: PathPattern): boolean => /^[\w.-][\w./*-]*$/.test(pattern);
    const passed = paths.map((path) => (isPath(path) ? fromWorkingFolder(walk, path) : path));
    walk.paths.passed(name.split(/::|\./).at(-1) ?? '', !name.startsWith('.'), passed);
  }
}

/** Macros that read files as the crate is compiled. The module tree has those that `include_str!("a.txt")` names. */
export function recordMacroReads(walk: Walk, name: string, [argument]: readonly Syntax[]): void {
  if (name === 'include_dir') {
    const { pattern } = pathOf(walk, argument);
    walk.fileRead('text', filesBelow({ ...PACKAGE_FOLDER, pattern: pattern.replace('$CARGO_MANIFEST_DIR', '.') }));
  } else if (/^include(?:_str|_bytes)?$/.test(name) && argument?.type === 'macro_invocation') {
    const path = pathOf(walk, argument);
    if (isAnchored(path)) walk.fileRead('text', path);
    else if (path.base.kind === 'cwd') walk.fileRead('text', joinPaths([OWN_FOLDER, path]));
  }
}

/** Cargo runs a build script in its package's folder, so a relative path there is known to be the repository's. */
function fromWorkingFolder({ isBuildScript }: Walk, path: PathPattern): PathPattern {
  const isRelative = path.base.kind === 'cwd' && !path.pattern.startsWith('/');
  return isBuildScript && isRelative ? joinPaths([PACKAGE_FOLDER, path]) : path;
}
