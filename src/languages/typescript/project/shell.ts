// Splits a package script into its commands, as the shell that npm starts would.
import { posix } from 'node:path';
import { type ParseEntry, parse } from 'shell-quote';

/** Stands in a word for a variable, whose value is only known when the script runs. */
const VARIABLE = '\0';
/** Variables that are empty unless the user sets them: `NODE_OPTIONS="$NODE_OPTIONS --no-warnings"`. */
const USUALLY_EMPTY = new Set(['NODE_OPTIONS', '@', '*']);
const SEPARATORS = new Set(['&&', '||', ';']);
/** After one of these, the rest of a command only handles its output: `tape test/*.js | tap-spec`. */
const OUTPUT_OPERATORS = new Set(['|', '|&', '>', '>>', '>&']);
const KEYWORDS = new Set(['if', 'for', 'while', 'case', '{', '.', 'source', 'eval']);

type Expand = (folder: string, pattern: string) => string[];

/**
 * The words of each command. Null if the script has syntax that we do not follow, such as a subshell or a background
 * job. `expand` gives the paths that an unquoted pattern matches in a folder, which is `.` until a `cd`.
 */
export function commandsIn(script: string, expand: Expand): string[][] | null {
  const entries = script.includes('`') ? null : entriesOf(script.replace(/\s\d>/g, ' >').replaceAll('\n', ' ; '));
  if (!entries) return null;
  let words: string[] = [];
  const commands = [words];
  for (const entry of entries) {
    if (typeof entry === 'string') words.push(entry);
    else if ('comment' in entry) break;
    else if (entry.op === 'glob') words.push(...expanded(entry.pattern, commands, expand));
    else if (OUTPUT_OPERATORS.has(entry.op)) words = [];
    else if (SEPARATORS.has(entry.op)) {
      words = [];
      commands.push(words);
    } else return null;
  }
  const found = commands.map((command) => command.filter(Boolean)).filter((command) => command.length > 0);
  return found.some(([first = '']) => KEYWORDS.has(first)) ? null : found;
}

export function hasVariable(word: string): boolean {
  return word.includes(VARIABLE);
}

function entriesOf(script: string): ParseEntry[] | null {
  try {
    return parse(script, (name) => (USUALLY_EMPTY.has(name) ? '' : VARIABLE));
  } catch {
    // It throws on a malformed substitution, such as an unclosed brace.
    return null;
  }
}

/** A pattern that matches nothing is passed on as it is. */
function expanded(pattern: string, before: string[][], expand: Expand): string[] {
  const moves = before.flatMap(([program, folder = '.']) => (program === 'cd' ? folder : []));
  const paths = expand(posix.join('.', ...moves), pattern);
  return paths.length > 0 ? paths : [pattern];
}
