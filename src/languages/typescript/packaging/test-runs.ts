// Collects the text of the scripts and settings with which JavaScript tests are run.
import { posix } from 'node:path';
import { groupBy, reachableFrom } from '../../../support/collections.ts';
import { anyOf } from '../../../support/name-lists.ts';
import { matchesPattern } from '../../../support/star-patterns.ts';
import type { ProjectFiles, ReadTexts } from '../../project-files.ts';
import { textOf } from '../../shared/locks.ts';
import { tableAt } from '../../shared/toml.ts';
import { isRunnerConfig } from '../names.ts';
import { readJson } from '../project/json.ts';

const TEST_SCRIPT = /(?:^|[:_-])(?:tests?|unit|spec|e2e|jest|vitest|mocha)(?![a-z])/;
/** The settings of transforms, and of the runners whose rules we do not read. */
const OTHER_SETTINGS = anyOf(
  /(?:^|\/)\.(?:babel|swc|postcss|tap|nyc|c8)rc(?:\.\w+)?$/,
  /(?:^|\/)(?:babel|postcss|karma|cypress|wdio|web-test-runner)\.conf(?:ig)?\.\w+$/,
  /(?:^|\/)(?:mocha\.opts|bunfig\.toml)$/,
);
const TASK_SETTINGS = /(?:^|\/)(?:turbo\.jsonc?|nx\.json)$/;
/** `imports` is here because it can stand for a package: `"#query": "qs"`. */
const RUNNER_KEYS = ['imports', 'jest', 'mocha', 'ava', 'tap', 'nyc', 'c8', 'babel', 'postcss'];
/** Such a line often names a linter: `// eslint-disable-next-line`. */
const COMMENT_LINE = /^[ \t]*(?:\/\/.*|\/\*(?:(?!\*\/).)*\*\/[ \t\r]*$)/gm;

interface Script {
  file: string;
  name: string;
  command: string;
}

export async function testRuns(project: ProjectFiles, read: ReadTexts): Promise<Map<string, string>> {
  const settings = await read([...project.files].filter((path) => isRunnerConfig(path) || OTHER_SETTINGS.test(path)));
  const runs = new Map([...settings].map(([path, text]) => [path, text.replace(COMMENT_LINE, '')]));
  const paths = [...project.texts.keys()].filter((path) => posix.basename(path) === 'package.json');
  const manifests = new Map(paths.map((path) => [path, tableAt(readJson(project, path))]));
  const scripts = [...manifests].flatMap(([file, { scripts: table }]) =>
    Object.entries(tableAt(table)).map(([name, command]) => ({ file, name, command: textOf(command) })),
  );
  const used = groupBy(scriptsOfTests(scripts, tasksBeforeTests(project)), ({ file }) => file);
  for (const [path, manifest] of manifests) {
    const commands = (used.get(path) ?? []).map(({ name, command }) => `${name} ${command}`);
    runs.set(path, [...commands, ...RUNNER_KEYS.map((key) => textOf(manifest[key]))].join('\n'));
  }
  return runs;
}

/** The names of the scripts that Turborepo or Nx runs first, as for `"test": { "dependsOn": ["^build"] }`. */
function tasksBeforeTests(project: ProjectFiles): Set<string> {
  const tasks = [...project.texts.keys()]
    .filter((path) => TASK_SETTINGS.test(path))
    .map((path) => tableAt(readJson(project, path)))
    .flatMap((settings) => Object.entries(tableAt(settings.targetDefaults ?? settings.tasks ?? settings.pipeline)));
  const scriptOf = (task: string): string => task.replace(/^\^|.*#/, '');
  const neededBy = (name: string): string[] =>
    tasks
      .flatMap(([task, details]) => (scriptOf(task) === name ? [tableAt(details).dependsOn ?? []].flat() : []))
      .map((entry) => scriptOf(textOf(tableAt(entry).target ?? entry)))
      // A check makes nothing that a test uses.
      .filter((other) => !/lint|check/.test(other));
  const tests = tasks.map(([task]) => scriptOf(task)).filter((name) => TEST_SCRIPT.test(name));
  return reachableFrom(tests.flatMap(neededBy), neededBy);
}

/** The test scripts, their hooks, and the scripts that they name. `pnpm -r lint` names one of another package. */
function scriptsOfTests(scripts: readonly Script[], tasks: ReadonlySet<string>): Set<Script> {
  const byFile = groupBy(scripts, ({ file }) => file);
  const calledBy = ({ file, name, command }: Script): Script[] => {
    const words = [`pre${name}`, `post${name}`, ...(command.match(/\w[\w:.*-]*/g) ?? [])];
    const reachesOthers = /\b(?:turbo|nx|lerna|cd|workspaces?|filter|recursive|prefix|cwd)\b| -[rFwC]\b/.test(command);
    const candidates = reachesOthers ? scripts : (byFile.get(file) ?? []);
    return candidates.filter((other) => words.some((word) => matchesPattern(word, other.name)));
  };
  // Beside `test`, a script such as `test:lint` or `test:types` is often a check that `test` does not run.
  const isCheck = ({ name }: Script): boolean => /[:_-](?:lint|eslint|format|prettier|knip|sherif|docs)$/.test(name);
  return reachableFrom(
    scripts.filter((script) => (TEST_SCRIPT.test(script.name) || tasks.has(script.name)) && !isCheck(script)),
    calledBy,
  );
}
