// Reads both sides of each changed file and compares them.
import { compareVersions, type Edit, type Version } from '../analysis/edits.ts';
import type { FactCache } from '../languages/cache.ts';
import type { Job } from '../languages/extraction.ts';
import type { FileFacts } from '../languages/facts.ts';
import { languageOf } from '../languages/index.ts';
import { jobFor, runJobs } from '../languages/reading.ts';
import type { Workspace } from '../languages/workspace.ts';
import type { Change, FileChange, Snapshot } from '../repo/types.ts';

/** What has been read of the new side. With no `files`, the changed ones are parsed here. */
type Known = Pick<Workspace, 'layout'> & Partial<Pick<Workspace, 'files'>>;

export async function readEdits(
  change: Change,
  { layout, files }: Known,
  baseCache: FactCache | null = null,
): Promise<Edit[]> {
  const code = change.files.filter(({ file }) => languageOf(file) && !layout.isBulk(file));
  const oldPaths = code.filter(({ status }) => status !== 'added').map(oldName);
  const newPaths = code.map(({ file }) => file);
  const [olds, news] = await Promise.all([
    readVersions(change.before, oldPaths, { layout }, baseCache),
    readVersions(change.after, newPaths, { layout, files }, null),
  ]);
  const present = new Set([...change.before.files, ...change.after.files]);
  return change.files.map((file) => {
    const before = (file.status !== 'added' && olds.get(oldName(file))) || null;
    const after = news.get(file.file) ?? null;
    return {
      ...file,
      // A link or a submodule is no code, whatever its name.
      role: present.has(file.file) ? layout.roleOf(file.file, (after ?? before)?.text) : 'other',
      package: layout.packageOf(file.file),
      heldTests: before?.facts.units.some((unit) => unit.kind === 'test') ?? false,
      ...compareVersions(file, before, after),
    };
  });
}

function oldName({ file, previousFile }: FileChange): string {
  return previousFile ?? file;
}

async function readVersions(
  snapshot: Snapshot,
  paths: readonly string[],
  { layout, files }: Known,
  cache: FactCache | null,
): Promise<Map<string, Version>> {
  const present = new Set(snapshot.files);
  const versions = new Map<string, Version>();
  const take = ({ path, text }: Job, facts: FileFacts): void => {
    versions.set(path, { text: typeof text === 'string' ? text : '', facts });
  };
  const unknown: Job[] = [];
  for (const [path, text] of await snapshot.read(paths.filter((wanted) => present.has(wanted)))) {
    const [job, known] = [jobFor(layout, path, text), files?.get(path)];
    if (known) take(job, known.facts);
    else unknown.push(job);
  }
  await runJobs(unknown, cache, null, take);
  return versions;
}
