// Random Go modules. The root package has many files, so names, methods and interfaces often cross them.
import { type Language, MODULES, type Rules, SMALL_FILES } from './grammar.ts';

const CODE: Rules = {
  object: [
    '&C%n%{}',
    'make%n%()',
    'make%n%()',
    'V%n%',
    '%object%.follow()',
    'V%n%.part',
    'new(C%n%)',
    'List%n%{}[0]',
    'tools.Assist()',
    'library()',
  ],
  type: ['*C%n%', 'C%n%', 'Alias%n%', 'P%n%', 'P%n%', '[]C%n%', 'tools.Tool', 'int'],
  statement: [
    'f%n%(nil)',
    'f%n%(%object%)',
    '(%object%).%method%()',
    '(%object%).%method%()',
    '(%object%).Added()',
    '{ var held %type%; held.%method%() }',
    '{ _, second := make%n%(); second.%method%() }',
    'if flag { %statement% } else { %statement% }',
    'each(f%n%)',
    'each(func() { %statement% })',
    'print(%id%, max(1, 2))',
    'mux.HandleFunc("%url%", f%n%)',
  ],
  ownStatement: ['%statement%', 'c.%method%()', 'c.part.%method%()', 'c.Added()'],
  embedded: ['', '', '*C%n%;', 'P%n%;', 'tools.Tool;'],
  signature: ['%method%()', 'follow() %type%', 'Added(given %type%)', 'String() string'],
  shape: ['struct{ %embedded% part %type% }', 'struct{ %embedded% part %type% }', 'interface{ %signature% }', 'C%n%'],
  extra: [
    'func extra%id%(given %type%) { given.%method%(); %statement% }',
    'func (c *C%n%) %signature% { %ownStatement% }',
    'func (c C%n%) %signature% { %ownStatement% }',
    'func generic%id%[T P%n%](given T) { given.%method%() }',
    'func init() { %statement% }',
    'func max(a, b int) int { %statement% }',
    'func make%n%() %type% { return %object% }',
    '//go:embed data.json\nvar data%id% string',
    'const (\n\tK%id% C%n% = iota\n\tK%id%\n)',
  ],
};

const TESTS: Rules = {
  check: [
    '%statement%',
    '%statement%',
    'if got := %object%; got != nil { t.Fail() }',
    't.Run("%method%", func(t *testing.T) { %check% })',
    'helper().%method%()',
    'exec.Command(%program%)',
    'http.Get("%url%")',
  ],
  program: ['"shop"', '"git"', 'os.Args[0]', 'program'],
  case: ['func Test%id%(t *testing.T) { %check% }', 'func (c *C%n%) Test%id%() { %ownStatement% }'],
};

const SETTINGS: Rules = {
  constraint: ['', '', '', '', '//go:build ignore\n\n', '//go:build linux\n\n'],
  toolsImport: ['"example.com/tools"', '"example.com/tools"', '. "example.com/tools"', 'tools "example.org/other"'],
  testPackage: ['shop', 'shop', 'shop', 'shop_test'],
  dependency: ['replace example.com/tools => ./tools', 'replace example.com/tools => ./tools', ''],
  configuration: ['{}', 'detect_spawns: true', 'exclude: [m%n%.go]', 'generated: [m%n%.go]'],
};

const HEADER = '%constraint%package shop\nimport %toolsImport%';
const MODULE = [
  HEADER,
  'func f%own%(given %type%) {\n\tgiven.%method%()\n\t%statement%\n}',
  'func make%own%() (%type%, %type%) {\n\treturn %object%, nil\n}',
  'type C%own% %shape%',
  'func (c *C%own%) %signature% { %ownStatement% }',
  'type P%own% interface{ %signature% }',
  'type Alias%own% = %type%',
  'type List%own% []%type%',
  'var V%own% %type% = %object%',
];

export const GO: Language = {
  rules: { ...CODE, ...TESTS, ...SETTINGS },
  // A name of the same package needs no import.
  names: /(?!)/g,
  files: [
    ...MODULES.map((own) => ({
      path: `m${own}.go`,
      own,
      items: MODULE,
      extra: 'extra',
      otherPaths: [`a${own}_test.go`, `tools/m${own}.go`],
    })),
    ...MODULES.slice(0, 3).map((id) => ({
      path: `m${id}_test.go`,
      items: ['package %testPackage%\nimport (\n"net/http"\n"os/exec"\n"testing"\n. "example.com/shop"\n)', '%case%'],
      extra: 'case',
      otherPaths: [`other/m${id}_test.go`],
    })),
    ...SMALL_FILES.map((name) => ({ path: `${name}.go`, items: [HEADER, '%extra%'] })),
    { path: 'helper_test.go', items: [HEADER, 'func helper() %type% { return %object% }'] },
    { path: 'cmd/shop/main.go', items: ['package main\nimport . "example.com/shop"', 'func main() { %statement% }'] },
    { path: 'data.json', items: ['{ "size": %id% }'], otherPaths: ['testdata/data.json'] },
    {
      path: 'tools/tools.go',
      items: [
        'package tools',
        'type Tool struct{}',
        'func (Tool) %method%() int { return %id% }',
        'func Assist() Tool { return Tool{} }',
      ],
    },
    { path: 'tools/go.mod', items: ['module example.com/tools'] },
    { path: 'go.mod', items: ['module example.com/shop\nrequire example.com/tools v0.%n%.0\n%dependency%'] },
    { path: '.github/testreach.yml', items: ['%configuration%'], isNeverBroken: true },
  ],
};
