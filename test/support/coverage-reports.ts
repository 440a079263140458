// The projects in fixtures/coverage-reports, each with the reports that a real tool wrote.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const REPORT = /^(?:coverage|other|build)\/|(?:^|\/)target\/|^(?:coverage\.out|clover\.xml|aggregate\.xml)$/;

export function sampleProject(name: string) {
  const folder = join('fixtures/coverage-reports', name);
  const entries = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path), 'utf8')]);
  return {
    sources: Object.fromEntries(entries.filter(([path]) => !REPORT.test(path))),
    reports: Object.fromEntries(entries.filter(([path]) => REPORT.test(path))),
  };
}
