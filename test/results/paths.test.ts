// Path matching, beyond the cases in fixtures/coverage-cases.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cobertura, lcov, load } from './support.ts';

const MONOREPO = ['api', 'web'].flatMap((name) => [
  `${name}/package.json`,
  `${name}/src/index.ts`,
  `${name}/src/${name}.ts`,
]);

/** The nth path gets a record of line n alone, so the result shows which records each file was given. */
async function match(files: string[], paths: string[], { report = 'lcov.info', roots = null, ...options } = {}) {
  const text = roots
    ? cobertura(
        roots,
        Object.fromEntries(paths.map((path, index) => [path, `<lines><line number="${index + 1}" hits="1"/></lines>`])),
      )
    : paths.map((path, index) => lcov(path, `DA:${index + 1},1`)).join('');
  const coverage = await load(files, { [report]: text }, options);
  const matched = Object.fromEntries([...coverage.files].map(([file, { lines }]) => [file, [...lines.keys()]]));
  return coverage.warnings.length > 0 ? { ...matched, warnings: coverage.warnings.map(({ id }) => id) } : matched;
}

const NO_MATCH = { warnings: ['coverage-no-match'] };
const AMBIGUOUS = { warnings: ['coverage-ambiguous-path'] };

describe('a relative path', () => {
  it('starts from the folder where most paths exist, not the nearest where one does', async () => {
    const files = ['a.ts', 'b.ts', 'web/a.ts'];
    expect(await match(files, ['a.ts', 'b.ts'], { report: 'web/lcov.info' })).toEqual({ 'a.ts': [1], 'b.ts': [2] });
  });

  it('may start from the one package that has it', async () => {
    expect(await match(MONOREPO, ['src/web.ts', 'src/index.ts'])).toEqual({ 'web/src/web.ts': [1], ...AMBIGUOUS });
  });

  it("is never a file of another package than the report's, or outside the source root", async () => {
    expect(await match(MONOREPO, ['src/api.ts'], { report: 'web/lcov.info' })).toEqual(NO_MATCH);
    expect(await match(MONOREPO, ['src/api.ts'], { sourceRoot: 'web' })).toEqual(NO_MATCH);
  });

  it('may start from a Python import root', async () => {
    const files = ['lib/shop/__init__.py', 'lib/shop/tax/__init__.py', 'lib/shop/tax/rate.py'];
    expect(await match(files, ['shop/tax/rate.py', 'tax/rate.py'])).toEqual({ 'lib/shop/tax/rate.py': [1] });
  });

  it.each(['../other/src/a.ts', 'build/src/a.ts', 'node_modules/x/src/a.ts', 'a.ts'])(
    'is not matched by a suffix: %s',
    async (path) => {
      expect(await match(['src/a.ts'], [path])).toEqual(NO_MATCH);
    },
  );
});

describe('a foreign path', () => {
  it.each([
    'file:///app/src/caf%C3%A9.ts',
    '\\\\?\\c:\\app\\src\\café.ts',
    '/app/src/cafe\u0301.ts',
    '/app/x/../src/café.ts',
  ])('may be spelt %s', async (path) => expect(await match(['src/café.ts'], [path])).toEqual({ 'src/café.ts': [1] }));

  it('finds its own file under any checkout folder', async () => {
    const folder = fc.array(fc.constantFrom('app', 'src', 'lib'), { maxLength: 2 });
    const file = fc.tuple(folder, fc.constantFrom('a.py', 'b.py')).map((parts) => parts.flat().join('/'));
    const property = fc.asyncProperty(fc.uniqueArray(file, { minLength: 2 }), folder, async (files, checkout) => {
      const paths = files.map((path) => ['', ...checkout, path].join('/'));
      expect(await match(files, paths)).toEqual(Object.fromEntries(files.map((path, index) => [path, [index + 1]])));
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('matches a file at the root only if another file confirms the checkout', async () => {
    const files = ['index.js', 'lib/a.js'];
    expect(await match(files, ['/app/index.js'])).toEqual(NO_MATCH);
    expect(await match(files, ['/app/index.js', '/app/lib/a.js'])).toEqual({ 'index.js': [1], 'lib/a.js': [2] });
  });

  it('may be of a package that was mounted alone', async () => {
    expect(await match(MONOREPO, ['/app/src/web.ts'])).toEqual({ 'web/src/web.ts': [1] });
    expect(await match(MONOREPO, ['/app/src/index.ts'])).toEqual(AMBIGUOUS);
    const files = [...MONOREPO, 'src/index.ts'];
    expect(await match(files, ['/app/src/index.ts'], { report: 'web/lcov.info' })).toEqual({ 'web/src/index.ts': [1] });
  });

  it.each([
    '/app/third_party/codec/src/lib.rs',
    '/app/node_modules/x/src/lib.rs',
    '/usr/local/cargo/registry/src/x/digits-1.0/src/lib.rs',
    '/rustc/0123/library/core/src/lib.rs',
    '/venv/site-packages/other/src/lib.rs',
    '{ROOT}/target/out/src/lib.rs',
  ])('belongs to another project: %s', async (path) => {
    expect(await match(['src/lib.rs', 'src/a.rs'], ['/app/src/a.rs', path])).toEqual({ 'src/a.rs': [1] });
  });

  it('loses to an exact path, or to one from a confirmed checkout', async () => {
    const files = ['src/a.rs', 'src/b.rs'];
    expect(await match(files, ['/x/src/a.rs', 'src/a.rs'])).toEqual({ 'src/a.rs': [2] });
    const paths = ['/x/src/a.rs', '/app/src/a.rs', '/app/src/b.rs'];
    expect(await match(files, paths)).toEqual({ 'src/a.rs': [2], 'src/b.rs': [3] });
  });

  it('adds up with one from another machine only if both list the same lines', async () => {
    const report = lcov('/app/src/a.ts', 'DA:1,1', 'DA:2,0') + lcov('D:\\a\\src\\a.ts', 'DA:1,0', 'DA:2,1');
    const { files } = await load(['src/a.ts'], { report });
    expect([...files.get('src/a.ts').lines.values()]).toEqual([1, 1]);
    expect(await match(['src/a.ts'], ['/app/src/a.ts', '/other/src/a.ts'])).toEqual(AMBIGUOUS);
  });

  it('may be in several virtual environments', async () => {
    const paths = ['.tox/a/lib/site-packages/shop/rate.py', '{ROOT}/.tox/b/Lib/site-packages/shop/rate.py'];
    expect(await match(['src/shop/rate.py'], paths)).toEqual({ 'src/shop/rate.py': [1, 2] });
  });
});

describe("Cobertura's sources", () => {
  const files = ['rate.py', 'api/rate.py', 'worker/rate.py', 'worker/job.py'];

  it('come before the bare path', async () => {
    expect(await match(files, ['rate.py'], { roots: ['/w/api'] })).toEqual({ 'api/rate.py': [1] });
    expect(await match(files, ['rate.py'], { roots: ['api'] })).toEqual({ 'api/rate.py': [1] });
    expect(await match(files, ['rate.py'], { roots: ['/w'] })).toEqual({ 'rate.py': [1] });
    expect(await match(files, ['rate.py'], { roots: [''] })).toEqual({ 'rate.py': [1] });
    expect(await match(files, ['api/rate.py'], { roots: ['', 'worker'] })).toEqual({ 'api/rate.py': [1] });
  });

  it("rule out another project's file", async () => {
    expect(await match(files, ['rate.py'], { roots: ['{ROOT}/vendored'] })).toEqual(NO_MATCH);
    expect(await match(files, ['rate.py'], { roots: ['/venv/site-packages/other'] })).toEqual(NO_MATCH);
  });

  it('leave a shared name ambiguous, until the source root decides', async () => {
    const roots = ['/w/api', '/w/worker'];
    expect(await match(files, ['rate.py', 'job.py'], { roots })).toEqual({ 'worker/job.py': [2], ...AMBIGUOUS });
    expect(await match(files, ['rate.py'], { roots, sourceRoot: 'api' })).toEqual({ 'api/rate.py': [1] });
  });
});

describe('a warning', () => {
  const warningOf = async (files: string[], report: string | Buffer) => (await load(files, { report })).warnings[0];

  it('shows a path from each side when nothing matches', async () => {
    const report = lcov('out/z.js', 'DA:1,1') + lcov('out/cart.js', 'DA:1,1');
    const { message } = await warningOf(['a.js', 'lib/cart.js'], report);
    expect(message).toMatch(/paths like "out\/cart\.js".*paths like "lib\/cart\.js"/);
  });

  it('names the files that an ambiguous path matches', async () => {
    const { message } = await warningOf(MONOREPO, lcov('src/index.ts', 'DA:1,1'));
    expect(message).toContain('"src/index.ts" matches api/src/index.ts, web/src/index.ts');
  });

  it('reports a path in another encoding', async () => {
    const report = Buffer.from(lcov('café.py', 'DA:1,1') + lcov('a.py', 'DA:1,1'), 'latin1');
    expect((await warningOf(['café.py', 'a.py'], report)).id).toBe('coverage-not-utf8');
  });
});
