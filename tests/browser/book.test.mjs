// Every page of the built book, in Chromium: its width, its links, and axe's audit.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import { findPage, bookDirectory, pages, readPage, url } from "./built-book.mjs";
import { findWideFormulas } from "./formula-overflow.mjs";
import { withPage, browser, DESKTOP, PHONE } from "./chromium.mjs";

after(() => browser.close());

/** Runs in the page: the elements that scroll sideways without a scroll hint. */
async function findUnhintedOverflows() {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const isOverflowing = (element) => element.scrollWidth > element.clientWidth + 1;
  const isScrollable = (element) => isOverflowing(element) && getComputedStyle(element).overflowX !== "visible";
  const hasScrollHint = (element) => element.tabIndex === 0 && getComputedStyle(element).boxShadow !== "none";
  const elements = document.querySelectorAll("html, .content, main :is(code, div, p, span.formula)");
  return [...elements].filter((element) => isScrollable(element) && !hasScrollHint(element)).map((element) => element.outerHTML.slice(0, 80));
}

test("on a phone, no formula is cut off, and every other overflow has a scroll hint", () =>
  withPage(PHONE, async (page, open) => {
    const failures = [];
    for (const name of pages) {
      await open(name);
      const problems = [...(await page.evaluate(findWideFormulas)), ...(await page.evaluate(findUnhintedOverflows))];
      const hasElement = (selector) => page.evaluate((selector) => !!document.querySelector(selector), selector);
      if ((await hasElement("script[src$='figures.js']")) !== (await hasElement("figure"))) problems.push("figures.js must be loaded exactly when there is a figure");
      failures.push(...problems.map((problem) => `${name}: ${problem}`));
    }
    assert.deepEqual(failures, []);
  }));

test("an arrow key scrolls a wide code block, and its scroll hint follows", () =>
  withPage(PHONE, async (page, open) => {
    const name = findPage(/class="block listing"/);
    await open(name);
    const element = await page.locator("main pre > .more-right:visible").first().elementHandle();
    await element.press("ArrowRight");
    await page.locator("main .more-left").waitFor();
    await element.evaluate((element) => (element.scrollLeft = element.scrollWidth));
    await page.locator("main .more-left:not(.more-right)").waitFor();
    assert.equal(page.url(), `${url}${name}.html`);
  }));

/** A greedy set cover of the element kinds, since axe is too slow for every page. */
function selectSamplePages() {
  const listElementKinds = (name) => readPage(name).match(/<[a-ln-z]\w*( class="[^"]*")?/g);
  const uncoveredKinds = new Map(pages.map((name) => [name, new Set(listElementKinds(name))]));
  const samplePages = [];
  for (;;) {
    const [name, newKinds] = [...uncoveredKinds].reduce((a, b) => (b[1].size > a[1].size ? b : a));
    if (newKinds.size === 0) return samplePages;
    samplePages.push(name);
    for (const kind of [...newKinds]) uncoveredKinds.forEach((pageKinds) => pageKinds.delete(kind));
  }
}

for (const [name, options] of Object.entries({
  "a phone, in light": { ...PHONE, colorScheme: "light" },
  "a desktop, in dark": { ...DESKTOP, colorScheme: "dark" },
})) {
  test(`every kind of element is accessible on ${name}`, () =>
    withPage(options, async (page, open) => {
      const failures = [];
      for (const name of selectSamplePages()) {
        await open(name);
        await page.evaluate(axe.source);
        const violations = await page.evaluate(async () => {
          document.querySelectorAll("details").forEach((details) => (details.open = true));
          await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
          return (await window.axe.run({ preload: false, resultTypes: ["violations"] })).violations;
        });
        const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
        failures.push(...serious.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html.slice(0, 120)}`));
      }
      assert.deepEqual(failures, []);
    }));
}

test("every internal link resolves, including the link to the e-book", () => {
  const htmlByFile = new Map([...pages, "index", "404", "print"].map((name) => [`${name}.html`, readPage(name)]));
  const deadLinks = [];
  for (const [sourceFile, text] of htmlByFile) {
    for (const [, link] of text.matchAll(/<a [^>]*href="([^":]+)"/g)) {
      const [file, id] = decodeURI(new URL(link, url + sourceFile).href.slice(url.length)).split("#");
      const exists = id ? htmlByFile.get(file)?.includes(` id="${id}"`) : existsSync(`${bookDirectory}/${file}`);
      if (!exists) deadLinks.push(`${sourceFile}: ${link}`);
    }
  }
  assert.deepEqual(deadLinks, []);
  assert.ok(readPage("index").includes('href="recurrences.epub"'));
});
