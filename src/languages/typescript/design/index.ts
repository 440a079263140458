// Better tests in TypeScript and JavaScript: Stryker and fast-check.
import type { Design } from '../../design.ts';
import { fastCheck } from './fast-check.ts';
import { stryker } from './stryker.ts';

export const design: Design = { mutator: stryker, properties: fastCheck };
