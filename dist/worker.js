import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  extractFile
} from "./chunk-VO3SH2NM.js";
import "./chunk-RNNFKIPT.js";
import "./chunk-HQFU6NM2.js";
import "./chunk-4PPFPJAU.js";
import "./chunk-GESM3EXX.js";
import "./chunk-3TB7KD3J.js";
import "./chunk-NG5NPPKI.js";
import "./chunk-QQPLXRAB.js";
import "./chunk-GYWXG766.js";
import "./chunk-LDSUQ5DO.js";
import "./chunk-ZCQMLIZW.js";
import "./chunk-SJOSDGVD.js";
import "./chunk-BIBAEV6M.js";
import "./chunk-FCW2IOKJ.js";
import "./chunk-U2H5QJ53.js";
import "./chunk-VA35IVHB.js";

// src/workspace/extraction/worker.ts
import { parentPort } from "node:worker_threads";
parentPort?.on("message", async (jobs) => {
  const results = [];
  for (const { path, text, role } of jobs) results.push(JSON.stringify(await extractFile(path, text, role)));
  parentPort?.postMessage(results);
});
