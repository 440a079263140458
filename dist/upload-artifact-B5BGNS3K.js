import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  uploadArtifact
} from "./chunk-D5XGMRMO.js";
import "./chunk-X4JEAP2H.js";
import "./chunk-U67CV5G5.js";
import "./chunk-VA35IVHB.js";
export {
  uploadArtifact
};
