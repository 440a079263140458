// The project model: a language's packages, their test runners, and each runner's rules. It is read from manifests and
// configuration files before any code is parsed, because it decides which files are parsed as tests.
import type { Linker, LinkInput } from './linker.ts';

export interface ProjectModel {
  /**
   * Whether a runner's rules make this a file of tests, whatever its name and folder suggest: `checks/cart.py` under
   * `python_files = checks/*.py`. False for source that only has inline tests. `hints` come from `hintsIn`.
   */
  isTestFile(path: string, hints: readonly string[]): boolean;
  /** Whether a tool adds imports to the file for the names that it uses and does not declare, as Nuxt does. */
  hasAutoImports?(path: string): boolean;
  /** Files that look like source, but that another file declares as test code: `#[cfg(test)] mod helpers;`. */
  findTestOnlyFiles?(input: LinkInput): string[];
  /** Creates the linker, once the language's files have been parsed. */
  link(input: LinkInput): Promise<Linker>;
}
