// The source text of a function, which the rankings and the tool adapters read in addition to its facts.
import type { FunctionUnit } from '../facts/units.ts';
import type { SourceFile } from '../workspace/workspace.ts';

/** A source file with its text. */
export interface ModuleSource {
  file: SourceFile;
  text: string;
  /** The name by which other code imports it: `shop.prices` for `shop/prices.py`. */
  name: string;
  /** Looks up another source file, in order to read the types that it declares. */
  open(path: string): ModuleSource | undefined;
}

export interface FunctionSource extends ModuleSource {
  unit: FunctionUnit;
}

/** The text before the body: decorators or attributes, and the signature. */
export function headOf({ text, unit }: FunctionSource): string {
  return text.slice(unit.span[0], unit.bodyStart);
}

/** The body without comments and multi-line literals, so that the words of a docstring are not matched as code. */
export function bodyOf({ file, text, unit }: FunctionSource): string {
  const [start, end] = [unit.bodyStart, unit.span[1]];
  const prose = [...file.facts.comments, ...file.facts.multilineLiterals]
    .filter(([from, to]) => from >= start && to <= end)
    .sort(([a], [b]) => a - b);
  const starts = [start, ...prose.map(([, to]) => to)];
  return starts.map((from, index) => text.slice(from, prose[index]?.[0] ?? end)).join('');
}
