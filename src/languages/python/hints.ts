// What the rules for roles need to know of a file's text.
import type { TestNames } from './project/suites/suite.ts';

/** Text that nearly every test file has: `def test_total`, `class CartTest`, `import pytest`. */
const TEST_CODE = /\bdef test|\bclass \w*Test|TestCase|pytest|unittest|^assert /m;
/** A class with a base such as `TestCase`, and a method such as `test_total`. */
const TEST_CASE = [/^class \w+\([^)]*Test/m, /^[ \t]+(?:async )?def test/m];
/** Captures the indentation, the keyword and the name. */
const DEFINITION = /^([ \t]*)(?:async )?(def|class) (\w+)/gm;

export const NO_TEST_CODE = 'noTestCode';
const HAS_TEST_CASE = 'testCase';

/** A function has the hint `def total`, and a method `def total Cart`. */
export function hintsIn(text: string): string[] {
  const hints = TEST_CODE.test(text) ? [] : [NO_TEST_CODE];
  if (TEST_CASE.every((pattern) => pattern.test(text))) return [...hints, HAS_TEST_CASE];
  let owner: string | undefined;
  for (const [, indent, keyword, name] of text.matchAll(DEFINITION)) {
    if (indent === '') owner = keyword === 'class' ? name : undefined;
    if (keyword === 'def' && (indent === '' || owner)) hints.push(owner ? `def ${name} ${owner}` : `def ${name}`);
  }
  return hints;
}

export function definesTests(hints: readonly string[], names: TestNames | null): boolean {
  return hints.some((hint) => {
    const [kind, name = '', owner] = hint.split(' ');
    if (kind !== 'def') return kind === HAS_TEST_CASE;
    return names?.isFunction(name) === true && (owner === undefined || names.isClass(owner));
  });
}
