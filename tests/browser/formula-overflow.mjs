// Measurements that run inside a page, in any browser.

/** Opens every <details>, and describes each formula that overflows its container. */
export async function findWideFormulas() {
  document.querySelectorAll("details").forEach((details) => (details.open = true));
  document.body.getBoundingClientRect(); // a layout starts the fonts loading
  await document.fonts.ready;
  return [...document.querySelectorAll(".formula, .inline")].flatMap((span) => {
    if (span.closest(".table-wrapper")) return []; // the table scrolls as a whole
    const overflowWidth = span.matches(".formula")
      ? span.scrollWidth - span.clientWidth
      : span.getBoundingClientRect().right - span.closest("p, li, summary, main").getBoundingClientRect().right;
    return overflowWidth > 1 ? [`${Math.ceil(overflowWidth)} px too wide: ${span.textContent.normalize("NFKC")}`] : [];
  });
}
