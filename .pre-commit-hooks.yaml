# "script" runs the committed bundle as it is, so the hooks install nothing. They need Node 20 or later on PATH.
- id: testreach
  name: tests that the commit could break
  description: Runs the tests that the staged change could break.
  entry: dist/cli.js run-changed --staged
  language: script
  stages: [pre-commit]
  # pre-commit's own file list leaves out deleted files, which can break tests too.
  always_run: true
  pass_filenames: false
  minimum_pre_commit_version: 3.2.0

- id: testreach-push
  name: tests that the push could break
  description: Runs the tests that the pushed commits could break. Refuses a checkout with uncommitted work.
  entry: dist/cli.js run-changed --pre-push
  language: script
  stages: [pre-push]
  always_run: true
  pass_filenames: false
  minimum_pre_commit_version: 3.2.0
