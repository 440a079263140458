// What Go tests assert.
import { describe, expect, it } from 'vitest';
import { changed, mappings } from '../support/engine.ts';
import { goModule } from '../support/go.ts';

const IMPORTS = `import (
  "errors"; "fmt"; "reflect"; "strings"
  "github.com/google/go-cmp/cmp"
  "github.com/stretchr/testify/assert"
  "github.com/stretchr/testify/require"
  tools "gotest.tools/v3/assert"
)`;
const SOURCE = `== shop.go
import "errors"
func total() int { return 1 }
func other() int { return 1 }
func parse(text string) (int, error) { if text == "" { return 0, errors.New("empty") }; return EDIT, nil }
func must() { panic("no") }`;

const treeOf = (code: string) => goModule(`${SOURCE}\n== shop_test.go\n${IMPORTS}\n${code}`);
const inTest = (body: string) => `func TestAll(t *testing.T) {\n${body}\n}`;
const rows = async (code: string) =>
  (await mappings(treeOf(code))).map((row) => `${row.target_function} ${row.assertion_type}`).join(', ');

describe('an assertion', () => {
  it.each([
    ['if got := total(); got != 1 { t.Error("a"); t.Errorf("b") }', 'total equality'],
    ['want := other(); if want != total() { t.Fatal("a") }', 'total equality'],
    ['if total() == 1 { return } else { t.FailNow() }', 'total equality'],
    ['if total() == 1 { t.Fail() }', 'total comparison'],
    ['if total() < 1 || other() != 2 { t.Fail() }', 'total comparison, other equality'],
    ['if total() == nil { t.Fail() }', 'total identity'],
    ['if !valid(total()) { t.Fail() }', ''],
    ['if !total() { t.Fail() }', 'total generic'],
    ['switch total() { case 1: default: t.Fail() }', 'total generic'],
    ['if !reflect.DeepEqual(total(), 1) { t.Fail() }', 'total equality'],
    ['if !strings.Contains(total(), "a") { t.Fail() }', 'total membership'],
    ['want := other(); if diff := cmp.Diff(want, total()); diff != "" { t.Error(diff) }', 'total equality'],
    ['if !cmp.Equal(total(), 1) { t.Fail() }', 'total equality'],
    ['if _, err := parse(""); !errors.Is(err, ErrEmpty) { t.Fail() }', 'parse error_check'],
    ['defer func() { if recover() == nil { t.Fail() } }(); total(); must()', 'must error_check'],
    ['if total() != 1 { logger.Error("a"); t.Log("b") }', ''],
    ['assert.Equal(t, other(), total())', 'total equality'],
    ['tools.Equal(t, total(), other())', 'total equality'],
    ['require.Greaterf(t, total(), other(), "why")', 'total comparison'],
    ['assert.True(t, total() == 1)', 'total equality'],
    ['assert.False(t, total() == 1)', 'total comparison'],
    ['assert.Nil(t, total())', 'total identity'],
    ['assert.Contains(t, total(), 1)', 'total membership'],
    ['assert.Panics(t, func() { must() })', 'must error_check'],
    ['is := require.New(t); is.Len(total(), 1)', 'total equality'],
    ['if total().Equal(1) {}', ''],
  ])('%s', async (body, expected) => expect(await rows(inTest(body))).toBe(expected));

  it.each([
    [
      'in a helper',
      `func check(tb testing.TB, n int) { if n != 1 { tb.Fail() } }\n${inTest('check(t, total())')}`,
      'total equality',
    ],
    ['in an example', 'func Example() {\nfmt.Println(total())\n// Output: 1\n}', 'total equality'],
    [
      'in a suite',
      `type Suite struct{ suite.Suite }\n${inTest('suite.Run(t, new(Suite))')}\nfunc (s *Suite) TestA() { s.Equal(1, total()); s.Require().NotNil(other()) }`,
      'total equality, other identity',
    ],
  ])('%s', async (_, code, expected) => expect(await rows(code)).toBe(expected));
});

describe('a returned error', () => {
  const assertedBy = async (check: string) => {
    const { changed_functions } = await changed(treeOf(inTest(`got, err := parse("1")\n${check}`)), ['EDIT', '2']);
    const { asserted, unasserted } = changed_functions[0].assertions;
    return [asserted, unasserted.map(({ type }) => type)];
  };

  it.each([
    'if err != nil { t.Fatal(err) }; if got != 1 { t.Fail() }',
    'require.NoError(t, err); assert.Equal(t, 1, got)',
  ])('is not asserted by %s', async (check) =>
    expect(await assertedBy(check)).toEqual([['ReturnValue'], ['ErrorReturn']]),
  );

  it.each([
    'if err == nil { t.Fail() }',
    'if (err != nil) != row.wantErr { t.Fail() }',
    'assert.ErrorIs(t, err, ErrEmpty)',
  ])('is asserted by %s', async (check) => expect(await assertedBy(check)).toEqual([['ErrorReturn'], []]));

  it('may be asserted by a check inside another', async () => {
    expect((await assertedBy('if err != nil { if !row.fails { t.Fail() } }'))[1]).toEqual([]);
  });
});

it.each([
  ['returns its receiver', 'return c', []],
  ['returns a copy', 'c = &Client{}; return c', ['ReturnValue']],
  ['may return nil', 'if n < 0 { return nil }; return c', ['ReturnValue']],
])('the unasserted effects of a method that %s', async (_, body, expected) => {
  const method = `type Client struct{}\nfunc (c *Client) With(n int) *Client { _ = EDIT; ${body} }`;
  const tree = goModule(`== a.go\n${method}\n== a_test.go\n${inTest('c := &Client{}\nc.With(1)')}`);
  const { changed_functions } = await changed(tree, ['EDIT', '2']);
  expect(changed_functions[0].assertions.unasserted.map(({ type }) => type)).toEqual(expected);
});
