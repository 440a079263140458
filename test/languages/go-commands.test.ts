// The commands for each layout of a Go project. test/tools/go.test.ts compares them with Go itself.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readTestRuns } from '../../src/languages/go/project/runs/index.ts';
import { PLAIN_RUN } from '../../src/languages/go/project/runs/test-run.ts';
import { goCommands } from '../../src/languages/go/runner/commands.ts';
import { constraintOf, whereCompiled } from '../../src/languages/go/runner/constraints.ts';
import { isComputed } from '../../src/languages/shared/shell.ts';
import { runCli } from '../support/cli.ts';
import { changed, type Edit } from '../support/engine.ts';
import { goModule } from '../support/go.ts';
import { newRepository, write } from '../support/repository.ts';

const RATE = '== tax/tax.go\nfunc Rate() int { return 20 }';
const BODY: Edit = ['return 20', 'return 21'];
const SIGNATURE: Edit = ['Rate() int', 'Rate() uint'];
const IMPORT = 'import "example.com/shop/tax"\n';
const test = (path, name, body = 'Rate()', head = '') =>
  `\n== ${path}_test.go\n${head}func ${name}(t *testing.T) { ${body} }`;
const user = (path, name) => test(path, name, 'tax.Rate()', IMPORT);
const tagged = (constraint, path, name) => test(path, name, 'Rate()', `//go:build ${constraint}\n\npackage tax\n`);
const TESTED = RATE + test('tax/a', 'TestA');

async function resultOf(tree: string, edit: Edit = BODY) {
  const result = await changed(goModule(tree), edit);
  const commands = result.test_command.replace(/^\(s=0; | \|\| s=\$\?; exit \$s\)$/g, '').split(' || s=$?; ');
  return { commands, tests: result.affected_tests, reasons: result.selection_reasons.join(' ') };
}
const commands = async (tree: string, edit: Edit = BODY) => (await resultOf(tree, edit)).commands;

describe('the selected tests', () => {
  it('are named, unless they are all that their package has', async () => {
    const more = 'func FuzzB(f *testing.F) {}\nfunc ExampleRate() {\n// Output:\n}\nfunc BenchmarkC(b *testing.B) {}\n';
    const tree = `${RATE}${test('tax/a', 'TestA', 't.Run("x", func(t *testing.T) { Rate() })', more)}${test('tax/z', 'TestZ', '')}`;
    expect(await commands(tree + user('cart/a', 'TestA') + user('pay/a', 'TestA'))).toEqual([
      'go test ./cart ./pay',
      "go test ./tax -run '^(FuzzB|ExampleRate|TestA)$'",
    ]);
  });

  it('share a command between packages, unless that would run another test', async () => {
    const tree = (name) => TESTED + test('tax/z', name, '') + user('cart/a', 'TestC') + test('cart/z', 'TestZ', '');
    expect(await commands(tree('TestZ'))).toEqual(["go test ./cart ./tax -run '^(TestC|TestA)$'"]);
    expect(await commands(tree('TestC'))).toEqual([
      "go test ./cart -run '^(TestC)$'",
      "go test ./tax -run '^(TestA)$'",
    ]);
  });

  it('include the test that runs their suite, from another file', async () => {
    const suite = '\n== tax/s_test.go\ntype S struct{ suite.Suite }\n== tax/m_test.go\nfunc (s *S) TestM() { Rate() }';
    const others = `\n== tax/e_test.go\ntype E struct{ S }${test('tax/r', 'TestE', 'suite.Run(t, new(E))')}${test('tax/z', 'TestZ', '')}`;
    expect(await commands(RATE + suite + others, ['{ Rate() }', '{ Rate(); Rate() }'])).toEqual([
      "go test ./tax -run '^(TestE)$'",
    ]);
  });

  it('are the whole package if a file does not parse', async () => {
    expect(await commands(TESTED + test('tax/z', 'TestZ', ''), ['{ Rate() }', '{ Rate( }'])).toEqual(['go test ./tax']);
  });

  it('are divided if one list of names is too long for a command', () => {
    const wanted = Array.from({ length: 9000 }, (_, index) => `TestWithALongName${index}`);
    const patterns = goCommands(PLAIN_RUN, [{ folder: '.', module: undefined, wanted, unwanted: [] }]).map(
      ({ args }) => args[4],
    );
    expect(patterns.every(({ length }) => length < 120_000)).toBe(true);
    expect(patterns.flatMap((pattern) => pattern.slice(2, -2).split('|'))).toEqual(wanted);
  });

  it('run in their own module, without a go.work that leaves it out', async () => {
    const module = (name) =>
      `\n== ${name}/go.mod\nmodule a.com/${name}\nreplace example.com/shop => ../${user(`${name}/a`, 'TestA')}`;
    expect(await commands(`${TESTED}${module('in')}${module('out')}\n== go.work\nuse (\n.\n./in\n)`)).toEqual([
      '(cd in && go test .)',
      '(cd out && GOWORK=off go test .)',
      'go test ./tax',
    ]);
  });

  it('are shown as ./... when they are all that the only module has', async () => {
    expect((await changed(goModule(TESTED), BODY)).suite_command).toBe('go test ./...');
    expect((await changed(goModule(`${TESTED}\n== x/go.mod\nmodule x`), BODY)).suite_command).toBeNull();
  });

  it('can be given to a configured command by their folders', async () => {
    const config = '\n== .github/testreach.yml\ntest_commands:\n  - { tests: "**", run: ginkgo, files_as: folders }';
    expect(await commands(TESTED + test('tax/b', 'TestB') + user('a', 'TestA') + config)).toEqual(['ginkgo . ./tax']);
  });
});

describe('what is at least compiled', () => {
  const USERS = `${TESTED}
== cmd/shop/main.go\npackage main\nimport "example.com/shop/cart"\nfunc main() { cart.Total() }
== cart/cart.go\n${IMPORT}func Total() int { return tax.Rate() }${test('cart/a', 'TestA', '')}${test('cart/b', 'TestB', '')}
== speed/b_test.go\n${IMPORT}func BenchmarkRate(b *testing.B) { tax.Rate() }
== gen/gen.go\n// Code generated by hand. DO NOT EDIT.\n\npackage gen\n${IMPORT}func F() { tax.Rate() }
== far/far.go\nimport "example.com/shop/speed"
== _old/old.go\n${IMPORT}== tax/testdata/x.go\n${IMPORT}`;
  const ALL = ['cart/a_test.go', 'cmd/shop/main.go', 'gen/gen.go', 'speed/b_test.go', 'tax/a_test.go'];

  it('is every package that imports a changed signature, at any depth', async () => {
    const { tests, commands, reasons } = await resultOf(USERS, SIGNATURE);
    expect(tests).toEqual(ALL);
    expect(commands).toEqual(['go test ./cmd/shop ./gen ./speed ./tax', "go test ./cart -run '^(TestA)$'"]);
    expect(reasons).toContain('Only built, with no test to run: cmd/shop/main.go, gen/gen.go, speed/b_test.go.');
  });

  it.each([
    ['a body', '', BODY, false],
    ['a new function', '', ['func Rate', 'func New() {}\nfunc Rate'], false],
    ['a private signature', 'func f(a int) {}', ['a int', 'a uint'], false],
    ['a private constant', 'const limit = 1', ['= 1', '= 2'], false],
    [
      'a private constant behind an exported one',
      'const limit = 1\n== tax/b.go\nconst Limit = limit',
      ['= 1', '= 2'],
      true,
    ],
    ['a private type', 'type row struct{ A int }', ['A int', 'B int'], true],
    ['a private method', 'type T int\nfunc (T) m(a int) {}', ['a int', 'a uint'], true],
    ['a removed function', 'func Old() {}\nfunc f() {}', ['func Old() {}', ''], true],
  ])('for %s', async (_, code, edit, concernsImporters) => {
    const { tests } = await resultOf(`== tax/more.go\n${code}\n${USERS}`, edit as Edit);
    expect(tests).toEqual(concernsImporters ? ALL : ['tax/a_test.go']);
  });

  it('is the package of an edit that no test reaches', async () => {
    expect(await commands(USERS, ['{ cart.Total() }', '{}'])).toEqual(['go test ./cmd/shop']);
    expect(await commands(USERS, ['return tax.Rate()', 'return 1'])).toEqual(["go test ./cart -run '^(TestA)$'"]);
  });

  it.each([
    ['its own package', 'tax', ['go test ./cart ./tax']],
    ['an external test package, where Go allows it', 'tax_test', ['go test ./cart']],
  ])('for an import that closes a cycle through the tests of %s', async (_, name, expected) => {
    const head = `package ${name}\nimport "example.com/shop/fake"\n`;
    const tree = `${RATE}${test('tax/a', 'TestA', '', head)}\n== fake/a.go\nimport _ "example.com/shop/cart"\n== cart/cart.go\n// None.`;
    expect(await commands(tree, ['// None.', `${IMPORT}func Total() { tax.Rate() }`])).toEqual(expected);
  });

  it('includes one test that initialises a changed regular expression', async () => {
    const tree = `${RATE}\n== tax/code.go\nimport "regexp"\nvar code = regexp.MustCompile("a+")${user('cart/a', 'TestA')}${user('pay/a', 'TestA')}`;
    expect(await commands(tree, ['a+', '(a+'])).toEqual(['go test ./cart ./tax']);
  });

  it('includes the importers of a deleted file', async () => {
    expect((await resultOf(`== tax/z.go\nfunc Old() {}\n${USERS}`, { 'tax/z.go': null })).tests).toEqual(
      expect.arrayContaining(ALL),
    );
  });

  it('leaves out a folder that go.mod ignores', async () => {
    const { tests } = await resultOf(`${USERS}== go.mod\nmodule example.com/shop\nignore ./cmd\nignore gen`, SIGNATURE);
    expect(tests).toEqual(['cart/a_test.go', 'speed/b_test.go', 'tax/a_test.go']);
  });
});

const make = (...lines) => `\n== Makefile\ntest:\n${lines.map((line) => `\t${line}`).join('\n')}`;
const workflow = (job, on = 'push', name = 'ci') =>
  `\n== .github/workflows/${name}.yml\non: ${on}\njobs:\n  test: ${job}`;
const step = (run, ...rest) => workflow(`{ steps: [{ run: ${JSON.stringify(run)} }] }`, ...rest);

describe("the project's flags", () => {
  it.each(
    Object.entries({
      'a Makefile': `\n== Makefile\nGO ?= go\nFLAGS = -race\ntest: unit\nunit:\n\t@$(GO) test $(FLAGS) $(shell go list ./...)`,
      'an included file and a target variable':
        '\n== a.mk\nRUN = go test\n== Makefile\ninclude a.mk\ntest: F = -race\ntest:\n\t$(RUN) $(F) ./...',
      'a loop in a Makefile':
        make('@$(foreach d,pay tax,(cd $(d) && go test -race .) &&) true') +
        user('pay/a', 'TestA').replace('tax.Rate()', ''),
      'a shell loop': make('for d in $(DIRS); do (cd $$d && go test -race ./...); done'),
      'make that calls make': `${make('$(MAKE) -C tax unit F=-race')}\n== tax/Makefile\nunit:\n\tgo test $(F)`,
      'a Taskfile':
        '\n== Taskfile.yml\nvars: { F: -race }\ntasks:\n  test: { cmds: [{ task: unit }] }\n  unit: go test {{.F}} {{.CLI_ARGS}} ./...',
      'a justfile':
        '\n== justfile\nflags := "-race"\n\ntest: unit\n\nunit *args:\n    go test {{ flags }} {{args}} ./...',
      'a script': `${step('bash ci/run.sh')}\n== ci/run.sh\n# It's quick.\nF="-race"\ncd tax\nif true; then\n  go test $F \\\n  "$@" .\nfi`,
      'a workflow, without reports': step(
        'go test -v -race -json -coverprofile c.out -covermode=atomic -cpuprofile=p ./... | tee log',
      ),
      'a workflow with CRLF': step('go test -race example.com/shop/...').replaceAll(/(?<!yml)\n(?!=)/g, '\r\n'),
      "a workflow's variables":
        workflow(`{ env: { F: -race }, steps: [{ working-directory: "\${{ x }}/src", run: make ci }] }`) +
        '\n== Makefile\nci:\n\t$(shell which go) test $(F) ./...',
      gotestsum: step('go run gotest.tools/gotestsum@latest -f dots --junitfile a.xml --packages ./... -- -race'),
      xargs: step('go list ./... | xargs -n1 go test -race'),
      'the run that leaves no test out': make('go test -short ./...') + step('go test -race ./...'),
      'the run for each change':
        step('go test -count 50 ./...', 'schedule', 'a') + step('go test -race -run Rate ./...'),
      'the run for this package': make('go test -p 1 ./cart/...', 'go test -race ./tax'),
    }),
  )('come from %s', async (_, files) => {
    expect(await commands(TESTED + files)).toEqual(['go test -race ./tax']);
  });

  it.each([
    'go test -race -run ^$ ./...',
    'go test -race -bench . -run NONE ./...',
    'go test -race -fuzz Fuzz ./tax',
    'go test -race ./... -update',
    'GOARCH=386 go test -race ./...',
    'docker run golang go test -race ./...',
    'go test -timeout $LIMIT -tags "$(tags)" ./...',
  ])('do not come from %s', async (command) => {
    expect(await commands(TESTED + step(command))).toEqual(['go test ./tax']);
  });

  it('keep variables, and put the flags of the test binary last', async () => {
    const tree =
      TESTED + test('tax/z', 'TestZ', '') + make('GOPATH=/x TZ=UTC go test -ldflags "-X a=b" ./... -db mem -args -x');
    expect(await commands(tree)).toEqual(["TZ=UTC go test -ldflags '-X a=b' ./tax -run '^(TestA)$' -db mem -args -x"]);
  });

  it('repeat the tests if the test binary gets other flags', async () => {
    expect(await commands(TESTED + make('go test ./...', 'go test ./tax -db'))).toEqual([
      'go test ./tax',
      'go test ./tax -db',
    ]);
  });

  it('are also given to a package that no run includes', async () => {
    const root = newRepository(goModule(TESTED + make('go test -race ./cart -db=mem')));
    write(root, goModule(RATE.replace('20', '21')));
    const { stdout, stderr } = runCli(root, ['run-changed', '--base-ref', 'HEAD', '--dry-run']);
    expect([stdout, stderr]).toEqual(['go test -race ./tax\n', expect.stringContaining('[runner-not-understood]')]);
  });

  it('are read from any text without an error', async () => {
    const pieces = [
      'go test ',
      'make test',
      'task test',
      './test.sh',
      'test:',
      '\n',
      '\t',
      ' ',
      '$(',
      '${',
      '{{',
      '}}',
      ')',
      '(',
      '"',
      "'",
      'A=$(A)$(A)',
      'cd ',
      '-C ',
      '-tags',
      ': ',
      '- ',
      'tasks',
      'jobs',
      '\\',
    ];
    const text = fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }).map((parts) => parts.join(''));
    const paths = ['Makefile', 'Taskfile.yml', 'justfile', 'test.sh', '.github/workflows/a.yml'];
    const property = fc.asyncProperty(text, async (each) => {
      const runs = await readTestRuns(new Set(paths), async () => new Map(paths.map((path) => [path, each])), ['.']);
      expect(runs.flatMap(({ flags, passed, tags }) => [...flags, ...passed, ...tags]).filter(isComputed)).toEqual([]);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('build tags', () => {
  const SLOW = TESTED + tagged('slow', 'tax/s', 'TestSlow');

  it('that no run gives leave a test visibly unrun', async () => {
    const { commands, reasons } = await resultOf(SLOW);
    expect([commands, reasons]).toEqual([['go test ./tax'], expect.stringContaining('No command runs tax/s_test.go')]);
  });

  it.each([
    step('go test ./... && go test -tags=slow ./...'),
    workflow(`{ strategy: { matrix: { f: ["", -tags=slow] } }, steps: [{ run: "go test \${{ matrix.f }} ./..." }] }`),
    workflow(
      `{ strategy: { matrix: { include: [{ f: "" }, { f: -tags=slow }] } }, steps: [{ run: "go test \${{ matrix.f }} ./..." }] }`,
    ),
  ])('are given only for the tests that need them', async (runs) => {
    expect(await commands(SLOW + runs)).toEqual(['go test ./tax', "go test -tags=slow ./tax -run '^(TestSlow)$'"]);
  });

  it('may come from GOFLAGS', async () => {
    const runs = workflow('{ env: { GOFLAGS: -tags=slow, TOKEN: x }, steps: [{ run: go test ./... }] }');
    expect(await commands(SLOW + runs)).toEqual(['GOFLAGS=-tags=slow go test ./tax']);
  });

  it('that choose other product code repeat the tests which are compiled with it', async () => {
    const variants = ['fast', '!fast'].map(
      (tag, index) => `\n== cart/v${index}.go\n//go:build ${tag}\n\npackage cart\nfunc V() {}`,
    );
    const tree =
      TESTED + variants.join('') + user('cart/a', 'TestA') + make('go test ./...', 'go test -tags fast ./...');
    expect(await commands(tree)).toEqual(['go test ./cart ./tax', 'go test -tags fast ./cart']);
  });

  it('are given to compile a helper that needs them', async () => {
    const helper = '\n== tax/h_test.go\n//go:build slow\n\npackage tax\nfunc help() { Rate() }';
    const tree = TESTED + helper + make('go test ./...', 'go test -tags slow ./...');
    expect(await commands(tree, SIGNATURE)).toEqual(['go test ./tax', "go test -tags slow ./tax -run '^$'"]);
  });

  it('are dropped for a test that needs them off', async () => {
    const tree = TESTED + tagged('!race', 'tax/n', 'TestAllocs') + make('go test -race ./...');
    expect(await commands(tree)).toEqual(['go test -race ./tax', "go test ./tax -run '^(TestAllocs)$'"]);
  });

  it('for another platform keep their command, unless the package is not built here at all', async () => {
    const { commands, reasons } = await resultOf(TESTED + test('tax/a_plan9', 'TestP') + user('cart/a_plan9', 'TestP'));
    expect(commands).toEqual(["go test ./tax -run '^(TestP)$'", 'go test ./tax']);
    expect(reasons).toContain('No command runs cart/a_plan9_test.go');
  });

  it.each([
    ['plan9.go', ''],
    ['a_plan9_test.go', 'plan9'],
    ['a_plan9_arm.pb.go', 'plan9 && arm'],
    ['a_arm_plan9.go', 'plan9'],
    ['a_unix.go', ''],
  ])('come from the name %s', (name, constraint) => {
    expect(constraintOf(`x_js/${name}`, undefined)).toBe(constraint);
  });

  it('are evaluated as JavaScript evaluates the same expression', () => {
    const { expression } = fc.letrec<{ expression: string }>((tie) => ({
      expression: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom('on', 'off', '!on', '!off'),
        fc.tuple(tie('expression'), fc.constantFrom(' && ', '||'), tie('expression')).map((parts) => parts.join('')),
        tie('expression').map((inner) => `!(${inner})`),
      ),
    }));
    const property = fc.property(expression, (text) => {
      expect(whereCompiled(text, new Set(['on']))).toBe(
        new Function('on', 'off', `return ${text}`)(true, false) ? 'here' : 'never',
      );
    });
    fc.assert(property, { seed: 1 });
    expect(['off &&', '(off', 'off off'].map((text) => whereCompiled(text, new Set()))).toEqual([
      'here',
      'here',
      'here',
    ]);
  });
});
