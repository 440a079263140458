// Facts refer to each other by their index in the file's tables, so they can be stored as JSON.

export type ValueId = number;
export type UnitId = number;
export type ContainerId = number;
export type ImportId = number;

/** Offsets into the text, in UTF-16 code units. The end is exclusive. */
export type Span = [start: number, end: number];

/** A value that may be anything, the repository's code included. */
export const UNKNOWN: ValueId = 0;
/** A value that is known not to be the repository's code, such as a literal or a built-in. */
export const EXTERNAL: ValueId = 1;
/** The file's top-level code. */
export const MODULE_UNIT: UnitId = 0;
/** The file's exports. */
export const MODULE_CONTAINER: ContainerId = 0;
