// The inferred edges for what frameworks call. They rank tests and silence advice, and attribute nothing.
import { describe, expect, it } from 'vitest';
import { UrlIndex } from '../../src/graph/http/url-index.ts';
import { changed, reach } from '../support/engine.ts';

/** The first likely test and its first reason. In each project, a tie would put the wrong file, `a`, first. */
async function first(tree: string, word = 'EDIT') {
  const [{ file, reasons }] = (await changed(tree, [word, 'edited'])).likely_tests;
  return `${file}: ${reasons[0]}`;
}

const pythonTests = (head: string, wrong: string, right: string) => `
  == tests/test_a.py
  ${head}
  def test_one(client): ${wrong}
  def test_two(client): ${wrong}
  == tests/test_b.py
  ${head}
  def test_one(client): ${right}`;

const jsTests = (head: string, wrong: string, right: string) => `
  == test/a.test.ts
  ${head}
  test('one', () => { ${wrong} });
  test('two', () => { ${wrong} });
  == test/b.test.ts
  ${head}
  test('one', () => { ${right} });`;

describe("a test client's request", () => {
  const FASTAPI = `
  == shop/deps.py
  from typing import Annotated
  from fastapi import Depends
  def load_user(): return 'USER'
  def load_page(): return 'PAGE'
  def audit(): return 'AUDIT'
  User = Annotated[str, Depends(load_user)]
  == shop/models.py
  from pydantic import BaseModel
  class Order(BaseModel):
      note: str = 'NOTE'
  == shop/orders.py
  from fastapi import APIRouter, Depends
  from shop.deps import User, audit, load_page
  from shop.models import Order
  router = APIRouter(prefix="/orders")
  @router.get("/{id}")
  def show(id: int): return 'SHOW'
  @router.put("/{id}", dependencies=[Depends(audit)])
  def update(id: int, order: Order, user: User, page = Depends(load_page)): return 'EDIT'
  == shop/carts.py
  from fastapi import APIRouter
  router = APIRouter()
  @router.put("/{id}")
  def update(id: int): return 'CART'
  == shop/main.py
  from fastapi import FastAPI
  from shop import carts, orders
  app = FastAPI()
  app.include_router(orders.router, prefix=settings.API)
  app.include_router(carts.router, prefix="/carts")`;
  const fastapi = (wrong: string, right: string) => FASTAPI + pythonTests('from shop.main import app', wrong, right);
  const UPDATE = 'client.put(f"{API}/orders/{1}?full=1")';

  it.each([
    ['the method', 'client.get("/api/orders/1")', UPDATE],
    ["the router's own prefix", 'client.put("/carts/1")', UPDATE],
    ['a URL in a variable', 'client.put("/carts/1")', 'url = "http://shop.test/api/orders/1"; client.put(url)'],
  ])('finds a FastAPI handler by %s', async (_, wrong, right) => {
    expect(await first(fastapi(wrong, right))).toBe('tests/test_b.py: requests PUT /orders/{id} → update (inferred)');
  });

  it("uses the prefix of a router's mount", async () => {
    expect(await first(fastapi(UPDATE, 'client.put("/carts/1")'), 'CART')).toBe(
      'tests/test_b.py: requests PUT /carts/{id} → update (inferred)',
    );
  });

  it.each([
    ['USER', 'update → User → load_user'],
    ['PAGE', 'load_page'],
    ['AUDIT', 'audit'],
    ['NOTE', 'update → Order → Order.note'],
  ])("follows the handler's dependencies and models to %s", async (word, path) => {
    expect(await first(fastapi('client.get("/api/orders/1")', UPDATE), word)).toBe(
      `tests/test_b.py: requests PUT /orders/{id} → ${path} (inferred)`,
    );
  });

  it('attributes nothing', async () => {
    expect((await reach(fastapi('pass', UPDATE))).load_page).toBe('orphan_entry');
  });

  const FLASK = `
  == shop/auth.py
  from flask import Blueprint
  bp = Blueprint("auth", __name__, url_prefix="/auth")
  @bp.route("/login")
  def form(): return ''
  @bp.route("/login", methods=["POST"])
  def login(): return 'EDIT'
  == shop/__init__.py
  from flask import Flask
  def about(): return 'ABOUT'
  def create_app():
      app = Flask(__name__)
      from shop import auth
      app.register_blueprint(auth.bp)
      app.add_url_rule("/about", view_func=about)
      return app`;

  it.each([
    ['client.post("/auth/login")', 'EDIT', 'POST /auth/login → login'],
    ['client.post(url_for("auth.login"))', 'EDIT', 'POST /auth/login → login'],
    ['client.get("/about")', 'ABOUT', 'GET /about → about'],
  ])('finds a Flask handler for %s', async (request, word, path) => {
    const tests = pythonTests('from shop import create_app', 'create_app(); client.get("/auth/login")', request);
    expect(await first(FLASK + tests, word)).toBe(`tests/test_b.py: requests ${path} (inferred)`);
  });

  const DJANGO = `
  == shop/views.py
  from django.views import View
  def index(request): return 'INDEX'
  def year(request, year): return 'YEAR'
  class Detail(View):
      def get(self, request): return 'GET'
      def post(self, request): return 'POST'
  == shop/urls.py
  from django.urls import path, re_path
  from shop import views
  urlpatterns = [
      path("", views.index, name="index"),
      path("<int:pk>/", login_required(views.Detail.as_view())),
      re_path(r"^years/(?P<year>[0-9]{4})/$", views.year),
  ]
  == blog/urls.py
  from django.urls import path
  urlpatterns = [path("", lambda request: 1, name="index")]
  == project/urls.py
  from django.urls import include, path
  urlpatterns = [path("shop/", include("shop.urls")), path("blog/", include("blog.urls"))]`;

  it.each([
    ['client.get("/blog/")', 'client.get("/shop/")', 'INDEX', 'GET /shop → index'],
    ['reverse("blog:index")', 'client.get(reverse("shop:index"))', 'INDEX', '/shop → index'],
    ['client.get("/shop/1/")', 'client.post("/shop/1/")', "'POST'", 'POST /shop/<int:pk> → Detail.post'],
    ['client.get("/shop/1/")', 'client.get("/shop/years/2020/")', 'YEAR', 'GET /shop/years/<year> → year'],
  ])('prefers, in Django, to %s the test with %s', async (wrong, right, word, path) => {
    expect(await first(DJANGO + pythonTests('import project.urls', wrong, right), word)).toBe(
      `tests/test_b.py: requests ${path} (inferred)`,
    );
  });

  const HANDLERS = `
  == src/handlers.ts
  export function show() { return 'EDIT'; }
  export function list() { return 'LIST'; }
  export function guard() { return 'GUARD'; }`;
  const express = (routes: string) => `${HANDLERS}
  == src/orders.ts
  import { guard, list, show } from './handlers.ts';
  ${routes}
  export default router;
  == src/app.ts
  import orders from './orders.ts';
  export const app = express();
  app.use('/orders', orders);`;
  const APP = "import { app } from '../src/app.ts';";

  it.each([
    [
      "const router = Router(); router.get('/', list); router.get('/:id', guard, show);",
      "request(app).get('/orders/1')",
    ],
    [
      "const router = Router(); router.get('/', list).get('/:id', catchErrors(show));",
      "request(app).get('/orders/' + id)",
    ],
    ["const router = Router(); router.route('/:id').put(list).get(show);", "const url = '/orders/1'; agent.get(url)"],
    ["const router = new Hono().get('/', list).get('/:id', show);", "app.request('/orders/1', { method: 'GET' })"],
    ["const router = Router(); router.all('/:id', show);", "app.inject({ method: 'GET', url: '/orders/1' })"],
    ["const router = Router(); router.get('/:id', show);", "app.fetch(new Request('http://localhost/orders/1'))"],
  ])('finds the handler of %s', async (routes, request) => {
    expect(await first(express(routes) + jsTests(APP, "request(app).get('/orders')", request))).toBe(
      'test/b.test.ts: requests GET /orders/:id → show (inferred)',
    );
  });

  it.each(['order.route', 'orderRouter', 'orders/index'])(
    'takes a prefix that is computed from the name of the file %s',
    async (name) => {
      const app = `${HANDLERS}
  == src/${name}.ts
  import { list, show } from '${name.includes('/') ? '..' : '.'}/handlers.ts';
  export const router = Router();
  router.get('/', list).get('/:id', show);
  == src/app.ts
  import { router } from './${name}.ts';
  export const app = express();
  for (const row of [{ path: '/orders', router }]) app.use(row.path, row.router);`;
      expect(await first(app + jsTests(APP, "agent.get('/v1/carts/1')", "agent.get('/v1/orders/1')"))).toBe(
        'test/b.test.ts: requests GET /orders/:id → show (inferred)',
      );
    },
  );

  it("follows Hono's route and basePath", async () => {
    const app = `${HANDLERS}
  == src/app.ts
  import { list, show } from './handlers.ts';
  const orders = new Hono().basePath('/orders');
  orders.get('/:id', show);
  export const app = new Hono();
  app.route('/v2', orders);`;
    expect(await first(app + jsTests(APP, "app.request('/v1/orders/1')", "app.request('/v2/orders/1')"))).toBe(
      'test/b.test.ts: requests GET /v2/orders/:id → show (inferred)',
    );
  });

  it('does not lead to an application that the test does not load', async () => {
    const tree = `${express("const router = Router(); router.get('/:id', show);")}
  == test/other.test.ts
  test('one', () => client.get('/orders/1'));`;
    expect((await changed(tree, ['EDIT', 'edited'])).likely_tests).toEqual([]);
  });

  it('finds the method of a Nest controller, and its guard', async () => {
    const app = `
  == src/app.ts
  class Admin { constructor() { log('GUARD'); } }
  @Controller('orders')
  export class Orders {
    @Get() list() { return 'LIST'; }
    @Get(':id') @UseGuards(Admin) show() { return 'EDIT'; }
  }
  export const app = [Orders];`;
    const tree = app + jsTests(APP, "request(app).get('/api/orders')", "request(app).get('/api/orders/1')");
    expect(await first(tree)).toBe('test/b.test.ts: requests GET /orders/:id → Orders.show (inferred)');
    expect(await first(tree, 'GUARD')).toBe('test/b.test.ts: requests GET /orders/:id → Admin.constructor (inferred)');
  });
});

describe('matching a URL', () => {
  const index = new UrlIndex(['*/', '*/:id', '*/items/:id', '*/items/new', '*/files/*'].map((path) => ({ path })));

  it.each([
    ['/', ['*/']],
    ['/7', ['*/:id']],
    ['/items/new', ['*/items/new']],
    ['*/api/items/*', ['*/items/:id']],
    ['/files/a#top', ['*/files/*']],
    ['/other/7', []],
  ])('%s', (url, paths) => {
    expect(index.find(url, () => true).map(({ path }) => path)).toEqual(paths);
  });
});

describe('code that a framework builds or calls', () => {
  const SERVICES = `
  == src/app.ts
  @Injectable() export class Rates { constructor() { log('EDIT'); } rate() { return 'RATE'; } }
  @Injectable() export class Cart { constructor(private rates: Rates) {} }
  export class Total { rates = inject(Rates); sum() { return this.rates.rate(); } }`;
  const IMPORTS = "import { Cart, Rates, Total } from '../src/app.ts';";

  it.each([
    ['a provider', 'Test.createTestingModule({ providers: [Rates] })'],
    ["a provider's constructor parameter", 'TestBed.configureTestingModule({ providers: [Cart] })'],
    ['a class that the test gets from the container', 'moduleRef.get(Rates)'],
    ["a component's dependency", 'TestBed.createComponent(Cart)'],
  ])('ranks the test that builds %s above one that only names it', async (_, right) => {
    expect(await first(SERVICES + jsTests(IMPORTS, 'expect(Rates).toBeDefined()', right))).toMatch(
      /^test\/b.test.ts: may reach .*Rates.constructor \(inferred\)$/,
    );
  });

  it('knows the type of an injected field', async () => {
    expect(await first(SERVICES + jsTests(IMPORTS, 'use(Rates)', 'new Total().sum()'), 'RATE')).toBe(
      'test/b.test.ts: reaches Total.sum → Rates.rate',
    );
  });

  it.each([
    [
      'a metaclass',
      "class Meta(type):\n      def __new__(cls, *args): return 'EDIT'\n  class Model(metaclass=Meta): pass",
    ],
    ['__init_subclass__', "class Model:\n      def __init_subclass__(cls): return 'EDIT'"],
  ])('runs %s for a test that defines a subclass', async (_, source) => {
    const tests = pythonTests('from models import Model', 'pass', '\n      class Cart(Model): pass');
    expect(await first(`\n  == models.py\n  ${source}${tests}`)).toMatch(/^tests\/test_b.py: (?:may reach|calls) M/);
  });

  it.each([
    [
      "a worker's handler",
      "export const start = () => new Worker(new URL('./job.ts', import.meta.url));\n  == src/job.ts\n  function run() { return 'EDIT'; }\n  self.onmessage = () => run();",
      'start()',
    ],
    [
      "a component's handler",
      "export function start() { const save = () => 'EDIT'; return <button onClick={save} />; }",
      'render(start())',
    ],
    [
      "a component's hook",
      "function useCart() { useEffect(() => log('EDIT')); }\n  export function start() { useCart(); return <p />; }",
      'render(start())',
    ],
    ['a constant', "const LIMIT = 'EDIT';\n  export const start = () => LIMIT;", 'start()'],
  ])('ranks the test that uses %s, and asks for no test', async (_, source, right) => {
    const tree = `\n  == src/app.tsx\n  export const other = () => 1;\n  ${source}${jsTests("import { other, start } from '../src/app.tsx';", 'other()', right)}`;
    const { likely_tests: likely, suggested_actions: actions } = await changed(tree, ['EDIT', 'edited']);
    expect(likely[0].file).toBe('test/b.test.ts');
    expect(actions.filter(({ kind }) => kind === 'add_test')).toEqual([]);
  });
});
