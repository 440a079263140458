// The JavaScript test runners that we know.
import { ava } from './ava.ts';
import { bun } from './bun.ts';
import { jest } from './jest.ts';
import type { RunnerKind } from './kind.ts';
import { mocha } from './mocha.ts';
import { nodeTest, tsx } from './node-test.ts';
import { playwright } from './playwright.ts';
import { vitest } from './vitest.ts';

/** Where a package depends on several and has no test script, the first is assumed. */
export const RUNNER_KINDS: readonly RunnerKind[] = [vitest, jest, mocha, nodeTest, tsx, playwright, ava, bun];
