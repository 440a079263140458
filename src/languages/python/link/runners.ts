// The commands of pytest, unittest and Django's runner.
import { posix } from 'node:path';
import { isWithin, relativeTo } from '../../../support/paths.ts';
import type { Runner } from '../../runner.ts';
import { asArgument } from '../paths.ts';
import type { Manifest } from './manifests.ts';

export function pytestRunner(folder: string, manifests: readonly Manifest[]): Runner {
  // `--cov` and `--cov=shop` turn coverage on, but `--cov-report` does not.
  const addsCoverage = manifests.some(
    (manifest) => isWithin(folder, manifest.folder) && manifest.options.some((option) => /--cov(?![\w-])/.test(option)),
  );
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
