// The calls by which code gets at other code without an import statement. The extractor follows them, and an outline
// must notice each.

export const LOADERS = new Set([
  ...['require', 'require.resolve', 'require.main.require', 'module.require', 'import.meta.resolve'],
  ...['proxyquire', 'rewire', 'esmock'],
  ...['jest.requireActual', 'jest.requireMock', 'jest.createMockFromModule', 'vi.importActual', 'vi.importMock'],
]);

export const GLOB_LOADERS = new Set(['import.meta.glob', 'require.context']);

export const MODULE_MOCKS = new Set([
  ...['vi.mock', 'vi.doMock', 'mock.module'],
  ...['jest.mock', 'jest.doMock', 'jest.unstable_mockModule'],
]);

export const PROCESS_MODULES =
  /^(?:(?:node:)?child_process|execa|cross-spawn|tinyexec|nano-spawn|shelljs|zx|node-pty)$/;

/** Distinctive enough to count wherever they come from, since helpers often wrap or promisify them. */
export const SPAWNER_NAME = '(?:spawn|exec|execFile|execa|execaNode|execaCommand)(?:Sync|Async)?';

export const GLOBAL_SPAWNERS = new Set(['Bun.spawn', 'Bun.spawnSync', 'Bun.$', 'Deno.Command', 'Deno.run']);

export const HOOKS = [
  ...['before', 'after', 'beforeEach', 'afterEach', 'beforeAll', 'afterAll'],
  ...['setup', 'teardown', 'suiteSetup', 'suiteTeardown'],
];
