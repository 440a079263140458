// The recorder's own connection to V8's inspector.
import type { Session } from 'node:inspector';

/** `node:inspector` throws as it loads if Node was built without it, so it is not imported. */
export function inspector(): typeof import('node:inspector') {
  return require('node:inspector');
}

let own: Session | undefined;

export function session(): Session {
  if (own) return own;
  own = new (inspector().Session)();
  own.connect();
  return own;
}

export function isOwn(other: Session): boolean {
  return other === own;
}

/** A session on its own thread answers before `post` returns. */
export function post<Result = void>(method: string, parameters: object = {}): Result {
  let answer: { error: Error | null; result: unknown } | undefined;
  session().post(method, parameters, (error, result) => {
    answer = { error, result };
  });
  if (!answer || answer.error) throw answer?.error ?? new Error(`V8 did not answer ${method}.`);
  return answer.result as Result;
}
