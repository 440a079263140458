// Edges that run a module's top-level code: imports, and whatever else may load a module.
import { MODULE_UNIT } from '../../facts/ids.ts';
import { isPossibleLoad, type Load } from '../../languages/linker.ts';
import { at } from '../../support/collections.ts';
import { linkerOf, type SourceFile } from '../../workspace/workspace.ts';
import { isModule } from '../resolve/referents.ts';
import type { Node } from '../types.ts';
import type { EdgeContext } from './context.ts';
import { WEIGHTS } from './weights.ts';

export function connectLoads(context: EdgeContext, file: SourceFile): void {
  const { builder, possibleLoads, names, entryPoints } = context;
  const module = builder.node(file, MODULE_UNIT);
  for (const load of file.implicitLoads) connectLoad(context, module, load);
  for (const [index, { loads }] of file.resolutions.entries()) {
    const from = builder.node(file, at(file.facts.imports, index).unit);
    for (const load of loads) connectLoad(context, from, load);
  }
  for (const [unit, text] of file.facts.strings) connectString(context, builder.node(file, unit), text);
  if (file.opaque) possibleLoads.add(module, { kind: 'possible', files: entryPoints.modulesOfLanguage(file.language) });
  if (file.links.isTest) {
    possibleLoads.add(module, { kind: 'possible', files: entryPoints.nativeLibrariesFor(file.language) });
    connectUnparsedTests(context, file);
  }
  // Code that we cannot see, such as a framework's or the unparsed part of the file, may call a method of any name.
  if (file.implicitLoads.some(isPossibleLoad) || file.facts.problem !== undefined) names.addMemberName(module, '*');
}

/** Gives a test file with unparsed tests a hub as its first root. Such a test may call a method of any name. */
function connectUnparsedTests(context: EdgeContext, file: SourceFile): void {
  const { builder, names } = context;
  const loads = linkerOf(builder.workspace.linkers, file).unparsedTestLoads?.(file.path) ?? [];
  if (loads.length === 0) return;
  const hub = builder.nodes.extra(['unparsed tests', file.path]);
  for (const load of loads) connectLoad(context, hub, load);
  names.addMemberName(hub, '*');
}

function connectLoad({ builder, references, possibleLoads }: EdgeContext, from: Node, load: Load): void {
  if (isPossibleLoad(load)) {
    possibleLoads.add(from, load);
    return;
  }
  const module = builder.nodes.module(load.file);
  builder.connect(from, module, 'load', WEIGHTS.load);
  if (load.kind === 'top_level_and_exports') references.addExports(from, module.file);
}

/** A string can name a method, as in `getattr(x, "save")`, or a module, as in `new Worker("./worker.js")`. */
function connectString({ builder, references, names, resolver }: EdgeContext, from: Node, text: string): void {
  if (!text.includes('*')) names.addMemberName(from, text);
  for (const target of linkerOf(builder.workspace.linkers, from.file).resolveString(from.file.path, text)) {
    builder.connect(from, builder.nodes.module(target.file), 'load', WEIGHTS.namedInString * WEIGHTS.load);
    for (const referent of resolver.target(target)) {
      if (isModule(referent)) builder.connect(from, references.allMembersOf(referent), 'reference', WEIGHTS.guess);
      else references.addUse(from, referent, 1);
    }
  }
}
