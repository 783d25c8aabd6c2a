// The manual's pages on writing a level, as one page of the site.

import fs from "node:fs";
import path from "node:path";
import { Marked } from "marked";

const PAGES = ["levels", "events", "shapes", "dark", "checking", "bestiary", "catalogue"];

/** @param {string} text */
function anchorOf(text) {
  return text
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");
}

/**
 * A link to a page that is not here is left as its words, and pictures are left out.
 * @param {string} page
 * @param {string} markdown
 */
function render(page, markdown) {
  const marked = new Marked().use({
    renderer: {
      image: () => "",
      heading({ depth, text, tokens }) {
        const id = depth === 1 ? page : `${page}-${anchorOf(text)}`;
        return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      link({ href, tokens }) {
        const words = this.parser.parseInline(tokens);
        const [file = "", part] = href.split("#");
        const target = file.replace(/\.md$/, "") || page;
        return PAGES.includes(target)
          ? `<a href="#${part ? `${target}-${part}` : target}">${words}</a>`
          : words;
      },
    },
  });
  return marked.parse(markdown, { async: false });
}

/** @param {string} root The checkout. */
export function manual(root) {
  const read = (/** @type {string} */ page) => fs.readFileSync(path.join(root, `docs/${page}.md`), "utf8");
  // Without their pictures, the catalogue's tables are lists of names.
  const withoutTables = (/** @type {string} */ markdown) =>
    markdown
      .replace(/^[| -]+\n/gm, "")
      .replace(/^\| |<img [^>]*><br>/gm, "")
      .replaceAll(" |", "");
  const pages = PAGES.map((page) =>
    render(page, page === "catalogue" ? withoutTables(read(page)) : read(page)),
  );
  const contents = PAGES.map((page) => `<a href="#${page}">${page}</a>`);
  return `<nav>${contents.join("")}</nav>${pages.join("")}`;
}
