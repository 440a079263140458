// Better tests in TypeScript and JavaScript: Stryker and fast-check.
import type { Design } from '../../../candidates/definition.ts';
import { stryker } from '../../../mutation/tools/stryker.ts';
import { fastCheck } from './fast-check.ts';

export const design: Design = { mutator: stryker, properties: fastCheck };
