// Code that may read a file, judging by the strings that it holds.
import { posix } from 'node:path';
import type { UnitId } from '../languages/facts.ts';
import type { SourceFile, Workspace } from '../languages/workspace.ts';
import { append, at } from '../support/collections.ts';
import { foldersAbove, isWithin, joinPath } from '../support/paths.ts';

export interface Mention {
  file: SourceFile;
  unit: UnitId;
  text: string;
}

/**
 * A string that ends a file's path names it. Pages, templates and data are often found by a computed name, so for
 * them a folder above or the bare extension is enough. Code and snapshots are read in that way only by tests that scan
 * a folder.
 */
export function readersIn(workspace: Workspace): (path: string, isCode: boolean) => Mention[] {
  const byLastPart = mentionsIn(workspace);
  const ending = (part: string): Mention[] => byLastPart.get(part) ?? [];
  return (path, isCode) => {
    const isData = !isCode && !path.endsWith('.snap');
    const named = ending(posix.basename(path)).filter((mention) => namesFile(mention, path));
    const byFolder = foldersAbove(path)
      .slice(0, -1)
      .flatMap((folder) => ending(posix.basename(folder)).filter((mention) => namesFolder(mention, folder)))
      .filter((mention) => isData || inTestCode(mention));
    const byExtension = isData ? ending(posix.extname(path)).filter((mention) => mayScanFor(mention, path)) : [];
    return [...named, ...byFolder, ...byExtension].filter(({ file }) => file.path !== path);
  };
}

/** By the last part of the path that each string would be. */
function mentionsIn({ files }: Workspace): Map<string, Mention[]> {
  const byLastPart = new Map<string, Mention[]>();
  for (const file of files.values()) {
    for (const [unit, written] of file.facts.strings) {
      const text = written.replace(/(?:\/\*+)+\/?$|\/$/, '');
      append(byLastPart, text.slice(text.lastIndexOf('/') + 1).replace(/^\*/, ''), { file, unit, text });
    }
  }
  return byLastPart;
}

function namesFile({ text }: Mention, path: string): boolean {
  return text.includes('.') && `/${path}`.endsWith(`/${text.replace(/^(?:\.{0,2}\/)+/, '')}`);
}

/** The path may count from the code's own folder or from any above it. */
function namesFolder({ file, text }: Mention, folder: string): boolean {
  return foldersAbove(file.path).some((start) => joinPath(start, text) === folder);
}

function mayScanFor(mention: Mention, path: string): boolean {
  return mention.text !== '' && (inTestCode(mention) || isWithin(path, posix.dirname(mention.file.path)));
}

function inTestCode({ file, unit }: Mention): boolean {
  return file.role === 'test' || at(file.facts.units, unit).testCode === true;
}
