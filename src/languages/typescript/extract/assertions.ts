// Recognises the assertions of vitest, jest, chai, node:assert and libraries with the same syntax.
import type * as t from '@babel/types';
import type { AssertionType } from '../../../schema/assertions.ts';
import { memoize } from '../../../support/collections.ts';
import { wordPattern } from '../../../support/name-lists.ts';
import { isCall, isMember, keyName, namesOf, unwrap } from '../syntax.ts';
import type { Walk } from './walk.ts';

interface ParsedAssertion {
  /** The names in the chain that say how the value is checked: `not` and `toBe` in `expect(f()).not.toBe(1)`. */
  words: string[];
  /** The expressions that it checks: `f()`. */
  subjects: t.Node[];
  /** What they are compared with: `1`. */
  expected?: t.Node;
}

/** The first row that matches any name in the chain decides: `expect(p).rejects.toEqual(e)` is an `error_check`. */
const MATCHERS: [RegExp, AssertionType][] = [
  [/^(?:toThrow\w*|rejects|throws?(?:Async)?|rejected(?:With)?|isRejected)$/, 'error_check'],
  [/^(?:toBe(?:Null|Undefined)|null|undefined|is(?:Not)?(?:Null|Undefined))$/, 'identity'],
  [
    wordPattern(String.raw`
      toContain\w* toHaveProperty toBeOneOf
      (?:not)?(?:[iI]nclude|contain)s?(?:Members)? members keys property oneOf`),
    'membership',
  ],
  [
    wordPattern(String.raw`
      toBe(?:Greater|Less|Close)\w+ (?:is)?(?:[aA]bove|[bB]elow|AtLeast|AtMost) least most within closeTo
      [gl]te? greaterThan lessThan not\w*Equal`),
    'comparison',
  ],
  [
    wordPattern(String.raw`
      toBe to(?:Strict)?Equal toMatch(?:Object|\w*Snapshot) toHaveLength
      (?:deep|strict|deepStrict|partialDeepStrict)?[eE]quals? eql? is same lengthOf
      assert(?:Strict)?Equals`),
    'equality',
  ],
];
const matcherRow = memoize((word: string): number => {
  const row = MATCHERS.findIndex(([pattern]) => pattern.test(word));
  return row === -1 ? MATCHERS.length : row;
});
/** Members of `expect` or of a test's context that check no value: `expect.assertions(2)`, `t.plan(2)`. */
const NOT_ASSERTIONS = wordPattern(String.raw`
  assertions hasAssertions extend any\w* \w+Containing stringMatching addSnapshotSerializer plan test
  todo skip diagnostic mock after\w* before\w* end log teardown`);
const ASSERT_MODULES = /^(?:(?:node:)?assert(?:\/strict)?|uvu\/assert|.*std\/assert)$/;

/** Records the expression if it is an assertion. It is a whole statement, or what a function returns. */
export function recordAssertion(walk: Walk, wrapped: t.Node): void {
  if (!walk.inTest) return;
  const node = unwrap(wrapped);
  const links = chainOf(node);
  const parsed = parseShouldStyle(node, links) ?? parseCallStyle(walk, node, links);
  if (parsed) recordParsed(walk, node, parsed);
  else recordSupertest(walk, links);
}

/** `f().should.equal(1)`. */
function parseShouldStyle(node: t.Node, links: t.Node[]): ParsedAssertion | null {
  const should = links.find((link) => isMember(link) && keyName(link.property, link.computed) === 'should');
  if (!isMember(should)) return null;
  const words = namesOf(node);
  return { words: words.slice(words.indexOf('should')), subjects: [should.object] };
}

/** `expect(f()).toBe(1)`, `assert.equal(f(), 1)` and `assertEquals(f(), 1)`. */
function parseCallStyle(walk: Walk, node: t.Node, links: t.Node[]): ParsedAssertion | null {
  const first = links.find(isCall);
  const [root = '', ...words] = namesOf(node);
  if (!first || NOT_ASSERTIONS.test(words[0] ?? '')) return null;
  const [module = '', exported = root] = walk.importOrigins.get(walk.find(root)) ?? [];
  if (exported === 'expect' || (root === 'chai' && words[0] === 'expect')) {
    const expected = isCall(node) ? node.arguments[0] : undefined;
    // `expect(f())` with no matcher asserts nothing.
    return first === node ? null : { words, subjects: first.arguments.slice(0, 1), expected };
  }
  const isAssert = ASSERT_MODULES.test(module) || root === 'assert' || words[0] === 'assert';
  // ava and tap assert through the test's parameter: `t.is(f(), 1)`.
  const isOnTestContext = root === 't' && words.length === 1;
  // A helper such as `expectValid(cart)`. `expectTypeOf(cart)` checks nothing at run time.
  const hasAssertionName = words.length === 0 && /^(?:assert|expect(?!Type))[A-Z]/.test(root);
  if (!isAssert && !isOnTestContext && !hasAssertionName) return null;
  return { words: [exported, ...words], subjects: first.arguments.slice(0, 2), expected: first.arguments[1] };
}

/** The nodes of `a(x).b.c(y)`, the innermost first. */
function chainOf(node: t.Node): t.Node[] {
  const inner = isCall(node) ? node.callee : isMember(node) ? node.object : null;
  const links = inner ? chainOf(unwrap(inner)) : [];
  links.push(node);
  return links;
}

/** supertest's `request(app).get("/").expect(200)`. */
function recordSupertest(walk: Walk, links: t.Node[]): void {
  for (const link of links.filter(isCall)) {
    if (!isMember(link.callee) || !isCall(link.callee.object) || namesOf(link.callee).at(-1) !== 'expect') continue;
    walk.tests.assertion('generic', { start: link.callee.property.start, end: link.end }, [link.callee.object]);
  }
}

function recordParsed(walk: Walk, node: t.Node, parsed: ParsedAssertion): void {
  const { words, subjects } = parsed;
  const matched = MATCHERS[Math.min(...words.map(matcherRow))]?.[1] ?? 'generic';
  const actual = subjects[0] && unwrap(subjects[0]);
  // `expect(run).toThrow()` calls `run`, which `expect(run).toBeDefined()` does not.
  if (matched === 'error_check' && actual?.type === 'Identifier') walk.site('pass', walk.find(actual.name), actual);
  const readsItemOrSize =
    isMember(actual) && (actual.computed || /^(?:length|size)$/.test(namesOf(actual).at(-1) ?? ''));
  const ofContents =
    matched === 'membership' || readsItemOrSize || words.some((word) => /^(?:toHaveLength|lengthOf)$/.test(word));
  // In `assert.throws(run, RangeError)`, only the first argument is checked. The second describes the expected error.
  walk.tests.assertion(refineType(matched, parsed), node, matched === 'error_check' ? [actual] : subjects, ofContents);
}

/**
 * Adjusts a matcher's type for negation and for the expected value: `.not.toThrow()` is `generic`, `.toBe(null)` is
 * `identity`, and `.not.toBe(1)` is `comparison`.
 */
function refineType(matched: AssertionType, { words, expected }: ParsedAssertion): AssertionType {
  const negated = words.includes('not');
  if (matched === 'error_check') return negated && !words.includes('rejects') ? 'generic' : matched;
  if (matched !== 'equality') return matched;
  if (expected && (expected.type === 'NullLiteral' || namesOf(expected).join() === 'undefined')) return 'identity';
  return negated ? 'comparison' : matched;
}
