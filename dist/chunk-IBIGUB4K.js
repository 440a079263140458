import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/property-tests/libraries/type-text.ts
function splitTopLevel(text, separator) {
  const parts = [""];
  let depth = 0;
  for (const [token] of text.matchAll(/"[^"]*"|'[^']*'(?!\w)|->|./gs)) {
    if (/^[([<]$/.test(token)) depth++;
    else if (/^[)\]>]$/.test(token)) depth--;
    parts.push(depth === 0 && token === separator ? "" : parts.pop() + token);
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}
function genericParts(text) {
  const match = /^(?:\w+(?:\.|::))*(\w+)\s*(?:[[<](.*)[\]>])?$/s.exec(text.trim());
  return [match?.[1] ?? "", splitTopLevel(match?.[2] ?? "", ",")];
}
function allOf(items) {
  return items.includes(null) ? null : items;
}
function indent(lines, by) {
  return lines.map((line) => by + line);
}

export {
  splitTopLevel,
  genericParts,
  allOf,
  indent
};
