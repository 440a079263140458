import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/languages/typescript/environments.ts
var ENVIRONMENT = "<environment>";
function environmentsIn(text) {
  return [...text.matchAll(/@(?:jest|vitest)-environment\s+([^\s*]+)/g)].map(([, name]) => ENVIRONMENT + name);
}

// src/languages/typescript/loaders.ts
var LOADERS = /* @__PURE__ */ new Set([
  ...["require", "require.resolve", "require.main.require", "module.require", "import.meta.resolve"],
  ...["proxyquire", "rewire", "esmock"],
  ...["jest.requireActual", "jest.requireMock", "jest.createMockFromModule", "vi.importActual", "vi.importMock"]
]);
var GLOB_LOADERS = /* @__PURE__ */ new Set(["import.meta.glob", "Astro.glob", "require.context"]);
var MODULE_MOCKS = /* @__PURE__ */ new Set([
  ...["vi.mock", "vi.doMock", "mock.module"],
  ...["jest.mock", "jest.doMock", "jest.unstable_mockModule"]
]);
var PROCESS_MODULES = /^(?:(?:node:)?child_process|execa|cross-spawn|tinyexec|nano-spawn|shelljs|zx|node-pty)$/;
var SPAWNER_NAME = "(?:spawn|exec|execFile|execa|execaNode|execaCommand)(?:Sync|Async)?";
var GLOBAL_SPAWNERS = /* @__PURE__ */ new Set(["Bun.spawn", "Bun.spawnSync", "Bun.$", "Deno.Command", "Deno.run"]);
var HOOKS = [
  ...["before", "after", "beforeEach", "afterEach", "beforeAll", "afterAll"],
  ...["setup", "teardown", "suiteSetup", "suiteTeardown"]
];
var TEXT_READER_NAME = "(?:readFile|readTextFile|readJson|readJSON)(?:Sync|Async)?|createReadStream";
var FOLDER_READER_NAME = "(?:readdir|readDir|opendir)(?:Sync|Async)?";
var GLOB_NAME = "(?:glob|globby)(?:Sync)?";
var GLOB_MODULE = "glob|fast-glob|globby|tinyglobby|tiny-glob";
var EVALUATOR_NAME = "eval|Function|Script|runIn(?:New|This)?Context|compileFunction";
var RAW_QUERY = /\?(?:.*&)?raw\b.*$/;

export {
  ENVIRONMENT,
  environmentsIn,
  LOADERS,
  GLOB_LOADERS,
  MODULE_MOCKS,
  PROCESS_MODULES,
  SPAWNER_NAME,
  GLOBAL_SPAWNERS,
  HOOKS,
  TEXT_READER_NAME,
  FOLDER_READER_NAME,
  GLOB_NAME,
  GLOB_MODULE,
  EVALUATOR_NAME,
  RAW_QUERY
};
