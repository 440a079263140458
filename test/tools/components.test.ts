// Vue's and Svelte's components under the real vitest, with their own compilers.
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { runCli } from '../support/cli.ts';
import { changedIn } from '../support/engine.ts';
import { write } from '../support/repository.ts';
import { project, recorded } from './record-javascript.ts';

const SCRIPT = `
import { price } from './price.js';
function label(count) {
  if (count < 0) {
    return 'none';
  }
  return 'costs ' + price(count);
}
`;
const FRAMEWORKS = {
  vue: {
    plugin: "import plugin from '@vitejs/plugin-vue';",
    component: `<script setup>${SCRIPT}defineProps(['count']);\n</script>\n<template><p v-if="count">{{ label(count) }}</p></template>\n`,
    render: `import { createSSRApp } from 'vue'; import { renderToString } from 'vue/server-renderer';
      const html = (props) => renderToString(createSSRApp(Cart, props));`,
  },
  svelte: {
    plugin: "import { svelte as plugin } from '@sveltejs/vite-plugin-svelte';",
    component: `<script>${SCRIPT}let { count } = $props();\n</script>\n{#if count}<p>{label(count)}</p>{/if}\n`,
    render: "import { render } from 'svelte/server';\nconst html = (props) => render(Cart, { props }).body;",
  },
};

it.each(Object.entries(FRAMEWORKS))('records, selects and measures a %s component', async (extension, framework) => {
  const { plugin, component, render } = framework;
  const path = `src/Cart.${extension}`;
  const test = (count: number, text: string) => `import { expect, it } from 'vitest'; import Cart from '../${path}';
    ${render} it('x', async () => expect(await html({ count: ${count} })).toContain('${text}'));`;
  const price = (rate: string) => ({
    'src/price.js': `export function price(count) {\n  return count * ${rate};\n}\n`,
  });
  const root = project(resolve('.tools/runners/components/node_modules'), 'vitest run', price('2'), {
    'vitest.config.mjs': `${plugin} export default { plugins: [plugin()], test: { coverage: { reporter: 'lcov' } } };`,
    [path]: component,
    'test/full.test.js': test(2, 'costs 4'),
    'test/empty.test.js': test(0, ''),
    'test/other.test.js': "import { it } from 'vitest'; it('x', () => {});",
  });
  const run = recorded(root);
  expect([run.ran('full'), run.ran('empty')]).toEqual([['price'], []]);
  const selected = () =>
    JSON.parse(runCli(root, ['changed', '--base-ref', 'HEAD', '--format', 'json']).stdout).affected_tests;

  // The recording narrows an edit to a plain module, and leaves one to a component to the static rules.
  write(root, price('3'));
  expect(selected()).toEqual(['test/full.test.js']);
  write(root, { ...price('2'), [path]: component.replace("'none'", "'no'").replace("'costs '", "'it costs '") });
  expect(selected()).toEqual(['test/empty.test.js', 'test/full.test.js']);

  expect(runCli(root, ['run-changed', '--base-ref', 'HEAD', '--with-coverage']).status).toBe(0);
  expect((await changedIn(root)).changed_functions).toMatchObject([
    { name: 'label', line: 3, has_test: true, coverage: { covered_changed_lines: 1, missed_lines: [5] } },
  ]);
});
