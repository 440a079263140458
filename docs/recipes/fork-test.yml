# The first of two workflows for pull requests from forks. It runs their code, so it has no write permissions.
name: Test

on: pull_request

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: npm ci
      - run: npx vitest run --coverage --coverage.reporter=lcov --coverage.reportOnFailure
      - uses: OWNER/testreach@main
        if: ${{ !cancelled() }}
        with:
          coverage: coverage/lcov.info
          # The second workflow writes these three.
          comment: false
          check: false
          annotations: none
