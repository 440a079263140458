import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  factsOf
} from "./chunk-5J6PSON7.js";
import "./chunk-SJOSDGVD.js";
import "./chunk-ZCQMLIZW.js";
import "./chunk-JPP3ZSJ7.js";
import "./chunk-MENFMY6A.js";
import "./chunk-GODEUWNV.js";
import "./chunk-5K6NBVU5.js";
import "./chunk-JAFBYJMZ.js";
import "./chunk-VA35IVHB.js";

// src/languages/worker.ts
import { parentPort } from "node:worker_threads";
parentPort?.on("message", async (jobs) => {
  const results = [];
  for (const { path, text, role } of jobs) results.push(JSON.stringify(await factsOf(path, text, role)));
  parentPort?.postMessage(results);
});
