// The fallback for a changed file that may be loaded in a way that the graph does not show.
import { posix } from 'node:path';
import { testsIn } from '../../graph/search/reachability.ts';
import type { Graph, TestFile } from '../../graph/types.ts';
import { isDeclarationFile, languageOf } from '../../languages/index.ts';
import type { Language } from '../../languages/language.ts';
import type { UnknownLoader } from '../../languages/linker.ts';
import { compareText, unique } from '../../support/collections.ts';
import { isWithin } from '../../support/paths.ts';
import { isSettingsFile, isStyleSheetOrTemplate } from '../change/file-references.ts';
import { changesCode, editedNodes, type Impact, type Referrer } from '../change/impact.ts';
import { runsUnknownFiles } from '../change/readers.ts';
import { testsOfPackage } from './whole-package.ts';

/** Files in these belong to CI, editors and the docs site, and take no part in a test run. */
const TOOL_FOLDER = /(?:^|\/)(?:\.[^/]+|docs?|examples?)\//;

export interface UnknownLoad {
  /** Completes "It may be loaded through …". */
  description: string;
  loaded: Impact[];
  tests: TestFile[];
}

export function findUnknownLoads(graph: Graph, impacts: readonly Impact[]): UnknownLoad[] {
  const unloaded = impacts.filter((impact) => isCodeThatNoTestLoads(graph, impact));
  return [
    ...throughSettings(graph, unloaded),
    ...throughEvaluation(graph, unloaded),
    ...throughUnreadFiles(graph, impacts, new Set(unloaded)),
  ];
}

function isCodeThatNoTestLoads(graph: Graph, impact: Impact): boolean {
  const { edit } = impact;
  if (!languageOf(edit.file) || edit.role === 'other' || edit.heldTests || isDeclarationFile(edit.file)) return false;
  const isEdited = edit.status === 'deleted' || changesCode(impact);
  return isEdited && editedNodes(impact).every((node) => graph.definitelyLoadedBy(node) === 0n);
}

/** Settings that a linker cannot follow, and project files that do not parse and so may hold any setting. */
function throughSettings(graph: Graph, unloaded: readonly Impact[]): UnknownLoad[] {
  const { linkers, invalidFiles } = graph.workspace;
  const invalidIn = ({ files }: Language): UnknownLoader[] =>
    [...invalidFiles.keys()]
      .filter(files.isProjectFile)
      .sort(compareText)
      .map((path) => ({ folder: posix.dirname(path), description: `a setting in ${path}` }));
  return [...linkers].flatMap(([language, { unknownLoaders }]) =>
    [...unknownLoaders, ...invalidIn(language)].flatMap(({ folder, description }) => {
      const loaded = unloaded.filter(({ edit }) => languageOf(edit.file) === language && isWithin(edit.file, folder));
      return loaded.length > 0 ? { description, loaded, tests: testsOfPackage(graph, folder) } : [];
    }),
  );
}

/** Code such as `exec(open(path).read())` may run any file of its package and language. */
function throughEvaluation(graph: Graph, unloaded: readonly Impact[]): UnknownLoad[] {
  const { workspace, tests, nodesOf, loadedBy } = graph;
  return (unloaded.length > 0 ? workspace.filesWith('reads') : []).flatMap((file) => {
    if (!runsUnknownFiles(workspace, file)) return [];
    const loaded = unloaded.filter(
      ({ edit }) => edit.package === file.package && languageOf(edit.file) === file.language,
    );
    const description = `the text that ${file.path} runs as code`;
    const module = nodesOf.get(file.path)?.slice(0, 1) ?? [];
    return loaded.length > 0 ? { description, loaded, tests: testsIn(tests, module, loadedBy) } : [];
  });
}

/**
 * A file that names the changed one, and that no code is known to read, may be read by a framework. That is likely
 * for a template that includes another, and for a settings file of the product that names source which no test loads.
 */
function throughUnreadFiles(graph: Graph, impacts: readonly Impact[], unloaded: ReadonlySet<Impact>): UnknownLoad[] {
  const mayLoad = (impact: Impact, { path, modules, readers }: Referrer): boolean => {
    if (modules.length + readers.length > 0 || TOOL_FOLDER.test(path)) return false;
    if (!languageOf(impact.edit.file)) return isStyleSheetOrTemplate(path);
    const isBesideCode = posix.dirname(path) !== graph.workspace.roles.packageOf(path);
    return unloaded.has(impact) && impact.edit.role === 'source' && isSettingsFile(path) && isBesideCode;
  };
  return unique(impacts.flatMap(({ referrers }) => referrers)).flatMap((referrer) => {
    const loaded = impacts.filter((impact) => impact.referrers.includes(referrer) && mayLoad(impact, referrer));
    if (loaded.length === 0) return [];
    const { path } = referrer;
    return { description: path, loaded, tests: testsOfPackage(graph, graph.workspace.roles.packageOf(path)) };
  });
}
