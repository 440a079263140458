// The standard modules and methods that only compute. A call into any other library may do I/O.
import type { Language } from '../languages/language.ts';
import { wordPattern } from '../support/name-lists.ts';

/**
 * Matches an import's specifier, by the language's name. The few functions of these modules that are not pure, such as
 * `datetime.now`, are in the extractors' tables of effects.
 */
const PURE_LIBRARIES: Record<string, RegExp> = {
  python: wordPattern(String.raw`
    abc array ast base64 binascii bisect calendar cmath codecs collections\S* colorsys copy dataclasses datetime
    decimal difflib enum fnmatch fractions functools gettext hashlib heapq hmac html ipaddress itertools json
    keyword math numbers operator os os\.path pathlib posixpath re shlex statistics string struct textwrap types
    typing typing_extensions unicodedata urllib urllib\.parse uuid zlib`),
  typescript: /^(?:node:)?(?:assert|buffer|crypto|path|punycode|querystring|string_decoder|url|util)(?:\/|$)/,
  // A Rust specifier is JSON that names a crate or a macro. A library's macro cannot be told from `format!`.
  rust: /"(?:alloc|core|std|macro)"/,
};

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

export function isPureLibrary({ name }: Language, specifier: string): boolean {
  return PURE_LIBRARIES[name]?.test(specifier) ?? false;
}

/** Whether a method of this name, on an object of unknown type, is taken to be one of plain data: `text.split()`. */
export function isDataMethod({ semantics }: Language, name: string): boolean {
  return semantics.commonMethods.has(name) || DATA_METHOD.test(name);
}
