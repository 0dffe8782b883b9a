// Makes mdbook's copy button give code that compiles.
"use strict";

(() => {
  /**
   * A block's code without its hidden lines, after the listings that it uses.
   * @param {HTMLElement} block
   */
  function getClipboardText(block) {
    const code = /** @type {Element} */ (block.querySelector("code")?.cloneNode(true));
    code.querySelectorAll(".boring").forEach((line) => line.remove());
    const editedCode = block.querySelector("textarea")?.value;
    return `${block.dataset.preamble}${(editedCode ?? code.textContent).trimEnd()}\n`;
  }

  // mdbook's button selects its own text and has the browser copy that.
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest(".clip-button") : null;
    const block = button?.closest(".block[data-preamble]");
    if (!(block instanceof HTMLElement)) return;
    /** @param {ClipboardEvent} event */
    const handleCopy = (event) => {
      event.clipboardData?.setData("text/plain", getClipboardText(block));
      event.preventDefault();
    };
    document.addEventListener("copy", handleCopy);
    setTimeout(() => document.removeEventListener("copy", handleCopy));
  }, true);
})();
