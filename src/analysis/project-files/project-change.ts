// Reads what a change does to the files that are about the project. Nothing here needs the graph.
import { posix } from 'node:path';
import { LANGUAGES, languageOf } from '../../languages/index.ts';
import type { Tool } from '../../languages/packaging.ts';
import type { Change, FileChange } from '../../repo/types.ts';
import { unique } from '../../support/collections.ts';
import { globMatcher } from '../../support/globs.ts';
import type { FileRoles } from '../../workspace/file-roles.ts';
import { readTexts } from '../../workspace/project-models.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { COMMON_TOOLS } from './common-tools.ts';
import type { Difference, Ecosystem } from './differences.ts';
import { installedPlugins, type SiblingUse, siblingUses } from './manifest-uses.ts';
import { compareEcosystem, isRead, isVendored, readManifests } from './read-ecosystem.ts';
import { readTestRuns, type TestRun } from './test-runs.ts';
import { toolOfFile } from './tools.ts';
import type { Sources } from './versions.ts';
import { changedWorkflows } from './workflows.ts';

export interface ProjectChange {
  differences: Difference[];
  /** The changed files that `differences` fully describe. */
  described: ReadonlySet<string>;
  ecosystems: Ecosystem[];
  tools: readonly Tool[];
  runs: TestRun[];
  siblings: SiblingUse[];
  /** The text of each file of code. */
  texts: ReadonlyMap<string, string>;
}

export const NO_PROJECT_CHANGE: ProjectChange = {
  differences: [],
  described: new Set(),
  ecosystems: [],
  tools: [],
  runs: [],
  siblings: [],
  texts: new Map(),
};

export async function readProjectChange(workspace: Workspace, change: Change): Promise<ProjectChange> {
  const { roles } = workspace;
  const isIgnored = globMatcher(workspace.config.ignore_changes);
  const edited = change.files.filter(({ file, previousFile }) => !isIgnored(file) || !isIgnored(previousFile ?? file));
  const possible = edited.filter(
    ({ file }) => (roles.isSkipped(file) || mayBeProjectFile(roles, file)) && !change.after.links.has(file),
  );
  if (possible.length === 0) return NO_PROJECT_CHANGE;
  const ecosystems = await loadEcosystems();
  const files = possible.filter(({ file }) => !isForeign(ecosystems, roles, file));
  const tools = [...COMMON_TOOLS, ...ecosystems.flatMap(({ packaging }) => packaging.tools)];
  const sources = sourcesOf({ ...change, files: edited }, ecosystems, tools, roles);
  const changed = ecosystems.filter((each) =>
    [...sources.changed].some((path) => isRead(each, roles, path) || isVendored(each, roles, path)),
  );
  const whole = [...files.flatMap((file) => toolFile(tools, roles, file)), ...(await changedWorkflows(change, files))];
  const inParts = (await Promise.all(changed.map((each) => compareEcosystem(each, sources)))).flat();
  const differences = [...whole, ...inParts];
  // An update may also come from a manifest that was added, and that was not compared.
  const compared = new Set([...whole, ...inParts.filter(({ kind }) => kind !== 'update')].map(({ file }) => file));
  const described = new Set(files.map(({ file }) => file).filter((file) => compared.has(file)));
  const needsCode = differences.some(({ kind }) => kind !== 'inert' && kind !== 'setting');
  const uses = needsCode ? await readUses(workspace, ecosystems, sources) : NO_PROJECT_CHANGE;
  return { ...uses, differences, described, ecosystems, tools };
}

/** What shows who uses a tool or a package. */
async function readUses(
  workspace: Workspace,
  ecosystems: Ecosystem[],
  sources: Sources,
): Promise<Pick<ProjectChange, 'runs' | 'siblings' | 'texts'>> {
  const [runs, siblings]: [TestRun[][], SiblingUse[][]] = [[], []];
  for (const ecosystem of ecosystems) {
    const manifests = await readManifests(ecosystem, sources);
    runs.push(await readTestRuns(workspace, ecosystem), installedPlugins(ecosystem, manifests, workspace.roles));
    siblings.push(siblingUses(ecosystem, manifests, workspace.roles));
  }
  const texts = await readTexts(workspace.snapshot, [...workspace.files.keys()]);
  return { runs: runs.flat(), siblings: siblings.flat(), texts };
}

async function loadEcosystems(): Promise<Ecosystem[]> {
  const loaded = await Promise.all(
    LANGUAGES.map(async (language) => ({ language, packaging: await language.loadPackaging?.() })),
  );
  return loaded.filter((each): each is Ecosystem => each.packaging !== undefined);
}

/** A manifest or a linter's settings among the tests is data for them. Only code has the role `test`, hence `.js`. */
function mayBeProjectFile(roles: FileRoles, path: string): boolean {
  const role = roles.roleOf(path);
  if (role === 'other') return roles.roleOf(posix.join(path, '../file.js')) !== 'test';
  // `.eslintrc.js` counts as source.
  return role === 'excluded' || (role === 'source' && posix.dirname(path) === roles.packageOf(path));
}

/** It is an installed package or a bundle, and not a copy that the project keeps in order to build with it. */
function isForeign(ecosystems: Ecosystem[], roles: FileRoles, path: string): boolean {
  return roles.isSkipped(path) && !ecosystems.some((each) => isVendored(each, roles, path));
}

function sourcesOf(
  { before, after, files }: Change,
  ecosystems: Ecosystem[],
  tools: Tool[],
  roles: FileRoles,
): Sources {
  const touched = new Set(files.flatMap(({ file, previousFile }) => [file, previousFile ?? file]));
  const candidates = unique([...after.files, ...touched]).filter(
    (path) =>
      !languageOf(path) &&
      ecosystems.some((each) => isRead(each, roles, path)) &&
      !isForeign(ecosystems, roles, path) &&
      !toolOfFile(tools, roles, path),
  );
  const vendored = [...touched].filter((path) => ecosystems.some((each) => isVendored(each, roles, path)));
  const changed = new Set([...candidates.filter((path) => touched.has(path)), ...vendored]);
  return { before, after, roles, candidates, changed };
}

function toolFile(tools: Tool[], roles: FileRoles, { file, previousFile }: FileChange): Difference[] {
  const tool = toolOfFile(tools, roles, file);
  if (!tool || tool !== toolOfFile(tools, roles, previousFile ?? file)) return [];
  return [
    {
      kind: 'tool',
      file,
      what: `${file} (for ${tool.name})`,
      tool: { ...tool, words: [...tool.words, posix.basename(file)] },
    },
  ];
}
