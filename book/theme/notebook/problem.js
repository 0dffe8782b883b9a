// Adds an editor to a problem's page, with one saved solution for each language.
import { Autosaver } from "./autosaver.js";
import { createElement, findElement } from "./dom.js";
import { Editor } from "./editor.js";
import { RunPanel } from "./run-panel.js";

/** @type {Record<string, { label: string, highlighter: string }>} by file extension */
const LANGUAGES = {
  rs: { label: "Rust", highlighter: "rust" },
  cpp: { label: "C++", highlighter: "cpp" },
  py: { label: "Python", highlighter: "python" },
};

/**
 * @param {HTMLElement} container
 * @param {import("./api.js").Block} block
 */
export function attachProblemEditor(container, block) {
  const options = Object.entries(LANGUAGES).map(([extension, { label }]) => new Option(label, extension));
  const languageSelect = createElement("select", { ariaLabel: "Language" }, ...options);
  const pre = createElement("pre", {}, createElement("code"));
  const element = createElement("div", { className: "block starter" }, createElement("div", { className: "label" }), pre);
  const editor = new Editor(findElement(pre, "code"), "Your solution", "rust");
  const panel = new RunPanel([element], () => ({ code: editor.text, language: languageSelect.value }));

  /** @param {import("./api.js").Edit} edit */
  function renderEdit({ language = "rs", solutions = {}, solved }) {
    languageSelect.value = language in LANGUAGES ? language : "rs";
    const { label, highlighter } = LANGUAGES[languageSelect.value];
    editor.language = highlighter;
    editor.text = solutions[languageSelect.value] ?? "";
    editor.textarea.placeholder = `Type or paste a whole ${label} program.`;
    panel.solvedBadge.hidden = !solved;
    panel.updateStaleness();
  }
  const autosaver = new Autosaver(block, renderEdit);

  editor.textarea.addEventListener("input", () => {
    const language = languageSelect.value;
    autosaver.applyChanges({ language, solutions: { ...autosaver.edit.solutions, [language]: editor.text } });
    panel.updateStaleness();
  });
  languageSelect.addEventListener("change", () => {
    autosaver.applyChanges({ language: languageSelect.value });
    panel.clearResult();
    renderEdit(autosaver.edit);
  });
  panel.addButton("Judge", async () => {
    if (!(await panel.startRun("judge", block.id))) return;
    autosaver.applyChanges({ solved: true });
    panel.solvedBadge.hidden = false;
  });
  panel.stopButton.before(languageSelect);
  panel.element.append(autosaver.element);
  element.append(panel.element);
  container.replaceChildren(element);
}
