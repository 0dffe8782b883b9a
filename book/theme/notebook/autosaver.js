// Saves the work on one block as it changes, and reports failed saves and conflicts.
import { callServer, getErrorMessage } from "./api.js";
import { deleteBackup, writeBackup } from "./backup.js";
import { createDetails, createDismissibleNotice, createElement } from "./dom.js";

/**
 * @typedef {import("./api.js").Edit} Edit
 * @typedef {import("./api.js").WorkRecord} WorkRecord
 */

const DEBOUNCE_MILLISECONDS = 200;
const RETRY_MILLISECONDS = 2000;

/** @type {Map<string, Autosaver>} by block id */
export const autosavers = new Map();

/** Tells the other tabs that a block has become solved or unsolved. */
export const progressChannel = new BroadcastChannel("recurrences-progress");

addEventListener("beforeunload", (event) => {
  for (const autosaver of autosavers.values()) {
    if (!autosaver.isDirty) continue;
    // A backup is out of reach if the notebook restarts on another port.
    if (autosaver.errorAlert.textContent || !autosaver.hasBackup) event.preventDefault();
    autosaver.saveChanges();
  }
});

export class Autosaver {
  /** @type {Edit} The state that the server is known to have had. */
  base = {};
  /** @type {Edit} The state on the page. A change replaces the object. */
  edit = this.base;
  revision = 0;
  isSaving = false;
  hasBackup = false;
  timer = 0;
  errorAlert = createElement("p", { className: "failure", role: "alert" });
  noticeList = createElement("div");
  /** For the caller to insert into the page. */
  element = createElement("div", { className: "notices" }, this.errorAlert, this.noticeList);

  /**
   * @param {import("./api.js").Block} block
   * @param {(edit: Edit) => void} render shows loaded work on the page
   */
  constructor(block, render) {
    this.block = block;
    this.render = render;
    autosavers.set(block.id, this);
  }

  get isDirty() {
    return this.edit !== this.base;
  }

  /**
   * Shows `record`, unless this page has newer work.
   * @param {WorkRecord | null} record
   */
  loadRecord(record) {
    const revision = record?.revision ?? 0;
    if (this.isDirty || revision < this.revision) return;
    this.revision = revision;
    this.edit = this.base = record ?? {};
    this.render(this.edit);
    if (record) this.renderNotices(record);
  }

  /** @param {Edit} changes */
  applyChanges(changes) {
    this.edit = { ...this.edit, ...changes };
    this.hasBackup = writeBackup(this.buildRequest());
    this.scheduleSave(DEBOUNCE_MILLISECONDS);
  }

  /** Sends only the changed fields, whose old values let the server detect a conflict. */
  buildRequest() {
    const fields = /** @type {(keyof Edit)[]} */ (Object.keys(this.edit));
    const changedFields = fields.filter((field) => this.edit[field] !== this.base[field]);
    /** @param {Edit} edit */
    const pickChanged = (edit) => Object.fromEntries(changedFields.map((field) => [field, edit[field]]));
    return { id: this.block.id, base: pickChanged(this.base), edited: pickChanged(this.edit) };
  }

  /** @param {number} milliseconds */
  scheduleSave(milliseconds) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.saveChanges(), milliseconds);
  }

  async saveChanges() {
    if (this.isSaving || !this.isDirty) return;
    this.isSaving = true;
    const sentEdit = this.edit;
    try {
      /** @type {WorkRecord} */
      const record = await callServer("save", this.buildRequest());
      if (sentEdit.solved !== this.base.solved) progressChannel.postMessage(null);
      [this.base, this.revision] = [sentEdit, record.revision];
      this.errorAlert.textContent = "";
      // The reader may have typed during the request.
      if (this.isDirty) this.applyChanges({});
      else deleteBackup(this.block.id);
      this.loadRecord(record);
    } catch (error) {
      const backupNote = this.hasBackup ? " This browser keeps a copy meanwhile." : "";
      const message = `Not saved. ${getErrorMessage(error)}${backupNote}`;
      // Setting it again would make a screen reader repeat it.
      if (this.errorAlert.textContent !== message) this.errorAlert.textContent = message;
      this.scheduleSave(RETRY_MILLISECONDS);
    }
    this.isSaving = false;
  }

  /** @param {WorkRecord} record */
  renderNotices({ original, text, displaced = [] }) {
    const notices = displaced.map((displacedText) =>
      createDismissibleNotice("Another tab had saved a different text here", [displacedText], () =>
        this.applyChanges({ displaced: this.edit.displaced?.filter((other) => other !== displacedText) }),
      ),
    );
    if (text !== undefined && original !== this.block.key.original) {
      notices.push(createDetails("The book has changed here since your work, which began from this", original));
    }
    // Replacing equal notices would collapse the open ones.
    const content = notices.map((notice) => notice.textContent).join("");
    if (content !== this.noticeList.textContent) this.noticeList.replaceChildren(...notices);
  }
}
