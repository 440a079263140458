// Splits the shell text of a task into commands, without running any of it.
import { type ParseEntry, parse } from 'shell-quote';
import { joinPath } from '../../support/paths.ts';

/** Stands for text that is known only at run time, such as `$HOME` or tox's `{envtmpdir}`. */
export const COMPUTED = '\uFFFD';

/** One command of a task. */
export interface TaskCommand {
  /** The file that declares it. */
  source: string;
  folder: string;
  env: Record<string, string>;
  words: string[];
}

/** Commands that run one after another, as the lines of a Makefile's `test` target do. */
export type Task = TaskCommand[];

const SEPARATORS = new Set(['&&', '||', ';', '|', '&']);
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;

/** The commands of one line. `cd` and `export` apply to the rest of it, or of their parentheses: `cd api && TZ=UTC pytest`. */
export function commandsIn(line: string, start: Omit<TaskCommand, 'words'>): TaskCommand[] {
  const commands: TaskCommand[] = [];
  let context = start;
  const outside: (typeof start)[] = [];
  for (const all of simpleCommands(line)) {
    if (all === '(') outside.push(context);
    if (all === ')') context = outside.pop() ?? context;
    if (typeof all === 'string') continue;
    const words = all[0] === 'env' || all[0] === 'export' ? all.slice(1) : all;
    const program = words.findIndex((word) => !ASSIGNMENT.test(word));
    const env = { ...context.env, ...environmentOf(program < 0 ? words : words.slice(0, program)) };
    if (program < 0) context = { ...context, env };
    else if (words[0] === 'cd') context = { ...context, folder: joinPath(context.folder, words[1] ?? COMPUTED) };
    else commands.push({ ...context, env, words: words.slice(program) });
  }
  return commands;
}

/** The variables of `NAME=value` entries, except those with a computed value and those for coverage or installers. */
export function environmentOf(assignments: readonly string[]): Record<string, string> {
  const entries = assignments.flatMap((assignment): [string, string][] => {
    const [, name, value = ''] = ASSIGNMENT.exec(assignment) ?? [];
    // In `PYTHONPATH=src:$PYTHONPATH`, the known folders are still worth keeping.
    const known = name === 'PYTHONPATH' ? value.split(':').filter((part) => part && !isComputed(part)) : [value];
    const isKept =
      name !== undefined && !/^(?:COVERAGE|PIP|UV)_/.test(name) && known.length > 0 && !known.some(isComputed);
    return isKept ? [[name, known.join(':')]] : [];
  });
  return Object.fromEntries(entries);
}

export function isComputed(word: string): boolean {
  return word.includes(COMPUTED);
}

/** The words of a setting, as Python's `shlex.split` gives them. */
export function shellWords(text: string): string[] {
  return entriesOf(text, (name) => `$${name}`).flatMap((entry) => wordOf(entry) ?? []);
}

function simpleCommands(line: string): (string[] | '(' | ')')[] {
  // A redirection, as in `pytest 2>&1 > log`, is not an argument.
  const plain = line.replace(/`[^`]*`|\$\([^()]*\)/g, COMPUTED).replace(/ \d?>>?(?:&\d| *[\w./-]+)(?= |$)/g, '');
  let words: string[] = [];
  const commands: (string[] | '(' | ')')[] = [words];
  for (const entry of entriesOf(plain, (name) => (name === '' ? '$' : COMPUTED))) {
    const [word, operator] = [wordOf(entry), typeof entry === 'object' && 'op' in entry ? entry.op : ''];
    const parenthesis = operator === '(' || operator === ')' ? ([operator] as const) : [];
    if (word !== null) words.push(word);
    else if (parenthesis.length > 0 || SEPARATORS.has(operator)) {
      words = [];
      commands.push(...parenthesis, words);
    }
  }
  return commands.filter((each) => each.length > 0);
}

function entriesOf(text: string, variable: (name: string) => string): ParseEntry[] {
  try {
    return parse(text, variable);
  } catch {
    // The parser rejects a malformed substitution, such as `${}`.
    return [];
  }
}

function wordOf(entry: ParseEntry): string | null {
  if (typeof entry === 'string') return entry;
  return 'pattern' in entry ? entry.pattern : null;
}
