// Warns about mistakes in the repository's `[tool.mutmut]` tables.
import { posix } from 'node:path';
import type { CandidateAnalysis } from '../../candidates/collect.ts';
import type { Warning } from '../../schema/common.ts';
import { unique } from '../../support/collections.ts';
import { isWithin, joinPath, relativeTo } from '../../support/paths.ts';
import { pluralise } from '../../support/words.ts';
import { checkMutmutConfig } from './mutmut-config.ts';

export async function mutmutConfigProblems({ snapshot, config, candidates }: CandidateAnalysis): Promise<Warning[]> {
  // A package with no source functions is probably an example or a test fixture, so it is not checked.
  const folders = unique(['.', ...candidates.map(({ file }) => file.package)]);
  const manifests = new Set(folders.map((folder) => joinPath(folder, 'pyproject.toml')));
  const texts = await snapshot.read(snapshot.files.filter((path) => manifests.has(path)));
  const targets = new Set<string>();
  const warnings: Warning[] = [];
  for (const [file, text] of texts) {
    const folder = posix.dirname(file);
    const inside = snapshot.files.filter((path) => isWithin(path, folder)).map((path) => relativeTo(folder, path));
    const checked = checkMutmutConfig(typeof text === 'string' ? text : '', inside);
    for (const target of checked.targets) targets.add(joinPath(folder, target));
    for (const problem of checked.problems) {
      warnings.push({ id: 'mutmut-config', message: `[tool.mutmut] in ${file} ${problem}.`, file });
    }
  }
  return targets.size < config.mutmut_target_min
    ? [...warnings, tooFewTargetsWarning(targets.size, config.mutmut_target_min)]
    : warnings;
}

function tooFewTargetsWarning(count: number, minimum: number): Warning {
  const message =
    `[tool.mutmut].only_mutate has ${pluralise(count, 'target')}, below mutmut_target_min (${minimum}). ` +
    'Add targets.';
  return { id: 'mutmut-config', message, file: null };
}
