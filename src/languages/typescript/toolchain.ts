// Where Node and its package managers install tools and write reports, and how their programs are started.
import type { Toolchain } from '../language.ts';

export const toolchain: Toolchain = {
  launchers: /^(?:node|tsx|ts-node|bunx?|deno|np[mx]|pnp[mx]|yarn)$/,
  programFolders: () => ['node_modules/.bin'],

  // npx and bunx would download a runner that is missing, so `npx vitest run` starts the installed `vitest` directly.
  launchOf: ([launcher, program = '', ...args]) =>
    (launcher === 'npx' || launcher === 'bunx') && !program.startsWith('-')
      ? { programs: [program], args, probe: null }
      : null,

  isToolFolder: (name) => name === 'node_modules',
  coverageReports: [
    'coverage/lcov.info',
    'coverage/coverage-final.json',
    'coverage/cobertura-coverage.xml',
    'coverage/clover.xml',
  ],
  dependencyPaths: /(?:^|\/)node_modules\//,
  installedPrefix: null,
  importRootsOf: () => [],
  dottedTestNames: false,
  readsAreRecorded: true,
};
