// Finds changed files in programming languages that we do not analyse, so that no result reads as a pass for them.
import { posix } from 'node:path';
import { languageOf, opaqueLanguageOf } from '../../languages/index.ts';
import { groupBy } from '../../support/collections.ts';
import { wordSet } from '../../support/name-lists.ts';

/** Shell, SQL and templates are left out: they have no tests of their own, and select their package as data does. */
const EXTENSIONS: Record<string, string> = {
  'C or C++': 'c h cc cpp cxx hh hpp hxx',
  'C#': 'cs',
  Clojure: 'clj cljs cljc',
  Crystal: 'cr',
  Dart: 'dart',
  Elixir: 'ex exs',
  Elm: 'elm',
  Erlang: 'erl hrl',
  'F#': 'fs fsx',
  Fortran: 'f90 f95',
  Groovy: 'groovy',
  Haskell: 'hs',
  Java: 'java',
  Julia: 'jl',
  Kotlin: 'kt',
  Lua: 'lua',
  Nim: 'nim',
  'Objective-C': 'm mm',
  OCaml: 'ml mli',
  Perl: 'pl pm',
  PHP: 'php',
  R: 'r',
  Ruby: 'rb',
  Scala: 'scala',
  Solidity: 'sol',
  Swift: 'swift',
  'Visual Basic': 'vb',
  Zig: 'zig',
};
const LANGUAGE_BY_EXTENSION = new Map(
  Object.entries(EXTENSIONS).flatMap(([name, list]) => [...wordSet(list)].map((extension) => [`.${extension}`, name])),
);

/** Code in these folders is input for the repository's own tests, as with the samples of a syntax highlighter. */
const FIXTURE_FOLDER = /(?:^|\/)(?:_*fixtures?_*|testdata|test[-_]data|_*snapshots_*)\//;
/** `cart_test.go`, `cart_spec.rb`, `test_cart.c`, `CartTest.java`. */
const TEST_NAME = /^test[_-]|[_.-](?:test|spec)s?$|[a-z\d](?:Tests?|Spec)$/;

export interface OtherLanguage {
  name: string;
  changedFiles: string[];
  /** The repository has tests in this language, which none of our commands runs. */
  hasTests: boolean;
}

export function otherLanguagesIn(changed: readonly string[], allPaths: Iterable<string>): OtherLanguage[] {
  const byLanguage = groupBy(changed, otherLanguageOf);
  byLanguage.delete(undefined);
  if (byLanguage.size === 0) return [];
  const withTests = new Set(
    [...allPaths].filter((path) => TEST_NAME.test(posix.parse(path).name)).map(otherLanguageOf),
  );
  return [...byLanguage].map(([name = '', changedFiles]) => ({ name, changedFiles, hasTests: withTests.has(name) }));
}

function otherLanguageOf(path: string): string | undefined {
  if (languageOf(path) || opaqueLanguageOf(path) || FIXTURE_FOLDER.test(path)) return undefined;
  return LANGUAGE_BY_EXTENSION.get(posix.extname(path).toLowerCase());
}
