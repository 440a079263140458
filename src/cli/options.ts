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
  new Option('--config <file>', 'the configuration file (default: .github/testreach.yml, if there is one)'),
  new Option('--no-cache', 'do not read or write the cache of parsed files'),
];

export const spawnOption: OptionGroup = () => [
  new Option('--detect-spawns', "attribute a program's entry function to the tests that start it"),
  new Option('--no-detect-spawns', 'do not, whatever the configuration says'),
];

export const changeOptions: OptionGroup = () => [
  new Option('--base-ref <ref>', 'compare with the merge base of this branch, tag or commit').default('HEAD'),
  new Option('--staged', 'look at the index instead of the working tree'),
];

export const coverageOptions: OptionGroup = () => [
  repeatable('--coverage <glob>', 'a coverage report in any format', 'the usual locations'),
  repeatable('--lcov <glob>', 'the same as --coverage'),
  new Option('--source-root <folder>', "where the coverage reports' relative paths start (default: detected)"),
];

export const gateOptions: OptionGroup = () => [
  new Option('--min-changed-line-coverage <percent>', 'exit 3 if the coverage is below this').argParser(percentage),
  new Option('--fail-on-missing-coverage', 'exit 3 if a changed source file has no coverage data'),
];

/** An option whose values gather in a list. `fallback` says what happens without it. */
export function repeatable(flags: string, description: string, fallback?: string): Option {
  const help = `${description}; repeatable${fallback ? ` (default: ${fallback})` : ''}`;
  return new Option(flags, help).argParser((value: string, earlier: string[] = []) => [...earlier, value]);
}

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number, 0 or more.');
  return Number(text);
}

function percentage(text: string): number {
  const value = /^\d+(?:\.\d+)?%?$/.test(text) ? Number.parseFloat(text) : Number.NaN;
  if (!(value <= 100)) throw new InvalidArgumentError('Give a number from 0 to 100, such as 80 or 92.5.');
  return value;
}
