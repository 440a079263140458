// The commands of a Makefile's `test` target.
import { posix } from 'node:path';
import { reachableFrom } from '../../../../support/collections.ts';
import { COMPUTED, commandsIn, environmentOf, type Task } from './shell.ts';

/** `PYTEST ?= pytest`, `export TZ := UTC`. */
const VARIABLE = /^(export +)?([\w-]+) *([?:+]*)= *(.*)$/gm;
/** Captures the targets, the prerequisites and the recipe. */
const RULE = /^([\w. -]+):(?!=)([^#\n]*).*((?:\n(?:\t.*|#.*|$))*)/gm;
/** Variables can refer to each other in a cycle. */
const MAX_EXPANSIONS = 5;

export function makefileTasks(source: string, text: string): Task[] {
  const joined = text.replaceAll('\r\n', '\n').replace(/\\\n\s*/g, ' ');
  const definitions = [...joined.matchAll(VARIABLE)];
  const variables = new Map([['CURDIR', '.']]);
  for (const [, , name = '', operator, value = ''] of definitions) {
    const earlier = variables.get(name);
    if (operator === '?' && earlier !== undefined) continue;
    variables.set(name, `${operator === '+' ? `${earlier ?? ''} ` : ''}${value.replace(/\s*#.*/, '')}`);
  }
  const exported = definitions.filter(([, isExported]) => isExported).map(([, , name]) => `${name}=$(${name})`);
  const env = environmentOf(exported.map((assignment) => expanded(assignment, variables)));
  const rules = [...joined.matchAll(RULE)].map(([, targets = '', prerequisites = '', recipe = '']) => ({
    targets: targets.split(' '),
    prerequisites: prerequisites.split(/\s+/).filter(Boolean),
    lines: recipe.split('\n').filter((line) => line.startsWith('\t')),
  }));
  const rulesFor = (target: string): typeof rules => rules.filter(({ targets }) => targets.includes(target));
  const needed = reachableFrom(['test', 'tests'].flatMap(rulesFor), (rule) => rule.prerequisites.flatMap(rulesFor));
  const context = { source, folder: posix.dirname(source), env };
  // A leading `@`, `-` or `+` tells make how to run the line.
  const lines = [...needed].flatMap((rule) => rule.lines).map((line) => line.replace(/^[\s@+-]+/, ''));
  return [lines.flatMap((line) => commandsIn(expanded(line, variables), context))];
}

/** As in make, a variable that is not defined is empty. A function, such as `$(shell …)`, is computed. */
function expanded(line: string, variables: ReadonlyMap<string, string>): string {
  let text = line.replaceAll('$$', '\0');
  for (let round = 0; round < MAX_EXPANSIONS; round++)
    text = text.replace(/\$[({]([\w-]+)[)}]/g, (_reference, name: string) => variables.get(name) ?? '');
  return text.replace(/\$\([^()]*\)|\$\{[^{}]*\}/g, COMPUTED).replaceAll('\0', '$');
}
