import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  pack,
  runJob
} from "./chunk-LWGRZLYM.js";
import "./chunk-RNNFKIPT.js";
import "./chunk-PKT3RB3A.js";
import "./chunk-WP3LD3WZ.js";
import "./chunk-NG5NPPKI.js";
import "./chunk-J6K66VJZ.js";
import "./chunk-GMSFM54Q.js";
import "./chunk-SJOSDGVD.js";
import "./chunk-4HM2YVRR.js";
import "./chunk-IMYLT23B.js";
import "./chunk-LDSUQ5DO.js";
import "./chunk-T3VQHATD.js";
import "./chunk-BIBAEV6M.js";
import "./chunk-VWE7J33Q.js";
import "./chunk-R64VFNBZ.js";
import "./chunk-RLGHJ2GA.js";
import "./chunk-FCW2IOKJ.js";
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
