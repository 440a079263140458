// The commands that lead from gaps to better tests.
import type { Command } from 'commander';

export const TEST_DESIGN_COMMANDS: ((program: Command) => void)[] = [];
