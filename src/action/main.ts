// The Action's entry point.
import { logFailure } from './log.ts';
import { runAction } from './run.ts';

await runAction().catch(logFailure);
