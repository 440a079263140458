// Edges for files that are symbolic links. A change is always reported at the real path, so each unit of the link
// leads to the same unit of the real file.
import { MODULE_UNIT } from '../../facts/ids.ts';
import { hashText } from '../../support/hash.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { TOPIC } from '../dependencies.ts';
import type { EdgeContext } from './context.ts';

export function connectAlias({ builder, resolver }: EdgeContext, file: SourceFile): void {
  const { aliases, files } = builder.workspace;
  const real = files.get(aliases.get(file.path) ?? '');
  if (!real) return;
  resolver.reads.add(hashText(real.path), TOPIC.content);
  const module = builder.node(file, MODULE_UNIT);
  builder.connect(module, builder.node(real, MODULE_UNIT), 'load', 1);
  // If only one of the two is parsed as test code, their units differ. A unit that has no twin counts for the file.
  const bySpan = new Map(builder.nodes.of(file).map((node) => [node.unit.span.join(), node]));
  for (const node of builder.nodes.of(real).slice(1))
    builder.connect(bySpan.get(node.unit.span.join()) ?? module, node, 'inline', 1);
}
