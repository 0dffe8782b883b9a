// Calls the notebook's server. The types mirror those in src/bin/recurrences/notebook.

/**
 * @typedef {object} BlockKey
 * @property {string} page
 * @property {string} heading
 * @property {string} kind
 * @property {string} original
 *
 * @typedef {object} Edit
 * @property {boolean} [solved]
 * @property {string} [text] missing while it is the book's own
 * @property {string} [input]
 * @property {string} [solved_text]
 * @property {{ text?: string, input?: string }} [before_reset]
 * @property {string} [language]
 * @property {Record<string, string>} [solutions] by language
 * @property {string[]} [displaced]
 *
 * @typedef {BlockKey & Edit & { revision: number }} WorkRecord
 * @typedef {{ id: string, key: BlockKey, line: number | null, record: WorkRecord | null }} Block
 * @typedef {{ path: string, record: WorkRecord, texts: string[] }} Orphan
 * @typedef {{ blocks: Block[], orphans: Orphan[], errors: string[] }} PageData
 * @typedef {{ id: string, base: Edit, edited: Edit }} SaveRequest
 * @typedef {{ passed: boolean, stdout: string, stderr: string, message: string }} RunReport
 */

const TOKEN_STORAGE_KEY = "recurrences-token";
/** Browsers let a request outlive its page only if the body is small. */
const MAX_KEEPALIVE_LENGTH = 16_000;

// Moves the token out of the address bar. Every tab reads it again for each
// call, so opening a restarted notebook reconnects the tabs that were left open.
const pageUrl = new URL(location.href);
const token = pageUrl.searchParams.get("token");
if (token) {
  localStorage.setItem(TOKEN_STORAGE_KEY, token);
  pageUrl.searchParams.delete("token");
  history.replaceState(null, "", pageUrl);
}

/**
 * Returns the server's response, or throws an error whose message is for the reader.
 * @param {"check_library" | "load_page" | "save" | "run" | "judge"} call
 * @param {object} [parameters]
 * @param {AbortSignal} [signal] aborting it also kills the program that the call started
 */
export async function callServer(call, parameters, signal) {
  const body = JSON.stringify({ call, ...parameters });
  const response = await fetch("/api", {
    method: "POST",
    headers: { Authorization: `token ${localStorage.getItem(TOKEN_STORAGE_KEY)}` },
    body,
    signal,
    keepalive: call === "save" && body.length < MAX_KEEPALIVE_LENGTH,
  }).catch(() => {
    throw new Error(
      `The notebook is not running. Start it again on port ${location.port}, and open the URL that it prints.`,
    );
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** @param {unknown} error */
export const getErrorMessage = (error) => (error instanceof Error ? error.message : String(error));
