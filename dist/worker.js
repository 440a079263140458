import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  factsOf
} from "./chunk-F32V7KRJ.js";
import "./chunk-SJOSDGVD.js";
import "./chunk-ZCQMLIZW.js";
import "./chunk-JPP3ZSJ7.js";
import "./chunk-UXGTKEW6.js";
import "./chunk-Q2XJD3LE.js";
import "./chunk-KZ2BQKOO.js";
import "./chunk-FCW2IOKJ.js";
import "./chunk-XYM2BJXW.js";
import "./chunk-VA35IVHB.js";

// src/languages/worker.ts
import { parentPort } from "node:worker_threads";
parentPort?.on("message", async (jobs) => {
  const results = [];
  for (const { path, text, role } of jobs) results.push(JSON.stringify(await factsOf(path, text, role)));
  parentPort?.postMessage(results);
});
