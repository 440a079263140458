// The two relations between types that are followed against the direction of imports: from a type to its extensions, and
// to its subtypes. Each file's links are kept as numbers, so that only the files which a query needs are decoded.
import type { ContainerId } from '../../facts/ids.ts';
import { append, at } from '../../support/collections.ts';
import type { Hash } from '../../support/hash.ts';
import type { SourceFile } from '../../workspace/workspace.ts';

/** Rows of the id of a type, the id of its extension or subtype, and the container that declares the link. */
export type TypeLinks = Float64Array;
export const LINK_LENGTH = 3;
/** In place of a container, for a link that only tells which changes affect which types, as `export *` does. */
export const NOT_LISTED = -1;

export interface RelatedType {
  id: Hash;
  file: SourceFile;
  container: ContainerId;
}

/** Gives the links of a type, in the order of their files. */
export type Relation = (type: Hash) => readonly RelatedType[];

export function indexRelation(files: readonly SourceFile[], linksOf: (position: number) => TypeLinks): Relation {
  let byType: Map<Hash, RelatedType[]> | undefined;
  const build = (): Map<Hash, RelatedType[]> => {
    const index = new Map<Hash, RelatedType[]>();
    files.forEach((file, position) => {
      const links = linksOf(position);
      for (let row = 0; row < links.length; row += LINK_LENGTH) {
        const container = at(links, row + 2);
        if (container !== NOT_LISTED) append(index, at(links, row), { id: at(links, row + 1), file, container });
      }
    });
    return index;
  };
  return (type) => {
    byType ??= build();
    return byType.get(type) ?? [];
  };
}
