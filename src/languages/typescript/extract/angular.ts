// The files that Angular's compiler makes part of a component.
import type * as t from '@babel/types';
import { MODULE_UNIT } from '../../../facts/ids.ts';
import { NAMED_FILE } from '../names.ts';
import { isCall, keyName, namesOf, stringsIn } from '../syntax.ts';
import type { Walk } from './walk.ts';

const FILE_KEY = /^(?:templateUrl|styleUrls?)$/;

/** Records `./cart.html` in `@Component({ templateUrl: './cart.html' })` as an import. */
export function recordComponentFiles(walk: Walk, decorator: t.Node): void {
  const [options] = isCall(decorator) && namesOf(decorator).at(-1) === 'Component' ? decorator.arguments : [];
  for (const property of options?.type === 'ObjectExpression' ? options.properties : []) {
    if (property.type !== 'ObjectProperty' || !FILE_KEY.test(keyName(property.key, property.computed) ?? '')) continue;
    for (const path of stringsIn(property.value)) walk.import('module', NAMED_FILE + path, MODULE_UNIT);
  }
}
