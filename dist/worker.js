import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  extractFile
} from "./chunk-IRWXY2K2.js";
import "./chunk-SJOSDGVD.js";
import "./chunk-ZCQMLIZW.js";
import "./chunk-JPP3ZSJ7.js";
import "./chunk-UXGTKEW6.js";
import "./chunk-2N42FTXQ.js";
import "./chunk-GYWXG766.js";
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
