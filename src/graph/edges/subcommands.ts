// Edges from a test that starts a program to the code of the subcommands that it names. All tests of a command line
// tool reach the same `main`, so the words that they pass are the only evidence of which code each one runs.
import type { UnitId } from '../../facts/ids.ts';
import { TRAITS } from '../../facts/unit-table.ts';
import { groupBy, lazy, memoize, reachableFrom } from '../../support/collections.ts';
import { moduleStem } from '../../workspace/module-names.ts';
import { isLoadable, type SourceFile } from '../../workspace/workspace.ts';
import type { GraphBuilder } from '../build/graph-builder.ts';
import { edgesTo } from '../direct-edges.ts';
import { isResolvedCall } from '../edge-kinds.ts';
import { isFunction, type Node, simpleName } from '../types.ts';
import { WEIGHTS } from './weights.ts';

/** `run("sort")` leads to the entry functions of `cmd/sort.rs` or `commands/sort/index.ts`. All files must be linked. */
export function connectSubcommands(builder: GraphBuilder): void {
  const { nodes } = builder;
  const packages = lazy(() => groupBy(nodes.files.filter(isLoadable), (file) => file.package));
  const modulesIn = memoize((folder: string) =>
    groupBy(packages().get(folder) ?? [], (file) => normalised(moduleStem(file))),
  );
  const handlersIn = memoize((file: SourceFile) => nodes.of(file).filter(isHandler));
  for (const file of testsThatStartPrograms(builder)) {
    for (const [unit, word] of wordsIn(file)) {
      for (const handler of modulesIn(file.package).get(word)?.flatMap(handlersIn) ?? [])
        builder.connect(builder.node(file, unit), handler, 'subcommand', WEIGHTS.subcommand);
    }
  }
}

/** The file's strings, and the separate words of a shell line such as `execSync("shop sort --all")`. */
function wordsIn({ facts }: SourceFile): [UnitId, string][] {
  const inCommands = facts.spawns.flatMap(({ unit, words }) => words.map((word) => [unit, word] as const));
  const all = [...facts.strings, ...inCommands].map(([unit, word]): [UnitId, string] => [unit, normalised(word)]);
  // A word can be in both lists, and two edges would weigh more than one.
  return [...new Map(all.map((entry) => [entry.join(), entry])).values()];
}

/** The test files that start a process themselves, or through a helper that they import or use. */
function testsThatStartPrograms({ workspace, nodes }: GraphBuilder): SourceFile[] {
  const starters = workspace
    .filesWith('spawns')
    .filter(({ role, facts }) => role === 'test' && facts.spawns.length > 0);
  if (starters.length === 0) return [];
  const users = reachableFrom(
    starters.flatMap((file) => nodes.of(file)),
    (node) =>
      node.testCode ? node.incoming.flatMap(({ from, kind }) => (kind === 'inline' && !from.hub ? from : [])) : [],
  );
  const files = new Set([
    ...starters.flatMap(({ path }) => workspace.importersOf(path)),
    ...[...users].map(({ file }) => file),
  ]);
  return nodes.files.filter((file) => file.links.isTest && files.has(file));
}

/**
 * Whether it is a function or method that can be entered from outside its module. If no code calls it, a framework may:
 * yargs calls `exports.handler`, and a derive macro calls `fn run`.
 */
function isHandler(node: Node): boolean {
  if (!isFunction(node) || node.testCode) return false;
  const { file } = node;
  const incoming = edgesTo(node);
  const isUsedElsewhere = incoming.some(({ from }) => !from.hub && from.file !== file);
  return isUsedElsewhere || (!incoming.some(isResolvedCall) && !isStandardMethod(node));
}

/** The standard library calls `fmt` in `impl Debug for Args`, and does so for any subcommand or for none. */
function isStandardMethod(node: Node): boolean {
  return node.has(TRAITS.method) && node.file.language.semantics.commonMethods.has(simpleName(node));
}

/** The subcommand `dry-run` may be in `dry_run.py` or in `dry-run.ts`. */
function normalised(name: string): string {
  return name.replaceAll('-', '_');
}
