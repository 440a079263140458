// The index: a workspace's facts and the linked parts of its graph, as one run leaves them for the next.
import type { Declarations, Meanings } from '../graph/build/declarations.ts';
import type { Extensions } from '../graph/build/extensions.ts';
import type { Part } from '../graph/build/link-parts.ts';
import type { EarlierFile, EarlierWorkspace } from '../workspace/read-workspace.ts';

export interface Index extends EarlierWorkspace {
  /** In the order of their paths, which gives their nodes' ids. */
  files: ReadonlyMap<string, IndexedFile>;
  repository: Meanings;
  /** The extra nodes, in the order of their ids. One that no row refers to any longer has no part. */
  extras: { key: string; part: Part | null }[];
}

export interface IndexedFile extends EarlierFile {
  linked: LinkedFile;
}

export interface LinkedFile extends Extensions, Declarations {
  code: Part;
  requests: Part;
}
