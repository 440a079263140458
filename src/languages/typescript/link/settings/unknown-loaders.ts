// Settings that can make tests load code which we cannot identify.
import { isBuiltin } from 'node:module';
import { unique } from '../../../../support/collections.ts';
import { wordPattern } from '../../../../support/name-lists.ts';
import { joinPath } from '../../../../support/paths.ts';
import type { UnknownLoader } from '../../../linker.ts';
import type { Packages } from '../../project/packages.ts';
import type { Configuration, Configurations, Part, ResolvedMention } from './configurations.ts';
import { mappersOf } from './mappers.ts';
import { isScript } from './settings-files.ts';

/** Keys that replace the way in which a runner finds or runs modules, whichever module they name. */
const REPLACES_LOADING = wordPattern('resolver runtime moduleLoader hasteImplModulePath');
/** Keys for code that can add or redirect imports. Only the repository's own code there is unknown. */
const REWRITES_CODE = wordPattern('plugins presets transform loader runner testRunner pool');
/** Vite plugins that only compile a file, or apply settings that we read. */
const KNOWN_PLUGINS = wordPattern(`
  vite(?:/.*)? vitest(?:/.*)? @vitest/.* @vitejs/.* @sveltejs/(?:vite-plugin-svelte|kit/vite|enhanced-img)
  unplugin-(?:auto-import|vue-components)/\\w+ vite-plugin-vue-devtools @preact/preset-vite @testing-library/.*
  @tailwindcss/vite @rollup/plugin-(?:babel|commonjs|json|replace|typescript) unplugin-swc vite-tsconfig-paths
  (?:vite-plugin|unplugin)-(?:dts|solid|svgr|checker|eslint|istanbul|inspect|externalize-deps)(?:/vite)?`);

export function findUnknownLoaders(configurations: Configurations, packages: Packages): UnknownLoader[] {
  // vitest prefers its own file to Vite's. If it imports or extends Vite's, that is one of its parts.
  const isOnlyForBuild = ({ file, folder }: Configuration): boolean =>
    /(?:^|\/)vite\.config\.\w+$/.test(file) &&
    (!packages.dependsOn(file, 'vitest') ||
      configurations.over(folder).some((other) => other.file.startsWith(joinPath(folder, 'vitest.config.'))));
  return configurations.all.filter((each) => !isOnlyForBuild(each)).flatMap(unknownLoadersOf);
}

function unknownLoadersOf(configuration: Configuration): UnknownLoader[] {
  const { file, folder, parts } = configuration;
  const isVite = /(?:^|\/)vite[^/]*$/.test(file);
  const descriptions = parts.flatMap((part) =>
    problemsOf(part, configuration, isVite).map((problem) => `${problem} in ${part.file}`),
  );
  return unique(descriptions).map((description) => ({ folder, description }));
}

function problemsOf(part: Part, { tool }: Configuration, isVite: boolean): string[] {
  if (part.mentions === null) return ['the settings that could not be parsed'];
  const problems = part.mentions.flatMap((mention) => problemOf(mention, tool === 'runner', isVite) ?? []);
  return mappersOf(part).isComplete ? problems : [...problems, 'an alias that could not be read'];
}

function problemOf({ kind, text, keys, files }: ResolvedMention, isRunner: boolean, isVite: boolean): string | null {
  const key = keys.at(-1) ?? '';
  if (kind === 'computed') return `the computed ${text}`;
  if (kind === 'hook') return `a plugin's ${text} hook`;
  // Deeper down, `runtime` is an option of the JSX transform.
  if (isRunner && REPLACES_LOADING.test(key) && (key !== 'runtime' || keys.length === 1)) return `the ${key}`;
  // jest's `transform` has a pattern between the key and the module.
  const rewrites = REWRITES_CODE.test(key) || keys.at(-2) === 'transform';
  const own = files.find(isScript);
  // A Vite plugin of ours is read, and reported if it has a hook.
  if (rewrites && own && !(isVite && kind === 'import')) return `${own}, which is named`;
  const isLibraryPlugin = isVite && kind === 'import' && key === 'plugins' && files.length === 0 && !isBuiltin(text);
  return isLibraryPlugin && !keys.includes('css') && !KNOWN_PLUGINS.test(text) ? `the plugin ${text}` : null;
}
