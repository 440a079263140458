// Which files pytest collects when it searches folders. It applies none of these rules to a file that it is given.
import { posix } from 'node:path';
import { memoize } from '../../../../support/collections.ts';
import { foldersAbove, isWithin, joinPath } from '../../../../support/paths.ts';
import type { ProjectFiles } from '../../../project-files.ts';
import { fnmatch } from '../fnmatch.ts';
import { type ListVariable, readListVariable } from '../list-variables.ts';
import type { Verdict } from './suite.ts';

/** Paths are relative to the repository's root. */
export interface CollectionRules {
  /** The files and folders from which it starts. */
  starts: string[];
  pythonFiles: string[];
  noRecurse: string[];
  ignored: string[];
  ignoredGlobs: string[];
  /** Prefixes of test ids. */
  deselected: string[];
}

/** A list of paths to skip, and the conftest.py that defines it. */
interface IgnoreList extends ListVariable {
  conftest: string;
  matches(entry: string, path: string): boolean;
}

export class Collection {
  readonly #project: ProjectFiles;
  readonly #rules: CollectionRules;

  constructor(project: ProjectFiles, rules: CollectionRules) {
    this.#project = project;
    this.#rules = rules;
  }

  verdictOn(path: string): Verdict {
    const { starts, pythonFiles, deselected } = this.#rules;
    const isDeselected = deselected.some((prefix) => `${path}::`.startsWith(prefix));
    const isSkipped = !starts.includes(path) && (this.#isInSkipped(posix.dirname(path)) || this.#skips(path, false));
    if (isDeselected || isSkipped) return 'ignored';
    if (!starts.some((start) => isWithin(path, start))) return 'elsewhere';
    const isNamed = starts.includes(path) || pythonFiles.some((pattern) => matchesPath(pattern, path));
    return isNamed ? 'collected' : 'other_name';
  }

  /** A conftest.py whose code may skip the file, on a condition or by a rule that we cannot read. */
  undecidedBy(path: string): string | undefined {
    const steps = this.#stepsTo(path);
    const lists = steps.flatMap((step) =>
      this.#ignoreLists(posix.dirname(step)).filter(
        ({ isComputed, sometimes, matches }) => isComputed || sometimes.some((entry) => matches(entry, step)),
      ),
    );
    const hasHook = (conftest: string): boolean =>
      this.#project.texts.get(conftest)?.includes('def pytest_ignore_collect') === true;
    return lists[0]?.conftest ?? (steps.length > 0 ? conftestsAbove(path).find(hasHook) : undefined);
  }

  /** The file and the folders above it, up to the nearest start. A start itself is never skipped. */
  #stepsTo(path: string): string[] {
    const chain = [path, ...foldersAbove(path)];
    const start = chain.findIndex((step) => this.#rules.starts.includes(step));
    return chain.slice(0, start);
  }

  /** Whether the search skips the folder, or one between it and the nearest start. */
  readonly #isInSkipped = memoize((folder: string): boolean =>
    this.#stepsTo(folder).some((step) => this.#skips(step, true)),
  );

  #skips(path: string, isFolder: boolean): boolean {
    const { ignored, ignoredGlobs, noRecurse } = this.#rules;
    const isListed = ({ always, matches }: IgnoreList): boolean => always.some((entry) => matches(entry, path));
    return (
      ignored.includes(path) ||
      ignoredGlobs.some((glob) => fnmatch(glob, path)) ||
      this.#ignoreLists(posix.dirname(path)).some(isListed) ||
      (isFolder && noRecurse.some((pattern) => matchesPath(pattern, path)))
    );
  }

  /** The lists that apply to a folder's entries. For each variable, only the nearest conftest.py that has it counts. */
  readonly #ignoreLists = memoize((folder: string): IgnoreList[] =>
    ['collect_ignore', 'collect_ignore_glob'].flatMap((name) => {
      for (const conftest of conftestsAbove(joinPath(folder, 'file'))) {
        const list = readListVariable(this.#project.texts.get(conftest) ?? '', name);
        const matches = (entry: string, path: string): boolean => {
          const full = joinPath(posix.dirname(conftest), entry);
          return name === 'collect_ignore' ? full === path : fnmatch(full, path);
        };
        if (list) return [{ ...list, conftest, matches }];
      }
      return [];
    }),
  );
}

/** Where a conftest.py for the file could be, the nearest first. */
export function conftestsAbove(path: string): string[] {
  return foldersAbove(path).map((folder) => joinPath(folder, 'conftest.py'));
}

/** A pattern with a slash is matched against the end of the path, and any other against the name. */
function matchesPath(pattern: string, path: string): boolean {
  return pattern.includes('/') ? fnmatch(`*/${pattern}`, `/${path}`) : fnmatch(pattern, posix.basename(path));
}
