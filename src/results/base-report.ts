// Reads a base report. It may come from another machine or another release, so it is validated.
import { readFileSync, statSync } from 'node:fs';
import * as v from 'valibot';
import { BASE_REPORT_VERSION, BaseReport } from '../schema/base-report.ts';
import { InputError, messageOf } from '../support/errors.ts';

const MAX_MEBIBYTES = 32;
const WRITE_AGAIN = 'Write it again with "testreach report --write-base-report".';

const Versioned = v.object({ base_report_version: v.number() });

/** `label` is the path as the user gave it. */
export function readBaseReport(path: string, label: string): BaseReport {
  try {
    if (statSync(path).size > MAX_MEBIBYTES * 2 ** 20)
      throw new InputError(`It is larger than the limit of ${MAX_MEBIBYTES} MiB. Check the path.`);
    return parseBaseReport(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    const cause = error instanceof InputError ? error.message : `${messageOf(error)}. Check the path.`;
    throw new InputError(`Cannot use the base report ${label}. ${cause}`, { cause: error });
  }
}

export function parseBaseReport(text: string): BaseReport {
  const data = parseJson(text);
  if (!v.is(Versioned, data)) throw new InputError(`It is another kind of JSON file. ${WRITE_AGAIN}`);
  if (data.base_report_version > BASE_REPORT_VERSION)
    throw new InputError(
      `Its format is version ${data.base_report_version}, and this release reads ${BASE_REPORT_VERSION}. Update testreach.`,
    );
  const result = v.safeParse(BaseReport, data, { abortEarly: true });
  if (result.success) return result.output;
  throw new InputError(`It is damaged: the first error is at ${v.getDotPath(result.issues[0])}. ${WRITE_AGAIN}`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(`It is not JSON in UTF-8, or it is cut short. ${WRITE_AGAIN}`);
  }
}
