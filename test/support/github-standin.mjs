// A loopback stand-in for the parts of GitHub that the Action uses: comments, pulls, check runs and artifacts.
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, STATUS_CODES } from 'node:http';
import { artifactService, TWIRP } from './github-standin.artifacts.mjs';
import {
  checkProblem,
  commentProblem,
  cut,
  LIMITS,
  missing,
  notFound,
  now,
  paginate,
  reply,
  restError,
  twirpError,
} from './github-standin.rules.mjs';

const FORBIDDEN = 'Resource not accessible by integration';
const FORBIDDEN_TO_PAT = 'Resource not accessible by personal access token';
/** `refusal` answers a write without the permission, and `checksRefusal` any write to a check run. */
const TOKENS = {
  actions: { token: 'ghs_standin', login: 'github-actions[bot]', refusal: [403, FORBIDDEN] },
  app: { token: 'ghs_standin', login: 'standin-app[bot]', refusal: [403, FORBIDDEN] },
  pat: {
    token: 'ghp_standin',
    login: 'octocat',
    refusal: [404, 'Not Found'],
    checksRefusal: 'You must authenticate via a GitHub App.',
  },
  'fine-grained': {
    token: 'github_pat_standin',
    login: 'octocat',
    refusal: [403, FORBIDDEN_TO_PAT],
    checksRefusal: FORBIDDEN_TO_PAT,
  },
};

const account = (login) => ({ login, type: login.endsWith('[bot]') ? 'Bot' : 'User' });

/**
 * @param {object} [options]
 * @param {string} [options.repository] 'owner/name'; default 'acme/widgets'.
 * @param {keyof TOKENS} [options.tokenKind] GITHUB_TOKEN (default), an App's token, or a classic or fine-grained PAT.
 * @param {boolean} [options.readOnly] REST writes are refused, as on a fork; artifact uploads still work.
 * @param {boolean} [options.enterprise] The API is under /api/v3 and /api/graphql only, as on Enterprise Server.
 * @param {object[]} [options.pulls] Each replaces top-level fields of the default pull request, number 1.
 * @param {{body: string, login?: string, issue_number?: number}[]} [options.comments] By default the token's own, on the first pull.
 * @param {string} [options.origin] The folder of the git repository whose commits are compared.
 * @param {object[]} [options.faults] See `fail`.
 */
export async function startGitHub({
  repository = 'acme/widgets',
  tokenKind = 'actions',
  readOnly = false,
  enterprise = false,
  ...seed
} = {}) {
  const { token, login, refusal, checksRefusal } = TOKENS[tokenKind];
  const runtimeToken = [{ alg: 'none' }, { scp: `Actions.Results:${randomUUID()}:${randomUUID()}` }, 'unsigned']
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  const side = (ref, digit) => ({ ref, sha: digit.repeat(40), repo: { full_name: repository } });
  const pulls = (seed.pulls ?? [{}]).map((pull) => ({
    number: 1,
    state: 'open',
    head: side('topic', 'a'),
    base: side('main', 'b'),
    ...pull,
  }));
  const [comments, checkRuns, requests, faults] = [[], [], [], []];
  let nextId = 1000;

  function addComment({ body, login: author = login, issue_number = pulls[0].number }) {
    const id = nextId++;
    const html_url = `${serverUrl}/${repository}/pull/${issue_number}#issuecomment-${id}`;
    comments.push({ id, issue_number, body, user: account(author), html_url, created_at: now(), updated_at: now() });
    return comments.at(-1);
  }
  /**
   * Lets `skip` matching requests through, then fails the next `times`. `path` is a substring or a RegExp.
   * With `after`, the request is applied first. With `drop`, the connection is cut instead of answered.
   * @param {{method?: string, path?: string|RegExp, skip?: number, times?: number, status?: number,
   *   headers?: object, message?: string, after?: boolean, drop?: boolean}} fault
   */
  const fail = (fault) => void faults.push({ path: '', skip: 0, times: 1, status: 500, headers: {}, ...fault });
  function takeFault(method, path) {
    const matches = (f) =>
      (f.method ?? method) === method && (f.path instanceof RegExp ? path.search(f.path) >= 0 : path.includes(f.path));
    const fault = faults.find((f) => f.times > 0 && matches(f));
    if (!fault || fault.skip-- > 0) return;
    fault.times--;
    return fault;
  }

  const withItem = (list, key, handle) => (request, value) => {
    const item = list.find((candidate) => candidate[key] === Number(value));
    return item ? handle(item, request) : notFound();
  };
  const checkView = ({ annotations, ...run }) => ({
    ...run,
    output: { ...run.output, annotations_count: annotations.length },
  });
  function applyCheck(run, { output, ...fields }) {
    Object.assign(
      run,
      fields,
      fields.conclusion && { status: 'completed', completed_at: fields.completed_at ?? now() },
    );
    // An update replaces title, summary and text, silently cuts text to the byte limit, and appends annotations.
    if (output)
      run.output = {
        title: output.title ?? null,
        summary: output.summary,
        text: output.text ? cut(output.text, LIMITS.checkText) : null,
      };
    run.annotations.push(...(output?.annotations ?? []));
    return checkView(run);
  }
  const appsOnly = () => checksRefusal && restError(403, checksRefusal);
  function createCheck({ body }) {
    const problem = appsOnly() ?? missing(body, ['name', 'head_sha']) ?? checkProblem(body, ['title', 'summary']);
    if (problem) return problem;
    const id = nextId++,
      app = { slug: login.replace('[bot]', '') },
      html_url = `${serverUrl}/${repository}/runs/${id}`;
    checkRuns.push({ id, app, html_url, status: 'queued', conclusion: null, output: {}, annotations: [] });
    return reply(201, applyCheck(checkRuns.at(-1), body));
  }
  function listChecks({ url }, sha) {
    const { check_name, status, filter = 'latest' } = Object.fromEntries(url.searchParams);
    const runs = checkRuns
      .filter((run) => run.head_sha === sha && run.name === (check_name ?? run.name))
      .reverse()
      .filter((run, index, all) => filter === 'all' || all.findIndex(({ name }) => name === run.name) === index)
      .filter((run) => run.status === (status ?? run.status));
    return paginate(runs, url, (slice) => ({ total_count: runs.length, check_runs: slice.map(checkView) }));
  }
  function listPulls({ url }) {
    const label = ({ head }) => `${head.repo.full_name.split('/')[0]}:${head.ref}`;
    return paginate(
      pulls.filter((pull) => pull.state === 'open' && label(pull) === url.searchParams.get('head')),
      url,
    );
  }
  function compare(_, range) {
    const count = spawnSync('git', ['rev-list', '--left-right', '--count', range], {
      cwd: seed.origin,
      encoding: 'utf8',
    });
    if (count.status !== 0) return notFound();
    const [behind, ahead] = count.stdout.split('\t').map(Number);
    return reply(200, { status: behind && ahead ? 'diverged' : behind ? 'behind' : ahead ? 'ahead' : 'identical' });
  }
  const viewer = ({ body }) =>
    reply(
      200,
      /\bviewer\b/.test(body.query)
        ? { data: { viewer: { login } } }
        : { errors: [{ message: 'The stand-in answers only { viewer { login } }' }] },
    );

  const repo = `/repos/${repository.replaceAll('.', '\\.')}`;
  const { artifacts, routes: artifactRoutes, startRun, rerun } = artifactService(repo);
  const routes = [
    ['GET', '/user', () => (account(login).type === 'User' ? reply(200, account(login)) : restError(403, FORBIDDEN))],
    ['POST', '/graphql', viewer],
    ['GET', `${repo}/pulls`, listPulls],
    ['GET', `${repo}/pulls/(\\d+)`, withItem(pulls, 'number', (pull) => reply(200, pull))],
    [
      'GET',
      `${repo}/issues/(\\d+)/comments`,
      withItem(pulls, 'number', ({ number }, { url }) =>
        paginate(
          comments.filter((comment) => comment.issue_number === number),
          url,
        ),
      ),
    ],
    [
      'POST',
      `${repo}/issues/(\\d+)/comments`,
      withItem(
        pulls,
        'number',
        ({ number }, { body }) =>
          commentProblem(body) ?? reply(201, addComment({ body: body.body, issue_number: number })),
      ),
    ],
    [
      'PATCH',
      `${repo}/issues/comments/(\\d+)`,
      withItem(
        comments,
        'id',
        (comment, { body }) =>
          commentProblem(body) ?? reply(200, Object.assign(comment, { body: body.body, updated_at: now() })),
      ),
    ],
    [
      'DELETE',
      `${repo}/issues/comments/(\\d+)`,
      withItem(comments, 'id', (comment) => {
        comments.splice(comments.indexOf(comment), 1);
        return reply(204);
      }),
    ],
    ['POST', `${repo}/check-runs`, createCheck],
    [
      'PATCH',
      `${repo}/check-runs/(\\d+)`,
      withItem(
        checkRuns,
        'id',
        (run, { body }) => appsOnly() ?? checkProblem(body, ['summary']) ?? reply(200, applyCheck(run, body)),
      ),
    ],
    ['GET', `${repo}/check-runs/(\\d+)`, withItem(checkRuns, 'id', (run) => reply(200, checkView(run)))],
    ['GET', `${repo}/commits/([^/]+)/check-runs`, listChecks],
    ['GET', `${repo}/compare/(\\w+\\.{3}\\w+)`, compare],
    ...artifactRoutes,
  ].map(([method, pattern, handle]) => ({ method, pattern: new RegExp(`^${pattern}$`), handle }));

  function answer({ method, path, headers, body }, url, raw) {
    const credential = headers.authorization?.split(' ')[1];
    if (path.startsWith(TWIRP)) {
      if (credential !== runtimeToken) return twirpError(401, 'unauthenticated', 'invalid token');
    } else if (!path.startsWith('/blob/') && credential !== token) return restError(401, 'Bad credentials');
    if (readOnly && method !== 'GET' && path.startsWith('/repos/')) return restError(...refusal);
    const route = routes.find((candidate) => candidate.method === method && candidate.pattern.test(path));
    if (!route) return notFound();
    if (body === null) return restError(400, 'Problems parsing JSON');
    try {
      return route.handle({ url, body, raw, headers }, route.pattern.exec(path)[1]);
    } catch (error) {
      return restError(500, `The stand-in could not handle this request: ${error.message}`);
    }
  }

  function routeOf(path) {
    if (!enterprise) return path;
    return /^\/api(?:\/v3(?=\/repos)|(?=\/graphql))(.*)/.exec(path)?.[1] ?? '/nowhere';
  }

  const server = createServer(async (req, res) => {
    const chunks = await req.toArray().catch(() => null);
    if (!chunks) return; // The client went away.
    const url = new URL(origin + req.url),
      raw = Buffer.concat(chunks);
    const entry = {
      method: req.method,
      path: routeOf(url.pathname),
      query: Object.fromEntries(url.searchParams),
      headers: req.headers,
      body: {},
    };
    try {
      if (raw.length && req.method !== 'PUT') entry.body = JSON.parse(raw);
    } catch {
      entry.body = null;
    }
    const fault = takeFault(entry.method, entry.path);
    let result = !fault || fault.after ? answer(entry, url, raw) : undefined;
    if (fault) {
      const message = fault.message ?? STATUS_CODES[fault.status];
      const error = entry.path.startsWith(TWIRP)
        ? twirpError(fault.status, 'internal', message)
        : restError(fault.status, message);
      result = { ...error, headers: fault.headers };
    }
    requests.push({ ...entry, status: fault?.drop ? 0 : result.status, faulted: Boolean(fault) });
    if (fault?.drop) return void res.destroy();
    res.writeHead(result.status, {
      ...(result.body && { 'content-type': 'application/json; charset=utf-8' }),
      ...result.headers,
    });
    res.end(Buffer.isBuffer(result.body) ? result.body : result.body && JSON.stringify(result.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  // @actions/artifact takes any server but github.com, *.ghe.com and *.localhost for GHES and refuses to run.
  const serverUrl = `http://github.localhost:${server.address().port}`;
  for (const comment of seed.comments ?? []) addComment(comment);
  for (const fault of seed.faults ?? []) fail(fault);

  return {
    url: origin,
    token,
    login,
    pulls,
    comments,
    checkRuns,
    artifacts,
    requests,
    addComment,
    startRun,
    fail,
    env: {
      GITHUB_API_URL: enterprise ? `${origin}/api/v3` : origin,
      GITHUB_SERVER_URL: enterprise ? origin : serverUrl,
      GITHUB_REPOSITORY: repository,
      GITHUB_TOKEN: token,
      ACTIONS_RESULTS_URL: `${origin}/`,
      ACTIONS_RUNTIME_TOKEN: runtimeToken,
      NO_PROXY: '127.0.0.1,localhost',
      no_proxy: '127.0.0.1,localhost',
    },
    /** As "Re-run failed jobs": earlier artifacts stay, and their names may be used again. Returns the attempt number. */
    rerun,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
