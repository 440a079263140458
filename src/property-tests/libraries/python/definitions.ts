// What the text of a Python function says beyond its facts.

import type { Definition } from '../../../candidates/definition.ts';
import { headOf } from '../../../candidates/definition.ts';
import type { Unit } from '../../../facts/units.ts';

const STRING_OR_COMMENT = /("""|''')(?:\\.|[^\\])*?\1|(["'])(?:\\.|[^\\\n])*?\2|#[^\n]*/gs;

/** Whether it is a top-level function or a method of a top-level class, and so has a name outside its module. */
export function isImportable({ file, unit }: Definition): boolean {
  const parent = file.facts.units[unit.parent ?? 0];
  return parent?.kind === 'module' || (parent?.kind === 'class' && parent.parent === 0);
}

export function decoratorsOf(definition: Definition): string[] {
  const [head = ''] = headOf(definition).split(/^\s*(?:async\s+)?def\s/m, 1);
  return head.match(/(?<=^\s*@)[\w.]+/gm) ?? [];
}

/** The body with no strings or comments, so that prose is never taken for code. */
export function statementsOf({ text, unit }: { text: string; unit: Unit }): string {
  return text.slice(unit.bodyStart, unit.span[1]).replace(STRING_OR_COMMENT, '');
}
