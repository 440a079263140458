// Keeps a later command from discarding the lines that an earlier one wrote to the same `Command.report`.
import { lstatSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from '../languages/runner.ts';
import { orNull } from '../repo/disk.ts';

export class JoinedReports {
  readonly #root: string;
  readonly #texts = new Map<string, string>();

  constructor(root: string) {
    this.#root = root;
  }

  async around<Result>({ folder, report }: Command, run: () => Promise<Result>): Promise<Result> {
    if (report === undefined) return run();
    const path = resolve(this.#root, folder, report);
    const earlier = this.#texts.get(path);
    // A command that fails early leaves the file as it was, and its lines would be counted twice.
    if (earlier) writeFileSync(path, '');
    const result = await run();
    // The report may be a device, such as `/dev/stdout`.
    const own = orNull(() => lstatSync(path).isFile()) ? readFileSync(path, 'utf8') : '';
    const text = earlier ? earlier + own.replace(/^.*\n?/, '') : own;
    if (earlier) writeFileSync(path, text);
    this.#texts.set(path, text);
    return result;
  }
}
