// The types through which other folders see a repository and a change.
import type { FileStatus } from '../schema/changed.ts';
import type { Hunk } from '../schema/report.ts';

/** Why a file's text is not available. */
export interface Unreadable {
  reason: 'too-large' | 'binary' | 'undecoded-name' | 'unreadable';
}

/** The files of one commit, the index or the work tree. */
export interface Snapshot {
  /** Ids from git and from the disk have different forms, even for the same content. */
  source: 'git' | 'disk';
  /** Regular files, sorted. The work tree's include untracked files, except ignored ones and runners' output. */
  files: readonly string[];
  /** Each symbolic link, with the repository path that it points to, or null if that is outside the repository. */
  links: ReadonlyMap<string, string | null>;
  /**
   * An id of the content of one of `files`. The same id, in any snapshot, means that `read` gives the same result or
   * `unreadable`. A file that is written after its id was asked for becomes unreadable.
   */
  idOf(path: string): string;
  /** Reads many of `files` at once, as UTF-8 with no byte order mark. The limit is by default that for source. */
  read(paths: readonly string[], limitBytes?: number): Promise<Map<string, string | Unreadable>>;
}

export interface FileChange {
  /** For a deleted file, the name that it had. */
  file: string;
  previousFile: string | null;
  status: FileStatus;
  /** False for a binary or oversized file, a symbolic link or a submodule, none of which has hunks. */
  isText: boolean;
  /** Also empty if only the mode, the name or the line ends (CRLF and LF) changed. */
  hunks: Hunk[];
}

export interface Change {
  /** The ref as the user gave it. */
  baseRef: string;
  staged: boolean;
  /** The merge base. Null if there is no earlier commit. */
  baseCommit: string | null;
  /** The commit whose files are exactly those of `after`. Null if there are uncommitted edits. */
  analysedCommit: string | null;
  /** Sorted by path. */
  files: FileChange[];
  before: Snapshot;
  after: Snapshot;
  /** The change from another commit to the same files. */
  since(commit: string): Promise<Change>;
}
