// Follows paths through a file's variables, and records where they leave the file's own code.
import type { PathPattern } from '../../facts/file-reads.ts';
import type { ValueId } from '../../facts/ids.ts';
import { isAnchored, namedPath } from './path-patterns.ts';
import type { WalkState } from './walk-state.ts';

/** The name of a method that may take a folder: `linter.lintFiles('src')`, but not `image.getAttribute('src')`. */
export const TAKES_PATHS =
  /file|dir|folder|path|glob|scan|walk|read|load|lint|check|analy|build|bundle|compile|watch|run|invoke/i;

export class PathFacts {
  readonly #words = new Set<string>();
  readonly #walk: WalkState;
  readonly #ofVariable = new Map<ValueId, PathPattern>();

  constructor(walk: WalkState) {
    this.#walk = walk;
  }

  /** The path that was last assigned to the variable. Failing that, its name is looked up once all files are known. */
  of(variable: ValueId, name: string): PathPattern {
    return this.#ofVariable.get(variable) ?? namedPath(name);
  }

  assign(variable: ValueId, path: PathPattern): void {
    const value = this.#walk.values.get(variable);
    if (value.kind !== 'variable') return;
    if (path.base.kind !== 'unknown' || path.pattern !== '') this.#ofVariable.set(variable, path);
    if (['module', 'variable', 'class'].includes(this.#walk.unit.kind)) this.publish(value.name, path);
  }

  /**
   * Records a path that other code can get by a name: that of a constant, an attribute or a function that returns it.
   */
  publish(name: string, path: PathPattern): void {
    // `ROOT / "rules"` is a path, but `total / count` is not.
    const extendsName = path.base.kind === 'name' && /^\/[^*]/.test(path.pattern);
    if (name !== '' && (isAnchored(path) || extendsName)) this.#walk.facts.namedPaths.push([name, path]);
  }

  returned(path: PathPattern): void {
    const { name } = this.#walk.unit;
    this.publish(name.slice(name.lastIndexOf('.') + 1), path);
  }

  /** Records the paths among the arguments of a call that is not known to read them. */
  passed(callee: string, isImported: boolean, paths: readonly PathPattern[]): void {
    const { facts, unitId: unit } = this.#walk;
    for (const path of paths) if (isAnchored(path)) facts.reads.push({ kind: 'argument', unit, path, callee });
    if (!isImported && !TAKES_PATHS.test(callee)) return;
    for (const { pattern } of paths) if (pattern !== '') this.#addWords(pattern);
  }

  #addWords(pattern: string): void {
    for (const word of pattern.split('/')) {
      if (this.#words.has(word) || !/^[\w.-]+$/.test(word)) continue;
      this.#words.add(word);
      this.#walk.facts.passedWords.push(word);
    }
  }
}
