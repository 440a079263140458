import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/languages/shared/tree-sitter/tokens.ts
function treeTokens(text, { root, comments }, rules) {
  const code = withoutComments(text, comments);
  const tokens = [];
  const write = (node, parent, field = node.field) => {
    const special = rules.special(node);
    const type = rules.typeOf(node, parent);
    const offset = node.children[0]?.start === node.start && node.type === "block" ? parent.start : node.start;
    if (special) for (const token of special) tokens.push(token);
    else if (type === null) for (const child of node.children) write(child, node, field);
    else if (rules.isName(node)) tokens.push({ offset, text: `${field}:`, kind: "code" }, nameToken(node));
    else {
      tokens.push({ offset, text: `${field}(${type}`, kind: "code" });
      writeChildren(node, offset);
      tokens.push({ offset, text: ")", kind: "code" });
    }
  };
  const writeChildren = (node, offset) => {
    const { children } = node;
    for (let index = 0; index <= children.length; index++) {
      const child = children[index];
      const between = code.slice(children[index - 1]?.end ?? node.start, child?.start ?? node.end).trim();
      const kept = between && rules.punctuation(between.replace(/\s+/g, ""), node);
      if (kept !== "") tokens.push({ offset, text: kept, kind: "code" });
      if (child) write(child, node);
    }
  };
  for (const node of root.children) write(node, root);
  return tokens;
}
function nameToken({ start, text }) {
  return { offset: start, text, kind: "name" };
}
function withoutComments(text, comments) {
  const pieces = comments.map(
    ({ start, end }, index) => text.slice(comments[index - 1]?.end ?? 0, start) + " ".repeat(end - start)
  );
  return pieces.join("") + text.slice(comments.at(-1)?.end ?? 0);
}

export {
  treeTokens,
  nameToken
};
