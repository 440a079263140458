// Brings an index up to date with a snapshot. Start reading `index/` here.
import type { LinkedGraph } from '../graph/build/assemble.ts';
import type { Config } from '../repo/config.ts';
import type { Snapshot } from '../repo/types.ts';
import type { OnProgress } from '../workspace/extraction/extract-files.ts';
import { readWorkspace } from '../workspace/read-workspace.ts';
import { decodeIndex, encodeIndex } from './encoding.ts';
import { relink } from './relink.ts';

export interface UpdatedIndex {
  graph: LinkedGraph;
  /** The paths of the files that were parsed, and of those whose edges were made anew. */
  work: { extracted: string[]; relinked: string[] };
  /** Whether storing it would save the next run more time than that takes. */
  isWorthStoring: boolean;
  serialise(): Buffer;
}

/** Storing an index takes about as long as parsing and linking this many files, plus this share of all files. */
const STORING_COST = { files: 5, share: 0.005 };

/** Whatever `previous` holds, the graph is the same. Its bytes are changed, and cannot be used again. */
export async function updateIndex(
  snapshot: Snapshot,
  config: Config,
  previous: Buffer | null,
  onProgress?: OnProgress,
): Promise<UpdatedIndex> {
  const earlier = previous && decodeIndex(previous);
  const workspace = await readWorkspace(snapshot, config, { earlier, onProgress });
  const { graph, relinked, toIndex } = relink(workspace, earlier);
  const extracted = relinked.filter(({ path, summary }) => earlier?.files.get(path)?.summary !== summary);
  const hasSameLinks = earlier?.inputs.linkers === workspace.inputs.linkers;
  return {
    graph,
    work: { extracted: extracted.map(({ path }) => path), relinked: relinked.map(({ path }) => path) },
    isWorthStoring: !hasSameLinks || relinked.length > STORING_COST.files + STORING_COST.share * workspace.files.size,
    serialise: () => encodeIndex(toIndex()),
  };
}
