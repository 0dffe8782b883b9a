// Creates and finds elements. Text is inserted as text nodes, so it never becomes markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function createElement(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export const createButton = (label, onclick) => createElement("button", { type: "button", onclick }, label);

/**
 * Preformatted text that a keyboard can scroll.
 * @param {string} text
 */
export const createTextBlock = (text) => createElement("pre", { className: "plain-text", tabIndex: 0 }, text);

/**
 * A collapsed `<details>` with a text block for each of `texts`.
 * @param {string} summary
 * @param {string[]} texts
 */
export const createDetails = (summary, ...texts) =>
  createElement("details", {}, createElement("summary", {}, summary), ...texts.map(createTextBlock));

/**
 * A `<details>` of `texts`, with a button that discards them.
 * @param {string} summary
 * @param {string[]} texts
 * @param {() => void} onDismiss
 */
export function createDismissibleNotice(summary, texts, onDismiss) {
  const details = createDetails(summary, ...texts);
  details.append(createButton("Dismiss, and delete this text", () => (details.remove(), onDismiss())));
  return details;
}

/**
 * Finds a descendant that is known to exist.
 * @param {ParentNode} parent
 * @param {string} selector
 */
export const findElement = (parent, selector) => /** @type {HTMLElement} */ (parent.querySelector(selector));
