// TypeScript, JavaScript and JSX.
import { isBuiltin } from 'node:module';
import { wordSet } from '../../support/name-lists.ts';
import { isWithin } from '../../support/paths.ts';
import type { Language } from '../language.ts';
import { files } from './files.ts';
import { AUTO_IMPORT } from './names.ts';
import { toolchain } from './toolchain.ts';

const PURE_LIBRARIES = /^(?:node:)?(?:assert|buffer|crypto|path|punycode|querystring|string_decoder|url|util)(?:\/|$)/;

const COMMON_METHODS = wordSet(`
  add apply at bind call catch clear concat delete endsWith entries every filter finally find findIndex flat flatMap
  lastIndexOf findLast fill size length abort forEach get has includes indexOf join keys map match next pop push reduce
  replace reverse set shift slice some sort splice split startsWith test then toString trim unshift valueOf values
`);

export const typescript: Language = {
  name: 'typescript',
  labels: ['TypeScript', 'JavaScript'],
  files,
  toolchain,
  semantics: {
    constructors: ['constructor'],
    callOperator: null,
    // As in `const self = this`.
    receiverNames: ['self'],
    anonymousExport: 'default',
    commonMethods: COMMON_METHODS,
    isPureLibrary: (specifier) => PURE_LIBRARIES.test(specifier),
    // Most undeclared names are globals, and the files that an auto-import does load are followed.
    libraryOf: (specifier) => (isBuiltin(specifier) || specifier.startsWith(AUTO_IMPORT) ? null : specifier),
    docstringReaders: [],
    basesSeeSubclasses: false,
    librariesCallAnyObject: true,
  },
  loadPackaging: async () => (await import('./packaging/index.ts')).packaging,
  loadStructureReader: async () => (await import('./structure/index.ts')).readStructure,
  loadExtractor: async () => (await import('./extract/index.ts')).extract,
  async readProject(project, read) {
    const suites = await (await import('./project/index.ts')).TestSuites.read(project, read);
    return {
      isTestFile: (path, hints) => suites.isTestFile(path, hints),
      hasAutoImports: (path) => suites.autoImportRoots.some((folder) => isWithin(path, folder)),
      link: async (input) => (await import('./link/index.ts')).link(input, read, suites),
    };
  },
};
