// Makes mdbook's pages usable with a keyboard, and in a narrow viewport.
"use strict";

(() => {
  /** Adds a first tab stop that skips the sidebar and the menu bar. */
  function addSkipLink() {
    const main = document.querySelector("main");
    if (!main) return;
    const link = Object.assign(document.createElement("a"), {
      className: "skip-link",
      href: "#mdbook-content",
      textContent: "Skip to the text",
    });
    link.addEventListener("click", (event) => {
      // The 404 page has a <base>, against which a fragment would leave the page.
      event.preventDefault();
      main.tabIndex = -1;
      main.focus();
    });
    main.addEventListener("blur", () => main.removeAttribute("tabindex"));
    document.body.prepend(link);
  }

  /**
   * Marks each side on which `container` overflows, and makes it focusable.
   * @param {Element} container
   */
  function updateScrollHint(container) {
    const overflowWidth = container.scrollWidth - container.clientWidth;
    container.classList.toggle("more-left", container.scrollLeft > 1);
    container.classList.toggle("more-right", overflowWidth - container.scrollLeft > 1);
    if (overflowWidth > 0) container.setAttribute("tabindex", "0");
    else container.removeAttribute("tabindex");
  }

  function addScrollHints() {
    const observer = new ResizeObserver((entries) => entries.forEach(({ target }) => updateScrollHint(target)));
    const containers = document.querySelectorAll("pre > code, .formula, .table-wrapper, .picture");
    for (const container of containers) {
      observer.observe(container);
      container.addEventListener("scroll", () => updateScrollHint(container), { passive: true });
    }
    document.fonts.addEventListener("loadingdone", () => containers.forEach(updateScrollHint));

    // mdbook navigates on an arrow key, even one that is meant for a scroll container or a button.
    document.querySelector("main")?.addEventListener("keydown", (event) => {
      const container = event.target instanceof Element && event.target.closest("pre, .formula, .table-wrapper");
      if (container && event.key.startsWith("Arrow")) event.stopPropagation();
    });
  }

  /** mdbook copies from a hidden textarea, and the focus is lost when it removes that. */
  function restoreFocusAfterCopy() {
    for (const button of document.querySelectorAll("button.clip-button")) {
      if (!(button instanceof HTMLElement)) continue;
      button.addEventListener("click", () => setTimeout(() => button.focus({ preventScroll: true })));
      button.addEventListener("blur", () => button.dispatchEvent(new Event("mouseout")));
    }
  }

  function addSidebarHandlers() {
    const toggle = document.getElementById("mdbook-sidebar-toggle");
    const sidebar = document.getElementById("mdbook-sidebar");
    if (!toggle || !sidebar) return;
    const isOpen = () => toggle.getAttribute("aria-expanded") === "true";
    // Below this width, mdbook's sidebar pushes the text off the screen.
    const narrowViewport = matchMedia("(width < 620px)");

    // mdbook gives this label the attributes of a button, but not the behaviour.
    toggle.setAttribute("role", "button");
    toggle.tabIndex = 0;
    toggle.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      toggle.click();
      // The sidebar precedes its toggle, so Tab would lead away from it.
      const activeLink = sidebar.querySelector("a.active") ?? sidebar.querySelector("a");
      if (isOpen() && activeLink instanceof HTMLElement) activeLink.focus();
    });
    sidebar.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      toggle.click();
      toggle.focus();
    });
    sidebar.addEventListener("click", ({ target }) => {
      const link = target instanceof Element && target.closest("a[href^='#']");
      if (link && narrowViewport.matches && isOpen()) toggle.click();
    });
  }

  addSkipLink();
  addScrollHints();
  restoreFocusAfterCopy();
  addSidebarHandlers();
})();
