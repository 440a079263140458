// The statements of a top-level class: one for its header and fields, and one for each method.
import type * as t from '@babel/types';
import type { Statement } from '../../../facts/structure.ts';
import { statementAt } from '../../shared/statements.ts';
import { spanOf } from '../../shared/walk-state.ts';
import { keyName } from '../syntax.ts';
import { traceOf } from './load-effects.ts';

type Member = t.ClassBody['body'][number];

export function classStatements(node: t.ClassDeclaration, whole: Statement): Statement[] {
  const members = node.body.body;
  const [name] = whole.names;
  const trace = traceOf(node.superClass, ...(node.decorators ?? []), ...members.flatMap(evaluatedOnLoad));
  const header = { ...whole, ...trace, reads: trace.reads.filter((each) => each !== name) };
  if (name === undefined || trace.onLoad === 'runs') return [header];
  return [header, ...members.flatMap((member) => methodStatement(member, name))];
}

/** The parts of a member that are evaluated when the class is defined. An instance's field is evaluated later. */
function evaluatedOnLoad(member: Member): (t.Node | null | undefined)[] {
  if (member.type === 'StaticBlock') return [member];
  if (member.type === 'TSIndexSignature') return [];
  const parameters = 'params' in member ? member.params : [];
  return [
    ...[member, ...parameters].flatMap((each) => ('decorators' in each ? (each.decorators ?? []) : [])),
    'computed' in member && member.computed ? member.key : null,
    'value' in member && member.static ? member.value : null,
  ];
}

function methodStatement(member: Member, owner: string): Statement[] {
  if (member.type !== 'ClassMethod' && member.type !== 'ClassPrivateMethod') return [];
  const name = keyName(member.key, member.computed);
  if (name === null) return [];
  const place = `${member.static ? 'static ' : ''}${member.kind} ${name}`;
  return [statementAt(spanOf(member), { names: [`${owner}.${place}`], memberOf: owner, isFunction: true })];
}
