// The mutants of changed code that no test noticed.
import type { Survivor } from '../../../schema/mutation.ts';
import { rangeText } from '../../ranges.ts';
import { mutationText } from '../../wording.ts';
import { blocks, type Table, table } from '../blocks.ts';
import { code } from '../escape.ts';
import { link, type View } from '../view.ts';

const SURVIVORS: Table<Survivor> = {
  noun: 'surviving mutant',
  columns: [
    { title: 'Surviving mutant', cell: ({ description }) => code(description) },
    { title: 'Location', cell: placeCell },
    { title: 'Function', cell: ({ name }) => (name ? code(name) : '') },
  ],
};

export function survivingMutants(view: View): string {
  const { mutation } = view.report;
  return mutation
    ? blocks(`**Mutants:** ${mutationText(mutation, code)}.`, table(view, SURVIVORS, mutation.survivors))
    : '';
}

function placeCell({ file, line, end_line }: Survivor, view: View): string {
  const start = view.head.nearestLine(file, line);
  const range = { start, end: Math.max(view.head.nearestLine(file, end_line), start) };
  return link(view, code(`${view.head.file(file)}:${rangeText(range)}`), file, range);
}
