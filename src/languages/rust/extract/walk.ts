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
  /** The inline modules around the walk, the file's own first. */
  modules: { container: ContainerId; name: string }[];
  /** Items and type parameters. Local variables are in `scope`, since a path never means one. */
  items: Scope;
  /** The containers whose glob imports are in reach. */
  globs: ContainerId[];
  owner: Owner | null;
  selfType: ValueId;
  /** Code in a macro's definition has no fixed identity, so none of its functions is listed. */
  inMacro: boolean;
}

export class Walk extends TreeFactsBuilder<Context> {
  context: Context = {
    modules: [{ container: MODULE_CONTAINER, name: '' }],
    items: new Scope(),
    globs: [],
    owner: null,
    selfType: UNKNOWN,
    inMacro: false,
  };
  /** The file's macros that call a method whose name they are given. */
  readonly methodMacros = new Set<string>();
  readonly #requests = new Map<string, ValueId>();

  request(request: Request): ValueId {
    const specifier = specifierOf(request);
    return getOrCreate(this.#requests, specifier, () => this.import('module', specifier, MODULE_UNIT));
  }

  /** The module so many levels above the current one. */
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

  /** A name that comes from a glob import, another crate or the prelude. */
  undeclared(name: string): ValueId {
    const globbed = this.context.globs.map((container) => this.values.member(this.values.container(container), name));
    const outside = /^[A-Z]/.test(name) ? this.values.external(name) : this.request({ kind: 'extern', name });
    return globbed.length > 0 ? this.values.first(...globbed, outside) : outside;
  }
}
