import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/candidates/function-source.ts
function headOf({ text, unit }) {
  return text.slice(unit.span[0], unit.bodyStart);
}
function bodyOf({ file, text, unit }) {
  const [start, end] = [unit.bodyStart, unit.span[1]];
  const prose = [...file.facts.comments, ...file.facts.multilineLiterals].filter(([from, to]) => from >= start && to <= end).sort(([a], [b]) => a - b);
  const starts = [start, ...prose.map(([, to]) => to)];
  return starts.map((from, index) => text.slice(from, prose[index]?.[0] ?? end)).join("");
}

export {
  headOf,
  bodyOf
};
