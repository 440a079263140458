// The statements of functions, classes and assignments.
import type { Statement } from '../../../facts/structure.ts';
import { LoadTrace, statementAt } from '../../shared/statements.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { namesBoundBy } from '../extract/bindings.ts';
import { parametersOf } from '../extract/parameters.ts';
import { BUILTINS } from '../standard-library.ts';
import { isForTypeChecker, traceDecorators, traceType, traceValue } from './load-effects.ts';
import { hasOrderedDefaults, isPlainDataclass } from './records.ts';

/** `evaluatesAnnotations` is false under `from __future__ import annotations`. Any other statement `runs`. */
export function definitionStatements(node: Syntax, evaluatesAnnotations: boolean): Statement[] {
  const definition = node.get('definition') ?? node;
  const trace = new LoadTrace();
  const traceAnnotation = (type: Syntax | undefined): void => traceType(trace, evaluatesAnnotations ? type : undefined);
  const whole = statementAt(node.span, { names: namesBoundBy(node) });
  if (isPlainDataclass(node)) return dataclassStatements(node, whole, evaluatesAnnotations);
  traceDecorators(trace, node);
  if (definition.type === 'class_definition') return classStatements(definition, whole, trace, evaluatesAnnotations);
  if (definition.type === 'function_definition') {
    for (const { defaultNode, annotation } of parametersOf(definition)) {
      traceValue(trace, defaultNode);
      traceAnnotation(annotation);
    }
    traceAnnotation(definition.get('return_type'));
    // An abstract method also concerns the code that creates an object of its class.
    const isAbstract = node.children.some(({ type, text }) => type === 'decorator' && text.includes('abstract'));
    return [{ ...whole, ...trace, isFunction: !isAbstract }];
  }
  if (node.type === 'expression_statement')
    for (const child of node.children) traceAssignment(trace, child, traceAnnotation);
  else if (node.type !== 'pass_statement') trace.runs();
  return [{ ...whole, ...trace }];
}

function traceAssignment(
  trace: LoadTrace,
  node: Syntax | undefined,
  traceAnnotation: (type: Syntax | undefined) => void,
): void {
  let value = node;
  for (; value?.type === 'assignment'; value = value.get('right')) {
    // Python checks `__slots__` as it creates the class.
    const target = value.get('left');
    if (target?.type !== 'identifier' || target.text === '__slots__') trace.runs();
    traceAnnotation(value.get('type'));
  }
  traceValue(trace, value);
}

/** One statement for the class's header, and one for each statement of its body. */
function classStatements(node: Syntax, whole: Statement, trace: LoadTrace, evaluatesAnnotations: boolean): Statement[] {
  const owner = node.get('name')?.text ?? '';
  const bases = node.get('superclasses')?.children ?? [];
  for (const base of bases) {
    if (base.type === 'keyword_argument') trace.runs();
    else traceType(trace, base);
  }
  const body = (node.get('body')?.children ?? []).filter((member) => !isForTypeChecker(member));
  const members = qualified(
    body.flatMap((member) => definitionStatements(member, evaluatesAnnotations)),
    owner,
  );
  if (bases.some(({ text }) => text.endsWith('NamedTuple')) && !hasOrderedDefaults(node)) trace.runs();
  // A decorator or a metaclass reads the fields, and may fail.
  const checksFields = trace.onLoad === 'runs';
  const fields = members.filter(({ isFunction, names }) => !isFunction && names.length > 0);
  const header: Statement = {
    ...whole,
    ...trace,
    context: fields.flatMap(({ names }) => names).join(),
    declaration: bases.every(({ text }) => BUILTINS.test(text)) ? undefined : bases.map(({ text }) => text).join(),
  };
  const isField = new Set(checksFields ? fields : []);
  return [header, ...members.map((each): Statement => (isField.has(each) ? { ...each, onLoad: 'runs' } : each))];
}

/** A new one only binds its name. A field is a declaration, since an edit to it can make a subclass invalid. */
function dataclassStatements(node: Syntax, whole: Statement, evaluatesAnnotations: boolean): Statement[] {
  const trace = new LoadTrace();
  const decorator = node.children[0]?.children[0];
  traceType(trace, decorator?.get('function') ?? decorator);
  return classStatements(node.get('definition') ?? node, whole, trace, evaluatesAnnotations).map((each) =>
    each.isFunction || each.names.length === 0
      ? each
      : { ...each, declaration: `${decorator?.text} ${each.context ?? node.slice(...each.span)}` },
  );
}

/** Puts the class's name before the names of its members, and before the reads that mean an earlier member. */
function qualified(members: readonly Statement[], owner: string): Statement[] {
  const bound = new Set<string>();
  return members.map((member) => {
    const reads = member.reads.map((name) => (bound.has(name) ? `${owner}.${name}` : name));
    for (const name of member.names) bound.add(name);
    return { ...member, names: member.names.map((name) => `${owner}.${name}`), reads, memberOf: owner };
  });
}
