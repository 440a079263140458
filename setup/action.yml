name: testreach setup
description: Puts the testreach command on PATH. On a pull request, also fetches the base and restores the kept recording.
author: The testreach authors

inputs:
  github-token:
    description: The token for downloading the recording, and for fetching commits that the checkout lacks.
    default: ${{ github.token }}
  base-ref:
    description: >-
      A branch, a tag, a full commit hash or HEAD~n. The output base is the merge base with it. By default it is the
      branch that the change would be merged into.
  working-directory:
    description: A folder in the repository, relative to the workspace.
    default: .
  comment-key:
    description: The comment-key of the step that kept the recording.
  recording:
    description: >-
      With auto, the recording that a push kept replaces any in the default location, which needs the permission
      "actions: read". With none, that location is left as it is.
    default: auto

outputs:
  base:
    description: >-
      The commit to give to "testreach run-changed --base-ref". Empty unless the event is a pull request or a merge
      queue, and the checkout contains the change.

runs:
  using: node24
  main: ../dist/setup.js
