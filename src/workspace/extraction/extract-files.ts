// The second stage of reading a workspace: the role and the facts of each file of code.
import type { FileFacts } from '../../facts/file-facts.ts';
import { emptyFacts } from '../../languages/empty-facts.ts';
import { languageOf, opaqueLanguageOf } from '../../languages/index.ts';
import type { Language } from '../../languages/language.ts';
import type { FileRoles } from '../file-roles.ts';
import type { Inventory } from '../inventory.ts';
import type { ExtractedFile } from '../workspace.ts';
import type { FactCache } from './cache.ts';
import type { ExtractionJob } from './extract-file.ts';
import { jobFor, runJobs } from './jobs.ts';
import { setV8Flags } from './v8-flags.ts';
import { poolFor } from './worker-pool.ts';

export interface ExtractOptions {
  cache?: FactCache | null;
  onProgress?(done: number, total: number): void;
  /** If there are at least this many test files, they are outlined and not parsed. By default all are parsed. */
  outlineFrom?: number;
}

/** Limits how much of a large repository's text is in memory at one time. */
const FILES_PER_BATCH = 1000;

/** Every file of code, in the order of the snapshot. */
export async function extractRepository(inventory: Inventory, options: ExtractOptions): Promise<ExtractedFile[]> {
  const { snapshot, roles } = inventory;
  const code = snapshot.files.filter((path) => languageOf(path) && !roles.isSkipped(path));
  setV8Flags(code.length);
  const outlined = await outlineTests(inventory, code, options.outlineFrom);
  const rest = code.filter((path) => !outlined.has(path));
  const parsed = await extractFiles(inventory, rest, options);
  return snapshot.files.flatMap((path) => parsed.get(path) ?? outlined.get(path) ?? unparsedFile(roles, path) ?? []);
}

export async function extractFiles(
  { snapshot, roles }: Inventory,
  paths: readonly string[],
  { cache = null, onProgress }: ExtractOptions,
): Promise<Map<string, ExtractedFile>> {
  const pool = poolFor(paths.length);
  const files = new Map<string, ExtractedFile>();
  const add = ({ path, role }: ExtractionJob, facts: FileFacts): void => {
    const opaque = facts.problem !== undefined;
    const language = languageOf(path) as Language;
    files.set(path, { path, language, role, package: roles.packageOf(path), facts, outlined: false, opaque });
    onProgress?.(files.size, paths.length);
  };
  try {
    for (let start = 0; start < paths.length; start += FILES_PER_BATCH) {
      const texts = await snapshot.read(paths.slice(start, start + FILES_PER_BATCH));
      const jobs = [...texts].map(([path, text]) => jobFor(roles, path, text));
      await runJobs(jobs, cache, pool, add);
    }
  } finally {
    await pool?.close();
  }
  return files;
}

/** The test files that their language can outline, provided that there are at least `minimum` test files. */
async function outlineTests(
  { snapshot, roles }: Inventory,
  paths: readonly string[],
  minimum: number | undefined,
): Promise<Map<string, ExtractedFile>> {
  const files = new Map<string, ExtractedFile>();
  if (minimum === undefined) return files;
  const tests = paths.filter((path) => languageOf(path)?.outline && roles.roleOf(path) === 'test');
  for (const [path, text] of tests.length < minimum ? [] : await snapshot.read(tests)) {
    const language = languageOf(path) as Language;
    const facts = typeof text === 'string' && language.outline?.(path, text);
    if (facts)
      files.set(path, {
        path,
        language,
        role: 'test',
        package: roles.packageOf(path),
        facts,
        outlined: true,
        opaque: false,
      });
  }
  return files;
}

/** A bundle or a `.vue` file, which is code that we do not parse. Null if the file is not code. */
function unparsedFile(roles: FileRoles, path: string): ExtractedFile | null {
  const language = languageOf(path) ?? opaqueLanguageOf(path);
  if (!language) return null;
  const role = roles.roleOf(path);
  return { path, language, role, package: roles.packageOf(path), facts: emptyFacts(), outlined: false, opaque: true };
}
