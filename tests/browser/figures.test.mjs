// The figures in Chromium. `FIGURES=coins/` selects only some: see figure-fuzzer.mjs.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fuzzFigure, figures } from "./figure-fuzzer.mjs";
import { withPage, browser, DESKTOP, PHONE, url } from "./chromium.mjs";

after(() => browser.close());

/** Inputs that crowd a drawing, and that a seeded walk is unlikely to generate. */
const CROWDED_INPUTS = {
  lines: [{ Slopes: "0 -4 -8", Intercepts: "0 1 3" }],
  villages: [{ Positions: "90 3 1 3 -80 5 1 5 90", Stops: "4" }],
  splits: [{ Discs: "12" }],
};

test("on seeded inputs, every figure redraws within bounds, with legible labels and tappable buttons at 360 px", () =>
  withPage(PHONE, async (page, open) => {
    const [defects, fuzzedNames] = [[], new Set()];
    assert.ok(figures.length > 0);
    for (const pageName of new Set(figures.map(({ page }) => page))) {
      await open(pageName);
      for (const { index, name } of figures.filter(({ page }) => page === pageName)) {
        const steps = fuzzedNames.has(name) ? 20 : Number(process.env.STEPS ?? 80);
        fuzzedNames.add(name);
        const plan = { steps, initialInputs: CROWDED_INPUTS[name] ?? [] };
        const result = await page.locator("figure[data-figure]").nth(index).evaluate(fuzzFigure, plan);
        if (result.drawings < 3) result.defects.push(`only ${result.drawings} drawings`);
        defects.push(...result.defects.map((defect) => `${pageName} ${name}: ${defect}`));
      }
    }
    assert.ok(defects.length === 0, defects.join("\n"));
  }));

/** A test of shared behaviour, on the first figure with this name. */
function testFigure(name, title, options, runTest) {
  const found = figures.find((figure) => figure.name === name);
  test(title, { skip: Boolean(process.env.FIGURES) }, () =>
    withPage(options, async (page, open) => {
      await open(found.page);
      const figure = page.locator("figure[data-figure]").nth(found.index);
      const locateField = (label) => figure.locator(`[name="${label}"]`);
      await runTest({
        page,
        figure,
        locateField,
        locateButton: (name) => figure.getByRole("button", { name, exact: true }),
        getSummary: () => figure.locator("output").textContent(),
        retype: async (label, text) => {
          await locateField(label).selectText();
          await locateField(label).pressSequentially(text);
        },
      });
    }),
  );
}

/** The generated content of an element's `::before` or `::after`. */
const getPseudoContent = (locator, pseudoElement) => locator.evaluate((element, pseudoElement) => getComputedStyle(element, pseudoElement).content, pseudoElement);

testFigure("one-stop", "a slider keeps its value, or its maximum, while a list is retyped", DESKTOP, async ({ locateField, retype, getSummary }) => {
  await locateField("Stop").fill("4");
  await retype("Riders", "1 0 0 0 0 2");
  assert.equal(await locateField("Stop").inputValue(), "4");
  assert.match(await getSummary(), /totals 7\b/);
  await locateField("Stop").press("End");
  await retype("Riders", "1 1 1 1 1 1 1 1");
  assert.equal(await locateField("Stop").inputValue(), "8");
});

testFigure("intervals", "a slider that the example has at its end stays there", DESKTOP, async ({ figure, retype }) => {
  await retype("Values", "-4 -5 -1 -3 2");
  assert.ok(await figure.getByRole("slider").evaluate(({ value, max }) => value === max && max >= 15));
});

testFigure("one-stop", "a slider's label moves while another input is wrong", DESKTOP, async ({ figure, locateField, getSummary }) => {
  await locateField("Riders").fill("x");
  await locateField("Stop").fill("5");
  assert.match(await getPseudoContent(figure.locator(".slider span"), "::after"), /: 5"/);
  assert.match(await getSummary(), /“x” is not/);
});

testFigure("towers", "the stepper works by keyboard and by touch", PHONE, async ({ figure, locateField, locateButton, getSummary }) => {
  await locateField("Move").press("ArrowRight");
  await locateButton("Next").tap();
  await locateButton("Next").press("ArrowRight");
  assert.match(await getSummary(), /^Move 2 of/);
  await locateButton("Play").press("Enter");
  await figure.getByText(/^Move [4-7] of/).waitFor();
  await locateField("Discs").fill("5");
  assert.equal(await locateButton("Pause").count(), 0);
});

testFigure("play", "a game can be undone, and starts again when its rules change", PHONE, async ({ locateField, locateButton, getSummary }) => {
  await locateField("Coins").fill("7");
  const initialSummary = await getSummary();
  for (const name of ["Take 2", "Take 1", "Undo"]) await locateButton(name).tap();
  assert.equal(await locateField("Your takes").inputValue(), "2");
  await locateButton("Start again").tap();
  assert.equal(await getSummary(), initialSummary);
  for (const name of ["Take 1", "Take 1"]) await locateButton(name).tap();
  await locateField("Coins").fill("1");
  assert.equal(await locateField("Your takes").inputValue(), "");
  await locateButton("Take 2").tap();
  assert.match(await getSummary(), /one coin/);
  assert.equal(await locateField("Your takes").inputValue(), "", "a rejected move is not kept");
});

testFigure("rows", "a move is made by a click or by keys, on the picture", DESKTOP, async ({ page, figure, locateButton }) => {
  const [history, moves] = [figure.locator(".history textarea"), figure.locator(".picture [role=button]")];
  const move = await moves.first().getAttribute("data-text");
  await moves.first().click();
  assert.equal(await history.inputValue(), move);
  await locateButton("Undo").click();
  assert.equal(await history.inputValue(), "");

  const [initialUrl, focused] = [page.url(), moves.and(page.locator(":focus"))];
  await locateButton("Start again").press("Tab");
  assert.equal(await focused.getAttribute("data-text"), move);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  const other = await focused.getAttribute("data-text");
  assert.notEqual(other, move);
  await page.keyboard.press("Enter");
  assert.equal(await history.inputValue(), other);
  assert.equal(await focused.count(), 1, "the focus stays in the picture");
  assert.equal(page.url(), initialUrl);
});

testFigure("nim", "Undo removes exactly one move, however the moves were typed", DESKTOP, async ({ figure, locateButton }) => {
  const history = figure.locator(".history textarea");
  for (const [typed, expected] of [["1, 2", ""], ["1 2 2 1", "1 2"], ["1,1,2,1,3,1,", "1 1, 2 1"], ["(1, 1); (2, 1)", "1 1"], ["1 2 2", "1 2"], ["", ""]]) {
    await history.fill(typed);
    await locateButton("Undo").click();
    assert.equal(await history.inputValue(), expected, typed);
    assert.equal(await figure.locator(".problem").count(), 0, typed);
  }
});

testFigure("towers", "a caption says what it describes, and leads back there", DESKTOP, async ({ figure, locateField, locateButton }) => {
  const getState = async () => [await figure.innerText(), await figure.locator(".picture svg").innerHTML(), await locateField("Move").getAttribute("max")];
  const [example, inputs] = [await getState(), await figure.getAttribute("data-inputs")];
  assert.equal(await locateButton("Back to the example").count(), 0);
  await locateField("Discs").fill("6");
  await locateField("Move").fill("40");
  assert.ok((await figure.locator("figcaption").innerText()).startsWith(`The caption describes the example (${inputs}).`));
  await locateButton("Back to the example").click();
  assert.deepEqual(await getState(), example);
});

testFigure("one-stop", "print shows the inputs of the drawing, in light colours", { colorScheme: "dark" }, async ({ page, figure, locateField }) => {
  await locateField("Riders").fill("1 2\n3");
  await page.emulateMedia({ media: "print" });
  assert.equal(await getPseudoContent(figure, "::before"), '"Riders: 1 2; 3 · Stop: 2"');
  assert.equal(await figure.locator(":is(form, button):visible").count(), 0);
  assert.equal(await getBackgroundColor(figure), "rgb(255, 255, 255)");
});

testFigure("building", "a textarea shows all of its text", PHONE, async ({ locateField }) => {
  for (const text of ["1", "99, ".repeat(16), "9".repeat(80), "1\n2\n"]) {
    await locateField("Riders").fill(text);
    const hidden = await locateField("Riders").evaluate((element) => [element.scrollWidth - element.clientWidth, element.scrollHeight - element.clientHeight]);
    assert.deepEqual(hidden, [0, 0], text);
  }
});

testFigure("building", "bad input stays text, and gets a short error", PHONE, async ({ locateField, getSummary }) => {
  for (const [text, message] of [["<b>x</b>", /“<b>x<\/b>” is not/], ["1 ".repeat(5000), /too long/]]) {
    await locateField("Riders").fill(text);
    assert.match(await getSummary(), message);
  }
});

const getBackgroundColor = (figure) => figure.locator(".picture svg").evaluate((svg) => getComputedStyle(svg).backgroundColor);

for (const colorScheme of ["light", "dark"]) {
  testFigure("building", `a figure follows the book's theme on a ${colorScheme} system`, { colorScheme }, async ({ page, figure }) => {
    await page.click("#mdbook-theme-toggle");
    for (const [theme, color] of [["rust", "rgb(255, 255, 255)"], ["navy", "rgb(23, 27, 36)"]]) {
      await page.click(`#mdbook-theme-${theme}`);
      assert.equal(await getBackgroundColor(figure), color, theme);
    }
  });
}

testFigure("building", "with scripts off, the example is shown", { ...PHONE, javaScriptEnabled: false }, async ({ figure, getSummary }) => {
  assert.ok((await figure.locator("img").boundingBox()).height > 100);
  assert.equal(await figure.locator("form").count(), 0);
  assert.match(await getSummary(), /totals \d/);
});

test("a module that is missing or damaged is reported, and the example is shown", async () => {
  for (const handleRoute of [(route) => route.abort(), (route) => route.fulfill({ body: 'const figuresModule = "AAAA";' })]) {
    const page = await browser.newPage();
    await page.route("**/assets/figures.js", handleRoute);
    await page.goto(`${url}${figures[0].page}.html`);
    await page.getByText("The controls could not be loaded").first().waitFor();
    assert.ok((await page.locator(".picture svg").first().boundingBox()).height > 50);
    await page.close();
  }
});
