// Adds an answer form to each question. The notebook saves an entry when the
// form's <output> has the class `right`.
/* global markAnswer */
"use strict";

for (const answer of document.querySelectorAll(".question > .answer")) {
  const form = document.createElement("form");
  form.innerHTML =
    '<input aria-label="Your answer" placeholder="Your answer" autocomplete="off" autocapitalize="off">' +
    "<button>Check</button><output></output>";
  const [input, , output] = /** @type {[HTMLInputElement, Element, Element]} */ ([...form.children]);
  input.addEventListener("input", () => (output.textContent = ""));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const [expected, question] = [answer, answer.parentElement].map((parent) => parent?.querySelector("p")?.textContent ?? "");
    const { status, message } = markAnswer(input.value, expected, question);
    output.textContent = message;
    output.className = status;
  });
  // mdbook navigates to another page on an arrow key.
  form.addEventListener("keydown", (event) => event.stopPropagation());
  answer.before(form);
}
