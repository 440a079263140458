import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  fetchAndCheck,
  findKeptRecording,
  keepRecording
} from "./chunk-KPVMNAFY.js";
import "./chunk-LDZG5FKA.js";
import "./chunk-DPWSM5PF.js";
import "./chunk-HGLNYLFR.js";
import "./chunk-5BRL5EIE.js";
import "./chunk-3I4XAJWJ.js";
import "./chunk-QV2YYZNC.js";
import "./chunk-WZQA7M4P.js";
import "./chunk-GOLOGGA3.js";
import "./chunk-EIU6KCL5.js";
import "./chunk-3TB7KD3J.js";
import "./chunk-ZCQMLIZW.js";
import "./chunk-SJOSDGVD.js";
import "./chunk-U2H5QJ53.js";
import "./chunk-VA35IVHB.js";
export {
  fetchAndCheck,
  findKeptRecording,
  keepRecording
};
