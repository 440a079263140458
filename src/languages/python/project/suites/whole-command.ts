// A test command that we cannot give files to, such as a project's own runtests.py. It is always run as a whole.
import { posix } from 'node:path';
import { isWithin, joinPath } from '../../../../support/paths.ts';
import type { Runner } from '../../../runner.ts';
import { isComputed } from '../../../shared/shell.ts';
import type { Invocation } from '../tasks/invocation.ts';
import { keptWords, parseArguments } from './arguments.ts';
import { commandOf, dottedNamesIn, modulesInEnvironment, PLAIN_SUITE, type Suite } from './suite.ts';

export function wholeCommandSuite(invocation: Invocation): Suite {
  const { folder, env, program, source } = invocation;
  const { options, operands } = parseArguments(invocation.args, new Set(), () => false);
  const args = [...operands.filter((word) => !isComputed(word)), ...keptWords(options, /^--(?:with-)?cov/)];
  const runner: Runner = {
    name: 'script',
    commands: () => [commandOf(invocation, args)],
    caveat:
      `We cannot tell how to give files to "${program.join(' ')}", so it runs all its tests. ` +
      'To run only the selected ones, set test_commands.',
  };
  const root = source === null ? folder : posix.dirname(source);
  return {
    ...PLAIN_SUITE,
    folder,
    paths: [],
    // It may run any file, so every name that is usual for a test counts.
    verdictOn(path) {
      if (!isWithin(path, root)) return 'elsewhere';
      return /^test|tests?\.py$/.test(posix.basename(path)) ? 'collected' : 'other_name';
    },
    runnerFor: () => runner,
    names: { isFunction: (name) => name.startsWith('test'), isClass: (name) => name.includes('Test') },
    namedModules: [...args.flatMap(dottedNamesIn), ...modulesInEnvironment(env)],
    script: invocation.script === null ? null : joinPath(folder, invocation.script),
  };
}
