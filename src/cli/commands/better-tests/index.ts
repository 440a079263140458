// The commands for mutation testing, property testing and contract checking.
import type { Command } from 'commander';
import { addMutationResults } from './mutation-results.ts';
import { addMutationSweep } from './mutation-sweep.ts';
import { addMutationTargets } from './mutation-targets.ts';
import { addCrosshairCandidates, addHypothesisCandidates } from './property-tests.ts';

export const BETTER_TESTS_COMMANDS: ((program: Command) => void)[] = [
  addHypothesisCandidates,
  addCrosshairCandidates,
  addMutationTargets,
  addMutationSweep,
  addMutationResults,
];
