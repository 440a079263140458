// Installs Gaze into .tools/gaze, for the test that runs it against `testreach --stdio`. It needs Go 1.25 or later.
// Go leaves a program that is up to date as it is, so a second run costs little.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const GAZE = 'github.com/unbound-force/gaze/v2/cmd/gaze@v2.5.0';

const GOBIN = fileURLToPath(new URL('../.tools/gaze', import.meta.url));
const { status, error } = spawnSync('go', ['install', GAZE], { stdio: 'inherit', env: { ...process.env, GOBIN } });
if (status !== 0) {
  console.error(`Could not install ${GAZE}.${error ? ' Install Go and put it on PATH.' : ''}`);
  process.exit(1);
}
