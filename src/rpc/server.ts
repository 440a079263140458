// JSON-RPC 2.0 over a pair of streams, one object per line. An invalid line gets an error, and the server continues.
import * as v from 'valibot';
import { InputError, messageOf } from '../support/errors.ts';
import { LINE_LIMIT_BYTES, linesOf } from './lines.ts';
import { createMethods, type Methods, ParamsError } from './methods.ts';

const CODES = { parse: -32700, request: -32600, method: -32601, params: -32602, internal: -32603 } as const;

const TOO_LONG = `The request is longer than the limit of ${LINE_LIMIT_BYTES / 2 ** 20} MiB. Send one object per line.`;

const Id = v.union([v.number(), v.string(), v.null()]);
const Request = v.object({
  jsonrpc: v.literal('2.0'),
  id: v.optional(Id),
  method: v.string(),
  params: v.optional(v.unknown()),
});

type Outcome = { result: unknown } | { error: { code: number; message: string } };
type Response = { id: v.InferOutput<typeof Id> } & Outcome;

/** Returns after `shutdown`, or at the end of the input. */
export async function serve(
  input: AsyncIterable<Buffer>,
  write: (line: string) => void,
  log: (message: string) => void,
): Promise<void> {
  const methods = createMethods(log);
  const send = (response: Response): void => write(`${JSON.stringify({ jsonrpc: '2.0', ...response })}\n`);
  for await (const line of linesOf(input)) {
    if (line?.trim() === '') continue;
    const request = readRequest(line);
    if ('error' in request) {
      send(request);
      continue;
    }
    const outcome = await call(methods, request.method, request.params, log);
    // A request with no id is a notification, which gets no answer.
    if (request.id !== undefined) send({ id: request.id, ...outcome });
    if (request.method === 'shutdown') return;
  }
}

/** The request on a line, or the error response to send for it. A null line is one that was too long. */
function readRequest(line: string | null): v.InferOutput<typeof Request> | Extract<Response, { error: unknown }> {
  if (line === null) return { id: null, ...failure('request', TOO_LONG) };
  let message: unknown;
  try {
    message = JSON.parse(line);
  } catch (error) {
    return { id: null, ...failure('parse', `The line is not JSON (${messageOf(error)}). Send one object per line.`) };
  }
  const request = v.safeParse(Request, message);
  if (request.success) return request.output;
  const { id } = v.parse(v.fallback(v.object({ id: Id }), { id: null }), message);
  return { id, ...failure('request', 'A request is an object with "jsonrpc": "2.0" and a "method".') };
}

async function call(methods: Methods, name: string, params: unknown, log: (message: string) => void): Promise<Outcome> {
  const method = methods.get(name);
  if (!method)
    return failure('method', `There is no method "${name}". The methods are ${[...methods.keys()].join(', ')}.`);
  try {
    return { result: await method(params) };
  } catch (error) {
    if (error instanceof ParamsError) return failure('params', error.message);
    if (error instanceof Error && !(error instanceof InputError)) log(error.stack ?? error.message);
    return failure('internal', messageOf(error));
  }
}

function failure(kind: keyof typeof CODES, message: string): { error: { code: number; message: string } } {
  return { error: { code: CODES[kind], message } };
}
