// Reads what a configuration file exports, following its imports of other files in the repository.
import { posix } from 'node:path';
import type * as t from '@babel/types';
import { parse as parseJson } from 'jsonc-parser';
import { exports as resolveExports } from 'resolve.exports';
import { memoize } from '../../../support/collections.ts';
import { joinPath } from '../../../support/paths.ts';
import { parseYaml } from '../../../support/yaml.ts';
import { EXTENSIONS } from '../names.ts';
import { parseProgram } from '../parse.ts';
import { keyName } from '../syntax.ts';
import { blockScope, evaluate, memberOf, type Scope } from './evaluate.ts';
import type { Repository } from './repository.ts';
import { absolute, called, type Fields, FROM_LIBRARY, field, isFields, located, type Value } from './values.ts';

/** A real configuration takes a few hundred steps. */
const MAX_STEPS = 20_000;

/** Null if it cannot be read. `libraryExports` are the known values that it may import, such as a runner's defaults. */
export async function exportedSettings(
  repository: Repository,
  file: string,
  libraryExports: Fields = {},
): Promise<Value> {
  const reader = new ModuleReader(repository, libraryExports);
  const settings = await called(defaultOf(await reader.exportsOf(file)));
  return reader.steps > MAX_STEPS ? null : settings;
}

/** The file that a specifier names. Undefined for an installed library, and null for a file that we cannot find. */
export function settingsFile(
  repository: Repository,
  from: string,
  specifier: string,
  index = 'index',
): string | null | undefined {
  const find = (path: string): string | undefined =>
    [path, path.replace(/\.[cm]?js$/, ''), `${path}/${index}`]
      .flatMap((stem) => ['', ...EXTENSIONS, '.json'].map((extension) => joinPath(stem + extension)))
      .find((candidate) => repository.project.files.has(candidate));
  if (/^[./]/.test(specifier)) return find(located(posix.dirname(from), specifier)) ?? null;
  const [, name = '', subpath = ''] = /^((?:@[^/]+\/)?[^/]+)(.*)$/.exec(specifier) ?? [];
  const owner = repository.packages.named(from, name);
  // A runner's own repository has a package called `vitest`, which is not one of shared settings.
  if (!owner || /^(?:vite|vitest|jest-config)$/.test(name)) return undefined;
  const entries = [...exported(owner.manifest, `.${subpath}`), `.${subpath}`, owner.manifest.main ?? '.'];
  return entries.map((entry) => find(joinPath(owner.folder, entry))).find(Boolean) ?? null;
}

function exported(manifest: object, subpath: string): string[] {
  try {
    return resolveExports(manifest as Parameters<typeof resolveExports>[0], subpath) ?? [];
  } catch {
    // It throws if the package does not export the subpath.
    return [];
  }
}

function defaultOf(exports: Value): Value {
  return isFields(exports) && Object.hasOwn(exports, 'default') ? exports.default : exports;
}

class ModuleReader {
  steps = 0;
  readonly #repository: Repository;
  readonly #library: Fields;

  constructor(repository: Repository, libraryExports: Fields) {
    this.#repository = repository;
    this.#library = { ...FROM_LIBRARY, ...libraryExports };
  }

  async exportsOf(file: string): Promise<Value> {
    const parsed = await this.#parsed(file);
    return parsed && 'statements' in parsed ? this.#ofModule(file, parsed.statements) : (parsed?.data ?? null);
  }

  readonly #parsed = memoize(async (file: string): Promise<{ data: Value } | { statements: t.Statement[] } | null> => {
    const text = await this.#repository.textOf(file);
    if (text === undefined) return null;
    // In these formats, null is a setting's way to say that it has no value.
    const data = (value: unknown) => ({
      data: JSON.parse(JSON.stringify(value ?? {}, (_, item) => item ?? undefined)),
    });
    try {
      if (/\.jsonc?$/.test(file)) return data(parseJson(text));
      return /\.ya?ml$/.test(file) ? data(parseYaml(text)) : { statements: parseProgram(file, text).program.body };
    } catch {
      return null;
    }
  });

  async #ofModule(file: string, statements: t.Statement[]): Promise<Value> {
    const scope = blockScope(statements, this.#importScope(file, statements));
    const exports: Fields = {};
    for (const node of statements) {
      if (node.type === 'ExportDefaultDeclaration') exports.default = await evaluate(node.declaration, scope);
      if (node.type === 'TSExportAssignment') exports.default = await evaluate(node.expression, scope);
      if (node.type === 'ExportAllDeclaration') exports['...'] = 'unknown';
      if (node.type !== 'ExportNamedDeclaration') continue;
      for (const [name, local] of exportedNames(node))
        exports[name] = node.source ? importOf(await scope.load(node.source.value), local) : await scope.lookUp(local);
    }
    if (Object.keys(exports).length > 0) return exports;
    const assigned = field(await scope.lookUp('module'), 'exports');
    return isFields(assigned) && Object.keys(assigned).length === 0 ? scope.lookUp('exports') : assigned;
  }

  #importScope(file: string, statements: t.Statement[]): Scope {
    const load = async (specifier: string): Promise<Value> => {
      const found = settingsFile(this.#repository, file, specifier);
      if (found === undefined) return /^(?:node:|fs$|os$|process$)/.test(specifier) ? null : this.#library;
      return found === null ? null : this.exportsOf(found);
    };
    const globals = new Map<string, Value>([
      ['__dirname', absolute(posix.dirname(file))],
      ['module', { exports: {} }],
      ['exports', {}],
      ['undefined', undefined],
    ]);
    const lookUp = async (name: string): Promise<Value> => {
      for (const { source, specifiers } of statements.filter((node) => node.type === 'ImportDeclaration')) {
        const found = specifiers.find(({ local }) => local.name === name);
        if (!found) continue;
        const exports = await load(source.value);
        if (found.type === 'ImportNamespaceSpecifier') return exports;
        return importOf(exports, found.type === 'ImportSpecifier' ? (keyName(found.imported, false) ?? '') : 'default');
      }
      return globals.has(name) ? globals.get(name) : null;
    };
    return { file, load, lookUp, mayContinue: () => ++this.steps <= MAX_STEPS };
  }
}

function importOf(exports: Value, name: string): Value {
  return name === 'default' ? defaultOf(exports) : memberOf(exports, name);
}

/** Each name that the statement exports, with the name that it has in the module that declares it. */
function exportedNames({ declaration, specifiers }: t.ExportNamedDeclaration): [string, string][] {
  const declared = declaration?.type === 'VariableDeclaration' ? declaration.declarations : [declaration];
  const names = declared.flatMap((node) =>
    node && 'id' in node && node.id?.type === 'Identifier' ? node.id.name : [],
  );
  return [
    ...names.map((name): [string, string] => [name, name]),
    ...specifiers
      .filter((node) => node.type === 'ExportSpecifier')
      .map(({ exported: as, local }): [string, string] => [keyName(as, false) ?? '', local.name]),
  ];
}
