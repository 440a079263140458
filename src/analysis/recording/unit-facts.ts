// The sites and the stores of each node.
import type { Site } from '../../facts/file-facts.ts';
import type { ValueId } from '../../facts/ids.ts';
import { chainOf, type Store } from '../../facts/stores.ts';
import type { Unit } from '../../facts/units.ts';
import type { Node } from '../../graph/types.ts';
import { at, groupBy } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';

export interface NumberedSite extends Site {
  /** Its place among the file's sites, which are in the order of evaluation. */
  index: number;
}

interface Index {
  sites: Map<Unit, NumberedSite[]>;
  stores: Map<Unit, Store[]>;
}

const INDEXES = new WeakMap<SourceFile, Index>();

export function sitesOf({ file, unit }: Node): NumberedSite[] {
  return indexOf(file).sites.get(unit) ?? [];
}

export function storesOf({ file, unit }: Node): Store[] {
  return indexOf(file).stores.get(unit) ?? [];
}

/** `["this", "rates", "get"]` for `this.rates.get`. */
export function namesOf({ facts: { values } }: SourceFile, id: ValueId): string[] {
  const chain = chainOf(values, id).map((each) => at(values, each));
  return chain.flatMap((value) => ('name' in value ? value.name : [])).reverse();
}

function indexOf(file: SourceFile): Index {
  const { units, sites, stores } = file.facts;
  const unitOf = ({ unit }: Site | Store): Unit => at(units, unit);
  const index = INDEXES.get(file) ?? {
    sites: groupBy(
      sites.map((site, place) => ({ ...site, index: place })),
      unitOf,
    ),
    stores: groupBy(stores, unitOf),
  };
  INDEXES.set(file, index);
  return index;
}
