import { delimiter, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [
    {
      // As in the bundle, importing a .wasm file gives its URL.
      name: 'wasm-url',
      enforce: 'pre',
      load: (id) => (id.endsWith('.wasm') ? `export default ${JSON.stringify(pathToFileURL(id))};` : null),
    },
  ],
  test: {
    testTimeout: 120_000,
    // Most tests wait for git or for the built program, so every core can have a worker.
    maxWorkers: '100%',
    // Keeps the facts of throwaway repositories out of the developer's own cache.
    env: { TESTREACH_CACHE_DIR: resolve('.tools/cache') },
    server: { deps: { inline: [/\.wasm$/] } },
    projects: [
      // These need only Node and git.
      { extends: true, test: { name: 'core', include: ['test/**/*.test.ts'], exclude: ['test/tools/**'] } },
      // These need the programs that scripts/setup-tools.mjs installs.
      {
        extends: true,
        test: {
          name: 'tools',
          include: ['test/tools/**/*.test.ts'],
          env: { PATH: [resolve('.tools/path/bin'), process.env.PATH, resolve('.tools/go/bin')].join(delimiter) },
        },
      },
    ],
  },
});
