// An edit to types alone, where the test script compiles before it runs the tests.
import { expect, it } from 'vitest';
import { changed } from '../support/engine.ts';

const project = (script: string) => `
  == package.json
  { "scripts": { "test": "${script}" } }
  == src/trip.ts
  export interface Trip { legs: number }
  == src/fare.ts
  import type { Trip } from './trip.ts';
  export const fare = (trip: Trip) => trip.legs;
  == test/a.test.ts
  it('works', () => {});
  == test/b.test.ts
  import { fare } from '../src/fare.ts';
  it('works', () => { fare({ legs: 1 }); });`;

it.each([
  ['tsc && vitest', ['test/b.test.ts'], /tsc.*vitest/],
  ['vitest', [], /^true$/],
])('under %j selects %j', async (script, tests, command) => {
  expect(await changed(project(script), ['legs: number', 'legs: string'])).toMatchObject({
    affected_tests: tests,
    test_command: expect.stringMatching(command),
  });
});
