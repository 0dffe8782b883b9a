// Finds the figures of the built book, and fuzzes one with seeded inputs.
import { pages, readPage } from "./built-book.mjs";

/**
 * Each figure: its page, its index on that page, its name and its controls.
 * `FIGURES=coins/,lines` keeps those whose `page name` contains one of these strings.
 */
export const figures = pages
  .flatMap((page) =>
    [...readPage(page).matchAll(/<figure data-figure="([^"]+)" data-controls="([^"]+)"/g)].map(([, name, json], index) => {
      const controls = JSON.parse(json.replaceAll(/&quot;|&#34;/g, '"'));
      return { page, index, name, controls };
    }),
  )
  .filter(({ page, name }) => (process.env.FIGURES ?? "").split(",").some((filter) => `${page} ${name}`.includes(filter)));

/**
 * Runs in the page. Takes a seeded random walk through a figure's inputs, and
 * measures each drawing. Returns how many different ones it saw, and the first
 * defect of each kind.
 * @param {HTMLElement} figure
 * @param {{ steps: number, initialInputs: Record<string, string>[] }} plan
 */
export function fuzzFigure(figure, { steps, initialInputs }) {
  let seed = 8;
  const randomBelow = (n) => (seed = (seed * 48271) % 2147483647) % n;
  const pickRandom = (items) => items[randomBelow(items.length)];
  const generateArray = (length, generate) => Array.from({ length }, (_, i) => generate(i));

  /** A random text in the format of the example. It may be invalid. */
  function generateSimilarText({ kind, text, options }, field, size) {
    const [min, max] = (kind === "slider" ? [field.min, field.max] : options).map(Number);
    if (kind === "choice") return pickRandom(options);
    if (kind === "number" || kind === "slider") return pickRandom([min, max, max, ...generateArray(3, () => min + randomBelow(max - min + 1))]);
    const width = 1 + randomBelow(9);
    if (/^[.*]/.test(text)) return generateArray(size, () => generateArray(width, () => pickRandom("*..")).join("")).join(" / ");
    if (/[a-z<>_]/i.test(text)) return generateArray(size, () => pickRandom(text)).join("");
    if (/\d-\d/.test(text)) return generateArray(size, (i) => `${1 + randomBelow(1 + (i >> (width % 3)))}-${i + 2}`).join(" ");
    const [low, count] = pickRandom([[0, 2], [1, 2], [1, 6], [1, 15], [0, 21], [0, 100], [90, 10], [-9, 19], [-99, 199], [1, 999]]);
    const numbers = generateArray(size, () => low + randomBelow(count));
    return (randomBelow(2) ? numbers : numbers.sort((a, b) => a - b)).join(" ");
  }

  const root = figure.querySelector(".picture").shadowRoot;
  const [drawings, defects] = [new Set(), new Map()];
  const reportDefect = (kind, subject) => defects.has(kind) || defects.set(kind, `${subject} ${kind}, at ${figure.dataset.inputs}`);

  const context = new OffscreenCanvas(1, 1).getContext("2d");
  /** The font size at which `text` would be as wide as it is when condensed. */
  function getCondensedSize(text) {
    context.font = `100px ${getComputedStyle(text).fontFamily}`;
    return (100 * text.textLength.baseVal.value) / context.measureText(text.textContent).width;
  }

  function measureDrawing() {
    if (drawings.has(root.innerHTML)) return;
    drawings.add(root.innerHTML);
    const { width, height } = root.firstChild.viewBox.baseVal;
    const labels = [];
    const scale = root.firstChild.getBoundingClientRect().width / width;
    for (const element of root.querySelectorAll("g > *, svg > :is(text, rect)")) {
      const box = element.getBBox();
      const isText = element.tagName === "text";
      if (isText && !element.textContent) continue;
      // A text's box is taller than its ink, which rises from the baseline by three quarters of its size.
      const size = Number(element.getAttribute("font-size"));
      const [top, bottom] = isText ? [-0.75, 0.1].map((up) => Number(element.getAttribute("y")) + up * size) : [box.y, box.y + box.height];
      const bounds = { left: box.x, right: box.x + box.width, top, bottom, name: isText ? `“${element.textContent}”` : `a ${element.tagName}` };
      if (bounds.left < 0 || bounds.right > width || top < 0 || bottom > height) reportDefect("lies outside the picture", bounds.name);
      if (element.role === "button" && Math.min(box.width, box.height) * scale < 24) reportDefect("is under 24 px, too small to tap", element.textContent);
      if (!isText) continue;
      if (size * scale < 9) reportDefect("is under 9 px high", bounds.name);
      if (element.hasAttribute("textLength") && getCondensedSize(element) < 7.5) reportDefect("is too condensed to read", bounds.name);
      const overlapping = labels.find((other) => other.left < bounds.right && bounds.left < other.right && other.top < bottom && top < other.bottom);
      if (overlapping) reportDefect("overlap", `${overlapping.name} and ${bounds.name}`);
      labels.push(bounds);
    }
  }

  const controls = JSON.parse(figure.dataset.controls);
  const fields = figure.querySelector("form").elements;
  /** Sets some inputs, and restores them if they are rejected. */
  function trySetInputs(texts) {
    const previousValues = Object.keys(texts).map((label) => [label, fields[label].value]);
    for (const [label, text] of Object.entries(texts)) fields[label].value = text;
    for (const label of new Set([previousValues[0][0], previousValues.at(-1)[0]])) fields[label].dispatchEvent(new Event("input"));
    if (!figure.querySelector(".problem")) return measureDrawing();
    for (const [label, text] of previousValues) fields[label].value = text;
  }

  measureDrawing();
  initialInputs.forEach(trySetInputs);
  for (let step = 0; step < steps; step++) {
    const size = randomBelow(21) >> randomBelow(3);
    const changedControls = controls.filter(() => randomBelow(2));
    if (changedControls.length > 0) trySetInputs(Object.fromEntries(changedControls.map((c) => [c.label, generateSimilarText(c, fields[c.label], size)])));
    const buttons = root.querySelectorAll("[role=button]");
    if (buttons.length > 0 && pickRandom(buttons).dispatchEvent(new Event("click", { bubbles: true }))) measureDrawing();
  }
  return { drawings: drawings.size, defects: [...defects.values()] };
}
