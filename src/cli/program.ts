// The table of commands.
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addAssertions } from './commands/assertions.ts';
import { BETTER_TESTS_COMMANDS } from './commands/better-tests/index.ts';
import { addChanged } from './commands/changed.ts';
import { addCoverage } from './commands/coverage.ts';
import { addMap } from './commands/map.ts';
import { addRecord } from './commands/record.ts';
import { addReport } from './commands/report.ts';
import { addRisk } from './commands/risk.ts';
import { addRunChanged } from './commands/run-changed.ts';

const COMMANDS = [
  addReport,
  addChanged,
  addCoverage,
  addRisk,
  addMap,
  addAssertions,
  addRunChanged,
  addRecord,
  ...BETTER_TESTS_COMMANDS,
];

const EPILOGUE = `
The change is your working tree, untracked files included, against the merge base of --base-ref.

Examples:
  testreach changed                           What should I run for my uncommitted edits?
  testreach report --base-ref origin/main     Everything about this branch
  testreach map src/cart.ts                   Which tests reach each function here?

Exit status: 0 success, 1 unusable input, 2 bad usage, 3 a gate that you turned on failed.`;

export function createProgram(): Command {
  const program = new Command('testreach')
    .description(
      'Which tests to run for a change, which changed lines ran, and which changed functions a test reaches.',
    )
    .version(manifest.version)
    .option('--stdio', "serve Gaze's analyzer protocol on standard input and output")
    .addHelpText('after', EPILOGUE)
    .showHelpAfterError('Add --help for the commands and their options.')
    .exitOverride();
  for (const add of COMMANDS) add(program);
  return program;
}
