// Joins lines into paragraphs. All terminal text goes through `page`, which escapes each line with `logLine`.
import type { CodeLocation } from '../../schema/common.ts';
import { logLine } from '../printable.ts';

export type Paragraph = readonly string[];

/** Paragraphs with a blank line between them, ending in a newline. Empty ones are left out. */
export function joinParagraphs(paragraphs: readonly Paragraph[]): string {
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.map(logLine).join('\n')}\n`)
    .join('\n');
}

/** Indented lines under a heading, or nothing if there are none. */
export function section(heading: string, lines: readonly string[]): Paragraph {
  return lines.length === 0 ? [] : [heading, ...lines.map((line) => `  ${line}`)];
}

/** A command that needs escaping is not shown, because the escaped form would name different files. */
export function printableCommand(command: string): string {
  return logLine(command) === command ? command : '(the command has unprintable characters: see --format json)';
}

export function location({ file, line }: Pick<CodeLocation, 'file' | 'line'>): string {
  return `${file}:${line}`;
}

/** A line that says that `count` rows were omitted, or no line if none were. */
export function omittedLine(count: number, flag = '--format json'): string[] {
  return count > 0 ? [`and ${count} more (${flag} shows all)`] : [];
}
