// What Cargo says that it has built.
import { orNull } from '../../../repo/disk.ts';

/** Cargo then prints a line of JSON for each target, and the compiler's messages as usual. */
export const ARTIFACTS_OPTION = '--message-format=json-render-diagnostics';

export interface Artifact {
  name: string;
  /** The absolute path of the crate's root file. */
  root: string;
  isBuildScript: boolean;
  isProcMacro: boolean;
  /** It is a binary or an example, built without the test harness. */
  isProgram: boolean;
  /** The programs and shared libraries that it was built into. */
  binaries: string[];
}

interface Message {
  reason: string;
  success?: boolean;
  target: { name: string; kind: string[]; src_path: string };
  profile: { test: boolean };
  filenames: string[];
  executable: string | null;
}

export function artifactsIn(stdout: string): Artifact[] {
  return messagesIn(stdout).flatMap((message) => {
    if (message.reason !== 'compiler-artifact') return [];
    const { target, profile, filenames, executable } = message;
    const isProcMacro = target.kind.includes('proc-macro');
    const libraries = isProcMacro ? [] : filenames.filter((path) => /\.(?:so|dylib|dll)$/.test(path));
    return {
      name: target.name,
      root: target.src_path,
      isBuildScript: target.kind.includes('custom-build'),
      isProcMacro,
      isProgram: executable !== null && !profile.test,
      binaries: executable === null ? libraries : [executable],
    };
  });
}

export function hasBuilt(stdout: string): boolean {
  return messagesIn(stdout).some(({ reason, success }) => reason === 'build-finished' && success);
}

/** The output of `--list` may follow them. */
function messagesIn(stdout: string): Message[] {
  return stdout.split('\n').flatMap((line) => (line.startsWith('{') && orNull((): Message => JSON.parse(line))) || []);
}
