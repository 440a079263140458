// What has changed between a recording and the analysed files.
import { hashesOf } from '../repo/hashes.ts';
import type { Change, FileChange } from '../repo/types.ts';
import type { Recording } from '../results/recording/types.ts';

/** Null if that is the change itself. */
export async function changeSinceRecording(change: Change, { commit, uncommitted }: Recording): Promise<Change | null> {
  if (commit === change.baseCommit && uncommitted.length === 0) return null;
  const [since, hashes] = await Promise.all([
    change.since(commit),
    hashesOf(
      change.after,
      uncommitted.map(({ file }) => file),
    ),
  ]);
  // The recorded text of an uncommitted file is not kept. So the file is either the same as then, or new as a whole.
  const differing = uncommitted.filter(({ file, hash }) => hash === '' || hash !== hashes.get(file));
  const isRecordedAsCommitted = (path: string): boolean => !hashes.has(path);
  const others = since.files.flatMap((each): FileChange[] => {
    const { file, previousFile } = each;
    const committed = [file, previousFile ?? file].filter(isRecordedAsCommitted);
    return committed.length === 2 ? [each] : committed.map((path) => wholeFile(path, path === file));
  });
  return { ...since, files: [...others, ...differing.map(({ file }) => wholeFile(file, hashes.get(file) !== null))] };
}

function wholeFile(file: string, exists: boolean): FileChange {
  return { file, previousFile: null, status: exists ? 'added' : 'deleted', isText: true, hunks: [] };
}
