// Go.
import { wordSet } from '../../support/name-lists.ts';
import type { Language } from '../language.ts';
import { files } from './files.ts';
import { isImportPath } from './specifiers.ts';
import { isPureStandard, mayActOnImport } from './standard-library.ts';
import { toolchain } from './toolchain.ts';

const COMMON_METHODS = wordSet(`
  Add Bytes Close Do Done Equal Err Error Flush Get Header Len Load Lock Name Next Read Reset Run Set Store String Unlock
  Value Wait Write WriteString
`);

export const go: Language = {
  name: 'go',
  labels: ['Go'],
  files,
  toolchain,
  semantics: {
    constructors: [],
    callOperator: null,
    receiverNames: [],
    anonymousExport: null,
    commonMethods: COMMON_METHODS,
    isPureLibrary: isPureStandard,
    libraryOf: (specifier) => (isImportPath(specifier) && mayActOnImport(specifier) ? specifier : null),
    docstringReaders: [],
    basesSeeSubclasses: false,
    // `Method.interfaceTypes` says which methods a library may call.
    librariesCallAnyObject: false,
    classesAreFinal: true,
    ignoresImportOrder: true,
    loadsWholeFolders: true,
  },
  loadPackaging: async () => (await import('./packaging/index.ts')).packaging,
  loadStructureReader: async () => (await import('./structure/index.ts')).readStructure,
  loadExtractor: async () => (await import('./extract/index.ts')).extract,
  readProject: async (project, read) => (await import('./model.ts')).readModel(project, read),
};
