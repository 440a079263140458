import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  fetchAndCheck,
  findKeptRecording,
  keepRecording
} from "./chunk-RIMWV6CH.js";
import "./chunk-E457BXPT.js";
import "./chunk-I7TIFA6N.js";
import "./chunk-ZLEBCZK2.js";
import "./chunk-DOHWXEVX.js";
import "./chunk-6JPRC7T7.js";
import "./chunk-VJVTTQJE.js";
import "./chunk-23M5WA75.js";
import "./chunk-GOLOGGA3.js";
import "./chunk-YXDZ2U76.js";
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
