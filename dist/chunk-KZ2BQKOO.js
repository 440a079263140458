import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  at
} from "./chunk-XYM2BJXW.js";

// src/languages/facts.ts
var UNKNOWN = 0;
var FOREIGN = 1;
var MODULE_UNIT = 0;
var MODULE_CONTAINER = 0;

// src/languages/lines.ts
var Lines = class {
  #starts = [0];
  constructor(text) {
    for (let end = text.indexOf("\n"); end !== -1 && end + 1 < text.length; end = text.indexOf("\n", end + 1)) {
      this.#starts.push(end + 1);
    }
  }
  get count() {
    return this.#starts.length;
  }
  startOf(line) {
    return at(this.#starts, line - 1);
  }
  lineAt(offset) {
    let [low, high] = [0, this.#starts.length];
    while (high - low > 1) {
      const middle = low + high >>> 1;
      if (at(this.#starts, middle) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }
};

export {
  UNKNOWN,
  FOREIGN,
  MODULE_UNIT,
  MODULE_CONTAINER,
  Lines
};
