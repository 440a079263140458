// The setup action's entry point.
import { logFailure } from '../log.ts';
import { runSetup } from './run.ts';

await runSetup().catch(logFailure);
