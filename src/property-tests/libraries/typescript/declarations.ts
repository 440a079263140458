// Finds the declaration of a type alias or an interface, in the same file or through imports.
import type * as t from '@babel/types';
import type { ModuleSource } from '../../../candidates/function-source.ts';
import { parseComponent } from '../../../languages/typescript/components/index.ts';
import { frameworkOf } from '../../../languages/typescript/names.ts';
import { parseProgram } from '../../../languages/typescript/parse.ts';
import { keyName } from '../../../languages/typescript/syntax.ts';

export interface Declaration {
  node: t.TSTypeAliasDeclaration | t.TSInterfaceDeclaration;
  module: ModuleSource;
}

const MAX_HOPS = 4;

const parsed = new WeakMap<ModuleSource['file'], t.Statement[]>();

export function parseType(text: string): t.TSType | null {
  const [statement] = statementsIn('type.ts', `type T = ${text}`);
  return statement?.type === 'TSTypeAliasDeclaration' ? statement.typeAnnotation : null;
}

export function declarationOf(name: string, module: ModuleSource, hops = MAX_HOPS): Declaration | undefined {
  const statements = parsed.get(module.file) ?? statementsIn(module.file.path, module.text);
  parsed.set(module.file, statements);
  for (const statement of statements) {
    const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
    const isType = node?.type === 'TSTypeAliasDeclaration' || node?.type === 'TSInterfaceDeclaration';
    if (isType && node.id.name === name) return { node, module };
  }
  for (const [specifier, original] of hops > 0 ? statements.flatMap((each) => originsOf(name, each)) : []) {
    const source = moduleAt(specifier, module);
    const found = source && declarationOf(original, source, hops - 1);
    if (found) return found;
  }
  return undefined;
}

/** The module from which a statement imports or re-exports the name, and the name that it has in that module. */
function originsOf(name: string, statement: t.Statement): [specifier: string, name: string][] {
  if (statement.type === 'ExportAllDeclaration') return [[statement.source.value, name]];
  if (statement.type !== 'ImportDeclaration' && statement.type !== 'ExportNamedDeclaration') return [];
  const source = statement.source?.value;
  return statement.specifiers.flatMap((each): [string, string][] => {
    if (source === undefined || (each.type !== 'ImportSpecifier' && each.type !== 'ExportSpecifier')) return [];
    const [here, there] = each.type === 'ImportSpecifier' ? [each.local, each.imported] : [each.exported, each.local];
    return keyName(here, false) === name ? [[source, keyName(there, false) ?? name]] : [];
  });
}

function moduleAt(specifier: string, { file, open }: ModuleSource): ModuleSource | undefined {
  const target = file.resolutions[file.facts.imports.findIndex((each) => each.specifier === specifier)]?.targets[0];
  return target && open(target.file);
}

/** Empty for a file that cannot be parsed. The analysis has already warned about that file. */
function statementsIn(path: string, text: string): t.Statement[] {
  try {
    const framework = frameworkOf(path);
    const scripts = framework
      ? parseComponent(framework, text).scripts.map(({ file }) => file)
      : [parseProgram(path, text)];
    return scripts.flatMap(({ program }) => program.body);
  } catch {
    return [];
  }
}
