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
