// Checks one `[tool.mutmut]` table. mutmut silently ignores unknown keys and missing paths, so after a typing mistake
// it mutates or tests the wrong files.
import picomatch from 'picomatch';
import { parse } from 'smol-toml';
import { stringsOf, type Table, tableAt } from '../../languages/shared/toml.ts';
import { closestWord } from '../../repo/closest-word.ts';
import { messageOf } from '../../support/errors.ts';
import { wordSet } from '../../support/name-lists.ts';
import { isWithin, joinPath } from '../../support/paths.ts';

/** The keys that mutmut 3.10 reads. */
const LIST_KEYS = wordSet(`
  source_paths paths_to_mutate only_mutate do_not_mutate do_not_mutate_patterns also_copy tests_dir
  pytest_add_cli_args pytest_add_cli_args_test_selection pytest_add_cli_args_clean_run pytest_add_cli_args_stats_run
  type_check_command disable_mutation_types cache_invalidation_files cache_invalidation_exclude preload_modules
`);
const OTHER_KEYS = wordSet(`
  debug max_stack_depth mutate_only_covered_lines timeout_multiplier timeout_constant mutants_dir use_setproctitle
  track_dependencies dependency_tracking_depth on_dependency_change use_git_change_detection process_isolation
  forkserver_warmup max_forkserver_restarts preload_modules_file log_to_file log_file_path
`);
const KEYS = [...LIST_KEYS, ...OTHER_KEYS];

const PATH_KEYS = ['source_paths', 'paths_to_mutate', 'also_copy', 'tests_dir'];
const PATTERN_KEYS = ['only_mutate', 'do_not_mutate'];

export interface MutmutConfig {
  /** The entries of `only_mutate`. */
  targets: string[];
  problems: string[];
}

/** `files` are relative to the folder of the pyproject.toml whose text this is. */
export function checkMutmutConfig(text: string, files: readonly string[]): MutmutConfig {
  let table: Table;
  try {
    table = tableAt(parse(text), 'tool', 'mutmut');
  } catch (error) {
    const problem = `cannot be read (${messageOf(error).split('\n', 1)[0]}). Fix the file`;
    return { targets: [], problems: text.includes('tool.mutmut') ? [problem] : [] };
  }
  return {
    targets: stringsOf(table.only_mutate),
    problems: Object.entries(table).flatMap(([key, value]) => problemsOf(key, value, files)),
  };
}

function problemsOf(key: string, value: unknown, files: readonly string[]): string[] {
  if (!KEYS.includes(key))
    return [`has the key "${key}", which mutmut ignores. The nearest is "${closestWord(key, KEYS)}"`];
  if (!LIST_KEYS.has(key)) return [];
  if (!Array.isArray(value) || value.some((item) => typeof item !== 'string')) {
    return [`needs a list of strings for ${key}, as in ${key} = ["…"]`];
  }
  return stringsOf(value).flatMap((entry) => entryProblem(key, entry, files) ?? []);
}

function entryProblem(key: string, entry: string, files: readonly string[]): string | null {
  if (PATH_KEYS.includes(key) && !files.some((file) => isWithin(file, joinPath(entry)))) {
    return `names "${entry}" in ${key}, which is not in the repository. Give a file or folder, with no wildcard`;
  }
  if (PATTERN_KEYS.includes(key) && !files.some(fnmatch(entry))) {
    return `names "${entry}" in ${key}, which matches no file. Give a file, or a pattern such as "src/api/*"`;
  }
  return null;
}

/**
 * Matches as Python's `fnmatch` does, where `*` also matches `/`: `src/*` matches `src/api/a.py`. For that, each `/` is
 * replaced by a character that picomatch does not treat as a separator.
 */
function fnmatch(pattern: string): (path: string) => boolean {
  const flat = (path: string): string => path.replaceAll('/', '\u2215');
  const isMatch = picomatch(flat(pattern) || '\u2215', {
    dot: true,
    posix: true,
    nobrace: true,
    noext: true,
    nonegate: true,
  });
  return (path) => isMatch(flat(path));
}
