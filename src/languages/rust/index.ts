// Rust.
import { wordSet } from '../../support/name-lists.ts';
import type { Language } from '../language.ts';
import { files } from './files.ts';
import { requestOf } from './specifiers.ts';
import { toolchain } from './toolchain.ts';

const COMMON_METHODS = wordSet(`
  as_mut as_ref as_slice as_str clone collect contains default expect extend filter fmt from get insert into into_iter
  is_empty iter join len map new next pop push remove to_owned to_string to_vec unwrap write
`);

export const rust: Language = {
  name: 'rust',
  labels: ['Rust'],
  files,
  toolchain,
  semantics: {
    // Rust has no constructors, but code that creates a value also drops it.
    constructors: ['drop'],
    callOperator: null,
    receiverNames: ['self'],
    anonymousExport: null,
    commonMethods: COMMON_METHODS,
    isPureLibrary(specifier) {
      const request = requestOf(specifier);
      // A library's macro cannot be told from `format!`.
      return request.kind === 'macro' || (request.kind === 'extern' && /^(?:alloc|core|std)$/.test(request.name));
    },
    libraryOf: null,
    docstringReaders: [],
    basesSeeSubclasses: false,
    librariesCallAnyObject: false,
  },
  loadPackaging: async () => (await import('./packaging/index.ts')).packaging,
  loadStructureReader: async () => (await import('./structure/index.ts')).readStructure,
  loadExtractor: async () => (await import('./extract/index.ts')).extract,
  readProject: async (project, read) => (await import('./model.ts')).readModel(project, read),
};
