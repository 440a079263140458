// Better tests in Rust: cargo-mutants and proptest.
import type { Design } from '../../../candidates/definition.ts';
import { cargoMutants } from '../../../mutation/tools/cargo-mutants.ts';
import { proptest } from './proptest.ts';

export const design: Design = { mutator: cargoMutants, properties: proptest };
