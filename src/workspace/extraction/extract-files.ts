// The second stage of reading a workspace: the role and the facts of each file of code. A file whose content has the
// same id as in an earlier workspace is not read.
import { emptyFacts } from '../../languages/empty-facts.ts';
import { AUTO_IMPORTS_HINT, hintsIn, languageOf, opaqueLanguageOf } from '../../languages/index.ts';
import type { Language } from '../../languages/language.ts';
import { NO_CONTENT_ID } from '../../repo/content.ts';
import type { Snapshot } from '../../repo/types.ts';
import type { FileRole } from '../../schema/changed.ts';
import type { Inventory } from '../inventory.ts';
import type { ExtractedFile } from '../workspace.ts';
import { summarise } from './packed-facts.ts';
import type { ExtractionJob, JobResult } from './run-job.ts';
import { setV8Flags } from './v8-flags.ts';
import { WorkerPool } from './worker-pool.ts';

export type OnProgress = (done: number, total: number) => void;

export interface EarlierFiles {
  files: ReadonlyMap<string, ExtractedFile>;
  /** Whether everything that roles and packages are worked out from is still the same, apart from the file's text. */
  hasSameLayout: boolean;
}

/** Limits how much of a large repository's text is in memory at one time. */
const FILES_PER_BATCH = 1000;
/** The id of a file that we do not parse, whose content therefore does not matter. */
export const NOT_PARSED = '-';

/** Every file of code, in the order of the snapshot. */
export async function extractRepository(
  inventory: Inventory,
  earlier: EarlierFiles | null,
  onProgress?: OnProgress,
): Promise<ExtractedFile[]> {
  const found = inventory.snapshot.files.map((path) => fileWithoutReading(inventory, path, earlier));
  const unread = inventory.snapshot.files.filter((_, index) => found[index] === undefined);
  setV8Flags(unread.length, found.length);
  const parsed = await extractFiles(inventory, unread, onProgress);
  return inventory.snapshot.files
    .map((path, index) => found[index] ?? parsed.get(path))
    .filter((file) => file !== undefined);
}

/** Null if it is not code, and undefined if it has to be read. */
function fileWithoutReading(
  { snapshot, roles }: Inventory,
  path: string,
  earlier: EarlierFiles | null,
): ExtractedFile | null | undefined {
  const known = earlier?.files.get(path);
  if (earlier?.hasSameLayout) {
    if (!known) return null;
    return known.id === NOT_PARSED || isUnchanged(known, snapshot) ? known : undefined;
  }
  const language = languageOf(path) ?? opaqueLanguageOf(path);
  if (!language) return null;
  if (!languageOf(path) || roles.isSkipped(path))
    return unparsedFile(path, language, roles.roleOf(path), roles.packageOf(path));
  if (!known || !isUnchanged(known, snapshot) || roles.roleOf(path, known.facts.hints) !== known.ownRole)
    return undefined;
  if (known.facts.hints.includes(AUTO_IMPORTS_HINT) !== roles.hasAutoImports(path)) return undefined;
  return { ...known, package: roles.packageOf(path) };
}

/** A file that could not be read is tried again. */
function isUnchanged({ id, path }: ExtractedFile, snapshot: Snapshot): boolean {
  return id !== NO_CONTENT_ID && id === snapshot.idOf(path);
}

async function extractFiles(
  { snapshot, roles }: Inventory,
  paths: readonly string[],
  onProgress?: OnProgress,
): Promise<Map<string, ExtractedFile>> {
  const files = new Map<string, ExtractedFile>();
  if (paths.length === 0) return files;
  // Asking first makes a file that is written meanwhile unreadable, so its facts cannot be kept under another's id.
  const ids = new Map(paths.map((path) => [path, snapshot.idOf(path)]));
  const add = ({ path, text, role }: ExtractionJob, { extracted, summary }: JobResult): void => {
    const id = typeof text !== 'string' && text.reason === 'unreadable' ? NO_CONTENT_ID : (ids.get(path) as string);
    const language = languageOf(path) as Language;
    files.set(path, { path, id, language, ownRole: role, package: roles.packageOf(path), facts: extracted, summary });
    onProgress?.(files.size, paths.length);
  };
  const pool = new WorkerPool();
  try {
    for (let start = 0; start < paths.length; start += FILES_PER_BATCH) {
      const texts = await snapshot.read(paths.slice(start, start + FILES_PER_BATCH));
      const jobs = [...texts].map(([path, text]): ExtractionJob => {
        const hints = [...hintsIn(path, text), ...(roles.hasAutoImports(path) ? [AUTO_IMPORTS_HINT] : [])];
        return { path, text, hints, role: roles.roleOf(path, hints) };
      });
      await pool.run(jobs, add);
    }
  } finally {
    await pool.close();
  }
  return files;
}

/** A bundle or an `.mdx` file, which is code that we do not parse, or an imported file that is not code. */
export function unparsedFile(path: string, language: Language, ownRole: FileRole, folder: string): ExtractedFile {
  const { extracted, summary } = summarise(emptyFacts(), []);
  return { path, id: NOT_PARSED, language, ownRole, package: folder, facts: extracted, summary };
}
