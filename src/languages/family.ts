// What coverage needs to know of a language, none of which takes a parser.

/** The conventions of languages that share their build and coverage tools, as Java and Kotlin do. */
export interface Family {
  /** The extensions of each language, separated by spaces, under the name that messages give it. */
  languages: Record<string, string>;
  /** Matches the name of a file that makes its folder a package: `pom.xml`. */
  manifest?: RegExp;
  /**
   * Where its tools write reports, from a package's folder. Only the first that exists of each list is read, and a `*`
   * stands for one folder's name.
   */
  reports?: readonly (readonly string[])[];
  /** How to have a report written to one of those places, as a sentence. */
  howToMeasure?: string;
  /** Matches the path of a test, besides those in the test folders that all languages share. */
  tests?: RegExp;
  generated?: RegExp;
  /** Matches a trimmed line that holds only a comment. */
  comment?: RegExp;
  /** Its files have no tests of their own, so they matter only if a report measures some: shell scripts. */
  isScript?: boolean;
  /** The path without the folders that say nothing of the file's role: `com/acme/test/` under `src/main/java/`. */
  withoutNamespace?(path: string): string;
  /** Whether its tools usually leave the file out of a report, as they do one that only declares types. */
  isUsuallyUnmeasured?(pathInPackage: string, text: string): boolean;
  /**
   * The path by which its own tools know a file, wherever the file lies: `com/acme/Cart.java`. `read` gives the text of
   * a file of the repository, or null if there is none.
   */
  qualifiedPathOf?(path: string, read: (path: string) => string | null): string | null;
}

/** A line that starts or continues a comment of C's kind, with no code after it. */
export const SLASH_COMMENT = /^(?:\/\/|(?:\/\*|\*(?=\s|$))(?:(?!\*\/).)*(?:\*\/)?$|\*+\/$)/;

/** The lines, with those that hold only a comment made empty. `* rate;` is code unless a block comment is open. */
export function withoutCommentLines({ comment }: Family, text: string): string[] {
  let isInBlock = false;
  return text.split('\n').map((line) => {
    const trimmed = line.trim();
    const isComment = comment?.test(trimmed) === true && (isInBlock || !trimmed.startsWith('*'));
    const [opening, closing] = [line.lastIndexOf('/*'), line.lastIndexOf('*/')];
    if (closing > opening) isInBlock = false;
    else if (opening >= 0 && (isComment || /\s\/\*/.test(line))) isInBlock = true;
    return isComment ? '' : line.trimEnd();
  });
}

/** `cart_test.c`, `cart.spec.lua`, `test_cart.c`, `CartTest.java`. */
export const TEST_NAME = /(?:^|\/)test[_-][^/]*$|(?:[_.-](?:(?:unit)?test|spec)s?|[a-z\d](?:Tests?|Spec))\.\w+$/;
