// Python.
import { wordPattern, wordSet } from '../../support/name-lists.ts';
import type { Language } from '../language.ts';
import { files } from './files.ts';
import { STANDARD_MODULES } from './standard-library.ts';
import { toolchain } from './toolchain.ts';

const PURE_LIBRARIES = wordPattern(String.raw`
  abc array ast base64 binascii bisect calendar cmath codecs collections\S* colorsys copy dataclasses datetime
  decimal difflib enum fnmatch fractions functools gettext hashlib heapq hmac html ipaddress itertools json
  keyword math numbers operator os os\.path pathlib posixpath re shlex statistics string struct textwrap types
  typing typing_extensions unicodedata urllib urllib\.parse uuid zlib`);

const COMMON_METHODS = wordSet(`
  add append clear close copy count decode encode endswith extend find format get group index insert items join keys
  lower match open pop read remove replace search setdefault sort split startswith strip sub update upper values write
`);

export const python: Language = {
  name: 'python',
  labels: ['Python'],
  files,
  toolchain,
  semantics: {
    constructors: ['__new__', '__init__', '__post_init__'],
    callOperator: '__call__',
    receiverNames: ['self', 'cls'],
    anonymousExport: null,
    commonMethods: COMMON_METHODS,
    isPureLibrary: (specifier) => PURE_LIBRARIES.test(specifier),
    libraryOf(specifier) {
      const [root = ''] = specifier.split('.');
      return STANDARD_MODULES.has(root) ? null : root || specifier;
    },
    docstringReaders: ['__doc__', 'getdoc', 'render_doc'],
    basesSeeSubclasses: true,
    librariesCallAnyObject: false,
  },
  loadPackaging: async () => (await import('./packaging/index.ts')).packaging,
  loadStructureReader: async () => (await import('./structure/index.ts')).readStructure,
  loadExtractor: async () => (await import('./extract/index.ts')).extract,
  readProject: async (project, read) => (await import('./project/index.ts')).readProject(project, read),
};
