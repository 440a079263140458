/** A mistake that the user can mend. Its message names the cause and the cure, and is shown without a stack. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
