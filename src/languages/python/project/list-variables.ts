// Reads a list that a conftest.py builds, such as `collect_ignore`, without running the file.

export interface ListVariable {
  /** The strings that top-level statements put in it. */
  always: string[];
  /** The strings that indented statements put in it, as under `if sys.platform == "win32":`. */
  sometimes: string[];
  /** It is also used in a way that we cannot read, so it may hold anything. */
  isComputed: boolean;
}

const STRING = /"([^"\\\n]*)"|'([^'\\\n]*)'/g;
const STRING_OR_COMMENT = /("""[\s\S]*?"""|'''[\s\S]*?'''|#.*)|"[^"\n]*"|'[^'\n]*'/g;
const ITEMS = String.raw`(?:\s|,|"[^"\\\n]*"|'[^'\\\n]*')*`;
/** What follows the name in `name = ["a"]`, `name: list[str] = []`, `name += ("a",)` or `name.append("a")`. */
const LITERAL_UPDATE = new RegExp(
  String.raw`^(?:(?::[^=\n]*)? *\+?= *(?:\[${ITEMS}\]|\(${ITEMS}\)|"[^"\n]*"|'[^'\n]*')` +
    String.raw`|\.(?:append|extend)\((?:\[${ITEMS}\]|${ITEMS})\))(?=[ \t\r]*(?:\n|$))`,
);

/** Null if the file never mentions the name. */
export function readListVariable(text: string, name: string): ListVariable | null {
  if (!text.includes(name)) return null;
  const code = text.replace(STRING_OR_COMMENT, (match, prose?: string) => (prose === undefined ? match : ''));
  const uses = [...code.matchAll(new RegExp(String.raw`\b${name}\b`, 'g'))].map(({ index }) => ({
    isTopLevel: index === 0 || code[index - 1] === '\n',
    update: LITERAL_UPDATE.exec(code.slice(index + name.length))?.[0],
  }));
  if (uses.length === 0) return null;
  const stringsIn = (chosen: typeof uses): string[] =>
    chosen.flatMap(({ update = '' }) => [...update.matchAll(STRING)].map((match) => match[1] ?? match[2] ?? ''));
  // A later assignment replaces the list, so an entry from before it may be gone.
  const isReassigned = uses.slice(1).some(({ update = '' }) => /^[^+.("'[]*=/.test(update));
  const isComputed = uses.some(({ update }) => update === undefined);
  const certain = isReassigned || isComputed ? [] : uses.filter(({ isTopLevel }) => isTopLevel);
  return {
    always: stringsIn(certain),
    sometimes: stringsIn(uses.filter((use) => !certain.includes(use))),
    isComputed,
  };
}
