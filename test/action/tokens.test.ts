// A refusal gets the advice that applies to the kind of token.
import { expect, it } from 'vitest';
import { NO_ARTIFACT, pullRequest } from './scenario.ts';

const NO_CHECK_RUN = /personal access token cannot write a check run. Set "check: false"/;

it.each([
  ['fine-grained', /fine-grained token .* "Pull requests: Read and write"/, NO_CHECK_RUN],
  ['pat', /classic token the scope "repo"/, NO_CHECK_RUN],
  ['app', /GitHub App .* "Pull requests: Read and write"/, /GitHub App .* "Checks: Read and write"/],
])("%s: names the token's own setting, and not the job's permissions", async (tokenKind, comment, check) => {
  const { run } = await pullRequest({ tokenKind, readOnly: true });
  const { warnings } = await run(NO_ARTIFACT);
  expect(warnings).toEqual([expect.stringMatching(comment), expect.stringMatching(check)]);
  expect(warnings.join()).not.toMatch(/Give the job|fork/);
});

it("assumes the job's token if GitHub does not say whose it is", async () => {
  const { run } = await pullRequest({ readOnly: true, faults: [{ path: '/graphql' }] });
  expect((await run(NO_ARTIFACT)).warnings[0]).toContain('Give the job the permission "pull-requests: write"');
});

it('says when the token needs single sign-on', async () => {
  const message = 'Resource protected by organization SAML enforcement.';
  const { run } = await pullRequest({ tokenKind: 'pat', faults: [{ path: '/comments', status: 403, message }] });
  expect((await run(NO_ARTIFACT)).warnings[0]).toContain("for the organisation's single sign-on");
});
