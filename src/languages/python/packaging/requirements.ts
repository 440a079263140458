// Reads requirements: one on its own, and a file of them, which is also a lockfile if a tool has compiled it.
import { append } from '../../../support/collections.ts';
import type { Dependency, Lock, LockedPackage, Manifest } from '../../packaging.ts';
import { idsByName } from '../../shared/locks.ts';
import { isChoreName } from '../../tools.ts';

/** Captures the name, and the extras, versions and markers after it: `celery[redis]>=5 ; python_version > "3.9"`. */
const REQUIREMENT = /^([A-Za-z\d][\w.-]*)\s*((?:[[(<>=!~;@]|--hash).*)?$/s;

interface Entry {
  line: string;
  /** What the comments after it say needs it: packages, or a file as in `-r requirements.in`. */
  via: string[];
}

/** Case does not matter in a distribution's name, and nor does the choice of `-`, `_` or `.`. */
export function normalise(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '-');
}

/** Null for anything else, such as an option, a path or a URL. */
export function parseRequirement(text: string, scope: Dependency['scope']): Dependency | null {
  const [, name, rest = ''] = REQUIREMENT.exec(text.trim()) ?? [];
  if (name === undefined || /\.(?:whl|zip|gz)$/.test(name)) return null;
  return { name: normalise(name), range: rest.replace(/\s+/g, ''), scope };
}

/** The scope of a group of dependencies with this name. */
export function scopeOfGroup(name: string, otherwise: Dependency['scope']): Dependency['scope'] {
  if (isChoreName(name)) return 'tool';
  return /^(?:dev|develop|development|tests?|testing)$/.test(name) ? 'development' : otherwise;
}

export function readRequirements(text: string, path: string): Manifest {
  // `dev` in `requirements-dev.txt`, `dev-requirements.in` and `requirements/dev.txt`.
  const scope = scopeOfGroup(path.replace(/^.*\/|\.\w+$/g, '').replace(/[-_]?requirements[-_]?/, ''), 'unknown');
  const entries = entriesOf(text);
  const direct = entries.filter(({ via }) => via.length === 0 || via.some((user) => /^-r|\(/.test(user)));
  return {
    dependencies: direct.flatMap(({ line }) => parseRequirement(line, scope) ?? []),
    settings: { options: entries.map(({ line }) => line).filter((line) => !parseRequirement(line, scope)) },
    purposeOf: () => undefined,
  };
}

/** pip-compile and uv note under each package which others need it. Null for a file with no such notes. */
export function readCompiledRequirements(text: string): Lock | null {
  const entries = entriesOf(text).flatMap(({ line, via }) => {
    const requirement = parseRequirement(line, 'unknown');
    return requirement ? { ...requirement, via } : [];
  });
  if (entries.every(({ via }) => via.length === 0)) return null;
  const named = idsByName(entries.map(({ name }) => name));
  const needed = new Map<string, string[]>();
  for (const { name, via } of entries) for (const user of via) append(needed, normalise(user), name);
  const packages = entries.map(({ name, range }, index): [string, LockedPackage] => {
    const needs = new Map(needed.get(name)?.map((other) => [other, named(other)]));
    const version = /==([\w.!+]*)/.exec(range)?.[1] ?? '';
    return [String(index), { name, version, content: range, isLocal: false, needs }];
  });
  // An entry with no note may have been added by hand, and then nothing says what it needs.
  const lacksEdges = entries.some(({ via }) => via.length === 0);
  return {
    packages: new Map(packages),
    resolve: ({ name }, folder) => (folder === '.' ? named(name) : []),
    settings: {},
    lacksEdges,
  };
}

function entriesOf(text: string): Entry[] {
  const entries: Entry[] = [];
  let isInNote = false;
  for (const whole of text.replace(/\\\r?\n/g, ' ').split('\n')) {
    const start = whole.search(/(?<!\S)#/);
    const [line, comment] = start < 0 ? [whole.trim(), ''] : [whole.slice(0, start).trim(), whole.slice(start).trim()];
    if (line) entries.push({ line, via: [] });
    // A note is `# via a, b`, or `# via` and then an indented line for each.
    isInNote = /^# via\b/.test(comment) || (isInNote && !line && comment.startsWith('#   '));
    const users = isInNote ? comment.replace(/^#(?: via)?/, '').split(',') : [];
    entries.at(-1)?.via.push(...users.map((user) => user.trim()).filter(Boolean));
  }
  return entries;
}
