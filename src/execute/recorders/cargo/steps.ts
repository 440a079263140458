// The commands that record: those that build, those that list a target's tests, and then those of each test file.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from '../../../languages/runner.ts';
import { at, groupBy } from '../../../support/collections.ts';
import type { Step } from '../../run-tests.ts';
import { recorderPath } from '../recorder.ts';
import { ARTIFACTS_OPTION, hasBuilt } from './artifacts.ts';
import { type Call, isForDoctests, listedTests, skipsOf, targetKey } from './calls.ts';
import type { Observer } from './observer.ts';
import { profilePattern } from './profiles.ts';
import type { Setup } from './setups.ts';
import { splitAtDashes, type UserArguments, withoutOption } from './user-arguments.ts';

export class Steps {
  readonly #setups: ReadonlyMap<string, Setup>;
  readonly #user: UserArguments;
  readonly #observer: Observer;
  readonly #scratch: string;
  /** The folders in which a build has failed. As with `cargo test`, no test runs there. */
  readonly #broken = new Set<string>();
  readonly #skips = new Map<Call, string[]>();

  constructor(setups: ReadonlyMap<string, Setup>, user: UserArguments, observer: Observer, scratch: string) {
    this.#setups = setups;
    this.#user = user;
    this.#observer = observer;
    this.#scratch = scratch;
  }

  /** Builds what `command` would run. It has many targets, which Cargo builds in parallel. */
  build({ folder, args: words }: Command): Step {
    const [own] = splitAtDashes(words);
    const args = [...own, ...(own[1] === 'test' ? [...this.#quietOptions(), '--no-run'] : []), ARTIFACTS_OPTION];
    return this.#building(folder, args, () => {});
  }

  /**
   * `calls` are all those for one target, in other shards too. A target with `harness = false` has no filters, and
   * might take `--list` for an order to run. Examples are always listed, since only that builds them without running them.
   */
  list(calls: readonly Call[]): Step[] {
    const first = at(calls, 0);
    if (!isForDoctests(first) && (calls.length === 1 || calls.every(({ filters }) => filters.length === 0))) return [];
    const args = [...first.args, ...this.#quietOptions(), ARTIFACTS_OPTION, '--', '--list'];
    const step = this.#building(first.folder, args, (stdout) => {
      for (const [call, skips] of skipsOf(calls, listedTests(stdout))) this.#skips.set(call, skips);
    });
    return [step];
  }

  /** The files of a target with `harness = false` have the same command, which runs once for all of them. */
  runs(calls: readonly Call[]): Step[] {
    const keyOf = (call: Call): string =>
      isForDoctests(call) ? `${targetKey(call)} ${call.file}` : `${targetKey(call)} ${call.filters}`;
    return [...groupBy(calls, keyOf).values()].map((same) => this.#run(same));
  }

  /** A target with no tests gets no record. */
  runUnrecorded(call: Call): Step {
    const { folder } = call;
    const args = this.#argsOf(call, []);
    return { folder, args, env: this.#setupOf(folder).env, finalArgs: () => (this.#broken.has(folder) ? null : args) };
  }

  #run(calls: readonly Call[]): Step {
    const call = at(calls, 0);
    const { folder } = call;
    const setup = this.#setupOf(folder);
    const own = mkdtempSync(join(this.#scratch, 'run-'));
    const outputs = { profiles: join(own, 'profiles'), binaries: join(own, 'binaries') };
    for (const each of Object.values(outputs)) mkdirSync(each);
    const profile = profilePattern(setup, outputs.profiles);
    const runner = JSON.stringify([process.execPath, recorderPath('cargo/run-doctest.cjs'), outputs.binaries, profile]);
    const options =
      isForDoctests(call) && !setup.hasRunner
        ? [`--config=target.${JSON.stringify(setup.target)}.runner=${runner}`]
        : [];
    return {
      folder,
      args: this.#argsOf(call, options),
      env: isForDoctests(call) ? setup.env : { ...setup.env, LLVM_PROFILE_FILE: profile },
      finalArgs: () => (this.#broken.has(folder) ? null : this.#argsOf(call, options)),
      onEnd: async (result) => {
        await this.#observer.noteRun(setup, calls, outputs, result);
        // Each example has a binary of several megabytes.
        rmSync(own, { recursive: true, force: true, maxRetries: 3 });
      },
    };
  }

  #argsOf(call: Call, options: readonly string[]): string[] {
    const skips = (this.#skips.get(call) ?? []).flatMap((word) => ['--skip', word]);
    const forHarness = [...skips, ...this.#user.harness, ...call.filters];
    return [...call.args, ...this.#user.cargo, ...options, ...(forHarness.length > 0 ? ['--', ...forHarness] : [])];
  }

  #building(folder: string, args: string[], read: (stdout: string) => void): Step {
    const setup = this.#setupOf(folder);
    return {
      folder,
      args,
      env: setup.env,
      quiet: true,
      finalArgs: () => (this.#broken.has(folder) ? null : args),
      onEnd: async (result) => {
        if (result.status !== 0 && !hasBuilt(result.stdout)) this.#broken.add(folder);
        await this.#observer.noteBuild(setup, result);
        read(result.stdout);
      },
    };
  }

  /** The user's options, without those that Cargo rejects beside ours. */
  #quietOptions(): string[] {
    return ['--message-format', '--no-run'].reduce(withoutOption, this.#user.cargo);
  }

  #setupOf(folder: string): Setup {
    return this.#setups.get(folder) as Setup;
  }
}
