import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  spanOf
} from "./chunk-LDSUQ5DO.js";
import {
  wordSet
} from "./chunk-FCW2IOKJ.js";

// src/languages/shared/http.ts
var HTTP_METHODS = wordSet("get post put patch delete head options");
var GENERAL_REQUESTS = wordSet("request fetch open inject goto visit");
var ORIGIN = /^(?:\w+:\/\/[^/]*|\*+)/;
function recordRequest(walk, node, method, url) {
  const path = url.replace(ORIGIN, (origin) => origin.startsWith("*") ? "*" : "");
  if (/^\*?\//.test(path))
    walk.facts.http.push({ kind: "request", unit: walk.unitId, span: spanOf(node), method, target: { url: path } });
}
function recordEndpoint(walk, endpoint) {
  walk.facts.http.push({ kind: "endpoint", unit: walk.unitId, ...endpoint });
}
function routerBeingDefined(walk) {
  return walk.unit.kind === "variable" ? walk.values.unit(walk.unitId) : null;
}

export {
  HTTP_METHODS,
  GENERAL_REQUESTS,
  recordRequest,
  recordEndpoint,
  routerBeingDefined
};
