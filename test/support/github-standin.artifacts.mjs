// The stand-in's artifacts: the results service that takes uploads, and the REST routes that give them back.
import { createHash, randomUUID } from 'node:crypto';
import { notFound, now, paginate, reply, twirpError } from './github-standin.rules.mjs';

export const TWIRP = '/twirp/github.actions.results.api.v1.ArtifactService';

/** `repo` is the pattern of the repository's REST path. */
export function artifactService(repo) {
  const artifacts = [];
  const uploads = new Map(); // Created but not yet finalized, by id.
  let nextId = 5000;
  let attempt = 1;

  function createArtifact({ url, body: { name, workflow_run_backend_id, workflow_job_run_backend_id, expires_at } }) {
    if ([...artifacts, ...uploads.values()].some((a) => a.name === name && a.attempt === attempt))
      return twirpError(409, 'already_exists', 'an artifact with this name already exists on the workflow run');
    const id = nextId++;
    uploads.set(id, {
      id,
      name,
      attempt,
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
    const upload = [...uploads.values()].find((u) => u.name === body.name && u.attempt === attempt && u.zip);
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

  function listArtifacts({ url }) {
    const rows = artifacts.map(({ id, name, zip, created_at }) => ({
      id,
      name,
      size_in_bytes: zip.length,
      created_at,
      expired: false,
    }));
    return paginate(rows, url, (slice) => ({ total_count: rows.length, artifacts: slice }));
  }

  function getBlob(_, id) {
    const artifact = artifacts.find((candidate) => candidate.id === Number(id));
    return artifact ? reply(200, Buffer.from(artifact.zip), { 'content-type': 'application/zip' }) : notFound();
  }

  const redirect = ({ url }, id) => reply(302, undefined, { location: `${url.origin}/blob/artifacts/${id}` });
  const routes = [
    ['POST', `${TWIRP}/CreateArtifact`, createArtifact],
    ['POST', `${TWIRP}/FinalizeArtifact`, finalizeArtifact],
    ['PUT', '/blob/artifacts/(\\d+)', putBlob],
    ['GET', '/blob/artifacts/(\\d+)', getBlob],
    ['GET', `${repo}/actions/runs/\\d+/artifacts`, listArtifacts],
    ['GET', `${repo}/actions/artifacts/(\\d+)/zip`, redirect],
  ];
  return { artifacts, routes, rerun: () => ++attempt };
}
