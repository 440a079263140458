// The last stage of reading a workspace: which files are tests, and which runner runs each.
import type { TestTarget } from '../languages/linker.ts';
import type { Runner } from '../languages/runner.ts';
import type { Config } from '../repo/config.ts';
import { isUndecoded } from '../repo/content.ts';
import { globMatcher } from '../support/globs.ts';
import { relativeTo } from '../support/paths.ts';
import type { Inventory } from './inventory.ts';
import { type Linkers, linkerOf, type ResolvedFile, type SourceFile } from './workspace.ts';

/** The arguments that name a test file, for each value of `files_as`. */
const FILE_ARGUMENTS: Record<Config['test_commands'][number]['files_as'], (path: string) => string[]> = {
  // The program would take a path that starts with a dash for an option.
  paths: (path) => [path.replace(/^(?=-)/, './')],
  labels: (path) => [path.replace(/\.\w+$/, '').replaceAll('/', '.')],
  none: () => [],
};

export function findTests(
  { config, roles }: Inventory,
  files: readonly ResolvedFile[],
  imported: ReadonlySet<string>,
  linkers: Linkers,
): SourceFile[] {
  const configured = config.test_commands.map((entry) => ({
    matches: globMatcher(entry.tests),
    runner: configuredRunner(entry),
  }));
  const targetOf = (file: ResolvedFile): TestTarget | null => {
    if (file.role === 'generated') return null;
    const context = { isImported: imported.has(file.path), isDeclared: roles.isDeclaredTest(file.path) };
    const target = linkerOf(linkers, file).tests.targetOf(file.path, context);
    if (!target || !(target.buildOnly || target.isProgram || mayHoldTests(file))) return null;
    // A name that is not UTF-8 cannot be put in a command.
    if (isUndecoded(file.path)) return { ...target, runners: [] };
    const replacement = configured.find(({ matches }) => matches(file.path))?.runner;
    return replacement && !target.buildOnly ? { ...target, runners: [replacement] } : target;
  };
  return files.map((file) => ({ ...file, test: targetOf(file) }));
}

/** An excluded file, such as an example or a script, counts only if it has inline tests. */
function mayHoldTests({ role, facts }: ResolvedFile): boolean {
  return role !== 'excluded' || facts.units.some((unit) => unit.testCode);
}

/** The runner for an entry of `test_commands`. */
function configuredRunner({ run, folder, files_as: form }: Config['test_commands'][number]): Runner {
  const argumentsFor = (files: string[]): string[] =>
    files.flatMap((file) => FILE_ARGUMENTS[form](relativeTo(folder, file)));
  return { name: 'configured', commands: (files) => [{ folder, args: [...run, ...argumentsFor(files)] }] };
}
