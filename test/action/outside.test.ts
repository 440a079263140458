// Unlike the command line, the Action reads results only inside the repository.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder, write } from '../support/repository.ts';
import { NO_ARTIFACT, pullRequest } from './scenario.ts';

it('refuses results that are outside the repository', async () => {
  const outside = scratchFolder();
  write(outside, { 'lcov.info': 'SF:src/cart.js\nDA:1,1\n', 'junit.xml': '<testsuite/>', 'mutation.json': '{}' });
  const { run } = await pullRequest();
  const { status, errors } = await run({
    ...NO_ARTIFACT,
    coverage: join(outside, 'lcov.info'),
    junit: join(outside, '*.xml'),
    'mutation-results': join(outside, 'mutation.json'),
  });
  expect(status).toBe(1);
  expect(errors.join().match(/It must be inside/g)).toHaveLength(3);
});
