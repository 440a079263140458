// Traces a JUnit record to the test that it is about. Runners name tests in many ways, so each clue narrows the
// candidates in turn, and a record that still fits several files is traced to none.

import type { Graph, Node, TestFile } from '../../graph/types.ts';
import type { TestRecord } from '../../results/junit/parse.ts';
import { endingsOf, normalise } from '../../results/paths/spelling.ts';
import { append, unique } from '../../support/collections.ts';
import { isWithin } from '../../support/paths.ts';
import { moduleStem } from '../../workspace/module-names.ts';

export interface Located {
  test: TestFile;
  /** Empty if only the file is known. */
  cases: Node[];
}

export class TestLocator {
  /** By each ending of the path, with and without its extension. */
  readonly #byEnding = new Map<string, TestFile[]>();
  readonly #byTitle = new Map<string, TestFile[]>();

  constructor({ tests }: Graph) {
    for (const test of tests) {
      const path = `/${test.file.path.normalize()}`;
      for (const ending of [path, withoutExtension(path)].flatMap(endingsOf)) append(this.#byEnding, ending, test);
      for (const title of unique(test.cases.flatMap(({ unit }) => titlesOf(unit.name))))
        append(this.#byTitle, title, test);
    }
  }

  /** `report` is the path of the JUnit file, which often lies in the package that it is about. */
  locate(record: TestRecord, report: string): Located | null {
    const titles = recordTitles(record);
    const titled = titles.map((title) => this.#byTitle.get(title)).find(Boolean) ?? [];
    const clues: ((test: TestFile) => boolean)[] = [
      (test) => titled.includes(test),
      ({ file }) => file.package !== '.' && isWithin(report, file.package),
      ({ file }) => record.trace.replaceAll('\\', '/').includes(`/${file.path}`),
      ({ file }) => modulesOf(record).includes(moduleStem(file)),
    ];
    const [test, ...rivals] = clues.reduce(narrowed, this.#named(record) ?? (namesAFile(record) ? [] : titled));
    if (!test || rivals.length > 0) return null;
    const casesCalled = (title: string): Node[] => test.cases.filter(({ unit }) => titlesOf(unit.name).includes(title));
    return { test, cases: titles.map(casesCalled).find((cases) => cases.length > 0) ?? [] };
  }

  /** The files that the record names: by a path, perhaps from another machine, or as a dotted module. */
  #named({ file, classname, suites, name }: TestRecord): TestFile[] | undefined {
    const paths = [file, classname, ...suites, name].filter((text) => /\.\w+$/.test(text)).map(normalise);
    const ours = (ending: string): boolean =>
      this.#byEnding.get(ending)?.some(({ file }) => file.path.normalize() === ending) ?? false;
    // A shared file name alone does not make another folder's file ours.
    const endings = paths.flatMap((path) => [
      path,
      ...endingsOf(path).filter((ending) => ending.includes('/') || ours(ending)),
    ]);
    const parts = (classname || name).split('.');
    const modules = parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join('/'));
    const hasDottedName = (test: TestFile): boolean => test.file.language.toolchain.dottedTestNames;
    return [
      ...endings.map((ending) => this.#byEnding.get(ending)),
      ...modules.map((module) => this.#byEnding.get(module)?.filter(hasDottedName)),
    ].find((tests) => tests?.length);
  }
}

/** If that is no test of ours, a test of ours with the same title is still another test. */
function namesAFile({ file, classname }: TestRecord): boolean {
  return file !== '' || /^\S+\/\S+\.\w+$/.test(classname);
}

/** A clue that fits none of the candidates says nothing. */
function narrowed(tests: TestFile[], fits: (test: TestFile) => boolean): TestFile[] {
  const fitting = tests.length > 1 ? tests.filter(fits) : [];
  return fitting.length > 0 ? fitting : tests;
}

/** The whole title, then the test's own part of it. Runners differ in what they put between the parts. */
function titlesOf(name: string): string[] {
  const own = name.includes(' ') ? name.split(' > ').at(-1) : name.split(/::|\./).at(-1);
  return unique([name, own ?? name].map(plain)).filter(Boolean);
}

/** The most telling first. */
function recordTitles({ name, classname, suites }: TestRecord): string[] {
  const bare = name.replace(/(?<=^\w+)\[.*\]$/s, '');
  const qualified = [
    [...suites, name],
    [classname, name],
    [classname.split('.').at(-1), bare],
  ];
  return [
    ...qualified.map((parts) => parts.join(' ')),
    name,
    bare,
    /^\w+(?:::\w+)+$/.test(name) ? (name.split('::').at(-1) ?? '') : '',
  ].map(plain);
}

function plain(title: string): string {
  return title
    .normalize()
    .replace(/ > |::|[.\s]/g, ' ')
    .replace(/ +/g, ' ')
    .trim();
}

/** Rust's runners give a path of modules, in which only the file's own name is sure to appear. */
function modulesOf({ classname, name }: TestRecord): string[] {
  return `${classname}::${name}`.split('::');
}

function withoutExtension(path: string): string {
  return path.replace(/\.\w+$/, '');
}
