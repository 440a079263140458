// Whether an effect is part of a function's contract. Gaze expects an assertion on each contractual effect, and takes
// an effect with no classification for one.
import type { EffectType } from '../schema/assertions.ts';

interface Classification {
  label: 'contractual' | 'ambiguous' | 'incidental';
  /** That the effect is contractual. Gaze's own labels change at 50 and 80. */
  confidence: number;
}

/** The caller receives it: as the result, as a failure, or through an argument. */
const CONTRACTUAL: Classification = { label: 'contractual', confidence: 90 };
/** It may be the function's purpose or a detail: a printed report or a debug line, a saved file or a cache. */
const AMBIGUOUS: Classification = { label: 'ambiguous', confidence: 50 };
const INCIDENTAL: Classification = { label: 'incidental', confidence: 20 };

export const CLASSIFICATIONS: Record<EffectType, Classification> = {
  ReturnValue: CONTRACTUAL,
  GeneratorYield: CONTRACTUAL,
  AsyncGeneratorYield: CONTRACTUAL,
  ErrorReturn: CONTRACTUAL,
  ErrorSignal: CONTRACTUAL,
  SentinelError: CONTRACTUAL,
  Panic: CONTRACTUAL,
  ProcessExit: CONTRACTUAL,
  ReceiverMutation: CONTRACTUAL,
  PointerArgMutation: CONTRACTUAL,
  ContainerMutation: CONTRACTUAL,
  WriterOutput: CONTRACTUAL,
  CallbackInvocation: CONTRACTUAL,
  GlobalMutation: AMBIGUOUS,
  EnvVarMutation: AMBIGUOUS,
  FileSystemWrite: AMBIGUOUS,
  FileSystemDelete: AMBIGUOUS,
  FileSystemMeta: AMBIGUOUS,
  StdoutWrite: AMBIGUOUS,
  StderrWrite: AMBIGUOUS,
  LogWrite: INCIDENTAL,
  TimeDependency: INCIDENTAL,
};
