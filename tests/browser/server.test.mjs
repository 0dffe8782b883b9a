// The book on a web server, at the root and under a sub-path.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { bookDirectory } from "./built-book.mjs";
import { withPage, browser, DESKTOP } from "./chromium.mjs";

after(() => browser.close());

const CONTENT_TYPES = { html: "text/html", css: "text/css", js: "text/javascript", svg: "image/svg+xml" };

/** Serves the book under `path`, with its 404 page for any other URL, and returns its base URL. */
async function serveBook(context, path) {
  const server = createServer((request, response) => {
    const requestedFile = request.url.split("?")[0].replace(path, `${bookDirectory}/`);
    const exists = request.url.startsWith(path) && statSync(requestedFile, { throwIfNoEntry: false })?.isFile();
    const file = exists ? requestedFile : `${bookDirectory}/404.html`;
    response.writeHead(exists ? 200 : 404, { "Content-Type": CONTENT_TYPES[file.split(".").pop()] ?? "font/woff2" });
    response.end(readFileSync(file));
  }).listen(0, "127.0.0.1");
  context.after(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}${path}`;
}

test("figures and search work under a sub-path", async (context) => {
  const visit = async (page, open) => {
    await open("elevator/one-stop");
    await page.getByLabel("Riders").first().fill("1 0 0 2");
    assert.match(await page.locator("figure output").first().textContent(), /totals 5/);
    await page.click("#mdbook-search-toggle");
    await page.fill("#mdbook-searchbar", "CSES 1097");
    await page.locator("#mdbook-searchresults a").first().click();
    await page.waitForURL(/my\/book\/problems\/cses-1097/);
  };
  await withPage(DESKTOP, visit, await serveBook(context, "/my/book/"));
});

for (const path of ["/", "/my/book/"]) {
  test(`under ${path}, the 404 page is styled and leads back, at any depth`, async (context) => {
    const base = await serveBook(context, path);
    const page = await browser.newPage(DESKTOP);
    for (const missingPath of ["gone.html", "coins/gone", "a/b/c/?d=e/f"]) {
      assert.equal((await page.goto(base + missingPath)).status(), 404);
      assert.match(await page.$eval("main", (main) => getComputedStyle(main).fontFamily), /Open Sans/);
      assert.equal(await page.$eval("#mdbook-sidebar a", (link) => link.href), `${base}introduction.html`);
      await page.locator("main p a").click();
      await page.waitForURL(`${base}introduction.html`);
    }
  });
}
