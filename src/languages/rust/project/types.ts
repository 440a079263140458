// Cargo's packages and targets.

export interface Package {
  folder: string;
  name: string;
  crates: Crate[];
  dependencies: Dependency[];
  /** Its `[features]` table: what each feature turns on. */
  features: ReadonlyMap<string, string[]>;
  /** Its library is built for another language to load. */
  native: boolean;
  /** It uses bindings such as PyO3, so another tool builds it, with linker options that Cargo alone may lack. */
  hasBindings: boolean;
  /** Its library is a procedural macro, which runs in the compiler. */
  procMacro: boolean;
}

/** One target of a package, which is compiled on its own. */
export interface Crate {
  kind: 'lib' | 'bin' | 'test' | 'example' | 'bench' | 'build';
  name: string;
  /** The file at which its module tree starts: `src/lib.rs`. */
  root: string;
  /** Cargo skips the target unless all of these are on. */
  requiredFeatures: string[];
  /** `cargo test` runs its tests. */
  tested: boolean;
  /** `cargo test` runs the examples in its documentation. */
  doctested: boolean;
  /** False if it has a `main` of its own instead of the test harness. */
  harness: boolean;
  package: Package;
}

export interface Dependency {
  /** The name that the manifest and the code use: `cash` in `cash = { package = "shop-money" }`. */
  key: string;
  packageName: string;
  kind: 'normal' | 'dev' | 'build';
  /** It is listed for some platforms only: `[target.'cfg(unix)'.dependencies]`. */
  byPlatform: boolean;
  optional: boolean;
  /** The features that it asks for, with `default` unless that is turned off. */
  features: string[];
  /** The folder that its `path` names. */
  folder: string | null;
}

/** Code refers to the package `my-shop` as `my_shop`. */
export function identifier(name: string): string {
  return name.replaceAll('-', '_');
}
