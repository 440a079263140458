// The state of a walk over one Go file.
import type { ContainerId, ValueId } from '../../../facts/ids.ts';
import { EXTERNAL, MODULE_UNIT } from '../../../facts/ids.ts';
import { getOrCreate } from '../../../support/collections.ts';
import { TreeFactsBuilder } from '../../shared/tree-sitter/facts-builder.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { Directives } from '../directives.ts';
import { importsOf } from '../import-names.ts';
import { nameSpecifier, OWN_PACKAGE } from '../specifiers.ts';
import { BASIC_TYPES, BUILTINS, isStandard } from '../standard-library.ts';

/** The condition under which the current statement runs. */
export interface Guard {
  /** The `if`, or the case of a `switch` or `select`. */
  statement: Syntax;
  conditions: readonly Syntax[];
  /** The statement is in the `else`. */
  isNegated: boolean;
}

export interface Context {
  guard: Guard | null;
  /** The body of the innermost function, and of the one around that. */
  bodies: readonly (Syntax | undefined)[];
}

export class Walk extends TreeFactsBuilder<Context> {
  context: Context = { guard: null, bodies: [] };
  readonly directives = new Directives(this.tree);
  readonly imports = importsOf(this.tree.root);
  /** By the name of a type, the container to which this file adds its methods. */
  readonly methodContainers = new Map<string, ContainerId>();
  /** The variables that hold a `*testing.T` or the like. */
  readonly testHandles = new Set<ValueId>();
  /** The variables that have testify's assertions as methods: a suite's receiver, or the result of `assert.New(t)`. */
  readonly asserters = new Set<ValueId>();
  /** The guards that have been recorded as assertions. */
  readonly assertedGuards = new Set<Guard>();
  readonly listsFolders = /\.(?:ReadDir|Walk|WalkDir|Glob|DirFS|ParseDir)\(/.test(this.tree.root.text);
  readonly #pathByName = new Map(this.imports.map(({ name, path }) => [name, path]));
  readonly #names = new Map<string, ValueId>();

  /** What a name with no qualifier means. One that the file does not declare is another file's, or else predeclared. */
  name(name: string): ValueId {
    const own = this.scope.find(name);
    if (own !== undefined) return own;
    if (name === '_' || BASIC_TYPES.has(name)) return EXTERNAL;
    return getOrCreate(this.#names, name, () => {
      const others = BUILTINS.has(name) ? [this.values.external(name)] : this.#inImports('.', name);
      const inPackage = this.packageMember(OWN_PACKAGE, name);
      return others.length > 0 ? this.values.first(inPackage, ...others) : inPackage;
    });
  }

  /** What `qualifier.name` means. The qualifier is a package or a variable. */
  qualified(qualifier: string, name: string): ValueId {
    const path = this.importPathOf(qualifier);
    if (path !== undefined) return this.packageMember(path, name);
    const member = this.values.member(this.name(qualifier), name);
    const ofUnnamed = this.scope.find(qualifier) === undefined ? this.#inImports(null, name) : [];
    // The qualifier may be the name of an import whose path suggests another.
    return ofUnnamed.length > 0 ? this.values.first(this.site('read', member), ...ofUnnamed) : member;
  }

  /** Undefined unless the name is that of an import, and no variable hides it. */
  importPathOf(qualifier: string): string | undefined {
    return this.scope.find(qualifier) === undefined ? this.#pathByName.get(qualifier) : undefined;
  }

  /** `os.ReadFile` or `path/filepath.Join` for a member of an import, `.Close` for any other, and else the bare name. */
  fullNameOf(node: Syntax | undefined): string {
    if (node?.type !== 'selector_expression' && node?.type !== 'qualified_type')
      return node?.type.endsWith('identifier') ? node.text : '';
    const [qualifier, member] = node.children;
    const path = qualifier?.type.endsWith('identifier') ? this.importPathOf(qualifier.text) : undefined;
    return `${path ?? ''}.${member?.text}`;
  }

  packageMember(importPath: string, name: string): ValueId {
    if (isStandard(importPath)) return this.values.external(`${importPath}.${name}`);
    const specifier = nameSpecifier(importPath, name);
    return getOrCreate(this.#names, specifier, () => {
      const variable = this.values.variable(name, this.import('name', specifier, MODULE_UNIT));
      this.facts.imported.push(variable);
      this.effects.setOrigin(variable, 'global');
      return variable;
    });
  }

  #inImports(importName: '.' | null, name: string): ValueId[] {
    if (!this.#pathByName.has(importName)) return [];
    return this.imports.filter((each) => each.name === importName).map(({ path }) => this.packageMember(path, name));
  }
}
