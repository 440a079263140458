// After any sequence of edits, a graph that is updated from the index equals one that is built from nothing.
// TESTREACH_EDIT_SEEDS chooses the seeds, as in "17" or "1-500".
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { updateIndex } from '../../src/index/update.ts';
import { readChange } from '../../src/repo/change.ts';
import { loadConfig } from '../../src/repo/config.ts';
import { openRepository } from '../../src/repo/repository.ts';
import { buildChanged } from '../../src/report/changed.ts';
import { analyseRepository } from '../../src/report/repository-analysis.ts';
import { buildRisk } from '../../src/report/risk.ts';
import { selectTests } from '../../src/report/selection.ts';
import { describeGraph } from '../support/graph.ts';
import { scratchFolder } from '../support/repository.ts';
import { COMPONENTS } from './random-edits/components.ts';
import { GO } from './random-edits/go.ts';
import { Random } from './random-edits/grammar.ts';
import { RandomProject } from './random-edits/project.ts';
import { PYTHON } from './random-edits/python.ts';
import { RUST } from './random-edits/rust.ts';
import { TYPESCRIPT } from './random-edits/typescript.ts';

const STEPS = 25;
const [FIRST_SEED, LAST_SEED = FIRST_SEED] = (process.env.TESTREACH_EDIT_SEEDS || '1').split('-').map(Number);
const SEEDS = Array.from({ length: LAST_SEED - FIRST_SEED + 1 }, (_, index) => FIRST_SEED + index);

describe.each(Object.entries({ TypeScript: TYPESCRIPT, Components: COMPONENTS, Python: PYTHON, Rust: RUST, Go: GO }))(
  '%s',
  (_, language) => {
    it.each(SEEDS)('gives the cold results after each edit of seed %i', async (seed) => {
      const random = new Random(seed);
      const project = new RandomProject(language, random);
      const repository = await openRepository(project.root);
      const indexFile = join(scratchFolder(), 'index');
      let previous: Buffer | null = null;
      let partialUpdates = 0;

      for (let step = 0; step <= STEPS; step++) {
        const edits = step === 0 ? [] : project.edit();
        const message = `Step ${step}: ${edits.join(', ')}\n${project.differences.join('')}`;
        const config = await loadConfig(repository);
        const change = await readChange(repository, { baseRef: 'HEAD', staged: random.below(20) === 0 });
        const cold = await resultsOf({ repository, config, cache: false }, change);

        // An update changes the bytes that it is given.
        const { graph, serialise, work } = await updateIndex(change.after, config, previous && Buffer.from(previous));
        expect(describeGraph(graph), message).toBe(cold.graph);
        if (work.relinked.length > 0 && work.relinked.length < cold.fileCount / 4) partialUpdates++;

        // A run decides for itself when to rewrite the file, so its index is of any earlier step.
        if (previous && random.below(2) === 0) writeFileSync(indexFile, previous);
        const warm = await resultsOf({ repository, config, cache: indexFile }, change);
        for (const part of ['graph', 'changed', 'risk']) expect(warm[part], message).toBe(cold[part]);

        // Most indexes are made from the one before, so that a fault in storing an update shows in a later step.
        if (!previous || random.below(4) > 0) previous = serialise();
      }
      expect(partialUpdates).toBeGreaterThan(0);
    });
  },
);

async function resultsOf(request, change) {
  const analysis = await analyseRepository({ ...request, coverage: null }, change.after);
  const { changed } = buildChanged(analysis, await selectTests(analysis, change));
  return {
    changed: JSON.stringify(changed, null, 1),
    risk: JSON.stringify(buildRisk(analysis, { includeTested: true, limit: 0 }), null, 1),
    graph: describeGraph(analysis.graph),
    fileCount: analysis.graph.workspace.files.size,
  };
}
