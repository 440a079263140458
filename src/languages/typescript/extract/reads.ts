// Code that reads or lists files: `readFileSync(path)`, `glob('src/*.ts')`, `import text from './a.js?raw'`.
import type * as t from '@babel/types';
import type { PathPattern } from '../../../facts/file-reads.ts';
import {
  filesBelow,
  globFrom,
  literalPath,
  modulePath,
  OWN_FOLDER,
  PACKAGE_FOLDER,
  UNKNOWN_PATH,
} from '../../shared/path-patterns.ts';
import { EVALUATOR_NAME, FOLDER_READER_NAME, GLOB_MODULE, GLOB_NAME, RAW_QUERY, TEXT_READER_NAME } from '../loaders.ts';
import { type Call, type CalleeName, isCall, isMember, keyName, stringOf, stringsIn } from '../syntax.ts';
import { builtPath, pathOf } from './paths.ts';
import type { Walk } from './walk.ts';

const wholeName = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`);
const READS_TEXT = wholeName(TEXT_READER_NAME);
const READS_FOLDER = wholeName(FOLDER_READER_NAME);
const GLOBS = wholeName(GLOB_NAME);
const IS_GLOB_MODULE = wholeName(GLOB_MODULE);
const EVALUATES = wholeName(EVALUATOR_NAME);
/** Functions that take a path and do not read what is there. */
const IGNORES_CONTENTS =
  /^(?:expect|to[A-Z]\w*|relative|basename|chdir|log|(?:writeFile|mkdir|mkdtemp|rm|unlink|l?stat|exists|access)(?:Sync)?)$/;

export function recordFileReads(walk: Walk, node: Call, name: CalleeName): void {
  const first = node.arguments[0];
  const second = node.arguments[1];
  const { last } = name;
  // The callee's name is also that of a call on its result: `test.each(rows)(title, body)`.
  if (!first || isCall(node.callee)) return;
  if (READS_TEXT.test(last)) walk.fileRead('text', pathOf(walk, first));
  else if (READS_FOLDER.test(last))
    walk.fileRead(optionsOf(second).has('recursive') ? 'listing' : 'entries', filesBelow(pathOf(walk, first)));
  else if (isGlob(walk, name)) {
    const cwd = optionsOf(second).get('cwd');
    for (const glob of itemsOf(first)) walk.fileRead('listing', globFrom(cwd && pathOf(walk, cwd), pathOf(walk, glob)));
  } else if (EVALUATES.test(last)) {
    if (stringOf(first) === null) walk.fileRead('evaluation', UNKNOWN_PATH);
  } else if (!IGNORES_CONTENTS.test(last) && builtPath(walk, node, name) === null)
    walk.paths.passed(last, isImportedFunction(walk, node, name), argumentPaths(walk, node));
}

/** `lint(…)` or `tool.lint(…)`, but not `assert.equal(…)`, or a method of a result, as in `request(app).send(…)`. */
function isImportedFunction(walk: Walk, { callee }: Call, { root }: CalleeName): boolean {
  const isDirect = callee.type === 'Identifier' || (isMember(callee) && callee.object.type === 'Identifier');
  return isDirect && root !== 'assert' && walk.importOrigins.has(walk.find(root));
}

/** Records an import that gives a file's text and not its exports: `import text from './price.js?raw'`. */
export function recordRawImports(walk: Walk): void {
  for (const { kind, specifier, unit } of walk.facts.imports) {
    if (!RAW_QUERY.test(specifier)) continue;
    const path = specifier.replace(RAW_QUERY, '');
    const read = kind === 'computed' ? patternOfImport(path) : modulePath(path);
    walk.asUnit(unit, () => walk.fileRead('text', read));
  }
}

/** Whether these options of `import.meta.glob` are `{ query: '?raw' }`, or the older `{ as: 'raw' }`. */
export function asksForText(options: t.Node | undefined): boolean {
  return options !== undefined && stringsIn(options).some((text) => /^\??raw$/.test(text));
}

/** The files that a computed specifier or a glob imports. `/src/*` starts at the package's root. */
export function patternOfImport(glob: string): PathPattern {
  return globFrom(glob.startsWith('/') ? PACKAGE_FOLDER : OWN_FOLDER, literalPath(glob));
}

function isGlob(walk: Walk, { names, root, last }: CalleeName): boolean {
  const module = walk.moduleOf(root);
  // Other members are methods of the result: `fg.sync(pattern).map(load)`.
  return (
    (IS_GLOB_MODULE.test(module) && names.slice(1).every((name) => /^(?:a?sync|glob\w*|stream)$/.test(name))) ||
    GLOBS.test(last === 'sync' ? (names.at(-2) ?? '') : last)
  );
}

/** A path may also be an item or an option: `lint([folder])`, `autoload({ dir: folder })`. */
function argumentPaths(walk: Walk, node: Call): PathPattern[] {
  const paths: PathPattern[] = [];
  for (const argument of node.arguments) {
    const parts = argument.type === 'ObjectExpression' ? optionsOf(argument).values() : itemsOf(argument);
    for (const part of parts) paths.push(pathOf(walk, part));
  }
  return paths;
}

function itemsOf(node: t.Node): t.Node[] {
  return node.type === 'ArrayExpression' ? node.elements.filter((item) => item !== null) : [node];
}

function optionsOf(node: t.Node | undefined): Map<string | null, t.Node> {
  const options = new Map<string | null, t.Node>();
  for (const each of node?.type === 'ObjectExpression' ? node.properties : [])
    if (each.type === 'ObjectProperty') options.set(keyName(each.key, each.computed), each.value);
  return options;
}
