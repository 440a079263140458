// Finds the style sheets, templates and settings files that name a changed file: `@import './colours.css'`,
// `{% include "footer.md" %}`, `class=shop.logs.Formatter`. Their text is searched, and not parsed.
import { posix } from 'node:path';
import { isProjectFile, languageOf, opaqueLanguageOf } from '../../languages/index.ts';
import type { Linker } from '../../languages/linker.ts';
import { append, at, groupBy, memoize, reachableFrom, unique } from '../../support/collections.ts';
import { foldersAbove, joinPath } from '../../support/paths.ts';
import { readTexts } from '../../workspace/project-models.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { findImporters } from './importers.ts';

/** For each changed path, the files that name it, or name one that does. For code, also those that name an importer. */
export type FileReferences = ReadonlyMap<string, readonly string[]>;

const STYLE_SHEET = /\.(?:css|pcss|s[ac]ss|less|styl)$/;
const TEMPLATE = /\.(?:html?|jinja2?|j2|mako|njk|hbs|handlebars|mustache|ejs|pug|liquid|twig|tera|te?mpl|tpl)$/;
const SETTINGS = /\.(?:ini|cfg|conf|toml|ya?ml|json[c5]?|xml|properties)$/;
/** Formats that can include a file of their own kind, but cannot name code. */
const OTHER_DATA = /\.(?:graphql|gql|proto|sql|xsd|glsl|wgsl)$/;
/** In these, a name counts only on a line that includes it, since a link does not make the target part of the text. */
const TEXT = /\.(?:md|markdown|rst|adoc|txt)$/;
const INCLUDING_LINE = /\{[%{]|include::|@include\b|^-[rc] /;
const LOCKFILE = /[.-]lock\.\w+$/;
/** A word that could be a path or a dotted name. */
const WORD = /[\p{L}\p{N}_@~./-]+(?::[A-Za-z_][\w.]*)?/gu;

const MAX_FILES = 2000;
/** In characters. A longer file is a data set or a tool's output. */
const MAX_LENGTH = 200_000;

export async function findFileReferences(workspace: Workspace, changed: readonly string[]): Promise<FileReferences> {
  const texts = await readTexts(workspace.snapshot, filesToSearch(workspace, changed));
  if (texts.size === 0) return new Map();
  const importersOf = findImporters(workspace);
  const usersOf = (path: string): string[] => (languageOf(path) ? importersOf(path) : [path]);
  const wanted = unique([...changed.flatMap(usersOf), ...texts.keys()]);
  const direct = directReferrers(workspace, texts, wanted);
  return new Map(
    changed.map((path) => {
      // A page that names a script runs it only in a browser, and a browser test may load any source already.
      const counts = (referrer: string): boolean => !isCode(path) || isSettingsFile(referrer);
      const first = usersOf(path).flatMap((each) => direct.get(each) ?? []);
      const found = reachableFrom(first.filter(counts), (each) => direct.get(each)?.filter(counts) ?? []);
      return [path, [...found].filter((each) => each !== path)];
    }),
  );
}

/** Whether the file is one that makes the files which it names part of itself. */
export function isStyleSheetOrTemplate(path: string): boolean {
  return STYLE_SHEET.test(path) || TEMPLATE.test(path);
}

export function isSettingsFile(path: string): boolean {
  return SETTINGS.test(path);
}

function isCode(path: string): boolean {
  return (languageOf(path) ?? opaqueLanguageOf(path)) !== undefined;
}

/** Those in the packages of the change come first. Project files are left to the linkers, which understand them. */
function filesToSearch({ snapshot, roles, linkers }: Workspace, changed: readonly string[]): string[] {
  const hasData = !changed.every(isCode);
  const formats = hasData ? [SETTINGS, TEMPLATE, STYLE_SHEET, OTHER_DATA, TEXT] : [SETTINGS];
  const packages = new Set(changed.map(roles.packageOf));
  const distance = (path: string): number => Number(!packages.has(roles.packageOf(path)));
  return (changed.length > 0 ? snapshot.files : [])
    .filter((path) => formats.some((format) => format.test(path)))
    .filter((path) => !LOCKFILE.test(path) && !isProjectFile(path) && !roles.isSkipped(path))
    .filter((path) => ![...linkers.values()].some(({ inheritedSettings }) => inheritedSettings?.has(path)))
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, MAX_FILES);
}

/** For each of `wanted`, the files among `texts` that name it. */
function directReferrers(
  workspace: Workspace,
  texts: ReadonlyMap<string, string>,
  wanted: readonly string[],
): Map<string, string[]> {
  const byStem = groupBy(wanted, stemOf);
  const styleSheetsIn = groupBy(
    wanted.filter((path) => STYLE_SHEET.test(path)),
    (path) => posix.basename(workspace.roles.packageOf(path)),
  );
  const linkers = unique(wanted.map(languageOf)).flatMap(
    (language) => (language && workspace.linkers.get(language)) ?? [],
  );
  const stemOfWord = memoize(stemOf);
  const referrers = new Map<string, string[]>();
  for (const [referrer, text] of texts) {
    const named = wordsIn(referrer, text).flatMap((word) => [
      ...(byStem.get(stemOfWord(word)) ?? []).filter((path) => namesPath(workspace, referrer, word, path)),
      // `@import '@shop/theme'` may mean any style sheet of that package, depending on its manifest.
      ...(STYLE_SHEET.test(referrer) && /^[@~].*\//.test(word)
        ? (styleSheetsIn.get(word.split('/')[1] ?? '') ?? [])
        : []),
      ...linkers.flatMap((linker) => modulesNamed(workspace, linker, referrer, word)),
    ]);
    for (const path of unique(named)) append(referrers, path, referrer);
  }
  return referrers;
}

function wordsIn(path: string, text: string): string[] {
  if (text.length > MAX_LENGTH) return [];
  const lines = text.split('\n');
  const searched = TEXT.test(path) ? lines.filter((line) => INCLUDING_LINE.test(line)) : lines;
  // A word with no dot or slash is a name only where the extension may be left out: `@use "colours"`, `{{> footer}}`.
  const mayBeBare = (line: string): boolean =>
    isStyleSheetOrTemplate(path) && /@(?:import|use|forward)\b|\{\{#?>|\b(?:include|extends|render)\b/.test(line);
  return unique(
    searched.flatMap((line) => {
      const words = line.match(WORD) ?? [];
      return mayBeBare(line) ? words : words.filter((word) => /[./]/.test(word));
    }),
  );
}

/** The name by which an import can find the file: `colours` for `_colours.scss` and for `colours/index.scss`. */
function stemOf(path: string): string {
  return posix.basename(withoutOptionalParts(path));
}

function withoutOptionalParts(path: string): string {
  return path
    .replace(/(?<=[^./])\.\w+$/, '')
    .replace(/(?<=^|\/)_(?=[^/]*$)/, '')
    .replace(/\/index$/, '');
}

function namesPath({ roles }: Workspace, referrer: string, word: string, path: string): boolean {
  const extension = posix.extname(word);
  const isShortened = extension === '' && (word.includes('/') || posix.extname(referrer) === posix.extname(path));
  if (extension !== posix.extname(path) && !isShortened) return false;
  const [written, actual] = [withoutOptionalParts(word), withoutOptionalParts(path)];
  if (foldersAbove(referrer).some((folder) => joinPath(folder, written) === actual)) return true;
  // Any other path starts at a folder that a tool is told to search, or with a package's name or an alias.
  const isSamePackage = roles.packageOf(referrer) === roles.packageOf(path);
  const rest = written.replace(/^(?:~?@[^/]*\/|~\/?|\.?\/)/, '');
  return `/${actual}`.endsWith(`/${rest}`) && (isSamePackage || rest.includes('/') || TEMPLATE.test(referrer));
}

/** A dotted name counts only if the module has that member, so that the key `shop.title` does not name `shop`. */
function modulesNamed({ files }: Workspace, linker: Linker, referrer: string, word: string): string[] {
  return linker.resolveString(referrer, word).flatMap(({ file, members: [member] = [] }) => {
    const containers = files.get(file)?.facts.containers;
    const exists = member === undefined || (containers && at(containers, 0).members.some(([name]) => name === member));
    // The member is also missing if the change removes it, but the module's own name was then spelt out.
    return exists || word.split(/[.:]/).indexOf(member) > 1 ? file : [];
  });
}
