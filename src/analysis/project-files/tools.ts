// Looks up files, packages and keys in the tables of tools.
import type { Tool } from '../../languages/packaging.ts';
import { relativeTo } from '../../support/paths.ts';
import { matchesPattern } from '../../support/star-patterns.ts';
import type { FileRoles } from '../../workspace/file-roles.ts';

/** Only at the top of a package. A `.eslintrc` further down may be a template that the product copies. */
export function toolOfFile(tools: readonly Tool[], roles: FileRoles, path: string): Tool | undefined {
  const inner = relativeTo(roles.packageOf(path), path);
  return tools.find(({ files }) => files.some((file) => matchesPattern(file, inner) || matchesPattern(file, path)));
}

export function toolOfPackage(tools: readonly Tool[], name: string): Tool | undefined {
  return tools.find(({ packages }) => packages.some((pattern) => matchesPattern(pattern, name)));
}

/** A tool's key includes everything below it. */
export function toolOfKey(tools: readonly Tool[], key: readonly string[]): Tool | undefined {
  const prefixes = key.map((_, index) => key.slice(0, index + 1).join('.'));
  return tools.find(({ keys }) => keys.some((pattern) => prefixes.some((prefix) => matchesPattern(pattern, prefix))));
}
