// What Gaze needs so that its scores are right: classified effects, and no missing coverage that it would read as 0%.
import { expect, it } from 'vitest';
import { runCli } from '../support/cli.ts';
import { scratchFolder, write } from '../support/repository.ts';

function ask(method: string, extra = {}) {
  const root = scratchFolder();
  write(root, {
    'shop/cart.py': 'import logging\ndef total(a):\n    logging.info(a)\n    print(a)\n    return a\n',
    'shop/tax.py': 'def rate():\n    return 1\n',
    ...extra,
  });
  const input = JSON.stringify({ jsonrpc: '2.0', id: 1, method, params: { root_path: root } });
  const { stdout, stderr } = runCli(root, ['--stdio'], { input });
  return { ...JSON.parse(stdout), stderr };
}

it('classifies each effect', () => {
  const [total] = ask('analyze').result.functions;
  expect(total.side_effects.map(({ type, classification }) => [type, classification])).toEqual([
    ['ReturnValue', { label: 'contractual', confidence: 90 }],
    ['LogWrite', { label: 'incidental', confidence: 20 }],
    ['StdoutWrite', { label: 'ambiguous', confidence: 50 }],
  ]);
});

it.each([
  ['there is no report', {}],
  ['the report is of other files', { 'coverage/lcov.info': 'SF:other.py\nDA:1,1\nend_of_record\n' }],
])('fails `coverage` when %s', (_, files) => {
  expect(ask('coverage', files).error).toEqual({ code: -32603, message: expect.stringMatching(/Run the tests/) });
  expect(ask('complexity', files).result.functions).toHaveLength(2);
});

it('does not have a function scored that the report lacks', () => {
  const report = { 'coverage/lcov.info': 'SF:shop/cart.py\nDA:3,0\nend_of_record\n' };
  const { result, stderr } = ask('complexity', report);
  expect(result.functions.map(({ name }) => name)).toEqual(['total']);
  expect(stderr).toMatch(/Not scored.*1 function/);
  expect(ask('coverage', report).result.functions).toMatchObject([{ function: 'total', percentage: 0 }]);
});
