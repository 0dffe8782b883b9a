// A transparent textarea over highlighted code. It keeps the browser's own
// undo history, and lets Tab move the focus.
import { createElement } from "./dom.js";

/** @type {{ highlight(language: string, text: string, ignoreIllegals: boolean): { value: string } }} */
const hljs = Reflect.get(window, "hljs");

/** Highlighting a longer text would slow typing. */
const MAX_HIGHLIGHTED_LENGTH = 20_000;

export class Editor {
  /**
   * @param {Element} code the `<code>` element to replace
   * @param {string} label
   * @param {string} language as highlight.js names it
   */
  constructor(code, label, language) {
    this.language = language;
    this.highlightedCode = createElement("code", { className: "hljs", ariaHidden: "true" });
    this.lineNumbers = createElement("div", { className: "line-numbers", ariaHidden: "true" });
    this.textarea = createElement("textarea", { ariaLabel: label, spellcheck: false, autocapitalize: "off", wrap: "off" });
    this.textarea.setAttribute("autocorrect", "off");
    this.textarea.addEventListener("input", () => this.render());
    this.textarea.addEventListener("keydown", (event) => this.indentNewLine(event));
    this.viewport = createElement("div", { className: "editor-viewport" }, this.highlightedCode, this.textarea);
    code.replaceWith(createElement("div", { className: "editor" }, this.lineNumbers, this.viewport));
  }

  get text() {
    return this.textarea.value;
  }

  set text(text) {
    if (text !== this.textarea.value) this.textarea.value = text;
    this.render();
  }

  render() {
    const language = this.text.length > MAX_HIGHLIGHTED_LENGTH ? "plaintext" : this.language;
    // The textarea scrolls to its caret before the code behind it has widened both.
    const caretOverflow = this.textarea.scrollLeft;
    // highlight.js escapes the text.
    this.highlightedCode.innerHTML = `${hljs.highlight(language, this.text, true).value}\n`;
    this.lineNumbers.textContent = this.text.split("\n").map((_, index) => index + 1).join("\n");
    this.textarea.scrollTo(0, 0);
    this.viewport.scrollLeft += caretOverflow;
  }

  /**
   * Replaces all the text as typing would: it fires `input`, and Ctrl-Z undoes it.
   * @param {string} text
   */
  replaceText(text) {
    if (text === this.text) return;
    this.textarea.focus({ preventScroll: true });
    this.textarea.select();
    document.execCommand("insertText", false, text);
    this.textarea.setSelectionRange(0, 0);
    this.viewport.scrollLeft = 0;
  }

  /** @param {KeyboardEvent} event */
  indentNewLine(event) {
    if (event.key !== "Enter" || event.ctrlKey || event.metaKey || event.isComposing) return;
    const line = this.text.slice(0, this.textarea.selectionStart).split("\n").pop() ?? "";
    const extraIndent = /[{(:[]$/.test(line) ? "    " : "";
    event.preventDefault();
    document.execCommand("insertText", false, `\n${line.match(/^\s*/)?.[0]}${extraIndent}`);
    this.viewport.scrollLeft = 0;
  }
}
