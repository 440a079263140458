// The checks that `@dataclass` and `NamedTuple` make of a class's fields when its file is loaded.
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';

const DATACLASS = /^@(?:dataclasses\.)?dataclass(?:\((?:(?:frozen|slots|kw_only)=True,? ?)*\))?$/;
/** `@dataclass` rejects a default that can be changed, such as `[]`. A name may hold one. */
const CONSTANT = /^(?:integer|float|string|true|false|none)$/;

/** Whether it is a class under `@dataclass` alone, with no inherited fields, that is known to pass the checks. */
export function isPlainDataclass(node: Syntax): boolean {
  const [decorator, definition] = node.children;
  if (decorator?.type !== 'decorator' || definition?.type !== 'class_definition') return false;
  if (!DATACLASS.test(decorator.text) || definition.get('superclasses')) return false;
  return hasOrderedDefaults(definition) && defaultsOf(definition).every((each) => !each || CONSTANT.test(each.type));
}

/** False if a field with no default follows one with a default. */
export function hasOrderedDefaults(definition: Syntax): boolean {
  return defaultsOf(definition).every((each, index, all) => each !== undefined || all[index - 1] === undefined);
}

function defaultsOf(definition: Syntax): (Syntax | undefined)[] {
  return (definition.get('body')?.children ?? [])
    .flatMap(({ children }) => children.filter((child) => child.type === 'assignment' && child.get('type')))
    .map((field) => field.get('right'));
}
