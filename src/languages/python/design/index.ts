// Better tests in Python: mutmut, Hypothesis and CrossHair.
import type { Design } from '../../design.ts';
import { checkContract } from './crosshair.ts';
import { hypothesis } from './hypothesis.ts';
import { mutmut } from './mutmut.ts';

export const design: Design = { mutator: mutmut, properties: hypothesis, checkContract };
