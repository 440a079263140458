import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isCall,
  isMember,
  keyName,
  namesOf,
  stringOf,
  unwrap
} from "./chunk-ZM62FLIO.js";
import {
  MODULE_CONTAINER
} from "./chunk-BIBAEV6M.js";

// src/languages/typescript/extract/commonjs.ts
var WHOLE_EXPORT = "module.exports";
function declareCommonJs(walk) {
  const module = walk.container("object", "module");
  const exports = walk.values.variable("exports", wholeModule(walk, walk.values.container(MODULE_CONTAINER)));
  walk.addMember(module, "exports", walk.scope.bind("exports", exports));
  walk.scope.bind("module", walk.values.container(module));
}
function wholeModule(walk, module) {
  return walk.values.either(module, walk.values.member(module, WHOLE_EXPORT));
}
function makesRequire(wrapped) {
  const node = unwrap(wrapped);
  return isCall(node) && !isCall(node.callee) && namesOf(node.callee).at(-1) === "createRequire";
}
function requiredPath(wrapped) {
  const node = unwrap(wrapped);
  if (isMember(node)) {
    const [path, name] = [requiredPath(node.object), keyName(node.property, node.computed)];
    return path && name !== null ? [...path, name] : null;
  }
  const isRequire = isCall(node) && node.callee.type === "Identifier" && node.callee.name === "require";
  const isImport = node.type === "ImportExpression" && wrapped.type !== "ImportExpression";
  const specifier = stringOf(isRequire ? node.arguments[0] : isImport ? node.source : null);
  return specifier === null ? null : [specifier];
}
function setWholeExport(walk, value) {
  walk.addMember(MODULE_CONTAINER, WHOLE_EXPORT, value);
  walk.addBase(MODULE_CONTAINER, value);
}

export {
  WHOLE_EXPORT,
  declareCommonJs,
  wholeModule,
  makesRequire,
  requiredPath,
  setWholeExport
};
