// pytest exits with 5 if every file that it is given skips itself as it loads, although the whole suite would pass.
import type { FileFacts } from '../../../facts/file-facts.ts';
import type { ValueId } from '../../../facts/ids.ts';
import { at, memoize, reachableFrom } from '../../../support/collections.ts';
import { definitelyLoaded, type LinkInput } from '../../linker.ts';
import type { Runner } from '../../runner.ts';
import { NO_TESTS } from '../project/suites/pytest.ts';
import type { Modules } from './modules.ts';

const SKIPS = /^(?:pytest\.(?:importorskip|skip)|unittest\.(?:case\.)?SkipTest)$/;
const MAX_DEPTH = 5;

/** Gives a pytest runner that accepts that status from a command whose files may all skip. Others stay as they are. */
export function acceptingSkips(project: LinkInput, modules: Modules): (runner: Runner) => Runner {
  const loadedBy = memoize((file: string): string[] => {
    const imports = project.facts.get(file)?.imports.filter(({ kind }) => kind === 'module') ?? [];
    const loaded = imports.flatMap(({ specifier }) => definitelyLoaded(modules.resolve(file, specifier).loads));
    return [...loaded, ...modules.packagesAbove(file)].filter(project.isTestCode);
  });
  const skips = memoize((file: string): boolean => skipsOnLoad(project.facts.get(file)));
  const maySkip = (file: string): boolean => [...reachableFrom([file], loadedBy)].some(skips);
  return memoize((runner: Runner): Runner => {
    if (runner.name !== 'pytest') return runner;
    const commands: Runner['commands'] = (files, cases = new Map()) =>
      runner
        // A node id in a file that has skipped itself is a usage error.
        .commands(files, new Map([...cases].filter(([file]) => !maySkip(file))))
        .map((command) => (files.every(maySkip) ? { ...command, emptyStatus: NO_TESTS } : command));
    return { ...runner, commands };
  });
}

/** `numpy = pytest.importorskip("numpy")` or `pytest.skip(allow_module_level=True)`, outside any function. */
function skipsOnLoad(facts: FileFacts | undefined): boolean {
  if (!facts) return false;
  const { sites, units } = facts;
  return sites.some(
    ({ kind, unit, value }) =>
      kind === 'call' && ['module', 'variable'].includes(at(units, unit).kind) && SKIPS.test(dottedName(facts, value)),
  );
}

/** The name by which a library's function is imported: `pytest.skip`. */
function dottedName(facts: FileFacts, id: ValueId, depth = 0): string {
  const value = at(facts.values, id);
  if (value.kind === 'import') return at(facts.imports, value.import).specifier;
  // Names can be assigned to each other in a cycle.
  if (depth > MAX_DEPTH) return '';
  if (value.kind === 'member') return `${dottedName(facts, value.of, depth + 1)}.${value.name}`;
  const [first] = value.kind === 'variable' ? value.assigned : [];
  return first === undefined ? '' : dottedName(facts, first, depth + 1);
}
