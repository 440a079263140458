// The commands of pytest, unittest and Django's runner.
import { posix } from 'node:path';
import { isWithin, relativeTo } from '../../../support/paths.ts';
import type { Project } from '../../linker.ts';
import type { Runner } from '../../runner.ts';
import { asArgument } from '../paths.ts';

/** pytest's `addopts`, in an INI or a TOML file, up to the next key or section. */
const ADDED_OPTIONS = /^addopts *[=:].*(?:\r?\n(?![\w[]).*)*/m;

/** `texts` are those of the project's settings. */
export function pytestRunner(folder: string, texts: Project['texts']): Runner {
  const addsCoverage = [...texts].some(([path, text]) => {
    const added = ADDED_OPTIONS.exec(text.replace(/(?:^|\s)[#;].*/gm, ''))?.[0] ?? '';
    return isWithin(folder, posix.dirname(path)) && /--cov(?![\w-])/.test(added);
  });
  // Without pytest-cov, --no-cov is an error. A project whose settings turn coverage on is sure to have it.
  return { ...moduleRunner('pytest', folder), coverage: { on: ['--cov'], off: addsCoverage ? ['--no-cov'] : [] } };
}

export function moduleRunner(name: 'pytest' | 'unittest', folder: string): Runner {
  const argument = (file: string): string => asArgument(relativeTo(folder, file));
  return { name, commands: (files) => [{ folder, args: ['python', '-m', name, ...files.map(argument)] }] };
}

export function djangoRunner(folder: string): Runner {
  const label = (file: string): string => relativeTo(folder, file).replace(/\.py$/, '').replaceAll('/', '.');
  return {
    name: 'django',
    commands: (files) => [{ folder, args: ['python', 'manage.py', 'test', ...files.map(label)] }],
  };
}

export function discoveryRunner(folder: string): Runner {
  const args = (file: string): string[] => [
    'python',
    '-m',
    'unittest',
    'discover',
    `-s./${relativeTo(folder, posix.dirname(file))}`,
    `-p${posix.basename(file)}`,
  ];
  return { name: 'unittest', commands: (files) => files.map((file) => ({ folder, args: args(file) })) };
}
