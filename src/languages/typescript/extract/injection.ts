// Classes that a dependency injection container builds, as Nest's and Angular's do, although no code says `new`.
import { EXTERNAL, type ValueId } from '../../../facts/ids.ts';
import { wordSet } from '../../../support/name-lists.ts';
import type { Call, CalleeName } from '../syntax.ts';
import type { Walk } from './walk.ts';

/** The keys of a module's definition that list what the container builds: `@Module({ providers: [Cart] })`. */
export const PROVIDER_KEYS = wordSet('providers controllers useClass useFactory');

/** `get` and `resolve` are common names, so they count only on a receiver that is named like a container. */
const ASKS_CONTAINER = /^(?:(?:TestBed\.)?inject|.*(?:module|moduleRef|app|container|injector)\.(?:get|resolve))$/i;

/** Records the value of one of the `PROVIDER_KEYS`, which is a class, a function or a list of them. */
export function recordProviders(walk: Walk, providers: ValueId): void {
  const value = walk.values.get(providers);
  walk.site('framework', value.kind === 'list' ? value.of : providers);
}

/** A container builds the types of a constructor's parameters when it calls that constructor. */
export function recordInjectedParameter(walk: Walk, method: ValueId, type: ValueId): void {
  const value = walk.values.get(method);
  if (value.kind === 'unit') walk.asUnit(value.unit, () => walk.site('framework', type));
}

/** Records `inject(Cart)`, `moduleRef.get(Cart)` or `TestBed.createComponent(Cart)`, and returns the object, if any. */
export function walkInjection(walk: Walk, node: Call, { dotted: name }: CalleeName, type: ValueId): ValueId {
  const token = node.arguments[0];
  if (token?.type !== 'Identifier' || !/^[A-Z]/.test(token.name)) return EXTERNAL;
  if (ASKS_CONTAINER.test(name)) return walk.values.wrap('instance', walk.site('framework', type));
  if (name === 'TestBed.createComponent') walk.site('framework', type);
  return EXTERNAL;
}
