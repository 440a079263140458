import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/languages/shared/walk-state.ts
function spanOf({ start, end }) {
  return [start ?? 0, end ?? 0];
}

export {
  spanOf
};
