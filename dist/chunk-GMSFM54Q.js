import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/repo/content.ts
var SOURCE_LIMIT_BYTES = 2 * 1024 * 1024;
var BINARY_CHECK_BYTES = 8e3;
var WHY_UNREADABLE = {
  "too-large": `it is larger than the limit of ${SOURCE_LIMIT_BYTES / 2 ** 20} MiB`,
  binary: "it is not UTF-8 text",
  "undecoded-name": "its name is not UTF-8",
  unreadable: "it cannot be read"
};
var NO_CONTENT_ID = "none";
var utf8 = new TextDecoder();
function isUndecoded(text) {
  return text.includes("\uFFFD");
}
function contentOf(bytes) {
  return bytes.subarray(0, BINARY_CHECK_BYTES).includes(0) ? { reason: "binary" } : bytes;
}
function textOf(content) {
  return Buffer.isBuffer(content) ? utf8.decode(content) : content ?? { reason: "unreadable" };
}
function fileText(path, content) {
  return isUndecoded(path) ? { reason: "undecoded-name" } : textOf(content);
}

export {
  SOURCE_LIMIT_BYTES,
  WHY_UNREADABLE,
  NO_CONTENT_ID,
  isUndecoded,
  contentOf,
  textOf,
  fileText
};
