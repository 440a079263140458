// `testreach coverage`.
import type { Command } from 'commander';
import { coverageGates } from '../../analysis/coverage/gates.ts';
import { familyOf } from '../../languages/other-languages.ts';
import { renderCoverageText } from '../../render/terminal/coverage.ts';
import type { Change } from '../../repo/types.ts';
import { buildCoverage } from '../../report/coverage.ts';
import { unique } from '../../support/collections.ts';
import { InputError } from '../../support/errors.ts';
import { changeOf, coverageOf, gatesOf, loadContext } from '../inputs.ts';
import {
  type ChangeOptions,
  type CommonOptions,
  type CoverageOptions,
  changeOptions,
  configOption,
  coverageOptions,
  formats,
  type GateOptions,
  gateOptions,
  withOptions,
} from '../options.ts';
import { enforceGates, print } from '../output.ts';

export function addCoverage(program: Command): void {
  const command = program
    .command('coverage')
    .alias('typescript-coverage')
    .description('which changed lines ran, according to a coverage report');
  withOptions(command, changeOptions, coverageOptions, gateOptions, configOption, formats()).action(run);
}

async function run(options: CommonOptions & ChangeOptions & CoverageOptions & GateOptions): Promise<void> {
  const context = await loadContext(options);
  const change = await changeOf(context, options);
  const coverage = await coverageOf(context, change.after, options, new Set(change.files.map(({ file }) => file)));
  if (!coverage) throw new InputError(noneFound(change));
  const result = await buildCoverage(change, context.config, coverage);
  print(result, options.format, renderCoverageText);
  enforceGates(coverageGates(result, gatesOf(options)));
}

function noneFound({ files }: Change): string {
  const hints = unique(files.flatMap(({ file }) => familyOf(file)?.howToMeasure ?? []));
  const where = hints.length > 0 ? 'in the usual locations' : 'at coverage/lcov.info or the other usual locations';
  return [
    `No coverage report was found ${where}.`,
    'Run your tests with coverage on, or name the report with --coverage.',
    ...hints,
  ].join(' ');
}
