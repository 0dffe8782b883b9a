// The built book (book/book, or $BOOK), and Chromium ($CHROMIUM, or on PATH).
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { url } from "./built-book.mjs";
import { findExecutable } from "./executables.mjs";

export { bookDirectory, pages, url } from "./built-book.mjs";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 900 } };

export const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? findExecutable("chromium") });

/**
 * Runs `visit` with a new page. Fails on a script error or an external request.
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {(page: import("playwright-core").Page, open: (name: string) => Promise<void>) => Promise<void>} visit
 */
export async function withPage(options, visit, baseUrl = url) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("request", (request) => {
    if (![baseUrl, "data:", "blob:"].some((prefix) => request.url().startsWith(prefix))) errors.push(request.url());
  });
  await page.addInitScript(() => (window.print = () => {}));
  const open = async (name) => {
    await page.goto(`${baseUrl}${name}.html`);
    if (options.javaScriptEnabled === false) return;
    await page.waitForFunction(() => !document.querySelector("figure[data-figure]:not(:has(form))"));
    await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
  };
  await visit(page, open).finally(() => context.close());
  assert.deepEqual(errors, []);
}
