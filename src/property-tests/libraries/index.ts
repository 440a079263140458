// The table of property-testing libraries and contract checkers, by language.
import type { AdapterTable } from '../../candidates/collect.ts';
import type { PropertyAdapter } from './adapter.ts';

export const PROPERTY_ADAPTERS: AdapterTable<PropertyAdapter> = {
  typescript: async () => ({ library: (await import('./typescript/fast-check.ts')).fastCheck }),
  python: async () => ({
    library: (await import('./python/hypothesis.ts')).hypothesis,
    checkContract: (await import('./python/crosshair.ts')).checkContract,
  }),
  rust: async () => ({ library: (await import('./rust/proptest.ts')).proptest }),
};
