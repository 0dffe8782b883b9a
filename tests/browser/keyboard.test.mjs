// Keyboard navigation, and the sidebar in a narrow viewport.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { findPage } from "./built-book.mjs";
import { withPage, browser, DESKTOP, PHONE } from "./chromium.mjs";

after(() => browser.close());

/** Presses Tab until the focus is on a match for `selector`. */
async function tabTo(page, selector) {
  for (let pressCount = 0; pressCount < 200; pressCount++) {
    await page.keyboard.press("Tab");
    if (await page.evaluate((selector) => document.activeElement.matches(selector), selector)) return;
  }
  assert.fail(`Tab never reaches ${selector}`);
}

const locateFocus = (page) => page.locator(":focus");

test("the first Tab shows a skip link, which moves the focus to the text", () =>
  withPage(DESKTOP, async (page, open) => {
    await open(findPage(/class="question"/));
    const link = page.locator(".skip-link");
    const isShown = () => link.evaluate((link) => getComputedStyle(link).clipPath === "none");
    assert.equal(await isShown(), false);
    await page.keyboard.press("Tab");
    assert.equal(await isShown(), true);
    await page.keyboard.press("Enter");
    await page.keyboard.press("Tab");
    assert.equal(await page.locator("main :focus").count(), 1);
  }));

test("in a narrow viewport, the keyboard opens the sidebar, closes it, and selects a page", () =>
  withPage(PHONE, async (page, open) => {
    await open("coins/thirds");
    await tabTo(page, "#mdbook-sidebar-toggle");
    await page.keyboard.press("Enter");
    assert.equal(await locateFocus(page).getAttribute("class"), "active");
    await page.keyboard.press("Escape");
    assert.equal(await locateFocus(page).getAttribute("aria-expanded"), "false");
    await page.keyboard.press("Space");
    await tabTo(page, "#mdbook-sidebar a[href$='hanoi/card.html']");
    await page.keyboard.press("Enter");
    await page.waitForURL(/hanoi\/card/);
  }));

test("a section link closes the sidebar only where it covers the text", async () => {
  for (const options of [PHONE, DESKTOP]) {
    await withPage(options, async (page, open) => {
      await open("reference");
      const toggle = page.locator("#mdbook-sidebar-toggle");
      if (options === PHONE) await toggle.tap();
      const link = page.locator("#mdbook-sidebar a[href^='#']:visible").last();
      const fragment = await link.getAttribute("href");
      await link.click();
      assert.equal(await toggle.getAttribute("aria-expanded"), `${options === DESKTOP}`);
      if (options === PHONE) await page.locator("#mdbook-sidebar").waitFor({ state: "hidden" });
      const { x, y, width } = await page.locator(fragment).boundingBox();
      assert.ok(x >= 0 && x + width <= options.viewport.width && y >= 50 && y < 600, `${x}, ${y}`);
    });
  }
});

test("the keyboard reaches the copy and eye buttons, shows them, and keeps the focus", () =>
  withPage({ ...DESKTOP, permissions: ["clipboard-read"] }, async (page, open) => {
    await open(findPage(/class="block listing"/));
    await tabTo(page, ".listing .clip-button");
    await page.waitForFunction(() => getComputedStyle(document.activeElement.parentElement).opacity === "1");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^fn \w+/m);
    await page.locator(".listing .clip-button:focus").waitFor();

    const hiddenLine = page.locator(".listing .boring").first();
    assert.ok(await hiddenLine.isHidden());
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    assert.ok(await hiddenLine.isVisible());
    assert.equal(await page.getByText("Copied!").count(), 0);
  }));

test("Shift+Tab never leaves the focus under the menu bar", async () => {
  for (const options of [PHONE, DESKTOP]) {
    await withPage(options, async (page, open) => {
      await open("reference");
      await page.locator("main a").last().focus();
      let checkedCount = 0;
      while ((await page.locator("main :focus").count()) > 0) {
        const gap = await page.evaluate(async () => {
          await new Promise(requestAnimationFrame);
          const [focus, bar] = [document.activeElement, document.querySelector("#mdbook-menu-bar")];
          const box = focus.getBoundingClientRect();
          // A tall box need only be partly in view.
          return (box.height > 100 ? box.bottom : box.top) - bar.getBoundingClientRect().bottom;
        });
        assert.ok(gap >= 0, await locateFocus(page).textContent());
        await page.keyboard.press("Shift+Tab");
        checkedCount++;
      }
      assert.ok(checkedCount > 30);
    });
  }
});
