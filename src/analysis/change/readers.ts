// Finds the code that may read a file without importing it.
import type { FileRead } from '../../facts/file-reads.ts';
import type { UnitId } from '../../facts/ids.ts';
import { languageOf } from '../../languages/index.ts';
import { at } from '../../support/collections.ts';
import { isWithin } from '../../support/paths.ts';
import { matchesPattern } from '../../support/star-patterns.ts';
import type { SourceFile, Workspace } from '../../workspace/workspace.ts';
import { findCheckers } from './checkers.ts';
import { findImporters } from './importers.ts';
import { findPathStrings, namesFile } from './path-strings.ts';
import { guessPath, resolvePath, surrounds, visibleFiles } from './read-paths.ts';

export interface Reader {
  file: SourceFile;
  unit: UnitId;
}

/** Whether the change adds or removes this file or folder, which alters a listing of the folder around it. */
export type IsAddedOrRemoved = (path: string) => boolean;

/** A read whose path is known. A data file that fits the pattern always counts as read. */
interface ResolvedRead extends Reader {
  pattern: string;
  /** What it does with a file of code that fits. To `run` a file is also to read its `text`. */
  useOfCode: 'none' | 'name' | 'text' | 'run';
  /** Of a subfolder, it sees only the name. */
  isShallow: boolean;
}

export class Readers {
  readonly #reads: ResolvedRead[];
  readonly #running: ResolvedRead[];
  readonly #checkers: Reader[];
  readonly #stringsFor: ReturnType<typeof findPathStrings>;
  readonly #importersOf: (path: string) => string[];
  readonly #packageOf: (path: string) => string;

  constructor(workspace: Workspace) {
    this.#reads = workspace
      .filesWith('reads')
      .flatMap((file) => file.facts.reads.flatMap((read) => resolveRead(workspace, file, read)));
    this.#running = this.#reads.filter(({ useOfCode }) => useOfCode === 'run');
    this.#checkers = findCheckers(workspace);
    this.#stringsFor = findPathStrings(workspace);
    this.#packageOf = workspace.roles.packageOf;
    this.#importersOf = findImporters(workspace);
  }

  /** The code that reads a path which fits the file, that names it in a string, or that checks its package. */
  of(path: string, isCode: boolean, isAddedOrRemoved: IsAddedOrRemoved): Reader[] {
    const checkers = this.#checkers.filter(
      ({ file }) => file.language === languageOf(path) && isWithin(path, file.package),
    );
    return [...this.#stringsFor(path, isCode), ...this.#readsOf(path, isCode, isAddedOrRemoved), ...checkers];
  }

  /**
   * For a file that only names a changed one, a string with its folder or its extension is too little evidence, and so
   * is a bare name such as `index.html` in another package.
   */
  ofReferrer(path: string): Reader[] {
    const folder = this.#packageOf(path);
    const named = this.#stringsFor(path, false).filter(
      (string) => namesFile(string, path) && (string.text.includes('/') || string.file.package === folder),
    );
    return [...named, ...this.#readsOf(path, false, () => false)];
  }

  /** The code that may run the file, or one that imports it, from its path: `exec(profile.read_text())`. */
  thatMayRun(path: string): Reader[] {
    return this.#running.filter(({ pattern }) => this.#importersOf(path).some((each) => matchesPattern(pattern, each)));
  }

  #readsOf(path: string, isCode: boolean, isAddedOrRemoved: IsAddedOrRemoved): Reader[] {
    const sees = (read: ResolvedRead): boolean => {
      const entry = entrySeenBy(read, path);
      if (entry !== path || (isCode && read.useOfCode === 'name')) return isAddedOrRemoved(entry);
      return !isCode || read.useOfCode !== 'none';
    };
    return this.#reads.filter((read) => matchesPattern(read.pattern, path) && sees(read));
  }
}

/** The file itself, or for a read that lists only one folder, the subfolder that holds the file. */
function entrySeenBy({ pattern, isShallow }: ResolvedRead, path: string): string {
  const entry = path.split('/', pattern.split('/').length).join('/');
  return isShallow && matchesPattern(pattern, entry) ? entry : path;
}

/** Whether the file reads text from a path that is not known, and runs some text as code. It may run any file. */
export function runsUnknownFiles(workspace: Workspace, file: SourceFile): boolean {
  return hasRead(file, 'evaluation') && hasOpenRead(workspace, file, 'text');
}

function resolveRead(workspace: Workspace, file: SourceFile, read: FileRead): ResolvedRead[] {
  const known = resolvePath(workspace, file, read.path);
  const patterns = known.length > 0 ? known : guessPath(file, read.path);
  // A tool's `readdir('src')` or `glob(join(root, 'src/*'))` is meant for its user's files, and not for its own source.
  const mayBeElsewhere = known.length === 0 || (read.path.base.kind === 'cwd' && !isInTestCode(file, read));
  // A test that lists a folder of cases goes on to read what is inside each.
  const isShallow = read.kind === 'entries' && !isInTestCode(file, read);
  return patterns
    .filter((pattern) => !(mayBeElsewhere && surrounds(pattern, file)))
    .flatMap((pattern) =>
      usesOf(workspace, file, read, pattern).map((use) => ({ file, unit: read.unit, isShallow, ...use })),
    );
}

function usesOf(
  workspace: Workspace,
  file: SourceFile,
  read: FileRead,
  pattern: string,
): Pick<ResolvedRead, 'pattern' | 'useOfCode'>[] {
  const ofText = hasRead(file, 'evaluation') ? 'run' : 'text';
  switch (read.kind) {
    case 'text':
      // `open(join(HERE, name))` is the usual way to read data that lies beside the code.
      return [
        {
          pattern,
          useOfCode: ofText === 'text' && pattern.endsWith('*') && surrounds(pattern, file) ? 'none' : ofText,
        },
      ];
    case 'listing':
    case 'entries':
      // A test that lists files often hands them to a tool that reads them.
      return [{ pattern, useOfCode: isInTestCode(file, read) || hasRead(file, 'text') ? ofText : 'name' }];
    case 'argument': {
      const isListed = goesToListing(workspace, file, read);
      // A library is given the project's root for many reasons, and a tool's settings give it source folders as
      // aliases.
      if (!isListed && (surrounds(pattern, file) || file.role === 'excluded')) return [];
      const useOfCode = isListed ? ofText : 'run';
      return [pattern, pattern === '.' ? '*' : `${pattern}/*`].map((each) => ({ pattern: each, useOfCode }));
    }
    case 'evaluation':
      return [];
  }
}

/** Whether the function that gets the path is ours, and is in a file that lists a folder which it does not know. */
function goesToListing(workspace: Workspace, file: SourceFile, { callee }: FileRead): boolean {
  return visibleFiles(workspace, file).some(
    (owner) =>
      (hasOpenRead(workspace, owner, 'listing') || hasOpenRead(workspace, owner, 'entries')) &&
      owner.facts.units.some(({ name }) => name.split('.').at(-1) === callee),
  );
}

function hasRead({ facts }: SourceFile, kind: FileRead['kind']): boolean {
  return facts.reads.some((read) => read.kind === kind);
}

function hasOpenRead(workspace: Workspace, file: SourceFile, kind: FileRead['kind']): boolean {
  return file.facts.reads.some((read) => read.kind === kind && resolvePath(workspace, file, read.path).length === 0);
}

function isInTestCode({ role, facts }: SourceFile, { unit }: FileRead): boolean {
  return role === 'test' || at(facts.units, unit).testCode;
}
