// Small projects for the tests of manifests, lockfiles and tools' files. In each, one module imports a library.
import { changedIn } from '../../support/engine.ts';
import { newRepository, write } from '../../support/repository.ts';

export type Files = Record<string, string>;

export const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

export const PACKAGE = {
  name: 'shop',
  version: '1.0.0',
  description: 'Sells things',
  scripts: { test: 'vitest run', lint: 'eslint .' },
  dependencies: { qs: '^6.13.0' },
  devDependencies: { eslint: '^9.0.0', vitest: '^4.0.0' },
};

export const jsTest = (...imports: string[]) =>
  `${imports.map((each, index) => `import * as m${index} from '${each}';\n`).join('')}test('works', () => {});\n`;

export const JS: Files = {
  'package.json': json(PACKAGE),
  'src/query.js': "import qs from 'qs';\nexport const parse = (text) => qs.parse(text);\n",
  'src/price.js': 'export const price = () => 3;\n',
  'test/query.test.js': jsTest('../src/query.js'),
  'test/price.test.js': jsTest('../src/price.js'),
};

export const PYPROJECT = `[project]
name = "shop"
version = "1.0.0"
description = "Sells things"
dependencies = ["python-dateutil>=2.8"]

[dependency-groups]
dev = ["pytest", "ruff"]

[tool.ruff]
line-length = 100

[tool.pytest.ini_options]
addopts = "-q"
`;

export const pyTest = (line: string) => `${line}\n\ndef test_it():\n    pass\n`;

export const PYTHON: Files = {
  'pyproject.toml': PYPROJECT,
  'shop/__init__.py': '',
  'shop/query.py': 'from dateutil import parser\n',
  'shop/price.py': 'PRICE = 3\n',
  'tests/test_query.py': pyTest('import shop.query'),
  'tests/test_price.py': pyTest('import shop.price'),
};

export const ALL = ['price', 'query'];

/** The selected tests by their bare names, as in `query` for `test/query.test.js`, and the reasons. */
export async function select(base: Files, edit: Record<string, string | null>) {
  const root = newRepository(base);
  write(root, edit);
  const changed = await changedIn(root);
  const tests = changed.affected_tests.map((path) => path.replace(/^.*\/(?:test_)?|(?:\.test)?\.\w+$/g, '')).sort();
  return { tests, reason: changed.selection_reasons.join(' '), likely: changed.likely_tests };
}

/** The same for an edit that replaces some text of one file, wherever it occurs. */
export function replacing(base: Files, file: string, from: string, to: string) {
  if (!base[file].includes(from)) throw new Error(`${file} does not hold "${from}"`);
  return select(base, { [file]: base[file].replaceAll(from, () => to) });
}

export function withPackage(fields: object, others: Files = {}): Files {
  return { ...JS, 'package.json': json({ ...PACKAGE, ...fields }), ...others };
}
