import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isCacheFolderShared,
  openCheckout,
  resolveCommits
} from "./chunk-NENLBKY3.js";
import {
  defaultRecordingPath,
  fetchMergeBase,
  findKeptRecording,
  writeRecording
} from "./chunk-MHHOMVBZ.js";
import "./chunk-HGLNYLFR.js";
import {
  readRun
} from "./chunk-CSLCYIHM.js";
import {
  shellQuoted
} from "./chunk-LLLAOTZ3.js";
import {
  log,
  logFailure,
  makeTempFolder,
  readSetupInputs,
  warn
} from "./chunk-Z7IUYIXN.js";
import "./chunk-GOLOGGA3.js";
import "./chunk-MTOUDO3T.js";
import "./chunk-GMSFM54Q.js";
import {
  InputError
} from "./chunk-SJOSDGVD.js";
import "./chunk-VWIAVQ67.js";
import "./chunk-NEU3BHUA.js";
import {
  addPath,
  exportVariable,
  setOutput
} from "./chunk-U67CV5G5.js";
import "./chunk-VWE7J33Q.js";
import "./chunk-R64VFNBZ.js";
import "./chunk-VA35IVHB.js";

// src/action/setup/run.ts
import { rmSync } from "node:fs";

// src/action/setup/command.ts
import { writeFileSync } from "node:fs";
import { join, win32 } from "node:path";
import { fileURLToPath } from "node:url";
function installCommand() {
  const folder = makeTempFolder("testreach-bin-", process.env.RUNNER_TEMP);
  const words = [process.execPath, fileURLToPath(new URL("cli.js", import.meta.url))];
  for (const [name, text] of Object.entries(commandScripts(process.platform, folder, words)))
    writeFileSync(join(folder, name), text, { mode: 493 });
  addPath(folder);
}
function commandScripts(platform, folder, words) {
  if (platform !== "win32") return { testreach: shellScript(words) };
  return {
    testreach: shellScript(words.map((path) => path.replaceAll("\\", "/"))),
    "testreach.cmd": `@${words.map((path) => batchPath(folder, path)).join(" ")} %*\r
`
  };
}
function shellScript(words) {
  return `#!/bin/sh
exec ${words.map(shellQuoted).join(" ")} "$@"
`;
}
function batchPath(folder, path) {
  const relative = win32.relative(folder, path);
  return `"${win32.isAbsolute(relative) ? "" : "%~dp0"}${relative.replaceAll("%", "%%")}"`;
}

// src/action/setup/run.ts
async function runSetup() {
  const inputs = readSetupInputs();
  installCommand();
  log("Put the testreach command on PATH.");
  if (isCacheFolderShared())
    exportVariable("TESTREACH_CACHE_DIR", makeTempFolder("testreach-cache-", process.env.RUNNER_TEMP));
  const run = readRun();
  const { event } = run;
  const isChange = event.kind === "pull-request" || event.kind === "merge-group";
  const search = isChange ? await findChange(inputs, run, event) : null;
  setOutput("base", search?.base ?? "");
  if (search && inputs.recording === "auto") await restoreRecording(search);
}
async function findChange(inputs, run, event) {
  try {
    const repository = await openCheckout(inputs, run);
    return { repository, inputs, run, event, base: await fetchBase(repository, event, inputs["base-ref"]) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const message = `The output "base" is empty, and no recording was restored. ${error.message}`;
    warn({ id: "base-not-found", message, file: null });
    return null;
  }
}
async function fetchBase(repository, event, baseRef) {
  const { base, analysed, isCheckedOut } = await resolveCommits(repository, event, baseRef);
  if (!isCheckedOut)
    throw new InputError(
      "The checkout does not contain the change. Use the pull_request event and the default checkout."
    );
  if (base && await fetchMergeBase(repository, base, analysed) === base) return base;
  throw new InputError("HEAD does not descend from the base. Put this step before any that amends a commit.");
}
async function restoreRecording(search) {
  const path = defaultRecordingPath(search.repository);
  rmSync(path, { force: true });
  const { recording, warnings, notSearched } = await findKeptRecording(search);
  warnings.forEach(warn);
  if (notSearched) warn({ id: "recording-not-searched", message: notSearched, file: null });
  if (!recording) return log("No recording was restored, so the static analysis will select the tests.");
  writeRecording(path, recording);
  log(`Restored the recording of commit ${recording.commit.slice(0, 7)}.`);
}

// src/action/setup/main.ts
await runSetup().catch(logFailure);
