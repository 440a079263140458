// A random project in a real git repository, and the random edits of it.
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { commit, git, newRepository } from '../../support/repository.ts';
import { choicesIn, type FileKind, Grammar, type Language, type Piece, type Random } from './grammar.ts';

interface ProjectFile {
  kind: FileKind;
  path: string;
  items: Piece[];
  /** How each name of another module is imported. Only those in use are written, so few files depend on each name. */
  imports: Record<string, Piece>;
  isDeleted: boolean;
  isBroken: boolean;
}

const SYNTAX_ERROR = ') broken ( {';
const MAX_EXTRA_ITEMS = 3;

export class RandomProject {
  readonly root = newRepository({});
  /** What the last edit did to each file, for the message of a failure. */
  differences: string[] = [];
  readonly #random: Random;
  readonly #grammar: Grammar;
  readonly #names: RegExp;
  readonly #commits = new Map<string, ProjectFile[]>();
  #files: ProjectFile[];
  #written = new Map<string, string>();
  #branches = 0;

  /** Each edit, with its weight. */
  readonly #edits: [name: string, weight: number, apply: () => void][] = [
    ['change a part', 12, () => this.#changePart(this.#code().flatMap(({ items }) => items))],
    ['change a part of any file', 8, () => this.#changePart(this.#pick(this.#present()).items)],
    [
      'change an import',
      3,
      () => this.#changePart(this.#code().flatMap((file) => this.#importsOf(file).map(([, piece]) => piece))),
    ],
    ['add an item', 4, () => this.#addItem(this.#pick(this.#code()))],
    ['remove an item', 3, () => this.#takeItem(this.#pick(this.#code()))],
    ['move an item', 2, () => this.#moveItem(this.#pick(this.#code()))],
    ['rename a file', 2, () => this.#rename(this.#pick(this.#present().filter(({ kind }) => kind.otherPaths)))],
    ['delete a file', 1, () => Object.assign(this.#pick(this.#present()), { isDeleted: true })],
    ['break a file', 1, () => this.#break(this.#pick(this.#present()))],
    ['repair the files', 3, () => this.#repair()],
    ['stage', 1, () => git(this.root, 'add', '--all')],
    ['commit', 3, () => this.#commit()],
    ['switch branch', 2, () => this.#switchBranch()],
  ];

  constructor({ rules, files, names }: Language, random: Random) {
    this.#random = random;
    this.#grammar = new Grammar(rules, random);
    this.#names = names;
    this.#files = files.map((kind) => {
      const extras = kind.extra ? Array(random.below(MAX_EXTRA_ITEMS + 1)).fill(`%${kind.extra}%`) : [];
      const items = [...kind.items, ...extras].map((template) => this.#grammar.derive([template]));
      return { kind, path: kind.path, items, imports: {}, isDeleted: false, isBroken: false };
    });
    this.#commit();
  }

  /** Makes one edit, or at times several, and returns their names. */
  edit(): string[] {
    this.differences = [];
    const weighted = this.#edits.flatMap((edit) => Array(edit[1]).fill(edit));
    return Array.from({ length: this.#pick([1, 1, 1, 2, 4]) }, () => {
      const [name, , apply] = this.#pick(weighted);
      apply();
      this.#write();
      return name;
    });
  }

  #pick<T>(items: readonly T[]) {
    return this.#random.pick(items);
  }

  #present() {
    return this.#files.filter(({ isDeleted }) => !isDeleted);
  }

  #code() {
    return this.#present().filter(({ kind }) => kind.extra);
  }

  #changePart(pieces: Piece[]) {
    const part = this.#pick(pieces.flatMap(choicesIn));
    const others = part?.alternatives.filter((template) => template !== part.template);
    if (others?.length) Object.assign(part, this.#grammar.derive(others, 2), { alternatives: part.alternatives });
  }

  /** An item that was removed comes back first. */
  #addItem({ kind, items }: ProjectFile) {
    const removed = kind.items.find((template) => !items.some((item) => item.template === template));
    items.splice(this.#random.below(items.length + 1), 0, this.#grammar.derive([removed ?? `%${kind.extra}%`]));
  }

  #takeItem({ items }: ProjectFile) {
    return items.splice(this.#random.below(items.length), 1);
  }

  #moveItem(file: ProjectFile) {
    const taken = this.#takeItem(file);
    file.items.splice(this.#random.below(file.items.length + 1), 0, ...taken);
  }

  #rename(file: ProjectFile) {
    file.path = this.#pick([file.kind.path, ...file.kind.otherPaths].filter((path) => path !== file.path));
  }

  #break(file: ProjectFile) {
    file.isBroken = !file.kind.isNeverBroken;
  }

  #repair() {
    for (const file of this.#files) Object.assign(file, { path: file.kind.path, isDeleted: false, isBroken: false });
  }

  #commit() {
    this.#write();
    this.#commits.set(commit(this.root), structuredClone(this.#files));
  }

  /** Git itself writes the files, and the uncommitted edits are lost. */
  #switchBranch() {
    const [id, files] = this.#pick([...this.#commits]);
    git(this.root, 'add', '--all');
    git(this.root, 'switch', '--quiet', '--force', '--create', `branch-${this.#branches++}`, id);
    this.#files = structuredClone(files);
    this.#written = this.#texts();
  }

  #write() {
    const texts = this.#texts();
    for (const path of new Set([...this.#written.keys(), ...texts.keys()])) {
      const [before, after, absolute] = [this.#written.get(path), texts.get(path), join(this.root, path)];
      if (before === after) continue;
      this.differences.push(`${path}\n${linesOnlyIn(before, after, '-')}${linesOnlyIn(after, before, '+')}`);
      rmSync(absolute, { force: true });
      if (after === undefined) continue;
      mkdirSync(dirname(absolute), { recursive: true });
      if (this.#files.some((file) => file.path === path && file.kind.isLink)) symlinkSync(after, absolute);
      else writeFileSync(absolute, after);
    }
    this.#written = texts;
  }

  #texts() {
    const textOf = (file: ProjectFile) => {
      const imports = this.#importsOf(file).map(([variables, piece]) => this.#grammar.textOf(piece, variables));
      const lines = [...imports, this.#bodyOf(file), ...(file.isBroken ? [SYNTAX_ERROR] : [])];
      return file.kind.isLink ? this.#bodyOf(file) : `${lines.join('\n')}\n`;
    };
    return new Map(this.#present().map((file) => [file.path, textOf(file)]));
  }

  #bodyOf({ items, kind }: ProjectFile) {
    return items.map((item) => this.#grammar.textOf(item, { own: kind.own })).join('\n');
  }

  #importsOf(file: ProjectFile): [variables: Record<string, string>, Piece][] {
    const { own, imports } = file.kind;
    const used = new Map([...this.#bodyOf(file).matchAll(this.#names)].map(([name, home]) => [name, home]));
    return [...used]
      .filter(([, home]) => imports && Number(home) !== own)
      .map(([name, home]) => {
        file.imports[name] ??= this.#grammar.derive([`%${imports}%`]);
        return [{ name, home }, file.imports[name]];
      });
  }
}

function linesOnlyIn(text: string | undefined, other: string | undefined, sign: string) {
  const others = new Set(other?.split('\n'));
  return (text?.split('\n') ?? []).flatMap((line) => (others.has(line) ? [] : `${sign} ${line}\n`)).join('');
}
