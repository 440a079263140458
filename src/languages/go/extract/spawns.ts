// Calls that start a process.
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { OWN_BINARY } from '../specifiers.ts';
import { argumentsOf, stringOf } from '../syntax.ts';
import type { Walk } from './walk.ts';

const SPAWNS =
  /^(?:os\/exec\.Command(?:Context)?|os\.StartProcess|syscall\.(?:Fork)?Exec|gotest\.tools\/.*icmd\.(?:Run)?Command)$/;

export function recordSpawn(walk: Walk, name: string, call: Syntax): void {
  if (!SPAWNS.test(name)) return;
  const args = argumentsOf(call).slice(name.endsWith('Context') ? 1 : 0);
  const words = args.flatMap((argument) => argument.descendants().flatMap((node) => stringOf(node) ?? []));
  if (walk.inTest && args[0]?.text === 'os.Args[0]') walk.import('module', OWN_BINARY);
  else walk.spawn(stringOf(args[0]) === undefined ? 'unnamed' : 'named', words, call);
}
