// The mutants in changed lines that no test killed.
import type { Survivor } from '../../../schema/mutation.ts';
import { mutationText } from '../../wording.ts';
import { blocks, type Table, table } from '../blocks.ts';
import { code } from '../escape.ts';
import { rangeLink, type View } from '../view.ts';

const SURVIVORS: Table<Survivor> = {
  noun: 'surviving mutant',
  columns: [
    { title: 'Surviving mutant', cell: ({ description }) => code(description) },
    { title: 'Location', cell: ({ file, line, end_line }, view) => rangeLink(view, file, line, end_line) },
    { title: 'Function', cell: ({ name }) => (name ? code(name) : '') },
  ],
};

export function survivingMutants(view: View): string {
  const { mutation } = view.report;
  return mutation
    ? blocks(`**Mutants:** ${mutationText(mutation, code)}.`, table(view, SURVIVORS, mutation.survivors))
    : '';
}
