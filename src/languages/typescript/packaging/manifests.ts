// Reads `package.json`, `pnpm-workspace.yaml` and `tsconfig.json`, and says what their keys are for.
import { anyOf, wordPattern, wordSet } from '../../../support/name-lists.ts';
import { parseYaml } from '../../../support/yaml.ts';
import type { Dependency, Manifest } from '../../packaging.ts';
import { omit, requireTable, textOf } from '../../shared/locks.ts';
import { stringsOf, tableAt } from '../../shared/toml.ts';
import { isChoreName, toolOf } from '../../tools.ts';
import { parseJsonc } from './parsers.ts';
import { TYPE_CHECKER } from './tools.ts';

const SCOPES: Record<string, Dependency['scope']> = {
  dependencies: 'runtime',
  optionalDependencies: 'runtime',
  peerDependencies: 'runtime',
  devDependencies: 'development',
};
const METADATA = wordSet(`
  $schema description keywords author authors contributors maintainers license licenses homepage repository bugs funding
  private`);
const RELEASE_SCRIPT = /^(?:prepublishOnly|(?:pre|post)?version|changeset)$/;

/** Scripts for a check under another name, or for work after the tests: `check:types`, `eslint`, `bench`. */
const CHORE_NAME = anyOf(
  /(?:check|fix|test)[:-](?:lint|eslint|format|prettier|spell\w*)/,
  /check[:-]types|eslint|stylelint|biome|knip|typedoc|bench(?:marks?)?/,
);
const OTHER_CHORE = new RegExp(`^(?:${CHORE_NAME.source})(?![a-z])(?!.*(?:test|e2e))`);

/** Options that leave the emitted JavaScript as it is. `strict` is not one, since it adds `"use strict"`. */
const CHECKING_OPTION = wordPattern(String.raw`
  noUnused\w+ noImplicit(?:Any|Returns|This|Override) strict\w+ noFallthroughCasesInSwitch noUnchecked\w+
  noPropertyAccessFromIndexSignature exactOptionalPropertyTypes useUnknownInCatchVariables allowUn\w+ skip\w*LibCheck
  forceConsistentCasingInFileNames checkJs lib types typeRoots declaration declarationMap isolatedDeclarations
  erasableSyntaxOnly stripInternal ignoreDeprecations incremental tsBuildInfoFile pretty noErrorTruncation`);

export function readPackageJson(text: string): Manifest {
  const manifest = requireTable(JSON.parse(text), 'the file');
  return {
    name: stringsOf(manifest.name)[0],
    version: stringsOf(manifest.version)[0],
    dependencies: Object.entries(SCOPES).flatMap(([key, scope]) => dependenciesIn(manifest[key], scope, key)),
    settings: omit(manifest, ...Object.keys(SCOPES)),
    fields: manifest,
    purposeOf([key = '', script = '']) {
      if (key === 'version') return 'version';
      if (METADATA.has(key)) return 'other';
      if (/^(?:types|typings|typesVersions)$/.test(key)) return TYPE_CHECKER;
      return key === 'scripts' && isChoreScript(script) ? toolOf(`the script ${script}`, { words: script }) : undefined;
    },
  };
}

/** A catalog holds the ranges that the workspace's manifests refer to as `catalog:`. */
export function readPnpmWorkspace(text: string): Manifest {
  const workspace = requireTable(parseYaml(text) ?? {}, 'the file');
  const catalogs = [['default', workspace.catalog] as const, ...Object.entries(tableAt(workspace.catalogs))];
  return {
    dependencies: catalogs
      .flatMap(([name, catalog]) => dependenciesIn(catalog, 'unknown', name))
      .map((each) => ({ ...each, offeredAs: `${each.group} ${each.name}` })),
    settings: omit(workspace, 'catalog', 'catalogs'),
    purposeOf: () => undefined,
  };
}

export function readTsconfig(text: string): Manifest {
  return {
    dependencies: [],
    settings: parseJsonc(text),
    purposeOf([key, option = '']) {
      if (key === '$schema' || key === 'display') return 'other';
      return key === 'compilerOptions' && CHECKING_OPTION.test(option) ? TYPE_CHECKER : undefined;
    },
  };
}

/** A hook has the purpose of its script: `prelint`. */
function isChoreScript(name: string): boolean {
  // npm runs this one on every install.
  if (name === 'prepublish') return false;
  const names = [name, name.replace(/^(?:pre|post)/, '')];
  return RELEASE_SCRIPT.test(name) || names.some((each) => isChoreName(each) || OTHER_CHORE.test(each));
}

function dependenciesIn(table: unknown, scope: Dependency['scope'], group: string): Dependency[] {
  const entries = Object.entries(requireTable(table ?? {}, 'a list of dependencies'));
  return entries.map(([name, range]) => {
    const catalog = /^catalog:(.*)/.exec(textOf(range))?.[1];
    const inherits = catalog === undefined ? undefined : `${catalog || 'default'} ${name}`;
    return { name, range: textOf(range), scope, group, inherits };
  });
}
