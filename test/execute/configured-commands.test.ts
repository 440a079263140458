// `test_commands`, and lines that hold several commands.
import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { changed, changedIn } from '../support/engine.ts';
import { newRepository, write } from '../support/repository.ts';

const project = (entry) => `
  == .github/testreach.yml
  test_commands: [{ tests: app/tests, folder: app, run: python runtests.py${entry} }]
  == app/tests/test_cart.py
  def test_total(): assert 'EDIT'
`;

it.each([
  ['', 'tests/test_cart.py'],
  [', files_as: labels', 'tests.test_cart'],
  [', files_as: none', ''],
])('gives the files to a configured command as asked%s', async (entry, argument) => {
  const { test_command: command } = await changed(project(entry), ['EDIT', 'edited']);
  expect(command).toBe(`(cd app && ${`python runtests.py ${argument}`.trim()})`);
});

it.each([
  [3, 0, 3],
  [0, 4, 4],
  [0, 0, 0],
])('runs every command of a printed line, when they exit with %i and %i', async (first, second, status) => {
  const root = newRepository({
    '.github/testreach.yml': 'test_commands: [{ tests: a.test.js, run: node }, { tests: b.test.js, run: node }]\n',
  });
  const script = (name, code) => `console.log('${name}'); process.exitCode = ${code};\n`;
  write(root, { 'a.test.js': script('a', first), 'b.test.js': script('b', second) });
  const { test_command: command } = await changedIn(root);
  // The shell must outlive the line, as a user's terminal does.
  const run = spawnSync('sh', ['-c', `${command}; echo "status $?"`], { cwd: root, encoding: 'utf8' });
  expect(run.stdout).toBe(`a\nb\nstatus ${status}\n`);
});
