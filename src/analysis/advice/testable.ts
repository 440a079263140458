// Whether a new test of a function is a fair request, when no coverage report says that the function never ran.
import { isResolvedCall } from '../../graph/edge-kinds.ts';
import type { Graph, Node } from '../../graph/types.ts';
import { reachableFrom } from '../../support/collections.ts';
import { drivesBrowser } from './test-kinds.ts';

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
  const { module } = node;
  if (module.incoming.some(({ kind, from }) => kind === 'load' && from.file !== node.file)) return false;
  const callers = reachableFrom([node], ({ incoming }) =>
    incoming.filter((edge) => isResolvedCall(edge) && edge.runs).map(({ from }) => from),
  );
  return callers.has(module);
}
