// Turns each use of a value into edges.
import type { Site } from '../../languages/facts.ts';
import type { SourceFile } from '../../languages/workspace.ts';
import { at } from '../../support/collections.ts';
import { isOurs, type Thing, typeOf } from '../things.ts';
import type { Node } from '../types.ts';
import { connectCall } from './calls.ts';
import { CHANCES } from './chances.ts';
import { followMembers } from './member-uses.ts';
import type { Tools } from './tools.ts';

export function connectSites(tools: Tools, file: SourceFile): void {
  const imported = new Set(file.facts.imported);
  for (const site of file.facts.sites) {
    const from = tools.draft.node(file, site.unit);
    const things = tools.resolver.resolve(file, site.value);
    const connect = (): void => {
      if (site.kind !== 'mock') followMembers(tools, from, site);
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
