// Which files Node's own test runner collects, with or without tsx, and how to give it some of them.
import { isWithin, relativeTo } from '../../../support/paths.ts';
import { optionsBefore } from '../../runner.ts';
import type { Repository } from '../project/repository.ts';
import { located } from '../project/values.ts';
import { anyOfVerdicts, type Call, type Plan, type RunnerKind, type Verdict } from './kind.ts';
import { asOperand, globsIn, isHidden } from './patterns.ts';

/**
 * Anything in a folder called `test`, and `test.js`, `test-cart.js`, `cart.test.js`, `cart-test.js`, `cart_test.js`.
 */
const DEFAULT_FILES = /(?:^|\/)(?:test\/.*|test|test-[^/]+|[^/]+[._-]test)\.[cm]?[jt]s$/;
/** From version 21, `node --test` reads a path as a glob, and succeeds with no warning if it matches nothing. */
const GLOB_SYNTAX = /[*?[\]{}()\\]/;

export const nodeTest = startedBy('node', 'node:test');
export const tsx = startedBy('tsx', 'tsx');

function startedBy(program: string, name: string): RunnerKind {
  return {
    name,
    module: 'node:test',
    configFiles: [],
    defaultCall: [program, '--test'],
    recognise: ([first, ...args]) =>
      first === program && args.includes('--test') ? { program: [program], args } : null,
    syntax: {
      valued: `
        r require import loader experimentalLoader C conditions envFile envFileIfExists tsconfig disableWarning watchPath
        test(?:Reporter|ReporterDestination|NamePattern|SkipPattern|Concurrency|Timeout|Shard|Isolation|GlobalSetup)
        experimentalTestIsolation experimentalConfigFile testCoverage.* unhandledRejections`,
      dropped: 'test watch.* testShard experimentalTestCoverage testCoverage.*',
    },
    collectsHelpers: true,
    // Node reads no option after the first file, and has no configuration that could turn coverage on.
    withOptions: optionsBefore('--test', '--'),
    coverage: { on: ['--experimental-test-coverage'], off: [] },
    reorders: true,
    plan,
  };
}

async function plan({ folder, args, program, isAssumed }: Call, repository: Repository): Promise<Plan> {
  const runsTypeScript = args.has('experimentalStripTypes', 'experimentalTransformTypes');
  const found = (path: string, start: string): Verdict => {
    if (!isWithin(path, start) || isHidden(start, path) || !DEFAULT_FILES.test(relativeTo(folder, path))) return false;
    // Whether the search finds TypeScript depends on the version of Node.
    return path.endsWith('js') || runsTypeScript || program[0] === 'tsx' || null;
  };
  const rules = (args.operands.length > 0 ? args.operands : ['.']).map((operand) => {
    const target = located(folder, operand);
    const matches = globsIn(folder, [operand]);
    const collects = (path: string): Verdict =>
      repository.isFolder(target) ? found(path, target) : path === target || matches(path);
    return { folders: [target, ...matches.folders], collects };
  });
  return {
    folders: rules.flatMap(({ folders }) => folders),
    collects: (path) => !isAssumed && anyOfVerdicts(rules.map(({ collects }) => collects(path))),
    doubt: args.operands.length === 0 ? 'only some versions of Node look for TypeScript files' : undefined,
    takesAnyFile: isAssumed,
    argumentLists(paths) {
      // No spelling of a path with glob syntax suits every version of Node, but a test file also runs as a script.
      const alone = paths.filter((path) => GLOB_SYNTAX.test(path)).map((path) => [...args.kept, '--', path]);
      const together = paths.filter((path) => !GLOB_SYNTAX.test(path)).map(asOperand);
      return together.length > 0 ? [[...args.kept, '--test', ...together], ...alone] : alone;
    },
  };
}
