import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  fetchAndCheck,
  findKeptRecording,
  keepRecording
} from "./chunk-MHHOMVBZ.js";
import "./chunk-HGLNYLFR.js";
import "./chunk-Z7IUYIXN.js";
import "./chunk-GOLOGGA3.js";
import "./chunk-MTOUDO3T.js";
import "./chunk-GMSFM54Q.js";
import "./chunk-SJOSDGVD.js";
import "./chunk-NEU3BHUA.js";
import "./chunk-U67CV5G5.js";
import "./chunk-VWE7J33Q.js";
import "./chunk-R64VFNBZ.js";
import "./chunk-VA35IVHB.js";
export {
  fetchAndCheck,
  findKeptRecording,
  keepRecording
};
