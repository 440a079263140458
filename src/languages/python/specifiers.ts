// Import specifiers that stand for something other than a module or a fixture of that name.

/** Every plugin that the repository's manifests declare, as loaded by `importlib.metadata.entry_points()`. */
export const ENTRY_POINTS = '<entry points>';
/** Every fixture that runs for a test: those that it requests, those that they request, and the `autouse` ones. */
export const NEEDED_FIXTURES = '<needed>';
/** A fixture whose name is computed: `request.getfixturevalue(name)`. */
export const ANY_FIXTURE = '*';
