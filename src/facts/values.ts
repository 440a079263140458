// How each expression of a file gets its value. `graph/resolve/` later works out which code that value is.
import type { ContainerId, ImportId, UnitId, ValueId } from './ids.ts';

export type Value =
  /** An expression that the extractor does not follow. */
  | { kind: 'unknown' }
  /** A literal, a built-in or a library's value: `42`, `JSON`, `Vec`. */
  | { kind: 'external'; name: string }
  /** A name, with every value that is assigned to it anywhere in its scope. */
  | { kind: 'variable'; name: string; assigned: ValueId[] }
  /** A function or another unit of this file. */
  | { kind: 'unit'; unit: UnitId }
  /** A class, an object literal or another container of this file. */
  | { kind: 'container'; container: ContainerId }
  /** The module that an import refers to. */
  | { kind: 'import'; import: ImportId }
  /** `cart.total`. A `*` in the name stands for a computed part: `getattr(self, "on_" + event)` is `on_*`. */
  | { kind: 'member'; of: ValueId; name: string }
  /** A collection whose items are `of`: `[cart]`, `Cart[]`. */
  | { kind: 'list'; of: ValueId }
  /** An item of the collection `of`: `carts[0]`. */
  | { kind: 'element'; of: ValueId }
  /** What a call of `of` returns: `makeCart()`. */
  | { kind: 'result'; of: ValueId }
  /** The base classes of `of`: `super`. */
  | { kind: 'bases'; of: ValueId }
  /** An object whose declared type is `of`, so it may be of a subtype: `cart: Cart`. */
  | { kind: 'instance'; of: ValueId }
  /** An object of exactly the type `of`: `new Cart()`. */
  | { kind: 'new'; of: ValueId }
  /** Any of the options: `a ?? b`. */
  | { kind: 'either'; options: ValueId[] }
  /** The first option that resolves to the repository's code, as for a name that several `use x::*` may provide. */
  | { kind: 'first'; options: ValueId[] };

/** Anything with named members. One search serves a module's re-exports and a class's inherited methods. */
export interface Container {
  kind: 'module' | 'class' | 'interface' | 'object';
  name: string;
  /** The code that defines it. */
  unit: UnitId;
  members: [name: string, value: ValueId][];
  /** Where to look for a member that it lacks: base classes, implemented traits, and `export * from` modules. */
  bases: ValueId[];
  /** Any class that has all of its members implements it, as with Python's `Protocol`. */
  structural?: boolean;
  /** The class whose constructor runs when this class or a subclass is defined: `class Model(metaclass=Meta)`. */
  metaclass?: ValueId;
  /** Set on an extension, which adds members to this other value: `impl Cart { … }`, `app.use = …`. */
  extends?: ValueId;
}
