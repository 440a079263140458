/**
 * An error that the user can fix. Its message says what is wrong and what to do, and is shown without a stack trace.
 */
export class InputError extends Error {
  override readonly name = 'InputError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
