// Code that imports a manifest, as for its `version`, is not affected by a change to another field.
import type { Node } from '../../graph/types.ts';
import { unique } from '../../support/collections.ts';
import type { Impact } from '../change/impact.ts';
import type { ProjectChange } from './project-change.ts';

export function narrowToChangedFields(
  impact: Impact,
  { differences, described, ecosystems, texts }: ProjectChange,
): Impact {
  const { file } = impact.edit;
  const own = impact.modules.find((node) => node.file.path === file);
  const [changed] =
    own && described.has(file)
      ? differences.flatMap((each) => (each.file === file && each.kind === 'fields' ? [each.fields] : []))
      : [];
  // A hub stands for a computed import, which does not show what it reads.
  if (!own || !changed || own.incoming.some(({ from }) => from.hub)) return impact;
  const maySeeChange = ({ file: { path, language } }: Node): boolean => {
    const packaging = ecosystems.find((each) => each.language === language)?.packaging;
    return packaging?.importedFields?.(texts.get(path) ?? '')?.some((field) => changed.includes(field)) ?? true;
  };
  const importers = unique(own.incoming.map(({ from }) => from.module));
  return {
    ...impact,
    modules: unique([...impact.modules.filter((node) => node !== own), ...importers.filter(maySeeChange)]),
    readers: impact.readers.filter((reader) => !importers.includes(reader.module) || maySeeChange(reader)),
  };
}
