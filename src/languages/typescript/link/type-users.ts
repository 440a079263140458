// The tools through which a change to a type alone can fail a test.
import { isWithin } from '../../../support/paths.ts';
import type { LinkInput } from '../../linker.ts';
import { DECLARATION_FILE } from '../names.ts';
import type { Packages } from '../project/packages.ts';

/** They check types as they load a file, or generate code from them. */
const TYPE_CHECKERS = ['ts-jest', 'jest-preset-angular', 'ts-mocha', 'typia', '@deepkit/type'];
/** These compile TypeScript themselves. Beside them, ts-node is only for scripts and configuration. */
const COMPILING_RUNNERS = ['vitest', 'jest'];
const OTHER_RUNNERS = ['mocha', 'ava', 'tap', 'jasmine'];

export class TypeUsers {
  readonly #packages: Packages;
  readonly #declarations: string[];
  readonly #vueFiles: string[];

  constructor({ files }: LinkInput, packages: Packages) {
    this.#packages = packages;
    this.#declarations = [...files].filter(isDeclarationFile);
    this.#vueFiles = [...files].filter((path) => path.endsWith('.vue'));
  }

  checksTypes(file: string): boolean {
    const hasAny = (names: string[]): boolean => names.some((name) => this.#packages.dependsOn(file, name));
    return hasAny(TYPE_CHECKERS) || (hasAny(['ts-node']) && (hasAny(OTHER_RUNNERS) || !hasAny(COMPILING_RUNNERS)));
  }

  /** Vue's compiler turns the imported type in `defineProps<Props>()` into checks at run time. */
  usesTypes(test: string): boolean {
    const mayLoad = (path: string): boolean =>
      isWithin(path, this.#folderOf(test)) || this.#packages.dependsOn(test, 'vue');
    return this.checksTypes(test) || this.#vueFiles.some(mayLoad);
  }

  /** A type checker reads the `.d.ts` files of the test's package although nothing imports them. */
  declarationsFor(test: string): string[] {
    return this.checksTypes(test) ? this.#declarations.filter((path) => isWithin(path, this.#folderOf(test))) : [];
  }

  #folderOf(file: string): string {
    return this.#packages.above(file)[0]?.folder ?? '.';
  }
}

function isDeclarationFile(path: string): boolean {
  return DECLARATION_FILE.test(path) && !/(?:^|\/)(?:node_modules|dist)\//.test(path);
}
