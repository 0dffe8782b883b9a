// The notebook loses no work and misreports no result. These tests use a one-page book.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  browser, clickButton, fillAndSave, getButton, loadPage, visitNotebook, waitForText, waitForValue, waitUntilSaved,
} from "./notebook-page.mjs";
import { createSmallClone, startNotebook } from "./notebook.mjs";

const SOLUTION = "fn square(n: u8) -> u8 { n * n }";
const SLEEP = "std::thread::sleep(std::time::Duration::from_secs(20));";

const directory = createSmallClone();
after(() => browser.close());

async function startServer(context, options) {
  const server = await startNotebook({ directory, ...options });
  context.after(server.stop);
  return server;
}

/** Declares a test whose `visit` gets a page on its own server and work directory. */
const testPage = (name, visit) =>
  test(name, async (context) => {
    const server = await startServer(context);
    const restart = (port) => startServer(context, { workDirectory: server.workDirectory, port });
    await visitNotebook(server.url, (page, openTab) => visit({ page, openTab, server, restart }));
  });

const getEditor = (page, kind = "cell") => page.locator(`.${kind} textarea`).first();

testPage("a conflict between two tabs keeps both texts, until its notice is dismissed", async ({ page, openTab }) => {
  const otherTab = await openTab("/");
  await fillAndSave(getEditor(otherTab), "// other");
  await fillAndSave(getEditor(page), "// this");
  await page.getByText("Another tab had saved").click();
  await waitForText(page.locator(".notices"), "// other");
  await page.getByRole("button", { name: "Dismiss" }).click();
  await waitUntilSaved(page);
  assert.equal(await (await loadPage(page)).getByText("Another tab had saved").count(), 0);
  assert.equal(await getEditor(page).inputValue(), "// this");
});

testPage("typing during a slow save causes no conflict and loses no key", async ({ page }) => {
  await page.route("**/api", (route) => setTimeout(() => route.continue(), 300));
  await getEditor(page).fill("");
  await getEditor(page).pressSequentially("let a = 1;", { delay: 230 });
  await waitUntilSaved(page);
  assert.equal(await getEditor(await loadPage(page)).inputValue(), "let a = 1;");
  assert.equal(await page.locator(".notices details").count(), 0);
});

testPage("a failed save is reported, and is retried after a restart", async ({ page, openTab, server, restart }) => {
  await server.stop();
  await getEditor(page).fill("// while it was down");
  await waitForText(page, "Not saved. The notebook is not running.");
  await openTab((await restart(server.url.port)).url);
  await page.getByText("Not saved.").waitFor({ state: "detached" });
  assert.equal(await getEditor(await openTab("/")).inputValue(), "// while it was down");
});

testPage("unsaved text is restored when its own tab opens the new URL", async ({ page, server, restart }) => {
  page.on("dialog", (dialog) => dialog.accept());
  await server.stop();
  await getEditor(page).fill("// while it was down");
  await waitForText(page, "This browser keeps a copy");
  await loadPage(page, (await restart(server.url.port)).url);
  await waitForValue(getEditor(page), "// while it was down");
  await waitUntilSaved(page);
});

testPage("a restart on another port has the saved work, and the backup waits for its port", async ({ page, server, restart }) => {
  page.on("dialog", (dialog) => dialog.accept());
  await fillAndSave(getEditor(page), "// saved");
  const onOtherPort = await restart(0);
  await server.stop();
  await getEditor(page, "starter").fill("// unsaved");
  await waitForText(page, `Start it again on port ${server.url.port}`);
  await loadPage(page, onOtherPort.url);
  assert.equal(await getEditor(page).inputValue(), "// saved");
  await fillAndSave(getEditor(page), "// saved on the other port");

  await loadPage(page, (await restart(server.url.port)).url);
  await waitForValue(getEditor(page, "starter"), "// unsaved");
  assert.equal(await getEditor(page).inputValue(), "// saved on the other port");
});

testPage("a backup whose block has left the book is shown until it is dismissed", async ({ page }) => {
  const request = JSON.stringify({ id: "gone", base: {}, edited: { text: "// mine" } });
  await page.evaluate((value) => localStorage.setItem("recurrences-backup:closed/gone", value), request);
  await (await loadPage(page)).getByText("stored only in this browser").click();
  await waitForText(page, "// mine");
  await page.getByRole("button", { name: "Dismiss" }).click();
  await waitUntilSaved(page);
});

testPage("after Reset and a reload, the solution and the last edit can be restored", async ({ page, openTab }) => {
  const olderTab = await openTab("/");
  const [starter, editor] = [page.locator(".starter"), getEditor(page, "starter")];
  await editor.fill(SOLUTION);
  await clickButton(starter, "Run");
  await waitForText(starter, "✓ Solved");
  await waitUntilSaved(page);
  for (const text of ["// first save", "// second save"]) await fillAndSave(getEditor(olderTab, "starter"), text);

  await clickButton((await loadPage(page)).locator(".starter"), "Reset");
  await waitUntilSaved(page);
  await loadPage(page);
  assert.match(await editor.inputValue(), /todo!/);
  assert.equal(await starter.locator(".solved:visible").textContent(), "Solved earlier");
  await clickButton(starter, "Restore my solution");
  assert.equal(await editor.inputValue(), SOLUTION);
  await waitForText(starter, "✓ Solved");
  await clickButton(starter, "Restore my last edit");
  assert.equal(await editor.inputValue(), "// second save");
});

testPage("Run during a run runs the new code, and any edit marks the result as stale", async ({ page }) => {
  const [cell, editor] = [page.locator(".cell").first(), getEditor(page)];
  await editor.fill(SLEEP);
  await clickButton(cell, "Run");
  await editor.fill('print!("second");');
  await clickButton(cell, "Run");
  await waitForText(cell.locator(".result"), "second");
  assert.equal(await cell.getByText("Out of date").count(), 0);
  await editor.press("End");
  await editor.press("x");
  await waitForText(cell, "Out of date");
  await editor.press("Backspace");
  assert.equal(await cell.getByText("Out of date").count(), 0);

  // An edit before the result arrives.
  const starter = page.locator(".starter");
  const { promise: isEdited, resolve } = Promise.withResolvers();
  await page.route("**/api", (route) => isEdited.then(() => route.continue()));
  await getEditor(page, "starter").fill(SOLUTION);
  await clickButton(starter, "Run");
  await getEditor(page, "starter").fill("// never ran").then(resolve);
  await waitForText(starter.locator(".result.stale"), "It passes its tests.");
  assert.equal(await starter.locator(".solved:visible").textContent(), "Solved earlier");
});

testPage("judging shows its elapsed time, and Stop ends it", async ({ page }) => {
  const panel = page.locator(".program + .input");
  await getEditor(page, "program").fill(`fn main() { ${SLEEP} }`);
  await clickButton(panel, "Judge");
  await waitForText(panel, /Judging… \d+ s/);
  await clickButton(panel, "Stop");
  await waitForText(panel, "✗ Stopped.");
  assert.ok(await getButton(panel, "Stop").isHidden());
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Run");
});

testPage("line numbers stay in view beside a line wider than the editor", async ({ page }) => {
  await getEditor(page).fill(`// ${"wide ".repeat(60)}`);
  await getEditor(page).pressSequentially("end");
  const [editor, numbers] = await Promise.all([".editor", ".line-numbers"].map((part) => page.locator(part).first().boundingBox()));
  assert.ok(numbers.x === editor.x && numbers.width > 15, JSON.stringify(numbers));
  assert.ok(await page.$eval(".editor-viewport", (viewport) => viewport.scrollLeft > 0));
});

test("a library that does not build is reported on the page before any Run", async (context) => {
  writeFileSync(`${directory}/src/lib.rs`, 'compile_error!("<b>broken on purpose");');
  context.after(() => writeFileSync(`${directory}/src/lib.rs`, ""));
  await visitNotebook((await startServer(context)).url, (page) =>
    waitForText(page.getByRole("alert"), "error: <b>broken on purpose"));
});
