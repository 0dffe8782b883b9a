// Keeps a copy of each unsaved change in localStorage, and saves the copies that closed pages left.
import { callServer, getErrorMessage } from "./api.js";
import { createDismissibleNotice } from "./dom.js";

/** @typedef {import("./api.js").SaveRequest} SaveRequest */

/** A storage key is this prefix, the id of the page load, a slash, and the block's id. */
const KEY_PREFIX = "recurrences-backup:";
const ownerName = KEY_PREFIX + crypto.randomUUID();

// Held until this page closes, so that no other tab saves a backup that is still changing.
navigator.locks.request(ownerName, () => new Promise(() => {}));

/**
 * Returns false if the browser has no room for it.
 * @param {SaveRequest} request
 */
export function writeBackup(request) {
  try {
    localStorage.setItem(`${ownerName}/${request.id}`, JSON.stringify(request));
    return true;
  } catch {
    deleteBackup(request.id);
    return false;
  }
}

/** @param {string} blockId */
export const deleteBackup = (blockId) => localStorage.removeItem(`${ownerName}/${blockId}`);

/**
 * Saves each existing backup, as soon as the page that wrote it has closed.
 * @param {() => void} onSaved
 * @param {(notice: HTMLElement) => void} onError receives a notice that holds the unsaved text
 */
export function restoreBackups(onSaved, onError) {
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX))) {
    navigator.locks.request(key.split("/")[0], async () => {
      /** @type {SaveRequest | null} */
      const request = JSON.parse(localStorage.getItem(key) ?? "null");
      if (!request) return;
      try {
        await callServer("save", request);
        localStorage.removeItem(key);
        onSaved();
      } catch (error) {
        const { text, input, solutions = {} } = request.edited;
        const texts = [text, input, ...Object.values(solutions)].filter((text) => text !== undefined);
        const summary = `An earlier edit is stored only in this browser. ${getErrorMessage(error)}`;
        onError(createDismissibleNotice(summary, texts, () => localStorage.removeItem(key)));
      }
    });
  }
}
