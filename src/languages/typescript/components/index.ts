// Parses the scripts of a Vue, Svelte or Astro component. Every position is one in the component's own file.
import type { ParseResult } from '@babel/parser';
import type { File } from '@babel/types';
import { Lines } from '../../../support/lines.ts';
import type { Framework } from '../names.ts';
import { parseProgram } from '../parse.ts';
import { AstroReader } from './astro.ts';
import type { ComponentParts, Script } from './parts.ts';
import { SvelteReader } from './svelte.ts';
import { VueReader } from './vue.ts';

export interface Component extends ComponentParts {
  framework: Framework;
  scripts: (Script & { file: ParseResult<File> })[];
}

const READERS = { vue: VueReader, svelte: SvelteReader, astro: AstroReader };

/** Throws if the markup or a script does not parse. */
export function parseComponent(framework: Framework, text: string): Component {
  const parts = new READERS[framework](text).read();
  const lines = new Lines(text);
  const scripts = parts.scripts.map((script) => {
    const [offset] = script.span;
    return {
      ...script,
      file: parseProgram(`script.${script.language}`, text.slice(...script.span), { lines, offset }),
    };
  });
  return { ...parts, framework, scripts };
}
