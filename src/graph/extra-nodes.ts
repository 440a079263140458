// The nodes that are not units of a file of code. Each is identified by what it stands for, so that files which are
// linked in different runs share it.
import type { PossibleLoad } from '../languages/linker.ts';
import type { Hash } from '../support/hash.ts';
import type { NameTable } from './dependencies.ts';

/** A referent, by its file and its id. */
export type ReferentAddress = [path: string, id: Hash];

export type ExtraNode =
  /** The module of an imported file with no code, such as JSON. All the others are hubs. */
  | [kind: 'data', path: string]
  /** The root of a file's tests that are not in its facts, as doctests are not. */
  | [kind: 'unparsed tests', path: string]
  /** Leads to the methods, or the functions and classes, of one name. */
  | [kind: NameTable, language: string, name: Hash]
  /** Leads to the methods whose names match a pattern. */
  | [kind: 'pattern', language: string, pattern: string]
  /** Leads to every member of a referent. */
  | [kind: 'members', ...ReferentAddress]
  /** Leads to the implementations of a type's method, for callers in one package. */
  | [kind: 'dispatch', ...ReferentAddress, name: string, folder: string]
  /** Leads to a list of files, which is given by its hash. */
  | [kind: PossibleLoad['kind'], list: Hash];
