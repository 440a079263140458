// The words for a function's effects in advice, comments and terminal output.

const WORDS: Record<string, string | undefined> = {
  ReturnValue: 'return value',
  ErrorReturn: 'error it returns',
  ErrorSignal: 'error it throws',
  SentinelError: 'error it throws',
  Panic: 'panic',
  ReceiverMutation: 'change to its object',
  PointerArgMutation: 'change to its argument',
  ContainerMutation: 'contents',
  GeneratorYield: 'yielded values',
  AsyncGeneratorYield: 'yielded values',
  CallbackInvocation: 'callback',
  WriterOutput: 'output',
  ProcessExit: 'exit',
};

export function effectWords(type: string): string {
  return WORDS[type] ?? 'side effect';
}
