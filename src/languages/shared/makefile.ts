// Reads a Makefile's variables and rules, without running any of it.
import { reachableFrom } from '../../support/collections.ts';
import { COMPUTED, environmentOf } from './shell.ts';

export type Variables = ReadonlyMap<string, string>;

export interface Makefile {
  /** The variables that it exports. */
  env: Record<string, string>;
  /** The shell lines of these targets and of their prerequisites. With no target, those of the first. */
  linesOf(targets: readonly string[]): string[];
}

/** `PYTEST ?= pytest`, `export TZ := UTC`. */
const VARIABLE = /^(export +)?([\w-]+) *([?:+]*)= *(.*)$/gm;
/** The same for one target and its prerequisites: `test-all: TAGS = slow`. */
const TARGET_VARIABLE = /^([\w./ -]+): *((?:export +)?[\w-]+ *[?:+]*=.*)$/gm;
/** Captures the targets, the prerequisites and the recipe. */
const RULE = /^([\w./ -]+):(?!=)([^#\n]*).*((?:\n(?:\t.*|#.*|(?:ifn?eq|ifn?def|else|endif)\b.*|$))*)/gm;
/** Captures the name, the words and the text of `$(foreach dir,a b,cd $(dir))`. */
const FOREACH = /\$\(foreach +(\w+),((?:[^,()]|\([^()]*\))*),(.*)\)/;
/** Variables can refer to each other in a cycle. */
const MAX_EXPANSIONS = 5;
const MAX_LINE_LENGTH = 100_000;

/** `defaults` come from the environment, and `overrides` from the command line. */
export function readMakefile(
  text: string,
  defaults: Variables = new Map(),
  overrides: Variables = new Map(),
): Makefile {
  const joined = text.replaceAll('\r\n', '\n').replace(/\\\n\s*/g, ' ');
  const rules = [...joined.matchAll(RULE)].map(([, targets = '', prerequisites = '', recipe = '']) => ({
    targets: targets.split(' '),
    prerequisites: prerequisites.split(/\s+/).filter(Boolean),
    lines: recipe.split('\n').filter((line) => line.startsWith('\t')),
  }));
  const rulesFor = (target: string): typeof rules => rules.filter(({ targets }) => targets.includes(target));
  const variablesWith = (more: string): Variables =>
    new Map([...variablesIn(`${joined}\n${more}`, defaults), ...overrides]);
  const variables = variablesWith('');
  const exported = [...joined.matchAll(VARIABLE)]
    .filter(([, isExported]) => isExported)
    .map(([, , name]) => `${name}=$(${name})`);
  return {
    env: environmentOf(exported.map((assignment) => expanded(assignment, variables))),
    linesOf(wanted) {
      const first = rules.find(({ targets: [name] }) => !name?.startsWith('.'))?.targets ?? [];
      const targets = wanted.length > 0 ? wanted : first;
      const needed = reachableFrom(targets.flatMap(rulesFor), (rule) => rule.prerequisites.flatMap(rulesFor));
      const own = [...joined.matchAll(TARGET_VARIABLE)].filter(([, names = '']) =>
        names.split(' ').some((name) => targets.includes(name)),
      );
      const inTargets = variablesWith(own.map(([, , definition]) => definition).join('\n'));
      // A leading `@`, `-` or `+` tells make how to run the line.
      return [...needed]
        .flatMap((rule) => rule.lines)
        .map((line) => expanded(line, inTargets).replace(/^[\s@+-]+/, ''));
    },
  };
}

function variablesIn(text: string, defaults: Variables): Variables {
  const variables = new Map([...defaults, ['CURDIR', '.'], ['MAKE', 'make']]);
  for (const [, , name = '', operator, value = ''] of text.matchAll(VARIABLE)) {
    const earlier = variables.get(name);
    if (operator === '?' && earlier !== undefined) continue;
    variables.set(name, `${operator === '+' ? `${earlier ?? ''} ` : ''}${value.replace(/\s*#.*/, '')}`);
  }
  return variables;
}

/** As in make, a variable that is not defined is empty. A function other than `foreach`, such as `$(shell …)`, is computed. */
function expanded(line: string, variables: Variables): string {
  let text = line.replaceAll('$$', '\0').replace(FOREACH, (_call, name: string, list: string, body: string) => {
    const words = expanded(list, variables).split(/\s+/).filter(Boolean);
    return words.map((word) => body.replaceAll(`$(${name})`, () => word)).join(' ');
  });
  for (let round = 0; round < MAX_EXPANSIONS && text.length < MAX_LINE_LENGTH; round++)
    text = text.replace(
      /\$[({]([\w-]+)[)}]/g,
      (_reference, name: string) => variables.get(name)?.replaceAll('$$', '\0') ?? '',
    );
  return text.replace(/\$\([^()]*\)|\$\{[^{}]*\}/g, COMPUTED).replaceAll('\0', '$');
}
