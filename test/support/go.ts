// Go modules that fit in one string.
import { posix } from 'node:path';
import { parseTree } from './repository.ts';

/** Adds `go.mod`, and gives each file with no package clause that of its folder and the import of `testing` if it needs one. */
export function goModule(tree: string) {
  const files = Object.entries({ 'go.mod': 'module example.com/shop\n\ngo 1.26\n', ...parseTree(tree) });
  return files.map(([path, text]) => `== ${path}\n${path.endsWith('.go') ? withHeader(path, text) : text}`).join('');
}

export function withHeader(path: string, text: string) {
  if (/^package /m.test(text)) return text;
  const name = posix.basename(posix.dirname(`shop/${path}`));
  return `package ${name}\n${text.includes('testing.') ? 'import "testing"\n' : ''}${text}`;
}
