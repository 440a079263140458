// Parses the text of manifests and lockfiles. Each function throws on any syntax error.
import { FAILSAFE_SCHEMA, load } from 'js-yaml';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { requireTable } from '../../shared/locks.ts';
import type { Table } from '../../shared/toml.ts';

/** JSON that may have comments and trailing commas, as `tsconfig.json` and `bun.lock` do. */
export function parseJsonc(text: string): Table {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors[0]) throw new Error(printParseErrorCode(errors[0].error));
  return requireTable(value, 'the file');
}

/** Every scalar stays a string. On a lockfile, this parser is several times as fast as the one in `support/yaml.ts`. */
export function parseLockYaml(text: string): Table {
  return requireTable(load(text, { schema: FAILSAFE_SCHEMA, maxAliases: 0 }), 'the file');
}
