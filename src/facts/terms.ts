// The terms under which a file can be found without decoding its facts. A search may also give files that lack what it
// looks for, so its caller still checks the facts.
import type { FileFacts } from './file-facts.ts';

export type Term =
  | 'problem'
  | 'reads'
  | 'spawns'
  | 'requests'
  | 'mocks'
  /** It adds members to a container: `impl Cart { … }`. */
  | 'extension'
  | 'protocol'
  /** See `importTerm`. */
  | `import ${string}`
  /** A variable, a member or a built-in has this name. */
  | `name ${string}`
  /** A string ends with this. See `lastPartOf` and `dottedMemberOf`. */
  | `string ${string}`;

export function termsOf({
  problem,
  reads,
  spawns,
  http,
  sites,
  containers,
  imports,
  values,
  strings,
}: FileFacts): Term[] {
  const terms: Term[] = imports.map(({ specifier }) => importTerm(specifier));
  if (problem !== undefined) terms.push('problem');
  if (reads.length > 0) terms.push('reads');
  if (spawns.length > 0) terms.push('spawns');
  if (http.some(({ kind }) => kind === 'request')) terms.push('requests');
  if (sites.some(({ kind }) => kind === 'mock')) terms.push('mocks');
  if (containers.some((container) => container.extends !== undefined)) terms.push('extension');
  if (containers.some(({ structural }) => structural)) terms.push('protocol');
  const names = new Set<string>();
  for (const value of values) if ('name' in value) names.add(value.name);
  for (const name of names) terms.push(`name ${name}`);
  for (const text of new Set(strings.map(([, each]) => each))) {
    const member = dottedMemberOf(text);
    terms.push(`string ${lastPartOf(text)}`);
    if (member !== undefined) terms.push(`string ${member}`);
  }
  return terms;
}

/** `mypy.api` and `mypy` have the same term. */
export function importTerm(specifier: string): Term {
  return `import ${specifier.split('.', 1)[0]}`;
}

/** `views` for `"views/**"`. */
export function withoutWildcard(text: string): string {
  return text.replace(/(?:\/\*+)+\/?$|\/$/, '');
}

/** `users.json` for `"data/users.json"`, `views` for `"views/**"`, and `.html` for `"*.html"`. */
export function lastPartOf(text: string): string {
  const path = withoutWildcard(text);
  return path.slice(path.lastIndexOf('/') + 1).replace(/^\*/, '');
}

/** `total` for `"shop.cart.total"` or `"shop.cart:total"`. */
export function dottedMemberOf(text: string): string | undefined {
  return /^[\w.]+[.:](\w+)$/.exec(text)?.[1];
}
