// Times the built CLI and its peers, and prints a Markdown table. Needs Python 3.11 and a POSIX system.
import { availableParallelism, cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { benchChanged } from './changed.mjs';
import { benchRecording } from './recording.mjs';
import { copyOf, defaultInputs } from './repositories.mjs';
import { benchComparison, benchCoverage, benchReport, benchWarm } from './scale.mjs';
import { benchShapes, SHAPE_PARTS } from './shapes.mjs';
import { buildOf, installPeers } from './tools.mjs';

/** `run` gets the settings, and the parts that were chosen. */
const BENCHMARKS = {
  changed: { parts: ['cold', 'body', 'export'], run: benchCheckouts },
  coverage: { run: benchCoverage },
  scale: { parts: ['2000', '20000'], run: benchReport },
  warm: { parts: ['20000', '100000'], run: benchWarm },
  shapes: { parts: SHAPE_PARTS, run: benchShapes },
  comparison: { run: benchComparison },
};

const NAMES = Object.entries(BENCHMARKS).flatMap(
  ([name, { parts }]) => parts?.map((part) => `${name}/${part}`) ?? name,
);

const USAGE = `Usage: npm run bench -- [options] [checkout ...]
       npm run bench -- --suite COMMAND checkout

  --only NAME         A benchmark below, or its start up to a slash. It can be repeated.
  --rounds N          How many times each command is timed. By default 3 or 5.
  --against REVISION  Makes the dist/ of that revision the peer in "changed" and "scale".
  --scale FACTOR      Multiplies the size of every generated input, as in 0.01 for a quick trial.

${NAMES.map((name) => `  ${name}`).join('\n')}`;

const text = { type: 'string' };
const { values, positionals } = parseArgs({
  options: {
    only: { ...text, multiple: true },
    rounds: text,
    against: text,
    scale: text,
    suite: text,
    help: { type: 'boolean' },
  },
  allowPositionals: true,
});
const cli = [process.execPath, resolve(process.env.TESTREACH_DIST ?? 'dist', 'cli.js')];

// This one runs the checkout's own tests, so it is run only when it is asked for.
if (values.suite) {
  benchRecording(cli, resolve(positionals[0] ?? '.'), values.suite);
  process.exit(0);
}
const startsWith = (name, start) => `${name}/`.startsWith(`${start}/`);
const isChosen = (name) => values.only?.some((start) => startsWith(name, start)) ?? true;
const [rounds, scale] = [values.rounds && Number(values.rounds), Number(values.scale ?? 1)];
const isKnown = (start) => NAMES.some((name) => startsWith(name, start));
if (values.help || !(values.only ?? []).every(isKnown) || !/^[1-9]\d*$/.test(values.rounds ?? '1') || !(scale > 0)) {
  console.error(USAGE);
  process.exit(values.help ? 0 : 2);
}

installPeers();
const settings = {
  builds: [{ name: 'testreach', cli }, ...(values.against ? [buildOf(values.against)] : [])],
  rounds,
  scaled: (size) => Math.ceil(size * scale),
};
console.log(`Medians on ${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}\n`);
console.log("| Work | testreach | Peer | Peer's time over ours |\n|---|---|---|---|");
for (const [name, { parts, run }] of Object.entries(BENCHMARKS)) {
  const chosen = parts?.filter((part) => isChosen(`${name}/${part}`));
  if (chosen ? chosen.length > 0 : isChosen(name)) run(settings, chosen);
}

function benchCheckouts(settings, parts) {
  const checkouts = positionals.map((path) => copyOf(resolve(path)));
  for (const root of checkouts.length > 0 ? checkouts : defaultInputs()) benchChanged(settings, root, parts);
}
