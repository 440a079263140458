// Helpers for describing a file's top-level statements.
import type { Span } from '../../facts/ids.ts';
import type { LoadEffect, Statement } from '../../facts/structure.ts';

/** Collects what the expressions of one statement do when the file is loaded. */
export class LoadTrace {
  onLoad: LoadEffect = 'nothing';
  readonly reads: string[] = [];

  inspects(): void {
    if (this.onLoad === 'nothing') this.onLoad = 'inspects';
  }

  runs(): void {
    this.onLoad = 'runs';
  }
}

/** By default, a statement binds nothing and does nothing. */
export function statementAt(span: Span, fields: Partial<Statement> = {}): Statement {
  return { span, names: [], exports: [], onLoad: 'nothing', reads: [], ...fields };
}

/** Removes the built-ins from each statement's `reads`, unless the file defines a name that hides one. */
export function withoutBuiltins(statements: Statement[], isBuiltin: (name: string) => boolean): Statement[] {
  const bound = new Set(statements.flatMap(({ names }) => names));
  return statements.map((each) => ({
    ...each,
    reads: each.reads.filter((name) => bound.has(name) || !isBuiltin(name)),
  }));
}

export function runsOnLoad(statements: readonly Statement[]): boolean {
  return statements.some(({ onLoad }) => onLoad === 'runs');
}
