"use strict";

// src/recorders/go/run-tests.ts
var import_node_child_process = require("node:child_process");
var import_node_crypto = require("node:crypto");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");

// src/recorders/trace.ts
var TRACE_FOLDER_VARIABLE = "TESTREACH_RECORD_TRACES";

// src/recorders/go/protocol.ts
var PLAN_FILE = "go-plan.json";
var RUNS_EXTENSION = ".go-runs";
var PROCESS_PACKAGE = "os/exec";

// src/recorders/go/run-tests.ts
var MAX_SETUP_SECONDS = 1;
var FIRST_RUN_ONLY = /^-test\.(?:run|v|count|cpu|shuffle|failfast|bench|gocoverdir|trace|artifacts|\w+profile)=/;
var [binary = "", ...given] = process.argv.slice(2);
var traces = process.env[TRACE_FOLDER_VARIABLE] ?? "";
var folder = (0, import_node_fs.realpathSync)(".");
var plan = JSON.parse((0, import_node_fs.readFileSync)((0, import_node_path.join)(traces, PLAN_FILE), "utf8"));
var output = (0, import_node_path.join)(traces, (0, import_node_crypto.randomUUID)() + RUNS_EXTENSION);
var args = [`-test.timeout=${plan.timeout}`, ...given.filter((word) => !word.startsWith("-test.timeout="))];
process.exitCode = runTogether();
var { names = [], hasTestMain = false } = plan.packages[folder] ?? {};
var isSlow = hasTestMain && runMain() > MAX_SETUP_SECONDS;
for (const group of groupsOf(names)) runAlone(group);
function runTogether() {
  return inScratch((scratch) => {
    const profile = flagValue("coverprofile") ?? (0, import_node_path.join)(scratch, "profile");
    const result = start(
      [`-test.coverprofile=${profile}`, `-test.testlogfile=${(0, import_node_path.join)(scratch, "log")}`, ...args],
      "inherit"
    );
    report({ kind: "together", names: [], isComplete: false, ...result }, scratch, profile);
    const isOfProject = (line) => !line.startsWith(`${PROCESS_PACKAGE}/`);
    if ((0, import_node_fs.existsSync)(profile)) (0, import_node_fs.writeFileSync)(profile, textOf(profile).split("\n").filter(isOfProject).join("\n"));
    return result.status;
  });
}
function runMain() {
  return inScratch((scratch) => {
    const result = start(["-test.list=^$", ...laterArguments()], "ignore", laterEnvironment(scratch));
    const profile = (0, import_node_path.join)(scratch, "profile");
    (0, import_node_child_process.spawnSync)("go", ["tool", "covdata", "textfmt", `-i=${scratch}`, `-o=${profile}`], { stdio: "ignore" });
    report({ kind: "main", names: [], isComplete: false, ...result }, scratch, profile);
    return result.seconds;
  });
}
function runAlone(group) {
  inScratch((scratch) => {
    const [profile, printed] = [(0, import_node_path.join)(scratch, "profile"), (0, import_node_path.join)(scratch, "printed")];
    const own = [
      `-test.run=^(${group.join("|")})$`,
      "-test.v",
      `-test.coverprofile=${profile}`,
      `-test.testlogfile=${(0, import_node_path.join)(scratch, "log")}`
    ];
    const file = (0, import_node_fs.openSync)(printed, "w");
    const result = start([...own, ...laterArguments()], ["ignore", file, "ignore"], laterEnvironment(scratch));
    (0, import_node_fs.closeSync)(file);
    const text = textOf(printed);
    const isComplete = !text.includes("--- SKIP: ") && group.every((name) => text.includes(`--- PASS: ${name} (`));
    report({ kind: "alone", names: group, isComplete, ...result }, scratch, profile);
  });
}
function groupsOf(byFile) {
  return isSlow ? byFile.filter(({ length }) => length > 0) : [...new Set(byFile.flat())].map((name) => [name]);
}
function laterArguments() {
  return args.filter((word) => !FIRST_RUN_ONLY.test(word));
}
function laterEnvironment(scratch) {
  return { ...process.env, GOCOVERDIR: scratch, GORACE: `atexit_sleep_ms=0 ${process.env.GORACE ?? ""}`.trim() };
}
function start(words, stdio, env = process.env) {
  const began = performance.now();
  const { status, error } = (0, import_node_child_process.spawnSync)(binary, words, { env, stdio });
  if (error) throw error;
  return { status: status ?? 1, seconds: (performance.now() - began) / 1e3 };
}
function report(run, scratch, profile) {
  const lines = textOf(profile).split("\n").filter((line) => !line.endsWith(" 0"));
  const whole = {
    ...run,
    folder,
    blocks: (0, import_node_fs.existsSync)(profile) ? lines.join("\n") : null,
    log: textOf((0, import_node_path.join)(scratch, "log"))
  };
  (0, import_node_fs.appendFileSync)(output, `${JSON.stringify(whole)}
`);
}
function flagValue(flag) {
  return args.findLast((word) => word.startsWith(`-test.${flag}=`))?.replace(/^[^=]*=/, "");
}
function textOf(path) {
  return (0, import_node_fs.existsSync)(path) ? (0, import_node_fs.readFileSync)(path, "utf8") : "";
}
function inScratch(work) {
  const scratch = (0, import_node_fs.mkdtempSync)((0, import_node_path.join)(traces, "run-"));
  try {
    return work(scratch);
  } finally {
    (0, import_node_fs.rmSync)(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
