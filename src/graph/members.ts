// Finds members: exports through re-exports, methods through base classes, and implementations through subtypes.
import type { Container, ValueId } from '../languages/facts.ts';
import { append, closure, ensure, gather, groupBy } from '../support/collections.ts';
import type { Draft } from './draft.ts';
import type { Resolver } from './resolver.ts';
import {
  ANYTHING_FOREIGN,
  type ContainerThing,
  FOREIGN,
  functionsIn,
  isInitialiser,
  isModule,
  isOurs,
  NOTHING,
  type Thing,
  typeOf,
} from './things.ts';
import type { Node } from './types.ts';

/** Past this many members, a container's are looked up in a table instead of searched. */
const FEW_MEMBERS = 16;

export class Members {
  /** The containers that add to each thing from elsewhere. */
  readonly extensions = new Map<Thing, ContainerThing[]>();
  readonly #draft: Draft;
  readonly #resolver: Resolver;
  readonly #tables = new Map<ContainerThing, Map<string, Container['members']>>();
  readonly #found = new Map<Thing, Map<string, readonly Thing[]>>();
  readonly #bases = new Map<Thing, Thing[]>();
  #subtypes: Map<Thing, Thing[]> | undefined;

  constructor(draft: Draft, resolver: Resolver) {
    this.#draft = draft;
    this.#resolver = resolver;
  }

  /** Every container in the repository. */
  *containers(): Iterable<ContainerThing> {
    for (const file of this.#draft.workspace.files.values()) {
      for (const id of file.facts.containers.keys()) yield this.#resolver.container(file, id);
    }
  }

  attachExtensions(): void {
    const found = [...this.containers()].flatMap((part) => this.extendedBy(part).map((target) => ({ target, part })));
    for (const { target, part } of found) {
      // What a test patches onto the product's objects, or a helper's, is no part of them in any other test.
      const isOwn = 'node' in target && target.node.testCode && (!part.file.test || target.node.file === part.file);
      const patches = part.node.testCode && part.container.kind === 'object' && !isOwn;
      // Nor does adding to one object say anything of the others that fit the same interface.
      const isInterface =
        target.kind === 'container' && target.container.kind === 'interface' && part.container.kind === 'object';
      if (!patches && !isInterface) append(this.extensions, target, part);
    }
  }

  /** What a container adds its members to, if it is an extension. */
  extendedBy({ file, container }: ContainerThing): Thing[] {
    if (container.extends === undefined) return [];
    const targets = this.#resolver.resolve(file, container.extends).map(typeOf);
    return targets.filter((target) => target !== ANYTHING_FOREIGN && target.kind !== 'list' && !isInitialiser(target));
  }

  /** The containers that hold a thing's own members. */
  partsOf(thing: Thing): ContainerThing[] {
    const type = typeOf(thing);
    const extensions = this.extensions.get(type) ?? [];
    return type.kind === 'container' ? [type, ...extensions] : extensions;
  }

  basesOf(thing: Thing): Thing[] {
    const bases = this.#bases.get(thing) ?? this.#findBases(thing);
    if (!this.#resolver.isBusy) this.#bases.set(thing, bases);
    return bases;
  }

  #findBases(thing: Thing): Thing[] {
    return gather(this.partsOf(thing), ({ file, container }) => this.#resolver.resolveAll(file, container.bases))
      .filter((base) => !isInitialiser(base))
      .map(typeOf);
  }

  lookup(thing: Thing, name: string): readonly Thing[] {
    if (thing.kind === 'list' || thing === ANYTHING_FOREIGN) return FOREIGN;
    const byName = ensure(this.#found, typeOf(thing), () => new Map<string, readonly Thing[]>());
    const found = byName.get(name) ?? this.#search(thing, name);
    // In the middle of resolving a value, a search can come back to that value and so find less.
    if (!this.#resolver.isBusy) byName.set(name, found);
    return found;
  }

  /** The nearest definition, searching the bases level by level. */
  #search(thing: Thing, name: string): readonly Thing[] {
    const seen = new Set([typeOf(thing)]);
    for (let level = [typeOf(thing)]; level.length > 0; ) {
      const declaring = level.filter((type) => this.declares(type, name));
      const found = declaring.map((type) => this.own(type, name)).find((things) => things.length > 0);
      // A conditional re-export can name two modules; of two base classes, the first wins.
      if (found) return isModule(thing) ? gather(declaring, (type) => this.own(type, name)) : found;
      if (declaring.length > 0 && !isModule(thing)) return NOTHING;
      level = level.flatMap((type) => (type.kind === 'foreign' && type !== typeOf(thing) ? [] : this.basesOf(type)));
      level = level.filter((type) => !seen.has(type) && seen.add(type));
    }
    const submodule = isModule(thing) ? this.submodulesOf(thing).get(name) : undefined;
    if (submodule && isModule(thing)) return this.#resolver.target({ file: submodule }, thing.file);
    return [...seen].every(isOurs) ? NOTHING : FOREIGN;
  }

  declares(thing: Thing, name: string): boolean {
    return this.partsOf(thing).some((part) => this.#valuesOf(part, name).length > 0);
  }

  own(thing: Thing, name: string): readonly Thing[] {
    return gather(this.partsOf(thing), (part) => this.#resolver.resolveAll(part.file, this.#valuesOf(part, name)));
  }

  /** The values of all of a thing's own members. */
  allOwn(thing: Thing): Thing[] {
    return this.partsOf(thing).flatMap(({ file, container }) =>
      container.members.flatMap(([, id]) => this.#resolver.resolve(file, id)),
    );
  }

  submodulesOf({ file, container }: ContainerThing): ReadonlyMap<string, string> {
    return container === file.facts.containers[0] ? this.#draft.linkerOf(file).submodules(file.path) : new Map();
  }

  /** Types that extend or implement the thing, at any remove. */
  subtypesOf(thing: Thing): Thing[] {
    this.#subtypes ??= this.#indexSubtypes();
    const subtypes = this.#subtypes;
    return [...closure([typeOf(thing)], (type) => subtypes.get(type) ?? [])].slice(1);
  }

  callOperatorOf(thing: Thing): Node[] {
    const type = typeOf(thing);
    const name = type.kind === 'container' ? type.file.language.callOperator : null;
    return name === null ? [] : functionsIn(this.lookup(thing, name));
  }

  #indexSubtypes(): Map<Thing, Thing[]> {
    const subtypes = new Map<Thing, Thing[]>();
    for (const part of this.containers()) {
      if (part.container.kind === 'module') continue;
      const types = part.container.extends === undefined ? [part] : this.extendedBy(part);
      const bases = this.#resolver.resolveAll(part.file, part.container.bases).map(typeOf);
      for (const base of bases.filter(isOurs)) for (const type of types) append(subtypes, base, type);
    }
    const classes = [...this.containers()].filter(({ container }) => container.kind === 'class');
    for (const protocol of this.containers()) {
      for (const type of protocol.container.structural ? classes : [])
        if (this.#fits(type, protocol)) append(subtypes, protocol, type);
    }
    return subtypes;
  }

  #fits(type: ContainerThing, protocol: ContainerThing): boolean {
    const names = protocol.container.members.map(([name]) => name);
    if (type.file.language !== protocol.file.language || !names.some((name) => this.declares(type, name))) return false;
    const ancestry = [...closure<Thing>([type], (base) => this.basesOf(base))];
    return names.every((name) => ancestry.some((base) => this.declares(base, name)));
  }

  #valuesOf(part: ContainerThing, name: string): ValueId[] {
    const { members } = part.container;
    const named =
      members.length <= FEW_MEMBERS
        ? members.filter((member) => member[0] === name)
        : ensure(this.#tables, part, () => groupBy(members, (member) => member[0])).get(name);
    return named?.map((member) => member[1]) ?? [];
  }
}
