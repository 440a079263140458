# Plans the affected tests, runs them in up to four jobs, and posts one report. The shell gets only the shard's number.
# File names are read from the plan, so that they cannot be interpreted as shell code.
name: Affected tests

on: pull_request

# With a workflow that runs the whole suite on pushes, "actions: read" gives the plan its timings and the report its base.
permissions:
  contents: read
  actions: read

jobs:
  plan:
    runs-on: ubuntu-latest
    outputs:
      matrix: ${{ steps.plan.outputs.test-matrix }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/testreach@main
        id: plan
        with:
          shards: 4
          artifact-name: plan
          # The last job writes these three.
          comment: false
          check: false
          annotations: none

  test:
    name: test (${{ matrix.shard }} of ${{ matrix.total }})
    needs: plan
    # With nothing to run, the matrix is one row with no files.
    if: ${{ fromJSON(needs.plan.outputs.matrix).include[0].files[0] }}
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.matrix) }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          name: plan
          path: ${{ runner.temp }}/plan
      # This needs: npm install --save-dev --allow-git=root github:OWNER/testreach
      - run: npm ci --allow-git=root
      # The arguments after "--" are vitest's.
      - run: >-
          node_modules/.bin/testreach run-changed --plan "$RUNNER_TEMP/plan/report.json" --shard "$SHARD" --with-coverage
          -- --reporter=default --reporter=junit --outputFile.junit=results/junit.xml
          --coverage.reporter=lcov --coverage.reportsDirectory=results/coverage --coverage.reportOnFailure
        shell: bash
        env:
          SHARD: ${{ matrix.shard }}/${{ matrix.total }}
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: results-${{ matrix.shard }}
          # In a workspace, each package's tests write to a folder in that package. Keep those folders in the
          # artifact: they tell the last job which package each report describes.
          path: |
            **/results/**
            !**/node_modules/**
          overwrite: true

  # Make this job the required check: it runs even when no test does, and fails if any shard did.
  report:
    needs: [plan, test]
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read
      pull-requests: write
      checks: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          pattern: results-*
          path: results
      - uses: OWNER/testreach@main
        with:
          tests-run: affected
          coverage: ${{ needs.test.result != 'skipped' && 'results/**/lcov.info' || '' }}
          junit: ${{ needs.test.result != 'skipped' && 'results/**/junit.xml' || '' }}
      - name: Fail if the plan or a shard did
        if: ${{ needs.plan.result != 'success' || (needs.test.result != 'success' && needs.test.result != 'skipped') }}
        run: exit 1
