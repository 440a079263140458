// The table of language families. A file of theirs that no extractor parses still gets changed-line coverage.
import { wordSet } from '../support/name-lists.ts';
import type { Family } from './family.ts';
import { goFamily } from './go/family.ts';
import { languageOf, opaqueLanguageOf } from './index.ts';
import { dotnet, native, php, REMAINING, ruby } from './unparsed/families.ts';
import { jvm } from './unparsed/jvm.ts';

export const FAMILIES: readonly Family[] = [goFamily, jvm, dotnet, native, ruby, php, ...REMAINING];

export interface OtherLanguage {
  name: string;
  family: Family;
}

const BY_EXTENSION = new Map(
  FAMILIES.flatMap((family) =>
    Object.entries(family.languages).flatMap(([name, extensions]) =>
      [...wordSet(extensions)].map((extension): [string, OtherLanguage] => [`.${extension}`, { name, family }]),
    ),
  ),
);

/** Code in these folders is input for the repository's own tests, as with the samples of a syntax highlighter. */
export const FIXTURE_FOLDER = /(?:^|\/)(?:_*fixtures?_*|testdata|test[-_]data|_*snapshots_*|src\/test\/resources)\//;

export function familyOf(path: string): Family | undefined {
  return rowOf(path)?.family;
}

/** The language of a file of code that we do not analyse. */
export function otherLanguageOf(path: string): OtherLanguage | undefined {
  const row = rowOf(path);
  return !row || languageOf(path) || opaqueLanguageOf(path) || FIXTURE_FOLDER.test(path) ? undefined : row;
}

function rowOf(path: string): OtherLanguage | undefined {
  return BY_EXTENSION.get(path.slice(path.lastIndexOf('.')).toLowerCase());
}
