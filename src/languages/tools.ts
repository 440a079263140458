// Builds the rows of a table of tools.
import { wordSet } from '../support/name-lists.ts';
import type { Tool } from './packaging.ts';

/** Each list is words with spaces between them. */
type Row = Partial<Record<Exclude<keyof Tool, 'name'>, string>>;

/** A tool's `words` are its name in lower case, unless its row gives them. */
export function toolTable(rows: Record<string, Row>): Tool[] {
  return Object.entries(rows).map(([name, row]) => toolOf(name, row));
}

export function toolOf(name: string, { files, packages, keys, words = name.toLowerCase() }: Row): Tool {
  const listOf = (text: string | undefined): string[] => (text ? [...wordSet(text)] : []);
  return { name, files: listOf(files), packages: listOf(packages), keys: listOf(keys), words: listOf(words) };
}

/** Names of scripts, environments and groups of dependencies that are for checks, docs or releases: `lint:fix`. */
export function isChoreName(name: string): boolean {
  return CHORE.test(name) && !/(?<![a-z])(?:tests?|spec|unit|e2e)(?![a-z])/i.test(name);
}

const CHORE_WORDS = [
  'lint(?:ers?|ing)?|format(?:ting)?|fmt|prettier|style|spell(?:check|ing)?|flake8|ruff|pre-commit',
  'typing|types|type-?check(?:ing)?|mypy|pyright',
  'docs?|documentation|release|publish|changelog',
];
const CHORE = new RegExp(`^(?:${CHORE_WORDS.join('|')})(?![a-z])`, 'i');
