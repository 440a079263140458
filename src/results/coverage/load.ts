// Finds coverage reports, reads them and merges their data for each of the repository's files.
import { posix } from 'node:path';
import { textOf } from '../../repo/content.ts';
import { openDisk, realPath } from '../../repo/disk.ts';
import type { Warning } from '../../schema/common.ts';
import { lazy } from '../../support/collections.ts';
import { InputError } from '../../support/errors.ts';
import { findNamedFiles, isFile, resolveInRepository, type Scope } from '../find.ts';
import { indexFiles } from '../paths/file-index.ts';
import { qualifiedMatcher } from '../paths/qualified.ts';
import { findUsualReports } from './locations.ts';
import { type MatchContext, matchReport } from './report.ts';
import type { Tally } from './tally.ts';
import type { Coverage } from './types.ts';

export interface CoverageRequest {
  root: string;
  /** The repository's files. */
  files: readonly string[];
  /** Paths or globs, absolute or relative to the root. With none, the usual locations are tried. */
  patterns: readonly string[];
  /** Where the patterns may point. By default, only into the repository. */
  scope?: Scope;
  /** The folder that the reports' relative paths start from, absolute or relative to the root. */
  sourceRoot: string | null;
  /** If set, data is kept only for these files, which saves memory. */
  wanted?: ReadonlySet<string>;
}

/** No report was named, and every one that was found is unusable. Commands that can do without coverage catch this. */
export class NoUsableReportError extends InputError {
  readonly warning: Warning;

  constructor(warning: Warning) {
    super(warning.message);
    this.warning = warning;
  }
}

/** Null if no report was named and none was found. */
export async function loadCoverage(request: CoverageRequest): Promise<Coverage | null> {
  const context = contextOf(request);
  const isNamed = request.patterns.length > 0;
  const reports: string[] = [];
  const warnings: Warning[] = [];
  const totals = new Map<string, Tally>();
  const described = new Set<string>();

  for (const group of findReports(request, context, (warning) => warnings.push(warning))) {
    const taken = new Set<string>();
    for (const report of group) {
      try {
        const matched = matchReport(report, context);
        reports.push(report);
        warnings.push(...matched.warnings);
        for (const file of matched.described) described.add(file);
        for (const [file, tallies] of matched.tallies) {
          if (taken.has(file) || request.wanted?.has(file) === false) continue;
          taken.add(file);
          for (const tally of tallies) addTo(totals, file, tally);
        }
      } catch (error) {
        if (isNamed || !(error instanceof InputError)) throw error;
        warnings.push({ id: 'coverage-unusable', message: error.message, file: report });
      }
    }
  }

  if (reports.length === 0 && warnings[0]) throw new NoUsableReportError(warnings[0]);
  if (reports.length === 0) return null;
  return { reports, sourceRoot: context.sourceRoot, files: totals, described, warnings };
}

function contextOf({ root: givenRoot, files, sourceRoot, wanted }: CoverageRequest): MatchContext {
  const root = realPath(givenRoot) ?? givenRoot;
  const wantedNames = lazy(() => new Set([...(wanted ?? files)].map((file) => posix.basename(file).normalize())));
  const disk = openDisk(root);
  function readText(file: string): string | null {
    const text = textOf(disk.read(file));
    return typeof text === 'string' ? text : null;
  }
  return {
    root,
    readText,
    matchQualified: qualifiedMatcher(files, readText),
    files,
    fileIndex: indexFiles(root, files),
    sourceRoot: sourceRoot === null ? null : checkSourceRoot(root, sourceRoot),
    get wantedNames() {
      return wantedNames();
    },
  };
}

function checkSourceRoot(root: string, sourceRoot: string): string {
  const folder = resolveInRepository(root, sourceRoot, 'source root');
  if (folder !== null && !isFile(root, folder)) return folder;
  throw new InputError(`The source root ${sourceRoot} does not exist as a folder. Check the path.`);
}

/**
 * The reports to read, in groups. Groups are merged, but within a group only the first report to describe a file
 * counts. Each named report is a group of its own. Those found in one folder form a group, because they are more likely
 * an old and a new run than two shards.
 */
function findReports(
  { patterns, scope = 'repository' }: CoverageRequest,
  context: MatchContext,
  warn: (warning: Warning) => void,
): string[][] {
  if (patterns.length > 0)
    return findNamedFiles(context.root, patterns, 'coverage report', scope).map((report) => [report]);
  return findUsualReports(context, warn);
}

function addTo(totals: Map<string, Tally>, file: string, tally: Tally): void {
  const total = totals.get(file);
  if (total) total.add(tally);
  else totals.set(file, tally);
}
