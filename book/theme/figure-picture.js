// A figure's drawing as inline SVG. Unlike an image, it follows the book's theme
// and has clickable buttons. They share one tab stop (a roving tabindex), and
// the arrow keys move among them.
"use strict";

class FigurePicture extends HTMLElement {
  /** The minimum target size of WCAG 2.5.8, in CSS pixels. */
  static #MIN_BUTTON_SIZE = 24;

  /**
   * For each arrow key, the distance to a button at an offset. It is positive
   * only in that key's direction. Left and right follow reading order, so that
   * they reach every button.
   * @type {Record<string, (dx: number, dy: number) => number>}
   */
  static #ARROW_KEY_DISTANCES = {
    ArrowLeft: (dx, dy) => -1000 * dy - dx,
    ArrowRight: (dx, dy) => 1000 * dy + dx,
    ArrowUp: (dx, dy) => (dy < 0 ? Math.abs(dx) - 10 * dy : 0),
    ArrowDown: (dx, dy) => (dy > 0 ? Math.abs(dx) + 10 * dy : 0),
  };

  /** @type {(label: string, text: string) => void} */
  onButtonPress = () => {};
  /** Isolates the drawing's styles from the page's. */
  #shadowRoot = this.attachShadow({ mode: "open" });
  /** The centre of the button that was last used. */
  #activePosition = [0, 0];

  constructor() {
    super();
    this.#shadowRoot.addEventListener("click", ({ target }) => this.#pressButton(target));
    this.#shadowRoot.addEventListener("keydown", (event) => this.#handleKeyDown(/** @type {KeyboardEvent} */ (event)));
  }

  /** @param {string} markup an SVG document */
  setSvg(markup) {
    const hadFocus = Boolean(this.#shadowRoot.activeElement);
    this.#shadowRoot.innerHTML = markup;
    const svg = /** @type {SVGSVGElement} */ (this.#shadowRoot.querySelector("svg"));
    // Where figures.css sets --enlarge-buttons, the drawing scrolls rather than shrink its buttons.
    const minWidth = `calc(var(--enlarge-buttons, 0) * ${this.#computeMinWidth(svg)}px)`;
    svg.setAttribute("style", `display: block; width: 100%; min-width: ${minWidth}; height: auto`);
    const button = this.#selectNearestButton(Math.hypot);
    this.setAttribute("role", "group");
    this.setAttribute("aria-label", `A drawing${button ? " with buttons" : ""}, described below`);
    if (hadFocus) (button ?? this).focus({ preventScroll: true });
  }

  /**
   * A drawing with no buttons is not a tab stop, but a script can focus it.
   * @param {FocusOptions} [options]
   */
  focus(options) {
    const svg = this.#shadowRoot.querySelector("svg");
    svg?.setAttribute("tabindex", "-1");
    svg?.focus(options);
  }

  #getButtons() {
    return /** @type {SVGRectElement[]} */ ([...this.#shadowRoot.querySelectorAll("[role=button]")]);
  }

  /**
   * The width in CSS pixels at which every button of `svg` has the minimum size.
   * @param {SVGSVGElement} svg
   */
  #computeMinWidth(svg) {
    const sides = this.#getButtons().flatMap(({ width, height }) => [width.baseVal.value, height.baseVal.value]);
    return Math.ceil((svg.viewBox.baseVal.width * FigurePicture.#MIN_BUTTON_SIZE) / Math.min(...sides));
  }

  /** @param {SVGRectElement} button */
  static #getCenter({ x, y, width, height }) {
    return [x.baseVal.value + width.baseVal.value / 2, y.baseVal.value + height.baseVal.value / 2].map(Math.round);
  }

  /**
   * Makes the nearest button, if there is one, the tab stop.
   * @param {(dx: number, dy: number) => number} getDistance
   */
  #selectNearestButton(getDistance) {
    const buttons = this.#getButtons();
    let [nearest, minDistance] = [/** @type {SVGRectElement | undefined} */ (undefined), Infinity];
    for (const button of buttons) {
      const [x, y] = FigurePicture.#getCenter(button);
      const distance = getDistance(x - this.#activePosition[0], y - this.#activePosition[1]);
      if (distance < minDistance) [nearest, minDistance] = [button, distance];
    }
    if (nearest) for (const button of buttons) button.tabIndex = button === nearest ? 0 : -1;
    return nearest;
  }

  /** @param {EventTarget | null} target */
  #pressButton(target) {
    if (!(target instanceof SVGRectElement && target.dataset.label)) return;
    this.#activePosition = FigurePicture.#getCenter(target);
    this.onButtonPress(target.dataset.label, target.dataset.text ?? "");
  }

  /** @param {KeyboardEvent} event */
  #handleKeyDown(event) {
    const { key, target } = event;
    const getDistance = FigurePicture.#ARROW_KEY_DISTANCES[key];
    if (!(target instanceof SVGRectElement) || !(getDistance || key === "Enter" || key === " ")) return;
    event.preventDefault();
    if (!getDistance) return this.#pressButton(target);
    this.#activePosition = FigurePicture.#getCenter(target);
    this.#selectNearestButton((dx, dy) => (getDistance(dx, dy) > 0 ? getDistance(dx, dy) : Infinity))?.focus();
  }
}

customElements.define("figure-picture", FigurePicture);
