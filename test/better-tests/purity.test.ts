// Which functions are said to have no I/O, and which scaffolds are not offered.
import { expect, it } from 'vitest';
import { cliJson } from '../support/cli.ts';
import { newRepository, write } from '../support/repository.ts';

function ranking(command: string, tree: string) {
  const root = newRepository({});
  write(root, tree);
  return cliJson(root, [command, '--changed', '--limit', '0']);
}

/** For each function, "offered", the name of the call that was not resolved, or another reason. */
function verdicts(tree: string) {
  const { candidates, left_out } = ranking('hypothesis-candidates', tree);
  return Object.fromEntries([
    ...candidates.map(({ name }) => [name, 'offered']),
    ...left_out.map(({ name, reason }) => [name, /a call of (\S+) that was not resolved/.exec(reason)?.[1] ?? reason]),
  ]);
}

/** A function for each expression, which returns it. */
const functions = (cases: Record<string, string[]>, define: (name: string, expression: string) => string) =>
  Object.entries(cases)
    .map(([name, [expression]]) => `        ${define(name, expression)}`)
    .join('\n');
const expected = (cases: Record<string, string[]>) =>
  Object.fromEntries(Object.entries(cases).map(([name, [, verdict]]) => [name, verdict]));

it('does not take an unresolved Python call for pure', () => {
  const cases = {
    alias: ['ask(s)', 'ask'],
    caller: ['alias(s)', 'ask'],
    imported_alias: ['prompt(s)', 'prompt'],
    module_alias: ['compat.prompt(s)', 'prompt'],
    standard_alias: ['cwd()', 'cwd'],
    library: ['yaml.dump(s)', 'dump'],
    library_object: ['session.get(s)', 'get'],
    stream: ['sys.stdin.readline()', 'readline'],
    path: ['str(Path(s).stat())', 'stat'],
    pure_modules: ['WORD.sub(s, str(floor(math.log(2))))', 'offered'],
    pure_methods: ['"-".join(part.zfill(2) for part in s.split())', 'offered'],
  };
  expect(
    verdicts(`
        == compat.py
        import httpx
        prompt = input
        session = httpx.Client()
        == shop.py
        import compat, math, os, re, sys, yaml
        from math import floor
        from pathlib import Path
        from compat import prompt, session
        ask = input
        cwd = os.getcwd
        WORD = re.compile("a")
${functions(cases, (name, expression) => `def ${name}(s: str) -> str: return ${expression}`)}`),
  ).toEqual(expected(cases));
});

it('does not take an unresolved TypeScript call for pure', () => {
  const cases = {
    alias: ['say(s)', 'say'],
    destructured: ['random()', 'random'],
    objectAlias: ['out.log(s)', 'log'],
    library: ['got(s)', 'got'],
    pure: ['join(s.toUpperCase(), String(Math.log(2)), /a/.exec(s))', 'offered'],
  };
  expect(
    verdicts(`
        == a.ts
        import got from 'got';
        import { join } from 'node:path';
        const say = console.log, out = console, { random } = Math;
${functions(cases, (name, expression) => `export function ${name}(s: string): string { return ${expression}; }`)}`),
  ).toEqual(expected(cases));
});

it('does not take an unresolved Rust call for pure', () => {
  const cases = {
    library: ['ureq::get(s)', 'get'],
    imported: ['read_to_string(s).unwrap()', 'read_to_string'],
    pure: ['format!("{:?}", Some(max(s.trim().len(), Vec::<u8>::new().len())))', 'offered'],
  };
  expect(
    verdicts(`
        == Cargo.toml
        [package]
        name = "shop"
        == src/lib.rs
        use std::{cmp::max, fs::read_to_string};
${functions(cases, (name, expression) => `pub fn ${name}(s: &str) -> String { ${expression} }`)}`),
  ).toEqual(expected(cases));
});

it('says "no I/O found" of a mutation target only if its calls are known', () => {
  const { targets } = ranking(
    'mutation-targets',
    '== shop.py\nask = input\ndef asks(s):\n    return ask(s)\ndef counts(s):\n    return len(s)',
  );
  expect(targets.map(({ name, reasons }) => [name, reasons.includes('no I/O found')])).toEqual([
    ['counts', true],
    ['asks', false],
  ]);
});

it('offers no scaffold that cannot import its function, or can assert nothing', () => {
  const NOTHING = 'its scaffold could assert nothing, since no result type or expected error is known';
  expect(
    verdicts(`
        == shop.py
        import sys
        if sys.platform == "win32":
            def windows(n: int) -> int: return n
        def ratio(n: int) -> float: return n / 2
        def strict(n: int):
            if n < 0: raise KeyError(n)
        def lax(n: int):
            if n < 0: raise Exception(n)
        == a.ts
        export function words(s: string): string[] | null { return s.match(/a/); }
        export function point(n: number): { x: number } { return { x: n }; }
        export function opaque(n: number): unknown { return n; }`),
  ).toEqual({
    windows: 'it is defined only under a condition',
    ratio: 'offered',
    strict: 'offered',
    lax: NOTHING,
    words: 'offered',
    point: 'offered',
    opaque: NOTHING,
  });
});
