// Edges from a test that starts a program to the code of the subcommands that it names. All tests of a command line
// tool reach the same `main`, so the words that they pass are the only evidence of which code each one runs.
import type { UnitId } from '../../facts/ids.ts';
import { methodOf } from '../../facts/units.ts';
import { groupBy, memoize } from '../../support/collections.ts';
import { moduleStem } from '../../workspace/module-names.ts';
import { importedFiles, isLoadable, type SourceFile } from '../../workspace/workspace.ts';
import type { CodeEdges } from '../build/code-edges.ts';
import type { GraphBuilder } from '../build/graph-builder.ts';
import { isResolvedCall } from '../edge-kinds.ts';
import { isFunction, type Node, simpleName, type TestFile } from '../types.ts';
import { WEIGHTS } from './weights.ts';

/** `run("sort")` leads to the entry functions of `cmd/sort.rs` or `commands/sort/index.ts`. */
export function connectSubcommands(builder: GraphBuilder, tests: readonly TestFile[], code: CodeEdges): void {
  const handlersIn = memoize((folder: string) => findHandlers(builder, code, folder));
  for (const { file } of tests) {
    if (!startsProgram(builder, code, file)) continue;
    for (const [unit, word] of wordsIn(file)) {
      for (const handler of handlersIn(file.package).get(word) ?? [])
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

/** Whether the test file starts a process itself, or through a helper that it imports or uses. */
function startsProgram({ workspace, nodesOf }: GraphBuilder, code: CodeEdges, file: SourceFile): boolean {
  const imported = importedFiles(file).flatMap((path) => workspace.files.get(path) ?? []);
  const used = [...code.withTestHelpers(nodesOf.get(file.path) ?? [])].map((node) => node.file);
  return [...imported, ...used].some(({ role, facts }) => role === 'test' && facts.spawns.length > 0);
}

/** The package's functions and methods that can be entered from outside their module, by the name of that module. */
function findHandlers({ workspace, nodesOf }: GraphBuilder, code: CodeEdges, folder: string): Map<string, Node[]> {
  // If no code calls a function, a framework may: yargs calls `exports.handler`, and a derive macro calls `fn run`.
  const isEntry = (node: Node): boolean =>
    code.isUsedByAnotherFile(node) || (!node.incoming.some(isResolvedCall) && !isStandardMethod(node));
  const handlers = [...workspace.files.values()]
    .filter((file) => file.package === folder && isLoadable(file))
    .flatMap((file) => nodesOf.get(file.path) ?? [])
    .filter((node) => isFunction(node) && !node.testCode && isEntry(node));
  return groupBy(handlers, ({ file }) => normalised(moduleStem(file)));
}

/** The standard library calls `fmt` in `impl Debug for Args`, and does so for any subcommand or for none. */
function isStandardMethod(node: Node): boolean {
  return methodOf(node.unit) !== null && node.file.language.semantics.commonMethods.has(simpleName(node));
}

/** The subcommand `dry-run` may be in `dry_run.py` or in `dry-run.ts`. */
function normalised(name: string): string {
  return name.replaceAll('-', '_');
}
