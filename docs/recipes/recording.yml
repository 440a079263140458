# A push to main runs the whole suite and keeps a recording. A pull request runs only the tests that execute its change.
name: Test

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read
  actions: read
  pull-requests: write
  checks: write

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/testreach/setup@main
        id: setup
      - run: npm ci
      - run: testreach record
        if: ${{ github.event_name == 'push' }}
      - run: testreach run-changed --base-ref "$BASE"
        if: ${{ github.event_name != 'push' }}
        shell: bash
        env:
          BASE: ${{ steps.setup.outputs.base }}
      # It posts the report, and on a push it keeps the recording.
      - uses: OWNER/testreach@main
        if: ${{ !cancelled() }}
