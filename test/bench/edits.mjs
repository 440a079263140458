// The edits that `changed` is timed on. Each has a random number in it, so no cache can have seen it.
import { randomInt } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';

const SCRIPT = {
  statement: (number) => `void ${number};`,
  call: (name) => `${name}();`,
  addition(name, imported, path) {
    const specifier = `${path.startsWith('.') ? '' : './'}${path.replace(/\.[jt]sx?$/, '')}`;
    return `import { ${imported} as ${name}Import } from '${specifier}';
export function ${name}() {\n  return ${name}Import();\n}\n`;
  },
};

const PYTHON = {
  statement: (number) => `edit = ${number}`,
  call: (name) => `${name}()`,
  addition(name, imported, path) {
    const module = `.${path.replace(/(\/?__init__)?\.py$/, '')}`.replaceAll('../', '.').replaceAll('/', '.');
    return `from ${module} import ${imported} as ${name}_import\ndef ${name}():\n    return ${name}_import()\n`;
  },
};

/**
 * The edits of the function whose signature is `line` of `file`. Each replaces the one before. `importable` are
 * exported functions of other files, as `{ file, name }`.
 */
export function editsOf(root, { file, line }, importable) {
  const syntax = file.endsWith('.py') ? PYTHON : SCRIPT;
  const original = readFileSync(join(root, file), 'utf8');
  const lines = original.split('\n');
  const indent = /^[ \t]*(?=\S)/m.exec(lines.slice(line).join('\n'))[0];
  const save = (statement, addition = '') =>
    writeFileSync(join(root, file), lines.toSpliced(line, 0, indent + statement).join('\n') + addition);
  return {
    undo: () => writeFileSync(join(root, file), original),
    body: () => save(syntax.statement(randomInt(2 ** 40))),
    /** Adds an import and an exported function that uses it, and calls that from the edited function. */
    export(round) {
      const [name, other] = [`added${randomInt(2 ** 40)}`, importable[round % importable.length]];
      if (!other) throw new Error(`No other file exports a function for ${file} to import.`);
      const path = posix.relative(posix.dirname(file), other.file);
      save(syntax.call(name), `\n${syntax.addition(name, other.name, path)}`);
    },
  };
}

/** How the table names each edit. */
export const EDIT_LABELS = { body: 'one edit', export: 'a new export and import' };
