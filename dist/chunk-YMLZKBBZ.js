import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/languages/typescript/components/named-files.ts
var AT_RULE = /@(?:import|use|forward|require|reference|config|plugin)\s((?:[^;\n,]|,\s*)*)/g;
var URL_OR_COMPOSES = /\burl\(\s*["']?([^\s"'()]+)|\bfrom\s+["']([^\s"']+)/g;
var NOT_A_FILE = /^(?:[a-z]+:|\/\/|#|$|[\s\S]{1000})|[{}]/i;
function filesInStyle(style) {
  const imported = [...style.matchAll(AT_RULE)].flatMap(([, list = ""]) => {
    const quoted = quotedIn(list);
    return quoted.length > 0 || list.includes("(") ? quoted : list.split(",").map((path) => path.trim());
  });
  const others = [...style.matchAll(URL_OR_COMPOSES)].map(([, url, composed]) => url ?? composed ?? "");
  return [...imported, ...others].filter((path) => !NOT_A_FILE.test(path));
}
function quotedIn(text) {
  return [...text.matchAll(/["']([^"']*)["']/g)].map(([, content = ""]) => content);
}
function filesInAttribute(tag, { name, value }) {
  const namesFile = /^(?:src|srcset|poster)$/.test(name) || /^(?:use|image|link)$/.test(tag) && name.endsWith("href");
  if (!namesFile || !value || NOT_A_FILE.test(value.code)) return [];
  const paths = name === "srcset" ? value.code.split(",").map((each) => each.trim().split(/\s/, 1).join()) : [value.code];
  return paths.filter((path) => !NOT_A_FILE.test(path));
}

export {
  filesInStyle,
  quotedIn,
  filesInAttribute
};
