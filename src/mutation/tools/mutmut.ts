// Aims mutmut 3 at some functions.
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

/** The keys by which a project chooses what to mutate and test. The sweep makes those choices itself. */
const CHOICES = ['paths_to_mutate', 'tests_dir', 'do_not_mutate', 'mutants_dir'];

export const mutmut: MutationAdapter = {
  tool: 'mutmut',
  installCommand: 'pip install mutmut pytest',
  finishedCodes: [0],
  unsupportedReason,
  command,
  prepare,
};

function unsupportedReason(source: FunctionSource): string | null {
  if (!isImportable(source)) return 'mutmut names only top-level functions and their methods';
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
  const own = tableAt(project, 'tool', 'mutmut');
  const [sourcePath = job.file] = job.file.split('/');
  const settings = {
    ...Object.fromEntries(Object.entries(own).filter(([key]) => !CHOICES.includes(key))),
    source_paths: [sourcePath],
    only_mutate: [job.file.replace(/[[*?]/g, '[$&]')],
    pytest_add_cli_args_test_selection: [...markerOptions(own), ...job.tests.map(asArgument)],
    // The tests run in mutmut's own copy, which would otherwise lack a conftest.py or any data beside the source.
    also_copy: copy.entries.filter((entry) => entry !== sourcePath && entry !== 'node_modules'),
  };
  // Python would leave bytecode in the checkout, if an editable install leads back there.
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

/** A project leaves out slow or unsafe tests with `-m` or `-k`, and the sweep must leave them out too. */
function markerOptions(own: Record<string, unknown>): string[] {
  const words = stringsOf(own.pytest_add_cli_args_test_selection);
  const takesValue = /^(?:-[mk]|--ignore|--ignore-glob|--deselect)$/;
  return words.filter((word, index) => word.startsWith('-') || takesValue.test(words[index - 1] ?? ''));
}
