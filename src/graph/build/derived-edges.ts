// The few edges that are made from other edges. They are quick to find, so every run does so and none are stored.

import type { SourceFile } from '../../workspace/workspace.ts';
import { connectUnreferencedPlugins } from '../edges/possible-loads.ts';
import { connectStartedModule } from '../edges/spawns.ts';
import { connectSubcommands } from '../edges/subcommands.ts';
import { NOTE, notesIn, type Rows } from '../rows.ts';
import type { GraphBuilder } from './graph-builder.ts';

/** The node table must have the edges of all files' code and of the hubs. */
export function deriveEdges(
  builder: GraphBuilder,
  rowsOf: (file: SourceFile) => Rows,
  hubIds: readonly number[],
): Rows {
  const { workspace, nodes } = builder;
  for (const file of workspace.filesWith('spawns'))
    for (const row of notesIn(rowsOf(file), NOTE.startsModule, NOTE.mayStartModule)) connectStartedModule(builder, row);
  connectSubcommands(builder);
  connectUnreferencedPlugins(builder, nodes.ofKind('possible_by_name', hubIds));
  return builder.takeRows();
}
