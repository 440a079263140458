// What a language is given in order to read its project model.

/** What is known of the repository before any code is parsed. */
export interface ProjectFiles {
  /** Every path, in any language or none. */
  files: ReadonlySet<string>;
  /** The text of the files that `FileConventions.isProjectFile` accepts. */
  texts: ReadonlyMap<string, string>;
  /** The path with any symbolic link in it followed. */
  follow(path: string): string;
  packageOf(path: string): string;
  /** Reports a project file that does not parse. */
  warn(path: string, problem: string): void;
}

/** Reads files that a setting names, such as a shared preset. One that is missing or is not text is left out. */
export type ReadTexts = (paths: readonly string[]) => Promise<ReadonlyMap<string, string>>;
