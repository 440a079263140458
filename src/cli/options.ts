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

export interface RecordingOptions {
  /** False with `--no-recording`. */
  recording?: string[] | false;
}

/** The options that name results: those of other tools, and our own files. */
export interface ResultOptions extends CoverageOptions, RecordingOptions {
  junit?: string[];
  timings?: string[];
  mutationResults?: string;
  baseReport?: string;
  writeBaseReport?: string;
  writeBadge?: string;
}

export interface GateOptions {
  minChangedLineCoverage?: number;
  failOnMissingCoverage?: boolean;
}

/** A function, so that each command gets its own `Option` objects. */
export type OptionGroup = () => Option[];

export function withOptions(command: Command, ...groups: OptionGroup[]): Command {
  for (const option of groups.flatMap((group) => group())) command.addOption(option);
  return command;
}

/** The option `--format`, which accepts `text`, `json` and `others`. */
export function formats(...others: string[]): OptionGroup {
  return () => [
    new Option('--format <format>', 'how to print the result').choices(['text', 'json', ...others]).default('text'),
  ];
}

export const configOption: OptionGroup = () => [
  new Option('--config <file>', 'the configuration file (default: .github/testreach.yml, if there is one)'),
  new Option('--no-cache', 'do not read or write the cache'),
];

export const spawnOption: OptionGroup = () => [
  new Option('--detect-spawns', "attribute a program's entry function to the tests that start it"),
  new Option('--no-detect-spawns', 'turn --detect-spawns off, even if the configuration turns it on'),
];

export const changeOptions: OptionGroup = () => [
  new Option('--base-ref <ref>', 'compare with the merge base of this branch, tag or commit').default('HEAD'),
  new Option('--staged', 'analyse the staged files instead of the working tree'),
];

export const coverageOptions: OptionGroup = () => [
  repeatable('--coverage <glob>', 'a coverage report in any format', 'the usual locations'),
  repeatable('--lcov <glob>', 'the same as --coverage'),
  new Option('--source-root <folder>', "the folder that the reports' paths are relative to (default: detected)"),
];

export const recordingOptions: OptionGroup = () => [
  repeatable('--recording <glob>', 'what "record" wrote', 'its default file, if there is one'),
  new Option('--no-recording', 'use no recording'),
];

export const gateOptions: OptionGroup = () => [
  new Option('--min-changed-line-coverage <percent>', 'exit 3 if changed-line coverage is below this').argParser(
    percentage,
  ),
  new Option('--fail-on-missing-coverage', 'exit 3 if a changed source file has no coverage data'),
];

/** An option that can be given several times, and collects its values. `fallback` is the default, for the help text. */
export function repeatable(flags: string, description: string, fallback?: string): Option {
  const help = `${description}; repeatable${fallback ? ` (default: ${fallback})` : ''}`;
  return new Option(flags, help).argParser((value: string, earlier?: string[] | false) => [...(earlier || []), value]);
}

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number, 0 or more.');
  return Number(text);
}

export function percentage(text: string): number {
  const value = /^\d+(?:\.\d+)?%?$/.test(text) ? Number.parseFloat(text) : Number.NaN;
  if (!(value <= 100)) throw new InvalidArgumentError('Give a number from 0 to 100, such as 80 or 92.5.');
  return value;
}
