// Bundles the CLI and the Action into a folder that runs with no node_modules. Usage: node scripts/bundle.mjs [folder]
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, transform } from 'esbuild';
import { licenceNotices } from './licences.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const outdir = process.argv[2] ? resolve(process.argv[2]) : join(root, 'dist');

/** Every name that this script writes. */
const OUR_FILE =
  /^(cli\.js|index\.js|setup\.js|worker\.js|package\.json|licenses\.txt|recorders|[\w.-]+-[A-Z0-9]{8}\.(c?js|wasm))$/;

const strangers = existsSync(outdir) ? readdirSync(outdir).filter((name) => !OUR_FILE.test(name)) : [];
if (strangers.length > 0) {
  console.error(`${outdir} would be emptied, but ${strangers[0]} in it is no part of a bundle. Name another folder.`);
  process.exit(1);
}

/** The CommonJS packages in the bundle call `require`, which an ES module does not have. */
const DEFINE_REQUIRE =
  "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);";

const SHARED_OPTIONS = {
  absWorkingDir: root,
  define: { TESTREACH_BUILD_ID: JSON.stringify(buildId()) },
  // Always the same, so that the folder which is asked for cannot reach the hashes in the names.
  outdir: 'dist',
  write: false,
  metafile: true,
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  // A UMD build, which some packages name as `main`, hides its imports from the bundler.
  mainFields: ['module', 'main'],
  // The artifact client needs this only to download, which the Action does with its own code. One of its dependencies,
  // `buffers`, has no licence.
  alias: { 'unzip-stream': './scripts/unzip-stream-stub.mjs' },
  // Importing one gives its path relative to the bundle, all of which is in one folder.
  loader: { '.wasm': 'file' },
  // Not minified, so that a user's stack trace can be read and a reviewer can see what the Action runs.
  legalComments: 'none',
};

const modules = await build({
  ...SHARED_OPTIONS,
  entryPoints: {
    index: 'src/action/main.ts',
    setup: 'src/action/setup/main.ts',
    worker: 'src/workspace/extraction/worker.ts',
  },
  splitting: true,
  banner: { js: DEFINE_REQUIRE },
});
const cli = await bundleCli();
// One CommonJS file, since `--require` loads it into every process of the project's tests.
const nodeRecorder = await build({
  absWorkingDir: root,
  entryPoints: ['src/recorders/node/preload.ts'],
  outfile: 'dist/recorders/node/preload.cjs',
  write: false,
  metafile: true,
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  legalComments: 'none',
});
const notices = licenceNotices(root, {
  outputs: { ...modules.metafile.outputs, ...cli.metafile.outputs, ...nodeRecorder.metafile.outputs },
});

rmSync(outdir, { recursive: true, force: true });
mkdirSync(outdir, { recursive: true });
for (const { path, contents } of [...modules.outputFiles, ...cli.outputFiles]) {
  writeFileSync(join(outdir, basename(path)), contents, { mode: basename(path) === 'cli.js' ? 0o755 : 0o644 });
}
writeFileSync(join(outdir, 'licenses.txt'), notices);
// Node takes a .js file for an ES module only if the nearest package.json says so.
writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }\n');
mkdirSync(join(outdir, 'recorders/node'), { recursive: true });
writeFileSync(join(outdir, 'recorders/node/preload.cjs'), nodeRecorder.outputFiles[0].contents);
copyPythonRecorder();
await bundleStarters();

/** `cli.js`, and the script that it runs. That is one function, which is given `require` and the script's own URL. */
async function bundleCli() {
  // Only an ES module can be bundled from files that use `await` at their top level, so it is converted afterwards.
  const main = await build({
    ...SHARED_OPTIONS,
    entryPoints: ['src/cli/main.ts'],
    define: { ...SHARED_OPTIONS.define, 'import.meta.url': '__scriptUrl' },
    // A script has no `import()`.
    supported: { 'dynamic-import': false },
  });
  const [module] = main.outputFiles.filter(({ path }) => path.endsWith('.js'));
  const script = `(function (require, __scriptUrl) {\n'use strict';\n${asAscii(await withRequire(module.text))}})\n`;
  const name = `cli-${createHash('sha256').update(script).digest('hex').slice(0, 8).toUpperCase()}.cjs`;
  const start = await build({
    ...SHARED_OPTIONS,
    entryPoints: ['src/cli/start.ts'],
    define: { TESTREACH_SCRIPT: JSON.stringify(name), 'import.meta.url': '__startUrl' },
  });
  const starter = `#!/usr/bin/env node\n${DEFINE_REQUIRE}\nconst __startUrl = import.meta.url;\n`;
  return {
    metafile: main.metafile,
    outputFiles: [
      ...main.outputFiles.filter((file) => file !== module),
      { path: name, contents: script },
      { path: 'cli.js', contents: starter + (await withRequire(start.outputFiles[0].text)) },
    ],
  };
}

/** Turns the imports of Node's own modules into calls of `require`, which also loads less of them. */
async function withRequire(source) {
  return (await transform(source, { format: 'cjs', target: 'node20' })).code;
}

/** ASCII is read several times faster than UTF-8. esbuild escapes strings, but not patterns or tagged templates. */
function asAscii(source) {
  return source.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** The project's own Python runs these files, so they are shipped as they are. */
function copyPythonRecorder() {
  const source = join(root, 'src/recorders/python');
  if (!existsSync(source)) return;
  for (const path of readdirSync(source, { recursive: true }).filter((path) => path.endsWith('.py'))) {
    const target = join(outdir, 'recorders/python', path);
    mkdirSync(dirname(target), { recursive: true });
    copyFileSync(join(source, path), target);
  }
}

/** Cargo starts one for each documentation example, and Go one for each package, so each is one small file that uses no package. */
function bundleStarters() {
  return build({
    absWorkingDir: root,
    entryPoints: ['src/recorders/cargo/run-doctest.ts', 'src/recorders/go/run-tests.ts'],
    outdir: join(outdir, 'recorders'),
    outExtension: { '.js': '.cjs' },
    bundle: true,
    platform: 'node',
    format: 'cjs',
    target: 'node20',
  });
}

/** Cached facts are keyed by this. It covers all of `src/`, so that moving code cannot leave any of it out. */
function buildId() {
  const sources = readdirSync(join(root, 'src'), { recursive: true }).map(
    (path) => `src/${path.replaceAll('\\', '/')}`,
  );
  const hash = createHash('sha256');
  for (const path of [...sources.filter((path) => path.endsWith('.ts')).sort(), 'package-lock.json'])
    hash.update(readFileSync(join(root, path)));
  return hash.digest('hex').slice(0, 16);
}
