// Python's manifests, lockfiles and development tools.
import { posix } from 'node:path';
import type { FileFacts } from '../../../facts/file-facts.ts';
import { unique } from '../../../support/collections.ts';
import type { Dependency, Packaging, References } from '../../packaging.ts';
import type { ProjectFiles, ReadTexts } from '../../project-files.ts';
import { acceptsVersion, textOf } from '../../shared/locks.ts';
import { readPytestConfig } from '../project/suites/pytest-config.ts';
import { isTaskFile, testTasksAt } from '../project/tasks/index.ts';
import { readPoetryLock, readUvLock } from './locks.ts';
import { readIniSettings, readPyproject } from './manifests.ts';
import { readCompiledRequirements, readRequirements } from './requirements.ts';
import { IMPLICIT, MODULES, PLUGINS, TOOLS } from './tools.ts';

/** `requirements.txt`, `dev-requirements.in`, `requirements/test.txt`. */
const REQUIREMENTS = /(?:^|\/)(?:[\w-]*requirements[\w-]*|requirements\/[\w.-]+)\.(?:txt|in)$/;
const METADATA_LIBRARY =
  /\bimportlib[._]metadata\b|\bfrom importlib import\b[^#]{0,200}?\bmetadata\b|\bpkg_resources\b/;

export const packaging: Packaging = {
  tools: TOOLS,
  manifestReader(path) {
    if (path === 'pyproject.toml') return readPyproject;
    if (path === 'setup.cfg' || path === 'tox.ini') return readIniSettings;
    return REQUIREMENTS.test(path) ? readRequirements : undefined;
  },
  lockReader(path) {
    if (path === 'uv.lock') return readUvLock;
    if (path === 'poetry.lock') return readPoetryLock;
    return REQUIREMENTS.test(path) ? readCompiledRequirements : undefined;
  },
  testRuns,
  isImplicit: (name) => IMPLICIT.test(name) || PLUGINS.test(name),
  isPlugin: (name) => PLUGINS.test(name),
  isTypesOnly: () => false,
  mayUse,
  accepts: (range, version) => acceptsVersion(range, version, '='),
  importNames: (name) => [name, name.replace(/^python-/, ''), MODULES.get(name) ?? name].map(moduleKey),
  referencesIn,
  readsMetadata(text, kind) {
    // click's `version_option` looks the version up.
    if (kind === 'version') return METADATA_LIBRARY.test(text) || text.includes('version_option');
    return (
      METADATA_LIBRARY.test(text) && /\b(?:metadata|(?:get_)?distributions?|Distribution)(?:\(| as |\.from)/.test(text)
    );
  },
};

/**
 * All packages share one environment, so any may use any other. The exceptions are that the product does not use what
 * is only for development, and that a runner's plugin uses what it is named for: `pytest-django`.
 */
function mayUse(user: Dependency, used: Dependency): boolean {
  if (packaging.isImplicit(user.name)) return user.name.includes(used.name);
  return used.scope !== 'development' || user.scope === 'development';
}

async function testRuns(project: ProjectFiles, read: ReadTexts): Promise<Map<string, string>> {
  const texts = new Map([...project.texts, ...(await read([...project.files].filter(isTaskFile)))]);
  const withTasks = { ...project, texts };
  const runs = new Map<string, string>();
  const add = (path: string, text: string): unknown => runs.set(path, `${runs.get(path) ?? ''}\n${text}`);
  for (const folder of unique([...texts.keys()].map(posix.dirname))) {
    const config = readPytestConfig(withTasks, folder);
    // The other settings, such as `filterwarnings` and `norecursedirs`, name modules and folders without using them.
    if (config) add(config.path, textOf([config.settings.addopts, config.settings.required_plugins]));
    // tox has a task for each of its environments, and those for checks start no runner.
    const tasks = testTasksAt(withTasks, folder).filter((task) =>
      task.some(({ words }) => /test|nose|trial/.test(words.join(' '))),
    );
    for (const { source, words } of tasks.flat()) add(source, words.join(' '));
  }
  return runs;
}

function referencesIn(facts: FileFacts | null, text: string): References {
  const imports = facts?.imports.filter(({ kind }) => kind !== 'fixture') ?? [];
  const strings = facts?.strings.map(([, string]) => string) ?? [];
  // The imports of a doctest, or of a file that does not parse, are not among the facts.
  const lines = !facts || facts.doctestImports ? (text.match(/\b(?:from|c?import) .*/g) ?? []) : [];
  // A string may be a dotted name, or hold one: `"shop.Cart"`, `"sqlite+aiosqlite://"`.
  const words = [...strings, ...lines, ...imports.map(({ specifier }) => specifier)].flatMap(
    (each) => each.match(/(?<![\w./-])\w[\w.-]*/g) ?? [],
  );
  return {
    imported: imports.flatMap(({ kind, specifier }) => (kind === 'types' ? [] : prefixesOf(specifier))),
    named: words.flatMap(prefixesOf),
  };
}

/** `google`, `google_cloud` and `google_cloud_storage` for `google.cloud.storage`, as any may be a distribution. */
function prefixesOf(dotted: string): string[] {
  const parts = dotted.startsWith('.') ? [] : dotted.split('.', 4);
  return parts.map((_, index) => moduleKey(parts.slice(0, index + 1).join('_')));
}

function moduleKey(name: string): string {
  return name.toLowerCase().replaceAll('-', '_');
}
