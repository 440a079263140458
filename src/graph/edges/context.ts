// The objects that all rules share while they add edges.
import type { GraphBuilder } from '../build/graph-builder.ts';
import type { Hierarchy } from '../resolve/hierarchy.ts';
import type { Resolver } from '../resolve/resolver.ts';
import { Dispatch } from './dispatch.ts';
import { EntryPoints } from './entry-points.ts';
import { Names } from './names.ts';
import { PossibleLoads } from './possible-loads.ts';
import { PublicApi } from './public-api.ts';
import { References } from './references.ts';

export interface EdgeContext {
  builder: GraphBuilder;
  resolver: Resolver;
  hierarchy: Hierarchy;
  entryPoints: EntryPoints;
  references: References;
  possibleLoads: PossibleLoads;
  names: Names;
  dispatch: Dispatch;
  publicApi: PublicApi;
}

export function createEdgeContext(builder: GraphBuilder, resolver: Resolver, hierarchy: Hierarchy): EdgeContext {
  const entryPoints = new EntryPoints(builder.workspace, resolver.reads);
  const references = new References(builder, resolver);
  return {
    builder,
    resolver,
    hierarchy,
    entryPoints,
    references,
    possibleLoads: new PossibleLoads(builder, references),
    names: new Names(builder, resolver.reads),
    dispatch: new Dispatch(builder, resolver, hierarchy),
    publicApi: new PublicApi(builder, resolver),
  };
}
