// The tracked file that a step of a script runs as a program: `check.js` in `node --no-warnings check`.
import { wordSet } from '../../../support/name-lists.ts';
import { EXTENSIONS } from '../names.ts';
import { Arguments } from '../runners/arguments.ts';
import { nodeTest } from '../runners/node-test.ts';
import type { Repository } from './repository.ts';
import type { Step } from './steps.ts';
import { located } from './values.ts';

const INTERPRETERS = wordSet('node tsx ts-node babel-node vite-node jiti zx');
/** Node also finds a program by its name without the extension, and by its folder. */
const ENDINGS = ['', ...EXTENSIONS, '/index.js'];

export function startedFile({ folder, words }: Step, { project }: Repository): string | undefined {
  const [program = '', ...args] = words;
  const name = INTERPRETERS.has(program) ? new Arguments(args, nodeTest.syntax).operands[0] : program;
  if (!name || (name === program && !name.includes('/'))) return undefined;
  return ENDINGS.map((ending) => located(folder, name + ending)).find(
    (path) => project.files.has(path) && EXTENSIONS.some((extension) => path.endsWith(extension)),
  );
}
