// The state of a walk over one Rust file.

import type { ContainerId, ValueId } from '../../../facts/ids.ts';
import { MODULE_CONTAINER, MODULE_UNIT, UNKNOWN } from '../../../facts/ids.ts';
import { getOrCreate } from '../../../support/collections.ts';
import { Scope } from '../../shared/scope.ts';
import { TreeFactsBuilder } from '../../shared/tree-sitter/facts-builder.ts';
import { type Request, specifierOf } from '../specifiers.ts';

/** The `impl` or trait whose items are being walked. */
export interface Owner {
  container: ContainerId;
  name: string;
  implementsTrait: boolean;
}

/** What changes on entering a module, a block, an `impl` or a macro. */
export interface Context {
  /** The file's own module, then each `mod name { … }` around the current node. */
  modules: { container: ContainerId; name: string }[];
  /** Items and type parameters. Local variables are kept apart, in `scope`, since `a::b` never refers to one. */
  items: Scope;
  /** The enclosing module and blocks that have a `use a::*`, the innermost first. */
  globContainers: ContainerId[];
  owner: Owner | null;
  /** What `Self` refers to. */
  selfType: ValueId;
  /** Inside a macro, whose code may be expanded anywhere and many times, so reports do not list its functions. */
  inMacro: boolean;
}

export class Walk extends TreeFactsBuilder<Context> {
  context: Context = {
    modules: [{ container: MODULE_CONTAINER, name: '' }],
    items: new Scope(),
    globContainers: [],
    owner: null,
    selfType: UNKNOWN,
    inMacro: false,
  };
  /** The names of the file's macros that call a method named by an argument: `$cart.$method()`. */
  readonly methodMacros = new Set<string>();
  isBuildScript = false;
  /** How many characters of macros' tokens have been parsed again. */
  reparsed = 0;
  readonly #requests = new Map<string, ValueId>();

  /** The value of something in another file, which the linker resolves. Equal requests share one import. */
  request(request: Request): ValueId {
    const specifier = specifierOf(request);
    return getOrCreate(this.#requests, specifier, () => this.import('module', specifier, MODULE_UNIT));
  }

  /** The module that is `levels` above the current one: 0 for `self`, 1 for `super`. */
  module(levels = 0): ValueId {
    const { modules } = this.context;
    const inline = modules[modules.length - 1 - levels];
    return inline
      ? this.values.container(inline.container)
      : this.request({ kind: 'super', levels: levels - modules.length + 1 });
  }

  /** What the first segment of a path means. */
  item(name: string): ValueId {
    if (name === 'Self') return this.context.selfType;
    if (name === 'self') return this.module();
    if (name === 'crate') return this.request({ kind: 'crate' });
    return this.context.items.find(name) ?? this.undeclared(name);
  }

  /**
   * A name that the file does not declare. It comes from a glob import, or else is the prelude's if it is capitalised
   * (`Vec`) and another crate if it is not (`serde`).
   */
  undeclared(name: string): ValueId {
    const globbed = this.context.globContainers.map((container) =>
      this.values.member(this.values.container(container), name),
    );
    const outside = /^[A-Z]/.test(name) ? this.values.external(name) : this.request({ kind: 'extern', name });
    return globbed.length > 0 ? this.values.first(...globbed, outside) : outside;
  }
}
