// What the names of files and folders mean in a JavaScript project.
import { posix } from 'node:path';
import { anyOf } from '../../support/name-lists.ts';
import type { FileConventions } from '../language.ts';
import { hintsIn } from './hints.ts';
import {
  COMPONENT_EXTENSIONS,
  DECLARATION_FILE,
  EXTENSIONS,
  frameworkOf,
  isRunnerConfig,
  isTestName,
  isTypeTest,
} from './names.ts';

/** `package.json`, `tsconfig.build.json`, `jsconfig.json`, and shared bases such as `typescript-config/base.json`. */
const JSON_SETTINGS = /(?:^|\/)(?:package|[^/]*[tj]sconfig[^/]*|tsconfig\/[^/]+|typescript-config\/[^/]+)\.json$/;
/** Settings of the tools through which test scripts are run. */
const SCRIPT_TOOL_SETTINGS = /(?:^|\/)(?:(?:nx|turbo)\.jsonc?|\.nycrc(?:\.\w+)?)$/;
const FRAMEWORK_SETTINGS = /(?:^|\/)(?:svelte|nuxt|astro)\.config\.[cm]?[jt]s$/;
const SETTINGS = anyOf(JSON_SETTINGS, SCRIPT_TOOL_SETTINGS, FRAMEWORK_SETTINGS);
/** `setupTests.ts`, `vitest.setup.ts`, `setup-jest.js`. */
const SETUP_FILE = /(?:^|\/)(?:setupTests|(?:vitest|jest)[.-]setup|setup-(?:vitest|jest))\.[^/]+$/;
/** A component that only a test renders: `Cart.test.svelte`. */
const TEST_COMPONENT = /\.(?:test|spec)\.(?:vue|svelte|astro)$/;
/** `vite.config.ts` or `gulpfile.js` in a package's root, and stories and benchmarks in any folder. */
const TOOLING = anyOf(
  /^(?:[^/]+\.(?:config|conf|workspace)(?:\.\w+)?|(?:gulp|Grunt)file)\.\w+$/,
  /\.(?:stories|bench)\.\w+$|\.story\.(?:vue|svelte)$/,
);

export const files: FileConventions = {
  extensions: [...EXTENSIONS, ...COMPONENT_EXTENSIONS],
  opaqueExtensions: ['.marko', '.coffee', '.gjs', '.gts', '.res', '.mdx', '.svx'],
  manifests: ['package.json'],
  folderModules: ['index'],
  testFolders: ['__tests__', '__mocks__', '__fixtures__', '__snapshots__'],
  isProjectFile: (path) => SETTINGS.test(path) || isRunnerConfig(path),
  declarations: DECLARATION_FILE,
  isCopy: (path) => /(?:^|\/)(?:node_modules|\.yarn|\.stryker-tmp)\//.test(path),
  hintsIn,

  roleOf(path) {
    if (DECLARATION_FILE.test(path)) return 'excluded';
    if (isTestName(path) || isTypeTest(path) || SETUP_FILE.test(path) || TEST_COMPONENT.test(path)) return 'test';
    if (/\.(?:min|bundle)\.[cm]?js$/.test(path)) return 'generated';
    return TOOLING.test(path) ? 'excluded' : null;
  },

  testFileFor(source) {
    const extension = posix.extname(source);
    return `${source.slice(0, -extension.length)}.test${frameworkOf(source) ? '.ts' : extension}`;
  },

  templates: null,
  snapshots: {
    extension: '.snap',
    // `test/__snapshots__/cart.test.ts.snap` belongs to `test/cart.test.ts`.
    ownerOf: (path) => /^(.*\/|)__snapshots__\/(.*)\.snap$/.exec(path)?.slice(1).join('') ?? null,
  },
};
