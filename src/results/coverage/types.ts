// What the rest of the program knows of coverage, whatever format it came in.
import type { Warning } from '../../schema/common.ts';
import type { Attributes } from '../xml.ts';

export const FORMATS =
  "The formats are LCOV, Go's cover profile, the XML of Cobertura, JaCoCo and Clover, and the JSON of coverage.py, Istanbul and SimpleCov.";

export interface Branches {
  taken: number;
  total: number;
}

export interface MeasuredFile {
  /** Hits by line. A line that is not here is not executable. */
  lines: ReadonlyMap<number, number>;
  /** By the line on which the branch starts. */
  branches: ReadonlyMap<number, Branches>;
  /** Hits by the line on which the function starts, if the report has them. */
  functions: ReadonlyMap<number, number>;
}

export interface Coverage {
  /** The reports that were read. Never empty. */
  reports: string[];
  sourceRoot: string | null;
  /** By repository path. A file that is not here has no data, which is not the same as no hits. */
  files: Map<string, MeasuredFile>;
  /** Every file that the reports describe, including those whose data was not wanted. */
  described: ReadonlySet<string>;
  warnings: Warning[];
}

export interface XmlElement {
  name: string;
  attributes: Attributes;
  /** The names of the elements around it, from the root. */
  parents: readonly string[];
  /** The value of an attribute. It throws an InputError if that is not a number. */
  number(key: string): number;
}

/** Reads the elements below the root of one XML format. */
export interface XmlReader {
  /** Returns whether the element is a line's record. */
  open(element: XmlElement): boolean;
  text?(text: string, parents: readonly string[]): void;
  close?(name: string): void;
  cureForNoLines?: string;
}
