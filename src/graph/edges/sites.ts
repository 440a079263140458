// Turns each use of a value into edges.
import type { Site } from '../../facts/file-facts.ts';
import { at } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { type Referent, typeOf } from '../resolve/referents.ts';
import { NOTE } from '../rows.ts';
import type { Node } from '../types.ts';
import { connectCall } from './calls.ts';
import type { EdgeContext } from './context.ts';
import { frameworkTargets } from './framework-calls.ts';
import { connectMemberChain } from './member-uses.ts';
import { noteMocks } from './mocks.ts';
import { WEIGHTS } from './weights.ts';

export function connectSites(context: EdgeContext, file: SourceFile): void {
  const { builder, resolver, names } = context;
  const imported = new Set(file.facts.imported);
  for (const [index, site] of file.facts.sites.entries()) {
    const from = builder.node(file, site.unit);
    const referents = resolver.resolve(file, site.value);
    const addEdges = (): void => {
      if (site.kind !== 'mock') connectMemberChain(context, from, site);
      connectSite(context, from, site, referents);
    };
    if (site.span) noteCallees(context, from, index, builder.collectCallees(addEdges));
    else addEdges();
    const value = at(file.facts.values, site.value);
    // The other module must export this name in a way that we missed, so any function of that name may be meant.
    if (referents.length === 0 && value.kind === 'variable' && imported.has(site.value))
      names.addFunctionName(from, value.name);
  }
}

/** An assertion is traced to one particular call in a test. Edges cannot tell which, since they are merged by unit. */
function noteCallees({ builder, resolver }: EdgeContext, from: Node, index: number, nodes: Node[]): void {
  const { file } = from;
  const site = at(file.facts.sites, index);
  const value = at(file.facts.values, site.value);
  const onOurObject =
    value.kind === 'member' && resolver.resolve(file, value.of).some(({ kind }) => kind === 'instance');
  const inherited =
    site.kind === 'call' && onOurObject && resolver.resolve(file, site.value).some(({ kind }) => kind === 'external');
  for (const node of nodes) builder.note(NOTE.siteCalls, from, node, index);
  if (inherited) builder.note(NOTE.siteInherits, from, from, index);
  if (site.kind !== 'pass') return;
  for (const own of resolver.resolve(file, site.value))
    if ('node' in own) builder.note(NOTE.sitePasses, from, own.node, index);
}

function connectSite(context: EdgeContext, from: Node, { kind, chance }: Site, referents: readonly Referent[]): void {
  const { builder, hierarchy, references } = context;
  switch (kind) {
    case 'call':
    case 'implicit':
      connectCall(context, from, referents, 'call', WEIGHTS.call * chance);
      break;
    case 'pass': {
      const functions = referents.filter((referent) => referent.kind === 'code');
      connectCall(context, from, functions, 'callback', WEIGHTS.callback * chance);
      for (const referent of referents) if (referent.kind !== 'code') references.addUse(from, referent, chance);
      break;
    }
    case 'setup':
      for (const referent of referents)
        if (referent.kind === 'code') builder.connect(from, referent.node, 'inline', chance);
      break;
    case 'framework':
      for (const target of frameworkTargets(context, referents))
        builder.connect(from, target, 'framework', WEIGHTS.framework * chance);
      break;
    case 'read':
      for (const referent of referents) references.addUse(from, referent, chance);
      break;
    case 'mention':
      for (const referent of referents) references.addMention(from, typeOf(referent));
      break;
    case 'reflect':
      for (const type of referents.flatMap((own) => [typeOf(own), ...hierarchy.subtypesOf(own)]))
        if ('node' in type)
          builder.connect(from, references.allMembersOf(type), 'reference', WEIGHTS.libraryMember * chance);
      break;
    case 'mock':
      noteMocks(context, from, referents);
      break;
  }
}
