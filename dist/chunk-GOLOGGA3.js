import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/support/words.ts
function pluralise(count, singular, plural = `${singular}s`) {
  return `${count} ${count === 1 ? singular : plural}`;
}
function shortList(items, shown) {
  const listed = items.slice(0, shown).join(", ");
  return items.length > shown ? `${listed} and ${items.length - shown} more` : listed;
}

export {
  pluralise,
  shortList
};
