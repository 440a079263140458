// Names that a file uses without importing them, for which Nuxt or an unplugin adds the import.
import { EXTERNAL, MODULE_UNIT, type ValueId } from '../../../facts/ids.ts';
import { getOrCreate } from '../../../support/collections.ts';
import { wordSet } from '../../../support/name-lists.ts';
import { AUTO_COMPONENT, AUTO_IMPORT, GLOBALS, pascalCase } from '../names.ts';
import { type Call, type CalleeName, stringOf } from '../syntax.ts';
import type { Walk } from './walk.ts';

const COMMON_NAMES = wordSet('window document arguments describe it test expect vi beforeEach afterEach');

/** These load a page or a layout only when they are rendered. Any other import is added at the top of the file. */
const ROUTER_TAGS = wordSet('NuxtPage NuxtLayout RouterView');

/** The modules from which Nuxt lets a file import those names itself: `import { useCart } from '#imports'`. */
export const AUTO_MODULES = new Map([
  ['#imports', AUTO_IMPORT],
  ['#components', AUTO_COMPONENT],
]);

/** Makes each undeclared name an import, which the linker resolves. */
export function useAutoImports(walk: Walk): void {
  walk.hasAutoImports = true;
  walk.undeclared = (name) =>
    GLOBALS.has(name) || COMMON_NAMES.has(name) ? EXTERNAL : autoImport(walk, AUTO_IMPORT, name);
}

/** The export of that name, or the default export of a file that is named after it. */
export function autoImport(walk: Walk, prefix: string, name: string): ValueId {
  const { values } = walk;
  return getOrCreate(walk.autoImports, prefix + name, () => {
    const module = walk.import('module', prefix + name, ROUTER_TAGS.has(name) ? walk.unitId : MODULE_UNIT);
    return values.variable(name, values.first(values.member(module, name), values.member(module, 'default')));
  });
}

/** The same tools replace `resolveComponent('CartRow')` with an import. */
export function recordResolvedComponent(walk: Walk, node: Call, { dotted }: CalleeName): void {
  const tag = walk.hasAutoImports && dotted === 'resolveComponent' ? stringOf(node.arguments[0]) : null;
  if (tag) walk.site('pass', autoImport(walk, AUTO_COMPONENT, pascalCase(tag)), node);
}
