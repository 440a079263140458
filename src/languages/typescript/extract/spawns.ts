// Calls that start a process, which can run the repository's code without importing it.
import type * as t from '@babel/types';
import type { Spawn } from '../../../facts/file-facts.ts';
import type { ValueId } from '../../../facts/ids.ts';
import { MODULE_CONTAINER } from '../../../facts/ids.ts';
import { at } from '../../../support/collections.ts';
import { GLOBAL_SPAWNERS, PROCESS_MODULES, SPAWNER_NAME } from '../loaders.ts';
import { type Call, type CalleeName, calleeName, isCall, isMember, namesOf, patternOf, stringsIn } from '../syntax.ts';
import type { Walk } from './walk.ts';
import { recordWorker } from './workers.ts';

const SPAWNER_NAMES = new RegExp(`^${SPAWNER_NAME}$`);

/** Records the call if it starts a process. The command is in its first two arguments: `spawn('node', ['cli.js'])`. */
export function recordSpawn(walk: Walk, node: Call, name: CalleeName): void {
  // In `spawn(…).on('exit', …)` only the inner call starts a process. `require('child_process').exec(…)` is kept.
  const chained =
    isCall(node.callee) || (isMember(node.callee) && isCall(node.callee.object) && name.root !== 'require');
  if (chained || recordWorker(walk, node, name) || !isSpawner(walk, name)) return;
  walk.spawn(programOf(node.arguments[0], name), node.arguments.slice(0, 2).flatMap(stringsIn), node);
}

/** Records a tagged template that runs a command, as the `$` of zx and execa does. */
export function recordShellTemplate(walk: Walk, node: t.TaggedTemplateExpression): void {
  const name = calleeName(node.tag);
  if (isSpawner(walk, name)) walk.spawn(programOf(node.quasi, name), stringsIn(node.quasi), node);
}

/**
 * For a file that imports a process module but has no call that we recognise. If it passes a spawner on, as in
 * `promisify(exec)`, or exports anything, the spawner may be called under another name, so a spawn of an unknown
 * program is recorded.
 */
export function recordIndirectSpawn(walk: Walk): void {
  const { imports, spawns, sites, containers } = walk.facts;
  if (spawns.length > 0 || !imports.some(({ kind, specifier }) => kind === 'module' && PROCESS_MODULES.test(specifier)))
    return;
  const isImportedSpawner = (id: ValueId): boolean => {
    const value = walk.values.get(id);
    return value.kind === 'member'
      ? isImportedSpawner(value.of)
      : PROCESS_MODULES.test(walk.importOrigins.get(id)?.[0] ?? '');
  };
  const { members, bases } = at(containers, MODULE_CONTAINER);
  if (members.length + bases.length > 0 || sites.some(({ kind, value }) => kind === 'pass' && isImportedSpawner(value)))
    walk.spawn('unnamed', [], { start: 0, end: 0 });
}

/** Whether the callee comes from a process module or has a spawner's name. `pattern.exec(text)` is not one. */
function isSpawner(walk: Walk, name: CalleeName): boolean {
  const { names, root, last, dotted } = name;
  const module = walk.moduleOf(root);
  if (PROCESS_MODULES.test(module) || last === 'Worker' || GLOBAL_SPAWNERS.has(dotted)) return true;
  return (names.length === 1 || root === 'require') && SPAWNER_NAMES.test(last);
}

/**
 * `fork('cli.js')` and `spawn(process.execPath)` start Node itself, `exec('git log')` names its program, and
 * `spawn(command)` does not.
 */
function programOf(command: t.Node | undefined, name: CalleeName): Spawn['program'] {
  const first = command?.type === 'ArrayExpression' ? command.elements[0] : command;
  const runsModule = ['fork', 'Worker', 'execaNode'].includes(name.last);
  if (runsModule || (first && namesOf(first).join('.') === 'process.execPath')) return 'self';
  return patternOf(first).trimStart().split(/\s/, 1)[0]?.includes('*') ? 'unnamed' : 'named';
}
