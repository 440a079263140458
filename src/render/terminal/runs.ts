// Failed tests and shards, for the terminal.
import type { FailedTest, Shard, TestResults } from '../../schema/runs.ts';
import { pluralise } from '../../support/words.ts';
import { reachText, resultsText } from '../failures.ts';
import { location, type Paragraph, section } from './layout.ts';

export function failureParagraph(results: TestResults, showsReach: boolean): Paragraph {
  const rows = results.failures.flatMap((row) => [
    `  ${testLabel(row)}`,
    ...(row.message ? [`    ${row.message}`] : []),
    ...(showsReach ? [`    Changed functions: ${reachText(row, ({ name }) => name)}`] : []),
  ]);
  return [`Tests: ${resultsText(results)}`, ...rows];
}

function testLabel({ name, file, line }: FailedTest): string {
  if (file === null) return name;
  return `${name} (${line === null ? file : location({ file, line })})`;
}

export function shardParagraph(shards: readonly Shard[]): Paragraph {
  const rows = shards.map(({ shard, files, estimated_seconds: seconds }) => {
    const estimate = seconds === null ? '' : `, about ${seconds} s`;
    return `${shard}/${shards.length}: ${pluralise(files.length, 'test file')}${estimate}`;
  });
  return section('Shards', rows);
}
