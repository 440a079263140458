// Go has no test script, so how a project runs its tests shows only in its tasks, scripts and workflows.
import { posix } from 'node:path';
import { memoize } from '../../../../support/collections.ts';
import { foldersAbove, joinPath } from '../../../../support/paths.ts';
import type { ReadTexts } from '../../../project-files.ts';
import type { TaskCommand } from '../../../shared/shell.ts';
import { commandsOf, type Script } from './script.ts';
import { includedBy, TASK_RUNNERS, yamlTable } from './task-files.ts';
import { type TestRun, testRunOf } from './test-run.ts';
import { checksChanges, workflowScripts } from './workflows.ts';

const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
/** What a developer would type, whether or not a workflow does. */
const USUAL_COMMANDS = [
  'make test',
  'task test',
  'just test',
  './test.sh',
  'scripts/test.sh',
  'script/test',
  'hack/test.sh',
];
/** Tasks can call each other in a cycle, each time with other variables. */
const MAX_DEPTH = 5;
/** The options of make, task and just that name a folder or a file. */
const FOLDER_OPTION = /^(?:-C|-d|--dir|--directory|--working-directory)$/;
const FILE_OPTION = /^(?:-f|-t|--file|--taskfile|--justfile)$/;

/** The preferred run comes first: one that checks each change, that leaves no test out, and that has the fewest tags. */
export async function readTestRuns(
  files: ReadonlySet<string>,
  read: ReadTexts,
  folders: readonly string[],
): Promise<TestRun[]> {
  const finder = new RunFinder(files, read);
  const paths = [...files].filter((path) => WORKFLOW.test(path)).sort();
  const texts = await read(paths);
  const workflows = paths.map((path) => ({ path, workflow: yamlTable(texts.get(path) ?? '') }));
  const ofWorkflows = (isRegular: boolean): Script[] =>
    workflows.flatMap(({ path, workflow }) =>
      checksChanges(workflow) === isRegular ? workflowScripts(path, workflow) : [],
    );
  const usual = folders.map((folder) => ({
    source: '',
    folder,
    text: USUAL_COMMANDS.join('\n'),
    env: {},
    variables: new Map(),
  }));
  const inOrder = (runs: TestRun[]): TestRun[] =>
    runs.sort((a, b) => Number(a.isPartial) - Number(b.isPartial) || a.tags.length - b.tags.length);
  const runs = [
    ...inOrder(await finder.runsIn([...usual, ...ofWorkflows(true)])),
    ...inOrder(await finder.runsIn(ofWorkflows(false))),
  ];
  return [...new Map(runs.map((run) => [JSON.stringify(run), run])).values()];
}

class RunFinder {
  readonly #files: ReadonlySet<string>;
  readonly #read: ReadTexts;
  readonly #seen = new Set<string>();
  #folders: ReadonlySet<string> | undefined;

  constructor(files: ReadonlySet<string>, read: ReadTexts) {
    this.#files = files;
    this.#read = read;
  }

  async runsIn(scripts: readonly Script[], depth = 0): Promise<TestRun[]> {
    const runs: TestRun[] = [];
    for (const script of scripts) {
      const key = JSON.stringify([script, [...script.variables]]);
      if (this.#seen.has(key) || depth > MAX_DEPTH) continue;
      this.#seen.add(key);
      for (const command of commandsOf(script)) {
        const run = testRunOf(command);
        if (run) runs.push(this.#exists(run.folder) ? run : { ...run, folder: '.', packages: ['./...'] });
        else runs.push(...(await this.runsIn(await this.#startedBy(command, script), depth + 1)));
      }
    }
    return runs;
  }

  /** The scripts that a command runs, if it starts a task runner or a shell script of the repository. */
  async #startedBy({ words, ...command }: TaskCommand, { variables }: Script): Promise<Script[]> {
    const folder = this.#exists(command.folder) ? command.folder : '.';
    const [program = '', ...args] = words.slice(words[0] === 'go' && words[1] === 'tool' ? 2 : 0);
    const runner = TASK_RUNNERS.get(program);
    if (!runner) {
      const source = joinPath(
        folder,
        /^(?:ba)?sh$/.test(program) ? (args.find((word) => word[0] !== '-') ?? '') : program,
      );
      const text = await this.#textOf(source);
      return source.endsWith('.sh') || /^#!.*sh\b/.test(text) ? [{ ...command, folder, source, text, variables }] : [];
    }
    const optionValue = (option: RegExp): string | undefined =>
      args.find((_, index) => option.test(args[index - 1] ?? ''));
    const [home, named] = [joinPath(folder, optionValue(FOLDER_OPTION) ?? '.'), optionValue(FILE_OPTION)];
    const source = (named ? [named] : runner.files)
      .map((name) => joinPath(home, name))
      .find((path) => this.#files.has(path));
    if (source === undefined) return [];
    const text = await this.#textOf(source);
    const included = await Promise.all(includedBy(source, text).map(this.#textOf));
    const plain = args.filter((word) => !word.startsWith('-'));
    const overrides = new Map(
      plain.flatMap((word) => [...word.matchAll(/^(\w+)=(.*)/gs)]).map(([, name = '', value = '']) => [name, value]),
    );
    const targets = plain.filter(
      (word) => !word.includes('=') && word !== named && word !== optionValue(FOLDER_OPTION),
    );
    const place = { source, folder: program === 'make' ? home : posix.dirname(source) };
    return runner.scriptsOf([...included, text].join('\n'), { ...command, ...place, variables, targets, overrides });
  }

  readonly #textOf = memoize(
    async (path: string) => (this.#files.has(path) && (await this.#read([path])).get(path)) || '',
  );

  /** A computed folder does not, nor one into which a workflow checks the repository out. */
  #exists(folder: string): boolean {
    if (folder === '.') return true;
    this.#folders ??= new Set(
      [...new Set([...this.#files].map((path) => posix.dirname(path)))].flatMap((each) => [
        each,
        ...foldersAbove(each),
      ]),
    );
    return this.#folders.has(folder);
  }
}
