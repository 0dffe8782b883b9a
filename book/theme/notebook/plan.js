// Shows on the study plan what the reader has solved.
import { Autosaver } from "./autosaver.js";
import { createElement } from "./dom.js";

/** @typedef {import("./api.js").Block} Block */

const taskCount = createElement("p", { role: "status" });
const exerciseCount = createElement("summary");
const pageList = createElement("ul");

/**
 * Gives each task a checkbox. An accepted solution ticks its task, and the reader can tick any other.
 * @param {HTMLElement} main
 * @param {Block[]} blocks
 */
export function attachStudyPlan(main, blocks) {
  const renderTaskCount = () => {
    const [total, solved] = [".task input", ".task :checked"].map((selector) => main.querySelectorAll(selector).length);
    taskCount.textContent = `You have solved ${solved} of these ${total} tasks. Tick those that you solved elsewhere.`;
  };
  for (const block of blocks.filter(({ key }) => key.kind === "problem")) {
    const task = main.querySelector(`[data-task="${block.key.original}"]`);
    if (!task) continue;
    const checkbox = createElement("input", { type: "checkbox", ariaLabel: `${block.key.original} is solved` });
    task.append(checkbox);
    const autosaver = new Autosaver(block, ({ solved = false }) => ((checkbox.checked = solved), renderTaskCount()));
    checkbox.addEventListener("change", () => (autosaver.applyChanges({ solved: checkbox.checked }), renderTaskCount()));
    task.closest("li")?.append(autosaver.errorAlert);
  }
  const exercises = createElement("details", {}, exerciseCount, pageList);
  main.querySelector("h1")?.after(createElement("div", { className: "progress" }, taskCount, exercises));
}

/** @param {Block[]} blocks */
const countSolved = (blocks) => blocks.filter(({ record }) => record?.solved).length;

/**
 * Counts the solved questions and exercises, in total and on each page that has one.
 * @param {Block[]} blocks
 */
export function renderExerciseCounts(blocks) {
  const exercises = blocks.filter(({ key }) => key.kind === "question" || key.kind === "starter");
  exerciseCount.textContent = `And ${countSolved(exercises)} of the book's ${exercises.length} questions and exercises`;
  const rows = [...new Set(exercises.map(({ key }) => key.page))].flatMap((page) => {
    const pageExercises = exercises.filter(({ key }) => key.page === page);
    const solvedCount = countSolved(pageExercises);
    const sidebarLink = document.querySelector(`.chapter a[href$="${page}.html"]`);
    if (!sidebarLink || solvedCount === 0) return [];
    const link = createElement("a", { href: `${page}.html` }, sidebarLink.textContent.replace(/^[\d.]+\s*/, ""));
    return [createElement("li", {}, link, `: ${solvedCount} of ${pageExercises.length}`)];
  });
  pageList.replaceChildren(...rows);
}
