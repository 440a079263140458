// Reads what one start of a test binary ran and read.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { type BinaryRun, PROCESS_PACKAGE } from '../../../recorders/go/protocol.ts';
import type { Position, TraceEntry } from '../../../recorders/trace.ts';
import { orNull } from '../../../repo/disk.ts';
import { goBlocks } from '../../../results/coverage/go-profile.ts';
import { append, memoize } from '../../../support/collections.ts';
import { foldersAbove, joinPath, relativeTo } from '../../../support/paths.ts';

export interface Observed {
  /** Each is a line on which a block starts, a space, and the file as the profile names it. */
  blocks: Set<string>;
  /** Absolute. Folders are among them. */
  opened: Set<string>;
}

export type Modules = ReadonlyMap<string, readonly string[]>;

export function observedIn({ folder, blocks, log }: BinaryRun): Observed {
  const observed: Observed = { blocks: new Set(), opened: new Set() };
  for (const { path, startLine } of goBlocks([blocks ?? ''])) observed.blocks.add(`${startLine} ${path}`);
  let current = folder;
  for (const [, action, path = ''] of log.matchAll(/^(open|stat|chdir) (.+)$/gm)) {
    if (action === 'chdir') current = resolve(current, path);
    else observed.opened.add(resolve(current, path));
  }
  return observed;
}

/** Returns a function that describes observations with the repository's paths. */
export function describer(modules: Modules): (observed: Observed) => Omit<TraceEntry, 'context'> {
  const pathsOf = memoize((file: string): string[] => {
    const module = foldersAbove(file).find((each) => modules.has(each)) ?? '';
    return modules.get(module)?.map((folder) => joinPath(folder, relativeTo(module, file))) ?? [];
  });
  const isFolder = memoize((path: string) => orNull(() => statSync(path).isDirectory()) ?? false);
  return ({ blocks, opened }) => {
    const ran = new Map<string, Position[]>();
    let startsProcess = false;
    for (const block of blocks) {
      const file = block.slice(block.indexOf(' ') + 1);
      startsProcess ||= file.startsWith(`${PROCESS_PACKAGE}/`);
      for (const path of pathsOf(file)) append(ran, path, [Number.parseInt(block, 10)]);
    }
    return {
      ran: Object.fromEntries(ran),
      read: [...opened],
      listed: [...opened].filter(isFolder),
      unfollowed: startsProcess,
    };
  };
}
