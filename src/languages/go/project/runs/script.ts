// Shell text with the place and the variables that it runs with, and the commands in it.
import type { Variables } from '../../../shared/makefile.ts';
import { COMPUTED, commandsIn, type TaskCommand } from '../../../shared/shell.ts';

export interface Script extends Omit<TaskCommand, 'words'> {
  text: string;
  /** The variables that it can read. Those in `env` are also given to our commands. */
  variables: Variables;
}

/** Captures the name and the default of `$A`, `${A}` and `${A:-default}`. */
const REFERENCE = /\$(?:([A-Za-z_]\w*|@)|\{(\w+)(?::?[-=]([^{}]*))?\})/g;
/** Words after which a command starts. Conditions are ignored, so every branch is taken to run. */
const KEYWORDS = /(^|[;&|(])\s*(?:(?:if|then|elif|else|do|exec|local|readonly|!|\{)\s+)+/g;

export function commandsOf({ text, variables: given, ...start }: Script): TaskCommand[] {
  const variables = new Map([...given, ...Object.entries(start.env), ['@', '']]);
  const commands: TaskCommand[] = [];
  let context = start;
  for (const written of text.replace(/\\\r?\n/g, ' ').split(/\r?\n/)) {
    const line = written
      .replace(/(?:^|\s)#.*/, '')
      .replace(KEYWORDS, '$1 ')
      .replace(REFERENCE, (all, plain, braced, fallback) => variables.get(plain ?? braced) ?? fallback ?? all);
    // The added command shows the folder and the variables with which the next line starts.
    const own = commandsIn(`${line} ; true`, context);
    const end = own.at(-1)?.words.join() === 'true' ? own.pop() : undefined;
    const assigned = /^\s*(?:export +)?(\w+)=/.exec(own.length === 0 ? line : '')?.[1];
    if (assigned) variables.set(assigned, end?.env[assigned] ?? COMPUTED);
    if (end) context = { ...context, folder: end.folder, env: /^\s*export\b/.test(line) ? end.env : context.env };
    commands.push(...own);
  }
  return commands;
}

/** The entries of a YAML table that are plain values. Any other, such as `{ sh: date }`, is computed. */
export function variablesIn(table: Record<string, unknown>): [name: string, value: string][] {
  return Object.entries(table).map(([name, value]) => [name, typeof value === 'object' ? COMPUTED : String(value)]);
}
