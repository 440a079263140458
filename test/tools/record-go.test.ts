// `record` with the real `go test`. Building takes most of the time, so several rules share one module.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { runCli } from '../support/cli.ts';
import { goModule } from '../support/go.ts';
import { ranBy, record } from '../support/recording.ts';
import { git, newRepository, write } from '../support/repository.ts';

const casesOf = ({ tests }, valueFor) =>
  Object.fromEntries(tests.flatMap(({ cases }) => cases.map((each) => [each.name, valueFor(each)])));

/** The commands that `run-changed` gives for one edit, which is then undone. */
function commandsFor(root: string, path: string, from: string, to: string) {
  write(root, { [path]: readFileSync(join(root, path), 'utf8').replace(from, to) });
  const { stdout } = runCli(root, ['run-changed', '--base-ref', 'HEAD', '--dry-run']);
  git(root, 'checkout', '--', path);
  return stdout.trim().split('\n');
}

const APP = `
== app/app.go
import ("os"; "sync")
var rate = sync.OnceValue(load)
func load() int { return 20 }
func a() int { return 1 }
func b() int { return 2 }
func Stop() { _ = "stop" }
func Read(path string) { os.ReadFile(path) }
func Serve(path string) int {
	switch path {
	case "a": return a() + rate()
	case "b": return b()
	}
	return rate()
}
== app/app_test.go
func TestA(t *testing.T) { Serve("a") }
func TestB(t *testing.T) { Serve("b") }
func TestRate(t *testing.T) { Serve("") }`;

it('records each test in a process of its own, and selects single tests', () => {
  const root = newRepository(
    goModule(`${APP}
== app/more_test.go
import "os"
func help() { Serve("b") }
func TestHelped(t *testing.T) { help() }
func TestRead(t *testing.T) { os.Chdir(".."); os.ReadFile("data/rates.csv"); os.ReadDir("api") }
== data/rates.csv
20
== db/main_test.go
import ("os"; "example.com/shop/app")
func TestMain(m *testing.M) { os.ReadFile("../data/rates.csv"); code := m.Run(); app.Stop(); os.Exit(code) }
== db/db_test.go
func TestDb(t *testing.T) {}
== api/go.mod
module example.com/api
go 1.26
require example.com/shop v0.0.0
replace example.com/shop => ../
== api/api_test.go
import "example.com/shop/app"
func TestApi(t *testing.T) { app.Serve("a") }`),
  );
  const { status, recording } = record(root);
  expect([status, recording.runtimes[0].name, git(root, 'status', '--porcelain')]).toEqual([0, 'Go', '']);
  expect(casesOf(recording, (each) => ranBy(each).join().replaceAll('app/app.go ', ''))).toMatchObject({
    TestA: 'Serve,a,load',
    TestB: 'Serve,b',
    TestRate: 'Serve,load',
    TestApi: 'Serve,a,load',
  });
  expect(casesOf(recording, ({ read, listed }) => [read, listed]).TestRead).toEqual([['data/rates.csv'], ['api']]);

  expect(commandsFor(root, 'app/app.go', 'return 2 ', 'return 3 ')).toEqual([
    "go test ./app -run '^(TestB|TestHelped)$'",
  ]);
  expect(commandsFor(root, 'app/app.go', 'return 1 ', 'return 3 ').sort()).toEqual([
    '(cd api && go test .)',
    "go test ./app -run '^(TestA)$'",
  ]);
  // TestMain's own calls and reads are in no test's profile or log.
  expect(commandsFor(root, 'app/app.go', '"stop"', '"end"')).toContain('go test ./db');
  expect(commandsFor(root, 'data/rates.csv', '20', '21').sort()).toEqual([
    "go test ./app -run '^(TestRead)$'",
    'go test ./db',
  ]);
});

it('leaves to the static analysis a test that fails, is skipped, starts a process or needs another', () => {
  const root = newRepository(
    goModule(`${APP}
func TestSkipped(t *testing.T) { t.Run("x", func(t *testing.T) { t.Skip() }) }
== app/child_test.go
import "os/exec"
func TestChild(t *testing.T) { exec.Command("true").Run(); Serve("") }
== bad/bad_test.go
func TestFails(t *testing.T) { t.Fail() }
func TestPasses(t *testing.T) {}
== order/order_test.go
var ready bool
func TestFirst(t *testing.T) { ready = true }
func TestSecond(t *testing.T) { if !ready { t.Fail() } }
== state/state_test.go
import "example.com/shop/app"
var ready bool
func TestSets(t *testing.T) { ready = true }
func TestUses(t *testing.T) { if ready { app.Stop() } }`),
  );
  const { status, stdout, recording } = record(root);
  expect([status, stdout.match(/^FAIL\t\S+/gm)]).toEqual([1, ['FAIL\texample.com/shop/bad']]);
  expect(casesOf(recording, ({ outcome, unfollowed }) => (unfollowed ? 'unfollowed' : outcome))).toMatchObject({
    TestA: 'passed',
    TestSkipped: 'skipped',
    TestChild: 'unfollowed',
    TestFails: 'failed',
    TestPasses: 'passed',
  });
  expect(recording.tests.find(({ file }) => file === 'order/order_test.go')).toMatchObject({
    outcome: 'partial',
    byCase: false,
  });
  expect(commandsFor(root, 'app/app.go', 'return 1 ', 'return 3 ')).toEqual([
    "go test ./app -run '^(TestA|TestSkipped|TestChild)$'",
  ]);
  expect(commandsFor(root, 'app/app.go', '"stop"', '"end"')).toContain('go test ./state');
});

it('writes the profile that the tests would write without it, or refuses', () => {
  const root = newRepository(goModule(`${APP}\n== app/child_test.go\nimport _ "os/exec"\n== .gitignore\n*.out`));
  expect(record(root, ['--', '-coverprofile=c.out']).stderr).toContain('Give --with-coverage');
  const profile = () => readFileSync(join(root, 'coverage.out'), 'utf8');
  record(root, ['--with-coverage']);
  const recorded = profile();
  write(root, {
    'app/app_test.go': readFileSync(join(root, 'app/app_test.go'), 'utf8').replace('Serve("")', 'Serve("c")'),
  });
  runCli(root, ['run-changed', '--base-ref', 'HEAD', '--no-recording', '--with-coverage']);
  expect(recorded).toBe(profile());
});

it("marks every record as partial under the user's filter", () => {
  const { recording } = record(newRepository(goModule(APP)), ['--', '-run', 'TestA']);
  expect(recording.tests.map(({ outcome }) => outcome)).toEqual(['partial']);
});
