// The effects of calls to built-ins and the standard library, and the errors that a function creates.
import { UNKNOWN, type ValueId } from '../../../facts/ids.ts';
import type { CallEffects } from '../../shared/effects.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { calleeOf } from '../syntax.ts';
import type { Walk } from './walk.ts';

const CALLS: CallEffects = [
  [/^fmt\.Print/, 'StdoutWrite'],
  [/^print(?:ln)?$/, 'StderrWrite'],
  [/^os\.Exit$|^log\.Fatal/, 'ProcessExit'],
  [/^log(?:\/slog)?\.(?:Print|Debug|Info|Warn|Error|Log)/, 'LogWrite'],
  [/^(?:os|io\/ioutil)\.(?:WriteFile|Create\w*|Mkdir\w*|Rename|Symlink|Link)$/, 'FileSystemWrite'],
  [/^os\.Remove/, 'FileSystemDelete'],
  [/^os\.Ch(?:mod|own|times)$/, 'FileSystemMeta'],
  [/^os\.(?:Setenv|Unsetenv|Clearenv)$/, 'EnvVarMutation'],
  [/^time\.(?:Now|Since|Until|Sleep|After\w*|Tick|New\w+)$/, 'TimeDependency'],
  [/^(?:os|net|syscall|math\/rand|crypto\/rand|database\/sql)[./]/, 'input'],
];

/** Functions that change their first argument. */
const MUTATES =
  /^(?:delete|clear|copy|sort\.(?!Search|\w*Sorted)\w+|slices\.(?:Sort(?!ed)\w*|Reverse)|maps\.Copy|sync\/atomic\.(?!Load)\w+)$/;
/** Methods of the standard library that change their receiver: `c.seen.Store(key, 1)`, `c.once.Do(load)`. */
const MUTATING_METHOD = /^\.(?:Store|LoadOrStore|Swap|CompareAndSwap|Put|Push\w*|Do)$/;
const WRITES_TO_ARGUMENT = /^(?:fmt\.Fprint|io\.(?:WriteString|Copy))/;

export function recordCallEffects(
  walk: Walk,
  name: string,
  callee: ValueId,
  [first = UNKNOWN]: ValueId[],
  line: number,
): void {
  const { effects, values } = walk;
  // `Effects` knows the method of a writer by its usual name in other languages.
  effects.called(name.replace(/^\.Write\w*$/, '.write'), callee, CALLS, line);
  if (WRITES_TO_ARGUMENT.test(name)) effects.called('.write', values.member(first, 'Write'), [], line);
  if (name === 'panic') effects.add('Panic', line, name);
  if (MUTATES.test(name)) effects.mutated(first, line);
  const value = values.get(callee);
  if (value.kind === 'member' && MUTATING_METHOD.test(name)) effects.mutated(value.of, line);
}

/**
 * Names the error in `return 0, ErrEmpty` or `return errors.New("empty")`. One that wraps a callee's error gets no name,
 * since a test of this function cannot always cause it.
 */
export function recordReturnedError(walk: Walk, last: Syntax | undefined): void {
  if (!last || !walk.function?.effects.some(({ type }) => type === 'ErrorReturn')) return;
  const sentinel = /^(?:\w+\.)?([Ee]rr[A-Z]\w*|EOF)$/.exec(last.text)?.[1];
  const maker = last.type === 'call_expression' ? walk.fullNameOf(calleeOf(last)) : '';
  const isNew = /errors\.(?:New|Errorf)$|^fmt\.Errorf$/.test(maker) && !/\berr\b/.test(last.text);
  if (sentinel || isNew) walk.effects.add('ErrorReturn', walk.lineOf(last), sentinel ?? 'error');
}
