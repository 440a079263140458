// A component's template. As in JSX, a tag is a call of its component, and a bound value is an argument.
import type * as t from '@babel/types';
import { EXTERNAL, UNKNOWN, type ValueId } from '../../../facts/ids.ts';
import { messageOf } from '../../../support/errors.ts';
import { CHANCE } from '../../shared/chances.ts';
import { Scope } from '../../shared/scope.ts';
import type { Component } from '../components/index.ts';
import type { Code, CodeKind, TemplatePart } from '../components/parts.ts';
import { AUTO_COMPONENT, pascalCase } from '../names.ts';
import { parseProgram } from '../parse.ts';
import { autoImport } from './auto-imports.ts';
import { evaluate, valueOfName } from './expressions.ts';
import type { Instance } from './options-api.ts';
import { declarePattern } from './patterns.ts';
import { walkBlock } from './statements.ts';
import type { Walk } from './walk.ts';

const CHANCES = { always: 1, branch: CHANCE.branch, loop: CHANCE.loop };

/** `scriptNames` are the values of its scripts that the template can use. Types are not among them. */
export function walkTemplate(
  walk: Walk,
  component: Component,
  instance: Instance,
  scriptNames: ReadonlySet<string>,
): void {
  const { scope, undeclared } = walk;
  if (component.framework === 'vue') {
    walk.thisValue = instance.value;
    walk.undeclared = (name) => orMemberOf(walk, instance, name, undeclared(name));
  }
  const chances = [1];
  for (const part of component.template) {
    const chance = chances.at(-1) ?? 1;
    if (part.kind === 'open') {
      chances.push(chance * CHANCES[part.runs]);
      walk.scope = new Scope(walk.scope);
    } else if (part.kind === 'close') {
      chances.pop();
      walk.scope = walk.scope.parent ?? scope;
    } else walk.conditionally(chance, () => walkPart(walk, part, instance, scriptNames));
  }
  walk.scope = scope;
}

/** A member is used directly if it can be, so that reading a computed property counts as a call of it. */
function orMemberOf(walk: Walk, instance: Instance, name: string, other: ValueId): ValueId {
  const member = walk.values.member(instance.value, name);
  return other === EXTERNAL ? member : walk.values.either(walk.site('read', member), other);
}

function walkPart(walk: Walk, part: TemplatePart, instance: Instance, scriptNames: ReadonlySet<string>): void {
  if ('code' in part) walkCode(walk, part.kind, part);
  else if (part.kind === 'component' || part.kind === 'directive') {
    const [root = '', ...members] = part.name.split('.');
    const value =
      part.kind === 'component' ? componentNamed(walk, root, instance, scriptNames) : valueOfName(walk, root);
    walk.site('call', walk.values.path(value, members));
  }
}

/** `<cart-row>` means `CartRow` or `cartRow`. With neither, it may be a component that a tool imports for the file. */
function componentNamed(walk: Walk, tag: string, { components }: Instance, scriptNames: ReadonlySet<string>): ValueId {
  const name = pascalCase(tag);
  const spellings = [name, name.replace(/^./, (letter) => letter.toLowerCase()), tag];
  const found = spellings.flatMap((each) => components.get(each) ?? walk.scope.find(each) ?? []);
  // Anything else with the tag's name, such as `import type { Product }`, does not stop a tool from importing the component.
  const isCertain = components.has(name) || scriptNames.has(name);
  return isCertain ? (found[0] ?? UNKNOWN) : walk.values.either(...found, autoImport(walk, AUTO_COMPONENT, name));
}

function walkCode(walk: Walk, kind: CodeKind, code: Code): void {
  if (code.code.trim() === '') return;
  const statements = parseCode(walk, kind, code);
  const [first] = statements;
  const expression = statements.length === 1 && first?.type === 'ExpressionStatement' ? first.expression : null;
  if (kind === 'parameters' && expression?.type === 'ArrowFunctionExpression')
    for (const parameter of expression.params) declarePattern(walk, parameter, UNKNOWN);
  else if (expression) recordPassed(walk, expression);
  else walk.inScope(() => walkBlock(walk, statements));
}

/** The parts of a call have their own sites already. */
function recordPassed(walk: Walk, expression: t.Expression): void {
  const value = evaluate(walk, expression);
  if (walk.values.get(value).kind !== 'result') walk.site('pass', value, expression);
}

/** Code that does not parse is recorded as the file's problem. */
function parseCode(walk: Walk, kind: CodeKind, { code, offset }: Code): t.Statement[] {
  const parse = (before: string, after: string): t.Statement[] =>
    parseProgram('code.ts', before + code + after, { lines: walk.lines, offset: offset - before.length }).program.body;
  try {
    if (kind === 'parameters') return parse('(', '\n)=>{}');
    // As in Vue's compiler, a handler with a semicolon is a list of statements.
    return kind === 'handler' && code.includes(';') ? parse('', '') : parse('(', '\n)');
  } catch (error) {
    walk.facts.problem ??= `its template has code that does not parse: ${messageOf(error)}`;
    return [];
  }
}
