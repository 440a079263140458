// The objects that all passes share while they add edges.
import type { GraphBuilder } from '../build/graph-builder.ts';
import { Resolver } from '../resolve/resolver.ts';
import { Dispatch } from './dispatch.ts';
import { Names } from './names.ts';
import { PossibleLoads } from './possible-loads.ts';
import { PublicApi } from './public-api.ts';
import { References } from './references.ts';

export interface EdgeContext {
  builder: GraphBuilder;
  resolver: Resolver;
  references: References;
  possibleLoads: PossibleLoads;
  names: Names;
  dispatch: Dispatch;
  publicApi: PublicApi;
}

export function createEdgeContext(builder: GraphBuilder): EdgeContext {
  const resolver = new Resolver(builder);
  const references = new References(builder, resolver);
  return {
    builder,
    resolver,
    references,
    possibleLoads: new PossibleLoads(builder, references),
    names: new Names(builder),
    dispatch: new Dispatch(builder, resolver.members),
    publicApi: new PublicApi(builder, resolver),
  };
}
