// Reads and validates the inputs of both actions. To add one, add a row to its schema and an entry to its action.yml.
import { isAbsolute, sep } from 'node:path';
import { getInput } from '@actions/core';
import * as v from 'valibot';
import { ANNOTATION_KINDS, type AnnotationKind } from '../render/annotations.ts';
import { TESTS_RUN } from '../schema/comparison.ts';
import { MAX_SHARDS } from '../schema/runs.ts';
import { InputError } from '../support/errors.ts';
import { joinPath } from '../support/paths.ts';

interface AnnotationChoice {
  kinds: AnnotationKind[];
  limit: number;
}

const DEFAULT_ANNOTATION_LIMIT = 50;
const MAX_KEY_LENGTH = 100;
const SHARD_COUNT = `a whole number from 1 to ${MAX_SHARDS}`;

const ANNOTATION_WORDS = new Map<string, AnnotationKind[]>([
  ['all', ANNOTATION_KINDS],
  ['none', []],
  ...ANNOTATION_KINDS.map((kind): [string, AnnotationKind[]] => [kind, [kind]]),
]);

const Text = v.optional(v.string());

const Flag = v.pipe(
  v.string(),
  v.toLowerCase(),
  v.picklist(['true', 'false'], 'true or false'),
  v.transform((word) => word === 'true'),
);

const Lines = v.pipe(
  v.string(),
  v.transform((text) => text.split('\n').flatMap((line) => line.trim() || [])),
);

/** No paths mean `auto`. */
const Recordings = v.pipe(
  v.string(),
  v.transform((text) => (text === 'none' ? text : v.parse(Lines, text === 'auto' ? '' : text))),
);

const Percentage = v.pipe(
  v.string(),
  v.regex(/^\d+(\.\d+)?%?$/, 'a number from 0 to 100'),
  v.transform(Number.parseFloat),
  v.maxValue(100, 'a number from 0 to 100'),
);

const ShardCount = v.pipe(
  v.string(),
  v.regex(/^[1-9]\d*$/, SHARD_COUNT),
  v.transform(Number),
  v.maxValue(MAX_SHARDS, SHARD_COUNT),
);

const Annotations = v.pipe(
  v.string(),
  v.transform((text) => text.split(/[\s,]+/).filter(Boolean)),
  v.everyItem(
    (word) => isCount(word) || ANNOTATION_WORDS.has(word),
    `any of ${[...ANNOTATION_WORDS.keys()].join(', ')}, and a maximum number to show`,
  ),
  v.transform(toAnnotationChoice),
);

const Key = v.pipe(
  v.string(),
  v.regex(new RegExp(`^\\P{Cc}{0,${MAX_KEY_LENGTH}}$`, 'u'), `one line of at most ${MAX_KEY_LENGTH} characters`),
);

const ArtifactName = v.pipe(v.string(), v.regex(/^[^":<>|*?\\/\p{Cc}]+$/u, 'a name without any of " : < > | * ? \\ /'));

const Inputs = v.object({
  'github-token': v.optional(v.string(), ''),
  coverage: v.optional(Lines, ''),
  'source-root': Text,
  'base-ref': Text,
  'working-directory': v.optional(v.string(), '.'),
  config: Text,
  'detect-spawns': v.optional(Flag),
  comment: v.optional(Flag, 'true'),
  'comment-key': v.optional(Key, ''),
  check: v.optional(Flag, 'true'),
  annotations: v.optional(Annotations, 'all'),
  artifact: v.optional(Flag, 'true'),
  'artifact-name': v.optional(ArtifactName),
  'min-changed-line-coverage': v.optional(Percentage),
  'fail-on-missing-coverage': v.optional(Flag, 'false'),
  'require-test-changes': v.optional(Flag, 'false'),
  'mutation-results': Text,
  junit: v.optional(Lines, ''),
  shards: v.optional(ShardCount),
  timings: v.optional(Lines, ''),
  'base-report': v.optional(v.string(), 'auto'),
  'tests-run': v.optional(v.picklist(TESTS_RUN, 'auto, all or affected'), 'auto'),
  'max-coverage-drop': v.optional(Percentage),
  recording: v.optional(Recordings, 'auto'),
});
export type Inputs = v.InferOutput<typeof Inputs>;

const SetupInputs = v.object({
  ...v.pick(Inputs, ['github-token', 'base-ref', 'working-directory', 'comment-key']).entries,
  recording: v.optional(v.picklist(['auto', 'none'], 'auto or none'), 'auto'),
});
export type SetupInputs = v.InferOutput<typeof SetupInputs>;

export const INPUT_NAMES = Object.keys(Inputs.entries);
export const SETUP_INPUT_NAMES = Object.keys(SetupInputs.entries);

export function readInputs(): Inputs {
  return read(Inputs, INPUT_NAMES);
}

export function readSetupInputs(): SetupInputs {
  return read(SetupInputs, SETUP_INPUT_NAMES);
}

function read<Schema extends v.GenericSchema>(schema: Schema, names: readonly string[]): v.InferOutput<Schema> {
  // An expression with no value, such as `${{ matrix.missing }}`, gives an empty input. That selects the default.
  const given = Object.fromEntries(names.map((name) => [name, getInput(name) || undefined]));
  const result = v.safeParse(schema, given, { abortPipeEarly: true });
  if (result.success) return result.output;
  const messages = result.issues.map(({ path, message }) => {
    const name = String(path?.[0].key);
    return `The input "${name}" is ${JSON.stringify(given[name])}, but must be ${message}.`;
  });
  throw new InputError(messages.join(' '));
}

/** The input `artifact-name`, or else a name made from `comment-key`, so that each key has its own artifact. */
export function artifactName({ 'artifact-name': name, 'comment-key': key }: Inputs): string {
  return name ?? withKey('testreach-report', key);
}

export function baseArtifactName({ 'comment-key': key }: Inputs): string {
  return withKey('testreach-base', key);
}

export function recordingArtifactName({ 'comment-key': key }: Pick<Inputs, 'comment-key'>): string {
  return withKey('testreach-recording', key);
}

function withKey(name: string, key: string): string {
  return key ? `${name}-${encodeURIComponent(key).replaceAll('*', '%2A')}` : name;
}

/**
 * Makes a path in an input relative to the repository root. With `prefix` (the working directory) `web`,
 * `out/lcov.info` becomes `web/out/lcov.info`. An absolute path is unchanged.
 */
export function toRepositoryPath(prefix: string, path: string): string {
  return isAbsolute(path) ? path : joinPath(prefix, path.replaceAll(sep, '/'));
}

/** `["missed-lines", "20"]` means at most 20 annotations of that kind. If no kind is named, all are shown. */
function toAnnotationChoice(words: string[]): AnnotationChoice {
  const named = words.filter((word) => !isCount(word));
  return {
    kinds: named.length > 0 ? named.flatMap((word) => ANNOTATION_WORDS.get(word) ?? []) : ANNOTATION_KINDS,
    limit: Number(words.findLast(isCount) ?? DEFAULT_ANNOTATION_LIMIT),
  };
}

function isCount(word: string): boolean {
  return /^\d+$/.test(word);
}
