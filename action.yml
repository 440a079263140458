name: testreach
description: Tells a pull request which tests to run, which changed lines ran and which changed functions a test reaches.
author: The testreach authors
branding:
  icon: target
  color: green

inputs:
  github-token:
    description: Writes the comment and the check run, and fetches the commits that the checkout lacks.
    default: ${{ github.token }}
  coverage:
    description: >-
      Coverage reports, as paths or globs, one a line. One that is missing or unusable fails the step, after the rest
      is posted. By default the usual locations are tried.
  source-root:
    description: The folder that the relative paths in the coverage reports start from. By default it is detected.
  base-ref:
    description: A branch, tag or commit. The change is measured from the merge base with it. By default the event decides.
  working-directory:
    description: A folder in the repository. The paths in the other inputs start from it.
    default: .
  config:
    description: The configuration file. By default .github/testreach.yml, if there is one.
  detect-spawns:
    description: >-
      Whether to attribute a program's entry function to the tests that start it. By default detect_spawns in the
      configuration decides.
  comment:
    description: Whether to write the pull request comment.
    default: "true"
  comment-key:
    description: Gives this job a comment, a check run and an artifact of its own. Set it in each job of a matrix.
  check:
    description: Whether to write the check run. Without it, annotations go to the step's log.
    default: "true"
  annotations:
    description: >-
      all, none, or some of missed-lines, surviving-mutants, unattributed-functions and partial-branches, separated by
      commas. A number among them is the most to show, which is otherwise 50.
    default: all
  artifact:
    description: Whether to upload the JSON report as an artifact.
    default: "true"
  artifact-name:
    description: The artifact's name. By default testreach-report, followed by the comment key if there is one.
  min-changed-line-coverage:
    description: A percentage. Below it, the check run and the step fail, after everything is posted.
  fail-on-missing-coverage:
    description: Whether a changed source file with no coverage data fails the check run and the step.
    default: "false"
  require-test-changes:
    description: Whether source whose functions changed while none of its likely tests did fails the check run and the step.
    default: "false"
  mutation-results:
    description: >-
      The results of mutmut, Stryker, cargo-mutants or a sweep, as a file, an output folder or a glob. The report then
      shows the mutants that survived in changed lines. Results that are missing or unusable fail the step, after the
      rest is posted.
  junit:
    description: >-
      JUnit XML from this run, as paths or globs, one a line. The report then lists each failed test with the changed
      functions that it reaches. One that is missing or unusable fails the step, after the rest is posted.
  shards:
    description: The most jobs to divide the affected tests between, in the output test-matrix. By default 1, at most 256.
  timings:
    description: >-
      JUnit XML from an earlier run, as paths or globs, one a line, to balance the shards by time. By default those in
      junit, and failing that the shards are balanced by test count.

outputs:
  report-path:
    description: The path of the JSON report.
  changed-line-coverage:
    description: The percentage of changed, executable lines that ran. Empty when there is no data.
  likely-tests:
    description: A JSON array of the test files most likely to exercise the change, best first.
  affected-tests:
    description: A JSON array of every test file that the change could break.
  selection:
    description: How much of the suite is affected, as none, some or all.
  test-command:
    description: A POSIX shell command for the repository root that runs all affected tests, and does nothing if there are none.
  test-matrix:
    description: >-
      JSON for a job's strategy.matrix. Each row has shard, total, files and command. An empty selection gives one row
      that runs nothing.

runs:
  using: node24
  main: dist/index.js
