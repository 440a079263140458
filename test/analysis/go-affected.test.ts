// The affected set in Go. In each case, the files named `hit…` are those that the edit can break.
import { describe, expect, it } from 'vitest';
import { changed } from '../support/engine.ts';
import { goModule, withHeader } from '../support/go.ts';
import { parseTree } from '../support/repository.ts';

type Edit = [from: string, to: string] | Record<string, string | null>;

/** A test file. `safe_test.go` comes last in its folder, so it is not the one that is picked only to compile a change. */
const test = (path: string, body: string, imported = '') =>
  `\n== ${path}_test.go\n${imported && `import "${imported}"\n`}func Test_${path.replace(/\W/g, '_')}(t *testing.T) { ${body} }`;
const both = (hit: string, safe = '') => test('hit', hit) + test('safe', safe);

async function check(code: string, edit: Edit = ['BREAK', 'BROKEN']) {
  const tree = goModule(code.startsWith('== ') ? code : `== a.go\n${code}`);
  const { affected_tests: tests } = await changed(tree, edit);
  const paths = Object.keys({ ...parseTree(tree), ...(Array.isArray(edit) ? {} : edit) });
  // A package with no tests is selected to be compiled.
  expect(tests.filter((path) => path.endsWith('_test.go'))).toEqual(
    paths.filter((path) => /(?:^|\/)hit\w*_test\.go$/.test(path)).sort(),
  );
}

describe('a function', () => {
  const F = 'func f() { BREAK() }\n';
  it.each(
    Object.entries({
      'that a test calls': F + both('f()'),
      'in a table': `${F}var table = map[string]func(){"f": f}${both('table[name]()')}`,
      'in a field': `${F}type S struct{ run func() }\nfunc build() S { return S{run: f} }${both('build().run()', 'S{}.run()')}`,
      'that `init` calls': `${F}func init() { f() }${test('hit', '')}${test('x/hit', '', 'example.com/shop')}${test('y/safe', '')}`,
      'that `init` of another file calls': `${F}== z.go\nfunc init() { f() }${test('hit', '')}`,
      'that an initialiser calls': `func f() int { BREAK() }\nvar value = f()${test('hit', '')}`,
      'that an interface assertion does not call': `type S int\nfunc (S) String() string { BREAK() }\nvar _ any = (*S)(nil)${both('print(S(1))')}`,
      'that TestMain calls': `${F}== main_test.go\nfunc TestMain(m *testing.M) { f() }${test('hit', '')}${test('x/safe', '', 'example.com/shop')}`,
      'that a helper in another test file calls': `${F}== help_test.go\nfunc help() { f() }${both('help()')}`,
      'in a subtest of a test that another calls':
        F + test('hit', 't.Run("a", func(t *testing.T) { f() })') + test('hit2', 'Test_hit(t)') + test('safe', ''),
      'that only a benchmark also calls': `${F}${both('f()')}\nfunc BenchmarkF(b *testing.B) { f() }`,
      'that C code calls': `import "C"\n//export f\n${F}${test('hit', '')}${test('hit2', '')}`,
      'behind go:linkname': `== x/x.go\n${F}== a.go\nimport _ "example.com/shop/x"\n//go:linkname g example.com/shop/x.f\nfunc g()${test('hit', 'g()')}`,
      'in a program that a test builds': `== cmd/shop/main.go\npackage main\nfunc main() { f() }\n${F}== cmd/shop/hit_test.go\npackage main\nfunc TestA(t *testing.T) { main() }${test('e/hit', 'exec.Command("shop")', 'os/exec')}${test('e/safe', 'exec.Command("git")', 'os/exec')}`,
      'in a test that another starts again': `${F}${test('hit', 'f()')}${test('hit2', 'exec.Command(os.Args[0])', 'os/exec')}${test('x/safe', 'exec.Command(os.Args[0])', 'os/exec')}`,
      'that a file with a syntax error may call': `${F}== b.go\nfunc g() { ) ( }${test('hit', '')}${test('hit2', '')}`,
    }),
  )('%s', (_, code) => check(code));
});

describe('a method', () => {
  /** `other` uses the name, so that the method is not taken to be called by a library for lack of any caller. */
  const method = (signature: string, name = /^\w+/.exec(signature)?.[0]) =>
    `import "example.org/lib"\ntype S struct{}\ntype Item int\ntype Alias = lib.Request\nfunc (s *S) ${signature} { BREAK() }\nfunc other(s *S) { s.${name}() }\n`;

  it.each(['Name() string', 'Serve(r lib.Request)', 'Serve(r Alias)', 'Equal(other *S) bool'])(
    'that a library can call, as %s, selects the users of its type',
    (signature) => check(method(signature) + test('hit', 'other(nil)') + test('hit2', '_ = S{}') + test('safe', '')),
  );

  it.each(['name() string', 'Add(item Item)', 'All() []Item'])(
    'that no library can call, as %s, selects its callers',
    (signature) => check(method(signature) + both('other(&S{})', '_ = S{}')),
  );

  it.each(
    Object.entries({
      'through an interface': `${method('Add(Item)')}type I interface{ Add(Item) }\nfunc use(i I) { i.Add(1) }${both('use(&S{})', 'use(nil)')}`,
      'that is promoted': `${method('Add(Item)')}type Outer struct{ S }${both('x := any(&Outer{}); x.(interface{ Add(Item) }).Add(1)', '_ = Outer{}')}`,
      'that a template names': `${method('Add(Item)')}const page = "{{ if .Add 1 }}"${test('hit', 'other(nil)')}${test('hit2', 'render(page, S{})')}${test('safe', '_ = S{}')}`,
      'that a template file names': `${method('Add(Item)')}== page.tmpl\n{{ .Cart.Add 1 }}${test('hit', 'other(nil)')}${test('hit2', '_ = S{}')}${test('safe', '')}`,
      'that reflection may pick':
        method('Add(Item)') +
        test('hit', 'other(nil)') +
        test('hit2', 'valueOf(S{}).MethodByName(name)') +
        test('safe', '_ = S{}'),
      'of a type in another file': `type S struct{}\n== b.go\nfunc (S) String() string { BREAK() }${both('print(S{})')}`,
      'that sets up a suite': `== hit_test.go\ntype Suite struct{ suite.Suite }\nfunc TestSuite(t *testing.T) { suite.Run(t, new(Suite)) }\n== hit2_test.go\nfunc (s *Suite) TestA() {}\n== setup_test.go\nfunc (s *Suite) SetupTest() { BREAK() }${test('safe', '')}`,
    }),
  )('%s', (_, code) => check(code));
});

describe('a top-level edit', () => {
  const USERS = test('hit', 'print(A)') + test('hit2', 'print(B)');
  const ALL = test('hit', '') + test('hit2', '');
  const cases: Record<string, [code: string, edit: Edit]> = {
    'to a constant': [`const A = 1\nconst B = A + 2\nconst C = 3${USERS}${test('safe', 'print(C)')}`, ['= 1', '= 9']],
    'that shifts iota': [`const (\nC = iota\nA\nB\n)${USERS}${test('safe', 'print(C)')}`, ['A\nB', 'N\nA\nB']],
    'to what a constant repeats': [
      `const Base = 1\nconst (\nA = Base + iota\nB\n)${USERS}${test('safe', '')}`,
      ['= 1', '= 2'],
    ],
    'that appends to iota': [
      `const (\nC = iota\nD\n)${test('hit', '')}${test('safe', 'print(C, D)')}`,
      ['D\n', 'D\nE\n'],
    ],
    'to a struct tag': [
      `type S struct{ N int \`json:"n"\` }\n== b.go\ntype Outer struct{ s []S }${test('hit', '_ = S{}')}${test('hit2', '_ = Outer{}')}${test('safe', '')}`,
      ['"n"', '"m"'],
    ],
    'to an error variable': [
      `import "errors"\nvar A = errors.New("a")\nvar B = A${USERS}${test('safe', '')}`,
      ['"a"', '"b"'],
    ],
    'to an initialiser that calls': [`var A = register("a")${ALL}`, ['"a"', '"b"']],
    'to a signature': [`func f(a int) {}${both('f(1)')}`, ['a int', 'a uint']],
    'that adds `init`': [`func f() {}${ALL}`, ['func f', 'func init() {}\nfunc f']],
    'that removes a method': [
      `type A int\nfunc (A) String() string {}\nvar B A${USERS}${test('safe', '')}`,
      ['func (A) String() string {}', ''],
    ],
    'that removes a method of a type in another file': [
      `type A int\n== b.go\nfunc (A) String() string {}\nfunc f() {}${USERS}`,
      ['func (A) String() string {}', ''],
    ],
    ...Object.fromEntries(
      ['Marked', 'interface{ mark() }'].flatMap((asserted) => {
        const code = (method: string) =>
          `type S int\n${method}\n== b.go\n${asserted === 'Marked' ? 'type Marked interface{ mark() }\n' : ''}func other(o O) { o.mark() }${test('first', '')}${test('hit', `_, ok := any(S(1)).(${asserted})`)}`;
        return [
          [`that makes a type pass as ${asserted}`, [code('// None.'), ['// None.', 'func (S) mark() {}']]],
          [`that stops a type passing as ${asserted}`, [code('func (S) mark() {}'), ['(S) mark', '(*S) mark']]],
        ];
      }),
    ),
    "that removes the package's own `max`": [
      `func max(a, b int) int {}\nfunc f() {}${test('hit', '')}${test('hit2', 'max(1, 2)')}`,
      ['func max(a, b int) int {}', ''],
    ],
    'to the path of an import': [
      `import "math/rand"\nfunc A() { rand.Int() }\nfunc B() { A() }${USERS}${test('safe', '')}`,
      ['math/rand', 'crypto/rand'],
    ],
    'to the path of a dot import': [`import . "math/rand"\nfunc A() { Int() }${ALL}`, ['math/rand', 'crypto/rand']],
    'that imports a standard package': [`func f() {}${both('')}`, ['func f', 'import "os"\nvar v = os.Args\nfunc f']],
    'that imports a decoder': [`func f() {}${ALL}`, ['func f', 'import _ "image/png"\nfunc f']],
    'that imports a library': [`func f() {}${ALL}`, ['func f', 'import _ "example.org/driver"\nfunc f']],
    'that imports a library which the package has': [
      `func f() {}\n== b.go\nimport _ "example.org/driver"${both('')}`,
      ['func f', 'import _ "example.org/driver"\nfunc f'],
    ],
    'that imports a package with `init`': [
      `func f() {}\n== x/a.go\n== x/b.go\nfunc init() {}${ALL}`,
      ['func f', 'import _ "example.com/shop/x"\nfunc f'],
    ],
    'to a build constraint': [`//go:build linux\n\npackage shop${ALL}`, ['linux', 'darwin']],
    'that makes the go command ignore a file': [
      `== x/a.go\n// None.\n\npackage x${test('hit', '', 'example.com/shop/x')}${test('x/hit', '')}${test('y/safe', '')}`,
      ['// None.', '//go:build ignore'],
    ],
    'that makes it ignore a helper': [
      `== x/a.go\n== x/help_test.go\n// None.\n\npackage x${test('safe', '', 'example.com/shop/x')}${test('x/hit', '')}`,
      ['// None.', '//go:build ignore'],
    ],
    'to the C code of cgo': [`// #define N 1\nimport "C"${ALL}`, ['N 1', 'N 2']],
    'to an embed pattern': [`//go:embed a.txt\nvar A string\nvar B = A${USERS}${test('safe', '')}`, ['a.txt', 'b.txt']],
    'that adds a file': [
      `type S int${both('', 'print(S(1))')}`,
      { 'b.go': withHeader('b.go', 'func g() {}\nfunc (S) h() {}\nfunc i(s S) { s.h() }') },
    ],
    'that adds a file with `init`': [ALL, { 'b.go': withHeader('b.go', 'func init() {}') }],
    'that adds a test file': [test('safe', ''), { 'hit_test.go': withHeader('a.go', 'func TestNew(t *testing.T) {}') }],
    'that deletes a file': [
      `== x/a.go\n== x/b.go\nfunc init() {}${test('hit', '', 'example.com/shop/x')}${test('x/hit', '')}${test('y/safe', '')}`,
      { 'x/b.go': null },
    ],
    'that deletes the last helper or benchmark of a folder': [
      `== x/a.go\n== x/speed_test.go\nfunc BenchmarkA(b *testing.B) {}${test('y/safe', '')}`,
      { 'x/speed_test.go': null },
    ],
    'that deletes a file while other code starts git': [
      `== x/a.go\n== x/b.go\n== git/a.go\nimport "os/exec"\nfunc f() { exec.Command("git") }${test('x/hit', '')}${test('git/safe', 'f()')}`,
      { 'x/b.go': null },
    ],
    'that deletes a program which other code starts': [
      `== cmd/tool/main.go\npackage main\nfunc main() {}\n== y/a.go\nimport "os/exec"\nfunc f() { exec.Command("tool") }${test('y/hit', 'f()')}`,
      { 'cmd/tool/main.go': null },
    ],
    'that imports a library ahead of a package which has it': [
      `import "example.com/shop/x"\nfunc f() { x.F() }\n== x/a.go\nimport (\n_ "example.org/a"\n_ "example.org/b"\n)${both('')}`,
      ['import "example.com/shop/x"', 'import _ "example.org/b"\nimport "example.com/shop/x"'],
    ],
    "to an example's output": [
      `== hit_test.go\nfunc Example() {\n// Output:\n// 1\n}${test('safe', '')}`,
      ['// 1', '// 2'],
    ],
  };
  it.each(Object.entries(cases))('%s', (_, [code, edit]) => check(code, edit));

  it.each([
    ['a comment', '// Old.', '// New.'],
    ['go:generate', '// Old.', '//go:generate stringer'],
    ['formatting', 'g(1, 2)', 'g(\n\t1,\n\t(2),\n)'],
    ['the order of imports', '"os"\n"io"', '"io"\n"os"'],
  ])('to %s selects nothing', (_, from, to) =>
    check(`import (\n"os"\n"io"\n)\n// Old.\nfunc f() { g(1, 2); os.Exit(io.N) }${test('safe', 'f()')}`, [from, to]),
  );
});

describe('a file that is not imported', () => {
  const embedding = (pattern: string, path: string) =>
    `== x/a.go\n//go:embed ${pattern}\nvar files embed.FS\n== x/${path}\nBREAK${test('x/hit', 'files.Open(name)')}${test('x/safe', '')}${test('safe', '')}`;
  it.each(
    Object.entries({
      'in testdata': `== x/testdata/deep/a.golden\nBREAK${test('x/hit', '')}${test('x/hit2', '')}${test('x/y/safe', '')}${test('safe', '')}`,
      'in testdata, which is code': `== x/testdata/a.go\npackage a // want BREAK${test('x/hit', '')}${test('safe', '')}`,
      'in testdata with no test beside it': `== x/testdata/a.json\nBREAK${test('x/y/hit', '')}${test('safe', '')}`,
      'in the testdata of another package': `== x/testdata/a.json\nBREAK${test('x/hit', '')}${test('y/hit', 'load("../x/testdata/" + name)')}${test('safe', '')}`,
      'that is embedded by name': embedding('a.txt "my notes.md"', 'my notes.md'),
      'that is embedded by a glob': embedding('sql/*.sql', 'sql/1.sql'),
      'that is embedded with its folder': embedding('static', 'static/js/app.js'),
      'that is hidden and embedded': embedding('all:static', 'static/_app.css'),
      'that is hidden and so not embedded': `== x/a.go\n//go:embed static\nvar files embed.FS\n== x/static/_a.css\nBREAK${test('safe', '')}${test('x/hit', '')}`,
      'in the folder of a package': `== x/a.go\n== x/fixtures/a.json\nBREAK${test('x/hit', '')}${test('x/y/hit', '')}${test('hit', '', 'example.com/shop/x')}${test('z/safe', '')}`,
      'in no folder of a package': `== x/a.go\n== config/a.json\nBREAK${test('x/hit', '')}${test('z/hit', '')}`,
      'that is a C header': `== x/a.go\n== x/a.h\nBREAK${test('x/hit', '')}${test('z/hit', '')}`,
      'that is a generator at the top of the module': `== gen.go\n//go:build ignore\n\npackage main\nfunc main() { BREAK() }${test('safe', '')}`,
      'that is assembly': `== x/a.go\nfunc sum()\n== x/sum_amd64.s\nBREAK${test('x/hit', '')}${test('hit', '', 'example.com/shop/x')}${test('y/safe', '')}`,
      'that a test lists': `== docs/a.md\nBREAK${test('x/hit', 'filepath.Glob(filepath.Join("..", "d"+"ocs", "*.m[d]"))', 'path/filepath')}${test('x/safe', '')}`,
      'that is code in a folder which a test joins to a path': `== list/a.go\n// BREAK${test('y/hit', 'lint(filepath.Join(root, "list"))', 'path/filepath')}${test('y/safe', 'scope("list")')}`,
      'that a test parses': `== x/a.go\n// BREAK${test('x/hit', 'parser.ParseDir(set, ".", nil, 0)', 'go/parser')}${test('x/safe', '')}`,
    }),
  )('%s', (_, code) => check(code));
});

it('counts a file of testdata as a change only to the tests that name it', async () => {
  const tree = goModule(
    `== a.go\n== testdata/cart.json\nBREAK${test('a', '')}${test('named', 'load("testdata/cart.json")')}`,
  );
  const result = await changed(tree, ['BREAK', 'BROKEN']);
  expect(result).toMatchObject({ affected_tests: ['a_test.go', 'named_test.go'], changed_tests: { total: 1 } });
  expect(result.likely_tests.flatMap(({ file, confidence }) => (confidence === 'high' ? file : []))).toEqual([
    'named_test.go',
  ]);
});
