// Runs the suggested scaffolds and commands, unedited, with the real Hypothesis, fast-check, proptest and CrossHair.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { read, type Shop, shop } from '../better-tests/support.ts';
import { cliJson } from '../support/cli.ts';
import { newRepository, write } from '../support/repository.ts';
import { installNodeTools, shell } from './better-tests-tools.ts';

/** Functions that return only if each argument is of its declared type. */
const TYPES: Record<Shop, string> = {
  python: `
    == shop/kinds.py
    import enum
    from dataclasses import dataclass
    class Size(enum.Enum):
        SMALL = 1
    @dataclass
    class Box:
        size: Size
        label: str | None
    class Refused(Exception):
        pass
    Row = tuple[int, ...]
    == shop/types.py
    import typing as t
    from .kinds import Box, Refused, Row
    def check_nested(st: dict[str, list[t.Optional[float]]], row: Row, mode: t.Literal["a", 1], box: "Box") -> bool:
        return all(type(x) is list for x in st.values()) and type(row) is tuple and {"a": 1, 1: 1}[mode] == box.size.value or 1 / 0
    def size(text: str) -> int:
        return len(text)
    def check_options(result: bytes, hook: t.Callable = size, pair: tuple[int, str] = (1, ""), *rest, flag: bool) -> int:
        if flag:
            raise Refused()
        return hook(result.hex() + pair[1])
    def check_untyped(text, count) -> str:
        return text.strip() if count > 3 else ""
    class Meter:
        @classmethod
        def check_class(cls, n: int) -> int:
            return n + 1`,
  typescript: `
    == src/kinds.ts
    export interface Box { size: 'small' | 2; 'the label'?: string | null; onOpen?: () => void }
    == src/types.ts
    import type { Box as Crate } from './kinds.js';
    export function checkNested(fc: Record<string, readonly number[]>, pair: [Date, bigint], box: Crate, seen: Map<string, Set<boolean>>): string {
      return Object.values(fc).map((each) => each.length) + pair[0].toISOString() + (pair[1] + 1n) + box.size.toString() + seen.keys();
    }
    export function checkOptions(result: Uint8Array, hook = (n: number) => n, limit?: number): number {
      return hook(result.subarray(0, limit).length);
    }
    export default function checkDefault({ size }: Crate): string { return size.toString(); }
    export class Meter { static checkStatic(n: number): string { return n.toFixed(); } }
    export function encodeBox(box: { size: number }): string { return JSON.stringify(box); }
    export function decodeBox(text: string): { size: number } { return JSON.parse(text); }`,
  rust: `
    == src/lib.rs
    pub mod prices;
    pub mod text;
    use std::collections::BTreeMap;
    pub fn check_nested(map: &BTreeMap<String, Vec<Option<f64>>>, pair: (char, usize), key: [u8; 4]) -> bool {
        map.len() > pair.1 || key[0] > 1
    }
    pub fn encode_words(words: Vec<u16>) -> Vec<u8> { words.iter().flat_map(|word| word.to_be_bytes()).collect() }
    pub fn decode_words(bytes: &[u8]) -> Result<Vec<u16>, ()> { Ok(bytes.chunks(2).map(|b| u16::from_be_bytes([b[0], b[1]])).collect()) }
    pub fn trim_name<'a>(name: &'a str) -> &'a str { name.trim() }
    pub fn sanitize_name(name: String) -> Result<String, String> { if name.len() > 9 { Err(name) } else { Ok(name.replace('/', "")) } }
    pub struct Meter(u8);
    impl Meter {
        pub fn new(limit: u8) -> Self { Meter(limit) }
        pub fn check_method(&self, limit: u8) -> bool { self.0 > limit }
    }`,
};

/** Writes each scaffold where it says, and gives the names of their functions. */
function addScaffolds(root: string) {
  const { candidates } = cliJson(root, ['hypothesis-candidates', '--limit', '0']);
  for (const { test_file: file, suggested_scaffold: code } of candidates) appendFileSync(join(root, file), code);
  return candidates.map(({ name }: { name: string }) => name) as string[];
}

it.each([
  ['python', 'python -m pytest -q -p no:cacheprovider -k properties', 'shop/text.py', '",".join', '"".join', 4],
  ['typescript', 'npx vitest run properties', 'src/text.ts', "join(',')", "join('')", 4],
  ['rust', 'cargo test --lib properties', 'src/text.rs', 'join(",")', 'join("")', 2],
] as const)(
  'the %s scaffolds pass, and catch a broken round trip',
  (language, command, file, right, wrong, checks) => {
    const root = installNodeTools(shop(language));
    write(root, TYPES[language]);
    if (language === 'rust')
      appendFileSync(
        join(root, 'Cargo.toml'),
        '[dev-dependencies]\nproptest = { version = "=1.6.0", default-features = false, features = ["std"] }\n',
      );
    const names = addScaffolds(root);
    expect(names.filter((name) => name.includes('check'))).toHaveLength(checks);
    expect(shell(root, command)).toEqual({ status: 0, output: expect.stringContaining(`${names.length} passed`) });

    write(root, { [file]: read(root, file).replace(right, wrong) });
    expect(shell(root, command).output).toMatch(/\b1 failed/);
  },
  300_000,
);

it('writes CommonJS for node:test in a CommonJS project', () => {
  const root = newRepository(`
    == lib/slug.js
    function slugify(text) { return text.trim().replace(/ +/g, '-'); }
    module.exports = { slugify };
    == lib/code.js
    module.exports = function normalizeCode(code) { return code.replace(/_/g, '-'); };`);
  expect(addScaffolds(installNodeTools(root))).toHaveLength(2);
  expect(shell(root, 'node --test lib/*.test.js')).toEqual({ status: 0, output: expect.stringContaining('pass 2') });
});

it('has CrossHair find each planted violation, and none in a sound function', () => {
  const root = shop('python', 'api');
  write(
    root,
    `
    == api/shop/checked.py
    import deal
    import icontract
    def asserted(n: int) -> int:
        assert n >= 0
        half = n // 2
        assert half < n
        return half
    @icontract.ensure(lambda result: result >= 0)
    def ensured(n: int) -> int:
        return n + 1
    class Till:
        @deal.post(lambda result: result != 42)
        def dealt(self, n: int) -> int:
            return n * 2
    def sound(n: int) -> int:
        """post: __return__ > n"""
        return n + 1`,
  );
  const { candidates } = cliJson(root, ['crosshair-candidates']);
  const verdicts = candidates.map(({ name, suggested_command: command }: Record<string, string>) => {
    const { status, output } = shell(root, command ?? '');
    return `${name}: ${status === 1 && output.includes(`${name?.split('.').at(-1)}(`) ? 'violated' : `exit ${status} ${output}`}`;
  });
  expect(verdicts.sort()).toEqual([
    'Till.dealt: violated',
    'asserted: violated',
    'ensured: violated',
    'sound: exit 0 ',
    'split_bill: violated',
  ]);
});
