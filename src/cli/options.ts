// The options that several commands share.
import { type Command, InvalidArgumentError, Option } from 'commander';

export interface CommonOptions {
  format: string;
  config?: string;
  cache?: boolean;
  detectSpawns?: boolean;
}

export interface ChangeOptions {
  baseRef: string;
  staged?: boolean;
}

export interface CoverageOptions {
  coverage?: string[];
  lcov?: string[];
  sourceRoot?: string;
}

export interface GateOptions {
  minChangedLineCoverage?: number;
  failOnMissingCoverage?: boolean;
}

export type OptionGroup = () => Option[];

export function withOptions(command: Command, ...groups: OptionGroup[]): Command {
  for (const option of groups.flatMap((group) => group())) command.addOption(option);
  return command;
}

export function formats(...others: string[]): OptionGroup {
  return () => [
    new Option('--format <format>', 'how to print the result').choices(['text', 'json', ...others]).default('text'),
  ];
}

export const configOption: OptionGroup = () => [
  new Option('--config <file>', 'the configuration (default: .github/testreach.yml, if there is one)'),
  new Option('--no-cache', 'neither use nor keep the facts of earlier runs'),
];

export const spawnOption: OptionGroup = () => [
  new Option('--detect-spawns', "attribute a program's entry function to the tests that start it"),
];

export const changeOptions: OptionGroup = () => [
  new Option('--base-ref <ref>', 'compare with the merge base of this branch or commit').default('HEAD'),
  new Option('--staged', 'look at the index instead of the working tree'),
];

export const coverageOptions: OptionGroup = () => [
  new Option(
    '--coverage <glob>',
    'a coverage report in any format; repeatable (default: the usual locations)',
  ).argParser(collect),
  new Option('--lcov <glob>', 'the same as --coverage').argParser(collect),
  new Option('--source-root <folder>', "the folder that the report's relative paths start from"),
];

export const gateOptions: OptionGroup = () => [
  new Option('--min-changed-line-coverage <percent>', 'exit 3 if less of the changed lines is covered').argParser(
    percentage,
  ),
  new Option('--fail-on-missing-coverage', 'exit 3 if a changed source file is not in the coverage report'),
];

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number, 0 or more.');
  return Number(text);
}

export function percentage(text: string): number {
  const value = /^\d+(?:\.\d+)?%?$/.test(text) ? Number.parseFloat(text) : Number.NaN;
  if (!(value <= 100)) throw new InvalidArgumentError('Give a percentage from 0 to 100, such as 80 or 92.5.');
  return value;
}
