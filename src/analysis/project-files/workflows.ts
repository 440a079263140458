// Compares two versions of a GitHub workflow, to find whether tests are run differently.
import type { Change, FileChange } from '../../repo/types.ts';
import { unique } from '../../support/collections.ts';
import { anyOf } from '../../support/name-lists.ts';
import { shortList } from '../../support/words.ts';
import { parseYaml } from '../../support/yaml.ts';
import { readTexts } from '../../workspace/project-models.ts';
import { changedKeys, isTable, type Table } from './changed-keys.ts';
import { type Difference, notCompared, quoted } from './differences.ts';
import { stepsOf, tableOf, testJobs } from './workflow-jobs.ts';

const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;

/** Keys that say when something runs or how it is shown. Any other key may say how. */
const SCHEDULING = ['name', 'run-name', 'permissions', 'concurrency', 'timeout-minutes', 'continue-on-error'];
/** Steps that only store or report results. */
const REPORTING_ACTION = /^(?:actions\/upload-artifact|codecov\/|coverallsapp\/)/;
/** Here the part after `@` picks what is installed or run: `dtolnay/rust-toolchain@1.80`. */
const REF_IS_INPUT = anyOf(/^dtolnay\/(?:rust-toolchain|install)@|^docker:/, /^taiki-e\/install-action@(?!v\d|\w{40})/);

export async function changedWorkflows({ before, after }: Change, files: readonly FileChange[]): Promise<Difference[]> {
  const changed = files.filter(({ file, previousFile }) => WORKFLOW.test(file) && WORKFLOW.test(previousFile ?? file));
  const [old, current] = await Promise.all([
    readTexts(
      before,
      changed.map(({ file, previousFile }) => previousFile ?? file),
    ),
    readTexts(
      after,
      changed.map(({ file }) => file),
    ),
  ]);
  return changed.map(({ file, previousFile, status }) => {
    const oldText = status === 'added' ? null : (old.get(previousFile ?? file) ?? '');
    try {
      return compareWorkflows(file, oldText, status === 'deleted' ? null : (current.get(file) ?? ''));
    } catch (error) {
      return notCompared(file, '.', error);
    }
  });
}

/** A version that does not exist is null. Throws if one does not parse. */
export function compareWorkflows(file: string, before: string | null, after: string | null): Difference {
  const versions = [before, after].map(parseWorkflow);
  const ids = unique(versions.flatMap((workflow) => [...testJobs(workflow)]));
  const [old, current] = versions.map((workflow) => (ids.length > 0 ? howTestsRun(workflow, ids) : {}));
  const keys = unique(changedKeys(old, current).map((key) => quoted(key.slice(0, 3).join('.'))));
  return keys.length > 0
    ? { kind: 'setting', file, folder: '.', what: `${shortList(keys, 3)} in ${file}` }
    : { kind: 'inert', file, what: `${file} (${ids.length > 0 ? 'not how it runs tests' : 'which runs no tests'})` };
}

function parseWorkflow(text: string | null): Table {
  const workflow = text === null ? { jobs: {} } : parseYaml(text);
  if (!isTable(workflow) || !isTable(workflow.jobs)) throw new Error('it has no `jobs`');
  return workflow;
}

function howTestsRun(workflow: Table, ids: readonly string[]): Table {
  const jobs = ids.flatMap((id) => (isTable(tableOf(workflow.jobs)[id]) ? id : []));
  const inputsOf = (event: string): Table => {
    const inputs = Object.entries(without(tableOf(tableOf(workflow.on)[event]).inputs));
    return Object.fromEntries(inputs.map(([name, input]) => [name, without(input, 'description')]));
  };
  return {
    ...without(workflow, ...SCHEDULING),
    on: { workflow_call: inputsOf('workflow_call'), workflow_dispatch: inputsOf('workflow_dispatch') },
    jobs: Object.fromEntries(jobs.map((id) => [id, howJobRuns(tableOf(tableOf(workflow.jobs)[id]))])),
  };
}

function howJobRuns(job: Table): Table {
  const steps = stepsOf(job).filter(({ uses }) => !REPORTING_ACTION.test(String(uses)));
  return {
    ...without(job, ...SCHEDULING, 'needs', 'if', 'strategy', 'steps'),
    strategy:
      isTable(job.strategy) || !job.strategy ? without(job.strategy, 'fail-fast', 'max-parallel') : job.strategy,
    steps: steps.map(howStepRuns),
  };
}

function howStepRuns(step: Table): Table {
  const action = String(step.uses ?? '');
  return {
    ...without(step, ...SCHEDULING, 'uses', 'with', 'run'),
    run: typeof step.run === 'string' ? withoutComments(step.run) : step.run,
    uses: REF_IS_INPUT.test(action) ? action : action.replace(/@.*/, ''),
    with: without(step.with, 'persist-credentials'),
  };
}

/** A line that starts with `#` can be data in a here-document or an open quote, and ends a line continued by `\`. */
function withoutComments(script: string): string {
  const lines = script.split('\n');
  const code = lines.filter((line) => !/^\s*(?:#(?!!|.*\$\{\{)|$)/.test(line));
  const mayBeData = code.some((line) => /<<|['"]/.test(line.replace(/(['"])(?!\1\1).*?\1/g, '')));
  return mayBeData || /\\\n\s*[#\n]/.test(script) ? script : code.join('\n');
}

/** A copy with its keys sorted, since their order means nothing here. */
function without(table: unknown, ...names: string[]): Table {
  const kept = Object.keys(tableOf(table)).filter((name) => !names.includes(name));
  return Object.fromEntries(kept.sort().map((name) => [name, tableOf(table)[name]]));
}
