// What tests assert: the result of `assertions`, in the terms of Gaze's analyzer protocol.
import * as v from 'valibot';
import { CodeLocation, Count, described, Line, Path, Warning } from './common.ts';

/** The effects that can be detected from a function's syntax, in Gaze's order of priority. */
export const EFFECT_TYPES = [
  'ReturnValue',
  'ErrorReturn',
  'SentinelError',
  'ReceiverMutation',
  'PointerArgMutation',
  'ErrorSignal',
  'GlobalMutation',
  'WriterOutput',
  'GeneratorYield',
  'ContainerMutation',
  'FileSystemWrite',
  'FileSystemDelete',
  'FileSystemMeta',
  'Panic',
  'CallbackInvocation',
  'LogWrite',
  'AsyncGeneratorYield',
  'StdoutWrite',
  'StderrWrite',
  'EnvVarMutation',
  'TimeDependency',
  'ProcessExit',
] as const;
export const EffectType = v.picklist(EFFECT_TYPES);
export type EffectType = v.InferOutput<typeof EffectType>;

export const AssertionType = v.picklist(['equality', 'error_check', 'membership', 'identity', 'comparison', 'generic']);
export type AssertionType = v.InferOutput<typeof AssertionType>;

export const Effect = v.object({
  type: EffectType,
  line: described(Line, 'The line of the first such effect in the function.'),
  detail: described(v.nullable(v.string()), 'What is thrown, changed or called.'),
});
export type Effect = v.InferOutput<typeof Effect>;

export const Asserted = v.object({
  asserted: described(v.array(EffectType), "The function's effects that some assertion is traced to."),
  unasserted: described(
    v.array(Effect),
    'The effects that no test which reaches the function could be checking. Effects in neither list are unknown.',
  ),
  assertions: described(
    v.nullable(Count),
    'The number of assertions in the tests that reach the function. Null if none was found but there may be some.',
  ),
});
export type Asserted = v.InferOutput<typeof Asserted>;

export const Mapping = v.object({
  test_function: v.string(),
  test_file: Path,
  assertion_location: described(v.string(), 'path:line'),
  assertion_type: AssertionType,
  target_function: v.string(),
  target_package: described(v.string(), "The target's module, as its language names it."),
  side_effect_type: EffectType,
  confidence: described(
    Count,
    '90 by name (70 if the letter case differs), 80 by a direct call, 75 through a helper, 60 through a test harness.',
  ),
  ...CodeLocation.entries,
});
export type Mapping = v.InferOutput<typeof Mapping>;

export const AssertionsResult = v.object({
  mappings: described(v.array(Mapping), 'A row for each assertion. file, line and name locate its target.'),
  warnings: v.array(Warning),
});
export type AssertionsResult = v.InferOutput<typeof AssertionsResult>;
