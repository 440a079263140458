// A function's signature and contracts, as they are written.
import type { Contract, Parameter, Signature } from '../../../facts/units.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import type { Decorator } from './decorators.ts';

/** `receiver` says that the first parameter is `self` or `cls`, which is then left out. */
export function signatureOf(node: Syntax, receiver: boolean): Signature {
  const written = node.get('parameters')?.children ?? [];
  // Parameters after `*` or `*args` can be passed only by keyword.
  const firstKeyword = written.findIndex(({ text }) => text.startsWith('*'));
  const parameters = written.flatMap((parameter, index): Parameter[] => {
    const name = /^\**(\w+)/.exec(parameter.text)?.[1];
    const isKeyword = firstKeyword !== -1 && index > firstKeyword;
    const kind = parameter.text.startsWith('*') ? 'rest' : isKeyword ? 'keyword' : 'positional';
    return name
      ? [{ name, type: parameter.get('type')?.text ?? null, optional: parameter.get('value') !== undefined, kind }]
      : [];
  });
  return {
    parameters: parameters.slice(Number(receiver)),
    returns: node.get('return_type')?.text ?? null,
    receiver,
    async: node.text.startsWith('async'),
    generic: node.get('type_parameters') !== undefined,
    public: !node.get('name')?.text.startsWith('_'),
  };
}

/** The ways in which the function states its conditions: `assert n > 0`, `@icontract.require(…)`, `@deal.pre(…)`. */
export function contractKindsOf(body: Syntax | undefined, docstring: string, decorators: Decorator[]): Contract[] {
  const uses = (library: string): boolean => decorators.some(({ dotted }) => dotted.startsWith(`${library}.`));
  const found = {
    assert: body?.ofType('assert_statement') !== undefined,
    // PEP 316 writes them in the docstring: `pre: n > 0`, `post[items]: len(items) > 0`.
    docstring: /^\s*(?:["']{3})?(?:pre|post(?:\[[^\]]*\])?)::?\s/m.test(docstring),
    icontract: uses('icontract'),
    deal: uses('deal'),
  };
  return (['assert', 'docstring', 'icontract', 'deal'] as const).filter((kind) => found[kind]);
}
