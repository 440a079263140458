// The table of mutation tools, by language.
import type { AdapterTable } from '../../candidates/collect.ts';
import type { MutationAdapter } from './adapter.ts';

export const MUTATION_ADAPTERS: AdapterTable<MutationAdapter> = {
  typescript: async () => (await import('./stryker.ts')).stryker,
  python: async () => (await import('./mutmut.ts')).mutmut,
  rust: async () => (await import('./cargo-mutants.ts')).cargoMutants,
};
