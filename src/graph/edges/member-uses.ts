// Edges for picking a member of something: getters, dispatch, and the fallbacks for a receiver of unknown type.
import type { Site, SiteKind, ValueId } from '../../languages/facts.ts';
import { at } from '../../support/collections.ts';
import {
  ANYTHING_FOREIGN,
  type ContainerThing,
  functionsIn,
  isInitialiser,
  isModule,
  isOurs,
  type Thing,
} from '../things.ts';
import type { Node } from '../types.ts';
import { connectFunction } from './calls.ts';
import { CHANCES } from './chances.ts';
import type { Tools } from './tools.ts';

interface Use {
  from: Node;
  receiver: ValueId;
  name: string;
  kind: SiteKind;
  chance: number;
}

/** Goes down a chain such as `a.b.c`, in which each link is used, and may be a getter. */
export function followMembers(tools: Tools, from: Node, site: Site): void {
  const { values } = from.file.facts;
  const chance = site.kind === 'mention' ? 0 : site.chance;
  let { kind } = site;
  for (let value = at(values, site.value); value.kind === 'member'; value = at(values, value.of)) {
    useMember(tools, { from, receiver: value.of, name: value.name, kind, chance });
    // An operator's operand has a site of its own.
    if (kind === 'implicit') break;
    kind = 'read';
  }
}

function useMember(tools: Tools, use: Use): void {
  const receivers = tools.resolver.resolve(use.from.file, use.receiver);
  const found = receivers.map((receiver) => useMemberOf(tools, use, receiver)).includes(true);
  if (use.kind === 'implicit' || (receivers.length > 0 && receivers.every(isModule))) return;
  tools.names.mentionMember(use.from, use.name);
  if (!found && use.chance > 0)
    inferMember(
      tools,
      use,
      receivers.filter((receiver) => !isInitialiser(receiver)),
    );
}

/** Says whether the member is one of the repository's. */
function useMemberOf(tools: Tools, { from, name, kind, chance }: Use, receiver: Thing): boolean {
  const { resolver, mentions, dispatch } = tools;
  const members = resolver.members.lookup(receiver, name);
  const found = members.some(isOurs);
  // Taking one known export leaves the rest of a module alone.
  if (isModule(receiver)) {
    if (!found && !resolver.members.declares(receiver, name)) useUnknownExport(tools, from, receiver, name);
  } else if (kind !== 'implicit') mentions.hold(from, receiver, chance);
  if (chance === 0) return found;

  const accessors = functionsIn(members).filter(({ unit }) => unit.accessor === (kind === 'write' ? 'set' : 'get'));
  for (const accessor of accessors) connectFunction(tools, from, accessor, 'call', CHANCES.call * chance);
  const calls = kind === 'call' || kind === 'implicit' || accessors.length > 0;
  return (calls && dispatch.connect(from, receiver, name, chance)) || found;
}

function useUnknownExport({ mentions, names }: Tools, from: Node, module: ContainerThing, name: string): void {
  // Inside a module, an unknown name is most likely a built-in; from outside, it is made in a way that we missed.
  if (module.file !== from.file) mentions.hold(from, module, 0);
  names.mentionFunction(from, name);
}

function inferMember({ names, publicApi }: Tools, use: Use, receivers: Thing[]): void {
  const { from, name, kind, chance } = use;
  const accepts = ({ unit }: Node): boolean =>
    unit.accessor ? unit.accessor === (kind === 'write' ? 'set' : 'get') : kind === 'call';
  const untyped =
    receivers.length === 0 || (receivers.every((receiver) => receiver === ANYTHING_FOREIGN) && holdsResult(use));
  if (untyped && publicApi.connect(from, name, chance, accepts)) return;
  if (receivers.every((receiver) => isOurs(receiver) && receiver.kind !== 'list'))
    names.guess(from, name, chance, accepts);
}

/** What a library's function or fixture gives may well be ours, unlike what its classes make or its modules hold. */
function holdsResult({ from, receiver }: Use): boolean {
  const { values } = from.file.facts;
  const isResult = (id: ValueId): boolean => {
    const value = at(values, id);
    return value.kind === 'result' || ('options' in value && value.options.some(isResult));
  };
  const variable = at(values, receiver);
  return variable.kind === 'variable' && variable.holds.some(isResult);
}
