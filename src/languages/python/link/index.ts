// Links Python files: what each import and fixture means, and how each test is run.

import { foldersAbove, joinPath } from '../../../support/paths.ts';
import type { Linker, LinkInput, Program, Resolution, Target } from '../../linker.ts';
import { possibleLoads, topLevelLoads } from '../../linker.ts';
import { ENTRY_POINTS } from '../specifiers.ts';
import { computedImports } from './computed-imports.ts';
import { Fixtures } from './fixtures.ts';
import { type DeclaredEntryPoint, type Manifest, readManifests } from './manifests.ts';
import { Modules } from './modules.ts';
import { TestSetup } from './test-setup.ts';

/** A string that may name a module or a member of one: `shop.cart`, `shop.cli:main`. */
const DOTTED_NAME = /^[A-Za-z_]\w*(?:[.:][A-Za-z_]\w*)+$/;

export function link(project: LinkInput): Linker {
  const manifests = readManifests(project);
  const modules = new Modules(project, manifests);
  const entryPoints = manifests.flatMap((manifest) => manifest.entryPoints);
  const plugins = entryPoints.filter(({ isProgram }) => !isProgram);
  const usedFixtures = manifests.flatMap((manifest) => manifest.usedFixtures);
  const fixtures = new Fixtures(project, modules, pytestPlugins(manifests, plugins, modules), usedFixtures);
  const tests = new TestSetup(project, manifests);
  const pluginFiles = targetsOf(plugins, modules).map(({ file }) => file);
  const computed = computedImports(project, modules, pluginFiles);
  // Django and doctests may use any module of the package. In a file whose tests we cannot tell from its helpers, any
  // function may run.
  const possiblyLoadedWith = (file: string): string[] => {
    if ((project.isTestCode(file) && usesDjango(project, file)) || tests.hasDoctests(file)) return computed(file, '*');
    return tests.mayHaveRenamedTests(file) ? [file] : [];
  };
  return {
    resolve(file, request): Resolution {
      const { kind, specifier } = request;
      if (kind === 'fixture') return fixtures.resolve(file, request);
      if (kind === 'computed') {
        const use = specifier === ENTRY_POINTS ? 'possible' : 'possible_by_name';
        return { targets: [], loads: possibleLoads(computed(file, specifier), use) };
      }
      const resolution = modules.resolve(file, specifier);
      return kind === 'types' ? { targets: resolution.targets, loads: [] } : resolution;
    },
    resolveString(file, text) {
      const declared = plugins.filter(({ name }) => name === text);
      const dotted = DOTTED_NAME.test(text) ? text.replace(/\.py$/, '').replace(':', '.') : null;
      return [...targetsOf(declared, modules), ...(dotted ? modules.resolve(file, dotted).targets : [])];
    },
    implicitLoads: (file) => [
      ...topLevelLoads(modules.packagesAbove(file)),
      ...topLevelLoads(project.isTestCode(file) ? fixtures.providersOf(file) : []),
      ...possibleLoads(possiblyLoadedWith(file)),
    ],
    submodules: modules.submodules,
    moduleName: (file) => modules.nameOf(file),
    entryPoints: [
      ...programsOf(project, entryPoints, modules),
      ...[...templateNames(project)].map((name) => ({ kind: 'template_call', name }) as const),
    ],
    tests,
    unknownLoaders: [],
  };
}

function targetsOf(entryPoints: readonly DeclaredEntryPoint[], modules: Modules): Target[] {
  return entryPoints.flatMap(
    ({ reference, manifest }) => modules.resolve(manifest, reference.replace(':', '.')).targets,
  );
}

/** The repository's pytest plugins: entry points in the group `pytest11`, and `-p shop.testing` in `addopts`. */
function pytestPlugins(
  manifests: readonly Manifest[],
  plugins: readonly DeclaredEntryPoint[],
  modules: Modules,
): Target[] {
  const declared = plugins.filter(({ group }) => group === 'pytest11');
  const named = manifests.flatMap(({ folder, options }) =>
    options
      .filter((_, index) => options[index - 1] === '-p')
      .flatMap((name) => modules.resolve(joinPath(folder, 'conftest.py'), name).targets),
  );
  return [...targetsOf(declared, modules), ...named];
}

/** The declared scripts, and the packages that `python -m` can start. */
function programsOf(project: LinkInput, entryPoints: readonly DeclaredEntryPoint[], modules: Modules): Program[] {
  const scripts = entryPoints.filter(({ isProgram }) => isProgram);
  const mains = [...project.facts.keys()].filter((file) => file.endsWith('/__main__.py') && project.isSource(file));
  return [
    ...scripts.flatMap((script) => targetsOf([script], modules).map((entry) => ({ name: script.name, entry }))),
    ...mains.map((file) => ({ name: file.split('/').at(-2) ?? '', entry: { file } })),
  ].map((program) => ({ kind: 'program', aliases: [], ...program }));
}

/**
 * Whether the file belongs to a Django project, which loads modules that its settings name and that no test imports.
 */
function usesDjango({ facts, files, packageOf }: LinkInput, file: string): boolean {
  const imports = facts
    .get(file)
    ?.imports.some(({ specifier }) => /^(?:django|rest_framework|pytest_django)\b/.test(specifier));
  return (
    imports === true ||
    [packageOf(file), ...foldersAbove(file)].some((folder) => files.has(joinPath(folder, 'manage.py')))
  );
}

/**
 * The attribute names in the tags of Jinja, Django and Mako templates, outside quotes: `total` in `{{ cart.total }}`.
 */
function templateNames({ templates }: LinkInput): Set<string> {
  const tags = [...templates.values()].flatMap((text) => text.match(/\{[^{}]*\}/g) ?? []);
  return new Set(tags.flatMap((tag) => tag.replace(/"[^"]*"|'[^']*'/g, '').match(/(?<=\.)[A-Za-z_]\w*/g) ?? []));
}
