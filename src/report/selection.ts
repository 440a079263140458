// From a change to its tests: what `changed` reports and `run-changed` runs.
import { type Affected, affectedTests } from '../analysis/affected-tests.ts';
import type { Edit } from '../analysis/edits.ts';
import { goneFiles, type Impact, locateEdits } from '../analysis/impact.ts';
import { likelyTests } from '../analysis/likely-tests.ts';
import { Namesakes } from '../analysis/namesakes.ts';
import { matcher } from '../languages/layout.ts';
import type { Change } from '../repo/types.ts';
import type { LikelyTest } from '../schema/changed.ts';
import { readEdits } from './edits.ts';
import type { Study } from './study.ts';

export interface Selection {
  change: Change;
  edits: Edit[];
  impacts: Impact[];
  namesakes: Namesakes;
  affected: Affected;
  likely: LikelyTest[];
}

export async function selectTests({ graph, config, baseCache }: Study, change: Change): Promise<Selection> {
  const { workspace } = graph;
  const edits = await readEdits(change, workspace, baseCache);
  const isIgnored = matcher(config.ignore_changes);
  const heeded = edits.filter(({ file, previousFile }) => !isIgnored(file) || !isIgnored(previousFile ?? file));
  const gone = goneFiles(heeded);
  const impacts = locateEdits(graph, heeded, gone.length > 0 ? await workspace.linkersWith(gone) : null);
  const namesakes = new Namesakes(graph);
  const affected = affectedTests(graph, impacts, namesakes, config.test_triggers);
  return {
    change,
    edits,
    impacts,
    namesakes,
    affected,
    likely: likelyTests(graph, impacts, affected.tests, namesakes),
  };
}
