// The notebook with the whole book, as a reader uses it.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import {
  browser, clickButton, fillAndSave, loadPage, visitNotebook, waitForText, waitUntilSaved,
} from "./notebook-page.mjs";
import { startNotebook } from "./notebook.mjs";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

const server = await startNotebook();
after(() => Promise.all([browser.close(), server.stop()]));

test("by mouse, a cell, an exercise and a num_bigint solution run", () =>
  visitNotebook(server.url, async (_, openTab) => {
    const cell = (await openTab("coins/one-or-two.html")).locator(".cell:visible").first();
    await cell.getByRole("textbox").fill('print!("{}", hanoi::fewest_moves(64, 4).unwrap());');
    await clickButton(cell, "Run");
    await waitForText(cell.locator(".result"), "18433");

    const exercisePage = await openTab("coins/exercises.html");
    const starter = exercisePage.locator(".starter").first();
    await starter.getByRole("textbox").fill(await exercisePage.locator(".solution textarea").first().inputValue());
    await clickButton(starter, "Run");
    await waitForText(starter, "✓ It passes its tests.");

    const problemPage = await openTab("problems/cses-2165.html");
    await problemPage.getByRole("textbox", { name: "Your solution" }).fill(`
      fn move_tower(n: u32, from: u8, to: u8) {
          if n == 0 { return; }
          move_tower(n - 1, from, 6 - from - to);
          println!("{from} {to}");
          move_tower(n - 1, 6 - from - to, to);
      }
      fn main() {
          let n = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
          println!("{}", num_bigint::BigUint::from(2u8).pow(n) - 1u8);
          move_tower(n, 1, 3);
      }`);
    await clickButton(problemPage, "Judge");
    assert.equal(await problemPage.locator(".result .message").textContent(), "✓ Accepted.");
  }));

test("by mouse, a listing is broken, copied and reset, and a cell's output stays text", () =>
  visitNotebook(server.url, async (_, openTab) => {
    const page = await openTab("coins/one-or-two.html");
    const listing = page.locator(".listing").first();
    const textarea = listing.getByRole("textbox");
    const original = await textarea.inputValue();
    await textarea.fill(original.replace("[1, 2]", "[1]"));
    await clickButton(listing, "Run");
    await waitForText(listing, "This fails: assert_eq!");
    await listing.locator(".clip-button").click();
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /in \[1\] \{/);
    await clickButton(listing, "Reset");
    assert.equal(await textarea.inputValue(), original);
    await clickButton(listing, "Run");
    await waitForText(listing, "It passes its tests.");

    const cell = page.locator(".cell:has(+ .output)").first();
    await cell.getByRole("textbox").fill('print!("<img src=x onerror={}>", "alert(1)");');
    assert.ok(await page.locator(".cell + .output").first().isHidden());
    await clickButton(cell, "Run");
    await waitForText(cell.locator(".result"), "<img src=x onerror=alert(1)>");
    assert.equal(await cell.locator("img").count(), 0);
  }));

test("by keyboard, an exercise is failed and solved, and an open study plan counts it", () =>
  visitNotebook(server.url, async (_, openTab) => {
    const plan = await openTab("plan.html");
    const solvedBefore = Number((await plan.locator(".progress summary").textContent()).match(/\d+/)[0]);
    const page = await openTab("hanoi/exercises.html");
    const starter = page.locator(".starter").first();
    const solution = await page.locator(".solution textarea").first().inputValue();
    await starter.getByRole("textbox").focus();
    for (const key of ["ArrowRight", "Tab", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await waitForText(starter, "It fails on");
    for (const key of ["Shift+Tab", "Control+a"]) await page.keyboard.press(key);
    await page.keyboard.insertText(solution);
    await page.keyboard.press("Control+Enter");
    await waitForText(starter, "✓ Solved");

    const question = page.locator(".question").first();
    await question.getByRole("textbox").fill(await question.locator(".answer p").first().textContent());
    await page.keyboard.press("Enter");
    await waitUntilSaved(page);
    await waitForText(plan, `And ${solvedBefore + 2} of the book's`);
    await waitForText((await openTab("hanoi/exercises.html")).locator(".question").first(), "✓ Right.");
  }));

test("a problem keeps a solution for each language, and an accepted one ticks its task", () =>
  visitNotebook(server.url, async (_, openTab) => {
    const plan = await openTab("plan.html");
    const solvedBefore = await plan.locator(".task :checked").count();
    const page = await openTab("problems/cses-1633.html");
    const textarea = page.getByRole("textbox", { name: "Your solution" });
    const selectLanguage = (label) => page.getByLabel("Language").selectOption(label);
    const solutions = {
      Rust: "fn main() {}",
      Python: "print(2 ** (int(input()) - 1))",
      "C++": readFileSync("src/bin/recurrences/problems/counting/cses_1633.cpp", "utf8"),
    };
    for (const [language, source] of Object.entries(solutions)) {
      await selectLanguage(language);
      assert.equal(await textarea.inputValue(), "");
      await fillAndSave(textarea, source);
    }
    await loadPage(page);
    assert.equal(await textarea.inputValue(), solutions["C++"]);
    for (const [language, verdict] of [["Rust"], ["Python", "wrong answer"], ["C++", "✓ Solved"]]) {
      await selectLanguage(language);
      assert.equal(await textarea.inputValue(), solutions[language]);
      if (verdict) await clickButton(page, "Judge").then(() => waitForText(page, verdict));
    }

    await waitForText(plan, `You have solved ${solvedBefore + 1} of`);
    assert.ok(await plan.getByLabel("cses-1633 is solved").isChecked());
    await plan.getByLabel("atcoder-dp-a is solved").check();
    await waitUntilSaved(plan);
    await waitForText(await openTab("plan.html"), `You have solved ${solvedBefore + 2} of`);
    for (const tab of [page, plan, await openTab("coins/card.html")]) {
      await tab.evaluate(axe.source);
      const { violations } = await tab.evaluate(() => window.axe.run("main"));
      assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
      assert.ok(await tab.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }
  }, PHONE));

test("work from a removed page is shown on the study plan", () =>
  visitNotebook(server.url, async (_, openTab) => {
    const record = { version: 2, id: "00000000", page: "gone", heading: "Old", kind: "cell", original: "", revision: 1, text: "<b>mine" };
    const toml = Object.entries(record).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
    writeFileSync(`${server.workDirectory}/gone.work.toml`, toml.join(""));
    const plan = await openTab("plan.html");
    await plan.getByText("gone: Old").click();
    await waitForText(plan, "<b>mine");
  }));

test("cargo notebook in this clone runs a cell", async (context) => {
  const clone = await startNotebook({ directory: ".", command: ["cargo", "--quiet", "notebook"] });
  context.after(clone.stop);
  await visitNotebook(clone.url, async (page) => {
    const cell = page.locator(".cell:visible").first();
    await clickButton(cell, "Run");
    assert.match(await cell.locator(".result .message").textContent(), /^✓/);
  });
});
