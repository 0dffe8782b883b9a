// The printed book.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { findPage, pages, readPage, url } from "./built-book.mjs";
import { withPage, browser, DESKTOP } from "./chromium.mjs";

after(() => browser.close());

/** The area of an A4 or Letter page inside its margins. */
const PRINTABLE_AREA = { viewport: { width: 657, height: 905 }, colorScheme: "dark" };

const withPrintPage = (visit) =>
  withPage(PRINTABLE_AREA, async (page) => {
    await page.emulateMedia({ media: "print" });
    await page.goto(`${url}print.html`, { timeout: 120_000 });
    await visit(page);
  });

test("the printed book has a title page, contents, and each spoiler at the back of its part", () =>
  withPrintPage(async (page) => {
    const { sectionClasses, notes } = await page.evaluate(() => {
      const sections = [...document.querySelectorAll("section")];
      const getSectionIndex = (element) => sections.indexOf(element.closest("section"));
      const getLinkTarget = (link) => document.getElementById(link.getAttribute("href").slice(1));
      const notes = [...document.querySelectorAll(".pointer")].map((pointer) => {
        const note = getLinkTarget(pointer).closest(".notes .note");
        const between = sections.slice(getSectionIndex(pointer), getSectionIndex(note) + 1);
        const isInSamePart = between.length > 0 && !between.some((section) => section.matches(".part"));
        return isInSamePart && getLinkTarget(note.querySelector(".source a")) === pointer;
      });
      return { sectionClasses: sections.map((section) => section.className).join(" "), notes };
    });
    assert.match(sectionClasses, /^title contents( chapter)+( notes)*( part( (sub)?chapter)+( notes)*)+$/);
    assert.equal(sectionClasses.match(/chapter/g).length, pages.length);
    const spoilers = pages.map(readPage).join("").match(/<summary>(Hint|Solution|Answer)/g);
    assert.deepEqual(notes, spoilers.map(() => true));
  }));

test("in print, every reference gives a section number, in the order of the running headers", () =>
  withPrintPage(async (page) => {
    const { headers, unnumbered, referenceCount } = await page.evaluate(() => {
      const pageRules = [...document.styleSheets[0].cssRules].filter((rule) => rule instanceof CSSPageRule);
      const getHeader = (element) => {
        const { page } = element.closest("main > div").style;
        return pageRules.find((rule) => rule.selectorText === page)?.cssText.match(/content: "(\d+[A-C]?)\./)?.[1];
      };
      const links = [...document.querySelectorAll("section a[href^='#']")];
      const references = links.map((link) => [link, getHeader(document.getElementById(link.getAttribute("href").slice(1)))]);
      const external = references.filter(([link, header]) => header && header !== getHeader(link));
      const isNumbered = ([link, header]) => new RegExp(`\\b${header}\\b`).test(`${link.textContent} ${getComputedStyle(link, "::after").content}`);
      return {
        headers: [...document.querySelectorAll(".chapter, .notes")].map(getHeader).filter(Boolean),
        unnumbered: external.filter((reference) => !isNumbered(reference)).map(([link]) => link.outerHTML),
        referenceCount: external.length,
      };
    });
    assert.ok(referenceCount > 300);
    assert.deepEqual(unnumbered, []);
    assert.deepEqual(headers, [...new Set(headers)].sort(new Intl.Collator("en", { numeric: true }).compare));
  }));

test("in print, the text is black, and everything fits on a page", () =>
  withPrintPage(async (page) => {
    const { color, oversized } = await page.evaluate(async () => {
      await document.fonts.ready;
      const tooTall = [...document.querySelectorAll("figure")].filter((element) => element.offsetHeight > innerHeight);
      const elements = [...document.querySelectorAll("table, pre, math, img")];
      const tooWide = elements.filter((element) => element.getBoundingClientRect().right > innerWidth + 1);
      const oversized = [...tooTall, ...tooWide].map((element) => element.textContent.slice(0, 60));
      return { color: getComputedStyle(document.querySelector("p")).color, oversized };
    });
    assert.equal(color, "rgb(0, 0, 0)");
    assert.deepEqual(oversized, []);
  }));

test("a single page prints only the spoilers that the reader has opened", () =>
  withPage(DESKTOP, async (page, open) => {
    await open(findPage(/<summary>Hint/));
    await page.locator("summary", { hasText: "Hint" }).first().click();
    await page.emulateMedia({ media: "print" });
    const countVisible = (detailsList) => detailsList.filter((details) => details.lastElementChild.checkVisibility()).length;
    assert.equal(await page.$$eval("details", countVisible), 1);
  }));
