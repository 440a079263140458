// Finds the tests that run a type checker, a formatter or a linter. Those read all the code of their package.
import { posix } from 'node:path';
import type { UnitId } from '../../facts/ids.ts';
import { importTerm } from '../../facts/terms.ts';
import { wordSet } from '../../support/name-lists.ts';
import { hasTerm } from '../../workspace/term-index.ts';
import type { SourceFile, Workspace } from '../../workspace/workspace.ts';

/** The names of their programs and of their modules. */
const CHECKERS = wordSet(`
  typescript tsc vue-tsc tsd ts-morph prettier eslint biome mypy pyright black ruff flake8 pylint pycodestyle
  rustfmt clippy`);

export function findCheckers({ files }: Workspace): { file: SourceFile; unit: UnitId }[] {
  const signs = [hasTerm('spawns'), ...[...CHECKERS].map((name) => hasTerm(importTerm(name)))];
  return [...files.values()]
    .filter((file) => file.role === 'test' && signs.some((isFoundIn) => isFoundIn(file)))
    .flatMap((file) => {
      const { spawns, imports } = file.facts;
      const started = spawns.filter(({ words }) => words.some((word) => CHECKERS.has(posix.basename(word))));
      const imported = imports.filter(
        ({ kind, specifier }) => kind === 'module' && CHECKERS.has(specifier.split('.')[0] ?? ''),
      );
      return [...started, ...imported].map(({ unit }) => ({ file, unit }));
    });
}
