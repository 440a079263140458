// Identifies this build, so that facts which another build cached are not used.

declare const TESTREACH_BUILD_ID: string | undefined;

/** `scripts/bundle.mjs` sets it to a hash of all source files and the lockfile. Null when running from source. */
export const BUILD_ID: string | null = typeof TESTREACH_BUILD_ID === 'string' ? TESTREACH_BUILD_ID : null;
