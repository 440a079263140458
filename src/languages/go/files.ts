// What the names of files and folders mean in a Go module.
import { joinPath } from '../../support/paths.ts';
import type { FileConventions } from '../language.ts';

/** The header may follow a long licence: https://go.dev/s/generatedcode. */
const GENERATED_HEADER = /^\/\/ Code generated .* DO NOT EDIT\.\r?$/m;
/** The usual mark of a program that lies among a package's files and is started by `go run gen.go`. */
const IGNORED_HEADER = /^\/\/(?:go:build| \+build) ignore\r?$/m;

export const files: FileConventions = {
  extensions: ['.go'],
  opaqueExtensions: [],
  manifests: ['go.mod'],
  folderModules: [],
  testFolders: [],
  sourceFolders: /^(?:build|coverage|dist|doc|out|target)\//,
  isProjectFile: (path) => /(?:^|\/)go\.(?:mod|work)$/.test(path),
  isCopy: isVendored,
  hintsIn(text) {
    const header = text.slice(0, Math.max(text.search(/^package\s/m), 0));
    return [
      ...(GENERATED_HEADER.test(header) ? ['written by a tool'] : []),
      ...(IGNORED_HEADER.test(header) ? ['ignored'] : []),
    ];
  },
  roleOf(path, hints) {
    if (/(?:^|\/)testdata\//.test(path)) return 'test';
    // The go command leaves out every file and folder whose name starts with `_` or `.`.
    if (/(?:^|\/)[_.]/.test(path) || hints.includes('ignored')) return 'excluded';
    if (isTestFile(path)) return 'test';
    return hints.includes('written by a tool') ? 'generated' : null;
  },
  testFileFor: (source) => source.replace(/\.go$/, '_test.go'),
  templates: /\.(?:(?:go)?html|(?:go)?tmpl|tpl)$/,
  snapshots: null,
};

export function isTestFile(path: string): boolean {
  return path.endsWith('_test.go');
}

/** It is in `package cart_test`, and so imports `cart` as any other package does. */
export function isExternalTest(path: string, facts: { packageName?: string } | undefined): boolean {
  return isTestFile(path) && facts?.packageName?.endsWith('_test') === true;
}

/** `go mod vendor` writes `modules.txt` beside the copies. A package of the module itself may also be called `vendor`. */
function isVendored(path: string, paths: ReadonlySet<string>): boolean {
  const folder = /^(?:.*?\/)??vendor(?=\/)/.exec(path)?.[0];
  return folder !== undefined && paths.has(joinPath(folder, 'modules.txt'));
}
