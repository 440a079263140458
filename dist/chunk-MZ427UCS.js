import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/languages/shared/directives.ts
function directiveTokens(text, comments, facts, forTypeChecker) {
  const plain = new Set(facts.comments.map(([start]) => start));
  return comments.filter(([start]) => !plain.has(start)).map(([offset, end]) => {
    const written = text.slice(offset, end).trimEnd().replaceAll("\r\n", "\n");
    return { offset, text: written, kind: forTypeChecker?.test(written) ? "type" : "code" };
  });
}

export {
  directiveTokens
};
