// Calls that start a process, which may run the repository's code without importing it.
import { stringsIn } from '../../shared/tree-sitter/facts-builder.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { argumentsOf } from './arguments.ts';
import { patternOf } from './string-patterns.ts';
import type { Walk } from './walk.ts';

const SPAWNERS = [
  /^subprocess\.(?:run|call|check_call|check_output|Popen|getoutput|getstatusoutput)$/,
  /^os\.(?:system|popen|exec\w+|spawn\w+)$/,
  /^(?:asyncio\.create_subprocess_\w+|pexpect\.\w+|(?:pytester|testdir|script_runner)\.run\w*)$/,
];

/** Records `subprocess.run(["shop", "list"])` or `os.system("shop list")`. The command's first word is the program. */
export function recordSpawn(walk: Walk, call: Syntax, name: string): void {
  if (!SPAWNERS.some((pattern) => pattern.test(name))) return;
  const [argument] = argumentsOf(call);
  const command = argument?.get('value') && argument.type === 'keyword_argument' ? argument.get('value') : argument;
  const program = command?.type === 'list' || command?.type === 'tuple' ? command.children[0] : command;
  const words = stringsIn(call.get('arguments'));
  const isComputed = patternOf(program).trimStart().split(/\s/, 1)[0]?.includes('*');
  walk.spawn(call.text.includes('sys.executable') ? 'self' : isComputed ? 'unnamed' : 'named', words, call);
}
