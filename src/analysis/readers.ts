// Code that may read a file, judging by the strings that it holds.
import { posix } from 'node:path';
import type { Graph, Node } from '../graph/types.ts';
import { append, at } from '../support/collections.ts';
import { foldersAbove, isWithin, joinPath } from '../support/paths.ts';

interface Mention {
  node: Node;
  text: string;
}

/**
 * A string that ends a file's path names it. Pages, templates and data are often found by a computed name, so for
 * them a folder above or the bare extension is enough. Code is read in that way only by tests that scan a folder.
 */
export function readersIn(graph: Graph): (path: string, isCode: boolean) => Node[] {
  const byLastPart = new Map<string, Mention[]>();
  for (const [path, { facts }] of graph.workspace.files) {
    for (const [unit, written] of facts.strings) {
      const text = written.replace(/(?:\/\*+)*\/?$/, '');
      append(byLastPart, text.slice(text.lastIndexOf('/') + 1).replace(/^\*/, ''), {
        node: at(graph.nodesOf.get(path) ?? [], unit),
        text,
      });
    }
  }
  const ending = (part: string): Mention[] => byLastPart.get(part) ?? [];
  return (path, isCode) => {
    const named = ending(posix.basename(path)).filter(
      ({ text }) => text.includes('.') && `/${path}`.endsWith(`/${text.replace(/^(?:\.{0,2}\/)+/, '')}`),
    );
    const folders = foldersAbove(path).slice(0, -1);
    const byFolder = folders.flatMap((folder) =>
      ending(posix.basename(folder)).filter(
        (mention) => (!isCode || mention.node.testCode) && namesFolder(mention, folder),
      ),
    );
    const byExtension = !isCode
      ? ending(posix.extname(path)).filter(
          ({ node, text }) => text !== '' && (node.testCode || isWithin(path, posix.dirname(node.file.path))),
        )
      : [];
    return [...named, ...byFolder, ...byExtension].map(({ node }) => node).filter((node) => node.file.path !== path);
  };
}

/** The path may count from the code's own folder or from any above it. */
function namesFolder({ node, text }: Mention, folder: string): boolean {
  return foldersAbove(node.file.path).some((start) => joinPath(start, text) === folder);
}
