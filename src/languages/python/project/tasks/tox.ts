// The commands of tox's test environments, from tox.ini, setup.cfg, tox.toml or pyproject.toml.
import { posix } from 'node:path';
import { unique } from '../../../../support/collections.ts';
import { joinPath, relativeTo } from '../../../../support/paths.ts';
import { COMPUTED, commandsIn, environmentOf, isComputed, type Task } from '../../../shared/shell.ts';
import { stringsOf, type Table, tableAt } from '../../../shared/toml.ts';
import { environmentNames } from './tox-names.ts';

/** The names of environments that run the tests even if the default list leaves them out. */
const TEST_ENVIRONMENT = /^(?:py|tests?|unit|pytest)$/;
/** A line for some environments only: `py312-django: pytest`. */
const CONDITION = /^([\w!{},.-]+): +(.*)$/;
const MAX_EXPANSIONS = 5;

/** A task for the base environment, for each condition in it, and for each named environment that `tox` runs. */
export function toxIniTasks(source: string, sections: Table): Task[] {
  const core = { ...tableAt(sections, 'tox:tox'), ...tableAt(sections, 'tox') };
  const base = tableAt(sections, 'testenv');
  const listed = stringsOf(core.env_list ?? core.envlist).flatMap(environmentNames);
  const named = Object.keys(sections).filter((section) =>
    environmentNames(/^testenv:(.*)/.exec(section)?.[1] ?? '').some((name) => isRun(name, listed)),
  );
  return [base, ...named.map((section) => ({ ...base, ...tableAt(sections, section) }))].flatMap((settings) => {
    const [commands = [], env = [], folders = []] = [
      settings.commands,
      settings.set_env ?? settings.setenv,
      settings.change_dir ?? settings.changedir,
    ].map((value) => conditionalLines(value, sections));
    return unique(['', ...[...commands, ...folders].map(({ condition }) => condition)]).map((chosen) => {
      const applying = (lines: typeof commands): string[] =>
        lines.filter(({ condition }) => condition === '' || condition === chosen).map(({ text }) => text);
      const { context, substitute } = environmentAt(source, applying(folders).at(-1), applying(env));
      // A leading `-` tells tox to ignore the command's exit status.
      return applying(commands).flatMap((line) => commandsIn(substitute(line.replace(/^- */, '')), context));
    });
  });
}

export function toxTomlTasks(source: string, tox: Table): Task[] {
  const base = tableAt(tox, 'env_run_base');
  const named = Object.keys(tableAt(tox, 'env')).filter((name) => isRun(name, stringsOf(tox.env_list)));
  return [base, ...named.map((name) => ({ ...base, ...tableAt(tox, 'env', name) }))].map((settings) => {
    const env = Object.entries(tableAt(settings.set_env)).flatMap(([name, value]) =>
      typeof value === 'string' ? `${name}=${value}` : [],
    );
    const { context, substitute } = environmentAt(source, stringsOf(settings.change_dir)[0], env);
    const commands = [settings.commands].flat().filter((command) => Array.isArray(command));
    return commands.map((words) => ({ ...context, words: words.flatMap(tomlWords).map(substitute).filter(Boolean) }));
  });
}

function isRun(name: string, listed: readonly string[]): boolean {
  return listed.includes(name) || TEST_ENVIRONMENT.test(name);
}

/** A word, or `{ replace = "posargs", default = ["tests"] }`. */
function tomlWords(word: unknown): string[] {
  if (typeof word === 'string') return [word];
  const { replace, default: fallback } = tableAt(word);
  return replace === 'posargs' || fallback !== undefined ? stringsOf(fallback) : [COMPUTED];
}

/** A setting's lines, with those of any other setting that it refers to: `{[testenv]commands}`. */
function conditionalLines(value: unknown, sections: Table): { condition: string; text: string }[] {
  let text = stringsOf(value).join('\n');
  for (let round = 0; round < MAX_EXPANSIONS; round++) {
    text = text.replace(/\{\[([^\]]+)\](\w+)\}/g, (_reference, section: string, key: string) =>
      stringsOf(tableAt(sections, section)[key]).join('\n'),
    );
  }
  const lines = text.replace(/\\\n\s*/g, ' ').split('\n');
  return lines.map((line) => {
    const [, condition = '', rest = line.trim()] = CONDITION.exec(line.trim()) ?? [];
    return { condition, text: rest };
  });
}

/** Where an environment's commands run and with which variables, and how to fill in their placeholders. */
function environmentAt(source: string, changeDir: string | undefined, assignments: readonly string[]) {
  const root = posix.dirname(source);
  const target = substituted(changeDir ?? '.', '.');
  // A temporary folder, such as `.tox`, keeps the checkout off `sys.path`. The tests also run without it.
  const isTemporary = isComputed(target) || /(?:^|\/)(?:\.\w+|_?build|te?mp)(?:\/|$)/.test(target);
  const folder = isTemporary ? root : joinPath(root, target);
  const substitute = (text: string): string => substituted(text, relativeTo(folder, root));
  const env = environmentOf(assignments.map((line) => substitute(line).replace(/ *= */, '=')));
  return { context: { source, folder, env }, substitute };
}

/** Fills in placeholders from the innermost outwards, as tox does when it is given no arguments or variables. */
function substituted(text: string, root: string): string {
  const next = text.replace(/\{([^{}]*)\}/g, (_placeholder, name: string) => {
    if (/^(?:toxinidir|tox_root)$/.test(name)) return root;
    if (/^env_?python$/.test(name)) return 'python';
    if (name === '/' || name === ':') return name;
    if (name === 'posargs' || name.startsWith('tty:')) return '';
    return /^(?:posargs|env:\w+):(.*)$/.exec(name)?.[1] ?? COMPUTED;
  });
  return next === text ? text.replace(/(?<=^| )\[\](?= |$)/, '') : substituted(next, root);
}
