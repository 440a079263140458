// Reads the old and the new version of each changed file, and compares them.
import { addedLines, compareVersions, type Edit } from '../analysis/change/edits.ts';
import type { Version } from '../analysis/change/versions.ts';
import type { FileFacts } from '../facts/file-facts.ts';
import { withoutCommentLines } from '../languages/family.ts';
import { hintsIn, languageOf } from '../languages/index.ts';
import { familyOf, otherLanguageOf } from '../languages/other-languages.ts';
import type { Change, FileChange, Snapshot, Unreadable } from '../repo/types.ts';
import type { FileRole } from '../schema/changed.ts';
import { Lines } from '../support/lines.ts';
import { relativeTo } from '../support/paths.ts';
import { extractFile } from '../workspace/extraction/extract-file.ts';
import type { FileRoles } from '../workspace/file-roles.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** `files` are those that have been parsed already. Any other is parsed here. */
type Parsed = Pick<Workspace, 'roles' | 'files'>;

interface ExtractedVersion {
  path: string;
  text: string | Unreadable;
  role: FileRole;
  facts: FileFacts;
}

export async function readEdits(change: Change, { roles, files }: Parsed): Promise<Edit[]> {
  const code = change.files.filter(({ file }) => languageOf(file) && !roles.isSkipped(file));
  const oldPaths = code.filter(({ status }) => status !== 'added').map(oldPath);
  const newPaths = code.map(({ file }) => file);
  const present = new Set(change.after.files);
  const otherPaths = change.files.map(({ file }) => file).filter((file) => present.has(file) && otherLanguageOf(file));
  const [oldVersions, newVersions, otherTexts] = await Promise.all([
    readVersions(change.before, oldPaths, { roles, files: new Map() }),
    readVersions(change.after, newPaths, { roles, files }),
    change.after.read(otherPaths),
  ]);
  const regularFiles = new Set([...change.before.files, ...change.after.files]);
  const edits: Edit[] = [];
  for (const file of change.files) {
    const current = newVersions.get(file.file);
    const old = file.status === 'added' ? await versionBeforeAdding(current) : oldVersions.get(oldPath(file));
    const before = await withStructure(old, []);
    const after = await withStructure(current, addedLines(file));
    const role = files.get(file.file)?.role ?? roles.roleOf(file.file, hintsIn(file.file, (after ?? before)?.text));
    edits.push({
      ...file,
      // A symbolic link or a submodule is not code, even if it is called `chart.js`.
      role: regularFiles.has(file.file) ? role : 'other',
      package: roles.packageOf(file.file),
      heldTests: before?.facts.units.some((unit) => unit.kind === 'test') ?? false,
      leavesPackage:
        old !== undefined && old.role !== 'excluded' && current?.role === 'excluded' && file.status === 'modified',
      ...compareVersions(file, before, after),
      ...conventionsOf(file, after?.text ?? otherTexts.get(file.file), roles),
    });
  }
  return edits;
}

/** See `Semantics.loadsWholeFolders`. */
async function versionBeforeAdding(added: ExtractedVersion | undefined): Promise<ExtractedVersion | undefined> {
  if (!added || !languageOf(added.path)?.semantics.loadsWholeFolders) return undefined;
  return { ...added, text: '', facts: await extractFile(added.path, '', added.role) };
}

/** What the conventions of the file's language say of it. `content` is undefined if it was deleted. */
function conventionsOf(
  change: FileChange,
  content: string | Unreadable | undefined,
  roles: FileRoles,
): Pick<Edit, 'unanalysed' | 'mayLackCoverage'> {
  const { file } = change;
  const [family, language] = [familyOf(file), roles.isSkipped(file) ? undefined : otherLanguageOf(file)];
  if (!family) return { unanalysed: null, mayLackCoverage: false };
  const text = typeof content === 'string' ? content : null;
  const folder = roles.measuredPackageOf(file);
  const lines = text === null ? undefined : withoutCommentLines(family, text);
  return {
    unanalysed: language
      ? {
          language: language.name,
          role: roles.unanalysedRoleOf(file, hintsIn(file, text)),
          package: folder,
          lineCount: text === null ? Number.POSITIVE_INFINITY : new Lines(text).count,
        }
      : null,
    mayLackCoverage:
      lines !== undefined &&
      (addedLines(change).every((line) => !lines[line - 1]) ||
        (family.isUsuallyUnmeasured?.(relativeTo(folder, file), lines.join('\n')) ?? false)),
  };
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
): Promise<Map<string, ExtractedVersion>> {
  const present = new Set(snapshot.files);
  const versions = new Map<string, ExtractedVersion>();
  for (const [path, text] of await snapshot.read(paths.filter((wanted) => present.has(wanted)))) {
    const parsed = files.get(path);
    const role = parsed?.ownRole ?? roles.roleOf(path, hintsIn(path, text));
    const facts = parsed?.facts ?? (await extractFile(path, text, role, roles.hasAutoImports(path)));
    versions.set(path, { path, text, role, facts });
  }
  return versions;
}
