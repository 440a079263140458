// The effects of calls to the standard library.

import type { ValueId } from '../../../facts/ids.ts';
import { wordSet } from '../../../support/name-lists.ts';
import type { CallEffects } from '../../shared/effects.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { argumentsOf, keywordOf } from './arguments.ts';
import { patternOf } from './string-patterns.ts';
import type { Walk } from './walk.ts';

/** Methods of the built-in collections that change their receiver: `items.append(1)`. */
const MUTATORS = wordSet(`
  append appendleft extend insert remove pop popitem clear sort reverse add discard update setdefault
`);

/**
 * Matched against the callee's dotted name. `recordCallEffects` substitutes `open to write` for `open(path, "w")` and
 * `print to stderr` for `print(file=sys.stderr)`, because their effect depends on an argument.
 */
const CALLS: CallEffects = [
  [/^print to stderr$|^sys\.stderr\.write$|^warnings\.warn$/, 'StderrWrite'],
  [/^print$|^sys\.stdout\.write$|^click\.s?echo$/, 'StdoutWrite'],
  [/(?:^|\.)_?(?:logging|logger|log|LOGGER)\.(?:debug|info|warning|error|exception|critical|log)$/, 'LogWrite'],
  [/^(?:sys\.exit|os\._exit|exit|quit)$/, 'ProcessExit'],
  [/^open to write$|\.(?:write_text|write_bytes|mkdir|makedirs|touch)$/, 'FileSystemWrite'],
  [/^os\.(?:rename|replace)$|^shutil\.(?:copy|move)\w*$/, 'FileSystemWrite'],
  [/\.(?:unlink|rmdir|rmtree)$|^os\.remove$/, 'FileSystemDelete'],
  [/\.(?:chmod|chown|utime)$/, 'FileSystemMeta'],
  [/^os\.(?:putenv|environ\.(?:update|setdefault|pop))$/, 'EnvVarMutation'],
  [/^time\.(?:time|sleep|monotonic|perf_counter)\w*$|\.(?:now|utcnow|today)$/, 'TimeDependency'],
  [/^(?:open|input)$|^os\.(?!path\.|fspath)|^uuid\.uuid[14]$/, 'input'],
  [/\.(?:read_text|read_bytes|exists|isfile|isdir|is_file|is_dir|iterdir|getenv|abspath|realpath)$/, 'input'],
  [/^(?:subprocess|socket|requests|httpx|urllib\.request|sqlite3)\./, 'input'],
  [/^(?:random|secrets|shutil|tempfile|glob|importlib)\./, 'input'],
];

export function recordCallEffects(walk: Walk, call: Syntax, name: string, callee: ValueId): void {
  const line = walk.lineOf(call);
  const writes = name === 'open' && /[wax+]/.test(patternOf(keywordOf(call, 'mode') ?? argumentsOf(call)[1]));
  const toStderr = name === 'print' && keywordOf(call, 'file')?.text.endsWith('stderr');
  walk.effects.called(writes ? 'open to write' : toStderr ? 'print to stderr' : name, callee, CALLS, line);
  const value = walk.values.get(callee);
  if (value.kind === 'member' && MUTATORS.has(value.name)) walk.effects.mutated(value.of, line);
}
