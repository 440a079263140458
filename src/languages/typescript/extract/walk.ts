// The state of a walk over one TypeScript or JavaScript file.

import type * as t from '@babel/types';
import type { ContainerId, UnitId, ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, MODULE_CONTAINER } from '../../../facts/ids.ts';
import type { UnitLocation } from '../../../facts/units.ts';
import { FactsBuilder } from '../../shared/facts-builder.ts';
import type { Scope } from '../../shared/scope.ts';
import type { UnitHeader } from '../../shared/unit-headers.ts';
import { spanOf } from '../../shared/walk-state.ts';

/**
 * What the surrounding code tells us about an expression. In `const total = () => …`, the arrow function has no name of
 * its own, and the declaration passes `total` down to it.
 */
export interface Hint {
  /**
   * The name under which a function is listed. Without one it is a closure. For an object literal it is the prefix of
   * its methods' names, and '' means no prefix.
   */
  name?: string;
  /** Where that name is written. */
  nameNode?: t.Node;
  /** The statement or member above which its documentation is written: the whole of `export const total = …`. */
  docNode?: t.Node;
  /** The declared type: `Cart` in `const cart: Cart = { … }`. */
  type?: ValueId;
  /** For a method: the class or object that it belongs to. */
  container?: ContainerId;
  /** For a method: what `this` refers to in its body. */
  thisValue?: ValueId;
  /** For an accessor that its own syntax does not mark as one: `{ get: () => … }` in a property descriptor. */
  accessor?: 'get' | 'set';
  /** The value of a callback's first parameter: an item of `carts` in `carts.map((cart) => …)`. */
  firstParameter?: ValueId;
}

export const NO_HINT: Hint = {};

export class Walk extends FactsBuilder {
  /** The file uses vitest's in-source tests: `if (import.meta.vitest) { … }`. */
  hasInSourceTests = false;
  /** What `this` refers to here. */
  thisValue: ValueId = EXTERNAL;
  /** The scope to which a `var` declaration belongs. */
  functionScope: Scope = this.scope;
  /** The declared return type of the current function. */
  returnType: ValueId | undefined;
  /** The container to which `export` adds members: the module, or a namespace in it. */
  exports: ContainerId = MODULE_CONTAINER;
  /** The import of the JSX runtime, which is added at the file's first JSX element. */
  jsxRuntime: ValueId | undefined;
  /** The text of the comments that configure JSX: `// @jsxImportSource preact`. */
  jsxPragmas = '';
  /** For each imported name, its module and then the exported name, if any: `["vitest", "it"]`. */
  readonly importOrigins = new Map<ValueId, string[]>();
  /** Variables that work as `require`: `load` after `const load = createRequire(import.meta.url)`. */
  readonly requireFunctions = new Set<ValueId>();
  /** The text of each string constant, with `*` for a computed part: `./a/*` after `const path = './a/' + name`. */
  readonly stringConstants = new Map<ValueId, string>();
  /** A tool adds imports for the file's undeclared names. */
  hasAutoImports = false;
  /** The value of each such import, by its specifier. */
  readonly autoImports = new Map<string, ValueId>();
  /** The unit of a component's instance script and template. */
  component: UnitId | null = null;
  /** The value of a name that is used and not declared. */
  undeclared: (name: string) => ValueId = () => EXTERNAL;
  /** Each comment, by the offset of the token or comment that directly follows it. */
  readonly commentBefore = new Map<number, t.Comment>();

  /** Whether the walk is outside every function, class and test. A top-level name's initialiser is at the top level. */
  get atTopLevel(): boolean {
    return this.enclosing((unit) => unit.kind !== 'variable')?.kind === 'module';
  }

  /** What a name refers to here. An undeclared name is taken for a built-in global, such as `JSON`. */
  find(name: string): ValueId {
    return this.scope.find(name) ?? EXTERNAL;
  }

  /** The module from which a name is imported, or else ''. */
  moduleOf(name: string): string {
    return this.importOrigins.get(this.find(name))?.[0] ?? '';
  }

  /** A name that is declared twice gets one variable: overloads, or `type Cart = …` beside `const Cart = …`. */
  declare(name: string, scope = this.scope): ValueId {
    return scope.own(name) ?? scope.bind(name, this.values.variable(name));
  }

  location(name: string, node: t.Node, nameNode: t.Node = node): UnitLocation {
    return this.locationAt(name, spanOf(node), nameNode.start ?? 0);
  }

  /** The header of the unit that computes the value of a top-level name. */
  initialiserHeader(name: string, node: t.Node, nameNode: t.Node = node): UnitHeader {
    return { kind: 'variable', ...this.location(name, node, nameNode) };
  }

  /** The comments directly above `node`. */
  documentation(node: t.Node): string {
    let text = '';
    for (let comment = this.commentBefore.get(node.start ?? 0); comment; ) {
      text = `${comment.value}\n${text}`;
      comment = this.commentBefore.get(comment.start ?? 0);
    }
    return text;
  }
}
