// Programs that tests start. For the affected set, whatever cannot be named may be ours. The `cli_entry` heuristic
// uses only the `spawn` edges, which need the program's name and end at its entry function.
import { posix } from 'node:path';
import type { Spawn } from '../../languages/facts.ts';
import type { Program } from '../../languages/language.ts';
import type { SourceFile } from '../../languages/workspace.ts';
import { closure, groupBy, memoize, unique } from '../../support/collections.ts';
import { anyOf } from '../../support/name-lists.ts';
import { foldersAbove, joinPath } from '../../support/paths.ts';
import { functionsIn, isModule } from '../things.ts';
import { type Node, RESOLVED } from '../types.ts';
import { CHANCES, shared } from './chances.ts';
import type { Loads } from './loads.ts';
import type { Tools } from './tools.ts';

/** Programs whose job is to run other code. */
const LAUNCHER = anyOf(
  /^(?:node|tsx|ts-node|bunx?|deno|np[mx]|pnp[mx]|yarn|cargo)(?:\.exe)?$/,
  /^(?:py|python[\d.]*|pytest|uvx?|poetry|tox)(?:\.exe)?$/,
  /^(?:(?:ba|z)?sh|cmd|pwsh|env|make|just|docker)(?:\.exe)?$/,
  /[/\\]/,
);

export class Spawns {
  readonly entries = new Set<Node>();
  readonly #tools: Tools;
  readonly #loads: Loads;
  readonly #programs: Program[];
  readonly #sources: Map<string, SourceFile[]>;

  constructor(tools: Tools, loads: Loads) {
    this.#tools = tools;
    this.#loads = loads;
    const { files, linkers } = tools.draft.workspace;
    this.#programs = [...linkers.values()].flatMap((linker) => linker.programs);
    const runnable = [...files.values()].filter((file) => file.test === null || file.role === 'source');
    this.#sources = groupBy(runnable, (file) => file.package);
  }

  connect(file: SourceFile): void {
    for (const spawn of file.facts.spawns) this.#connectSpawn(this.#tools.draft.node(file, spawn.unit), spawn);
  }

  #connectSpawn(from: Node, { program, words }: Spawn): void {
    const direct = this.#programs.filter(({ name }) => program === 'named' && name === posix.basename(words[0] ?? ''));
    const open = direct.length === 0 && (program !== 'named' || LAUNCHER.test(words[0] ?? ''));
    // A path is often built a few lines away from the call that uses it.
    const nearby = open ? [...words, ...from.file.facts.strings.map(([, text]) => text)] : [];
    const named = [...direct, ...this.#programs.filter((candidate) => nearby.some((word) => names(word, candidate)))];
    for (const candidate of named) this.#start(from, candidate, 'spawn', CHANCES.spawn);
    // The product itself starts all sorts of programs; it is taken to start ours only through its own runtime.
    if (!open || (!from.testCode && program === 'unnamed')) return;
    for (const candidate of this.#programs)
      this.#start(from, candidate, 'reference', shared(CHANCES.guess, this.#programs.length));
    // A script of another package is named by its path from somewhere above the test.
    const { files } = this.#tools.draft.workspace;
    const scripts = nearby.flatMap((word) =>
      foldersAbove(from.file.path).flatMap((folder) => files.get(joinPath(folder, word)) ?? []),
    );
    for (const folder of unique([from.file, ...scripts].map((file) => file.package)))
      this.#loads.doubt(from, this.#pathsIn(folder));
  }

  #start(from: Node, { entry }: Program, kind: 'spawn' | 'reference', chance: number): void {
    const { draft, resolver } = this.#tools;
    const top = draft.module(entry.file, from.file);
    draft.connect(from, top, 'load', chance);
    const things = resolver.target(entry, from.file);
    const entries = things.some(isModule) ? calledOnLoad(top) : functionsIn(things);
    if (from.testCode) for (const node of entries) this.entries.add(node);
    const attributes = kind === 'spawn' && from.testCode;
    for (const node of entries) draft.connect(from, node, attributes ? 'spawn' : 'reference', chance);
  }

  /** A word that a spawning test passes, such as a subcommand, often names the module that handles it. */
  connectSubcommands(file: SourceFile): void {
    const { draft } = this.#tools;
    const imported = file.resolutions.flatMap(({ targets }) =>
      targets.flatMap((target) => draft.workspace.files.get(target.file) ?? []),
    );
    const helpers = closure(draft.nodesOf.get(file.path) ?? [], (node) =>
      node.outgoing.flatMap(({ to, kind }) => (kind === 'inline' && to.testCode ? to : [])),
    );
    if (
      ![...imported, ...[...helpers].map((node) => node.file)].some(
        (other) => other.facts.spawns.length > 0 && other.role === 'test',
      )
    )
      return;
    for (const [unit, text] of file.facts.strings) {
      for (const handler of this.#handlers(file.package).get(text.replaceAll('-', '_')) ?? []) {
        draft.connect(draft.node(file, unit), handler, 'reference', CHANCES.namedInString);
      }
    }
  }

  /** For each module's name, its functions that other files call. */
  readonly #handlers = memoize((folder: string): Map<string, Node[]> => {
    const nodes = (this.#sources.get(folder) ?? []).flatMap((file) => this.#tools.draft.nodesOf.get(file.path) ?? []);
    const isEntry = (node: Node): boolean =>
      node.unit.kind === 'function' &&
      !node.testCode &&
      node.unit.container === undefined &&
      node.incoming.some(({ from }) => from.file !== node.file);
    return groupBy(nodes.filter(isEntry), (node) => posix.parse(node.file.path).name.replaceAll('-', '_'));
  });

  readonly #pathsIn = memoize((folder: string): string[] => (this.#sources.get(folder) ?? []).map((file) => file.path));
}

function names(word: string, { name, entry }: Program): boolean {
  const stem = (path: string): string => posix.parse(path).name;
  const isScript = /\.[a-z]+$/.test(word) && stem(word) === stem(entry.file);
  return isScript || posix.basename(word) === name || word === `CARGO_BIN_EXE_${name}`;
}

/** A script's entry functions are those that its top level calls. */
function calledOnLoad(top: Node): Node[] {
  const resolved = (node: Node): Node[] =>
    node.outgoing.filter((edge) => RESOLVED.has(edge.kind)).map((edge) => edge.to);
  const reached = closure([top], (node) => (node.unit.kind === 'function' ? [] : resolved(node)));
  return [...reached].filter((node) => node.unit.kind === 'function');
}
