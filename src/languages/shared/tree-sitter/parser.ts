// The only place that calls tree-sitter. Its trees are in WebAssembly memory, which is slow to access and is not
// garbage collected, so each tree is copied into plain objects and then freed.
import { readFileSync } from 'node:fs';
import { Language, Parser, type TreeCursor } from 'web-tree-sitter';
import runtimeUrl from 'web-tree-sitter/web-tree-sitter.wasm';
import { MAX_NESTING, NestingError } from '../nesting.ts';
import { type Source, Syntax } from './syntax.ts';

export interface Parsed {
  root: Syntax;
  comments: Syntax[];
  /** The offset of the first syntax error, if any. */
  errorAt: number | null;
}

/** `shift` is added to every offset, for text that was cut out of a larger one. Throws a `NestingError` if too deep. */
export type Parse = (text: string, shift?: number) => Parsed;

let runtime: Promise<void> | undefined;

export async function loadParser(grammarUrl: string): Promise<Parse> {
  runtime ??= Parser.init({ wasmBinary: bytesOf(runtimeUrl) });
  await runtime;
  const parser = new Parser().setLanguage(await Language.load(bytesOf(grammarUrl)));
  return (text, shift = 0) => {
    // The limit counts progress callbacks and not time, so that the result does not depend on the machine's speed.
    let budget = 1000 + text.length;
    const tree = parser.parse(text, null, { progressCallback: () => budget-- < 0 });
    if (!tree) {
      parser.reset();
      throw new Error('it is too broken to parse');
    }
    const cursor = tree.walk();
    try {
      return copyTree(cursor, { text, shift }, tree.rootNode.hasError);
    } finally {
      cursor.delete();
      tree.delete();
    }
  };
}

function bytesOf(url: string): Buffer<ArrayBuffer> {
  return readFileSync(new URL(url, import.meta.url));
}

/**
 * Copies the named nodes, and puts comments in a list of their own. It loops so that a deep tree cannot overflow the
 * stack.
 */
function copyTree(cursor: TreeCursor, source: Source, hasError: boolean): Parsed {
  const nodeHere = (): Syntax =>
    new Syntax(
      cursor.nodeType,
      cursor.currentFieldName,
      cursor.startIndex + source.shift,
      cursor.endIndex + source.shift,
      source,
    );
  const parsed: Parsed = { root: nodeHere(), comments: [], errorAt: null };
  const parents = [parsed.root];
  for (let more = cursor.gotoFirstChild(); more; ) {
    if (hasError && (cursor.nodeIsMissing || cursor.nodeType === 'ERROR'))
      parsed.errorAt ??= cursor.startIndex + source.shift;
    if (parents.length > MAX_NESTING) throw new NestingError();
    const named = cursor.nodeIsNamed ? nodeHere() : null;
    // Python's `\` at the end of a line can stand between any two nodes, and is neither a statement nor an operand.
    const node = named?.type === 'line_continuation' ? null : named;
    const isComment = node?.type.endsWith('comment');
    if (node) (isComment ? parsed.comments : (parents.at(-1) as Syntax).children).push(node);
    if (node && !isComment && cursor.gotoFirstChild()) parents.push(node);
    // Move to the next sibling, climbing until there is one or the root is finished.
    else while (more && !cursor.gotoNextSibling()) more = parents.pop() !== parsed.root && cursor.gotoParent();
  }
  if (hasError) parsed.errorAt ??= source.shift;
  return parsed;
}
