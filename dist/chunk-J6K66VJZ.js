import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/languages/python/hints.ts
var TEST_CODE = /\bdef test|\bclass \w*Test|TestCase|pytest|unittest|^assert /m;
var TEST_CASE = [/^class \w+\([^)]*Test/m, /^[ \t]+(?:async )?def test/m];
var DEFINITION = /^([ \t]*)(?:async )?(def|class) (\w+)/gm;
var NO_TEST_CODE = "noTestCode";
var HAS_TEST_CASE = "testCase";
function hintsIn(text) {
  const hints = TEST_CODE.test(text) ? [] : [NO_TEST_CODE];
  if (TEST_CASE.every((pattern) => pattern.test(text))) return [...hints, HAS_TEST_CASE];
  let owner;
  for (const [, indent, keyword, name] of text.matchAll(DEFINITION)) {
    if (indent === "") owner = keyword === "class" ? name : void 0;
    if (keyword === "def" && (indent === "" || owner)) hints.push(owner ? `def ${name} ${owner}` : `def ${name}`);
  }
  return hints;
}
function definesTests(hints, names) {
  return hints.some((hint) => {
    const [kind, name = "", owner] = hint.split(" ");
    if (kind !== "def") return kind === HAS_TEST_CASE;
    return names?.isFunction(name) === true && (owner === void 0 || names.isClass(owner));
  });
}

export {
  NO_TEST_CODE,
  hintsIn,
  definesTests
};
