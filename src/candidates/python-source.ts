// Questions about a Python function that both mutmut's and Hypothesis's adapters ask.

import { type FunctionSource, headOf } from './function-source.ts';

/** Whether it is a top-level function or a method of a top-level class, and so has a name outside its module. */
export function isImportable({ file, unit }: FunctionSource): boolean {
  const parent = file.facts.units[unit.parent ?? 0];
  return parent?.kind === 'module' || (parent?.kind === 'class' && parent.parent === 0);
}

export function decoratorsOf(source: FunctionSource): string[] {
  const [head = ''] = headOf(source).split(/^\s*(?:async\s+)?def\s/m, 1);
  return head.match(/(?<=^\s*@)[\w.]+/gm) ?? [];
}
