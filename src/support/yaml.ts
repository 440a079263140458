// Parses YAML with a limit on its nesting.
import { type Document, Lexer, Parser, parseDocument } from 'yaml';

const MAX_NESTING = 100;

/** Throws if the text is nested too deeply. Other problems are listed in the document. */
export function parseYamlDocument(source: string): Document {
  // YAML allows a lone CR as a line end, but the parser does not, and would read a comment to the end of the file.
  const text = source.replace(/\r\n?/g, '\n');
  checkNesting(text);
  return parseDocument(text);
}

/** Throws if the text is not valid YAML. */
export function parseYaml(source: string): unknown {
  const document = parseYamlDocument(source);
  const [error] = document.errors;
  if (error) throw error;
  return document.toJS();
}

/** `parseDocument` is recursive, and Node can abort when it runs out of stack. The parser's first stage is not. */
function checkNesting(text: string): void {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > MAX_NESTING)
      throw new Error(`it is nested too deeply (the limit is ${MAX_NESTING} levels). Check its brackets.`);
  }
}
