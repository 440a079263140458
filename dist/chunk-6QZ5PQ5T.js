import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/property-tests/property.ts
function allInputs({ receiver, inputs }) {
  return [...receiver ?? [], ...inputs];
}

export {
  allInputs
};
