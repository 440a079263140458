// Import specifiers that stand for something other than a module or a fixture of that name.

/** Whatever the repository declares as an entry point. */
export const ENTRY_POINTS = '<entry points>';
/** Every fixture that runs for a test: those it asks for, theirs in turn, and the automatic ones. */
export const NEEDED_FIXTURES = '<needed>';
/** A fixture whose name is computed. */
export const ANY_FIXTURE = '*';
