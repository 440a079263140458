// Links Python files: what each import and fixture means, and how each test is run.
import { memoize } from '../../../support/collections.ts';
import { foldersAbove, joinPath } from '../../../support/paths.ts';
import { fitsPattern } from '../../file-patterns.ts';
import type { Linker, Project, Resolution, Target } from '../../language.ts';
import { ENTRY_POINTS } from '../specifiers.ts';
import { Fixtures } from './fixtures.ts';
import { type EntryPoint, readManifests } from './manifests.ts';
import { Modules } from './modules.ts';
import { TestSetup } from './test-setup.ts';

const DOTTED_NAME = /^[A-Za-z_]\w*(?:[.:][A-Za-z_]\w*)+$/;

export function link(project: Project): Linker {
  const manifests = readManifests(project);
  const modules = new Modules(project, manifests);
  const targetsOf = ({ reference, manifest }: EntryPoint): Target[] =>
    modules.resolve(manifest, reference.replace(':', '.')).targets;
  const entryPoints = manifests.flatMap((manifest) => manifest.entryPoints);
  const plugins = entryPoints.filter(({ isProgram }) => !isProgram);
  const optionPlugins = manifests.flatMap(({ folder, options }) =>
    options
      .filter((_, index) => options[index - 1] === '-p')
      .flatMap((name) => modules.resolve(joinPath(folder, 'conftest.py'), name).targets),
  );
  const pytestPlugins = [...plugins.filter(({ group }) => group === 'pytest11').flatMap(targetsOf), ...optionPlugins];
  const fixtures = new Fixtures(
    project,
    modules,
    pytestPlugins,
    manifests.flatMap(({ usedFixtures }) => usedFixtures),
  );
  const tests = new TestSetup(project, manifests);
  const pluginFiles = plugins.flatMap(targetsOf).map(({ file }) => file);
  const computed = computedImports(project, modules, pluginFiles);
  return {
    resolve(file, request): Resolution {
      if (request.kind === 'fixture') return fixtures.resolve(file, request);
      if (request.kind === 'computed')
        return {
          targets: [],
          doubts: computed(file, request.specifier),
          usedByName: request.specifier !== ENTRY_POINTS,
        };
      const resolution = modules.resolve(file, request.specifier);
      return request.kind === 'types' ? { targets: resolution.targets } : resolution;
    },
    preloads: (file) => [
      ...modules.packagesAbove(file),
      ...(project.isTestCode(file) ? fixtures.providersOf(file) : []),
    ],
    doubts: (file) =>
      (project.isTestCode(file) && usesDjango(project, file)) || tests.hasDoctests(file)
        ? computed(file, '*')
        : tests.hidesTests(file)
          ? [file]
          : [],
    testTarget: (file, isImported, isDeclared) => tests.target(file, isImported, isDeclared),
    submodules: modules.submodules,
    moduleName: (file) => modules.nameOf(file),
    programs: [
      ...entryPoints
        .filter(({ isProgram }) => isProgram)
        .flatMap((program) => targetsOf(program).map((entry) => ({ name: program.name, entry }))),
      ...[...project.facts.keys()]
        .filter((file) => file.endsWith('/__main__.py') && project.isSource(file))
        .map((file) => ({ name: file.split('/').at(-2) ?? '', entry: { file } })),
    ],
    named: (file, text) => [
      ...plugins.filter(({ name }) => name === text).flatMap(targetsOf),
      ...(DOTTED_NAME.test(text) ? modules.resolve(file, text.replace(/\.py$/, '').replace(':', '.')).targets : []),
    ],
    ambientNames: templateNames(project),
    nativeLibraries: [],
    testOnly: new Set(),
    unseenTests: manifests
      .filter(({ options }) => options.some((option) => option.startsWith('--doctest-glob')))
      .map(({ folder }) => ({ folder, option: '--doctest-glob' })),
  };
}

function computedImports(
  project: Project,
  modules: Modules,
  pluginFiles: string[],
): (file: string, pattern: string) => string[] {
  const matching = memoize((key: string): string[] => {
    const [folder, fromTest, pattern = ''] = key.split('\0');
    const loadable = [...project.facts].filter(([path, { units }]) => {
      if (project.isTestCode(path)) return fromTest === 'true' && !units.some(({ kind }) => kind === 'test');
      return project.isSource(path) || fromTest === 'true';
    });
    // With no fixed start, the name may be that of any module of the package, or of a declared plugin.
    const open = pattern.startsWith('*');
    const fits = (path: string): boolean =>
      modules.namesOf(path).some((name) => fitsPattern(pattern, name) || fitsPattern(pattern, `.${name}`));
    const found = loadable
      .map(([path]) => path)
      .filter((path) => fits(path) && (!open || project.packageOf(path) === folder));
    return open ? [...found, ...pluginFiles] : found;
  });
  return (file, pattern) =>
    pattern === ENTRY_POINTS
      ? pluginFiles
      : matching([project.packageOf(file), project.isTestCode(file), pattern].join('\0'));
}

/** Django loads a project's applications, routes and commands from its settings, which no test imports. */
function usesDjango({ facts, files, packageOf }: Project, file: string): boolean {
  const imports = facts
    .get(file)
    ?.imports.some(({ specifier }) => /^(?:django|rest_framework|pytest_django)\b/.test(specifier));
  return (
    imports === true ||
    [packageOf(file), ...foldersAbove(file)].some((folder) => files.has(joinPath(folder, 'manage.py')))
  );
}

/** The attribute names inside the tags of Jinja, Django and Mako templates. */
function templateNames({ templates }: Project): Set<string> {
  const tags = [...templates.values()].flatMap((text) => text.match(/\{[^{}]*\}/g) ?? []);
  return new Set(tags.flatMap((tag) => tag.replace(/"[^"]*"|'[^']*'/g, '').match(/(?<=\.)[A-Za-z_]\w*/g) ?? []));
}
