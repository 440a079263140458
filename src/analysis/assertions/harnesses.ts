// Looks through a test harness to the code that a test hands to it. After `result = runner.invoke(cli)`, an assertion
// on `result` is about `cli`, and not about `invoke`. Harnesses are recognised by name, so this is an inference.

import { posix } from 'node:path';
import type { HttpFact } from '../../facts/http.ts';
import type { Span } from '../../facts/ids.ts';
import { type Graph, isFunction, isSourceFunction, type Node, simpleName } from '../../graph/types.ts';
import { memoize, unique } from '../../support/collections.ts';
import { moduleStem } from '../../workspace/module-names.ts';
import type { SourceFile } from '../../workspace/workspace.ts';
import { Commands } from './commands.ts';
import { isSameSpan } from './spans.ts';
import type { TestCode, TestSite } from './test-code.ts';

/** `runner.invoke(cli)` of click and typer. */
const RUNNER = /^invoke$/;
/** `render`, `renderHook`, `renderWithRouter`, `customRender`, `mount`, `shallowMount`. */
const RENDERER = /^(?:render|mount|shallow)(?:[A-Z]\w*)?$|[a-z](?:Render|Mount)$/;
/** Part of the name of what sends a request: `client.get(url)`, `request(app).get(url)`, but not `cache.get(url)`. */
const CLIENT = /client|request|agent|supertest|api|server/i;
/** A component or a hook. The other calls in `render(<Cart items={makeItems()} />)` only supply its input. */
const RENDERED = /^(?:use)?[A-Z]/;
/** A part of the product that helps its users to write tests: `click/testing.py`, `src/test-utils/index.ts`. */
const TESTING_MODULE = /(?:^|\/)(testing|test[-_]?(?:utils?|helpers?|client))[/.]/i;
/** How many of the test's own functions and variables are searched for the product code that they use. */
const MAX_DEPTH = 3;

/** A harness's call, in the test or in one of its helpers. */
export interface HarnessCall {
  test: Node;
  /** The test or the helper. */
  node: Node;
  site: TestSite;
}

export class Harnesses {
  readonly #graph: Graph;
  readonly #codeOf: (node: Node) => TestCode;
  readonly #commands: Commands;
  readonly #testCallers = memoize(({ incoming }: Node) => incoming.filter(({ from }) => from.testCode).length);

  constructor(graph: Graph, codeOf: (node: Node) => TestCode) {
    this.#graph = graph;
    this.#codeOf = codeOf;
    this.#commands = new Commands(graph);
  }

  /** The product functions that the call hands to a harness, the likeliest first. Null if it is not a harness's. */
  codeRunBy(call: HarnessCall): Node[] | null {
    const { test, node, site } = call;
    const kind = this.#kindOf(call);
    if (!kind) return null;
    // In a framework's own tests, `render` is the code under test.
    const callees = this.#graph.calleesOf(node.file, site).nodes.filter(isSourceFunction);
    if (!callees.every((callee) => isHarnessCode(callee, test.file))) return null;

    const isOurs = callees.length > 0;
    const used =
      kind === 'runner'
        ? this.#usedByCommand(call, isOurs)
        : kind === 'client'
          ? this.#usedByHandler(call)
          : this.#rendered(call);
    const targets = unique(used).filter((target) => isSourceFunction(target) && !isHarnessCode(target, test.file));
    return targets.length > 0 || isOurs ? this.#likeliestFirst(targets, test) : null;
  }

  #kindOf({ node, site }: HarnessCall): 'runner' | 'renderer' | 'client' | null {
    if (site.kind !== 'call') return null;
    const code = this.#codeOf(node);
    const name = code.nameOf(site.value);
    if (RUNNER.test(name)) return 'runner';
    if (RENDERER.test(name)) return 'renderer';
    const isClient = code.namesOf(site.value).some((part) => CLIENT.test(part));
    return isClient && node.file.facts.http.some((fact) => isRequestAt(fact, site)) ? 'client' : null;
  }

  /** The handler of the request's route. For one that the test defines, the code that it uses and the test names. */
  #usedByHandler({ test, node, site }: HarnessCall): Node[] {
    const handler = this.#graph.requestsOf(node).find(({ span }) => isSameSpan(span, site.span))?.handler;
    if (!handler?.testCode) return handler ? [handler] : [];
    // Most of what such a handler uses, such as `res.send`, only carries a value back to the test.
    return this.#productCodeOf(handler, MAX_DEPTH).filter((used) => mentions(titleOf(test), simpleName(used)));
  }

  /** The command that a runner is given as its first argument. For one that the test defines, the code that it uses. */
  #usedByCommand({ test, node, site }: HarnessCall, isOurs: boolean): Node[] {
    const program = this.#argumentsOf(node, site)[0];
    if (!program) return [];
    const { passed } = this.#graph.calleesOf(node.file, program);
    // Other libraries also have an `invoke`, whose argument is data: `chain.invoke(make_prompt())`.
    if (passed.length === 0) return isOurs ? this.#usedIn(node, program.span, MAX_DEPTH) : [];
    return passed.flatMap((entry) => {
      const commands = this.#commands.runBy(entry, [test, node]);
      // The options that a test gives its own group are under test as much as those of the subcommand.
      const own = entry.testCode && (isOurs || isFunction(entry)) ? [entry] : [];
      return [...commands, ...own].flatMap((command) => this.#productCodeOf(command, MAX_DEPTH));
    });
  }

  #rendered({ test, node, site }: HarnessCall): Node[] {
    const element = this.#argumentsOf(node, site)[0];
    // The sites of `<><Cart /><Total /></>` are several children of the call, so all up to its end are searched.
    const given = element ? this.#usedIn(node, [element.span[0], site.span[1]], MAX_DEPTH) : [];
    // The helper in `renderButton(<Icon />)` renders the component that the test is about, but most add only providers.
    const ofHelper = this.#graph
      .calleesOf(node.file, site)
      .nodes.flatMap((callee) => this.#productCodeOf(callee, MAX_DEPTH))
      .filter((used) => mentions(titleOf(test), outerName(used)));
    return [...given, ...ofHelper]
      .filter((used) => RENDERED.test(simpleName(used)))
      .flatMap((used) => (used.unit.kind === 'class' ? this.#renderMethodOf(used) : used));
  }

  /** The sites directly inside a call, without that of its receiver: `CliRunner()` in `CliRunner().invoke(cli)`. */
  #argumentsOf(node: Node, call: TestSite): TestSite[] {
    return this.#codeOf(node)
      .childrenOf(call)
      .filter(({ span }) => span[0] > call.span[0]);
  }

  /**
   * The product code that a span of test code calls or passes, itself or through the test's functions and variables.
   */
  #usedIn(node: Node, span: Span, depth: number): Node[] {
    if (depth === 0) return [];
    const code = this.#codeOf(node);
    return code.sitesIn(span).flatMap((site) => {
      const { nodes, passed } = this.#graph.calleesOf(node.file, site);
      const variable = site.kind === 'pass' && passed.length === 0 ? code.variableOf(site.value) : null;
      const assigned = variable === null ? undefined : code.assignmentAt(variable, node.unit.span, site.span[0]);
      return [
        // A nested function, such as the one that a decorator factory returns, is a detail of the function around it.
        ...[...nodes, ...passed]
          .filter(({ testCode, parent }) => testCode || parent?.kind !== 'function')
          .flatMap((used) => this.#productCodeOf(used, depth - 1)),
        ...(assigned ? this.#usedIn(node, assigned.source, depth - 1) : []),
      ];
    });
  }

  #productCodeOf(node: Node, depth: number): Node[] {
    if (!node.testCode) return [node];
    return node.kind === 'module' ? [] : this.#usedIn(node, node.unit.span, depth);
  }

  #renderMethodOf(type: Node): Node[] {
    const nodes = this.#graph.nodesOf.get(type.file.path) ?? [];
    return nodes.filter((node) => isFunction(node) && node.ownerClass === type && simpleName(node) === 'render');
  }

  /**
   * First what the test's name mentions, and then what its file's name does. The rest are ordered by how few tests use
   * them, since what most tests use, such as `@command()` or `<ThemeProvider>`, is set-up.
   */
  #likeliestFirst(targets: Node[], test: Node): Node[] {
    const inName = (target: Node): number => Number(mentions(test.unit.name, outerName(target)));
    const inPath = (target: Node): number => Number(mentions(test.file.path, outerName(target)));
    return targets.sort(
      (a, b) => inName(b) - inName(a) || inPath(b) - inPath(a) || this.#testCallers(a) - this.#testCallers(b),
    );
  }
}

/** Whether the function is part of a harness that the product ships, and the test file is not about that harness. */
export function isHarnessCode({ file }: Node, test: SourceFile): boolean {
  const module = TESTING_MODULE.exec(file.path)?.[1];
  if (!module) return false;
  return !test.path.split('/').includes(module) && !posix.basename(test.path).includes(moduleStem(file));
}

function isRequestAt(fact: HttpFact, site: TestSite): boolean {
  return fact.kind === 'request' && 'url' in fact.target && isSameSpan(fact.span, site.span);
}

function titleOf({ file, unit }: Node): string {
  return `${file.path} ${unit.name}`;
}

/** A function's name, or its class's if it is a method. */
function outerName({ unit }: Node): string {
  return unit.name.split('.', 1)[0] ?? '';
}

/** Whether the text has the words of the name. A plural counts. */
function mentions(text: string, name: string): boolean {
  const [words, wanted] = [spaced(text), spaced(name).trim()];
  return words.includes(` ${wanted} `) || words.includes(` ${wanted}s `);
}

/** " test cart total " for `test_cartTotal`. */
function spaced(text: string): string {
  return ` ${text.replace(/(?<=[a-z])(?=[A-Z])|[^A-Za-z\d]+/g, ' ').toLowerCase()} `;
}
