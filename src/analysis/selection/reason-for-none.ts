// Says why a change selects no test, and how sure that is.
import type { Graph } from '../../graph/types.ts';
import { isDeclarationFile, languageOf } from '../../languages/index.ts';
import { unique } from '../../support/collections.ts';
import { shortList } from '../../support/words.ts';
import { changesCode, type Impact } from '../change/impact.ts';
import { changesToUnknownTests, languagesWithTests } from '../change/other-languages.ts';
import type { ProjectChange } from '../project-files/project-change.ts';
import { filesOf } from './code-rules.ts';
import { harmlessDifferencesOf } from './project-rules.ts';

const MAX_PHRASES = 4;

/** The check that applies to a kind of edit in place of the tests. */
const CHECKS = new Map([
  ['types', 'the type checker'],
  ['formatting', "the formatter's check"],
]);

export function reasonForNone(graph: Graph, impacts: readonly Impact[], project: ProjectChange): string {
  if (impacts.length === 0) return 'Nothing changed, or only what ignore_changes lists.';
  if (graph.tests.length === 0) return reasonForNoTests(graph, impacts);
  const phrases = new Map(impacts.map((impact) => [impact, harmlessPhrasesOf(impact, project)]));
  const others = impacts.filter((impact) => phrases.get(impact) === null);
  if (others.length === 0) return onlyChanged(unique([...phrases.values()].flatMap((each) => each ?? [])));
  const doubt = doubtAboutNone(graph, others);
  return doubt
    ? `No test file is known to run the changed code, but ${doubt}.`
    : 'No test file can run the changed code.';
}

function reasonForNoTests(graph: Graph, impacts: readonly Impact[]): string {
  const names = languagesWithTests(graph).map(({ name }) => name);
  if (names.length === 0)
    return 'No test files were found. If there are some, set test_roots or test_patterns in .github/testreach.yml.';
  if (changesToUnknownTests(graph, impacts).length === 0) return onlyChanged(['prose']);
  return `The tests are in ${listOf(names)}, so they are not analysed, and any of them may be affected.`;
}

function onlyChanged(phrases: string[]): string {
  const checks = phrases.flatMap((phrase) => CHECKS.get(phrase) ?? []);
  return `Only ${listOf(phrases)} changed.${checks.length > 0 ? ` Run ${checks.join(' and ')} instead of the tests.` : ''}`;
}

/** Null if the edit could alter a run. */
function harmlessPhrasesOf(impact: Impact, project: ProjectChange): string[] | null {
  const { role, code, file } = impact.edit;
  if (role === 'prose') return ['prose'];
  if (isDeclarationFile(file)) return ['types'];
  if (code && !changesCode(impact)) return code.harmless.length > 0 ? code.harmless : ['formatting'];
  return harmlessDifferencesOf(project, file);
}

/** "comments, prose and `version` in package.json". The kinds of edit, which are single words, come first. */
function listOf(phrases: string[]): string {
  const sorted = [
    ...phrases.filter((each) => !each.includes(' ')).sort(),
    ...phrases.filter((each) => each.includes(' ')),
  ];
  if (sorted.length > MAX_PHRASES) return shortList(sorted, MAX_PHRASES);
  return [sorted.slice(0, -1).join(', '), sorted.at(-1)].filter(Boolean).join(' and ');
}

/** Why finding no test does not prove that there is none. Null if it does. */
function doubtAboutNone({ workspace }: Graph, impacts: readonly Impact[]): string | null {
  const isAnalysed = ({ edit }: Impact): boolean => languageOf(edit.file) !== undefined && edit.role !== 'other';
  const others = impacts.filter((impact) => !isAnalysed(impact));
  if (others.length > 0) return `the effect of ${filesOf(others)} is not analysed`;
  const [tests] = [...workspace.linkers.values()].flatMap((linker) => linker.tests.unanalysed);
  return tests ? `the tests that ${tests.option} adds are not analysed` : null;
}
