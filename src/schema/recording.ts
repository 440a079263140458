// What each test ran, loaded and read at one commit. Users store it, so its format has a version.
import * as v from 'valibot';
import { Count, Path, Sha } from './common.ts';

export const RECORDING_VERSION = 1;

/** Indexes into one of the recording's lists, as ranges: `0-3,7`. See `support/index-sets.ts`. */
const IndexSet = v.pipe(v.string(), v.regex(/^[\d,-]*$/));

/** `skipped` and `failed` apply to a file if they apply to any of its cases. `partial`: a filter or an early exit cut it short. */
export const OUTCOMES = ['passed', 'skipped', 'partial', 'failed'] as const;
export const Outcome = v.picklist(OUTCOMES);
export type Outcome = v.InferOutput<typeof Outcome>;

const activity = {
  /** Into `functions`. */
  ran: IndexSet,
  /** Into `paths`: the modules that were loaded, the files that were read or looked for, and the folders that were listed. */
  loaded: IndexSet,
  read: IndexSet,
  listed: IndexSet,
  /** Into `shared`. */
  uses: IndexSet,
  /** It ran code that the recorder could not follow, as in a child process, so the sets above are incomplete. */
  unfollowed: v.boolean(),
};

const result = { outcome: Outcome, seconds: v.pipe(v.number(), v.finite(), v.minValue(0)) };

const StoredCase = v.object({ name: v.string(), ...result, ...activity });

/** Its own activity is what happened outside its cases, and counts for all of them. */
const StoredTest = v.object({
  file: Path,
  ...result,
  /** Its modules were not loaded afresh for it, so it may have used what another test file left in them. */
  shares_process: v.boolean(),
  /** `cases` has all its cases, and nothing failed or was skipped outside them. */
  by_case: v.boolean(),
  ...activity,
  cases: v.array(StoredCase),
});

/** Code that ran once for several tests: the start-up of a process, a shared fixture, or the loading of a module. */
const StoredShared = v.object({
  /** Into `paths`. It also counts for every test that loads one of these modules. */
  loading: IndexSet,
  ...activity,
});

export const StoredRecording = v.object({
  recording_version: v.literal(RECORDING_VERSION),
  commit: Sha,
  /** As Node names it: `linux`, `darwin`, `win32`. */
  platform: v.string(),
  runtimes: v.array(v.object({ name: v.string(), version: v.string() })),
  /** The files that differed from the commit, each with the SHA-256 of its text. Null if it had none. */
  uncommitted: v.array(v.object({ file: Path, hash: v.nullable(v.string()) })),
  paths: v.array(Path),
  /** The index of a path, and a key from `analysis/recording/function-keys.ts`. */
  functions: v.array(v.tuple([Count, v.string()])),
  /** Into `paths`: the files that a test may use without the recorder seeing it. */
  unobserved: IndexSet,
  shared: v.array(StoredShared),
  tests: v.array(StoredTest),
});
export type StoredRecording = v.InferOutput<typeof StoredRecording>;
