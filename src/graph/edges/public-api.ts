// The `public_api` heuristic: a test calls a method on a value of unknown type, and exactly one of the types that
// its file imports has a method of that name. Example: `import { Cart } …; load().total()` reaches `Cart.total`.

import { memoize, reachableFrom, unique } from '../../support/collections.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import type { GraphBuilder } from '../build/graph-builder.ts';
import { functionsIn, isModule, type Referent, typeOf } from '../resolve/referents.ts';
import type { Resolver } from '../resolve/resolver.ts';
import type { Node } from '../types.ts';
import { WEIGHTS } from './weights.ts';

export class PublicApi {
  readonly #builder: GraphBuilder;
  readonly #resolver: Resolver;
  #last: { file: SourceFile; methodsNamed(name: string): Node[] } | undefined;

  constructor(builder: GraphBuilder, resolver: Resolver) {
    this.#builder = builder;
    this.#resolver = resolver;
  }

  /** Adds the edge for one call, if the heuristic applies. Returns whether it did. */
  connect(from: Node, name: string, weight: number, fits: (method: Node) => boolean): boolean {
    if (!from.testCode || from.file.language.semantics.commonMethods.has(name)) return false;
    const methods = this.#importedMethods(from.file)(name).filter(fits);
    const [method] = methods;
    if (!method || methods.length > 1 || method.testCode) return false;
    this.#builder.connect(from, method, 'public_api', WEIGHTS.publicApi * weight);
    return true;
  }

  /** Files are linked one after another, so only the last one's types are kept. */
  #importedMethods(file: SourceFile): (name: string) => Node[] {
    if (this.#last?.file !== file) {
      const types = this.#importedTypes(file);
      const methodsNamed = (name: string): Node[] =>
        unique(types.flatMap((type) => functionsIn(this.#resolver.members.lookup(type, name))));
      this.#last = { file, methodsNamed: memoize(methodsNamed) };
    }
    return this.#last.methodsNamed;
  }

  /** `import * as shop` counts as importing every type that the module exports. */
  #importedTypes(file: SourceFile): Referent[] {
    const { members } = this.#resolver;
    const imported = file.facts.imported.flatMap((value) => this.#resolver.resolve(file, value));
    const modules = reachableFrom(imported.filter(isModule) as Referent[], (module) =>
      members.basesOf(module).filter(isModule),
    );
    const referents = [...imported, ...[...modules].flatMap((module) => members.allOwn(module))];
    return unique(referents.map(typeOf)).filter(
      (type) => !isModule(type) && type.kind !== 'external' && members.partsOf(type).length > 0,
    );
  }
}
