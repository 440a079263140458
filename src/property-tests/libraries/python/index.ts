// Better tests in Python: mutmut, Hypothesis and CrossHair.
import type { Design } from '../../../candidates/definition.ts';
import { mutmut } from '../../../mutation/tools/mutmut.ts';
import { checkContract } from './crosshair.ts';
import { hypothesis } from './hypothesis.ts';

export const design: Design = { mutator: mutmut, properties: hypothesis, checkContract };
