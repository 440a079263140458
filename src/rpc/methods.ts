// The methods of Gaze's analyzer protocol 1.1.0.
import { existsSync, statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import * as v from 'valibot';
import { type Folder, type FunctionFacts, mainLanguageOf, readFolder } from '../report/folder.ts';
import { groupBy, memoize } from '../support/collections.ts';
import { isWithin, joinPath } from '../support/paths.ts';
import { percent } from '../support/percent.ts';

export type Methods = ReadonlyMap<string, (params: unknown) => unknown>;

export class ParamsError extends Error {}

const CAPABILITIES = {
  discover: true,
  test_mapping: true,
  classify_signals: false,
  streaming: false,
  doc_coverage: false,
};
const Params = v.object({ root_path: v.pipe(v.string(), v.nonEmpty()), patterns: v.nullish(v.array(v.string()), []) });

type Handler = (folder: Folder, wanted: (file: string) => boolean) => unknown;

export function createMethods(log: (message: string) => void): Methods {
  // Gaze asks several things of the same files in a row. `initialize` starts afresh.
  const reader = (): ((root: string) => Promise<Folder>) =>
    memoize(async (root: string) => {
      const folder = await readFolder(root);
      for (const { message } of folder.warnings) log(message);
      return folder;
    });
  let read = reader();
  const onFolder = (handle: Handler) => async (params: unknown) => {
    const { root, wanted } = readParams(params);
    return handle(await read(root), wanted);
  };
  return new Map<string, (params: unknown) => unknown>([
    [
      'initialize',
      async (params) => {
        read = reader();
        const language = await mainLanguageOf(readParams(params).root);
        return { capabilities: CAPABILITIES, protocol_version: '1.1.0', analyzer_name: 'testreach', language };
      },
    ],
    ['discover', onFolder(discover)],
    ['analyze', onFolder(analyze)],
    ['complexity', onFolder(complexity)],
    ['coverage', onFolder(coverage)],
    ['test_mapping', onFolder(testMapping)],
    ['shutdown', () => ({})],
  ]);
}

function readParams(params: unknown): { root: string; wanted: (file: string) => boolean } {
  const parsed = v.safeParse(Params, params);
  if (!parsed.success)
    throw new ParamsError('The params need "root_path", a string, and may have "patterns", a list of strings.');
  const root = resolve(parsed.output.root_path);
  if (!existsSync(root) || !statSync(root).isDirectory())
    throw new ParamsError(`"root_path" is ${root}, which is not a folder. Give the project's folder.`);
  // Go writes `./src/...` for a folder and all below it. A plain folder means the same here.
  const folders = parsed.output.patterns.map((pattern) =>
    joinPath(relative(root, resolve(root, pattern.replace(/\.\.\.$/, ''))).replaceAll('\\', '/') || '.'),
  );
  return {
    root,
    wanted: (file) => folders.length === 0 || folders.some((folder) => isWithin(file, folder)),
  };
}

const discover: Handler = ({ sourceFiles, testFiles }) => {
  const [commonest] = [...groupBy(testFiles, ({ runner }) => runner)].sort(([, a], [, b]) => b.length - a.length);
  return { source_files: sourceFiles, test_files: testFiles.map(({ file }) => file), framework: commonest?.[0] ?? '' };
};

const analyze: Handler = ({ functions }, wanted) => ({
  functions: functions
    .filter(({ file }) => wanted(file))
    .map((facts) => ({
      ...identityOf(facts),
      side_effects: facts.effects.map(({ type, line, detail }) => ({
        type,
        description: detail === null ? type : `${type}: ${detail}`,
        location: `${facts.file}:${line}`,
        ...(detail !== null && { target: detail }),
      })),
    })),
});

const complexity: Handler = ({ functions }, wanted) => ({
  functions: functions
    .filter(({ file }) => wanted(file))
    .map((facts) => ({ ...identityOf(facts), complexity: facts.cyclomaticComplexity })),
});

const coverage: Handler = async ({ functions, lineHits }, wanted) => {
  const hits = await lineHits();
  return {
    functions: functions.filter(({ file }) => wanted(file)).flatMap((facts) => coverageOf(facts, hits(facts.file))),
  };
};

/** A function with no data is left out, rather than given a figure. */
function coverageOf({ file, name, line, endLine }: FunctionFacts, hits?: ReadonlyMap<number, number>): object[] {
  // The line of the name runs when the function is defined, so it counts only if there is no other.
  const lines = Array.from({ length: Math.max(endLine - line, 1) }, (_, index) => endLine - index);
  const counts = lines.flatMap((number) => hits?.get(number) ?? []);
  if (counts.length === 0) return [];
  const covered = counts.filter((count) => count > 0).length;
  const figures = { covered_stmts: covered, total_stmts: counts.length, percentage: percent(covered, counts.length) };
  return [{ file, function: name, start_line: line, end_line: endLine, ...figures }];
}

/** Patterns choose the functions; their tests may lie anywhere. */
const testMapping: Handler = ({ mappings }, wanted) => ({
  mappings: mappings()
    .filter(({ file }) => wanted(file))
    .map(({ file: _file, line: _line, name: _name, ...row }) => row),
});

function identityOf({ name, module, file, line }: FunctionFacts): object {
  return { name, package: module, file, line };
}
