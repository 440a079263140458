// Cargo has no test script, so what a project tests beyond plain `cargo test` shows only in its workflows.

export const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;

export interface WorkflowOptions {
  /** Some step tests every member of the workspace. */
  allMembers: boolean;
  /** Whether some step tests with this feature on. */
  enables(feature: string): boolean;
}

/** Captures the options of `cargo test` or `cargo nextest run`. `cargo +nightly test` needs another compiler. */
const TEST_COMMAND = /^[^#\n]*?\bcargo (?:\+stable )?(?:test|nextest run|llvm-cov)\b([^#\n;&|]*)/gm;
const FEATURE_LIST = /\s(?:--features|-F)[= ](?:"([^"]*)"|'([^']*)'|(\S+))/g;

export function readWorkflowOptions(workflows: Iterable<string>): WorkflowOptions {
  const options = [...workflows]
    .flatMap((text) => [...text.replaceAll('\\\n', ' ').matchAll(TEST_COMMAND)])
    .map(([, own]) => own)
    .join(' ');
  const words = new Set(options.split(/\s+/));
  const features = [...options.matchAll(FEATURE_LIST)].flatMap(([, ...lists]) => lists.join(' ').split(/[\s,]+/));
  return {
    // The members that `--exclude` names may not build, so a command that has it is not followed.
    allMembers: (words.has('--workspace') || words.has('--all')) && !words.has('--exclude'),
    enables: (feature) => words.has('--all-features') || features.includes(feature),
  };
}
