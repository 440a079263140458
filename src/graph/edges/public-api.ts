// The `public_api` heuristic: a test calls a method on a value of unknown type, and exactly one of the types that
// its file imports has that method. It takes the import and the call together; neither counts alone.
import type { SourceFile } from '../../languages/workspace.ts';
import { closure, memoize, unique } from '../../support/collections.ts';
import type { Draft } from '../draft.ts';
import type { Resolver } from '../resolver.ts';
import { functionsIn, isModule, type Thing, typeOf } from '../things.ts';
import type { Node } from '../types.ts';
import { CHANCES } from './chances.ts';

export class PublicApi {
  readonly #draft: Draft;
  readonly #resolver: Resolver;

  constructor(draft: Draft, resolver: Resolver) {
    this.#draft = draft;
    this.#resolver = resolver;
  }

  /** Adds the edge for one call, and says whether there was one. */
  connect(from: Node, name: string, chance: number, accepts: (method: Node) => boolean): boolean {
    if (!from.testCode || from.file.language.commonMethods.has(name)) return false;
    const methods = this.#importedMethods(from.file)(name).filter(accepts);
    const [method] = methods;
    if (!method || methods.length > 1 || method.testCode) return false;
    this.#draft.connect(from, method, 'public_api', CHANCES.publicApi * chance);
    return true;
  }

  readonly #importedMethods = memoize((file: SourceFile) => {
    const types = this.#importedTypes(file);
    return memoize((name: string) =>
      unique(types.flatMap((type) => functionsIn(this.#resolver.members.lookup(type, name)))),
    );
  });

  /** Importing a module whole imports the types that it exports. */
  #importedTypes(file: SourceFile): Thing[] {
    const { members } = this.#resolver;
    const imported = file.facts.imported.flatMap((value) => this.#resolver.resolve(file, value));
    const modules = closure(imported.filter(isModule) as Thing[], (module) => members.basesOf(module).filter(isModule));
    const things = [...imported, ...[...modules].flatMap((module) => members.allOwn(module))];
    return unique(things.map(typeOf)).filter(
      (type) => !isModule(type) && type.kind !== 'foreign' && members.partsOf(type).length > 0,
    );
  }
}
