// `testreach --stdio`, through the built CLI, on folders that are no git repository.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { runCli } from '../support/cli.ts';
import { newRepository, scratchFolder, write } from '../support/repository.ts';

function exchange(lines: (string | object)[]) {
  const input = lines.map((line, id) =>
    typeof line === 'string' ? line : JSON.stringify({ jsonrpc: '2.0', id, ...line }),
  );
  const { status, stdout } = runCli(scratchFolder(), ['--stdio'], { input: input.join('\n') });
  expect(status).toBe(0);
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

function ask(root: string, methods: string[], patterns = ['./...']) {
  return exchange(methods.map((method) => ({ method, params: { root_path: root, patterns } }))).map(
    ({ result }) => result,
  );
}

function calculator(language: string) {
  const root = scratchFolder();
  cpSync(join('fixtures/calculator', language), root, { recursive: true });
  return root;
}

describe.each([
  ['python', 'sample.calculator', 'ErrorSignal', 'pytest'],
  ['typescript', 'src/calculator', 'ErrorSignal', 'vitest'],
  ['rust', 'sample', 'ErrorReturn', 'cargo'],
  ['go', 'example.com/sample', 'ErrorReturn', 'go'],
])('the %s calculator', (language, module, error, framework) => {
  it('pairs each assertion with one function', () => {
    const [{ mappings }] = ask(calculator(language), ['test_mapping']);
    expect(
      mappings.map((row) => [row.target_function, row.assertion_type, row.side_effect_type, row.confidence]),
    ).toEqual([
      ['add', 'equality', 'ReturnValue', 90],
      ['add', 'comparison', 'ReturnValue', 70],
      ['divide', 'equality', 'ReturnValue', 80],
      ['divide', 'error_check', error, 80],
      ['divide', 'equality', 'ReturnValue', 75],
      ['Counter.inc', 'equality', 'ReceiverMutation', 80],
    ]);
    expect(mappings[0]).toEqual({
      test_function: expect.stringContaining('add'),
      test_file: expect.stringMatching(/^tests?\/.*calculator|^calculator_test/),
      assertion_location: expect.stringMatching(/calculator[\w.]*:[678]$/),
      assertion_type: 'equality',
      target_function: 'add',
      target_package: module,
      side_effect_type: 'ReturnValue',
      confidence: 90,
    });
  });

  it('describes functions so that every mapping joins one', () => {
    const methods = ['initialize', 'discover', 'analyze', 'complexity', 'test_mapping'];
    const [initialized, found, analysed, complexity, { mappings }] = ask(calculator(language), methods);
    expect(initialized).toMatchObject({ protocol_version: '1.1.0', language, capabilities: { test_mapping: true } });
    expect(found).toMatchObject({ framework, test_files: [mappings[0].test_file] });
    const effects = analysed.functions.flatMap((row) =>
      row.side_effects.map(({ type }) => `${row.package} ${row.name} ${type}`),
    );
    for (const row of mappings)
      expect(effects).toContain(`${row.target_package} ${row.target_function} ${row.side_effect_type}`);
    expect(complexity.functions.slice(0, 2).map((row) => row.complexity)).toEqual([1, 2]);
    // Gaze joins on these too, and its decoder refuses a line that is no integer.
    const placeOf = ({ name, package: module, file, line }) => [name, module, file, line];
    expect(complexity.functions.map(placeOf)).toEqual(analysed.functions.map(placeOf));
    expect(analysed.functions.map(({ line }) => line)).toSatisfy((lines) => lines.every(Number.isInteger));
  });
});

it("gives each function's coverage from an existing report", () => {
  const root = calculator('python');
  write(root, {
    'coverage/lcov.info':
      'SF:src/sample/calculator.py\nDA:1,1\nDA:2,1\nDA:5,1\nDA:6,1\nDA:7,0\nDA:8,1\nend_of_record\n',
  });
  expect(ask(root, ['coverage'])[0].functions).toMatchObject([
    { function: 'add', start_line: 1, covered_stmts: 1, total_stmts: 1, percentage: 100 },
    { function: 'divide', start_line: 5, end_line: 8, covered_stmts: 2, total_stmts: 3, percentage: 66.67 },
  ]);
});

it('takes patterns to choose functions, wherever their tests are', () => {
  const root = calculator('python');
  expect(ask(root, ['test_mapping'], ['./src/...'])[0].mappings).toHaveLength(6);
  expect(ask(root, ['test_mapping'], [join(root, 'src')])[0].mappings).toHaveLength(6);
  expect(ask(root, ['analyze'], ['./lib'])).toEqual([{ functions: [] }]);
});

it('takes a project that lies among the fixtures of another repository for one of its own', () => {
  const root = join(
    newRepository({ 'pyproject.toml': '[project]\nname = "outer"\n' }),
    'tests/fixtures/sample_project',
  );
  cpSync('fixtures/calculator/python', root, { recursive: true });
  expect(ask(root, ['test_mapping'])).toEqual(ask(calculator('python'), ['test_mapping']));
});

it('takes a path through a file for a missing root', () => {
  const root = join(calculator('rust'), 'Cargo.toml', 'below');
  expect(exchange([{ method: 'analyze', params: { root_path: root } }])[0].error.code).toBe(-32602);
});

it('gives no mappings for a folder with no tests', () => {
  expect(ask(scratchFolder(), ['test_mapping'])).toEqual([{ mappings: [] }]);
});

it('answers every bad line with its code, and serves until it is shut down', () => {
  const answers = exchange([
    '{ not json',
    '',
    '[1]',
    { method: 'unheard_of' },
    { method: 'analyze', params: {} },
    { method: 'test_mapping', params: { root_path: join(scratchFolder(), 'absent') } },
    `"${'x'.repeat(17 * 2 ** 20)}"`,
    '{"jsonrpc": "2.0", "method": "unheard_of"}',
    { method: 'shutdown' },
    { method: 'unheard_of' },
  ]);
  expect(answers.map(({ id, error, result }) => [id, error?.code ?? result])).toEqual([
    [null, -32700],
    [null, -32600],
    [3, -32601],
    [4, -32602],
    [5, -32602],
    [null, -32600],
    [8, {}],
  ]);
});
