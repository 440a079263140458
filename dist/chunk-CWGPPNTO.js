import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  gitFailure,
  pathInside,
  realPath,
  tryGit
} from "./chunk-DPWSM5PF.js";
import {
  foldersAbove
} from "./chunk-ZCQMLIZW.js";
import {
  InputError
} from "./chunk-SJOSDGVD.js";

// src/repo/repository.ts
import { existsSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
var LOCATE = ["rev-parse", "--show-toplevel", "--absolute-git-dir", "--git-path", "index", "--show-object-format"];
async function openRepository(cwd) {
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) throw new InputError(`${cwd} is not a folder.`);
  const folder = realpathSync.native(cwd);
  if (!process.env.GIT_DIR) return locate(folder, workspaceCheckoutOf(folder));
  const named = await locate(folder, {});
  if (process.env.GIT_WORK_TREE) return named;
  const found = await locate(folder, { GIT_DIR: void 0 }).catch(() => null);
  return found?.env.GIT_DIR === named.env.GIT_DIR ? found : named;
}
function workspaceCheckoutOf(folder) {
  const workspace = process.env.GITHUB_WORKSPACE && realPath(process.env.GITHUB_WORKSPACE);
  const path = workspace && pathInside(workspace, folder);
  if (!path) return {};
  const root = foldersAbove(`${path}/file`).map((above) => join(workspace, above)).find((above) => existsSync(join(above, ".git")));
  return root ? { GIT_DIR: join(root, ".git"), GIT_WORK_TREE: root } : {};
}
async function locate(folder, env) {
  const result = await tryGit({ root: folder, env }, LOCATE);
  if (result.status !== 0) throw explainFailure(folder, result);
  const [top = "", gitDir = "", index = "", objectFormat = ""] = result.stdout.toString().split("\n");
  const root = realpathSync.native(top);
  return {
    root,
    prefix: pathInside(root, folder) ?? ".",
    env: { GIT_DIR: gitDir, GIT_WORK_TREE: root, GIT_INDEX_FILE: resolve(folder, index) },
    objectFormat
  };
}
function explainFailure(folder, result) {
  const trustCommand = /git config --global --add safe\.directory .*/.exec(result.stderr)?.[0];
  if (trustCommand) {
    return new InputError(`git refuses ${folder} because another user owns it. If you trust it, run: ${trustCommand}`);
  }
  if (result.stderr.includes("not a git repository")) {
    return new InputError(
      `${folder} is not in a git repository. Run testreach in a clone, or check the code out first.`
    );
  }
  if (result.stderr.includes("must be run in a work tree")) {
    return new InputError(`${folder} is not in a work tree. Run testreach in a checkout, not in a git directory.`);
  }
  return gitFailure(LOCATE, result);
}

export {
  openRepository
};
