// The scripts of a GitHub workflow's steps, once for each value of the matrix that they use.
import { unique } from '../../../../support/collections.ts';
import { joinPath } from '../../../../support/paths.ts';
import { COMPUTED, environmentOf } from '../../../shared/shell.ts';
import { stringsOf, type Table, tableAt } from '../../../shared/toml.ts';
import { type Script, variablesIn } from './script.ts';

const EXPRESSION = /\$\{\{\s*(.*?)\s*\}\}/g;
/** Other variables name services and secrets that only the workflow has. */
const BUILD_VARIABLE = /^(?:CGO_ENABLED|GO(?:FLAGS|EXPERIMENT|DEBUG|WORK|OS|ARCH))$/;
/** GitHub's own limit. */
const MAX_COMBINATIONS = 256;

/** Whether it runs for a change, and not only on a schedule or by hand. */
export function checksChanges({ on }: Table): boolean {
  const events = typeof on === 'string' || Array.isArray(on) ? stringsOf(on) : Object.keys(tableAt(on));
  return events.some((event) => /^(?:push|pull_request|merge_group|workflow_call)/.test(event));
}

export function workflowScripts(source: string, workflow: Table): Script[] {
  return Object.values(tableAt(workflow.jobs)).flatMap((each) => {
    const job = tableAt(each);
    const steps = [job.steps].flat().map((step) => tableAt(step));
    return steps.flatMap((step) => {
      const levels = [workflow, job, step];
      const places = [step, tableAt(job, 'defaults', 'run'), tableAt(workflow, 'defaults', 'run')];
      const folder = places.flatMap((place) => stringsOf(place['working-directory']))[0] ?? '.';
      const env = levels.flatMap((level) => variablesIn(tableAt(level.env)));
      const [text] = stringsOf(step.run);
      if (text === undefined) return [];
      const combinations = combinationsOf(tableAt(job, 'strategy', 'matrix'), [text, folder, ...env.flat()].join('\n'));
      return combinations.map((matrix) => scriptOf({ source, text, folder }, env, matrix));
    });
  });
}

function scriptOf(
  { source, text, folder }: Pick<Script, 'source' | 'text' | 'folder'>,
  env: [string, string][],
  matrix: Table,
): Script {
  const variables = new Map<string, string>();
  const expanded = (written: string): string =>
    written.replace(EXPRESSION, (_all, expression: string) => {
      const [context, ...keys] = expression.split('.');
      if (context === 'env') return variables.get(keys.join('.')) ?? COMPUTED;
      if (context !== 'matrix' || !/^[\w.-]+$/.test(expression))
        return expression === 'github.workspace' ? '.' : COMPUTED;
      const value = keys.reduce<unknown>((table, key) => (table === COMPUTED ? table : tableAt(table)[key]), matrix);
      return String(value ?? '').replace(EXPRESSION, COMPUTED);
    });
  for (const [name, value] of env) variables.set(name, expanded(value));
  const kept = [...variables].filter(([name]) => BUILD_VARIABLE.test(name)).map((entry) => entry.join('='));
  return { source, text: expanded(text), folder: joinPath(expanded(folder)), variables, env: environmentOf(kept) };
}

/** Only the keys that `text` uses are varied. */
function combinationsOf(matrix: Table, text: string): Table[] {
  const keys = unique([...text.matchAll(/\bmatrix\.([\w-]+)/g)].map(([, key = '']) => key));
  const included = [matrix.include ?? []]
    .flat()
    .map((entry) => tableAt(entry))
    .filter((entry) => keys.some((key) => key in entry));
  const valuesOf = (key: string): unknown[] => {
    const values = matrix[key];
    return Array.isArray(values) ? values : [values === undefined && included.length > 0 ? '' : COMPUTED];
  };
  const product = keys.reduce<Table[]>(
    (rows, key) =>
      rows.flatMap((row) => valuesOf(key).map((value) => ({ ...row, [key]: value }))).slice(0, MAX_COMBINATIONS),
    [{}],
  );
  const hasOnlyIncluded = included.length > 0 && Object.keys(matrix).length === 1;
  return [...(hasOnlyIncluded ? [] : product), ...included.map((entry) => ({ ...product[0], ...entry }))];
}
