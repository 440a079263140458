// Which modules may import which. `go.mod` does not say, so any module may import any other, except as listed here.
import { wordSet } from '../../../support/name-lists.ts';
import { matchesPattern } from '../../../support/star-patterns.ts';
import { toolTable } from '../../tools.ts';

export const TOOLS = toolTable({
  'golangci-lint': { files: '.golangci.* .custom-gcl.*', packages: 'github.com/golangci/golangci-lint*' },
  GoReleaser: { files: '.goreleaser*.y*ml goreleaser*.y*ml', packages: 'github.com/goreleaser/goreleaser*' },
  Staticcheck: { files: 'staticcheck.conf' },
  revive: { files: 'revive.toml .revive.toml' },
  govulncheck: { packages: 'golang.org/x/vuln' },
  gotestsum: { packages: 'gotest.tools/gotestsum' },
  mockery: { files: '.mockery.y*ml', packages: 'github.com/vektra/mockery*' },
  Air: { files: '.air.toml', words: '' },
  ko: { files: '.ko.y*ml', words: '' },
});

const YAML = 'gopkg.in/yaml.* go.yaml.in/yaml/*';
const TESTIFY = `github.com/stretchr/* github.com/davecgh/go-spew github.com/pmezard/go-difflib ${YAML}`;

/**
 * All that the importable packages of a common module import, at any depth. Without this, every update would select every test
 * that uses testify.
 */
const IMPORTS = Object.entries({
  'github.com/stretchr/testify': TESTIFY,
  'github.com/google/go-cmp': 'golang.org/x/xerrors',
  'gotest.tools/v3': 'github.com/google/go-cmp github.com/pkg/errors github.com/spf13/pflag golang.org/x/*',
  'go.uber.org/goleak': '',
  'go.uber.org/mock': 'golang.org/x/*',
  'github.com/golang/mock': 'golang.org/x/*',
  'github.com/davecgh/go-spew github.com/pmezard/go-difflib github.com/google/uuid github.com/pkg/errors': '',
  'github.com/spf13/pflag golang.org/x/sys golang.org/x/sync golang.org/x/time golang.org/x/xerrors': '',
  [YAML]: '',
  'golang.org/x/crypto golang.org/x/mod golang.org/x/net golang.org/x/term golang.org/x/text': 'golang.org/x/*',
}).map(([users, used]) => ({ users: [...wordSet(users)], used: [...wordSet(used)] }));

const PROGRAMS = TOOLS.flatMap(({ packages }) => packages);

export function mayImport(user: string, used: string): boolean {
  const known = IMPORTS.find(({ users }) => matchesAny(users, user));
  return known ? matchesAny(known.used, used) : !matchesAny(PROGRAMS, used);
}

function matchesAny(patterns: readonly string[], name: string): boolean {
  return patterns.some((pattern) => matchesPattern(pattern, name));
}
