// One line of progress for a run that takes long enough to need it, on a terminal only.
import type { ExtractOptions } from '../workspace/extraction/extract-files.ts';

const QUIET_MS = 1500;
/** With this many, what follows the reading takes seconds too. */
const MANY_FILES = 3000;

export function progressLine(): ExtractOptions['onProgress'] {
  const { stderr } = process;
  if (!stderr.isTTY) return undefined;
  return (done, total) => {
    if (performance.now() < QUIET_MS) return;
    stderr.cursorTo(0);
    stderr.clearLine(0);
    if (done < total) stderr.write(`Reading ${done} of ${total} files`);
    else if (total >= MANY_FILES) stderr.write(`Read ${total} files. Following their calls.\n`);
  };
}
