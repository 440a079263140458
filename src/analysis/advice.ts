// The next steps for the author, most pressing first.
import type { Graph } from '../graph/types.ts';
import type { ChangedFunction, SuggestedAction } from '../schema/changed.ts';
import { at } from '../support/collections.ts';
import type { Namesakes } from './namesakes.ts';

const MAX_ACTIONS = 5;

/** `functions` come riskiest first. */
export function suggestActions(
  graph: Graph,
  functions: readonly ChangedFunction[],
  namesakes: Namesakes,
): SuggestedAction[] {
  const testFileOf = (row: ChangedFunction): string | null => {
    const source = graph.workspace.files.get(row.file);
    return (
      namesakes.of(row.file)[0]?.file.path ??
      row.test?.file ??
      source?.language.testFileFor(row.file, row.package) ??
      null
    );
  };
  return functions
    .flatMap((row) => {
      const step = stepFor(row);
      return step ? { file: row.file, name: row.name, ...step, test_file: testFileOf(row) } : [];
    })
    .slice(0, MAX_ACTIONS);
}

function stepFor(row: ChangedFunction): Pick<SuggestedAction, 'kind' | 'line' | 'end_line' | 'message'> | null {
  const { name, line, end_line, has_test: attributed, execution } = row;
  const missed = row.coverage?.missed_lines ?? [];
  if (attributed && execution === 'never_ran') {
    return {
      kind: 'never_ran',
      line,
      end_line,
      message: `Find out why ${name} never ran, although a test has a path to it`,
    };
  }
  if (!attributed && execution !== 'ran')
    return { kind: 'add_test', line, end_line, message: `Add a test that calls ${name}` };
  if (missed.length === 0) return null;
  return {
    kind: 'cover_lines',
    line: at(missed, 0),
    end_line: at(missed, missed.length - 1),
    message: `Add a test that runs the missed lines of ${name}`,
  };
}
