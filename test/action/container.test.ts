// In a `container:` job, another user owns the checkout.
import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { runCli } from '../support/cli.ts';
import { newRepository, scratchFolder } from '../support/repository.ts';
import { runAction, standIn } from './runner.ts';
import { changedFiles, checkout, NO_ARTIFACT, originWithPull, pullOf, pullRequestEvent, SHOP } from './scenario.ts';

/** git's own switch for testing this. It would apply to the local origin too, so these checkouts need no fetch. */
const OTHER_OWNER = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' };

it.each([
  ['the workspace', '.', '.'],
  ['a folder of the workspace', 'shop', 'shop/src'],
])("reads a checkout in %s, and leaves git's configuration alone", async (_, path, folder) => {
  const origin = originWithPull();
  const [workspace, home] = [scratchFolder(), scratchFolder()];
  renameSync(checkout(origin, origin.merge, { depth: 2 }), join(workspace, path));
  const config = () => readFileSync(join(workspace, path, '.git/config'), 'utf8');
  const before = config();
  const { errors, report } = await runAction({
    github: await standIn({ pulls: [pullOf(origin)] }),
    workspace,
    event: pullRequestEvent(origin),
    inputs: { ...NO_ARTIFACT, 'working-directory': folder },
    env: { ...OTHER_OWNER, GIT_CONFIG_GLOBAL: join(home, '.gitconfig') },
  });
  expect(errors).toEqual([]);
  expect([changedFiles(report), readdirSync(home), config()]).toEqual([['src/cart.js'], [], before]);
});

it('the command line tool accepts the workspace, and no other folder', () => {
  const root = newRepository(SHOP);
  const run = (workspace) => runCli(root, ['changed'], { env: { ...OTHER_OWNER, GITHUB_WORKSPACE: workspace } });
  expect(run(root).status).toBe(0);
  expect(run(scratchFolder()).stderr).toContain('another user owns it');
});
