// TypeScript, JavaScript and JSX.
import { posix } from 'node:path';
import type { Language } from '../language.ts';
import { EXTENSIONS, isRunnerConfig, isTestName } from './names.ts';
import { outline } from './outline.ts';

const COMMON_METHODS = `add apply at bind call catch clear concat delete endsWith entries every filter finally find findIndex
  flat flatMap lastIndexOf findLast fill size length abort forEach get has includes indexOf join keys map match next
  pop push reduce replace reverse set shift slice some sort splice split startsWith test then toString trim unshift
  valueOf values`;

export const typescript: Language = {
  name: 'typescript',
  extensions: EXTENSIONS,
  opaqueExtensions: ['.vue', '.svelte', '.astro', '.marko', '.coffee', '.gjs', '.gts', '.res', '.mdx'],
  manifests: ['package.json'],
  constructors: ['constructor'],
  callOperator: null,
  commonMethods: new Set(COMMON_METHODS.split(/\s+/)),

  isProjectFile: (path) =>
    /(?:^|\/)(?:package|[^/]*[tj]sconfig[^/]*|tsconfig\/[^/]+|typescript-config\/[^/]+)\.json$/.test(path) ||
    isRunnerConfig(path),

  roleOf(path) {
    if (/\.d\.[cm]?ts$/.test(path)) return 'excluded';
    if (isTestName(path) || /(?:^|\/)(?:setupTests|(?:vitest|jest)[.-]setup|setup-(?:vitest|jest))\.[^/]+$/.test(path))
      return 'test';
    if (/\.(?:min|bundle)\.[cm]?js$/.test(path)) return 'generated';
    const isTooling =
      /^(?:[^/]+\.(?:config|conf|workspace)(?:\.\w+)?|(?:gulp|Grunt)file)\.\w+$|\.(?:stories|bench|test-d)\.\w+$/.test(
        path,
      );
    return isTooling ? 'excluded' : null;
  },

  testFileFor(source) {
    const extension = posix.extname(source);
    return `${source.slice(0, -extension.length)}.test${extension}`;
  },

  outline,
  loadExtractor: async () => (await import('./extract/index.ts')).extract,
  link: async (project) => (await import('./link/index.ts')).link(project),
};
