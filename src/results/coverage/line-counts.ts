// Hit counts by line. A large report has ten million of them, and an array takes a fifth of the memory of a Map.

export class LineCounts implements ReadonlyMap<number, number> {
  /** Indexed by line, with holes. V8 stores the array sparsely if the lines are far apart. */
  readonly #hits: number[] = [];

  /** Line 0, which tools write for code with no location, is ignored. A negative count, from an overflow, adds 0. */
  add(line: number, hits: number): void {
    if (line >= 1 && Number.isInteger(line)) this.#hits[line] = (this.#hits[line] ?? 0) + Math.max(hits || 0, 0);
  }

  get(line: number): number | undefined {
    return this.#hits[line];
  }

  has(line: number): boolean {
    return this.#hits[line] !== undefined;
  }

  get size(): number {
    return Object.keys(this.#hits).length;
  }

  keys() {
    return Object.keys(this.#hits).map(Number).values();
  }

  values() {
    return Object.values(this.#hits).values();
  }

  entries() {
    return Object.entries(this.#hits)
      .map(([line, hits]): [number, number] => [Number(line), hits])
      .values();
  }

  [Symbol.iterator]() {
    return this.entries();
  }

  forEach(visit: (hits: number, line: number, map: this) => void): void {
    for (const [line, hits] of this) visit(hits, line, this);
  }
}
