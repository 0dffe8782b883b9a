// Adds controls to each figure. Every answer and every drawing comes from the
// library, compiled to WebAssembly; this file only passes text to and from it.
/* global FigurePicture */
"use strict";

/**
 * @typedef {object} Control
 * @property {string} label
 * @property {string} text
 * @property {"number" | "list" | "slider" | "history" | "choice"} kind
 * @property {(number | string)[]} options bounds, takes or choices
 *
 * @typedef {object} WasmExports
 * @property {WebAssembly.Memory} memory
 * @property {(byte: number) => void} push
 * @property {() => number} draw
 *
 * @typedef {(request: string) => string} RenderFn
 * @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field
 */

(() => {
  /** The library clamps a slider to its range, so this value selects its maximum. */
  const SLIDER_END = "1000000";

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {ParentNode} parent
   * @param {Tag} tag
   * @param {object} properties
   * @returns {HTMLElementTagNameMap[Tag]}
   */
  function appendElement(parent, tag, properties) {
    return parent.appendChild(Object.assign(document.createElement(tag), properties));
  }

  /** @type {(parent: Element, textContent: string, onclick: () => void) => HTMLElement} */
  const addButton = (parent, textContent, onclick) => appendElement(parent, "button", { type: "button", textContent, onclick });

  /** @param {string} base64 */
  function decodeBase64(base64) {
    const text = atob(base64);
    return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  }

  /**
   * The module comes as a script, since pages on file:// may not fetch.
   * @returns {Promise<RenderFn>}
   */
  async function loadRenderer() {
    await new Promise((onload, onerror) => {
      appendElement(document.head, "script", { src: `${path_to_root}assets/figures.js`, onload, onerror });
    });
    const wasmStream = new Response(decodeBase64(figuresModule)).body?.pipeThrough(new DecompressionStream("gzip"));
    const { instance } = await WebAssembly.instantiate(await new Response(wasmStream).arrayBuffer());
    const { memory, push, draw } = /** @type {WasmExports} */ (instance.exports);
    return (request) => {
      if (request.length > 2000) return "That is too long.";
      new TextEncoder().encode(request).forEach((byte) => push(byte));
      const start = draw();
      const reply = new Uint8Array(memory.buffer, start);
      return new TextDecoder().decode(reply.subarray(0, reply.indexOf(0)));
    };
  }

  /**
   * @param {Element} row
   * @param {Control} control
   * @returns {Field}
   */
  function addField(row, { label: name, kind, options }) {
    const parent = appendElement(row, "label", { className: kind });
    appendElement(parent, "span", { textContent: name });
    const [min, max] = options.map(String);
    const textProperties = { name, autocomplete: "off", autocapitalize: "off", spellcheck: false };
    if (kind === "slider") return appendElement(parent, "input", { name, type: "range", min, max });
    if (kind === "number") return appendElement(parent, "input", { ...textProperties, inputMode: "numeric", placeholder: `${min}–${max}` });
    if (kind !== "choice") return appendElement(parent, "textarea", { ...textProperties, rows: 1, cols: 1 });
    const menu = appendElement(parent, "select", { name });
    for (const option of options) menu.append(new Option(`${option}`));
    return menu;
  }

  /**
   * Removes the last move, complete or not, whatever separators were typed.
   * @param {string} movesText
   * @param {number} moveLength the count of numbers in a move
   */
  function removeLastMove(movesText, moveLength) {
    const tokens = movesText.match(/[\p{L}\p{N}]+/gu) ?? [];
    const moveCount = Math.ceil(tokens.length / moveLength);
    const formatMove = (/** @type {number} */ index) => tokens.slice(index * moveLength, (index + 1) * moveLength).join(" ");
    return Array.from({ length: moveCount - 1 }, (_, index) => formatMove(index)).join(", ");
  }

  /** A figure with its controls. */
  class FigureController {
    /** @type {Map<Field, Control>} */
    fields = new Map();
    /** @type {HTMLInputElement | undefined} */
    slider;
    /** The value that the reader chose. Other inputs may clamp the slider to less. */
    requestedSliderValue = "";
    /** @type {Field | undefined} */
    historyField;
    playTimer = 0;
    /** @type {HTMLElement | undefined} */
    playButton;

    /**
     * @param {HTMLElement} figure
     * @param {FigurePicture} picture
     * @param {RenderFn} draw
     */
    constructor(figure, picture, draw) {
      this.figure = figure;
      this.picture = picture;
      this.draw = draw;
      this.exampleInputs = figure.dataset.inputs;
      this.output = /** @type {HTMLElement} */ (figure.querySelector("output"));
      this.notice = addNotice(figure, `The caption describes the example (${this.exampleInputs}). `);
      this.notice.hidden = true;
      addButton(this.notice, "Back to the example", () => {
        this.stopPlayback();
        this.resetToExample();
        this.redraw();
        picture.focus({ preventScroll: true });
      });
      const form = document.createElement("form");
      for (const control of JSON.parse(figure.dataset.controls ?? "")) this.addControl(form, control);
      form.addEventListener("submit", (event) => event.preventDefault());
      picture.onButtonPress = (label, text) => this.applyButtonPress(label, text);
      this.resetToExample();
      figure.prepend(form);
    }

    /** @type {(form: HTMLFormElement, control: Control) => void} */
    addControl(form, control) {
      // A field and its buttons wrap to a new line together.
      const row = ["slider", "history"].includes(control.kind) ? appendElement(form, "div", { className: "row" }) : form;
      const field = addField(row, control);
      this.fields.set(field, control);
      field.addEventListener("input", () => (this.stopPlayback(), this.handleChange(field)));
      if (control.kind === "slider") {
        const slider = (this.slider = /** @type {HTMLInputElement} */ (field));
        this.addStepper(appendElement(row, "div", { className: "buttons" }), slider);
      }
      if (control.kind === "history") {
        this.historyField = field;
        this.addMoveButtons(appendElement(row, "div", { className: "buttons" }), field, control.options);
      }
    }

    /** @type {(parent: Element, slider: HTMLInputElement) => void} */
    addStepper(parent, slider) {
      /** @param {number} delta */
      const moveSlider = (delta) => {
        slider.valueAsNumber += delta;
        if (!this.handleChange(slider) || slider.value === slider.max) this.stopPlayback();
      };
      addButton(parent, "Back", () => (this.stopPlayback(), moveSlider(-1)));
      addButton(parent, "Next", () => (this.stopPlayback(), moveSlider(1)));
      const playButton = (this.playButton = addButton(parent, "Play", () => {
        if (this.playTimer) return this.stopPlayback();
        this.playTimer = setInterval(moveSlider, 600, 1);
        playButton.textContent = "Pause";
        moveSlider(slider.value === slider.max ? Number(slider.min) - Number(slider.max) : 1);
      }));
    }

    stopPlayback() {
      clearInterval(this.playTimer);
      this.playTimer = 0;
      if (this.playButton) this.playButton.textContent = "Play";
    }

    /** @type {(parent: Element, historyField: Field, takes: Control["options"]) => void} */
    addMoveButtons(parent, historyField, takes) {
      for (const take of takes) addButton(parent, `Take ${take}`, () => this.applyButtonPress(historyField.name, `${take}`));
      // With fixed takes a move is one number. Otherwise it is a (heap, take) pair.
      const moveLength = takes.length > 0 ? 1 : 2;
      addButton(parent, "Undo", () => this.setFieldValue(historyField, removeLastMove(historyField.value, moveLength)));
      addButton(parent, "Start again", () => this.setFieldValue(historyField, ""));
    }

    resetToExample() {
      for (const [field, { text, options }] of this.fields) {
        if (field === this.slider) {
          Object.assign(field, { min: options[0], max: options[1] });
          this.requestedSliderValue = text === this.slider.max ? SLIDER_END : text;
        }
        field.value = text;
      }
      this.syncDataAttributes();
    }

    /**
     * A button's move. If it is rejected, the error is shown and nothing changes.
     * @type {(label: string, text: string) => void}
     */
    applyButtonPress(label, text) {
      const field = [...this.fields.keys()].find(({ name }) => name === label);
      if (!field) throw new Error(`the figure has no input with label = ${label}`);
      const previousValue = field.value;
      this.stopPlayback();
      if (this.setFieldValue(field, field === this.historyField && previousValue.trim() ? `${previousValue}, ${text}` : text)) return;
      const reason = this.output.textContent;
      this.setFieldValue(field, previousValue);
      this.showMessage(reason ?? "", true);
    }

    /** @type {(field: Field, value: string) => boolean} */
    setFieldValue(field, value) {
      field.value = value;
      return this.handleChange(field);
    }

    /** @param {Field} field */
    handleChange(field) {
      if (field === this.slider) this.requestedSliderValue = field.value === this.slider.max ? SLIDER_END : field.value;
      if (this.historyField && field !== this.historyField) this.historyField.value = "";
      return this.redraw();
    }

    /** Returns whether the inputs gave a drawing. */
    redraw() {
      const fields = [...this.fields.keys()];
      const getText = (/** @type {Field} */ field) => field.value.trim().replaceAll("\n", "; ");
      const lines = fields.map((field) => `${field.name}: ${field === this.slider ? this.requestedSliderValue : getText(field)}`);
      const [message, range, svg] = this.draw([this.figure.dataset.figure, ...lines].join("\n")).split("\n");
      if (svg) {
        const [min, max, value] = range.split(" ");
        Object.assign(this.slider ?? {}, { min, max, value });
        this.picture.setSvg(svg);
        const inputDescriptions = fields.filter(getText).map((field) => `${field.name}: ${getText(field)}`);
        this.figure.dataset.inputs = inputDescriptions.join(" · ");
      }
      this.showMessage(message, !svg);
      this.picture.classList.toggle("stale", !svg);
      this.notice.hidden = Boolean(svg) && this.figure.dataset.inputs === this.exampleInputs;
      this.syncDataAttributes();
      return Boolean(svg);
    }

    /** @type {(message: string, isError: boolean) => void} */
    showMessage(message, isError) {
      this.output.textContent = message;
      this.output.classList.toggle("problem", isError);
    }

    /** Copies each value to the data attribute that figures.css reads. */
    syncDataAttributes() {
      for (const field of this.fields.keys()) {
        if (field === this.slider) field.previousElementSibling?.setAttribute("data-value", field.value);
        if (field.type === "textarea") field.parentElement?.setAttribute("data-text", field.value.slice(0, 2000));
      }
    }
  }

  /** @type {(figure: HTMLElement, textContent: string) => HTMLElement} */
  function addNotice(figure, textContent) {
    const notice = appendElement(figure, "p", { className: "notice", textContent });
    figure.querySelector("figcaption")?.prepend(notice);
    return notice;
  }

  const figures = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("figure[data-figure]")]);
  const pictures = figures.map((figure) => {
    const [image, picture] = [figure.getElementsByTagName("img")[0], new FigurePicture()];
    picture.className = "picture";
    picture.setSvg(new TextDecoder().decode(decodeBase64(image.src.split(",")[1])));
    image.replaceWith(picture);
    // mdbook navigates on an arrow key, and opens the search on S.
    figure.addEventListener("keydown", (event) => event.stopPropagation());
    return picture;
  });
  if (figures.length > 0) {
    const errorMessage = "The controls could not be loaded, so this figure shows only its example. Reloading the page may help.";
    loadRenderer().then(
      (draw) => figures.forEach((figure, i) => new FigureController(figure, pictures[i], draw)),
      () => figures.forEach((figure) => addNotice(figure, errorMessage)),
    );
  }
})();
