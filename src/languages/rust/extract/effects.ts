// The effects of calls to the standard library and of its macros.

import type { ValueId } from '../../../facts/ids.ts';
import type { CallEffects } from '../../shared/effects.ts';
import type { Walk } from './walk.ts';

const MUTATORS =
  /^(?:push|pop|insert|remove|clear|extend|append|sort|reverse|truncate|retain|drain|swap|resize|entry|dedup)(?:_\w+)?$/;
const MAKES_ERROR = /^(?:Err|bail!|ensure!|\.ok_or(?:_else)?)$/;

const CALLS: CallEffects = [
  [/^print(?:ln)?!$|(?:^|::)stdout$/, 'StdoutWrite'],
  [/^(?:eprint(?:ln)?|dbg)!$|(?:^|::)stderr$/, 'StderrWrite'],
  [/^(?:trace|debug|info|warn|error)!$/, 'LogWrite'],
  [/(?:^|::)process::(?:exit|abort)$/, 'ProcessExit'],
  [/\bfs::(?:write|copy|rename|create_dir\w*)$|\bFile::create\w*$/, 'FileSystemWrite'],
  [/\bfs::remove_\w+$/, 'FileSystemDelete'],
  [/\bfs::set_permissions$/, 'FileSystemMeta'],
  [/\benv::(?:set|remove)_var$/, 'EnvVarMutation'],
  [/\b(?:Instant|SystemTime|Utc|Local)::now$|::sleep$/, 'TimeDependency'],
  [/\b(?:fs|env|net|rand|File|OpenOptions|Command|TcpStream|TcpListener|UdpSocket|reqwest)::/, 'input'],
  [/(?:^|::)(?:stdin|thread_rng)$/, 'input'],
];

/** `written` is a path, a macro's name with its `!`, or a method's with a dot before it. */
export function recordCallEffects(walk: Walk, written: string, callee: ValueId, line: number): void {
  recordFailure(walk, written, line);
  walk.effects.called(written, callee, CALLS, line);
  const value = walk.values.get(callee);
  if (value.kind === 'member' && written.startsWith('.') && MUTATORS.test(value.name))
    walk.effects.changed(value.of, line);
}

/** A failure gets a detail only where a test could be asked to bring it about. */
function recordFailure(walk: Walk, written: string, line: number): void {
  const { effects, signature } = walk.function ?? {};
  // In a private function, an assertion states an invariant that no caller should be able to break.
  if (/^assert(?:_eq|_ne)?!$/.test(written)) walk.effects.add('Panic', line, signature?.public ? written : null);
  else if (written === 'panic!') walk.effects.add('Panic', line, written);
  // The signature says only that it may fail. This is where it does so of its own accord.
  else if (MAKES_ERROR.test(written) && effects?.some(({ type }) => type === 'ErrorReturn'))
    walk.effects.add('ErrorReturn', line, 'Err');
}
