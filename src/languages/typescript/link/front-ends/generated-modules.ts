// The modules that a framework or a plugin makes during the build, and that no file of the repository holds.
import { posix } from 'node:path';
import { anyOf, wordPattern } from '../../../../support/name-lists.ts';
import { frameworkOf } from '../../names.ts';
import type { ModuleFiles } from '../files.ts';
import { type Found, LIBRARY } from '../module-paths.ts';

/** These hold none of the repository's code. */
const OF_FRAMEWORK = anyOf(
  /^\$(?:app\/|env\/|service-worker$)|\/\$types(?:\.js)?$/,
  /^#(?:app|head|vue-router)(?:\/|$)/,
  /^~icons\//,
);

/** These load the files of their package whose paths match. */
const LOADS_FILES: [specifier: RegExp, path: RegExp][] = [
  [
    wordPattern('vue-router/auto(?:-routes)? ~pages virtual:(?:generated-pages|generated-layouts|meta-layouts)'),
    /\.vue$|(?:^|\/)(?:pages|layouts)\//,
  ],
  [/^astro:content$/, /(?:^|\/)(?:content[./]config\.\w+|(?:src|content)\/.*\.md(?:x|oc)?)$/],
  [/^astro:actions$/, /(?:^|\/)actions[./]/],
];

/** Null for any other specifier. */
export function resolveGenerated(files: ModuleFiles, importer: string, specifier: string): Found | null {
  if (OF_FRAMEWORK.test(specifier)) return LIBRARY;
  const pattern = LOADS_FILES.find(([each]) => each.test(specifier))?.[1];
  if (pattern)
    return {
      files: [],
      possible: [...files.sourceOfPackage(importer), ...files.markdownOfPackage(importer)].filter((path) =>
        pattern.test(path),
      ),
    };
  if (!specifier.startsWith('virtual:')) return null;
  // A theme lets its users replace a component, and imports the default as `virtual:theme/components/Header`.
  const isNamed = (path: string): boolean =>
    !!frameworkOf(path) && posix.parse(path).name === posix.parse(specifier).name;
  return { files: [], possible: files.sourceOfPackage(importer).filter(isNamed) };
}
