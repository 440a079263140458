// The folder that holds everything that testreach keeps between runs.
import { homedir } from 'node:os';
import { join } from 'node:path';

export function cacheHome(): string {
  const { TESTREACH_CACHE_DIR: own, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return own || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'testreach');
}
