// The client for GitHub's API. The `defaults` of @actions/github give it the runner's API address and proxy.
import { defaults, getOctokitOptions } from '@actions/github/lib/utils';
import { Octokit } from '@octokit/rest';
import { InputError } from '../support/errors.ts';
import { createRetry, type Retry } from './retry.ts';

export interface Repo {
  owner: string;
  repo: string;
}

export interface GitHub {
  api: Octokit;
  repo: Repo;
  retry: Retry;
}

const REQUEST_TIMEOUT_MS = 30_000;

/** Octokit would log every failed request, even one that succeeds when retried. Callers report the final failure. */
const LOG = { debug() {}, info() {}, warn: console.warn, error() {} };

/** A client for one repository. Its retries stop 90 seconds after this call, so each surface makes its own. */
export function connect(token: string, repo: Repo): GitHub {
  if (!token) throw new InputError('The input "github-token" is empty. Leave it out to use the job\'s own token.');
  const api = new Octokit(getOctokitOptions(token, { ...defaults, userAgent: 'testreach', log: LOG }));
  api.hook.before('request', (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
  });
  return { api, repo, retry: createRetry() };
}

/** The account that the token acts as. Unlike GET /user, this query works with every kind of token. */
export async function tokenLogin({ api }: GitHub): Promise<string> {
  const { viewer } = await api.graphql<{ viewer: { login: string } }>('{ viewer { login } }');
  return viewer.login;
}
