// Reads both sides of each changed file and compares them.
import { compareVersions, type Edit, type Version } from '../analysis/edits.ts';
import { factsOf } from '../languages/extraction.ts';
import type { FileFacts } from '../languages/facts.ts';
import { languageOf } from '../languages/index.ts';
import type { Layout } from '../languages/layout.ts';
import type { Change, FileChange, Unreadable } from '../repo/types.ts';

/** `knownFacts` saves parsing the new side again when the whole workspace has been read. */
export async function readEdits(
  change: Change,
  layout: Layout,
  knownFacts?: (path: string) => FileFacts | undefined,
): Promise<Edit[]> {
  const [had, has] = [new Set(change.before.files), new Set(change.after.files)];
  const oldName = ({ file, previousFile }: FileChange): string => previousFile ?? file;
  const code = change.files.filter(({ file }) => languageOf(file) && !layout.isBulk(file));
  const [oldTexts, newTexts] = await Promise.all([
    change.before.read(code.map(oldName).filter((path) => had.has(path))),
    change.after.read(code.map(({ file }) => file).filter((path) => has.has(path))),
  ]);
  const edits: Edit[] = [];
  for (const file of change.files) {
    const before = await versionOf(
      layout,
      oldName(file),
      file.status === 'added' ? undefined : oldTexts.get(oldName(file)),
    );
    const after = await versionOf(layout, file.file, newTexts.get(file.file), knownFacts?.(file.file));
    // A link or a submodule is no code, whatever its name.
    const role = has.has(file.file) || had.has(file.file) ? layout.roleOf(file.file, (after ?? before)?.text) : 'other';
    const heldTests = before?.facts.units.some((unit) => unit.kind === 'test') ?? false;
    edits.push({
      ...file,
      role,
      package: layout.packageOf(file.file),
      heldTests,
      ...compareVersions(file, before, after),
    });
  }
  return edits;
}

async function versionOf(
  layout: Layout,
  path: string,
  text: string | Unreadable | undefined,
  known?: FileFacts,
): Promise<Version | null> {
  if (text === undefined) return null;
  const facts = known ?? (await factsOf(path, text, layout.roleOf(path, typeof text === 'string' ? text : '')));
  return { text: typeof text === 'string' ? text : '', facts };
}
