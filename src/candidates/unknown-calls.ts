// Finds the calls whose target is not known, and which may therefore do I/O: `ask()` after `ask = input`.

import type { ValueId } from '../facts/ids.ts';
import type { LinkedGraph } from '../graph/build/assemble.ts';
import { functionsIn, isInitialiser, isInRepository, type Referent } from '../graph/resolve/referents.ts';
import type { Resolver } from '../graph/resolve/resolver.ts';
import type { Node } from '../graph/types.ts';
import { at, getOrCreate } from '../support/collections.ts';
import { wordPattern } from '../support/name-lists.ts';
import type { SourceFile } from '../workspace/workspace.ts';
import { isDataMethod } from './data-methods.ts';

/** Methods of streams, files, clients, consoles and clocks. The object of `out.write(text)` may be any of these. */
const IO_METHOD = wordPattern(String.raw`
  (?:read|write|send|recv|print|fetch|remove_|create_|random)\w* flush open close connect execute query request emit
  save load isatty warn error info debug now l?stat r?glob getsize get[acm]time expanduser cwd home`);

/** A value of a file. */
type Located = [file: SourceFile, id: ValueId];

/** For each unit of the product that makes such a call, the name of the first. */
export function findUnknownCalls({ workspace, nodesOf, resolver }: LinkedGraph): Map<Node, string> {
  // The graph keeps no edge for a call that it could not resolve.
  const calls = new Calls(resolver);
  const unknown = new Map<Node, string>();
  for (const file of workspace.files.values()) {
    for (const { kind, unit, value } of file.role === 'test' ? [] : file.facts.sites) {
      const node = at(nodesOf.get(file.path) ?? [], unit);
      if (kind === 'call' && !unknown.has(node) && !calls.isKnown([file, value]))
        unknown.set(node, nameOf([file, value]));
    }
  }
  return unknown;
}

class Calls {
  readonly #resolver: Resolver;
  readonly #fromLibrary = new Map<SourceFile, Map<ValueId, boolean>>();

  constructor(resolver: Resolver) {
    this.#resolver = resolver;
  }

  /** Whether the callee is the repository's code, or a built-in or standard function whose effects we know. */
  isKnown(callee: Located): boolean {
    const [file, id] = callee;
    const { kind } = at(file.facts.values, id);
    // A built-in that is called by its own name was looked up in the extractor's table of effects.
    if (kind === 'external') return true;
    const referents = this.#referentsOf(callee);
    if (referents.length > 0 && referents.every(isInRepository)) return !referents.every(hasNoBody);
    return !this.#mayComeFromLibrary(callee) && this.#isCalledByOwnName(callee);
  }

  /**
   * Whether a function that is not the repository's is called by its own name. Only then was it looked up in the
   * extractor's table of effects, which `ask = input` and `const { random } = Math` hide it from.
   */
  #isCalledByOwnName([file, id]: Located): boolean {
    const value = at(file.facts.values, id);
    switch (value.kind) {
      case 'import':
        return true;
      // After a star import, a built-in is one of several options.
      case 'first':
        return !IO_METHOD.test(nameOf([file, id]));
      case 'variable':
        return (
          file.facts.imported.includes(id) &&
          value.assigned.every(
            (own) => at(file.facts.values, own).kind !== 'variable' && this.#isCalledByOwnName([file, own]),
          )
        );
      case 'member':
        return (
          this.#definitionsOf(file, value.of, value.name).length === 0 &&
          this.#isKnownMethod([file, value.of], value.name)
        );
      default:
        return false;
    }
  }

  /** A method of a built-in or a standard module. On an object of unknown type, only the commonest names count. */
  #isKnownMethod(object: Located, name: string): boolean {
    // `console.log` is in the table of effects and `Math.log` is pure, but `out.log` after `out = console` is neither.
    const [file, id] = object;
    const isAlias = at(file.facts.values, id).kind !== 'external' && !file.facts.imported.includes(id);
    if (IO_METHOD.test(name) || (name === 'log' && isAlias)) return false;
    const referents = this.#referentsOf(object);
    const isStandard = referents.length > 0 && referents.every((own) => own.kind === 'external' || own.kind === 'list');
    return isStandard || isDataMethod(file.language, name);
  }

  /**
   * Whether any part of the value is from a library that may do I/O: `session.get` after `session = httpx.Client()`.
   */
  #mayComeFromLibrary(located: Located): boolean {
    const [file, id] = located;
    const known = getOrCreate(this.#fromLibrary, file, () => new Map<ValueId, boolean>());
    if (known.has(id)) return known.get(id) === true;
    // Ends a cycle such as `a = b; b = a`.
    known.set(id, false);
    const value = at(file.facts.values, id);
    const found =
      value.kind === 'import'
        ? at(file.resolutions, value.import).targets.length === 0 &&
          !file.language.semantics.isPureLibrary(at(file.facts.imports, value.import).specifier)
        : this.#sourcesOf(located).some((source) => this.#mayComeFromLibrary(source));
    known.set(id, found);
    return found;
  }

  /** The values from which this one is directly derived. */
  #sourcesOf([file, id]: Located): Located[] {
    const value = at(file.facts.values, id);
    const here = (ids: readonly ValueId[]): Located[] => ids.map((each) => [file, each]);
    if (value.kind === 'variable') return here(value.assigned);
    if (value.kind === 'either') return here(value.options);
    if (value.kind === 'first') {
      const own = value.options.find((option) => this.#referentsOf([file, option]).some(isInRepository));
      return here(own === undefined ? value.options : [own]);
    }
    if (value.kind === 'member') return [[file, value.of], ...this.#definitionsOf(file, value.of, value.name)];
    if (value.kind !== 'result') return 'of' in value ? here([value.of]) : [];
    const returned = functionsIn(this.#resolver.resolve(file, value.of)).flatMap((node) =>
      node.unit.returns.map((each): Located => [node.file, each]),
    );
    return [[file, value.of], ...returned];
  }

  /** What the repository assigns to a member of a module, a class or an object: `input` for `self.ask = input`. */
  #definitionsOf(file: SourceFile, object: ValueId, name: string): Located[] {
    return this.#resolver
      .resolve(file, object)
      .flatMap((referent) => this.#resolver.members.partsOf(referent))
      .flatMap((part) =>
        part.container.members.flatMap(([own, id]): Located[] => (own === name ? [[part.file, id]] : [])),
      );
  }

  #referentsOf([file, id]: Located): Referent[] {
    return this.#resolver.resolve(file, id).filter((referent) => !isInitialiser(referent));
  }
}

/** A method of an interface may be implemented by any code. */
function hasNoBody(referent: Referent): boolean {
  return referent.kind === 'code' && referent.node.unit.kind === 'signature';
}

function nameOf([file, id]: Located): string {
  const value = at(file.facts.values, id);
  if ('name' in value) return value.name;
  if ('options' in value) return nameOf([file, at(value.options, 0)]);
  return 'of' in value ? nameOf([file, value.of]) : '';
}
