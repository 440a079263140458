// Vue's Options API: `export default { data() {}, computed: {}, methods: {} }`.
import type * as t from '@babel/types';
import { MODULE_CONTAINER, type UnitId, type ValueId } from '../../../facts/ids.ts';
import { isCall, keyName, namesOf, unwrap } from '../syntax.ts';
import { defineObject } from './classes.ts';
import { walkBlock } from './statements.ts';
import type { Walk } from './walk.ts';

/** What `this` is in a component, and so what the names in its template mean if no script declares them. */
export interface Instance {
  value: ValueId;
  /** The values of the components that the options list, by their keys. */
  components: Map<string, ValueId>;
  /** Gives it the members that these options define. */
  addBase(options: ValueId): void;
}

/** The functions that return their argument with a type: `export default defineComponent({ … })`. */
const DEFINES_COMPONENT = /^(?:define(?:Nuxt)?Component|Vue\.extend)$/;
/** The options that run whenever the component is mounted. */
const RUN_ON_MOUNT = ['setup', 'data', 'provide', 'render', 'beforeCreate', 'created', 'beforeMount', 'mounted'];
/** The options that are tables of functions, with the prefix of those functions' names. */
const TABLES: Record<string, string | undefined> = { methods: '', computed: '', watch: 'watch' };

/** Walks the statements that run on load. `component` is the unit of a Vue component, and null for any other. */
export function walkModuleScript(walk: Walk, statements: t.Statement[], component: UnitId | null): Instance {
  const { values } = walk;
  const container = walk.container('object', 'this');
  const instance: Instance = {
    value: values.container(container),
    components: new Map(),
    addBase(options) {
      for (const name of ['methods', 'computed']) walk.addBase(container, values.member(options, name));
      for (const name of ['setup', 'data'])
        walk.addBase(container, values.wrap('result', values.member(options, name)));
    },
  };
  const exported = statements.find((node) => node.type === 'ExportDefaultDeclaration');
  const literal = component !== null && exported ? optionsIn(exported.declaration) : null;
  walkBlock(walk, literal ? statements.filter((node) => node !== exported) : statements);
  if (!literal || component === null) return instance;

  const options = values.variable('default');
  const header = walk.initialiserHeader('default', literal);
  const unit = walk.inInitialiser(header, () => values.assign(options, defineOptions(walk, literal, instance)));
  values.assign(options, values.unit(unit));
  walk.addMember(MODULE_CONTAINER, 'default', options);
  instance.addBase(options);
  walk.asUnit(component, () => {
    walk.site('mention', options);
    for (const name of keysOf(literal))
      if (RUN_ON_MOUNT.includes(name)) walk.site('call', values.member(options, name));
  });
  return instance;
}

function optionsIn(wrapped: t.Node): t.ObjectExpression | null {
  const node = unwrap(wrapped);
  const isWrapper = isCall(node) && node.arguments.length === 1 && DEFINES_COMPONENT.test(namesOf(node).join('.'));
  const inner = isWrapper ? unwrap(node.arguments[0] as t.Node) : node;
  return inner.type === 'ObjectExpression' ? inner : null;
}

/** `methods: { save() {} }` is listed as `save`, and has the instance for its `this`. */
function defineOptions(walk: Walk, literal: t.ObjectExpression, instance: Instance): ValueId {
  const container = walk.container('object', 'options');
  const options = walk.values.container(container);
  for (const property of literal.properties) {
    const key = keyOf(property);
    const table =
      property.type === 'ObjectProperty' && property.value.type === 'ObjectExpression' ? property.value : null;
    const name = Object.hasOwn(TABLES, key) ? TABLES[key] : undefined;
    const thisValue = instance.value;
    if (table && name !== undefined) walk.addMember(container, key, defineTable(walk, key, table, name, thisValue));
    else walk.addBase(container, defineObject(walk, { ...literal, properties: [property] }, { name: '', thisValue }));
    for (const tag of key === 'components' && table ? keysOf(table) : [])
      instance.components.set(tag, walk.values.path(options, [key, tag]));
  }
  return options;
}

function defineTable(walk: Walk, key: string, table: t.ObjectExpression, name: string, thisValue: ValueId): ValueId {
  const first = walk.facts.units.length;
  const value = defineObject(walk, table, { name, thisValue });
  // A computed property runs when it is read.
  for (const unit of key === 'computed' ? walk.facts.units.slice(first) : [])
    if (unit.kind === 'function' && !unit.name.includes('.')) unit.accessor = 'get';
  return value;
}

function keysOf({ properties }: t.ObjectExpression): string[] {
  return properties.map(keyOf);
}

function keyOf(property: t.ObjectExpression['properties'][number]): string {
  return property.type === 'SpreadElement' ? '' : (keyName(property.key, property.computed) ?? '');
}
