// The stages that turn a snapshot into a workspace.
import type { Config } from '../repo/config.ts';
import type { Snapshot } from '../repo/types.ts';
import { type ExtractOptions, extractFiles, extractRepository } from './extraction/extract-files.ts';
import { findTests } from './find-tests.ts';
import { type Inventory, takeInventory } from './inventory.ts';
import { createLinkers, markTestOnlyFiles, resolveImports } from './link.ts';
import { invalidProjectFileWarnings, unanalysedTestsWarnings, unparsedFileWarnings } from './warnings.ts';
import type { ExtractedFile, Workspace } from './workspace.ts';

export async function readWorkspace(
  snapshot: Snapshot,
  config: Config,
  options: ExtractOptions = {},
): Promise<Workspace> {
  const inventory = await takeInventory(snapshot, config);
  const extracted = await extractRepository(inventory, options);
  return linkWorkspace(inventory, await markTestOnlyFiles(inventory, extracted));
}

/** The same workspace, with these outlined files parsed. */
export async function parseOutlinedFiles(
  workspace: Workspace,
  paths: readonly string[],
  options: ExtractOptions,
): Promise<Workspace> {
  const parsed = await extractFiles(workspace, paths, options);
  return linkWorkspace(
    workspace,
    [...workspace.files.values()].map((file) => parsed.get(file.path) ?? file),
  );
}

async function linkWorkspace(inventory: Inventory, extracted: readonly ExtractedFile[]): Promise<Workspace> {
  const linkers = await createLinkers(inventory, extracted);
  const { files: resolved, imported } = resolveImports(inventory, extracted, linkers);
  const files = findTests(inventory, resolved, imported, linkers);
  return {
    ...inventory,
    files: new Map(files.map((file) => [file.path, file])),
    linkers,
    warnings: [
      ...invalidProjectFileWarnings(inventory.invalidFiles),
      ...unparsedFileWarnings(files, imported),
      ...unanalysedTestsWarnings(linkers),
    ],
  };
}
