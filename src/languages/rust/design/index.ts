// Better tests in Rust: cargo-mutants and proptest.
import type { Design } from '../../design.ts';
import { cargoMutants } from './cargo-mutants.ts';
import { proptest } from './proptest.ts';

export const design: Design = { mutator: cargoMutants, properties: proptest };
