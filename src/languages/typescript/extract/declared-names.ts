// The names that patterns and statements declare.
import type * as t from '@babel/types';
import { fastFlatMap } from '../../../support/collections.ts';

/** The variables that a pattern binds: `a` and `c` in `{ a, b: [c] }`. */
export function patternNames(node: t.Node | null): readonly string[] {
  switch (node?.type) {
    case 'Identifier':
      return [node.name];
    case 'ObjectPattern':
      return fastFlatMap(node.properties, (property) =>
        patternNames(property.type === 'RestElement' ? property : property.value),
      );
    case 'ArrayPattern':
      return fastFlatMap(node.elements, patternNames);
    case 'AssignmentPattern':
      return patternNames(node.left);
    case 'RestElement':
      return patternNames(node.argument);
    case 'TSParameterProperty':
      return patternNames(node.parameter);
    default:
      return [];
  }
}

/** The names that a statement declares. */
export function declaredNames(node: t.Node | null | undefined): readonly string[] {
  switch (node?.type) {
    case 'VariableDeclaration':
      return fastFlatMap(node.declarations, ({ id }) => patternNames(id));
    case 'ExportNamedDeclaration':
    case 'ExportDefaultDeclaration':
      return declaredNames(node.declaration);
    case 'FunctionDeclaration':
    case 'TSDeclareFunction':
    case 'ClassDeclaration':
    case 'TSInterfaceDeclaration':
    case 'TSTypeAliasDeclaration':
    case 'TSEnumDeclaration':
    case 'TSModuleDeclaration':
    case 'TSImportEqualsDeclaration':
      return patternNames(node.id ?? null);
    default:
      return [];
  }
}
