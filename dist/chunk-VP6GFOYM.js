import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/languages/shared/statements.ts
var LoadTrace = class {
  onLoad = "nothing";
  reads = [];
  inspects() {
    if (this.onLoad === "nothing") this.onLoad = "inspects";
  }
  runs() {
    this.onLoad = "runs";
  }
};
function statementAt(span, fields = {}) {
  return { span, names: [], exports: [], onLoad: "nothing", reads: [], ...fields };
}
function withoutBuiltins(statements, isBuiltin) {
  const bound = new Set(statements.flatMap(({ names }) => names));
  return statements.map((each) => ({
    ...each,
    reads: each.reads.filter((name) => bound.has(name) || !isBuiltin(name))
  }));
}
function runsOnLoad(statements) {
  return statements.some(({ onLoad }) => onLoad === "runs");
}

export {
  LoadTrace,
  statementAt,
  withoutBuiltins,
  runsOnLoad
};
