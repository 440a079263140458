// Finds the JUnit reports that the user names, and reads them.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError, messageOf } from '../../support/errors.ts';
import { findNamedFiles, type Scope } from '../find.ts';
import { withGoConventions } from './go.ts';
import { parseJunit, type TestRecord } from './parse.ts';

export interface JunitReport {
  /** Its repository path, or its absolute path if it is outside the repository. */
  path: string;
  records: TestRecord[];
}

/** `patterns` are paths or globs, absolute or relative to the root. */
export function loadJunit(root: string, patterns: readonly string[], scope: Scope = 'repository'): JunitReport[] {
  return findNamedFiles(root, patterns, 'JUnit report', scope).map((path) => {
    try {
      return {
        path,
        records: withGoConventions(
          parseJunit(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(resolve(root, path)))),
        ),
      };
    } catch (error) {
      if (!(error instanceof InputError || (error instanceof Error && 'code' in error))) throw error;
      const reason = error instanceof TypeError ? 'it is not UTF-8 text. Save it as UTF-8.' : messageOf(error);
      throw new InputError(`Cannot use the JUnit report ${path}: ${reason}`, { cause: error });
    }
  });
}
