// The one comment, and the jobs of a matrix.
import { expect, it } from 'vitest';
import { NO_ARTIFACT, pullRequest } from './scenario.ts';

const MARKER = '<!-- testreach: -->';
const writes = (github) => github.requests.filter(({ method, path }) => method !== 'GET' && path.includes('/comments'));

it.each(['actions', 'app', 'pat'])(
  'finds its comment among hundreds, by marker and author (%s token)',
  async (tokenKind) => {
    const chatter = Array.from({ length: 250 }, (_, index) => ({ body: `Remark ${index}`, login: 'reviewer' }));
    const pasted = { body: `${MARKER}\nPasted`, login: 'reviewer' };
    const otherBot = { body: `Another action quotes ${MARKER}` };
    const { github, run } = await pullRequest({
      tokenKind,
      comments: [pasted, otherBot, ...chatter, { body: `${MARKER}\nOld` }],
    });
    await run({ ...NO_ARTIFACT, check: false });
    expect(github.comments).toHaveLength(253);
    expect(github.comments.slice(0, 2)).toMatchObject([{ body: pasted.body }, otherBot]);
    expect(github.comments.at(-1).body).toContain('changed lines never ran');
  },
);

it('does not rewrite an unchanged body', async () => {
  const { github, run } = await pullRequest();
  await run(NO_ARTIFACT);
  await run(NO_ARTIFACT);
  expect(writes(github).map(({ method }) => method)).toEqual(['POST']);
});

it('goes back to one comment after two jobs raced to create it', async () => {
  const { github, run } = await pullRequest({ comments: [{ body: `${MARKER}\nOne` }, { body: `${MARKER}\nTwo` }] });
  await run(NO_ARTIFACT);
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('changed lines never ran') }]);
});

it('makes no new comment for a change with nothing to report, but updates an old one', async () => {
  const { github, run } = await pullRequest({ trees: { change: { 'README.md': 'Shop\n' } }, coverage: null });
  const { outputs } = await run(NO_ARTIFACT);
  expect([github.comments, outputs.selection, outputs['affected-tests']]).toEqual([[], 'none', '[]']);
  github.addComment({ body: `${MARKER}\nOld` });
  await run(NO_ARTIFACT);
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('no test file affected') }]);
});

it("leaves the comment alone once the commit is no longer the pull request's head", async () => {
  const { origin, github, run } = await pullRequest({ comments: [{ body: `${MARKER}\nNewer` }] });
  github.pulls[0].head = { ...github.pulls[0].head, sha: 'c'.repeat(40) };
  const { status } = await run(NO_ARTIFACT);
  expect([status, writes(github), github.checkRuns[0].head_sha]).toEqual([0, [], origin.head]);
});

it('keeps the comments, checks and artifacts of matrix jobs apart by key', async () => {
  const { github, run } = await pullRequest();
  for (const key of ['node', 'node/20 -->']) await run({ 'comment-key': key });
  await run({ ...NO_ARTIFACT, 'comment-key': 'node', check: false });
  expect(github.comments.map(({ body }) => body.split(':', 2).join(':'))).toEqual([
    '<!-- testreach:node -->\n### testreach (`node`)',
    '<!-- testreach:node%2F20%20--%3E -->\n### testreach (`node/20 -->`)',
  ]);
  expect(github.checkRuns.map(({ name }) => name)).toEqual(['testreach (node)', 'testreach (node/20 -->)']);
  expect(github.artifacts.map(({ name }) => name)).toEqual([
    'testreach-report-node',
    'testreach-report-node%2F20%20--%3E',
  ]);
});

it('uploads under another name when its own is taken', async () => {
  const { github, run } = await pullRequest();
  await run({ 'artifact-name': 'tests' });
  expect((await run({ 'artifact-name': 'tests' })).warnings).toEqual([]);
  expect(github.artifacts.map(({ name }) => name)).toEqual(['tests', expect.stringMatching(/^tests\.[0-9a-f]{8}$/)]);
});
