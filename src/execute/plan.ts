// Reads one shard's files from the JSON report of a planning job. If each job computed the shards itself, the jobs
// could get different results, and a test file could be run by none of them.
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import type { Repository } from '../repo/repository.ts';
import { requireCommit } from '../repo/revisions.ts';
import { Report } from '../schema/report.ts';
import { at } from '../support/collections.ts';
import { InputError, messageOf } from '../support/errors.ts';
import { pluralise } from '../support/words.ts';

export interface ShardChoice {
  /** From 1 to `total`. */
  shard: number;
  total: number;
}

const Plan = v.pick(Report, ['schema_version', 'commits', 'shards']);

/** Throws unless the plan is for the checked-out commit and has `choice.total` shards. */
export async function plannedFiles(repository: Repository, path: string, choice: ShardChoice): Promise<string[]> {
  const { commits, shards } = readPlan(path);
  const head = await requireCommit(repository, 'HEAD');
  if (commits.analysed !== head) {
    throw new InputError(
      `The plan ${path} is for ${commits.analysed ?? 'uncommitted work'}, but ${head} is checked out. ` +
        'Plan and test the same commit.',
    );
  }
  if (shards?.length !== choice.total) {
    throw new InputError(
      `The plan ${path} has ${pluralise(shards?.length ?? 0, 'shard')}, not ${choice.total}. ` +
        'Give --shard the total from the plan, which is "total" in the test matrix.',
    );
  }
  return at(shards, choice.shard - 1).files;
}

function readPlan(path: string): v.InferOutput<typeof Plan> {
  try {
    return v.parse(Plan, JSON.parse(new TextDecoder().decode(readFileSync(path))));
  } catch (error) {
    throw new InputError(
      `Cannot use the plan ${path}: ${messageOf(error)}. Give the JSON report that this version of testreach wrote.`,
    );
  }
}
