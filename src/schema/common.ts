// The types that every part of the report shares.
import * as v from 'valibot';

/** Attaches the sentence that the published JSON Schema shows for a field. */
export function described<T extends v.GenericSchema>(schema: T, text: string) {
  return v.pipe(schema, v.description<v.InferOutput<T>, string>(text));
}

export const Path = described(v.string(), 'Relative to the repository root, with "/".');
export const Sha = v.pipe(v.string(), v.regex(/^[0-9a-f]{40,64}$/));
export const Line = v.pipe(v.number(), v.integer(), v.minValue(1));
export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const Percent = described(v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(100))), 'Null with no data.');

/** Headings show it unescaped, also from a report that a fork's run wrote, so it can hold no markup. */
export const LanguageName = v.pipe(v.string(), v.regex(/^[A-Z][A-Za-z +-]{0,30}#?$/));

export const CodeLocation = v.object({ file: Path, line: Line, name: v.string() });
export type CodeLocation = v.InferOutput<typeof CodeLocation>;

export const Warning = v.object({
  id: described(v.string(), 'Stable, and explained in docs/warnings.md.'),
  message: v.string(),
  file: v.nullable(Path),
});
export type Warning = v.InferOutput<typeof Warning>;
