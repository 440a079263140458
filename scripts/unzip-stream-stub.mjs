// Replaces `unzip-stream` in the bundle. See `alias` in bundle.mjs.
export default {
  Extract() {
    throw new Error('unzip-stream is not bundled. Download artifacts with downloadReport in src/github/artifact.ts.');
  },
};
