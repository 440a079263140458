import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/languages/shared/nesting.ts
var MAX_NESTING = 1e3;
var NestingError = class extends Error {
  constructor(limit = `${MAX_NESTING} levels`) {
    super(`it is nested too deeply (the limit is ${limit})`);
  }
};

export {
  MAX_NESTING,
  NestingError
};
