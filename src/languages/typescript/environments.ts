// A test file can choose the module that sets up its globals, in a comment: `@jest-environment ./env/zone.js`.

/** The start of a placeholder specifier for such a module. The linker resolves the rest as the runner would. */
export const ENVIRONMENT = '<environment>';

/**
 * The placeholder for each environment that the text names. vitest looks in the whole text, and not only in comments.
 */
export function environmentsIn(text: string): string[] {
  return [...text.matchAll(/@(?:jest|vitest)-environment\s+([^\s*]+)/g)].map(([, name]) => ENVIRONMENT + name);
}
