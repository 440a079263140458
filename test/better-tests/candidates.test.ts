// Which functions are picked, and why not. test/tools/scaffolds.test.ts runs what is suggested for them.
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { wordsOf } from '../../src/candidates/points.ts';
import { splitTopLevel } from '../../src/property-tests/libraries/type-text.ts';
import { ContractCandidates, PropertyCandidates } from '../../src/schema/candidates.ts';
import { cliJson, runCli } from '../support/cli.ts';
import { newRepository, write } from '../support/repository.ts';
import { shop } from './support.ts';

/** For each function of `tree`, its property or contract, or why it has none. */
function verdicts(command: string, tree: string) {
  const root = newRepository({});
  write(root, tree);
  const { candidates, left_out } = cliJson(root, [command, '--changed', '--limit', '0']);
  const rows: Record<string, string>[] = [...candidates, ...left_out];
  return Object.fromEntries(rows.map((row) => [row.name, row.property ?? row.contract ?? row.reason]));
}

describe('hypothesis-candidates', () => {
  it("takes only the functions that a component's module exports", () => {
    const body = '(text: Word): string { return text.length > 2 ? text.slice(1).trim() : text; }';
    const tree = `
    == src/Cart.svelte
    <script module lang="ts">type Word = string; export function shared${body}</script>
    <script lang="ts">export function ofInstance${body}</script>`;
    expect(verdicts('hypothesis-candidates', tree)).toEqual({
      shared: expect.stringMatching(/^[a-z_]+$/),
      ofInstance: 'it is not exported',
    });
  });

  it.each([
    ['python', 'Hypothesis'],
    ['typescript', 'fast-check'],
    ['rust', 'proptest'],
  ] as const)('puts the real properties of the %s shop first', (language, library) => {
    const { candidates } = v.parse(PropertyCandidates, cliJson(shop(language), ['hypothesis-candidates']));
    expect(candidates[0]).toMatchObject({ library, property: 'round_trip' });
    expect(
      candidates
        .slice(1, 3)
        .map(({ property }) => property)
        .sort(),
    ).toEqual(['idempotent', 'within_bounds']);
  });

  it('in Python', () => {
    expect(
      verdicts(
        'hypothesis-candidates',
        `
        == shop.py
        import asyncio
        def read(path: str) -> str:
            return open(path).read()
        def parse_file(path: str) -> int:
            return int(read(path))
        def format_size(size: int) -> str:
            return str(size)
        def parse_size(text: bytes) -> int:
            return len(text)
        def untyped(text):
            return text.split(",")
        def vague(thing):
            return thing.size
        def opaque(loop: asyncio.AbstractEventLoop | None) -> int:
            return 1
        def evaluate(text: str) -> int:
            return eval(text)
        def lazy(n: int):
            yield n
        async def later(n: int) -> int:
            return n
        def _private(n: int) -> int:
            return n
        def nothing(n: int) -> None:
            pass`,
      ),
    ).toEqual({
      read: 'it does I/O, itself or through a callee',
      parse_file: 'it does I/O, itself or through a callee',
      // The names pair up, but the types do not.
      format_size: 'no_crash',
      parse_size: 'no_crash',
      untyped: 'its scaffold could assert nothing, since no result type or expected error is known',
      vague: 'thing has no type',
      opaque: 'no values can be generated for loop',
      evaluate: 'it might run generated text as code',
      lazy: 'it is a generator',
      later: 'it is asynchronous',
      _private: 'it is private',
      nothing: 'it returns nothing to check',
    });
  });

  it('in TypeScript', () => {
    expect(
      verdicts(
        'hypothesis-candidates',
        `
        == src/a.ts
        type Tree = { children: Tree[] };
        function hidden(n: number): number { return n; }
        export function roll(n: number): number { return n * Math.random(); }
        export function middleware(n: number) { return () => n; }
        export function depth(tree: Tree): number { return 1; }
        export function normalizeCount(text: string): number { return text.length; }
        export class Cart {
          items: number[] = [];
          add(n: number): number { return this.items.push(n); }
        }`,
      ),
    ).toEqual({
      hidden: 'it is not exported',
      roll: 'it does I/O, itself or through a callee',
      middleware: 'it returns a function, whose logic a call would not run',
      depth: 'no values can be generated for tree',
      // Its result cannot be fed back in.
      normalizeCount: 'no_crash',
      'Cart.add': 'its object has mutable state that a test would have to set up',
    });
  });

  it('in Rust', () => {
    expect(
      verdicts(
        'hypothesis-candidates',
        `
        == Cargo.toml
        [package]
        name = "shop"
        == src/lib.rs
        fn private(n: u8) -> u8 { n }
        pub fn first<T>(n: u8, items: Vec<T>) -> u8 { n }
        pub unsafe fn raw(n: usize) -> usize { n }
        pub fn fill(buffer: &mut [u8]) -> usize { 0 }
        mod inner {
            pub fn deep(n: u8) -> u8 { n }
        }`,
      ),
    ).toEqual({
      private: 'no_crash',
      first: 'it is generic',
      raw: 'it is unsafe',
      fill: 'no values can be generated for buffer',
      deep: 'it is in an inner module or function',
    });
  });

  it('prints the scaffold whole', () => {
    const root = shop('python');
    const [{ suggested_scaffold: scaffold }] = cliJson(root, ['hypothesis-candidates']).candidates;
    expect(runCli(root, ['hypothesis-candidates']).stdout.replace(/^ {4}/gm, '')).toContain(scaffold);
  });
});

describe('crosshair-candidates', () => {
  it('gives the command for one function', () => {
    const { candidates } = v.parse(ContractCandidates, cliJson(shop('python', 'api'), ['crosshair-candidates']));
    const command = '(cd api && crosshair check --analysis_kind=PEP316 --per_condition_timeout=30 shop/text.py:27)';
    expect(candidates).toMatchObject([{ name: 'split_bill', contract: 'docstring', suggested_command: command }]);
  });

  it('lists only functions whose contract CrossHair would check', () => {
    expect(
      verdicts(
        'crosshair-candidates',
        `
        == shop.py
        import deal, icontract
        def leading(n: int) -> int:
            """Runs
            with care."""
            assert n > 0
            return n
        def trailing(n: int) -> int:
            m = n + 1
            assert m > n
            return m
        def prose(n: int) -> int:
            """This requires care, and ensures nothing."""
            return n
        @icontract.ensure(lambda result: result > 0)
        def ensured(n: int) -> int:
            return n
        @deal.post(lambda result: result > 0)
        def dealt(n: int) -> int:
            return n
        def untyped(n: int):
            assert n > 0
        def looping(n: int) -> int:
            assert n > 0
            while n: n -= 1
            return n
        def loud(n: int) -> None:
            assert n > 0
            print(n)`,
      ),
    ).toEqual({
      leading: 'assert',
      trailing: 'CrossHair checks asserts only if the body starts with one',
      prose: 'it has no contract',
      ensured: 'icontract',
      dealt: 'deal',
      untyped: 'it is not fully typed',
      looping: 'it has a "while" statement',
      loud: 'it does I/O, itself or through a callee',
    });
  });
});

it('splits a name into whole words', () => {
  expect(['Url.parseHTTPDate', 'to_base64', 'arrange'].map(wordsOf)).toEqual([
    ['parse', 'http', 'date'],
    ['to', 'base64'],
    ['arrange'],
  ]);
});

it('splits a list of types back into those types', () => {
  const { type } = fc.letrec<{ type: string }>((tie) => ({
    type: fc.oneof(
      fc.constantFrom('int', "&'a str", 'Literal["a, ]"]', 'fn() -> u8'),
      fc
        .tuple(fc.constantFrom('[]', '<>', '()'), tie('type'), tie('type'))
        .map(([[open, close], a, b]) => `T${open}${a}, ${b}${close}`),
    ),
  }));
  fc.assert(
    fc.property(fc.array(type), (types) => {
      expect(splitTopLevel(types.join(', '), ',')).toEqual(types);
    }),
    { seed: 1 },
  );
});
