// A test script that runs no file which we recognise.
import { expect, it } from 'vitest';
import { runCli } from '../support/cli.ts';
import { changed } from '../support/engine.ts';
import { newRepository, write } from '../support/repository.ts';

const project = (script: string) => `
  == package.json
  { "scripts": { "test": ${JSON.stringify(script)} } }
  == README.md
  old
  == check.sh
  grep -q 'return 1' index.js
  == index.js
  exports.one = function () { return 1; };`;

it('is run whole for a change to its package', () => {
  const root = newRepository(project('sh check.sh'));
  write(root, { 'index.js': 'exports.one = function () { return 2; };' });
  expect(runCli(root, ['run-changed', '--base-ref', 'HEAD'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('$ npm test'),
  });
});

it.each([
  ['sh check.sh', ['return 1; }', 'return 2; }'], 'npm test'],
  ['sh check.sh', ['old', 'new'], 'true'],
  ['echo "Error: no test specified" && exit 1', ['return 1; }', 'return 2; }'], 'true'],
])('gives, for %j and the edit %j, the command %j', async (script, edit, command) => {
  expect((await changed(project(script), edit)).test_command).toBe(command);
});
