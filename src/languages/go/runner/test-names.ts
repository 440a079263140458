// The names by which `go test -run` picks the tests of a file.
import { posix } from 'node:path';
import { MODULE_UNIT } from '../../../facts/ids.ts';
import { append, memoize, reachableFrom, unique } from '../../../support/collections.ts';
import type { LinkInput } from '../../linker.ts';
import { isTestFile } from '../files.ts';
import { parseNameSpecifier } from '../specifiers.ts';
import type { Builds } from './builds.ts';

export class TestNames {
  readonly #facts: LinkInput['facts'];
  readonly #builds: Builds;

  constructor({ facts }: LinkInput, builds: Builds) {
    this.#facts = facts;
    this.#builds = builds;
  }

  /** Null if they are not all known, so that the whole package must run. */
  readonly toRun = memoize((file: string): string[] | null => {
    const { units = [], containers = [], problem } = this.#facts.get(file) ?? {};
    if (problem !== undefined && isTestFile(file)) return null;
    const suites = units.flatMap(({ kind, container }) =>
      kind === 'test' && container !== undefined ? (containers[container]?.name ?? '') : [],
    );
    if (suites.length === 0) return this.declaredIn(file);
    const names = unique(this.#filesUsing(file, suites).flatMap((each) => this.declaredIn(each)));
    return names.length > 0 ? names : null;
  });

  declaredIn(file: string): string[] {
    const units = this.#facts.get(file)?.units ?? [];
    return units.flatMap(({ kind, name, parent, container }) =>
      kind === 'test' && parent === MODULE_UNIT && container === undefined ? name : [],
    );
  }

  /**
   * The methods of a suite are run by a test that passes it to `suite.Run`. That test may name the suite, a type that
   * embeds it or a function that makes it, so it is in a file that uses the suite's file at some depth.
   */
  #filesUsing(file: string, suites: readonly string[]): string[] {
    const folder = posix.dirname(file);
    const membersOf = (each: string): readonly string[] => this.#facts.get(each)?.exports ?? [];
    const declaring = this.#builds
      .filesIn(folder)
      .filter((each) => membersOf(each).some((name) => suites.includes(name)));
    const users = this.#usersIn(folder);
    return [...reachableFrom([file, ...declaring], (each) => membersOf(each).flatMap((name) => users.get(name) ?? []))];
  }

  readonly #usersIn = memoize((folder: string) => {
    const byName = new Map<string, string[]>();
    for (const file of this.#builds.filesIn(folder).filter(isTestFile))
      for (const { kind, specifier } of this.#facts.get(file)?.imports ?? [])
        if (kind === 'name') append(byName, parseNameSpecifier(specifier).name, file);
    return byName;
  });
}
