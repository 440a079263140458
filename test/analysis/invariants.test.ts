// What must hold for any program. Programs are generated with a known call graph, in all three languages at once.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { buildMap, buildRisk } from '../../src/report/risk.ts';
import { analysed, changedIn } from '../support/engine.ts';
import { newRepository, write } from '../support/repository.ts';

const SIZE = 9;
const callees = fc.uniqueArray(fc.nat(SIZE - 1), { maxLength: 2 });
const programs = fc.record({
  functions: fc.array(callees, { minLength: SIZE, maxLength: SIZE }),
  tests: fc.array(callees, { minLength: 3, maxLength: 3 }),
  edited: fc.nat(SIZE - 1),
});

const calls = (targets: number[], prefix = '') => targets.map((target) => `${prefix}f${target}(); `).join('');

function sources(functions: number[][], edited = -1) {
  const each = (line) =>
    functions.map((targets, id) => line(id, `${calls(targets)}${id === edited ? 'edited(); ' : ''}`)).join('');
  return {
    'src/lib.js': each((id, body) => `export function f${id}() { ${body}}\n`),
    'src/lib.py': each((id, body) => `def f${id}():\n    ${body}return\n`),
    'src/lib.rs': each((id, body) => `pub fn f${id}() { ${body}}\n`),
  };
}

function testFiles(tests: number[][]) {
  return Object.fromEntries(
    tests.flatMap((targets, id) => [
      [`tests/t${id}.test.js`, `import * as m from '../src/lib.js';\ntest('t', () => { ${calls(targets, 'm.')}});\n`],
      [`tests/test_${id}.py`, `import lib as m\ndef test_t():\n    ${calls(targets, 'm.')}return\n`],
      [`tests/t${id}.rs`, `#[test]\nfn t() { ${calls(targets, 'm::')}}\n`],
    ]),
  );
}

/** The reference: how many calls it takes to get to each function. */
function depthsFrom(starts: number[], functions: number[][]) {
  const depths = new Map(starts.map((id) => [id, 1]));
  for (const [id, depth] of depths)
    for (const next of functions[id]) if (!depths.has(next)) depths.set(next, depth + 1);
  return depths;
}

it('risk, map and changed agree with each other and with the real call graph', async () => {
  const property = fc.asyncProperty(programs, async ({ functions, tests, edited }) => {
    const root = newRepository({ 'Cargo.toml': '[package]\nname = "m"\n', ...sources(functions), ...testFiles(tests) });
    write(root, sources(functions, edited));
    const { analysis } = await analysed(root);
    const { risks, summary } = buildRisk(analysis, { includeTested: true, limit: 0 });
    const changed = await changedIn(root);

    const { depth, total_attributed: total, ...methods } = summary.attribution;
    const { attributed, reachable_unattributed: reachable, orphan_entry: orphans } = summary.buckets;
    expect(attributed + reachable + orphans).toBe(3 * SIZE);
    expect([total, Object.values(methods).reduce((a, b) => a + b)]).toEqual([attributed, attributed]);

    const depths = depthsFrom(tests.flat(), functions);
    for (const row of risks) {
      const real = depths.get(Number(row.name.slice(1)));
      expect(row.attribution_depth).toBe(real <= depth ? real : null);
      const {
        tests: mapped,
        recorded_tests: _recorded,
        ...same
      } = buildMap(analysis, row.file).functions.find(({ id }) => id === row.id);
      expect(same).toEqual(row);
      expect(mapped[0]?.depth ?? null).toBe(row.attribution_depth);
    }
    expect(changed.changed_functions).toMatchObject(risks.filter(({ name }) => name === `f${edited}`));

    const breakable = Object.keys(testFiles(tests)).filter((_, index) =>
      depthsFrom(tests[Math.floor(index / 3)], functions).has(edited),
    );
    // An edit that no Rust test runs still has to compile.
    const compiling = breakable.length === 0 ? ['tests/t0.rs'] : [];
    expect(changed.affected_tests).toEqual([...breakable.sort(), ...compiling]);
    expect(changed.likely_tests.map(({ file }) => file).sort()).toEqual(changed.affected_tests);
  });
  await fc.assert(property, { seed: 20, numRuns: 15 });
});
