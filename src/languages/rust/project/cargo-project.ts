// The Cargo packages of a repository, and what `cargo test` builds of each.
import { memoize, reachableFrom } from '../../../support/collections.ts';
import { foldersAbove, isWithin, joinPath } from '../../../support/paths.ts';
import type { ProjectFiles, ReadTexts } from '../../project-files.ts';
import { resolveFeatures } from './features.ts';
import { readManifests, readPackages } from './packages.ts';
import type { Crate, Package } from './types.ts';
import { WORKFLOW, WorkflowOptions } from './workflow-options.ts';
import { type CargoWorkspace, outermostWorkspaces } from './workspaces.ts';

/** How to start Cargo for one package, so that it is built as it is by the project's own `cargo test`. */
export interface Invocation {
  folder: string;
  /** The packages to name with `-p`. Empty if Cargo is started in the package's own folder. */
  packages: Package[];
  /** The package's features that are then on. */
  features: ReadonlySet<string>;
}

/** Cargo and rustup look for these from the current folder upwards, whichever package is built. */
const FOLDER_SETTINGS = ['.cargo/config.toml', '.cargo/config', 'rust-toolchain.toml', 'rust-toolchain'];

export async function readCargoProject(project: ProjectFiles, read: ReadTexts): Promise<CargoProject> {
  const workflows = await read([...project.files].filter((path) => WORKFLOW.test(path)));
  return new CargoProject(project, new WorkflowOptions(workflows.values()));
}

export class CargoProject {
  readonly packages: Package[];
  readonly crates: Crate[];
  readonly #files: ReadonlySet<string>;
  readonly #workflows: WorkflowOptions;
  readonly #byName: ReadonlyMap<string, Package>;
  readonly #tested: ReadonlySet<Package>;
  readonly #workspaces: ReadonlyMap<Package, CargoWorkspace>;

  constructor(project: ProjectFiles, workflows: WorkflowOptions) {
    const manifests = readManifests(project);
    this.packages = readPackages(manifests, project.files);
    this.crates = this.packages.flatMap(({ crates }) => crates);
    this.#files = project.files;
    this.#workflows = workflows;
    this.#workspaces = new Map(
      outermostWorkspaces(manifests, this.packages).flatMap((each) => each.members.map((member) => [member, each])),
    );
    this.#tested = new Set(this.packages.filter((each) => this.#isTested(each) !== false));
    // If a fixture has the name of a tested package, the tested one comes last and is kept.
    this.#byName = new Map([...this.packages, ...this.#tested].map((each) => [each.name, each]));
  }

  /** Whether the project's tests take the target: its package is tested, and its required features can be on. */
  includes({ package: owner, requiredFeatures }: Crate): boolean {
    return this.#tested.has(owner) && this.unusedFeatures(owner, requiredFeatures).length === 0;
  }

  /** Plain `cargo test` skips the package, but it is a member that `cargo test --workspace` would test, so we do. */
  isTestedByAssumption(owner: Package): boolean {
    return this.#isTested(owner) === null;
  }

  /** Whether `cargo test` compiles the target without `cfg(test)`, as it does an example. */
  readonly buildsNormally = memoize((crate: Crate): boolean => {
    if (!this.includes(crate)) return false;
    const others = crate.package.crates.filter((other) => other !== crate && this.includes(other));
    switch (crate.kind) {
      case 'example':
        return !crate.tested;
      case 'bin':
        // An integration test may start it.
        return others.some(({ kind, tested }) => tested && (kind === 'test' || kind === 'bench'));
      case 'lib':
        return crate.doctested || others.some(({ kind, tested }) => tested || kind === 'example');
      default:
        return false;
    }
  });

  /** Those of `features` that are off by default, and that a workflow turns on. Our commands turn them on too. */
  extraFeatures(owner: Package, features: readonly string[]): string[] {
    return this.#offByDefault(owner, features).filter((feature) => this.#workflows.enables(feature));
  }

  /** Those of `features` that the project is not known ever to test with. */
  unusedFeatures(owner: Package, features: readonly string[]): string[] {
    return this.#offByDefault(owner, features).filter((feature) => !this.#workflows.enables(feature));
  }

  /** The repository's libraries that a crate is linked with directly: its own package's and its dependencies'. */
  readonly librariesOf = memoize((crate: Crate): Crate[] => {
    const names = new Set(crate.package.dependencies.map(({ packageName }) => packageName));
    const used = this.packages.filter((other) => other === crate.package || names.has(other.name));
    return used.flatMap(({ crates }) => crates.filter((other) => other.kind === 'lib' && other !== crate));
  });

  /** The crates that are linked with a library, at any depth. */
  readonly usersOf = memoize((library: Crate): Crate[] => {
    const directUsers = (used: Crate): Crate[] =>
      used.kind === 'lib' ? this.crates.filter((crate) => this.librariesOf(crate).includes(used)) : [];
    return [...reachableFrom([library], directUsers)].slice(1);
  });

  /**
   * Cargo merges the features of the members that it builds together. If `cli` turns on a feature of `core`, then
   * `cargo test` tests `core` with it, and so does `cargo test -p core -p cli`, but `cargo test -p core` does not.
   */
  readonly invocationOf = memoize((owner: Package): Invocation => {
    const { folder = owner.folder, defaultMembers = [] } = this.#workspaces.get(owner) ?? {};
    const merged = new Map([...this.#featuresAlone(owner)].map(([built, features]) => [built, new Set(features)]));
    const packages = [owner];
    for (const member of defaultMembers.includes(owner) ? defaultMembers : []) {
      for (const [built, features] of merged) {
        const added = [...(this.#featuresAlone(member).get(built) ?? [])].filter((name) => !features.has(name));
        if (added.length > 0 && !packages.includes(member)) packages.push(member);
        for (const name of added) features.add(name);
      }
    }
    const features = merged.get(owner) ?? new Set<string>();
    return packages.length > 1 || this.#hasSettingsBelow(folder, owner)
      ? { folder, packages, features }
      : { folder: owner.folder, packages: [], features };
  });

  readonly #featuresAlone = memoize((owner: Package) => resolveFeatures(owner, this.#byName));

  #offByDefault(owner: Package, features: readonly string[]): string[] {
    return features.filter((feature) => !this.invocationOf(owner).features.has(feature));
  }

  /** Whether Cargo would read settings in the package's folder that it does not read in the workspace's. */
  #hasSettingsBelow(workspace: string, { folder }: Package): boolean {
    return [folder, ...foldersAbove(folder)]
      .filter((each) => !isWithin(workspace, each))
      .some((each) => FOLDER_SETTINGS.some((name) => this.#files.has(joinPath(each, name))));
  }

  /** Null for a member beside a root package, if neither the manifest nor a workflow says whether it is tested. */
  #isTested(owner: Package): boolean | null {
    const workspace = this.#workspaces.get(owner);
    if (this.#workflows.names(owner) || workspace?.defaultMembers.includes(owner)) return true;
    if (!workspace) return false;
    return this.#workflows.testsMember(owner) ?? (workspace.listsDefaults ? false : null);
  }
}
