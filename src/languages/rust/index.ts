// Rust.
import { wordSet } from '../../support/name-lists.ts';
import type { Language } from '../language.ts';

const COMMON_METHODS = wordSet(`
  as_mut as_ref as_slice as_str clone collect contains default expect extend filter fmt from get insert into into_iter
  is_empty iter join len map new next pop push remove to_owned to_string to_vec unwrap write
`);

export const rust: Language = {
  name: 'rust',
  extensions: ['.rs'],
  opaqueExtensions: [],
  manifests: ['Cargo.toml'],
  // Whatever is made is dropped.
  constructors: ['drop'],
  callOperator: null,
  commonMethods: COMMON_METHODS,
  compiled: true,
  linksRoles: true,

  isProjectFile: (path) => /(?:^|\/)Cargo\.toml$/.test(path),
  roleOf: (path) => (path === 'build.rs' ? 'excluded' : null),
  // Unit tests live in the file that they test.
  testFileFor: (source) => source,

  loadExtractor: async () => (await import('./extract/index.ts')).extract,
  link: async (project) => (await import('./link/index.ts')).link(project),
};
