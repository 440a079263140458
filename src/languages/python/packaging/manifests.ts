// Reads `pyproject.toml`, `setup.cfg` and `tox.ini`, and says what their keys are for.
import { parse } from 'smol-toml';
import { wordSet } from '../../../support/name-lists.ts';
import type { Dependency, Manifest, MetadataKind, Tool } from '../../packaging.ts';
import { textOf } from '../../shared/locks.ts';
import { stringsOf, type Table, tableAt } from '../../shared/toml.ts';
import { isChoreName, toolOf } from '../../tools.ts';
import { normalise, parseRequirement, scopeOfGroup } from './requirements.ts';

const METADATA = wordSet(`
  description readme license license-files authors maintainers keywords classifiers urls homepage repository
  documentation long_description long_description_content_type license_file license_files author author_email
  maintainer maintainer_email url download_url project_urls`);

export function readPyproject(text: string): Manifest {
  const settings: Table = parse(text);
  const [project, poetry] = [tableAt(settings, 'project'), tableAt(settings, 'tool', 'poetry')];
  const takeGroups = (groups: Table, scope: Dependency['scope']): Dependency[] =>
    Object.keys(groups).flatMap((group) => takeList(groups, group, scopeOfGroup(group, scope)));
  dropLowerBounds(tableAt(settings, 'build-system'));
  const dependencies = [
    ...takeList(project, 'dependencies', 'runtime'),
    ...takeGroups(tableAt(project, 'optional-dependencies'), 'unknown'),
    ...takeGroups(tableAt(settings, 'dependency-groups'), 'development'),
    ...takeGroups(tableAt(settings, 'tool', 'pdm', 'dev-dependencies'), 'development'),
    ...takeList(tableAt(settings, 'tool', 'uv'), 'dev-dependencies', 'development'),
    ...takeTable(poetry, 'dependencies', 'runtime'),
    ...takeTable(poetry, 'dev-dependencies', 'development'),
    ...Object.entries(tableAt(poetry.group)).flatMap(([name, group]) =>
      takeTable(tableAt(group), 'dependencies', scopeOfGroup(name, 'development'), name),
    ),
  ];
  return {
    name: stringsOf(project.name ?? poetry.name).map(normalise)[0],
    version: stringsOf(project.version ?? poetry.version)[0],
    dependencies,
    settings,
    purposeOf(key) {
      const [, field] = /^(?:project|tool\.poetry)\.([^.]+)/.exec(key.join('.')) ?? [];
      const isEnvironment = /^tool\.(?:tox\.env|hatch\.envs)$/.test(key.slice(0, 3).join('.'));
      return isEnvironment ? choreOf(key[3] ?? '', tableAt(settings, ...key.slice(0, 4))) : metadataKind(field);
    },
  };
}

/** Each value is kept as it is written, since programs differ on whether `#` starts a comment inside one. */
export function readIniSettings(text: string): Manifest {
  const settings: Record<string, Record<string, string>> = Object.create(null);
  let [section, key] = ['', ''];
  for (const line of text.split(/\r?\n/).filter((each) => !/^\s*(?:[#;]|$)/.test(each))) {
    const header = /^\[(.*)\]/.exec(line)?.[1];
    if (header !== undefined) [section, key] = [header, ''];
    else if (/^\S/.test(line)) key = line.split(/[=:]/, 1)[0]?.trim() ?? '';
    const values = settings[section] ?? Object.create(null);
    const isInvalid = header === undefined ? /^\S/.test(line) && !/[=:]/.test(line) : section in settings;
    if (isInvalid) throw new Error(`"${line.slice(0, 40)}" is not understood`);
    if (header === undefined) values[key] = `${values[key] ?? ''}${line.trimEnd()}\n`;
    settings[section] = values;
  }
  return {
    dependencies: [],
    settings,
    purposeOf([name = '', field]) {
      // Another section can take this one's values: `deps = {[testenv:lint]deps}`.
      if (name.startsWith('testenv:') && !text.includes(`{[${name}]`)) return choreOf(name.slice(8), settings[name]);
      return name === 'metadata' ? metadataKind(field) : undefined;
    },
  };
}

/** A build installs the newest version that is allowed, so `flit_core>=3.11,<4` builds as `flit_core<4` does. */
function dropLowerBounds(build: Table): void {
  if (!Array.isArray(build.requires)) return;
  build.requires = build.requires.map((each) =>
    typeof each === 'string' && !/[;@]/.test(each)
      ? each
          .replace(/\s/g, '')
          .replace(/>=?[\d.]+,?/g, '')
          .replace(/,$/, '')
      : each,
  );
}

function metadataKind(field = ''): MetadataKind | undefined {
  if (field === 'version') return 'version';
  return METADATA.has(field) ? 'other' : undefined;
}

/** An environment of tox or Hatch that is named for a chore, such as `lint`, and that starts no runner. */
function choreOf(name: string, environment: unknown): Tool | undefined {
  const runsTests = /pytest|unittest|doctest/.test(textOf(environment));
  return isChoreName(name) && !runsTests ? toolOf(`the environment ${name}`, { words: '' }) : undefined;
}

/** Removes the requirements from a list. What is left, such as `{ include-group = "test" }`, stays a setting. */
function takeList(table: Table, key: string, scope: Dependency['scope']): Dependency[] {
  const items = table[key];
  if (!Array.isArray(items)) return [];
  const parsed = items.map((item) => (typeof item === 'string' ? parseRequirement(item, scope) : null));
  table[key] = items.filter((_, index) => parsed[index] === null);
  if (!parsed.includes(null)) delete table[key];
  return parsed.flatMap((dependency) => (dependency ? { ...dependency, group: key } : []));
}

/** Removes Poetry's dependencies from a table, apart from `python`, which is the interpreter. */
function takeTable(table: Table, key: string, scope: Dependency['scope'], group = key): Dependency[] {
  const ranges = tableAt(table[key]);
  const entries = Object.entries(ranges).filter(([name]) => name !== 'python');
  for (const [name] of entries) delete ranges[name];
  return entries.map(([name, range]) => ({ name: normalise(name), range: textOf(range), scope, group }));
}
