// Vue, Svelte and Astro components. The code that runs for each use, which is the instance script and the template, is
// one unit, and that unit is the file's default export.
import type * as t from '@babel/types';
import { MODULE_CONTAINER, MODULE_UNIT, UNKNOWN, type UnitId, type ValueId } from '../../../facts/ids.ts';
import { at, unique } from '../../../support/collections.ts';
import type { Component } from '../components/index.ts';
import { AUTO_COMPONENT, AUTO_IMPORT, NAMED_FILE } from '../names.ts';
import { isErased } from '../structure/erased.ts';
import { WHOLE_EXPORT, wholeModule } from './commonjs.ts';
import { hasCallOnLoad, recordPropTypes } from './compiler-macros.ts';
import { declaredNames, patternNames } from './declared-names.ts';
import { walkModuleScript } from './options-api.ts';
import { walkBlock } from './statements.ts';
import { walkTemplate } from './templates.ts';
import type { Walk } from './walk.ts';

export function walkComponent(walk: Walk, component: Component): void {
  const { framework, template } = component;
  const { self, templateUnit } = defineUnits(walk);
  walk.component = self;
  const value = walk.values.unit(self);
  walk.addMember(MODULE_CONTAINER, 'default', value);
  for (const part of template) if (part.kind === 'snippet') walk.values.assign(walk.declare(part.name), value);
  if (framework === 'svelte') readStores(walk);

  const { onLoad, perUse } = divideStatements(component);
  const instance = walkModuleScript(walk, onLoad, framework === 'vue' ? self : null);
  recordLoads(walk, component, self, instance.addBase);
  if (framework === 'vue') recordPropTypes(walk, [...onLoad, ...perUse]);
  const runsOnLoad = component.registersItself || hasCallOnLoad(perUse);
  if (runsOnLoad) walk.site('setup', value);
  walk.facts.runsOnLoad = runsOnLoad || component.hasGlobalStyle;

  walk.asUnit(self, () => {
    for (const { kind, file } of component.scripts)
      if (kind === 'browser') inOwnScope(walk, () => walkBlock(walk, file.program.body));
    inOwnScope(walk, () => {
      const reactive = perUse.flatMap(reactiveNames);
      for (const name of [...perUse.flatMap(declaredNames), ...reactive])
        walk.effects.setOrigin(walk.declare(name), 'global');
      // In Svelte, `export let` and `export function` make members of the instance, and not of the module.
      if (framework === 'svelte') walk.exports = walk.container('object', 'instance');
      walkBlock(walk, perUse);
      // A test can use any of these through the instance, and so can a style or a template that we do not read.
      const names = new Set([...onLoad.flatMap(valueNames), ...perUse.flatMap(valueNames), ...reactive]);
      for (const name of names) walk.site('mention', walk.find(name));
      // `module.exports = { … }` gives the options in older code.
      for (const [name, exported] of at(walk.facts.containers, MODULE_CONTAINER).members)
        if (name === WHOLE_EXPORT) walk.site('mention', exported);
      // Without `<script setup>`, a Vue template cannot see the script's names.
      const visible = component.scripts.some(({ kind }) => kind === 'instance') ? names : new Set<string>();
      walk.asUnit(templateUnit, () => walkTemplate(walk, component, instance, visible));
    });
  });
}

/** Both span the file, so they come before every other unit. The template is a closure, so that no name in it is listed. */
function defineUnits(walk: Walk): { self: UnitId; templateUnit: UnitId } {
  const { span } = walk.unit;
  let templateUnit = MODULE_UNIT;
  const self = walk.inUnit({ kind: 'variable', ...walk.locationAt('default', span, 0) }, () => {
    templateUnit = walk.inUnit({ kind: 'closure', method: null, ...walk.locationAt('', span, 0) }, () => {});
    walk.site('setup', walk.values.unit(templateUnit));
  });
  return { self, templateUnit };
}

/** The compilers move an instance script's imports to the top level, and Astro's also moves its exports. */
export function divideStatements({ framework, scripts }: Component): { onLoad: t.Statement[]; perUse: t.Statement[] } {
  const bodyOf = (wanted: string): t.Statement[] =>
    scripts.flatMap(({ kind, file }) => (kind === wanted ? file.program.body : []));
  const isMoved = ({ type }: t.Statement): boolean =>
    type === 'ImportDeclaration' || (framework === 'astro' && type.startsWith('Export'));
  const instance = bodyOf('instance');
  return {
    onLoad: [...bodyOf('module'), ...instance.filter(isMoved)],
    perUse: instance.filter((node) => !isMoved(node)),
  };
}

/** What the file loads besides its scripts' imports. */
function recordLoads(walk: Walk, component: Component, self: UnitId, addOptions: (options: ValueId) => void): void {
  const { framework, scriptSource, files, hasExternalTemplate } = component;
  const mayUse = (module: ValueId): ValueId => walk.asUnit(self, () => walk.site('mention', module));
  mayUse(walk.import('module', framework));
  for (const file of unique(files)) if (file !== scriptSource) mayUse(walk.import('module', NAMED_FILE + file));
  if (hasExternalTemplate) for (const prefix of [AUTO_COMPONENT, AUTO_IMPORT]) walk.import('module', `${prefix}*`);
  if (!scriptSource) return;
  const script = walk.import('module', scriptSource);
  walk.addBase(MODULE_CONTAINER, mayUse(script));
  addOptions(walk.values.first(walk.values.member(script, 'default'), wholeModule(walk, script)));
}

/** In Svelte, `$cart` subscribes to the store `cart`. */
function readStores(walk: Walk): void {
  const { undeclared } = walk;
  walk.undeclared = (name) => {
    const store = name.startsWith('$') ? walk.scope.find(name.slice(1)) : undefined;
    if (store === undefined) return undeclared(name);
    walk.site('call', walk.values.member(store, 'subscribe'));
    return UNKNOWN;
  };
}

/** `total` in Svelte's `$: total = price * count`, which declares it. */
function reactiveNames(node: t.Statement): readonly string[] {
  const body = node.type === 'LabeledStatement' && node.label.name === '$' ? node.body : null;
  const assignment = body?.type === 'ExpressionStatement' ? body.expression : null;
  const names = assignment?.type === 'AssignmentExpression' ? patternNames(assignment.left) : [];
  return names.filter((name) => !name.startsWith('$'));
}

/** The names that a statement binds at run time. */
function valueNames(node: t.Statement): readonly string[] {
  if (isErased(node)) return [];
  if (node.type !== 'ImportDeclaration') return declaredNames(node);
  return node.specifiers.flatMap((specifier) => (isErased(specifier) ? [] : specifier.local.name));
}

function inOwnScope(walk: Walk, walkCode: () => void): void {
  const outer = walk.functionScope;
  walk.inScope(() => {
    walk.functionScope = walk.scope;
    walkCode();
  });
  walk.functionScope = outer;
}
