// The stand-in's replies, and the limits that GitHub sets on what it is sent.
export const LIMITS = {
  commentBytes: 262_144,
  checkText: 65_535,
  annotations: 50,
  annotationTitle: 255,
  annotationBytes: 65_536,
};
const CONCLUSIONS = ['action_required', 'cancelled', 'failure', 'neutral', 'success', 'skipped', 'timed_out'];

export const now = () => new Date().toISOString().replace(/\.\d+Z$/, 'Z');
const bytes = (text) => Buffer.byteLength(text ?? '');
const chars = (text) => (text ?? '').length;
export const cut = (text, limit) => text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(limit)).read);
export const reply = (status, body, headers = {}) => ({ status, body, headers });
export const restError = (status, message, errors) =>
  reply(status, { message, errors, documentation_url: 'https://docs.github.com/rest', status: String(status) });
export const notFound = () => restError(404, 'Not Found');
const badSchema = (detail) => restError(422, `Invalid request.\n\n${detail}`);
const invalid = (resource, code, field, message) =>
  restError(422, 'Validation Failed', [{ resource, code, field, message }]);
export const twirpError = (status, code, msg) => reply(status, { code, msg });

export function missing(object, keys) {
  const absent = keys.filter((key) => object?.[key] == null).map((key) => `"${key}"`);
  if (absent.length) return badSchema(`${absent.join(', ')} ${absent.length > 1 ? "weren't" : "wasn't"} supplied.`);
}

export function commentProblem(input) {
  if (typeof input.body !== 'string') return badSchema('"body" wasn\'t supplied.');
  if (!input.body.trim()) return invalid('IssueComment', 'unprocessable', 'data', 'Body cannot be blank');
  // GitHub's message speaks of characters, but the limit it enforces is in bytes.
  if (bytes(input.body) > LIMITS.commentBytes)
    return invalid('IssueComment', 'unprocessable', 'data', 'Body is too long (maximum is 65536 characters)');
}

function annotationProblem(a) {
  const absent = missing(a, ['path', 'start_line', 'end_line', 'annotation_level', 'message']);
  if (absent) return absent;
  const columns = [a.start_column, a.end_column].filter((column) => column != null).length;
  const valid =
    ['notice', 'warning', 'failure'].includes(a.annotation_level) &&
    a.path &&
    a.message &&
    Number.isInteger(a.start_line) &&
    Number.isInteger(a.end_line) &&
    a.start_line >= 1 &&
    a.end_line >= a.start_line &&
    (columns === 0 || (columns === 2 && a.start_line === a.end_line)) &&
    chars(a.title) <= LIMITS.annotationTitle &&
    bytes(a.message) <= LIMITS.annotationBytes &&
    bytes(a.raw_details) <= LIMITS.annotationBytes;
  if (!valid) return invalid('CheckRun', 'invalid', 'annotations');
}

export function checkProblem({ status, conclusion, completed_at, output }, requiredOutput) {
  if (status && !['queued', 'in_progress', 'completed'].includes(status))
    return badSchema(`${status} is not a valid status.`);
  if (conclusion && !CONCLUSIONS.includes(conclusion)) return badSchema(`${conclusion} is not a valid conclusion.`);
  if (!conclusion && (status === 'completed' || completed_at)) return missing({}, ['conclusion']);
  if (!output) return;
  const longest = Math.max(chars(output.summary), chars(output.text));
  if (longest > LIMITS.checkText)
    return badSchema(`Only ${LIMITS.checkText} characters are allowed; ${longest} were supplied.`);
  if (bytes(output.summary) > LIMITS.checkText)
    return invalid('CheckRun', 'custom', 'summary', `summary exceeds a maximum bytesize of ${LIMITS.checkText}`);
  const annotations = output.annotations ?? [];
  if (annotations.length > LIMITS.annotations)
    return badSchema(`No more than ${LIMITS.annotations} items are allowed; ${annotations.length} were supplied.`);
  return missing(output, requiredOutput) ?? annotations.map(annotationProblem).find(Boolean);
}

export function paginate(items, url, wrap = (slice) => slice) {
  const size = Math.min(Number(url.searchParams.get('per_page')) || 30, 100);
  const page = Number(url.searchParams.get('page')) || 1;
  const last = Math.ceil(items.length / size);
  const pages = { ...(page > 1 && { prev: page - 1, first: 1 }), ...(page < last && { next: page + 1, last }) };
  const link = Object.entries(pages)
    .map(([rel, number]) => {
      const target = new URL(url);
      target.searchParams.set('page', number);
      return `<${target}>; rel="${rel}"`;
    })
    .join(', ');
  return reply(200, wrap(items.slice((page - 1) * size, page * size)), link ? { link } : {});
}
