// Keeps the syntax trees of a run's first files, so that reading a changed file's structure need not parse it again.

/**
 * With a warm cache, only the changed files are parsed, and they usually fit. Keeping the latest trees instead would
 * make the garbage collector copy every tree of a cold run.
 */
const MAX_CHARACTERS = 250_000;

export class TreeStore<Tree> {
  readonly #parse: (path: string, text: string) => Tree;
  readonly #kept: { path: string; text: string; tree: Tree }[] = [];
  #room = MAX_CHARACTERS;

  constructor(parse: (path: string, text: string) => Tree) {
    this.#parse = parse;
  }

  /** Parses the file, and keeps its tree if there is room. The caller must not change the tree. */
  parse(path: string, text: string): Tree {
    const tree = this.#parse(path, text);
    if (sizeOf(text) <= this.#room) {
      this.#kept.push({ path, text, tree });
      this.#room -= sizeOf(text);
    }
    return tree;
  }

  /** The kept tree, which is then forgotten, or else a new one. */
  take(path: string, text: string): Tree {
    const index = this.#kept.findIndex((each) => each.path === path && each.text === text);
    const [found] = index === -1 ? [] : this.#kept.splice(index, 1);
    if (!found) return this.#parse(path, text);
    this.#room += sizeOf(text);
    return found.tree;
  }
}

/** An empty file takes room too, so that the list stays short. */
function sizeOf(text: string): number {
  return text.length + 1000;
}
