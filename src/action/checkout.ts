// Opens the job's checkout.
import { resolve } from 'node:path';
import type { Run } from '../github/event.ts';
import { withCredential } from '../repo/fetch.ts';
import { openRepository, type Repository } from '../repo/repository.ts';
import type { Inputs } from './inputs.ts';
import { mask } from './log.ts';

/** Git is set to authenticate its fetches with the job's token. */
export async function openCheckout(
  inputs: Pick<Inputs, 'github-token' | 'working-directory'>,
  run: Run,
): Promise<Repository> {
  const repository = await openRepository(resolve(process.env.GITHUB_WORKSPACE ?? '.', inputs['working-directory']));
  if (!inputs['github-token']) return repository;
  const credential = Buffer.from(`x-access-token:${inputs['github-token']}`).toString('base64');
  mask(credential);
  return withCredential(repository, run.serverUrl, credential);
}
