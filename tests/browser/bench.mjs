// Times the built book in Chromium: page loads, figure redraws, and Run in the notebook.
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { tempDirectory, startNotebook } from "./notebook.mjs";
import { browser, pages, url } from "./chromium.mjs";

/** @param {number[]} times */
const computeMedian = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/**
 * @param {string} task
 * @param {[string, number][]} times a name and its milliseconds
 */
function printRow(task, times) {
  const [name, maxTime] = times.reduce((a, b) => (a[1] < b[1] ? b : a));
  const medianTime = computeMedian(times.map(([, time]) => time));
  console.log(`| ${task} | ${medianTime.toFixed(1)} | ${maxTime.toFixed(1)}, \`${name}\` |`);
}

/**
 * Runs in the page: sets every number to its largest, and times redraws from
 * the input event to the finished layout, down the slider if there is one.
 * @param {HTMLElement} figure
 */
async function measureRedraws(figure) {
  for (const input of figure.querySelectorAll(".number input")) input.value = input.placeholder.split("–")[1];
  const [first, slider] = ["[name]", ".slider input"].map((field) => figure.querySelector(field));
  first.dispatchEvent(new Event("input"));
  const times = [];
  for (let step = 0; step < 7; step++) {
    if (slider) slider.value = slider.max - step;
    const start = performance.now();
    (slider ?? first).dispatchEvent(new Event("input"));
    figure.getBoundingClientRect();
    times.push(performance.now() - start);
    await new Promise(requestAnimationFrame);
  }
  return times;
}

/**
 * Runs in the page: the milliseconds from pressing Run to seeing the block pass.
 * @param {HTMLElement} button
 */
async function measureRun(button) {
  const result = button.closest(".run-panel").querySelector(".result");
  const start = performance.now();
  button.click();
  await new Promise((resolve) => {
    new MutationObserver(() => result.querySelector(".message") && resolve()).observe(result, { childList: true });
  });
  if (!result.querySelector(".passed")) throw new Error(result.textContent);
  return performance.now() - start;
}

/** @param {() => Promise<number> | number} measure */
async function measureMedian(measure, runs = 7) {
  const times = [];
  while (times.length < runs) times.push(await measure());
  return computeMedian(times);
}

/** @param {string} flags for rustc */
function measureRustc(flags) {
  const start = performance.now();
  execSync(`rustc --edition=2021 ${flags} main.rs && ./main <input`, { cwd: tempDirectory });
  return performance.now() - start;
}

const page = await browser.newPage();
const [loadTimes, redrawTimes] = [[], []];
for (const name of pages.filter((name) => !name.startsWith("problems/"))) {
  const measureLoad = async () => {
    await page.goto(`${url}${name}.html`);
    const getReadyTime = () => !document.querySelector("figure[data-figure]:not(:has(form))") && performance.now();
    return (await page.waitForFunction(getReadyTime)).jsonValue();
  };
  loadTimes.push([name, await measureMedian(measureLoad, 3)]);
  for (const figure of await page.locator("figure[data-figure]").all()) {
    redrawTimes.push([await figure.getAttribute("data-figure"), computeMedian(await figure.evaluate(measureRedraws))]);
  }
}
console.log("\n| Job | Median | Slowest |\n|---|--:|--:|");
printRow("load a page, until its figures respond", loadTimes);
printRow("redraw a figure, with its numbers at their largest", redrawTimes);

const server = await startNotebook();
try {
  await page.goto(server.url.href);
  // The first cell waits for the library, which is built as the notebook starts.
  await page.goto(new URL("coins/one-or-two.html", server.url).href);
  const cell = page.locator(".cell .actions button").first();
  const [first, later] = [await cell.evaluate(measureRun), await measureMedian(() => cell.evaluate(measureRun))];
  console.log(`\nA cell takes ${first.toFixed(0)} at first, and then ${later.toFixed(0)}.`);
  console.log("\n| Program | Run | rustc | rustc -O |\n|---|--:|--:|--:|");
  for (const name of ["coins/card", "shapes/budget", "elevator/disguises"]) {
    await page.goto(new URL(`${name}.html`, server.url).href);
    await page.waitForSelector("html.notebook");
    const [program, input] = [".program", ".program + .input"].map((kind) => page.locator(kind).first());
    writeFileSync(`${tempDirectory}/main.rs`, await program.locator("textarea").inputValue());
    writeFileSync(`${tempDirectory}/input`, await input.locator("textarea").inputValue());
    const button = input.locator(".actions button").first();
    // The runs are interleaved, so that machine load affects each alike.
    const samples = [];
    while (samples.length < 15) samples.push([await button.evaluate(measureRun), measureRustc(""), measureRustc("-O")]);
    const times = [0, 1, 2].map((column) => computeMedian(samples.map((sample) => sample[column])));
    const [id] = (await program.locator(".label").textContent()).split(" ");
    console.log(`| \`${id}\` | ${times.map((time) => time.toFixed(0)).join(" | ")} |`);
  }
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
