// Which files `bun test` collects, and how to give it some of them.
import { parse } from 'smol-toml';
import { isWithin, relativeTo } from '../../../support/paths.ts';
import type { Repository } from '../project/repository.ts';
import { located, type Value } from '../project/values.ts';
import type { Call, Plan, RunnerKind } from './kind.ts';
import { isHidden, stringsOf, treesIn, UnreadableSetting } from './patterns.ts';

const TEST_NAME = /[._](?:test|spec)\.(?:[cm]?[jt]s|[jt]sx)$/;

export const bun: RunnerKind = {
  name: 'bun',
  module: 'bun:test',
  configFiles: [],
  defaultCall: ['bun', 'test'],
  recognise: (words) =>
    words[0] === 'bun' && words[1] === 'test' ? { program: words.slice(0, 2), args: words.slice(2) } : null,
  syntax: {
    valued: `
      r preload require import t testNamePattern timeout rerunEach retry seed maxConcurrency reporter reporterOutfile
      coverageReporter coverageDir envFile conditions d define tsconfigOverride jsx\\w+ pathIgnorePatterns`,
    dropped: 'watch hot coverage.*',
  },
  plan,
};

async function plan({ folder, args }: Call, repository: Repository): Promise<Plan> {
  // Bun fails if no title in the given files matches.
  if (args.has('t', 'testNamePattern')) throw new UnreadableSetting('--test-name-pattern');
  const config = repository.firstIn(folder, ['bunfig.toml']);
  const settings = config ? parsed((await repository.textOf(config)) ?? '') : {};
  const root = located(folder, stringsOf(settings, 'test', 'root')?.[0] ?? '.');
  const ignored = treesIn(
    folder,
    args.values('pathIgnorePatterns') ?? stringsOf(settings, 'test', 'pathIgnorePatterns') ?? [],
  );
  const isFound = (path: string, start: string): boolean =>
    isWithin(path, start) && TEST_NAME.test(path) && !isHidden(start, path) && !ignored(path);
  // An operand is a path if it starts with `./`, and otherwise a part of one.
  const fits = (path: string, operand: string): boolean =>
    operand.startsWith('.')
      ? path === located(folder, operand) || isFound(path, located(folder, operand))
      : isFound(path, root) && relativeTo(folder, path).includes(operand);
  return {
    folders: [root, ...args.operands.map((operand) => located(folder, operand))],
    loads: stringsOf(settings, 'test', 'preload'),
    collects: (path) => (args.operands.length > 0 ? args.operands : ['']).some((operand) => fits(path, operand)),
    argumentLists: (paths) => [[...args.kept, ...paths.map((path) => `./${path}`)]],
  };
}

function parsed(text: string): Value {
  try {
    return parse(text) as Value;
  } catch {
    return null;
  }
}
