// The first step of linking a file: which types it adds members to, as with `impl Cart { … }` or `app.use = …`.
import { hashText } from '../../support/hash.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { dependencyKey, Reads, TOPIC } from '../dependencies.ts';
import type { NodeTable } from '../node-table.ts';
import type { ContainerReferent, Referent, ReferentTable } from '../resolve/referents.ts';
import type { TypeLinks } from '../resolve/relations.ts';
import { Resolver } from '../resolve/resolver.ts';

export interface Extensions {
  extensions: TypeLinks;
  extensionReads: Int32Array;
}

/**
 * Members cannot be looked up properly until all extensions are known, so this uses a resolver of its own that ignores
 * them. No meanings are published for that one, so the result depends on the whole of each file that it visits.
 */
export function findExtensions(nodes: NodeTable, referents: ReferentTable, file: SourceFile): Extensions {
  const resolver = new Resolver(nodes, referents, () => [], new Reads());
  const links = referents
    .containersOf(file)
    .flatMap((part, index) =>
      resolver.members
        .extendedBy(part)
        .flatMap((target) => (addsMembers(part, target) ? [target.id, part.id, index] : [])),
    );
  return {
    extensions: Float64Array.from(links),
    extensionReads: Int32Array.from(resolver.importedFiles, ({ path }) => dependencyKey(hashText(path), TOPIC.content)),
  };
}

function addsMembers(part: ContainerReferent, target: Referent): boolean {
  if (part.container.kind !== 'object') return true;
  // `cart.total = () => 0` in a test changes a product's or a helper's object for that test only.
  const isOwn = 'node' in target && target.node.testCode && (!part.file.links.isTest || target.node.file === part.file);
  // `options.log = …` adds to one object, and not to every object of its interface.
  const isInterface = target.kind === 'container' && target.container.kind === 'interface';
  return (isOwn || !part.node.testCode) && !isInterface;
}
