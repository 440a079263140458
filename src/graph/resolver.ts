// Works out what values are, across files and in the same way for every language. It is demand-driven and ignores
// the order of statements; it never follows arguments into parameters, which would merge unrelated callers.
import { MODULE_CONTAINER, type Unit, type Value, type ValueId } from '../languages/facts.ts';
import type { Target } from '../languages/language.ts';
import type { SourceFile } from '../languages/workspace.ts';
import { at, ensure, gather, unique } from '../support/collections.ts';
import type { Draft } from './draft.ts';
import { Members } from './members.ts';
import {
  ANYTHING_FOREIGN,
  type ContainerThing,
  FOREIGN,
  isInitialiser,
  isOurs,
  NOTHING,
  type Thing,
  Things,
} from './things.ts';

/** Bounds on how far a value is followed and on how much it can be, which keep the cost linear. */
const MAX_DEPTH = 300;
const MAX_THINGS = 48;

export class Resolver {
  readonly things = new Things();
  readonly members: Members;
  readonly #draft: Draft;
  readonly #known = new Map<SourceFile, (readonly Thing[] | undefined)[]>();
  #depth = 0;

  constructor(draft: Draft) {
    this.#draft = draft;
    this.members = new Members(draft, this);
    this.members.attachExtensions();
    // What was resolved on the way could not see the extensions yet.
    this.#known.clear();
  }

  get isBusy(): boolean {
    return this.#depth > 0;
  }

  resolve(file: SourceFile, id: ValueId): readonly Thing[] {
    const known = ensure(this.#known, file, () => new Array(file.facts.values.length));
    const found = known[id];
    if (found) return found;
    if (this.#depth > MAX_DEPTH) return NOTHING;
    // A value that depends on itself gets nothing from that part.
    known[id] = NOTHING;
    this.#depth++;
    const things = this.#evaluate(file, at(file.facts.values, id));
    this.#depth--;
    known[id] = things.length > 1 ? unique(things).slice(0, MAX_THINGS) : things.length === 0 ? NOTHING : things;
    return known[id];
  }

  resolveAll(file: SourceFile, ids: readonly ValueId[]): readonly Thing[] {
    return gather(ids, (id) => this.resolve(file, id));
  }

  container(file: SourceFile, id: number): ContainerThing {
    const container = at(file.facts.containers, id);
    return this.things.container(container, this.#draft.node(file, container.unit));
  }

  target({ file: path, unit, members = [] }: Target, importer: SourceFile): readonly Thing[] {
    const { file } = this.#draft.module(path, importer);
    const start =
      unit === undefined ? this.container(file, MODULE_CONTAINER) : this.things.code(this.#draft.node(file, unit));
    return members.reduce<readonly Thing[]>((things, name) => this.read(things, name), [start]);
  }

  /** What reading a member gives: for a getter, what it returns. */
  read(receivers: readonly Thing[], name: string): readonly Thing[] {
    const members = gather(receivers, (receiver) => this.members.lookup(receiver, name));
    if (!members.some(accessorOf)) return members;
    return gather(members, (member) => {
      const accessor = accessorOf(member);
      return accessor === 'get' ? this.#resultOf(member) : accessor === 'set' ? NOTHING : [member];
    });
  }

  #evaluate(file: SourceFile, value: Value): readonly Thing[] {
    switch (value.kind) {
      case 'unknown':
        return NOTHING;
      case 'foreign':
        return [this.things.foreign(value.name)];
      case 'variable':
        return this.resolveAll(file, value.holds);
      case 'either':
        return this.resolveAll(file, value.options);
      case 'first':
        return this.#first(file, value.options);
      case 'unit':
        return [this.things.code(this.#draft.node(file, value.unit))];
      case 'container':
        return [this.container(file, value.container)];
      case 'import': {
        const { targets, doubts = [] } = at(file.resolutions, value.import);
        return targets.length + doubts.length === 0 ? FOREIGN : gather(targets, (target) => this.target(target, file));
      }
      case 'member':
        return this.read(this.resolve(file, value.of), value.name);
      case 'list':
        return [{ kind: 'list', items: this.resolve(file, value.of) }];
      default:
        return gather(this.resolve(file, value.of), (thing) => this.#derive(value.kind, thing));
    }
  }

  #first(file: SourceFile, options: readonly ValueId[]): readonly Thing[] {
    let fallback = NOTHING;
    for (const option of options) {
      const things = this.resolve(file, option);
      if (things.some(isOurs)) return things;
      if (things.length > 0 && (fallback.length === 0 || fallback[0] === ANYTHING_FOREIGN)) fallback = things;
    }
    return fallback;
  }

  #derive(kind: 'result' | 'bases' | 'element' | 'instance' | 'new', thing: Thing): readonly Thing[] {
    if (isInitialiser(thing)) return NOTHING;
    switch (kind) {
      case 'result':
        return this.#resultOf(thing);
      case 'bases':
        return this.members.basesOf(thing).map((base) => this.things.instance(base, true));
      case 'element':
        // Which function of a table is picked is not known, so none of them counts as resolved.
        return thing.kind === 'list' ? thing.items.filter((item) => item.kind !== 'code') : NOTHING;
      default:
        return [this.things.instance(thing, kind === 'new')];
    }
  }

  #resultOf(thing: Thing): readonly Thing[] {
    switch (thing.kind) {
      case 'code':
        return this.resolveAll(thing.node.file, thing.node.unit.returns);
      case 'container':
        return thing.container.kind === 'class' ? [this.things.instance(thing, true)] : NOTHING;
      case 'instance':
        return this.members.callOperatorOf(thing).flatMap((method) => this.#resultOf(this.things.code(method)));
      default:
        return FOREIGN;
    }
  }
}

function accessorOf(thing: Thing): Unit['accessor'] {
  return thing.kind === 'code' ? thing.node.unit.accessor : undefined;
}
