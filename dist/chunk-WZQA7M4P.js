import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  array,
  description,
  integer,
  maxValue,
  minValue,
  nullable,
  number,
  object,
  picklist,
  pipe,
  regex,
  string
} from "./chunk-EIU6KCL5.js";

// src/support/percent.ts
function percent(part, whole, decimals = 2) {
  if (whole === 0) return null;
  const scale = 10 ** decimals;
  const rounded = Math.round(part / whole * 100 * scale);
  if (part === 0 || part === whole) return rounded / scale;
  return Math.min(Math.max(rounded, 1), 100 * scale - 1) / scale;
}

// src/schema/common.ts
function described(schema, text) {
  return pipe(schema, description(text));
}
var Path = described(string(), 'Relative to the repository root, with "/".');
var Sha = pipe(string(), regex(/^[0-9a-f]{40,64}$/));
var Line = pipe(number(), integer(), minValue(1));
var Count = pipe(number(), integer(), minValue(0));
var Percent = described(nullable(pipe(number(), minValue(0), maxValue(100))), "Null with no data.");
var CodeLocation = object({ file: Path, line: Line, name: string() });
var Warning = object({
  id: described(string(), "Stable, and explained in docs/warnings.md."),
  message: string(),
  file: nullable(Path)
});

// src/schema/assertions.ts
var EFFECT_TYPES = [
  "ReturnValue",
  "ErrorReturn",
  "SentinelError",
  "ReceiverMutation",
  "PointerArgMutation",
  "ErrorSignal",
  "GlobalMutation",
  "WriterOutput",
  "GeneratorYield",
  "ContainerMutation",
  "FileSystemWrite",
  "FileSystemDelete",
  "FileSystemMeta",
  "Panic",
  "CallbackInvocation",
  "LogWrite",
  "AsyncGeneratorYield",
  "StdoutWrite",
  "StderrWrite",
  "EnvVarMutation",
  "TimeDependency",
  "ProcessExit"
];
var EffectType = picklist(EFFECT_TYPES);
var AssertionType = picklist(["equality", "error_check", "membership", "identity", "comparison", "generic"]);
var Effect = object({
  type: EffectType,
  line: described(Line, "The line of the first such effect in the function."),
  detail: described(nullable(string()), "What is thrown, changed or called.")
});
var Asserted = object({
  asserted: described(array(EffectType), "The function's effects that some assertion is traced to."),
  unasserted: described(
    array(Effect),
    "The effects that no test which reaches the function could be checking. Effects in neither list are unknown."
  ),
  assertions: described(
    nullable(Count),
    "The number of assertions in the tests that reach the function. Null if none was found but there may be some."
  )
});
var Mapping = object({
  test_function: string(),
  test_file: Path,
  assertion_location: described(string(), "path:line"),
  assertion_type: AssertionType,
  target_function: string(),
  target_package: described(string(), "The target's module, as its language names it."),
  side_effect_type: EffectType,
  confidence: described(
    Count,
    "90 by name (70 if the letter case differs), 80 by a direct call, 75 through a helper, 60 through a test harness."
  ),
  ...CodeLocation.entries
});
var AssertionsResult = object({
  mappings: described(array(Mapping), "A row for each assertion. file, line and name locate its target."),
  warnings: array(Warning)
});

export {
  percent,
  described,
  Path,
  Sha,
  Line,
  Count,
  Percent,
  CodeLocation,
  Warning,
  EFFECT_TYPES,
  Asserted
};
