import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/property-tests/libraries/python/statements.ts
var STRING_OR_COMMENT = /("""|''')(?:\\.|[^\\])*?\1|(["'])(?:\\.|[^\\\n])*?\2|#[^\n]*/gs;
function statementsOf({ text, unit }) {
  return text.slice(unit.bodyStart, unit.span[1]).replace(STRING_OR_COMMENT, "");
}

export {
  statementsOf
};
