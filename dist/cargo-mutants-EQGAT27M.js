import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  headOf
} from "./chunk-SPPNITP7.js";
import {
  groupBy,
  unique
} from "./chunk-U2H5QJ53.js";
import "./chunk-VA35IVHB.js";

// src/mutation/tools/cargo-mutants.ts
var cargoMutants = {
  tool: "cargo-mutants",
  installCommand: "cargo install --locked cargo-mutants",
  // 2 means that some mutants survived, and 3 that some timed out.
  finishedCodes: [0, 2, 3],
  unsupportedReason(source) {
    const head = headOf(source);
    if (/\bunsafe\s+(?:extern\s+(?:"[^"]*"\s+)?)?fn\b/.test(head))
      return "cargo-mutants does not mutate unsafe functions";
    return head.includes("mutants::skip") ? "it is marked mutants::skip" : null;
  },
  command,
  prepare(job) {
    const { folder, args } = command(job);
    const inCopy = { folder, args: [...args, "--in-place", "--output", "."], env: { CARGO_TARGET_DIR: "target" } };
    return { files: {}, commands: [inCopy], output: "mutants.out" };
  }
};
function command({ folder, file, units, testCommands }) {
  const path = file.replace(/[\\.+*?()|[\]{}^$]/g, "\\$&");
  const pattern = `(^|/)${path}:(${units.map(linePattern).join("|")}):`;
  return { folder, args: ["cargo", "mutants", "--re", pattern, ...cargoOptions(testCommands)] };
}
function linePattern({ line, endLine }) {
  const lines = Array.from({ length: endLine - line + 1 }, (_, offset) => line + offset);
  return [...groupBy(lines, (each) => Math.floor(each / 10))].map(
    ([tens, group]) => group.length === 1 ? group.join() : `${tens || ""}[${Math.min(...group) % 10}-${Math.max(...group) % 10}]`
  ).join("|");
}
function cargoOptions(commands) {
  const options = unique(
    commands.flatMap(
      ({ args }) => args.flatMap((word, index) => {
        if (word === "--lib" || word === "--doc") return word;
        return /^--(?:test|bin|features)$/.test(word) ? `${word}=${args[index + 1]}` : [];
      })
    )
  );
  const features = options.filter((option) => option.startsWith("--features"));
  const targets = options.includes("--doc") ? [] : options.filter((option) => !features.includes(option));
  return [...features, ...targets.map((target) => `--cargo-arg=${target}`)];
}
export {
  cargoMutants
};
