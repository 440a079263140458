// Copies of the shops in fixtures/runners, and edits to them.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { commit, git, scratchFolder, write } from '../support/repository.ts';

export function shop(runner, extra = {}) {
  const root = scratchFolder();
  cpSync(join('fixtures/runners', runner), root, { recursive: true });
  git(root, 'init', '--quiet', '--initial-branch', 'main');
  commit(root, extra);
  return root;
}

export function edit(root, path, from, to) {
  const text = readFileSync(join(root, path), 'utf8');
  if (!text.includes(from)) throw new Error(`${path} has no ${from}`);
  write(root, { [path]: text.replace(from, to) });
}

/** The tests reach `tax` only through another module. */
export const breakTax = (root, path = 'src/tax.js') => edit(root, path, '/ 10', '/ 5');
export const rewordTax = (root, path = 'src/tax.js') => edit(root, path, 'cents / 10', '(cents * 2) / 20');

/** A node:test file that reaches `tax`, and then runs `body`. */
export function taxTest(body) {
  return `import { test } from 'node:test';\nimport { tax } from '../src/tax.js';\ntest('t', async () => { tax(1); ${body} });\n`;
}
