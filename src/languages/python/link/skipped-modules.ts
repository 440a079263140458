// pytest exits with 5 if every file that it is given skips itself as it loads, although the whole suite would pass.
import type { LinkFacts } from '../../../facts/link-facts.ts';
import { memoize, reachableFrom } from '../../../support/collections.ts';
import { definitelyLoaded, type LinkInput } from '../../linker.ts';
import type { Runner } from '../../runner.ts';
import { NO_TESTS } from '../project/suites/pytest.ts';
import type { Modules } from './modules.ts';

const SKIPS = /^(?:pytest\.(?:importorskip|skip)|unittest\.(?:case\.)?SkipTest)$/;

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
function skipsOnLoad(facts: LinkFacts | undefined): boolean {
  return facts?.importsCalledOnLoad.some((name) => SKIPS.test(name)) === true;
}
