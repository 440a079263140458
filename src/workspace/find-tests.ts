// Decides whether a file is a test, and which runner runs it.

import { posix } from 'node:path';
import type { Runner } from '../languages/runner.ts';
import type { Config } from '../repo/config.ts';
import { isUndecoded } from '../repo/content.ts';
import { unique } from '../support/collections.ts';
import { globMatcher } from '../support/globs.ts';
import { relativeTo } from '../support/paths.ts';
import type { Inventory } from './inventory.ts';
import type { Linking } from './source-file.ts';
import { type Linkers, linkerOf, type SourceFile } from './workspace.ts';

/** The arguments that name a test file, for each value of `files_as`. */
const FILE_ARGUMENTS: Record<Config['test_commands'][number]['files_as'], (path: string) => string[]> = {
  // The program would take a path that starts with a dash for an option.
  paths: (path) => [path.replace(/^(?=-)/, './')],
  labels: (path) => [path.replace(/\.\w+$/, '').replaceAll('/', '.')],
  folders: (path) => [`./${posix.dirname(path)}`.replace(/^\.\/(?=\.\.?(?:\/|$))/, '')],
  none: () => [],
};

export function testFinderFor({ config, roles }: Inventory, linkers: Linkers): Linking['testOf'] {
  const configured = config.test_commands.map((entry) => ({
    matches: globMatcher(entry.tests),
    runner: configuredRunner(entry),
  }));
  return (file, isImported) => {
    // Generated code has no tests of its own, but a compiler can still reject it.
    const { tests } = linkerOf(linkers, file);
    if (file.role === 'generated' && !tests.compilationsOf) return null;
    const context = { isImported, isDeclared: roles.isDeclaredTest(file.path) };
    const target = tests.targetOf(file.path, context);
    if (!target || !(target.buildOnly || target.isProgram || mayHoldTests(file))) return null;
    if (file.role === 'generated' && !target.buildOnly) return null;
    // A name that is not UTF-8 cannot be put in a command.
    if (isUndecoded(file.path)) return { ...target, runners: [] };
    const replacement = configured.find(({ matches }) => matches(file.path))?.runner;
    return replacement && !target.buildOnly ? { ...target, runners: [replacement] } : target;
  };
}

/** An excluded file, such as an example or a script, counts only if it has inline tests. */
function mayHoldTests({ role, facts }: SourceFile): boolean {
  return role !== 'excluded' || facts.linkFacts.units.some((unit) => unit.testCode);
}

/** The runner for an entry of `test_commands`. */
function configuredRunner({ run, folder, files_as: form }: Config['test_commands'][number]): Runner {
  const argumentsFor = (files: string[]): string[] =>
    unique(files.flatMap((file) => FILE_ARGUMENTS[form](relativeTo(folder, file))));
  return { name: 'configured', commands: (files) => [{ folder, args: [...run, ...argumentsFor(files)] }] };
}
