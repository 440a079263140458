// Cargo has no test script, so what a project tests beyond plain `cargo test` shows only in its workflows.
import { joinPath } from '../../../support/paths.ts';
import type { Package } from './types.ts';

export const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;

/** Captures the options of `cargo test` or `cargo nextest run`. `cargo +nightly test` needs another compiler. */
const TEST_COMMAND = /^[^#\n]*?\bcargo (?:\+stable )?(?:(?:hack )?test|nextest run|llvm-cov)\b([^#\n;&|]*)/gm;
/** The last two are cargo-hack's. */
const ALL_FEATURES = /\s--(?:all-features|each-feature|feature-powerset)\b/;
const ALL_MEMBERS = /\s--(?:workspace|all)(?!\S)/;

export class WorkflowOptions {
  /** The options of each command that runs tests. */
  readonly #commands: string[];

  constructor(workflows: Iterable<string>) {
    this.#commands = [...workflows]
      .flatMap((text) => [...text.replaceAll('\\\n', ' ').matchAll(TEST_COMMAND)])
      .map(([, options = '']) => options);
  }

  enables(feature: string): boolean {
    return this.#commands.some((each) => ALL_FEATURES.test(each) || valuesOf(each, '--features|-F').includes(feature));
  }

  /** Whether a command tests the package by its name or by the path of its manifest. */
  names({ name, folder }: Package): boolean {
    return this.#commands.some(
      (each) =>
        valuesOf(each, '--package|-p').includes(name) ||
        valuesOf(each, '--manifest-path').some((path) => joinPath(path, '..') === folder),
    );
  }

  /** Whether a command with `--workspace` tests the member. Null if there is no such command. */
  testsMember({ name }: Package): boolean | null {
    const commands = this.#commands.filter((each) => ALL_MEMBERS.test(each));
    return commands.length > 0 ? commands.some((each) => !valuesOf(each, '--exclude').includes(name)) : null;
  }
}

/** `a` and `b` for `--features a,b`, `--features="a b"` or `-F a -F b`. */
function valuesOf(options: string, names: string): string[] {
  const uses = options.matchAll(new RegExp(`\\s(?:${names})[= ]("[^"]*"|'[^']*'|\\S+)`, 'g'));
  return [...uses].flatMap(([, value = '']) => value.split(/["'\s,]+/));
}
