// Chooses how to get from the text that V8 ran to the source file.
import { Lines } from '../../../support/lines.ts';
import type { Position } from '../../trace.ts';
import { instrumentedLocator } from './instrumented.ts';
import { type Functions, positionAt, rangesThatRan } from './ranges.ts';
import { inlineMapOf, mappedLocator } from './source-map.ts';

/** Gives the positions of those that ran. */
export type Locator = (functions: Functions) => Position[];

/** What vitest, jest before version 30, and `Module.wrap` put before a module's first line. */
const WRAPPER =
  /^(?:'use strict';async \([^)]*\)=>\{\{|\(\{"Object\.<anonymous>":function\([^)]*\)\{|\(function \(exports, require, [^)]*\) \{ )/;

/** A preprocessor that returns no source map leaves a component with one that points to wrong lines. */
const COMPONENT = /\.(?:vue|svelte|astro)$/;

/** Null if the script is neither the file's text nor reliably mapped to it. */
export function locatorOf(file: string, script: string, text: string): Locator | null {
  if (COMPONENT.test(file)) return null;
  const offset = WRAPPER.exec(script)?.[0].length ?? 0;
  const code = script.slice(offset);
  const source = text.replace(/^\uFEFF/, '');
  if (isInPlace(file, code.replace(/^\uFEFF/, ''), source)) {
    const lines = new Lines(code);
    return (functions) => rangesThatRan(functions, offset).map(({ start, end }) => positionAt(lines, start, end));
  }
  // Compilers disagree on whether these characters end a line.
  if (/[\u2028\u2029]|\r(?!\n)/.test(source)) return null;
  if (/^\s*function cov_\w+\(\)/m.test(code) || /\bcov_\w+\(\)\.[sf]\[/.test(code))
    return instrumentedLocator(file, code, offset, source);
  const map = inlineMapOf(code);
  return map && mappedLocator(file, code, offset, source, map);
}

/** Every token is where it is in the source. jest removes a shebang, and Node replaces types with spaces. */
function isInPlace(file: string, code: string, source: string): boolean {
  if (code.startsWith(source)) return true;
  const codeLines = code.split('\n');
  const mayHaveTypes = /\.[cm]?ts$/.test(file);
  return source.split('\n').every((line, index) => {
    const other = codeLines[index];
    if (other === line || (index === 0 && line.startsWith('#!') && other?.trim() === '')) return true;
    // A few brackets and semicolons are put where the types were.
    const isKept = (unit: string, column: number): boolean => unit === line[column] || /[\s;()]/.test(unit);
    return mayHaveTypes && other?.length === line.length && other.split('').every(isKept);
  });
}
