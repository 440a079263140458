// Shows a line of progress during a slow run, if stderr is a terminal.
import type { OnProgress } from '../workspace/extraction/extract-files.ts';

/** A run that is shorter than this shows no progress. */
const DELAY_MS = 1500;
/** With this many files, building the graph is slow too, so it gets a message of its own. */
const MANY_FILES = 3000;

export function progressLine(): OnProgress | undefined {
  const { stderr } = process;
  if (!stderr.isTTY) return undefined;
  return (done, total) => {
    if (performance.now() < DELAY_MS) return;
    stderr.cursorTo(0);
    stderr.clearLine(0);
    if (done < total) stderr.write(`Reading ${done} of ${total} files`);
    else if (total >= MANY_FILES) stderr.write(`Read ${total} files. Building the call graph.\n`);
  };
}
