// The assertions of vitest, jest, chai, node:assert and their kin.
import type * as t from '@babel/types';
import type { AssertionType } from '../../../schema/assertions.ts';
import { isCall, isMember, namesOf, unwrap } from '../syntax.ts';
import type { Walk } from './walk.ts';

/** The first that fits any word of the chain wins. */
const MATCHERS: [RegExp, AssertionType][] = [
  [/^(?:toThrow\w*|rejects|throws?(?:Async)?|rejected(?:With)?|isRejected)$/, 'error_check'],
  [/^(?:toBe(?:Null|Undefined)|null|undefined|is(?:Not)?(?:Null|Undefined))$/, 'identity'],
  [
    /^(?:toContain\w*|toHaveProperty|toBeOneOf|(?:not)?(?:[iI]nclude|contain)s?(?:Members)?|members|keys|property|oneOf)$/,
    'membership',
  ],
  [
    /^(?:toBe(?:Greater|Less|Close)\w+|(?:is)?(?:[aA]bove|[bB]elow|AtLeast|AtMost)|least|most|within|closeTo|[gl]te?|greaterThan|lessThan|not\w*Equal)$/,
    'comparison',
  ],
  [
    /^(?:toBe|to(?:Strict)?Equal|toMatch(?:Object|\w*Snapshot)|toHaveLength|(?:deep|strict|deepStrict|partialDeepStrict)?[eE]quals?|eql?|is|same|lengthOf|assert(?:Strict)?Equals)$/,
    'equality',
  ],
];
const NOT_ASSERTIONS =
  /^(?:assertions|hasAssertions|extend|any\w*|\w+Containing|stringMatching|addSnapshotSerializer|plan|test|todo|skip|diagnostic|mock|after\w*|before\w*|end|log|teardown)$/;
const ASSERT_MODULES = /^(?:(?:node:)?assert(?:\/strict)?|uvu\/assert|.*std\/assert)$/;

/** `node` is a whole statement's expression, or an arrow function's body. */
export function recordAssertion(walk: Walk, wrapped: t.Node): void {
  if (!walk.inTest) return;
  const node = unwrap(wrapped);
  const links = chainOf(node);
  const words = namesOf(node);
  const [root = ''] = words;
  const [first] = links.filter(isCall);
  const [module = '', exported = root] = walk.origins.get(walk.find(root)) ?? [];
  if (words.includes('should')) {
    const subject = links.find((link) => isMember(link) && namesOf(link).at(-1) === 'should');
    record(walk, node, words.slice(words.indexOf('should')), isMember(subject) ? [subject.object] : []);
  } else if (!first || NOT_ASSERTIONS.test(words[1] ?? '')) recordChained(walk, links);
  else if (exported === 'expect' || words.slice(0, 2).join('.') === 'chai.expect') {
    if (first !== node)
      record(walk, node, words.slice(1), [first.arguments[0], ...(isCall(node) ? node.arguments : [])]);
  } else if (
    ASSERT_MODULES.test(module) ||
    words.slice(0, 2).includes('assert') ||
    (root === 't' && words.length === 2)
  ) {
    record(walk, node, [exported, ...words.slice(1)], first.arguments.slice(0, 2));
  } else if (words.length === 1 && /^(?:assert|expect(?!Type))[A-Z]/.test(root))
    record(walk, node, words, first.arguments);
  else recordChained(walk, links);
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

function record(walk: Walk, node: t.Node, words: string[], subjects: (t.Node | undefined)[]): void {
  const matched = MATCHERS.find(([pattern]) => words.some((word) => pattern.test(word)))?.[1] ?? 'generic';
  const withNothing =
    matched === 'equality' &&
    subjects
      .slice(1)
      .some((subject) => subject?.type === 'NullLiteral' || (subject && namesOf(subject).join() === 'undefined'));
  const negated = words.includes('not');
  const type = withNothing
    ? 'identity'
    : negated && matched === 'equality'
      ? 'comparison'
      : negated && matched === 'error_check' && !words.includes('rejects')
        ? 'generic'
        : matched;
  const actual = subjects[0] && unwrap(subjects[0]);
  // `expect(run).toThrow()` calls what other matchers only look at.
  if (matched === 'error_check' && actual?.type === 'Identifier') walk.site('pass', walk.find(actual.name), actual);
  const looksInside = isMember(actual) && (actual.computed || /^(?:length|size)$/.test(namesOf(actual).at(-1) ?? ''));
  walk.tests.assertion(
    type,
    node,
    subjects,
    type === 'membership' || looksInside || words.some((word) => /^(?:toHaveLength|lengthOf)$/.test(word)),
  );
}
