// Writes one graph of packages in each lockfile format, laid out as the real tools do.
import { json } from './projects.ts';

/** Each package's version and the names that it needs. There is one copy of each. */
export type Packages = Record<string, { version: string; needs: string[] }>;
type Write = (packages: Packages, roots: string[]) => string;

const each = (packages: Packages, write: (name: string, version: string, needs: string[]) => string) =>
  Object.entries(packages)
    .map(([name, { version, needs }]) => write(name, version, needs))
    .join('\n');
const lines = (names: string[], write: (name: string) => string, heading = '') =>
  names.length > 0 ? heading + names.map((name) => `${write(name)}\n`).join('') : '';
const ranges = (names: string[]) => Object.fromEntries(names.map((name) => [name, '*']));
const table = (packages: Packages, entry: (name: string, version: string, needs: string[]) => [string, unknown]) =>
  Object.fromEntries(Object.entries(packages).map(([name, { version, needs }]) => entry(name, version, needs)));

const pnpmRoots = (packages: Packages, roots: string[], indent: string) =>
  lines(
    roots,
    (name) => `${indent}'${name}':\n${indent}  specifier: '*'\n${indent}  version: ${packages[name].version}`,
  );
const pnpmNeeds = (packages: Packages, needs: string[]) =>
  lines(needs, (name) => `      '${name}': ${packages[name].version}`, '    dependencies:\n');
const RESOLUTION = '    resolution: {integrity: sha512-x}\n';

export const JS_FORMATS: [title: string, file: string, write: Write][] = [
  [
    'npm 1',
    'package-lock.json',
    (all) =>
      json({
        lockfileVersion: 1,
        dependencies: table(all, (name, version, needs) => [name, { version, requires: ranges(needs) }]),
      }),
  ],
  [
    'npm 3',
    'package-lock.json',
    (all) =>
      json({
        lockfileVersion: 3,
        packages: table(all, (name, version, needs) => [
          `node_modules/${name}`,
          { version, dependencies: ranges(needs) },
        ]),
      }),
  ],
  [
    'pnpm 5',
    'pnpm-lock.yaml',
    (all, roots) =>
      `lockfileVersion: 5.4\ndependencies:\n${lines(roots, (name) => `  '${name}': ${all[name].version}`)}packages:\n` +
      each(all, (name, version, needs) => `  /${name}/${version}:\n${RESOLUTION}${pnpmNeeds(all, needs)}`),
  ],
  [
    'pnpm 6',
    'pnpm-lock.yaml',
    (all, roots) =>
      `lockfileVersion: '6.0'\ndependencies:\n${pnpmRoots(all, roots, '  ')}packages:\n` +
      each(all, (name, version, needs) => `  /${name}@${version}:\n${RESOLUTION}${pnpmNeeds(all, needs)}`),
  ],
  [
    'pnpm 9',
    'pnpm-lock.yaml',
    (all, roots) =>
      `lockfileVersion: '9.0'\nimporters:\n  .:\n    dependencies:\n${pnpmRoots(all, roots, '      ')}packages:\n` +
      `${each(all, (name, version) => `  '${name}@${version}':\n${RESOLUTION}`)}snapshots:\n` +
      each(
        all,
        (name, version, needs) => `  '${name}@${version}':${needs.length > 0 ? '' : ' {}'}\n${pnpmNeeds(all, needs)}`,
      ),
  ],
  [
    'Yarn 1',
    'yarn.lock',
    (all) =>
      `# yarn lockfile v1\n\n${each(
        all,
        (name, version, needs) =>
          `"${name}@*", "${name}@>=1":\n  version "${version}"\n${lines(needs, (other) => `    "${other}" "*"`, '  dependencies:\n')}`,
      )}`,
  ],
  [
    'Yarn 4',
    'yarn.lock',
    (all) =>
      `__metadata:\n  version: 8\n\n${each(
        all,
        (name, version, needs) =>
          `"${name}@npm:*":\n  version: ${version}\n  resolution: "${name}@npm:${version}"\n` +
          lines(needs, (other) => `    "${other}": "npm:*"`, '  dependencies:\n'),
      )}`,
  ],
  [
    'Bun',
    'bun.lock',
    (all) =>
      json({
        lockfileVersion: 1,
        workspaces: { '': { name: 'shop' } },
        packages: table(all, (name, version, needs) => [
          name,
          [`${name}@${version}`, '', { dependencies: ranges(needs) }, 'sha512-x'],
        ]),
      }).replace(/\n}\n$/, ',\n}\n'),
  ],
];

const tomlEntry = (name: string, version: string) => `[[package]]\nname = "${name}"\nversion = "${version}"\n`;

export const PYTHON_FORMATS: typeof JS_FORMATS = [
  [
    'uv',
    'uv.lock',
    (all) =>
      `version = 1\n\n${each(
        all,
        (name, version, needs) =>
          `${tomlEntry(name, version)}source = { registry = "https://index.example" }\n` +
          `dependencies = [\n${lines(needs, (other) => `  { name = "${other}" },`)}]\n`,
      )}`,
  ],
  [
    'Poetry',
    'poetry.lock',
    (all) =>
      `${each(
        all,
        (name, version, needs) =>
          tomlEntry(name, version) +
          lines(needs, (other) => `${other.toUpperCase()} = "*"`, '[package.dependencies]\n'),
      )}
[metadata]\nlock-version = "2.1"\ncontent-hash = "${JSON.stringify(all).length}"\n`,
  ],
  [
    'pip-compile',
    'requirements.txt',
    (all, roots) =>
      each(all, (name, version) => {
        const users = Object.keys(all).filter((user) => all[user].needs.includes(name));
        const via = [...users, ...(roots.includes(name) ? ['-r requirements.in'] : [])];
        return `${name}==${version} \\\n    --hash=sha256:00\n    # via${via.map((user) => `${via.length > 1 ? '\n    #  ' : ''} ${user}`).join('')}`;
      }),
  ],
];

export const writeCargoLock: Write = (all, roots) =>
  `version = 4\n\n${tomlEntry('shop', '0.1.0')}dependencies = ${JSON.stringify(roots)}\n\n${each(
    all,
    (name, version, needs) =>
      `${tomlEntry(name, version)}source = "registry+https://index.example"\ndependencies = ${JSON.stringify(needs)}\n`,
  )}`;

/** `'a > b c'` gives `a`, which needs `b` and `c`. Everything is at 1.0.0, except that `updated` is at 1.1.0. */
export function graphOf(edges: string[], updated = ''): Packages {
  const rows = edges.map((row) => row.split(/ > | /));
  const needsOf = (name: string) => rows.find(([first]) => first === name)?.slice(1) ?? [];
  return Object.fromEntries(
    rows.flat().map((name) => [name, { version: name === updated ? '1.1.0' : '1.0.0', needs: needsOf(name) }]),
  );
}
