// How a new test file gets at a function, in the habits of the project.
import { posix } from 'node:path';
import { closure } from '../../../support/collections.ts';
import { relativeTo } from '../../../support/paths.ts';
import type { Definition } from '../../design.ts';
import { MODULE_CONTAINER, type ValueId } from '../../facts.ts';
import type { SourceFile } from '../../workspace.ts';
import { WHOLE_EXPORT } from '../extract/commonjs.ts';

/** What a test imports, and what it calls that. A method is imported by way of its class or object. */
export interface Binding {
  exported: string;
  local: string;
}

/** Where a runner's `test` comes from. The others have it as a global. */
const TEST_MODULES = new Map([
  ['vitest', 'vitest'],
  ['node:test', 'node:test'],
  ['tsx', 'node:test'],
  ['bun', 'bun:test'],
]);

/** Undefined if its module does not export it. */
export function bindingOf({ file: { facts }, unit }: Definition): Binding | undefined {
  const [own = '', ...members] = unit.name.split('.');
  const id = facts.units.indexOf(unit);
  const held = (value: ValueId): ValueId[] => {
    const found = facts.values[value];
    return found?.kind === 'variable' ? found.holds : [];
  };
  const isIt = (value: ValueId): boolean => {
    const found = facts.values[value];
    if (members.length === 0) return found?.kind === 'unit' && found.unit === id;
    return members.length === 1 && found?.kind === 'container' && found.container === unit.container;
  };
  const exports = facts.containers[MODULE_CONTAINER]?.members ?? [];
  const direct = exports.find(([, value]) => [...closure([value], held)].some(isIt))?.[0];
  // As in `module.exports = { parse }`.
  const whole = exports.filter(([name]) => name === WHOLE_EXPORT).flatMap(([, value]) => [...closure([value], held)]);
  const listed = whole
    .map((value) => facts.values[value])
    .flatMap((value) => (value?.kind === 'container' ? (facts.containers[value.container]?.members ?? []) : []));
  const exported = direct ?? listed.find(([, value]) => [...closure([value], held)].some(isIt))?.[0];
  return exported === undefined ? undefined : { exported, local: own === 'default' ? 'subject' : own };
}

/** The import lines of the test file at `path`, and the name of the function that declares a test. */
export function preambleOf(
  definitions: readonly [Definition, ...Definition[]],
  path: string,
  neighbour: SourceFile | undefined,
): { lines: string[]; test: string } {
  const [{ file, text }] = definitions;
  const isCommonJs = /\.c?js$/.test(file.path) && !/^(?:import|export)\b/m.test(text);
  const load = (names: string, from: string): string => {
    const specifier = `'${JSON.stringify(from).slice(1, -1).replaceAll("'", "\\'")}'`;
    return isCommonJs
      ? `const ${names.replace(' as ', ': ')} = require(${specifier});`
      : `import ${names} from ${specifier};`;
  };
  const runner = neighbour?.test?.runner?.name ?? 'node:test';
  const testModule = TEST_MODULES.get(runner);
  const source = specifierOf(file, path, neighbour);
  const own = definitions.flatMap((definition) => bindingOf(definition) ?? []).map(clauseOf);
  const lines = [
    load('assert', 'node:assert/strict'),
    load('fc', 'fast-check'),
    ...(testModule ? [load('{ test }', testModule)] : []),
    ...[...new Set(own)].map((clause) => load(clause, source)),
  ];
  return { lines, test: testModule ? 'test' : 'it' };
}

function clauseOf({ exported, local }: Binding): string {
  if (exported === 'default' || exported === WHOLE_EXPORT) return local;
  return exported === local ? `{ ${local} }` : `{ ${exported} as ${local} }`;
}

/** A TypeScript file is imported as `./a`, `./a.js` or `./a.ts`, and only the project's own way is sure to work. */
function specifierOf(file: SourceFile, from: string, neighbour: SourceFile | undefined): string {
  const path = relativeTo(posix.dirname(from), file.path).replace(/^(?!\.\.\/)/, './');
  const example = [neighbour, file]
    .flatMap((each) => each?.facts.imports ?? [])
    .find(({ specifier }) => specifier.startsWith('.'))?.specifier;
  if (!/\.[cm]?tsx?$/.test(path) || /\.[cm]?tsx?$/.test(example ?? '')) return path;
  return /\.[cm]?js$/.test(example ?? '') ? path.replace(/tsx?$/, 'js') : path.replace(/\.tsx?$/, '');
}
