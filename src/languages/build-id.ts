// Identifies the code that extracts facts.

declare const TESTREACH_BUILD_ID: string | undefined;

/** The bundler sets it to a hash of the extractors and their parsers. Null when running from source. */
export const BUILD_ID: string | null = typeof TESTREACH_BUILD_ID === 'string' ? TESTREACH_BUILD_ID : null;
