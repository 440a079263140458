// The names that the extractor looks for, mostly of calls that run code with no import statement.

/** Calls whose first argument is a module specifier: `require('./price')`. */
export const LOADERS = new Set([
  ...['require', 'require.resolve', 'require.main.require', 'module.require', 'import.meta.resolve'],
  ...['proxyquire', 'rewire', 'esmock'],
  ...['jest.requireActual', 'jest.requireMock', 'jest.createMockFromModule', 'vi.importActual', 'vi.importMock'],
]);

/** Calls that load every file that matches a pattern or lies in a folder: `import.meta.glob('./pages/*.ts')`. */
export const GLOB_LOADERS = new Set(['import.meta.glob', 'Astro.glob', 'require.context']);

/** Calls that replace a module with a test double: `vi.mock('./price.js')`. */
export const MODULE_MOCKS = new Set([
  ...['vi.mock', 'vi.doMock', 'mock.module'],
  ...['jest.mock', 'jest.doMock', 'jest.unstable_mockModule'],
]);

/** Modules whose functions start processes. */
export const PROCESS_MODULES =
  /^(?:(?:node:)?child_process|execa|cross-spawn|tinyexec|nano-spawn|shelljs|zx|node-pty)$/;

/** Functions that count as starting a process wherever they come from: `const execAsync = promisify(exec)`. */
export const SPAWNER_NAME = '(?:spawn|exec|execFile|execa|execaNode|execaCommand)(?:Sync|Async)?';

export const GLOBAL_SPAWNERS = new Set(['Bun.spawn', 'Bun.spawnSync', 'Bun.$', 'Deno.Command', 'Deno.run']);

export const HOOKS = [
  ...['before', 'after', 'beforeEach', 'afterEach', 'beforeAll', 'afterAll'],
  ...['setup', 'teardown', 'suiteSetup', 'suiteTeardown'],
];

// The next five are the sources of regular expressions.

/** Functions that read the file at their first argument. */
export const TEXT_READER_NAME = '(?:readFile|readTextFile|readJson|readJSON)(?:Sync|Async)?|createReadStream';
/** Functions that list the folder at their first argument. */
export const FOLDER_READER_NAME = '(?:readdir|readDir|opendir)(?:Sync|Async)?';
export const GLOB_NAME = '(?:glob|globby)(?:Sync)?';
/** Modules whose functions take a glob, under whatever name they are imported. */
export const GLOB_MODULE = 'glob|fast-glob|globby|tinyglobby|tiny-glob';
/** Functions and classes that run text as code. */
export const EVALUATOR_NAME = 'eval|Function|Script|runIn(?:New|This)?Context|compileFunction';

/** The end of a specifier that asks a bundler for the file's text: `./price.js?raw`. */
export const RAW_QUERY = /\?(?:.*&)?raw\b.*$/;
