// The optional configuration file.
import { readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as v from 'valibot';
import { InputError, messageOf } from '../support/errors.ts';
import { parseYamlDocument } from '../support/yaml.ts';
import { closestWord } from './closest-word.ts';
import { pathInside, realPath } from './disk.ts';

export const CONFIG_LIMIT_BYTES = 256 * 1024;

const DEFAULT_PATHS = ['.github/testreach.yml', '.github/testreach.yaml'];

const Text = v.pipe(
  v.string('must be a string or a list of strings'),
  v.trim(),
  v.nonEmpty('must not contain an empty entry'),
  v.excludes('\uFFFD', 'contains text that is not UTF-8. Save the file as UTF-8'),
);
const Glob = v.pipe(
  Text,
  // A file matches a list if it matches any glob, so `!src/a.ts` would match nearly every file instead of excluding
  // one. The extglob `!(a|b)` is allowed.
  v.check((glob) => !/^!(?!\()/.test(glob), 'cannot contain a glob that starts with "!". List only what should match'),
  v.transform((glob) => glob.replace(/^\.?\//, '')),
);

/** An optional list. A single value counts as a list of one: `exclude: legacy` means `exclude: [legacy]`. */
function listOf(item: v.GenericSchema<string>) {
  return v.nullish(
    v.pipe(
      v.unknown(),
      v.transform((value) => [value].flat()),
      v.array(item),
    ),
    [],
  );
}

const Globs = v.pipe(
  v.unknown(),
  v.transform((value) => [value].flat()),
  v.array(Glob),
);

const TestTrigger = v.strictObject({ files: Globs, tests: Globs }, 'needs exactly "files" and "tests" in each entry');

const ComputedLoad = v.strictObject({ files: Globs, loads: Globs }, 'needs exactly "files" and "loads" in each entry');

const TestCommand = v.strictObject(
  {
    tests: Globs,
    /** The command. The test files are appended to it as arguments. */
    run: v.pipe(
      v.union([Text, v.array(Text)], 'needs a command under "run"'),
      v.check(
        (run) => typeof run !== 'string' || !/["'|&;<>$]/.test(run),
        'does not use a shell: give "run" as a list of arguments',
      ),
      v.transform((run) => (typeof run === 'string' ? run.split(/\s+/) : run)),
      v.minLength(1, 'needs a command under "run"'),
    ),
    folder: v.nullish(Text, '.'),
    /** How the test files are given to the command: `tests/test_cart.py`, `tests.test_cart`, `./tests`, or not at all. */
    files_as: v.nullish(
      v.picklist(['paths', 'labels', 'folders', 'none'], 'needs paths, labels, folders or none under "files_as"'),
      'paths',
    ),
  },
  'needs "tests" and "run" in each entry, and may also have "folder" and "files_as"',
);

const Budget = v.nullish(
  v.config(v.pipe(v.number(), v.integer(), v.minValue(0)), { message: 'must be a whole number, 0 or more' }),
  0,
);
const Percentage = v.config(v.pipe(v.number(), v.minValue(0), v.maxValue(100)), {
  message: 'must be a number from 0 to 100',
});

/** To add a key, add a row. A key that is written with no value has its default. */
const Config = v.object({
  /** If empty, source is recognised by the conventions in workspace/file-roles.ts. */
  source_roots: listOf(Text),
  test_roots: listOf(Text),
  test_patterns: listOf(Glob),
  exclude: listOf(Glob),
  generated: listOf(Glob),
  /** Changed files that select no test. */
  ignore_changes: listOf(Glob),
  /** Changed files that select the given tests, besides any that the analysis finds. */
  test_triggers: v.nullish(v.array(TestTrigger, 'must be a list of entries with "files" and "tests"'), []),
  /** All that the computed imports, workers and started programs of some files can load. */
  computed_loads: v.nullish(v.array(ComputedLoad, 'must be a list of entries with "files" and "loads"'), []),
  /** Commands that replace the detected runner for some test files. */
  test_commands: v.nullish(v.array(TestCommand, 'must be a list of entries with "tests" and "run"'), []),
  detect_spawns: v.nullish(v.boolean('must be true or false'), false),
  /** Limits that mutation results must meet. Despite their names, these five keys apply to every mutation tool. */
  mutmut_result_ratchet_enabled: v.nullish(v.boolean('must be true or false'), false),
  mutmut_max_survivors: Budget,
  mutmut_max_suspicious: Budget,
  mutmut_max_timeouts: Budget,
  mutmut_min_score: v.nullish(Percentage, 0),
  /** The fewest entries that `[tool.mutmut].only_mutate` may have. */
  mutmut_target_min: Budget,
  /** The arguments that a sweep passes to mutmut, before the names of the mutants. */
  mutmut_args: v.nullish(
    v.config(v.tupleWithRest([v.literal('run')], v.string()), {
      message: 'must be a list of strings that starts with "run"',
    }),
    ['run'],
  ),
  ratchet_baseline_path: v.nullish(v.pipe(v.string('must be a path'), Text), '.github/testreach-baseline.json'),
});
export type Config = v.InferOutput<typeof Config>;

export const defaultConfig: Config = v.parse(Config, {});

/** `path` is absolute or relative to the root. Without it, the default file is read if there is one. */
export async function loadConfig({ root }: { root: string }, path?: string): Promise<Config> {
  const file = path ?? findDefault(root);
  if (file === undefined) return defaultConfig;
  try {
    const config = validate(parseStrictly(readText(root, file)));
    return {
      ...config,
      test_commands: config.test_commands.map((entry) => ({
        ...entry,
        folder: checkFolder(root, 'test_commands', entry.folder),
      })),
      source_roots: config.source_roots.map((folder) => checkFolder(root, 'source_roots', folder)),
      test_roots: config.test_roots.map((folder) => checkFolder(root, 'test_roots', folder)),
    };
  } catch (error) {
    throw new InputError(`Cannot use the configuration ${file}: ${messageOf(error)}`, { cause: error });
  }
}

function findDefault(root: string): string | undefined {
  const found = DEFAULT_PATHS.filter((path) => realPath(join(root, path)));
  if (found.length > 1) throw new InputError(`Both ${found.join(' and ')} exist. Remove one.`);
  return found[0];
}

function readText(root: string, file: string): string {
  const real = realPath(resolve(root, file));
  if (!real) throw new Error('it does not exist. Give its path from the repository root.');
  if (!pathInside(realPath(root) ?? root, real)) throw new Error('it is outside the repository. Move it inside.');
  const stats = statSync(real);
  if (!stats.isFile()) throw new Error('it is not a file.');
  if (stats.size > CONFIG_LIMIT_BYTES)
    throw new Error(`it is larger than the limit of ${CONFIG_LIMIT_BYTES / 1024} KiB.`);
  const text = new TextDecoder().decode(readFileSync(real));
  if (text.includes('\0')) throw new Error('it is not UTF-8 text. Save it as UTF-8.');
  return text;
}

function parseStrictly(text: string): unknown {
  const document = parseYamlDocument(text);
  try {
    // A warning means that something was dropped. For example, the value `!src/**` is read as a tag.
    const [problem] = [...document.errors, ...document.warnings];
    if (problem) throw problem;
    return document.toJS() ?? {};
  } catch (error) {
    const hint = /alias/i.test(messageOf(error)) ? ' Put a glob that starts with * in quotes.' : '';
    throw new Error(`it is not valid YAML. ${messageOf(error).replace(/:\n.*/s, '')}.${hint}`);
  }
}

function validate(data: unknown): Config {
  const keys = Object.keys(Config.entries);
  if (typeof data !== 'object' || data === null || Array.isArray(data)) {
    throw new Error('it must consist of lines of the form "key: value".');
  }
  const unknown = Object.keys(data).find((key) => !keys.includes(key));
  if (unknown !== undefined) {
    throw new Error(
      `unknown key "${unknown}". Did you mean "${closestWord(unknown, keys)}"? The keys are ${keys.join(', ')}.`,
    );
  }
  const result = v.safeParse(Config, data);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(`${issue.path?.[0].key} ${issue.message}.`);
}

/** Returns a configured folder as a repository path. It must exist, or a typo would silently match no files. */
function checkFolder(root: string, key: string, folder: string): string {
  const path = pathInside(root, join(root, folder.replaceAll('\\', '/')));
  if (path === null) throw new Error(`${key} names "${folder}", which is outside the repository.`);
  if (!realPath(join(root, path))) {
    throw new Error(`${key} names "${folder}", which does not exist. Give a folder's path from the repository root.`);
  }
  return path;
}
