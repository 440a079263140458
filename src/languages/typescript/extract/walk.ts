// The state of a walk over one TypeScript or JavaScript file.

import type * as t from '@babel/types';
import type { ContainerId, ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, MODULE_CONTAINER } from '../../../facts/ids.ts';
import type { UnitLocation } from '../../../facts/units.ts';
import { FactsBuilder } from '../../shared/facts-builder.ts';
import type { Scope } from '../../shared/scope.ts';
import { spanOf } from '../syntax.ts';

/** What the surrounding code says of an expression that defines something. */
export interface Hint {
  /** The name under which a function is listed. Without one it is a closure. */
  name?: string;
  /** Where that name is written, and the statement or member that its documentation precedes. */
  nameNode?: t.Node;
  documented?: t.Node;
  /** The declared type. */
  type?: ValueId;
  /** For a method: its container, and what `this` is. */
  container?: ContainerId;
  self?: ValueId;
  accessor?: 'get' | 'set';
  /** What a callback's first parameter holds. */
  firstParameter?: ValueId;
}

export class Walk extends FactsBuilder {
  hasInSourceTests = false;
  /** What `this` means here. */
  self: ValueId = EXTERNAL;
  /** Where `var` declares. */
  functionScope: Scope = this.scope;
  /** The declared return type of the current function. */
  returnType: ValueId | undefined;
  /** Where `export` adds: the module, or a namespace in it. */
  exports: ContainerId = MODULE_CONTAINER;
  jsxRuntime: ValueId | undefined;
  /** The text of the comments that configure JSX. */
  pragmas = '';
  /** For each imported name, its module and then the exported name, if any: `["vitest", "it"]`. */
  readonly origins = new Map<ValueId, string[]>();
  /** The variables that hold what `createRequire` gave. */
  readonly requires = new Set<ValueId>();
  /** The text of each constant that is a string, with `*` for each part that is not a literal. */
  readonly constants = new Map<ValueId, string>();
  /** Each comment, by the offset of the first thing after it. */
  readonly commentBefore = new Map<number, t.Comment>();

  get atTopLevel(): boolean {
    return this.enclosing((unit) => unit.kind !== 'variable')?.kind === 'module';
  }

  /** What a name means here. An undeclared name is a global of the platform. */
  find(name: string): ValueId {
    return this.scope.find(name) ?? EXTERNAL;
  }

  /** Declaring a name again, as overloads and a type beside a value do, gives the same variable. */
  declare(name: string, scope = this.scope): ValueId {
    return scope.own(name) ?? scope.bind(name, this.values.variable(name));
  }

  location(name: string, node: t.Node, nameNode: t.Node = node): UnitLocation {
    return this.locationAt(name, spanOf(node), nameNode.start ?? 0);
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
