// The code of a Python function, for searching with regular expressions.
import type { Unit } from '../../../facts/units.ts';

const STRING_OR_COMMENT = /("""|''')(?:\\.|[^\\])*?\1|(["'])(?:\\.|[^\\\n])*?\2|#[^\n]*/gs;

/** The body without strings and comments, so that words in them are not matched as code. */
export function statementsOf({ text, unit }: { text: string; unit: Unit }): string {
  return text.slice(unit.bodyStart, unit.span[1]).replace(STRING_OR_COMMENT, '');
}
