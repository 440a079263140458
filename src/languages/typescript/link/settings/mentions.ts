// Finds the strings in a settings file that may name something to load. The file is never run.
import type * as t from '@babel/types';
import { wordPattern } from '../../../../support/name-lists.ts';
import { parseProgram } from '../../parse.ts';
import { isTable, type Setting } from '../../project/settings.ts';
import { isCall, isInlineFunction, isMember, keyName, namesOf, unwrap } from '../../syntax.ts';
import { type AliasEntry, aliasesInData, aliasesInScript } from './alias-tables.ts';
import { importedBy, ScriptValues, valueParts } from './script-values.ts';

export interface Mention {
  /**
   * `name` is a string value. `import` is a module whose value is used here. `hook` is a plugin's function that decides
   * what an import loads. `computed` is a module's name that cannot be known without running the file.
   * `aliases` is a table of replacements for imports.
   */
  kind: 'name' | 'import' | 'hook' | 'computed' | 'aliases';
  text: string;
  /** The keys that it is under, the outermost first. */
  keys: readonly string[];
  entries?: AliasEntry[];
}

/**
 * Settings that choose files, describe a build or replace imports. The files and packages that they name are not
 * loaded for every test. Any other key may load what it names.
 */
const NOT_LOADED = wordPattern(`
  include\\w* exclude\\w* ignore\\w* only files spec content watch(?!Plugins)[\\w-]* forceRerunTriggers
  test(?:Match|Regex|Ignore) \\w+Patterns coverage\\w* collectCoverageFrom forceCoverageMatch benchmark typecheck
  build server preview optimizeDeps deps entry\\w* input external noExternal dedupe output\\w* webServer
  alias moduleNameMapper paths baseUrl modulePaths moduleDirectories roots? rootDirs? types typeRoots lib
  importSource jsxImportSource \\w*[cC]onditions mainFields extensions? moduleFileExtensions name displayName define`);

/** Settings whose value is always a module to load, so that a computed one hides a load. */
const NAMES_MODULES = wordPattern(`
  setupFiles setupFilesAfterEnv globalSetup globalTeardown snapshotSerializers testEnvironment environment
  require import file preset`);

const ALIASES = wordPattern('alias moduleNameMapper');
const PLUGIN_HOOKS = wordPattern('resolveId load transform');

/** The mentions in parsed JSON or YAML. */
export function mentionsInData(data: Setting, outerKeys: readonly string[]): Mention[] {
  const mentions: Mention[] = [];
  const seen = new Set<Setting>();
  const visit = (value: Setting, keys: readonly string[]): void => {
    if (typeof value === 'string') mentions.push({ kind: 'name', text: value, keys });
    // A YAML alias can refer to the node that contains it.
    if (typeof value !== 'object' || seen.has(value)) return;
    seen.add(value);
    if (Array.isArray(value)) for (const item of value) visit(item, keys);
    for (const [key, inner] of isTable(value) ? Object.entries(value) : []) {
      mentions.push(...pluginNamedBy(key, keys));
      if (ALIASES.test(key)) mentions.push({ kind: 'aliases', text: key, keys, entries: aliasesInData(inner) });
      if (!NOT_LOADED.test(key)) visit(inner, [...keys, key]);
    }
  };
  visit(data, outerKeys);
  return mentions;
}

/** The mentions in a script. It throws if the script does not parse. */
export function mentionsInScript(path: string, text: string, outerKeys: readonly string[]): Mention[] {
  const values = new ScriptValues(parseProgram(path, text).program);
  const reader = new ScriptReader(values);
  for (const statement of values.statements) reader.visit(statement, outerKeys);
  return reader.mentions;
}

/** PostCSS names plugins by key: `plugins: { './tools/brand.js': {} }`. */
function pluginNamedBy(key: string, keys: readonly string[]): Mention[] {
  return keys.at(-1) === 'plugins' && /[/-]/.test(key) ? [{ kind: 'name', text: key, keys }] : [];
}

/**
 * A top-level name is read where it is used, and not where it is declared. So in `const main = './src/index.ts'` and
 * `{ alias: { shop: main } }`, the path is known to be an alias's target.
 */
class ScriptReader {
  readonly mentions: Mention[] = [];
  readonly #values: ScriptValues;
  readonly #visited = new Set<string>();

  constructor(values: ScriptValues) {
    this.#values = values;
  }

  visit(wrapped: t.Node, keys: readonly string[]): void {
    const node = unwrap(wrapped);
    const specifier = importedBy(node);
    if (specifier !== null) this.mentions.push({ kind: 'import', text: specifier, keys });
    else if (node.type === 'Identifier') this.#visitName(node.name, keys);
    else if (node.type === 'ObjectProperty' || node.type === 'ObjectMethod')
      this.#visitSetting(
        keyName(node.key, node.computed) ?? '',
        node.type === 'ObjectMethod' ? node : node.value,
        keys,
      );
    // `config.setupFiles = […]` and `config.setupFiles.push(…)`.
    else if (node.type === 'AssignmentExpression' && isMember(node.left) && namesOf(node.left).at(-1) !== 'exports')
      this.#visitAssignment(namesOf(node.left), node.right, keys);
    else if (isCall(node) && /^(?:push|unshift)$/.test(namesOf(node.callee).at(-1) ?? ''))
      for (const item of node.arguments) this.#visitSetting(namesOf(node.callee).at(-2) ?? '', item, keys);
    else {
      const text = this.#values.textOf(node);
      if (text !== null) this.mentions.push({ kind: 'name', text, keys });
      else for (const part of valueParts(node)) this.visit(part, keys);
    }
  }

  #visitAssignment(names: string[], value: t.Node, keys: readonly string[]): void {
    const [table = '', key = ''] = names.slice(-2);
    // `config.resolve.alias.shop = …` adds one entry.
    const entries = [{ find: key || null, replacements: this.#values.textsOf(value), isPattern: false }];
    if (ALIASES.test(table)) this.mentions.push({ kind: 'aliases', text: table, keys, entries });
    else this.#visitSetting(key, value, keys);
  }

  #visitName(name: string, keys: readonly string[]): void {
    const declared = this.#values.declarationOf(name);
    const use = `${name} ${keys.at(-1)}`;
    if (declared === undefined || this.#visited.has(use)) return;
    this.#visited.add(use);
    if (typeof declared === 'string') this.mentions.push({ kind: 'import', text: declared, keys });
    else this.visit(declared, keys);
  }

  #visitSetting(key: string, value: t.Node, outerKeys: readonly string[]): void {
    this.mentions.push(...pluginNamedBy(key, outerKeys));
    if (ALIASES.test(key)) {
      const { entries, inherited } = aliasesInScript(this.#values, key, value);
      this.mentions.push({ kind: 'aliases', text: key, keys: outerKeys, entries });
      for (const base of inherited) this.visit(base, []);
    }
    if (NOT_LOADED.test(key)) return;
    const keys = [...outerKeys, key];
    if (PLUGIN_HOOKS.test(key) && (value.type === 'ObjectMethod' || isInlineFunction(value)))
      this.mentions.push({ kind: 'hook', text: key, keys });
    // A plugin's own options and code use words such as `file` in other senses.
    if (NAMES_MODULES.test(key) && !keys.includes('plugins') && !this.#values.isReadable(value))
      this.mentions.push({ kind: 'computed', text: key, keys });
    this.visit(value.type === 'ObjectMethod' ? value.body : value, keys);
  }
}
