// Parses `go.mod` and `go.work`, which have one syntax.

export interface ModFile {
  /** Each line of a block such as `require ( … )` is a directive of its own. */
  directives: Directive[];
  /** The first syntax error. The lines without one are still read. */
  problem?: string;
}

export interface Directive {
  verb: string;
  /** Without their quotes. */
  args: string[];
  /** The text after `//` on its line: `indirect`. */
  comment: string;
}

/** `replace path [version] => target [targetVersion]`. */
export interface Replacement {
  path: string;
  version?: string;
  target: string;
  /** Absent if the target is a folder. */
  targetVersion?: string;
}

/** A comment, a string, a parenthesis, a word, or a quote that is never closed. */
const TOKEN = /\/\/.*|"(?:[^"\\]|\\.)*"|`[^`]*`|[()]|(?:[^\s()"`/]|\/(?!\/))+|["`]/g;

/** Go may add verbs, so one that is not listed is accepted with any arguments. */
const IS_WELL_FORMED = new Map<string, (args: string[]) => boolean>([
  ...['module', 'go', 'toolchain', 'godebug', 'tool', 'use', 'ignore'].map((verb) => [verb, hasLength(1)] as const),
  ...['require', 'exclude'].map((verb) => [verb, hasLength(2)] as const),
  ['replace', (args) => replacementOf(args) !== null],
]);

export function parseModFile(text: string): ModFile {
  const file: ModFile = { directives: [] };
  let block: string | null = null;
  for (const [index, line] of text.split('\n').entries()) {
    const tokens: string[] = line.match(TOKEN) ?? [];
    const comment = tokens.at(-1)?.startsWith('//') ? (tokens.pop() ?? '').slice(2).trim() : '';
    const rest = tokens.slice(1).join('');
    if (tokens.length === 0 || (block === null && rest === '()')) continue;
    if (block === null && rest === '(') block = tokens[0] ?? null;
    else if (block !== null && tokens.join('') === ')') block = null;
    else {
      const directive = directiveOf(block === null ? tokens : [block, ...tokens], comment);
      if (directive) file.directives.push(directive);
      else file.problem ??= `line ${index + 1} is not a valid directive`;
    }
  }
  if (block !== null) file.problem ??= `its ${block} block has no closing parenthesis`;
  return file;
}

/** The arguments of each directive with this verb. */
export function argumentsOf({ directives }: ModFile, verb: string): string[][] {
  return directives.filter((each) => each.verb === verb).map(({ args }) => args);
}

export function replacementsIn(file: ModFile): Replacement[] {
  return argumentsOf(file, 'replace').flatMap((args) => replacementOf(args) ?? []);
}

function replacementOf(args: string[]): Replacement | null {
  const arrow = args.indexOf('=>');
  const [[path, version, ...extra], [target, targetVersion, ...more]] = [args.slice(0, arrow), args.slice(arrow + 1)];
  if (arrow < 0 || path === undefined || target === undefined || extra.length + more.length > 0) return null;
  return { path, version, target, targetVersion };
}

function directiveOf([verb = '', ...tokens]: string[], comment: string): Directive | null {
  if (!/^[a-z]+$/.test(verb) || tokens.length === 0 || tokens.some((token) => /^[()"`]$/.test(token))) return null;
  const args = tokens.map(unquote);
  return (IS_WELL_FORMED.get(verb)?.(args) ?? true) ? { verb, args, comment } : null;
}

function unquote(token: string): string {
  if (token.startsWith('"')) return token.slice(1, -1).replace(/\\(.)/g, '$1');
  return token.startsWith('`') ? token.slice(1, -1) : token;
}

function hasLength(length: number): (args: string[]) => boolean {
  return (args) => args.length === length;
}
