// The rules that turn paths, names and titles into an order of the likely tests. The weights of the paths themselves
// are in `ranking-weights.test.ts`.
import { expect, it } from 'vitest';
import { changed, type Edit } from '../support/engine.ts';
import { parseTree } from '../support/repository.ts';

/** A file that imports `names` from `module`, with one test for each body. */
function testFile(
  path: string,
  bodies: string[],
  { names = 'total', module = '../src/price.js', title = 'works' } = {},
) {
  const tests = bodies.map((body) => `test('${title}', () => { ${body} });`);
  return [`== ${path}`, `import { ${names} } from '${module}';`, ...tests].join('\n');
}

const priceWith = (name: string) => `== src/price.js\nexport function ${name}() { return 'EDIT'; }`;
const PRICE = priceWith('total');
/** Its initialiser may throw, so an edit to it selects every test that loads the file. */
const RATE = '== src/price.js\nexport const RATE = config.rates.EDIT;';
const INDEX = "== src/index.js\nexport * from './price.js';";
const SPAWNS = { names: 'spawnSync', module: 'node:child_process' };

interface Case {
  rule: string;
  source: string[];
  /** The likeliest first. They are named so that a tie gives the wrong order. */
  tests: string[];
  /** By default, "EDIT" is replaced. */
  edit?: Edit;
}

const SCORE: Case[] = [
  {
    rule: 'namedAfter: a test that is named after the changed file beats a surer path',
    source: [PRICE],
    tests: [testFile('test/price.test.js', ['if (x) total()']), testFile('test/a.test.js', ['total()'])],
  },
  {
    rule: "titleSimilarity: a title with the changed function's name comes first",
    source: [PRICE],
    tests: [testFile('test/b.test.js', ['total()'], { title: 'has a total' }), testFile('test/a.test.js', ['total()'])],
  },
  {
    rule: 'imports: a direct import of the changed file comes first',
    source: [PRICE, INDEX],
    tests: [
      testFile('test/b.test.js', ['total()']),
      testFile('test/a.test.js', ['total()'], { module: '../src/index.js' }),
    ],
  },
  {
    rule: 'sameFolder: a test beside the changed file comes first',
    source: [PRICE],
    tests: [testFile('src/b.test.js', ['total()']), testFile('__tests__/a.test.js', ['total()'])],
  },
  {
    rule: 'UNSEEN_PATH: names order the tests that have no path, and count less than a path',
    source: [RATE, INDEX],
    tests: [
      testFile('test/z.test.js', ['if (x) check(RATE)'], { names: 'RATE', module: '../src/index.js' }),
      testFile('test/price.test.js', [''], { names: '' }),
      testFile('test/a.test.js', [''], { names: '' }),
    ],
  },
  {
    rule: 'EDITED: a changed test beats one that calls the change and is named after it',
    source: [PRICE],
    tests: [testFile('test/z.test.js', ['']), testFile('test/price.test.js', ['total()'])],
    edit: [PRICE.replace('EDIT', 'edited'), testFile('test/z.test.js', ['check()'])].join('\n'),
  },
  {
    rule: 'CASE_DECAY: further cases add a little, and do not make up for a weaker path',
    source: [PRICE],
    tests: [
      testFile('test/c.test.js', ['total()']),
      testFile('test/b.test.js', Array(6).fill('if (x) total()')),
      testFile('test/a.test.js', ['if (x) total()']),
    ],
  },
];

const ROUTES: Case[] = [
  {
    rule: 'each changed function that a test reaches adds to its score',
    source: [`${PRICE}\nexport function tax() { return 1; }`],
    tests: [
      testFile('test/b.test.js', ['total(); tax()'], { names: 'total, tax' }),
      testFile('test/a.test.js', ['total()']),
    ],
    edit: `${PRICE.replace('EDIT', 'edited')}\nexport function tax() { return 2; }`,
  },
  {
    rule: 'UNUSED_CLASS: a guessed method counts little if the test never uses its class',
    source: [RATE, 'export class Cart { sum() { return 2 * RATE; } }', 'export const sumAny = (value) => value.sum();'],
    tests: [
      testFile('test/c.test.js', ['new Cart(); sumAny(x)'], { names: 'Cart, sumAny' }),
      testFile('test/b.test.js', ['sumAny(x)'], { names: 'sumAny' }),
      testFile('test/a.test.js', [''], { names: '' }),
    ],
  },
  {
    rule: 'a mock cuts the path through the code that it replaces',
    source: [PRICE, "== src/checkout.js\nimport { total } from './price.js';\nexport const checkout = () => total();"],
    tests: [
      testFile('test/b.test.js', ['if (x) checkout()'], { names: 'checkout', module: '../src/checkout.js' }),
      `${testFile('test/a.test.js', ['checkout()'], { names: 'checkout', module: '../src/checkout.js' })}
       vi.mock('../src/checkout.js');`,
    ],
  },
  {
    rule: 'a changed constant is a target',
    source: [RATE],
    tests: [
      testFile('test/b.test.js', ['check(RATE)'], { names: 'RATE' }),
      testFile('test/a.test.js', [''], { names: '' }),
    ],
  },
  {
    rule: 'a changed test helper is a target',
    source: ['== test/support/carts.js\nexport const CART = config.carts.EDIT;'],
    tests: [
      testFile('test/b.test.js', ['check(CART)'], { names: 'CART', module: './support/carts.js' }),
      testFile('test/a.test.js', [''], { names: '', module: './support/carts.js' }),
    ],
  },
  {
    rule: 'a changed test case is not a target, so changing more cases does not move a file up',
    source: [PRICE],
    tests: [testFile('test/b.test.js', ['total()']), testFile('test/a.test.js', ['', '', ''])],
    edit: [
      PRICE.replace('EDIT', 'edited'),
      testFile('test/b.test.js', ['total(1)']),
      testFile('test/a.test.js', ['check(1)', 'check(2)', 'check(3)']),
    ].join('\n'),
  },
  {
    rule: 'code that names a changed data file is a target',
    source: ['== data/rates.csv\nEDIT', "== src/price.js\nexport const total = () => read('data/rates.csv');"],
    tests: [testFile('test/b.test.js', ['total()']), testFile('test/a.test.js', ['if (x) total()'])],
  },
  {
    rule: 'code that names a changed source file is not a target',
    source: [PRICE],
    tests: [
      testFile('test/b.test.js', ['total()']),
      testFile('test/a.test.js', ["if (x) total(); readdirSync('src')"]),
    ],
  },
];

/** A test file that calls the function `name`. */
const titled = (path: string, name: string, title: string) => testFile(path, [`${name}()`], { names: name, title });

const TITLES: Case[] = [
  {
    rule: "IN_TITLE: a word in a title counts, but less than one in the file's name",
    source: [PRICE],
    tests: [
      titled('test/total.test.js', 'total', 'works'),
      titled('test/b.test.js', 'total', 'has a total'),
      titled('test/a.test.js', 'total', 'works'),
    ],
  },
  {
    rule: 'a rare word counts more than a common one',
    source: [priceWith('parseCoupon')],
    tests: [
      titled('test/c.test.js', 'parseCoupon', 'takes a coupon'),
      titled('test/a.test.js', 'parseCoupon', 'can parse a date'),
      titled('test/b.test.js', 'parseCoupon', 'can parse a price'),
    ],
  },
  {
    rule: 'words that no test has do not weaken the match of the others',
    source: [priceWith('applySeasonalCoupon')],
    tests: [
      testFile('test/b.test.js', ['if (x) {} else applySeasonalCoupon()'], {
        names: 'applySeasonalCoupon',
        title: 'takes a coupon',
      }),
      titled('test/a.test.js', 'applySeasonalCoupon', 'works'),
    ],
  },
  {
    rule: 'a plural matches its singular',
    source: [PRICE],
    tests: [titled('test/b.test.js', 'total', 'shows totals'), titled('test/a.test.js', 'total', 'works')],
  },
  {
    rule: 'a short word that ends in s is not a plural',
    source: [priceWith('asText')],
    tests: [titled('test/b.test.js', 'asText', 'prints as JSON'), titled('test/a.test.js', 'asText', 'prints a cart')],
  },
  {
    rule: 'two words match the same words joined',
    source: [priceWith('blockQuote')],
    tests: [
      titled('test/b.test.js', 'blockQuote', 'has a blockquote'),
      titled('test/a.test.js', 'blockQuote', 'works'),
    ],
  },
];

const SORT_KEYS: Case[] = [
  {
    rule: 'a file that no command runs comes last, even if it changed',
    source: [
      PRICE,
      '== package.json\n{ "devDependencies": { "vitest": "3" } }',
      "== vitest.config.js\nexport default { test: { include: ['test/**/*.test.js'] } };",
    ],
    tests: [testFile('test/b.test.js', ['total()']), testFile('old/a.test.js', ['total()'])],
    edit: [PRICE.replace('EDIT', 'edited'), testFile('old/a.test.js', ['total(1)'])].join('\n'),
  },
  {
    rule: "a tie goes to the folder that matches the changed file's",
    source: ["== src/rpc/serve.js\nconst PORT = 'EDIT';"],
    tests: [
      testFile('test/rpc/b.test.js', ['spawnSync(process.execPath)'], SPAWNS),
      testFile('test/cli/a.test.js', ['spawnSync(process.execPath)'], SPAWNS),
    ],
  },
  {
    rule: 'any other tie goes to the first path in alphabetical order',
    source: [PRICE],
    tests: [testFile('test/a.test.js', ['total()']), testFile('test/b.test.js', ['total()'])],
  },
];

it.each([...SCORE, ...ROUTES, ...TITLES, ...SORT_KEYS].map((row) => [row.rule, row] as const))(
  '%s',
  async (_, { source, tests, edit = ['EDIT', 'edited'] }) => {
    const { likely_tests: likely } = await changed([...source, ...tests].join('\n'), edit);
    expect(likely.map(({ file }) => file)).toEqual(Object.keys(parseTree(tests.join('\n'))));
  },
);
