// Finds which fields of `package.json` a file that imports it can see. Most take only `name` or `version`.

const SPECIFIER = String.raw`['"][^'"\n]*\bpackage(?:\.json)?['"]`;
const REQUIRE = String.raw`require\(${SPECIFIER}\)`;
/** A name, or a plain list of fields: `manifest`, `{ name, version as v }`. */
const BINDING = String.raw`(\w+|\{[\w\s,:]*\})`;
/** Captures the binding of an import or a declaration, or the field in `require('./package.json').version`. */
const IMPORT = new RegExp(
  [
    String.raw`\bimport\s+${BINDING}\s+from\s+${SPECIFIER}`,
    String.raw`(?<!\bexport\s+)\b(?:const|let|var)\s+${BINDING}\s*=\s*${REQUIRE}(?!\s*[.[?])`,
    String.raw`${REQUIRE}\.(\w+)\b(?!\s*\()`,
  ].join('|'),
  'g',
);

/** Null if the file may see any field, as when it passes the whole object on or names the file in another way. */
export function importedFields(text: string): string[] | null {
  const imports = [...text.matchAll(IMPORT)];
  const rest = text.replace(IMPORT, '');
  if (imports.length === 0 || /\bpackage\.json|\/package['"`]/.test(rest)) return null;
  const fields = imports.flatMap(
    ([, imported, declared, field]) => field ?? fieldsOf(imported ?? declared ?? '', rest),
  );
  return fields.includes(ANY) ? null : fields;
}

/** It stands for the whole object, as it does in `import { default as manifest }`. */
const ANY = 'default';

function fieldsOf(binding: string, text: string): string[] {
  if (binding.startsWith('{')) return binding.match(/\w+/g) ?? [];
  const uses = text.matchAll(new RegExp(String.raw`\b${binding}\b(?:\??\.(\w+)\b(?!\s*\())?`, 'g'));
  return [...uses].map(([, field]) => field ?? ANY);
}
