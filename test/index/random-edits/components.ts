// Random projects of components. Most names are not imported, so their meaning depends on which files exist.
import { type Language, MODULES, type Rules, SMALL_FILES } from './grammar.ts';

const RULES: Rules = {
  call: [
    'use%n%()',
    'use%n%().%method%()',
    'helper%n%()',
    'shared%n%',
    'local()',
    '%id%',
    "resolveComponent('Row%n%')",
  ],
  tag: ['Row%n%', 'row%n%', 'CartRow%n%', 'LazyRow%n%', 'Card', 'Page', 'NuxtPage', 'p'],
  markup: ['{{ %call% }}', '<%tag% />', '<%tag% v-if="%call%">%markup%</%tag%>', '<img src="./logo.svg">', '%id%'],
  import: [
    '',
    '',
    "import Row%n% from './Row%n%.vue';",
    "import Card from '~/Card.svelte';",
    "import { use%n% } from '#imports';",
    "import type { Props } from '../props'; defineProps<Props>();",
  ],
  language: ['', '', '', '', ' lang="pug"', ' src="./row.html"'],
  block: ["<style>@use 'colours';</style>", '<style scoped>p { top: %id%px }</style>', '<i18n>%id%</i18n>'],
  export: [
    'export function helper%n%() { return %call%; }',
    'export const shared%n% = %call%;',
    'export default () => %call%;',
    "export * from './use%n%';",
  ],
  check: ['mount(Row);', 'mount(Row);', '%call%;'],
  environment: ['', '', "import '@nuxt/test-utils/runtime';"],
  tool: ['nuxt', 'unplugin-auto-import', 'nuxt', 'vite'],
  options: ['', "imports: { dirs: ['lib'] }", "srcDir: 'app'", "extends: ['./base']"],
};

export const COMPONENTS: Language = {
  rules: RULES,
  // Imports are items of the files.
  names: /(?!)/g,
  files: [
    ...MODULES.map((own) => ({
      path: `components/Row${own}.vue`,
      items: [
        '<script setup lang="ts">%import%\nfunction local() { return %call%; }\n%call%;\n</script>',
        '<template%language%>%markup% %markup%</template>',
      ],
      extra: 'block',
      otherPaths: [`components/cart/Row${own}.vue`, `lib/Row${own}.vue`, `pages/row${own}.vue`],
    })),
    ...MODULES.map((own) => ({
      path: `composables/use${own}.ts`,
      own,
      items: ['export function use%own%() { return { %method%() { return %call%; } }; }'],
      extra: 'export',
      otherPaths: [`lib/use${own}.ts`, `utils/helper${own}.ts`, `plugins/use${own}.ts`],
    })),
    ...MODULES.slice(0, 4).map((own) => ({
      path: `test/row${own}.test.ts`,
      own,
      items: ["import Row from '../components/Row%own%.vue'; %environment%", "test('%id%', () => { %check% });"],
      otherPaths: [`test/row${own}.nuxt.test.ts`],
    })),
    ...SMALL_FILES.map((name) => ({ path: `lib/${name}.ts`, items: [`export const ${name} = () => %call%;`] })),
    { path: 'Card.svelte', items: ['<script>const local = () => %call%;</script>', '{#if %call%}<Row%n% />{/if}'] },
    {
      path: 'components/Page.astro',
      items: ['---\n%call%;\n---', '{%call% && <Row%n% />}'],
      otherPaths: ['Page.astro'],
    },
    { path: 'components/logo.svg', items: ['<svg id="%id%" />'], otherPaths: ['logo.svg'] },
    { path: 'styles/_colours.scss', items: ['$size: %id%;'], otherPaths: ['components/colours.scss'] },
    { path: 'props.ts', items: ["import './composables/use%n%';", 'export interface Props { size%id%: number }'] },
    { path: 'components.d.ts', items: ["interface All { Card: typeof import('./components/Row%n%.vue')['default'] }"] },
    { path: 'nuxt.config.ts', items: ['export default { %options% };'], otherPaths: ['vite.config.ts'] },
    { path: 'package.json', items: ['{ "devDependencies": { "vitest": "*", "vue": "*", "%tool%": "*" } }'] },
  ],
};
