// What the rest of the program knows of a test runner.

/** A test runner as one package has set it up. Files that share this object can run in one command. */
export interface Runner {
  name: string;
  commands(files: string[]): Command[];
  /** Adds options to one of its commands' `args`. By default they go last. */
  withOptions?(args: readonly string[], options: readonly string[]): string[];
  /** The options that turn coverage on, and off whatever the project's configuration says. */
  coverage?: { on: string[]; off: string[] };
  /** Set if it runs files in an order of its own, whatever order they are given in. */
  reorders?: boolean;
}

export interface Command {
  /** Where to run it, relative to the repository root. */
  folder: string;
  args: string[];
  env?: Record<string, string>;
}

/** A `withOptions` for a runner that reads no options after the first of `markers`. */
export function optionsBefore(...markers: string[]): NonNullable<Runner['withOptions']> {
  return (args, options) => {
    const found = args.findIndex((word) => markers.includes(word));
    const end = found < 0 ? args.length : found;
    return [...args.slice(0, end), ...options, ...args.slice(end)];
  };
}
