// The limit on the depth of a syntax tree. The extractors recurse, so a deeper tree could overflow the stack.

/** Each call in `a.f().g()` takes two levels, and each operator in `a + b + c` takes one. */
export const MAX_NESTING = 1000;

/** The message is worded to follow "X was not fully analysed: ". */
export class NestingError extends Error {
  constructor(limit = `${MAX_NESTING} levels`) {
    super(`it is nested too deeply (the limit is ${limit})`);
  }
}
