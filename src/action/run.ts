// The Action, stage by stage.
import { type ChangeEvent, type Run, readRun } from '../github/event.ts';
import { type Inputs, readInputs } from './inputs.ts';
import { fail, log, logAnnotations, logReport, warn } from './log.ts';
import { saveReport, setOutputs } from './outputs.ts';
import { publish, uploadArtifact, venueOf } from './publish.ts';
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
  // A run that only relays a report never loads the engine.
  const { analyse } = await import('./analyse.ts');
  const { report, commit, cautions } = await analyse(inputs, run, event);
  logReport(report);
  const path = saveReport(report);
  setOutputs(report, path);

  const pullNumber = event.kind === 'pull-request' ? event.number : null;
  const { problems, unsent } = await publish(report, inputs, { run, commit, pullNumber, venue: venueOf(run, inputs) });
  // Last, because a failing artifact service is tried for over a minute.
  const warnings = [...cautions, ...problems, ...(await uploadArtifact(inputs, path))];
  warnings.forEach(warn);
  logAnnotations(unsent, warnings.length);
  for (const gate of report.gates) if (!gate.passed) fail(`${gate.name}: ${gate.message}`);
}
