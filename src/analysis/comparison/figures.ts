// Line coverage before and after, of the project and of each package.
import type { Comparison, CoverageChange } from '../../schema/comparison.ts';
import { compareText, groupBy, sum, unique } from '../../support/collections.ts';
import { percent } from '../../support/percent.ts';
import type { LineCounts } from './lines.ts';

export interface PackageCounts extends LineCounts {
  package: string;
}

/** The smallest change that is shown. A smaller one is rounded up to it, so that a drop never reads as 0. */
const STEP = 0.01;

export function percentOf(counts: readonly LineCounts[]): number | null {
  return percent(sum(counts.map(({ covered }) => covered)), sum(counts.map(({ executable }) => executable)));
}

/** `missing` are the packages for which this run lacks data. With any, the project has no figure either. */
export function figuresOf(
  base: readonly PackageCounts[],
  head: readonly PackageCounts[],
  missing: readonly string[],
): CoverageChange & Pick<Comparison, 'packages'> {
  const [before, after] = [groupBy(base, (row) => row.package), groupBy(head, (row) => row.package)];
  const folders = unique([...before.keys(), ...after.keys()]).sort(compareText);
  const packages = folders.map((folder) => ({
    package: folder,
    ...changeOf(before.get(folder) ?? [], missing.includes(folder) ? [] : (after.get(folder) ?? [])),
  }));
  return { ...changeOf(base, missing.length > 0 ? [] : head), packages: packages.length > 1 ? packages : [] };
}

function changeOf(base: readonly LineCounts[], head: readonly LineCounts[]): CoverageChange {
  const shareOf = (counts: readonly LineCounts[]): number =>
    sum(counts.map(({ covered }) => covered)) / sum(counts.map(({ executable }) => executable));
  const points = (shareOf(head) - shareOf(base)) * 100;
  const rounded = Math.sign(points) * Math.max(Math.round(Math.abs(points) * 100) / 100, STEP);
  return {
    base_coverage: percentOf(base),
    head_coverage: percentOf(head),
    coverage_change: Number.isNaN(points) ? null : rounded,
  };
}
