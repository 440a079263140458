// Links Python files: what each import and fixture means, and how each test is run.

import type { Linker, LinkInput, Program, Resolution, Target } from '../../linker.ts';
import { exportLoads, possibleLoads, topLevelLoads } from '../../linker.ts';
import type { DeclaredEntryPoint, Manifest } from '../project/manifests.ts';
import type { TestSetups } from '../project/test-setups.ts';
import { ENTRY_POINTS } from '../specifiers.ts';
import { computedImports } from './computed-imports.ts';
import { Fixtures } from './fixtures.ts';
import { Modules } from './modules.ts';
import { RunnerLoads } from './runner-loads.ts';
import { PythonTests } from './test-finder.ts';

/** A string that may name a module or a member of one: `shop.cart`, `shop.cli:main`. */
const DOTTED_NAME = /^[A-Za-z_]\w*(?:[.:][A-Za-z_]\w*)+$/;

export function link(project: LinkInput, manifests: Manifest[], setups: TestSetups): Linker {
  const modules = new Modules(project, manifests);
  const entryPoints = manifests.flatMap((manifest) => manifest.entryPoints);
  const plugins = entryPoints.filter(({ isProgram }) => !isProgram);
  const pytestPlugins = targetsOf(
    plugins.filter(({ group }) => group === 'pytest11'),
    modules,
  );
  const runnerLoads = new RunnerLoads(
    project,
    setups,
    modules,
    pytestPlugins.map(({ file }) => file),
  );
  const fixtures = new Fixtures(project, modules, runnerLoads);
  const tests = new PythonTests(project, setups, modules);
  const pluginFiles = targetsOf(plugins, modules).map(({ file }) => file);
  const computed = computedImports(project, modules, pluginFiles);
  // Django may use any module of the package. In a file whose tests we cannot tell from its helpers, any function or
  // fixture may run.
  const possiblyLoadedWith = (file: string): string[] => {
    if (project.isTestCode(file) && runnerLoads.usesDjango(file)) return computed(file, '*');
    return tests.hasRenamedTests(file) ? [file, ...runnerLoads.providersOf(file)] : [];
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
      ...(project.isTestCode(file)
        ? [...topLevelLoads(runnerLoads.providersOf(file)), ...runnerLoads.namedFor(file)]
        : []),
      ...possibleLoads(possiblyLoadedWith(file)),
      ...possibleLoads(tests.lendersOf(file)),
    ],
    // A doctest can use any name of its own module, of those that it imports, and of a fixture's `doctest_namespace`.
    unparsedTestLoads(file) {
      if (!tests.hasDoctests(file)) return [];
      const imported = (project.facts.get(file)?.doctestImports ?? []).map((specifier) =>
        modules.resolve(file, specifier),
      );
      const used = [
        file,
        ...imported.flatMap(({ targets }) => targets.map((target) => target.file)),
        ...runnerLoads.providersOf(file),
      ];
      return [
        ...exportLoads(used),
        ...imported.flatMap(({ loads }) => loads),
        ...runnerLoads.namedFor(file),
        ...possibleLoads(runnerLoads.usesDjango(file) ? computed(file, '*') : []),
      ];
    },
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
 * The attribute names in the tags of Jinja, Django and Mako templates, outside quotes: `total` in `{{ cart.total }}`.
 */
function templateNames({ templates }: LinkInput): Set<string> {
  const tags = [...templates.values()].flatMap((text) => text.match(/\{[^{}]*\}/g) ?? []);
  return new Set(tags.flatMap((tag) => tag.replace(/"[^"]*"|'[^']*'/g, '').match(/(?<=\.)[A-Za-z_]\w*/g) ?? []));
}
