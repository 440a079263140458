// What the readers of line-based reports share.
import { InputError } from '../../support/errors.ts';

export const LINE_LIMIT_CHARACTERS = 1024 * 1024;

/** The text of `chunks` in pieces that hold only whole lines, each ending in LF whatever it ended in before. */
export function* inWholeLines(chunks: Iterable<string>): Generator<string> {
  let rest = '';
  for (const chunk of chunks) {
    // A final CR stays with the unfinished line, in case the next chunk starts with its LF.
    const joined = rest + chunk;
    const text = joined.includes('\r') ? joined.replace(/\r\n|\r(?!$)/g, '\n') : joined;
    const end = text.lastIndexOf('\n') + 1;
    yield text.slice(0, end);
    rest = text.slice(end);
    if (rest.length > LINE_LIMIT_CHARACTERS) {
      throw new InputError(
        `a line is longer than the limit of ${LINE_LIMIT_CHARACTERS} characters. Write the report again.`,
      );
    }
  }
  yield `${rest}\n`;
}

export function malformedLine(format: string, number: number, line: string, problem: string): InputError {
  const quoted = JSON.stringify(line.slice(0, 60));
  return new InputError(
    `line ${number}, ${quoted}, ${problem}. The ${format} is malformed or cut short: write it again.`,
  );
}
