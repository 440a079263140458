// Edges that are based on names alone. They keep tests in the affected set and help to rank them, but never attribute.
import { methodOf } from '../../facts/units.ts';
import type { Language } from '../../languages/language.ts';
import { append, getOrCreate, memoize } from '../../support/collections.ts';
import { matchesPattern } from '../../support/star-patterns.ts';
import type { SourceFile, Workspace } from '../../workspace/workspace.ts';
import type { GraphBuilder } from '../build/graph-builder.ts';
import { type Node, simpleName } from '../types.ts';
import { WEIGHTS } from './weights.ts';

/** If more methods than this fit a call, its name says too little about which one is meant. */
const MAX_GUESSES = 12;
/** If more methods than this have the name, we do not spend time on checking which of them fit. */
const MAX_DEFINITIONS = 20 * MAX_GUESSES;

/** The functions or classes that have one name. */
class Definitions {
  readonly all: Node[] = [];
  readonly inSource: Node[] = [];
  inTests: Map<SourceFile, Node[]> | undefined;
  /** Leads to those that code must name in order to call. Undefined until it is needed, and null if there are none. */
  hub: Node | null | undefined;
  isUsed = false;

  add(node: Node): void {
    this.all.push(node);
    if (!node.testCode) this.inSource.push(node);
    else {
      this.inTests ??= new Map();
      append(this.inTests, node.file, node);
    }
  }
}

type DefinitionsByName = Map<string, Definitions>;

export class Names {
  readonly #builder: GraphBuilder;
  readonly #methods = memoize((_: Language): DefinitionsByName => new Map());
  readonly #functions = memoize((_: Language): DefinitionsByName => new Map());
  readonly #patternHubs = memoize((_: Language) => new Map<string, Node>());

  constructor(builder: GraphBuilder) {
    this.#builder = builder;
    const plugins = filesLoadedByName(builder.workspace);
    const add = (table: DefinitionsByName, node: Node): void =>
      getOrCreate(table, simpleName(node), () => new Definitions()).add(node);
    for (const node of builder.nodes) {
      const { unit, file } = node;
      if (unit.kind !== 'function' && unit.kind !== 'class') continue;
      const isMethod = methodOf(unit) !== null;
      if (!isMethod) add(this.#functions(file.language), node);
      // In `import_module(name).setup()`, a module's function is called like a method of an unknown object.
      if (isMethod || (node.parent === node.module && plugins.has(file.path))) add(this.#methods(file.language), node);
    }
  }

  /** `from` uses this member name, so it may use any method of that name. A `*` in the name stands for any text. */
  addMemberName(from: Node, name: string): void {
    if (name.includes('*')) this.#builder.connectReference(from, this.#patternHub(name, from.file), 'same_name');
    else this.#connect(from, this.#methods(from.file.language).get(name));
  }

  /** `from` uses a name that could not be resolved, so it may use any function or class of that name. */
  addFunctionName(from: Node, name: string): void {
    this.#connect(from, this.#functions(from.file.language).get(name));
  }

  /** `from` calls or reads this member of a receiver of unknown type. `fits` says which methods that use can run. */
  addGuessedCalls(from: Node, name: string, weight: number, fits: (method: Node) => boolean): void {
    const { language } = from.file;
    const definitions = this.#methods(language).get(name);
    if (!definitions) return;
    // A method that a test file defines is not used by other files.
    const inOwnFile = definitions.inTests?.get(from.file) ?? [];
    if (definitions.inSource.length + inOwnFile.length > MAX_DEFINITIONS) return;
    const candidates = definitions.inSource.concat(inOwnFile).filter(fits);
    if (candidates.length > MAX_GUESSES) return;
    const share =
      (WEIGHTS.guess * (language.semantics.commonMethods.has(name) ? WEIGHTS.commonName : 1)) / candidates.length;
    for (const candidate of candidates) this.#builder.connect(from, candidate, 'guessed_call', share * weight);
  }

  /** Whether `addMemberName` has been called with this method's name. */
  isUsed(method: Node): boolean {
    return this.#methods(method.file.language).get(simpleName(method))?.isUsed === true;
  }

  #connect(from: Node, definitions: Definitions | undefined): void {
    if (!definitions) return;
    // Some runs only outline a test file, and the result for other tests must be the same in those runs.
    definitions.isUsed ||= !(from.testCode && from.file.language.outline);
    if (definitions.hub === undefined) {
      // An implicit method is left out, since its class has an edge to it.
      const named = definitions.all.filter((node) => !methodOf(node.unit)?.implicit);
      definitions.hub = named[0] ? this.#hubTo(named, named[0].file) : null;
    }
    if (definitions.hub) this.#builder.connectReference(from, definitions.hub, 'same_name');
  }

  #patternHub(pattern: string, file: SourceFile): Node {
    return getOrCreate(this.#patternHubs(file.language), pattern, () => {
      const methods = [...this.#methods(file.language)];
      const fitting = methods.flatMap(([name, { all }]) => (matchesPattern(pattern, name) ? all : []));
      return this.#hubTo(fitting, file);
    });
  }

  #hubTo(nodes: readonly Node[], file: SourceFile): Node {
    const hub = this.#builder.addHub(file);
    for (const node of nodes) this.#builder.connectReference(hub, node, 'same_name');
    return hub;
  }
}

function filesLoadedByName({ files }: Workspace): Set<string> {
  const loads = [...files.values()].flatMap(({ resolutions }) => resolutions.flatMap((resolution) => resolution.loads));
  const lists = new Set(loads.flatMap((load) => (load.kind === 'possible_by_name' ? [load.files] : [])));
  return new Set([...lists].flat());
}
