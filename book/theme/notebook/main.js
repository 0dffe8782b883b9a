// Makes a page of the book editable. Only the notebook's server adds this script.
import { callServer, getErrorMessage } from "./api.js";
import { autosavers, progressChannel } from "./autosaver.js";
import { restoreBackups } from "./backup.js";
import { attachCodeEditor } from "./code-block.js";
import { createDetails, createElement, createTextBlock, findElement } from "./dom.js";
import { attachStudyPlan, renderExerciseCounts } from "./plan.js";
import { attachProblemEditor } from "./problem.js";
import { attachQuestion } from "./question.js";
import { RunPanel } from "./run-panel.js";

/** @typedef {import("./api.js").PageData} PageData */

const main = findElement(document, "main");
const page = location.pathname.slice(1).replace(/\.html$/, "").replace(/^(index)?$/, "introduction");
const isStudyPlan = page === "plan";

/** @param {(Node | string)[]} content */
const showAlert = (...content) =>
  main.prepend(createElement("div", { className: "notices failure", role: "alert" }, ...content));

/** @param {PageData} pageData */
function attachEditors({ blocks }) {
  for (const block of blocks.filter(({ key }) => key.page === page)) {
    const element = main.querySelector(block.line ? `[data-line="${block.line}"]` : ".submit");
    if (!(element instanceof HTMLElement && element.parentElement)) continue;
    if (block.key.kind === "question") attachQuestion(element.parentElement, block);
    else if (block.key.kind === "problem") attachProblemEditor(element, block);
    else attachCodeEditor(element, block);
  }
  if (isStudyPlan) attachStudyPlan(main, blocks);
}

/** @param {PageData} pageData */
function renderSavedWork({ blocks }) {
  for (const { id, record } of blocks) autosavers.get(id)?.loadRecord(record);
  if (isStudyPlan) renderExerciseCounts(blocks);
}

/** @param {PageData} pageData */
function renderOrphans({ orphans }) {
  if (orphans.length === 0) return;
  main.append(createElement("h2", {}, "Your work on blocks that the book no longer has"));
  for (const { path, record, texts } of orphans) {
    const details = createDetails(`${record.page}: ${record.heading || record.kind}`, ...texts);
    details.className = "orphan";
    details.append(createDetails("What the book had there", record.original), createElement("p", {}, `Saved in ${path}`));
    main.append(details);
  }
}

/** Loads what other tabs have saved. If that fails, so will the next save, which reports it. */
const refreshSavedWork = () => callServer("load_page", { page }).then(renderSavedWork, () => {});

/** @param {{ error: string | null }} status */
function renderLibraryStatus({ error }) {
  RunPanel.isLibraryBuilt = true;
  if (error) showAlert("Cells cannot run. Fix this error, and restart the notebook.", createTextBlock(error.trimEnd()));
}

try {
  /** @type {PageData} */
  const pageData = await callServer("load_page", { page });
  attachEditors(pageData);
  renderSavedWork(pageData);
  renderOrphans(pageData);
  for (const error of pageData.errors) showAlert(error);
  document.documentElement.classList.add("notebook");
  restoreBackups(refreshSavedWork, showAlert);
  addEventListener("focus", refreshSavedWork);
  if (isStudyPlan) progressChannel.addEventListener("message", refreshSavedWork);
  callServer("check_library").then(renderLibraryStatus, () => {});
} catch (error) {
  showAlert(`This page cannot be edited. ${getErrorMessage(error)}`);
}
