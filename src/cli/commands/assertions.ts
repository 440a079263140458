// `testreach assertions`.
import type { Command } from 'commander';
import { renderAssertionsText } from '../../render/terminal/assertions.ts';
import { buildAssertions } from '../../report/assertions.ts';
import { analysisOf, changeOf, loadContext } from '../inputs.ts';
import {
  type ChangeOptions,
  type CommonOptions,
  changeOptions,
  configOption,
  formats,
  withOptions,
} from '../options.ts';
import { print } from '../output.ts';

export function addAssertions(program: Command): void {
  const command = program
    .command('assertions')
    .description('what each test asserts, and about which function')
    .option('--changed', 'list only the assertions that changed, or are about changed functions');
  withOptions(command, changeOptions, configOption, formats()).action(run);
}

async function run(options: CommonOptions & ChangeOptions & { changed?: boolean }): Promise<void> {
  const context = await loadContext(options);
  const change = options.changed || options.staged ? await changeOf(context, options) : undefined;
  const result = await buildAssertions(
    await analysisOf(context, {}, change),
    options.changed ? (change ?? null) : null,
  );
  print(result, options.format, renderAssertionsText);
}
