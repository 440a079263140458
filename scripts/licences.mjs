// The licence notices of every package that has code or a .wasm file in the bundle.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice|third-?party-?notices?)([.-].*)?$/i;

/** `metafile` is esbuild's account of a build in `root`. Throws if a package has no licence. */
export function licenceNotices(root, metafile) {
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input)?.[0] ?? []));
  const notices = new Set([...folders].map((folder) => noticeOf(join(root, folder))));
  return `${[...notices].sort().join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => NOTICE_FILE.test(file))
    .sort()
    .map((file) => readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim());
  if (texts.length === 0) {
    // With no file, the manifest must name the terms. npm's `UNLICENSED` means that no use is permitted.
    if (!/^[\w.-]+$/.test(license ?? '') || license === 'UNLICENSED')
      throw new Error(`${name} ${version} has no licence, so it cannot be bundled. Remove what imports it.`);
    const holder = author?.name ?? author;
    texts.push(`The package has no licence file.${holder ? ` Its author is ${holder}.` : ''}`);
    texts.push(`The terms that it names: https://spdx.org/licenses/${license}.html`);
  }
  return [`${name} ${version} (${license ?? 'see below'})`, ...texts].join('\n\n');
}
