// The parser of Rust, which is loaded once.
import grammarUrl from '@vscode/tree-sitter-wasm/wasm/tree-sitter-rust.wasm';
import { loadParser } from '../shared/tree-sitter/parser.ts';
import { TreeStore } from '../shared/tree-store.ts';

export const parse = await loadParser(grammarUrl);

export const trees = new TreeStore((_path, text) => parse(text));
