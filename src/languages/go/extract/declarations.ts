// Walks the top-level declarations of a file.
import { MODULE_CONTAINER, UNKNOWN, type ValueId } from '../../../facts/ids.ts';
import type { Syntax } from '../../shared/tree-sitter/syntax.ts';
import { embedPatternsIn } from '../directives.ts';
import { isSetup } from '../initialisation.ts';
import { EMBED } from '../specifiers.ts';
import { type Spec, specsOf } from '../syntax.ts';
import { defineFunction } from './functions.ts';
import { defineMethod } from './methods.ts';
import { walkStatement } from './statements.ts';
import { defineTest, isTest } from './tests.ts';
import { defineType } from './type-declarations.ts';
import { assignSpec } from './variables.ts';
import type { Walk } from './walk.ts';

/** Names are declared first, since each can be used above its definition. Types come before their methods. */
export function walkDeclarations(walk: Walk, isTestFile: boolean): void {
  const declarations = walk.tree.root.children;
  for (const name of new Set(declarations.flatMap(declaredNames))) {
    const variable = walk.scope.bind(name, walk.values.variable(name));
    walk.addMember(MODULE_CONTAINER, name, variable);
    walk.effects.setOrigin(variable, 'global');
  }
  for (const node of declarations.filter(({ type }) => type === 'type_declaration'))
    for (const spec of specsOf(node)) defineType(walk, spec.node, true);
  for (const node of declarations) {
    if (node.type === 'function_declaration') walkFunction(walk, node, isTestFile);
    else if (node.type === 'method_declaration') defineMethod(walk, node, isTestFile);
    else if (node.type === 'var_declaration' || node.type === 'const_declaration')
      for (const spec of specsOf(node)) defineVariables(walk, node, spec);
    else if (!/^(?:package_clause|(?:import|type)_declaration)$/.test(node.type)) walkStatement(walk, node);
    mentionLinkedNames(walk, node);
  }
}

function declaredNames(node: Syntax): string[] {
  const isGroup = /^(?:const|var|type)_declaration$/.test(node.type);
  const named = isGroup ? specsOf(node).map((spec) => spec.node) : node.type === 'function_declaration' ? [node] : [];
  return named
    .flatMap((each) => each.all('name').map(({ text }) => text))
    .filter((name) => name !== '_' && name !== 'init');
}

function walkFunction(walk: Walk, node: Syntax, isTestFile: boolean): void {
  const value = isTestFile && isTest(walk, node) ? defineTest(walk, node, null) : defineFunction(walk, node);
  walk.values.assign(variableNamed(walk, node.get('name')), value);
  if (isSetup(node)) walk.site('setup', value);
}

/** Each name resolves both to its value and to the unit of its initialiser. */
function defineVariables(walk: Walk, declaration: Syntax, spec: Spec): void {
  const names = spec.node.all('name');
  const location = walk.location(names.map(({ text }) => text).join(', '), spec.node);
  const directives = [...walk.directives.above(declaration), ...walk.directives.above(spec.node)];
  const variables = names.map((name) => variableNamed(walk, name));
  const unit = walk.inInitialiser({ kind: 'variable', ...location }, () => {
    for (const pattern of embedPatternsIn(directives)) walk.import('module', EMBED + pattern);
    assignSpec(walk, spec, () => variables);
  });
  for (const variable of variables) walk.values.assign(variable, walk.values.unit(unit));
}

/** C code calls a function marked `//export`, and `//go:linkname local other/pkg.name` joins two declarations. */
function mentionLinkedNames(walk: Walk, node: Syntax): void {
  for (const { text } of walk.directives.above(node)) {
    const [, local, path, name] = /^\/\/(?:export|go:linkname) +(\S+)(?: +(\S+)\.(\w+))?/.exec(text) ?? [];
    if (local) walk.site('mention', walk.name(local));
    if (path && name) walk.site('mention', walk.packageMember(path, name));
  }
}

function variableNamed(walk: Walk, name: Syntax | undefined): ValueId {
  return walk.scope.own(name?.text ?? '') ?? UNKNOWN;
}
