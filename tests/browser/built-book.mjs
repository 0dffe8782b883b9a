// The built book (book/book, or $BOOK): its directory and its pages.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const bookDirectory = resolve(process.env.BOOK ?? "book/book");
export const url = `${pathToFileURL(bookDirectory)}/`;

/** @param {string} name a page, without `.html` */
export const readPage = (name) => readFileSync(`${bookDirectory}/${name}.html`, "utf8");

export const pages = [...readPage("toc").matchAll(/<a href="([^":]+)\.html"/g)].map((match) => match[1]);

/**
 * The first page whose HTML matches `pattern`, so that a test need not name one.
 * @param {RegExp} pattern
 */
export function findPage(pattern) {
  const page = pages.find((name) => pattern.test(readPage(name)));
  if (!page) throw new Error(`no page in ${bookDirectory} matches ${pattern}`);
  return page;
}
