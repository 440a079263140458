import { loadCoverage } from '../../src/results/coverage/load.ts';
import { scratchFolder, write } from '../support/repository.ts';

/** Loads `reports` in a folder that tracks `files`. In a report, {ROOT} stands for that folder. */
export async function load(files: string[], reports: Record<string, string | Buffer>, options = {}) {
  const root = scratchFolder();
  const fill = (content: string | Buffer) =>
    typeof content === 'string' ? content.replaceAll('{ROOT}', root.replaceAll('\\', '/')) : content;
  write(root, Object.fromEntries(files.map((file) => [file, ''])));
  write(root, Object.fromEntries(Object.entries(reports).map(([path, content]) => [path, fill(content)])));
  return loadCoverage({ root, files, patterns: Object.keys(reports), sourceRoot: null, ...options });
}

/** What reports say of src/a.ts, as plain objects. */
export async function measure(...reports: (string | Buffer)[]) {
  const coverage = await load(['src/a.ts'], Object.fromEntries(reports.map((report, index) => [`${index}`, report])));
  const { lines, branches, functions } = coverage.files.get('src/a.ts');
  return {
    lines: Object.fromEntries(lines),
    branches: Object.fromEntries([...branches].map(([line, { taken, total }]) => [line, `${taken}/${total}`])),
    functions: Object.fromEntries(functions),
  };
}

export function lcov(path: string, ...lines: string[]) {
  return [`SF:${path}`, ...lines, 'end_of_record', ''].join('\n');
}

/** `classes` holds the content of each file's <class>. */
export function cobertura(sources: string[], classes: Record<string, string>) {
  return `<?xml version="1.0" ?>
    <coverage>
      <sources>${sources.map((source) => `<source>${source}</source>`).join('')}</sources>
      <packages><package><classes>
        ${Object.entries(classes)
          .map(([path, content]) => `<class filename="${path}">${content}</class>`)
          .join('\n')}
      </classes></package></packages>
    </coverage>`;
}

/** Like `load`, for readers that need the text of the files. With no `patterns`, the usual locations are searched. */
export function loadWithSources(
  sources: Record<string, string>,
  reports: Record<string, string>,
  patterns: string[] = [],
  sourceRoot = null,
) {
  const root = scratchFolder();
  write(root, { ...sources, ...reports });
  return loadCoverage({ root, files: Object.keys(sources), patterns, sourceRoot });
}

/** For each file, its lines as "4 5! 8(1/2)": line 5 never ran, and line 8 took one of two branches. */
export function summaryOf(coverage) {
  return Object.fromEntries(
    [...coverage.files].map(([file, { lines, branches }]) => {
      const suffix = (branch) => (branch ? `(${branch.taken}/${branch.total})` : '');
      return [
        file,
        [...lines].map(([line, hits]) => `${line}${hits ? '' : '!'}${suffix(branches.get(line))}`).join(' '),
      ];
    }),
  );
}

/** `files` holds the lines of each path, as "4 5!". */
export function jacoco(files: Record<string, string>, group?: string) {
  const packages = Object.entries(files).map(([path, lines]) => {
    const [, folder = '', name] = /^(?:(.*)\/)?(.*)$/.exec(path);
    const records = (lines.match(/\S+/g) ?? []).map(
      (line) => `<line nr="${Number.parseInt(line, 10)}" ${line.endsWith('!') ? 'mi' : 'ci'}="2"/>`,
    );
    return `<package name="${folder}"><sourcefile name="${name}">${records.join('\n')}</sourcefile></package>`;
  });
  return group
    ? `<group name="${group}">${packages.join('')}</group>`
    : `<report name="a">${packages.join('')}</report>`;
}
