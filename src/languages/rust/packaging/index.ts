// Rust's manifests, lockfiles and development tools.
import type { Packaging } from '../../packaging.ts';
import { acceptsVersion } from '../../shared/locks.ts';
import { toolTable } from '../../tools.ts';
import { readCargoLock } from './lock.ts';
import { readCargoToml } from './manifest.ts';

const TOOLS = toolTable({
  rustfmt: { files: 'rustfmt.toml .rustfmt.toml' },
  Clippy: { files: 'clippy.toml .clippy.toml', keys: 'lints.clippy workspace.lints.clippy' },
  'cargo-deny': { files: 'deny.toml .deny.toml .cargo/deny.toml' },
  'cargo-audit': { files: '.cargo/audit.toml' },
  'docs.rs': { keys: 'package.metadata.docs package.metadata.playground', words: '' },
  Taplo: { files: 'taplo.toml .taplo.toml' },
  mdBook: { files: 'book.toml book/book.toml docs/book.toml' },
  'a release tool': {
    files: 'release.toml release-plz.toml .release-plz.toml dist-workspace.toml',
    keys: `package.include package.exclude package.metadata.release workspace.metadata.release package.metadata.dist
      workspace.metadata.dist package.metadata.binstall package.metadata.deb profile.dist`,
    words: '',
  },
});

/** Cargo's variables, and the libraries whose macros expand to them, as `#[command(version)]` does. */
const READS_METADATA =
  /CARGO_PKG_|\b(?:clap|structopt|argh|bpaf|built|shadow_rs|vergen\w*|human_panic|cargo_metadata)\b/;

export const packaging: Packaging = {
  tools: TOOLS,
  manifestReader: (path) => (path === 'Cargo.toml' ? readCargoToml : undefined),
  lockReader: (path) => (path === 'Cargo.lock' ? readCargoLock : undefined),
  testRuns: async () => new Map(),
  isImplicit: () => false,
  isPlugin: () => false,
  isTypesOnly: () => false,
  // Cargo gives all users one version where it can, so `serde_json` gets our `serde`.
  mayUse: (user, used) => used.scope !== 'development' || user.scope === 'development',
  accepts: (range, version) => acceptsVersion(range, version, '^'),
  importNames: (name) => [name.replaceAll('-', '_')],
  // The text is searched, since a crate can also be named in an attribute, a macro's body or a doctest.
  referencesIn: (_facts, text) => ({
    imported: [...text.matchAll(/\b(?:use|extern\s+crate)\s+(?:::)?(\w+)|\b(\w+)\s*(?:::|!)/g)].map(
      ([, used, prefix]) => used ?? prefix ?? '',
    ),
    named: [],
  }),
  readsMetadata: (text) => READS_METADATA.test(text),
};
