// The adapter for mutmut 3.
import { parse, stringify } from 'smol-toml';
import type { FunctionSource } from '../../candidates/function-source.ts';
import { decoratorsOf, isImportable } from '../../candidates/python-source.ts';
import { asArgument, dottedName } from '../../languages/python/paths.ts';
import type { Command } from '../../languages/runner.ts';
import { stringsOf, tableAt } from '../../languages/shared/toml.ts';
import type { Config } from '../../repo/config.ts';
import type { JobFolder, MutationAdapter, MutationSetup } from './adapter.ts';
import type { MutationJob } from './job.ts';

const OUTPUT = 'mutants';
const NEVER_MUTATED = /\.(?:__getattribute__|__setattr__|__new__)$/;

/** The project's keys that would conflict with the sweep's choice of file, tests and output folder. */
const DROPPED_KEYS = ['paths_to_mutate', 'tests_dir', 'do_not_mutate', 'mutants_dir'];

export const mutmut: MutationAdapter = {
  tool: 'mutmut',
  installCommand: 'pip install mutmut pytest',
  finishedCodes: [0],
  unsupportedReason,
  command,
  prepare,
};

function unsupportedReason(source: FunctionSource): string | null {
  if (!isImportable(source)) return 'mutmut can select only top-level functions and methods of top-level classes';
  if (NEVER_MUTATED.test(source.unit.name)) return 'mutmut never mutates this method';
  return /^(?:staticmethod|classmethod)?$/.test(decoratorsOf(source).join())
    ? null
    : 'mutmut does not mutate decorated functions';
}

function command({ folder, file, units }: MutationJob, start: readonly string[] = ['run']): Command {
  const module = dottedName(file.replace(/^src\//, ''));
  const mangled = (name: string): string => (name.includes('.') ? `xǁ${name.replace('.', 'ǁ')}` : `x_${name}`);
  return { folder, args: ['mutmut', ...start, ...units.map(({ name }) => `${module}.${mangled(name)}__mutmut_*`)] };
}

function prepare(job: MutationJob, copy: JobFolder, config: Config): MutationSetup {
  const project = parse(copy.read('pyproject.toml') ?? '');
  const projectSettings = tableAt(project, 'tool', 'mutmut');
  const [sourcePath = job.file] = job.file.split('/');
  const settings = {
    ...Object.fromEntries(Object.entries(projectSettings).filter(([key]) => !DROPPED_KEYS.includes(key))),
    source_paths: [sourcePath],
    only_mutate: [job.file.replace(/[[*?]/g, '[$&]')],
    pytest_add_cli_args_test_selection: [...selectionOptions(projectSettings), ...job.tests.map(asArgument)],
    // mutmut runs the tests in a copy of its own, which would otherwise lack a top-level conftest.py and any test data.
    also_copy: copy.entries.filter((entry) => entry !== sourcePath && entry !== 'node_modules'),
  };
  // With an editable install, Python may import from the user's checkout, and would write `__pycache__` there.
  const env = { PYTHONDONTWRITEBYTECODE: '1' };
  return {
    files: { 'pyproject.toml': stringify({ ...project, tool: { ...tableAt(project, 'tool'), mutmut: settings } }) },
    commands: [
      { ...command(job, config.mutmut_args), env },
      { folder: job.folder, args: ['mutmut', 'export-cicd-stats'], env },
    ],
    output: OUTPUT,
  };
}

/**
 * Keeps the project's pytest options and drops its test paths: `["-m", "not slow", "tests/"]` gives `["-m", "not
 * slow"]`. A project excludes slow or unsafe tests in this way, and the sweep must not run them either.
 */
function selectionOptions(projectSettings: Record<string, unknown>): string[] {
  const words = stringsOf(projectSettings.pytest_add_cli_args_test_selection);
  const takesValue = /^(?:-[mk]|--ignore|--ignore-glob|--deselect)$/;
  return words.filter((word, index) => word.startsWith('-') || takesValue.test(words[index - 1] ?? ''));
}
