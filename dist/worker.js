import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  pack,
  runJob
} from "./chunk-PMEJR2WN.js";
import "./chunk-PKT3RB3A.js";
import "./chunk-J6K66VJZ.js";
import "./chunk-RNNFKIPT.js";
import "./chunk-GESM3EXX.js";
import "./chunk-GMSFM54Q.js";
import "./chunk-VWE7J33Q.js";
import "./chunk-SJOSDGVD.js";
import "./chunk-NG5NPPKI.js";
import "./chunk-UAE5XOCI.js";
import "./chunk-T3VQHATD.js";
import "./chunk-LDSUQ5DO.js";
import "./chunk-BIBAEV6M.js";
import "./chunk-FCW2IOKJ.js";
import "./chunk-R64VFNBZ.js";
import "./chunk-VA35IVHB.js";

// src/workspace/extraction/worker.ts
import { on } from "node:events";
import { parentPort } from "node:worker_threads";
for await (const [jobs] of on(parentPort, "message")) {
  const results = [];
  for (const job of jobs) {
    const { extracted, summary } = await runJob(job);
    results.push({ bytes: new Uint8Array(pack(extracted)), summary });
  }
  parentPort?.postMessage(results);
}
