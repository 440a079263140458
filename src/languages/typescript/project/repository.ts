// The questions about files and packages that reading scripts and runners' settings needs answered.
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { append, getOrCreate, memoize, unique } from '../../../support/collections.ts';
import { foldersAbove, joinPath, relativeTo } from '../../../support/paths.ts';
import type { ProjectFiles, ReadTexts } from '../../project-files.ts';
import type { Command } from '../../runner.ts';
import type { Matcher } from '../runners/patterns.ts';
import { readJson } from './json.ts';
import { type PackageManager, packageManagerOf } from './package-manager.ts';
import { Packages } from './packages.ts';
import { withinTimeLimit } from './time-limit.ts';

/** Programs that need no launcher. */
const SYSTEM_PROGRAM = /^(?:node|bun|npm|pnpm|yarn)$|\//;

export class Repository {
  readonly project: ProjectFiles;
  readonly packages: Packages;
  readonly #read: ReadTexts;
  /** The files and folders in each folder. */
  readonly #entries: Map<string, string[]>;

  constructor(project: ProjectFiles, read: ReadTexts) {
    this.project = project;
    this.packages = new Packages(project);
    this.#read = read;
    this.#entries = entriesByFolder(project.files);
  }

  readonly managerOf = memoize(
    (folder: string): PackageManager => packageManagerOf(folder, this.packages, this.project.files),
  );

  readonly jsonOf = memoize((path: string): object => readJson(this.project, path));

  readonly textOf = memoize(async (path: string): Promise<string | undefined> => {
    const real = this.project.follow(path);
    return this.project.texts.get(real) ?? (await this.#read([real])).get(real);
  });

  textsOf(paths: readonly string[]): ReturnType<ReadTexts> {
    return this.#read(paths);
  }

  entriesOf(folder: string): string[] {
    return this.#entries.get(folder) ?? [];
  }

  /** The files in these folders, at any depth. A file counts as a folder that holds itself. */
  *filesIn(folders: readonly string[]): Generator<string, void> {
    const given = new Set(folders);
    const outermost = [...given].filter((own) => !foldersAbove(own).some((above) => given.has(above)));
    const pending = outermost.filter((path) => this.isFolder(path) || this.project.files.has(path)).reverse();
    for (let path = pending.pop(); path !== undefined; path = pending.pop()) {
      const entries = this.#entries.get(path);
      if (!entries) yield path;
      else for (const entry of entries.toReversed()) pending.push(entry);
    }
  }

  isFolder(path: string): boolean {
    return this.#entries.has(path);
  }

  /** The first of the named files that the folder has. */
  firstIn(folder: string, names: readonly string[]): string | undefined {
    const found = names.find((name) => this.project.files.has(joinPath(folder, name)));
    return found === undefined ? undefined : joinPath(folder, found);
  }

  /** Like `firstIn`, for the nearest folder that has one, from `folder` up. */
  nearest(folder: string, names: readonly string[]): string | undefined {
    return [folder, ...foldersAbove(folder)].map((above) => this.firstIn(above, names)).find(Boolean);
  }

  /** The files and folders that `sh` would give for a pattern, relative to `folder`. To it, `**` is the same as `*`. */
  expand(folder: string, pattern: string): string[] {
    const descend = (parents: string[], part: string): string[] => {
      if (/^\.{0,2}$/.test(part)) return parents.map((parent) => joinPath(parent, part));
      const matches = picomatch(part, { noextglob: true, nobrace: true, nonegate: true });
      return parents.flatMap((parent) => this.entriesOf(parent)).filter((path) => matches(posix.basename(path)));
    };
    const paths = withinTimeLimit(() => pattern.split('/').reduce(descend, [folder])) ?? [];
    return paths.map((path) => relativeTo(folder, path)).sort();
  }

  /** The files and folders that match. Null if that takes too long. */
  pathsMatching(matches: Matcher): string[] | null {
    return withinTimeLimit(() => [...this.#entries.values()].flatMap((entries) => entries.filter(matches)));
  }

  /** The major version of a dependency, if the nearest range for it gives one. */
  majorVersion(folder: string, name: string): number | undefined {
    const ranges = this.packages
      .above(joinPath(folder, 'package.json'))
      .map(({ dependencies }) => dependencies.get(name));
    const major = /^[\^~]?(\d+)/.exec(ranges.find(Boolean) ?? '')?.[1];
    return major === undefined ? undefined : Number(major);
  }

  nycLoadsModules(folder: string): boolean {
    const file = this.firstIn(folder, ['.nycrc', '.nycrc.json', '.nycrc.yml', '.nycrc.yaml']);
    const settings = file ? this.project.texts.get(file) : JSON.stringify(this.packages.at(folder)?.manifest.nyc);
    return /\brequire\b/.test(settings ?? '');
  }

  /** Whether a dependency is named after the program: `@babel/cli` for `babel`, `del-cli` for `del`. */
  installs(folder: string, program: string): boolean {
    const wanted = program === 'tsc' ? 'typescript' : program;
    const names = this.packages
      .above(joinPath(folder, 'package.json'))
      .flatMap(({ dependencies }) => [...dependencies.keys()]);
    return names.some(
      (name) => [wanted, `${wanted}-cli`, `@${wanted}/cli`].includes(name) || name.endsWith(`/${wanted}`),
    );
  }

  /** The command that starts an installed program as a script in `folder` would. */
  command(folder: string, args: string[], env: Command['env'] = {}): Command {
    const [program = ''] = args;
    if (SYSTEM_PROGRAM.test(program)) return { folder, args, env };
    const { name, launcher } = this.managerOf(folder);
    const own = this.packages.above(joinPath(folder, 'package.json'))[0];
    if (name !== 'yarn' || !own) return { folder, launcher, args, env };
    // Yarn 1 prefers a script called `jest` to the program. Later versions look only in the package's own dependencies.
    if (launcher.length === 1)
      return { folder, launcher: own.manifest.scripts?.[program] ? ['npx'] : launcher, args, env };
    const isInherited = !own.dependencies.has(program) && this.packages.dependsOn(own.folder, program);
    return { folder, launcher: isInherited ? [...launcher, '--top-level'] : launcher, args, env };
  }

  scriptCommand(folder: string, script: string): Command {
    const { name } = this.managerOf(folder);
    // `bun test` would start Bun's own runner.
    return { folder, args: script === 'test' && name !== 'bun' ? [name, 'test'] : [name, 'run', script] };
  }
}

/** A folder's files come before its folders. */
function entriesByFolder(files: ReadonlySet<string>): Map<string, string[]> {
  const entries = new Map<string, string[]>();
  // A folder's files are usually listed together, so most need no look-up.
  let prefix: string | undefined;
  let siblings: string[] = [];
  for (const path of files) {
    const end = path.lastIndexOf('/') + 1;
    if (end !== prefix?.length || !path.startsWith(prefix)) {
      prefix = path.slice(0, end);
      siblings = getOrCreate(entries, prefix.slice(0, -1) || '.', () => []);
    }
    siblings.push(path);
  }
  const parents = [...entries.keys()];
  for (const folder of unique([...parents, ...parents.flatMap(foldersAbove)]))
    if (folder !== '.') append(entries, posix.dirname(folder), folder);
  return entries;
}
