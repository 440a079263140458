// The effects of calls to the platform and to Node's modules.

import type { ValueId } from '../../../facts/ids.ts';
import { anyOf } from '../../../support/name-lists.ts';
import type { CallEffects } from '../../shared/effects.ts';
import type { Walk } from './walk.ts';

/** Methods that change the array, set or map on which they are called. */
const MUTATORS = new Set([
  'push',
  'pop',
  'shift',
  'unshift',
  'splice',
  'sort',
  'reverse',
  'fill',
  'set',
  'add',
  'delete',
  'clear',
]);

/** The first row that matches decides, so `console.error` is not also a `StdoutWrite`. */
const CALLS: CallEffects = [
  [/^console\.(?:error|warn|trace)$|^process\.stderr\.write$/, 'StderrWrite'],
  [/^console\.|^process\.stdout\.write$/, 'StdoutWrite'],
  [/(?:^|\.)log(?:ger)?\.(?:trace|debug|info|warn|error|fatal)$/, 'LogWrite'],
  [/^(?:process|Deno)\.exit$/, 'ProcessExit'],
  [
    anyOf(
      /^fs\b.*\.(?:write|append|mkdir|mkdtemp|copy|cp|rename|symlink|createWrite|truncate|output)\w*$/,
      /^(?:Bun|Deno)\.write/,
    ),
    'FileSystemWrite',
  ],
  [/^fs\b.*\.(?:unlink|rm|remove)\w*$/, 'FileSystemDelete'],
  [/^fs\b.*\.(?:l?chmod|l?chown|l?utimes)\w*$/, 'FileSystemMeta'],
  [/^(?:Date|performance)\.now$|^set(?:Timeout|Interval)$|^new Date$/, 'TimeDependency'],
  [
    anyOf(
      /^(?:fs|https?|net|dns|child_process|readline|os|axios)\b.*\./,
      /^(?:process|Deno|Bun|document|window|localStorage|navigator)\b.*\./,
      /^(?:fetch|axios|WebSocket|Math\.random)$/,
      /[rR]andom(?:UUID|Bytes|Values|Int)$/,
    ),
    'input',
  ],
];

/** Records the effects of a call on the enclosing function. `names` is the callee's chain: `["console", "log"]`. */
export function recordCallEffects(walk: Walk, names: readonly string[], callee: ValueId, line: number): void {
  const value = walk.values.get(callee);
  if (value.kind === 'member' && MUTATORS.has(value.name)) walk.effects.mutated(value.of, line);
  if (!walk.effects.areRecorded) return;
  const root = names[0] ?? '';
  const variable = walk.scope.find(root);
  // After `import { rm } from 'node:fs'`, `rm` is looked up as `fs.rm`. A name that the file declares gets a leading
  // dot, so that a local `fetch` does not match the pattern for the global one.
  const origin = variable === undefined ? [root] : (walk.importOrigins.get(variable) ?? [`.${root}`]);
  const dotted = [...origin, ...names.slice(1)].join('.').replace(/^node:/, '');
  walk.effects.called(dotted, callee, CALLS, line);
}
