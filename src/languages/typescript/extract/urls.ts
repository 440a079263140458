// The URL path of a call that declares a route or makes a request.
import { type Call, isCall, isMember, namesOf, patternOf } from '../syntax.ts';

/** `/carts` for `app.get('/carts', list)`, and for both verbs of `router.route('/carts').get(list).post(add)`. */
export function urlPathOf(node: Call): string {
  const path = patternOf(node.arguments[0]);
  if (path.startsWith('/')) return path;
  // Only the usual few links are searched, so that a long chain does not cost its length for each of its calls.
  for (let link = node, left = 8; left > 0 && isMember(link.callee) && isCall(link.callee.object); left--) {
    link = link.callee.object;
    if (namesOf(link.callee).at(-1) === 'route') return patternOf(link.arguments[0]);
  }
  return '';
}
