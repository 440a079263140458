// Edges for files that are symbolic links. A change is always reported at the real path, so each unit of the link
// leads to the same unit of the real file.
import { MODULE_UNIT } from '../../facts/ids.ts';
import type { GraphBuilder } from '../build/graph-builder.ts';

export function connectAliases(builder: GraphBuilder): void {
  for (const [alias, realPath] of builder.workspace.aliases) {
    const [own = [], real = []] = [builder.nodesOf.get(alias), builder.nodesOf.get(realPath)];
    const [ownModule, realModule] = [own[MODULE_UNIT], real[MODULE_UNIT]];
    if (!ownModule || !realModule) continue;
    builder.connect(ownModule, realModule, 'load', 1);
    // If only one of the two is parsed as test code, their units differ. A unit that has no twin counts for the file.
    const bySpan = new Map(own.map((node) => [node.unit.span.join(), node]));
    for (const node of real.slice(1))
      builder.connect(bySpan.get(node.unit.span.join()) ?? ownModule, node, 'inline', 1);
  }
}
