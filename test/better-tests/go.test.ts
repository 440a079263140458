// The commands for better tests do not support Go, and must not look as if they found nothing wrong with it.
import { expect, it } from 'vitest';
import { cliJson, runCli } from '../support/cli.ts';
import { goModule } from '../support/go.ts';
import { commit, newRepository, write } from '../support/repository.ts';
import { shop } from './support.ts';

const GO = goModule('== tax/tax.go\nfunc Rate() int { return 20 }');
const COMMANDS = ['mutation-targets', 'mutation-sweep', 'hypothesis-candidates'];

it.each([...COMMANDS, 'mutation-sweep --execute'])('%s refuses a repository that has only Go', (command) => {
  const { status, stdout, stderr } = runCli(newRepository(GO), [...command.split(' '), '--base-ref', 'HEAD']);
  expect([status, stdout, stderr]).toEqual([1, '', expect.stringContaining('This command does not support Go')]);
});

it.each(COMMANDS)('%s names the Go that it leaves out of a mixed repository', (command) => {
  const root = shop('python');
  commit(root, GO);
  const result = (...args: string[]) => cliJson(root, [command, '--base-ref', 'HEAD', ...args]);
  expect(result().warnings.map(({ id }) => id)).toEqual(['language-not-supported']);
  expect(result('--changed').warnings).toEqual([]);
  write(root, GO.replace('20 }', '21 }'));
  expect(result('--changed')).toMatchObject({
    left_out: [{ name: 'Rate', reason: 'Go is not supported' }],
    warnings: [{ id: 'language-not-supported' }],
  });
});
