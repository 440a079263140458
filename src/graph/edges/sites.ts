// Turns each use of a value into edges.
import type { Site, ValueId } from '../../languages/facts.ts';
import type { SourceFile } from '../../languages/workspace.ts';
import { at } from '../../support/collections.ts';
import type { Draft } from '../draft.ts';
import type { Resolver } from '../resolver.ts';
import { type ContainerThing, functionsIn, isInitialiser, isModule, isOurs, type Thing, typeOf } from '../things.ts';
import { type Node, ownerOf } from '../types.ts';
import { CHANCES, shared } from './chances.ts';
import type { Dispatch } from './dispatch.ts';
import type { Mentions } from './mentions.ts';
import { type Names, simpleName } from './names.ts';
import type { PublicApi } from './public-api.ts';

export interface Tools {
  draft: Draft;
  resolver: Resolver;
  mentions: Mentions;
  names: Names;
  dispatch: Dispatch;
  publicApi: PublicApi;
}

/** A call that could mean more functions than this is not resolved. */
const MAX_RESOLVED = 3;

export function connectSites(tools: Tools, file: SourceFile): void {
  const imported = new Set(file.facts.imported);
  for (const site of file.facts.sites) {
    const from = tools.draft.node(file, site.unit);
    const things = tools.resolver.resolve(file, site.value);
    const connect = (): void => {
      if (site.kind !== 'mock') followMembers(tools, from, site.value, site);
      connectSite(tools, from, site, things);
    };
    if (site.span) keepCallees(tools, file, site, tools.draft.watch(connect));
    else connect();
    const value = at(file.facts.values, site.value);
    // An import that leads nowhere is of something made in a way that we missed.
    if (things.length === 0 && value.kind === 'variable' && imported.has(site.value))
      tools.names.mentionFunction(from, value.name);
  }
}

/** Assertions are traced through the calls of test code one by one, which its merged edges would not allow. */
function keepCallees({ draft, resolver }: Tools, file: SourceFile, site: Site, nodes: Node[]): void {
  const value = at(file.facts.values, site.value);
  const onOurs = value.kind === 'member' && resolver.resolve(file, value.of).some(({ kind }) => kind === 'instance');
  const inherited =
    site.kind === 'call' && onOurs && resolver.resolve(file, site.value).some(({ kind }) => kind === 'foreign');
  if (nodes.length > 0 || inherited) draft.calleesOf.set(site, { nodes, inherited });
}

function connectSite(tools: Tools, from: Node, { kind, chance }: Site, things: readonly Thing[]): void {
  const { draft, mentions } = tools;
  switch (kind) {
    case 'call':
    case 'implicit':
      connectCall(tools, from, things, 'call', CHANCES.call * chance);
      break;
    case 'pass':
      connectCall(
        tools,
        from,
        things.filter((thing) => thing.kind === 'code'),
        'callback',
        CHANCES.callback * chance,
      );
      for (const thing of things) if (thing.kind !== 'code') mentions.hold(from, thing, chance);
      break;
    case 'setup':
      for (const thing of things) if (thing.kind === 'code') draft.connect(from, thing.node, 'inline', chance);
      break;
    case 'read':
      for (const thing of things) mentions.hold(from, thing, chance);
      break;
    case 'mention':
      for (const thing of things) mentions.hold(from, typeOf(thing), 0);
      break;
    case 'reflect':
      for (const thing of things.filter(isOurs).flatMap((type) => [type, ...tools.resolver.members.subtypesOf(type)]))
        draft.connect(from, mentions.everythingIn(thing, from.file), 'reference', CHANCES.hookMember * chance);
      break;
  }
}

function connectCall(
  tools: Tools,
  from: Node,
  things: readonly Thing[],
  kind: 'call' | 'callback',
  chance: number,
): void {
  const targets = withoutShadowed(functionsIn(things));
  for (const thing of things) {
    if (isInitialiser(thing)) tools.mentions.hold(from, thing, chance);
    else if (thing.kind === 'foreign') tools.mentions.hold(from, thing, chance);
    else if (thing.kind === 'instance') targets.push(...tools.resolver.members.callOperatorOf(thing));
    else if (thing.kind === 'container' && thing.container.kind === 'class') construct(tools, from, thing, chance);
  }
  const ambiguous =
    targets.length > MAX_RESOLVED || (targets.length > 1 && targets.some((target) => target.unit.overloaded));
  for (const target of targets)
    connectFunction(tools, from, target, ambiguous ? 'guess' : kind, shared(chance, targets.length));
}

/** A type's own method comes before one of the same name that it has from a trait. */
function withoutShadowed(methods: Node[]): Node[] {
  const own = methods.filter(({ unit }) => !unit.overloaded);
  return own.length > 0 ? own : methods;
}

function connectFunction(
  tools: Tools,
  from: Node,
  target: Node,
  kind: 'call' | 'callback' | 'guess',
  chance: number,
): void {
  const { draft } = tools;
  // What a decorator made of a function is rarely handed on in order to be called at once.
  const isWrapped = kind === 'callback' && target.unit.decorators !== undefined && !target.testCode;
  if (isWrapped || isReplaced(tools, target)) draft.connect(from, target, 'reference', chance * CHANCES.reference);
  else if (target.testCode && from.testCode) draft.connect(from, target, 'inline', CHANCES.withinTest);
  else if (target.unit.kind !== 'closure') draft.connect(from, target, kind, chance);
  else if (ownerOf(target) === ownerOf(from)) draft.connect(from, target, 'inline', chance);
  else {
    // A closure that was returned from elsewhere is code of the function that returned it.
    draft.connect(from, target, 'reference', chance);
    if (ownerOf(target).unit.kind === 'function') draft.connect(from, ownerOf(target), kind, chance);
  }
}

/** A placeholder that a subtype overrides is not what a call runs. */
function isReplaced({ resolver }: Tools, method: Node): boolean {
  if (!method.unit.abstract || method.unit.container === undefined) return false;
  const subtypes = resolver.members.subtypesOf(resolver.container(method.file, method.unit.container));
  return subtypes.some((type) => resolver.members.declares(type, simpleName(method)));
}

function construct(tools: Tools, from: Node, type: ContainerThing, chance: number): void {
  tools.draft.connect(from, type.node, 'inline', chance);
  for (const name of type.file.language.constructors) {
    for (const method of functionsIn(tools.resolver.members.lookup(type, name)))
      connectFunction(tools, from, method, 'call', chance);
  }
}

/** Goes down a chain such as `a.b.c`, in which each link is used, and may be a getter. */
function followMembers(tools: Tools, from: Node, id: ValueId, site: Site): void {
  const { file } = from;
  for (let value = at(file.facts.values, id), last = true; value.kind === 'member'; last = false) {
    const receivers = tools.resolver.resolve(file, value.of);
    useMember(tools, from, receivers, value.name, last ? site : { ...site, kind: 'read' });
    value = at(file.facts.values, value.of);
  }
}

function useMember(tools: Tools, from: Node, receivers: readonly Thing[], name: string, site: Site): void {
  const { resolver, mentions, names } = tools;
  const chance = site.kind === 'mention' ? 0 : site.chance;
  let found = false;
  for (const receiver of receivers) {
    const members = resolver.members.lookup(receiver, name);
    const resolved = members.some(isOurs);
    found ||= resolved;
    // Taking one known export leaves the rest of a module alone.
    if (!isModule(receiver) && site.kind !== 'implicit') mentions.hold(from, receiver, chance);
    else if (isModule(receiver) && !resolved && !resolver.members.declares(receiver, name))
      useUnknownExport(tools, from, receiver, name);
    if (chance === 0) continue;
    const accessors = functionsIn(members).filter(
      (method) => method.unit.accessor === (site.kind === 'write' ? 'set' : 'get'),
    );
    for (const accessor of accessors) connectFunction(tools, from, accessor, 'call', CHANCES.call * chance);
    if (site.kind === 'call' || site.kind === 'implicit' || accessors.length > 0)
      found = tools.dispatch.connect(from, receiver, name, chance) || found;
  }
  if (receivers.length > 0 && receivers.every(isModule)) return;
  if (site.kind !== 'implicit') names.mentionMember(from, name);
  const unknown = receivers.every(
    (receiver) => isInitialiser(receiver) || (isOurs(receiver) && receiver.kind !== 'list'),
  );
  if (!found && unknown && chance > 0 && site.kind !== 'implicit')
    guessMember(tools, from, name, site, receivers.every(isInitialiser));
}

function useUnknownExport({ mentions, names }: Tools, from: Node, module: ContainerThing, name: string): void {
  // Inside a module, an unknown name is most likely a built-in; from outside, it is made in a way that we missed.
  if (module.file !== from.file) mentions.hold(from, module, 0);
  names.mentionFunction(from, name);
}

function guessMember(
  { names, publicApi }: Tools,
  from: Node,
  name: string,
  { kind, chance }: Site,
  untyped: boolean,
): void {
  const accessor = kind === 'write' ? 'set' : 'get';
  const accepts = (method: Node): boolean =>
    method.unit.accessor ? method.unit.accessor === accessor : kind === 'call';
  if (!untyped || !publicApi.connect(from, name, chance, accepts)) names.guess(from, name, chance, accepts);
}
