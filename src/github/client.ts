// The connection to GitHub's API. @actions/github takes the server's address and the proxy from the environment.
import { getOctokit } from '@actions/github';
import { InputError } from '../support/errors.ts';
import { type Retry, retrying } from './retry.ts';

export interface Repo {
  owner: string;
  repo: string;
}

export interface GitHub {
  api: ReturnType<typeof getOctokit>;
  repo: Repo;
  retry: Retry;
}

const REQUEST_TIMEOUT_MS = 30_000;

export function connect(token: string, repo: Repo): GitHub {
  if (!token) throw new InputError('The input "github-token" is empty. Leave it out to use the job\'s own token.');
  const api = getOctokit(token, { userAgent: 'testreach' });
  api.hook.before('request', (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
  });
  return { api, repo, retry: retrying() };
}
