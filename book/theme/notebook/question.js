// Saves and restores the answer to a question. ../question-form.js creates its form, and marks it.
import { Autosaver } from "./autosaver.js";
import { findElement } from "./dom.js";

/**
 * @param {HTMLElement} question
 * @param {import("./api.js").Block} block
 */
export function attachQuestion(question, block) {
  const form = /** @type {HTMLFormElement} */ (findElement(question, "form"));
  const input = /** @type {HTMLInputElement} */ (findElement(form, "input"));
  let isRestoring = false;
  const autosaver = new Autosaver(block, ({ text = "", solved }) => {
    if (input.value === text) return;
    isRestoring = true;
    input.value = text;
    input.dispatchEvent(new Event("input"));
    if (solved) form.requestSubmit();
    isRestoring = false;
  });
  input.addEventListener("input", () => isRestoring || autosaver.applyChanges({ text: input.value }));
  form.addEventListener("submit", () => {
    if (!isRestoring && form.querySelector(".right")) autosaver.applyChanges({ text: input.value, solved: true });
  });
  form.after(autosaver.element);
}
