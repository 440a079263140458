// What changed in a file that is about the project and is not its code: a manifest, a lockfile, a workflow, or the
// settings of a tool.
import type { Language } from '../../languages/language.ts';
import type { Dependency, MetadataKind, Packaging, Tool } from '../../languages/packaging.ts';

import { messageOf } from '../../support/errors.ts';

export type Difference = Update | (Described & Kind);

interface Described {
  file: string;
  /** Completes "Only … changed": "`version` in package.json". */
  what: string;
}

type Kind =
  | { kind: 'inert' }
  /** It affects only the code that imports the manifest and sees one of these top-level fields. */
  | { kind: 'fields'; fields: string[] }
  /** It can affect any test in `folder`. */
  | { kind: 'setting'; folder: string }
  | { kind: 'tool'; tool: Tool }
  | { kind: 'metadata'; ecosystem: Ecosystem; metadata: MetadataKind; packageName: string | undefined };

export interface Update extends Described {
  kind: 'update';
  ecosystem: Ecosystem;
  /** The package that changed, or that needs one which did. */
  dependency: Dependency;
  /** The name of the package that changed. */
  cause: string;
  /** No lockfile says that `dependency` needs `cause`. It only may. */
  isGuess?: boolean;
  /** Whether the project asks for it, and does not only get it through another package. */
  isDirect: boolean;
  /** The folder of the package that asks for it, or of the lockfile. */
  folder: string;
  /** Whether an import in this file would get the copy that changed. */
  reaches(path: string): boolean;
  /** For a `Build`: the packages whose tests get that copy, whichever file imports it. No other test does. */
  testedIn?: ReadonlySet<string>;
}

export interface Ecosystem {
  language: Language;
  packaging: Packaging;
}

/** Marks a name from the user's files as code. */
export function quoted(name: string): string {
  return `\`${name}\``;
}

/** The difference for a file whose versions cannot be compared. */
export function notCompared(file: string, folder: string, error: unknown): Difference {
  const [why = ''] = messageOf(error).split('\n', 1);
  return { kind: 'setting', file, folder, what: `${file}, which could not be compared (${why.slice(0, 100)}),` };
}
