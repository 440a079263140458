// Finds changed files in programming languages that we do not analyse, so that no result reads as a pass for them.
import type { Graph } from '../../graph/types.ts';
import { TEST_NAME } from '../../languages/family.ts';
import { familyOf, type OtherLanguage, otherLanguageOf } from '../../languages/other-languages.ts';
import { groupBy } from '../../support/collections.ts';
import type { Edit, UnanalysedEdit } from './edits.ts';
import type { Impact } from './impact.ts';

export interface ChangedLanguage {
  name: string;
  changedFiles: string[];
  /** The repository has tests in this language, which none of our commands runs. */
  hasTests: boolean;
}

/** Scripts are left out, since they select the tests of their package as data does. */
export function changedLanguages(edits: readonly Edit[], graph: Graph): ChangedLanguage[] {
  const byLanguage = groupBy(edits.filter(isUnanalysedCode), ({ unanalysed }) => unanalysed.language);
  const tested = byLanguage.size > 0 ? languagesWithTests(graph).map(({ family }) => family) : [];
  return [...byLanguage].map(([name, ofLanguage]) => ({
    name,
    changedFiles: ofLanguage.map(({ file }) => file),
    // Tests in Kotlin or Groovy run Java's code too.
    hasTests: tested.some((family) => name in family.languages),
  }));
}

/**
 * The changed files that may break a test, in a repository whose tests are all in languages that we do not analyse.
 * There, that no test is selected must not read as "no test is affected".
 */
export function changesToUnknownTests(graph: Graph, impacts: readonly Impact[]): string[] {
  if (graph.tests.length > 0 || languagesWithTests(graph).length === 0) return [];
  return impacts.filter(({ edit }) => edit.role !== 'prose').map(({ edit }) => edit.file);
}

export function isUnanalysedCode(edit: Edit): edit is Edit & { unanalysed: UnanalysedEdit } {
  return edit.unanalysed !== null && !familyOf(edit.file)?.isScript;
}

/**
 * The languages that we do not analyse and that the repository has tests in. Among tests that we do analyse, a file needs
 * a test's name too, since `tests/helper.c` may just be compiled by one in Python.
 */
export function languagesWithTests({ tests, workspace: { paths, roles } }: Graph): OtherLanguage[] {
  const found = new Set<OtherLanguage>();
  for (const path of paths) {
    const language = otherLanguageOf(path);
    if (!language || found.has(language) || language.family.isScript) continue;
    if ((tests.length === 0 || TEST_NAME.test(path)) && roles.isUnanalysedTest(path)) found.add(language);
  }
  return [...found];
}
