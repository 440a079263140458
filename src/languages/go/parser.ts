// The parser of Go, which is loaded once.
import grammarUrl from '@vscode/tree-sitter-wasm/wasm/tree-sitter-go.wasm';
import { loadParser } from '../shared/tree-sitter/parser.ts';
import { TreeStore } from '../shared/tree-store.ts';

/** A call of `new` whose argument could be an expression. */
const NEW_CALL = /\bnew(?=\((?!\**(?:\[|<-|(?:map|chan|struct|func|interface)\b)))/g;

/** The grammar takes only a type after `new`, but Go 1.26 allows `new(total())`. Under another name, that is any call. */
export const parse = await loadParser(grammarUrl, (text) => `${text.replace(NEW_CALL, 'neW')}\n`);

export const trees = new TreeStore((_path, text) => parse(text));
