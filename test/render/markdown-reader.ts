// Parses Markdown with a real parser, so that tests can check what a reader would see.
import MarkdownIt from 'markdown-it';

const parser = new MarkdownIt({ html: true, linkify: true });

export function readMarkdown(markdown) {
  const tokens = parser.parse(markdown, {}).flatMap((token) => token.children ?? token);
  const contentOf = (...types) => tokens.filter(({ type }) => types.includes(type)).map(({ content }) => content);
  const tags = contentOf('html_block', 'html_inline').flatMap((html) => html.match(/(?<=<)\w+/g) ?? []);
  return {
    code: contentOf('code_inline'),
    fences: contentOf('fence'),
    /** Everything outside code, which is where GitHub looks for mentions and issue numbers. */
    text: contentOf('text', 'html_block').join(' '),
    tags: [...new Set(tags)].sort(),
    links: tokens.filter(({ type }) => type === 'link_open').map((token) => token.attrGet('href')),
    /** The document's shape, with no regard to its words. */
    structure: tokens.map(({ type }) => type).filter((type) => type !== 'text' && type !== 'code_inline'),
  };
}
