// Throwaway git repositories, removed when the test that made them ends.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Paths and their contents; null deletes. A string holds several files, each after a line `== path`. */
export type Tree = string | Record<string, string | Uint8Array | null>;

export const gitEnv = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.invalid',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.invalid',
};

export function scratchFolder() {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'testreach-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export function git(cwd: string, ...args: string[]) {
  return execFileSync('git', args, { cwd, env: { ...process.env, ...gitEnv }, encoding: 'utf8', stdio: 'pipe' }).trim();
}

export function parseTree(text: string) {
  const indent = /^ *(?===)/m.exec(text)?.[0] ?? '';
  const [, ...sections] = text.replaceAll(`\n${indent}`, '\n').split(/^== /m);
  return Object.fromEntries(
    sections.map((section) => {
      const [path, ...lines] = section.trimEnd().split('\n');
      return [path, lines.map((line) => `${line}\n`).join('')];
    }),
  );
}

export function write(root: string, tree: Tree) {
  for (const [path, content] of Object.entries(typeof tree === 'string' ? parseTree(tree) : tree)) {
    const file = join(root, path);
    mkdirSync(dirname(file), { recursive: true });
    if (content === null) rmSync(file);
    else writeFileSync(file, content);
  }
}

export function commit(root: string, tree: Tree = {}) {
  write(root, tree);
  git(root, 'add', '--all');
  git(root, 'commit', '--quiet', '--allow-empty', '--message', 'change');
  return git(root, 'rev-parse', 'HEAD');
}

/** A repository with `tree` committed on main. */
export function newRepository(tree: Tree) {
  const root = scratchFolder();
  git(root, 'init', '--quiet', '--initial-branch', 'main');
  commit(root, tree);
  return root;
}
