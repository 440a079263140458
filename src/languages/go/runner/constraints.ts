// Decides whether a run compiles a file, from its `//go:build` line and from a name such as `term_windows.go`.
import { posix } from 'node:path';
import type { LinkFacts } from '../../../facts/link-facts.ts';
import { wordSet } from '../../../support/name-lists.ts';
import type { TestRun } from '../project/runs/test-run.ts';

const UNIX = wordSet('aix android darwin dragonfly freebsd hurd illumos ios linux netbsd openbsd solaris');
const SYSTEMS = new Set([...UNIX, ...wordSet('js nacl plan9 wasip1 windows zos')]);
const ARCHITECTURES = wordSet(`
  386 amd64 amd64p32 arm armbe arm64 arm64be loong64 mips mipsle mips64 mips64le mips64p32 mips64p32le ppc ppc64 ppc64le
  riscv riscv64 s390 s390x sparc sparc64 wasm`);
/** Go's names for those that Node spells in another way. */
const GO_NAMES: Record<string, string> = {
  win32: 'windows',
  sunos: 'solaris',
  x64: 'amd64',
  ia32: '386',
  ppc64: 'ppc64le',
};
const OF_TOOLCHAIN = /^(?:unix|gc|gccgo|go1\.\d+)$/;
/** Go's own parser has a limit too. */
const MAX_TOKENS = 1000;

/** 1 if the tag is set, 0 if it is not, and 0.5 if that is open. */
type Truth = (tag: string) => number;

/** `elsewhere`: only on another platform, or with an older release of Go. */
export type Compiled = 'here' | 'elsewhere' | 'never';

/** One expression for all that the file needs. It is empty for most files. */
export function constraintOf(path: string, facts: LinkFacts | undefined): string {
  const [, ...parts] = (posix.basename(path).split('.')[0] ?? '').replace(/_test$/, '').split('_');
  const [system = '', last = ''] = [parts.at(-2), parts.at(-1)];
  const suffixes = SYSTEMS.has(system) && ARCHITECTURES.has(last) ? [system, last] : [last].filter(isPlatform);
  const cgo = facts?.imports.some(({ specifier }) => specifier === 'C') ? ['cgo'] : [];
  return [...(facts?.buildConstraint ? [`(${facts.buildConstraint})`] : []), ...suffixes, ...cgo].join(' && ');
}

/** The tags that are set for a run on this platform, apart from those of Go's releases. The newest release is assumed. */
export function tagsOf({ tags, flags, env }: TestRun): string[] {
  const [system = '', architecture = ''] = [process.platform, process.arch].map((name) => GO_NAMES[name] ?? name);
  const options = [...flags, ...(env.GOFLAGS?.split(' ') ?? [])];
  return [
    ...[system, architecture, 'gc', ...(UNIX.has(system) ? ['unix'] : []), ...(env.CGO_ENABLED === '0' ? [] : ['cgo'])],
    ...['race', 'msan', 'asan'].filter((name) => options.includes(`-${name}`) || options.includes(`--${name}`)),
    ...(env.GOEXPERIMENT?.split(',').map((name) => `goexperiment.${name}`) ?? []),
    ...tags,
  ];
}

export function whereCompiled(constraint: string, tags: ReadonlySet<string>): Compiled {
  const here: Truth = (tag) => Number(tags.has(tag) || /^go1\.\d+$/.test(tag));
  if (evaluate(constraint, here) === 1) return 'here';
  const anywhere: Truth = (tag) => (isPlatform(tag) || OF_TOOLCHAIN.test(tag) ? 0.5 : here(tag));
  return evaluate(constraint, anywhere) > 0 ? 'elsewhere' : 'never';
}

function isPlatform(tag: string): boolean {
  return SYSTEMS.has(tag) || ARCHITECTURES.has(tag);
}

/** A malformed expression counts as true, so that `go test` is run and reports it. */
function evaluate(constraint: string, truthOf: Truth): number {
  const tokens = constraint.match(/&&|\|\||[\p{L}\d_.]+|\S/gu) ?? [];
  let next = 0;
  const accept = (token: string): boolean => tokens[next] === token && ++next > 0;
  const joined = (operator: string, combine: (...values: number[]) => number, operand: () => number): number => {
    const values = [operand()];
    while (accept(operator)) values.push(operand());
    return combine(...values);
  };
  const either = (): number => joined('||', Math.max, () => joined('&&', Math.min, single));
  const single = (): number => {
    if (accept('!')) return 1 - single();
    if (!accept('(')) return /^[\p{L}\d_.]/u.test(tokens[next] ?? '') ? truthOf(tokens[next++] ?? '') : Number.NaN;
    const inner = either();
    return accept(')') ? inner : Number.NaN;
  };
  const value = tokens.length > MAX_TOKENS ? Number.NaN : either();
  return Number.isNaN(value) || next < tokens.length ? 1 : value;
}
