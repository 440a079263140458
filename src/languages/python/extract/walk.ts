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
  /** The class of the enclosing method, and the variable that is that method's `self`. */
  method: { container: ContainerId; self: ValueId } | null;
  /** The parent scope for a function that is defined here. It skips classes, whose names their methods cannot see. */
  outerScope: Scope;
  /** The unit that runs the `def` and `class` statements here: the nearest function, or else the module. */
  definingUnit: UnitId;
}

export class Walk extends TreeFactsBuilder<Context> {
  context: Context = { owner: null, method: null, outerScope: this.scope, definingUnit: MODULE_UNIT };
  /** The file has a `from a import *`. */
  hasStarImport = false;
  /** The file imports from FastAPI. */
  usesFastApi = false;
  /** Inside `if TYPE_CHECKING:`. */
  typesOnly = false;
  /** The full name of each variable that an import binds: `unittest.mock` after `from unittest import mock`. */
  readonly importedNames = new Map<ValueId, string>();

  get module(): ValueId {
    return this.values.container(MODULE_CONTAINER);
  }

  /** The value of a name. One that no scope declares comes from a star import or is a built-in. */
  find(name: string): ValueId {
    return (
      this.scope.find(name) ??
      (this.hasStarImport ? this.values.first(this.values.member(this.module, name), EXTERNAL) : EXTERNAL)
    );
  }

  /** Adds `value` to those of a declared name, and returns the name's variable. */
  assign(name: string, value: ValueId): ValueId {
    const variable = this.scope.find(name) ?? UNKNOWN;
    this.values.assign(variable, value);
    return variable;
  }

  /**
   * The expression as a dotted name, with imports expanded: after `import subprocess as sp`, `sp.run` is
   * `subprocess.run`. Any part that is not a name is empty, so `load().save` is `.save`.
   */
  dotted(node: Syntax | undefined): string {
    if (node?.type === 'attribute') return `${this.dotted(node.get('object'))}.${node.get('attribute')?.text}`;
    if (node?.type !== 'identifier') return '';
    return this.importedNames.get(this.scope.find(node.text) ?? UNKNOWN) ?? node.text;
  }
}

/** `run` for `subprocess.run`. */
export function lastSegment(dotted: string): string {
  return dotted.slice(dotted.lastIndexOf('.') + 1);
}
