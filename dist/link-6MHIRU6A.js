import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  globMatcher,
  setV8Flag
} from "./chunk-DAJV2P2N.js";
import {
  ENVIRONMENT,
  RAW_QUERY
} from "./chunk-27L7GCO3.js";
import {
  quotedIn
} from "./chunk-YMLZKBBZ.js";
import {
  RUNNER_KINDS,
  findNuxtRoots,
  isTable,
  readSettings,
  s,
  settingsAt,
  stepsOf,
  stringsAt,
  testScriptNames
} from "./chunk-EAKWF7HS.js";
import {
  lenient,
  readJson
} from "./chunk-WR623I6E.js";
import {
  childrenOf,
  isCall,
  isInlineFunction,
  isMember,
  keyName,
  namesOf,
  parseProgram,
  stringOf,
  unwrap
} from "./chunk-PJTNRN5C.js";
import "./chunk-FKHQ2JCB.js";
import "./chunk-TJENFZP4.js";
import {
  exportLoads,
  isPossibleLoad,
  loadableBy,
  possibleLoads,
  topLevelLoads
} from "./chunk-KRGNFNJC.js";
import "./chunk-7SMCV32L.js";
import "./chunk-NOQGF6KV.js";
import "./chunk-HGLNYLFR.js";
import {
  array,
  object,
  parse,
  record,
  string
} from "./chunk-MTOUDO3T.js";
import "./chunk-PKT3RB3A.js";
import {
  AUTO_COMPONENT,
  AUTO_IMPORT,
  COMPONENT_EXTENSIONS,
  DECLARATION_FILE,
  EXTENSIONS,
  JSX_RUNTIME,
  NAMED_FILE,
  PROP_TYPES,
  WORKER,
  frameworkOf,
  isRunnerConfig,
  isTestName,
  isTypeTest
} from "./chunk-WP3LD3WZ.js";
import "./chunk-SJOSDGVD.js";
import {
  matchesPattern,
  starMatch
} from "./chunk-I7GCMSKV.js";
import "./chunk-T3VQHATD.js";
import {
  MODULE_UNIT
} from "./chunk-BIBAEV6M.js";
import {
  foldersAbove,
  isWithin,
  joinPath,
  relativeTo
} from "./chunk-VWE7J33Q.js";
import {
  append,
  at,
  compareText,
  getOrCreate,
  groupBy,
  lazy,
  memoize,
  reachableFrom,
  unique
} from "./chunk-R64VFNBZ.js";
import "./chunk-SF7VGXCW.js";
import {
  anyOf,
  wordPattern,
  wordSet
} from "./chunk-FCW2IOKJ.js";
import "./chunk-VA35IVHB.js";

// src/languages/typescript/link/index.ts
import { posix as posix20 } from "node:path";

// src/languages/typescript/link/files.ts
import { posix } from "node:path";
var OUTPUT_FOLDER = /^(?:dist|build|out|output|lib|esm|cjs|es|es6|umd|module|commonjs|compiled|\.build)$/;
var SOURCE_FOLDERS = ["src", "source", "lib", "."];
var MARKDOWN = /\.md(?:x|oc)?$/;
var VARIANT = /^(.+)\.([^./]+)\.(?:[cm]?[jt]sx?|json)$/;
var ModuleFiles = class {
  allSource;
  #project;
  #packages;
  #variants;
  #byPackage;
  #markdownByPackage;
  constructor(project, packages) {
    this.#project = project;
    this.#packages = packages;
    this.allSource = [...project.facts.keys()].filter(project.isSource);
  }
  /** The file that Node, TypeScript or a bundler would load for `path`. */
  find(path) {
    const real = this.#project.follow(path);
    const main = this.#packages.at(real)?.manifest.main;
    const entry = main ? joinPath(real, main) : null;
    return this.file(real) ?? (entry && (this.file(entry) ?? this.file(`${entry}/index`))) ?? this.file(joinPath(real, "index")) ?? this.#component(real);
  }
  /** Like `find`, but a path into build output gives the source that it would be built from. */
  findSource(path) {
    const found = this.find(path);
    if (found && this.#project.facts.has(found) && !this.isBuildOutput(found)) return found;
    return this.#sourceOfOutput(path) ?? found;
  }
  /** The other code files with the same name: `a.js` for `a.ts`. */
  withOtherExtensions(file) {
    const stem = file.replace(/\.[jt]sx?$/, "");
    const others = stem === file ? [] : [".ts", ".tsx", ".js", ".jsx"].map((extension) => stem + extension);
    return others.filter((other) => other !== file && this.#project.files.has(other));
  }
  /** The files that differ from `path` by a suffix before the extension: `device.ios.js` for `device.js`. */
  variantsOf(path) {
    this.#variants ??= groupBy(
      [...this.#project.files].flatMap((file) => {
        const [, stem, suffix] = VARIANT.exec(file) ?? [];
        return stem && suffix ? [{ file, stem, suffix }] : [];
      }),
      ({ stem }) => stem
    );
    return this.#variants.get(path.replace(/\.[cm]?[jt]sx?$/, "")) ?? [];
  }
  /** Whether the path is in a package's output folder, such as `dist/`. A tracked source file in `lib/` is not. */
  isBuildOutput(path) {
    const top = relativeTo(this.#project.packageOf(path), path).split("/", 1)[0] ?? "";
    return OUTPUT_FOLDER.test(top) && !(this.#project.files.has(path) && this.#project.isSource(path));
  }
  /** The source files of the package that contains `path`. */
  sourceOfPackage(path) {
    const { facts, isSource, packageOf } = this.#project;
    this.#byPackage ??= groupBy([...facts.keys()].filter(isSource), packageOf);
    return this.#byPackage.get(packageOf(path)) ?? [];
  }
  markdownOfPackage(path) {
    const { files, packageOf } = this.#project;
    this.#markdownByPackage ??= groupBy(
      [...files].filter((file) => MARKDOWN.test(file)),
      packageOf
    );
    return this.#markdownByPackage.get(packageOf(path)) ?? [];
  }
  /** The files that a pattern can load: `plugins/*` matches `plugins/tax.ts` and `plugins/tax/index.ts`. */
  matching(pattern) {
    const folder = posix.dirname(`${pattern.split("*", 1)[0]}x`);
    const stem = pattern.replace(/\.[cm]?js$/, "");
    const fits = (file) => [pattern, `${stem}.*`, `${stem}/index.*`].some((option) => matchesPattern(option, file));
    return [...this.#project.files].filter((file) => isWithin(file, folder) && fits(file));
  }
  /** The file at `path`, as it is or with one of the usual extensions. */
  file(path) {
    const stem = path.replace(/\.[cm]?jsx?$/, "");
    const candidates = [path, ...EXTENSIONS.map((extension) => stem + extension), `${path}.json`, `${stem}.d.ts`];
    const { files, follow } = this.#project;
    const found = candidates.find((candidate) => files.has(follow(candidate)));
    return found === void 0 ? null : follow(found);
  }
  /** A bundler can be told to try a component's extension too: `./Cart` for `Cart.vue`. */
  #component(path) {
    const candidates = COMPONENT_EXTENSIONS.flatMap((extension) => [path + extension, `${path}/index${extension}`]);
    return candidates.find((candidate) => this.#project.files.has(candidate)) ?? null;
  }
  /** Guesses the source of a built file by replacing its output folders: `dist/esm/round.js` gives `src/round.ts`. */
  #sourceOfOutput(path) {
    const folder = this.#packages.above(path)[0]?.folder ?? ".";
    const parts = relativeTo(folder, path).replace(/\.d\.[cm]?ts$/, "").split("/");
    while (parts.length > 0 && OUTPUT_FOLDER.test(parts[0] ?? "")) {
      parts.shift();
      for (const source of SOURCE_FOLDERS) {
        const base = joinPath(folder, source, ...parts);
        const found = this.file(base) ?? this.file(joinPath(base, "index"));
        if (found && !this.isBuildOutput(found)) return found;
      }
    }
    return null;
  }
};

// src/languages/typescript/link/module-paths.ts
var LIBRARY = { files: [] };
var ASSET = /\.(?:css|s[ac]ss|less|json|svg|png|jpe?g|gif|webp|wasm|node|html|txt|md)$/;
var RELATIVE = /^\.\.?(?:\/|$)/;
var PACKAGE_SPECIFIER = /^((?:@[\w.-]+\/)?\w[\w.-]*)(?:\/(.*))?$/;
var ModulePaths = class {
  #packages;
  #files;
  constructor(packages, files) {
    this.#packages = packages;
    this.#files = files;
  }
  resolvePath(path) {
    const own = this.#packages.at(path);
    const found = this.firstExisting([path]);
    if (found) return found;
    if (own) return this.#resolvePackageEntry(own, ".");
    const isNotOurCode = path.startsWith("..") || path.includes("node_modules/") || ASSET.test(path);
    return isNotOurCode ? LIBRARY : { files: [], possible: this.#files.sourceOfPackage(path) };
  }
  /** Resolves the first path that has a file. Committed build output may contain any of its package's source. */
  firstExisting(paths) {
    for (const path of paths) {
      const file = this.#files.findSource(path);
      if (file === null) continue;
      const possible = this.#files.isBuildOutput(file) && !ASSET.test(file) ? this.#files.sourceOfPackage(file) : [];
      return { files: [file, ...this.#files.withOtherExtensions(file)], possible };
    }
    return null;
  }
  /** Resolves `@shop/money/round` as written in `file`. Null if it names no package of this repository. */
  resolvePackage(file, specifier) {
    const [, name, subpath] = PACKAGE_SPECIFIER.exec(specifier) ?? [];
    const own = name ? this.#packages.named(file, name) : void 0;
    return own ? this.#resolvePackageEntry(own, subpath ? `./${subpath}` : ".") : null;
  }
  /** Resolves a subpath import such as `#db`. Null if the manifest of the file's package does not declare it. */
  resolveSubpathImport(file, specifier) {
    const { folder = ".", manifest = {} } = this.#packages.above(file)[0] ?? {};
    const declared = entriesOf(manifest, specifier).map(
      (entry) => entry.startsWith(".") ? this.resolvePath(joinPath(folder, entry)) : this.resolvePackage(file, entry) ?? LIBRARY
    );
    return declared.length > 0 ? merge(declared) : null;
  }
  /**
   * Resolves `.` or `./round` in a package of ours: by `exports`, then by older fields such as `main`, then by the
   * usual layout. If none gives a file, the import may load any of the package's source.
   */
  #resolvePackageEntry({ folder, manifest }, subpath) {
    const existing = (entries) => entries.flatMap((entry) => entry && this.firstExisting([joinPath(folder, entry)]) || []);
    const isMain = subpath === ".";
    const byExports = existing(entriesOf(manifest, subpath));
    const fields = isMain ? [manifest.source, manifest.module, manifest.main] : [subpath];
    const declared = byExports.length > 0 ? byExports : existing(fields);
    if (declared.length > 0) return merge(declared);
    const [conventional] = existing(isMain ? ["index", "src/index", "src/main"] : [joinPath("src", subpath)]);
    return conventional ?? { files: [], possible: this.#files.sourceOfPackage(joinPath(folder, "package.json")) };
  }
};
function merge(resolutions) {
  const [first = [], ...others] = resolutions.flatMap(({ possible }) => possible?.length ? [possible] : []);
  return {
    files: unique(resolutions.flatMap(({ files }) => files)),
    possible: others.length > 0 ? first.concat(...others) : first
  };
}
function entriesOf({ name = "", exports, imports }, entry) {
  const keys = JSON.stringify([exports, imports]).match(/(?<=")[\w@][^"]*(?=":)/g) ?? [];
  const custom = keys.filter((key) => !/^(?:types|import|require|default|node|browser)$/.test(key));
  const conditionSets = [
    { conditions: unique(custom) },
    {},
    { require: true },
    { browser: true },
    // `unsafe` drops the usual conditions, which would win where they come first.
    ...custom.map((condition) => ({ conditions: [condition, "import"], unsafe: true }))
  ];
  return unique(
    conditionSets.flatMap((options) => {
      try {
        return s({ name, exports, imports }, entry, options) ?? [];
      } catch {
        return [];
      }
    })
  );
}

// src/languages/typescript/link/preloads.ts
var Preloads = class {
  #project;
  #packages;
  #files;
  #mocksIn;
  #rootHooksIn;
  constructor(project, packages, files) {
    this.#project = project;
    this.#packages = packages;
    this.#files = files;
    const mocks = [...project.facts.keys()].filter((file) => file.includes("__mocks__/"));
    this.#mocksIn = groupBy(mocks, (file) => joinPath(file.split("__mocks__/", 1)[0] || "."));
  }
  /** In mocha all files share one process, and a hook outside any suite runs around the tests of all of them. */
  of(file, runners) {
    const hooked = runners.includes("mocha") ? this.#rootHooksBeside(file) : [];
    return [...foldersAbove(file).flatMap(this.#setUpIn), ...hooked.filter((other) => other !== file)];
  }
  #rootHooksBeside(file) {
    const { facts, packageOf } = this.#project;
    const hasRootHook = (path) => facts.get(path)?.units.some(({ kind, parent }) => kind === "hook" && parent === MODULE_UNIT) === true;
    this.#rootHooksIn ??= groupBy([...facts.keys()].filter(hasRootHook), packageOf);
    return this.#rootHooksIn.get(packageOf(file)) ?? [];
  }
  /** Create React App's setup file, and the mocks beside `node_modules`, which also replace what libraries import. */
  #setUpIn = memoize((folder) => {
    if (!this.#packages.at(folder)) return [];
    const setup = this.#files.find(joinPath(folder, "src/setupTests"));
    return [...setup ? [setup] : [], ...this.#mocksIn.get(folder) ?? []];
  });
};

// src/languages/typescript/link/resolve.ts
import { isBuiltin } from "node:module";
import { posix as posix9 } from "node:path";

// src/languages/typescript/link/front-ends/generated-modules.ts
import { posix as posix2 } from "node:path";
var OF_FRAMEWORK = anyOf(
  /^\$(?:app\/|env\/|service-worker$)|\/\$types(?:\.js)?$/,
  /^#(?:app|head|vue-router)(?:\/|$)/,
  /^~icons\//
);
var LOADS_FILES = [
  [
    wordPattern("vue-router/auto(?:-routes)? ~pages virtual:(?:generated-pages|generated-layouts|meta-layouts)"),
    /\.vue$|(?:^|\/)(?:pages|layouts)\//
  ],
  [/^astro:content$/, /(?:^|\/)(?:content[./]config\.\w+|(?:src|content)\/.*\.md(?:x|oc)?)$/],
  [/^astro:actions$/, /(?:^|\/)actions[./]/]
];
function resolveGenerated(files, importer, specifier) {
  if (OF_FRAMEWORK.test(specifier)) return LIBRARY;
  const pattern = LOADS_FILES.find(([each]) => each.test(specifier))?.[1];
  if (pattern)
    return {
      files: [],
      possible: [...files.sourceOfPackage(importer), ...files.markdownOfPackage(importer)].filter(
        (path) => pattern.test(path)
      )
    };
  if (!specifier.startsWith("virtual:")) return null;
  const isNamed = (path) => !!frameworkOf(path) && posix2.parse(path).name === posix2.parse(specifier).name;
  return { files: [], possible: files.sourceOfPackage(importer).filter(isNamed) };
}

// src/languages/typescript/link/front-ends/assets.ts
import { posix as posix3 } from "node:path";
var STYLE_EXTENSIONS = [".scss", ".sass", ".css", ".less", ".styl", ".pcss"];
var STYLE_IN_SETTINGS = /@(?:import|use)\s+["'][^"'\n]+["']|(?<=\bcss:\s*\[)[^[\]]*/g;
var Assets = class {
  #project;
  #aliases;
  #byName = lazy(() => groupBy(this.#project.files, (path) => posix3.basename(path)));
  constructor(project, aliases) {
    this.#project = project;
    this.#aliases = aliases;
  }
  /** The style sheets that the settings above a test add to every component. */
  sharedStylesFor(test) {
    return this.#sharedStyles().flatMap(({ folder, style }) => isWithin(test, folder) ? style : []);
  }
  #sharedStyles = lazy(
    () => [...this.#project.texts].flatMap(([path, text]) => {
      const found = path.endsWith(".json") ? [] : text.replaceAll("\\", "").match(STYLE_IN_SETTINGS) ?? [];
      const written = found.flatMap(quotedIn);
      return written.flatMap((each) => this.resolve(path, each)).map((style) => ({ folder: posix3.dirname(path), style }));
    })
  );
  /** Tries the file's folder, the aliases and the public folders. Failing those, any file whose path ends so. */
  resolve(file, written) {
    const { files, follow, packageOf } = this.#project;
    const path = written.replace(/[?#].*$/, "").replace(/^~(?=[\w@])/, "");
    const places = path.startsWith("/") ? [".", "public", "static"].map((folder) => joinPath(packageOf(file), folder, path)) : [
      joinPath(posix3.dirname(file), path),
      ...this.#aliases.expand(file, path),
      ...this.#aliases.replacements(file, path).flatMap(({ paths }) => paths)
    ];
    const found = places.flatMap(spellingsOf).map(follow).filter((each) => files.has(each));
    if (found.length > 0 || RELATIVE.test(path)) return found;
    return spellingsOf(path.replace(/^(?:[~@$#][^/]*)?\//, "")).flatMap(
      (ending) => (this.#byName().get(posix3.basename(ending)) ?? []).filter((each) => `/${each}`.endsWith(`/${ending}`))
    );
  }
};
function spellingsOf(path) {
  const stems = [path, `${path}/index`].flatMap((each) => [each, each.replace(/[^/]*$/, "_$&")]);
  return stems.flatMap((stem) => ["", ...STYLE_EXTENSIONS].map((extension) => stem + extension));
}

// src/languages/typescript/link/front-ends/auto-imports.ts
import { posix as posix5 } from "node:path";

// src/languages/typescript/link/front-ends/component-names.ts
import { posix as posix4 } from "node:path";
var OTHER_COMPONENT = /(?<!\.(?:test|spec|stories|d))\.(?:[jt]sx|(?<=(?:^|\/)components\/.*)(?:[jt]s|mdx?))$/;
var MODE = /(?:\.(?:client|server|global|island))+$/;
var ComponentNames = class {
  all;
  #byName;
  constructor(files) {
    this.all = [...files].filter((path) => frameworkOf(path) || OTHER_COMPONENT.test(path));
    this.#byName = groupBy(this.all, (path) => wordsOf(path).at(-1) ?? "");
  }
  /** `tag` is in Pascal case. Every tool ends a component's name with that of its file. */
  matches(tag) {
    const starts = [...tag.matchAll(/^|(?=[A-Z\d])/g)].map(({ index }) => index);
    return starts.flatMap((start) => {
      const prefix = normalised(tag.slice(0, start).replace(/^Lazy/, ""));
      const name = normalised(tag.slice(start));
      return (this.#byName.get(name) ?? []).map((file) => ({ file, fit: fitOf(file, prefix, name) }));
    });
  }
};
function fitOf(file, prefix, name) {
  const folders = wordsOf(file).slice(0, -1);
  const namespace = folders.slice(folders.lastIndexOf("components") + 1).join("");
  if (!namespace.startsWith(prefix)) return "prefixed";
  return (prefix + name).startsWith(namespace) ? "full" : "partial";
}
function wordsOf(path) {
  const { dir, name } = posix4.parse(path);
  const words = [...dir.split("/"), name.replace(MODE, "")].map(normalised);
  return words.at(-1) === "index" ? words.slice(0, -1) : words;
}
function normalised(name) {
  return name.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
}
function defaultNameOf(path) {
  return wordsOf(path).at(-1) ?? "";
}

// src/languages/typescript/link/front-ends/auto-imports.ts
var USUAL_FOLDERS = ["components", "composables", "utils", "stores"];
var FOLDER_KEYS = ["dirs", "globs", "storesDirs", "components"];
var DECLARED = /([\w$]+)['"]?: typeof import\(['"]([^'"]+)/g;
var AutoImports = class {
  #project;
  /** The innermost first. */
  #applications;
  #resolve;
  /** A layer's code can get a name from the application that extends it, and the other way round. */
  #hasLayers;
  constructor(project, applications, resolve) {
    this.#project = project;
    this.#applications = applications.filter(({ hasAutoImports }) => hasAutoImports);
    this.#resolve = resolve;
    this.#hasLayers = hasLayers(applications);
  }
  /** `specifier` starts with `AUTO_IMPORT` or `AUTO_COMPONENT`. */
  resolve(file, specifier) {
    const application = this.#applicationOf(file);
    return application ? this.#foundIn(application)(specifier) : LIBRARY;
  }
  /** The files that may have got these names from the file. `*` stands for names that are not known. */
  usersOf(file, names) {
    if (this.#applications.length === 0 || this.#project.isTestCode(file)) return [];
    const { facts, mayImport } = this.#project;
    const mayBeAny = names.includes("*") && this.#isSearchedByAny(file);
    const stem = names.includes("default") && !frameworkOf(file) ? defaultNameOf(file) : null;
    const isLost = ({ specifier }) => specifier.startsWith(AUTO_IMPORT) && (mayBeAny || normalised(specifier.slice(AUTO_IMPORT.length)) === stem);
    const others = mayBeAny || stem !== null ? [...facts.keys()].filter((path) => facts.get(path)?.imports.some(isLost)) : [];
    return [...names.flatMap((name) => mayImport(AUTO_IMPORT + name)), ...others];
  }
  #applicationOf(file) {
    return this.#applications.find(({ folder }) => isWithin(file, folder));
  }
  #foundIn = memoize(
    (application) => memoize((specifier) => {
      const isTag = specifier.startsWith(AUTO_COMPONENT);
      const name = specifier.slice((isTag ? AUTO_COMPONENT : AUTO_IMPORT).length);
      const isSearched = this.#searches(application);
      if (name === "*")
        return { files: [], possible: (isTag ? this.#components().all : this.#modules()).filter(isSearched) };
      const { fitting, offering } = isTag ? this.#componentsNamed(name) : this.#modulesNamed(name);
      const declared = this.#declaredIn(application).get(name);
      const own = fitting.map((files2) => files2.filter(isSearched)).find((files2) => files2.length > 0);
      const ofLayers = this.#hasLayers ? fitting.flat().filter((file) => this.#isSearchedByAny(file)) : [];
      const files = own ?? ofLayers;
      const declaredFiles = declared?.flatMap(([from, module]) => filesOf(this.#resolve(from, module))) ?? [];
      const mayBeMeant = (file) => isSearched(file) || this.#reExported(application).has(file);
      const guessed = files.length > 0 ? [...fitting.flat().filter(mayBeMeant), ...ofLayers] : declared ? [] : offering;
      return { files, possible: unique([...guessed, ...declaredFiles]).filter((file) => !files.includes(file)) };
    })
  );
  /** `fitting` has the files that are named so by a known rule, the best rule first. `offering` has every candidate. */
  #componentsNamed(tag) {
    const matches = this.#components().matches(tag);
    const fitting = ["full", "partial"].map(
      (wanted) => matches.flatMap(({ file, fit }) => fit === wanted ? file : [])
    );
    return { fitting, offering: matches.map(({ file }) => file) };
  }
  #modulesNamed(name) {
    const exporters = this.#exporters();
    const exporting = (each) => [each, `default ${normalised(each)}`].flatMap((key) => exporters.get(key) ?? []);
    const named = exporting(name);
    const [, first = "", rest = ""] = /^v([A-Z])(.*)/.exec(name) ?? [];
    const directives = first ? [first + rest, first.toLowerCase() + rest].flatMap(exporting) : [];
    return { fitting: [named], offering: [...named, ...directives, ...exporters.get("*") ?? []] };
  }
  /** The files whose names the searched folders pass on with `export *`. */
  #reExported = memoize((application) => {
    const next = (file) => (this.#project.facts.get(file)?.starImports ?? []).flatMap(
      (specifier) => filesOf(this.#resolve(file, specifier))
    );
    return reachableFrom(this.#modules().filter(this.#searches(application)), next);
  });
  #components = lazy(
    () => new ComponentNames([...this.#project.files].filter((path) => !this.#project.isTestCode(path)))
  );
  #modules = lazy(
    () => [...this.#project.facts.keys()].filter(
      (path) => !frameworkOf(path) && !DECLARATION_FILE.test(path) && !this.#project.isTestCode(path)
    )
  );
  /** By name. A file that does not parse may export any, and is under `*` if a tool searches its folder. */
  #exporters = lazy(() => {
    const exporters = /* @__PURE__ */ new Map();
    for (const file of this.#modules()) {
      const { exports = [], problem } = this.#project.facts.get(file) ?? {};
      for (const name of unique(exports))
        append(exporters, name === "default" ? `default ${defaultNameOf(file)}` : name, file);
      if (problem !== void 0 && this.#isSearchedByAny(file)) append(exporters, "*", file);
    }
    return exporters;
  });
  #isSearchedByAny(file) {
    return this.#applications.some((each) => this.#searches(each)(file));
  }
  /** A configured folder counts at any depth, since its path may start at the root, the source folder or an alias. */
  #searches = memoize(({ folder, stringsUnder }) => {
    const configured = FOLDER_KEYS.flatMap(stringsUnder).map((glob) => glob.replace(/^[~@]+\/|[^/]*[*{(].*$/g, ""));
    const inner = [...USUAL_FOLDERS, ...configured].map((each) => `/${joinPath(".", `./${each}`)}/`);
    const outer = configured.filter((each) => each.includes("../")).map((each) => joinPath(folder, each));
    return (file) => isWithin(file, folder) ? inner.some((each) => `/${file.slice(folder === "." ? 0 : folder.length)}/`.includes(each)) : outer.some((each) => isWithin(file, each));
  });
  /** The modules that generated files and the `imports` setting give each name, each with a file to resolve it from. */
  #declaredIn = memoize(({ folder, declarations, tablesUnder }) => {
    const declared = /* @__PURE__ */ new Map();
    for (const [path, text] of declarations)
      for (const [, name = "", module = ""] of text.matchAll(DECLARED)) append(declared, name, [path, module]);
    const from = posix5.join(folder, "package.json");
    for (const table of tablesUnder("imports"))
      for (const [key, names] of table)
        for (const module of table.get("from") ?? (/^(?:dirs|presets|imports)$/.test(key) ? [] : [key]))
          for (const name of names) append(declared, name, [from, module]);
    return declared;
  });
};
function hasLayers(applications) {
  const nuxt = applications.filter(({ isNuxt }) => isNuxt);
  const isInside = (inner) => nuxt.some((outer) => outer !== inner && isWithin(inner.folder, outer.folder));
  return nuxt.some((each) => each.stringsUnder("extends").length > 0 || isInside(each));
}
function filesOf({ files, possible = [] }) {
  return [...files, ...possible];
}

// src/languages/typescript/link/front-ends/nuxt.ts
import { posix as posix7 } from "node:path";

// src/languages/typescript/link/front-ends/applications.ts
import { posix as posix6 } from "node:path";

// src/languages/typescript/link/settings/script-values.ts
var PATH_FUNCTIONS = wordPattern("resolve join fileURLToPath URL");
var LONGEST_PATH = 500;
var ScriptValues = class {
  /** The top-level statements that do more than declare names. */
  statements;
  #declared = /* @__PURE__ */ new Map();
  #texts = /* @__PURE__ */ new Map();
  /** The names whose value gains members after its declaration: `alias[name] = path`, `list.push(item)`. */
  #extended = /* @__PURE__ */ new Set();
  constructor(program) {
    this.statements = program.body.filter((statement) => !this.#declare(statement));
    for (const node of reachableFrom([program], childrenOf)) {
      const names = node.type === "AssignmentExpression" ? namesOf(node.left) : isCall(node) ? namesOf(node.callee) : [];
      const isExtension = names.length === 2 && (!isCall(node) || /^(?:push|unshift)$/.test(names[1] ?? ""));
      if (isExtension) this.#extended.add(names[0] ?? "");
    }
  }
  /** The initialiser or function body of a top-level name, or the specifier that it is imported from. */
  declarationOf(name) {
    return this.#declared.get(name);
  }
  isExtended(name) {
    return this.#extended.has(name);
  }
  /** Whether every string that the expression can give is written in this file, or in one that it imports. */
  isReadable(wrapped, seen = /* @__PURE__ */ new Set()) {
    const node = unwrap(wrapped);
    if (importedBy(node) !== null || /^(?:BooleanLiteral|NullLiteral|ObjectExpression)$/.test(node.type)) return true;
    if (node.type === "Identifier") {
      if (node.name === "undefined" || seen.has(node.name)) return true;
      const declared = this.#declared.get(node.name);
      seen.add(node.name);
      return declared !== void 0 && (typeof declared === "string" || this.isReadable(declared, seen));
    }
    if (this.textOf(node) !== null) return true;
    const chooses = /^(?:Array|Conditional|Logical|(?:Optional)?Member)Expression$|^SpreadElement$/.test(node.type);
    return chooses && valueParts(node).every((part) => this.isReadable(part, seen));
  }
  /** The texts of a string, a list of them or a choice between them. Null if any is unknown. */
  textsOf(wrapped) {
    const node = unwrap(wrapped);
    const isList = node.type === "ArrayExpression" || node.type === "ConditionalExpression";
    const texts = (isList ? valueParts(node) : [node]).map((part) => this.textOf(part));
    return texts.every((text) => text !== null) ? texts : null;
  }
  /**
   * The text of a string or a path: `/tools/a.js` for `join(__dirname, 'tools', 'a.js')`. Null for anything else.
   * `parameters` are those of the helper function that the expression is in.
   */
  textOf(wrapped, parameters) {
    const node = unwrap(wrapped);
    if (node.type === "Identifier") return parameters?.get(node.name) ?? this.#textOfName(node.name);
    if (isMember(node) && /^(?:pathname|href)$/.test(namesOf(node).at(-1) ?? ""))
      return this.textOf(node.object, parameters);
    if (node.type === "TemplateElement") return node.value.cooked ?? "";
    const ofHelper = isCall(node) && !parameters ? this.#textOfHelperCall(node) : null;
    if (ofHelper !== null) return ofHelper;
    const [parts, separator] = textParts(node);
    if (parts.length === 0) return stringOf(node);
    const texts = parts.map(
      (part, index) => this.textOf(part, parameters) ?? (index === 0 && parts.length > 1 ? "" : null)
    );
    return texts.includes(null) ? null : texts.join(separator).slice(0, LONGEST_PATH);
  }
  /** `at('a.js')` after `const at = (path) => resolve(__dirname, path)`. */
  #textOfHelperCall(call) {
    const helper = call.callee.type === "Identifier" ? this.#declared.get(call.callee.name) : void 0;
    if (typeof helper !== "object" || helper.type !== "ArrowFunctionExpression") return null;
    const texts = call.arguments.map((argument) => this.textOf(argument, /* @__PURE__ */ new Map()));
    const names = helper.params.map((parameter) => parameter.type === "Identifier" ? parameter.name : "");
    return this.textOf(helper.body, new Map(names.map((name, index) => [name, texts[index] ?? null])));
  }
  #textOfName(name) {
    const declared = this.#declared.get(name);
    if (typeof declared === "object" && !this.#texts.has(name)) {
      this.#texts.set(name, null);
      this.#texts.set(name, this.textOf(declared));
    }
    return this.#texts.get(name) ?? null;
  }
  /** Records the names that a statement declares. True if it does nothing else. */
  #declare(statement) {
    if (statement.type === "ExportNamedDeclaration" && statement.declaration) this.#declare(statement.declaration);
    if (statement.type === "ImportDeclaration") {
      for (const { local } of statement.importKind === "type" ? [] : statement.specifiers)
        this.#declared.set(local.name, statement.source.value);
    } else if (statement.type === "FunctionDeclaration" && statement.id) {
      this.#declared.set(statement.id.name, statement.body);
    } else if (statement.type === "VariableDeclaration") {
      for (const { id, init } of statement.declarations)
        for (const name of boundNames(id)) if (init) this.#declared.set(name, init);
    } else return false;
    return true;
  }
};
function importedBy(node) {
  if (isCall(node) && node.callee.type === "Identifier" && node.callee.name === "require")
    return stringOf(node.arguments[0]);
  return "source" in node ? stringOf(node.source) : null;
}
function textParts(node) {
  if (node.type === "BinaryExpression" && node.operator === "+") return [[node.left, node.right], ""];
  if (node.type === "TemplateLiteral") {
    const parts = node.quasis.flatMap((quasi, index) => [quasi, ...node.expressions.slice(index, index + 1)]);
    return [parts.filter((part) => part.type !== "TemplateElement" || part.value.raw !== ""), ""];
  }
  if (!isCall(node) && node.type !== "NewExpression") return [[], ""];
  const callee = namesOf(node.callee).at(-1) ?? "";
  if (!PATH_FUNCTIONS.test(callee)) return [[], ""];
  return [callee === "URL" ? node.arguments.slice(0, 1) : node.arguments, "/"];
}
function valueParts(node) {
  if (isMember(node)) return [node.object];
  if (node.type === "VariableDeclarator") return node.init ? [node.init] : [];
  if (node.type === "BinaryExpression" && node.operator !== "+") return [];
  if (node.type === "LogicalExpression" && node.operator === "&&") return [node.right];
  return childrenOf(node).filter((child) => !("test" in node) || child !== node.test);
}
function boundNames(pattern) {
  return pattern.type === "Identifier" ? [pattern.name] : childrenOf(pattern).flatMap(boundNames);
}

// src/languages/typescript/link/front-ends/applications.ts
var SETTINGS = /^(?:nuxt|svelte|vite|vitest|vue|astro|webpack|quasar)\.(?:[\w-]+\.)?config\.[cm]?[jt]s$/;
var DECLARATIONS = /(?:^|\/)(?:auto-?)?(?:imports?|components)\.d\.ts$/;
async function readApplications(project, read, suites) {
  const { autoImportRoots, repository } = suites;
  const kits = repository.packages.all.flatMap(
    ({ folder, dependencies }) => dependencies.has("@sveltejs/kit") ? folder : []
  );
  const folders = unique([...autoImportRoots, ...kits]).sort((a, b) => foldersAbove(b).length - foldersAbove(a).length);
  if (folders.length === 0) return [];
  const nuxtRoots = findNuxtRoots(project, repository.packages);
  const paths = [...project.files];
  const settingsIn = groupBy(
    paths.filter((path) => SETTINGS.test(posix6.basename(path))),
    posix6.dirname
  );
  const declarationsIn = groupBy(
    paths.filter((path) => DECLARATIONS.test(path)),
    project.packageOf
  );
  const applications = [];
  for (const folder of folders) {
    const settings = [...await read(settingsIn.get(folder) ?? [])].flatMap(([path, text]) => settingsOf(path, text));
    const under = (key) => settings.filter((each) => each.key === key);
    applications.push({
      folder,
      isNuxt: nuxtRoots.includes(folder),
      isSvelteKit: kits.includes(folder),
      hasAutoImports: autoImportRoots.includes(folder),
      stringsUnder: (key) => under(key).flatMap(({ values, node }) => stringsIn(values, node)),
      tablesUnder: (key) => under(key).flatMap(tablesIn),
      tablesAt: (key) => under(key).flatMap((setting) => tablesIn(setting).slice(0, 1)),
      declarations: new Map(await read(declarationsIn.get(folder) ?? []))
    });
  }
  return applications;
}
function sourceFoldersOf({ folder, stringsUnder }) {
  return unique([...stringsUnder("srcDir"), "app", "."].map((each) => joinPath(folder, each)));
}
function settingsOf(path, text) {
  try {
    const { program } = parseProgram(path, text);
    const values = new ScriptValues(program);
    return [...reachableFrom([program], childrenOf)].flatMap(
      (node) => node.type === "ObjectProperty" ? { key: keyName(node.key, node.computed) ?? "", node: node.value, values } : []
    );
  } catch {
    return [];
  }
}
function tablesIn({ node, values }) {
  const literals = partsOf(values, node).filter((part) => part.type === "ObjectExpression");
  return literals.map(({ properties }) => {
    const plain = properties.filter((property) => property.type === "ObjectProperty");
    return new Map(plain.map(({ key, computed, value }) => [keyName(key, computed) ?? "", stringsIn(values, value)]));
  });
}
function stringsIn(values, node) {
  return partsOf(values, node).flatMap((part) => values.textOf(part) ?? []);
}
function partsOf(values, value) {
  const next = (node) => {
    if (values.textOf(node) !== null) return [];
    const declared = node.type === "Identifier" ? values.declarationOf(node.name) : void 0;
    return typeof declared === "object" ? [declared] : node.type === "ObjectProperty" ? [node.value] : childrenOf(node);
  };
  return [...reachableFrom([value], next)];
}

// src/languages/typescript/link/front-ends/nuxt.ts
var STARTED = anyOf(
  /^(?:plugins|middleware|modules|i18n)\//,
  /^(?:app\/)?(?:app\.config|i18n\.config|router\.options)\.\w+$/,
  /^src\/runtime\/plugins?[./]/,
  /^components\/(?:(?:global|content|islands)\/|.*\.global\.)/
);
var ROUTED = /^(?:(?:pages|layouts)\/|(?:app|error)\.vue$)/;
var RENDERED_BY = /* @__PURE__ */ new Map([
  ["NuxtPage", /^(?:pages|layouts)\//],
  ["RouterView", /^pages\//],
  ["NuxtLayout", /^layouts\//]
]);
var NAMED_FOR_NUXT = /\.nuxt\.(?:test|spec)\.|(?:^|\/)tests?\/nuxt\//;
var NuxtFiles = class {
  #project;
  /** The innermost first. */
  #applications;
  #hasLayers;
  constructor(project, applications) {
    this.#project = project;
    this.#applications = applications.filter(({ isNuxt }) => isNuxt);
    this.#hasLayers = hasLayers(applications);
  }
  /** Nuxt's environment for vitest starts the application before each test file. */
  loadsForTest(file) {
    const application = this.#applicationOf(file);
    return application && this.#runsInNuxt(file, application) ? this.#loadsOnStart(application) : [];
  }
  /** The files that a tag such as `<NuxtPage>` may render. Undefined for any other tag. */
  renderedBy(file, tag) {
    const [application, pattern] = [this.#applicationOf(file), RENDERED_BY.get(tag)];
    return application && pattern && this.#filesOf(application)(pattern);
  }
  #applicationOf(file) {
    return this.#applications.find(({ folder }) => isWithin(file, folder));
  }
  #runsInNuxt(file, application) {
    const asks = ({ specifier }) => specifier === `${ENVIRONMENT}nuxt` || /^(?:@nuxt\/test-utils|nuxt-vitest)\b/.test(specifier);
    const path = relativeTo(application.folder, file);
    return NAMED_FOR_NUXT.test(path) || this.#isConfigured(application)(path) || !!this.#project.facts.get(file)?.imports.some(asks);
  }
  /** `test: { environment: 'nuxt' }` applies to the files in its `include`, or to all. */
  #isConfigured = memoize(({ folder, tablesAt }) => {
    const isDefault = [...this.#project.texts].some(
      ([path, text]) => posix7.dirname(path) === folder && text.includes("defineVitestProject(")
    );
    const startsNuxt = (table) => table.get("environment")?.includes("nuxt") ?? (isDefault && !table.has("projects"));
    const tables = tablesAt("test").filter(startsNuxt);
    const globs = tables.flatMap((table) => table.get("include")?.length ? table.get("include") ?? [] : "*");
    return globMatcher(globs.map((glob) => `**/${glob.replace(/^[./]*\//, "")}`));
  });
  #loadsOnStart = memoize((application) => {
    const filesMatching = this.#filesOf(application);
    const named = ["plugins", "modules", "dir"].flatMap(application.stringsUnder).map((path) => path.replace(/^[~@.]+\//, ""));
    const isStarted = (path) => STARTED.test(path) || named.some((each) => isWithin(path, each) || path.startsWith(`${each}.`));
    return [...exportLoads(filesMatching({ test: isStarted })), ...topLevelLoads(filesMatching(ROUTED))];
  });
  #filesOf = memoize((application) => {
    const folders = (this.#hasLayers ? this.#applications : [application]).flatMap(sourceFoldersOf);
    const { facts, isSource } = this.#project;
    return memoize(
      (pattern) => [...facts.keys()].filter(
        (path) => isSource(path) && folders.some((folder) => isWithin(path, folder) && pattern.test(relativeTo(folder, path)))
      )
    );
  });
};

// src/languages/typescript/link/front-ends/index.ts
var FrontEnds = class {
  autoImports;
  #project;
  #nuxt;
  #assets;
  #resolve;
  /** `resolve` is for specifiers as a file would write them. */
  constructor(project, applications, aliases, resolve) {
    this.autoImports = new AutoImports(project, applications, resolve);
    this.#nuxt = new NuxtFiles(project, applications);
    this.#project = project;
    this.#assets = new Assets(project, aliases);
    this.#resolve = resolve;
  }
  loadsForTest(file) {
    return [...this.#nuxt.loadsForTest(file), ...topLevelLoads(this.#assets.sharedStylesFor(file))];
  }
  /** Null unless the specifier is one of their placeholders. */
  resolve(file, specifier) {
    const rest = specifier.slice(specifier.indexOf(">") + 1);
    if (specifier.startsWith(NAMED_FILE)) return { files: this.#assets.resolve(file, rest) };
    if (specifier.startsWith(PROP_TYPES)) return { files: this.#withImportedTypes(file, rest) };
    if (specifier.startsWith(AUTO_IMPORT)) return this.autoImports.resolve(file, specifier);
    if (!specifier.startsWith(AUTO_COMPONENT)) return null;
    return merge([
      this.autoImports.resolve(file, specifier),
      { files: [], possible: this.#nuxt.renderedBy(file, rest) }
    ]);
  }
  /** The module's files, and those from which their types may come. */
  #withImportedTypes(file, specifier) {
    const importedBy2 = (path) => (this.#project.facts.get(path)?.imports ?? []).flatMap(
      (request) => request.kind === "computed" || request.specifier.startsWith("<") ? [] : this.#resolve(path, request.specifier).files
    );
    return [...reachableFrom(this.#resolve(file, specifier).files, importedBy2)];
  }
};

// src/languages/typescript/link/type-users.ts
var TYPE_CHECKERS = ["ts-jest", "jest-preset-angular", "ts-mocha", "typia", "@deepkit/type"];
var COMPILING_RUNNERS = ["vitest", "jest"];
var OTHER_RUNNERS = ["mocha", "ava", "tap", "jasmine"];
var TypeUsers = class {
  #packages;
  #declarations;
  #vueFiles;
  constructor({ files }, packages) {
    this.#packages = packages;
    this.#declarations = [...files].filter(isDeclarationFile);
    this.#vueFiles = [...files].filter((path) => path.endsWith(".vue"));
  }
  checksTypes(file) {
    const hasAny = (names) => names.some((name) => this.#packages.dependsOn(file, name));
    return hasAny(TYPE_CHECKERS) || hasAny(["ts-node"]) && (hasAny(OTHER_RUNNERS) || !hasAny(COMPILING_RUNNERS));
  }
  /** Vue's compiler turns the imported type in `defineProps<Props>()` into checks at run time. */
  usesTypes(test) {
    const mayLoad = (path) => isWithin(path, this.#folderOf(test)) || this.#packages.dependsOn(test, "vue");
    return this.checksTypes(test) || this.#vueFiles.some(mayLoad);
  }
  /** A type checker reads the `.d.ts` files of the test's package although nothing imports them. */
  declarationsFor(test) {
    return this.checksTypes(test) ? this.#declarations.filter((path) => isWithin(path, this.#folderOf(test))) : [];
  }
  #folderOf(file) {
    return this.#packages.above(file)[0]?.folder ?? ".";
  }
};
function isDeclarationFile(path) {
  return DECLARATION_FILE.test(path) && !/(?:^|\/)(?:node_modules|dist)\//.test(path);
}

// src/languages/typescript/link/workers.ts
import { posix as posix8 } from "node:path";
function workerScripts({ facts, packageOf }, file, written) {
  const modules = [...facts].filter(([, { units }]) => !units.some(({ kind }) => kind === "test"));
  const inPackage = modules.map(([path]) => path).filter((path) => packageOf(path) === packageOf(file));
  const named = inPackage.filter((path) => written !== "" && posix8.parse(path).name === posix8.parse(written).name);
  if (named.length > 0) return named;
  const scripts = modules.flatMap(
    ([path, { isWorker }]) => isWorker || path !== file && /worker/i.test(path) ? path : []
  );
  return scripts.length > 0 ? scripts : inPackage;
}

// src/languages/typescript/link/resolve.ts
var Resolver = class {
  typeUsers;
  frontEnds;
  #project;
  #packages;
  #files;
  #paths;
  #settings;
  #aliases;
  #mocksByName;
  #cache = /* @__PURE__ */ new Map();
  constructor(project, packages, files, paths, settings) {
    this.typeUsers = new TypeUsers(project, packages);
    this.#project = project;
    this.#packages = packages;
    this.#files = files;
    this.#paths = paths;
    this.#settings = settings;
    this.#aliases = settings.aliases;
    this.frontEnds = new FrontEnds(
      project,
      settings.applications,
      settings.aliases,
      (file, specifier) => this.#resolveMapped(file, specifier)
    );
    const mocks = [...project.facts.keys()].filter((file) => file.includes("__mocks__/"));
    this.#mocksByName = groupBy(mocks, (file) => file.replace(/^.*?__mocks__\/|(?:\/index)?\.\w+$/g, ""));
  }
  /** The answer depends only on the file's folder and its role, so such files share it. */
  resolve(file, request) {
    const { isSource, isTestCode } = this.#project;
    const key = [posix9.dirname(file), isSource(file), isTestCode(file), request.kind, request.specifier].join("\0");
    return getOrCreate(this.#cache, key, () => this.#resolveImport(file, request));
  }
  #resolveImport(file, { kind, specifier }) {
    if (kind === "computed") return { targets: [], loads: possibleLoads(this.#filesOfComputed(file, specifier)) };
    if (specifier === JSX_RUNTIME) return this.#jsxRuntime(file);
    if (specifier.startsWith(ENVIRONMENT))
      return { targets: [], loads: exportLoads(this.#settings.environment(file, specifier.slice(ENVIRONMENT.length))) };
    const { files, possible = [] } = this.frontEnds.resolve(file, specifier) ?? this.#resolveMapped(file, specifier);
    const targets = files.map((target) => ({ file: target }));
    const mocks = [...files.flatMap((target) => this.#manualMock(target)), ...this.#libraryMocks(file, specifier)];
    if (kind === "types") {
      const checked = this.typeUsers.checksTypes(file);
      return { targets, loads: checked ? topLevelLoads([...files, ...mocks]) : [] };
    }
    const unread = RAW_QUERY.test(specifier) ? [] : files.flatMap((target) => this.#loadsOfMarkdown(target));
    return { targets, loads: [...topLevelLoads(files), ...exportLoads(mocks), ...possibleLoads(possible), ...unread] };
  }
  /** Beside components, imported Markdown is usually compiled as one, and we do not read its imports. */
  #loadsOfMarkdown(path) {
    const source = path.endsWith(".md") ? this.#files.sourceOfPackage(path) : [];
    return source.some(frameworkOf) ? possibleLoads(source) : [];
  }
  /**
   * What the specifier refers to, and what any mapper replaces it with. The original stays a target, since the file may
   * also be run under settings that do not have the mapper.
   */
  #resolveMapped(file, written) {
    const specifier = written.replace(/(?<=.)[?#].*$/, "");
    const replaced = unique([written, specifier]).flatMap((each) => this.#aliases.replacements(file, each)).map((replacement) => this.#resolveReplacement(file, specifier, replacement));
    if (replaced.length === 0) return this.#resolveSpecifier(file, specifier);
    const found = replaced.filter((each) => each !== null);
    if (found.length > 0) return merge([...found, { files: this.#resolveDeclared(file, specifier)?.files ?? [] }]);
    return this.#resolveDeclared(file, specifier) ?? this.#resolveUndeclared(file, specifier, true);
  }
  /** Null if the replacement is a path with no tracked file. */
  #resolveReplacement(file, original, { specifiers, paths }) {
    const fromImporter = specifiers.flatMap((each) => RELATIVE.test(each) ? joinPath(posix9.dirname(file), each) : []);
    const isRewrite = RELATIVE.test(original) && specifiers.some((each) => original.startsWith(each));
    const found = this.#firstExisting(file, isRewrite ? fromImporter : [...paths, ...fromImporter]);
    const name = specifiers.find((each) => PACKAGE_SPECIFIER.test(each));
    if (found) return found;
    if (name !== void 0) return this.#paths.resolvePackage(file, name) ?? LIBRARY;
    const folder = paths.find((path) => this.#packages.at(path));
    return folder === void 0 ? null : this.#paths.resolvePath(folder);
  }
  #resolveSpecifier(file, specifier) {
    const isAlias = !PACKAGE_SPECIFIER.test(specifier) || this.#aliases.isAlias(file, specifier);
    return this.#resolveDeclared(file, specifier) ?? this.#resolveUndeclared(file, specifier, isAlias);
  }
  /** Tries a generated module, a relative path, an alias, a built-in, a package of ours and a declared dependency, in that order. */
  #resolveDeclared(file, specifier) {
    const generated = resolveGenerated(this.#files, file, specifier);
    if (generated) return this.#resolveAlias(file, specifier) ?? generated;
    if (RELATIVE.test(specifier)) {
      const path = joinPath(posix9.dirname(file), specifier);
      return this.#firstExisting(file, [path]) ?? this.#paths.resolvePath(path);
    }
    if (/^[a-z]+:/.test(specifier) && !this.#aliases.isAlias(file, specifier)) return LIBRARY;
    const aliased = this.#resolveAlias(file, specifier);
    if (aliased || specifier.startsWith("#")) return aliased;
    if (isBuiltin(specifier)) return LIBRARY;
    const own = this.#paths.resolvePackage(file, specifier);
    if (own) return merge([own, { files: own.files.flatMap((entry) => this.#variants(file, entry)) }]);
    const name = PACKAGE_SPECIFIER.exec(specifier)?.[1];
    return name && this.#packages.dependsOn(file, name) ? LIBRARY : null;
  }
  /** An alias of the settings, or a subpath import of the manifest. */
  #resolveAlias(file, specifier) {
    const aliased = this.#firstExisting(file, this.#aliases.expand(file, specifier));
    return aliased ?? (specifier.startsWith("#") ? this.#paths.resolveSubpathImport(file, specifier) : null);
  }
  /** Resolves the first path that has a file, together with the variants that the importer's settings would try. */
  #firstExisting(file, paths) {
    for (const path of paths) {
      const found = this.#paths.firstExisting([path]);
      const variants = [path, `${path}/index`].flatMap((each) => this.#variants(file, each));
      if (variants.length > 0) return merge([found ?? LIBRARY, { files: variants }]);
      if (found) return found;
    }
    return null;
  }
  #variants(importer, path) {
    const variants = this.#files.variantsOf(path);
    return variants.filter(({ suffix }) => this.#aliases.triesSuffix(importer, suffix)).map(({ file }) => file);
  }
  /**
   * Resolves a specifier that is not a known package, such as an alias that we could not follow. For `@/cart`, it looks
   * for `cart` in the usual source folders.
   */
  #resolveUndeclared(file, specifier, isAlias) {
    const folder = this.#packages.above(file)[0]?.folder ?? ".";
    const rest = specifier.replace(/^[@~#$]*\/?/, "");
    const guessed = this.#firstExisting(
      file,
      ["src", ".", "lib", "app"].map((root) => joinPath(folder, root, rest))
    );
    if (guessed) return isAlias || rest.includes("/") ? guessed : { files: [], possible: guessed.files };
    if (ASSET.test(specifier)) return LIBRARY;
    if (this.#aliases.hasUnreadable(file)) return { files: [], possible: this.#files.allSource };
    return isAlias ? { files: [], possible: this.#files.sourceOfPackage(file) } : LIBRARY;
  }
  /**
   * The files that a computed import may load. The pattern may be relative (`./plugins/*`), start at the package's root
   * (`/src/*`), or start with an alias or a package's name (`@shop/plugin-*`).
   */
  #filesOfComputed(file, pattern) {
    if (pattern.startsWith(WORKER)) return workerScripts(this.#project, file, pattern.slice(WORKER.length));
    if (pattern.startsWith("!")) return [];
    if (pattern.startsWith(".")) return this.#files.matching(joinPath(posix9.dirname(file), pattern));
    const folder = this.#project.packageOf(file);
    if (pattern.startsWith("/")) return this.#files.matching(joinPath(folder, pattern));
    if (pattern.startsWith("*")) return this.#filesOfUnanchored(file, pattern);
    const mapped = this.#aliases.replacements(file, pattern).flatMap(({ paths }) => paths);
    const aliased = [...this.#aliases.expand(file, pattern), ...mapped].flatMap((path) => this.#files.matching(path));
    const prefix = pattern.split("*", 1)[0] ?? "";
    const named = this.#packages.all.filter(
      ({ manifest: { name } }) => name && (name.startsWith(prefix) || prefix.startsWith(`${name}/`))
    );
    const inPackages = named.flatMap((own) => this.#files.sourceOfPackage(joinPath(own.folder, "package.json")));
    const unknownAlias = aliased.length === 0 && /^(?:[~#$]|@\/)/.test(prefix);
    return unknownAlias ? this.#files.sourceOfPackage(file) : [...aliased, ...inPackages];
  }
  /**
   * For a pattern that starts with a computed part, as in `import(folder + '/plugin.js')`: the package's loadable files
   * that match, or all of them if none does. A wholly computed `import(name)` may also load the packages of ours that
   * this one depends on.
   */
  #filesOfUnanchored(file, pattern) {
    const { facts, packageOf } = this.#project;
    const fitting = new Set(this.#files.matching(pattern.replaceAll("../", "")));
    const isLoadable = loadableBy(this.#project, file);
    const inPackage = [...facts.keys()].filter((other) => packageOf(other) === packageOf(file) && isLoadable(other));
    const modules = inPackage.filter((other) => !facts.get(other)?.units.some((unit) => unit.kind === "test"));
    const narrowed = modules.filter((other) => fitting.has(other));
    const dependencies = this.#packages.above(file).flatMap((own) => [...own.dependencies.keys()]);
    const siblings = pattern === "*" ? dependencies.flatMap((name) => this.#packages.named(file, name) ?? []) : [];
    return [
      ...narrowed.length > 0 ? narrowed : modules,
      ...siblings.flatMap(({ folder }) => this.#files.sourceOfPackage(joinPath(folder, "package.json")))
    ];
  }
  /** Resolves the import that the compiler adds for JSX. It has targets only if the runtime is in this repository. */
  #jsxRuntime(file) {
    const runtimes = this.#aliases.jsxSources(file).flatMap((source) => [`${source}/jsx-runtime`, `${source}/jsx-dev-runtime`]);
    const found = runtimes.flatMap(
      (runtime) => runtime.startsWith("/") ? this.#paths.firstExisting([runtime.slice(1)]) ?? [] : this.#resolveMapped(file, runtime)
    );
    const { files } = merge(found);
    return { targets: files.map((target) => ({ file: target })), loads: topLevelLoads(files) };
  }
  /** The file that jest and vitest load in place of a mocked one: `src/__mocks__/price.ts` for `src/price.ts`. */
  #manualMock(file) {
    const mock = joinPath(posix9.dirname(file), "__mocks__", posix9.basename(file));
    return this.#project.files.has(mock) ? [mock] : [];
  }
  /**
   * jest replaces the library `ms` with `__mocks__/ms.js` in any folder under its roots, with no call of `jest.mock`.
   */
  #libraryMocks(file, specifier) {
    const mocks = this.#mocksByName.get(specifier.replace(/^node:/, "")) ?? [];
    return mocks.filter((mock) => isWithin(file, this.#project.packageOf(mock)));
  }
};

// src/languages/typescript/link/served-files.ts
import { posix as posix10 } from "node:path";
var BROWSER_DRIVER = wordPattern(`
  @playwright/test playwright(?:-core)? puppeteer(?:-core)? selenium-webdriver webdriverio @wdio/globals cypress
  @nuxt/test-utils(?:/e2e|/playwright)?`);
var SERVER_SCRIPT = /^(?:dev|start|serve|preview|storybook)\b/;
var SERVER_FRAMEWORKS = wordSet(
  "express fastify koa hono @nestjs/core @hapi/hapi @apollo/server @trpc/server elysia"
);
var ServedFiles = class {
  #project;
  #packages;
  #files;
  constructor(project, packages, files) {
    this.#project = project;
    this.#packages = packages;
    this.#files = files;
  }
  /** Empty unless the file is a browser test. */
  for(file) {
    const imports = this.#project.facts.get(file)?.imports ?? [];
    const drivesBrowser = /\.cy\.\w+$/.test(file) || imports.some(({ kind, specifier }) => kind === "module" && BROWSER_DRIVER.test(specifier));
    return drivesBrowser && this.#project.isTestCode(file) ? this.#forPackage(this.#packages.above(file)[0]) : [];
  }
  /** The source of the applications under test and of what they depend on, or all source if those are not known. */
  #forPackage = memoize((own) => {
    const applications = own ? this.#applicationsOf(own) : [];
    if (!own || applications.length === 0) return this.#files.allSource;
    const backEnds = this.#packages.all.filter(
      ({ dependencies }) => [...dependencies.keys()].some((name) => SERVER_FRAMEWORKS.has(name))
    );
    const served = reachableFrom([own, ...applications, ...backEnds], (each) => this.#dependenciesOf(each));
    return [...served].flatMap((each) => this.#sourceOf(each));
  });
  /** The test's own package if it is one, and those that its scripts or its runner's settings name. Else any. */
  #applicationsOf(own) {
    const settings = [...this.#project.texts].filter(
      ([path]) => posix10.dirname(path) === own.folder && isRunnerConfig(path)
    );
    const text = [...settings.map(([, each]) => each), ...Object.values(own.manifest.scripts ?? {})].join("\n");
    const words = new Set(text.split(/[^\w@.-]+/));
    const isNamed = ({ folder, manifest: { name = "" } }) => words.has(posix10.basename(folder)) || words.has(posix10.basename(name));
    const all = this.#packages.all.filter((each) => hasServerScript(each) && this.#sourceOf(each).length > 0);
    const chosen = own.folder === "." ? [] : all.filter((each) => each === own || isNamed(each));
    return chosen.length > 0 ? chosen : all;
  }
  #dependenciesOf({ folder, dependencies }) {
    const manifest = joinPath(folder, "package.json");
    return [...dependencies.keys()].flatMap((name) => this.#packages.named(manifest, name) ?? []);
  }
  #sourceOf({ folder }) {
    return this.#files.sourceOfPackage(joinPath(folder, "package.json"));
  }
};
function hasServerScript({ manifest }) {
  return Object.keys(manifest.scripts ?? {}).some((name) => SERVER_SCRIPT.test(name));
}

// src/languages/typescript/link/settings/index.ts
import { posix as posix19 } from "node:path";

// src/languages/typescript/link/aliases.ts
import { posix as posix12 } from "node:path";

// src/languages/typescript/link/front-ends/aliases.ts
function aliasesOfApplication(application) {
  const { folder, isNuxt, isSvelteKit, stringsUnder, tablesUnder } = application;
  const inRoot = (paths) => paths.map((path) => joinPath(folder, path));
  const configured = tablesUnder("alias").flatMap((table) => [...table]);
  const kit = [["$lib", [...stringsUnder("lib"), "src/lib"]], ...configured];
  const sources = sourceFoldersOf(application);
  const nuxt = [
    ["~", sources],
    ["@", sources],
    ["~~", [folder]],
    ["@@", [folder]],
    ...["shared", "server", "layers"].map((name) => [`#${name}`, inRoot([name])])
  ];
  const folders = [
    ...isSvelteKit ? kit.map(([name, paths]) => [name, inRoot([...paths])]) : [],
    ...isNuxt ? nuxt : []
  ];
  return folders.flatMap(
    ([name, targets]) => name.endsWith("/*") ? { pattern: name, targets } : [
      { pattern: name, targets },
      { pattern: `${name}/*`, targets: targets.map((target) => `${target}/*`) }
    ]
  );
}

// src/languages/typescript/link/settings/linear-regexp.ts
var LOOKAROUND = /\(\?<?[=!][^()]*\)/g;
function linearRegExp(source) {
  setV8Flag("--enable-experimental-regexp-engine", "--no-enable-experimental-regexp-engine");
  const simplified = source.replaceAll(LOOKAROUND, "");
  try {
    return { pattern: new RegExp(simplified, "l"), isExact: simplified === source };
  } catch {
    return null;
  }
}

// src/languages/typescript/link/settings/mappers.ts
var compiledTables = /* @__PURE__ */ new WeakMap();
function mappersOf({ mentions }) {
  const tables = (mentions ?? []).flatMap(({ text, entries }) => {
    if (!entries) return [];
    const table = compiledTables.get(entries) ?? entries.map((entry) => mapperOf(entry, text === "moduleNameMapper"));
    compiledTables.set(entries, table);
    return [table];
  });
  return {
    tables: tables.map((table) => table.filter((each) => each !== null)),
    isComplete: !tables.flat().includes(null)
  };
}
function replacementPaths(replacement, { folders }) {
  return folders.map((folder) => joinPath(folder, replacement.replace(/^<rootDir>/, ".")));
}
function mapperOf({ find, isPattern, replacements }, replacesWhole) {
  if (find === null || replacements === null) return null;
  const templates = replacements.map((each) => each.replace(/\\(?=\d)/g, "$"));
  const fixed = templates.filter((each) => !/\$\d/.test(each));
  if (!replacesWhole && !isPattern && !/^\^|.\$$/.test(find))
    return { fixed, isExact: true, apply: (specifier) => replacePrefix(specifier, find, templates) };
  const compiled = linearRegExp(find);
  if (!compiled) return null;
  const apply = (specifier) => {
    const match = compiled.pattern.exec(specifier);
    if (!match) return null;
    const filled = templates.map((each) => each.replace(/\$(\d+)/g, (_, group) => match[Number(group)] ?? ""));
    if (replacesWhole) return filled;
    const [before, after] = [specifier.slice(0, match.index), specifier.slice(match.index + match[0].length)];
    return filled.flatMap((each) => [before + each + after, `${before}${each}/${after}`]);
  };
  return { fixed, isExact: compiled.isExact, apply };
}
function replacePrefix(specifier, find, replacements) {
  const prefix = find.replace(/\/$/, "");
  if (specifier !== prefix && !specifier.startsWith(`${prefix}/`)) return null;
  return replacements.map((each) => each + specifier.slice(prefix.length));
}

// src/languages/typescript/link/settings/tsconfig.ts
import { posix as posix11 } from "node:path";
var TsConfig = object({
  compilerOptions: lenient(
    object({
      baseUrl: lenient(string()),
      paths: lenient(record(string(), array(string()))),
      jsxImportSource: lenient(string())
    })
  )
});
function compilerOptionsOf({ file, parts }) {
  const byFile = new Map(parts.map((part) => [part.file, part]));
  const referenced = parts.slice(0, 1).flatMap((part) => namedUnder(part, "references"));
  return [file, ...referenced].map((path) => {
    const configFolder = posix11.dirname(path);
    const options = {};
    for (const part of inheritedBy(path, byFile, /* @__PURE__ */ new Set())) Object.assign(options, ownOptions(part, configFolder));
    if (options.paths) options.paths = resolvePathTargets(options, options.paths, configFolder);
    return options;
  });
}
function inheritedBy(file, byFile, seen) {
  const part = byFile.get(file);
  if (!part || seen.has(file)) return [];
  seen.add(file);
  return [...namedUnder(part, "extends").flatMap((parent) => inheritedBy(parent, byFile, seen)), part];
}
function namedUnder({ mentions }, key) {
  return (mentions ?? []).flatMap(({ keys, files }) => keys[0] === key ? files : []);
}
function ownOptions({ file, settings }, configFolder) {
  const folder = posix11.dirname(file);
  const { baseUrl, paths, jsxImportSource } = parse(TsConfig, isTable(settings) ? settings : {}).compilerOptions ?? {};
  const options = {};
  if (baseUrl !== void 0) options.baseUrl = resolveConfigPath(folder, configFolder, baseUrl);
  if (paths) options.paths = { folder, table: paths };
  if (jsxImportSource) options.jsxImportSource = jsxSourceOf(folder, jsxImportSource);
  return options;
}
function jsxSourceOf(folder, written) {
  return written.startsWith(".") ? `/${joinPath(folder, written)}` : written;
}
function resolvePathTargets({ baseUrl }, { folder, table }, configFolder) {
  const resolveTarget = (target) => resolveConfigPath(baseUrl ?? folder, configFolder, target);
  return {
    folder: ".",
    table: Object.fromEntries(Object.entries(table).map(([key, targets]) => [key, targets.map(resolveTarget)]))
  };
}
function resolveConfigPath(folder, configFolder, path) {
  const inConfigFolder = /^\$\{configDir\}(.*)/.exec(path)?.[1];
  return inConfigFolder === void 0 ? joinPath(folder, path) : joinPath(configFolder, inConfigFolder);
}
function aliasesOf({ baseUrl, paths }) {
  const aliases = Object.entries(paths?.table ?? {}).map(([pattern, targets]) => ({ pattern, targets }));
  const rank = ({ pattern }) => pattern.includes("*") ? pattern.indexOf("*") : Number.MAX_SAFE_INTEGER;
  aliases.sort((a, b) => rank(b) - rank(a));
  return baseUrl === void 0 ? aliases : [...aliases, { pattern: "*", targets: [joinPath(baseUrl, "*")] }];
}

// src/languages/typescript/link/aliases.ts
var NATIVE_PRESET = /^(?:react-native|jest-expo|@react-native\/|@testing-library\/react-native)/;
var NATIVE_PLATFORMS = ["native", "ios", "android", "web"];
var Aliases = class {
  #configurations;
  #applications;
  constructor(configurations, applications) {
    this.#configurations = configurations;
    this.#applications = applications;
  }
  /**
   * The paths that a bare specifier may mean, in order of precedence: `src/cart` for `~/cart` and `"~/*": ["src/*"]`.
   */
  expand(file, specifier) {
    return this.#for(file).aliases.flatMap(({ pattern, targets }) => {
      const star = starMatch(pattern, specifier);
      return star === null ? [] : targets.map((target) => joinPath(target.replace("*", () => star)));
    });
  }
  /** What the runners' mappers replace any specifier with, a relative one included. */
  replacements(file, specifier) {
    const found = [];
    for (const { part, table } of this.#for(file).tables) {
      for (const { apply, isExact } of table) {
        const specifiers = apply(specifier);
        if (specifiers) found.push({ specifiers, paths: specifiers.flatMap((each) => replacementPaths(each, part)) });
        if (specifiers && isExact) break;
      }
    }
    return found;
  }
  /**
   * Whether an alias matches the specifier. The catch-all `*` of `baseUrl` does not count, as it also matches `react`.
   */
  isAlias(file, specifier) {
    return this.#for(file).aliases.some(({ pattern }) => pattern !== "*" && starMatch(pattern, specifier) !== null);
  }
  /** Whether a configuration computes an alias, so that we cannot read it: `alias: makeAliases()`. */
  hasUnreadable(file) {
    return this.#for(file).hasUnreadable;
  }
  /** Whether an import of `./device` may load `device.ios.js`, for the suffix `ios`. A custom resolver may try any. */
  triesSuffix(file, suffix) {
    const { suffixes, hasResolver } = this.#for(file);
    return suffixes.includes(suffix) || hasResolver && !/^(?:d|test|spec|stories|bench|config)$/.test(suffix);
  }
  /** Every module that may provide the file's JSX runtime: a package's name, or `/` and a path from the root. */
  jsxSources(file) {
    return this.#for(file).jsxSources;
  }
  #for(file) {
    return this.#rulesIn(posix12.dirname(file));
  }
  #rulesIn = memoize((folder) => {
    const all = this.#configurations.over(folder).map(this.#rulesOf);
    const applications = this.#applications.filter((each) => isWithin(folder, each.folder));
    return {
      aliases: [...all.flatMap(({ aliases }) => aliases), ...applications.flatMap(this.#aliasesOf)],
      tables: all.flatMap(({ tables }) => tables),
      suffixes: all.flatMap(({ suffixes }) => suffixes),
      jsxSources: unique([
        // Only the nearest tsconfig compiles the file.
        ...all.flatMap(({ compiledJsx }) => compiledJsx ?? []).slice(0, 1),
        ...all.flatMap(({ jsxSources }) => jsxSources)
      ]),
      hasUnreadable: all.some(({ hasUnreadable }) => hasUnreadable),
      hasResolver: all.some(({ hasResolver }) => hasResolver)
    };
  });
  #rulesOf = memoize(rulesOf);
  #aliasesOf = memoize(aliasesOfApplication);
};
function rulesOf(configuration) {
  const { tool, parts } = configuration;
  const options = tool === "tsconfig" ? compilerOptionsOf(configuration) : [];
  const others = tool === "tsconfig" ? [] : parts;
  return {
    aliases: [...options.flatMap(aliasesOf), ...others.flatMap((part) => searchPathsOf(part, tool))],
    tables: others.flatMap((part) => mappersOf(part).tables.map((table) => ({ part, table }))),
    suffixes: parts.flatMap(suffixesOf),
    jsxSources: others.flatMap(
      ({ settings, folders }) => stringsAt(settings, ["importSource", "jsxImportSource"]).flatMap(
        (source) => folders.map((folder) => jsxSourceOf(folder, source))
      )
    ),
    compiledJsx: options.find(({ jsxImportSource }) => jsxImportSource)?.jsxImportSource,
    hasUnreadable: others.some((part) => !mappersOf(part).isComplete),
    hasResolver: tool === "runner" && parts.some(({ settings }) => settingsAt(settings, ["resolver"]).length > 0)
  };
}
function searchPathsOf(part, tool) {
  const { file, settings } = part;
  const roots = stringsAt(settings, tool === "runner" ? ["modulePaths", "moduleDirectories"] : ["root"]);
  const swc = settingsAt(settings, ["jsc"]).filter(isTable);
  return [
    ...swc.flatMap((compilerOptions) => {
      const parts = [{ ...part, settings: { compilerOptions }, mentions: [] }];
      return compilerOptionsOf({ file, tool, folder: ".", parts }).flatMap(aliasesOf);
    }),
    { pattern: "*", targets: roots.flatMap((root) => replacementPaths(`${root}/*`, part)) }
  ];
}
function suffixesOf({ settings }) {
  const extensions = stringsAt(settings, ["moduleFileExtensions", "extensions"]);
  const isNative = stringsAt(settings, ["preset"]).some((preset) => NATIVE_PRESET.test(preset));
  return [
    ...extensions.flatMap((extension) => /^\.?([^.]+)\.\w+$/.exec(extension)?.[1] ?? []),
    ...stringsAt(settings, ["defaultPlatform", "platforms", "moduleSuffixes"]).map((each) => each.replace(/^\./, "")),
    ...isNative ? NATIVE_PLATFORMS : []
  ];
}

// src/languages/typescript/link/settings/configurations.ts
import { posix as posix14 } from "node:path";

// src/languages/typescript/link/settings/alias-tables.ts
var UNKNOWN = { find: null, isPattern: false, replacements: null };
function aliasesInData(table) {
  return Object.entries(isTable(table) ? table : {}).map(([find, value]) => ({
    find,
    isPattern: false,
    replacements: [value].flat().filter((each) => typeof each === "string")
  }));
}
function aliasesInScript(values, key, table) {
  const inherited = [];
  const seen = /* @__PURE__ */ new Set();
  const entriesOfName = (name) => {
    const declared = values.declarationOf(name);
    if (name === "undefined" || seen.has(name)) return [];
    seen.add(name);
    if (typeof declared !== "object") return [UNKNOWN];
    return [...entriesOf2(declared), ...values.isExtended(name) ? [UNKNOWN] : []];
  };
  const entriesOf2 = (wrapped) => {
    const node = unwrap(wrapped);
    if (node.type === "Identifier") return entriesOfName(node.name);
    if (node.type === "ObjectProperty")
      return [entryOf(values, node.computed ? node.key : keyName(node.key, false), node.value)];
    const [find, replacement] = [propertyOf(node, "find"), propertyOf(node, "replacement")];
    if (find && replacement) return [entryOf(values, find, replacement)];
    if (/^(?:Object|Array|Conditional|Logical)Expression$|^SpreadElement$/.test(node.type))
      return valueParts(node).flatMap(entriesOf2);
    if (isCall(node) && namesOf(node).at(-1) === "pathsToModuleNameMapper") return [];
    if (!isMember(node) || namesOf(node).at(-1) !== key) return [UNKNOWN];
    inherited.push(node.object);
    return [];
  };
  return { entries: entriesOf2(table), inherited };
}
function entryOf(values, find, replacement) {
  const replacements = values.textsOf(replacement);
  if (find === null || typeof find === "string") return { find, isPattern: false, replacements };
  return find.type === "RegExpLiteral" ? { find: find.pattern, isPattern: true, replacements } : { find: values.textOf(find), isPattern: false, replacements };
}
function propertyOf(node, name) {
  const properties = node.type === "ObjectExpression" ? node.properties : [];
  const found = properties.find((each) => each.type === "ObjectProperty" && keyName(each.key, each.computed) === name);
  return found?.type === "ObjectProperty" ? found.value : void 0;
}

// src/languages/typescript/link/settings/mentions.ts
var NOT_LOADED = wordPattern(`
  include\\w* exclude\\w* ignore\\w* only files spec content watch(?!Plugins)[\\w-]* forceRerunTriggers
  test(?:Match|Regex|Ignore) \\w+Patterns coverage\\w* collectCoverageFrom forceCoverageMatch benchmark typecheck
  build server preview optimizeDeps deps entry\\w* input external noExternal dedupe output\\w* webServer
  alias moduleNameMapper paths baseUrl modulePaths moduleDirectories roots? rootDirs? types typeRoots lib
  importSource jsxImportSource \\w*[cC]onditions mainFields extensions? moduleFileExtensions name displayName define`);
var NAMES_MODULES = wordPattern(`
  setupFiles setupFilesAfterEnv globalSetup globalTeardown snapshotSerializers testEnvironment environment
  require import file preset`);
var ALIASES = wordPattern("alias moduleNameMapper");
var PLUGIN_HOOKS = wordPattern("resolveId load transform");
function mentionsInData(data, outerKeys) {
  const mentions = [];
  const seen = /* @__PURE__ */ new Set();
  const visit = (value, keys) => {
    if (typeof value === "string") mentions.push({ kind: "name", text: value, keys });
    if (typeof value !== "object" || seen.has(value)) return;
    seen.add(value);
    if (Array.isArray(value)) for (const item of value) visit(item, keys);
    for (const [key, inner] of isTable(value) ? Object.entries(value) : []) {
      mentions.push(...pluginNamedBy(key, keys));
      if (ALIASES.test(key)) mentions.push({ kind: "aliases", text: key, keys, entries: aliasesInData(inner) });
      if (!NOT_LOADED.test(key)) visit(inner, [...keys, key]);
    }
  };
  visit(data, outerKeys);
  return mentions;
}
function mentionsInScript(path, text, outerKeys) {
  const values = new ScriptValues(parseProgram(path, text).program);
  const reader = new ScriptReader(values);
  for (const statement of values.statements) reader.visit(statement, outerKeys);
  return reader.mentions;
}
function pluginNamedBy(key, keys) {
  return keys.at(-1) === "plugins" && /[/-]/.test(key) ? [{ kind: "name", text: key, keys }] : [];
}
var ScriptReader = class {
  mentions = [];
  #values;
  #visited = /* @__PURE__ */ new Set();
  constructor(values) {
    this.#values = values;
  }
  visit(wrapped, keys) {
    const node = unwrap(wrapped);
    const specifier = importedBy(node);
    if (specifier !== null) this.mentions.push({ kind: "import", text: specifier, keys });
    else if (node.type === "Identifier") this.#visitName(node.name, keys);
    else if (node.type === "ObjectProperty" || node.type === "ObjectMethod")
      this.#visitSetting(
        keyName(node.key, node.computed) ?? "",
        node.type === "ObjectMethod" ? node : node.value,
        keys
      );
    else if (node.type === "AssignmentExpression" && isMember(node.left) && namesOf(node.left).at(-1) !== "exports")
      this.#visitAssignment(namesOf(node.left), node.right, keys);
    else if (isCall(node) && /^(?:push|unshift)$/.test(namesOf(node.callee).at(-1) ?? ""))
      for (const item of node.arguments) this.#visitSetting(namesOf(node.callee).at(-2) ?? "", item, keys);
    else {
      const text = this.#values.textOf(node);
      if (text !== null) this.mentions.push({ kind: "name", text, keys });
      else for (const part of valueParts(node)) this.visit(part, keys);
    }
  }
  #visitAssignment(names, value, keys) {
    const [table = "", key = ""] = names.slice(-2);
    const entries = [{ find: key || null, replacements: this.#values.textsOf(value), isPattern: false }];
    if (ALIASES.test(table)) this.mentions.push({ kind: "aliases", text: table, keys, entries });
    else this.#visitSetting(key, value, keys);
  }
  #visitName(name, keys) {
    const declared = this.#values.declarationOf(name);
    const use = `${name} ${keys.at(-1)}`;
    if (declared === void 0 || this.#visited.has(use)) return;
    this.#visited.add(use);
    if (typeof declared === "string") this.mentions.push({ kind: "import", text: declared, keys });
    else this.visit(declared, keys);
  }
  #visitSetting(key, value, outerKeys) {
    this.mentions.push(...pluginNamedBy(key, outerKeys));
    if (ALIASES.test(key)) {
      const { entries, inherited } = aliasesInScript(this.#values, key, value);
      this.mentions.push({ kind: "aliases", text: key, keys: outerKeys, entries });
      for (const base of inherited) this.visit(base, []);
    }
    if (NOT_LOADED.test(key)) return;
    const keys = [...outerKeys, key];
    if (PLUGIN_HOOKS.test(key) && (value.type === "ObjectMethod" || isInlineFunction(value)))
      this.mentions.push({ kind: "hook", text: key, keys });
    if (NAMES_MODULES.test(key) && !keys.includes("plugins") && !this.#values.isReadable(value))
      this.mentions.push({ kind: "computed", text: key, keys });
    this.visit(value.type === "ObjectMethod" ? value.body : value, keys);
  }
};

// src/languages/typescript/link/settings/settings-files.ts
import { posix as posix13 } from "node:path";
var SettingsFiles = class {
  #project;
  #read;
  #texts;
  #mentions = /* @__PURE__ */ new Map();
  constructor(project, read) {
    this.#project = project;
    this.#read = read;
    this.#texts = new Map(project.texts);
  }
  /** A file has to be loaded before the other methods are asked about it. */
  async load(files) {
    const missing = files.filter((file) => !this.#texts.has(file));
    if (missing.length > 0) for (const [file, text] of await this.#read(missing)) this.#texts.set(file, text);
  }
  textOf(file) {
    return this.#texts.get(file) ?? "";
  }
  /** The file's literal settings. Null if it does not parse. */
  settingsOf = memoize((file) => {
    const text = this.textOf(file);
    const [path, content] = posix13.extname(file) !== "" ? [file, text] : text.trimEnd().endsWith("}") ? ["rc.js", `(${text})`] : ["rc.yml", text];
    const warn = (_, problem) => {
      if (!isScript(file) || this.#project.texts.has(file)) this.#project.warn(file, problem);
    };
    return readSettings({ ...this.#project, texts: /* @__PURE__ */ new Map([[path, content]]), warn }, path);
  });
  /** What the file names, when its value is used under `keys`. Null if it cannot be read. */
  mentionsIn(file, keys) {
    return getOrCreate(this.#mentions, [file, ...keys].join("\0"), () => {
      const settings = this.settingsOf(file);
      if (settings === null) return null;
      try {
        return isScript(file) ? mentionsInScript(file, this.textOf(file), keys) : mentionsInData(settings, keys);
      } catch (error) {
        if (error instanceof RangeError) return null;
        throw error;
      }
    });
  }
};
function isScript(file) {
  return EXTENSIONS.includes(posix13.extname(file));
}
function canHoldSettings(file) {
  return isScript(file) || /\.(?:jsonc?|ya?ml)$|(?:^|\/)\.\w+rc$/.test(file);
}

// src/languages/typescript/link/settings/configurations.ts
var INHERITS = wordPattern("extends presets? config configFile babelConfig tsconfig");
var PROJECTS = wordPattern("projects workspace");
var MOST_SOURCE_STEPS = 3;
var Configurations = class {
  all;
  #byFolder = /* @__PURE__ */ new Map();
  constructor(all) {
    this.all = all;
    for (const configuration of all) append(this.#byFolder, configuration.folder, configuration);
  }
  /** Those that apply to the files in a folder, the nearest first. */
  over(folder) {
    return [folder, ...foldersAbove(folder)].flatMap((each) => this.#byFolder.get(each) ?? []);
  }
};
async function readConfigurations(context, found) {
  const sources = [...found];
  const known = new Set(sources.map(({ file }) => file));
  const all = [];
  await context.files.load([...known]);
  for (const source of sources) {
    const configuration = await readConfiguration(context, source);
    all.push(configuration);
    for (const file of projectsOf(configuration).filter((each) => !known.has(each))) {
      known.add(file);
      sources.push({ file, tool: "runner", folder: posix14.dirname(file) });
    }
  }
  return new Configurations(all);
}
function isProject({ kind, keys }) {
  return kind === "name" && PROJECTS.test(keys.at(-1) ?? "");
}
function projectsOf({ parts }) {
  const mentions = parts.flatMap((part) => part.mentions ?? []);
  return unique(mentions.filter(isProject).flatMap(({ files }) => files)).filter(canHoldSettings);
}
async function readConfiguration(context, source) {
  const { project, files } = context;
  await files.load([source.file]);
  const home = posix14.dirname(source.file);
  const rootKeys = source.tool === "runner" ? ["rootDir", "root"] : [];
  const roots = stringsAt(source.settings ?? files.settingsOf(source.file), rootKeys).map(
    (root) => joinPath(home, root)
  );
  const folders = unique([...roots, home, source.folder]);
  const queue = [{ file: source.file, keys: /\.workspace\./.test(source.file) ? ["workspace"] : [], sourceSteps: 0 }];
  const seen = /* @__PURE__ */ new Set();
  const parts = [];
  for (const { file, keys, sourceSteps } of queue) {
    await files.load([file]);
    const inline = parts.length === 0 ? source.settings : void 0;
    const origin = { file, folders: unique([...folders, posix14.dirname(file)]) };
    const mentions = inline ? mentionsInData(inline, keys) : files.mentionsIn(file, keys);
    const resolved = mentions?.map((mention) => ({ ...mention, files: filesOf2(context, source, mention, origin) }));
    parts.push({ ...origin, settings: inline ?? files.settingsOf(file), mentions: resolved ?? null });
    for (const mention of (resolved ?? []).filter(leadsToSettings)) {
      for (const next of mention.files.filter((each) => each !== source.file && canHoldSettings(each))) {
        const steps = project.isSource(next) ? sourceSteps + 1 : 0;
        const nextKeys = mention.kind === "import" ? [...mention.keys] : [];
        const use = `${next}\0${nextKeys.at(-1)}`;
        if (steps <= MOST_SOURCE_STEPS && !seen.has(use))
          queue.push({ file: next, keys: nextKeys, sourceSteps: steps });
        seen.add(use);
      }
    }
  }
  const folder = roots.find((root) => !root.startsWith("..") && isWithin(source.folder, root)) ?? source.folder;
  return { file: source.file, tool: source.tool, folder, parts };
}
function leadsToSettings({ kind, keys, files }) {
  if (kind === "import") return !files.some((file) => posix14.basename(file) === "package.json");
  return INHERITS.test(keys.at(-1) ?? "") || keys.includes("references");
}
function filesOf2({ project, names }, source, { kind, text, keys }, origin) {
  if (kind === "import") return names.imported(origin.file, text);
  if (kind !== "name") return [];
  const from = source.tool === "tsconfig" ? { ...origin, folders: [posix14.dirname(origin.file)] } : origin;
  const found = names.named(text, keys.at(-1) ?? "", from);
  const isOwn = (file) => project.packageOf(file) === project.packageOf(source.file) && posix14.basename(file) !== "tsconfig.json";
  return keys.includes("references") ? found.filter(isOwn) : found;
}

// src/languages/typescript/link/settings/loads.ts
import { posix as posix15 } from "node:path";
var SettingsLoads = class {
  #project;
  #configurations;
  #stubs;
  constructor(project, configurations, stubs) {
    this.#project = project;
    this.#configurations = configurations;
    this.#stubs = stubs;
  }
  /** What runners and compilers load for a test file. */
  forTest(file) {
    return this.#forTestsIn(posix15.dirname(file));
  }
  /** What compilers load for any other file. Tests in other packages depend on it by importing the file. */
  forModule(file) {
    const folder = posix15.dirname(file);
    return frameworkOf(file) ? [...this.#forModulesIn(folder), ...this.#forComponentsIn(folder)] : this.#forModulesIn(folder);
  }
  #forTestsIn = memoize((folder) => this.#loadsOf(this.#configurations.over(folder)));
  // Every test already loads what applies to the whole repository.
  #forModulesIn = memoize(
    (folder) => this.#loadsOf(this.#configurations.over(folder).filter((each) => each.tool !== "runner" && each.folder !== "."))
  );
  /** A compiler cannot run a component that its settings name, such as a layout. It can add it to other components. */
  #forComponentsIn = memoize((folder) => {
    const compilers = this.#configurations.over(folder).filter(({ tool }) => tool === "compiler");
    return exportLoads(unique(compilers.flatMap(this.#filesOf)).filter(frameworkOf));
  });
  #loadsOf(configurations) {
    const loadedBy = (each) => this.#filesOf(each).filter((file) => each.tool !== "compiler" || !frameworkOf(file));
    const files = unique(configurations.flatMap(loadedBy));
    const isCode = (file) => this.#project.facts.has(file);
    return [...exportLoads(files.filter(isCode)), ...topLevelLoads(files.filter((file) => !isCode(file)))];
  }
  #filesOf = memoize((configuration) => {
    const { file, folder, parts } = configuration;
    const mentions = parts.flatMap((part) => part.mentions ?? []);
    const named = mentions.flatMap((mention) => mention.kind === "name" && !isProject(mention) ? mention.files : []);
    const { facts, packageOf } = this.#project;
    return [
      // A change to a data file of settings selects its own package by another rule.
      ...facts.has(file) || !isWithin(folder, packageOf(file)) ? [file] : [],
      ...named.filter((each) => posix15.basename(each) !== "package.json"),
      ...mentions.some(({ kind }) => kind === "computed") ? this.#namedLikeSetup(folder) : [],
      ...this.#stubs.of(configuration)
    ];
  });
  #namedLikeSetup(folder) {
    return [...this.#project.facts.keys()].filter(
      (file) => isWithin(file, folder) && /setup/i.test(posix15.basename(file))
    );
  }
};

// src/languages/typescript/link/settings/named-files.ts
import { posix as posix16 } from "node:path";
var NAME_PREFIXES = /* @__PURE__ */ new Map([
  ["plugins", ["babel-plugin"]],
  ["presets", ["babel-preset"]],
  ["environment", ["vitest-environment", "jest-environment"]],
  ["testEnvironment", ["jest-environment"]],
  ["runner", ["jest-runner"]],
  ["testSequencer", ["jest-sequencer"]]
]);
var FILE_IN_FOLDER = /* @__PURE__ */ new Map([
  ["preset", "jest-preset"],
  ["extends", "tsconfig.json"]
]);
var FOLDER_KEY = /(?:dir|directory|directories|folder|root|path|cwd|base|projects|workspace|^test)s?$|^$/i;
var NamedFiles = class {
  #packages;
  #files;
  #paths;
  /** In a large workspace, hundreds of configurations lead to the same shared files. */
  #existing = memoize((path) => this.#paths.firstExisting([path]));
  #packageFrom = memoize((file) => memoize((name) => this.#paths.resolvePackage(file, name)));
  constructor(packages, files, paths) {
    this.#packages = packages;
    this.#files = files;
    this.#paths = paths;
  }
  /** The files that `text` may name as the value of `key`: by a path, or by the name of a workspace package. */
  named(text, key, { file, folders }) {
    const name = text.replace(/^(?:module:|[\w-]+=)/, "").replace(/^(?:<rootDir>)?\/|^<rootDir>/, "./");
    const paths = [...folders.map((folder) => joinPath(folder, name)), ...this.#pathInPackage(file, name)];
    const inner = FILE_IN_FOLDER.get(key);
    const exact = paths.flatMap(
      (path) => this.#files.file(path) ?? (inner && this.#files.file(joinPath(path, inner))) ?? []
    );
    if (inner && exact.length > 0) return unique(exact);
    if (FOLDER_KEY.test(key)) return unique(exact);
    const byPath = /\/.*\w/.test(name) ? paths.flatMap((path) => this.#existing(path)?.files ?? []) : [];
    const byPackage = packageNames(name, key).flatMap((specifier) => {
      const found = this.#packageFrom(file)(specifier);
      return found ? [...found.files, ...found.possible ?? []] : [];
    });
    return unique([...exact, ...byPath, ...byPackage]);
  }
  /** The files that a script's import refers to. Aliases do not apply to a settings file. */
  imported(file, specifier) {
    const found = RELATIVE.test(specifier) ? this.#existing(joinPath(posix16.dirname(file), specifier)) : this.#packageFrom(file)(specifier);
    return found?.files ?? [];
  }
  /** `packages/config/base.json` for `@shop/config/base.json`, whether or not the package exports it. */
  #pathInPackage(file, specifier) {
    const [, name, subpath = ""] = PACKAGE_SPECIFIER.exec(specifier) ?? [];
    const own = name ? this.#packages.named(file, name) : void 0;
    return own ? [joinPath(own.folder, subpath)] : [];
  }
};
function packageNames(name, key) {
  const [, scope, rest] = /^(@[^/]+)?\/?(.*)/.exec(name) ?? [];
  const long = (NAME_PREFIXES.get(key) ?? []).map((prefix) => rest ? `${prefix}-${rest}` : prefix);
  return [name, ...long.map((each) => scope ? `${scope}/${each}` : each)];
}

// src/languages/typescript/link/settings/sources.ts
import { posix as posix17 } from "node:path";
var COMPILER_FILE = /^(?:babel\.config|\.babelrc|\.swcrc)(?:\.\w+)?$/;
var VITE_COMPILER_FILE = /^(?:(?:postcss|svelte|tailwind|nuxt|astro)\.config|\.postcssrc)(?:\.\w+)?$/;
var TSCONFIG = /^[tj]sconfig.*\.json$/;
var MANIFEST_KEYS = {
  jest: "runner",
  mocha: "runner",
  ava: "runner",
  babel: "compiler",
  postcss: "compiler"
};
var STARTS_RUNNER = /\b(?:jest|vitest|_?mocha|node|tsx|ava|tape?|playwright|bun|react-scripts)\b/;
var LONG_OPTION = anyOf(
  /config|require|import|file|loader|preload|reporters?|env(?:ironment)?|preset|resolver|runner/,
  /test(?:Environment|Runner|Sequencer)|setupFiles\w*|global(?:Setup|Teardown)/
);
var MODULE_OPTION = new RegExp(
  `[\\s"'](?:-([rcR])|--(?:experimental-|test-)?(${LONG_OPTION.source}))[= ]+["']?([^\\s"']+)`,
  "g"
);
var OPTION_KEYS = { r: "require", c: "config", R: "reporter", env: "testEnvironment" };
function findSources(project, suites) {
  const { packages } = suites.repository;
  const sources = packages.all.flatMap((own) => [...inManifest(project, own), ...inScripts(suites.repository, own)]);
  for (const { folder, loads } of suites.all.filter((suite) => suite.loads.length > 0))
    sources.push({ file: joinPath(folder, "package.json"), tool: "runner", folder, settings: { require: loads } });
  for (const file of project.files) {
    const name = posix17.basename(file);
    const folder = posix17.dirname(file);
    if (project.texts.has(file) && isRunnerConfig(file)) sources.push({ file, tool: "runner", folder });
    else if (project.texts.has(file) && TSCONFIG.test(name)) sources.push({ file, tool: "tsconfig", folder });
    else if (COMPILER_FILE.test(name) || VITE_COMPILER_FILE.test(name) && packages.dependsOn(file, "vitest")) {
      if (!file.includes("node_modules/")) sources.push({ file, tool: "compiler", folder });
    }
  }
  return sources.sort((a, b) => a.file.length - b.file.length || compareText(a.file, b.file));
}
function inManifest(project, { folder }) {
  const file = joinPath(folder, "package.json");
  const manifest = readJson(project, file);
  return Object.entries(MANIFEST_KEYS).flatMap(([key, tool]) => {
    const value = manifest[key];
    return value ? [{ file, tool, folder, settings: typeof value === "string" ? { extends: value } : value }] : [];
  });
}
function inScripts(repository, own) {
  const { project } = repository;
  const { folder } = own;
  const calls = testScriptNames(own).flatMap((name) => stepsOf(repository, folder, name)).map(({ env, wrapper, words }) => ["", env.NODE_OPTIONS, ...wrapper, ...words].join(" ")).filter((call) => STARTS_RUNNER.test(call));
  return [...unique(calls).join(" ").matchAll(MODULE_OPTION)].flatMap(([, short, long, value = ""]) => {
    const option = short ?? long ?? "";
    const key = OPTION_KEYS[option] ?? option;
    const path = joinPath(folder, value);
    if (key === "config") return project.files.has(path) ? [{ file: path, tool: "runner", folder }] : [];
    return [{ file: joinPath(folder, "package.json"), tool: "runner", folder, settings: { [key]: value } }];
  });
}

// src/languages/typescript/link/settings/stubs.ts
import { posix as posix18 } from "node:path";
var IndirectStubs = class {
  #project;
  #packages;
  #files;
  constructor(project, packages, files) {
    this.#project = project;
    this.#packages = packages;
    this.#files = files;
  }
  of({ folder, parts }) {
    return parts.flatMap((part) => {
      const mappers = mappersOf(part).tables.flat();
      return mappers.flatMap((mapper) => {
        const paths = mapper.fixed.flatMap((replacement) => replacementPaths(replacement, part));
        const files = paths.flatMap((path) => this.#files.file(path) ?? []);
        return files.filter((file) => this.#isIndirect(file, mapper, folder));
      });
    });
  }
  #isIndirect(stub, { apply }, folder) {
    const matches = (specifier) => apply(specifier) !== null;
    const name = this.#packages.above(stub)[0]?.manifest.name;
    if (name && [name, `${name}/${posix18.parse(stub).name}`].some(matches)) return false;
    if (this.#importedByDependencies(folder).some(matches)) return true;
    return posix18.parse(stub).name !== "index" && !this.#importedIn(folder).some(matches);
  }
  #importedIn = memoize(
    (folder) => this.#specifiersOf([...this.#project.facts.keys()].filter((file) => isWithin(file, folder)))
  );
  /** The specifiers in the source of the workspace packages that the folder's package depends on. */
  #importedByDependencies = memoize((folder) => {
    const dependenciesOf = (own) => [...own.dependencies.keys()].flatMap((name) => this.#packages.named(manifestOf(own.folder), name) ?? []);
    const reached = reachableFrom(this.#packages.above(manifestOf(folder)).slice(0, 1), dependenciesOf);
    const outside = [...reached].filter((own) => !isWithin(own.folder, folder));
    return this.#specifiersOf(outside.flatMap((own) => this.#files.sourceOfPackage(manifestOf(own.folder))));
  });
  #specifiersOf(files) {
    return unique(
      files.flatMap((file) => this.#project.facts.get(file)?.imports.map(({ specifier }) => specifier) ?? [])
    );
  }
};
function manifestOf(folder) {
  return joinPath(folder, "package.json");
}

// src/languages/typescript/link/settings/unknown-loaders.ts
import { isBuiltin as isBuiltin2 } from "node:module";
var REPLACES_LOADING = wordPattern("resolver runtime moduleLoader hasteImplModulePath");
var REWRITES_CODE = wordPattern("plugins presets transform loader runner testRunner pool");
var KNOWN_PLUGINS = wordPattern(`
  vite(?:/.*)? vitest(?:/.*)? @vitest/.* @vitejs/.* @sveltejs/(?:vite-plugin-svelte|kit/vite|enhanced-img)
  unplugin-(?:auto-import|vue-components)/\\w+ vite-plugin-vue-devtools @preact/preset-vite @testing-library/.*
  @tailwindcss/vite @rollup/plugin-(?:babel|commonjs|json|replace|typescript) unplugin-swc vite-tsconfig-paths
  (?:vite-plugin|unplugin)-(?:dts|solid|svgr|checker|eslint|istanbul|inspect|externalize-deps)(?:/vite)?`);
function findUnknownLoaders(configurations, packages) {
  const isOnlyForBuild = ({ file, folder }) => /(?:^|\/)vite\.config\.\w+$/.test(file) && (!packages.dependsOn(file, "vitest") || configurations.over(folder).some((other) => other.file.startsWith(joinPath(folder, "vitest.config."))));
  return configurations.all.filter((each) => !isOnlyForBuild(each)).flatMap(unknownLoadersOf);
}
function unknownLoadersOf(configuration) {
  const { file, folder, parts } = configuration;
  const isVite = /(?:^|\/)vite[^/]*$/.test(file);
  const descriptions = parts.flatMap(
    (part) => problemsOf(part, configuration, isVite).map((problem) => `${problem} in ${part.file}`)
  );
  return unique(descriptions).map((description) => ({ folder, description }));
}
function problemsOf(part, { tool }, isVite) {
  if (part.mentions === null) return ["the settings that could not be parsed"];
  const problems = part.mentions.flatMap((mention) => problemOf(mention, tool === "runner", isVite) ?? []);
  return mappersOf(part).isComplete ? problems : [...problems, "an alias that could not be read"];
}
function problemOf({ kind, text, keys, files }, isRunner, isVite) {
  const key = keys.at(-1) ?? "";
  if (kind === "computed") return `the computed ${text}`;
  if (kind === "hook") return `a plugin's ${text} hook`;
  if (isRunner && REPLACES_LOADING.test(key) && (key !== "runtime" || keys.length === 1)) return `the ${key}`;
  const rewrites = REWRITES_CODE.test(key) || keys.at(-2) === "transform";
  const own = files.find(isScript);
  if (rewrites && own && !(isVite && kind === "import")) return `${own}, which is named`;
  const isLibraryPlugin = isVite && kind === "import" && key === "plugins" && files.length === 0 && !isBuiltin2(text);
  return isLibraryPlugin && !keys.includes("css") && !KNOWN_PLUGINS.test(text) ? `the plugin ${text}` : null;
}

// src/languages/typescript/link/settings/index.ts
async function linkSettings(project, read, modules) {
  const { packages, files, paths, suites } = modules;
  const names = new NamedFiles(packages, files, paths);
  const context = { project, files: new SettingsFiles(project, read), names };
  const configurations = await readConfigurations(context, findSources(project, suites));
  const applications = await readApplications(project, read, suites);
  return {
    aliases: new Aliases(configurations, applications),
    applications,
    loads: new SettingsLoads(project, configurations, new IndirectStubs(project, packages, files)),
    unknownLoaders: findUnknownLoaders(configurations, packages),
    inherited: new Set(
      configurations.all.flatMap(({ tool, parts }) => tool === "tsconfig" ? parts.map(({ file }) => file) : [])
    ),
    environment(file, name) {
      const roots = configurations.over(posix19.dirname(file)).flatMap(({ parts }) => parts[0]?.folders ?? []);
      const folders = unique([...roots, ...packages.above(file).map(({ folder }) => folder)]);
      return names.named(name, "environment", { file, folders });
    }
  };
}

// src/languages/typescript/link/loaded-tests.ts
var LoadedTests = class {
  #project;
  #resolve;
  /** The runners whose own rules take a file. */
  #collecting;
  #loaders;
  constructor(project, resolve, collecting) {
    this.#project = project;
    this.#resolve = resolve;
    this.#collecting = collecting;
  }
  runnersOf(file) {
    return unique(this.#loadersOf(file).flatMap(this.#collecting)).map(this.#throughLoaders);
  }
  #throughLoaders = memoize(
    (runner) => ({
      ...runner,
      commands: (files) => runner.commands(
        unique(files.flatMap(this.#loadersOf)).filter((loader) => this.#collecting(loader).includes(runner))
      )
    })
  );
  #loadersOf = memoize((file) => {
    this.#loaders ??= this.#findLoaders();
    return [...reachableFrom([file], (loaded) => this.#loaders?.get(loaded) ?? [])];
  });
  #findLoaders() {
    const { facts, isTestCode } = this.#project;
    const loaders = /* @__PURE__ */ new Map();
    for (const [file, { imports }] of [...facts].filter(([path]) => isTestCode(path))) {
      const loads = imports.flatMap((request) => this.#resolve(file, request).loads);
      for (const loaded of unique(loads.flatMap((load) => isPossibleLoad(load) ? load.files : load.file)))
        if (isTestCode(loaded)) append(loaders, loaded, file);
    }
    return loaders;
  }
};

// src/languages/typescript/link/test-setup.ts
var SUPPORT = /(?:^|[/._-])(?:fixtures?|support|helpers?|utils?|common|setup|mocks?|data|config|shared)(?:[/._-]|$)/i;
var FIXTURE_FOLDER = /(?:^|\/)(?:__)?(?:fixtures?|mocks|testdata)(?:__)?\//;
var TestSetup = class _TestSetup {
  #project;
  #suites;
  #loaded;
  constructor(project, suites, resolve) {
    this.#project = project;
    this.#suites = suites;
    this.#loaded = new LoadedTests(project, resolve, (file) => {
      const { runners, isCertain } = this.#collectionOf(file);
      return isCertain ? runners : [];
    });
  }
  static async create(project, suites, resolve) {
    const setup = new _TestSetup(project, suites, resolve);
    const oneOfEachPackage = (files) => [...groupBy(files, project.packageOf).values()].map((own) => at(own, 0));
    for (const file of oneOfEachPackage(project.facts.keys())) await suites.prepare(file);
    for (const kind of RUNNER_KINDS)
      for (const file of oneOfEachPackage(kind.module ? project.mayImport(kind.module) : []))
        await suites.prepare(file, kind);
    return setup;
  }
  targetOf(file, { isImported, isDeclared }) {
    const facts = this.#project.facts.get(file);
    if (!facts) return null;
    const starter = this.#suites.starterOf(file);
    if (starter) return { runners: [starter], isProgram: true };
    const hasTests = declaresTests(facts);
    if (!isDeclared && !this.#project.isTestCode(file) && !(hasTests && this.#project.isSource(file))) return null;
    const { runners, suites, isCertain } = this.#collectionOf(file);
    if (isDeclared) return { runners: runners.length > 0 ? runners : [this.#suites.nearestRunner(file) ?? []].flat() };
    if (isTypeTest(file)) return { runners, typesOnly: true };
    const mayBeHelper = !hasTests && isImported && suites.every(({ collectsHelpers }) => collectsHelpers);
    if (isCertain && !mayBeHelper) return { runners };
    const path = relativeTo(this.#project.packageOf(file), file);
    if (FIXTURE_FOLDER.test(path) && !isTestName(file)) return null;
    if (hasTests) return { runners: runners.length > 0 ? runners : this.#loaded.runnersOf(file) };
    const exports = facts.exports.length > 0;
    const isScript2 = isTestName(file) ? !(exports && isImported) : !exports && !isImported && !SUPPORT.test(path);
    return isScript2 && runners.length > 0 ? { runners } : null;
  }
  get unknownScripts() {
    return this.#suites.unknownScripts;
  }
  get unanalysed() {
    const folders = this.#suites.all.filter(({ checksTypes }) => checksTypes).map(({ folder: folder2 }) => folder2);
    const [first] = folders;
    const candidates = first === void 0 ? [] : [first, ...foldersAbove(first)];
    const folder = candidates.find((above) => folders.every((each) => isWithin(each, above)));
    return folder === void 0 ? [] : [{ folder, option: "--typecheck" }];
  }
  /** The names of the runners that may run a test file. */
  runnerNamesOf(file) {
    return this.#collectionOf(file).suites.map(({ kind }) => kind.name);
  }
  /** Whether a runner calls the functions that the file exports. */
  runsExportsOf(file) {
    return this.#project.isTestCode(file) && this.#collectionOf(file).suites.some(({ runsExports }) => runsExports);
  }
  #collectionOf(file) {
    return this.#suites.collectionOf(file, {
      imported: this.#importedRunners(file)[0],
      isInline: this.#project.isSource(file)
    });
  }
  #importedRunners(file) {
    const imports = this.#project.facts.get(file)?.imports ?? [];
    return RUNNER_KINDS.filter(({ module }) => imports.some(({ specifier }) => specifier === module));
  }
};
function declaresTests({ units }) {
  const onLoad = (id) => id === null || at(units, id).kind !== "function" && onLoad(at(units, id).parent);
  return units.some((unit) => (unit.kind === "test" || unit.kind === "suite") && onLoad(unit.parent));
}

// src/languages/typescript/link/index.ts
async function link(project, read, suites) {
  const { packages } = suites.repository;
  const files = new ModuleFiles(project, packages);
  const paths = new ModulePaths(packages, files);
  const settings = await linkSettings(project, read, { packages, files, paths, suites });
  const resolver = new Resolver(project, packages, files, paths, settings);
  const tests = await TestSetup.create(project, suites, (file, request) => resolver.resolve(file, request));
  const preloads = new Preloads(project, packages, files);
  const served = new ServedFiles(project, packages, files);
  const { typeUsers, frontEnds } = resolver;
  return {
    resolve: (file, request) => resolver.resolve(file, request),
    // Only a relative path with a code extension counts: `'./worker.js'`.
    resolveString(file, text) {
      const found = /^\..*\.[cm]?[jt]sx?$/.test(text) && !isRunnerConfig(file) ? files.find(joinPath(posix20.dirname(file), text)) : null;
      return found && found !== file ? [{ file: found }] : [];
    },
    implicitLoads: (file) => [
      ...tests.targetOf(file, { isImported: false, isDeclared: false }) ? [
        ...settings.loads.forTest(file),
        ...frontEnds.loadsForTest(file),
        ...topLevelLoads(typeUsers.declarationsFor(file)),
        ...exportLoads(preloads.of(file, tests.runnerNamesOf(file)))
      ] : settings.loads.forModule(file),
      ...possibleLoads(tests.runsExportsOf(file) ? [file] : []),
      ...possibleLoads(served.for(file))
    ],
    autoImportersOf: (file, names) => frontEnds.autoImports.usersOf(file, names),
    submodules: () => /* @__PURE__ */ new Map(),
    moduleName: (file) => file.replace(/\.\w+$/, ""),
    usesTypes: (test) => typeUsers.usesTypes(test),
    entryPoints: declaredPrograms(packages, files),
    tests,
    unknownLoaders: settings.unknownLoaders,
    inheritedSettings: settings.inherited
  };
}
function declaredPrograms(packages, files) {
  return packages.all.flatMap(({ folder, manifest }) => {
    const { bin, name = "" } = manifest;
    const entries = typeof bin === "string" ? [[posix20.basename(name), bin]] : Object.entries(bin ?? {});
    return entries.flatMap(([program, path]) => {
      const file = files.findSource(joinPath(folder, path));
      return file ? [{ kind: "program", name: program, aliases: [], entry: { file } }] : [];
    });
  });
}
export {
  link
};
