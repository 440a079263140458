// Edges for `receiver.name`: getters and setters, dispatch, and the fallbacks for a receiver of unknown type.
import type { Site, SiteKind } from '../../facts/file-facts.ts';
import type { ValueId } from '../../facts/ids.ts';
import { TRAITS } from '../../facts/unit-table.ts';
import { at } from '../../support/collections.ts';
import {
  ANY_EXTERNAL,
  type ContainerReferent,
  functionsIn,
  isInitialiser,
  isInRepository,
  isModule,
  type Referent,
} from '../resolve/referents.ts';
import type { Node } from '../types.ts';
import { connectFunction } from './calls.ts';
import type { EdgeContext } from './context.ts';
import { WEIGHTS } from './weights.ts';

/** One `.name` of a site. */
interface MemberUse {
  from: Node;
  receiver: ValueId;
  name: string;
  kind: SiteKind;
  weight: number;
}

/** `a.b.c()` calls `c` and reads `b`, and either may be a getter. */
export function connectMemberChain(context: EdgeContext, from: Node, site: Site): void {
  const { values } = from.file.facts;
  let { kind } = site;
  for (let value = at(values, site.value); value.kind === 'member'; value = at(values, value.of)) {
    connectMember(context, { from, receiver: value.of, name: value.name, kind, weight: site.chance });
    // The operand of an operator has a site of its own.
    if (kind === 'implicit') break;
    if (kind !== 'mention') kind = 'read';
  }
}

function connectMember(context: EdgeContext, use: MemberUse): void {
  const receivers = context.resolver.resolve(use.from.file, use.receiver);
  const found = receivers.map((receiver) => connectMemberOf(context, use, receiver)).includes(true);
  if (use.kind === 'implicit' || (receivers.length > 0 && receivers.every(isModule))) return;
  context.names.addMemberName(use.from, use.name);
  if (found || use.kind === 'mention') return;
  const objects = receivers.filter((receiver) => !isInitialiser(receiver));
  guessMember(context, use, objects);
}

/** Returns whether the receiver, or a subtype of it, has such a member in the repository. */
function connectMemberOf(context: EdgeContext, { from, name, kind, weight }: MemberUse, receiver: Referent): boolean {
  const { resolver, references, dispatch } = context;
  const members = resolver.members.lookup(receiver, name);
  const found = members.some(isInRepository);
  // Using one known export of a module does not use its other exports.
  if (isModule(receiver)) {
    if (!found && !resolver.members.declares(receiver, name)) connectUnknownExport(context, from, receiver, name);
  } else if (kind === 'mention') references.addMention(from, receiver);
  else if (kind !== 'implicit') references.addUse(from, receiver, weight);
  if (kind === 'mention') return found;

  const accessors = functionsIn(members).filter((member) => accessorOf(member) === accessorFor(kind));
  for (const accessor of accessors) connectFunction(context, from, accessor, 'call', WEIGHTS.call * weight);
  const calls = kind === 'call' || kind === 'implicit' || accessors.length > 0;
  return (calls && dispatch.connect(from, receiver, name, weight)) || found;
}

function connectUnknownExport(
  { references, names }: EdgeContext,
  from: Node,
  module: ContainerReferent,
  name: string,
): void {
  // Another module's export was created in a way that we missed. An unknown name in this module is usually a built-in.
  if (module.file !== from.file) references.addMention(from, module);
  names.addFunctionName(from, name);
}

/** For a member that no receiver has: tries the `public_api` heuristic, and then every method of that name. */
function guessMember({ names, publicApi }: EdgeContext, use: MemberUse, receivers: Referent[]): void {
  const { from, name, kind, weight } = use;
  const fits = (method: Node): boolean =>
    accessorOf(method) ? accessorOf(method) === accessorFor(kind) : kind === 'call';
  const untyped =
    receivers.length === 0 || (receivers.every((receiver) => receiver === ANY_EXTERNAL) && isCallResult(use));
  if (untyped && publicApi.connect(from, name, weight, fits)) return;
  if (receivers.every((receiver) => isInRepository(receiver) && receiver.kind !== 'list'))
    names.addGuessedCalls(from, name, weight, fits);
}

/** A library's function can return one of our objects, as in `const cart = container.get("cart")`. */
function isCallResult({ from, receiver }: MemberUse): boolean {
  const { values } = from.file.facts;
  const isResult = (id: ValueId): boolean => {
    const value = at(values, id);
    return value.kind === 'result' || ('options' in value && value.options.some(isResult));
  };
  const variable = at(values, receiver);
  return variable.kind === 'variable' && variable.assigned.some(isResult);
}

function accessorOf(node: Node): 'get' | 'set' | null {
  return node.has(TRAITS.getter) ? 'get' : node.has(TRAITS.setter) ? 'set' : null;
}

function accessorFor(kind: SiteKind): 'get' | 'set' {
  return kind === 'write' ? 'set' : 'get';
}
