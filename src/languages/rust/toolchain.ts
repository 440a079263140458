// Where Cargo and Rust's coverage tools install and write files.
import type { Toolchain } from '../language.ts';

export const toolchain: Toolchain = {
  launchers: /^cargo$/,
  programFolders: () => [],
  launchOf: () => null,
  // A folder called `target` may be source, unless it is beside a manifest.
  isToolFolder: (name, exists) => name === 'target' && exists('../Cargo.toml'),
  coverageReports: [
    'lcov.info',
    'cobertura.xml',
    'target/lcov.info',
    'target/llvm-cov/lcov.info',
    'target/coverage/lcov.info',
  ],
  // Cargo's downloads (`.cargo/registry/`), and the standard library (`/rustc/`, `.rustup/toolchains/`).
  dependencyPaths: /(?:^|\/)(?:\.?cargo\/(?:registry|git)|registry\/src|\.?rustup\/toolchains)\/|^\/rustc\//,
  installedPrefix: null,
  importRootsOf: () => [],
  dottedTestNames: false,
  readsAreRecorded: false,
};
