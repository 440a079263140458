// Finds which command of a program a test runs: `sync` for `runner.invoke(app, ["sync"])`, given `@app.command()`.

import type { ValueId } from '../../facts/ids.ts';
import { type FunctionNode, type Graph, isFunction, type Node, simpleName } from '../../graph/types.ts';
import { at, memoize } from '../../support/collections.ts';

/** A function with a decorator such as `@cli.command()`. */
interface Command {
  node: FunctionNode;
  /** The name before the dot: `cli`. */
  registry: string | null;
  isGroup: boolean;
}

export class Commands {
  readonly #graph: Graph;
  readonly #all = memoize(({ nodes }: Graph) =>
    nodes.filter(isFunction).flatMap((node) => node.unit.decorators.flatMap((id) => commandOf(node, id) ?? [])),
  );

  constructor(graph: Graph) {
    this.#graph = graph;
  }

  /**
   * The commands that `program`, a function or a variable, runs for the strings in `callers`. Strings have no position,
   * so a test that names two commands of the product gives none.
   */
  runBy(program: Node, callers: Node[]): Node[] {
    const all = this.#all(this.#graph);
    const registered = all.filter((command) => isRegisteredOn(command, program));
    const isGroup = registered.length > 0 || all.some((command) => command.node === program && command.isGroup);
    if (isFunction(program) && !isGroup) return [program];

    // A command in the program's file, or in one that it imports, may be added by a call: `cli.add_command(sync)`.
    const paths = new Set(program.testCode ? [] : [program.file.path, ...program.file.importedPaths]);
    const words = new Set(callers.flatMap(stringsOf));
    const named = all
      .filter((command) => !command.isGroup && (registered.includes(command) || paths.has(command.node.file.path)))
      .map(({ node }) => node)
      .filter((node) => words.has(simpleName(node).replace(/_(?:command|cmd)$/, '')));
    if (named.length > 0) return named.length === 1 || program.testCode ? named : [];
    // typer runs an application's only command without its name.
    return !isFunction(program) && registered.length === 1 ? [at(registered, 0).node] : [];
  }
}

function commandOf(node: FunctionNode, decorator: ValueId): Command | null {
  const { values } = node.file.facts;
  const value = at(values, decorator);
  if (value.kind === 'result') return commandOf(node, value.of);
  if (!('name' in value) || (value.name !== 'command' && value.name !== 'group')) return null;
  const object = value.kind === 'member' ? at(values, value.of) : null;
  return { node, registry: object?.kind === 'variable' ? object.name : null, isGroup: value.name === 'group' };
}

function isRegisteredOn({ node, registry }: Command, program: Node): boolean {
  if (registry !== simpleName(program)) return false;
  if (node.file === program.file) return node.parent === program.parent;
  return node.testCode === program.testCode && node.file.importedPaths.includes(program.file.path);
}

/** The string literals of a unit, spelt as function names: `dry_run` for "dry-run". */
function stringsOf({ file: { facts }, unit }: Node): string[] {
  return facts.strings.filter(([id]) => facts.units[id] === unit).map(([, text]) => text.replaceAll('-', '_'));
}
