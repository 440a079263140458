// The parser of Python, which is loaded once.
import grammarUrl from '@vscode/tree-sitter-wasm/wasm/tree-sitter-python.wasm';
import { loadParser } from '../shared/tree-sitter/parser.ts';
import { TreeStore } from '../shared/tree-store.ts';
import { withLogicalLines } from './extract/logical-lines.ts';

export const parse = withLogicalLines(await loadParser(grammarUrl));

export const trees = new TreeStore((_path, text) => parse(text));
