// The URLs that a web application serves, and those that its tests request. In a path or a URL, `*` stands for text
// that is computed.
import type { Span, UnitId, ValueId } from './ids.ts';

export type HttpFact = Endpoint | Mount | RouterPrefix | HttpRequest;

/** `router.get('/items/:id', auth, show)`. */
export interface Endpoint {
  kind: 'endpoint';
  /** The code that declares it. */
  unit: UnitId;
  router: ValueId;
  /** In lower case. Empty if it accepts any. */
  methods: string[];
  /** As it is written, in the framework's own syntax for parameters. */
  path: string;
  /** The name from which the framework can build its URL: `detail` in `path("…", show, name="detail")`. */
  name: string | null;
  /** A function, or a class with a method for each HTTP method. */
  handler: ValueId;
  /** What is registered with it, such as middleware, dependencies and the function inside `catchErrors(show)`. */
  used: ValueId[];
}

/** `app.use('/api', router)`. */
export interface Mount {
  kind: 'mount';
  router: ValueId;
  prefix: string;
  /** A router, or the name of the module that is one: `include("shop.urls")`. */
  mounted: ValueId | string;
}

/** `router = APIRouter(prefix="/items")`. */
export interface RouterPrefix {
  kind: 'prefix';
  router: ValueId;
  prefix: string;
}

/** In test code, `client.get('/items/1')` or `reverse("detail")`. */
export interface HttpRequest {
  kind: 'request';
  unit: UnitId;
  span: Span;
  /** In lower case. Null if it is not known. */
  method: string | null;
  target: { url: string } | { name: string };
}
