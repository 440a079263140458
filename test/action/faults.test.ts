// When GitHub rejects, fails or rate-limits a request, the other surfaces are still written, and nothing is written
// twice.
import { expect, it } from 'vitest';
import { annotationsOn } from './runner.ts';
import { NO_ARTIFACT, pullRequest } from './scenario.ts';

const AT_ONCE = { 'retry-after': '0' };

/** A new file of `count` functions that nothing calls, each with one line that never ran. */
function manyFunctions(count, prefix = 'f') {
  const indexes = Array.from({ length: count }, (_, index) => index);
  const source = indexes.map((index) => `export function ${prefix}${index}() {\n  return ${index};\n}\n`).join('');
  const coverage = `SF:src/many.js\n${indexes.map((index) => `DA:${3 * index + 2},0\n`).join('')}end_of_record\n`;
  return { trees: { change: { 'src/many.js': source } }, coverage };
}

it('gives a read-only token the summary, the artifact and as many ranked annotations as the log takes', async () => {
  const { github, run } = await pullRequest({ readOnly: true, ...manyFunctions(12) });
  const { status, warnings, annotations, log, summary } = await run();
  expect([status, github.artifacts.length]).toEqual([0, 1]);
  expect(summary).toContain('12 of 12 changed lines never ran');
  expect(warnings).toEqual([
    expect.stringMatching(/^Cannot write the comment.*403.*"pull-requests: write".*fork/),
    expect.stringMatching(/^Cannot write the check.*403.*"checks: write"/),
  ]);
  expect(annotations.map(({ title }) => title)).toEqual(Array(8).fill('Changed code not covered'));
  expect(annotations[0]).toMatchObject({ name: 'warning', file: 'src/many.js', line: '2', endLine: '2' });
  expect(log).toContain('Not shown: 16 more annotations');
  expect(
    github.requests.filter((request) => request.status === 403),
    'a refusal is not retried',
  ).toHaveLength(2);
});

it("explains that a personal access token cannot write a check, and logs the head's lines instead", async () => {
  const { github, run } = await pullRequest({ tokenKind: 'pat' });
  const { warnings, annotations } = await run(NO_ARTIFACT);
  expect([github.comments.length, warnings]).toEqual([1, [expect.stringContaining('personal access token')]]);
  expect(annotations.map(({ line }) => line)).toEqual(['10', '16', '15', '9']);
});

it('retries after rate limits and server errors', async () => {
  const faults = [
    { method: 'GET', path: '/comments', status: 429, headers: AT_ONCE },
    {
      method: 'GET',
      path: '/pulls/1',
      status: 403,
      headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' },
    },
    {
      method: 'POST',
      path: '/comments',
      status: 403,
      message: 'You have exceeded a secondary rate limit',
      headers: AT_ONCE,
    },
    { method: 'POST', path: '/check-runs', status: 502 },
  ];
  const { github, run } = await pullRequest({ faults });
  const { warnings, log } = await run(NO_ARTIFACT);
  expect(warnings).toEqual([]);
  expect(log, 'a request that succeeds when retried is not logged').not.toContain('/check-runs');
  expect(github.requests.filter(({ faulted }) => faulted)).toHaveLength(4);
  expect([github.comments.length, github.checkRuns.length]).toEqual([1, 1]);
});

it.each([
  ['an outage', { status: 503, headers: AT_ONCE }, 4, /503.*again when GitHub can be reached/],
  ['a rate limit of an hour', { status: 403, headers: { 'retry-after': '3600' } }, 1, /403.*rate limited/],
])('gives up on the comment in %s, and writes the rest', async (_, fault, attempts, warning) => {
  const { github, run } = await pullRequest({ faults: [{ path: '/comments', times: 99, ...fault }] });
  const { status, warnings } = await run(NO_ARTIFACT);
  expect([status, warnings, github.checkRuns.length]).toEqual([0, [expect.stringMatching(warning)], 1]);
  expect(github.requests.filter(({ faulted }) => faulted)).toHaveLength(attempts);
});

it.each([
  ['an error', { status: 502, headers: AT_ONCE }],
  ['a cut connection', { drop: true }],
])('writes nothing twice when writes take effect and then end in %s', async (_, fault) => {
  const faults = [
    { method: 'POST', path: '/comments', after: true, ...fault },
    { method: 'POST', path: '/check-runs', after: true, ...fault },
    { method: 'PATCH', path: '/check-runs', after: true, ...fault },
    { method: 'PATCH', path: '/check-runs', ...fault },
  ];
  const { github, run } = await pullRequest({ faults, ...manyFunctions(60) });
  const { warnings, annotations } = await run({ ...NO_ARTIFACT, annotations: 500 });
  expect([warnings, annotations, github.comments.length, github.checkRuns.length]).toEqual([[], [], 1, 1]);
  const posted = annotationsOn(github.checkRuns[0]);
  expect([posted.length, new Set(posted).size]).toEqual([120, 120]);
  expect(github.requests.filter(({ faulted }) => faulted)).toHaveLength(4);
});

it('logs only the annotations that the check run did not get', async () => {
  const { github, run } = await pullRequest({ faults: [{ method: 'PATCH', status: 422 }], ...manyFunctions(52) });
  const { annotations } = await run({ ...NO_ARTIFACT, annotations: 'missed-lines, 99' });
  expect(github.checkRuns).toMatchObject([{ status: 'completed', annotations: { length: 50 } }]);
  expect(annotations.map(({ line }) => line)).toEqual(['152', '155']);
});

it('only warns when the artifact is refused', async () => {
  const { github, run } = await pullRequest({ faults: [{ path: 'CreateArtifact', status: 400 }] });
  const { status, warnings } = await run();
  expect([status, warnings, github.comments.length]).toEqual([0, [expect.stringContaining('the artifact')], 1]);
});

it("keeps a huge change within GitHub's limits, and counts the rows that it cuts", async () => {
  const { github, run } = await pullRequest(manyFunctions(3000, 'é'.repeat(100)));
  const { warnings, summary } = await run(NO_ARTIFACT);
  expect(warnings).toEqual([]);
  for (const [text, limit] of [
    [github.comments[0].body, 65_535],
    [github.checkRuns[0].output.summary, 65_535],
    [summary, 2 ** 20],
  ]) {
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(limit);
    const shown = text.match(/^\| \[`é+\d+`\].*never ran \|$/gm).length;
    expect(text).toContain(`Not shown here: ${3000 - shown} more changed functions.`);
  }
});
