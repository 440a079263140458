// A function's signature, as it is written.
import type { Parameter, Signature } from '../../../facts/units.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';

/** A parameter that is a pattern, such as `(x, y): Point`, is named by its position: `argument1`. */
export function signatureOf(node: Syntax): Signature {
  const written = node.get('parameters')?.children.filter(({ type }) => type.endsWith('parameter')) ?? [];
  const isSelf = (parameter: Syntax): boolean =>
    parameter.type === 'self_parameter' || parameter.get('pattern')?.type === 'self';
  const parameters = written
    .filter((parameter) => !isSelf(parameter))
    .map((parameter, index): Parameter => {
      const pattern = parameter.get('pattern');
      const name = pattern?.type === 'identifier' ? pattern.text : `argument${index + 1}`;
      return { name, type: parameter.get('type')?.text ?? null, optional: false, kind: 'positional' };
    });
  return {
    parameters,
    returns: node.get('return_type')?.text ?? null,
    receiver: written.some(isSelf),
    async: node.ofType('function_modifiers')?.text.includes('async') ?? false,
    generic: node.get('type_parameters')?.ofType('type_parameter') !== undefined,
    public: node.ofType('visibility_modifier')?.text === 'pub',
  };
}
