// Matches a JUnit record to a test file and its cases. Runners name tests in many ways, so a series of filters narrows
// the candidate files. A record that still matches several files is left unmatched.

import type { Graph, Node, TestFile } from '../../graph/types.ts';
import type { TestRecord } from '../../results/junit/parse.ts';
import { normalise, suffixesOf } from '../../results/paths/normalise.ts';
import { append, memoize, unique } from '../../support/collections.ts';
import { foldersAbove } from '../../support/paths.ts';
import { moduleStem } from '../../workspace/module-names.ts';
import { linkerOf } from '../../workspace/workspace.ts';
import { suiteLocator, type TestMatch } from './suite-locator.ts';

export class TestLocator {
  /** By each suffix of the path, with and without its extension: `tests/a.py`, `a.py`, `tests/a` and `a`. */
  readonly #bySuffix = new Map<string, TestFile[]>();
  readonly #byTitle = new Map<string, TestFile[]>();
  readonly #bySuite = new Map<string, TestFile[]>();
  readonly #locatorIn = memoize(suiteLocator);
  readonly #packageOf: (report: string) => string | undefined;

  constructor({ tests, workspace }: Graph) {
    const packages = new Set(tests.map(({ file }) => file.package).filter((folder) => folder !== '.'));
    this.#packageOf = memoize((report) => packageOfReport(report, packages));
    for (const test of tests) {
      const suite = linkerOf(workspace.linkers, test.file).tests.suiteNameOf?.(test.file.path);
      if (suite !== undefined) append(this.#bySuite, suite, test);
      const path = `/${test.file.path.normalize()}`;
      for (const suffix of [path, withoutExtension(path)].flatMap(suffixesOf)) append(this.#bySuffix, suffix, test);
      for (const title of unique(test.cases.flatMap(({ unit }) => titlesOf(unit.name))))
        append(this.#byTitle, title, test);
    }
  }

  /** `report` is the path of the JUnit file, which often shows the package whose tests it describes. */
  locate(record: TestRecord, report: string): TestMatch | null {
    const inSuite = this.#bySuite.get(record.classname) ?? this.#bySuite.get(record.suites.at(-1) ?? '');
    if (inSuite) return this.#locatorIn(inSuite)(record);
    const titles = recordTitles(record);
    const withTitle = titles.map((title) => this.#byTitle.get(title)).find(Boolean) ?? [];
    const filters: ((test: TestFile) => boolean)[] = [
      (test) => withTitle.includes(test),
      ({ file }) => file.package === this.#packageOf(report),
      ({ file }) => record.trace.replaceAll('\\', '/').includes(`/${file.path}`),
      ({ file }) => modulesOf(record).includes(moduleStem(file)),
    ];
    // If the record names a file that is not in the repository, a test with the same title is a different test.
    const candidates = this.#filesNamedBy(record) ?? (namesAFile(record) ? [] : withTitle);
    const [test, ...others] = filters.reduce(narrowBy, candidates);
    if (!test || others.length > 0) return null;
    const casesCalled = (title: string): Node[] => test.cases.filter(({ unit }) => titlesOf(unit.name).includes(title));
    return { test, cases: titles.map(casesCalled).find((cases) => cases.length > 0) ?? [] };
  }

  /**
   * The files that the record names: by a path, perhaps from another machine (`/ci/shop/test/cart.test.js`), or as a
   * dotted module, perhaps followed by a class (`tests.test_cart.TestTotal`). The longest match is used.
   */
  #filesNamedBy({ file, classname, suites, name }: TestRecord): TestFile[] | undefined {
    const paths = [file, classname, ...suites, name].filter((text) => /\.\w+$/.test(text)).map(normalise);
    const isWholePath = (suffix: string): boolean =>
      this.#bySuffix.get(suffix)?.some(({ file }) => file.path.normalize() === suffix) ?? false;
    // The file name alone is not enough: `/elsewhere/cart.test.js` must not match `test/cart.test.js`.
    const suffixes = paths.flatMap((path) => [
      path,
      ...suffixesOf(path).filter((suffix) => suffix.includes('/') || isWholePath(suffix)),
    ]);
    const parts = (classname || name).split('.');
    const modules = parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join('/'));
    const hasDottedName = (test: TestFile): boolean => test.file.language.toolchain.dottedTestNames;
    return [
      ...suffixes.map((suffix) => this.#bySuffix.get(suffix)),
      ...modules.map((module) => this.#bySuffix.get(module)?.filter(hasDottedName)),
    ].find((tests) => tests?.length);
  }
}

/**
 * The nearest of `packages` that contains the report, or else the longest that is part of its path. A shard's
 * `packages/api/junit.xml` is downloaded as `results/shard-1/packages/api/junit.xml`.
 */
function packageOfReport(report: string, packages: ReadonlySet<string>): string | undefined {
  const packagesAbove = (path: string): string[] => foldersAbove(path).filter((folder) => packages.has(folder));
  const inPath = suffixesOf(report).flatMap(packagesAbove);
  return packagesAbove(report)[0] ?? inPath.sort((a, b) => b.length - a.length)[0];
}

/** Whether the record gives a file, in `file` or as a path in `classname`. */
function namesAFile({ file, classname }: TestRecord): boolean {
  return file !== '' || /^\S+\/\S+\.\w+$/.test(classname);
}

/** Applies a filter, unless that would leave no candidate. */
function narrowBy(tests: TestFile[], accepts: (test: TestFile) => boolean): TestFile[] {
  const accepted = tests.length > 1 ? tests.filter(accepts) : [];
  return accepted.length > 0 ? accepted : tests;
}

/** A test case's full title and its last part, normalised: `cart adds tax` and `adds tax` for `cart > adds tax`. */
function titlesOf(name: string): string[] {
  const lastPart = name.includes(' ') ? name.split(' > ').at(-1) : name.split(/::|\./).at(-1);
  return unique([name, lastPart ?? name].map(normaliseTitle)).filter(Boolean);
}

/** The titles that the record's test case may have, normalised, the most specific first. */
function recordTitles({ name, classname, suites }: TestRecord): string[] {
  // A parametrised test is recorded as `test_total[1-2]`.
  const withoutParameters = name.replace(/(?<=^\w+)\[.*\]$/s, '');
  const qualified = [
    [...suites, name],
    [classname, name],
    [classname.split('.').at(-1), withoutParameters],
  ];
  return [
    ...qualified.map((parts) => parts.join(' ')),
    name,
    withoutParameters,
    /^\w+(?:::\w+)+$/.test(name) ? (name.split('::').at(-1) ?? '') : '',
  ].map(normaliseTitle);
}

/** Runners separate the parts of a title with ` > `, `::`, `.` or a space. This replaces each with one space. */
function normaliseTitle(title: string): string {
  return title
    .normalize()
    .replace(/ > |::|[.\s]/g, ' ')
    .replace(/ +/g, ' ')
    .trim();
}

/** The parts of a name such as `stock::tests::has_some`. One of them is the name of the file's module: `stock`. */
function modulesOf({ classname, name }: TestRecord): string[] {
  return `${classname}::${name}`.split('::');
}

function withoutExtension(path: string): string {
  return path.replace(/\.\w+$/, '');
}
