// The questions of the built book. answer-marking.test.mjs tests the marking rules.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { findPage, pages, readPage } from "./built-book.mjs";
import { withPage, browser, DESKTOP } from "./chromium.mjs";

after(() => browser.close());

/** Runs in the page: the text and the expected answer of each question in `sources`. */
function extractQuestions(sources) {
  return sources.flatMap(([pageName, html]) => {
    const questions = new DOMParser().parseFromString(html, "text/html").querySelectorAll(".question");
    return [...questions].map((question) => {
      const [text, expected] = ["p", ".answer p"].map((selector) => question.querySelector(selector).textContent);
      return { pageName, text, expected };
    });
  });
}

/** Right and wrong entries for `question`, as [entry, expected status] pairs. */
function generateEntries({ text, expected }) {
  if (/\p{L}/u.test(expected)) {
    const alternatives = [...text.matchAll(/(\p{L}[\p{L}-]*)\W* or (?:an? )?\W*(\p{L}[\p{L}-]*)/gu)].map((match) => match.slice(1));
    const opposite = alternatives.findLast((pair) => pair.includes(expected))?.find((choice) => choice !== expected);
    return [[expected, "right"], [`It is ${expected.toUpperCase()}.`, "right"], [opposite ?? `${expected}x`, "wrong"]];
  }
  const numbers = expected.match(/[-\d./]+/g) ?? [];
  const formats = [
    (values) => values.join(", "),
    (values) => `The answer is ${values.join(" and ")}.`,
    (values) => values.join("→"),
    (values) => values.map((value, index) => `z${index} = ${value}`).join("; "),
  ];
  const changeLastDigit = (number) => number.replace(/\d$/, (digit) => (Number(digit) + 1) % 10);
  const wrongLists = [...numbers.map((number, index) => numbers.with(index, changeLastDigit(number))), numbers.toReversed()];
  return [[expected, "right"], ...formats.flatMap((format) => [
    [format(numbers), "right"],
    ...wrongLists.filter((list) => `${list}` !== `${numbers}`).map((list) => [format(list), "wrong"]),
  ])];
}

test("every question accepts its answer in several formats, and rejects a changed value", () =>
  withPage(DESKTOP, async (page, open) => {
    await open(pages[0]);
    const sources = pages.map((name) => [name, readPage(name)]).filter(([, html]) => html.includes('class="question"'));
    const questions = await page.evaluate(extractQuestions, sources);
    assert.ok(questions.length > 50);
    const cases = questions.flatMap((question) => generateEntries(question).map(([entry, status]) => ({ ...question, entry, status })));
    /* global markAnswer */
    const mismatches = await page.evaluate(
      (cases) => cases.filter(({ entry, expected, text, status }) => markAnswer(entry, expected, text).status !== status),
      cases,
    );
    assert.deepEqual(mismatches.map(({ pageName, entry, status }) => `${pageName}: “${entry}” should be ${status}`), []);
  }));

test("the form shows each status, and reads labels from the question's formulas", () =>
  withPage(DESKTOP, async (page, open) => {
    await open(findPage(/class="question"/));
    const question = page.locator(".question").first();
    await question.evaluate((question) => {
      question.querySelector("p").innerHTML = "Give <math><mi>k</mi></math>, and <math><mi>F</mi><mo>(</mo><mn>4</mn><mo>)</mo></math>.";
      question.querySelector(".answer p").textContent = "2 9";
    });
    for (const [entry, status, message] of [
      ["F(4) = 9, k = 2", "right", /^✓/],
      ["F(4) = 2, k = 9", "wrong", /^✗/],
      ["no idea", "unreadable", /^Type the numbers/],
    ]) {
      await question.getByRole("textbox").fill(entry);
      assert.equal(await question.locator("output").textContent(), "");
      await page.keyboard.press("Enter");
      assert.match(await question.locator(`output.${status}`).textContent(), message);
    }
  }));
