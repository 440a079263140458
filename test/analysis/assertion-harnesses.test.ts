// Assertions on what a test harness returns, and the rows of `assertions --changed`.
import { describe, expect, it } from 'vitest';
import { buildAssertions } from '../../src/report/assertions.ts';
import { analysed, changed, mappings } from '../support/engine.ts';
import { newRepository, write } from '../support/repository.ts';

const rows = async (tree) => (await mappings(tree)).map((row) => `${row.test_function}: ${row.name} ${row.confidence}`);

describe("a library's command runner", () => {
  const run = (program: string, body: string) =>
    rows({
      'shop.py': program,
      'test_shop.py': `from click.testing import CliRunner\nfrom shop import cli\ndef test_it():\n    ${body}\n`,
    });
  const invoke = (args: string) =>
    `result = CliRunner().invoke(cli, [${args}])\n    assert "a" in result.output.strip()`;
  const command = (decorator: string, name: string) => `@${decorator}()\ndef ${name}():\n    print("a")\n`;
  const GROUP = `import click\n${command('click.group', 'cli')}${command('cli.command', 'dry_run')}${command('click.command', 'sync_command')}cli.add_command(sync_command)\n`;
  const TYPER = `import typer\ncli = typer.Typer()\n${command('cli.command', 'hello')}`;

  it.each([
    [
      'a command',
      `import click\n${command('click.command', 'cli')}${command('click.command', 'sync')}`,
      '"sync"',
      'cli',
    ],
    ['a subcommand', GROUP, '"dry-run"', 'dry_run'],
    ['a subcommand that is added by a call', GROUP, '"sync"', 'sync_command'],
    ["an application's only command", TYPER, '', 'hello'],
    ["an application's named command", TYPER + command('cli.command', 'bye'), '"bye"', 'bye'],
  ])('gives a row for %s', async (_, program, args, name) => {
    expect(await run(program, invoke(args))).toEqual([`test_it: ${name} 60`]);
  });

  it.each([
    ['names no command', GROUP, invoke('"other"')],
    ['names two commands', GROUP, `CliRunner().invoke(cli, ["sync"])\n    ${invoke('"dry-run"')}`],
    ['passes data', 'def cli():\n    return 1\n', 'chain = CliRunner()\n    assert chain.invoke(cli()).output'],
  ])('gives none if the test %s', async (_, program, body) => {
    expect(await run(program, body)).toEqual([]);
  });
});

it("looks through the repository's own runner, except in its own tests", async () => {
  const test = (name: string, decorators: string) => `
    def test_${name}():
        ${decorators}
        def cli():
            pass
        result = Runner().invoke(cli)
        assert result.output == "a"`;
  const imports = `
    from kit import command, flag, option
    from kit.testing import Runner`;
  expect(
    await rows(`
    == kit/__init__.py
    def command(f): return f
    def option(f): return f
    def flag(f): return f
    == kit/testing.py
    class Result:
        @property
        def output(self): return "a"
    class Runner:
        def invoke(self, cli) -> Result: return Result()
    == test_utils/test_kit.py${imports}${test('rarest', '@command\n        @option')}${test('named_command', '@command\n        @flag')}${test('nothing', '@staticmethod')}
    == test_testing.py${imports}${test('runner', '@command')}`),
  ).toEqual(['test_runner: Result.output 80', 'test_rarest: option 60', 'test_named_command: command 60']);
});

describe('a test client', () => {
  it.each([
    ['client.get("/")', 'index'],
    ['client.get(f"/shop/carts/{1}?full=1")', 'show'],
    ['client.get("/shop/carts/new")', 'new'],
    ['client.post("/shop/carts/1")', 'update'],
    ['client.get("/shop/missing")', null],
    ['client.get("/twice")', null],
    ['client.get("/unloaded")', null],
    ['cache.get("/")', null],
  ])('in Python: %s is answered by %s', async (request, name) => {
    const view = (decorator: string, handler: string) => `@${decorator}\ndef ${handler}():\n    return "a"\n`;
    expect(
      await rows({
        'shop.py': [
          'from flask import Flask\napp = Flask("a")\n',
          view('app.route("/")', 'index'),
          view('app.get("/carts/<int:id>")', 'show'),
          view('app.get("/carts/new")', 'new'),
          view('app.post("/carts/<id>")', 'update'),
          view('app.route("/twice")', 'first'),
          view('app.route("/twice", methods=["GET", "POST"])', 'second'),
        ].join(''),
        'other.py': view('app.route("/unloaded")', 'unloaded'),
        'test_shop.py': `import shop\ndef test_it(client, cache):\n    response = ${request}\n    assert response.data\n`,
      }),
    ).toEqual(name ? [`test_it: ${name} 60`] : []);
  });

  it('credits only what the test names, of the code that its own route uses', async () => {
    expect(
      await rows(`
      == web.py
      def route(path): return lambda f: f
      def redirect(): return 302
      == test_web.py
      import web
      def test_redirects(client):
          @web.route("/a")
          def a(): return "a"
          @web.route("/b")
          def b(): return web.redirect()
          assert client.get("/a").data
          assert client.get("/b").data`),
    ).toEqual(['test_redirects: redirect 60']);
  });

  it('in JavaScript, where a route may be a chain or belong to the test', async () => {
    expect(
      await rows(`
      == app.js
      import express from 'express';
      export const app = express();
      export function guard() {}
      const wrap = (f) => (request) => f(request);
      const list = wrap(() => {});
      function add() {}
      app.route('/carts').get(guard, list).post(guard, add);
      == app.test.js
      import request from 'supertest';
      import { app, guard } from './app.js';
      it('a', () => request(app).post('/carts').send({}).expect(201));
      it('b', async () => { const { body } = await request(app).get('/carts'); expect(body).toEqual([]); });
      it('guard', async () => { app.get('/carts', () => guard()); await request(app).get('/carts').expect(200); });`),
    ).toEqual(['a: add 60', 'b: list 60', 'guard: guard 60']);
  });
});

describe('a renderer', () => {
  const SOURCE = `
    import { Component } from 'react';
    export const Theme = ({ children }) => children;
    export const Cart = () => <p>3</p>;
    export class Total extends Component { render() { return <p>3</p>; } }
    export const useCount = () => 3;
    export const items = () => [];`;
  const IMPORTS = `
    import { render, renderHook, screen } from '@testing-library/react';
    import { Cart, items, Theme, Total, useCount } from './ui.jsx';`;
  const run = (tests: string) => rows({ 'ui.jsx': SOURCE, 'ui.test.jsx': IMPORTS + tests });
  const SEEN = `expect(screen.getByText('3')).toBeVisible()`;

  it.each([
    ['its result', `const { getByText } = render(<Cart items={items()} />); expect(getByText('3')).toBe(1)`, 'Cart'],
    ['a chain', `expect(render(<Total />).getByText('3')).toBeVisible()`, 'Total.render'],
    ['a variable', `const ui = <Cart />; const view = render(ui); view.update(); expect(view.text).toBe(1)`, 'Cart'],
    ['the last render', `render(<Total />); render(<Cart />); ${SEEN}`, 'Cart'],
    ['a hook', `const { result } = renderHook(() => useCount()); expect(result.current).toBe(3)`, 'useCount'],
    ["the test's component", `function Probe() { return useCount(); } render(<Probe />); ${SEEN}`, 'useCount'],
  ])('is followed through %s', async (_, body, name) => {
    expect(await run(`it('a', () => { ${body}; });`)).toEqual([`a: ${name} 60`]);
  });

  it('is followed through helpers and hooks, and past a provider that most tests use', async () => {
    expect(
      await run(`
        function setup() { render(<Cart />); }
        const renderTotal = (child) => render(<Total>{child}</Total>);
        it('a', () => { setup(); ${SEEN}; });
        it('total', () => { renderTotal(<Cart />); ${SEEN}; });
        describe('b', () => { beforeEach(() => { render(<Cart />); }); it('c', () => { ${SEEN}; }); });`),
    ).toEqual(['a: Cart 60', 'total: Total.render 60', 'b > c: Cart 60']);
    expect(
      await run(`
        it('a', () => { render(<Theme><Cart /></Theme>); ${SEEN}; });
        it('b', () => { render(<Theme />); });`),
    ).toEqual(['a: Cart 60']);
  });

  it('gives no row for what was not rendered before the assertion', async () => {
    expect(
      await run(`
        it('a', () => { ${SEEN}; render(<Cart />); });
        it('b', () => { render(<p>{items()}</p>); ${SEEN}; });`),
    ).toEqual([]);
  });

  it('is not looked through if it is the product', async () => {
    expect(
      await rows({
        'ui.js': 'export const render = (f) => f(); export const Cart = () => 1;',
        'ui.test.js': `import { Cart, render } from './ui.js'; it('a', () => { expect(render(Cart)).toBe(1); });`,
      }),
    ).toEqual(['a: render 80']);
  });

  it('makes no effect count as asserted', async () => {
    const tree = `== ui.jsx${SOURCE}\n== ui.test.jsx${IMPORTS}\nit('a', () => { render(<Cart />); ${SEEN}; });`;
    const [cart] = (await changed(tree, ['() => <p>3</p>', '() => <p>4</p>'])).changed_functions;
    expect(cart.assertions).toMatchObject({ asserted: [], unasserted: [] });
  });
});

it('lists the assertions that a change adds or edits, in a test or in a helper', async () => {
  const test = (added: string, expected: number, helper: string) =>
    `from shop import total\ndef check():\n    assert total()${helper}\ndef test_a():\n    assert total() == 1\n${added}    assert total() == [\n        ${expected},\n    ]\n    check()\n`;
  const root = newRepository({ 'shop.py': 'def total():\n    return 1\n', 'test_shop.py': test('', 1, '') });
  write(root, { 'test_shop.py': test('    assert total() > 0\n', 2, ' == 1') });
  const { analysis, change } = await analysed(root);
  const result = await buildAssertions(analysis, change);
  expect(result.mappings.map((row) => row.assertion_location)).toEqual([6, 7, 10].map((n) => `test_shop.py:${n}`));
});
