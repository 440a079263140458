// The comments that the compiler or `go test` obeys.
import type { Parsed, Syntax } from '../shared/tree-sitter/syntax.ts';

/** `//go:generate` is left out, since it takes no part in a build. */
const DIRECTIVE = /^\/\/(?:go:(?!generate\s)\w|export |line | ?\+build )/;
const OUTPUT = /^(?:\/\/|\/\*)\s*(?:unordered )?output:/i;

export class Directives {
  /** The directives, the C code above `import "C"`, and the expected output of examples. */
  readonly all = new Set<Syntax>();
  /** By declaration or spec, the directives that stand between it and the one before. */
  readonly #above = new Map<Syntax, Syntax[]>();
  readonly #outputs = new Map<Syntax, Syntax>();

  constructor({ root, comments }: Parsed) {
    let next = 0;
    const commentsBefore = (offset: number): Syntax[] => {
      const first = next;
      while ((comments[next]?.start ?? offset) < offset) next++;
      return comments.slice(first, next);
    };
    const visit = (node: Syntax): void => {
      const isCgo = /^(?:import\s*\(?\s*)?"C"/.test(node.type.startsWith('import') ? node.text : '');
      const above = commentsBefore(node.start).filter(({ text }) => isCgo || DIRECTIVE.test(text));
      if (above.length > 0) this.#above.set(node, above);
      for (const comment of above) this.all.add(comment);
      if (/^(?:import|var)_(?:declaration|spec_list)$/.test(node.type)) node.children.forEach(visit);
      const inside = commentsBefore(node.end);
      if (node.get('name')?.text.startsWith('Example')) this.#addOutput(node, inside);
    };
    root.children.forEach(visit);
  }

  above(node: Syntax): readonly Syntax[] {
    return this.#above.get(node) ?? [];
  }

  /** The `// Output:` comment of an example. `go test` compiles one that has none, and does not run it. */
  outputOf(example: Syntax): Syntax | undefined {
    return this.#outputs.get(example);
  }

  #addOutput(example: Syntax, comments: readonly Syntax[]): void {
    const index = comments.findLastIndex(({ text }) => OUTPUT.test(text));
    const output = index < 0 ? [] : comments.slice(index);
    if (output[0]) this.#outputs.set(example, output[0]);
    for (const comment of output) this.all.add(comment);
  }
}

/** In the older form, a space means "or", and a comma or another line means "and": `// +build linux,386 darwin`. */
export function buildConstraintIn(header: readonly Syntax[]): string | undefined {
  const argumentsOf = (pattern: RegExp): string[] =>
    header.flatMap(({ text }) => pattern.exec(text)?.[1]?.trim() ?? []);
  const lines = argumentsOf(/^\/\/ ?\+build\s(.*)/).map((line) => line.replace(/\s+/g, ' || ').replaceAll(',', ' && '));
  const older = lines.length > 1 ? lines.map((line) => `(${line})`).join(' && ') : lines[0];
  return argumentsOf(/^\/\/go:build\s(.*)/)[0] ?? older;
}

/** The patterns of `//go:embed static/*.css "my file.txt"`. */
export function embedPatternsIn(directives: readonly Syntax[]): string[] {
  const lists = directives.flatMap(({ text }) => /^\/\/go:embed\s(.*)/.exec(text)?.[1] ?? []);
  return lists
    .flatMap((list) => list.match(/"[^"]*"|`[^`]*`|\S+/g) ?? [])
    .map((word) => word.replace(/^["`]|["`]$/g, ''));
}
