// Times the built CLI and its peers, and prints a Markdown table. Needs Python 3.11 and a POSIX system.
// Usage: npm run bench -- [--only changed|coverage|scale|comparison] [checkout ...]
//        npm run bench -- --suite COMMAND checkout
import { availableParallelism, cpus } from 'node:os';
import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { benchChanged } from './changed.mjs';
import { benchRecording } from './recording.mjs';
import { benchComparison, benchCoverage, benchScale } from './scale.mjs';
import { copyOf, defaultInputs, installPeers } from './tools.mjs';

const { values, positionals } = parseArgs({
  options: { only: { type: 'string' }, suite: { type: 'string' } },
  allowPositionals: true,
});
const cli = [process.execPath, resolve(process.env.TESTREACH_DIST ?? 'dist', 'cli.js')];

const BENCHMARKS = {
  changed() {
    const checkouts = positionals.map((path) => copyOf(resolve(path), basename(resolve(path))));
    for (const root of checkouts.length > 0 ? checkouts : defaultInputs()) benchChanged(cli, root);
  },
  coverage: () => benchCoverage(cli),
  scale: () => benchScale(cli),
  comparison: () => benchComparison(cli),
};

// This one runs the checkout's own tests, so it is run only when it is asked for.
if (values.suite) {
  benchRecording(cli, resolve(positionals[0] ?? '.'), values.suite);
  process.exit(0);
}
if (values.only && !Object.hasOwn(BENCHMARKS, values.only)) {
  console.error(`--only takes one of ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(2);
}
installPeers();
console.log(`Medians on ${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}\n`);
console.log("| Work | testreach | Peer | Peer's time over ours |\n|---|---|---|---|");
for (const [name, run] of Object.entries(BENCHMARKS)) if ((values.only ?? name) === name) run();
