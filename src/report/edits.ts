// Reads the old and the new version of each changed file, and compares them.
import { addedLines, compareVersions, type Edit } from '../analysis/change/edits.ts';
import type { Version } from '../analysis/change/versions.ts';
import type { FileFacts } from '../facts/file-facts.ts';
import { languageOf } from '../languages/index.ts';
import type { Change, FileChange, Snapshot } from '../repo/types.ts';
import type { FactCache } from '../workspace/extraction/cache.ts';
import type { ExtractionJob } from '../workspace/extraction/extract-file.ts';
import { jobFor, runJobs } from '../workspace/extraction/jobs.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** `files` are those that have been parsed already. Any other is parsed here. */
type Parsed = Pick<Workspace, 'roles' | 'files'>;

type ExtractedVersion = ExtractionJob & { facts: FileFacts };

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
  const edits: Edit[] = [];
  for (const file of change.files) {
    const before = await withStructure(file.status === 'added' ? undefined : oldVersions.get(oldPath(file)), []);
    const after = await withStructure(newVersions.get(file.file), addedLines(file));
    const role = files.get(file.file)?.role ?? roles.roleOf(file.file, (after ?? before)?.text);
    edits.push({
      ...file,
      // A symbolic link or a submodule is not code, even if it is called `chart.js`.
      role: regularFiles.has(file.file) ? role : 'other',
      package: roles.packageOf(file.file),
      heldTests: before?.facts.units.some((unit) => unit.kind === 'test') ?? false,
      ...compareVersions(file, before, after),
    });
  }
  return edits;
}

async function withStructure(file: ExtractedVersion | undefined, added: readonly number[]): Promise<Version | null> {
  if (!file) return null;
  const { path, role, facts } = file;
  const text = typeof file.text === 'string' ? file.text : '';
  // The facts of a file that could not be parsed at all have only the module's unit.
  const read = facts.problem && facts.units.length === 1 ? undefined : await languageOf(path)?.loadStructureReader();
  const structure = read?.(path, markEditedBytes(text, added), facts, role === 'test');
  return { text, facts, structure: structure ?? { tokens: [], statements: [] } };
}

/**
 * Every byte that is not UTF-8 decodes to U+FFFD, so Latin-1's "é" and "è" give the same text. This replaces that
 * character on the added lines, which git found by comparing bytes, so that their code differs from the old version's.
 */
function markEditedBytes(text: string, added: readonly number[]): string {
  if (!text.includes('\uFFFD')) return text;
  const lines = text.split('\n');
  for (const line of added) lines[line - 1] = lines[line - 1]?.replaceAll('\uFFFD', '\uFFFC') ?? '';
  return lines.join('\n');
}

function oldPath({ file, previousFile }: FileChange): string {
  return previousFile ?? file;
}

export async function readVersions(
  snapshot: Snapshot,
  paths: readonly string[],
  { roles, files }: Parsed,
  cache: FactCache | null,
): Promise<Map<string, ExtractedVersion>> {
  const present = new Set(snapshot.files);
  const versions = new Map<string, ExtractedVersion>();
  const add = (job: ExtractionJob, facts: FileFacts): void => {
    versions.set(job.path, { ...job, facts });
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
