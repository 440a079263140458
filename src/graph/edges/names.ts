// Edges that are based on names alone. They keep tests in the affected set and help to rank them, but never attribute.
import { TRAITS } from '../../facts/unit-table.ts';
import type { Language } from '../../languages/language.ts';
import { groupBy, memoize } from '../../support/collections.ts';
import { type Hash, hashText } from '../../support/hash.ts';
import { matchesPattern } from '../../support/star-patterns.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import type { GraphBuilder } from '../build/graph-builder.ts';
import { type NameTable, nameScopesOf, type Reads, TOPIC } from '../dependencies.ts';
import { NameIndex } from '../name-index.ts';
import { NOTE } from '../rows.ts';
import { type Node, simpleName } from '../types.ts';
import { WEIGHTS } from './weights.ts';

/** If more methods than this fit a call, its name says too little about which one is meant. */
const MAX_GUESSES = 12;
/** If more methods than this have the name, we do not spend time on checking which of them fit. */
const MAX_DEFINITIONS = 20 * MAX_GUESSES;

/** The ids of the functions or classes that have one name, in ascending order. */
type Definitions = readonly number[];

export class Names {
  readonly #builder: GraphBuilder;
  readonly #reads: Reads;
  readonly #hubs = new Map<Definitions, Node | null>();
  /** The file for which each hub was last noted as used. */
  readonly #lastUser = new Map<Node, SourceFile>();

  constructor(builder: GraphBuilder, reads: Reads) {
    this.#builder = builder;
    this.#reads = reads;
  }

  /** `from` uses this member name, so it may use any method of that name. A `*` in the name stands for any text. */
  addMemberName(from: Node, name: string): void {
    const builder = this.#builder;
    const { file } = from;
    const isPattern = name.includes('*');
    const hub = isPattern
      ? builder.nodes.extra(['pattern', file.language.name, name])
      : this.#hubOf('methods', file.language, name);
    if (!hub) return;
    builder.connectReference(from, hub, 'same_name');
    const showsCaller = !isPattern && !(from.testCode && file.language.semantics.librariesCallAnyObject);
    if (!showsCaller || this.#lastUser.get(hub) === file) return;
    this.#lastUser.set(hub, file);
    builder.note(NOTE.usedName, hub, hub);
  }

  /** `from` uses a name that could not be resolved, so it may use any function or class of that name. */
  addFunctionName(from: Node, name: string): void {
    const hub = this.#hubOf('functions', from.file.language, name);
    if (hub) this.#builder.connectReference(from, hub, 'same_name');
  }

  /** `from` calls or reads this member of a receiver of unknown type. `fits` says which methods that use can run. */
  addGuessedCalls(from: Node, name: string, weight: number, fits: (method: Node) => boolean): void {
    const { language } = from.file;
    const definitions = this.#definitionsOf('methods', language, hashText(name));
    if (definitions.length === 0) return;
    const byOwner = this.#byOwner(definitions);
    // A method that a test file defines is not used by other files.
    const [inSource = [], inOwnFile = []] = [byOwner.get(null), byOwner.get(from.file)];
    if (inSource.length + inOwnFile.length > MAX_DEFINITIONS) return;
    const candidates = inSource.concat(inOwnFile).filter(fits);
    if (candidates.length > MAX_GUESSES) return;
    const share =
      (WEIGHTS.guess * (language.semantics.commonMethods.has(name) ? WEIGHTS.commonName : 1)) / candidates.length;
    for (const candidate of candidates) this.#builder.connect(from, candidate, 'guessed_call', share * weight);
  }

  fillHub(hub: Node, table: NameTable, language: Language, name: Hash): void {
    for (const node of this.#nodesOf(this.#definitionsOf(table, language, name)).filter(mustBeNamed))
      this.#builder.connectReference(hub, node, 'same_name');
  }

  fillPatternHub(hub: Node, language: Language, pattern: string): void {
    this.#reads.add(nameScopesOf(language).methods, TOPIC.all);
    for (const node of this.#nodesOf(this.#indexOf(language)('methods').ids))
      if (pattern === '*' || matchesPattern(pattern, simpleName(node)))
        this.#builder.connectReference(hub, node, 'same_name');
  }

  #hubOf(table: NameTable, language: Language, name: string): Node | null {
    const hash = hashText(name);
    const definitions = this.#definitionsOf(table, language, hash);
    if (definitions.length === 0) return null;
    const { nodes } = this.#builder;
    if (!this.#hubs.has(definitions))
      this.#hubs.set(
        definitions,
        definitions.some((id) => mustBeNamed(nodes.at(id))) ? nodes.extra([table, language.name, hash]) : null,
      );
    return this.#hubs.get(definitions) ?? null;
  }

  #definitionsOf(table: NameTable, language: Language, name: Hash): Definitions {
    this.#reads.add(nameScopesOf(language)[table], name);
    return this.#indexOf(language)(table).idsOf(name);
  }

  #nodesOf(ids: Definitions): Node[] {
    return ids.map((id) => this.#builder.nodes.at(id));
  }

  /** Those in test code by their files, and the others under null. */
  readonly #byOwner = memoize((definitions: Definitions) =>
    groupBy(this.#nodesOf(definitions), ({ testCode, file }) => (testCode ? file : null)),
  );

  readonly #indexOf = memoize((language: Language) =>
    memoize((table: NameTable) => new NameIndex(this.#builder.nodes, language, table)),
  );
}

/** An implicit method needs no edge from the code that names it, since its class has an edge to it. */
function mustBeNamed(node: Node): boolean {
  return !node.has(TRAITS.implicit);
}
