// The options of a tsconfig that decide what an import means.
import { posix } from 'node:path';
import * as v from 'valibot';
import { joinPath } from '../../../../support/paths.ts';
import { lenient } from '../../project/json.ts';
import { isTable } from '../../project/settings.ts';
import type { Configuration, Part } from './configurations.ts';

/** The pattern and each target may have one `*`. Targets are relative to the repository root. */
export interface Alias {
  pattern: string;
  targets: string[];
}

/** The options of a tsconfig and of those that it extends. `baseUrl` is relative to the repository root. */
export interface CompilerOptions {
  baseUrl?: string;
  paths?: { folder: string; table: Record<string, string[]> };
  jsxImportSource?: string;
}

const TsConfig = v.object({
  compilerOptions: lenient(
    v.object({
      baseUrl: lenient(v.string()),
      paths: lenient(v.record(v.string(), v.array(v.string()))),
      jsxImportSource: lenient(v.string()),
    }),
  ),
});

/** The options of a tsconfig, and then those of each one that it refers to in `references`. */
export function compilerOptionsOf({ file, parts }: Configuration): CompilerOptions[] {
  const byFile = new Map(parts.map((part) => [part.file, part]));
  const referenced = parts.slice(0, 1).flatMap((part) => namedUnder(part, 'references'));
  return [file, ...referenced].map((path) => {
    const configFolder = posix.dirname(path);
    const options: CompilerOptions = {};
    for (const part of inheritedBy(path, byFile, new Set())) Object.assign(options, ownOptions(part, configFolder));
    if (options.paths) options.paths = resolvePathTargets(options, options.paths, configFolder);
    return options;
  });
}

/** A file and those that it extends, in the order in which they override each other. `seen` ends a cycle. */
function inheritedBy(file: string, byFile: Map<string, Part>, seen: Set<string>): Part[] {
  const part = byFile.get(file);
  if (!part || seen.has(file)) return [];
  seen.add(file);
  return [...namedUnder(part, 'extends').flatMap((parent) => inheritedBy(parent, byFile, seen)), part];
}

function namedUnder({ mentions }: Part, key: string): string[] {
  return (mentions ?? []).flatMap(({ keys, files }) => (keys[0] === key ? files : []));
}

function ownOptions({ file, settings }: Part, configFolder: string): CompilerOptions {
  const folder = posix.dirname(file);
  const { baseUrl, paths, jsxImportSource } =
    v.parse(TsConfig, isTable(settings) ? settings : {}).compilerOptions ?? {};
  const options: CompilerOptions = {};
  if (baseUrl !== undefined) options.baseUrl = resolveConfigPath(folder, configFolder, baseUrl);
  if (paths) options.paths = { folder, table: paths };
  if (jsxImportSource) options.jsxImportSource = jsxSourceOf(folder, jsxImportSource);
  return options;
}

/** A package's name stays as it is. A relative path becomes `/` and the path from the root. */
export function jsxSourceOf(folder: string, written: string): string {
  return written.startsWith('.') ? `/${joinPath(folder, written)}` : written;
}

/**
 * Makes the targets of `paths` relative to the root. They start at `baseUrl`, or else at the file that declares them.
 */
function resolvePathTargets(
  { baseUrl }: CompilerOptions,
  { folder, table }: NonNullable<CompilerOptions['paths']>,
  configFolder: string,
): CompilerOptions['paths'] {
  const resolveTarget = (target: string): string => resolveConfigPath(baseUrl ?? folder, configFolder, target);
  return {
    folder: '.',
    table: Object.fromEntries(Object.entries(table).map(([key, targets]) => [key, targets.map(resolveTarget)])),
  };
}

/** Resolves a path from `folder`, or from `configFolder` if it starts with TypeScript's `${configDir}`. */
function resolveConfigPath(folder: string, configFolder: string, path: string): string {
  const inConfigFolder = /^\$\{configDir\}(.*)/.exec(path)?.[1];
  return inConfigFolder === undefined ? joinPath(folder, path) : joinPath(configFolder, inConfigFolder);
}

export function aliasesOf({ baseUrl, paths }: CompilerOptions): Alias[] {
  const aliases = Object.entries(paths?.table ?? {}).map(([pattern, targets]) => ({ pattern, targets }));
  // As in TypeScript: an exact pattern wins, then the longest prefix.
  const rank = ({ pattern }: Alias): number => (pattern.includes('*') ? pattern.indexOf('*') : Number.MAX_SAFE_INTEGER);
  aliases.sort((a, b) => rank(b) - rank(a));
  return baseUrl === undefined ? aliases : [...aliases, { pattern: '*', targets: [joinPath(baseUrl, '*')] }];
}
