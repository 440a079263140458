// Parses the profile that `go test -coverprofile` and `go tool covdata textfmt` write.
import { inWholeLines, malformedLine } from './text-lines.ts';

/** A run of statements with no branch between them. Columns count bytes from 1, and the end is exclusive. */
export interface GoBlock {
  /** The package's import path and the file's name: `example.com/shop/cart/cart.go`. */
  path: string;
  startLine: number;
  startColumn: number;
  endLine: number;
  endColumn: number;
  statements: number;
  /** How often the block ran. In `set` mode it is 0 or 1. */
  count: number;
}

const MODE = /^mode: (?:set|count|atomic)$/;
const BLOCK = /^(.+):(\d+)\.(\d+),(\d+)\.(\d+) (\d+) (\d+)$/;

export function isGoProfile(start: string): boolean {
  return start.startsWith('mode:');
}

/**
 * The blocks in the order of the text. With `-coverpkg`, a block is repeated for each test binary, and profiles that
 * were joined with `cat` repeat the mode line too. Any other line is an InputError, since skipping it would lose a block.
 */
export function* goBlocks(chunks: Iterable<string>): Generator<GoBlock> {
  let number = 0;
  for (const text of inWholeLines(chunks)) {
    for (const untrimmed of text.split('\n').slice(0, -1)) {
      number++;
      const line = untrimmed.trim();
      const fields = BLOCK.exec(line);
      if (fields) yield blockOf(fields);
      else if (line !== '' && !MODE.test(line)) {
        throw malformedLine(
          'Go profile',
          number,
          line,
          'is not <file>:<line>.<column>,<line>.<column> <statements> <count>',
        );
      }
    }
  }
}

function blockOf([
  ,
  path = '',
  startLine,
  startColumn,
  endLine,
  endColumn,
  statements,
  count,
]: RegExpExecArray): GoBlock {
  return {
    path,
    startLine: Number(startLine),
    startColumn: Number(startColumn),
    endLine: Number(endLine),
    endColumn: Number(endColumn),
    statements: Number(statements),
    count: Number(count),
  };
}
