// Runs the command that the arguments name. start.ts loads it as a script, so it cannot use `await` outside a function.
import { CommanderError } from 'commander';
import { printable } from '../render/printable.ts';
import { InputError } from '../support/errors.ts';
import { EXIT } from './output.ts';
import { createProgram } from './program.ts';

// In `testreach risk | head`, the pipe closes before all is written. That is not an error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

(process.argv[2] === '--stdio' ? serveStdio() : createProgram().parseAsync()).catch(reportFailure);

function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
  else if (error instanceof InputError) {
    console.error(`testreach: ${error.message.split('\n').map(printable).join('\n')}`);
    process.exitCode = EXIT.input;
  } else throw error;
}

async function serveStdio(): Promise<void> {
  const { serve } = await import('../rpc/server.ts');
  await serve(
    process.stdin,
    (line) => process.stdout.write(line),
    (message) => console.error(message),
  );
}
