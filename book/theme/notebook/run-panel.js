// The buttons under an editor, and the progress and result of its latest run.
import { callServer, getErrorMessage } from "./api.js";
import { createButton, createElement, createTextBlock } from "./dom.js";

/** @typedef {import("./api.js").RunReport} RunReport */

export class RunPanel {
  /** Set once the server has finished building the library, which a cell waits for. */
  static isLibraryBuilt = false;

  stopButton = createButton("Stop", () => this.stopRun());
  solvedBadge = createElement("span", { className: "solved", hidden: true }, "✓ Solved");
  toolbar = createElement("div", { className: "actions" }, this.stopButton, this.solvedBadge);
  progress = createElement("p", { className: "message", hidden: true });
  result = createElement("div", { className: "result", role: "status" });
  staleNotice = createElement("p", { className: "stale-notice" }, "Out of date: this result is from before your last edit.");
  element = createElement("div", { className: "run-panel" }, this.toolbar, this.progress, this.result);

  /** @type {{ request: string, controller: AbortController, timer: number } | null} */
  activeRun = null;
  /** The source, as JSON, that produced `result`. */
  resultSource = "";

  /**
   * @param {HTMLElement[]} keyTargets Ctrl-Enter in any of these presses the first button
   * @param {() => object} getSource returns the parameters for the current code
   */
  constructor(keyTargets, getSource) {
    this.getSource = getSource;
    this.stopButton.hidden = true;
    for (const target of [...keyTargets, this.element]) {
      target.addEventListener("keydown", (event) => {
        // mdbook turns the page on an arrow key, and searches on an S.
        event.stopPropagation();
        if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        this.toolbar.querySelector("button")?.click();
      });
    }
  }

  /**
   * @param {string} label
   * @param {() => void} onclick
   */
  addButton(label, onclick) {
    const button = createButton(label, onclick);
    this.stopButton.before(button);
    if (button === this.toolbar.firstChild) button.title = "Ctrl-Enter";
    return button;
  }

  /**
   * Runs or judges the current source, in place of any earlier one that is still running.
   * @param {"run" | "judge"} call
   * @param {string} blockId
   * @returns {Promise<boolean>} whether it finished and passed
   */
  async startRun(call, blockId) {
    const source = this.getSource();
    const request = JSON.stringify([call, source]);
    if (request === this.activeRun?.request) return false;
    this.cancelRun();
    const controller = new AbortController();
    this.activeRun = { request, controller, timer: this.showProgress(call) };
    this.stopButton.hidden = false;
    this.result.ariaBusy = "true";

    /** @type {RunReport} */
    const report = await callServer(call, { id: blockId, ...source }, controller.signal).catch((error) => {
      return { passed: false, stdout: "", stderr: "", message: getErrorMessage(error) };
    });
    if (controller.signal.aborted) return false;
    this.cancelRun();
    this.showReport(report, source);
    return report.passed;
  }

  /**
   * Shows the elapsed time, and returns the timer that updates it.
   * @param {"run" | "judge"} call
   */
  showProgress(call) {
    const startTime = performance.now();
    const updateProgress = () => {
      const runLabel = RunPanel.isLibraryBuilt ? "Running…" : "Building the library…";
      const seconds = Math.round((performance.now() - startTime) / 1000);
      this.progress.textContent = `${call === "run" ? runLabel : "Judging…"} ${seconds ? `${seconds} s` : ""}`;
    };
    updateProgress();
    this.progress.hidden = false;
    return setInterval(updateProgress, 1000);
  }

  /** Aborts the active run, if any, and hides its progress. */
  cancelRun() {
    this.activeRun?.controller.abort();
    clearInterval(this.activeRun?.timer);
    this.activeRun = null;
    if (document.activeElement === this.stopButton) this.toolbar.querySelector("button")?.focus();
    this.stopButton.hidden = this.progress.hidden = true;
    this.result.ariaBusy = null;
  }

  stopRun() {
    this.cancelRun();
    this.showReport({ passed: false, stdout: "", stderr: "", message: "Stopped." }, this.getSource());
  }

  clearResult() {
    this.cancelRun();
    this.result.replaceChildren();
  }

  /**
   * @param {RunReport} report
   * @param {object} source
   */
  showReport({ passed, stdout, stderr, message }, source) {
    const outputs = [stdout, stderr].filter((text) => text.trim()).map((text) => createTextBlock(text.trimEnd()));
    const className = `message ${passed ? "passed" : "failure"}`;
    this.result.replaceChildren(...outputs, createElement("p", { className }, `${passed ? "✓" : "✗"} ${message}`));
    this.resultSource = JSON.stringify(source);
    this.updateStaleness();
  }

  /** Marks the result as stale while the source differs from the one that produced it. */
  updateStaleness() {
    const isStale = this.result.hasChildNodes() && this.resultSource !== JSON.stringify(this.getSource());
    this.result.classList.toggle("stale", isStale);
    if (!isStale) this.staleNotice.remove();
    else if (!this.staleNotice.isConnected) this.result.prepend(this.staleNotice);
  }
}
