// The conventions of the languages that we do not parse, apart from those of the JVM.
import { anyOf } from '../../support/name-lists.ts';
import { type Family, SLASH_COMMENT, TEST_NAME } from '../family.ts';

const HASH_COMMENT = /^#/;
const CAPITALISED_TEST_FOLDER = /(?:^|\/)(?:\w*Tests|Test)\//;
/** Parameters and then a brace, as in `int total() const {`. */
const FUNCTION_BODY = /\)[^;{}()]*\{/;

export const dotnet: Family = {
  languages: { 'C#': 'cs', 'F#': 'fs fsx', 'Visual Basic': 'vb' },
  manifest: /\.(?:cs|fs|vb)proj$/,
  reports: [['TestResults/*/coverage.cobertura.xml', 'coverage.cobertura.xml', 'coverage.info']],
  howToMeasure: `For .NET, run 'dotnet test --collect "XPlat Code Coverage"'.`,
  // Tests have a project of their own, such as `Shop.Tests` or `Shop.UnitTests`, so `LabTest.cs` elsewhere is source.
  tests: anyOf(CAPITALISED_TEST_FOLDER, /\.(?:\w*Tests?|Specs)(?:\.[\w.]+)?\//),
  generated: /\.(?:g|g\.i|[Dd]esigner)\.\w+$|(?:^|\/)obj\//,
  comment: SLASH_COMMENT,
  // An interface or an enum has no code. A class or a record may have some in an accessor or an initialiser.
  isUsuallyUnmeasured: (path, text) =>
    path.endsWith('.cs') &&
    /^[\w \t]*\b(?:interface|enum) /m.test(text) &&
    !FUNCTION_BODY.test(text) &&
    !/=>|^[\w \t]*\b(?:class|struct|record) /m.test(text),
};

export const native: Family = {
  languages: { 'C or C++': 'c h cc cpp cxx hh hpp hxx inl ipp tpp cu', 'Objective-C': 'm mm' },
  reports: [['coverage.info', 'build/coverage.info', 'build/coverage.xml', 'build/meson-logs/coverage.xml']],
  howToMeasure: 'For C or C++, compile with --coverage, and run "gcovr --xml coverage.xml" after the tests.',
  tests: anyOf(TEST_NAME, CAPITALISED_TEST_FOLDER, /(?:^|\/)(?:unit_?tests?\/|tests?\.\w+$)/),
  generated: /\.pb\.\w+$/,
  comment: SLASH_COMMENT,
  isUsuallyUnmeasured: (path, text) => /\.h\w*$/.test(path) && !FUNCTION_BODY.test(text),
};

export const ruby: Family = {
  languages: { Ruby: 'rb' },
  manifest: /^Gemfile$|\.gemspec$/,
  reports: [['coverage/coverage.json', 'coverage/.resultset.json']],
  howToMeasure: 'For Ruby, call SimpleCov.start before the tests load any code.',
  // `app/models/lab_test.rb` is a model.
  tests: /(?:^|\/)features\/(?:step_definitions|support)\/|_spec\.rb$|^(?!(?:.*\/)?(?:app|lib)\/).*_test\.rb$/,
  generated: /(?:^|\/)db\/\w*schema\.rb$|_pb\.rb$/,
  comment: HASH_COMMENT,
  // SimpleCov's profile for Rails filters the first two. Bundler loads `version.rb` before SimpleCov can start.
  isUsuallyUnmeasured: (path) => /^(?:config|db)\/|(?:^|\/)version\.rb$/.test(path),
};

export const php: Family = {
  languages: { PHP: 'php' },
  manifest: /^composer\.json$/,
  reports: [['build/logs/clover.xml', 'clover.xml', 'coverage.xml']],
  howToMeasure: 'For PHP, run "phpunit --coverage-clover clover.xml".',
  tests: anyOf(CAPITALISED_TEST_FOLDER, /^(?!(?:.*\/)?app\/).*(?:Test|Cest)\.php$/),
  // `#[` starts an attribute.
  comment: anyOf(SLASH_COMMENT, /^#(?!\[)/),
  // Laravel's and Symfony's settings for PHPUnit measure only `app/` and `src/`.
  isUsuallyUnmeasured: (path) =>
    /^(?:bootstrap|config|database|lang|migrations|public|resources|routes)\/|^\./.test(path),
};

const tests = anyOf(TEST_NAME, CAPITALISED_TEST_FOLDER);

function withComments(comment: RegExp, ...families: Family['languages'][]): Family[] {
  return families.map((languages) => ({ languages, comment, tests }));
}

export const REMAINING: readonly Family[] = [
  ...withComments(SLASH_COMMENT, { Dart: 'dart' }, { Solidity: 'sol' }, { Swift: 'swift' }, { Zig: 'zig' }),
  ...withComments(HASH_COMMENT, { Crystal: 'cr' }, { Elixir: 'ex exs' }, { Julia: 'jl' }, { Nim: 'nim' }),
  ...withComments(HASH_COMMENT, { Perl: 'pl pm' }, { R: 'r' }),
  ...withComments(/^--/, { Elm: 'elm' }, { Haskell: 'hs' }, { Lua: 'lua' }),
  ...withComments(/^;/, { Clojure: 'clj cljs cljc' }),
  ...withComments(/^%/, { Erlang: 'erl hrl' }),
  ...withComments(/^!/, { Fortran: 'f90 f95' }),
  { languages: { OCaml: 'ml mli' }, tests },
  { languages: { Shell: 'sh bash' }, comment: HASH_COMMENT, tests, isScript: true },
  { languages: { PowerShell: 'ps1 psm1' }, comment: HASH_COMMENT, tests: /\.Tests\.ps1$/, isScript: true },
];
