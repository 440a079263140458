// The stages that turn a snapshot into a workspace. Each keeps an earlier workspace's results where its inputs are the same.
import { createHash } from 'node:crypto';
import type { Config } from '../repo/config.ts';
import type { Snapshot } from '../repo/types.ts';
import type { FileRole } from '../schema/changed.ts';
import { findDeclaredLoads } from './declared-loads.ts';
import { extractRepository, type OnProgress } from './extraction/extract-files.ts';
import { hashOfLinks, indexImporters, linkAllFiles } from './file-links.ts';
import { testFinderFor } from './find-tests.ts';
import { takeInventory } from './inventory.ts';
import { createLinkers, findRoles } from './link.ts';
import { LazySourceFile, type Linking } from './source-file.ts';
import { indexTerms } from './term-index.ts';
import { trackReads } from './tracked-reads.ts';
import { invalidProjectFileWarnings, unanalysedTestsWarnings, unparsedFileWarnings } from './warnings.ts';
import type { ExtractedFile, FileLinks, SourceFile, Workspace, WorkspaceInputs } from './workspace.ts';

/** What is kept of a workspace between runs. */
export interface EarlierWorkspace {
  inputs: WorkspaceInputs;
  files: ReadonlyMap<string, EarlierFile>;
  invalidFiles: ReadonlyMap<string, string>;
}

export type EarlierFile = ExtractedFile & { role: FileRole; links: FileLinks };

export interface ReadOptions {
  earlier?: EarlierWorkspace | null;
  onProgress?: OnProgress;
}

export async function readWorkspace(
  regularFiles: Snapshot,
  config: Config,
  { earlier = null, onProgress }: ReadOptions = {},
): Promise<Workspace> {
  const reads = trackReads(regularFiles);
  const [inventory, projectFiles] = await reads.during(() => takeInventory(reads.snapshot, config));
  const { snapshot } = inventory;
  const layout = digest(JSON.stringify([config, [...snapshot.links]]), snapshot.files.join('\0'), projectFiles);
  const hasSameLayout = layout === earlier?.inputs.layout;
  const extracted = await extractRepository(inventory, earlier && { files: earlier.files, hasSameLayout }, onProgress);

  const [{ roles, linkers }, linkerFiles] = await reads.during(async () => {
    const found = await findRoles(inventory, extracted);
    return { roles: found, linkers: await createLinkers(inventory, extracted, found) };
  });
  const linkHashes = Float64Array.from(extracted, ({ summary }) => summary.linkHash);
  const inputs = { layout, linkers: digest(layout, linkerFiles, [...roles.values()].join(), linkHashes) };
  const linking: Linking = {
    paths: snapshot.files,
    aliases: inventory.aliases,
    linkers,
    declaredLoadsOf: findDeclaredLoads(inventory),
    testOf: testFinderFor(inventory, linkers),
  };
  const list = extracted.map((file): SourceFile => new LazySourceFile(file, roles.get(file.path) as FileRole, linking));
  const files = new Map(list.map((file) => [file.path, file]));
  if (inputs.linkers === earlier?.inputs.linkers) {
    keepLinks(files, earlier, linking);
    // Some of them are found only when the linkers are asked about every file.
    for (const [path, problem] of earlier.invalidFiles) inventory.invalidFiles.set(path, problem);
  } else linkAllFiles(list, linking);

  const filesWith = indexTerms(list);
  const warnings = [
    ...invalidProjectFileWarnings(inventory.invalidFiles),
    ...unparsedFileWarnings(filesWith('problem')),
    ...unanalysedTestsWarnings(linkers),
  ];
  return {
    ...inventory,
    files,
    filesWith,
    importersOf: indexImporters(list, snapshot.files),
    linkers,
    warnings,
    inputs,
  };
}

/** The linkers would give the same answers as before, but an edited file may have other strings to ask about. */
function keepLinks(files: ReadonlyMap<string, SourceFile>, earlier: EarlierWorkspace, linking: Linking): void {
  for (const file of files.values()) {
    const { summary, links } = earlier.files.get(file.path) as EarlierFile;
    file.links = summary === file.summary ? links : { ...links, hash: hashOfLinks(file, links, linking, files) };
  }
}

function digest(...pieces: (string | Float64Array)[]): string {
  const hash = createHash('sha256');
  for (const piece of pieces) hash.update(piece).update('\0');
  return hash.digest('hex');
}
