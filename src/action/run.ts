// The Action's top-level steps: read the inputs and the event, then analyse a change or post another run's report.
import { type ChangeEvent, type Run, readRun } from '../github/event.ts';
import { type Inputs, readInputs } from './inputs.ts';
import { fail, log, logAnnotations, logReport, warn } from './log.ts';
import { saveFiles, setOutputs } from './outputs.ts';
import { publish, publishContextOf, uploadArtifact, uploadBaseReport } from './publish.ts';
import { relayReport } from './relay.ts';

export async function runAction(): Promise<void> {
  const inputs = readInputs();
  const run = readRun();
  const { event } = run;
  if (event.kind === 'deleted-ref') return log('The push deleted a ref, so there is no change to report.');
  if (event.kind === 'workflow-run') return relayReport(inputs, run, event);
  return reportChange(inputs, run, event);
}

async function reportChange(inputs: Inputs, run: Run, event: ChangeEvent): Promise<void> {
  // Imported here so that a `workflow_run` job, which only posts a report, does not load the analysis.
  const { analyse } = await import('./analyse.ts');
  const { keepRecording } = await import('./kept-recording.ts');
  const { report, projectCoverage, baseReportFor, commit, setupWarnings, localRecording, index } = await analyse(
    inputs,
    run,
    event,
  );
  logReport(report);
  // If an earlier step made a commit, the results are of code that the branch does not have.
  const isBase = event.kind === 'push' && event.branch !== null && report.commits.analysed === event.head;
  const files = saveFiles(report, projectCoverage, isBase ? baseReportFor(commit) : null);
  setOutputs(report, files);

  const pullNumber = event.kind === 'pull-request' ? event.number : null;
  const { problems, unsent } = await publish(report, inputs, {
    run,
    commit,
    pullNumber,
    publishing: publishContextOf(run, inputs),
  });
  // The artifacts are uploaded last, because their client retries a failing service for over a minute.
  const warnings = [
    ...setupWarnings,
    ...problems,
    ...(await uploadArtifact(inputs, files.report)),
    ...(await uploadBaseReport(inputs, report, files.baseReport)),
    ...(localRecording ? await keepRecording(inputs, event, localRecording) : []),
  ];
  await index.save();
  warnings.forEach(warn);
  logAnnotations(unsent, warnings.length);
  for (const gate of report.gates) if (!gate.passed) fail(`${gate.name}: ${gate.message}`);
}
