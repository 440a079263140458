// Vue, Svelte, Astro and Angular components: their functions, the edges of their templates, and what an edit selects.
import { describe, expect, it } from 'vitest';
import { affected, changed, reach, risk } from '../../support/engine.ts';

const mounts = (name: string, from: string) => `import { ${name} } from '${from}'; test('', () => mount(${name}));`;

/** Both tests load the component through `index.js`, and only `hit` uses it. */
function project(extension: string, component: string, others = '') {
  return `
    == package.json
    { "devDependencies": { "vitest": "*", "vue": "*", "svelte": "*", "astro": "*" } }
    == src/index.js
    export { default as Cart } from './Cart.${extension}';
    export const other = 1;
    == src/Cart.${extension}
    ${component}
    == hit.test.js
    ${mounts('Cart', './src/index.js')}
    == loads.test.js
    ${mounts('other', './src/index.js')}
    == safe.test.js
    test('', () => {});${others}`;
}

const [USERS, LOADERS] = [['hit.test.js'], ['hit.test.js', 'loads.test.js']];
const BREAK: [string, string] = ['BREAK', 'BROKEN'];
const FUNCTIONS = 'function used() {} function unused() {}';
const vue = (template: string, script = FUNCTIONS) =>
  `<script setup>${script}</script><template>${template}</template>`;
const svelte = (template: string, script = FUNCTIONS) => `<script>${script}</script>${template}`;
const astro = (template: string, script = FUNCTIONS) => `---\n    ${script}\n    ---\n    ${template}`;
const WRITERS = { vue, svelte, astro };

describe('a template uses a function', () => {
  const USES = {
    vue: [
      '{{ used() }}',
      '<p :title="used()" />',
      '<p v-bind:[used()].prop="1" />',
      '<p :used />',
      '<p @click="used" />',
      '<p v-on:click.stop="count++; used($event)" />',
      '<p v-if="a &amp;&amp; used()" />',
      '<p v-for="({ id }, index) of used()" :key="id" />',
      '<p v-for="unused in used()" @click="unused()" />',
      '<List v-slot="{ unused }" :row="used">{{ unused() }}</List>',
      '<p v-for="used in []" /><br>{{ used() }}',
      '<component :is="used" />',
      '<p v-pre>{{ unused() }}</p><!-- {{ unused() }} -->{{ used() }}',
      '<template v-if="a"><textarea><b>{{ used() }}</textarea></template>',
    ],
    svelte: [
      '{used()}',
      '<p title="a {used("}")} b"></p>',
      '<p {used} />',
      '<p {...used()} />',
      '<p on:click|once={used} />',
      '<p onclick={() => { if (a > b) used(); }} />',
      '<p use:used />',
      '<p transition:used|local={{ delay: 1 }} />',
      '<p {@attach used} />',
      '{#if a}{:else if used()}{:else}{/if}',
      '{#each used() as Row[] as { unused }, index (index)}{unused()}{/each}',
      '{#each rows as used}{:else}{used()}{/each}',
      '{#await used() then unused}{unused()}{:catch unused}{unused()}{/await}',
      '{#if a}{@const unused = used()}{unused()}{/if}',
      '{#snippet row(unused)}{unused()}{/snippet}{@render row(used)}',
      '{@html `<script>${used()}}</script>`}',
      '<svelte:head><script>{ unused() }</script></svelte:head><svelte:component this={used} />',
    ],
    astro: [
      '{used()}',
      '<p title="{unused()}" class={used()} />',
      '<p title=`a ${used()}` />',
      "{rows.map((row) => <dt>it's {row}<br></dt><dd {...used()} />)}",
      '{a < b && <><!-- } -->{used()}</>}{/* unused() */}',
      '<p is:raw>{unused()}</p>{used()}',
    ],
  };
  it.each(Object.entries(USES).flatMap(([extension, uses]) => uses.map((use) => [extension, use])))(
    '%s: %s',
    async (extension, use) => {
      const found = await reach(project(extension, WRITERS[extension](use)));
      expect(found).toEqual({ used: 'closure', unused: 'orphan_entry' });
    },
  );

  it.each([
    ['vue', vue('<cart-row />', "import CartRow from './row.js';")],
    ['vue', vue('<tr is="vue:cart-row" />', "import CartRow from './row.js';")],
    ['vue', vue('<Rows.default />', "import * as Rows from './row.js';")],
    ['vue', vue('<p v-auto-focus />', "import vAutoFocus from './row.js';")],
    [
      'vue',
      "<template><line-item /></template><script>import r from './row.js'; export default { components: { LineItem: r } }</script>",
    ],
    ['svelte', svelte('<Row />', "import Row from './row.js';")],
    [
      'svelte',
      svelte("{#await import('./row.js') then m}{/await}<Row />", "const Row = (await import('./row.js')).default;"),
    ],
    ['astro', astro('{a && <Row client:load />}', "import Row from './row.js';")],
  ])('%s: by a tag or a directive in %s', async (extension, component) => {
    const tree = project(extension, component, '\n    == src/row.js\n    export default function Row() {}');
    expect(await reach(tree)).toEqual({ Row: 'closure' });
  });

  it('through a Svelte store', async () => {
    const store = '\n    == src/store.js\n    export const cart = { subscribe() {}, clear() {} };';
    const found = await reach(project('svelte', svelte('{$cart.length}', "import { cart } from './store.js';"), store));
    expect(found).toEqual({ 'cart.subscribe': 'closure', 'cart.clear': 'orphan_entry' });
  });

  it("through Vue's Options API", async () => {
    const component = `<template><p @click="save">{{ total }}</p></template>
    <script>
    export default defineComponent({
      mounted() { this.load(); },
      computed: { total() { return this.tax; }, tax() { return 1; }, idle() { return 2; } },
      methods: { save() {}, load() {}, spare() {} },
      watch: { total() {} },
    });
    </script>`;
    const attributed = Object.entries(await reach(project('vue', component))).filter(([, how]) => how === 'closure');
    expect(attributed.map(([name]) => name).sort()).toEqual(['load', 'mounted', 'save', 'tax', 'total']);
  });
});

describe('functions', () => {
  const COMPONENT = `<svelte:options runes />
<script module lang="ts">
  export function format(price: number) { return price; }
</script>
<p>é😀 {total}</p>
<script lang="ts" generics="T extends { id: string }">
  let { items } = $props();
  const total = $derived.by(() => {
    return format(items.length);
  });
  $: label = (text) => text;
  $effect.pre(() => { items.map(() => {}); });
</script>
`;
  it.each([
    ['plain', COMPONENT],
    ['with a BOM and CRLF', `\uFEFF${COMPONENT.replaceAll('\n', '\r\n')}`],
  ])('have the lines of their file, %s', async (_, text) => {
    const { risks, warnings } = await risk({ 'src/Cart.svelte': text });
    expect(warnings).toEqual([]);
    const rows = risks.map(({ name, line, end_line }) => `${name} ${line}-${end_line}`);
    expect(rows.sort()).toEqual(['$effect callback 12-12', 'format 3-3', 'label 11-11', 'total 8-10']);
  });

  it('get the coverage of their changed lines', async () => {
    const component = (call: string) => `<template />\n<script setup>\nfunction save() {\n  ${call};\n}\n</script>\n`;
    const result = await changed(`== src/Cart.vue\n${component('a()')}`, {
      'src/Cart.vue': component('b()'),
      'coverage/lcov.info': 'SF:src/Cart.vue\nDA:3,1\nDA:4,0\nend_of_record\n',
    });
    expect(result.changed_functions).toMatchObject([{ name: 'save', line: 3, coverage: { missed_lines: [4] } }]);
  });

  it('are not attributed to a test that mocks their component', async () => {
    const tree = `
    == src/price.js
    export function price() {}
    == src/Cell.svelte
    <script>import { price } from './price.js';</script>{price()}
    == cart.test.js
    import Cell from './src/Cell.svelte';
    vi.mock('./src/Cell.svelte');
    test('', () => mount(Cell));`;
    expect(await reach(tree)).toMatchObject({ price: 'reachable_unattributed' });
  });

  it.each(['vitest', 'jest', 'mocha --recursive', 'ava', 'node --test', 'bun test'])(
    "of a test's own component are not listed, and %s does not run it",
    async (script) => {
      const tree = `
    == package.json
    { "scripts": { "test": "${script}" } }
    == test/Host.svelte
    <script>function own() { return 'BREAK'; }</script>
    == test/cart.test.js
    import Host from './Host.svelte';
    test('', () => mount(Host));`;
      expect(await affected(tree, BREAK)).toEqual(['test/cart.test.js']);
      expect((await risk(tree)).risks).toEqual([]);
    },
  );

  it('are followed through runes in a module', async () => {
    const tree = `
    == src/cart.svelte.ts
    class Cart { total() {} }
    export const cart = $state(new Cart());
    == cart.test.ts
    import { cart } from './src/cart.svelte';
    test('', () => cart.total());`;
    expect(await reach(tree)).toEqual({ 'Cart.total': 'direct_unit' });
  });
});

describe('an edit selects', () => {
  const HELPER = "\n    == src/price.js\n    export function price() { return 'BREAK'; }";
  const IMPORT = "import { price } from './price.js';";
  const file = (path: string) => `\n    == ${path}\n    BREAK`;

  it.each<[string, string, string, string?]>([
    ['a function', 'vue', vue('', "function exposed() { return 'BREAK'; }")],
    ['a method', 'vue', "<script>export default defineComponent({ methods: { a() { return 'BREAK'; } } })</script>"],
    ["CommonJS's options", 'vue', "<script>module.exports = { data() { return 'BREAK'; } };</script>"],
    ["a hook's callback", 'vue', vue('', "watch(() => a, () => { log('BREAK'); });")],
    ['an exported function', 'svelte', svelte('', "export function reset() { return 'BREAK'; }")],
    [
      'a function that only a style uses',
      'vue',
      `${vue('', IMPORT)}<style>p { top: v-bind('price()') }</style>`,
      HELPER,
    ],
    ['what a template imports', 'svelte', "{#await import('./price.js') then m}{m.price()}{/await}", HELPER],
    ["a browser's script", 'astro', `<script>${IMPORT} price();</script>`, HELPER],
    ['a script in another file', 'vue', '<script src="./price.js" />', HELPER],
  ])('the tests that use the component, for %s', async (_, extension, component, others) => {
    expect(await affected(project(extension, component, others), BREAK)).toEqual(USERS);
  });

  it.each<[string, string, string, string?]>([
    [
      'what Markdown may import',
      'svelte',
      svelte('<Text />', "import Text from './text.md';"),
      `${HELPER}\n    == src/text.md`,
    ],
    ['a template', 'vue', vue('<p>BREAK</p>')],
    ["a template's comment", 'vue', vue('<!-- BREAK -->')],
    ['a style', 'svelte', '<style>p { color: BREAK }</style>'],
    ['a custom block', 'vue', '<i18n>{ "a": "BREAK <b>" }</i18n>'],
    ["a prop's default", 'svelte', svelte('', "export let size = 'BREAK';")],
    ['frontmatter', 'astro', astro('', "const title = 'BREAK';")],
    ['a template in another file', 'vue', '<template src="./cart.html" />', file('src/cart.html')],
    ['a style in another file', 'vue', '<style src="./cart.css"></style>', file('src/cart.css')],
    ['an image', 'vue', vue('<img srcset="./a.png 1x, ./b.svg 2x">'), file('src/b.svg')],
    ['a public image', 'vue', vue('<img src="/b.svg">'), file('public/b.svg')],
    ["a style's image", 'astro', '<style>p { background: url(./b.svg#a) }</style>', file('src/b.svg')],
    [
      'a Sass partial',
      'svelte',
      "<style lang=scss>@use 'sass:math'; @use './colours' as c;</style>",
      file('src/_colours.scss'),
    ],
    [
      "a file on Sass's load path",
      'vue',
      "<style>@import 'a',\n    'theme';</style>",
      file('styles/theme/_index.scss'),
    ],
    ['a function that makes props', 'vue', vue('', `${IMPORT} defineProps(price());`), HELPER],
    ["a function of Astro's exports", 'astro', astro('', `${IMPORT} export const base = price();`), HELPER],
    ['a custom element', 'svelte', `<svelte:options customElement="a-b" />${svelte('{price()}', IMPORT)}`, HELPER],
    [
      'a type of its props',
      'vue',
      `<script setup lang="ts">import type { A } from './a'; interface P extends A {} defineProps<P>()</script>`,
      `\n    == src/a.ts\n    export type * from './b';\n    == src/b.ts\n    export interface A { BREAK: string }`,
    ],
  ])('the tests that load the component, for %s', async (_, extension, component, others) => {
    expect(await affected(project(extension, component, others), BREAK)).toEqual(LOADERS);
  });

  it('the tests that use an exported snippet', async () => {
    const component = `<script module>${IMPORT} export { row };</script>{#snippet row()}{price()}{/snippet}`;
    const test = `\n    == row.test.js\n    ${mounts('row', './src/Cart.svelte')}`;
    expect(await affected(project('svelte', component, HELPER + test), BREAK)).toEqual([...USERS, 'row.test.js']);
  });

  it.each([
    ['a comment in a script', vue('', '/* BREAK */'), ''],
    ['code that the component does not import', vue(''), HELPER],
  ])('nothing for %s', async (_, component, others) => {
    expect(await affected(project('vue', component, others), BREAK)).toEqual([]);
  });

  it("nothing when only the line ends and a script's layout change", async () => {
    const component = '<template>\n<p />\n</template>\n<script setup>\nf();\n</script>\n';
    const tree = project('vue', component.replaceAll('\n', '\n    '));
    expect(await affected(tree, { 'src/Cart.vue': component.replaceAll('\n', '\r\n').replace(';', '') })).toEqual([]);
  });

  it.each(['cart.html', 'cart.css', 'more.scss'])(
    "the tests that load Angular's component, for its %s",
    async (name) => {
      const tree = `
    == src/cart.ts
    @Component({ templateUrl: 'cart.html', styleUrl: './cart.css', styleUrls: ['./more.scss'] })
    export class Cart {}${file(`src/${name}`)}
    == hit.test.ts
    ${mounts('Cart', './src/cart')}
    == safe.test.ts
    test('', () => {});`;
      expect(await affected(tree, BREAK)).toEqual(['hit.test.ts']);
    },
  );

  it.each([
    ['vue', '<template lang="pug">p {{ a }}</template>', 'its template is written in pug'],
    ['vue', '<script lang="coffee">a = -></script>', 'its script is written in coffee'],
    ['vue', '\n    <template><p>', '<template> on line 2 is not closed'],
    ['vue', vue('<p :a="b c" />'), 'its template has code that does not parse'],
    ['vue', '<template />\n    <script>let = = 1</script>', '(2:'],
    ['svelte', '{#if a}', '{#if} on line 1 is not closed'],
    ['svelte', '<p a={b>', 'the expression on line 1 is not closed'],
    ['astro', '---\n    let a;', 'the frontmatter on line 1 is not closed'],
  ])(
    'the tests that load a component which cannot be read, with a warning: %s %s',
    async (extension, component, why) => {
      const tree = project(extension, component, HELPER);
      expect(await affected(tree, BREAK)).toEqual(LOADERS);
      expect((await risk(tree)).warnings).toMatchObject([
        { id: 'unparsed-source', file: `src/Cart.${extension}`, message: expect.stringContaining(why) },
      ]);
    },
  );
});
