// A recording in memory. `schema/recording.ts` describes the fields.
import { OUTCOMES, type Outcome, type StoredRecording } from '../../schema/recording.ts';

export interface Recording extends Pick<StoredRecording, 'commit' | 'platform' | 'runtimes' | 'uncommitted'> {
  unobserved: string[];
  shared: SharedActivity[];
  tests: TestRecord[];
}

/** A path, a NUL and a function's key. */
export type FunctionId = string;

export interface Activity {
  ran: FunctionId[];
  loaded: string[];
  read: string[];
  listed: string[];
  uses: SharedActivity[];
  unfollowed: boolean;
}

export interface SharedActivity extends Activity {
  loading: string[];
}

export interface CaseRecord extends Activity {
  name: string;
  outcome: Outcome;
  seconds: number;
}

export interface TestRecord extends Activity {
  file: string;
  outcome: Outcome;
  seconds: number;
  sharesProcess: boolean;
  byCase: boolean;
  cases: CaseRecord[];
}

export function functionId(file: string, key: string): FunctionId {
  return `${file}\0${key}`;
}

export function partsOf(id: FunctionId): [file: string, key: string] {
  const end = id.indexOf('\0');
  return [id.slice(0, end), id.slice(end + 1)];
}

export function activitiesOf({ shared, tests }: Recording): Activity[] {
  return [...shared, ...tests.flatMap((test) => [test, ...test.cases])];
}

export function worstOutcome(outcomes: readonly Outcome[]): Outcome {
  return OUTCOMES.findLast((outcome) => outcomes.includes(outcome)) ?? 'partial';
}
