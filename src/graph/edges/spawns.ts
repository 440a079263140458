// Edges for code that starts a process. A `spawn` edge, which the `cli_entry` heuristic follows, needs the name of one
// of the repository's programs. A command that we cannot identify may run any of them, or any module of the package.
import { posix } from 'node:path';
import type { Spawn } from '../../facts/file-facts.ts';
import { LANGUAGES } from '../../languages/index.ts';
import { isPossibleLoad, type Program } from '../../languages/linker.ts';
import { groupBy, unique } from '../../support/collections.ts';
import { foldersAbove, joinPath } from '../../support/paths.ts';
import { entryPointsOf, isLoadable } from '../../workspace/workspace.ts';
import type { CodeEdges } from '../build/code-edges.ts';
import { functionsIn, isModule } from '../resolve/referents.ts';
import type { Node } from '../types.ts';
import type { EdgeContext } from './context.ts';
import { sharedWeight, WEIGHTS } from './weights.ts';

/** Programs that run other programs. Each language adds its own. */
const SHELLS = /^(?:(?:ba|z)?sh|cmd|pwsh|env|make|just|docker)$/;

interface SpawnContext extends EdgeContext {
  code: CodeEdges;
  programs: Program[];
  /** The paths of each package's modules. */
  modulesOf: ReadonlyMap<string, string[]>;
  entries: Set<Node>;
}

/** Returns the entry functions of the programs that tests start, or may start. */
export function connectSpawns(edges: EdgeContext, code: CodeEdges): Set<Node> {
  const { files, linkers } = edges.builder.workspace;
  const packages = groupBy([...files.values()].filter(isLoadable), (file) => file.package);
  const context: SpawnContext = {
    ...edges,
    code,
    programs: entryPointsOf(linkers.values(), 'program'),
    modulesOf: new Map([...packages].map(([folder, modules]) => [folder, modules.map(({ path }) => path)])),
    entries: new Set(),
  };
  for (const file of files.values())
    for (const spawn of file.facts.spawns) connectSpawn(context, edges.builder.node(file, spawn.unit), spawn);
  return context.entries;
}

function connectSpawn(context: SpawnContext, from: Node, { program, words }: Spawn): void {
  const { programs } = context;
  const [command = ''] = words;
  const direct = programs.filter(({ name }) => program === 'named' && name === posix.basename(command));
  const isUnidentified = direct.length === 0 && (program !== 'named' || isLauncher(command));
  // The program's path is often built elsewhere in the file: `const CLI = join(root, "cli.js")`.
  const strings = isUnidentified ? [...words, ...from.file.facts.strings.map(([, text]) => text)] : [];
  const named = programs.filter((candidate) => strings.some((text) => namesProgram(text, candidate)));
  for (const started of [...direct, ...named]) connectProgram(context, from, started, 'spawn', WEIGHTS.spawn);

  const { declaredLoads } = from.file;
  for (const load of declaredLoads?.filter(isPossibleLoad) ?? []) context.possibleLoads.add(from, load);
  if (declaredLoads) return;
  // Product code starts many other programs, so `spawn(editor)` there is not taken to start one of ours.
  if (!isUnidentified || (!from.testCode && program === 'unnamed')) return;
  for (const candidate of programs)
    connectProgram(context, from, candidate, 'reference', sharedWeight(WEIGHTS.guess, programs.length));
  for (const folder of packagesOfScripts(context, from, strings))
    context.possibleLoads.add(from, { kind: 'possible', files: context.modulesOf.get(folder) ?? [] });
}

function connectProgram(
  { builder, resolver, code, entries }: SpawnContext,
  from: Node,
  { entry }: Program,
  kind: 'spawn' | 'reference',
  weight: number,
): void {
  const module = builder.module(entry.file, from.file);
  builder.connect(from, module, 'load', weight);
  const referents = resolver.target(entry, from.file);
  for (const node of referents.some(isModule) ? code.calledOnLoad(module) : functionsIn(referents)) {
    if (from.testCode) entries.add(node);
    builder.connect(from, node, from.testCode ? kind : 'reference', weight);
  }
}

/** The package of `from`, and that of any file which a string names by a path from a folder above `from`. */
function packagesOfScripts({ builder }: SpawnContext, from: Node, strings: readonly string[]): string[] {
  const scripts = strings.flatMap((text) =>
    foldersAbove(from.file.path).flatMap((folder) => builder.workspace.files.get(joinPath(folder, text)) ?? []),
  );
  return unique([from.file, ...scripts].map((file) => file.package));
}

/** A shell, an interpreter, a package manager, or a path, which may be that of one of the repository's scripts. */
function isLauncher(command: string): boolean {
  const name = command.replace(/\.exe$/, '');
  return /[/\\]/.test(name) || SHELLS.test(name) || LANGUAGES.some(({ toolchain }) => toolchain.launchers.test(name));
}

/** `"shop"`, `"bin/shop"` and `"dist/cli.js"` all name a program `shop` whose entry is `src/cli.ts`. */
function namesProgram(text: string, { name, aliases, entry }: Program): boolean {
  const stem = (path: string): string => posix.parse(path).name;
  const namesScript = /\.[a-z]+$/.test(text) && stem(text) === stem(entry.file);
  return namesScript || posix.basename(text) === name || aliases.includes(text);
}
