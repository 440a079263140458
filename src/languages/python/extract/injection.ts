// FastAPI's dependency injection. It calls a parameter's `Depends(get_db)`, and builds the class of its annotation.
import { UNKNOWN, type ValueId } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { argumentsOf } from './arguments.ts';
import { evaluate } from './expressions.ts';
import type { ParameterSyntax } from './parameters.ts';
import { namedValue } from './types.ts';
import type { Walk } from './walk.ts';

const DEPENDS = /^fastapi\.(?:params\.)?(?:Depends|Security)$/;

/**
 * Records `Depends(get_db)`, which only stores its argument, and so is not recorded as a call. Null for other calls.
 */
export function walkDepends(walk: Walk, call: Syntax, name: string): ValueId | null {
  if (!DEPENDS.test(name)) return null;
  for (const argument of argumentsOf(call)) walk.site('framework', evaluate(walk, argument), argument);
  return UNKNOWN;
}

/** Records what FastAPI runs to fill the current function's parameters, if the file uses FastAPI. */
export function recordInjectedParameters(walk: Walk, parameters: ParameterSyntax[]): void {
  if (!walk.usesFastApi) return;
  for (const { annotation, defaultNode } of parameters) {
    // A name is a model, or an alias such as `Db = Annotated[Session, Depends(get_db)]`.
    walk.site('framework', namedValue(walk, annotation?.children[0]));
    for (const node of [annotation, defaultNode].flatMap((part) => part?.descendants() ?? []))
      if (node.type === 'call') walkDepends(walk, node, walk.dotted(node.get('function')));
  }
}
