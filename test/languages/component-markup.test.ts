// Properties of the readers of Vue's, Svelte's and Astro's markup.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseComponent } from '../../src/languages/typescript/components/index.ts';
import { extractFile } from '../../src/workspace/extraction/extract-file.ts';

const SETTINGS = { seed: 1, numRuns: 200 };

/** Each `HIT` is code and must be found. Each `MISS` only looks like code. */
const EXPRESSIONS = [
  'HIT',
  "HIT('} <b> {')",
  '`${HIT} } ${`${{ a: HIT }.a}`}`',
  'HIT.replace(/[}/]\\//, a)',
  'a++ / HIT / b',
  '(HIT) / 2 < b',
  '() => { if (a > b) { HIT(); } }',
  "HIT /* } ' */",
  'é ? { HIT } : [HIT]',
];
const TEXT = ["it's", '1 < 2', '\n', '\r\n', '😀', '<br>', '<img alt="a > MISS">', '<!-- {{ MISS }} <b> -->'];

const SYNTAX = {
  vue: {
    file: (script: string, markup: string) => [`<script setup>${script}</script>`, `<template>${markup}</template>`],
    code: ['{{ @ }}', '<A :b="@" />', '<a @click="@" title="{{ MISS }}"></a>'],
    blocks: ['<p v-for="a in @">%</p>', '<template #a="{ b }">%</template>', '<A v-if="@">%</A>'],
  },
  svelte: {
    file: (script: string, markup: string) => [`<script>${script}</script>`, markup],
    code: ['{@}', '<A b={@} />', '<a b="c {@}" {...@}></a>'],
    blocks: ['{#each @ as a, i (a)}%{/each}', '{#if a}{:else if @}%{/if}', '<A>%</A>', '{#await @ then a}%{/await}'],
  },
  astro: {
    file: (script: string, markup: string) => [`---\n${script}\n---\n${markup}`],
    code: ['{@}', '<A b={@} />', '<a title="{MISS}" {...@}></a>'],
    blocks: ['{(@) && <p>%</p>}', '{a.map(() => (<>%</><A b={@} />))}', '<A>%</A>'],
  },
};

describe.each(['vue', 'svelte', 'astro'] as const)('%s', (framework) => {
  const { file, code, blocks } = SYNTAX[framework];
  // In Vue, the first `}}` ends an interpolation.
  const expression = fc.constantFrom(...EXPRESSIONS.filter((each) => framework !== 'vue' || !each.includes('}}')));
  const filled = (forms: string[]) =>
    fc.tuple(fc.constantFrom(...forms), expression).map(([form, each]) => form.replace(/@(?!click)/g, () => each));
  const { markup } = fc.letrec<{ markup: string; piece: string }>((tie) => ({
    markup: fc.array(tie('piece'), { maxLength: 4 }).map((pieces) => pieces.join('')),
    piece: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(...TEXT),
      filled(code),
      fc.tuple(filled(blocks), tie('markup')).map(([block, inner]) => block.replace('%', () => inner)),
    ),
  }));
  const component = fc
    .tuple(markup, fc.boolean())
    .map(([inner, reverse]) =>
      (reverse ? file("\nfunction own() { '<b>{'; }", inner).reverse() : file('function own() {}', inner)).join('\n'),
    );

  it('finds all the code of a component, each piece at its own position', async () => {
    const property = fc.asyncProperty(component, async (text) => {
      const pieces = parseComponent(framework, text).template.filter((part) => 'code' in part);
      const found = pieces.flatMap(({ code, offset }) => offsetsOf(code, /HIT|MISS/g).map((index) => offset + index));
      expect(found.sort((a, b) => a - b)).toEqual(offsetsOf(text, /HIT/g));
      const { problem, units } = await extractFile(`a.${framework}`, text, 'source');
      expect(problem).toBeUndefined();
      expect(units.filter(({ kind }) => kind === 'function').map(({ span }) => span[0])).toEqual(
        offsetsOf(text, /function own/g),
      );
    });
    await fc.assert(property, SETTINGS);
  });

  it('reads a damaged component, or says what is wrong with it', async () => {
    const property = fc.asyncProperty(component, fc.nat(), fc.nat(40), async (text, position, length) => {
      const start = position % text.length;
      const { problem = '' } = await extractFile(
        `a.${framework}`,
        text.slice(0, start) + text.slice(start + length),
        'source',
      );
      expect(problem).toMatch(/^$|on line \d+ is not closed$|\(\d+:\d+\)$/);
    });
    await fc.assert(property, SETTINGS);
  });

  it('limits the depth of elements', async () => {
    const text = file('', '<p>'.repeat(2000)).join('');
    expect((await extractFile(`a.${framework}`, text, 'source')).problem).toContain('nested too deeply');
  });
});

function offsetsOf(text: string, pattern: RegExp) {
  return [...text.matchAll(pattern)].map(({ index }) => index);
}
