// The effects of assignments, of calls to the standard library, and of its macros.

import type { ValueId } from '../../../facts/ids.ts';
import { wordSet } from '../../../support/name-lists.ts';
import type { CallEffects } from '../../shared/effects.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import type { Walk } from './walk.ts';

/** The first word of the standard methods that change their receiver: `items.push(1)`, `items.sort_by_key(…)`. */
const MUTATORS = wordSet(`
  push pop insert remove clear extend append sort reverse truncate retain drain swap resize entry dedup
`);
/** Calls that create an error: `Err(Empty)`, anyhow's `bail!(…)`, `found.ok_or(Missing)`. */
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

/** `calleeName` is a path (`fs::write`), a macro (`println!`) or a method (`.push`). */
export function recordCallEffects(walk: Walk, calleeName: string, callee: ValueId, line: number): void {
  recordFailure(walk, calleeName, line);
  walk.effects.called(calleeName, callee, CALLS, line);
  const value = walk.values.get(callee);
  if (value.kind === 'member' && calleeName.startsWith('.') && MUTATORS.has(value.name.replace(/_\w+$/, '')))
    walk.effects.mutated(value.of, line);
}

/** Records a panic or an error. It gets a detail only if a test could be expected to cause it. */
function recordFailure(walk: Walk, calleeName: string, line: number): void {
  const { effects, signature } = walk.function ?? {};
  // An `assert!` in a private function usually states an invariant that no test can break, so it gets no detail.
  if (/^assert(?:_eq|_ne)?!$/.test(calleeName)) walk.effects.add('Panic', line, signature?.public ? calleeName : null);
  else if (calleeName === 'panic!') walk.effects.add('Panic', line, calleeName);
  // A `Result` in the signature has already added the effect. The detail says that the function creates an error
  // itself, and does not only pass one on with `?`.
  else if (MAKES_ERROR.test(calleeName) && effects?.some(({ type }) => type === 'ErrorReturn'))
    walk.effects.add('ErrorReturn', line, 'Err');
}

/** Records an assignment. `n = 1` changes only a local copy, but `*n = 1` and `n[0] = 1` change the caller's data. */
export function recordWrite(walk: Walk, node: Syntax, target: ValueId): void {
  const left = node.get('left');
  const pointer =
    left?.type === 'unary_expression' || left?.type === 'index_expression'
      ? walk.scope.find(/\w+/.exec(left.text)?.[0] ?? '')
      : undefined;
  walk.effects.written(pointer === undefined ? target : walk.values.wrap('element', pointer), walk.lineOf(node));
  walk.tests.assigningFrom(node.get('right'), () => walk.tests.assigned(target));
}
