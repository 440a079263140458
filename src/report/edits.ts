// Reads the old and the new version of each changed file, and compares them.
import { compareVersions, type Edit, type Version } from '../analysis/change/edits.ts';
import type { FileFacts } from '../facts/file-facts.ts';
import { languageOf } from '../languages/index.ts';
import type { Change, FileChange, Snapshot } from '../repo/types.ts';
import type { FactCache } from '../workspace/extraction/cache.ts';
import type { ExtractionJob } from '../workspace/extraction/extract-file.ts';
import { jobFor, runJobs } from '../workspace/extraction/jobs.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** `files` are those that have been parsed already. Any other is parsed here. */
type Parsed = Pick<Workspace, 'roles' | 'files'>;

export async function readEdits(
  change: Change,
  { roles, files }: Parsed,
  baseCache: FactCache | null = null,
): Promise<Edit[]> {
  const code = change.files.filter(({ file }) => languageOf(file) && !roles.isSkipped(file));
  const oldPaths = code.filter(({ status }) => status !== 'added').map(oldPath);
  const newPaths = code.map(({ file }) => file);
  const [oldVersions, newVersions] = await Promise.all([
    readVersions(change.before, oldPaths, { roles, files: new Map() }, baseCache),
    readVersions(change.after, newPaths, { roles, files }, null),
  ]);
  const regularFiles = new Set([...change.before.files, ...change.after.files]);
  return change.files.map((file) => {
    const before = (file.status !== 'added' && oldVersions.get(oldPath(file))) || null;
    const after = newVersions.get(file.file) ?? null;
    const role = files.get(file.file)?.role ?? roles.roleOf(file.file, (after ?? before)?.text);
    return {
      ...file,
      // A symbolic link or a submodule is not code, even if it is called `chart.js`.
      role: regularFiles.has(file.file) ? role : 'other',
      package: roles.packageOf(file.file),
      heldTests: before?.facts.units.some((unit) => unit.kind === 'test') ?? false,
      ...compareVersions(file, before, after),
    };
  });
}

function oldPath({ file, previousFile }: FileChange): string {
  return previousFile ?? file;
}

async function readVersions(
  snapshot: Snapshot,
  paths: readonly string[],
  { roles, files }: Parsed,
  cache: FactCache | null,
): Promise<Map<string, Version>> {
  const present = new Set(snapshot.files);
  const versions = new Map<string, Version>();
  const add = ({ path, text }: ExtractionJob, facts: FileFacts): void => {
    versions.set(path, { text: typeof text === 'string' ? text : '', facts });
  };
  const unparsed: ExtractionJob[] = [];
  for (const [path, text] of await snapshot.read(paths.filter((wanted) => present.has(wanted)))) {
    const [job, parsed] = [jobFor(roles, path, text), files.get(path)];
    if (parsed) add(job, parsed.facts);
    else unparsed.push(job);
  }
  await runJobs(unparsed, cache, null, add);
  return versions;
}
