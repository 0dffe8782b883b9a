// Makes a block of code editable and runnable.
import { Autosaver } from "./autosaver.js";
import { createDetails, findElement } from "./dom.js";
import { Editor } from "./editor.js";
import { RunPanel } from "./run-panel.js";

/**
 * Returns the next sibling of `element` if it is a block of this `kind`.
 * @param {Element} element
 * @param {string} kind
 */
function findNextBlock(element, kind) {
  const next = element.nextElementSibling;
  return next instanceof HTMLElement && next.matches(`.block.${kind}`) ? next : null;
}

/**
 * @param {HTMLElement} element
 * @param {import("./api.js").Block} block
 */
export function attachCodeEditor(element, block) {
  const { id, key } = block;
  const inputElement = findNextBlock(element, "input");
  const outputElement = findNextBlock(inputElement ?? element, "output");
  const hiddenLines = [...element.querySelectorAll(".boring")].map((line) => line.textContent).join("");
  const originalText = key.original.trimEnd();
  const originalInput = inputElement?.querySelector("code")?.textContent.trimEnd() ?? "";
  const codeEditor = new Editor(findElement(element, "code"), `The code of this ${key.kind}`, "rust");
  const inputEditor = inputElement && new Editor(findElement(inputElement, "code"), "The program's input", "plaintext");
  const panel = new RunPanel(inputElement ? [element, inputElement] : [element], () => ({
    code: codeEditor.text,
    input: inputEditor ? `${inputEditor.text}\n` : "",
    language: "rs",
  }));

  const autosaver = new Autosaver(block, ({ text = originalText, input = originalInput }) => {
    codeEditor.text = text;
    if (inputEditor) inputEditor.text = input;
    renderStatus();
  });
  const getChanges = () => ({
    text: codeEditor.text === originalText ? undefined : codeEditor.text,
    input: inputEditor?.text === originalInput ? undefined : inputEditor?.text,
  });
  const isEdited = () => Object.values(getChanges()).some((change) => change !== undefined);
  // The solved text is stored separately, so replacing it loses nothing.
  const hasOwnEdit = () => isEdited() && codeEditor.text !== autosaver.edit.solved_text;
  for (const editor of [codeEditor, inputEditor]) {
    editor?.textarea.addEventListener("input", () => (autosaver.applyChanges(getChanges()), renderStatus()));
  }

  function renderStatus() {
    const { solved, solved_text: solvedText, before_reset: beforeReset } = autosaver.edit;
    const isSolutionShown = codeEditor.text === solvedText;
    panel.solvedBadge.hidden = !solved;
    panel.solvedBadge.textContent = isSolutionShown ? "✓ Solved" : "Solved earlier";
    restoreSolutionButton.hidden = solvedText === undefined || isSolutionShown;
    restoreEditButton.hidden = !beforeReset || hasOwnEdit();
    // The printed output is true only of the printed code.
    if (outputElement) outputElement.hidden = isEdited() || panel.result.hasChildNodes();
    panel.element.classList.toggle("edited", isEdited());
    panel.updateStaleness();
  }

  /**
   * Replaces both texts, and stores the reader's current ones for "Restore my last edit".
   * @param {{ text?: string, input?: string }} replacement
   */
  function replaceTexts({ text = originalText, input = originalInput }) {
    if (hasOwnEdit()) autosaver.applyChanges({ before_reset: getChanges() });
    panel.clearResult();
    inputEditor?.replaceText(input);
    codeEditor.replaceText(text);
    renderStatus();
  }

  panel.addButton("Run", async () => {
    const code = codeEditor.text;
    const passed = await panel.startRun("run", id);
    if (passed && key.kind === "starter") autosaver.applyChanges({ solved: true, solved_text: code, before_reset: undefined });
    renderStatus();
  });
  if (key.kind === "program") panel.addButton("Judge", () => panel.startRun("judge", id).then(renderStatus));
  panel.addButton("Reset", () => replaceTexts({}));
  const restoreEditButton = panel.addButton("Restore my last edit", () => replaceTexts(autosaver.edit.before_reset ?? {}));
  const restoreSolutionButton = panel.addButton("Restore my solution", () =>
    replaceTexts({ ...getChanges(), text: autosaver.edit.solved_text }),
  );
  if (hiddenLines) panel.toolbar.after(createDetails("The hidden lines that run with it", hiddenLines.trimEnd()));
  panel.element.append(autosaver.element);
  (inputElement ?? element).append(panel.element);
}
