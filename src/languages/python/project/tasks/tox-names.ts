// The names in one of tox's lists of environments: `py3{11,12}-db, lint` has `py311-db`, `py312-db` and `lint`.

/** Each pair of braces multiplies the names, so a short list could otherwise fill the memory. */
const MAX_NAMES = 1000;

export function environmentNames(list: string): string[] {
  const entries = list.match(/(?:\{[^{}]*\}|[^\s,{}])+/g) ?? [];
  return entries.flatMap((entry) =>
    entry
      .split(/\{([^{}]*)\}/)
      .map((part, index) => (index % 2 === 0 ? [part] : part.split(',').flatMap(choicesOf)))
      .reduce((starts, ends) => starts.flatMap((start) => ends.map((end) => start + end)).slice(0, MAX_NAMES)),
  );
}

/** A choice may be a range of numbers: `py3{10-13}`. */
function choicesOf(text: string): string[] {
  const [, first, last] = /^(\d{1,2})-(\d{1,2})$/.exec(text.trim())?.map(Number) ?? [];
  if (first === undefined || last === undefined) return [text.trim()];
  return Array.from({ length: Math.abs(last - first) + 1 }, (_, index) => String(Math.min(first, last) + index));
}
