// The aliases, generated modules and auto-imports of SvelteKit, Nuxt, Astro and the unplugins.
import { describe, expect, it } from 'vitest';
import { affected, type Edit, reach } from '../../support/engine.ts';

const BREAK: [string, string] = ['BREAK', 'BROKEN'];
const PRICE = "export function price() { return 'BREAK'; }";
const ROW = "<script setup>function label() { return 'BREAK'; }</script><template>{{ label() }}</template>";
const HIT = ['test/hit.test.ts'];

/** `hit` mounts the component at `path`. `files` are paths and their texts. */
function project(dependencies: string, path: string, component: string, files: Record<string, string> = {}) {
  const devDependencies = Object.fromEntries(`vitest vue svelte ${dependencies}`.split(' ').map((name) => [name, '*']));
  return Object.entries({
    'package.json': JSON.stringify({ devDependencies }),
    [path]: component,
    'test/hit.test.ts': `import Cart from '../${path}'; test('', () => mount(Cart));`,
    'test/safe.test.ts': "test('', () => {});",
    ...files,
  })
    .map(([file, text]) => `== ${file}\n${text}\n`)
    .join('');
}

const kit = (script: string, files: Record<string, string>) =>
  project('@sveltejs/kit', 'src/Cart.svelte', `<script>${script}</script>`, {
    'vite.config.js': "import { sveltekit } from '@sveltejs/kit/vite'; export default { plugins: [sveltekit()] };",
    ...files,
  });
const nuxt = (component: string, files: Record<string, string>) =>
  project('nuxt', 'app/Cart.vue', component, { 'nuxt.config.ts': 'export default {};', ...files });
const unplugin = (component: string, options: string, files: Record<string, string>) =>
  project('unplugin-auto-import unplugin-vue-components', 'src/Cart.vue', component, {
    'vite.config.ts': `import Auto from 'unplugin-auto-import/vite'; export default { plugins: [Auto({ ${options} })] };`,
    ...files,
  });
const setup = (script: string) => `<script setup>${script}</script>`;
const template = (markup: string) => `<template>${markup}</template>`;

describe('aliases', () => {
  it.each([
    ['$lib/price', '', 'src/lib/price.ts'],
    ['$lib', "files: { lib: 'shared' }", 'shared/index.ts'],
    ['$money/price', "alias: { '$money/*': 'shared/money/*' }", 'shared/money/price.ts'],
    ['money', "alias: { money: './shared/price.ts' }", 'shared/price.ts'],
  ])('of SvelteKit: %s with { %s }', async (specifier, settings, path) => {
    const files = { 'svelte.config.js': `export default { kit: { ${settings} } };`, [path]: PRICE };
    expect(await reach(kit(`import { price } from '${specifier}'; price();`, files))).toEqual({ price: 'closure' });
  });

  it.each([
    ['~/money/price', "srcDir: 'client'", 'client/money/price.ts'],
    ['@@/client/price', '', 'client/price.ts'],
    ['#shared/price', '', 'shared/price.ts'],
    ['money/price', "alias: { money: './client/cash' }", 'client/cash/price.ts'],
    ['#imports', '', 'app/utils/price.ts'],
  ])('of Nuxt: %s with { %s }', async (specifier, settings, path) => {
    const files = { 'nuxt.config.ts': `export default defineNuxtConfig({ ${settings} });`, [path]: PRICE };
    expect(await reach(nuxt(setup(`import { price } from '${specifier}'; price();`), files))).toEqual({
      price: 'closure',
    });
  });

  it.each(['$app/navigation', '$env/static/public', './$types', '#app', '~icons/mdi/cart'])(
    '%s loads none of our code',
    async (specifier) => {
      expect(await affected(kit(`import { a } from '${specifier}';`, { 'src/price.ts': PRICE }), BREAK)).toEqual([]);
    },
  );

  it.each([
    ['./Row', 'src/Row.vue', ROW],
    ['vue-router/auto-routes', 'src/pages/index.vue', ROW],
    ['virtual:theme/components/Row', 'src/theme/Row.vue', ROW],
    ['~pages', 'src/pages/about.md', 'BREAK'],
    ['astro:content', 'src/content.config.ts', PRICE],
    ['astro:content', 'src/content/blog/first.md', 'BREAK'],
  ])('%s may load %s', async (specifier, path, text) => {
    const files = { [path]: text };
    expect(await affected(project('', 'src/Cart.vue', setup(`import a from '${specifier}';`), files), BREAK)).toEqual(
      HIT,
    );
  });
});

it("a component that a compiler's settings name is loaded only with other components", async () => {
  const files = { 'svelte.config.js': "export default { layout: './src/Row.svelte' };", 'src/Row.svelte': 'BREAK' };
  expect(await affected(kit('', files), BREAK)).toEqual(HIT);
});

it("astro:content may load what a collection's MDX imports", async () => {
  const files = { 'src/content/a.mdx': "import Row from '../Row.vue';", 'src/Row.vue': ROW };
  expect(await affected(project('', 'src/Cart.vue', setup("import 'astro:content';"), files), BREAK)).toEqual(HIT);
});

it.each([
  ['vite.config.ts', `css: { preprocessorOptions: { scss: { additionalData: '@use "@/colours" as *;' } } }`],
  ['nuxt.config.ts', "css: ['~/src/_colours.scss']"],
])('a style sheet that %s adds to every component selects more than those that name it', async (path, settings) => {
  const tree = project('', 'src/Cart.vue', "<style>@use './colours';</style>", {
    [path]: `export default { ${settings} };`,
    'src/_colours.scss': 'BREAK',
  });
  expect(await affected(tree, BREAK)).toEqual([...HIT, 'test/safe.test.ts']);
});

it('Astro.glob loads the files that match', async () => {
  const tree = project('astro', 'src/Cart.astro', "{Astro.glob('./rows/*.astro')}", { 'src/rows/A.astro': 'BREAK' });
  expect(await affected(tree, BREAK)).toEqual(HIT);
});

describe('auto-imports', () => {
  it.each([
    '<script setup lang="ts">import type { Row } from "./types";</script>',
    '<script setup lang="ts">interface Row {}</script>',
    '<script>const Row = 1; export default {};</script>',
  ])('give a tag its component despite %s', async (script) => {
    const files = { 'app/components/Row.vue': ROW, 'app/types.ts': 'export type Row = 1;' };
    expect(await affected(nuxt(script + template('<Row />'), files), BREAK)).toEqual(HIT);
  });

  it('do not replace a component that the script imports', async () => {
    const files = { 'app/components/Row.vue': ROW, 'app/Own.vue': '' };
    expect(await affected(nuxt(setup("import Row from './Own.vue';") + template('<Row />'), files), BREAK)).toEqual([]);
  });

  it('follow `export *` although another folder has the name too', async () => {
    const tree = nuxt(setup('price()'), {
      'app/utils/index.ts': "export * from '../../lib/price';",
      'lib/price.ts': PRICE,
      'server/utils/price.ts': 'export const price = () => 1;',
    });
    expect(await affected(tree, BREAK)).toEqual(HIT);
  });

  it('apply to a package with a generated list, if another package depends on the tool', async () => {
    const tree = project('', 'src/Cart.vue', setup('price()'), {
      'settings/package.json': '{ "dependencies": { "unplugin-auto-import": "*" } }',
      'src/auto-imports.d.ts': '',
      'src/utils/a.ts': PRICE,
    });
    expect(await affected(tree, BREAK)).toEqual(HIT);
  });

  it('attribute through a tag to a file with JSX in a configured folder', async () => {
    const files = { 'src/ui/Row.tsx': 'export default function Row() {}' };
    expect(await reach(unplugin(template('<Row />'), "dirs: ['src/ui']", files))).toEqual({ Row: 'closure' });
  });

  it.each([
    ['a script', setup('price()'), 'app/utils/money.ts', PRICE],
    ['a template', template('{{ price() }}'), 'app/composables/money.ts', PRICE],
    ['a default export', setup('unitPrice()'), 'app/utils/unit-price.ts', 'export default function price() {}'],
    ['a layer', setup('price()'), 'layers/base/utils/money.ts', PRICE],
  ])('attribute a function that is used in %s', async (_, component, path, text) => {
    expect(await reach(nuxt(component, { [path]: text }))).toEqual({ price: 'closure' });
  });

  it.each([
    ['<CartRow />', 'cart/Row.vue'],
    ['<cart-row />', 'cart/CartRow.vue'],
    ['<LazyCartRow />', 'cart/row/index.vue'],
    ['<CartRow />', 'CartRow.client.vue'],
    [`<component :is="resolveComponent('CartRow')" />`, 'CartRow.vue'],
  ])('attribute through %s to components/%s', async (tag, path) => {
    expect(await reach(nuxt(template(tag), { [`app/components/${path}`]: ROW }))).toEqual({ label: 'closure' });
  });

  it('follow the configured folders, and plain modules', async () => {
    const files = { 'src/money/tax.ts': 'export const tax = () => price();', 'src/money/price.ts': PRICE };
    const tree = unplugin(setup('tax()'), "dirs: ['./src/money/**']", files);
    expect(await reach(tree)).toEqual({ tax: 'closure', price: 'closure' });
  });

  it.each<[string, string, string, Record<string, string>]>([
    ['a computed folder', setup('price()'), 'dirs: folders()', { 'src/money/a.ts': PRICE }],
    ['a prefix', template('<ShopRow />'), "prefix: 'Shop'", { 'src/components/Row.vue': ROW }],
    ['another name', setup('cost()'), "imports: [{ './src/a': [['price', 'cost']] }]", { 'src/a.ts': PRICE }],
    [
      'a generated list',
      template('<Item />'),
      'resolvers: [own]',
      { 'src/Row.vue': ROW, 'components.d.ts': "interface G { Item: typeof import('./src/Row.vue')['default'] }" },
    ],
    ["a directive's short name", template('<p v-tip />'), '', { 'src/tip.ts': "export default () => 'BREAK';" }],
    ['a template that is not read', '<template src="./a.html" />', '', { 'src/components/Row.vue': ROW }],
  ])('select, and attribute nothing, with %s', async (_, component, options, files) => {
    const tree = unplugin(component, options, files);
    expect(await affected(tree, BREAK)).toEqual(HIT);
    expect(Object.values(await reach(tree))).not.toContain('closure');
  });

  it('select through a module that does not parse', async () => {
    const files = { 'app/utils/a.ts': 'export const cost = (;', 'lib/price.ts': PRICE };
    expect(await affected(nuxt(setup('cost()'), files), BREAK)).toEqual(HIT);
  });

  it.each([
    ['a tool that adds them', project('', 'src/Cart.vue', setup('price()'), { 'src/utils/a.ts': PRICE })],
    ['a use of the name', nuxt(template('<p v-for="price in []">{{ price }}</p>'), { 'app/utils/a.ts': PRICE })],
    ['a tag that is not HTML', nuxt(template('<header />'), { 'app/components/Header.vue': ROW })],
    ['a name that no library has', unplugin(setup('price()'), "imports: [{ vue: ['price'] }]", { 'src/a.ts': PRICE })],
  ])('select nothing without %s', async (_, tree) => {
    expect(await affected(tree, BREAK)).toEqual([]);
  });

  const USES_ALL = nuxt(setup('price(); tax(); unitCost(); useRoute();') + template('<Row />'), {
    'app/utils/money.ts': PRICE,
    'app/utils/index.ts': "export * from '../../lib/tax';",
    'lib/tax.ts': 'export const tax = () => 1;',
    'app/utils/unit-cost.ts': 'export default () => 1;',
    'app/components/Row.vue': '<template />',
  });
  it.each<[string, Edit]>([
    ['is renamed', ['function price', 'function cost']],
    ['is deleted', { 'app/utils/money.ts': null }],
    ['is no longer the default export', { 'app/utils/unit-cost.ts': 'export const a = 1;' }],
    ['is no longer exported again', { 'app/utils/index.ts': 'export {};' }],
    ['is a deleted component', { 'app/components/Row.vue': null }],
    ['is taken by a new file', { 'app/composables/route.ts': 'export const useRoute = () => 1;' }],
  ])('select the users of a name that %s', async (_, edit) => {
    expect(await affected(USES_ALL, edit)).toEqual(HIT);
  });
});

describe("Nuxt's own loads", () => {
  const PLUGIN = { 'app/plugins/a.ts': "export default () => 'BREAK';" };
  const TEST = "test('', () => {});";

  it.each<[string, Record<string, string>]>([
    ['test/a.nuxt.test.ts', {}],
    ['test/a.test.ts', { 'test/a.test.ts': `// @vitest-${'environment'} nuxt\n${TEST}` }],
    ['test/b.test.ts', { 'test/b.test.ts': `import { mountSuspended } from '@nuxt/test-utils/runtime'; ${TEST}` }],
    [
      'test/ui/a.test.ts',
      { 'vitest.config.ts': "export default { test: { include: ['test/ui/*'], environment: 'nuxt' } };" },
    ],
    [
      'test/app/a.test.ts',
      {
        'vitest.config.ts': `export default { test: { projects: [
          { test: { include: ['test/*.test.ts'], environment: 'node' } },
          await defineVitestProject({ test: { include: ['test/app/*'], env: {} } }),
        ] } };`,
      },
    ],
  ])('a plugin runs for %s', async (test, files) => {
    expect(await affected(nuxt('', { ...PLUGIN, [test]: TEST, ...files }), BREAK)).toEqual([test]);
  });

  it.each([
    ['app/middleware/a.global.ts', ''],
    ['app/components/global/a.ts', ''],
    ['src/runtime/plugin.ts', ''],
    ['app/setup/tracking.ts', "plugins: ['~/setup/tracking']"],
    ['app/guards/a.ts', "dir: { middleware: 'guards' }"],
  ])('%s runs when Nuxt starts with { %s }', async (path, settings) => {
    const files = { 'nuxt.config.ts': `export default { ${settings} };`, 'test/a.nuxt.test.ts': TEST, [path]: PRICE };
    expect(await affected(nuxt('', files), BREAK)).toEqual(['test/a.nuxt.test.ts']);
  });

  it('a page is loaded for every test that starts Nuxt, and rendered by <NuxtPage>', async () => {
    const tree = nuxt(template('<NuxtPage />'), {
      'app/pages/index.vue': ROW,
      'app/app.vue': template('<NuxtPage />'),
      'test/a.nuxt.test.ts': TEST,
    });
    expect(await affected(tree, BREAK)).toEqual(HIT);
    expect(await affected(tree, ['{{ label() }}', ''])).toEqual(['test/a.nuxt.test.ts', ...HIT]);
  });

  it('an end-to-end test may run any source', async () => {
    const files = {
      'server/api/a.ts': PRICE,
      'test/e2e.test.ts': `import { setup } from '@nuxt/test-utils/e2e'; ${TEST}`,
    };
    expect(await affected(nuxt('', files), BREAK)).toEqual(['test/e2e.test.ts']);
  });
});
