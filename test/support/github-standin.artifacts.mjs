// The stand-in's artifacts: the results service that takes uploads, and the REST routes that give them back.
import { createHash, randomUUID } from 'node:crypto';
import { notFound, now, paginate, reply, restError, twirpError } from './github-standin.rules.mjs';

export const TWIRP = '/twirp/github.actions.results.api.v1.ArtifactService';

const REPOSITORY_ID = 1;

/** `repo` is the pattern of the repository's REST path. */
export function artifactService(repo) {
  const artifacts = [];
  const uploads = new Map(); // Created but not yet finalized, by id.
  let nextId = 5000;
  let attempt = 1;
  /** The run that uploads from now on. */
  let run = {
    id: 7,
    event: 'pull_request',
    head_branch: 'topic',
    head_sha: 'a'.repeat(40),
    head_repository_id: REPOSITORY_ID,
  };
  const runs = [run];
  const isCurrent = (artifact) => artifact.attempt === attempt && artifact.run === run;

  /** `fields` are GitHub's: `event`, `head_branch`, `head_sha`, and `head_repository_id` for a fork. Returns the id. */
  function startRun(fields) {
    run = { id: run.id + 1, head_repository_id: REPOSITORY_ID, ...fields };
    runs.push(run);
    return run.id;
  }

  function createArtifact({ url, body: { name, workflow_run_backend_id, workflow_job_run_backend_id, expires_at } }) {
    if ([...artifacts, ...uploads.values()].some((a) => a.name === name && isCurrent(a)))
      return twirpError(409, 'already_exists', 'an artifact with this name already exists on the workflow run');
    const id = nextId++;
    uploads.set(id, {
      id,
      name,
      attempt,
      run,
      expires_at,
      backend: { workflow_run_backend_id, workflow_job_run_backend_id },
      blocks: new Map(),
    });
    return reply(200, { ok: true, signed_upload_url: `${url.origin}/blob/artifacts/${id}?sig=${randomUUID()}` });
  }

  function putBlob({ url, raw }, id) {
    // Azure's Put Block, Put Block List and Put Blob.
    const upload = uploads.get(Number(id)),
      operation = url.searchParams.get('comp');
    if (!upload) return reply(404);
    if (operation === 'block') upload.blocks.set(url.searchParams.get('blockid'), raw);
    else if (operation !== 'blocklist') upload.zip = raw;
    else
      upload.zip = Buffer.concat(
        [...String(raw).matchAll(/<Latest>(.*?)<\/Latest>/g)].map(([, block]) => upload.blocks.get(block)),
      );
    return reply(201);
  }

  function finalizeArtifact({ body }) {
    const upload = [...uploads.values()].find((u) => u.name === body.name && isCurrent(u) && u.zip);
    if (!upload) return twirpError(404, 'not_found', 'artifact not found');
    const { blocks, ...artifact } = upload;
    uploads.delete(upload.id);
    artifacts.push({
      ...artifact,
      digest: `sha256:${createHash('sha256').update(upload.zip).digest('hex')}`,
      created_at: now(),
    });
    return reply(200, { ok: true, artifact_id: String(upload.id) });
  }

  function listArtifacts({ url }, listed) {
    const rows = listed.map(({ id, name, zip, created_at, expired = false, run: { event, ...own } = run }) => ({
      id,
      name,
      size_in_bytes: zip.length,
      created_at,
      expired,
      workflow_run: { ...own, repository_id: REPOSITORY_ID },
    }));
    return paginate(rows, url, (slice) => ({ total_count: rows.length, artifacts: slice }));
  }

  /** An expired artifact is still listed. */
  function listByName(request) {
    const name = request.url.searchParams.get('name');
    return listArtifacts(request, artifacts.filter((artifact) => artifact.name === (name ?? artifact.name)).reverse());
  }

  function getRun(_, id) {
    const found = runs.find((candidate) => candidate.id === Number(id));
    return found ? reply(200, found) : notFound();
  }

  function getBlob({ headers }, id) {
    if (headers.authorization) return reply(401);
    const artifact = artifacts.find((candidate) => candidate.id === Number(id));
    return artifact ? reply(200, Buffer.from(artifact.zip), { 'content-type': 'application/zip' }) : notFound();
  }

  // As on GitHub, the archive is on another origin.
  const redirect = ({ url }, id) =>
    artifacts.find((candidate) => candidate.id === Number(id))?.expired
      ? restError(410, 'Artifact has expired')
      : reply(302, undefined, { location: `http://localhost:${url.port}/blob/artifacts/${id}` });
  const routes = [
    ['POST', `${TWIRP}/CreateArtifact`, createArtifact],
    ['POST', `${TWIRP}/FinalizeArtifact`, finalizeArtifact],
    ['PUT', '/blob/artifacts/(\\d+)', putBlob],
    ['GET', '/blob/artifacts/(\\d+)', getBlob],
    ['GET', `${repo}/actions/runs/\\d+/artifacts`, (request) => listArtifacts(request, artifacts)],
    ['GET', `${repo}/actions/runs/(\\d+)`, getRun],
    ['GET', `${repo}/actions/artifacts`, listByName],
    ['GET', `${repo}/actions/artifacts/(\\d+)/zip`, redirect],
  ];
  return { artifacts, routes, startRun, rerun: () => ++attempt };
}
