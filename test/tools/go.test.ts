// The commands for Go, with the real `go test`, gotestsum and go-junit-report.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { NO_ARTIFACT, pullRequest } from '../action/scenario.ts';
import { cliJson, dist, runCli } from '../support/cli.ts';
import { goModule } from '../support/go.ts';
import { git, newRepository, parseTree, write } from '../support/repository.ts';

const sh = (cwd: string, line: string) => spawnSync('sh', ['-c', line], { cwd, encoding: 'utf8' });
const runChanged = (root: string, ...args: string[]) => runCli(root, ['run-changed', '--base-ref', 'HEAD', ...args]);
const passed = (output: string) => [...output.matchAll(/--- PASS: (\S+)/g)].map(([, name]) => name).sort();

function edit(root: string, path: string, from: string, to: string) {
  write(root, { [path]: readFileSync(join(root, path), 'utf8').replace(from, to) });
  return root;
}

const IMPORT = 'import "example.com/shop/tax"';
const SHOP = goModule(`
== .gitignore
*.out
*.xml
== tax/tax.go
func Rate() int {
	return 20
}

func Other() {}
== tax/rate_test.go
func TestRate(t *testing.T) {
	t.Run("is positive", func(t *testing.T) {})
	t.Run("is standard", func(t *testing.T) {
		if got := Rate(); got != 20 {
			t.Errorf("Rate() = %d, want 20", got)
		}
	})
}
== tax/z_test.go
func TestRateOfNothing(t *testing.T) { Other() }
== cart/cart.go
${IMPORT}
func Total() int { return tax.Rate() }
== cart/cart_test.go
func TestRate(t *testing.T) { Total() }
== cmd/shop/main.go
package main
${IMPORT}
func main() { println(tax.Rate() + int(1)) }`);
const SAME = ['return 20', 'return 10 + 10'] as const;

describe('run-changed', () => {
  it('runs the selected tests and no others, with their tags, in each module', () => {
    const root = newRepository(
      goModule(`${SHOP}
== Makefile
test:
	go test ./...
	go test -tags slow ./...
== tax/slow_test.go
//go:build slow

package tax_test
import ("fmt"; "example.com/shop/tax")
func ExampleRate() {
	fmt.Println(tax.Rate())
	// Output: 20
}
== tax/rate_plan9_test.go
func TestElsewhere(t *testing.T) { Rate() }
== go.work
go 1.26
use .
== api/go.mod
module example.com/api
go 1.26
require example.com/shop v0.0.0
replace example.com/shop => ../
== api/api_test.go
${IMPORT}
func TestApi(t *testing.T) { tax.Rate() }`),
    );
    const { status, stdout, stderr } = runChanged(edit(root, 'tax/tax.go', ...SAME), '--', '-v');
    expect([status, passed(stdout).filter((name) => !name.includes('/'))]).toEqual([
      0,
      ['ExampleRate', 'TestApi', 'TestRate', 'TestRate'],
    ]);
    expect(stderr).toMatch(/compiled only for another platform.*\[runner-not-understood\]/);
  });

  it.each([
    [
      'a program with no tests',
      'tax/tax.go',
      'func Other() {}',
      'func Other(int) {}',
      '== cmd/old/main.go\npackage main\nIMPORT\nfunc main() { tax.Other() }',
    ],
    [
      'a benchmark',
      'tax/tax.go',
      'func Other() {}',
      'func Other(int) {}',
      '== cart/b_test.go\npackage cart_test\nIMPORT\nimport "testing"\nfunc BenchmarkA(b *testing.B) { tax.Other() }',
    ],
    [
      'go vet',
      'cmd/old/main.go',
      '%s',
      '%d',
      '== cmd/old/main.go\npackage main\nimport "fmt"\nfunc main() { fmt.Printf("%s", "a") }',
    ],
  ])('fails as go test ./... does for %s, and writes no binary', (_, path, from, to, more) => {
    const root = newRepository(`${SHOP.replace('{ Other() }', '{}')}${more.replace('IMPORT', IMPORT)}`);
    const { status, stdout } = runChanged(edit(root, path, from, to));
    expect([status, stdout.match(/\[build failed\]/g)]).toEqual([1, ['[build failed]']]);
    expect(git(root, 'status', '--porcelain')).toBe(`M ${path}`);
  });

  it('joins the profiles of its commands, and only measures when asked', () => {
    const root = edit(newRepository(SHOP), 'tax/tax.go', ...SAME);
    expect([runChanged(root).status, existsSync(join(root, 'coverage.out'))]).toEqual([0, false]);
    expect(runChanged(root, '--with-coverage').stderr.match(/\$ go test/g)).toHaveLength(2);
    expect(sh(root, 'go tool cover -func coverage.out').stdout).toMatch(/Total\s+100.0%\n.*Rate\s+100.0%/);
  });

  it('gives gotestsum the results of all its commands', () => {
    const root = edit(newRepository(SHOP), 'tax/tax.go', 'return 20', 'return 21');
    const ours = `"${process.execPath}" "${join(dist, 'cli.js')}" run-changed --base-ref HEAD -- -json`;
    expect(sh(root, `gotestsum --junitfile junit.xml --raw-command -- ${ours}`).status).toBe(1);
    expect(readFileSync(join(root, 'junit.xml'), 'utf8')).toContain('<testsuites tests="4" failures="2"');
  });
});

it.each([
  ['gotestsum --junitfile junit.xml ./...', 'It does not compile, or go vet rejects it.'],
  [
    'go test -v ./... 2>&1 | go-junit-report > junit.xml',
    expect.stringMatching(/^cmd\/shop\/main.go:3:\d+: undefined: gone$/),
  ],
])('reads the failures of %s', (command, buildMessage) => {
  const root = newRepository(
    goModule(`${SHOP}
== db/main_test.go
import "os"
func TestMain(m *testing.M) { println("no database"); os.Exit(1) }
== db/db_test.go
func TestDb(t *testing.T) {}
== tax/table_test.go
func TestTable(t *testing.T) { for _, name := range []string{"a/b"} { t.Run(name, func(t *testing.T) { t.Fatal(Rate()) }) } }`),
  );
  sh(edit(edit(root, 'tax/tax.go', 'return 20', 'return 21'), 'cmd/shop/main.go', 'int(1)', 'gone'), command);
  const { failures } = cliJson(root, ['report', '--base-ref', 'HEAD', '--junit', 'junit.xml']).test_results;
  expect(failures.map(({ file, line, name, message }) => [file, line, name, message]).sort()).toEqual([
    ['cmd/shop/main.go', null, 'example.com/shop/cmd/shop [build failed]', buildMessage],
    ['db/db_test.go', null, 'example.com/shop/db [TestMain]', 'no database'],
    ['tax/rate_test.go', 5, 'TestRate/is_standard', 'rate_test.go:7: Rate() = 21, want 20'],
    ['tax/table_test.go', 3, 'TestTable/a/b', 'table_test.go:3: 21'],
  ]);
});

it('lets the Action post the selection, the coverage and the failure of a pull request', async () => {
  const base = parseTree(SHOP);
  const change = {
    'tax/tax.go': base['tax/tax.go'].replace('\treturn 20', '\tif false {\n\t\treturn 0\n\t}\n\treturn 21'),
  };
  const { github, workspace, run } = await pullRequest({
    trees: { base, change, later: { 'README.md': 'Shop.\n' } },
    coverage: null,
  });
  sh(workspace, 'gotestsum --junitfile junit.xml -- -coverprofile=coverage.out ./cart ./tax');
  const { status, errors, outputs } = await run({
    ...NO_ARTIFACT,
    junit: 'junit.xml',
    shards: 2,
    timings: 'junit.xml',
  });
  const { body } = github.comments[0];
  expect([status, errors]).toEqual([0, []]);
  expect(body).toMatch(/### testreach: 1 test failed, and it reaches `Rate`/);
  expect(body).toMatch(
    /\[`TestRate\/is_standard`\]\(\S+tax\/rate_test.go#L5\).*`rate_test.go:7: Rate\(\) = 21, want 20`/,
  );
  expect(body).toMatch(/\[`Rate`\]\(\S+\) \| \d of \d, missed \[[\d-]+\]/);
  expect(body).toContain("go test ./tax -run '^(TestRate)$'");
  const commands = JSON.parse(outputs['test-matrix']).include.map(({ command }) => command);
  expect(commands.sort().map((command) => [command, sh(workspace, command).status])).toEqual([
    ['go test ./cart', 0],
    ["go test ./tax -run '^(TestRate)$'", 1],
  ]);
});
