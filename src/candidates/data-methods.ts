// The methods of plain data, which only compute.
import type { Language } from '../languages/language.ts';
import { wordPattern } from '../support/name-lists.ts';

/** Methods of strings, numbers, collections and iterators, beyond the commonest, which each language lists itself. */
const DATA_METHOD = wordPattern(String.raw`
  is(?:alpha|alnum|ascii|decimal|digit|identifier|lower|numeric|printable|space|upper|subset|superset)
  [lr](?:strip|split|just|find|index|partition) partition splitlines expandtabs remove(?:pre|suf)fix translate
  capitalize casefold title center zfill fullmatch findall finditer groups groupdict span union discard
  to(?:Locale)?(?:Lower|Upper)Case toFixed toPrecision toSorted toReversed toISOString char(?:Code)?At codePointAt
  substr(?:ing)? pad(?:Start|End) trim(?:Start|End)? repeat replaceAll matchAll normalize localeCompare search
  hasOwnProperty subarray reduceRight getTime
  (?:as|checked|saturating|wrapping|unwrap|map|trim|strip|split|to_ascii|is_ascii)_\w+ is_(?:some|none|ok|err) abs
  all and_then any bytes chars cloned cmp copied count enumerate eq find first fold last max min ok ok_or parse
  position pow push_str rev skip split (?:starts|ends)_with sum take to_(?:lower|upper)case zip`);

/** Whether a method of this name, on an object of unknown type, is taken to be one of plain data: `text.split()`. */
export function isDataMethod({ semantics }: Language, name: string): boolean {
  return semantics.commonMethods.has(name) || DATA_METHOD.test(name);
}
