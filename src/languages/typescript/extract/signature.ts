// A function's signature, as it is written.
import type * as t from '@babel/types';
import type { Parameter, Signature } from '../../../facts/units.ts';
import { patternNames } from './declared-names.ts';
import type { Hint, Walk } from './walk.ts';

export function signatureOf(walk: Walk, node: t.Function, hint: Hint): Signature {
  // `#total()`, `private total()`, `protected total()`, or by convention `_total()`.
  const isPrivate =
    node.type === 'ClassPrivateMethod' ||
    ('accessibility' in node && /^(?:private|protected)$/.test(node.accessibility ?? '')) ||
    /(?:^|\.)[_#]/.test(hint.name ?? '');
  return {
    parameters: node.params
      .map((parameter, index) => parameterOf(walk, parameter, index))
      .filter(({ name }) => name !== 'this'),
    returns: typeText(walk, node.returnType),
    receiver: hint.container !== undefined && !('static' in node && node.static),
    async: node.async === true,
    generic: Boolean(node.typeParameters),
    public: !isPrivate,
  };
}

/** A destructured parameter has no name, so it is named by its position: `argument1`. */
function parameterOf(walk: Walk, node: t.Node, index: number): Parameter {
  if (node.type === 'TSParameterProperty') return parameterOf(walk, node.parameter, index);
  if (node.type === 'AssignmentPattern') return { ...parameterOf(walk, node.left, index), optional: true };
  const isPlain = node.type === 'Identifier' || node.type === 'RestElement';
  return {
    name: (isPlain && patternNames(node)[0]) || `argument${index + 1}`,
    type: typeText(walk, 'typeAnnotation' in node ? node.typeAnnotation : null),
    optional: 'optional' in node && node.optional === true,
    kind: node.type === 'RestElement' ? 'rest' : 'positional',
  };
}

function typeText(walk: Walk, annotation: t.Node | null | undefined): string | null {
  return annotation?.type === 'TSTypeAnnotation' ? walk.textOf(annotation.typeAnnotation) : null;
}
