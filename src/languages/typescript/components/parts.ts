// What the text of a component file is divided into, before any of its code is parsed.
import type { Span } from '../../../facts/ids.ts';

export interface ComponentParts {
  /** In the order of the text. */
  scripts: Script[];
  template: TemplatePart[];
  /** The style sheets, images and other files that it names, as they are written. */
  files: string[];
  /** The `src` of a script that lies in another file. */
  scriptSource?: string;
  /** Its template lies in another file, so the names that it uses are not known. */
  hasExternalTemplate?: boolean;
  /** Loading the file registers the component, so code can use it without naming it: a custom element. */
  registersItself?: boolean;
  /** Loading the file adds styles that may apply to other components. */
  hasGlobalStyle?: boolean;
  /** Why a part of it could not be read. */
  problem?: string;
}

export interface Script {
  /** Between its tags or fences. */
  span: Span;
  /** The extension that it would have as a file: `ts`. */
  language: string;
  /** A `module` script runs on load, and an `instance` script for each use. A `browser` script has its own scope. */
  kind: 'module' | 'instance' | 'browser';
}

/** A piece of code in a template. `code` differs from the text at `offset` where that has entities or nested markup. */
export interface Code {
  code: string;
  offset: number;
}

export type TemplatePart =
  | ({ kind: CodeKind } & Code)
  /** A tag that is not HTML, as it is written: `cart-row`, `Table.Row`. */
  | { kind: 'component'; name: string }
  /** A function or object that the framework applies to an element: `vFocus` for `v-focus`, `tip` for `use:tip`. */
  | { kind: 'directive'; name: string }
  /** A piece of the template that scripts can name: `{#snippet row()}`. */
  | { kind: 'snippet'; name: string }
  /** The start of a scope, which is rendered always, under a condition or for each item of a list. */
  | { kind: 'open'; runs: 'always' | 'branch' | 'loop' }
  | { kind: 'close' };

export type CodeKind =
  | 'expression'
  /** An expression or statements: `@click="save"`, `@click="count++; save()"`. */
  | 'handler'
  /** Names for the rest of the scope, written as a function's parameters: `{ id }, index`. */
  | 'parameters';
