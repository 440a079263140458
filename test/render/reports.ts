// Builders of reports. Each gives a plain, valid value, so that a test states only what it is about.
import fc from 'fast-check';
import * as v from 'valibot';
import { Report } from '../../src/schema/report.ts';

export const HEAD = 'a'.repeat(40);
export const PUBLISHING = {
  repositoryUrl: 'https://github.localhost/acme/shop',
  runUrl: 'https://github.localhost/run',
};
export const SEEDED = { seed: 1, numRuns: 300 };

const FRAGMENTS = [
  ...'`|\\*_~[]()<>&"\'#@:;!$-+=. \t\r\n\0\u001b\u2028\u202e',
  ...['```', '@name', '#26', 'GH-26', '<b>', '</details>', '-->', '&amp;', '::error::', '##[error]', '1.', 'www.a.com'],
  ...['http://a.b', ':tada:', 'word', 'Word', 'é', '😀', '%', '../'],
];

/** Text made of all that means something to Markdown, HTML, a terminal or the runner. */
export const awkwardText = fc.string({ unit: fc.constantFrom(...FRAGMENTS), minLength: 1, maxLength: 12 });

export function locationAt(name, line = 1, file = 'src/cart.ts') {
  return { file, line, name };
}

export function changedFunction(name, fields = {}) {
  const method = fields.attribution_method ?? 'direct_unit';
  return {
    id: name,
    ...locationAt(name),
    end_line: 3,
    bucket: method === 'none' ? 'orphan_entry' : 'attributed',
    has_test: method !== 'none',
    attribution_method: method,
    attribution_depth: null,
    test: null,
    call_path: [],
    execution: null,
    complexity: 1,
    fan_in: 0,
    churn: null,
    risk: 1,
    package: '.',
    status: 'modified',
    assertions: null,
    coverage: null,
    ...fields,
  };
}

export function likelyTest(file, fields = {}) {
  return {
    file,
    package: '.',
    confidence: 'high',
    reasons: [],
    reaches: [],
    cases: [],
    omitted_cases: 0,
    command: null,
    ...fields,
  };
}

export function fileCoverage(file, covered, missed, fields = {}) {
  const lists = { covered_lines: covered, missed_lines: missed, partial_branches: [] };
  return { file, package: '.', ...totals(covered.length, missed.length), ...lists, file_coverage: 50, ...fields };
}

export function coverageOf(files, missing = []) {
  const count = (key) => files.flatMap((file) => file[key]).length;
  return {
    artifact_path: 'lcov.info',
    artifact_paths: ['lcov.info'],
    source_root: null,
    base_ref: 'main',
    staged: false,
    changed_source: [],
    ...totals(count('covered_lines'), count('missed_lines')),
    changed_source_file_coverage: null,
    matched_file_count: files.length,
    files,
    missing_from_report: missing,
    unanalysed_source: [],
    note: '',
    warnings: [],
  };
}

export function reportOf({ changed = {}, ...fields } = {}) {
  return v.parse(Report, {
    schema_version: 1,
    commits: { base: 'b'.repeat(40), analysed: 'c'.repeat(40), head: HEAD },
    head_lines: [],
    changed: { ...NO_CHANGE, ...changed },
    coverage: null,
    risk: { risks: [], omitted: 0, summary: SUMMARY, warnings: [] },
    gates: [],
    warnings: [],
    ...fields,
  });
}

/** A report with `text` in every field that comes from the user. */
export function reportQuoting(text, selection = 'some') {
  const here = locationAt(text, 2, text);
  const row = changedFunction(text, { ...here, package: text, attribution_method: 'closure', call_path: [here, here] });
  const cases = [{ line: 1, name: text, call_path: [here], inferred: true }];
  const sourceIn = (folder) => ({ file: text, previous_file: null, status: 'added', role: 'source', package: folder });
  return reportOf({
    changed: {
      base_ref: text,
      changed_files: [sourceIn(text), sourceIn('elsewhere')],
      changed_source: [text],
      changed_functions: [row, changedFunction(text, { package: 'elsewhere', attribution_method: 'none' })],
      removed_functions: [here],
      likely_tests: [
        likelyTest(text, { reasons: [`calls ${text}`], reaches: [here], cases }),
        likelyTest(text, { reasons: [`ran ${text} at commit aaa1234`], recorded: { commit: HEAD, ran: [here] } }),
      ],
      quick_check: { files: [text], command: `run ${text}` },
      affected_tests: [text],
      selection,
      whole_suite_cause: { file: text, remedy: { condition: `If ${text} is unused`, line: text } },
      selection_reasons: [`${text} changed`],
      test_command: `run all ${text}`,
      suggested_actions: Array(2).fill({
        kind: 'add_test',
        ...here,
        end_line: 2,
        test_file: 'a.test.ts',
        message: `${text} lacks one`,
      }),
    },
    coverage: coverageOf([fileCoverage(text, [1], [2])], [text]),
    comparison: comparisonQuoting(text),
    risk: { risks: [row], omitted: 0, summary: SUMMARY, warnings: [] },
    mutation: {
      score: 50,
      stale: false,
      survivors: [{ ...here, end_line: 2, description: text }],
      other_survivors: 0,
      no_tests: 1,
      unmutated_files: [text],
    },
    gates: [{ name: text, passed: false, message: `${text} is missing` }],
    warnings: [{ id: text, message: `${text} is odd`, file: text }],
  });
}

function comparisonQuoting(text) {
  const here = locationAt(text, 2, text);
  const figures = { base_coverage: 60, head_coverage: 50, coverage_change: -10 };
  const functions = ['deleted_test', 'skipped_test', 'removed_call', 'deleted_file'].map((kind) => ({
    name: text,
    lines: [2],
    causes: [{ kind, ...here, callee: text }],
  }));
  return {
    status: 'carried_forward',
    note: `No report for ${text} was found.`,
    base_commit: 'b'.repeat(40),
    commits_behind: 1,
    ...figures,
    carried_forward_lines: 1,
    packages: [text, 'elsewhere'].map((folder) => ({ package: folder, ...figures })),
    indirect_losses: [{ file: text, lines: [2], functions }],
    lost_attribution: [here],
    gained_attribution: [here],
    trend: [],
  };
}

function totals(covered, missed) {
  return {
    executable_changed_lines: covered + missed,
    covered_changed_lines: covered,
    missed_changed_lines: missed,
    changed_line_coverage: null,
    changed_branches: 0,
    covered_changed_branches: 0,
    changed_branch_coverage: null,
  };
}

const NO_CHANGE = {
  base_ref: 'main',
  staged: false,
  changed_files: [],
  changed_source: [],
  changed_functions: [],
  removed_functions: [],
  source_without_test_changes: [],
  likely_tests: [],
  quick_check: null,
  affected_tests: [],
  total_test_files: 9,
  selection: 'none',
  selection_reasons: [],
  test_command: 'true',
  coverage: { changed_source_file_coverage: null, changed_line_coverage: null, branch_coverage_gaps: null },
  suggested_actions: [],
  warnings: [],
};

const SUMMARY = {
  total_functions: 4,
  skipped: 0,
  coverage_pct: 50,
  top_risk_untested: null,
  top_risk_unattributed: null,
  attribution: {
    depth: 3,
    direct_unit_attributed: 1,
    closure_attributed: 0,
    trait_resolved_attributed: 1,
    public_api_attributed: 0,
    cli_entry_attributed: 0,
    total_attributed: 2,
  },
  buckets: { attributed: 2, reachable_unattributed: 1, orphan_entry: 1, excluded: 0 },
  confidence: 'static_lower_bound',
  confidence_note: 'A lower bound.',
  known_undercount: [],
};
