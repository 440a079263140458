// Failed tests and shards, for the terminal.
import type { Shard, TestResults } from '../../schema/runs.ts';
import { counted } from '../../support/words.ts';
import { reachText, resultsText } from '../failures.ts';
import { type Paragraph, section } from './layout.ts';

export function failureParagraph(results: TestResults): Paragraph {
  const rows = results.failures.flatMap((row) => [
    `  ${row.name}${row.file === null ? '' : ` (${row.file}${row.line === null ? '' : `:${row.line}`})`}`,
    ...(row.message ? [`    ${row.message}`] : []),
    `    Changed functions: ${reachText(row, ({ name }) => name)}`,
  ]);
  return [`Tests: ${resultsText(results)}`, ...rows];
}

export function shardParagraph(shards: readonly Shard[]): Paragraph {
  const rows = shards.map(
    ({ shard, files, estimated_seconds: seconds }) =>
      `${shard}/${shards.length}: ${counted(files.length, 'test file')}${seconds === null ? '' : `, about ${seconds} s`}`,
  );
  return section('Shards', rows);
}
