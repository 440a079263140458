// The examples in docstrings, which are searched and not parsed.

/** An example starts with a prompt: `>>> total([])`. */
const PROMPT = /^[ \t]*(?:r?["']{3})?>>> /m;
/** An import in an example's first line or in one that continues it. */
const IMPORT = /(?:>>>|\.\.\.|;)[ \t]+(?:from ([\w.]+) )?import \(?([^;#\n]*)/g;

/** The modules that the examples may import: `a` and `a.b` for `>>> from a import b`. Undefined with no example. */
export function doctestImports(text: string): string[] | undefined {
  if (!PROMPT.test(text)) return undefined;
  return [...text.matchAll(IMPORT)].flatMap(([, from, list = '']) => {
    const names = list.split(',').flatMap((entry) => /[\w.]+/.exec(entry)?.[0] ?? []);
    return from === undefined ? names : [from, ...names.map((name) => `${from.replace(/\.$/, '')}.${name}`)];
  });
}
