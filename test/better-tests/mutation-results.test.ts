import { rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { locateSurvivors } from '../../src/mutation/results/formats/mutmut-survivors.ts';
import { outcomesBy, statsOf } from '../../src/mutation/results/outcomes.ts';
import { describeEdit } from '../../src/mutation/results/source-text.ts';
import { MutationResults } from '../../src/schema/mutation.ts';
import { cliJson, runCli } from '../support/cli.ts';
import { newRepository, scratchFolder, write } from '../support/repository.ts';
import { read, shopWithResults } from './support.ts';

const EXPORT = 'mutants/mutmut-cicd-stats.json';
const CONFIG = '.github/testreach.yml';

function results(root: string, ...args: string[]) {
  return v.parse(MutationResults, cliJson(root, ['mutation-results', ...args]));
}

function survivorLines({ survivors }: MutationResults) {
  return survivors.map(({ file, line, name, description }) => `${file}:${line} ${name}: ${description}`);
}

function withCounts(counts: object, config = '') {
  return newRepository({ [EXPORT]: JSON.stringify(counts), [CONFIG]: config });
}

describe("each tool's real output", () => {
  it('mutmut: the mutants that a filtered run never tried are not in the score', () => {
    const found = results(shopWithResults('python'));
    expect(found).toMatchObject({ killed: 10, survived: 2, not_run: 26, total: 38, score: 83.33, warnings: [] });
    expect(found.source).toEqual({ kind: 'live', path: EXPORT, tools: ['mutmut'], commit: null });
    expect(survivorLines(found)).toEqual([
      'shop/prices.py:5 shipping_fee: replace “if total >= 50:” with “if total > 50:”',
      'shop/prices.py:5 shipping_fee: replace “if total >= 50:” with “if total >= 51:”',
    ]);
  });

  it('mutmut: needs no export, follows a function that moved, and is not misled by its own copies', () => {
    const root = shopWithResults('python');
    write(root, {
      [EXPORT]: null,
      '.gitignore': null,
      'shop/prices.py': `import math\n${read(root, 'shop/prices.py')}`,
    });
    expect(results(root).survivors).toMatchObject(Array(2).fill({ file: 'shop/prices.py', line: 6 }));
  });

  it('all three at once, each in a package', () => {
    const root = shopWithResults('python', 'api');
    shopWithResults('typescript', 'web', root);
    shopWithResults('rust', 'core', root);
    const found = results(root);
    expect(found).toMatchObject({ killed: 22, survived: 4, stale: false });
    expect(survivorLines(found).slice(2)).toEqual([
      'core/src/prices.rs:6 shipping_fee: replace > with >= in shipping_fee',
      'web/src/prices.ts:4 shippingFee: replace “total >= 50” with “total > 50”',
    ]);
    expect(results(join(root, 'core'), '--path', 'mutants.out').survived).toBe(1);
  });

  describe.each([
    ['python', 'shop/prices.py'],
    ['typescript', 'src/prices.ts'],
    ['rust', 'src/prices.rs'],
  ] as const)('%s', (language, file) => {
    it('lists no survivor in code that has changed since, and fails the ratchet', () => {
      const root = shopWithResults(language);
      write(root, { [file]: read(root, file).replace('15', '16'), [CONFIG]: 'mutmut_max_survivors: 9' });
      expect(results(root)).toMatchObject({ stale: true, survivors: [], warnings: [{ id: 'mutation-stale' }] });
      expect(runCli(root, ['mutation-results', '--ratchet']).status).toBe(3);
    });

    it('ignores CRLF and a byte order mark when it compares the code', () => {
      const root = shopWithResults(language);
      const before = results(root);
      write(root, { [file]: `\uFEFF${read(root, file).replaceAll('\n', '\r\n')}` });
      expect(results(root)).toEqual(before);
    });
  });

  it('does not let a run that was cut short pass the ratchet', () => {
    const root = shopWithResults('rust');
    const path = 'mutants.out/outcomes.json';
    write(root, { [CONFIG]: 'mutmut_max_survivors: 1' });
    expect(runCli(root, ['mutation-results', '--ratchet']).status).toBe(0);
    write(root, { [path]: JSON.stringify({ ...JSON.parse(read(root, path)), end_time: null }) });
    expect(runCli(root, ['mutation-results', '--ratchet'])).toMatchObject({
      status: 3,
      stderr: expect.stringContaining('[mutation-unfinished]'),
    });
  });

  it('notices an export that is older than the run', () => {
    const root = shopWithResults('python');
    write(root, { [EXPORT]: '{"killed": 12, "survived": 0, "total": 38}' });
    expect(results(root).warnings[0]?.message).toContain('export-cicd-stats');
  });
});

describe('counts alone', () => {
  it.each([{}, { killed: 0, survived: 0, total: 40 }, { killed: 0, skipped: 3, total: 3 }])(
    '%j is no data',
    (counts) => {
      const root = withCounts(counts);
      expect(results(root).score).toBeNull();
      expect(runCli(root, ['mutation-results']).stdout).toContain('no data');
      expect(runCli(root, ['mutation-results', '--ratchet']).status).toBe(3);
    },
  );

  it('are read from the newest retained run once the live ones are gone, with a warning', () => {
    const root = withCounts({ killed: 1, total: 1 });
    write(root, {
      '.verify-logs/runs/20240101/mutmut-cicd-stats.json': '{"killed": 2, "total": 2}',
      '.verify-logs/runs/20240202/mutmut-cicd-stats.json': '{"killed": 3, "survived": 1, "total": 4}',
    });
    expect(results(root).killed).toBe(1);
    rmSync(join(root, 'mutants'), { recursive: true });
    expect(results(root)).toMatchObject({
      score: 75,
      source: { kind: 'run-artifact' },
      warnings: [{ id: 'mutation-counts-only' }],
    });
  });
});

describe('the ratchet', () => {
  const counts = { killed: 3, survived: 1, suspicious: 1, timeout: 1, total: 6 };
  const met = { mutmut_max_survivors: 1, mutmut_max_suspicious: 1, mutmut_max_timeouts: 1, mutmut_min_score: 66 };
  const run = (config: object) => runCli(withCounts(counts, JSON.stringify(config)), ['mutation-results']);

  it('is off by default, and passes within its budgets', () => {
    expect(run({}).status).toBe(0);
    expect(run({ ...met, mutmut_result_ratchet_enabled: true }).status).toBe(0);
  });

  it.each(Object.keys(met))('exits 3 on %s', (key) => {
    const { status, stderr } = run({
      ...met,
      mutmut_result_ratchet_enabled: true,
      [key]: key.includes('min') ? 66.67 : 0,
    });
    expect(status).toBe(3);
    expect(stderr.match(/mutmut_m\w+/g)).toEqual([key]);
  });
});

describe('unusable input', () => {
  it.each([
    ['{"killed": 3, "surv', /malformed JSON, or was cut short/],
    ['{"name": "shop"}', /format is unrecognised/],
    ['[]', /format is unrecognised/],
    ['{"killed": "3"}', /"killed" is "3", not a whole number/],
    ['{"killed": 3, "survived": null}', /"survived" is null/],
    ['{"killed": 3, "total": 2}', /more than the total/],
    ['{"outcomes": [{"scenario": "Baseline", "summary": "Novel"}]}', /malformed at "outcomes.0.summary"/],
    ['{"sweep_record_version": 2}', /Upgrade testreach/],
    [Buffer.from('\uFEFF{}', 'utf16le'), /Save it as UTF-8/],
  ])('is refused with its cause (%#)', (content, message) => {
    const { status, stderr } = runCli(newRepository({ 'out.json': content }), [
      'mutation-results',
      '--path',
      'out.json',
    ]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  });

  it('is an error when nothing is there, inside the repository or outside it', () => {
    const [root, outside] = [newRepository({}), scratchFolder()];
    const failures = [[], ['--path', 'out.json'], ['--path', join(outside, 'out.json')]].map((args) =>
      runCli(root, ['mutation-results', ...args]),
    );
    expect(failures.map(({ status }) => status)).toEqual([1, 1, 1]);
    expect(failures.map(({ stderr }) => stderr).join()).toMatch(/No mutation results.*not found.*outside/s);
  });
});

it("locates mutmut's survivor in the right one of two identical methods, and recognises a removed line", () => {
  const method = (name: string, ...args: string[]) => [
    `    def ${name}(self):`,
    '        return f(',
    ...args,
    '        )',
  ];
  const args = ['            a,', '            b,'];
  const source = ['class A:', ...method('go', ...args), 'class B(A):', ...method('go', ...args)];
  const mutated = [...method('xǁBǁgo__mutmut_orig', ...args), '', ...method('xǁBǁgo__mutmut_1', ...args.slice(1))];
  expect(locateSurvivors(new Map([['xǁBǁgo__mutmut_1', 'survived']]), mutated, source)).toEqual([
    { line: 10, end_line: 10, description: 'remove “a,”' },
  ]);
});

it('scores 100 only if every mutant that ran was detected', () => {
  const counts = fc.infiniteStream(fc.oneof(fc.constant(0), fc.nat(1e7)));
  fc.assert(
    fc.property(counts, (stream) => {
      const stats = statsOf(outcomesBy(() => stream.next().value));
      const missed = stats.survived + stats.no_tests + stats.suspicious + stats.segfault;
      expect(stats.score === 100).toBe(missed === 0 && stats.killed + stats.timeout > 0);
    }),
    { seed: 1 },
  );
});

it('describes an edit so that the difference shows, however long the line', () => {
  const code = fc.string({ unit: fc.constantFrom('a', '(', '😀'), maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(code, code, (head, tail) => {
      expect(describeEdit(`${head}<${tail}`, `${head}>${tail}`)).toMatch(
        /^replace “\P{Cs}*<\P{Cs}*” with “\P{Cs}*>\P{Cs}*”$/u,
      );
    }),
    { seed: 1 },
  );
});
