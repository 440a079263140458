// What is needed to compare two versions of a file. It is read only for changed files, so it is not part of the facts.
import type { Span } from './ids.ts';

export interface Structure {
  /** The file's syntax without its layout. Two files that differ only in formatting have the same tokens. */
  tokens: Token[];
  /** In the order of the text. One that is part of another, as a method is of its class, comes after that one. */
  statements: Statement[];
}

export interface Token {
  /** A position inside the function and the statement that it belongs to. */
  offset: number;
  text: string;
  kind: TokenKind;
}

export type TokenKind =
  | 'code'
  /** Code that names a variable: `cart`. In JavaScript, also a member that may be an export: `.total`. */
  | 'name'
  /** Only a type checker reads it: `: Cart` in TypeScript, `# type: ignore` in Python. */
  | 'type'
  /** A function's docstring. */
  | 'documentation';

/** A top-level statement, or a part of one that can be added or removed alone: a method, one name of an import. */
export interface Statement {
  span: Span;
  /** The variables that it binds. A member's name is qualified: `Cart.total`. */
  names: string[];
  /** The names under which other files can use its value. */
  exports: string[];
  onLoad: LoadEffect;
  /** The variables that must be bound before it runs, apart from built-ins. It may be incomplete for one that `runs`. */
  reads: string[];
  /** The class of which it defines a member. */
  memberOf?: string;
  /** It defines a function, so an edit to it concerns only the code that can run the function. */
  isFunction?: boolean;
  /** It takes effect before the file's other statements, wherever it is written. */
  hoisted?: boolean;
  /** For an import, the specifier of the module that it loads. */
  loads?: string;
  /** It exports every name of that module: `export * from './cart'`. */
  exportsAll?: boolean;
  /** What its meaning depends on besides its own tokens and `loads`: the attributes of an import. */
  context?: string;
  /**
   * A part that code can depend on without using the name, so that changing or removing it concerns every test that
   * loads the file: the bases with which a Python class registers itself, the signature that Rust's compiler checks.
   */
  declaration?: string;
}

/** What a statement does when its file is loaded. */
export type LoadEffect =
  /** It only stores values: `const RATES = [BASE, 2]`. */
  | 'nothing'
  /** It looks inside a value, and so fails if that has another shape: `const RATE = settings.rate`. */
  | 'inspects'
  /** It may do anything: `const app = createApp()`. */
  | 'runs';
