import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  asArgument,
  dottedName
} from "./chunk-YIVAVIKP.js";
import {
  matchesPattern
} from "./chunk-I7GCMSKV.js";
import {
  isTestClass
} from "./chunk-BEY46DPR.js";
import {
  ANY_FIXTURE,
  ENTRY_POINTS,
  NEEDED_FIXTURES
} from "./chunk-RGBCY7UQ.js";
import {
  possibleLoads,
  topLevelLoads
} from "./chunk-GGWLODTE.js";
import {
  readToml,
  stringsOf,
  tableAt
} from "./chunk-PXH7E3DU.js";
import "./chunk-SJOSDGVD.js";
import {
  foldersAbove,
  isWithin,
  joinPath,
  relativeTo
} from "./chunk-ZCQMLIZW.js";
import {
  wordSet
} from "./chunk-FCW2IOKJ.js";
import {
  append,
  at,
  getOrCreate,
  groupBy,
  memoize,
  reachableFrom,
  unique
} from "./chunk-U2H5QJ53.js";
import {
  __commonJS,
  __toESM
} from "./chunk-VA35IVHB.js";

// ../../../work/main/node_modules/ini/lib/ini.js
var require_ini = __commonJS({
  "../../../work/main/node_modules/ini/lib/ini.js"(exports, module) {
    var { hasOwnProperty } = Object.prototype;
    var encode = (obj, opt = {}) => {
      if (typeof opt === "string") {
        opt = { section: opt };
      }
      opt.align = opt.align === true;
      opt.newline = opt.newline === true;
      opt.sort = opt.sort === true;
      opt.whitespace = opt.whitespace === true || opt.align === true;
      opt.platform = opt.platform || typeof process !== "undefined" && process.platform;
      opt.bracketedArray = opt.bracketedArray !== false;
      const eol = opt.platform === "win32" ? "\r\n" : "\n";
      const separator = opt.whitespace ? " = " : "=";
      const children = [];
      const keys = opt.sort ? Object.keys(obj).sort() : Object.keys(obj);
      let padToChars = 0;
      if (opt.align) {
        padToChars = safe(
          keys.filter((k) => obj[k] === null || Array.isArray(obj[k]) || typeof obj[k] !== "object").map((k) => Array.isArray(obj[k]) ? `${k}[]` : k).concat([""]).reduce((a, b) => safe(a).length >= safe(b).length ? a : b)
        ).length;
      }
      let out = "";
      const arraySuffix = opt.bracketedArray ? "[]" : "";
      for (const k of keys) {
        const val = obj[k];
        if (val && Array.isArray(val)) {
          for (const item of val) {
            out += safe(`${k}${arraySuffix}`).padEnd(padToChars, " ") + separator + safe(item) + eol;
          }
        } else if (val && typeof val === "object") {
          children.push(k);
        } else {
          out += safe(k).padEnd(padToChars, " ") + separator + safe(val) + eol;
        }
      }
      if (opt.section && out.length) {
        out = "[" + safe(opt.section) + "]" + (opt.newline ? eol + eol : eol) + out;
      }
      for (const k of children) {
        const nk = splitSections(k, ".").join("\\.");
        const section = (opt.section ? opt.section + "." : "") + nk;
        const child = encode(obj[k], {
          ...opt,
          section
        });
        if (out.length && child.length) {
          out += eol;
        }
        out += child;
      }
      return out;
    };
    function splitSections(str, separator) {
      var lastMatchIndex = 0;
      var lastSeparatorIndex = 0;
      var nextIndex = 0;
      var sections = [];
      do {
        nextIndex = str.indexOf(separator, lastMatchIndex);
        if (nextIndex !== -1) {
          lastMatchIndex = nextIndex + separator.length;
          if (nextIndex > 0 && str[nextIndex - 1] === "\\") {
            continue;
          }
          sections.push(str.slice(lastSeparatorIndex, nextIndex));
          lastSeparatorIndex = nextIndex + separator.length;
        }
      } while (nextIndex !== -1);
      sections.push(str.slice(lastSeparatorIndex));
      return sections;
    }
    var decode = (str, opt = {}) => {
      opt.bracketedArray = opt.bracketedArray !== false;
      const out = /* @__PURE__ */ Object.create(null);
      let p = out;
      let section = null;
      const re = /^\[([^\]]*)\]\s*$|^([^=]+)(=(.*))?$/i;
      const lines = str.split(/[\r\n]+/g);
      const duplicates = {};
      for (const line of lines) {
        if (!line || line.match(/^\s*[;#]/) || line.match(/^\s*$/)) {
          continue;
        }
        const match = line.match(re);
        if (!match) {
          continue;
        }
        if (match[1] !== void 0) {
          section = unsafe(match[1]);
          if (section === "__proto__") {
            p = /* @__PURE__ */ Object.create(null);
            continue;
          }
          p = out[section] = out[section] || /* @__PURE__ */ Object.create(null);
          continue;
        }
        const keyRaw = unsafe(match[2]);
        let isArray;
        if (opt.bracketedArray) {
          isArray = keyRaw.length > 2 && keyRaw.slice(-2) === "[]";
        } else {
          duplicates[keyRaw] = (duplicates?.[keyRaw] || 0) + 1;
          isArray = duplicates[keyRaw] > 1;
        }
        const key = isArray && keyRaw.endsWith("[]") ? keyRaw.slice(0, -2) : keyRaw;
        if (key === "__proto__") {
          continue;
        }
        const valueRaw = match[3] ? unsafe(match[4]) : true;
        const value = valueRaw === "true" || valueRaw === "false" || valueRaw === "null" ? JSON.parse(valueRaw) : valueRaw;
        if (isArray) {
          if (!hasOwnProperty.call(p, key)) {
            p[key] = [];
          } else if (!Array.isArray(p[key])) {
            p[key] = [p[key]];
          }
        }
        if (Array.isArray(p[key])) {
          p[key].push(value);
        } else {
          p[key] = value;
        }
      }
      const remove = [];
      for (const k of Object.keys(out)) {
        if (!hasOwnProperty.call(out, k) || typeof out[k] !== "object" || Array.isArray(out[k])) {
          continue;
        }
        const parts = splitSections(k, ".");
        p = out;
        const l = parts.pop();
        const nl = l.replace(/\\\./g, ".");
        for (const part of parts) {
          if (part === "__proto__") {
            continue;
          }
          if (!hasOwnProperty.call(p, part) || typeof p[part] !== "object") {
            p[part] = /* @__PURE__ */ Object.create(null);
          }
          p = p[part];
        }
        if (p === out && nl === l) {
          continue;
        }
        p[nl] = out[k];
        remove.push(k);
      }
      for (const del of remove) {
        delete out[del];
      }
      return out;
    };
    var isQuoted = (val) => {
      return val.startsWith('"') && val.endsWith('"') || val.startsWith("'") && val.endsWith("'");
    };
    var safe = (val) => {
      if (typeof val !== "string" || val.match(/[=\r\n]/) || val.match(/^\[/) || val.length > 1 && isQuoted(val) || val !== val.trim()) {
        return JSON.stringify(val);
      }
      return val.split(";").join("\\;").split("#").join("\\#");
    };
    var unsafe = (val) => {
      val = (val || "").trim();
      if (isQuoted(val)) {
        if (val.charAt(0) === "'") {
          val = val.slice(1, -1);
        }
        try {
          val = JSON.parse(val);
        } catch {
        }
      } else {
        let esc = false;
        let unesc = "";
        for (let i = 0, l = val.length; i < l; i++) {
          const c = val.charAt(i);
          if (esc) {
            if ("\\;#".indexOf(c) !== -1) {
              unesc += c;
            } else {
              unesc += "\\" + c;
            }
            esc = false;
          } else if (";#".indexOf(c) !== -1) {
            break;
          } else if (c === "\\") {
            esc = true;
          } else {
            unesc += c;
          }
        }
        if (esc) {
          unesc += "\\";
        }
        return unesc.trim();
      }
      return val;
    };
    module.exports = {
      parse: decode,
      decode,
      stringify: encode,
      encode,
      safe,
      unsafe
    };
  }
});

// src/languages/python/link/computed-imports.ts
function computedImports(project, modules, pluginFiles) {
  const matching = memoize((key) => {
    const [folder, fromTest, pattern = ""] = key.split("\0");
    const loadable = [...project.facts].filter(([path, { units }]) => {
      if (project.isTestCode(path)) return fromTest === "true" && !units.some(({ kind }) => kind === "test");
      return project.isSource(path) || fromTest === "true";
    });
    const startsComputed = pattern.startsWith("*");
    const fits = (path) => modules.namesOf(path).some((name) => matchesPattern(pattern, name) || matchesPattern(pattern, `.${name}`));
    const found = loadable.map(([path]) => path).filter((path) => fits(path) && (!startsComputed || project.packageOf(path) === folder));
    return startsComputed ? [...found, ...pluginFiles] : found;
  });
  return (file, pattern) => pattern === ENTRY_POINTS ? pluginFiles : matching([project.packageOf(file), project.isTestCode(file), pattern].join("\0"));
}

// src/languages/python/link/fixtures.ts
var Fixtures = class {
  #project;
  #modules;
  /** The names in pytest's `usefixtures` setting. */
  #alwaysUsed;
  #plugins;
  constructor(project, modules, plugins, alwaysUsed) {
    this.#alwaysUsed = alwaysUsed;
    this.#project = project;
    this.#modules = modules;
    this.#plugins = plugins.map(({ file }) => file);
  }
  /** The fixtures that a name, `ANY_FIXTURE` or `NEEDED_FIXTURES` refers to, for a unit of `file`. */
  resolve(file, { specifier, unit }) {
    const visible = this.#visible(file);
    if (specifier === ANY_FIXTURE) return resolutionOf([...visible.values()].flat());
    const named = (name, requester) => {
      const candidates = visible.get(name) ?? [];
      const own = candidates.findIndex((fixture) => fixture.file === requester.file && fixture.unit === requester.unit);
      return candidates.slice(own + 1, own + 2);
    };
    if (specifier !== NEEDED_FIXTURES) return resolutionOf(named(specifier, { file, unit }));
    const requestedBy = (requester) => this.#requests(requester.file)(requester.unit).flatMap((name) => named(name, requester));
    return resolutionOf([...reachableFrom([...requestedBy({ file, unit }), ...this.#automatic(file)], requestedBy)]);
  }
  /** The other files that provide fixtures to `file`: each `conftest.py` above it, the nearest first, then plugins. */
  providersOf = (file) => {
    const conftests = foldersAbove(file).map((folder) => joinPath(folder, "conftest.py")).filter((path) => this.#project.files.has(path));
    return unique([...conftests, ...[file, ...conftests].flatMap(this.#declaredPlugins), ...this.#plugins]).filter(
      (path) => path !== file
    );
  };
  /** The fixtures that a file can request, by name, with the nearest definition first. */
  #visible = memoize(
    (file) => groupBy([file, ...this.providersOf(file)].flatMap(this.#providedBy), ({ name }) => name)
  );
  /** The fixtures that run for every test of a file. */
  #automatic = memoize(
    (file) => [...this.#visible(file).values()].flat().filter(({ automatic, name }) => automatic || this.#alwaysUsed.includes(name))
  );
  /** A file's own fixtures, and those of the modules that it imports, directly or through other test code. */
  #providedBy = memoize((file) => {
    const importedBy = (path) => (this.#project.facts.get(path)?.imports ?? []).filter(({ kind }) => kind === "module").flatMap(({ specifier }) => this.#modules.resolve(path, specifier).targets.map((target) => target.file));
    const files = reachableFrom(
      [file],
      (path) => path === file || this.#project.isTestCode(path) ? importedBy(path) : []
    );
    return [...files].flatMap(this.#definedIn);
  });
  /** A file's fixtures outside classes. Those in a class are resolved as its members. */
  #definedIn = memoize(
    (file) => (this.#project.facts.get(file)?.units ?? []).flatMap(
      (unit, id) => unit.kind === "function" && unit.fixture && !unit.method ? { file, unit: id, ...unit.fixture } : []
    )
  );
  /** The names of the fixtures that each unit of a file requests. */
  #requests = memoize((file) => {
    const byUnit = groupBy(
      this.#project.facts.get(file)?.imports.filter(({ kind }) => kind === "fixture") ?? [],
      ({ unit }) => unit
    );
    return (unit) => (byUnit.get(unit) ?? []).map(({ specifier }) => specifier);
  });
  /** The modules in the file's `pytest_plugins = ["tests.fixtures"]`. */
  #declaredPlugins = memoize((file) => {
    const { units = [], strings = [] } = this.#project.facts.get(file) ?? {};
    const names = strings.filter(([unit]) => units[unit]?.name === "pytest_plugins");
    return names.flatMap(([, name]) => this.#modules.resolve(file, name).targets.map((target) => target.file));
  });
};
function resolutionOf(fixtures) {
  return { targets: fixtures.map(({ file, unit }) => ({ file, unit })), loads: [] };
}

// src/languages/python/link/manifests.ts
import { posix } from "node:path";

// src/languages/python/link/ini.ts
var import_ini = __toESM(require_ini(), 1);
var COMMENT = /(?:^|\s)[#;].*/;
var ENTRY = /^([ \t]*)([^\s[=:][^=:\n]*)[=:](.*(?:\n\1[ \t].*)*)/gm;
function readIni(text) {
  const lines = text.split(/\r?\n/).map((line) => line.replace(COMMENT, ""));
  const content = lines.filter((line) => line.trim() !== "").join("\n");
  return (0, import_ini.parse)(content.replace(ENTRY, (_entry, _indent, key, value) => `${key}=${JSON.stringify(value.trim())}`));
}

// src/languages/python/link/manifests.ts
var ENTRY_POINT = /(?:^|["'\s])([\w.-]+) *= *([A-Za-z_][\w.]*:[A-Za-z_][\w.]*)/gm;
function readManifests(project) {
  return [...groupBy(project.texts.keys(), posix.dirname)].map(([folder, paths]) => {
    const path = joinPath(folder, "pyproject.toml");
    const toml = readToml(project, path);
    const pytest = pytestSettings(project, folder, toml);
    const setting = (key) => pytest.flatMap((table) => stringsOf(table[key]).flatMap((text) => text.split(/\s+/))).filter(Boolean);
    const packaged = [
      tableAt(toml, "tool", "setuptools", "packages", "find").where,
      tableAt(toml, "tool", "setuptools", "package-dir")[""]
    ];
    return {
      folder,
      importRoots: [...setting("pythonpath"), ...packaged.flatMap(stringsOf), "src", ".", "lib", "python"].map(
        (root) => joinPath(folder, root)
      ),
      renamed: renamedPackages(project, folder, toml),
      entryPoints: [
        ...tomlEntryPoints(toml, path),
        ...paths.filter((other) => /setup\.\w+$/.test(other)).flatMap((other) => setupEntryPoints(project, other))
      ],
      usesPytest: paths.some((other) => other.includes("pytest") || /\bpytest\b/.test(project.texts.get(other) ?? "")),
      options: setting("addopts"),
      usedFixtures: setting("usefixtures"),
      renamesTests: setting("python_functions").length + setting("python_classes").length > 0,
      testGlobs: setting("python_files")
    };
  });
}
function pytestSettings(project, folder, pyproject) {
  const pathOf = (name) => joinPath(folder, name);
  return [
    { ...tableAt(pyproject, "tool", "pytest"), ...tableAt(pyproject, "tool", "pytest", "ini_options") },
    ...["pytest.toml", ".pytest.toml"].map((name) => tableAt(readToml(project, pathOf(name)), "pytest")),
    ...["pytest.ini", ".pytest.ini", "tox.ini"].map((name) => iniSection(project, pathOf(name), "pytest")),
    iniSection(project, pathOf("setup.cfg"), "tool:pytest")
  ];
}
function iniSection({ texts }, path, section) {
  return tableAt(readIni(texts.get(path) ?? ""), section);
}
function renamedPackages(project, folder, toml) {
  const written = [
    JSON.stringify(tableAt(toml, "tool", "setuptools", "package-dir")),
    /package_dir *= *\{[^}]*/.exec(project.texts.get(joinPath(folder, "setup.py")) ?? "")?.[0],
    ...stringsOf(iniSection(project, joinPath(folder, "setup.cfg"), "options").package_dir)
  ].join("\n");
  const pairs = written.matchAll(/(?<![\w.])([A-Za-z_]\w*)["']? *[:=] *["']?([\w./-]+)/g);
  return new Map([...pairs].map(([, name = "", path = ""]) => [name, joinPath(folder, path)]));
}
function tomlEntryPoints(toml, manifest) {
  const groups = {
    console_scripts: {
      ...tableAt(toml, "project", "scripts"),
      ...tableAt(toml, "project", "gui-scripts"),
      ...tableAt(toml, "tool", "poetry", "scripts")
    },
    ...tableAt(toml, "project", "entry-points"),
    ...tableAt(toml, "tool", "poetry", "plugins")
  };
  return Object.keys(groups).flatMap(
    (group) => Object.entries(tableAt(groups, group)).flatMap(
      ([name, reference]) => typeof reference === "string" ? {
        group,
        name,
        // Drops the extras from `shop.cli:main [colour]`.
        reference: reference.split(/[\s[]/, 1)[0] ?? "",
        isProgram: group === "console_scripts",
        manifest
      } : []
    )
  );
}
function setupEntryPoints(project, manifest) {
  const text = project.texts.get(manifest) ?? "";
  return [...text.matchAll(ENTRY_POINT)].map(({ 1: name = "", 2: reference = "", index }) => {
    const group = [...text.slice(Math.max(index - 2e3, 0), index + 1).matchAll(/([\w.]+)["']? *(?:: *\[|= *\r?$)/gm)].at(
      -1
    )?.[1] ?? "";
    return { group, name, reference, isProgram: group.endsWith("_scripts"), manifest };
  });
}

// src/languages/python/link/modules.ts
import { posix as posix2 } from "node:path";
var LIBRARY = { targets: [], loads: [] };
var STANDARD_MODULES = wordSet(`
  abc argparse array ast asyncio base64 calendar cmd code codecs collections concurrent configparser copy csv
  dataclasses datetime decimal email enum errno functools glob gzip hashlib html http importlib inspect io itertools
  json keyword locale logging math numbers operator os pathlib pickle platform profile queue random re secrets select
  signal site socket ssl stat statistics string struct subprocess sys tempfile threading time token tokenize trace
  traceback types typing unittest urllib uuid warnings weakref xml
`);
var Modules = class {
  #project;
  #manifests;
  /** Each folder's modules and packages, by name. A package maps to its `__init__.py`, even if it has no such file. */
  #children = /* @__PURE__ */ new Map();
  /** For each top-level name, the folders from which it could be imported. */
  #rootsByName = /* @__PURE__ */ new Map();
  #resolved = /* @__PURE__ */ new Map();
  constructor(project, manifests) {
    this.#project = project;
    this.#manifests = manifests;
    for (const path of project.files) if (/\.pyx?$/.test(path)) this.#index(path);
    for (const [folder, children] of this.#children) {
      if (!this.#isPackage(folder)) for (const name of children.keys()) append(this.#rootsByName, name, folder);
    }
  }
  /**
   * Resolves the longest prefix that is a module, and treats the rest as members: `shop.cart.Cart` is the member `Cart`
   * of `shop/cart.py`. The import also loads each package on the way.
   */
  resolve(file, specifier) {
    return getOrCreate(this.#resolved, `${posix2.dirname(file)}\0${specifier}`, () => {
      const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
      const parts = specifier.slice(dots).split(".").filter(Boolean);
      const roots = dots > 0 ? foldersAbove(file).slice(dots - 1, dots) : this.#rootsFor(file, parts[0] ?? "");
      const renamed = dots > 0 ? [] : this.#manifests.flatMap(({ renamed: renamed2 }) => renamed2.get(parts[0] ?? "") ?? []);
      const found = [
        ...renamed.map((folder) => this.#descend(folder, parts.slice(1), true)),
        ...roots.map((root) => this.#descend(root, parts, dots > 0))
      ];
      const best = found.reduce((a, b) => b.length > a.length ? b : a, []);
      const target = best.at(-1);
      if (!target) return LIBRARY;
      const files = best.filter((path) => this.#project.files.has(path));
      if (dots === 0 && STANDARD_MODULES.has(parts[0] ?? "") && !this.#isDeclaredRoot(best))
        return { targets: [], loads: possibleLoads(files) };
      const members = parts.slice(best.length - Number(dots > 0));
      return { targets: [{ file: target, members }], loads: topLevelLoads(files) };
    });
  }
  /** The modules in a package, given its `__init__.py`. Empty for any other file. */
  submodules = (file) => posix2.basename(file) === "__init__.py" && this.#children.get(posix2.dirname(file)) || /* @__PURE__ */ new Map();
  /** The `__init__.py` of each package around the file, all of which run when it is imported. */
  packagesAbove(file) {
    return foldersAbove(file).map((folder) => joinPath(folder, "__init__.py")).filter((path) => path !== file && this.#project.files.has(path));
  }
  /** The file's dotted name from the nearest import root: `shop.cart` for `src/shop/cart.py`. */
  nameOf(file) {
    const roots = [...this.#manifests.flatMap(({ importRoots }) => importRoots), "src", "lib", "."];
    const root = foldersAbove(file).find((folder) => roots.includes(folder) && !this.#isPackage(folder));
    return dottedName(relativeTo(root ?? ".", file));
  }
  /** Every dotted name under which the file could be imported. */
  namesOf(file) {
    const roots = foldersAbove(file).filter((folder) => !this.#isPackage(folder));
    return roots.map((root) => dottedName(relativeTo(root, file)));
  }
  /** Adds the file, and each folder above it, to `#children`. */
  #index(path) {
    const name = posix2.parse(path).name;
    const childrenOf = (folder) => getOrCreate(this.#children, folder, () => /* @__PURE__ */ new Map());
    const siblings = childrenOf(posix2.dirname(path));
    if (name !== "__init__" && !this.#project.files.has(siblings.get(name) ?? "")) siblings.set(name, path);
    for (const folder of foldersAbove(path).slice(0, -1)) {
      const [above, own] = [childrenOf(posix2.dirname(folder)), posix2.basename(folder)];
      if (this.#isPackage(folder) || !above.has(own)) above.set(own, joinPath(folder, "__init__.py"));
    }
  }
  /** Whether the first of the files that `#descend` found lies directly in the repository's root or an import root. */
  #isDeclaredRoot([first = ""]) {
    const folder = posix2.dirname(first.replace(/\/__init__\.py$/, ""));
    return this.#project.files.has(first) && (folder === "." || this.#manifests.some(({ importRoots }) => importRoots.includes(folder)));
  }
  #isPackage(folder) {
    return this.#project.files.has(joinPath(folder, "__init__.py"));
  }
  /**
   * The file of each segment in turn, as far as they exist: `shop/__init__.py` and `shop/cart.py` for `shop.cart.Cart`.
   * If `root` is itself a package, as in a relative import, its `__init__.py` comes first.
   */
  #descend(root, parts, rootIsPackage) {
    const path = rootIsPackage ? [joinPath(root, "__init__.py")] : [];
    let children = this.#children.get(root);
    for (const part of parts) {
      const child = children?.get(part);
      if (child === void 0) break;
      path.push(child);
      children = this.submodules(child);
    }
    return path;
  }
  /**
   * The folders in which to look for a top-level name, best first. If no likely root has a file for it, any other
   * folder that has one is tried, since tests can add to `sys.path`.
   */
  #rootsFor(file, name) {
    const hasName = (root) => this.#children.get(root)?.has(name) ?? false;
    const likely = this.#likelyRoots(posix2.dirname(file)).filter(hasName);
    const hasFile = (root) => this.#project.files.has(this.#children.get(root)?.get(name) ?? "");
    const others = (this.#rootsByName.get(name) ?? []).filter(hasFile);
    const near = others.filter((root) => this.#project.packageOf(`${root}/x.py`) === this.#project.packageOf(file));
    return [
      ...likely.filter(hasFile),
      ...likely,
      ...likely.some(hasFile) || STANDARD_MODULES.has(name) ? [] : [...near, ...others]
    ];
  }
  /** The folders that are probably on `sys.path` for a file in `folder`, the nearest first. */
  #likelyRoots = memoize((folder) => {
    const own = this.#manifests.filter((manifest) => isWithin(folder, manifest.folder)).sort((a, b) => b.folder.length - a.folder.length);
    const above = foldersAbove(`${folder}/x`).filter((candidate) => !this.#isPackage(candidate));
    return unique([
      ...above.slice(0, 1),
      ...own.flatMap(({ importRoots }) => importRoots),
      ...above,
      "src",
      ".",
      ...this.#manifests.flatMap(({ importRoots }) => importRoots)
    ]);
  });
};

// src/languages/python/link/test-setup.ts
import { posix as posix4 } from "node:path";

// src/languages/python/link/runners.ts
import { posix as posix3 } from "node:path";
function pytestRunner(folder, manifests) {
  const addsCoverage = manifests.some(
    (manifest) => isWithin(folder, manifest.folder) && manifest.options.some((option) => /--cov(?![\w-])/.test(option))
  );
  return { ...moduleRunner("pytest", folder), coverage: { on: ["--cov"], off: addsCoverage ? ["--no-cov"] : [] } };
}
function moduleRunner(name, folder) {
  const argument = (file) => asArgument(relativeTo(folder, file));
  return { name, commands: (files) => [{ folder, args: ["python", "-m", name, ...files.map(argument)] }] };
}
function djangoRunner(folder) {
  const label = (file) => relativeTo(folder, file).replace(/\.py$/, "").replaceAll("/", ".");
  return {
    name: "django",
    commands: (files) => [{ folder, args: ["python", "manage.py", "test", ...files.map(label)] }]
  };
}
function discoveryRunner(folder) {
  const args = (file) => [
    "python",
    "-m",
    "unittest",
    "discover",
    `-s./${relativeTo(folder, posix3.dirname(file))}`,
    `-p${posix3.basename(file)}`
  ];
  return { name: "unittest", commands: (files) => files.map((file) => ({ folder, args: args(file) })) };
}

// src/languages/python/link/test-setup.ts
var TEST_GLOBS = ["test_*.py", "*_test.py", "tests.py"];
var TestSetup = class {
  #project;
  #manifests;
  #runners = /* @__PURE__ */ new Map();
  constructor(project, manifests) {
    this.#project = project;
    this.#manifests = manifests;
  }
  targetOf(file, { isImported, isDeclared }) {
    const facts = this.#project.facts.get(file);
    const name = posix4.basename(file);
    if (!facts || name === "conftest.py") return null;
    if (this.hasDoctests(file)) return { runners: [this.#pytest(file)] };
    const manifests = this.#manifestsAbove(file);
    const configured = manifests.some(
      ({ testGlobs }) => testGlobs.some((glob) => matchesPattern(posix4.basename(glob), name))
    );
    const named = isDeclared || configured || TEST_GLOBS.some((glob) => matchesPattern(glob, name));
    const declares = facts.units.some((unit) => unit.kind === "test" || isTestClass(unit));
    const mayHaveTests = declares || facts.problem !== void 0 || !isImported && facts.imports.length > 0 && (this.#project.isTestCode(file) || configured);
    if (!(named ? mayHaveTests : declares && !isImported)) return null;
    const hasConftest = foldersAbove(file).some((folder) => this.#project.files.has(joinPath(folder, "conftest.py")));
    const needsPytest = hasConftest || manifests.some(({ usesPytest }) => usesPytest) || !suitsUnittest(facts);
    return { runners: [needsPytest ? this.#pytest(file) : this.#unittest(file, facts)] };
  }
  importPicksRunner() {
    return false;
  }
  get unanalysed() {
    return this.#manifests.filter(({ options }) => options.some((option) => option.startsWith("--doctest-glob"))).map(({ folder }) => ({ folder, option: "--doctest-glob" }));
  }
  /** Whether pytest runs the examples in the file's docstrings, which we do not analyse. */
  hasDoctests(file) {
    return this.#project.facts.get(file)?.hasDoctests === true && this.#manifestsAbove(file).some(({ options }) => options.includes("--doctest-modules"));
  }
  /** Whether a setting such as `python_functions = check_*` may make tests of functions that we took for helpers. */
  mayHaveRenamedTests(file) {
    return this.#project.isTestCode(file) && this.#manifestsAbove(file).some(({ renamesTests }) => renamesTests);
  }
  #manifestsAbove(file) {
    return this.#manifests.filter(({ folder }) => isWithin(file, folder));
  }
  #unittest(file, { imports }) {
    const { files, packageOf } = this.#project;
    const django = foldersAbove(file).find((folder2) => files.has(joinPath(folder2, "manage.py")));
    if (django !== void 0) return getOrCreate(this.#runners, `django\0${django}`, () => djangoRunner(django));
    const importsSibling = imports.some(({ specifier }) => files.has(joinPath(posix4.dirname(file), `${specifier}.py`)));
    const folder = packageOf(file);
    return importsSibling && posix4.dirname(file) !== folder ? getOrCreate(this.#runners, `discover\0${folder}`, () => discoveryRunner(folder)) : getOrCreate(this.#runners, `unittest\0${folder}`, () => moduleRunner("unittest", folder));
  }
  #pytest(file) {
    const folder = this.#project.packageOf(file);
    return getOrCreate(this.#runners, `pytest\0${folder}`, () => pytestRunner(folder, this.#manifests));
  }
};
function suitsUnittest({ units, containers, imports }) {
  const inheriting = (container) => container !== null && (containers[container]?.bases.length ?? 0) > 0;
  const derived = containers.some(({ unit }, id) => inheriting(id) && isTestClass(at(units, unit)));
  const tests = units.filter((unit) => unit.kind === "test");
  const plain = (container) => container === null || !inheriting(container) && containers[container]?.name.startsWith("Test") === true;
  return derived && !tests.some(({ container }) => plain(container)) && !imports.some(({ specifier }) => specifier === "pytest");
}

// src/languages/python/link/index.ts
var DOTTED_NAME = /^[A-Za-z_]\w*(?:[.:][A-Za-z_]\w*)+$/;
function link(project) {
  const manifests = readManifests(project);
  const modules = new Modules(project, manifests);
  const entryPoints = manifests.flatMap((manifest) => manifest.entryPoints);
  const plugins = entryPoints.filter(({ isProgram }) => !isProgram);
  const usedFixtures = manifests.flatMap((manifest) => manifest.usedFixtures);
  const fixtures = new Fixtures(project, modules, pytestPlugins(manifests, plugins, modules), usedFixtures);
  const tests = new TestSetup(project, manifests);
  const pluginFiles = targetsOf(plugins, modules).map(({ file }) => file);
  const computed = computedImports(project, modules, pluginFiles);
  const possiblyLoadedWith = (file) => {
    if (project.isTestCode(file) && usesDjango(project, file) || tests.hasDoctests(file)) return computed(file, "*");
    return tests.mayHaveRenamedTests(file) ? [file] : [];
  };
  return {
    resolve(file, request) {
      const { kind, specifier } = request;
      if (kind === "fixture") return fixtures.resolve(file, request);
      if (kind === "computed") {
        const use = specifier === ENTRY_POINTS ? "possible" : "possible_by_name";
        return { targets: [], loads: possibleLoads(computed(file, specifier), use) };
      }
      const resolution = modules.resolve(file, specifier);
      return kind === "types" ? { targets: resolution.targets, loads: [] } : resolution;
    },
    resolveString(file, text) {
      const declared = plugins.filter(({ name }) => name === text);
      const dotted = DOTTED_NAME.test(text) ? text.replace(/\.py$/, "").replace(":", ".") : null;
      return [...targetsOf(declared, modules), ...dotted ? modules.resolve(file, dotted).targets : []];
    },
    implicitLoads: (file) => [
      ...topLevelLoads(modules.packagesAbove(file)),
      ...topLevelLoads(project.isTestCode(file) ? fixtures.providersOf(file) : []),
      ...possibleLoads(possiblyLoadedWith(file))
    ],
    submodules: modules.submodules,
    moduleName: (file) => modules.nameOf(file),
    entryPoints: [
      ...programsOf(project, entryPoints, modules),
      ...[...templateNames(project)].map((name) => ({ kind: "template_call", name }))
    ],
    tests,
    unknownLoaders: []
  };
}
function targetsOf(entryPoints, modules) {
  return entryPoints.flatMap(
    ({ reference, manifest }) => modules.resolve(manifest, reference.replace(":", ".")).targets
  );
}
function pytestPlugins(manifests, plugins, modules) {
  const declared = plugins.filter(({ group }) => group === "pytest11");
  const named = manifests.flatMap(
    ({ folder, options }) => options.filter((_, index) => options[index - 1] === "-p").flatMap((name) => modules.resolve(joinPath(folder, "conftest.py"), name).targets)
  );
  return [...targetsOf(declared, modules), ...named];
}
function programsOf(project, entryPoints, modules) {
  const scripts = entryPoints.filter(({ isProgram }) => isProgram);
  const mains = [...project.facts.keys()].filter((file) => file.endsWith("/__main__.py") && project.isSource(file));
  return [
    ...scripts.flatMap((script) => targetsOf([script], modules).map((entry) => ({ name: script.name, entry }))),
    ...mains.map((file) => ({ name: file.split("/").at(-2) ?? "", entry: { file } }))
  ].map((program) => ({ kind: "program", aliases: [], ...program }));
}
function usesDjango({ facts, files, packageOf }, file) {
  const imports = facts.get(file)?.imports.some(({ specifier }) => /^(?:django|rest_framework|pytest_django)\b/.test(specifier));
  return imports === true || [packageOf(file), ...foldersAbove(file)].some((folder) => files.has(joinPath(folder, "manage.py")));
}
function templateNames({ templates }) {
  const tags = [...templates.values()].flatMap((text) => text.match(/\{[^{}]*\}/g) ?? []);
  return new Set(tags.flatMap((tag) => tag.replace(/"[^"]*"|'[^']*'/g, "").match(/(?<=\.)[A-Za-z_]\w*/g) ?? []));
}
export {
  link
};
