import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/languages/shared/nesting.ts
var MAX_NESTING = 1e3;
var NestingError = class extends Error {
  constructor(limit = `${MAX_NESTING} levels`) {
    super(`it is nested too deeply (the limit is ${limit})`);
  }
};

// src/languages/shared/tree-store.ts
var MAX_CHARACTERS = 25e4;
var TreeStore = class {
  #parse;
  #kept = [];
  #room = MAX_CHARACTERS;
  constructor(parse) {
    this.#parse = parse;
  }
  /** Parses the file, and keeps its tree if there is room. The caller must not change the tree. */
  parse(path, text) {
    const tree = this.#parse(path, text);
    if (sizeOf(text) <= this.#room) {
      this.#kept.push({ path, text, tree });
      this.#room -= sizeOf(text);
    }
    return tree;
  }
  /** The kept tree, which is then forgotten, or else a new one. */
  take(path, text) {
    const index = this.#kept.findIndex((each) => each.path === path && each.text === text);
    const [found] = index === -1 ? [] : this.#kept.splice(index, 1);
    if (!found) return this.#parse(path, text);
    this.#room += sizeOf(text);
    return found.tree;
  }
};
function sizeOf(text) {
  return text.length + 1e3;
}

export {
  MAX_NESTING,
  NestingError,
  TreeStore
};
