// Decides what an updated dependency can affect.
import { linkerOf, type SourceFile } from '../../workspace/workspace.ts';
import { quoted, type Update } from './differences.ts';
import { type Effect, type EffectFinder, placeOf } from './effect-finder.ts';
import { namePattern } from './test-runs.ts';
import { toolOfPackage } from './tools.ts';

export function effectsOfUpdate(update: Update, finder: EffectFinder): Effect[] {
  if (update.testedIn) return effectsInBuild(update, update.testedIn, finder);
  const { ecosystem, dependency, folder, isDirect, reaches } = update;
  const { packaging } = ecosystem;
  const name = dependency.alias ?? dependency.name;
  const subject = subjectOf(update);
  // The product may itself use a tool that it needs at run time.
  const mayBeTool = dependency.scope !== 'runtime' || packaging.isTypesOnly(name);
  const tool = mayBeTool ? toolOfPackage(packaging.tools, dependency.name) : undefined;
  const importers = finder.users.importing(ecosystem, name).filter(({ path }) => reaches(path));
  // A lockfile has hundreds of names, and many are ordinary words, so a string counts only for those that we ask for.
  const naming = finder.users
    .naming(ecosystem, name)
    .filter((file) => reaches(file.path) && ((isDirect && !tool) || !isParsed(file)));
  const loaders = packaging.isLoadedByName?.(name) ? naming.filter((file) => isLoadedCode(file, finder)) : [];
  const why = whyAnyTest(
    update,
    tool !== undefined,
    loaders.length > 0 || importers.some((file) => explainsUse(update, file, finder)),
  );
  return [
    ...finder.ofUsers(update, `${subject} is imported by`, importers),
    ...finder.ofUsers(
      update,
      `${subject} is named in`,
      naming.filter((file) => !importers.includes(file)),
    ),
    ...(why
      ? [
          {
            difference: update,
            folder,
            reason: `${subject} in ${update.file} can affect any test of ${placeOf(folder)}, because ${why}`,
          },
        ]
      : []),
    ...(isDirect ? finder.ofRuns(update, subject, namePattern(name), folder) : []),
    ...(tool && (isDirect || packaging.isTypesOnly(name)) ? finder.ofTool(update, subject, tool, folder) : []),
  ];
}

/** Code that no file imports is not compiled in, so no hidden use need be assumed. */
function effectsInBuild(update: Update, packages: ReadonlySet<string>, finder: EffectFinder): Effect[] {
  const { ecosystem, dependency } = update;
  const effects = (how: string, users: SourceFile[]): Effect[] =>
    finder
      .ofUsers(update, `${subjectOf(update)} is ${how}`, finder.loadedIn(packages, users))
      .filter((effect) => effect.users);
  return [
    ...effects('imported by', finder.users.importing(ecosystem, dependency.name)),
    ...effects('named in', finder.users.naming(ecosystem, dependency.name)),
  ];
}

/** "`qs` 6.13.0 → 6.14.0", or "`side-channel` 1.0.6 → 1.1.0 (through `qs`)". */
export function subjectOf({ what, cause, dependency, isGuess }: Update): string {
  if (cause === dependency.name) return what;
  return `${what} (${isGuess ? 'perhaps ' : ''}through ${quoted(dependency.name)})`;
}

function whyAnyTest({ ecosystem, dependency, isDirect }: Update, isTool: boolean, isExplained: boolean): string | null {
  const { name, scope } = dependency;
  const implicit = `a test run uses ${quoted(name)} without importing it`;
  if (ecosystem.packaging.isPlugin(name)) return implicit;
  if (!isDirect || isTool || scope === 'tool') return null;
  if (scope === 'build') return `the build uses ${quoted(name)}`;
  if (ecosystem.packaging.isImplicit(name)) return implicit;
  return isExplained ? null : `no import shows what uses ${quoted(name)}`;
}

/** Whether an import in this file is reason enough for the dependency, so that no hidden use need be assumed. */
function explainsUse({ dependency }: Update, file: SourceFile, finder: EffectFinder): boolean {
  if (dependency.scope === 'development' || finder.isLoaded(file)) return true;
  // A script does not explain a runtime dependency. In a compiled language, some test must also build the file.
  const isCompiled = linkerOf(finder.graph.workspace.linkers, file).tests.compilationsOf !== undefined;
  return file.role !== 'excluded' && !isCompiled;
}

/** A test may have the name only in what it expects, and a file that did not parse is listed under any of its words. */
function isLoadedCode(file: SourceFile, finder: EffectFinder): boolean {
  return isParsed(file) && !file.test && finder.isLoaded(file);
}

function isParsed({ opaque, facts }: SourceFile): boolean {
  return !opaque && facts.problem === undefined;
}
