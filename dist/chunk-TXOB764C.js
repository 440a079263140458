import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/languages/go/templates.ts
function templateMembers(text) {
  const actions = text.split("{{").slice(1);
  return actions.flatMap((action) => action.split("}}", 1)[0]?.match(new RegExp("(?<=\\.)\\p{Lu}[\\p{L}\\p{N}_]*", "gu")) ?? []);
}

export {
  templateMembers
};
