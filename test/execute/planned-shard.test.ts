// A shard job takes its files from the plan, so it has no use for the graph.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { chooseTests } from '../../src/execute/choice.ts';
import { GraphBuilder } from '../../src/graph/build/graph-builder.ts';
import { loadConfig } from '../../src/repo/config.ts';
import { openRepository } from '../../src/repo/repository.ts';
import { git, newRepository, scratchFolder } from '../support/repository.ts';

it('links nothing when it is given a plan', async () => {
  const root = newRepository(`
    == package.json
    { "devDependencies": { "vitest": "4" } }
    == test/cart.test.js
    test('', () => {});`);
  const repository = await openRepository(root);
  const context = { repository, config: await loadConfig(repository) };
  const head = git(root, 'rev-parse', 'HEAD').trim();
  const plan = join(scratchFolder(), 'plan.json');
  const sample = JSON.parse(readFileSync('fixtures/stored/v1/report.json', 'utf8'));
  const shards = [{ ...sample.shards[0], files: ['test/cart.test.js'] }];
  writeFileSync(plan, JSON.stringify({ ...sample, commits: { base: head, analysed: head, head }, shards }));
  const linked = vi.spyOn(GraphBuilder.prototype, 'takeRows');
  const request = { baseRef: 'HEAD', shard: { shard: 1, total: 1 } };

  const { files } = await chooseTests(context, { ...request, plan });
  expect(files.map(({ path, test }) => [path, test.runners[0].name])).toEqual([['test/cart.test.js', 'vitest']]);
  expect(linked).not.toHaveBeenCalled();
  await chooseTests(context, request);
  expect(linked).toHaveBeenCalled();
});
