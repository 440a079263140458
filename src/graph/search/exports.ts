// Finds the code that uses a module's export by its name. Edges cannot tell this for a name that has no node: one that
// was removed, or that the module only imports and exports again.
import { MODULE_CONTAINER, type ValueId } from '../../facts/ids.ts';
import type { Value } from '../../facts/values.ts';
import { append, at, getOrCreate, groupBy, memoize, reachableFrom } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import type { NodeTable } from '../node-table.ts';
import { addressOf, type ContainerReferent, isModule, type Referent } from '../resolve/referents.ts';
import type { Resolver } from '../resolve/resolver.ts';
import type { ExportIndex, ExportUse } from '../types.ts';

type Member = Extract<Value, { kind: 'member' }>;
type MemberValue = { file: SourceFile; id: ValueId; value: Member };

export class Exports implements ExportIndex {
  readonly #nodes: NodeTable;
  readonly #resolver: Resolver;

  constructor(nodes: NodeTable, resolver: Resolver) {
    this.#nodes = nodes;
    this.#resolver = resolver;
  }

  usesOf(file: SourceFile, names: readonly string[], removed: readonly string[]): ExportUse[] {
    const nodes = this.#nodes;
    const changed = new Map<SourceFile, Set<string>>([[file, new Set(names)]]);
    const removedNames = new Set(removed);
    const pending = names.map((name) => ({ file, name, isRemoved: removedNames.has(name) }));
    const uses: ExportUse[] = [];
    for (const { file: exporter, name, isRemoved } of pending) {
      for (const { file: user, id, value } of this.#membersMeaning(exporter, name)) {
        const { same, derived } = this.#valuesFrom(user, id);
        const { sitesOf, exportsOf } = this.#usesIn(user);
        for (const site of [...derived].flatMap((each) => sitesOf.get(each) ?? []))
          uses.push({ node: nodes.unit(user, site.unit), inspects: !same.has(site.value) });
        const receiver = at(user.facts.values, value.of);
        if (isRemoved && receiver.kind === 'import') {
          const { kind, unit } = at(user.facts.imports, receiver.import);
          if (kind === 'module') uses.push({ node: nodes.unit(user, unit), inspects: true });
        }
        const known = getOrCreate(changed, user, () => new Set());
        for (const [next] of [...derived].flatMap((each) => exportsOf.get(each) ?? []))
          if (!known.has(next) && known.add(next)) pending.push({ file: user, name: next, isRemoved: false });
      }
    }
    const hubs = [...changed].flatMap(([each, own]) =>
      own.size > 0 ? (nodes.connectedExtra(['members', ...addressOf(this.#module(each))]) ?? []) : [],
    );
    return [...uses, ...hubs.map((node) => ({ node, inspects: false }))];
  }

  namesOf(file: SourceFile, specifier: string): string[] {
    const { values, imports, containers } = file.facts;
    const imported = at(containers, MODULE_CONTAINER).bases.filter((id) => {
      const value = at(values, id);
      return value.kind === 'import' && at(imports, value.import).specifier === specifier;
    });
    const modules = this.#resolver.resolveAll(file, imported).flatMap((each) => [...this.#withBases(each)]);
    return modules.flatMap((each) => (each.kind === 'container' ? each.container.members.map(([name]) => name) : '*'));
  }

  hasBrokenImport(file: SourceFile): boolean {
    const resolver = this.#resolver;
    return file.facts.values.some((value, id) => {
      if (value.kind !== 'member' || value.name === 'default' || value.name.includes('.')) return false;
      if (at(file.facts.values, value.of).kind !== 'import' || this.#isGuess(file, id)) return false;
      const modules = resolver.resolve(file, value.of).filter(isModule);
      return modules.length > 0 && !modules.some((module) => this.#mayExport(module, value.name));
    });
  }

  /** Whether it starts one of several paths that are tried in turn. Rust's `use std::io` also tries `crate::std::io`. */
  #isGuess(file: SourceFile, id: ValueId): boolean {
    const next = (each: ValueId): ValueId[] => this.#dependentsIn(file).get(each) ?? [];
    const kindOf = (each: ValueId): Value['kind'] => at(file.facts.values, each).kind;
    const paths = reachableFrom([id], (each) => next(each).filter((longer) => kindOf(longer) === 'member'));
    return [...paths].flatMap(next).some((each) => kindOf(each) === 'first');
  }

  #mayExport(module: ContainerReferent, name: string): boolean {
    const { members } = this.#resolver;
    const has = (each: Referent): boolean => each.kind === 'external' || members.declares(each, name);
    return members.submodulesOf(module).has(name) || [...this.#withBases(module)].some(has);
  }

  /** The values `x.name` in which `x` is the file's module, one that re-exports all of it, or a module that is unknown. */
  #membersMeaning(file: SourceFile, name: string): MemberValue[] {
    const resolver = this.#resolver;
    const module = this.#module(file);
    return this.#membersNamed(name).filter((member) => {
      const receivers = resolver.resolve(member.file, member.value.of);
      if (receivers.length === 0) return file.links.isPlugin;
      return receivers.some((receiver) => isModule(receiver) && this.#withBases(receiver).has(module));
    });
  }

  readonly #membersNamed = memoize((name: string): MemberValue[] =>
    this.#nodes.workspace.filesWith(`name ${name}`).flatMap((file) => this.#membersIn(file).get(name) ?? []),
  );

  readonly #membersIn = memoize((file: SourceFile) => {
    const byName = new Map<string, MemberValue[]>();
    for (const [id, value] of file.facts.values.entries())
      if (value.kind === 'member') append(byName, value.name, { file, id, value });
    return byName;
  });

  /** The values that are `id` under another name, and those that are computed from it, which include the former. */
  #valuesFrom(file: SourceFile, id: ValueId): { same: Set<ValueId>; derived: Set<ValueId> } {
    const dependents = this.#dependentsIn(file);
    const next = (each: ValueId): ValueId[] => dependents.get(each) ?? [];
    const isAlias = (each: ValueId): boolean => !('of' in at(file.facts.values, each));
    return { same: reachableFrom([id], (each) => next(each).filter(isAlias)), derived: reachableFrom([id], next) };
  }

  readonly #dependentsIn = memoize(({ facts }: SourceFile) => {
    const dependents = new Map<ValueId, ValueId[]>();
    for (const [id, value] of facts.values.entries())
      for (const input of inputsOf(value)) append(dependents, input, id);
    return dependents;
  });

  readonly #usesIn = memoize(({ facts }: SourceFile) => ({
    sitesOf: groupBy(facts.sites, ({ value }) => value),
    exportsOf: groupBy(at(facts.containers, MODULE_CONTAINER).members, ([, value]) => value),
  }));

  readonly #withBases = memoize((module: Referent) =>
    reachableFrom([module], (each) => (each.kind === 'external' ? [] : this.#resolver.members.basesOf(each))),
  );

  #module(file: SourceFile): ContainerReferent {
    return this.#resolver.container(file, MODULE_CONTAINER);
  }
}

function inputsOf(value: Value): ValueId[] {
  if (value.kind === 'variable') return value.assigned;
  if ('options' in value) return value.options;
  return 'of' in value ? [value.of] : [];
}
