// Chooses the index file that the Action's analysis reads and updates, and saves it for later runs.
import { join } from 'node:path';
import { INDEX_FILE } from '../github/artifact.ts';
import { defaultIndexPath, readIndexFile, writeIndexFile } from '../index/store.ts';
import { makeTempFolder } from '../repo/temp-folder.ts';
import { analysesOwnRef, isCacheFolderShared } from './cache-folder.ts';
import { findKeptIndex, type IndexSearch, keepIndex } from './kept-index.ts';

export interface ChosenIndex {
  /** For the analysis's request. */
  cache: boolean | string;
  /** To be called after the analysis. It never fails. */
  save(): Promise<void>;
}

/** The kept index, or else the one in the cache folder. `analysed` is the commit of the search's snapshot. */
export async function chooseIndex(search: IndexSearch, analysed: string): Promise<ChosenIndex> {
  const { repository, snapshot, inputs, event } = search;
  const { content, isDue } = await findKeptIndex(search);
  const cached = isCacheFolderShared() ? null : defaultIndexPath(repository.root, snapshot);
  const isOwn = analysesOwnRef(event, analysed);
  const keeps = isDue && isOwn && inputs.artifact && event.kind === 'push' && event.isDefaultBranch;
  if (!content && !keeps && isOwn) return { cache: cached ?? false, save: async () => {} };

  // The folder is new, so no earlier step or job has written to it.
  const path = join(makeTempFolder('testreach-index-', process.env.RUNNER_TEMP), INDEX_FILE);
  if (content) writeIndexFile(path, () => content);
  // An index that will be kept is never made from the cache folder's, whose origin is unknown.
  else if (cached && !keeps) copyIndex(cached, path);
  return {
    cache: path,
    async save() {
      // For the job's later steps, and for a workflow that saves the folder with actions/cache.
      if (cached && isOwn) copyIndex(path, cached);
      if (keeps) await keepIndex(path);
    },
  };
}

function copyIndex(from: string, to: string): void {
  const bytes = readIndexFile(from);
  if (bytes) writeIndexFile(to, () => bytes);
}
