# The second of two workflows for pull requests from forks. It can write, so it checks out nothing and runs none of
# their code. GitHub starts it only once it is on the default branch.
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
