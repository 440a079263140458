// Reads a snapshot into linked facts: all that the graph is built from.
import type { Config } from '../repo/config.ts';
import type { Snapshot } from '../repo/types.ts';
import type { FileRole } from '../schema/changed.ts';
import type { Warning } from '../schema/common.ts';
import { relativeTo } from '../support/paths.ts';
import { emptyFacts } from './extraction.ts';
import type { FileFacts } from './facts.ts';
import { LANGUAGES, languageOf, opaqueLanguageOf } from './index.ts';
import type { Language, Linker, Resolution, TestTarget } from './language.ts';
import { Layout, matcher } from './layout.ts';
import { linkLanguages, resolveFiles, textsOf, unseenWarnings } from './linking.ts';
import { type FileReading, type ReadOptions, readFacts, readOutlines } from './reading.ts';
import type { Runner } from './runner.ts';
import { tuneEngine } from './tuning.ts';

export interface SourceFile {
  path: string;
  language: Language;
  role: FileRole;
  package: string;
  facts: FileFacts;
  /** It is a test file that has not been parsed: its facts say only what it may load and name. */
  outlined: boolean;
  /** We cannot tell what it loads, so it may load anything. */
  opaque: boolean;
  /** What each of its imports means. */
  resolutions: Resolution[];
  /** Null unless it is a test file that a runner starts from. */
  test: TestTarget | null;
}

export interface Workspace {
  paths: ReadonlySet<string>;
  layout: Layout;
  /** Every file of code, by path. */
  files: ReadonlyMap<string, SourceFile>;
  linkers: ReadonlyMap<Language, Linker>;
  /** The text of manifests and of tools' configuration. */
  projectTexts: ReadonlyMap<string, string>;
  warnings: Warning[];
  /** Linkers that still see files that are gone, to find who used to import them. */
  linkersWith(deleted: readonly string[]): Promise<ReadonlyMap<Language, Linker>>;
  /** The same workspace, with these outlined files parsed. */
  withParsed(paths: readonly string[]): Promise<Workspace>;
}

export interface WorkspaceOptions extends ReadOptions {
  /** Test files are outlined rather than parsed, if there are at least this many. */
  outlineFrom?: number;
}

/** What stays the same each time that a workspace is linked. */
interface Origin {
  snapshot: Snapshot;
  config: Config;
  options: ReadOptions;
  paths: ReadonlySet<string>;
  layout: Layout;
  projectTexts: ReadonlyMap<string, string>;
}

export async function readWorkspace(
  snapshot: Snapshot,
  config: Config,
  options: WorkspaceOptions = {},
): Promise<Workspace> {
  const paths = new Set(snapshot.files);
  const layout = new Layout(paths, config);
  const code = snapshot.files.filter((path) => languageOf(path) && !layout.isBulk(path));
  tuneEngine(code.length);
  const outlines = await readOutlines(snapshot, code, layout, options.outlineFrom);
  const rest = code.filter((path) => !outlines.has(path));
  const parsed = await readFacts(snapshot, rest, layout, options);
  const isProjectFile = (path: string): boolean => LANGUAGES.some((language) => language.isProjectFile(path));
  const projectTexts = await textsOf(snapshot, layout, isProjectFile);
  return linkWorkspace({ snapshot, config, options, paths, layout, projectTexts }, new Map([...outlines, ...parsed]));
}

async function linkWorkspace(origin: Origin, readings: ReadonlyMap<string, FileReading>): Promise<Workspace> {
  const { snapshot, config, options, paths, layout, projectTexts } = origin;
  const files = sourceFiles(origin, readings);
  const warnings: Warning[] = [];
  const link = (visible: ReadonlySet<string>, sink: Warning[]): Promise<Map<Language, Linker>> =>
    linkLanguages({ snapshot, layout, files, projectTexts, visible, warnings: sink });
  const linkers = await link(paths, warnings);
  warnings.push(...resolveFiles(files, linkers, layout), ...[...linkers.values()].flatMap(unseenWarnings));
  for (const entry of config.test_commands.toReversed()) useCommand(files, entry);
  return {
    paths,
    layout,
    files,
    linkers,
    projectTexts,
    warnings,
    linkersWith: (deleted) => link(new Set([...paths, ...deleted]), []),
    withParsed: async (wanted) =>
      linkWorkspace(origin, new Map([...readings, ...(await readFacts(snapshot, wanted, layout, options))])),
  };
}

function sourceFiles({ paths, layout }: Origin, readings: ReadonlyMap<string, FileReading>): Map<string, SourceFile> {
  const files = new Map<string, SourceFile>();
  for (const path of paths) {
    const language = languageOf(path) ?? opaqueLanguageOf(path);
    if (!language) continue;
    const { role, facts, outlined = false } = readings.get(path) ?? { role: layout.roleOf(path), facts: emptyFacts() };
    const opaque = !readings.has(path) || facts.problem !== undefined;
    const folder = layout.packageOf(path);
    files.set(path, { path, language, role, package: folder, facts, outlined, opaque, resolutions: [], test: null });
  }
  return files;
}

function useCommand(files: Map<string, SourceFile>, { tests, run, folder }: Config['test_commands'][number]): void {
  const applies = matcher(tests);
  const argument = (file: string): string => relativeTo(folder, file).replace(/^(?=-)/, './');
  const runner: Runner = {
    name: 'configured',
    commands: (paths) => [{ folder, args: [...run, ...paths.map(argument)] }],
  };
  for (const file of files.values()) if (file.test && applies(file.path)) file.test = { runner };
}
