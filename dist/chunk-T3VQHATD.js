import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  at
} from "./chunk-R64VFNBZ.js";

// src/support/lines.ts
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
  /** The offset at which a line starts. Lines count from 1. */
  startOf(line) {
    return at(this.#starts, line - 1);
  }
  lineAt(offset) {
    const starts = this.#starts;
    let low = 0;
    let high = starts.length;
    while (high - low > 1) {
      const middle = low + high >>> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }
};

export {
  Lines
};
