// From a Python annotation to a Hypothesis strategy.
import type { ModuleSource } from '../../../candidates/function-source.ts';
import { allOf, genericParts, splitTopLevel } from '../type-text.ts';

/** Integers are kept small, because a huge one that is used as a size or a count would exhaust the memory. */
const SIMPLE = new Map([
  ['int', 'st.integers(-1000, 1000)'],
  ['float', 'st.floats(allow_nan=False, allow_infinity=False)'],
  ['str', 'st.text()'],
  ['bytes', 'st.binary()'],
  ['bool', 'st.booleans()'],
  ['None', 'st.none()'],
  ['Decimal', 'st.decimals(allow_nan=False, allow_infinity=False)'],
  ['Fraction', 'st.fractions()'],
  ['date', 'st.dates()'],
  ['datetime', 'st.datetimes()'],
  ['timedelta', 'st.timedeltas()'],
  ['UUID', 'st.uuids()'],
  ['object', 'st.none() | st.booleans() | st.integers() | st.text()'],
]);

const COLLECTIONS: [names: RegExp, strategy: string, arity: number][] = [
  [/^(?:[Ll]ist|(?:Mutable)?Sequence|Iterable|Collection)$/, 'lists', 1],
  [/^(?:[Ss]et|(?:Abstract|Mutable)Set)$/, 'sets', 1],
  [/^(?:frozenset|FrozenSet)$/, 'frozensets', 1],
  [/^(?:[Dd]ict|(?:Mutable)?Mapping)$/, 'dictionaries', 2],
];

/** Stops the recursion on a recursive type. */
const MAX_DEPTH = 5;

export interface StrategyContext {
  module: ModuleSource;
  /** Collects the imports that the strategy needs, as pairs of module and name. */
  imports: [string, string][];
  depth?: number;
}

/** Null if values of the type cannot be generated. */
export function strategyFor(annotation: string, { module, imports, depth = 0 }: StrategyContext): string | null {
  if (depth > MAX_DEPTH) return null;
  const context = { module, imports, depth: depth + 1 };
  const options = unionMembers(annotation);
  const strategies = options.flatMap((option) => singleStrategy(option, context) ?? []);
  // Members that cannot be generated are dropped. For `Path | None` that leaves only None, which would test nothing.
  const isOnlyNone = strategies.every((strategy) => strategy === SIMPLE.get('None')) && options.join() !== 'None';
  return isOnlyNone ? null : strategies.join(' | ');
}

/** `int | None`, `Optional[int]` and `Union[int, None]` all give `int` and `None`. */
export function unionMembers(annotation: string): string[] {
  return splitTopLevel(annotation.trim().replace(/^(["'])(.*)\1$|^\((.*)\)$/s, '$2$3'), '|').flatMap((option) => {
    const [name, args] = genericParts(option);
    if (name === 'Union' || name === 'Optional')
      return [...args.flatMap(unionMembers), ...(name === 'Union' ? [] : ['None'])];
    return name === 'Annotated' ? unionMembers(args[0] ?? '') : option;
  });
}

function singleStrategy(type: string, context: StrategyContext): string | null {
  const [name, args] = genericParts(type);
  const inner = (types: string[]): string | undefined =>
    allOf(types.map((each) => strategyFor(each, context)))?.join(', ');
  const call = (strategy: string, parts: string | undefined): string | null =>
    parts ? `st.${strategy}(${parts})` : null;
  if (name === 'Literal') {
    return args.every((arg) => /^(?:b?["']|-?\d|True$|False$|None$)/.test(arg))
      ? `st.sampled_from([${args.join(', ')}])`
      : null;
  }
  if (/^[Tt]uple$/.test(name)) {
    return args[1] === '...'
      ? (call('lists', inner(args.slice(0, 1)))?.concat('.map(tuple)') ?? null)
      : call('tuples', inner(args));
  }
  const collection = COLLECTIONS.find(([names, , arity]) => names.test(name) && args.length === arity);
  if (collection) return call(collection[1], inner(args));
  return args.length > 0 ? null : (SIMPLE.get(name) ?? declaredStrategy(name, context));
}

/**
 * For a type that the module declares or imports by name: an alias, an enum, or a dataclass or named tuple whose fields
 * can all be generated.
 */
function declaredStrategy(name: string, context: StrategyContext): string | null {
  for (const module of name ? [context.module, ...importedFrom(context.module, name)] : []) {
    const inModule = { ...context, module };
    const alias = new RegExp(`^(?:type +)?${name}(?: *: *[\\w.]*TypeAlias)? *= *([^#\\n]+)`, 'm').exec(
      module.text,
    )?.[1];
    if (alias) return strategyFor(alias, inModule);
    if (!isPlainClass(name, inModule)) continue;
    context.imports.push([module.name, name]);
    return `st.from_type(${name})`;
  }
  return null;
}

function importedFrom({ file, open }: ModuleSource, name: string): ModuleSource[] {
  return file.facts.imports
    .flatMap(({ specifier }, index) => (specifier.endsWith(`.${name}`) ? (file.resolutions[index]?.targets ?? []) : []))
    .flatMap((target) => open(target.file) ?? []);
}

function isPlainClass(name: string, context: StrategyContext): boolean {
  const { file, text } = context.module;
  const unit = file.facts.units.find((each) => each.kind === 'class' && each.name === name && each.parent === 0);
  const code = unit ? text.slice(...unit.span) : '';
  const bases = /^class \w+\((.*)\):/m.exec(code)?.[1] ?? '';
  if (/\b(?:Int|Str)?(?:Enum|Flag)$/.test(bases)) return true;
  const isRecord = bases ? /^(?:\w+\.)?NamedTuple$/.test(bases) : /^@(?:dataclasses\.)?dataclass\b/.test(code);
  const fields = [...(code.split(/^\s+def /m, 1)[0] ?? '').matchAll(/^(?: {2}| {4}|\t)\w+: *([^=#\r\n]+)$/gm)];
  return isRecord && fields.every(([, type = '']) => strategyFor(type, { ...context, imports: [] }) !== null);
}
