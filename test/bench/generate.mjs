// A seeded generator of repositories that look like real ones: packages in layers, each with modules that call their
// neighbours, classes behind interfaces, a barrel file, and a test file for every fourth module.

const MODULES_PER_PACKAGE = 80;
const FUNCTIONS_PER_MODULE = 7;
const WORDS =
  'account basket charge delivery entry filter grade holder invoice ledger market notice order parcel'.split(' ');

/** Park and Miller's generator. */
export function random(seed) {
  let state = seed;
  return (below) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % below;
  };
}

/** Calls `save(path, text)` for about `fileCount` files of 100 lines. */
export function generatePackages(save, fileCount) {
  const pick = random(1);
  save('package.json', JSON.stringify({ private: true, workspaces: ['packages/*'], devDependencies: { vitest: '*' } }));
  for (let owner = 0; owner < packageCount(fileCount); owner++) {
    const folder = `packages/p${owner}`;
    const ids = [...Array(MODULES_PER_PACKAGE).keys()];
    const dependencies = owner === 0 ? [] : [pick(owner), pick(owner)];
    save(`${folder}/package.json`, JSON.stringify({ name: `@shop/p${owner}`, main: 'dist/index.js' }));
    save(`${folder}/src/index.ts`, ids.map((id) => `export * from './m${id}';\n`).join(''));
    for (const id of ids) {
      save(`${folder}/src/m${id}.ts`, moduleText(owner, id, dependencies, pick));
      if (id % 4 === 0) save(`${folder}/test/m${id}.test.ts`, testText(owner, id, pick));
    }
  }
}

/** Every module that `generatePackages` writes, with the name of its first function. */
export function modulesOf(fileCount) {
  return Array.from({ length: packageCount(fileCount) * MODULES_PER_PACKAGE }, (_, index) => {
    const [owner, id] = [Math.floor(index / MODULES_PER_PACKAGE), index % MODULES_PER_PACKAGE];
    return { file: `packages/p${owner}/src/m${id}.ts`, name: nameOf(owner, id, 0) };
  });
}

const packageCount = (fileCount) => Math.ceil(fileCount / (MODULES_PER_PACKAGE * 1.25));

const nameOf = (owner, id, index) => `${WORDS[(id + index) % WORDS.length]}P${owner}M${id}F${index}`;

function moduleText(owner, id, dependencies, pick) {
  const from = (source, other, module) => ({ source, name: nameOf(other, module, pick(FUNCTIONS_PER_MODULE)) });
  const near = id === 0 ? [] : [pick(id), pick(id)].map((other) => from(`./m${other}`, owner, other));
  const far = dependencies.slice(0, pick(3)).map((other) => from(`@shop/p${other}`, other, pick(MODULES_PER_PACKAGE)));
  const imports = [...new Map([...near, ...far].map((entry) => [entry.name, entry])).values()];
  const callee = (index) =>
    pick(2) === 0 && index > 0 ? nameOf(owner, id, pick(index)) : (imports[pick(4)]?.name ?? 'Number');
  const type = `P${owner}M${id}`;
  return [
    ...imports.map(({ source, name }) => `import { ${name} } from '${source}';`),
    `\nexport interface Pricing${type} {\n  price(amount: number): number;\n}\n`,
    `export class Tariff${type} implements Pricing${type} {\n  private readonly seen = new Map<number, number>();\n`,
    `  price(amount: number): number {\n    this.seen.set(amount, ${nameOf(owner, id, 0)}(amount));\n    return this.seen.size;\n  }\n}\n`,
    ...Array.from({ length: FUNCTIONS_PER_MODULE }, (_, index) =>
      functionText(nameOf(owner, id, index), type, callee(index)),
    ),
  ].join('\n');
}

function functionText(name, type, callee) {
  return `/** Adds up the steps below a limit. */
export function ${name}(limit: number, pricing?: Pricing${type}): number {
  if (limit < 0) throw new RangeError('The limit is negative');
  let total = 0;
  for (const step of [1, 2, 3].filter((item) => item < limit)) {
    total += pricing ? pricing.price(step) : ${callee}(step);
  }
  const summary = { total, label: \`\${limit} steps\` };
  return Math.round(summary.total * 100) / 100;
}
`;
}

function testText(owner, id, pick) {
  const names = Array.from({ length: FUNCTIONS_PER_MODULE }, (_, index) => nameOf(owner, id, index));
  const suite = (name) => `describe('${name}', () => {
  it('adds up', () => {
    const total = ${name}(${pick(9)}, new TariffP${owner}M${id}());
    expect(total).toBeGreaterThanOrEqual(0);
  });

  it('refuses a negative limit', () => {
    const call = () => ${name}(-1);
    expect(call).toThrow(RangeError);
    expect(${name}(0)).toBe(0);
  });
});
`;
  const imports = `import { describe, expect, it } from 'vitest';\nimport { ${names.join(', ')}, TariffP${owner}M${id} } from '../src/m${id}';\n`;
  return [imports, ...names.map(suite)].join('\n');
}
