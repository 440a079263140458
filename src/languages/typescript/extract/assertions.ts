// The assertions of vitest, jest, chai, node:assert and their kin.
import type * as t from '@babel/types';
import type { AssertionType } from '../../../schema/assertions.ts';
import { wordPattern } from '../../../support/name-lists.ts';
import { isCall, isMember, namesOf, unwrap } from '../syntax.ts';
import type { Walk } from './walk.ts';

interface Claim {
  /** The names in the chain that say how the value is checked. */
  words: string[];
  subjects: t.Node[];
  expected?: t.Node;
}

/** The first that fits any word of the chain wins. */
const MATCHERS: [RegExp, AssertionType][] = [
  [/^(?:toThrow\w*|rejects|throws?(?:Async)?|rejected(?:With)?|isRejected)$/, 'error_check'],
  [/^(?:toBe(?:Null|Undefined)|null|undefined|is(?:Not)?(?:Null|Undefined))$/, 'identity'],
  [
    /^(?:toContain\w*|toHaveProperty|toBeOneOf|(?:not)?(?:[iI]nclude|contain)s?(?:Members)?|members|keys|property|oneOf)$/,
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
const NOT_ASSERTIONS = wordPattern(String.raw`
  assertions hasAssertions extend any\w* \w+Containing stringMatching addSnapshotSerializer plan test
  todo skip diagnostic mock after\w* before\w* end log teardown`);
const ASSERT_MODULES = /^(?:(?:node:)?assert(?:\/strict)?|uvu\/assert|.*std\/assert)$/;

/** `node` is a whole statement's expression, or an arrow function's body. */
export function recordAssertion(walk: Walk, wrapped: t.Node): void {
  if (!walk.inTest) return;
  const node = unwrap(wrapped);
  const links = chainOf(node);
  const claim = shouldClaim(node, links) ?? calledClaim(walk, node, links);
  if (claim) record(walk, node, claim);
  else recordChained(walk, links);
}

/** `f().should.equal(1)`. */
function shouldClaim(node: t.Node, links: t.Node[]): Claim | null {
  const should = links.find((link) => isMember(link) && namesOf(link).at(-1) === 'should');
  if (!isMember(should)) return null;
  const words = namesOf(node);
  return { words: words.slice(words.indexOf('should')), subjects: [should.object] };
}

/** `expect(f()).toBe(1)`, `assert.equal(f(), 1)` and `assertEquals(f(), 1)`. */
function calledClaim(walk: Walk, node: t.Node, links: t.Node[]): Claim | null {
  const first = links.find(isCall);
  const [root = '', ...words] = namesOf(node);
  if (!first || NOT_ASSERTIONS.test(words[0] ?? '')) return null;
  const [module = '', exported = root] = walk.origins.get(walk.find(root)) ?? [];
  if (exported === 'expect' || (root === 'chai' && words[0] === 'expect')) {
    const expected = isCall(node) ? node.arguments[0] : undefined;
    return first === node ? null : { words, subjects: first.arguments.slice(0, 1), expected };
  }
  const isAssert = ASSERT_MODULES.test(module) || root === 'assert' || words[0] === 'assert';
  const isOfContext = root === 't' && words.length === 1;
  const isNamedAsOne = words.length === 0 && /^(?:assert|expect(?!Type))[A-Z]/.test(root);
  if (!isAssert && !isOfContext && !isNamedAsOne) return null;
  return { words: [exported, ...words], subjects: first.arguments.slice(0, 2), expected: first.arguments[1] };
}

/** The nodes of `a(x).b.c(y)`, the innermost first. */
function chainOf(node: t.Node): t.Node[] {
  const inner = isCall(node) ? node.callee : isMember(node) ? node.object : null;
  return inner ? [...chainOf(unwrap(inner)), node] : [node];
}

/** supertest's `request(app).get("/").expect(200)`. */
function recordChained(walk: Walk, links: t.Node[]): void {
  for (const link of links.filter(isCall)) {
    if (!isMember(link.callee) || !isCall(link.callee.object) || namesOf(link.callee).at(-1) !== 'expect') continue;
    walk.tests.assertion('generic', { start: link.callee.property.start, end: link.end }, [link.callee.object]);
  }
}

function record(walk: Walk, node: t.Node, claim: Claim): void {
  const { words, subjects } = claim;
  const matched = MATCHERS.find(([pattern]) => words.some((word) => pattern.test(word)))?.[1] ?? 'generic';
  const actual = subjects[0] && unwrap(subjects[0]);
  // `expect(run).toThrow()` calls what other matchers only look at.
  if (matched === 'error_check' && actual?.type === 'Identifier') walk.site('pass', walk.find(actual.name), actual);
  const looksInside = isMember(actual) && (actual.computed || /^(?:length|size)$/.test(namesOf(actual).at(-1) ?? ''));
  const ofContents =
    matched === 'membership' || looksInside || words.some((word) => /^(?:toHaveLength|lengthOf)$/.test(word));
  // What follows the failing function describes the error.
  walk.tests.assertion(refined(matched, claim), node, matched === 'error_check' ? [actual] : subjects, ofContents);
}

/** What a matcher comes to, given its `not` and what it compares with. */
function refined(matched: AssertionType, { words, expected }: Claim): AssertionType {
  const negated = words.includes('not');
  if (matched === 'error_check') return negated && !words.includes('rejects') ? 'generic' : matched;
  if (matched !== 'equality') return matched;
  if (expected && (expected.type === 'NullLiteral' || namesOf(expected).join() === 'undefined')) return 'identity';
  return negated ? 'comparison' : matched;
}
