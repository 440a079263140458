// Loads tree-sitter and a grammar. Its trees are in WebAssembly memory, which is slow to access and is not garbage
// collected, so each tree is copied into plain objects and then freed.
import { readFileSync } from 'node:fs';
import { Language, Parser } from 'web-tree-sitter';
import runtimeUrl from 'web-tree-sitter/web-tree-sitter.wasm';
import { type Runtime, treeCopier } from './copy-tree.ts';
import type { Parsed } from './syntax.ts';

/** `shift` is added to every offset, for text that was cut out of a larger one. Throws a `NestingError` if too deep. */
export type Parse = (text: string, shift?: number) => Parsed;

let loading: Promise<Runtime> | undefined;

/** `adapt` rewrites what the grammar cannot parse. It must keep every offset, since nodes give the original text. */
export async function loadParser(grammarUrl: string, adapt = (text: string): string => text): Promise<Parse> {
  loading ??= loadRuntime();
  const runtime = await loading;
  const language = await Language.load(bytesOf(grammarUrl));
  const parser = new Parser().setLanguage(language);
  const copy = treeCopier(runtime, language);
  return (text, shift = 0) => {
    // The limit counts progress callbacks and not time, so that the result does not depend on the machine's speed.
    let budget = 1000 + text.length;
    const tree = parser.parse(adapt(text), null, { progressCallback: () => budget-- < 0 });
    if (!tree) {
      parser.reset();
      throw new Error('it is too broken to parse');
    }
    try {
      return copy(tree, { text, shift });
    } finally {
      tree.delete();
    }
  };
}

/** Emscripten adds the runtime's functions to the object that holds its options. */
async function loadRuntime(): Promise<Runtime> {
  const options = { wasmBinary: bytesOf(runtimeUrl) };
  await Parser.init(options);
  return options as typeof options & Runtime;
}

function bytesOf(url: string): Buffer<ArrayBuffer> {
  return readFileSync(new URL(url, import.meta.url));
}
