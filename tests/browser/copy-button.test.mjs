// The copy button of a code block.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { findPage } from "./built-book.mjs";
import { withPage, browser, DESKTOP } from "./chromium.mjs";

after(() => browser.close());

test("the copy button gives a listing with what it uses, and never its hidden test", () =>
  withPage({ ...DESKTOP, permissions: ["clipboard-read"] }, async (page, open) => {
    await open(findPage(/class="block listing"[^>]* data-preamble="[^"]*fn /));
    const listing = page.locator(".listing[data-preamble*='fn ']:has(.label a)").first();
    const visibleCode = await listing.locator("code").innerText();
    await listing.hover();
    for (const button of await listing.locator("button").all()) await button.click();
    await listing.locator(".clip-button").click();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    const [preamble, dependencyName] = [await listing.getAttribute("data-preamble"), await listing.locator(".label a").first().innerText()];
    assert.equal(copied, `${preamble}${visibleCode.trimEnd()}\n`);
    assert.ok(preamble.includes(dependencyName) && !copied.includes("assert_eq"));
  }));
