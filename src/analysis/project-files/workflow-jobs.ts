// Finds the jobs of a GitHub workflow that may run tests. A job does unless it plainly has another purpose.
import { reachableFrom } from '../../support/collections.ts';
import { anyOf, wordPattern } from '../../support/name-lists.ts';
import { isTable, type Table } from './changed-keys.ts';

const TEST_WORD = wordPattern(String.raw`
  \w*tests? testing unit e2e spec integration jest vitest mocha ava karma playwright cypress tox nox nextest tarpaulin
  miri cibuildwheel gotestsum ginkgo testreach`);
/** npm's short forms of `test` and `install-test`. */
const SHORT_TEST_COMMAND = /\bp?npm (?:t|tst|c?it)(?!\S)/;
const OTHER_PURPOSE = wordPattern(String.raw`
  lint\w* format\w* fmt rustfmt clippy style prettier eslint ruff mypy pyright typing types typecheck spell\w* typos
  commit docs? documentation pages release\w* publish\w* deploy\w* changelog codeql scorecards? zizmor audit security
  stale lock label\w* triage autofix dependabot size golangci staticcheck vet gofmt govulncheck goreleaser`);
const GENERAL_PURPOSE = wordPattern(String.raw`\w*tests? ci build checks? main and`);
/** `tox -e docs` and `nox -s lint` start a runner for another purpose. */
const CHORE_SESSION =
  /\b[tn]ox(?: run| r)? -[es] ?(?:lint|docs?|typing|types|mypy|style|format|pre-commit)\w*(?=\s|$)/g;
/** Commands that only handle the results of other jobs. */
const REPORTING_COMMAND = anyOf(
  /^(?:echo|exit|ls|cat|mkdir|mv|cp|gh|jq|lcov|genhtml|codecov|coveralls)\b/,
  /^(?:sudo )?apt(?:-get)? |^find .*\blcov\b|^(?:python -\w*m )?coverage (?:combine|report|xml|html)\b/,
  /^go tool (?:cover|covdata)\b/,
);

/** The ids of those jobs, and of the jobs whose outputs or artifacts they use. */
export function testJobs(workflow: Table): Set<string> {
  const jobs = tableOf(workflow.jobs);
  const running = Object.keys(jobs).filter((id) => mayRunTests(id, tableOf(jobs[id]), workflow));
  return reachableFrom(running, (id) => {
    const { needs, if: _condition, ...rest } = tableOf(jobs[id]);
    const usesResults = /needs[.[]|download-artifact|actions\/cache|"container"|"uses":"\.\//.test(
      JSON.stringify(rest),
    );
    return usesResults || rest.uses ? [needs].flat().filter((other) => typeof other === 'string') : [];
  });
}

export function tableOf(value: unknown): Table {
  return isTable(value) ? value : {};
}

export function stepsOf(job: Table): Table[] {
  return Array.isArray(job.steps) ? job.steps.map(tableOf) : [];
}

function mayRunTests(id: string, job: Table, workflow: Table): boolean {
  const steps = stepsOf(job);
  const commands = [...linesOf(job.uses), ...steps.flatMap(commandsOf)];
  // The name may be all that shows what `make check` does. A step called "Upload test results" runs no command.
  const names = steps.filter((step) => commandsOf(step).some(doesWork)).map(({ name }) => name);
  const actions = steps.map(({ uses }) => uses);
  const doing = [id, job.name, ...names, ...actions, ...commands, JSON.stringify(job.strategy)].join('\n');
  if (SHORT_TEST_COMMAND.test(doing)) return true;
  if (hasWord(doing.replace(CHORE_SESSION, '').replace(/test.?pypi/gi, ''), TEST_WORD)) return true;
  // In a workflow called "Build and release", the name says nothing of one job.
  const workflowName = hasWord(String(workflow.name), GENERAL_PURPOSE) ? '' : workflow.name;
  const hasOtherPurpose = hasWord([id, job.name, workflowName].join(' '), OTHER_PURPOSE);
  return !hasOtherPurpose && commands.some(doesWork);
}

function doesWork(command: string): boolean {
  return !REPORTING_COMMAND.test(command);
}

/** What a step runs, apart from a published action: commands, or an action that we do not read. */
function commandsOf({ run, uses, with: inputs }: Table): string[] {
  // An action may be given the command to run: `with: { command: test }`. The script of `github-script` is not one.
  const names = String(uses).startsWith('actions/github-script') ? [] : ['run', 'command', 'cmd', 'args', 'script'];
  const given = names.map((name) => tableOf(inputs)[name]);
  return [run, ...given, /^(?:\.\/|docker:)/.test(String(uses)) ? uses : ''].flatMap(linesOf);
}

function linesOf(script: unknown): string[] {
  const commands = String(script ?? '').split(/\n|&&|\|\||(?<!\\);/);
  return commands.map((command) => command.trim()).filter((command) => command !== '' && !command.startsWith('#'));
}

function hasWord(text: string, pattern: RegExp): boolean {
  const words =
    text
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  return words.some((word) => word !== 'latest' && word !== 'attest' && pattern.test(word));
}
