import { delimiter, resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    testTimeout: 120_000,
    projects: [
      // These need only Node and git.
      { extends: true, test: { name: 'core', include: ['test/**/*.test.ts'], exclude: ['test/tools/**'] } },
      // These need the programs that scripts/setup-tools.mjs installs.
      {
        extends: true,
        test: {
          name: 'tools',
          include: ['test/tools/**/*.test.ts'],
          env: { PATH: [resolve('.tools/path/bin'), process.env.PATH].join(delimiter) },
        },
      },
    ],
  },
});
