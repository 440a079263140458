// Links Go files: packages, the names that they share, programs and templates.
import { posix } from 'node:path';
import { unique } from '../../../support/collections.ts';
import type { EntryPoint, Linker, LinkInput, Program } from '../../linker.ts';
import type { GoProject } from '../project/go-project.ts';
import { testFinder } from '../runner/index.ts';
import { templateMembers } from '../templates.ts';
import { codeIncluding, packageFolderOf } from './included-files.ts';
import { Packages } from './packages.ts';
import { Imports } from './resolve.ts';

export function link(input: LinkInput, project: GoProject): Linker {
  const packages = new Packages(input);
  const imports = new Imports(input, project, packages);
  const templateCalls = unique([...input.templates.values()].flatMap(templateMembers));
  return {
    resolve: (file, request) => imports.resolve(file, request),
    resolveString: () => [],
    implicitLoads: (file) => imports.loadsOfUnparsedCode(file),
    codeIncluding: (path) => codeIncluding(input, packages, path),
    packageFolderOf: (path) => packageFolderOf(packages, path),
    submodules: () => new Map(),
    moduleName: (file) => project.importPathOf(posix.dirname(file)),
    entryPoints: [
      ...packages.folders.flatMap((folder) => programsIn(input, project, packages.in(folder).sources)),
      ...templateCalls.map((name): EntryPoint => ({ kind: 'template_call', name })),
    ],
    tests: testFinder(input, project),
    unknownLoaders: [],
  };
}

/** `go build` names a program after the last part of its import path that is not a major version. */
function programsIn({ facts }: LinkInput, project: GoProject, sources: readonly string[]): Program[] {
  if (facts.get(sources[0] ?? '')?.packageName !== 'main') return [];
  return sources
    .filter((file) => facts.get(file)?.exports?.includes('main'))
    .map((file) => {
      const name = posix.basename(project.importPathOf(posix.dirname(file)).replace(/\/v\d+$/, ''));
      return { kind: 'program', name, aliases: [], entry: { file, members: ['main'] } };
    });
}
