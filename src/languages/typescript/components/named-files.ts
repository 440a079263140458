// The files that a component's attributes and styles name.
import type { Code } from './parts.ts';

const AT_RULE = /@(?:import|use|forward|require|reference|config|plugin)\s((?:[^;\n,]|,\s*)*)/g;
const URL_OR_COMPOSES = /\burl\(\s*["']?([^\s"'()]+)|\bfrom\s+["']([^\s"']+)/g;
/** A URL, a fragment of the page, data that is too long for a path, or text with a computed part. */
const NOT_A_FILE = /^(?:[a-z]+:|\/\/|#|$|[\s\S]{1000})|[{}]/i;

export function filesInStyle(style: string): string[] {
  const imported = [...style.matchAll(AT_RULE)].flatMap(([, list = '']) => {
    const quoted = quotedIn(list);
    // Stylus and Sass's indented syntax need no quotes.
    return quoted.length > 0 || list.includes('(') ? quoted : list.split(',').map((path) => path.trim());
  });
  const others = [...style.matchAll(URL_OR_COMPOSES)].map(([, url, composed]) => url ?? composed ?? '');
  return [...imported, ...others].filter((path) => !NOT_A_FILE.test(path));
}

export function quotedIn(text: string): string[] {
  return [...text.matchAll(/["']([^"']*)["']/g)].map(([, content = '']) => content);
}

/** `./logo.png` for `<img src="./logo.png">`. The `href` of a link to a page is not a part of the component. */
export function filesInAttribute(tag: string, { name, value }: { name: string; value: Code | null }): string[] {
  const namesFile = /^(?:src|srcset|poster)$/.test(name) || (/^(?:use|image|link)$/.test(tag) && name.endsWith('href'));
  if (!namesFile || !value || NOT_A_FILE.test(value.code)) return [];
  const paths =
    name === 'srcset' ? value.code.split(',').map((each) => each.trim().split(/\s/, 1).join()) : [value.code];
  return paths.filter((path) => !NOT_A_FILE.test(path));
}
