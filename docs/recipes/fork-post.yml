# The second of two workflows for pull requests from forks. It has write permissions, so it does not check out or run
# the pull request's code. GitHub starts it only after this file is on the default branch.
name: Post the testreach report

on:
  workflow_run:
    workflows: [Test]
    types: [completed]

permissions:
  actions: read
  checks: write
  pull-requests: write

jobs:
  post:
    if: ${{ github.event.workflow_run.event == 'pull_request' && github.event.workflow_run.conclusion != 'cancelled' }}
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/testreach@main
