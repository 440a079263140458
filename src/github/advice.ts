// Tells the user why a request to GitHub failed, and how to fix it for the kind of token that was used.
import { messageOf } from '../support/errors.ts';
import { connect, type Repo, tokenLogin } from './client.ts';
import { type HttpError, isHttpError, isRateLimit } from './failure.ts';

/** What a request needs, as a workflow's `permissions` key spells it. */
export type Permission = keyof typeof SETTINGS;

type TokenKind = 'job' | 'app' | 'fine-grained' | 'classic';

/** Each permission as it is shown in the settings of an app or of a fine-grained token. */
const SETTINGS = {
  'actions: read': 'Actions: Read-only',
  'checks: write': 'Checks: Read and write',
  'pull-requests: write': 'Pull requests: Read and write',
};

const JOB_LOGIN = 'github-actions[bot]';
const USE_JOB_TOKEN = 'leave "github-token" out to use the job\'s own token';
const FORK_ADVICE = `A pull request from a fork has a read-only token: see "Forks" in testreach's docs/action.md.`;

/** What went wrong and what to do about it. */
export async function explainFailure(error: unknown, needed: Permission, token: string, repo: Repo): Promise<string> {
  if (!isHttpError(error)) return messageOf(error);
  // Octokit ends its message with a link to the API's documentation.
  const reason = error.message.replace(/ - https:\S+$/, '');
  const cause = error.response ? `GitHub answered ${error.status} (${reason})` : `GitHub did not respond (${reason})`;
  return `${cause}. ${generalAdvice(error) ?? permissionAdvice(await kindOf(token, repo, error), needed)}`;
}

/** Null if the token lacks a permission. For a private repository that the token cannot see, GitHub answers 404. */
function generalAdvice(error: HttpError): string | null {
  if (isRateLimit(error)) return 'The token is rate limited. Run the job again later.';
  if (error.status >= 500) return 'Run the job again when GitHub can be reached.';
  if (error.status === 401) return 'Check the input "github-token".';
  if (error.status !== 403 && error.status !== 404) return 'If this persists, report it as a bug in testreach.';
  if (/SAML enforcement/.test(error.message))
    return `Authorise the token for the organisation's single sign-on, or ${USE_JOB_TOKEN}.`;
  return null;
}

function permissionAdvice(kind: TokenKind, needed: Permission): string {
  if (kind === 'job')
    return `Give the job the permission "${needed}".${needed.endsWith('write') ? ` ${FORK_ADVICE}` : ''}`;
  const setting = `access to this repository and the permission "${SETTINGS[needed]}"`;
  if (kind === 'app') return `Give the token's GitHub App ${setting}, or ${USE_JOB_TOKEN}.`;
  if (needed === 'checks: write')
    return `A personal access token cannot write a check run. Set "check: false", or ${USE_JOB_TOKEN}.`;
  if (kind === 'fine-grained') return `Give the fine-grained token ${setting}, or ${USE_JOB_TOKEN}.`;
  return `Give the classic token the scope "repo" and its owner access to this repository, or ${USE_JOB_TOKEN}.`;
}

/** Some refusals name the kind of token. Otherwise its prefix does, or its 40 hexadecimal digits if it is very old. */
async function kindOf(token: string, repo: Repo, { message }: HttpError): Promise<TokenKind> {
  if (token.startsWith('github_pat_') || /by personal access token/.test(message)) return 'fine-grained';
  if (/^(?:gh[po]_|[0-9a-f]{40}$)/.test(token) || /via a GitHub App/.test(message)) return 'classic';
  if (token.startsWith('ghu_')) return 'app';
  // The job's token is itself an app's, with the same prefix `ghs_`, so only the account tells them apart.
  const login = await tokenLogin(connect(token, repo)).catch(() => JOB_LOGIN);
  return login === JOB_LOGIN ? 'job' : 'app';
}
