// Turns what each of Cargo's commands built and ran into trace entries.
import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Position, TraceEntry } from '../../../recorders/trace.ts';
import { orNull, pathInside, realPath } from '../../../repo/disk.ts';
import { append, groupBy, memoize, unique } from '../../../support/collections.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import type { StepResult } from '../../run-tests.ts';
import { type Artifact, artifactsIn } from './artifacts.ts';
import { filesRunInBuild } from './build-time.ts';
import { type Call, isForDoctests } from './calls.ts';
import { mayHaveLostChild } from './children.ts';
import { summaryOf } from './outcome.ts';
import { type FunctionPlace, functionsIn, symbolsThatRan } from './profiles.ts';
import type { Setup } from './setups.ts';
import { StrayProfiles } from './stray-profiles.ts';

/** Where one command leaves its profiles, and the binaries of its documentation examples. */
export interface Outputs {
  profiles: string;
  binaries: string;
}

export class Observer {
  readonly #root: string;
  readonly #workspace: Workspace;
  readonly #scratch: string;
  readonly #strays: StrayProfiles;
  /** Those of the repository, with `root` as a path in it. */
  readonly #artifacts = new Map<string, Artifact>();
  readonly #readBinaries = new Set<string>();
  readonly #places = new Map<string, FunctionPlace[]>();
  readonly #entries: TraceEntry[] = [];
  readonly #runs = new Map<Call, { isRecorded: boolean; hadTests: boolean }>();

  constructor(root: string, workspace: Workspace, scratch: string) {
    this.#root = root;
    this.#workspace = workspace;
    this.#scratch = scratch;
    this.#strays = new StrayProfiles(root, workspace.paths);
  }

  /** The binaries are read at once, since a build with other features puts another at the same path. */
  async noteBuild(setup: Setup, { stdout }: StepResult): Promise<void> {
    const artifacts = artifactsIn(stdout).flatMap((artifact) => {
      const root = this.#pathOf(artifact.root);
      return root === null ? [] : { ...artifact, root };
    });
    for (const artifact of artifacts) this.#artifacts.set(JSON.stringify(artifact), artifact);
    const versionOf = (path: string): string => `${orNull(() => statSync(path).mtimeMs)} ${path}`;
    const binaries = artifacts
      .flatMap((each) => each.binaries)
      .filter((path) => !this.#readBinaries.has(versionOf(path)));
    for (const path of binaries) this.#readBinaries.add(versionOf(path));
    for (const place of await this.#functionsIn(setup, binaries)) append(this.#places, place.symbol, place);
  }

  /** `calls` are those that the command stands for. They differ only in their file. */
  async noteRun(setup: Setup, calls: readonly Call[], outputs: Outputs, result: StepResult): Promise<void> {
    const { outcome, passed, compiled } = summaryOf(result, calls.some(isForDoctests));
    const symbols = await symbolsThatRan(this.#root, setup, outputs.profiles);
    const kept = readdirSync(outputs.binaries).map((name) => join(outputs.binaries, name));
    const ofExamples = groupBy(await this.#functionsIn(setup, kept), ({ symbol }) => symbol);
    const places = (symbols ?? []).flatMap((symbol) => ofExamples.get(symbol) ?? this.#places.get(symbol) ?? []);
    // A test is itself a function, so if none was seen, its process was not recorded.
    const isRecorded = symbols !== null && (places.length > 0 || passed === compiled);
    const observed = {
      symbols: symbols ?? [],
      lines: linesOf(places),
      programs: [...this.#artifacts.values()].filter(({ isProgram }) => isProgram),
      isContinuous: setup.isContinuous,
    };
    // A closure would count as the function around it. If a macro has moved that function's own position, it would
    // then seem to run only where its closure does.
    const ran = positionsOf(linesOf(places.filter(({ symbol }) => !symbol.startsWith('_RNC'))));
    const leftStrays = this.#strays.remove(
      unique(calls.flatMap(({ file }) => this.#workspace.files.get(file)?.package ?? [])),
    );
    for (const call of calls) {
      const { file } = call;
      const context = { kind: 'file', file } as const;
      const unfollowed = leftStrays || mayHaveLostChild(this.#root, this.#workspace, { ...observed, test: file });
      this.#entries.push({ context, ran, unfollowed, outcome, seconds: result.seconds / calls.length });
      this.#runs.set(call, { isRecorded, hadTests: passed !== 0 });
    }
  }

  /** `planned` are the calls that were to run. `isFiltered`: the user's arguments leave some tests out of each. */
  finish(planned: readonly Call[], isFiltered: boolean): TraceEntry[] {
    const outcomes = [...groupBy(planned, ({ file }) => file)].flatMap(([file, calls]): TraceEntry[] => {
      const runs = calls.flatMap((call) => this.#runs.get(call) ?? []);
      const context = { kind: 'file', file } as const;
      if (runs.length === 0) return [];
      if (isFiltered || runs.filter(({ isRecorded }) => isRecorded).length < calls.length)
        return [{ context, outcome: 'partial' }];
      // If it had no test, they all need a feature or a platform that this run lacked.
      return runs.some(({ hadTests }) => hadTests) ? [] : [{ context, outcome: 'skipped' }];
    });
    this.#strays.remove();
    const unobserved = filesRunInBuild(this.#workspace, [...this.#artifacts.values()]);
    return [...this.#entries, ...outcomes, { context: { kind: 'start-up' }, unobserved }];
  }

  /** With paths in the repository. The code that a build script generates is left out, since its script is unobserved. */
  async #functionsIn(setup: Setup, binaries: readonly string[]): Promise<FunctionPlace[]> {
    const places = await functionsIn(this.#root, setup, this.#scratch, binaries);
    return [...groupBy(places, ({ path }) => path)].flatMap(([absolute, same]) => {
      const path = pathInside(setup.targetFolder, absolute) === null ? this.#pathOf(absolute) : null;
      return path === null ? [] : same.map((place) => ({ ...place, path }));
    });
  }

  readonly #pathOf = memoize((path: string): string | null => {
    const real = realPath(resolve(this.#root, path));
    return real === null ? null : pathInside(this.#root, real);
  });
}

function linesOf(places: readonly FunctionPlace[]): Map<string, number[]> {
  const byPath = [...groupBy(places, ({ path }) => path)];
  return new Map(byPath.map(([path, same]) => [path, unique(same.map(({ line }) => line))]));
}

function positionsOf(lines: ReadonlyMap<string, number[]>): Record<string, Position[]> {
  return Object.fromEntries([...lines].map(([path, same]) => [path, same.map((line): Position => [line])]));
}
