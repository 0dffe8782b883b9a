// The book and the notebook in Firefox and WebKit. Set $PICTURES to a directory to save screenshots.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pages, readPage, url } from "./built-book.mjs";
import { launchFirefox, launchWebKit } from "./engines.mjs";
import { findWideFormulas } from "./formula-overflow.mjs";
import { createSmallClone, startNotebook } from "./notebook.mjs";

/** Long enough for the notebook's first run, which waits for the library to build. */
const TIMEOUT_MILLISECONDS = 150_000;

/** Polls the page through `evaluate` until `selector` matches, and returns that element's text. */
async function waitForText(evaluate, selector) {
  for (const deadline = Date.now() + TIMEOUT_MILLISECONDS; Date.now() < deadline; await sleep(200)) {
    const text = await evaluate((query) => document.querySelector(query)?.textContent ?? null, selector);
    if (text !== null) return text;
  }
  throw new Error(`no element matched ${selector} within ${TIMEOUT_MILLISECONDS} ms`);
}

/** Runs in the page: sets an input's value, as pasting does. */
function pasteText([selector, text]) {
  const input = document.querySelector(selector);
  input.value = text;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Runs in the page: returns each displayed formula's distance from the centre of its line. */
async function measureFormulaOffsets() {
  await document.fonts.ready;
  const formulas = [...document.querySelectorAll(".formula")].filter((line) => !line.closest("details"));
  formulas[0].scrollIntoView({ block: "center" });
  return formulas.map((line) => {
    const symbols = [...line.querySelectorAll("mi, mn, mo")].map((symbol) => symbol.getBoundingClientRect());
    const { left, right } = line.getBoundingClientRect();
    const [first, last] = [Math.min(...symbols.map((box) => box.left)), Math.max(...symbols.map((box) => box.right))];
    return Math.round(Math.abs(first + last - left - right) / 2);
  });
}

/** Runs in the page: selects `theme`, and returns the first figure's background colour. */
function getFigureBackground(theme) {
  document.getElementById(`mdbook-theme-${theme}`).click();
  const picture = document.querySelector(".picture");
  picture.scrollIntoView({ block: "center" });
  return getComputedStyle(picture.shadowRoot.querySelector("svg")).backgroundColor;
}

const countFormulas = (name) => readPage(name).split('class="formula"').length;
const formulaHeavyPages = pages.toSorted((a, b) => countFormulas(b) - countFormulas(a)).slice(0, 3);
const clone = createSmallClone();

for (const [engineName, launchEngine] of [["Firefox", launchFirefox], ["WebKit", launchWebKit]]) {
  test(engineName, async (context) => {
    const { openUrl, setWidth, evaluate, typeText, clickElement, takeScreenshot, close } = await launchEngine();
    context.after(close);
    const saveScreenshot = async (name) => {
      if (process.env.PICTURES) writeFileSync(`${process.env.PICTURES}/${engineName}-${name}.png`, await takeScreenshot());
    };
    await setWidth(1200);

    await context.test("centres displayed formulas", async () => {
      for (const name of formulaHeavyPages) {
        await openUrl(`${url}${name}.html`);
        const offsets = await evaluate(measureFormulaOffsets);
        assert.ok(Math.max(...offsets) < 15, `${name}: ${offsets}`);
        await saveScreenshot(name.replaceAll("/", "-"));
      }
    });

    await context.test("redraws a figure, in the colours of the theme", async () => {
      await openUrl(`${url}elevator/one-stop.html`);
      await waitForText(evaluate, "figure form");
      await evaluate(pasteText, ["figure [name=Riders]", "1 0 0 2"]);
      assert.match(await waitForText(evaluate, "figure output"), /totals 5/);
      for (const [theme, colour] of [["navy", "rgb(23, 27, 36)"], ["rust", "rgb(255, 255, 255)"]]) {
        assert.equal(await evaluate(getFigureBackground, theme), colour);
        await saveScreenshot(theme);
      }
    });

    await context.test("searches", async () => {
      await evaluate(() => document.getElementById("mdbook-search-toggle").click());
      await evaluate(pasteText, ["#mdbook-searchbar", "四边形不等式"]);
      assert.match(await waitForText(evaluate, "#mdbook-searchresults li"), /quadrangle/);
    });

    await context.test("edits, runs, saves and resets a cell in the notebook", async (subtest) => {
      const server = await startNotebook({ directory: clone });
      subtest.after(server.stop);
      const getCode = () => evaluate(() => document.querySelector(".cell textarea").value);
      await openUrl(server.url.href);
      await waitForText(evaluate, "html.notebook");
      const original = await getCode();
      await evaluate(() => document.querySelector(".cell textarea").setSelectionRange(9999, 9999));
      await typeText(".cell textarea", 'print!("{}", coins * 6);');
      await clickElement(".cell .actions button");
      assert.equal(await waitForText(evaluate, ".cell .result pre"), "42");
      await saveScreenshot("notebook");
      await openUrl(server.url.href);
      await waitForText(evaluate, ".cell .edited");
      assert.equal(await getCode(), `${original}print!("{}", coins * 6);`);
      await clickElement(".cell .actions button:nth-child(2)");
      assert.equal(await getCode(), original);
    });

    await context.test("fits formulas to a phone", async () => {
      await setWidth(600);
      for (const name of formulaHeavyPages) {
        await openUrl(`${url}${name}.html`);
        // A desktop's window cannot be made as narrow as a phone.
        await evaluate(() => void (document.getElementById("mdbook-page-wrapper").style.width = "360px"));
        assert.deepEqual(await evaluate(findWideFormulas), [], name);
        await saveScreenshot(`phone-${name.replaceAll("/", "-")}`);
      }
    });
  });
}
