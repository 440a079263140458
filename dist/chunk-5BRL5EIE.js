import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Octokit,
  defaults,
  getInput,
  getOctokitOptions,
  info,
  legacyRestEndpointMethods,
  notice,
  paginateRest,
  requestLog,
  setFailed,
  setSecret,
  warning
} from "./chunk-3I4XAJWJ.js";
import {
  MAX_SHARDS,
  TESTS_RUN,
  attributionText,
  createHeadLineMap,
  hasNoTestEvidence,
  logLine,
  printable,
  rangeText,
  renderReportText,
  renderWarningsText,
  shortened,
  worstFilesFirst
} from "./chunk-QV2YYZNC.js";
import {
  pluralise
} from "./chunk-GOLOGGA3.js";
import {
  everyItem,
  maxValue,
  object,
  optional,
  parse,
  pick,
  picklist,
  pipe,
  regex,
  safeParse,
  string,
  toLowerCase,
  transform
} from "./chunk-EIU6KCL5.js";
import {
  joinPath
} from "./chunk-ZCQMLIZW.js";
import {
  InputError,
  messageOf
} from "./chunk-SJOSDGVD.js";

// src/action/log.ts
var MAX_ANNOTATIONS_PER_LEVEL = 10;
var ANNOTATE = { warning, notice };
function log(message) {
  info(logLine(message));
}
function mask(secret) {
  setSecret(secret);
}
function warn({ id, message }) {
  warning(logLine(message), { title: `testreach: ${id}` });
}
function fail(message) {
  setFailed(message.split("\n").map(logLine).join("\n"));
}
function logFailure(error) {
  if (error instanceof InputError) fail(error.message);
  else fail(`testreach failed unexpectedly: ${error instanceof Error && error.stack || String(error)}`);
}
function logReport(report) {
  info(renderReportText(report) + renderWarningsText(report.warnings));
}
function logAnnotations(annotations, warningsLogged) {
  const remaining = { warning: MAX_ANNOTATIONS_PER_LEVEL - warningsLogged, notice: MAX_ANNOTATIONS_PER_LEVEL };
  const shown = annotations.filter(({ level }) => remaining[level]-- > 0);
  for (const { level, file, start, end, title, message } of shown) {
    ANNOTATE[level](logLine(message), { title, file, startLine: start, endLine: end });
  }
  const omitted = annotations.length - shown.length;
  if (omitted > 0)
    log(`Not shown: ${pluralise(omitted, "more annotation")}, because a step may only log a few. See the job summary.`);
}

// src/action/inputs.ts
import { isAbsolute, sep } from "node:path";

// src/render/annotations.ts
var MAX_NAME_LENGTH = 200;
var ANNOTATORS = {
  "missed-lines": missedLines,
  "surviving-mutants": survivingMutants,
  "unattributed-functions": unattributedFunctions,
  "partial-branches": partialBranches
};
var ANNOTATION_KINDS = Object.keys(ANNOTATORS);
function renderAnnotations(report, kinds) {
  const head = createHeadLineMap(report.head_lines);
  return ANNOTATION_KINDS.filter((kind) => kinds.includes(kind)).flatMap((kind) => ANNOTATORS[kind](report, head));
}
function missedLines({ coverage }, head) {
  const annotations = worstFilesFirst(coverage?.files ?? []).flatMap(
    ({ file, missed_lines }) => head.ranges(file, missed_lines).map((range) => missedRange(head.file(file), range))
  );
  return annotations.sort((a, b) => b.end - b.start - (a.end - a.start));
}
function missedRange(file, range) {
  const lines = `${range.start === range.end ? "Line" : "Lines"} ${rangeText(range)}`;
  const message = `${lines} did not run under the tests in the coverage report.`;
  return { file, ...range, level: "warning", title: "Changed code not covered", message };
}
function survivingMutants({ mutation }, head) {
  return (mutation?.survivors ?? []).map(({ file, line, end_line, description }) => ({
    file: head.file(file),
    ...head.nearestRange(file, line, end_line),
    level: "warning",
    title: "Mutant survived",
    message: `No test failed after this edit: ${shortened(printable(description), MAX_NAME_LENGTH)}`
  }));
}
function unattributedFunctions({ changed }, head) {
  return changed.changed_functions.filter(hasNoTestEvidence).map((row) => ({
    file: head.file(row.file),
    ...head.nearestRange(row.file, row.line),
    // Static attribution can miss a test, so this is a warning only if coverage confirms that the function never ran.
    level: row.execution === "never_ran" ? "warning" : "notice",
    title: "No static test attribution",
    message: unattributedMessage(row)
  }));
}
function unattributedMessage(row) {
  const caveat = row.execution === null ? " A test may still reach it in a way that static analysis cannot see." : "";
  return `Changed function ${shortened(printable(row.name), MAX_NAME_LENGTH)}: ${attributionText(row)}.${caveat}`;
}
function partialBranches({ coverage }, head) {
  return (coverage?.files ?? []).flatMap(
    ({ file, partial_branches }) => partial_branches.flatMap(({ line, taken, total }) => {
      const start = head.line(file, line);
      if (start === null) return [];
      const verb = taken === 1 ? "was" : "were";
      const message = `Line ${start} ran, but only ${taken} of its ${total} branches ${verb} taken.`;
      return [{ file: head.file(file), start, end: start, level: "notice", title: "Branch not taken", message }];
    })
  );
}

// src/action/inputs.ts
var DEFAULT_ANNOTATION_LIMIT = 50;
var MAX_KEY_LENGTH = 100;
var SHARD_COUNT = `a whole number from 1 to ${MAX_SHARDS}`;
var ANNOTATION_WORDS = new Map([
  ["all", ANNOTATION_KINDS],
  ["none", []],
  ...ANNOTATION_KINDS.map((kind) => [kind, [kind]])
]);
var Text = optional(string());
var Flag = pipe(
  string(),
  toLowerCase(),
  picklist(["true", "false"], "true or false"),
  transform((word) => word === "true")
);
var Lines = pipe(
  string(),
  transform((text) => text.split("\n").flatMap((line) => line.trim() || []))
);
var Recordings = pipe(
  string(),
  transform((text) => text === "none" ? text : parse(Lines, text === "auto" ? "" : text))
);
var Percentage = pipe(
  string(),
  regex(/^\d+(\.\d+)?%?$/, "a number from 0 to 100"),
  transform(Number.parseFloat),
  maxValue(100, "a number from 0 to 100")
);
var ShardCount = pipe(
  string(),
  regex(/^[1-9]\d*$/, SHARD_COUNT),
  transform(Number),
  maxValue(MAX_SHARDS, SHARD_COUNT)
);
var Annotations = pipe(
  string(),
  transform((text) => text.split(/[\s,]+/).filter(Boolean)),
  everyItem(
    (word) => isCount(word) || ANNOTATION_WORDS.has(word),
    `any of ${[...ANNOTATION_WORDS.keys()].join(", ")}, and a maximum number to show`
  ),
  transform(toAnnotationChoice)
);
var Key = pipe(
  string(),
  regex(new RegExp(`^\\P{Cc}{0,${MAX_KEY_LENGTH}}$`, "u"), `one line of at most ${MAX_KEY_LENGTH} characters`)
);
var ArtifactName = pipe(string(), regex(/^[^":<>|*?\\/\p{Cc}]+$/u, 'a name without any of " : < > | * ? \\ /'));
var Inputs = object({
  "github-token": optional(string(), ""),
  coverage: optional(Lines, ""),
  "source-root": Text,
  "base-ref": Text,
  "working-directory": optional(string(), "."),
  config: Text,
  "detect-spawns": optional(Flag),
  comment: optional(Flag, "true"),
  "comment-key": optional(Key, ""),
  check: optional(Flag, "true"),
  annotations: optional(Annotations, "all"),
  artifact: optional(Flag, "true"),
  "artifact-name": optional(ArtifactName),
  "min-changed-line-coverage": optional(Percentage),
  "fail-on-missing-coverage": optional(Flag, "false"),
  "require-test-changes": optional(Flag, "false"),
  "mutation-results": Text,
  junit: optional(Lines, ""),
  shards: optional(ShardCount),
  timings: optional(Lines, ""),
  "base-report": optional(string(), "auto"),
  "tests-run": optional(picklist(TESTS_RUN, "auto, all or affected"), "auto"),
  "max-coverage-drop": optional(Percentage),
  recording: optional(Recordings, "auto")
});
var SetupInputs = object({
  ...pick(Inputs, ["github-token", "base-ref", "working-directory", "comment-key"]).entries,
  recording: optional(picklist(["auto", "none"], "auto or none"), "auto")
});
var INPUT_NAMES = Object.keys(Inputs.entries);
var SETUP_INPUT_NAMES = Object.keys(SetupInputs.entries);
function readInputs() {
  return read(Inputs, INPUT_NAMES);
}
function readSetupInputs() {
  return read(SetupInputs, SETUP_INPUT_NAMES);
}
function read(schema, names) {
  const given = Object.fromEntries(names.map((name) => [name, getInput(name) || void 0]));
  const result = safeParse(schema, given, { abortPipeEarly: true });
  if (result.success) return result.output;
  const messages = result.issues.map(({ path, message }) => {
    const name = String(path?.[0].key);
    return `The input "${name}" is ${JSON.stringify(given[name])}, but must be ${message}.`;
  });
  throw new InputError(messages.join(" "));
}
function artifactName({ "artifact-name": name, "comment-key": key }) {
  return name ?? withKey("testreach-report", key);
}
function baseArtifactName({ "comment-key": key }) {
  return withKey("testreach-base", key);
}
function recordingArtifactName({ "comment-key": key }) {
  return withKey("testreach-recording", key);
}
function withKey(name, key) {
  return key ? `${name}-${encodeURIComponent(key).replaceAll("*", "%2A")}` : name;
}
function toRepositoryPath(prefix, path) {
  return isAbsolute(path) ? path : joinPath(prefix, path.replaceAll(sep, "/"));
}
function toAnnotationChoice(words) {
  const named = words.filter((word) => !isCount(word));
  return {
    kinds: named.length > 0 ? named.flatMap((word) => ANNOTATION_WORDS.get(word) ?? []) : ANNOTATION_KINDS,
    limit: Number(words.findLast(isCount) ?? DEFAULT_ANNOTATION_LIMIT)
  };
}
function isCount(word) {
  return /^\d+$/.test(word);
}

// src/github/artifact.ts
import { randomBytes } from "node:crypto";
import { dirname } from "node:path";

// node_modules/fflate/esm/index.mjs
import { createRequire } from "module";
var require2 = createRequire("/");
var _a;
var Worker;
var isMarkedAsUntransferable;
try {
  _a = require2("worker_threads"), Worker = _a.Worker, isMarkedAsUntransferable = _a.isMarkedAsUntransferable;
} catch (e) {
}
var u8 = Uint8Array;
var u16 = Uint16Array;
var i32 = Int32Array;
var fleb = new u8([
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  1,
  1,
  1,
  1,
  2,
  2,
  2,
  2,
  3,
  3,
  3,
  3,
  4,
  4,
  4,
  4,
  5,
  5,
  5,
  5,
  0,
  /* unused */
  0,
  0,
  /* impossible */
  0
]);
var fdeb = new u8([
  0,
  0,
  0,
  0,
  1,
  1,
  2,
  2,
  3,
  3,
  4,
  4,
  5,
  5,
  6,
  6,
  7,
  7,
  8,
  8,
  9,
  9,
  10,
  10,
  11,
  11,
  12,
  12,
  13,
  13,
  /* unused */
  0,
  0
]);
var clim = new u8([16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]);
var freb = function(eb, start) {
  var b = new u16(31);
  for (var i2 = 0; i2 < 31; ++i2) {
    b[i2] = start += 1 << eb[i2 - 1];
  }
  var r = new i32(b[30]);
  for (var i2 = 1; i2 < 30; ++i2) {
    for (var j = b[i2]; j < b[i2 + 1]; ++j) {
      r[j] = j - b[i2] << 5 | i2;
    }
  }
  return { b, r };
};
var _a = freb(fleb, 2);
var fl = _a.b;
var revfl = _a.r;
fl[28] = 258, revfl[258] = 28;
var _b = freb(fdeb, 0);
var fd = _b.b;
var revfd = _b.r;
var rev = new u16(32768);
for (i = 0; i < 32768; ++i) {
  x = (i & 43690) >> 1 | (i & 21845) << 1;
  x = (x & 52428) >> 2 | (x & 13107) << 2;
  x = (x & 61680) >> 4 | (x & 3855) << 4;
  rev[i] = ((x & 65280) >> 8 | (x & 255) << 8) >> 1;
}
var x;
var i;
var hMap = (function(cd, mb, r) {
  var s = cd.length;
  var i2 = 0;
  var l = new u16(mb);
  for (; i2 < s; ++i2) {
    if (cd[i2])
      ++l[cd[i2] - 1];
  }
  var le = new u16(mb);
  for (i2 = 1; i2 < mb; ++i2) {
    le[i2] = le[i2 - 1] + l[i2 - 1] << 1;
  }
  var co;
  if (r) {
    co = new u16(1 << mb);
    var rvb = 15 - mb;
    for (i2 = 0; i2 < s; ++i2) {
      if (cd[i2]) {
        var sv = i2 << 4 | cd[i2];
        var r_1 = mb - cd[i2];
        var v = le[cd[i2] - 1]++ << r_1;
        for (var m = v | (1 << r_1) - 1; v <= m; ++v) {
          co[rev[v] >> rvb] = sv;
        }
      }
    }
  } else {
    co = new u16(s);
    for (i2 = 0; i2 < s; ++i2) {
      if (cd[i2]) {
        co[i2] = rev[le[cd[i2] - 1]++] >> 15 - cd[i2];
      }
    }
  }
  return co;
});
var flt = new u8(288);
for (i = 0; i < 144; ++i)
  flt[i] = 8;
var i;
for (i = 144; i < 256; ++i)
  flt[i] = 9;
var i;
for (i = 256; i < 280; ++i)
  flt[i] = 7;
var i;
for (i = 280; i < 288; ++i)
  flt[i] = 8;
var i;
var fdt = new u8(32);
for (i = 0; i < 32; ++i)
  fdt[i] = 5;
var i;
var flrm = /* @__PURE__ */ hMap(flt, 9, 1);
var fdrm = /* @__PURE__ */ hMap(fdt, 5, 1);
var max = function(a) {
  var m = a[0];
  for (var i2 = 1; i2 < a.length; ++i2) {
    if (a[i2] > m)
      m = a[i2];
  }
  return m;
};
var bits = function(d, p, m) {
  var o = p / 8 | 0;
  return (d[o] | d[o + 1] << 8) >> (p & 7) & m;
};
var bits16 = function(d, p) {
  var o = p / 8 | 0;
  return (d[o] | d[o + 1] << 8 | d[o + 2] << 16) >> (p & 7);
};
var shft = function(p) {
  return (p + 7) / 8 | 0;
};
var slc = function(v, s, e) {
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  return new u8(v.subarray(s, e));
};
var ec = [
  "unexpected EOF",
  "invalid block type",
  "invalid length/literal",
  "invalid distance",
  "stream finished",
  "no stream handler",
  ,
  // determined by compression function
  "no callback",
  "invalid UTF-8 data",
  "invalid extra field",
  "date not in range 1980-2099",
  "filename too long",
  "stream finishing",
  "invalid zip data",
  // determined by unknown compression method
  "comment too long"
];
var err = function(ind, msg, nt) {
  var e = new Error(msg || ec[ind]);
  e.code = ind;
  if (Error.captureStackTrace)
    Error.captureStackTrace(e, err);
  if (!nt)
    throw e;
  return e;
};
var inflt = function(dat, st, buf, dict) {
  var sl = dat.length, dl = dict ? dict.length : 0, tbts = sl * 8;
  var noBuf = !buf, fst = st.i;
  var resize = noBuf || fst != 2;
  var final = st.f || 0, pos = st.p || 0, bt = st.b || 0, lm = st.l, dm = st.d, lbt = st.m, dbt = st.n;
  if (!sl || final && !lm)
    return noBuf ? new u8(0) : buf.subarray(0, st.b || 0);
  if (noBuf)
    buf = new u8(sl * 3);
  var cbuf = function(l2) {
    var bl = buf.length;
    if (l2 > bl) {
      var nbuf = new u8(Math.max(bl * 2, l2));
      nbuf.set(buf);
      buf = nbuf;
    }
  };
  do {
    if (!lm) {
      final = bits(dat, pos, 1);
      var type = bits(dat, pos + 1, 3);
      pos += 3;
      if (!type) {
        var s = shft(pos) + 4, l = dat[s - 4] | dat[s - 3] << 8, t = s + l;
        if (t > sl) {
          if (fst)
            err(0);
          break;
        }
        if (resize)
          cbuf(bt + l);
        buf.set(dat.subarray(s, Math.min(t, s + buf.length - bt)), bt);
        st.b = bt += l, st.p = pos = t * 8, st.f = final;
        continue;
      } else if (type == 1)
        lm = flrm, dm = fdrm, lbt = 9, dbt = 5;
      else if (type == 2) {
        var hLit = bits(dat, pos, 31) + 257, hcLen = bits(dat, pos + 10, 15) + 4;
        var tl = hLit + bits(dat, pos + 5, 31) + 1;
        pos += 14;
        var ldt = new u8(tl);
        var clt = new u8(19);
        for (var i2 = 0; i2 < hcLen; ++i2) {
          clt[clim[i2]] = bits(dat, pos + i2 * 3, 7);
        }
        pos += hcLen * 3;
        var clb = max(clt), clbmsk = (1 << clb) - 1;
        var clm = hMap(clt, clb, 1);
        for (var i2 = 0; i2 < tl; ) {
          var r = clm[bits(dat, pos, clbmsk)];
          pos += r & 15;
          var s = r >> 4;
          if (s < 16) {
            ldt[i2++] = s;
          } else {
            var c = 0, n = 0;
            if (s == 16)
              n = 3 + bits(dat, pos, 3), pos += 2, c = ldt[i2 - 1];
            else if (s == 17)
              n = 3 + bits(dat, pos, 7), pos += 3;
            else if (s == 18)
              n = 11 + bits(dat, pos, 127), pos += 7;
            while (n--)
              ldt[i2++] = c;
          }
        }
        var lt = ldt.subarray(0, hLit), dt = ldt.subarray(hLit);
        lbt = max(lt);
        dbt = max(dt);
        lm = hMap(lt, lbt, 1);
        dm = hMap(dt, dbt, 1);
      } else
        err(1);
      if (pos > tbts) {
        if (fst)
          err(0);
        break;
      }
    }
    if (resize)
      cbuf(bt + 131072);
    var lms = (1 << lbt) - 1, dms = (1 << dbt) - 1;
    var lpos = pos;
    for (; ; lpos = pos) {
      var c = lm[bits16(dat, pos) & lms], sym = c >> 4;
      pos += c & 15;
      if (pos > tbts) {
        if (fst)
          err(0);
        break;
      }
      if (!c)
        err(2);
      if (sym < 256)
        buf[bt++] = sym;
      else if (sym == 256) {
        lpos = pos, lm = null;
        break;
      } else {
        var add = sym - 254;
        if (sym > 264) {
          var i2 = sym - 257, b = fleb[i2];
          add = bits(dat, pos, (1 << b) - 1) + fl[i2];
          pos += b;
        }
        var d = dm[bits16(dat, pos) & dms], dsym = d >> 4;
        if (!d)
          err(3);
        pos += d & 15;
        var dt = fd[dsym];
        if (dsym > 3) {
          var b = fdeb[dsym];
          dt += bits16(dat, pos) & (1 << b) - 1, pos += b;
        }
        if (pos > tbts) {
          if (fst)
            err(0);
          break;
        }
        if (resize)
          cbuf(bt + 131072);
        var end = bt + add;
        if (bt < dt) {
          var shift = dl - dt, dend = Math.min(dt, end);
          if (shift + bt < 0)
            err(3);
          for (; bt < dend; ++bt)
            buf[bt] = dict[shift + bt];
        }
        for (; bt < end; ++bt)
          buf[bt] = buf[bt - dt];
      }
    }
    st.l = lm, st.p = lpos, st.b = bt, st.f = final;
    if (lm)
      final = 1, st.m = lbt, st.d = dm, st.n = dbt;
  } while (!final && (resize || bt < buf.length));
  return bt != buf.length && noBuf ? slc(buf, 0, bt) : buf.subarray(0, bt);
};
var et = /* @__PURE__ */ new u8(0);
var b2 = function(d, b) {
  return d[b] | d[b + 1] << 8;
};
var b4 = function(d, b) {
  return (d[b] | d[b + 1] << 8 | d[b + 2] << 16 | d[b + 3] << 24) >>> 0;
};
var b8 = function(d, b) {
  return b4(d, b) + b4(d, b + 4) * 4294967296;
};
function inflateSync(data, opts) {
  return inflt(data, { i: 2 }, opts && opts.out, opts && opts.dictionary);
}
var td = typeof TextDecoder != "undefined" && /* @__PURE__ */ new TextDecoder();
var tds = 0;
try {
  td.decode(et, { stream: true });
  tds = 1;
} catch (e) {
}
var dutf8 = function(d) {
  for (var r = "", i2 = 0; ; ) {
    var c = d[i2++];
    var eb = (c > 127) + (c > 223) + (c > 239);
    if (i2 + eb > d.length)
      return { s: r, r: slc(d, i2 - 1) };
    if (!eb)
      r += String.fromCharCode(c);
    else if (eb == 3) {
      c = ((c & 15) << 18 | (d[i2++] & 63) << 12 | (d[i2++] & 63) << 6 | d[i2++] & 63) - 65536, r += String.fromCharCode(55296 | c >> 10, 56320 | c & 1023);
    } else if (eb & 1)
      r += String.fromCharCode((c & 31) << 6 | d[i2++] & 63);
    else
      r += String.fromCharCode((c & 15) << 12 | (d[i2++] & 63) << 6 | d[i2++] & 63);
  }
};
function strFromU8(dat, latin1) {
  if (latin1) {
    var r = "";
    for (var i2 = 0; i2 < dat.length; i2 += 16384)
      r += String.fromCharCode.apply(null, dat.subarray(i2, i2 + 16384));
    return r;
  } else if (td) {
    return td.decode(dat);
  } else {
    var _a2 = dutf8(dat), s = _a2.s, r = _a2.r;
    if (r.length)
      err(8);
    return s;
  }
}
var slzh = function(d, b) {
  return b + 30 + b2(d, b + 26) + b2(d, b + 28);
};
var dzs = function(d, u, c) {
  return u ? strFromU8(d) : c ? c(d) : strFromU8(d, true);
};
var rzd = function(e) {
  return new Date((e >> 25) + 1980, (e >> 21 & 15) - 1, e >> 16 & 31, e >> 11 & 31, e >> 5 & 63, (e & 31) << 1);
};
var zh = function(d, b, c) {
  var fnl = b2(d, b + 28), efl = b2(d, b + 30), fn = dzs(d.subarray(b + 46, b + 46 + fnl), b2(d, b + 8) & 2048, c), es = b + 46 + fnl;
  var _a2 = z64hs(d, es, efl, b4(d, b + 20), b4(d, b + 24), b4(d, b + 42)), sc = _a2[0], su = _a2[1], off = _a2[2];
  return [b2(d, b + 10), rzd(b4(d, b + 12)), sc, su, fn, es + efl + b2(d, b + 32), b4(d, b + 38), off];
};
var z64hs = function(d, b, l, sc, su, off) {
  var nsc = sc == 4294967295, nsu = su == 4294967295, noff = off == 4294967295, e = b + l;
  var nf = nsc + nsu + noff;
  if (nf) {
    for (; b + 4 < e; b += 4 + b2(d, b + 2)) {
      if (b2(d, b) == 1) {
        return [
          nsc ? b8(d, b + 4 + 8 * nsu) : sc,
          nsu ? b8(d, b + 4) : su,
          noff ? b8(d, b + 4 + 8 * (nsu + nsc)) : off,
          1
        ];
      }
    }
  }
  return [sc, su, off, 0];
};
function unzipSync(data, opts) {
  var files = /* @__PURE__ */ Object.create(null);
  var l = data.length;
  var e = l - 22;
  for (; b4(data, e) != 101010256; --e) {
    if (e < 0 || l - e > 65558)
      err(13);
  }
  ;
  var c = b2(data, e + 8);
  var o = b4(data, e + 16);
  if (b4(data, e - 20) == 117853008) {
    var ze = b8(data, e - 12);
    if (b4(data, ze) == 101075792) {
      c = b4(data, ze + 32);
      o = b8(data, ze + 48);
    }
  }
  if (!c)
    return files;
  var fltr = opts && opts.filter;
  var fnd = opts && opts.filenameDecoder;
  for (var i2 = 0; i2 < c; ++i2) {
    var _a2 = zh(data, o, fnd), c_1 = _a2[0], mtm = _a2[1], sc = _a2[2], su = _a2[3], fn = _a2[4], no = _a2[5], ea = _a2[6], off = _a2[7], b = slzh(data, off);
    o = no;
    if (o > l || b + sc > l || c_1 == 8 && su > sc * 1032)
      err(13);
    if (!fltr || fltr({
      name: fn,
      compression: c_1,
      mtime: mtm,
      attrs: ea,
      size: sc,
      originalSize: su
    })) {
      if (!c_1)
        files[fn] = slc(data, b, b + sc);
      else if (c_1 == 8)
        files[fn] = inflateSync(data.subarray(b, b + sc), { out: new u8(su) });
      else
        err(14, "unknown compression type " + c_1);
    }
  }
  return files;
}

// src/github/artifact.ts
var REPORT_FILE = "report.json";
var BASE_REPORT_FILE = "base-report.json";
var RECORDING_FILE = "recording.json";
var MAX_REPORT_BYTES = 32 * 2 ** 20;
var COLLISION_SUFFIX = /\.[0-9a-f]{8}$/;
function uploadReport(name, path) {
  return uploadFile(name, path).catch((error) => {
    if (!isNameTaken(error)) throw error;
    return uploadFile(`${name}.${randomBytes(4).toString("hex")}`, path);
  });
}
async function uploadFile(name, path) {
  const { default: client } = await import("./artifact-YBFXZQ5Z.js");
  await client.uploadArtifact(name, [path], dirname(path));
  return name;
}
function explainUploadFailure(error) {
  return isNameTaken(error) ? 'Another job of this run has uploaded one. Give each job its own "comment-key".' : `${messageOf(error).replace(/\.$/, "")}. Run the job again.`;
}
function isNameTaken(error) {
  return messageOf(error).includes("(409)");
}
async function downloadReport(github, runId, name) {
  const { api, repo, retry } = github;
  const { listWorkflowRunArtifacts } = api.rest.actions;
  const all = await retry(() => api.paginate(listWorkflowRunArtifacts, { ...repo, run_id: runId, per_page: 100 }));
  const [newest] = all.filter(
    (artifact) => !artifact.expired && [artifact.name, artifact.name.replace(COLLISION_SUFFIX, "")].includes(name)
  ).sort((a, b) => Date.parse(b.created_at ?? "") - Date.parse(a.created_at ?? "") || b.id - a.id);
  const cures = {
    missing: `Check that "artifact-name" names testreach's artifact.`,
    tooLarge: "Read the first run's job summary instead."
  };
  return newest ? downloadFile(github, newest, REPORT_FILE, cures) : null;
}
async function downloadFile({ api, repo, retry }, artifact, file, limits) {
  checkSize(artifact.size_in_bytes, limits);
  const request = { ...repo, artifact_id: artifact.id, archive_format: "zip" };
  const { data } = await retry(() => api.rest.actions.downloadArtifact(request));
  return new TextDecoder().decode(unzipFile(new Uint8Array(data), file, limits));
}
function unzipFile(archive, file, limits) {
  let unpackedBytes = 0;
  const { [file]: content } = unzipSync(archive, {
    // fflate unpacks no more than the size that an entry declares. Sizes are added up because an archive can list the
    // same name many times.
    filter: ({ name, originalSize }) => {
      if (name !== file) return false;
      unpackedBytes += originalSize;
      checkSize(unpackedBytes, limits);
      return true;
    }
  });
  if (!content) throw new InputError(`It has no ${file}. ${limits.missing}`);
  return content;
}
function checkSize(bytes, { maxBytes = MAX_REPORT_BYTES, tooLarge }) {
  if (bytes > maxBytes) throw new InputError(`It is larger than the limit of ${maxBytes / 2 ** 20} MiB. ${tooLarge}`);
}

// node_modules/@octokit/rest/dist-src/version.js
var VERSION = "22.0.1";

// node_modules/@octokit/rest/dist-src/index.js
var Octokit2 = Octokit.plugin(requestLog, legacyRestEndpointMethods, paginateRest).defaults(
  {
    userAgent: `octokit-rest.js/${VERSION}`
  }
);

// src/github/retry.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/github/failure.ts
function isHttpError(error) {
  return error instanceof Error && "status" in error && typeof error.status === "number";
}
function isRateLimit({ status, message, response }) {
  if (status !== 403) return status === 429;
  const headers = response?.headers ?? {};
  return "retry-after" in headers || headers["x-ratelimit-remaining"] === "0" || /rate limit/i.test(message);
}

// src/github/retry.ts
var MAX_ATTEMPTS = 4;
var FIRST_DELAY_MS = 500;
var RATE_LIMIT_DELAY_MS = 6e4;
var RETRY_PERIOD_MS = 9e4;
function createRetry() {
  const deadline = Date.now() + RETRY_PERIOD_MS;
  return async (request, findEarlierResult) => {
    for (let attempt = 1; ; attempt++) {
      try {
        const earlierResult = attempt > 1 ? await findEarlierResult?.() : null;
        return earlierResult ?? await request();
      } catch (error) {
        const delay = isHttpError(error) ? retryDelay(error, attempt) : null;
        if (delay === null || attempt === MAX_ATTEMPTS || Date.now() + delay > deadline) throw error;
        await sleep(delay);
      }
    }
  };
}
function retryDelay(error, attempt) {
  if (error.status < 500 && !isRateLimit(error)) return null;
  const headers = error.response?.headers ?? {};
  const retryAfter = Number(headers["retry-after"]);
  if (retryAfter >= 0) return retryAfter * 1e3;
  if (error.status >= 500) return FIRST_DELAY_MS * 2 ** (attempt - 1);
  const reset = headers["x-ratelimit-remaining"] === "0" ? Number(headers["x-ratelimit-reset"]) : Number.NaN;
  return reset >= 0 ? Math.max(reset * 1e3 - Date.now(), FIRST_DELAY_MS) : RATE_LIMIT_DELAY_MS;
}

// src/github/client.ts
var REQUEST_TIMEOUT_MS = 3e4;
var LOG = { debug() {
}, info() {
}, warn: console.warn, error() {
} };
function connect(token, repo) {
  if (!token) throw new InputError(`The input "github-token" is empty. Leave it out to use the job's own token.`);
  const api = new Octokit2(getOctokitOptions(token, { ...defaults, userAgent: "testreach", log: LOG }));
  api.hook.before("request", (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
  });
  return { api, repo, retry: createRetry() };
}
async function tokenLogin({ api }) {
  const { viewer } = await api.graphql("{ viewer { login } }");
  return viewer.login;
}

// src/github/advice.ts
var SETTINGS = {
  "actions: read": "Actions: Read-only",
  "checks: write": "Checks: Read and write",
  "pull-requests: write": "Pull requests: Read and write"
};
var JOB_LOGIN = "github-actions[bot]";
var USE_JOB_TOKEN = `leave "github-token" out to use the job's own token`;
var FORK_ADVICE = `A pull request from a fork has a read-only token: see "Forks" in testreach's docs/action.md.`;
async function explainFailure(error, needed, token, repo) {
  if (!isHttpError(error)) return messageOf(error);
  const reason = error.message.replace(/ - https:\S+$/, "");
  const cause = error.response ? `GitHub answered ${error.status} (${reason})` : `GitHub did not respond (${reason})`;
  return `${cause}. ${generalAdvice(error) ?? permissionAdvice(await kindOf(token, repo, error), needed)}`;
}
function generalAdvice(error) {
  if (isRateLimit(error)) return "The token is rate limited. Run the job again later.";
  if (error.status >= 500) return "Run the job again when GitHub can be reached.";
  if (error.status === 401) return 'Check the input "github-token".';
  if (error.status !== 403 && error.status !== 404) return "If this persists, report it as a bug in testreach.";
  if (/SAML enforcement/.test(error.message))
    return `Authorise the token for the organisation's single sign-on, or ${USE_JOB_TOKEN}.`;
  return null;
}
function permissionAdvice(kind, needed) {
  if (kind === "job")
    return `Give the job the permission "${needed}".${needed.endsWith("write") ? ` ${FORK_ADVICE}` : ""}`;
  const setting = `access to this repository and the permission "${SETTINGS[needed]}"`;
  if (kind === "app") return `Give the token's GitHub App ${setting}, or ${USE_JOB_TOKEN}.`;
  if (needed === "checks: write")
    return `A personal access token cannot write a check run. Set "check: false", or ${USE_JOB_TOKEN}.`;
  if (kind === "fine-grained") return `Give the fine-grained token ${setting}, or ${USE_JOB_TOKEN}.`;
  return `Give the classic token the scope "repo" and its owner access to this repository, or ${USE_JOB_TOKEN}.`;
}
async function kindOf(token, repo, { message }) {
  if (token.startsWith("github_pat_") || /by personal access token/.test(message)) return "fine-grained";
  if (/^(?:gh[po]_|[0-9a-f]{40}$)/.test(token) || /via a GitHub App/.test(message)) return "classic";
  if (token.startsWith("ghu_")) return "app";
  const login = await tokenLogin(connect(token, repo)).catch(() => JOB_LOGIN);
  return login === JOB_LOGIN ? "job" : "app";
}

export {
  log,
  mask,
  warn,
  fail,
  logFailure,
  logReport,
  logAnnotations,
  renderAnnotations,
  readInputs,
  readSetupInputs,
  artifactName,
  baseArtifactName,
  recordingArtifactName,
  toRepositoryPath,
  REPORT_FILE,
  BASE_REPORT_FILE,
  RECORDING_FILE,
  uploadReport,
  uploadFile,
  explainUploadFailure,
  downloadReport,
  downloadFile,
  isHttpError,
  connect,
  tokenLogin,
  explainFailure
};
