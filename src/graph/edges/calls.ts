// Edges for calling something, or handing it to a call.
import { type ContainerThing, functionsIn, isInitialiser, type Thing } from '../things.ts';
import { type Node, ownerOf } from '../types.ts';
import { CHANCES, shared } from './chances.ts';
import { simpleName } from './names.ts';
import type { Tools } from './tools.ts';

/** A call that could mean more functions than this is not resolved. */
const MAX_RESOLVED = 3;

export function connectCall(
  tools: Tools,
  from: Node,
  things: readonly Thing[],
  kind: 'call' | 'callback',
  chance: number,
): void {
  const targets = withoutShadowed(functionsIn(things));
  for (const thing of things) {
    if (isInitialiser(thing)) tools.mentions.hold(from, thing, chance);
    else if (thing.kind === 'foreign') tools.mentions.hold(from, thing, chance);
    else if (thing.kind === 'instance') targets.push(...tools.resolver.members.callOperatorOf(thing));
    else if (thing.kind === 'container' && thing.container.kind === 'class') construct(tools, from, thing, chance);
  }
  const ambiguous =
    targets.length > MAX_RESOLVED || (targets.length > 1 && targets.some((target) => target.unit.overloaded));
  for (const target of targets)
    connectFunction(tools, from, target, ambiguous ? 'guess' : kind, shared(chance, targets.length));
}

/** A type's own method comes before one of the same name that it has from a trait. */
function withoutShadowed(methods: Node[]): Node[] {
  const own = methods.filter(({ unit }) => !unit.overloaded);
  return own.length > 0 ? own : methods;
}

export function connectFunction(
  tools: Tools,
  from: Node,
  target: Node,
  kind: 'call' | 'callback' | 'guess',
  chance: number,
): void {
  const { draft } = tools;
  // What a decorator made of a function is rarely handed on in order to be called at once.
  const isWrapped = kind === 'callback' && target.unit.decorators !== undefined && !target.testCode;
  if (isWrapped || isReplaced(tools, target)) draft.connect(from, target, 'reference', chance * CHANCES.reference);
  else if (target.testCode && from.testCode) draft.connect(from, target, 'inline', CHANCES.withinTest);
  else if (target.unit.kind !== 'closure') draft.connect(from, target, kind, chance);
  else if (ownerOf(target) === ownerOf(from)) draft.connect(from, target, 'inline', chance);
  else {
    // A closure that was returned from elsewhere is code of the function that returned it.
    draft.connect(from, target, 'reference', chance);
    if (ownerOf(target).unit.kind === 'function') draft.connect(from, ownerOf(target), kind, chance);
  }
}

/** A placeholder that a subtype overrides is not what a call runs. */
function isReplaced({ resolver }: Tools, method: Node): boolean {
  if (!method.unit.abstract || method.unit.container === undefined) return false;
  const subtypes = resolver.members.subtypesOf(resolver.container(method.file, method.unit.container));
  return subtypes.some((type) => resolver.members.declares(type, simpleName(method)));
}

function construct(tools: Tools, from: Node, type: ContainerThing, chance: number): void {
  tools.draft.connect(from, type.node, 'inline', chance);
  for (const name of type.file.language.constructors) {
    for (const method of functionsIn(tools.resolver.members.lookup(type, name)))
      connectFunction(tools, from, method, 'call', chance);
  }
}
