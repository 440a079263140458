import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isTaskFile,
  testTasksAt
} from "./chunk-FTD3MZUB.js";
import "./chunk-L6G3VDPK.js";
import {
  readPytestConfig
} from "./chunk-S5NGTOK2.js";
import "./chunk-6WPNIWQ4.js";
import "./chunk-7SMCV32L.js";
import {
  acceptsVersion,
  idsByName,
  omit,
  requireTables,
  textOf
} from "./chunk-O2NV4RP3.js";
import {
  stringsOf,
  tableAt
} from "./chunk-ZPPTISZY.js";
import {
  parse
} from "./chunk-NOQGF6KV.js";
import "./chunk-SJOSDGVD.js";
import {
  isChoreName,
  toolOf,
  toolTable
} from "./chunk-744IS5T3.js";
import "./chunk-VWE7J33Q.js";
import {
  append,
  unique
} from "./chunk-R64VFNBZ.js";
import {
  wordPattern,
  wordSet
} from "./chunk-FCW2IOKJ.js";
import "./chunk-VA35IVHB.js";

// src/languages/python/packaging/index.ts
import { posix } from "node:path";

// src/languages/python/packaging/requirements.ts
var REQUIREMENT = /^([A-Za-z\d][\w.-]*)\s*((?:[[(<>=!~;@]|--hash).*)?$/s;
function normalise(name) {
  return name.toLowerCase().replace(/[-_.]+/g, "-");
}
function parseRequirement(text, scope) {
  const [, name, rest = ""] = REQUIREMENT.exec(text.trim()) ?? [];
  if (name === void 0 || /\.(?:whl|zip|gz)$/.test(name)) return null;
  return { name: normalise(name), range: rest.replace(/\s+/g, ""), scope };
}
function scopeOfGroup(name, otherwise) {
  if (isChoreName(name)) return "tool";
  return /^(?:dev|develop|development|tests?|testing)$/.test(name) ? "development" : otherwise;
}
function readRequirements(text, path) {
  const scope = scopeOfGroup(path.replace(/^.*\/|\.\w+$/g, "").replace(/[-_]?requirements[-_]?/, ""), "unknown");
  const entries = entriesOf(text);
  const direct = entries.filter(({ via }) => via.length === 0 || via.some((user) => /^-r|\(/.test(user)));
  return {
    dependencies: direct.flatMap(({ line }) => parseRequirement(line, scope) ?? []),
    settings: { options: entries.map(({ line }) => line).filter((line) => !parseRequirement(line, scope)) },
    purposeOf: () => void 0
  };
}
function readCompiledRequirements(text) {
  const entries = entriesOf(text).flatMap(({ line, via }) => {
    const requirement = parseRequirement(line, "unknown");
    return requirement ? { ...requirement, via } : [];
  });
  if (entries.every(({ via }) => via.length === 0)) return null;
  const named = idsByName(entries.map(({ name }) => name));
  const needed = /* @__PURE__ */ new Map();
  for (const { name, via } of entries) for (const user of via) append(needed, normalise(user), name);
  const packages = entries.map(({ name, range }, index) => {
    const needs = new Map(needed.get(name)?.map((other) => [other, named(other)]));
    const version = /==([\w.!+]*)/.exec(range)?.[1] ?? "";
    return [String(index), { name, version, content: range, isLocal: false, needs }];
  });
  const lacksEdges = entries.some(({ via }) => via.length === 0);
  return {
    packages: new Map(packages),
    resolve: ({ name }, folder) => folder === "." ? named(name) : [],
    settings: {},
    lacksEdges
  };
}
function entriesOf(text) {
  const entries = [];
  let isInNote = false;
  for (const whole of text.replace(/\\\r?\n/g, " ").split("\n")) {
    const start = whole.search(/(?<!\S)#/);
    const [line, comment] = start < 0 ? [whole.trim(), ""] : [whole.slice(0, start).trim(), whole.slice(start).trim()];
    if (line) entries.push({ line, via: [] });
    isInNote = /^# via\b/.test(comment) || isInNote && !line && comment.startsWith("#   ");
    const users = isInNote ? comment.replace(/^#(?: via)?/, "").split(",") : [];
    entries.at(-1)?.via.push(...users.map((user) => user.trim()).filter(Boolean));
  }
  return entries;
}

// src/languages/python/packaging/locks.ts
function readUvLock(text) {
  const lock = parse(text);
  if (lock.version !== 1) throw new Error("its `version` is not known");
  const settings = omit(lock, "package", "revision", "manifest", "options", "resolution-markers");
  return lockOf(lock, settings, (entry) => {
    const lists = [entry.dependencies, ...Object.values(tableAt(entry["optional-dependencies"]))];
    const edges = lists.flatMap((list) => requireTables(list, "`dependencies`"));
    const source = tableAt(entry.source);
    const hashes = hashesOf([entry.sdist, entry.wheels].flat());
    const conditions = edges.map(({ marker, extra }) => [marker, extra]);
    return {
      content: textOf([source, hashes, conditions, entry["resolution-markers"]]),
      isLocal: "editable" in source || "virtual" in source || "directory" in source,
      needed: edges.map(({ name }) => textOf(name))
    };
  });
}
function readPoetryLock(text) {
  const lock = parse(text);
  const metadata = tableAt(lock.metadata);
  if (!/^[12]\./.test(textOf(metadata["lock-version"]))) throw new Error("its `lock-version` is not known");
  return lockOf(lock, { "python-versions": metadata["python-versions"], extras: lock.extras }, (entry) => ({
    // Version 1 lists the files at the end.
    content: textOf([
      entry.source,
      hashesOf(entry.files ?? tableAt(metadata.files)[textOf(entry.name)]),
      entry.markers
    ]),
    isLocal: tableAt(entry.source).type === "directory",
    needed: Object.keys(tableAt(entry.dependencies))
  }));
}
function lockOf(lock, settings, detailsOf) {
  const entries = requireTables(lock.package, "`package`");
  const nameOf = (entry) => normalise(textOf(entry.name));
  const named = idsByName(entries.map(nameOf));
  const packages = entries.map((entry, index) => {
    const { needed, ...details } = detailsOf(entry);
    const needs = new Map(needed.map(normalise).map((name) => [name, named(name)]));
    return [String(index), { name: nameOf(entry), version: textOf(entry.version), ...details, needs }];
  });
  const members = new Set(packages.flatMap(([, { name, isLocal }]) => isLocal ? name : []));
  return {
    packages: new Map(packages),
    resolve: ({ name }, folder, manifest) => folder === "." || members.has(manifest.name ?? "") ? named(name) : [],
    settings
  };
}
function hashesOf(files) {
  return [files].flat().map((file) => textOf(tableAt(file).hash)).sort();
}

// src/languages/python/packaging/manifests.ts
var METADATA = wordSet(`
  description readme license license-files authors maintainers keywords classifiers urls homepage repository
  documentation long_description long_description_content_type license_file license_files author author_email
  maintainer maintainer_email url download_url project_urls`);
function readPyproject(text) {
  const settings = parse(text);
  const [project, poetry] = [tableAt(settings, "project"), tableAt(settings, "tool", "poetry")];
  const takeGroups = (groups, scope) => Object.keys(groups).flatMap((group) => takeList(groups, group, scopeOfGroup(group, scope)));
  dropLowerBounds(tableAt(settings, "build-system"));
  const dependencies = [
    ...takeList(project, "dependencies", "runtime"),
    ...takeGroups(tableAt(project, "optional-dependencies"), "unknown"),
    ...takeGroups(tableAt(settings, "dependency-groups"), "development"),
    ...takeGroups(tableAt(settings, "tool", "pdm", "dev-dependencies"), "development"),
    ...takeList(tableAt(settings, "tool", "uv"), "dev-dependencies", "development"),
    ...takeTable(poetry, "dependencies", "runtime"),
    ...takeTable(poetry, "dev-dependencies", "development"),
    ...Object.entries(tableAt(poetry.group)).flatMap(
      ([name, group]) => takeTable(tableAt(group), "dependencies", scopeOfGroup(name, "development"), name)
    )
  ];
  return {
    name: stringsOf(project.name ?? poetry.name).map(normalise)[0],
    version: stringsOf(project.version ?? poetry.version)[0],
    dependencies,
    settings,
    purposeOf(key) {
      const [, field] = /^(?:project|tool\.poetry)\.([^.]+)/.exec(key.join(".")) ?? [];
      const isEnvironment = /^tool\.(?:tox\.env|hatch\.envs)$/.test(key.slice(0, 3).join("."));
      return isEnvironment ? choreOf(key[3] ?? "", tableAt(settings, ...key.slice(0, 4))) : metadataKind(field);
    }
  };
}
function readIniSettings(text) {
  const settings = /* @__PURE__ */ Object.create(null);
  let [section, key] = ["", ""];
  for (const line of text.split(/\r?\n/).filter((each) => !/^\s*(?:[#;]|$)/.test(each))) {
    const header = /^\[(.*)\]/.exec(line)?.[1];
    if (header !== void 0) [section, key] = [header, ""];
    else if (/^\S/.test(line)) key = line.split(/[=:]/, 1)[0]?.trim() ?? "";
    const values = settings[section] ?? /* @__PURE__ */ Object.create(null);
    const isInvalid = header === void 0 ? /^\S/.test(line) && !/[=:]/.test(line) : section in settings;
    if (isInvalid) throw new Error(`"${line.slice(0, 40)}" is not understood`);
    if (header === void 0) values[key] = `${values[key] ?? ""}${line.trimEnd()}
`;
    settings[section] = values;
  }
  return {
    dependencies: [],
    settings,
    purposeOf([name = "", field]) {
      if (name.startsWith("testenv:") && !text.includes(`{[${name}]`)) return choreOf(name.slice(8), settings[name]);
      return name === "metadata" ? metadataKind(field) : void 0;
    }
  };
}
function dropLowerBounds(build) {
  if (!Array.isArray(build.requires)) return;
  build.requires = build.requires.map(
    (each) => typeof each === "string" && !/[;@]/.test(each) ? each.replace(/\s/g, "").replace(/>=?[\d.]+,?/g, "").replace(/,$/, "") : each
  );
}
function metadataKind(field = "") {
  if (field === "version") return "version";
  return METADATA.has(field) ? "other" : void 0;
}
function choreOf(name, environment) {
  const runsTests = /pytest|unittest|doctest/.test(textOf(environment));
  return isChoreName(name) && !runsTests ? toolOf(`the environment ${name}`, { words: "" }) : void 0;
}
function takeList(table, key, scope) {
  const items = table[key];
  if (!Array.isArray(items)) return [];
  const parsed = items.map((item) => typeof item === "string" ? parseRequirement(item, scope) : null);
  table[key] = items.filter((_, index) => parsed[index] === null);
  if (!parsed.includes(null)) delete table[key];
  return parsed.flatMap((dependency) => dependency ? { ...dependency, group: key } : []);
}
function takeTable(table, key, scope, group = key) {
  const ranges = tableAt(table[key]);
  const entries = Object.entries(ranges).filter(([name]) => name !== "python");
  for (const [name] of entries) delete ranges[name];
  return entries.map(([name, range]) => ({ name: normalise(name), range: textOf(range), scope, group }));
}

// src/languages/python/packaging/tools.ts
var TOOLS = toolTable({
  Ruff: { files: "ruff.toml .ruff.toml", packages: "ruff", keys: "tool.ruff" },
  Black: { packages: "black", keys: "tool.black" },
  isort: { files: ".isort.cfg", packages: "isort", keys: "tool.isort isort tool:isort" },
  Flake8: {
    files: ".flake8",
    packages: "flake8 flake8-* pep8-naming pyflakes pycodestyle pydocstyle",
    keys: "tool.flake8 tool.pydocstyle flake8 flake8:* pycodestyle pydocstyle pep8",
    words: "flake8 pyflakes flakes pycodestyle pydocstyle pep8"
  },
  Pylint: { files: ".pylintrc pylintrc", packages: "pylint pylint-*", keys: "tool.pylint pylint" },
  YAPF: { files: ".style.yapf", packages: "yapf", keys: "tool.yapf yapf" },
  pyupgrade: { packages: "pyupgrade" },
  Bandit: { files: ".bandit", packages: "bandit", keys: "tool.bandit" },
  codespell: { files: ".codespellrc", packages: "codespell", keys: "tool.codespell codespell" },
  deptry: { packages: "deptry", keys: "tool.deptry" },
  "pip-audit": { packages: "pip-audit" },
  zizmor: { packages: "zizmor" },
  mypy: {
    files: "mypy.ini .mypy.ini",
    packages: "mypy types-* *-stubs",
    keys: "tool.mypy tool.pydantic-mypy tool.django-stubs mypy mypy-*"
  },
  Pyright: {
    files: "pyrightconfig.json",
    packages: "pyright basedpyright",
    keys: "tool.pyright tool.basedpyright",
    words: "pyright basedpyright"
  },
  ty: { files: "ty.toml", packages: "ty", keys: "tool.ty" },
  Pyrefly: { files: "pyrefly.toml", packages: "pyrefly", keys: "tool.pyrefly" },
  "pre-commit": {
    files: ".pre-commit-config.y*ml .pre-commit-hooks.yaml",
    packages: "pre-commit pre-commit-* prek",
    words: "pre-commit pre_commit prek"
  },
  Sphinx: {
    files: `doc/conf.py docs/conf.py docs/source/conf.py doc/source/conf.py docs/Makefile doc/Makefile docs/make.bat
      docs/_static/* docs/_templates/* docs/source/_static/* docs/source/_templates/* docs/requirements.txt
      docs/requirements.in doc/requirements.txt`,
    packages: "sphinx sphinx-* sphinxcontrib-* sphinxext-* *-sphinx-theme* furo myst-parser numpydoc",
    keys: "build_sphinx"
  },
  MkDocs: { files: "mkdocs.y*ml docs/overrides/*", packages: "mkdocs mkdocs-* mkdocstrings mkdocstrings-*" },
  Towncrier: { files: "towncrier.toml", packages: "towncrier", keys: "tool.towncrier" },
  Twine: { packages: "twine" },
  cibuildwheel: { packages: "cibuildwheel", keys: "tool.cibuildwheel" },
  "a release tool": {
    files: ".bumpversion.cfg .bumpversion.toml .cz.toml",
    packages: "bumpversion bump2version bump-my-version commitizen python-semantic-release",
    keys: "tool.bumpversion tool.commitizen tool.semantic_release bumpversion bumpversion:*",
    words: "bumpversion bump2version commitizen semantic_release"
  }
});
var PLUGINS = wordPattern(`
  pytest pytest-.* .*-pytest anyio faker typeguard syrupy requests-mock respx time-machine pyfakefs nbval xdoctest`);
var IMPLICIT = wordPattern(`
  tox tox-.* nox nose2? coverage pluggy iniconfig packaging pygments setuptools
  psycopg.* asyncpg pg8000 pymysql mysqlclient aiomysql aiosqlite pyodbc greenlet hiredis uvloop tzdata
  openpyxl xlrd pyarrow lxml html5lib email-validator python-multipart`);
var MODULES = new Map(
  Object.entries({
    attrs: "attr",
    beautifulsoup4: "bs4",
    "django-cors-headers": "corsheaders",
    "django-environ": "environ",
    "django-filter": "django_filters",
    djangorestframework: "rest_framework",
    dnspython: "dns",
    "factory-boy": "factory",
    gitpython: "git",
    grpcio: "grpc",
    "markdown-it-py": "markdown_it",
    "opencv-python": "cv2",
    "opencv-python-headless": "cv2",
    pillow: "pil",
    protobuf: "google_protobuf",
    pycryptodome: "crypto",
    pygithub: "github",
    pyjwt: "jwt",
    pymongo: "bson",
    pynacl: "nacl",
    pyopenssl: "openssl",
    pyserial: "serial",
    pyyaml: "yaml",
    pyzmq: "zmq",
    "scikit-image": "skimage",
    "scikit-learn": "sklearn",
    "websocket-client": "websocket"
  })
);

// src/languages/python/packaging/index.ts
var REQUIREMENTS = /(?:^|\/)(?:[\w-]*requirements[\w-]*|requirements\/[\w.-]+)\.(?:txt|in)$/;
var METADATA_LIBRARY = /\bimportlib[._]metadata\b|\bfrom importlib import\b[^#]{0,200}?\bmetadata\b|\bpkg_resources\b/;
var packaging = {
  tools: TOOLS,
  manifestReader(path) {
    if (path === "pyproject.toml") return readPyproject;
    if (path === "setup.cfg" || path === "tox.ini") return readIniSettings;
    return REQUIREMENTS.test(path) ? readRequirements : void 0;
  },
  lockReader(path) {
    if (path === "uv.lock") return readUvLock;
    if (path === "poetry.lock") return readPoetryLock;
    return REQUIREMENTS.test(path) ? readCompiledRequirements : void 0;
  },
  testRuns,
  isImplicit: (name) => IMPLICIT.test(name) || PLUGINS.test(name),
  isPlugin: (name) => PLUGINS.test(name),
  isTypesOnly: () => false,
  mayUse,
  accepts: (range, version) => acceptsVersion(range, version, "="),
  importNames: (name) => [name, name.replace(/^python-/, ""), MODULES.get(name) ?? name].map(moduleKey),
  referencesIn,
  readsMetadata(text, kind) {
    if (kind === "version") return METADATA_LIBRARY.test(text) || text.includes("version_option");
    return METADATA_LIBRARY.test(text) && /\b(?:metadata|(?:get_)?distributions?|Distribution)(?:\(| as |\.from)/.test(text);
  }
};
function mayUse(user, used) {
  if (packaging.isImplicit(user.name)) return user.name.includes(used.name);
  return used.scope !== "development" || user.scope === "development";
}
async function testRuns(project, read) {
  const texts = new Map([...project.texts, ...await read([...project.files].filter(isTaskFile))]);
  const withTasks = { ...project, texts };
  const runs = /* @__PURE__ */ new Map();
  const add = (path, text) => runs.set(path, `${runs.get(path) ?? ""}
${text}`);
  for (const folder of unique([...texts.keys()].map(posix.dirname))) {
    const config = readPytestConfig(withTasks, folder);
    if (config) add(config.path, textOf([config.settings.addopts, config.settings.required_plugins]));
    const tasks = testTasksAt(withTasks, folder).filter(
      (task) => task.some(({ words }) => /test|nose|trial/.test(words.join(" ")))
    );
    for (const { source, words } of tasks.flat()) add(source, words.join(" "));
  }
  return runs;
}
function referencesIn(facts, text) {
  const imports = facts?.imports.filter(({ kind }) => kind !== "fixture") ?? [];
  const strings = facts?.strings.map(([, string]) => string) ?? [];
  const lines = !facts || facts.doctestImports ? text.match(/\b(?:from|c?import) .*/g) ?? [] : [];
  const words = [...strings, ...lines, ...imports.map(({ specifier }) => specifier)].flatMap(
    (each) => each.match(/(?<![\w./-])\w[\w.-]*/g) ?? []
  );
  return {
    imported: imports.flatMap(({ kind, specifier }) => kind === "types" ? [] : prefixesOf(specifier)),
    named: words.flatMap(prefixesOf)
  };
}
function prefixesOf(dotted) {
  const parts = dotted.startsWith(".") ? [] : dotted.split(".", 4);
  return parts.map((_, index) => moduleKey(parts.slice(0, index + 1).join("_")));
}
function moduleKey(name) {
  return name.toLowerCase().replaceAll("-", "_");
}
export {
  packaging
};
