// Drives the notebook's pages in Chromium.
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { findExecutable } from "./executables.mjs";

// Not the browser of chromium.mjs, which needs a built book.
export const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? findExecutable("chromium") });

/**
 * Opens `url`, which has the token, in a fresh browser profile. Calls `visit` with that page and a
 * function that opens another URL in a new tab. No page may throw an error.
 */
export async function visitNotebook(url, visit, options = {}) {
  const context = await browser.newContext({ ...options, permissions: ["clipboard-read"] });
  context.setDefaultTimeout(90_000);
  const errors = [];
  context.on("weberror", (event) => errors.push(event.error().message));
  const openTab = async (path) => loadPage(await context.newPage(), new URL(path, url));
  try {
    const page = await openTab(url);
    assert.doesNotMatch(page.url(), /token/);
    await visit(page, openTab);
  } finally {
    await context.close();
  }
  assert.deepEqual(errors, []);
}

/** Navigates `page`, by default to its own URL, and waits for its editors. */
export async function loadPage(page, url = page.url()) {
  await page.goto(String(url));
  await page.waitForSelector("html.notebook");
  return page;
}

export const getButton = (parent, name) => parent.getByRole("button", { name, exact: true });
export const clickButton = (parent, name) => getButton(parent, name).click();
export const waitForText = (parent, text) => parent.getByText(text).first().waitFor();

/** Waits until the server has saved every change: only then is its backup deleted. */
export const waitUntilSaved = (page) =>
  page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes("backup")), null, { polling: 50 });

export async function fillAndSave(textarea, text) {
  await textarea.fill(text);
  await waitUntilSaved(textarea.page());
}

export async function waitForValue(textarea, expected) {
  const argument = [await textarea.elementHandle(), expected];
  await textarea.page().waitForFunction(([element, value]) => element.value === value, argument, { polling: 50 });
}
