// Recognises a command that runs Go tests, and keeps the part of it that decides how they are built and run.
import { posix } from 'node:path';
import { unique } from '../../../../support/collections.ts';
import { wordPattern, wordSet } from '../../../../support/name-lists.ts';
import { joinPath } from '../../../../support/paths.ts';
import { isComputed, type TaskCommand } from '../../../shared/shell.ts';

export interface TestRun {
  /** Where it is started. It may be computed. */
  folder: string;
  /** As written: `./...`, `example.com/shop/cart`. */
  packages: string[];
  /** Those of `go test` itself. */
  flags: string[];
  /** What it passes on to the test binaries, which must follow the packages: `-args -db=memory`. */
  passed: string[];
  env: Record<string, string>;
  tags: string[];
  /** It leaves some tests out, as `-short` does. */
  isPartial: boolean;
}

export const PLAIN_RUN: TestRun = {
  folder: '.',
  packages: ['./...'],
  flags: [],
  passed: [],
  env: {},
  tags: [],
  isPartial: false,
};

/** The flags whose value may be the next word. */
const VALUED = wordSet(`
  C asmflags bench benchtime blockprofile blockprofilerate buildmode compiler count covermode coverpkg coverprofile cpu
  cpuprofile exec fuzz fuzzminimizetime fuzztime gccgoflags gcflags installsuffix ldflags list memprofile memprofilerate mod
  modfile mutexprofile mutexprofilefraction o outputdir overlay p parallel pgo pkgdir run shuffle skip tags timeout toolexec
  trace vet`);
const SWITCHES = wordSet(`
  a artifacts asan benchmem buildvcs c cover failfast fullpath i json linkshared modcacherw msan n race short trimpath v work x`);
/** These concern only reports, coverage and benchmarks, or are replaced by our own choice of tests. */
const DROPPED = wordPattern(String.raw`
  C a artifacts bench\w* \w+profile\w* cover\w* fullpath fuzz\w* i json o outputdir run trace v work x`);
/** A command with one of these runs no tests, or rewrites what they expect. */
const OTHER_PURPOSE = wordPattern(
  String.raw`c n list fuzz (?:[\w-]+[.-])?(?:update|regen|rewrite|overwrite|record)[\w.-]*`,
);
/** These say where things are kept on the machine that runs the tests. */
const LOCAL_VARIABLE = /^(?:\w*PATH|GO(?:BIN|ROOT|CACHE|MODCACHE|TMPDIR|COVERDIR|PROXY|SUMDB)|GOTESTSUM_\w+)$/;
/** gotestsum's options whose value may be the next word. */
const VALUED_IN_GOTESTSUM = wordPattern(String.raw`
  -f --(?:format|format-icons|hide-summary|jsonfile[\w-]*|junitfile(?:-project-name|-test\S+)?|max-fails|post-run-command)
  --rerun-fails-(?:max-failures|report)`);

interface Flag {
  name: string;
  value: string | undefined;
  /** As it was written. */
  words: string[];
}

/** Null if the command is not such a run, or is for another platform. */
export function testRunOf(command: TaskCommand): TestRun | null {
  const args = goTestArguments(command.words);
  if (!args || command.env.GOOS || command.env.GOARCH) return null;
  const { flags, packages, passed } = parseArguments(args);
  const all = [...parseArguments((command.env.GOFLAGS ?? '').split(' ')).flags, ...flags];
  const find = (wanted: string): Flag | undefined => all.findLast(({ name }) => name === wanted);
  const filter = find('run')?.value;
  const names = [...all.map(({ name }) => name), ...passed.flatMap((word) => flagIn(word)?.name ?? [])];
  if (names.some((name) => OTHER_PURPOSE.test(name))) return null;
  if (filter !== undefined && (find('bench') || /^(?:\^?\$\^?|\^#|-|none|x+|\w*nothing\w*)$/i.test(filter)))
    return null;
  const tags = find('tags')?.value ?? '';
  return {
    folder: joinPath(command.folder, find('C')?.value ?? '.'),
    packages: packages.length > 0 ? packages : ['.'],
    flags: flags.flatMap(({ name, words }) => (DROPPED.test(name) || words.some(isComputed) ? [] : words)),
    passed: passed.some(isComputed) ? [] : passed,
    env: Object.fromEntries(
      Object.entries(command.env).filter(([name, value]) => value !== '' && !LOCAL_VARIABLE.test(name)),
    ),
    tags: isComputed(tags) ? [] : unique(tags.split(/[,\s]+/).filter(Boolean)).sort(),
    isPartial: ['run', 'skip', 'short'].some(find),
  };
}

/** What follows `go test`, however it is started: `xargs go test`, `go tool gotestsum --`, `go -C api test`. */
function goTestArguments(words: readonly string[]): string[] | null {
  const names = words.map((word) => posix.basename(word).replace(/@.*/, ''));
  const isGo = (index: number): boolean =>
    /^(?:go|gotip|richgo)$/.test(names[index] ?? '') || isComputed(names[index] ?? '');
  const start = /^(?:xargs|time|timeout|nice|retry|xvfb-run)$/.test(names[0] ?? '')
    ? names.findIndex((name) => name === 'go' || name === 'gotestsum')
    : 0;
  const [, first, second, third] = words.slice(start);
  // `go list ./... | xargs go test` gets its packages from the pipe.
  const piped = names[0] === 'xargs' ? ['./...'] : [];
  if (isGo(start) && first === 'test') return [...piped, ...words.slice(start + 2)];
  if (isGo(start) && first === '-C' && third === 'test') return [first, second ?? '.', ...words.slice(start + 4)];
  const wrapper = names.indexOf('gotestsum');
  const isStarted = wrapper === start || (isGo(start) && (first === 'run' || first === 'tool'));
  return wrapper >= 0 && isStarted ? argumentsOfGotestsum(words.slice(wrapper + 1)) : null;
}

function argumentsOfGotestsum(words: readonly string[]): string[] | null {
  const packages: string[] = [];
  let index = 0;
  for (; words[index]?.startsWith('-') && words[index] !== '--'; index++) {
    const [option = '', value] = (words[index] ?? '').split(/=(.*)/s);
    if (/^--(?:watch|version|help)$/.test(option)) return null;
    if (option === '--packages') packages.push(...(value ?? words[++index] ?? '').split(' '));
    else if (value === undefined && VALUED_IN_GOTESTSUM.test(option)) index++;
  }
  const rest = words.slice(words[index] === '--' ? index + 1 : index);
  if (words.includes('--raw-command')) return goTestArguments(rest);
  if (rest[0] === 'tool') return null;
  return rest.length + packages.length > 0 ? [...packages, ...rest] : ['./...'];
}

/** As in `go test`, a flag that it does not know is for the test binary, and ends the list of packages. */
function parseArguments(args: readonly string[]): { flags: Flag[]; packages: string[]; passed: string[] } {
  const parsed: ReturnType<typeof parseArguments> = { flags: [], packages: [], passed: [] };
  for (let index = 0; index < args.length; index++) {
    const word = args[index] ?? '';
    const flag = flagIn(word);
    if (flag?.name === 'args') return { ...parsed, passed: [...parsed.passed, ...args.slice(index)] };
    if (flag && VALUED.has(flag.name) && flag.value === undefined) {
      const value = args[++index] ?? '';
      parsed.flags.push({ ...flag, value, words: [word, value] });
    } else if (flag && (VALUED.has(flag.name) || SWITCHES.has(flag.name))) parsed.flags.push(flag);
    else if (flag || parsed.passed.length > 0) parsed.passed.push(word);
    else if (word !== '') parsed.packages.push(word);
  }
  return parsed;
}

function flagIn(word: string): Flag | null {
  const [, name, value] = /^--?(?:test\.)?([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
  return name === undefined ? null : { name, value, words: [word] };
}
