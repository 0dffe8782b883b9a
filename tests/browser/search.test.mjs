// The search box.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { bookDirectory, pages, readPage, url } from "./built-book.mjs";
import { withPage, browser, DESKTOP } from "./chromium.mjs";

after(() => browser.close());

/** Runs `visit` with a function that enters a query, without key events, and returns the results. */
const withSearchBox = (visit) =>
  withPage(DESKTOP, async (page, open) => {
    await open("terms");
    await page.click("#mdbook-search-toggle");
    await page.locator("#mdbook-searchbar-outer:not(.searching)").waitFor();
    await visit(async (query) => {
      await page.fill("#mdbook-searchbar", query);
      await page.getByText(`for '${query}'`).waitFor();
      const describeResult = (item) => ({ link: item.firstChild.href, text: item.textContent });
      return Promise.all((await page.locator("#mdbook-searchresults li").all()).map((item) => item.evaluate(describeResult)));
    }, page);
  });

test("search finds names and problem numbers, with clean excerpts", () =>
  withSearchBox(async (search) => {
    const numbers = ["10254", "10444", "1729", "1097", "2087", "662", "P6246", "1194D", "394"];
    for (const word of ["Knuth", "Aliens", "WQS", "Sprague", "Frame", "quadra", ...numbers]) {
      const text = (await search(word)).map(({ text }) => text).join(" ");
      assert.ok(text.toLowerCase().includes(word.toLowerCase()), word);
      assert.doesNotMatch(text, /\\[a-z]{2}|<\/|&#|\{\{|base64|ANCHOR/, word);
    }
  }));

test("search ignores dashes, accents, spelling variants and character width", () =>
  withSearchBox(async (search) => {
    for (const [query, expected] of [
      ["Frame-Stewart conjecture", /Frame–Stewart/],
      ["frame—stewart", /Frame–Stewart/],
      ["Edouard", /Édouard/],
      ["Édouard Lucas’s", /Édouard/],
      ["Knuth's optimization", /Knuth’s optimi[sz]ation/],
      ["Knuth's optimisation", /Knuth’s optimi[sz]ation/],
      ["四边形不等式", /quadrangle|Monge/i],
      ["斜率优化", /convex hull trick/i],
      ["ｗｑｓ二分", /WQS ?二分/i],
    ]) {
      assert.match((await search(query))[0]?.text ?? "", expected, query);
    }
    for (const query of ["wombat", "Knuth wombat", "袋熊", "(*", "<img src=x>wombat"]) {
      assert.deepEqual(await search(query), [], query);
    }
  }));

test("a page's title, or a problem's number, finds that page first", () =>
  withSearchBox(async (search) => {
    for (const name of ["coins/thirds", "hanoi/four-pegs", "elevator/quadrangle", "shapes/subset"]) {
      const [, title] = readPage(name).match(/<title>(.*) - /);
      assert.ok((await search(title))[0].link.startsWith(`${url}${name}.html`), title);
    }
    for (const query of ["CSES 1097", "cses1097", "1097"]) {
      assert.ok((await search(query))[0].link.startsWith(`${url}problems/cses-1097.html`), query);
    }
  }));

/** Runs in the page: each name in the A to Z index, with the page that its row links to. */
function readIndexEntries() {
  return [...document.querySelectorAll("main tbody tr")].flatMap(({ cells: [term, ...otherCells] }) => {
    const names = [term.textContent, ...otherCells.flatMap((cell) => cell.textContent.split(";"))];
    const { pathname } = term.querySelector("a");
    return names.map((name) => ({ name: name.trim(), pathname })).filter(({ name }) => name);
  });
}

/** Runs in the page: the path of the first result for each query. */
function getFirstResults(queries) {
  const searchBox = document.getElementById("mdbook-searchbar");
  return queries.map((query) => {
    searchBox.value = query;
    searchBox.dispatchEvent(new Event("input"));
    return document.querySelector("#mdbook-searchresults a")?.pathname;
  });
}

test("every name in the A to Z index finds its teaching page first, in any spelling", () =>
  withSearchBox(async (_, page) => {
    const entries = await page.evaluate(readIndexEntries);
    assert.ok(entries.length > 0);
    const cases = entries.flatMap(({ name }) => {
      // A name that several rows share may give any of their pages.
      const expected = entries.filter((entry) => entry.name.toLowerCase() === name.toLowerCase()).map(({ pathname }) => pathname);
      const respelled = name.replace(/iz(?=e|ation|ing)/g, "is").replace(/(col|neighb)or/gi, "$1our").replace(/eling/g, "elling");
      const variant = respelled.replace(/[-– ]/g, (separator) => (separator === " " ? "-" : " ")).toUpperCase();
      return [...new Set([name, variant])].map((query) => ({ query, expected }));
    });
    const actual = await page.evaluate(getFirstResults, cases.map(({ query }) => query));
    const mismatches = cases.flatMap(({ query, expected }, index) => (expected.includes(actual[index]) ? [] : `${query}: ${actual[index]}`));
    assert.deepEqual(mismatches, []);
  }));

test("no hint, solution or answer is in the search index", () =>
  withSearchBox(async (_, page) => {
    const { leaks, checkedCount } = await page.evaluate((sources) => {
      const report = { leaks: [], checkedCount: 0 };
      const removeWhitespace = (text) => text.replace(/\s/g, "");
      for (const [name, html] of sources) {
        const main = new DOMParser().parseFromString(html, "text/html").querySelector("main");
        const isSpoiler = (details) => /^(Hint|Solution|Answer)/.test(details.querySelector("summary").textContent);
        const spoilers = [...main.querySelectorAll("details")].filter(isSpoiler);
        spoilers.forEach((details) => details.remove());
        const visibleText = removeWhitespace(main.textContent);
        const pageSections = window.searchSections.filter(({ url }) => url.startsWith(`${name}.html`));
        const indexedText = removeWhitespace(pageSections.map(({ body }) => body).join(""));
        for (const details of spoilers) {
          const lines = [...details.querySelectorAll("p, pre")].flatMap((part) => part.textContent.split(/\n|\. /));
          for (const line of [details.textContent, ...lines].map(removeWhitespace)) {
            if (line.length < 7 || visibleText.includes(line)) continue;
            report.checkedCount++;
            if (indexedText.includes(line)) report.leaks.push(`${name}: ${line}`);
          }
        }
      }
      return report;
    }, pages.map((name) => [name, readPage(name)]));
    assert.deepEqual(leaks, []);
    assert.ok(checkedCount > 100);
  }));

test("pasted text is searched for, and Enter goes to the first result", () =>
  withSearchBox(async (_, page) => {
    await page.keyboard.insertText("Edouard");
    await page.locator("#mdbook-searchresults li").first().waitFor();
    await page.keyboard.press("Enter");
    await page.locator("mark", { hasText: "Édouard" }).first().waitFor();
  }));

test("a page loads nothing for search until it is opened, and then less than half of print.html", () =>
  withPage(DESKTOP, async (page, open) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await open("coins/thirds");
    assert.doesNotMatch(requests.join(" "), /sections|searchindex/);
    await page.goto(`${url}coins/thirds.html?search=Knuth`);
    await page.locator("#mdbook-searchresults li").first().waitFor();
    assert.ok(readFileSync(`${bookDirectory}/sections.js`).length < readPage("print").length / 2);
  }));
