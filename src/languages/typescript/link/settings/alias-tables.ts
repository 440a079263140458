// Reads the value of `alias` or `moduleNameMapper`: a table by pattern, or a list of `{ find, replacement }`.
import type * as t from '@babel/types';
import { isTable, type Setting } from '../../project/settings.ts';
import { isCall, isMember, keyName, namesOf, unwrap } from '../../syntax.ts';
import { type ScriptValues, valueParts } from './script-values.ts';

/** Null stands for a part that cannot be known without running the file. */
export interface AliasEntry {
  find: string | null;
  /** It was written as a regular expression literal. */
  isPattern: boolean;
  replacements: string[] | null;
}

const UNKNOWN: AliasEntry = { find: null, isPattern: false, replacements: null };

export function aliasesInData(table: Setting): AliasEntry[] {
  return Object.entries(isTable(table) ? table : {}).map(([find, value]) => ({
    find,
    isPattern: false,
    replacements: [value].flat().filter((each) => typeof each === 'string'),
  }));
}

/** `inherited` are the configurations whose own table is part of this one: `base` in `...base.moduleNameMapper`. */
export function aliasesInScript(
  values: ScriptValues,
  key: string,
  table: t.Node,
): { entries: AliasEntry[]; inherited: t.Node[] } {
  const inherited: t.Node[] = [];
  const seen = new Set<string>();
  const entriesOfName = (name: string): AliasEntry[] => {
    const declared = values.declarationOf(name);
    if (name === 'undefined' || seen.has(name)) return [];
    seen.add(name);
    if (typeof declared !== 'object') return [UNKNOWN];
    return [...entriesOf(declared), ...(values.isExtended(name) ? [UNKNOWN] : [])];
  };
  const entriesOf = (wrapped: t.Node): AliasEntry[] => {
    const node = unwrap(wrapped);
    if (node.type === 'Identifier') return entriesOfName(node.name);
    if (node.type === 'ObjectProperty')
      return [entryOf(values, node.computed ? node.key : keyName(node.key, false), node.value)];
    const [find, replacement] = [propertyOf(node, 'find'), propertyOf(node, 'replacement')];
    if (find && replacement) return [entryOf(values, find, replacement)];
    if (/^(?:Object|Array|Conditional|Logical)Expression$|^SpreadElement$/.test(node.type))
      return valueParts(node).flatMap(entriesOf);
    // ts-jest's helper repeats tsconfig's `paths`, which apply anyway.
    if (isCall(node) && namesOf(node).at(-1) === 'pathsToModuleNameMapper') return [];
    if (!isMember(node) || namesOf(node).at(-1) !== key) return [UNKNOWN];
    inherited.push(node.object);
    return [];
  };
  return { entries: entriesOf(table), inherited };
}

function entryOf(values: ScriptValues, find: t.Node | string | null, replacement: t.Node): AliasEntry {
  const replacements = values.textsOf(replacement);
  if (find === null || typeof find === 'string') return { find, isPattern: false, replacements };
  return find.type === 'RegExpLiteral'
    ? { find: find.pattern, isPattern: true, replacements }
    : { find: values.textOf(find), isPattern: false, replacements };
}

function propertyOf(node: t.Node, name: string): t.Node | undefined {
  const properties = node.type === 'ObjectExpression' ? node.properties : [];
  const found = properties.find((each) => each.type === 'ObjectProperty' && keyName(each.key, each.computed) === name);
  return found?.type === 'ObjectProperty' ? found.value : undefined;
}
