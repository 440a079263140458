// Writes the imports of a new test file, in the module system and import style that the project uses.
import { posix } from 'node:path';
import type { FunctionSource } from '../../../candidates/function-source.ts';
import type { FileFacts } from '../../../facts/file-facts.ts';
import { MODULE_CONTAINER, type ValueId } from '../../../facts/ids.ts';
import type { Container, Value } from '../../../facts/values.ts';
import { WHOLE_EXPORT } from '../../../languages/typescript/extract/commonjs.ts';
import { at, reachableFrom, unique } from '../../../support/collections.ts';
import { relativeTo } from '../../../support/paths.ts';
import type { SourceFile } from '../../../workspace/workspace.ts';

/** The exported name that a test imports, and its local name. For a method, these are its class's or object's. */
export interface Binding {
  exported: string;
  local: string;
}

/** The module that exports each runner's `test`. Other runners are assumed to provide a global `it`. */
const TEST_MODULES = new Map([
  ['vitest', 'vitest'],
  ['node:test', 'node:test'],
  ['tsx', 'node:test'],
  ['bun', 'bun:test'],
]);

/** Undefined if its module does not export it. */
export function bindingOf({ file: { facts }, unit }: FunctionSource): Binding | undefined {
  const [outerName = '', ...members] = unit.name.split('.');
  const isTarget = (value: Value): boolean =>
    members.length === 0
      ? value.kind === 'unit' && facts.units[value.unit] === unit
      : members.length === 1 && value.kind === 'container' && value.container === unit.method?.container;
  const exported = exportsOf(facts).find(([, id]) => possibleValues(facts, id).some(isTarget))?.[0];
  return exported === undefined ? undefined : { exported, local: outerName === 'default' ? 'subject' : outerName };
}

/** The module's exports, including the members of `module.exports = { … }`. */
function exportsOf(facts: FileFacts): Container['members'] {
  const { members } = at(facts.containers, MODULE_CONTAINER);
  const wholeExports = members.flatMap(([name, id]) => (name === WHOLE_EXPORT ? possibleValues(facts, id) : []));
  const objects = wholeExports.flatMap((value) =>
    value.kind === 'container' ? at(facts.containers, value.container) : [],
  );
  return [...members, ...objects.flatMap((object) => (object.kind === 'object' ? object.members : []))];
}

function possibleValues({ values }: FileFacts, id: ValueId): Value[] {
  const next = (value: Value): Value[] =>
    value.kind === 'variable' ? value.assigned.map((assigned) => at(values, assigned)) : [];
  return [...reachableFrom([at(values, id)], next)];
}

/** The import lines of the test file at `path`, and the name of the function that declares a test. */
export function preambleOf(
  sources: readonly [FunctionSource, ...FunctionSource[]],
  path: string,
  existingTest: SourceFile | undefined,
): { lines: string[]; test: string } {
  const [{ file, text }] = sources;
  const isCommonJs = /\.c?js$/.test(file.path) && !/^(?:import|export)\b/m.test(text);
  const load = (names: string, from: string): string => {
    const specifier = `'${JSON.stringify(from).slice(1, -1).replaceAll("'", "\\'")}'`;
    return isCommonJs
      ? `const ${names.replaceAll(' as ', ': ')} = require(${specifier});`
      : `import ${names} from ${specifier};`;
  };
  const runner = existingTest?.test?.runners[0]?.name ?? 'node:test';
  const testModule = TEST_MODULES.get(runner);
  const modulePath = specifierOf(file, path, existingTest);
  const bindings = sources.flatMap((source) => bindingOf(source) ?? []);
  const lines = [
    load('assert', 'node:assert/strict'),
    load('fc', 'fast-check'),
    ...(testModule ? [load('{ test }', testModule)] : []),
    ...clausesOf(bindings).map((clause) => load(clause, modulePath)),
  ];
  return { lines, test: testModule ? 'test' : 'it' };
}

function clausesOf(bindings: readonly Binding[]): string[] {
  const whole = bindings.filter(({ exported }) => exported === 'default' || exported === WHOLE_EXPORT);
  const named = bindings
    .filter((binding) => !whole.includes(binding))
    .map(({ exported, local }) => (exported === local ? local : `${exported} as ${local}`));
  return [...unique(whole.map(({ local }) => local)), ...(named.length > 0 ? [`{ ${unique(named).join(', ')} }`] : [])];
}

/** Projects import `a.ts` as `./a`, `./a.js` or `./a.ts`. This copies the style of an existing relative import. */
function specifierOf(file: SourceFile, from: string, existingTest: SourceFile | undefined): string {
  const path = relativeTo(posix.dirname(from), file.path).replace(/^(?!\.\.\/)/, './');
  const example = [existingTest, file]
    .flatMap((each) => each?.facts.imports ?? [])
    .find(({ specifier }) => specifier.startsWith('.'))?.specifier;
  if (!/\.[cm]?tsx?$/.test(path) || /\.[cm]?tsx?$/.test(example ?? '')) return path;
  return /\.[cm]?js$/.test(example ?? '') ? path.replace(/tsx?$/, 'js') : path.replace(/\.tsx?$/, '');
}
