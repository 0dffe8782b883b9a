// Lists the formulas that a phone would cut off, on pages whose path contains any argument.
import { findWideFormulas } from "./formula-overflow.mjs";
import { browser, pages, PHONE, url } from "./chromium.mjs";

const filters = process.argv.length > 2 ? process.argv.slice(2) : [""];
const selectedPages = pages.filter((name) => filters.some((filter) => name.includes(filter)));
const page = await browser.newPage(PHONE);
let overflowCount = 0;
for (const name of selectedPages) {
  await page.goto(`${url}${name}.html`);
  for (const description of await page.evaluate(findWideFormulas)) {
    console.log(`${name}: ${description}`);
    overflowCount++;
  }
}
await browser.close();
console.log(`Pages: ${selectedPages.length}. Formulas that are too wide: ${overflowCount}.`);
process.exitCode = overflowCount > 0 || selectedPages.length === 0 ? 1 : 0;
