// The tools of no one language that take no part in a test run. Each language has a table of its own.
import { toolTable } from '../../languages/tools.ts';

export const COMMON_TOOLS = toolTable({
  GitHub: {
    files: `.github/ISSUE_TEMPLATE/* .github/PULL_REQUEST_TEMPLATE/* .github/DISCUSSION_TEMPLATE/* .github/FUNDING.yml
      .github/release.yml .github/settings.yml .github/codeql/* .github/secret_scanning.yml CITATION.cff`,
    words: '',
  },
  'a bot': {
    files: `.github/dependabot.y*ml renovate.json* .renovaterc* .github/renovate.json* .github/labeler.y*ml
      .github/labels.y*ml .github/stale.yml .github/lock.yml .github/release-drafter.yml .github/auto_assign.yml
      .mergify.yml .github/mergify.yml .kodiak.toml .coderabbit.y*ml .all-contributorsrc .github/zizmor.yml
      .github/actionlint.y*ml release-please-config.json .release-please-manifest.json`,
    words: '',
  },
  'a service that reports on code': {
    files: `codecov.y*ml .codecov.y*ml .github/codecov.y*ml .coveralls.yml .codeclimate.yml .deepsource.toml .snyk
      sonar-project.properties`,
    words: '',
  },
  'an editor': { files: '.vscode/* .idea/* .zed/* .cursor/* .cursorrules *.code-workspace .gitpod.yml', words: '' },
  // Formatters read it too.
  EditorConfig: { files: '.editorconfig', words: 'prettier editorconfig editorconfig-checker' },
  // Not `.gitattributes` or `.gitmodules`, which decide what a checkout holds.
  git: { files: '.gitignore .mailmap .git-blame-ignore-revs', words: '' },
  'Read the Docs': { files: '.readthedocs.y*ml readthedocs.y*ml', words: '' },
  yamllint: { files: '.yamllint .yamllint.y*ml' },
  typos: { files: 'typos.toml _typos.toml .typos.toml', keys: 'tool.typos' },
  Vale: { files: '.vale.ini' },
  lychee: { files: 'lychee.toml .lycheeignore' },
  'git-cliff': { files: 'cliff.toml' },
});
