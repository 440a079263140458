// Works out what each value refers to, across files and in the same way for every language. It works on demand and
// ignores the order of statements. It does not follow arguments into parameters, which would mix up unrelated callers.

import { MODULE_CONTAINER, type ValueId } from '../../facts/ids.ts';
import { TRAITS } from '../../facts/unit-table.ts';
import type { Value } from '../../facts/values.ts';
import { isPossibleLoad, type Target } from '../../languages/linker.ts';
import { at, fastFlatMap } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { type Reads, TOPIC } from '../dependencies.ts';
import type { NodeTable } from '../node-table.ts';
import { Choice } from './choice.ts';
import { Members, type ValueResolver } from './members.ts';
import {
  ANY_EXTERNAL,
  type CodeReferent,
  type ContainerReferent,
  EMPTY_LIST,
  EXTERNAL_ONLY,
  isInitialiser,
  isInRepository,
  normalised,
  type Referent,
  type ReferentTable,
  UNRESOLVED,
} from './referents.ts';
import type { Relation } from './relations.ts';
import { Solver } from './solver.ts';

/** `items = [items]` would otherwise nest without end. */
const MAX_LIST_DEPTH = 3;
const ACCESSOR = TRAITS.getter | TRAITS.setter;

export class Resolver implements ValueResolver {
  readonly referents: ReferentTable;
  readonly members: Members;
  readonly reads: Reads;
  readonly #nodes: NodeTable;
  readonly solver = new Solver((file, id) => this.#evaluateFor(file, id));
  readonly #importedFiles = new Set<SourceFile>();

  constructor(nodes: NodeTable, referents: ReferentTable, extensions: Relation, reads: Reads) {
    this.#nodes = nodes;
    this.referents = referents;
    this.reads = reads;
    this.members = new Members(this, extensions, nodes.workspace.linkers);
  }

  /** The files to which it has followed an import. */
  get importedFiles(): Iterable<SourceFile> {
    return this.#importedFiles;
  }

  /** Linking a file may call this only for that file's values, since the use of a value is not recorded. */
  resolve(file: SourceFile, id: ValueId): readonly Referent[] {
    return this.solver.get(file, id);
  }

  resolveAll(file: SourceFile, ids: readonly ValueId[]): readonly Referent[] {
    return fastFlatMap(ids, (id) => this.solver.get(file, id));
  }

  container(file: SourceFile, id: number): ContainerReferent {
    return this.referents.container(file, id);
  }

  /** What the target of an import refers to. */
  target({ file: path, unit, members = [] }: Target): readonly Referent[] {
    const { file } = this.#nodes.module(path);
    this.#importedFiles.add(file);
    const start =
      unit === undefined ? this.container(file, MODULE_CONTAINER) : this.referents.code(this.#nodes.unit(file, unit));
    return members.reduce<readonly Referent[]>((referents, name) => this.read(referents, name), [start]);
  }

  returnsOf(code: CodeReferent): readonly Referent[] {
    this.reads.add(code.id, TOPIC.returns);
    code.returns ??= code.node.unit.returns;
    return this.resolveAll(code.node.file, code.returns);
  }

  /** The value of `receiver.name`. For a getter, that is what the getter returns. */
  read(receivers: readonly Referent[], name: string): readonly Referent[] {
    const members = fastFlatMap(receivers, (receiver) => this.members.lookup(receiver, name));
    if (!members.some(isAccessor)) return members;
    return fastFlatMap(members, (member) => {
      if (!isAccessor(member)) return [member];
      return member.node.has(TRAITS.getter) ? this.returnsOf(member) : UNRESOLVED;
    });
  }

  #evaluateFor(file: SourceFile, id: ValueId): readonly Referent[] {
    const { reads } = this;
    const outer = reads.current;
    reads.current = reads.of(file);
    const referents = this.#evaluate(file, at(file.facts.values, id));
    reads.current = outer;
    return normalised(referents);
  }

  #evaluate(file: SourceFile, value: Value): readonly Referent[] {
    switch (value.kind) {
      case 'unknown':
        return UNRESOLVED;
      case 'external':
        return [this.referents.external(value.name)];
      case 'variable':
        return this.resolveAll(file, value.assigned);
      case 'either':
        return this.resolveAll(file, value.options);
      case 'first':
        return this.#first(file, value.options);
      case 'unit':
        return [this.referents.code(this.#nodes.unit(file, value.unit))];
      case 'container':
        return [this.container(file, value.container)];
      case 'import': {
        const { targets, loads } = at(file.resolutions, value.import);
        const isLibrary = targets.length === 0 && !loads.some(isPossibleLoad);
        return isLibrary ? EXTERNAL_ONLY : fastFlatMap(targets, (target) => this.target(target));
      }
      case 'member':
        return this.read(this.resolve(file, value.of), value.name);
      case 'list':
        return [EMPTY_LIST, ...this.resolve(file, value.of).filter(isKeptInList).map(this.referents.list)];
      default:
        return fastFlatMap(this.resolve(file, value.of), (referent) => this.#derive(value.kind, referent));
    }
  }

  /** The first option that is in the repository, or else the first library value, preferring one with a name. */
  #first(file: SourceFile, options: readonly ValueId[]): readonly Referent[] {
    let fallback = UNRESOLVED;
    const choice = new Choice(this.solver);
    for (const option of options) {
      const referents = choice.tryOption(() => this.resolve(file, option));
      if (choice.endsWith(referents, referents.some(isInRepository))) return choice.result;
      if (referents.length > 0 && (fallback.length === 0 || fallback[0] === ANY_EXTERNAL)) fallback = referents;
    }
    return [...choice.result, ...fallback];
  }

  #derive(kind: 'result' | 'bases' | 'element' | 'instance' | 'new', referent: Referent): readonly Referent[] {
    if (isInitialiser(referent)) return UNRESOLVED;
    switch (kind) {
      case 'result':
        return this.#resultOf(referent);
      case 'bases':
        return this.members.basesOf(referent).map((base) => this.referents.instance(base, true));
      case 'element':
        return referent.kind === 'list' && referent.item ? [referent.item] : UNRESOLVED;
      default:
        return [this.referents.instance(referent, kind === 'new')];
    }
  }

  #resultOf(referent: Referent): readonly Referent[] {
    switch (referent.kind) {
      case 'code':
        return this.returnsOf(referent);
      case 'container':
        return referent.container.kind === 'class' ? [this.referents.instance(referent, true)] : UNRESOLVED;
      case 'instance':
        return this.members.callOperatorOf(referent).flatMap((method) => this.#resultOf(this.referents.code(method)));
      default:
        return EXTERNAL_ONLY;
    }
  }
}

function isAccessor(referent: Referent): referent is CodeReferent {
  return referent.kind === 'code' && referent.node.has(ACCESSOR);
}

/** `handlers[i]()` may call any function in the list, so none of them is a resolved call. */
function isKeptInList(item: Referent): boolean {
  return item.kind !== 'code' && listDepthOf(item) < MAX_LIST_DEPTH;
}

function listDepthOf(referent: Referent | null): number {
  return referent?.kind === 'list' ? 1 + listDepthOf(referent.item) : 0;
}
