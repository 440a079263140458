// Shapes of code whose cost can grow faster than their size. Each is timed at one size and at ten times that.
import { editsOf } from './edits.mjs';
import { printRow, race, timesAsLong } from './measure.mjs';
import { generatedRepository } from './repositories.mjs';

/** A shape has numbered modules, of which the first is edited. `member` gives the text of each of the others. */
const SHAPES = {
  overrides: {
    size: 400,
    label: 'subclasses that override and call one method',
    member: (id, { subclass }) => subclass(id, 0),
  },
  inheritance: { size: 200, label: 'levels of inheritance', member: (id, { heir }) => heir(id, id - 1) },
  barrel: {
    size: 400,
    label: 'modules that import their own barrel',
    member: (id, { barrelMember }) => barrelMember(id, id >> 1),
  },
};

const TYPESCRIPT = {
  label: 'TypeScript',
  manifest: ['package.json', '{ "name": "shop", "devDependencies": { "vitest": "*" } }'],
  pathOf: (id) => `src/m${id}.ts`,
  barrel: (ids) => ['src/index.ts', ids.map((id) => `export * from './m${id}';\n`).join('')],
  first: `export class C0 {
  run(n: number): number {
    return n;
  }
  use0(other: C0): number {
    return this.run(0) + other.run(1);
  }
}
`,
  subclass: (id, base) => `import { C${base} } from './m${base}';
export class C${id} extends C${base} {
  run(n: number): number {
    return super.run(n) + ${id};
  }
  use${id}(other: C${base}): number {
    return this.run(${id}) + other.run(1);
  }
}
`,
  heir: (id, base) => `import { C${base} } from './m${base}';
export class C${id} extends C${base} {
  use${id}(other: C${base}): number {
    return this.run(${id}) + this.use${base}(other);
  }
}
`,
  barrelMember: (id, used) => `import { C0, C${used} } from './index';
export class C${id} {
  use${id}(other: C0): number {
    return new C${used}().use${used}(other);
  }
}
`,
  test: (id, hasBarrel) => [
    `test/m${id}.test.ts`,
    `import { expect, test } from 'vitest';
import { C${id} } from '../src/${hasBarrel ? 'index' : `m${id}`}';
test('uses ${id}', () => expect(new C${id}().use${id}(new C${id}())).toBeGreaterThan(0));
`,
  ],
};

const PYTHON = {
  label: 'Python',
  manifest: ['pyproject.toml', '[project]\nname = "shop"\n\n[tool.pytest.ini_options]\ntestpaths = ["tests"]\n'],
  pathOf: (id) => `shop/m${id}.py`,
  barrel: (ids) => ['shop/__init__.py', ids.map((id) => `from .m${id} import *\n`).join('')],
  first: `class C0:
    def run(self, n):
        return n

    def use0(self, other: "C0"):
        return self.run(0) + other.run(1)
`,
  subclass: (id, base) => `from .m${base} import C${base}

class C${id}(C${base}):
    def run(self, n):
        return super().run(n) + ${id}

    def use${id}(self, other: C${base}):
        return self.run(${id}) + other.run(1)
`,
  heir: (id, base) => `from .m${base} import C${base}

class C${id}(C${base}):
    def use${id}(self, other: C${base}):
        return self.run(${id}) + self.use${base}(other)
`,
  barrelMember: (id, used) => `from shop import C0, C${used}

class C${id}:
    def use${id}(self, other: C0):
        return C${used}().use${used}(other)
`,
  test: (id, hasBarrel) => [
    `tests/test_m${id}.py`,
    `from ${hasBarrel ? 'shop' : `shop.m${id}`} import C${id}

def test_uses_${id}():
    assert C${id}().use${id}(C${id}()) > 0
`,
  ],
};

const LANGUAGES = { typescript: TYPESCRIPT, python: PYTHON };

export const SHAPE_PARTS = Object.keys(SHAPES).flatMap((shape) =>
  Object.keys(LANGUAGES).map((language) => `${shape}/${language}`),
);

export function benchShapes({ builds: [{ name, cli }], rounds = 3, scaled }, parts) {
  for (const [shape, language] of parts.map((part) => part.split('/'))) {
    const sizes = [1, 10].map((factor) => factor * scaled(SHAPES[shape].size));
    const contenders = sizes.map((size) => {
      const cwd = generatedRepository(`${shape}-${language}-${size}`, (save) =>
        generate(save, shape, LANGUAGES[language], size),
      );
      editsOf(cwd, { file: LANGUAGES[language].pathOf(0), line: 2 }, []).body();
      return { name, command: [...cli, 'report', '--no-cache'], cwd, expected: /Likely tests/ };
    });
    const [small, large] = race(contenders, rounds);
    const work = (size) =>
      `\`report\`, cold, ${LANGUAGES[language].label}, ${size.toLocaleString('en')} ${SHAPES[shape].label}`;
    printRow(work(sizes[0]), [small]);
    printRow(`${work(sizes[1])} (${timesAsLong(large, small)})`, [large]);
  }
}

/** Every fourth module has a test. */
function generate(save, shape, syntax, size) {
  const ids = [...Array(size + 1).keys()];
  const hasBarrel = shape === 'barrel';
  save(...syntax.manifest);
  save(...syntax.barrel(hasBarrel ? ids : []));
  for (const id of ids) {
    save(syntax.pathOf(id), id === 0 ? syntax.first : SHAPES[shape].member(id, syntax));
    if (id % 4 === 0) save(...syntax.test(id, hasBarrel));
  }
}
