// `testreach run-changed`.
import type { Command } from 'commander';

export function addRunChanged(_program: Command): void {}
