// The effects that each language's syntax shows.
import { describe, expect, it } from 'vitest';
import { readFolder } from '../../src/report/folder.ts';
import { scratchFolder, write } from '../support/repository.ts';

/** Each case defines a function `f`, and names all of its effects. */
function check(path: string, preamble: string, cases: [source: string, effects: string][]) {
  it.each(cases)('%s', async (source, expected) => {
    const root = scratchFolder();
    write(root, { [path]: `${preamble}\n${source}\n` });
    const { functions } = await readFolder(root);
    const { effects } = functions.find(({ name }) => /(?:^|\.)f$/.test(name));
    expect(effects.map(({ type }) => type).join(' ')).toBe(expected);
  });
}

describe('TypeScript', () => {
  check('src/a.ts', "import { writeFileSync, rmSync, chmodSync } from 'node:fs';\nlet count = 0;", [
    ['function f(a) { if (a) return 1; return 2; }', 'ReturnValue'],
    ['function f(a) { a.map(() => { return 1; }); return; }', ''],
    ['function f() { throw new RangeError(); }', 'ErrorSignal'],
    ['function f() { throw NOT_FOUND; }', 'SentinelError'],
    ['function f() { try { throw new Error(); } catch {} }', ''],
    ['class A { f() { this.items.push(1); } }', 'ReceiverMutation'],
    ['function f(a) { a.size = 1; }', 'PointerArgMutation'],
    ['function f(a) { a = 1; }', ''],
    ['function f(a) { a.push(1); }', 'ContainerMutation'],
    ['function f() { const all = []; all.push(1); return all; }', 'ReturnValue ContainerMutation'],
    ['function f() { count++; }', 'GlobalMutation'],
    ['function f() { let count = 0; count++; }', ''],
    ['function* f() { yield 1; }', 'GeneratorYield'],
    ['async function* f() { yield 1; }', 'AsyncGeneratorYield'],
    ['function f(done, out) { out.write(1); done(); }', 'WriterOutput CallbackInvocation'],
    ['function f(p) { writeFileSync(p); rmSync(p); chmodSync(p); }', 'FileSystemWrite FileSystemDelete FileSystemMeta'],
    ['function f() { console.log(); console.error(); process.exit(); }', 'StdoutWrite StderrWrite ProcessExit'],
    ['function f() { process.env.A = Date.now(); }', 'EnvVarMutation TimeDependency'],
  ]);
});

describe('Python', () => {
  check('a.py', 'import logging, os, sys, time\ncount = 0\nseen = []', [
    ['def f(a): return a', 'ReturnValue'],
    ['def f(a): return None', ''],
    ['def f(): raise ValueError()', 'ErrorSignal'],
    ['def f():\n  try: raise ValueError()\n  except ValueError: pass', ''],
    ['class A:\n  def f(self): self.n += 1', 'ReceiverMutation'],
    ['def f(a): a["key"] = 1', 'PointerArgMutation'],
    ['def f(a): a.append(1)', 'ContainerMutation'],
    ['def f():\n  global count\n  count = 1', 'GlobalMutation'],
    ['def f(): seen.append(1)', 'GlobalMutation'],
    ['def f(): count = 1', ''],
    ['def f(): yield 1', 'GeneratorYield'],
    ['async def f(): yield 1', 'AsyncGeneratorYield'],
    ['def f(p): open(p, "w"); os.remove(p); os.chmod(p, 0)', 'FileSystemWrite FileSystemDelete FileSystemMeta'],
    ['def f(p): open(p)', ''],
    ['def f(): print(); print(file=sys.stderr); logging.info("")', 'LogWrite StdoutWrite StderrWrite'],
    ['def f(): os.environ["A"] = time.time(); sys.exit()', 'EnvVarMutation TimeDependency ProcessExit'],
  ]);
});

describe('Rust', () => {
  check('src/lib.rs', 'use std::{fs, process};\nstatic mut COUNT: u8 = 0;\nstruct A { n: u8 }', [
    ['fn f() -> u8 { 1 }', 'ReturnValue'],
    ['fn f() -> Result<u8, ()> { Err(()) }', 'ReturnValue ErrorReturn'],
    ['fn f() -> std::io::Result<()> { Ok(()) }', 'ErrorReturn'],
    ['impl A { fn f(&mut self) -> u8 { self.n += 1; 0 } }', 'ReturnValue ReceiverMutation'],
    ['fn f(n: &mut u8) { *n = 1; }', 'PointerArgMutation'],
    ['fn f(all: &mut Vec<u8>) { all.push(1); }', 'ContainerMutation'],
    ['fn f(mut all: Vec<u8>) { all.push(1); }', ''],
    ['fn f() { unsafe { COUNT += 1; } }', 'GlobalMutation'],
    ['fn f(n: u8) { assert!(n > 0); }', 'Panic'],
    ['fn f(out: &mut String, done: impl Fn()) { write!(out, "a"); done(); }', 'WriterOutput CallbackInvocation'],
    ['fn f() { fs::write("a", "b"); fs::remove_file("a"); }', 'FileSystemWrite FileSystemDelete'],
    ['fn f() { println!(); eprintln!(); process::exit(1); }', 'StdoutWrite StderrWrite ProcessExit'],
  ]);
});

describe('Go', () => {
  check('a.go', 'package a\nimport ("fmt"; "log"; "os"; "sort"; "time")\nvar count int\ntype T struct{}', [
    ['func f() (int, error) { return 1, nil }', 'ReturnValue ErrorReturn'],
    ['func f() { g(func() int { return 1 }) }', ''],
    ['func f() { panic("no") }', 'Panic'],
    ['func (t *T) f() { t.size++ }', 'ReceiverMutation'],
    ['func (t *T) f() { t.byName["a"] = 1 }', 'ReceiverMutation'],
    ['func (t *T) f() { t.seen.Store(1, 2) }', 'ReceiverMutation'],
    ['func (t T) f() { t.size = 1 }', ''],
    ['func f(n *int) { *n = 1 }', 'PointerArgMutation'],
    ['func f(n int) { n = 1 }', ''],
    ['func f(all []int) { sort.Ints(all) }', 'ContainerMutation'],
    ['func f() { count = 1 }', 'GlobalMutation'],
    ['func f() { inAnotherFile = 1 }', 'GlobalMutation'],
    ['func f() { count := 0; count++ }', ''],
    ['func f(done func()) { done() }', 'CallbackInvocation'],
    ['func f(w Writer) { w.WriteString("a") }', 'WriterOutput'],
    ['func f(w Writer) { fmt.Fprintln(w) }', 'WriterOutput'],
    ['func f() { fmt.Println(); log.Print(); os.Exit(1) }', 'LogWrite StdoutWrite ProcessExit'],
    [
      'func f() { os.WriteFile(); os.Remove(); os.Setenv(); time.Now() }',
      'FileSystemWrite FileSystemDelete EnvVarMutation TimeDependency',
    ],
  ]);
});
