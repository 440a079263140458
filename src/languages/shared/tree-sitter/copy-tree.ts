// Copies one of tree-sitter's trees into plain objects.
//
// It calls the runtime's functions itself. They share one buffer, which holds the current node or cursor, and the
// library's `TreeCursor` copies its state into that buffer and back around each call. That takes as long as parsing.
// Here the cursor stays in the buffer, so nothing else may call tree-sitter until the copy is finished.
import type { Language, Tree } from 'web-tree-sitter';
import { MAX_NESTING, NestingError } from '../nesting.ts';
import { type Parsed, type Source, Syntax } from './syntax.ts';

type CursorFunction =
  | 'new'
  | 'delete'
  | `goto_${'first_child' | 'next_sibling' | 'parent'}`
  | `current_${'node_type_id' | 'node_is_named' | 'node_is_missing' | 'field_id'}`
  | `${'start' | 'end'}_index`;

/** Each function takes the address of a tree. */
export type Runtime = Record<
  `_ts_${'tree_root_node' | 'node_has_error' | `tree_cursor_${CursorFunction}`}_wasm`,
  (tree: number) => number
>;

/** The copy has only the named nodes, and its comments are in a list of their own. */
export function treeCopier(runtime: Runtime, language: Language): (tree: Tree, source: Source) => Parsed {
  const {
    _ts_tree_cursor_goto_first_child_wasm: gotoFirstChild,
    _ts_tree_cursor_goto_next_sibling_wasm: gotoNextSibling,
    _ts_tree_cursor_goto_parent_wasm: gotoParent,
    _ts_tree_cursor_current_node_type_id_wasm: typeId,
    _ts_tree_cursor_current_node_is_named_wasm: isNamed,
    _ts_tree_cursor_current_node_is_missing_wasm: isMissing,
    _ts_tree_cursor_current_field_id_wasm: fieldId,
    _ts_tree_cursor_start_index_wasm: startIndex,
    _ts_tree_cursor_end_index_wasm: endIndex,
  } = runtime;
  const types = language.types.map(interned);
  const fields = language.fields.map((field) => field && interned(field));
  const commentTypes = new Set(types.filter((type) => type.endsWith('comment')));

  const typeHere = (tree: number): string => types[typeId(tree)] || 'ERROR';
  const nodeHere = (tree: number, source: Source): Syntax =>
    new Syntax(
      typeHere(tree),
      fields[fieldId(tree)] ?? null,
      startIndex(tree) + source.shift,
      endIndex(tree) + source.shift,
      source,
    );

  /** It loops so that a deep tree cannot overflow the stack. */
  const copy = (tree: number, source: Source, hasError: boolean): Parsed => {
    const root = nodeHere(tree, source);
    const comments: Syntax[] = [];
    let errorAt: number | null = null;
    // The open nodes, each followed by its children so far, and the index of each open node.
    const nodes = [root];
    const open = gotoFirstChild(tree) ? [0] : [];
    while (open.length > 0) {
      if (hasError && (isMissing(tree) || typeHere(tree) === 'ERROR')) errorAt ??= startIndex(tree) + source.shift;
      if (open.length > MAX_NESTING) throw new NestingError();
      const node = isNamed(tree) ? nodeHere(tree, source) : null;
      if (node && commentTypes.has(node.type)) comments.push(node);
      // Python's `\` at the end of a line can stand between any two nodes, and is neither a statement nor an operand.
      else if (node && node.type !== 'line_continuation') {
        nodes.push(node);
        if (gotoFirstChild(tree)) {
          open.push(nodes.length - 1);
          continue;
        }
      }
      // Move to the next sibling, climbing until there is one or the root is finished.
      while (open.length > 0 && !gotoNextSibling(tree)) {
        const index = open.pop() as number;
        (nodes[index] as Syntax).children = nodes.splice(index + 1);
        gotoParent(tree);
      }
    }
    return { root, comments, errorAt: hasError ? (errorAt ?? source.shift) : null };
  };

  return (tree, source) => {
    const address = (tree as Tree & { 0: number })[0];
    runtime._ts_tree_root_node_wasm(address);
    const hasError = runtime._ts_node_has_error_wasm(address) === 1;
    runtime._ts_tree_cursor_new_wasm(address);
    try {
      return copy(address, source, hasError);
    } finally {
      runtime._ts_tree_cursor_delete_wasm(address);
    }
  };
}

/** V8 compares a property's name with a literal by address, and any other string by its characters. */
function interned(text: string): string {
  return Object.keys({ [text]: true })[0] as string;
}
