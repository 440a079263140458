// Private repositories, Enterprise Server and proxies. The token goes where it must, and nowhere else.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { git, gitEnv, scratchFolder } from '../support/repository.ts';
import { changedFiles, NO_ARTIFACT, pullRequest } from './scenario.ts';

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Serves a repository over git's HTTP protocol. Like GitHub, it takes exactly one right credential. */
function privateGitServer(root, credential) {
  return createServer(async (request, response) => {
    const given = request.headersDistinct.authorization ?? [];
    if (given.length !== 1 || given[0] !== `basic ${credential}`)
      return response.writeHead(given.length > 1 ? 400 : 401).end();
    const [path, query = ''] = request.url.split('?');
    const env = {
      ...process.env,
      ...gitEnv,
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol'],
      PATH_INFO: path,
      QUERY_STRING: query,
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
    };
    const { stdout } = spawnSync('git', ['http-backend'], { env, input: await buffer(request) });
    response.writeHead(200, { 'content-type': /Content-Type: (.*)\r/.exec(stdout.toString())[1] });
    response.end(stdout.subarray(stdout.indexOf('\r\n\r\n') + 4));
  });
}

it.each([false, true])('fetches from a private repository with persist-credentials: %s', async (isPersisted) => {
  const { origin, github, workspace, run } = await pullRequest();
  const credential = Buffer.from(`x-access-token:${github.token}`).toString('base64');
  const server = await listen(privateGitServer(origin.root, credential));
  git(workspace, 'remote', 'set-url', 'origin', `${server}/.git`);
  if (isPersisted) git(workspace, 'config', `http.${server}/.extraheader`, `AUTHORIZATION: basic ${credential}`);
  const configBefore = readFileSync(join(workspace, '.git/config'), 'utf8');
  const trace = join(scratchFolder(), 'trace');

  const { log, summary, report } = await run(NO_ARTIFACT, { env: { GITHUB_SERVER_URL: server, GIT_TRACE: trace } });

  expect(changedFiles(report)).toEqual(['src/cart.js']);
  expect(readFileSync(join(workspace, '.git/config'), 'utf8')).toBe(configBefore);
  const argumentLists = readFileSync(trace, 'utf8');
  expect(argumentLists).toContain('git fetch');
  // The runner consumes this one line, and shows no trace of it.
  const shown = log.replace(`::add-mask::${credential}`, '');
  for (const text of [argumentLists, shown, summary, JSON.stringify([report, github.comments, github.checkRuns])]) {
    expect(text).not.toContain(github.token);
    expect(text).not.toContain(credential);
  }
});

it('works on Enterprise Server, where only the artifact cannot be written', async () => {
  const { github, run } = await pullRequest({ enterprise: true });
  await run(NO_ARTIFACT);
  const { status, warnings } = await run();
  expect([status, github.comments.length, github.checkRuns.length]).toEqual([0, 1, 2]);
  expect(github.comments[0].body).toContain(`](${github.url}/acme/widgets/blob/`);
  expect(warnings.at(-1)).toMatch(/^Cannot write the artifact.*GHES.*"artifact: false"/);
  expect(warnings.join()).not.toContain('comment');
});

it("sends API requests through the runner's proxy", async () => {
  const { github, run } = await pullRequest();
  const { port } = new URL(github.url);
  const tunnels = [];
  const proxy = createServer().on('connect', (request, client) => {
    tunnels.push(request.url);
    const upstream = connect(Number(port), '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
    client.on('error', () => upstream.destroy()).pipe(upstream);
    upstream.on('error', () => client.destroy()).pipe(client);
  });
  // The client never uses a proxy for 127.0.0.1, so the stand-in goes by its other name.
  const env = { GITHUB_API_URL: `http://github.localhost:${port}`, http_proxy: await listen(proxy) };
  expect((await run(NO_ARTIFACT, { env })).warnings).toEqual([]);
  expect(new Set(tunnels)).toEqual(new Set([`github.localhost:${port}`]));
  expect([github.comments.length, github.checkRuns.length]).toEqual([1, 1]);
});
