// The name under which a file uses each import. The imported package declares it, so one file alone can only guess.
import type { Syntax } from '../shared/tree-sitter/syntax.ts';
import { specsOf, stringOf } from './syntax.ts';

export interface NamedImport {
  node: Syntax;
  path: string;
  /** `.` or `_` if it is written so. Null if the file never uses the name that the path suggests. */
  name: string | null;
}

export function importsOf(root: Syntax): NamedImport[] {
  const qualifiers = new Set(
    root.descendants().flatMap((node) => {
      const qualifier =
        node.type === 'selector_expression' || node.type === 'qualified_type' ? node.children[0] : undefined;
      return qualifier?.type.endsWith('identifier') ? qualifier.text : [];
    }),
  );
  const specs = root.children.filter(({ type }) => type === 'import_declaration').flatMap(specsOf);
  const aliases = new Set(specs.map(({ node }) => node.get('name')?.text));
  return specs.map(({ node }) => {
    const path = stringOf(node.get('path')) ?? '';
    const guess = likelyNames(path).find((name) => qualifiers.has(name) && !aliases.has(name));
    return { node, path, name: node.get('name')?.text ?? guess ?? null };
  });
}

/** `yaml` for `gopkg.in/yaml.v3`, `chi` or `v5` for `github.com/go-chi/chi/v5`, `isatty` for `…/go-isatty`. */
function likelyNames(path: string): string[] {
  const parts = path.split('/');
  const last = parts.slice(/^v\d+$/.test(parts.at(-1) ?? '') ? -2 : -1);
  return last.map((part) => part.replace(/^go-|[.-]go$|\.v\d+$/g, '').replaceAll('-', ''));
}
