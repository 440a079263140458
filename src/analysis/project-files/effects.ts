// Decides what each difference in a project file can affect: whole packages, some files of code, or nothing.
import { posix } from 'node:path';
import type { Graph } from '../../graph/types.ts';
import { isWithin } from '../../support/paths.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { packagesNaming } from '../selection/whole-package.ts';
import type { Difference } from './differences.ts';
import { type Effect, EffectFinder, placeOf } from './effect-finder.ts';
import type { ProjectChange } from './project-change.ts';
import { siblingEffects } from './sibling-effects.ts';
import { effectsOfUpdate } from './update-effects.ts';

export function findEffects(graph: Graph, change: ProjectChange): Effect[] {
  if (change.differences.length === 0) return [];
  const finder = new EffectFinder(graph, change);
  const effects = change.differences.flatMap((difference) => effectsOf(difference, finder));
  return [...effects, ...siblingEffects(effects, change.siblings, finder)];
}

function effectsOf(difference: Difference, finder: EffectFinder): Effect[] {
  const { file, what } = difference;
  const { workspace } = finder.graph;
  // Other packages may extend a changed `tsconfig.json`.
  const folders = (own: string): string[] => [own, ...packagesNaming(workspace, [file])];
  switch (difference.kind) {
    case 'inert':
    case 'fields':
      return [];
    case 'setting':
      return folders(difference.folder).map((folder) => ({
        difference,
        folder,
        reason: `${what} can affect any test of ${placeOf(folder)}`,
      }));
    case 'tool':
      return folders(workspace.roles.packageOf(file)).flatMap((folder) =>
        finder.ofTool(difference, what, difference.tool, folder),
      );
    case 'metadata': {
      const { ecosystem, metadata, packageName } = difference;
      const mayMeanIt = (reader: SourceFile): boolean =>
        isWithin(reader.path, posix.dirname(file)) ||
        (packageName !== undefined && finder.users.naming(ecosystem, packageName).includes(reader));
      return finder.ofUsers(
        difference,
        `${what} may be read by`,
        finder.users.readingMetadata(ecosystem, metadata).filter(mayMeanIt),
      );
    }
    case 'update':
      return effectsOfUpdate(difference, finder);
  }
}
