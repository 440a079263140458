// The third step of linking: the rows of each part of the graph. A file's own code is one part, its requests are
// another, and so is each hub. A part is made from facts alone, and never from another part's edges.
import { LANGUAGES } from '../../languages/index.ts';
import type { Language } from '../../languages/language.ts';
import { release } from '../../workspace/extraction/packed-facts.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { connectAlias } from '../edges/aliases.ts';
import { connectClasses } from '../edges/classes.ts';
import type { EdgeContext } from '../edges/context.ts';
import { connectDecorators } from '../edges/decorators.ts';
import { connectLoads } from '../edges/loads.ts';
import { connectRequests, type RequestContext } from '../edges/requests.ts';
import { connectSites } from '../edges/sites.ts';
import { connectSpawns } from '../edges/spawns.ts';
import { connectTests } from '../edges/tests.ts';
import type { Rows } from '../rows.ts';
import type { Node } from '../types.ts';

export interface Part {
  rows: Rows;
  /** See `dependencyKey`. */
  reads: Int32Array;
}

export const EMPTY_PART: Part = { rows: new Int32Array(), reads: new Int32Array() };

const RULES = [
  connectSites,
  connectDecorators,
  connectTests,
  connectLoads,
  connectAlias,
  connectSpawns,
  connectClasses,
];

/** Its reads include those of the file's declarations. */
export function linkCode(context: EdgeContext, file: SourceFile): Part {
  const { reads } = context.resolver;
  reads.current = reads.of(file);
  for (const connect of RULES) connect(context, file);
  release(file.facts);
  return { rows: context.builder.takeRows(), reads: reads.take(file) };
}

/** It needs to know which tests load which modules, so it is done once all code and hubs are linked. */
export function linkRequests(context: RequestContext, file: SourceFile): Part {
  return linkPart(context, () => connectRequests(context, file));
}

export function linkHub(context: EdgeContext, hub: Node): Part {
  return linkPart(context, () => fillHub(context, hub));
}

function fillHub({ builder, resolver, names, references, dispatch, possibleLoads }: EdgeContext, hub: Node): void {
  const extra = builder.nodes.extraAt(hub.id);
  switch (extra[0]) {
    case 'methods':
    case 'functions':
      names.fillHub(hub, extra[0], languageNamed(extra[1]), extra[2]);
      break;
    case 'pattern':
      names.fillPatternHub(hub, languageNamed(extra[1]), extra[2]);
      break;
    case 'members':
      references.fillHub(hub, resolver.referents.at([extra[1], extra[2]]));
      break;
    case 'dispatch':
      dispatch.fillHub(hub, resolver.referents.at([extra[1], extra[2]]), extra[3], extra[4]);
      break;
    case 'possible':
    case 'possible_by_name':
      possibleLoads.fillHub(hub);
      break;
  }
}

function linkPart({ resolver, builder }: EdgeContext, connect: () => void): Part {
  const keys = new Set<number>();
  resolver.reads.current = keys;
  connect();
  resolver.reads.current = null;
  return { rows: builder.takeRows(), reads: Int32Array.from(keys) };
}

function languageNamed(name: string): Language {
  return LANGUAGES.find((language) => language.name === name) as Language;
}
