// What the Go front end resolves, one construct at a time.
import { describe, expect, it } from 'vitest';
import { extractFile } from '../../src/workspace/extraction/extract-file.ts';
import { changed, mappings, reach, risk } from '../support/engine.ts';
import { goModule } from '../support/go.ts';

/** The functions that a test with this body is credited with. The code is in `shop.go`, unless it is a tree. */
async function credited(code: string, body: string) {
  const tree = code.includes('== ') ? code : `== shop.go\n${code}`;
  const test = `== shop_test.go\npackage shop\nimport "testing"\nfunc TestAll(t *testing.T) {\n${body}\n}\n`;
  const methods = Object.entries(await reach(goModule(tree) + test));
  return methods
    .flatMap(([name, method]) => (/^(?:direct_unit|closure|trait_resolved)$/.test(method) ? name : []))
    .sort();
}

describe('names', () => {
  it('are found in the package, in imports however they are named, and in internal packages', async () => {
    expect(
      await reach(
        goModule(`
          == a.go
          func Own() { sibling() }
          == b.go
          func sibling() {}
          func Unused() {}
          == export_test.go
          var Hidden = hidden
          == c.go
          func hidden() {}
          == internal/go-tax/tax.go
          package tax
          func Rate() {}
          == money/v2/money.go
          package money
          func Round() {}
          == odd/odd.go
          package other
          func Misnamed() {}
          == dotted/dotted.go
          func Dotted() {}
          == aliased/aliased.go
          func Aliased() {}
          func Own() {}
          == shop_test.go
          package shop_test
          import (
            "testing"
            "example.com/shop"
            x "example.com/shop/aliased"
            . "example.com/shop/dotted"
            "example.com/shop/internal/go-tax"
            "example.com/shop/money/v2"
            "example.com/shop/odd"
          )
          func TestAll(t *testing.T) {
            shop.Own(); shop.Hidden(); x.Aliased(); Dotted(); tax.Rate(); money.Round(); other.Misnamed()
          }`),
      ),
    ).toMatchObject({
      ...Object.fromEntries(
        ['hidden', 'Rate', 'Round', 'Misnamed', 'Dotted', 'Aliased'].map((name) => [name, 'direct_unit']),
      ),
      sibling: 'closure',
      Unused: 'orphan_entry',
    });
  });

  it.each([
    ['a local hides a function', 'func total() {}', 'total := func() {}; total()', []],
    ['a local of an inner block does not', 'func total() {}', 'if true { total := 1; _ = total }; total()', ['total']],
    [
      'a variable is declared after its value',
      'func total() int { return 1 }',
      'total := total(); _ = total',
      ['total'],
    ],
    ['a package hides a built-in', 'func max(a, b int) int { return a }', 'max(1, 2)', ['max']],
    [
      'a generic function',
      'func First[T any](all []T) {}\nfunc Two[A, B any](a A, b B) {}',
      'First[int](nil); Two[int, int](1, 2)',
      ['First', 'Two'],
    ],
    ['go and defer', 'func a() {}\nfunc b() {}', 'go a(); defer b()', ['a', 'b']],
    [
      'the value of `new` in Go 1.26',
      'func total() int { return 1 }',
      '_ = new(total()); _ = new([]int); _ = new(2)',
      ['total'],
    ],
    [
      'every part of a statement',
      [...'abcdefgh'].map((name) => `func ${name}() int { return 1 }`).join('\n'),
      'L: for i := a(); i < b(); i += c() { switch x := d(); x { case e(): continue L } }; select { case ch <- f(): g() }; _ = list[h():]',
      [...'abcdefgh'],
    ],
  ])('%s', async (_, code, body, expected) => expect(await credited(code, body)).toEqual(expected));

  it('count for each platform that declares them, and not for a file that the build ignores', async () => {
    const { risks } = await risk(
      goModule(`
        == open_linux.go
        func open() {}
        == open_windows.go
        func open() {}
        == gen.go
        //go:build ignore

        package main
        func open() {}
        == a_test.go
        func TestOpen(t *testing.T) { open() }`),
    );
    expect(risks.map(({ file, has_test }) => [file, has_test])).toEqual([
      ['open_linux.go', true],
      ['open_windows.go', true],
    ]);
  });
});

describe('the type of a receiver', () => {
  const TYPES = `
    == types.go
    type Cart struct { Item Item; Items []*Item; ByName map[string]Item }
    type Item struct{}
    type Other struct{}
    type Items []Item
    type Alias = Item
    type Gift struct { *Item }
    type Box[T any] struct{}
    var Default = &Item{}
    == methods.go
    func (i *Item) price() {}
    func (o Other) price() {}
    func (b *Box[T]) price() {}`;

  it.each([
    '(&Item{}).price()',
    'var i Item; i.price()',
    'new(Item).price()',
    'Default.price()',
    'Cart{}.Item.price()',
    'Cart{}.Items[0].price()',
    'Cart{}.Items[1:][0].price()',
    'for _, i := range (Cart{}).ByName { i.price() }',
    'Items{}[0].price()',
    'make([]Item, 1)[0].price()',
    'append(unknown, Item{})[0].price()',
    '(<-make(chan Item)).price()',
    'Alias{}.price()',
    'Gift{}.price()',
    'Gift{}.Item.price()',
    'x.(*Item).price()',
    'switch i := x.(type) { case *Item: i.price() }',
    'type row struct{ in Item }; row{}.in.price()',
    'for _, row := range []struct{ in Item }{{}} { row.in.price() }',
    'func(all ...Item) { all[0].price() }()',
    '(*Item).price(nil)',
  ])('is Item in %s', async (body) => expect(await credited(TYPES, body)).toEqual(['Item.price']));

  it('may be generic', async () => expect(await credited(TYPES, '(&Box[int]{}).price()')).toEqual(['Box.price']));

  it('has the methods of many files', async () => {
    const files = Array.from({ length: 20 }, (_, index) => `== m${index}.go\nfunc (c Client) get${index}() {}`);
    expect(await credited(['== client.go\ntype Client struct{}', ...files].join('\n'), 'Client{}.get7()')).toEqual([
      'Client.get7',
    ]);
  });

  it('comes from the right one of several results', async () => {
    const code = `${TYPES}\n    func load() (c Cart, o Other, i *Item) { return }`;
    expect(await credited(code, '_, _, i := load(); i.price()')).toEqual(['Item.price', 'load']);
  });

  it('is not a struct that embeds the declared one', async () => {
    const code =
      'type Base struct{}\ntype Outer struct{ Base }\nfunc (Base) run() {}\nfunc (Outer) run() {}\nfunc use(b *Base) { b.run() }';
    expect(await credited(code, 'use(&(&Outer{}).Base)')).toEqual(['Base.run', 'use']);
  });

  it.each([
    ['an interface', 'func use(s Shape) { s.Area() }'],
    ['a constraint', 'func use[T Shape](s T) { s.Area() }'],
  ])('is any type in use that has the methods of %s', async (_, use) => {
    const code = `
      == shapes.go
      type Shape interface { Area(); Name() }
      type Circle struct{}
      type Square struct{}
      type Field struct{}
      func (Circle) Area() {}
      func (Square) Area() {}
      func (Square) Name() {}
      func (Field) Area() {}
      ${use}
      == names.go
      func (Circle) Name() {}`;
    expect(await credited(code, 'use(Circle{}); _ = Field{}')).toEqual(['Circle.Area', 'use']);
  });
});

describe('tests', () => {
  it('are the functions that `go test` runs, with their named subtests', async () => {
    const { units } = await extractFile(
      'a_test.go',
      `package shop
      func TestMain(m *testing.M) {}
      func Testify(t *testing.T) {}
      func BenchmarkA(b *testing.B) {}
      func FuzzA(f *testing.F) {}
      func ExampleCompiled() {}
      func ExampleRun() {
        // Unordered output: 1
      }
      func Test(t *testing.T) {
        t.Run("an empty cart", func(t *testing.T) { t.Run("twice", func(t *testing.T) {}) })
        t.Run(name, func(t *testing.T) {})
        server.Run("no test", func(c Conn) {})
      }
      func (s *Suite) TestTotal() {}
      func (s *Suite) TestHelper(n int) {}`,
      'test',
    );
    expect(units.filter(({ kind }) => kind === 'test').map(({ name }) => name)).toEqual([
      'FuzzA',
      'ExampleRun',
      'Test',
      'Test/an_empty_cart',
      'Test/an_empty_cart/twice',
      'Suite.TestTotal',
    ]);
  });

  it('credit nothing if they start by skipping', async () => {
    expect(await credited('func total() {}', 't.Skip("later"); total()')).toEqual([]);
  });

  it('are named after a function or a method', async () => {
    const rows = await mappings(
      goModule(`
        == cart.go
        type Cart struct{}
        func (Cart) Total() int { return 1 }
        == cart_test.go
        func TestCart_Total(t *testing.T) { t.Run("empty", func(t *testing.T) { if (Cart{}).Total() != 1 { t.Fail() } }) }`),
    );
    expect(rows.at(-1)).toMatchObject({
      test_function: 'TestCart_Total/empty',
      target_package: 'example.com/shop',
      confidence: 90,
    });
  });

  it.each([
    [
      'mux.HandleFunc("GET /orders/{id}", orders); mux.HandleFunc("/carts", carts)',
      'httptest.NewRequest(http.MethodGet, "/orders/1", nil)',
    ],
    ['r.GET("/orders/:id", orders); r.POST("/orders/:id", carts)', 'http.Get(server.URL + "/orders/" + id)'],
    [
      'sub := chi.New(); sub.Get("/{id}", orders); r.Mount("/orders", sub); r.Get("/carts", carts)',
      'http.Get(fmt.Sprintf("%s/orders/%d", url, 1))',
    ],
  ])('come first if they request the URL of the change: %s', async (routes, request) => {
    const test = (name: string, body: string) =>
      `== ${name}_test.go\nimport ("fmt"; "net/http"; "net/http/httptest")\nfunc Test${name}(t *testing.T) { serve(); ${body} }`;
    const source = `== web.go\nfunc serve() { ${routes} }\nfunc orders() { EDIT() }\nfunc carts() {}`;
    const tree = goModule([source, test('A', 'http.Post(url + "/carts")'), test('Z', request)].join('\n'));
    expect((await changed(tree, ['EDIT', 'edited'])).likely_tests[0].file).toBe('Z_test.go');
  });
});

it.each([
  ['//go:build linux && !race', 'linux && !race'],
  ['// +build linux,386 darwin\n// +build cgo', '(linux && 386 || darwin) && (cgo)'],
  ['// Copyright\r\n\r\n//go:build e2e\r\n// +build old\r', 'e2e'],
  ['// go:build with a space is a comment', undefined],
])('reads the constraint of %j', async (header, expected) => {
  const facts = await extractFile('a.go', `${header}\n\npackage shop\n//go:build late\nvar a = 1`, 'source');
  expect([facts.buildConstraint, facts.problem]).toEqual([expected, undefined]);
});

it('lists only the functions that are source', async () => {
  const named = (path: string, header = '') => [path, `${header}package p\nfunc F() {}\n`];
  const { risks } = await risk(
    Object.fromEntries([
      ['go.mod', 'module example.com/shop\n'],
      ['vendor/modules.txt', ''],
      ...[
        'build/a.go',
        'dist/a.go',
        'doc/a.go',
        'internal/vendor/a.go',
        'vendor/x/a.go',
        'x/_old/a.go',
        'x/testdata/a.go',
      ].map((path) => named(path)),
      named('a.pb.go', `${'// Licence\n'.repeat(60)}\n// Code generated by protoc. DO NOT EDIT.\n\n`),
    ]),
  );
  expect(risks.map(({ file }) => file).sort()).toEqual(['build/a.go', 'dist/a.go', 'doc/a.go', 'internal/vendor/a.go']);
});
