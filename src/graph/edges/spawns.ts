// Edges for code that starts a process. A `spawn` edge, which the `cli_entry` heuristic follows, needs the name of one
// of the repository's programs. A command that we cannot identify may run any of them, or any module of the package.
import { posix } from 'node:path';
import type { Spawn } from '../../facts/file-facts.ts';
import { LANGUAGES } from '../../languages/index.ts';
import { isPossibleLoad, type Program } from '../../languages/linker.ts';
import { reachableFrom, unique } from '../../support/collections.ts';
import { foldersAbove, joinPath } from '../../support/paths.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import type { GraphBuilder } from '../build/graph-builder.ts';
import { isResolvedCall } from '../edge-kinds.ts';
import { functionsIn, isModule } from '../resolve/referents.ts';
import { detailOfWeight, NOTE, type NoteRow, weightOfDetail } from '../rows.ts';
import { isFunction, type Node } from '../types.ts';
import type { EdgeContext } from './context.ts';
import { sharedWeight, WEIGHTS } from './weights.ts';

/** Programs that run other programs. Each language adds its own. */
const SHELLS = /^(?:(?:ba|z)?sh|cmd|pwsh|env|make|just|docker)$/;

export function connectSpawns(context: EdgeContext, file: SourceFile): void {
  for (const spawn of file.facts.spawns) connectSpawn(context, context.builder.node(file, spawn.unit), spawn);
}

/** For a program whose entry is a module. It needs that module's edges, so it is done once all files are linked. */
export function connectStartedModule(builder: GraphBuilder, { type, from, to, detail }: NoteRow): void {
  const kind = type === NOTE.startsModule ? 'spawn' : 'reference';
  for (const node of calledOnLoad(builder.nodes.at(to)))
    connectEntry(builder, builder.nodes.at(from), node, kind, weightOfDetail(detail));
}

/** Product code starts many other programs, so `spawn(editor)` there is not taken to start one of ours. */
export function mayRunAnyCode({ program, words: [command = ''] }: Spawn, isTestCode: boolean): boolean {
  return program === 'named' ? isLauncher(command) : isTestCode || program === 'self';
}

function connectSpawn(context: EdgeContext, from: Node, spawn: Spawn): void {
  const { program, words } = spawn;
  const programs = context.entryPoints.programs();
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
  if (!isUnidentified || !mayRunAnyCode(spawn, from.testCode)) return;
  for (const candidate of programs)
    connectProgram(context, from, candidate, 'reference', sharedWeight(WEIGHTS.guess, programs.length));
  for (const folder of packagesOfScripts(context, from, strings))
    context.possibleLoads.add(from, { kind: 'possible', files: context.entryPoints.modulesOfPackage(folder) });
}

function connectProgram(
  { builder, resolver }: EdgeContext,
  from: Node,
  { entry }: Program,
  kind: 'spawn' | 'reference',
  weight: number,
): void {
  const module = builder.nodes.module(entry.file);
  builder.connect(from, module, 'load', weight);
  const referents = resolver.target(entry);
  if (referents.some(isModule))
    builder.note(kind === 'spawn' ? NOTE.startsModule : NOTE.mayStartModule, from, module, detailOfWeight(weight));
  else for (const node of functionsIn(referents)) connectEntry(builder, from, node, kind, weight);
}

function connectEntry(
  builder: GraphBuilder,
  from: Node,
  entry: Node,
  kind: 'spawn' | 'reference',
  weight: number,
): void {
  if (from.testCode) builder.note(NOTE.spawnedEntry, entry, entry);
  builder.connect(from, entry, from.testCode ? kind : 'reference', weight);
}

/** The functions that a module's top-level code calls: `main` in a script that ends with `main()`. */
function calledOnLoad(module: Node): Node[] {
  const reached = reachableFrom([module], (node) =>
    isFunction(node) ? [] : node.outgoing.filter(isResolvedCall).map(({ to }) => to),
  );
  return [...reached].filter(isFunction);
}

/** The package of `from`, and that of any file which a string names by a path from a folder above `from`. */
function packagesOfScripts({ builder }: EdgeContext, from: Node, strings: readonly string[]): string[] {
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
