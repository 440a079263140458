// Reads a configuration file's literal settings without running it.
import type * as t from '@babel/types';
import { messageOf } from '../../../support/errors.ts';
import { parseYaml } from '../../../support/yaml.ts';
import type { ProjectFiles } from '../../project-files.ts';
import { parseProgram } from '../parse.ts';
import { childrenOf, isCall, keyName, namesOf, stringOf, stringsIn, unwrap } from '../syntax.ts';
import { readJson } from './json.ts';

/** Null stands for a value that cannot be known without running the file. */
export type Setting = string | number | boolean | null | Setting[] | Table;
export type Table = { [key: string]: Setting };

/** The content of a JSON or YAML file, or for a script a list of its outermost object literals. */
export function readSettings(project: ProjectFiles, path: string): Setting {
  const text = project.texts.get(path) ?? '';
  try {
    if (/\.jsonc?$/.test(path)) return readJson(project, path) as Table;
    if (/\.ya?ml$/.test(path)) return parseYaml(text) as Setting;
    const { body } = parseProgram(path, text).program;
    return new LiteralReader(body).outermost(body);
  } catch (error) {
    project.warn(path, messageOf(error));
    return null;
  }
}

class LiteralReader {
  readonly #constants = new Map<string, t.Node>();
  /** The value of each constant. It is null while being computed, so that `const a = [b], b = [a]` does not loop. */
  readonly #values = new Map<string, Setting>();

  constructor(statements: t.Statement[]) {
    const declarators = statements.flatMap((node) => (node.type === 'VariableDeclaration' ? node.declarations : []));
    for (const { id, init } of declarators) if (id.type === 'Identifier' && init) this.#constants.set(id.name, init);
  }

  /** The values of the object literals that are not inside another one. */
  outermost(nodes: t.Node[]): Setting[] {
    return nodes.flatMap((node) =>
      node.type === 'ObjectExpression' ? [this.#value(node)] : this.outermost(childrenOf(node)),
    );
  }

  #value(wrapped: t.Node | null): Setting {
    const node = wrapped && unwrap(wrapped);
    if (!node) return null;
    switch (node.type) {
      case 'BooleanLiteral':
        return node.value;
      case 'RegExpLiteral':
        return node.pattern;
      case 'Identifier':
        return this.#constant(node.name);
      case 'ArrayExpression':
        return node.elements.flatMap((item) =>
          item?.type === 'SpreadElement' ? this.#value(item.argument) : [this.#value(item)],
        );
      case 'ObjectExpression':
        return Object.fromEntries(node.properties.map((property, index) => this.#entry(property, index)));
      default:
        return stringOf(node) ?? this.#valueOfComputed(node);
    }
  }

  #constant(name: string): Setting {
    if (!this.#values.has(name)) {
      this.#values.set(name, null);
      this.#values.set(name, this.#value(this.#constants.get(name) ?? null));
    }
    return this.#values.get(name) ?? null;
  }

  /** A spread, a method or a computed key gets a placeholder key, such as `...2`. */
  #entry(property: t.ObjectExpression['properties'][number], index: number): [string, Setting] {
    if (property.type !== 'ObjectProperty') return [`...${index}`, null];
    return [keyName(property.key, property.computed) ?? `...${index}`, this.#value(property.value)];
  }

  /** Reads two computed forms: `resolve(__dirname, "src")` as `./src`, and `defineProject({ … })` as its argument. */
  #valueOfComputed(node: t.Node): Setting {
    const callee = isCall(node) ? (namesOf(node.callee).at(-1) ?? '') : '';
    if (isCall(node) && callee.startsWith('define')) return this.#value(node.arguments[0] ?? null);
    const isPath =
      /^(?:resolve|join|fileURLToPath)$/.test(callee) ||
      namesOf(node).at(-1) === 'pathname' ||
      node.type === 'TemplateLiteral';
    const parts = isPath ? stringsIn(node).filter(Boolean) : [];
    return parts.length > 0 ? `./${parts.join('/')}` : null;
  }
}

export function isTable(setting: Setting | undefined): setting is Table {
  return typeof setting === 'object' && setting !== null && !Array.isArray(setting);
}

/** Every value under one of `keys`, at any depth. */
export function settingsAt(setting: Setting, keys: string[]): Setting[] {
  const found: Setting[] = [];
  const seen = new Set<Setting>([setting]);
  for (const parent of seen) {
    if (typeof parent !== 'object' || parent === null) continue;
    for (const [key, value] of Object.entries(parent)) {
      if (keys.includes(key)) found.push(value);
      seen.add(value);
    }
  }
  return found;
}

export function stringsAt(setting: Setting, keys: string[]): string[] {
  return settingsAt(setting, keys)
    .flat()
    .filter((value) => typeof value === 'string');
}
