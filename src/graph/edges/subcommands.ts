// Edges from a test that starts a program to the code of the subcommands that it names. All tests of a command line
// tool reach the same `main`, so the words that they pass are the only evidence of which code each one runs.
import { groupBy, memoize } from '../../support/collections.ts';
import { moduleStem } from '../../workspace/module-names.ts';
import { importedFiles, isLoadable, type SourceFile } from '../../workspace/workspace.ts';
import type { CodeEdges } from '../build/code-edges.ts';
import type { GraphBuilder } from '../build/graph-builder.ts';
import { isFunction, type Node, type TestFile } from '../types.ts';
import { WEIGHTS } from './weights.ts';

/** `run("sort")` leads to the functions of `cmd/sort.rs` or `commands/sort/index.ts` that other files use. */
export function connectSubcommands(builder: GraphBuilder, tests: readonly TestFile[], code: CodeEdges): void {
  const handlersIn = memoize((folder: string) => findHandlers(builder, code, folder));
  for (const { file } of tests) {
    if (!startsProgram(builder, code, file)) continue;
    for (const [unit, text] of file.facts.strings) {
      for (const handler of handlersIn(file.package).get(normalised(text)) ?? [])
        builder.connect(builder.node(file, unit), handler, 'reference', WEIGHTS.namedInString);
    }
  }
}

/** Whether the test file starts a process itself, or through a helper that it imports or uses. */
function startsProgram({ workspace, nodesOf }: GraphBuilder, code: CodeEdges, file: SourceFile): boolean {
  const imported = importedFiles(file).flatMap((path) => workspace.files.get(path) ?? []);
  const used = [...code.withTestHelpers(nodesOf.get(file.path) ?? [])].map((node) => node.file);
  return [...imported, ...used].some(({ role, facts }) => role === 'test' && facts.spawns.length > 0);
}

/** The package's free functions that other files use, by the name of their module. */
function findHandlers({ workspace, nodesOf }: GraphBuilder, code: CodeEdges, folder: string): Map<string, Node[]> {
  const handlers = [...workspace.files.values()]
    .filter((file) => file.package === folder && isLoadable(file))
    .flatMap((file) => nodesOf.get(file.path) ?? [])
    .filter((node) => isFunction(node) && !node.unit.method && !node.testCode && code.isUsedByAnotherFile(node));
  return groupBy(handlers, ({ file }) => normalised(moduleStem(file)));
}

/** The subcommand `dry-run` may be in `dry_run.py` or in `dry-run.ts`. */
function normalised(name: string): string {
  return name.replaceAll('-', '_');
}
