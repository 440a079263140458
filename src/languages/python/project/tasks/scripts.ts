// The `test` script of the task runners that pyproject.toml configures: PDM, Poe the Poet, taskipy and Hatch.
import { posix } from 'node:path';
import { COMPUTED, commandsIn, environmentOf, type Task, type TaskCommand } from '../../../shared/shell.ts';
import { stringsOf, type Table, tableAt } from '../../../shared/toml.ts';

export function scriptTasks(source: string, pyproject: Table): Task[] {
  const tool = tableAt(pyproject, 'tool');
  const hatch = tableAt(tool, 'hatch', 'envs');
  const pdm = tableAt(tool, 'pdm', 'scripts');
  const task = (scripts: Table, name: string, env: unknown): Task =>
    commandsOf(scripts[name], { source, folder: posix.dirname(source), env: variablesOf(env) }, scripts);
  const hatchTask = (environment: string, name: string): Task =>
    task(tableAt(hatch, environment, 'scripts'), name, tableAt(hatch, environment, 'env-vars'));
  return [
    task(pdm, 'test', tableAt(pdm, '_', 'env')),
    task(tableAt(tool, 'poe', 'tasks'), 'test', tableAt(tool, 'poe', 'env')),
    task(tableAt(tool, 'taskipy', 'tasks'), 'test', {}),
    hatchTask('default', 'test'),
    ...['test', 'hatch-test'].flatMap((environment) => [hatchTask(environment, 'test'), hatchTask(environment, 'run')]),
  ];
}

/** A script is a line, a list of scripts, or a table with one of those. A line may name another of `scripts`. */
function commandsOf(script: unknown, context: Omit<TaskCommand, 'words'>, scripts: Table): TaskCommand[] {
  if (Array.isArray(script)) return script.flatMap((step) => commandsOf(step, context, scripts));
  if (typeof script === 'string') {
    // The script is taken out of the table so that one which names itself does not recurse.
    const { [script]: named, ...others } = scripts;
    if (Object.hasOwn(scripts, script)) return commandsOf(named, context, others);
    return withoutPlaceholders(script)
      .replace(/\\\n/g, ' ')
      .split('\n')
      .flatMap((line) => commandsIn(line, context));
  }
  if (typeof script !== 'object') return [];
  const { cmd, shell, composite, sequence, ref, env } = tableAt(script);
  const inner = { ...context, env: { ...context.env, ...variablesOf(env) } };
  // In PDM, a list under `cmd` is the words of one command.
  if (Array.isArray(cmd)) return [{ ...inner, words: stringsOf(cmd).map(withoutPlaceholders).filter(Boolean) }];
  return commandsOf(cmd ?? shell ?? composite ?? sequence ?? ref, inner, scripts);
}

/** `{args:tests}` is `tests` when the script is given no arguments. */
function withoutPlaceholders(text: string): string {
  return text
    .replace(/\{(?:args|env:\w+(?=:))(?::([^{}]*))?\}/g, '$1')
    .replaceAll('{root}', '.')
    .replace(/\$?\{[^{}]*\}/g, COMPUTED);
}

function variablesOf(table: unknown): Record<string, string> {
  const entries = Object.entries(tableAt(table)).filter(([, value]) => typeof value === 'string');
  return environmentOf(entries.map(([name, value]) => `${name}=${withoutPlaceholders(String(value))}`));
}
