// The state of a walk over one Python file.
import type { ContainerId, UnitId, ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, MODULE_CONTAINER, MODULE_UNIT, UNKNOWN } from '../../../facts/ids.ts';
import type { Scope } from '../../shared/scope.ts';
import { TreeFactsBuilder } from '../../shared/tree-sitter/facts-builder.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';

/** The class whose body is being walked. */
interface Owner {
  container: ContainerId;
  name: string;
  holdsTests: boolean;
}

/** What changes on entering a function or a class. */
export interface Context {
  owner: Owner | null;
  /** The class of the method that we are in, and the variable that is its `self`. */
  method: { container: ContainerId; self: ValueId } | null;
  /** The scope that a nested function sees, which is never a class's. */
  outerScope: Scope;
  /** The unit that runs `def` and `class` statements here, with their decorators and defaults. */
  definer: UnitId;
}

export class Walk extends TreeFactsBuilder<Context> {
  context: Context = { owner: null, method: null, outerScope: this.scope, definer: MODULE_UNIT };
  hasStarImport = false;
  /** Inside `if TYPE_CHECKING:`. */
  typesOnly = false;
  /** The dotted name that each imported name stands for. */
  readonly origins = new Map<ValueId, string>();

  get module(): ValueId {
    return this.values.container(MODULE_CONTAINER);
  }

  /** An undeclared name comes from a star import, or is a built-in. */
  find(name: string): ValueId {
    return (
      this.scope.find(name) ??
      (this.hasStarImport ? this.values.first(this.values.member(this.module, name), EXTERNAL) : EXTERNAL)
    );
  }

  assign(name: string, value: ValueId): ValueId {
    const variable = this.scope.find(name) ?? UNKNOWN;
    this.values.assign(variable, value);
    return variable;
  }

  /** An expression such as `mock.patch.object` as a dotted name, with its root under the name that it was imported by. */
  dotted(node: Syntax | undefined): string {
    if (node?.type === 'attribute') return `${this.dotted(node.get('object'))}.${node.get('attribute')?.text}`;
    if (node?.type !== 'identifier') return '';
    return this.origins.get(this.scope.find(node.text) ?? UNKNOWN) ?? node.text;
  }
}

export function lastName(dotted: string): string {
  return dotted.slice(dotted.lastIndexOf('.') + 1);
}
