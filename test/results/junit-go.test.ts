// The rules for Go's JUnit reports that test/tools/go.test.ts cannot show without a library or a clock.
import { expect, it } from 'vitest';
import { timingsOf } from '../../src/analysis/runs/timings.ts';
import { withGoConventions } from '../../src/results/junit/go.ts';
import { parseJunit } from '../../src/results/junit/parse.ts';
import { analysed } from '../support/engine.ts';
import { goModule } from '../support/go.ts';
import { newRepository } from '../support/repository.ts';

const failure = (output?) => (output === undefined ? '' : `<failure message="Failed">${output}</failure>`);
const testCase = (name, seconds, output?) =>
  `<testcase classname="tax" name="${name}" time="${seconds}">${failure(output)}</testcase>`;
const recordsOf = (...cases) =>
  withGoConventions(parseJunit(`<testsuite name="example.com/shop/tax">${cases.join('')}</testsuite>`));

it("gives testify's message, and keeps a parent that has a failure of its own", () => {
  const testify = `=== RUN   TestA/x
    a_test.go:9: 
        \tError Trace:\t/ci/a_test.go:9
        \t            \t\t\t\t/ci/help_test.go:3
        \tError:      \tNot equal: 
        \t            \texpected: 20
        \t            \tactual  : 21
        \tTest:       \tTestA/x`;
  expect(
    recordsOf(testCase('TestA/x', 0, testify), testCase('TestA', 0, 'a_test.go:12: late')).map(
      ({ message }) => message,
    ),
  ).toEqual(['a_test.go:9: Error: Not equal: expected: 20 actual : 21', 'a_test.go:12: late']);
});

it("counts the time of subtests once, and finds a suite's method in its own file", async () => {
  const tree = `
== tax/a_test.go
func TestA(t *testing.T) {}
== tax/m_test.go
func (s *S) TestA() {}
== tax/s_test.go
type S struct{ suite.Suite }
func TestS(t *testing.T) { suite.Run(t, new(S)) }
== cart/a_test.go
func TestA(t *testing.T) {}`;
  const { graph } = (await analysed(newRepository(goModule(tree)))).analysis;
  const records = recordsOf(
    testCase('TestA/x', 2),
    testCase('TestA/y', 1),
    testCase('TestA', 3),
    testCase('TestS/TestA', 5, 'no'),
    testCase('TestS', 5, ''),
  );
  const timings = [...timingsOf(graph, [{ path: 'junit.xml', records }])];
  expect(timings.map(([{ file }, seconds]) => [file.path, seconds])).toEqual([
    ['tax/a_test.go', 3],
    ['tax/m_test.go', 5],
  ]);
});
