// A small Mermaid graph of the paths from test files to changed functions.
import type { LikelyTest } from '../../../schema/changed.ts';
import type { CodeLocation } from '../../../schema/common.ts';
import { getOrCreate } from '../../../support/collections.ts';
import { pluralise } from '../../../support/words.ts';
import { printable, shortened } from '../../printable.ts';
import { blocks } from '../blocks.ts';
import { codeBlock } from '../escape.ts';
import type { View } from '../view.ts';

const MAX_PATHS = 12;
const MAX_LABEL_LENGTH = 60;

interface Path {
  testFile: string;
  steps: CodeLocation[];
  inferred: boolean;
}

export function callGraph({ report, limits }: View): string {
  const paths = distinctPaths(report.changed.likely_tests);
  const shown = paths.slice(0, Math.min(MAX_PATHS, limits.rows));
  if (shown.length === 0) return '';
  const omitted = paths.length - shown.length;
  return blocks(
    '#### From tests to changed functions',
    codeBlock('mermaid', flowchart(shown, new Set(report.changed.changed_functions.map(keyOf)))),
    `Changed functions have a thick border.${omitted > 0 ? ` Not drawn: ${pluralise(omitted, 'more path')}.` : ''}`,
  );
}

/** One path for each test file and changed function: the best, which comes first. */
function distinctPaths(tests: readonly LikelyTest[]): Path[] {
  const paths = new Map<string, Path>();
  for (const { file, cases } of tests) {
    for (const { call_path: steps, inferred } of cases) {
      const target = steps.at(-1);
      if (target) getOrCreate(paths, `${file}\0${keyOf(target)}`, () => ({ testFile: file, steps, inferred }));
    }
  }
  return [...paths.values()];
}

function flowchart(paths: readonly Path[], changed: ReadonlySet<string>): string {
  const ids = new Map<string, string>();
  const lines = new Set(['flowchart LR', 'classDef changed stroke-width:3px']);
  const node = (key: string, shape: string): string => {
    const id = getOrCreate(ids, key, () => `n${ids.size}`);
    lines.add(`${id}${shape}${changed.has(key) ? ':::changed' : ''}`);
    return id;
  };
  for (const { testFile, steps, inferred } of paths) {
    let from = node(testFile, `([${label(testFile)}])`);
    for (const step of steps) {
      const to = node(keyOf(step), `[${label(step.name)}]`);
      lines.add(`${from} ${inferred ? '-. inferred .->' : '-->'} ${to}`);
      from = to;
    }
  }
  return [...lines].join('\n  ');
}

/** Mermaid interprets quotes, HTML and Markdown in a label, so punctuation is written as entities: `#60;` for `<`. */
function label(text: string): string {
  const safe = shortened(printable(text), MAX_LABEL_LENGTH).replace(
    /[^\p{L}\p{N}/]/gu,
    (character) => `#${character.codePointAt(0)};`,
  );
  return `"${safe || '#32;'}"`;
}

function keyOf({ file, line, name }: CodeLocation): string {
  return `${file}\0${line}\0${name}`;
}
