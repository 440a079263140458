import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/support/star-patterns.ts
function starMatch(pattern, text) {
  const [prefix = "", suffix] = pattern.split("*");
  if (suffix === void 0) return pattern === text ? "" : null;
  const fits = text.length >= prefix.length + suffix.length && text.startsWith(prefix) && text.endsWith(suffix);
  return fits ? text.slice(prefix.length, text.length - suffix.length) : null;
}
function matchesPattern(pattern, text) {
  const [first = "", ...rest] = pattern.split("*");
  const last = rest.pop();
  if (last === void 0) return pattern === text;
  if (!text.startsWith(first)) return false;
  let offset = first.length;
  for (const part of rest) {
    const found = text.indexOf(part, offset);
    if (found === -1) return false;
    offset = found + part.length;
  }
  return text.length - offset >= last.length && text.endsWith(last);
}

export {
  starMatch,
  matchesPattern
};
