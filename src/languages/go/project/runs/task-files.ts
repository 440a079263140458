// The scripts that `make`, `task` and `just` run for some targets.
import { posix } from 'node:path';
import { reachableFrom } from '../../../../support/collections.ts';
import { joinPath } from '../../../../support/paths.ts';
import { parseYaml } from '../../../../support/yaml.ts';
import { readMakefile, type Variables } from '../../../shared/makefile.ts';
import { COMPUTED, environmentOf } from '../../../shared/shell.ts';
import { stringsOf, type Table, tableAt } from '../../../shared/toml.ts';
import { type Script, variablesIn } from './script.ts';

export interface Call extends Omit<Script, 'text'> {
  targets: string[];
  /** From the command line: `make test TAGS=slow`. */
  overrides: Variables;
}

export interface TaskRunner {
  /** In the order in which it looks for them. */
  files: readonly string[];
  /** `call.source` is the file, and `call.folder` its folder. */
  scriptsOf(text: string, call: Call): Script[];
}

export const TASK_RUNNERS = new Map<string, TaskRunner>([
  ['make', { files: ['GNUmakefile', 'makefile', 'Makefile'], scriptsOf: makeScripts }],
  [
    'task',
    {
      files: ['Taskfile.yml', 'taskfile.yml', 'Taskfile.yaml', 'taskfile.yaml', 'Taskfile.dist.yml'],
      scriptsOf: taskScripts,
    },
  ],
  ['just', { files: ['justfile', 'Justfile', '.justfile'], scriptsOf: justScripts }],
]);

/** `flags := "-race"`, `export TZ := 'UTC'`. */
const JUST_VARIABLE = /^(export +)?([\w-]+) *:= *(?:"([^"\n]*)"|'([^'\n]*)')? *(.*)$/gm;
/** Captures the name, the parameters, the dependencies and the body. */
const JUST_RECIPE = /^@?([\w-]+)([^:\n]*):(?!=)(.*)((?:\n(?:[ \t].*|$))*)/gm;
const TEMPLATE = /\{\{-?\s*(.*?)\s*-?\}\}/g;

/** A file that does not parse has no tasks, since its own tool reports that. */
export function yamlTable(text: string): Table {
  try {
    return tableAt(parseYaml(text));
  } catch {
    return {};
  }
}

function makeScripts(text: string, { targets, overrides, ...call }: Call): Script[] {
  const variables = new Map([...call.variables, ...overrides]);
  const { env, linesOf } = readMakefile(text, new Map([...call.variables, ...Object.entries(call.env)]), overrides);
  return linesOf(targets).map((line) => ({ ...call, text: line, variables, env: { ...call.env, ...env } }));
}

function taskScripts(text: string, { targets, overrides, ...call }: Call): Script[] {
  const file = yamlTable(text);
  const taskOf = (name: string): Table => {
    const task = tableAt(file.tasks)[name];
    return typeof task === 'string' || Array.isArray(task) ? { cmds: task } : tableAt(task);
  };
  const stepsOf = (name: string): unknown[] => [taskOf(name).cmds ?? taskOf(name).cmd ?? []].flat();
  const calledBy = (name: string): string[] => [
    ...stringsOf(taskOf(name).deps),
    ...[taskOf(name).deps, stepsOf(name)].flat().flatMap((step) => stringsOf(tableAt(step).task)),
  ];
  return [...reachableFrom(targets.length > 0 ? targets : ['default'], calledBy)].flatMap((name) => {
    const task = taskOf(name);
    const values = new Map([['CLI_ARGS', ''], ['ROOT_DIR', '.'], ['TASKFILE_DIR', '.'], ...call.variables]);
    const expanded = (written: string): string =>
      written.replace(TEMPLATE, (_all, expression: string) => {
        const [, variable, fallback] = /^\.(\w+)(?: *\| *default +"([^"]*)")?$/.exec(expression) ?? [];
        return variable === undefined ? COMPUTED : values.get(variable) || (fallback ?? '');
      });
    for (const [key, value] of [...variablesIn(tableAt(file.vars)), ...overrides, ...variablesIn(tableAt(task.vars))])
      values.set(key, expanded(value));
    const assignments = [file, task]
      .flatMap(({ env }) => variablesIn(tableAt(env)))
      .map((entry) => expanded(entry.join('=')));
    const place = {
      folder: joinPath(call.folder, expanded(stringsOf(task.dir)[0] ?? '.')),
      env: { ...call.env, ...environmentOf(assignments) },
    };
    const lines = stepsOf(name).flatMap((step) => stringsOf(typeof step === 'string' ? step : tableAt(step).cmd));
    return lines.map((line) => ({ ...call, ...place, text: expanded(line) }));
  });
}

function justScripts(written: string, { targets, overrides, ...call }: Call): Script[] {
  const text = written.replaceAll('\r\n', '\n').replace(/\\\n\s*/g, ' ');
  const definitions = [...text.matchAll(JUST_VARIABLE)].map(([, isExported, name = '', double, single, rest = '']) => {
    const value = rest === '' || rest.startsWith('#') ? (double ?? single) : undefined;
    return { isExported, name, value: overrides.get(name) ?? value ?? COMPUTED };
  });
  const exported = definitions.filter(({ isExported }) => isExported).map(({ name, value }) => `${name}=${value}`);
  const env = { ...call.env, ...environmentOf(exported) };
  const recipes = new Map([...text.matchAll(JUST_RECIPE)].map(([, name = '', ...parts]) => [name, parts]));
  const wanted = targets.length > 0 ? targets : [...recipes.keys()].slice(0, 1);
  return [...reachableFrom(wanted, (name) => recipes.get(name)?.[1]?.match(/[\w-]+/g) ?? [])].flatMap((name) => {
    const [parameters = '', , body = ''] = recipes.get(name) ?? [];
    const values = new Map(definitions.map((each) => [each.name, each.value]));
    for (const [, star, key = '', double, single] of parameters.matchAll(/(\*?)([\w-]+)(?:=(?:"([^"]*)"|'([^']*)'))?/g))
      values.set(key, double ?? single ?? (star ? '' : COMPUTED));
    const lines = body
      .replace(TEMPLATE, (_all, key: string) => values.get(key) ?? COMPUTED)
      .replace(/^[ \t]+[@-]*/gm, '');
    // Each line has a shell of its own, unless the recipe is a script.
    return (lines.trimStart().startsWith('#!') ? [lines] : lines.split('\n')).map((line) => ({
      ...call,
      env,
      text: line,
    }));
  });
}

/** The files that a Makefile includes by a literal path. */
export function includedBy(path: string, text: string): string[] {
  const lists = [...text.matchAll(/^-?include +(.+)/gm)].flatMap(([, list = '']) => list.trim().split(/\s+/));
  return lists.map((included) => joinPath(posix.dirname(path), included));
}
