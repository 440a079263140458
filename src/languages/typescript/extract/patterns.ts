// The left side of declarations and assignments.
import type * as t from '@babel/types';
import type { ValueId } from '../../../facts/ids.ts';
import { UNKNOWN } from '../../../facts/ids.ts';
import { CHANCE } from '../../shared/facts-builder.ts';
import { keyName } from '../syntax.ts';
import { read } from './expressions.ts';
import { annotatedType } from './types.ts';
import type { Walk } from './walk.ts';

export function patternNames(node: t.Node | null): string[] {
  switch (node?.type) {
    case 'Identifier':
      return [node.name];
    case 'ObjectPattern':
      return node.properties.flatMap((property) =>
        patternNames(property.type === 'RestElement' ? property : property.value),
      );
    case 'ArrayPattern':
      return node.elements.flatMap(patternNames);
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
export function declaredNames(node: t.Node | null | undefined): string[] {
  switch (node?.type) {
    case 'VariableDeclaration':
      return node.declarations.flatMap(({ id }) => patternNames(id));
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

/** Declares a parameter or loop variable in the current scope. */
export function declarePattern(walk: Walk, node: t.Node, value: ValueId): void {
  for (const name of patternNames(node)) walk.declare(name);
  assignPattern(walk, node, annotatedType(walk, node) ?? value);
}

export function assignPattern(walk: Walk, node: t.Node, value: ValueId): void {
  switch (node.type) {
    case 'Identifier':
      walk.values.assign(walk.find(node.name), value);
      walk.tests.assigned(walk.find(node.name));
      break;
    case 'ObjectPattern':
      for (const property of node.properties) assignProperty(walk, property, value);
      break;
    case 'ArrayPattern':
      for (const element of node.elements)
        if (element) assignPattern(walk, element, walk.values.wrap('element', value));
      break;
    case 'AssignmentPattern': {
      const fallback = walk.maybe(CHANCE.branch, () => read(walk, node.right));
      assignPattern(walk, node.left, walk.values.either(value, fallback));
      break;
    }
    case 'RestElement':
      assignPattern(walk, node.argument, value);
      break;
    case 'TSParameterProperty':
      assignPattern(walk, node.parameter, value);
      break;
    default:
      read(walk, node);
  }
}

function assignProperty(walk: Walk, property: t.ObjectProperty | t.RestElement, object: ValueId): void {
  if (property.type === 'RestElement') {
    assignPattern(walk, property, object);
    return;
  }
  const name = keyName(property.key, property.computed);
  if (name === null) {
    read(walk, property.key);
    walk.site('reflect', object, property);
  }
  assignPattern(walk, property.value, name === null ? UNKNOWN : walk.values.member(object, name));
}
