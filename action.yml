name: testreach
description: Tells a pull request which tests to run, which changed lines ran and which changed functions a test reaches.
author: The testreach authors
branding:
  icon: target
  color: green

inputs:
  github-token:
    description: The token for writing the comment and the check run, and for fetching commits that the checkout lacks.
    default: ${{ github.token }}
  coverage:
    description: >-
      Coverage reports of any language, as paths or globs, one per line: LCOV, Go's cover profile, the XML of Cobertura,
      JaCoCo or Clover, or the JSON of coverage.py, Istanbul or SimpleCov. If one is missing or unusable, the step fails
      after posting the report. By default the usual locations are searched.
  source-root:
    description: The folder that the paths in the coverage reports are relative to. By default it is detected.
  base-ref:
    description: >-
      A branch, a tag, a full commit hash or HEAD~n. The change is measured from the merge base with it. By default the
      base depends on the event.
  working-directory:
    description: A folder in the repository, relative to the workspace. The paths in the other inputs are relative to it.
    default: .
  config:
    description: The configuration file. By default .github/testreach.yml or .yaml in the repository's root, if it exists.
  detect-spawns:
    description: >-
      Whether to attribute a program's entry function to the tests that start it. By default detect_spawns in the
      configuration decides.
  comment:
    description: Whether to write the pull request comment.
    default: "true"
  comment-key:
    description: Gives this job its own comment, check run and artifact. Set a different key in each job of a matrix.
  check:
    description: Whether to write the check run. Without it, annotations go to the step's log, except on workflow_run.
    default: "true"
  annotations:
    description: >-
      all, none, or some of missed-lines, surviving-mutants, unattributed-functions and partial-branches, separated by
      commas. Add a number to set how many are shown at most. The default is 50.
    default: all
  artifact:
    description: Whether to upload the JSON report as an artifact, and on a push the base report, the recording and the index.
    default: "true"
  artifact-name:
    description: The artifact's name. By default testreach-report, followed by the URL-encoded comment key if there is one.
  min-changed-line-coverage:
    description: >-
      A percentage. If changed-line coverage is below it, or there is no coverage report, the check run and the step
      fail after the report is posted.
  fail-on-missing-coverage:
    description: Whether to fail the check run and the step if a changed source file has no coverage data.
    default: "false"
  require-test-changes:
    description: Whether to fail the check run and the step if a source file's functions changed but none of its tests did.
    default: "false"
  mutation-results:
    description: >-
      The results of mutmut, Stryker, cargo-mutants or a sweep, as a file, an output folder or a glob. The report then
      shows the mutants that survived in changed lines. If the results are missing or unusable, the step fails after
      posting the report.
  junit:
    description: >-
      JUnit XML from this run, as paths or globs, one per line. The report then lists each failed test with the changed
      functions that it reaches. If a file is missing or unusable, the step fails after posting the report.
  shards:
    description: The maximum number of jobs in the output test-matrix, from 1 to 256. By default there is one job.
  timings:
    description: >-
      JUnit XML from an earlier run, as paths or globs, one per line, to balance the shards by time and to estimate
      the time saved. By default the files in junit are used. With neither, the shards are balanced by test count.
  base-report:
    description: >-
      The base report to compare with. With auto, a push uploads one as an artifact, and a later change finds it, which
      needs the permission "actions: read". It can also be a path, or none.
    default: auto
  tests-run:
    description: Which tests the coverage is of. One of all, affected and auto, which works it out from the results.
    default: auto
  max-coverage-drop:
    description: >-
      Percentage points. If the project's coverage falls by more than this since the base report, the check run and the
      step fail after the report is posted.
  recording:
    description: >-
      Recordings that "testreach record" wrote, as paths or globs, one per line. They are merged. If one is missing or
      unusable, the step fails after posting the report. With auto, the one in the default location is used, or else
      the one that an earlier push kept, which needs the permission "actions: read". A push keeps its recording as an
      artifact. With none, no recording is used, kept or suggested.
    default: auto

outputs:
  report-path:
    description: The path of the JSON report.
  changed-line-coverage:
    description: The percentage of changed, executable lines that ran. Empty when there is no data.
  coverage-change:
    description: The change in the project's line coverage, in percentage points. Empty when there is no comparison.
  badge-path:
    description: The path of an SVG badge with the project's line coverage.
  base-report-path:
    description: The path of this commit's base report. Empty unless the event is a push to a branch.
  likely-tests:
    description: A JSON array of the test files most likely to exercise the change, best first.
  affected-tests:
    description: A JSON array of every test file that the change could break.
  selection:
    description: >-
      How much of the test suite is affected. One of none, some and all. If every test is in a language that is not
      analysed, such as Java, it is all unless only prose changed.
  unanalysed-files:
    description: >-
      A JSON array of the changed files in languages that are not analysed. No other output lists or runs the tests in
      those languages.
  test-command:
    description: >-
      A POSIX shell command, to run in the repository's root, for the affected tests that have a runner. It does
      nothing if there are none. Run it with "shell: bash". A very long command is shortened to fit in a variable.
  test-matrix:
    description: >-
      JSON for a job's strategy.matrix. Each row has shard, total, files and command. An empty selection gives one row
      that runs nothing.

runs:
  using: node24
  main: dist/index.js
