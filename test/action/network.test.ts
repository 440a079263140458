// Private repositories, Enterprise Server, proxies and stalled servers. The token never appears in logs or arguments.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { remoteGit } from '../../src/repo/remote.ts';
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

  const env = { GITHUB_SERVER_URL: server, GIT_TRACE: trace, DEBUG: '*' };
  const { log, summary, report } = await run(NO_ARTIFACT, { env });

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

it("fetches with the job's own git variables and settings", async () => {
  const { origin, workspace, run } = await pullRequest();
  git(workspace, 'remote', 'set-url', 'origin', join(scratchFolder(), 'moved'));
  const env = {
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: `url.${pathToFileURL(origin.root)}.insteadOf`,
    GIT_CONFIG_VALUE_0: git(workspace, 'remote', 'get-url', 'origin'),
    GIT_CONFIG_PARAMETERS: "'color.ui=never'",
    GIT_SSH_COMMAND: 'ssh',
    EDITOR: 'vi',
  };
  const { report, log } = await run(NO_ARTIFACT, { env });
  expect(changedFiles(report)).toEqual(['src/cart.js']);
  expect(log).not.toContain('simple-git');
});

it('stops a git command whose server never responds', async () => {
  const server = await listen(createServer(() => {}));
  const context = { root: scratchFolder(), env: { ...gitEnv, no_proxy: '*' } };
  await expect(remoteGit(context, ['ls-remote', server], 200)).rejects.toThrow(
    'git ls-remote failed: it made no progress for 0.2 seconds.',
  );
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
  // The client never uses a proxy for 127.0.0.1, so the stand-in is addressed by a host name.
  const env = {
    GITHUB_API_URL: `http://github.localhost:${port}`,
    http_proxy: await listen(proxy),
    no_proxy: '127.0.0.1',
  };
  expect((await run(NO_ARTIFACT, { env })).warnings).toEqual([]);
  expect(new Set(tunnels)).toEqual(new Set([`github.localhost:${port}`]));
  expect([github.comments.length, github.checkRuns.length]).toEqual([1, 1]);
});
