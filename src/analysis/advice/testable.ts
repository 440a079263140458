// Whether it is fair to ask for a test of a function.
import { isResolvedCall } from '../../graph/edge-kinds.ts';
import type { Graph, Node } from '../../graph/types.ts';
import type { ChangedFunction } from '../../schema/changed.ts';
import { reachableFrom } from '../../support/collections.ts';
import { isEndToEnd } from '../../workspace/workspace.ts';
import type { TestNames } from '../selection/test-names.ts';
import { drivesBrowser } from './test-kinds.ts';

const MIGRATION_FOLDER = /(?:^|\/)(?:migrations?|migrate|alembic)\//;

/**
 * A database migration, such as `alembic/versions/1a31_add_column.py`. A tool runs it once, outside the test run, so
 * not even a coverage report shows a gap there. A file that the product imports is the product's own code.
 */
export function isMigration(node: Node): boolean {
  return MIGRATION_FOLDER.test(node.file.path) && !isImported(node);
}

/**
 * It never ran, but `disk.e2e-spec.ts` is named after its file and may run it. Coverage is usually measured for the
 * unit tests alone, so the test that we would ask for probably exists.
 */
export function isLeftToEndToEndTest({ file, execution, may_run }: ChangedFunction, testNames: TestNames): boolean {
  const named = testNames.namedAfter(file);
  return execution === 'never_ran' && may_run && named.length > 0 && named.every((test) => isEndToEnd(test.file));
}

/** For when no coverage report says that the function never ran. */
export function isTestable(graph: Graph, node: Node): boolean {
  return hasSuiteFor(graph, node) && !isRunByScript(node);
}

/**
 * The suite is that of the function's package and language, or failing that of its language. If that has only browser
 * tests, they may well run the function, and there is no runner for any other kind.
 */
function hasSuiteFor({ tests }: Graph, { file }: Node): boolean {
  // A repository's first test has to start somewhere.
  if (tests.length === 0) return true;
  const ofLanguage = tests.map((test) => test.file).filter(({ language }) => language === file.language);
  const ofPackage = ofLanguage.filter((test) => test.package === file.package);
  return !(ofPackage.length > 0 ? ofPackage : ofLanguage).every(drivesBrowser);
}

/**
 * Nothing imports its file, whose top-level code calls it: `get_url` in Alembic's `env.py`. Some tool runs that file,
 * and a test could not import it without running it.
 */
function isRunByScript(node: Node): boolean {
  if (isImported(node)) return false;
  const callers = reachableFrom([node], ({ incoming }) =>
    incoming.filter((edge) => isResolvedCall(edge) && edge.runs).map(({ from }) => from),
  );
  return callers.has(node.module);
}

function isImported({ module, file }: Node): boolean {
  return module.incoming.some(({ kind, from }) => kind === 'load' && from.file !== file);
}
