import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Octokit,
  context,
  defaults,
  getOctokitOptions,
  legacyRestEndpointMethods,
  paginateRest,
  requestLog
} from "./chunk-LI5TWXRW.js";
import {
  artifactName,
  fail,
  log,
  logAnnotations,
  logFailure,
  logReport,
  readInputs,
  renderAnnotations,
  warn
} from "./chunk-C4ZCK5OI.js";
import {
  setOutput,
  summary
} from "./chunk-HDH2U65R.js";
import {
  OPENING_SECTIONS,
  affectedTests,
  allLikelyTests,
  allWarnings,
  blocks,
  buckets,
  codeBlock,
  coverageByFile,
  coverageGaps,
  footer,
  needsComment,
  otherSteps,
  quickCheck,
  removedFunctions,
  renderComment,
  renderDocument,
  riskiestFunctions
} from "./chunk-ZPG2ABD6.js";
import {
  Report,
  makeTempFolder,
  printable,
  shellQuoted,
  shortened,
  verdict
} from "./chunk-JMYHY4BD.js";
import "./chunk-YNBEORXO.js";
import {
  boolean,
  getDotPath,
  number,
  object,
  optional,
  pipe,
  regex,
  safeParse,
  string
} from "./chunk-WE4USIDA.js";
import {
  pluralise
} from "./chunk-GOLOGGA3.js";
import {
  InputError,
  messageOf
} from "./chunk-SJOSDGVD.js";
import "./chunk-ZCQMLIZW.js";
import {
  getOrCreate
} from "./chunk-U2H5QJ53.js";
import "./chunk-VA35IVHB.js";

// src/github/event.ts
var Sha = pipe(string(), regex(/^[0-9a-f]{40,64}$/));
var PullRequest = object({
  pull_request: object({
    number: number(),
    head: object({ sha: Sha }),
    base: object({ ref: string(), sha: Sha })
  })
});
var WithRepository = object({ repository: object({ default_branch: string() }) });
var Push = object({ ...WithRepository.entries, before: Sha, forced: optional(boolean(), false) });
var MergeGroup = object({ merge_group: object({ head_sha: Sha, base_sha: Sha, base_ref: string() }) });
var WorkflowRun = object({
  workflow_run: object({
    id: number(),
    head_sha: Sha,
    head_branch: string(),
    head_repository: object({ full_name: string() })
  })
});
function readRun() {
  return { event: readEvent(), repo: context.repo, serverUrl: context.serverUrl, id: context.runId };
}
function readEvent() {
  if (context.payload.pull_request) return pullRequestEvent();
  switch (context.eventName) {
    case "push":
      return context.payload.deleted ? { kind: "deleted-ref" } : pushEvent();
    case "merge_group":
      return mergeGroupEvent();
    case "workflow_run":
      return workflowRunEvent();
    case "schedule":
      return { kind: "manual", head: context.sha, defaultBranch: branchName(context.ref) };
    default:
      return {
        kind: "manual",
        head: context.sha,
        defaultBranch: parsePayload(WithRepository).repository.default_branch
      };
  }
}
function pullRequestEvent() {
  const { number: number2, head, base } = parsePayload(PullRequest).pull_request;
  const testMerge = context.ref === `refs/pull/${number2}/merge` ? context.sha : null;
  return { kind: "pull-request", number: number2, head: head.sha, base: { branch: base.ref, commit: base.sha }, testMerge };
}
function pushEvent() {
  const { before, forced, repository } = parsePayload(Push);
  return {
    kind: "push",
    before: /^0+$/.test(before) ? null : before,
    // The payload's `after` is not used, because for an annotated tag it is the tag object instead of the commit.
    head: context.sha,
    isForced: forced,
    defaultBranch: repository.default_branch,
    isDefaultBranch: context.ref === `refs/heads/${repository.default_branch}`
  };
}
function mergeGroupEvent() {
  const { head_sha, base_sha, base_ref } = parsePayload(MergeGroup).merge_group;
  return { kind: "merge-group", head: head_sha, base: { branch: branchName(base_ref), commit: base_sha } };
}
function workflowRunEvent() {
  const { id, head_sha, head_branch, head_repository } = parsePayload(WorkflowRun).workflow_run;
  const head = { repository: head_repository.full_name, name: head_branch, commit: head_sha };
  return { kind: "workflow-run", runId: id, head };
}
function parsePayload(schema) {
  const result = safeParse(schema, context.payload);
  if (result.success) return result.output;
  const field = getDotPath(result.issues[0]);
  throw new InputError(
    `The payload of the ${context.eventName} event has no valid "${field}". Outside GitHub Actions, use the command line tool.`
  );
}
function branchName(ref) {
  return ref.replace(/^refs\/heads\//, "");
}

// src/action/outputs.ts
import { writeFileSync as writeFileSync2 } from "node:fs";
import { dirname as dirname2, join as join2 } from "node:path";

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
var MAX_MEBIBYTES = 32;
var MAX_BYTES = MAX_MEBIBYTES * 2 ** 20;
var COLLISION_SUFFIX = /\.[0-9a-f]{8}$/;
async function uploadReport(name, path) {
  const { default: client } = await import("./artifact-5C7N24QF.js");
  const upload = async (as) => {
    await client.uploadArtifact(as, [path], dirname(path));
    return as;
  };
  return upload(name).catch((error) => {
    if (!messageOf(error).includes("(409)")) throw error;
    return upload(`${name}.${randomBytes(4).toString("hex")}`);
  });
}
async function downloadReport({ api, repo, retry }, runId, name) {
  const { listWorkflowRunArtifacts, downloadArtifact } = api.rest.actions;
  const all = await retry(() => api.paginate(listWorkflowRunArtifacts, { ...repo, run_id: runId, per_page: 100 }));
  const [newest] = all.filter(
    (artifact) => !artifact.expired && [artifact.name, artifact.name.replace(COLLISION_SUFFIX, "")].includes(name)
  ).sort((a, b) => Date.parse(b.created_at ?? "") - Date.parse(a.created_at ?? "") || b.id - a.id);
  if (!newest) return null;
  checkSize(newest.size_in_bytes);
  const { data } = await retry(() => downloadArtifact({ ...repo, artifact_id: newest.id, archive_format: "zip" }));
  return new TextDecoder().decode(unzipReport(new Uint8Array(data)));
}
function unzipReport(archive) {
  let unpackedBytes = 0;
  const { [REPORT_FILE]: report } = unzipSync(archive, {
    // fflate unpacks no more than the size that an entry declares. Sizes are added up because an archive can list the
    // same name many times.
    filter: ({ name, originalSize }) => {
      if (name !== REPORT_FILE) return false;
      unpackedBytes += originalSize;
      checkSize(unpackedBytes);
      return true;
    }
  });
  if (!report) throw new InputError(`It has no ${REPORT_FILE}. Check that "artifact-name" names testreach's artifact.`);
  return report;
}
function checkSize(bytes) {
  if (bytes <= MAX_BYTES) return;
  throw new InputError(
    `It is larger than the limit of ${MAX_MEBIBYTES} MiB. Read the first run's job summary instead.`
  );
}

// src/action/command-output.ts
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
var MAX_BYTES2 = process.platform === "win32" ? 3e4 : 12e4;
function fitCommand(command, folder) {
  if (Buffer.byteLength(command) <= MAX_BYTES2) return command;
  const compressed = `(c=$(echo ${gzipSync(command).toString("base64")} | base64 -d | gzip -d) && eval "$c")`;
  if (compressed.length <= MAX_BYTES2) return compressed;
  const script = join(mkdtempSync(join(folder, "command-")), "run-tests.sh");
  writeFileSync(script, `${command}
`);
  return `sh ${shellQuoted(script)}`;
}

// src/action/outputs.ts
var OUTPUTS = {
  "report-path": (_, path) => path,
  "changed-line-coverage": ({ coverage }) => `${coverage?.changed_line_coverage ?? ""}`,
  "likely-tests": ({ changed }) => JSON.stringify(changed.likely_tests.map(({ file }) => file)),
  "affected-tests": ({ changed }) => JSON.stringify(changed.affected_tests),
  selection: ({ changed }) => changed.selection,
  "test-command": ({ changed }, path) => fitCommand(changed.test_command, dirname2(path)),
  "test-matrix": (report, path) => JSON.stringify({ include: matrixRows(report, dirname2(path)) })
};
function matrixRows({ shards, changed }, folder) {
  const rows = shards ?? [{ shard: 1, files: changed.affected_tests, command: changed.test_command }];
  return rows.map(({ shard, files, command }) => ({
    shard,
    total: rows.length,
    files,
    command: fitCommand(command, folder)
  }));
}
function setOutputs(report, path) {
  for (const [name, compute] of Object.entries(OUTPUTS)) setOutput(name, compute(report, path));
}
function saveReport(report) {
  const path = join2(makeTempFolder("testreach-", process.env.RUNNER_TEMP), REPORT_FILE);
  writeFileSync2(path, `${JSON.stringify(report, null, 2)}
`);
  return path;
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
  if (kind === "job") return `Give the job the permission "${needed}". ${FORK_ADVICE}`;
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

// src/github/check.ts
import { randomUUID } from "node:crypto";
var ANNOTATIONS_PER_REQUEST = 50;
async function postCheck(github, check, onSent) {
  const id = await createRun(github, check);
  for (let sent = ANNOTATIONS_PER_REQUEST; sent < check.annotations.length; sent += ANNOTATIONS_PER_REQUEST) {
    onSent(sent);
    await appendAnnotations(github, id, check, sent);
  }
}
async function createRun({ api, repo, retry }, check) {
  const { name, commit, conclusion } = check;
  const externalId = randomUUID();
  const run = {
    ...repo,
    name,
    head_sha: commit,
    external_id: externalId,
    conclusion,
    output: outputWithBatch(check, 0)
  };
  const query = { ...repo, ref: commit, check_name: name, filter: "all", per_page: 100 };
  return retry(
    async () => (await api.rest.checks.create(run)).data.id,
    async () => {
      const runs = await api.paginate(api.rest.checks.listForRef, query);
      return runs.find(({ external_id }) => external_id === externalId)?.id ?? null;
    }
  );
}
async function appendAnnotations({ api, repo, retry }, id, check, sent) {
  const run = { ...repo, check_run_id: id };
  await retry(
    async () => (await api.rest.checks.update({ ...run, output: outputWithBatch(check, sent) })).data,
    async () => {
      const { data } = await api.rest.checks.get(run);
      return data.output.annotations_count > sent ? data : null;
    }
  );
}
function outputWithBatch({ output, annotations }, first) {
  const batch = annotations.slice(first, first + ANNOTATIONS_PER_REQUEST);
  return {
    ...output,
    annotations: batch.map(({ file, start, end, level, title, message }) => ({
      path: file,
      start_line: start,
      end_line: end,
      annotation_level: level,
      title,
      message
    }))
  };
}

// src/github/pulls.ts
async function headCommitOf({ api, repo, retry }, pullNumber) {
  const { data } = await retry(() => api.rest.pulls.get({ ...repo, pull_number: pullNumber }));
  return data.head.sha;
}
async function findPulls({ api, repo, retry }, head) {
  const label2 = `${head.repository.split("/")[0]}:${head.name}`;
  const pulls = await retry(() => api.paginate(api.rest.pulls.list, { ...repo, head: label2, per_page: 100 }));
  return pulls.filter((pull) => pull.head.sha === head.commit && pull.head.repo?.full_name === head.repository).map((pull) => ({ number: pull.number, base: pull.base.ref }));
}

// src/github/comment.ts
async function postComment(github, comment) {
  const { api, repo, retry } = github;
  const marker = `<!-- testreach:${encodeURIComponent(comment.key)} -->`;
  const body = `${marker}
${comment.body.trimEnd()}`;
  const find = () => findOwnComments(github, comment.pullNumber, marker);
  const [existing, ...duplicates] = await retry(find);
  if (!existing && !comment.mayCreate) return "not-needed";
  if (existing?.body === body && duplicates.length === 0) return "unchanged";
  if (await headCommitOf(github, comment.pullNumber) !== comment.commit) return "superseded";
  if (existing) {
    await retry(() => api.rest.issues.updateComment({ ...repo, comment_id: existing.id, body }));
    for (const { id } of duplicates)
      await retry(() => api.rest.issues.deleteComment({ ...repo, comment_id: id })).catch(ignoreNotFound);
    return "updated";
  }
  const create = async () => (await api.rest.issues.createComment({ ...repo, issue_number: comment.pullNumber, body })).data;
  await retry(create, async () => (await find())[0] ?? null);
  return "created";
}
async function findOwnComments(github, pullNumber, marker) {
  const { api, repo } = github;
  const all = await api.paginate(api.rest.issues.listComments, { ...repo, issue_number: pullNumber, per_page: 100 });
  const marked = all.filter(({ body }) => body?.startsWith(marker));
  if (marked.length === 0) return [];
  const login = await tokenLogin(github);
  return marked.filter(({ user }) => user?.login === login);
}
function ignoreNotFound(error) {
  if (!isHttpError(error) || error.status !== 404) throw error;
}

// src/render/check.ts
function renderCheck(report, publishing, omitted) {
  const text = `Not shown: ${pluralise(omitted, "more annotation")}. The input \`annotations\` sets the limit.`;
  return {
    name: publishing.key ? `testreach (${publishing.key})` : "testreach",
    conclusion: conclusionOf(report),
    output: { title: verdict(report), summary: renderComment(report, publishing), ...omitted > 0 && { text } }
  };
}
function conclusionOf({ gates }) {
  if (gates.length === 0) return "neutral";
  return gates.every((gate) => gate.passed) ? "success" : "failure";
}

// src/render/markdown/sections/call-graph.ts
var MAX_PATHS = 12;
var MAX_LABEL_LENGTH = 60;
function callGraph({ report, limits }) {
  const paths = distinctPaths(report.changed.likely_tests);
  const shown = paths.slice(0, Math.min(MAX_PATHS, limits.rows));
  if (shown.length === 0) return "";
  const omitted = paths.length - shown.length;
  return blocks(
    "#### From tests to changed functions",
    codeBlock("mermaid", flowchart(shown, new Set(report.changed.changed_functions.map(keyOf)))),
    `Changed functions have a thick border.${omitted > 0 ? ` Not drawn: ${pluralise(omitted, "more path")}.` : ""}`
  );
}
function distinctPaths(tests) {
  const paths = /* @__PURE__ */ new Map();
  for (const { file, cases } of tests) {
    for (const { call_path: steps, inferred } of cases) {
      const target = steps.at(-1);
      if (target) getOrCreate(paths, `${file}\0${keyOf(target)}`, () => ({ testFile: file, steps, inferred }));
    }
  }
  return [...paths.values()];
}
function flowchart(paths, changed) {
  const ids = /* @__PURE__ */ new Map();
  const lines = /* @__PURE__ */ new Set(["flowchart LR", "classDef changed stroke-width:3px"]);
  const node = (key, shape) => {
    const id = getOrCreate(ids, key, () => `n${ids.size}`);
    lines.add(`${id}${shape}${changed.has(key) ? ":::changed" : ""}`);
    return id;
  };
  for (const { testFile, steps, inferred } of paths) {
    let from = node(testFile, `([${label(testFile)}])`);
    for (const step of steps) {
      const to = node(keyOf(step), `[${label(step.name)}]`);
      lines.add(`${from} ${inferred ? "-. inferred .->" : "-->"} ${to}`);
      from = to;
    }
  }
  return [...lines].join("\n  ");
}
function label(text) {
  const safe = shortened(printable(text), MAX_LABEL_LENGTH).replace(
    /[^\p{L}\p{N}/]/gu,
    (character) => `#${character.codePointAt(0)};`
  );
  return `"${safe || "#32;"}"`;
}
function keyOf({ file, line, name }) {
  return `${file}\0${line}\0${name}`;
}

// src/render/markdown/summary.ts
var MAX_SUMMARY_BYTES = 1e6;
function renderSummary(report, publishing) {
  const sections = [
    ...OPENING_SECTIONS,
    quickCheck,
    allLikelyTests,
    coverageGaps,
    otherSteps,
    coverageByFile,
    removedFunctions,
    buckets,
    affectedTests,
    allWarnings,
    riskiestFunctions,
    callGraph,
    footer
  ];
  return renderDocument(report, publishing, {
    sections,
    expandedRows: Infinity,
    maxRows: 5e3,
    maxBytes: MAX_SUMMARY_BYTES,
    commandBytes: MAX_SUMMARY_BYTES / 4
  });
}

// src/action/publish.ts
var COMMENT_MESSAGES = {
  created: "Posted the comment.",
  updated: "Updated the comment.",
  unchanged: "The comment is up to date.",
  "not-needed": "Posted no comment, because the change touches no source and affects no test.",
  superseded: "Did not write the comment, because this commit is no longer the pull request's head."
};
async function publish(report, inputs, destination) {
  const summaryProblems = await writeSummary(report, destination.publishing);
  const commentProblems = await writeComment(report, inputs, destination);
  const { problems, unsent } = await writeCheck(report, inputs, destination);
  return { problems: [...summaryProblems, ...commentProblems, ...problems], unsent };
}
async function writeSummary(report, publishing) {
  const text = renderSummary(report, publishing);
  try {
    await summary.addRaw(text).write();
    return [];
  } catch (error) {
    return [notWrittenWarning("summary", messageOf(error))];
  }
}
async function writeComment(report, inputs, destination) {
  const { run, commit, pullNumber, publishing } = destination;
  if (!inputs.comment || pullNumber === null) return [];
  const body = renderComment(report, publishing);
  const comment = { pullNumber, commit, key: inputs["comment-key"], body, mayCreate: needsComment(report) };
  const token = inputs["github-token"];
  try {
    log(COMMENT_MESSAGES[await postComment(connect(token, run.repo), comment)]);
    return [];
  } catch (error) {
    return [notWrittenWarning("comment", await explainFailure(error, "pull-requests: write", token, run.repo))];
  }
}
async function writeCheck(report, inputs, { run, commit, publishing }) {
  const all = renderAnnotations(report, inputs.annotations.kinds);
  const annotations = all.slice(0, inputs.annotations.limit);
  if (!inputs.check) return { problems: [], unsent: annotations };
  const check = { ...renderCheck(report, publishing, all.length - annotations.length), commit, annotations };
  const token = inputs["github-token"];
  let sent = 0;
  try {
    await postCheck(connect(token, run.repo), check, (count) => {
      sent = count;
    });
    return { problems: [], unsent: [] };
  } catch (error) {
    return {
      problems: [notWrittenWarning("check", await explainFailure(error, "checks: write", token, run.repo))],
      unsent: annotations.slice(sent)
    };
  }
}
async function uploadArtifact(inputs, path) {
  if (!inputs.artifact) return [];
  try {
    log(`Uploaded the report as the artifact ${await uploadReport(artifactName(inputs), path)}.`);
    return [];
  } catch (error) {
    const advice = 'Run the job again, or set "artifact: false" and upload the output "report-path" in a later step.';
    return [notWrittenWarning("artifact", `${messageOf(error).replace(/\.$/, "")}. ${advice}`)];
  }
}
function publishContextOf({ serverUrl, repo, id }, inputs) {
  const repositoryUrl = `${serverUrl}/${repo.owner}/${repo.repo}`;
  return { repositoryUrl, runUrl: `${repositoryUrl}/actions/runs/${id}`, key: inputs["comment-key"] };
}
function notWrittenWarning(surface, why) {
  return { id: `${surface}-not-written`, message: `Cannot write the ${surface}. ${why}`, file: null };
}

// src/action/relay.ts
async function relayReport(inputs, run, event) {
  const token = inputs["github-token"];
  const github = connect(token, run.repo);
  const failWith = (problem, needed) => async (error) => {
    throw new InputError(`${problem} ${await explainFailure(error, needed, token, run.repo)}`);
  };
  const name = artifactName(inputs);
  const report = await readReport(github, event, name).catch(
    failWith(`Cannot use the artifact ${name}.`, "actions: read")
  );
  if (!report) {
    const advice = 'Check that its testreach step ran, with the same "comment-key" and "artifact-name".';
    return warn({
      id: "artifact-missing",
      message: `Run ${event.runId} has no artifact ${name}. ${advice}`,
      file: null
    });
  }
  const pullNumber = await findPullNumber(github, event, report).catch(
    failWith("Cannot find the pull request.", "pull-requests: write")
  );
  if (pullNumber === null) log("No open pull request has this commit as its head, so there is no comment to write.");
  const publishing = { ...publishContextOf({ ...run, id: event.runId }, inputs), isRelayed: true };
  const { problems } = await publish(report, inputs, { run, commit: event.head.commit, pullNumber, publishing });
  problems.forEach(warn);
}
async function readReport(github, event, name) {
  const text = await downloadReport(github, event.runId, name);
  if (text === null) return null;
  const result = safeParse(Report, JSON.parse(text), { abortEarly: true });
  if (!result.success) {
    const field = getDotPath(result.issues[0]) ?? "its top level";
    throw new InputError(
      `It is not a valid report: the first error is at ${field}. Use the same version of testreach in both workflows.`
    );
  }
  const { head } = result.output.commits;
  if (head !== event.head.commit)
    throw new InputError(`It describes commit ${head}, but its run was for ${event.head.commit}. Push again.`);
  return result.output;
}
async function findPullNumber(github, event, report) {
  const pulls = await findPulls(github, event.head);
  const matches = pulls.length > 1 ? pulls.filter(({ base }) => base === report.changed.base_ref) : pulls;
  return matches[0]?.number ?? null;
}

// src/action/run.ts
async function runAction() {
  const inputs = readInputs();
  const run = readRun();
  const { event } = run;
  if (event.kind === "deleted-ref") return log("The push deleted a ref, so there is no change to report.");
  if (event.kind === "workflow-run") return relayReport(inputs, run, event);
  return reportChange(inputs, run, event);
}
async function reportChange(inputs, run, event) {
  const { analyse } = await import("./analyse-JQFRKR4Y.js");
  const { report, commit, setupWarnings } = await analyse(inputs, run, event);
  logReport(report);
  const path = saveReport(report);
  setOutputs(report, path);
  const pullNumber = event.kind === "pull-request" ? event.number : null;
  const { problems, unsent } = await publish(report, inputs, {
    run,
    commit,
    pullNumber,
    publishing: publishContextOf(run, inputs)
  });
  const warnings = [...setupWarnings, ...problems, ...await uploadArtifact(inputs, path)];
  warnings.forEach(warn);
  logAnnotations(unsent, warnings.length);
  for (const gate of report.gates) if (!gate.passed) fail(`${gate.name}: ${gate.message}`);
}

// src/action/main.ts
await runAction().catch(logFailure);
